//! What a teacher gives out: the starters, and one file with the tasks and the target pictures.
//!
//! Format 1 has a picture for each of [`trial::trials`], so a change to those needs a new format.

use std::io::Cursor;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::exercise::Reference;
use super::format::{MAX_EXERCISES, TOO_MANY};
use super::trial::{self, Trial};
use super::{Exercise, format};
use crate::diagnostic::{Error, Text, ToText, fill};
use crate::language::files;
use crate::picture::{Alpha, Picture};

pub(super) const FILE_NAME: &str = "handout.json";
const FORMAT: u32 = 1;
const MAX_BYTES: usize = 64 << 20;

const NEWER: Text = Text::new(
    "it is in format {format}, and this glessons reads format {known}; install a newer one",
    "它的格式版本是 {format}，而这个 glessons 只能读版本 {known}；请安装新版",
);
const DAMAGED: Text = Text::new(
    "the hand-out is damaged ({cause}); get a fresh copy of its `handout.json`",
    "下发的题目文件已损坏（{cause}）；请重新获取 `handout.json`",
);
const WRONG_PICTURES: Text = Text::new("its pictures do not fit its exercise", "图片与练习对不上");
const TWICE: Text = Text::new("two exercises have one name", "有两道练习同名");
const TOO_LARGE: Text = Text::new(
    "the hand-out would pass its limit of {limit} MiB; choose fewer exercises with `--only`",
    "下发的题目文件会超过 {limit} MiB 的上限；请用 `--only` 少选几道",
);

#[derive(Deserialize)]
struct Version {
    format: u32,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    exercises: Vec<StoredExercise>,
}

#[derive(Serialize, Deserialize)]
struct StoredExercise {
    file: String,
    /// In the format of a pack, with the starter on both sides of the diff.
    text: String,
    has_image: bool,
    /// PNG files in base 64.
    pictures: Vec<String>,
    /// For each trial, an index into `pictures`.
    targets: Vec<usize>,
}

impl StoredExercise {
    fn of(exercise: &Exercise) -> Option<Self> {
        let Reference::Pictures { pngs, of_trials } = &exercise.reference else { return None };
        Some(Self {
            file: exercise.file_name(),
            text: exercise.public_text.clone(),
            has_image: exercise.has_image,
            pictures: pngs.iter().map(|png| BASE64_STANDARD.encode(png)).collect(),
            targets: of_trials.clone(),
        })
    }

    fn open(self) -> Result<Exercise, Text> {
        let exercise = format::parse(&self.file, &self.text)?;
        let is_whole = self.targets.len() == trial::trials(&exercise).len()
            && self.targets.iter().all(|index| *index < self.pictures.len());
        let pngs: Option<_> = self.pictures.iter().map(|text| BASE64_STANDARD.decode(text).ok()).collect();
        let pngs = pngs.filter(|_| is_whole).ok_or(WRONG_PICTURES)?;
        Ok(Exercise {
            has_image: self.has_image,
            reference: Reference::Pictures { pngs, of_trials: self.targets },
            ..exercise
        })
    }
}

/// `None` when nothing was handed out in this folder.
pub fn read(folder: &Path) -> Result<Option<Vec<Exercise>>, Error> {
    let path = folder.join(FILE_NAME);
    let parse = |bytes: &[u8]| {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let damaged = |cause: &dyn ToText| fill!(DAMAGED, cause = cause);
        let Version { format } = serde_json::from_str(&text).map_err(|cause| damaged(&cause))?;
        if format != FORMAT {
            return Err(fill!(NEWER, format = format, known = FORMAT));
        }
        let Stored { exercises, .. } = serde_json::from_str(&text).map_err(|cause| damaged(&cause))?;
        if !(1..=MAX_EXERCISES).contains(&exercises.len()) {
            return Err(damaged(&fill!(TOO_MANY, most = MAX_EXERCISES)));
        }
        let exercises = exercises.into_iter().map(StoredExercise::open).collect::<Result<Vec<_>, _>>();
        let exercises = exercises.map_err(|cause| damaged(&cause))?;
        let names: std::collections::BTreeSet<_> =
            exercises.iter().map(|one| one.name.to_lowercase()).collect();
        if names.len() < exercises.len() { Err(damaged(&TWICE)) } else { Ok(exercises) }
    };
    path.exists().then(|| files::read_bytes(&path, MAX_BYTES, parse)).transpose()
}

pub(super) fn is_named(file: &Path) -> bool {
    file.ends_with(FILE_NAME)
}

pub(super) fn encode(targets: &[Picture]) -> Reference {
    let mut distinct: Vec<&Picture> = Vec::new();
    let index = |target| {
        distinct.iter().position(|known| *known == target).unwrap_or_else(|| {
            distinct.push(target);
            distinct.len() - 1
        })
    };
    let of_trials = targets.iter().map(index).collect();
    Reference::Pictures {
        pngs: distinct.iter().map(|target| target.to_png(Alpha::Keep)).collect(),
        of_trials,
    }
}

/// A picture's size is checked before it is unpacked.
pub(super) fn decode(pngs: &[Vec<u8>], of_trials: &[usize], trials: &[Trial]) -> Result<Vec<Picture>, Error> {
    let picture = |(index, Trial { frame, .. }): (&usize, &Trial)| {
        let (png, size) = (&pngs[*index], (frame.width as u32, frame.height as u32));
        png::Decoder::new(Cursor::new(png)).read_header_info().ok().filter(|header| header.size() == size)?;
        Picture::decode(png).ok().filter(|picture| (picture.width(), picture.height()) == size)
    };
    let pictures: Option<_> = of_trials.iter().zip(trials).map(picture).collect();
    pictures.ok_or_else(|| Error(fill!(DAMAGED, cause = WRONG_PICTURES)))
}

pub(super) fn to_json(exercises: &[Exercise]) -> Result<Vec<u8>, Error> {
    let stored =
        Stored { format: FORMAT, exercises: exercises.iter().filter_map(StoredExercise::of).collect() };
    let json = serde_json::to_vec_pretty(&stored).expect("it is plain data");
    if json.len() > MAX_BYTES || exercises.len() > MAX_EXERCISES {
        return Err(Error(fill!(TOO_LARGE, limit = MAX_BYTES >> 20)));
    }
    Ok(json)
}

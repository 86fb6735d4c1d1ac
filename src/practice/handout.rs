//! What a teacher gives out: the starters, and one file with the tasks and the target pictures.
//!
//! Format 1 has a picture for each of [`trial::trials`], so a change to those needs a new format.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::exercise::Reference;
use super::pack::{MAX_EXERCISES, TOO_MANY};
use super::trial::{self, Trial};
use super::{Exercise, Folder, Pack, format, readable};
use crate::diagnostic::{Error, Lang, Text, ToText, fill};
use crate::language::files;
use crate::picture::{Alpha, Picture};
use crate::save;

const FILE_NAME: &str = "handout.json";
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
const HOLDS_SOLUTIONS: Text = Text::new(
    "{folder} holds the pack, so its solutions would be handed out too; choose another folder",
    "题包就在 {folder} 里，答案会被一起发出去；请换一个文件夹",
);
const HOLDS_COURSE: Text = Text::new(
    "{folder} holds the course's exercises, which a hand-out would hide; choose another folder",
    "{folder} 里是课程自带的练习，放入下发的题目后它们就用不了了；请换一个文件夹",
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

/// Adds exercises, whose targets are pictures, to what `folder` hands out. Says which files it wrote.
pub fn hand_out(
    folder: &Path,
    pack: &Path,
    mut exercises: Vec<Exercise>,
    lang: Lang,
) -> Result<Vec<PathBuf>, Error> {
    let refuse = |why: Text| Err(Error(fill!(why, folder = readable(folder))));
    let real = folder.canonicalize().ok().zip(pack.canonicalize().ok());
    if real.is_some_and(|(folder, pack)| pack.starts_with(folder)) && Pack::read(pack).is_ok() {
        return refuse(HOLDS_SOLUTIONS);
    }
    let old = read(folder)?;
    let is_new = |name: &str| exercises.iter().any(|new| new.name.to_lowercase() == name.to_lowercase());
    let course = Folder::at(folder, Pack::course());
    if old.is_none() && course.exercises().iter().any(|one| !is_new(&one.name) && course.has(one)) {
        return refuse(HOLDS_COURSE);
    }
    let kept: Vec<_> = old.iter().flatten().filter(|one| !is_new(&one.name)).cloned().collect();
    exercises.extend(kept);
    let pack = Pack::of(exercises);
    let stored =
        Stored { format: FORMAT, exercises: pack.exercises.iter().filter_map(StoredExercise::of).collect() };
    let json = serde_json::to_vec_pretty(&stored).expect("it is plain data");
    if json.len() > MAX_BYTES || pack.exercises.len() > MAX_EXERCISES {
        return Err(Error(fill!(TOO_LARGE, limit = MAX_BYTES >> 20)));
    }
    let mut written = Folder::at(folder, pack).init(&pack.choose(&[])?, lang)?;
    if old.is_none_or(|old| Pack::of(old) != pack) {
        let path = folder.join(FILE_NAME);
        save::replace_input(&path, json)?;
        written.push(path);
    }
    Ok(written)
}

//! Writes a teacher's exercises into the folder that her students get.

use std::path::{Path, PathBuf};

use super::{Exercise, Folder, Pack, handout, readable};
use crate::diagnostic::{Error, Lang, Text, fill};
use crate::save;

const HOLDS_SOLUTIONS: Text = Text::new(
    "{folder} holds the pack, so its solutions would be handed out too; choose another folder",
    "题包就在 {folder} 里，答案会被一起发出去；请换一个文件夹",
);

const HOLDS_COURSE: Text = Text::new(
    "{folder} holds the course's exercises, which a hand-out would hide; choose another folder",
    "{folder} 里是课程自带的练习，放入下发的题目后它们就用不了了；请换一个文件夹",
);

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
    let old = handout::read(folder)?;
    let is_new = |name: &str| exercises.iter().any(|new| new.name.to_lowercase() == name.to_lowercase());
    let course = Folder::at(folder, Pack::course());
    if old.is_none() && course.exercises().iter().any(|one| !is_new(&one.name) && course.has(one)) {
        return refuse(HOLDS_COURSE);
    }
    let kept: Vec<_> = old.iter().flatten().filter(|one| !is_new(&one.name)).cloned().collect();
    exercises.extend(kept);
    let pack = Pack::of(exercises);
    let json = handout::to_json(&pack.exercises)?;
    let mut written = Folder::at(folder, pack).init(&pack.choose(&[])?, lang)?;
    if old.is_none_or(|old| Pack::of(old) != pack) {
        let path = folder.join(handout::FILE_NAME);
        save::replace_input(&path, json)?;
        written.push(path);
    }
    Ok(written)
}

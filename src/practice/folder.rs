//! A learner's folder of plain shaders and scripts, which is all the state there is.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Exercise, Pack, image};
use crate::diagnostic::{Error, Lang, Text, fill};
use crate::language::{Source, files};
use crate::picture::Alpha;
use crate::save::{self, cannot_write};

const NO_EXERCISES: Text = Text::new(
    "there are no exercises in {folder}; name their folder, or make one with `glessons practice init DIR`",
    "{folder} 里没有练习；请指定练习所在的文件夹，或用 `glessons practice init DIR` 新建一个",
);
const NOT_HERE: Text = Text::new(
    "{folder} has no file for `{choice}`; `glessons practice init {folder} --only {choice}` adds it",
    "{folder} 里没有 `{choice}` 的文件；`glessons practice init {folder} --only {choice}` 可以补上",
);

#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    pack: &'static Pack,
    /// The index of the exercise from which the first unsolved one is looked for.
    pub(super) first: usize,
}

impl Folder {
    /// It need not exist.
    pub fn at(path: &Path, pack: &'static Pack) -> Self {
        Self { path: path.to_owned(), pack, first: 0 }
    }

    /// Work starts at this exercise or lesson, as `--only` spells it.
    pub fn starting_at(self, choice: &str) -> Result<Self, Error> {
        let chosen = self.pack.choose(&[choice.to_owned()])?;
        let present = chosen.iter().find(|exercise| self.has(exercise));
        let present =
            present.ok_or_else(|| fill!(NOT_HERE, choice = choice, folder = self.path.display()))?;
        Ok(Self { first: self.pack.position(&present.name)?, ..self })
    }

    /// A folder that holds at least one exercise.
    pub fn open_started(path: &Path, pack: &'static Pack) -> Result<Self, Error> {
        let folder = Self::at(path, pack);
        match pack.exercises.iter().any(|exercise| folder.has(exercise)) {
            true => Ok(folder),
            false => Err(Error(fill!(NO_EXERCISES, folder = path.display()))),
        }
    }

    /// Writes what these exercises lack, and says which files that was.
    pub fn init(&self, exercises: &[&Exercise], lang: Lang) -> Result<Vec<PathBuf>, Error> {
        fs::create_dir_all(&self.path).map_err(|cause| cannot_write(&self.path, cause))?;
        let mut contents = Vec::new();
        if exercises.iter().any(|exercise| exercise.has_image) {
            contents.push((image::FILE_NAME.to_owned(), image::landscape().to_png(Alpha::Opaque)));
        }
        for exercise in exercises {
            contents.push((exercise.file_name(), exercise.starter(lang).into()));
            contents.extend(exercise.given_source().map(|given| (given.path().into(), given.text().into())));
        }
        let mut added = Vec::new();
        for (name, bytes) in contents {
            let path = self.locate(&name);
            if save::create_if_missing(&path, bytes)? {
                added.push(path);
            }
        }
        Ok(added)
    }

    pub fn exercises(&self) -> &'static [Exercise] {
        &self.pack.exercises
    }

    pub fn pack(&self) -> &'static Pack {
        self.pack
    }

    pub(super) fn has(&self, exercise: &Exercise) -> bool {
        self.file(exercise).symlink_metadata().is_ok()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Where the answer is, or belongs.
    pub fn file(&self, exercise: &Exercise) -> PathBuf {
        self.locate(&exercise.file_name())
    }

    /// The file with this name, in whatever letter case it was saved.
    fn locate(&self, name: &str) -> PathBuf {
        let inside =
            |name: OsString| if self.path == Path::new(".") { name.into() } else { self.path.join(name) };
        let exact: PathBuf = inside(name.into());
        if exact.exists() {
            return exact;
        }
        let names = fs::read_dir(&self.path).into_iter().flatten().flatten().map(|entry| entry.file_name());
        names.filter(|found| found.eq_ignore_ascii_case(name)).min().map_or(exact, inside)
    }

    /// The answer as it is now, without its includes.
    pub(super) fn read(&self, exercise: &Exercise) -> Option<Source> {
        files::read(&self.file(exercise)).ok()
    }

    /// Puts the starter back. Returns where the learner's work went, if there was any.
    pub fn reset(&self, exercise: &Exercise, lang: Lang) -> Result<Option<PathBuf>, Error> {
        let (path, starter) = (self.file(exercise), exercise.starter(lang));
        if self.read(exercise).is_some_and(|answer| exercise.is_starter(answer.text())) {
            return save::replace_input(&path, starter).and(Ok(None));
        }
        let kept = path.symlink_metadata().is_ok().then(|| back_up(&path)).transpose()?;
        save::create_if_missing(&path, starter).and(Ok(kept))
    }
}

/// Renames a file to the first free one of `NAME.1.bak`, `NAME.2.bak` and so on.
fn back_up(path: &Path) -> Result<PathBuf, Error> {
    let mut number = 1;
    loop {
        let copy = path.with_added_extension(format!("{number}.bak"));
        // A rename replaces whatever it finds, so the name is claimed first.
        if save::create_if_missing(&copy, "")? {
            let moved = fs::rename(path, &copy).inspect_err(|_| drop(fs::remove_file(&copy)));
            return moved.map_err(|cause| cannot_write(&copy, cause)).and(Ok(copy));
        }
        number += 1;
    }
}

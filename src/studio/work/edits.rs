//! The shaders that are open in the window, and saving them without losing anyone's work.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::course::StepId;
use crate::diagnostic::{Error, Text};
use crate::language::Source;
use crate::language::files::{self, Unsaved};
use crate::save;
use crate::subject::{Subject, Target};

const CHANGED_OUTSIDE: Text = Text::new(
    "It has been changed outside this window, so saving would overwrite that work.",
    "它已在本窗口之外被修改，直接保存会覆盖那些改动。",
);
const NOT_UTF8: Text = Text::new(
    "It is not saved as UTF-8, so saving here would damage its comments.",
    "它不是以 UTF-8 保存的，在这里保存会损坏其中的注释。",
);

/// Open files by the name that diagnostics give them. One with edits stays open whatever is shown.
#[derive(Default)]
pub struct Edits(BTreeMap<String, File>);

pub struct File {
    pub text: String,
    /// What the edits started from.
    saved: String,
    home: Home,
}

enum Home {
    /// The course's own, as this subject's shader with this index.
    Embedded(Box<Subject>, usize),
    /// The script that is generated for this subject's step.
    Script(Box<Subject>),
    Disk(PathBuf),
}

/// Why not everything was saved.
#[derive(Debug, PartialEq)]
pub enum Obstacle {
    /// The course's own shaders need a folder to be copied to.
    NeedsFolder,
    /// This file must not be replaced, for this reason.
    Conflict(String, Text),
    Failed(Error),
}

impl File {
    pub fn is_edited(&self) -> bool {
        self.text != self.saved
    }
}

impl Edits {
    /// Reads the subject's files as they are now, and returns their names.
    pub fn open(&mut self, subject: &Subject) -> Result<Vec<String>, Error> {
        let editable = subject.editable()?;
        self.0.retain(|_, file| file.is_edited());
        let mut names = Vec::new();
        for (index, editable) in editable.into_iter().enumerate() {
            let (name, text) = (editable.source.path().to_owned(), editable.source.text());
            let embedded =
                || Home::Embedded(Subject { unsaved: Unsaved::new(), ..subject.clone() }.into(), index);
            let home = editable.on_disk.map_or_else(embedded, Home::Disk);
            if self.0.get(&name).is_none_or(|file| file.text == text) {
                self.0.insert(name.clone(), File { text: text.to_owned(), saved: text.to_owned(), home });
            }
            names.push(name);
        }
        Ok(names)
    }

    /// Opens a step's script unless it is open: its copy under `--edit`, or else the `generated` text.
    pub fn open_script(&mut self, subject: &Subject, generated: Option<&str>) {
        let Some((name, on_disk)) = subject.step_script() else { return };
        let is_current = |file: &File| {
            on_disk.is_some() || file.is_edited() || generated.is_none_or(|text| text == file.saved)
        };
        if self.0.get(&name).is_some_and(is_current) {
            return;
        }
        let (text, home) = match on_disk {
            Some(path) => (files::read(&path).ok().map(|source| source.text().to_owned()), Home::Disk(path)),
            None => (
                generated.map(str::to_owned),
                Home::Script(Subject { unsaved: Unsaved::new(), ..subject.clone() }.into()),
            ),
        };
        self.0.extend(text.map(|text| (name, File { saved: text.clone(), text, home })));
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut File> {
        self.0.get_mut(name)
    }

    /// The names of the files with unsaved edits.
    pub fn edited(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|(_, file)| file.is_edited()).map(|(name, _)| name.as_str())
    }

    pub fn unsaved(&self) -> Unsaved {
        self.edited().map(|name| (name.to_owned(), self.0[name].text.clone())).collect()
    }

    /// Whether one of the course's own files for this step has unsaved edits.
    pub fn touches(&self, step: StepId) -> bool {
        let is_step = |subject: &Subject| crate::studio::steps::step_of(subject) == Some(step);
        self.0.values().any(
            |file| matches!(&file.home, Home::Embedded(subject, _) | Home::Script(subject) if is_step(subject) && file.is_edited()),
        )
    }

    pub fn discard(&mut self, name: &str) {
        self.0.remove(name);
    }

    /// Makes edits of the course's own shaders into edits of their copies in an `--edit` folder.
    pub fn move_to(&mut self, folder: &Path) -> Result<(), Error> {
        let mut moves = Vec::new();
        for name in self.edited() {
            let (subject, index) = match &self.0[name].home {
                Home::Embedded(subject, index) => (subject, Some(*index)),
                Home::Script(subject) => (subject, None),
                Home::Disk(_) => continue,
            };
            let Target::Step { id, .. } = subject.target else { continue };
            let copies =
                Subject { target: Target::Step { id, edit: Some(folder.into()) }, ..(**subject).clone() };
            copies.editable()?;
            let copy = index
                .map_or_else(|| copies.step_script()?.1, |index| copies.named_files().into_iter().nth(index));
            moves.extend(copy.map(|copy| (name.to_owned(), copy)));
        }
        for (name, copy) in moves {
            let file = self.0.remove(&name).expect("it was just listed");
            self.0.insert(copy.to_string_lossy().into(), File { home: Home::Disk(copy), ..file });
        }
        Ok(())
    }

    /// Saves every edited file, up to the first that cannot be.
    pub fn save(&mut self) -> Result<(), Obstacle> {
        for (name, file) in self.0.iter_mut().filter(|(_, file)| file.is_edited()) {
            let Home::Disk(path) = &file.home else { return Err(Obstacle::NeedsFolder) };
            let conflict = |reason| Obstacle::Conflict(name.clone(), reason);
            let mut old = String::new();
            if path.exists() {
                let now = files::read(path).map_err(|_| conflict(CHANGED_OUTSIDE))?;
                if now.text() != file.saved && now.text() != file.text {
                    return Err(conflict(CHANGED_OUTSIDE));
                }
                old = fs::read_to_string(path).map_err(|_| conflict(NOT_UTF8))?;
            }
            save::replace_input(path, in_style_of(&old, &file.text)).map_err(Obstacle::Failed)?;
            file.text = Source::new("", &file.text).text().to_owned();
            file.saved.clone_from(&file.text);
        }
        Ok(())
    }

    /// Saves the edits beside their file, under a new name, and goes back to the file as it is.
    pub fn save_copy(&mut self, name: &str) -> Result<Option<PathBuf>, Error> {
        let Some(File { text, home: Home::Disk(path), .. }) = self.0.get(name) else { return Ok(None) };
        let copy = unused_path(path);
        save::write(&copy, text)?;
        self.discard(name);
        Ok(Some(copy))
    }
}

/// The text with the old file's byte order mark and line ends.
fn in_style_of(old: &str, text: &str) -> String {
    let mark = if old.starts_with('\u{feff}') { "\u{feff}" } else { "" };
    let line_end = if old.contains("\r\n") { "\r\n" } else { "\n" };
    format!("{mark}{}", Source::new("", text).text().replace('\n', line_end))
}

/// `a.png`, or else the first of `a-2.png`, `a-3.png`… that is free.
pub fn unused_path(path: &Path) -> PathBuf {
    let numbered = (2u32..).map(|number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}."));
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    });
    [path.to_owned()]
        .into_iter()
        .chain(numbered)
        .find(|path| path.symlink_metadata().is_err())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A file with these bytes, opened, with a line added.
    fn edited(bytes: &[u8]) -> (tempfile::TempDir, PathBuf, Subject, Edits) {
        let folder = tempfile::tempdir().unwrap();
        let main = folder.path().join("a.frag");
        fs::write(&main, bytes).unwrap();
        let subject = Subject::new(Target::Files { main: main.clone(), vertex: None });
        let mut edits = Edits::default();
        let names = edits.open(&subject).unwrap();
        edits.get_mut(&names[0]).unwrap().text += "mine\n";
        (folder, main, subject, edits)
    }

    #[test]
    fn saving_keeps_the_byte_order_mark_and_line_ends() {
        let (_folder, main, _, mut edits) = edited("\u{feff}// 颜色\r\n".as_bytes());
        edits.save().unwrap();
        assert_eq!(fs::read_to_string(main).unwrap(), "\u{feff}// 颜色\r\nmine\r\n");
        assert_eq!(edits.edited().count(), 0);
    }

    #[test]
    fn a_file_changed_outside_is_kept_and_so_are_the_edits() {
        let (_folder, main, subject, mut edits) = edited(b"first\n");
        fs::write(&main, "theirs\n").unwrap();
        let name = edits.open(&subject).unwrap().remove(0);
        assert_eq!(edits.save(), Err(Obstacle::Conflict(name.clone(), CHANGED_OUTSIDE)));
        let copy = edits.save_copy(&name).unwrap().unwrap();
        assert_eq!([main, copy].map(|path| fs::read_to_string(path).unwrap()), ["theirs\n", "first\nmine\n"]);
    }

    #[test]
    fn a_file_in_another_encoding_is_not_rewritten() {
        let (_folder, main, _, mut edits) = edited(b"// \xd1\xd5\xc9\xab\n");
        assert!(matches!(edits.save(), Err(Obstacle::Conflict(_, reason)) if reason == NOT_UTF8));
        assert_eq!(fs::read(main).unwrap(), b"// \xd1\xd5\xc9\xab\n");
    }

    #[test]
    fn a_lessons_edits_outlast_a_change_of_step_and_never_replace_earlier_ones() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = ["1", "2"].map(|name| Subject::step(StepId::find(name).unwrap()));
        let save = |line: &str| {
            let mut edits = Edits::default();
            let names = edits.open(&first).unwrap();
            edits.get_mut(&names[0]).unwrap().text += line;
            edits.open(&second).unwrap();
            assert_eq!(edits.save(), Err(Obstacle::NeedsFolder));
            edits.move_to(folder.path()).unwrap();
            let copy = edits.edited().next().unwrap().to_owned();
            (edits.save().is_ok(), fs::read_to_string(copy).unwrap().ends_with("// Monday"))
        };
        assert_eq!([save("// Monday"), save("// Tuesday")], [(true, true), (false, true)]);
    }
}

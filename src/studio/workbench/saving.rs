//! Saving shaders and pictures, and closing without losing edits.

use std::path::{Path, PathBuf};

use super::desk::Desk;
use super::dialogs::{Dialog, Then};
use crate::diagnostic::{Error, Text, fill};
use crate::picture::Alpha;
use crate::save;
use crate::studio::edits::{Obstacle, unused_path};
use crate::subject::Target;

const SAVED: Text = Text::new("Saved.", "已保存。");
const SAVED_AS: Text = Text::new("Saved as {path}", "已保存为 {path}");
const SAVED_IN: Text = Text::new(
    "Saved. To carry on another day: `glessons run {step} --edit {folder}`",
    "已保存。以后想继续修改，请运行 `glessons run {step} --edit {folder}`",
);
const USUAL_FOLDER: &str = "my-shaders";

impl Desk {
    /// Asks first when there are unsaved edits.
    pub fn close(&mut self) {
        match self.edits.edited().next() {
            Some(_) => self.dialog = Some(Dialog::Closing),
            None => self.is_closed = true,
        }
    }

    /// Saves every edited shader, or opens the dialog that says what stands in the way.
    pub fn save(&mut self, then: Then) {
        let has_edits = self.edits.edited().next().is_some();
        self.dialog = self.edits.save().err().map(|obstacle| match obstacle {
            Obstacle::NeedsFolder => Dialog::Folder { folder: USUAL_FOLDER.to_owned(), then },
            Obstacle::Conflict(file, reason) => Dialog::Conflict { file, reason, then },
            Obstacle::Failed(error) => Dialog::Failed(error),
        });
        if self.dialog.is_none() {
            self.is_closed = then == Then::Close;
            self.notice = has_edits.then_some(SAVED).or(self.notice.take());
        }
        self.sync();
    }

    /// Saves edits of the course's shaders in an `--edit` folder, and runs every step from there.
    pub fn save_in(&mut self, folder: &Path, then: Then) {
        if let Err(error) = self.edits.move_to(folder) {
            self.dialog = Some(Dialog::Failed(error));
            return;
        }
        let Target::Step { id, edit } = &mut self.subject.target else { return };
        *edit = Some(folder.into());
        let saved = fill!(SAVED_IN, step = id, folder = folder.display());
        self.save(then);
        self.notice = self.dialog.is_none().then_some(saved);
    }

    pub fn save_copy(&mut self, file: &str, then: Then) {
        match self.edits.save_copy(file) {
            Ok(copy) => {
                self.save(then);
                self.notice = copy.map(|copy| saved_as(&copy));
            }
            Err(error) => self.dialog = Some(Dialog::Failed(error)),
        }
    }

    /// Into the working directory, under a name that no file has.
    pub fn save_picture(&mut self) {
        let Some(picture) = self.player.shown.visible() else { return };
        let name = match &self.subject.target {
            Target::Step { id, .. } => format!("glessons-{id}.png"),
            Target::Files { main, .. } => format!("{}.png", main.file_stem().unwrap_or_default().display()),
        };
        let path = unused_path(&PathBuf::from(name));
        let written: Result<(), Error> =
            save::write_with(&path, |file| picture.write_png(file, Alpha::Opaque));
        match written {
            Ok(()) => self.notice = Some(saved_as(&path)),
            Err(error) => self.dialog = Some(Dialog::Failed(error)),
        }
    }
}

fn saved_as(path: &Path) -> Text {
    fill!(SAVED_AS, path = std::path::absolute(path).as_deref().unwrap_or(path).display())
}

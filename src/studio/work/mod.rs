//! What the learner has typed: saving it, and closing without losing it.

mod dialogs;
mod edits;

use std::path::{Path, PathBuf};

use egui::{Button, Ui};

pub use dialogs::Dialog;
pub use edits::unused_path;

use super::theme;
use super::widgets::toast::Toast;
use crate::diagnostic::{Lang, Text, fill};
use dialogs::Reply;
use edits::{Edits, Obstacle};

const SAVE: Text = Text::new("Save", "保存");
const REVERT: Text = Text::new("Revert", "还原");
const SAVED: Text = Text::new("Saved.", "已保存。");
const SAVED_AS: Text = Text::new("Saved as {path}", "已保存为 {path}");
const USUAL_FOLDER: &str = "my-shaders";

#[derive(Default)]
pub struct Work {
    pub edits: Edits,
    pub dialog: Option<Dialog>,
    pub toast: Toast,
    pub is_closed: bool,
}

/// What follows once everything is saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Then {
    Stay,
    Close,
}

/// How a dialog ended. Any file may have changed.
pub enum Answered {
    Done,
    /// Edits of the course's own shaders are now edits of their copies in this folder.
    MovedTo(PathBuf),
}

impl Work {
    pub fn has_edits(&self) -> bool {
        self.edits.edited().next().is_some()
    }

    /// The window's, with a star while there are unsaved edits.
    pub fn title(&self, name: &str) -> String {
        format!("{}{}", if self.has_edits() { "*" } else { "" }, super::steps::window_title(name))
    }

    /// Asks first when there are unsaved edits.
    pub fn close(&mut self) {
        match self.has_edits() {
            true => self.dialog = Some(Dialog::Closing),
            false => self.is_closed = true,
        }
    }

    /// Saves every edited shader, or opens the dialog that says what stands in the way.
    pub fn save(&mut self, then: Then) {
        let had_edits = self.has_edits();
        self.dialog = self.edits.save().err().map(|obstacle| match obstacle {
            Obstacle::NeedsFolder => Dialog::Folder { folder: USUAL_FOLDER.to_owned(), then },
            Obstacle::Conflict(file, reason) => Dialog::Conflict { file, reason, then },
            Obstacle::Failed(error) => Dialog::Failed(error),
        });
        self.is_closed = self.dialog.is_none() && then == Then::Close;
        if self.dialog.is_none() && had_edits {
            self.toast.say(SAVED);
        }
    }

    pub fn say_saved_as(&mut self, path: &Path) {
        self.toast
            .say(fill!(SAVED_AS, path = std::path::absolute(path).as_deref().unwrap_or(path).display()));
    }

    /// From right to left, while there are edits. Says whether Save was clicked.
    pub fn buttons(&mut self, ui: &mut Ui, open_file: &str, lang: Lang) -> bool {
        let is_clicked =
            self.has_edits() && ui.add(Button::new(SAVE.get(lang)).fill(theme::CHOSEN)).clicked();
        if self.edits.edited().any(|file| file == open_file) && ui.button(REVERT.get(lang)).clicked() {
            self.dialog = Some(Dialog::Reverting(open_file.to_owned()));
        }
        is_clicked
    }

    /// Shows the open dialog, and does what it is told.
    pub fn ask(&mut self, ui: &Ui, lang: Lang) -> Option<Answered> {
        let mut dialog = self.dialog.take()?;
        let Some(reply) = dialogs::show(ui, &mut dialog, self, lang) else {
            self.dialog = Some(dialog);
            return None;
        };
        match (reply, dialog) {
            (Reply::Accept, Dialog::Closing) => self.save(Then::Close),
            (Reply::Discard, Dialog::Closing) => self.is_closed = true,
            (Reply::Accept, Dialog::Folder { folder, then }) => {
                return self.save_in(folder.trim().into(), then);
            }
            (Reply::Accept, Dialog::Conflict { file, then, .. }) => self.save_copy(&file, then),
            (Reply::Discard, Dialog::Conflict { file, then, .. }) => {
                self.edits.discard(&file);
                self.save(then);
            }
            (Reply::Discard, Dialog::Reverting(file)) => self.edits.discard(&file),
            _ => {}
        }
        Some(Answered::Done)
    }

    fn save_in(&mut self, folder: PathBuf, then: Then) -> Option<Answered> {
        if let Err(error) = self.edits.move_to(&folder) {
            self.dialog = Some(Dialog::Failed(error));
            return None;
        }
        self.save(then);
        Some(Answered::MovedTo(folder))
    }

    fn save_copy(&mut self, file: &str, then: Then) {
        match self.edits.save_copy(file) {
            Ok(copy) => {
                self.save(then);
                copy.inspect(|copy| self.say_saved_as(copy));
            }
            Err(error) => self.dialog = Some(Dialog::Failed(error)),
        }
    }
}

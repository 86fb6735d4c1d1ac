//! Saving shaders and pictures.

use std::path::PathBuf;

use egui::Ui;

use super::workspace::Workspace;
use crate::diagnostic::{Text, fill};
use crate::picture::Alpha;
use crate::save;
use crate::studio::work::{Answered, Dialog, Then, unused_path};
use crate::subject::Target;

const SAVED_IN: Text = Text::new(
    "Saved. To carry on another day: `glessons run {step} --edit {folder}`",
    "已保存。以后想继续修改，请运行 `glessons run {step} --edit {folder}`",
);

impl Workspace {
    pub fn save(&mut self) {
        self.work.save(Then::Stay);
        self.sync();
    }

    /// Once the course's shaders have been saved in a folder, every step runs from there.
    pub fn ask(&mut self, ui: &Ui) {
        let Some(answered) = self.work.ask(ui, self.lang) else { return };
        if let (Answered::MovedTo(folder), Target::Step { id, edit }) = (answered, &mut self.subject.target) {
            if self.work.dialog.is_none() {
                self.work.toast.say(fill!(SAVED_IN, step = id, folder = folder.display()));
            }
            *edit = Some(folder);
        }
        self.sync();
    }

    /// Into the working directory, under a name that no file has.
    pub fn save_picture(&mut self) {
        let Some(picture) = self.player.shown.visible() else { return };
        let name = match &self.subject.target {
            Target::Step { id, .. } => format!("glessons-{id}.png"),
            Target::Files { main, .. }
            | Target::Script { path: main, .. }
            | Target::Page(crate::page::Request { path: main, .. })
            | Target::Recording(main) => {
                format!("{}.png", main.file_stem().unwrap_or_default().display())
            }
        };
        let path = unused_path(&PathBuf::from(name));
        match save::write_with(&path, |file| picture.write_png(file, Alpha::Opaque)) {
            Ok(()) => self.work.say_saved_as(&path),
            Err(error) => self.work.dialog = Some(Dialog::Failed(error)),
        }
    }
}

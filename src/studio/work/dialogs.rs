//! The questions that the window asks, and the list of shortcuts.

use egui::{Button, Frame, Id, Key, Modal, Modifiers, RichText, TextEdit, Ui};

use super::{Then, Work};
use crate::diagnostic::{Error, Lang, Text, fill};
use crate::studio::theme;
use crate::studio::widgets::{file_name, prose};

const SHORTCUTS: Text = Text::new("Keyboard shortcuts", "快捷键");
const CLOSING: Text = Text::new("Save your edits before closing?", "关闭前要保存修改吗？");
const REVERTING: Text = Text::new("Go back to the saved {file}?", "要还原为已保存的 {file} 吗？");
const FOLDER: Text = Text::new("Save your copy of the shaders", "保存你的着色器副本");
const WHY_FOLDER: Text = Text::new(
    "The course's own shaders never change. Your versions go in this folder, and the window then runs them from there.",
    "课程自带的着色器不会被改动。你的版本会存进下面的文件夹，之后窗口就从那里读取。",
);
const CONFLICT: Text = Text::new("{file} was not saved", "{file} 没有保存");
const FAILED: Text = Text::new("Nothing was saved", "保存失败");
const SAVE: Text = Text::new("Save", "保存");
const SAVE_COPY: Text = Text::new("Save mine as a copy", "把我的修改另存为副本");
const DISCARD: Text = Text::new("Discard my edits", "放弃我的修改");
const CANCEL: Text = Text::new("Cancel", "取消");
const CLOSE: Text = Text::new("Close", "关闭");

pub enum Dialog {
    /// With what lists them.
    Shortcuts(fn(&mut Ui, Lang)),
    Closing,
    Reverting(String),
    Folder {
        folder: String,
        then: Then,
    },
    Conflict {
        file: String,
        reason: Text,
        then: Then,
    },
    Failed(Error),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Accept,
    Discard,
    Cancel,
}

/// Returns the reply, once there is one.
pub fn show(ui: &Ui, dialog: &mut Dialog, work: &Work, lang: Lang) -> Option<Reply> {
    let frame = Frame::popup(ui.style()).inner_margin(20);
    let modal =
        Modal::new(Id::unique("dialog")).frame(frame).show(ui.ctx(), |ui| ask(ui, dialog, work, lang));
    modal.inner.or(modal.should_close().then_some(Reply::Cancel))
}

fn ask(ui: &mut Ui, dialog: &mut Dialog, work: &Work, lang: Lang) -> Option<Reply> {
    ui.set_width(460.0);
    ui.spacing_mut().item_spacing.y = 12.0;
    let cancel = (CANCEL, Reply::Cancel);
    match dialog {
        Dialog::Shortcuts(list) => {
            ui.heading(SHORTCUTS.get(lang));
            list(ui, lang);
            buttons(ui, lang, &[(CLOSE, Reply::Cancel)])
        }
        Dialog::Closing => {
            ui.heading(CLOSING.get(lang));
            ui.monospace(work.edits.edited().collect::<Vec<_>>().join("\n"));
            buttons(ui, lang, &[(SAVE, Reply::Accept), (DISCARD, Reply::Discard), cancel])
        }
        Dialog::Reverting(file) => {
            ui.heading(fill!(REVERTING, file = file_name(file)).get(lang));
            buttons(ui, lang, &[cancel, (DISCARD, Reply::Discard)])
        }
        Dialog::Folder { folder, .. } => {
            ui.heading(FOLDER.get(lang));
            prose::say(ui, WHY_FOLDER.get(lang), theme::TEXT);
            let field = ui.add(TextEdit::singleline(folder).desired_width(f32::INFINITY).margin(6));
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            let whole = std::path::absolute(folder.trim()).ok();
            ui.weak(whole.as_ref().map(|whole| whole.to_string_lossy()).unwrap_or_default());
            let reply = buttons(ui, lang, &[(SAVE, Reply::Accept), cancel]);
            reply.filter(|reply| whole.is_some() || *reply == Reply::Cancel)
        }
        Dialog::Conflict { file, reason, .. } => {
            ui.heading(fill!(CONFLICT, file = file).get(lang));
            prose::say(ui, reason.get(lang), theme::TEXT);
            buttons(ui, lang, &[(SAVE_COPY, Reply::Accept), (DISCARD, Reply::Discard), cancel])
        }
        Dialog::Failed(Error(cause)) => {
            ui.heading(FAILED.get(lang));
            prose::say(ui, cause.get(lang), theme::TEXT);
            buttons(ui, lang, &[(CLOSE, Reply::Cancel)])
        }
    }
}

/// Enter chooses the first, which never loses anything, unless Tab has moved to another.
fn buttons(ui: &mut Ui, lang: Lang, choices: &[(Text, Reply)]) -> Option<Reply> {
    let mut chosen = None;
    ui.horizontal(|ui| {
        for (index, (label, reply)) in choices.iter().enumerate() {
            let button = Button::new(RichText::new(label.get(lang)).color(theme::BRIGHT));
            let button = if index == 0 { button.fill(theme::CHOSEN) } else { button };
            chosen = chosen.or(ui.add(button.min_size([76.0, 28.0].into())).clicked().then_some(*reply));
        }
    });
    let entered = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    chosen.or(entered.then_some(choices[0].1))
}

//! The same calls as WebGL source.

use egui::{Align, Label, Layout, RichText, Ui};

use crate::course::comments;
use crate::diagnostic::{Error, Place, Text, fill};
use crate::gl::Api;
use crate::language::highlight::Syntax;
use crate::studio::theme;
use crate::studio::widgets::listing::{Listing, Note};
use crate::studio::widgets::{file_name, prose};
use crate::studio::workbench::desk::Desk;

const ABOUT: Text = Text::new("The same calls in {api}", "同样的调用，用 {api} 写成");
const COPY: Text = Text::new("Copy", "复制");
const COPIED: Text = Text::new(
    "Copied. For a whole page, with the shaders and the data, use `glessons export`.",
    "已复制。想要包含着色器和数据的完整网页，请用 `glessons export`。",
);

pub fn bar(ui: &mut Ui, desk: &mut Desk) {
    let Some(Ok(transcript)) = &desk.player.shown.transcript else { return };
    let about = fill!(ABOUT, api = if desk.api() == Api::WebGl1 { "WebGL1" } else { "WebGL2" });
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if ui.button(COPY.get(desk.lang)).clicked() {
            ui.copy_text(comments::translate(&transcript.code, Syntax::JavaScript, desk.lang).into());
            desk.work.toast.say(COPIED);
        }
        ui.add_space(8.0);
        ui.add(Label::new(RichText::new(about.get(desk.lang)).small().weak()).truncate());
    });
}

/// `turned_to` is the line of the selected call, once it has been brought into view.
pub fn show(ui: &mut Ui, desk: &mut Desk, turned_to: &mut Option<u32>) {
    desk.player.transcribe();
    let transcript = match &desk.player.shown.transcript {
        Some(Ok(transcript)) => transcript,
        Some(Err(Error(cause))) => {
            theme::panel(12, 12).show(ui, |ui| prose::say(ui, cause.get(desk.lang), theme::QUIET));
            return;
        }
        None => return,
    };
    let note = desk.selected_call().and_then(|call| {
        let is_call = |place: &Place| place.file == call.file && place.line == call.line;
        let index = transcript.origins.iter().position(|origin| origin.as_ref().is_some_and(is_call))?;
        let words = format!("{}:{}", file_name(&call.file), call.line);
        Some(Note { line: index as u32 + 1, color: theme::ACCENT, words, columns: Some(0..0) })
    });
    let line = note.as_ref().map(|note| note.line);
    let reveal = line.filter(|_| std::mem::replace(turned_to, line) != line);
    let (name, notes) = (&format!("{}.js", desk.name), note.as_slice());
    Listing { name, syntax: Syntax::JavaScript, notes, reveal, takes_keyboard: false }
        .show(ui, &mut &*comments::translate(&transcript.code, Syntax::JavaScript, desk.lang));
}

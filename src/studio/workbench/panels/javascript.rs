//! The same calls as WebGL source. A step's can be edited, and then runs in place of its Rust.

use egui::{Align, Label, Layout, RichText, Ui};

use crate::diagnostic::{Error, Place, Text, fill};
use crate::gl::Api;
use crate::language::highlight::Syntax;
use crate::studio::theme;
use crate::studio::widgets::listing::{Listing, Note};
use crate::studio::widgets::{file_name, prose};
use crate::studio::workbench::workspace::Workspace;

const ABOUT: Text = Text::new("The same calls in {api}", "同样的调用，用 {api} 写成");
const EDITABLE: Text =
    Text::new("The same calls in {api}, yours to change", "同样的调用，用 {api} 写成，可以直接修改");
const COPY: Text = Text::new("Copy", "复制");
const COPIED: Text = Text::new(
    "Copied. For a whole page, with the shaders and the data, use `glessons export`.",
    "已复制。想要包含着色器和数据的完整网页，请用 `glessons export`。",
);

pub fn bar(ui: &mut Ui, workspace: &mut Workspace) {
    let name = workspace.script.clone().unwrap_or_default();
    let about = if workspace.script.is_some() { EDITABLE } else { ABOUT };
    let about = fill!(about, api = if workspace.api() == Api::WebGl1 { "WebGL1" } else { "WebGL2" });
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if workspace.work.buttons(ui, &name, workspace.lang) {
            workspace.save();
        }
        if ui.button(COPY.get(workspace.lang)).clicked() {
            let generated = || Some(workspace.player.shown.transcript.as_ref()?.as_ref().ok()?.code.clone());
            ui.copy_text(
                workspace
                    .work
                    .edits
                    .get_mut(&name)
                    .map(|file| file.text.clone())
                    .or_else(generated)
                    .unwrap_or_default(),
            );
            workspace.work.toast.say(COPIED);
        }
        ui.add_space(8.0);
        ui.add(Label::new(RichText::new(about.get(workspace.lang)).small().weak()).truncate());
    });
}

/// `turned_to` is the line of the selected call, once it has been brought into view.
pub fn show(ui: &mut Ui, workspace: &mut Workspace, turned_to: &mut Option<u32>) {
    workspace.player.transcribe();
    let transcript =
        workspace.player.shown.transcript.as_ref().and_then(|transcript| transcript.as_ref().ok());
    let transcript = transcript.filter(|transcript| transcript.file == workspace.script);
    workspace
        .work
        .edits
        .open_script(workspace.player.subject(), transcript.map(|transcript| &*transcript.code));

    let name = workspace.script.clone().unwrap_or_else(|| format!("{}.js", workspace.name));
    let selected = workspace.selected_call().and_then(|call| {
        let is_call = |place: &Place| place.file == call.file && place.line == call.line;
        let generated = || transcript?.origins.iter().position(|origin| origin.as_ref().is_some_and(is_call));
        let line = if call.file == name { call.line } else { generated()? as u32 + 1 };
        let words = format!("{}:{}", file_name(&call.file), call.line);
        Some(Note { line, color: theme::ACCENT, words, columns: Some(0..0) })
    });
    let line = selected.as_ref().map(|note| note.line);
    let notes: Vec<Note> = workspace.faults_in(&name).into_iter().chain(selected).collect();
    let reveal = workspace.reveal.take().or(line.filter(|_| std::mem::replace(turned_to, line) != line));
    let takes_keyboard = workspace.starts_editing;
    let listing = Listing { name: &name, syntax: Syntax::JavaScript, notes: &notes, reveal, takes_keyboard };
    match (workspace.work.edits.get_mut(&name), &workspace.player.shown.transcript) {
        (Some(file), _) => {
            workspace.starts_editing = false;
            if listing.show(ui, &mut file.text) {
                workspace.sync();
            }
        }
        (None, Some(Ok(transcript))) if workspace.script.is_none() => {
            _ = listing.show(ui, &mut &*transcript.code)
        }
        (None, Some(Err(Error(cause)))) => {
            theme::panel(12, 12).show(ui, |ui| prose::say(ui, cause.get(workspace.lang), theme::QUIET));
        }
        (None, _) => {}
    }
}

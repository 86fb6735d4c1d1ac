//! The Rust that makes the step's calls.

use egui::Ui;

use crate::course::{StepId, comments, files};
use crate::language::highlight::Syntax;
use crate::studio::theme;
use crate::studio::widgets::choice::file_row;
use crate::studio::widgets::listing::{Listing, Note};
use crate::studio::workbench::workspace::Workspace;

pub fn bar(ui: &mut Ui, workspace: &mut Workspace) {
    let (names, chosen) = names(workspace);
    let label = |name: &str| name.trim_start_matches("lessons/").trim_end_matches("/lesson.rs").to_owned();
    let labelled = names.iter().map(|name| (name.as_str(), label(name)));
    if let Some(file) = file_row(ui, labelled, &chosen) {
        workspace.file = file.to_owned();
    }
}

/// `turned_to` is the step whose drawing was last brought into view.
pub fn show(ui: &mut Ui, workspace: &mut Workspace, turned_to: &mut Option<StepId>) {
    let (_, name) = names(workspace);
    let shown = &workspace.player.shown;
    let mut notes = workspace.faults_in(&name);
    if let Some(call) = workspace.selected_call().filter(|call| call.file == name) {
        notes.push(Note {
            line: call.line,
            color: theme::ACCENT,
            words: call.to_string(),
            columns: Some(0..0),
        });
    }
    let in_frame = shown.trace.calls.iter().flatten().find(|call| call.in_frame && call.file == name);
    let drawing = in_frame.filter(|_| std::mem::replace(turned_to, workspace.step()) != workspace.step());
    let listing = Listing {
        name: &name,
        syntax: Syntax::Rust,
        notes: &notes,
        reveal: workspace.reveal.take().or(drawing.map(|call| call.line)),
        takes_keyboard: false,
    };
    listing.show(ui, &mut comments::files_in(workspace.lang)(&name).unwrap_or_default());
}

/// The files that calls come from, the one that draws first, with the one to show.
fn names(workspace: &Workspace) -> (Vec<String>, String) {
    let called = workspace.player.shown.trace.calls.iter().flatten().rev().map(|call| call.file.as_str());
    let own = workspace.step().map(|id| format!("lessons/{}/lesson.rs", id.lesson().folder));
    let mut names: Vec<String> = Vec::new();
    for name in called.chain(own.as_deref()).chain([workspace.file.as_str()]) {
        if names.iter().all(|known| known != name) && name.ends_with(".rs") && files::text(name).is_some() {
            names.push(name.to_owned());
        }
    }
    let chosen =
        names.iter().find(|name| **name == workspace.file).or(names.first()).cloned().unwrap_or_default();
    (names, chosen)
}

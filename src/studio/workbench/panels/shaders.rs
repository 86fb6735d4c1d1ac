//! The shaders: to be edited, or in both dialects side by side.

use std::path::Path;
use std::sync::Arc;

use egui::{Align, Layout, ScrollArea, Ui};

use super::probe;
use crate::course::contrast::Contrast;
use crate::language::files::stage_of;
use crate::language::highlight::Syntax;
use crate::language::{Source, Stage};
use crate::studio::widgets::choice::file_row;
use crate::studio::widgets::listing::Listing;
use crate::studio::widgets::{contrast, file_name, notes};
use crate::studio::workbench::workspace::Workspace;

#[derive(Default)]
pub struct Shaders {
    contrasts: Option<Vec<(String, Contrast)>>,
    was_probing: bool,
}

impl Shaders {
    pub fn forget(&mut self) {
        self.contrasts = None;
    }

    pub fn bar(ui: &mut Ui, workspace: &mut Workspace) {
        if workspace.shows_both() {
            return;
        }
        let (files, chosen) = (names(workspace), chosen(workspace));
        let edited: Vec<String> = workspace.work.edits.edited().map(str::to_owned).collect();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !workspace.subject.is_played() && workspace.work.buttons(ui, &chosen, workspace.lang) {
                workspace.save();
            }
            // A step's files share a long stem, and differ only after it.
            let short = |file: &str| match (workspace.step(), file_name(file).split_once('-')) {
                (Some(id), Some((_, name))) => name.strip_prefix(id.step().name).unwrap_or(name).to_owned(),
                _ => file_name(file).to_owned(),
            };
            let label = |file: &String| short(file) + if edited.contains(file) { "*" } else { "" };
            if let Some(file) = file_row(ui, files.iter().map(|file| (file.as_str(), label(file))), &chosen) {
                workspace.file = file.to_owned();
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        if workspace.shows_both() {
            workspace.starts_editing = false;
            return self.side_by_side(ui, workspace);
        }
        self.reveal_probe(workspace);
        let name = chosen(workspace);
        let mut notes = workspace.faults_in(&name);
        notes.extend(
            probe::found(workspace)
                .map(|probe| notes::of_probe(probe, &name, workspace.lang))
                .unwrap_or_default(),
        );
        let (reveal, takes_keyboard) =
            (workspace.reveal.take(), std::mem::take(&mut workspace.starts_editing));
        let syntax = match Syntax::of(&name) {
            own @ (Syntax::Wgsl | Syntax::Glsl) => own,
            _ if workspace.subject.is_played() || workspace.subject.is_script() => Syntax::JavaScript,
            _ => Syntax::Glsl,
        };
        let listing = Listing { name: &name, syntax, notes: &notes, reveal, takes_keyboard };
        if let Some(source) = generated(workspace).find(|source| source.path() == name) {
            listing.show(ui, &mut source.text());
        } else if workspace.work.edits.get_mut(&name).is_some_and(|file| listing.show(ui, &mut file.text)) {
            workspace.sync();
        }
    }

    /// Turns to the last line that ran, when probing starts.
    fn reveal_probe(&mut self, workspace: &mut Workspace) {
        let probe = probe::found(workspace);
        let was_probing =
            std::mem::replace(&mut self.was_probing, probe.is_some_and(|probe| !probe.entries.is_empty()));
        let last = probe.and_then(|probe| probe.entries.iter().rev().find_map(|entry| entry.place.clone()));
        if let Some(place) = last.filter(|_| !was_probing) {
            workspace.show_line(&place.file, place.line);
        }
    }

    fn side_by_side(&mut self, ui: &mut Ui, workspace: &Workspace) {
        let [(_, Some(webgl1)), (_, Some(gles3))] = &workspace.player.shown.programs[..] else { return };
        let contrasts = self.contrasts.get_or_insert_with(|| {
            let named = |([path, _], contrast): ([&str; 2], _)| (file_name(path).to_owned(), contrast);
            Contrast::of_programs(webgl1, gles3).map(named).collect()
        });
        ScrollArea::vertical().id_salt("contrast").auto_shrink(false).content_margin(10).show(ui, |ui| {
            contrasts
                .iter()
                .for_each(|(name, differences)| contrast::show(ui, name, differences, workspace.lang));
        });
    }
}

/// What can only be read: a page's files, and the GLSL that a WGSL shader runs as.
fn generated(workspace: &Workspace) -> impl Iterator<Item = &Arc<Source>> {
    let programs = workspace.player.shown.programs.iter().filter_map(|(_, shaders)| shaders.as_ref());
    let translated = programs.filter(|shaders| shaders.wgsl.is_some());
    translated.flat_map(|shaders| [&shaders.vertex, &shaders.fragment]).chain(&workspace.player.shown.texts)
}

fn names(workspace: &Workspace) -> Vec<String> {
    workspace
        .files
        .iter()
        .cloned()
        .chain(generated(workspace).map(|source| source.path().to_owned()))
        .collect()
}

/// The file that was asked for, or else the main one of the same stage, as after a change of step or API.
fn chosen(workspace: &Workspace) -> String {
    let is_vertex = |name: &str| stage_of(Path::new(name)) == Some(Stage::Vertex);
    let mut of_stage = workspace.files.iter().filter(|name| is_vertex(name) == is_vertex(&workspace.file));
    // A step's other programs have longer names than its main one.
    let main =
        if workspace.step().is_some() { of_stage.min_by_key(|name| name.len()) } else { of_stage.next() };
    let names = names(workspace);
    names.iter().find(|name| **name == workspace.file).or(main).or(names.first()).cloned().unwrap_or_default()
}

//! The answer's files in an editor, with faults and the worst pixel's values beside their lines.

use egui::{Align, CentralPanel, Layout, Panel, Ui};

use crate::diagnostic::{Lang, Place};
use crate::language::Source;
use crate::language::highlight::Syntax;
use crate::practice::View;
use crate::runner::Report;
use crate::studio::theme;
use crate::studio::widgets::choice::file_row;
use crate::studio::widgets::listing::Listing;
use crate::studio::widgets::{file_name, notes};
use crate::studio::work::{Then, Work};
use crate::subject::{Subject, Target};

#[derive(Default)]
pub struct Answer {
    /// The answer and its includes. None when it cannot be read, which the verdict explains.
    files: Vec<String>,
    /// The other stage, which can only be read.
    given: Option<Source>,
    open: String,
    reveal: Option<u32>,
    pub takes_keyboard: bool,
}

impl Answer {
    /// Reads the files as they are now, but for those with unsaved edits.
    pub fn read(&mut self, view: &View, work: &mut Work) {
        let subject = Subject::new(match view.exercise().is_script() {
            true => Target::Script { path: view.file.clone(), root: None },
            false => Target::Files { main: view.file.clone(), vertex: None },
        });
        self.files = work.edits.open(&subject).unwrap_or_default();
        self.given = view.exercise().given_source();
        if self.names().all(|name| name != self.open) {
            self.open = self.files.first().cloned().unwrap_or_default();
        }
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(String::as_str).chain(self.given.as_ref().map(Source::path))
    }

    pub fn show_line(&mut self, place: Place) {
        if self.names().any(|name| name == place.file) {
            (self.open, self.reveal) = (place.file, Some(place.line));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View, report: &Report, work: &mut Work, lang: Lang) {
        Panel::top("files")
            .frame(theme::panel(8, 5))
            .show(ui, |ui| ui.horizontal(|ui| self.bar(ui, work, lang)));
        let name = self.open.as_str();
        let mut notes = Vec::new();
        // They are about the saved text, whose lines may since have moved.
        if work.edits.edited().all(|edited| edited != name) {
            notes.extend(notes::of_faults(report, name, lang));
            notes.extend(view.verdict.probe.iter().flat_map(|probe| notes::of_probe(probe, name, lang)));
        }
        let (reveal, takes_keyboard) = (self.reveal.take(), std::mem::take(&mut self.takes_keyboard));
        let listing = Listing { name, syntax: Syntax::of(name), notes: &notes, reveal, takes_keyboard };
        CentralPanel::no_frame().show(ui, |ui| match work.edits.get_mut(name) {
            Some(file) => listing.show(ui, &mut file.text),
            None => listing.show(
                ui,
                &mut self.given.as_ref().filter(|given| given.path() == name).map_or("", Source::text),
            ),
        });
    }

    fn bar(&mut self, ui: &mut Ui, work: &mut Work, lang: Lang) {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if work.buttons(ui, &self.open, lang) {
                work.save(Then::Stay);
            }
            let star = |name| if work.edits.edited().any(|edited| edited == name) { "*" } else { "" };
            let labelled = self.names().map(|name| (name, format!("{}{}", file_name(name), star(name))));
            if let Some(name) = file_row(ui, labelled, &self.open) {
                self.open = name.to_owned();
            }
        });
    }
}

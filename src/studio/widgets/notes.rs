//! Findings and probed values as notes beside a file's lines.

use std::collections::BTreeMap;

use super::listing::Note;
use crate::diagnostic::{Diagnostic, Lang, Place, Severity};
use crate::inspect::{Entry, Event, Probe};
use crate::runner::Report;
use crate::studio::theme;

/// The most values of one line that the pointer is shown.
const MOST_PER_LINE: usize = 24;

/// The errors and warnings that have a line in this file.
pub fn of_faults(report: &Report, file: &str, lang: Lang) -> Vec<Note> {
    let placed = report.diagnostics.iter().filter_map(|found| Some((found, found.place.as_ref()?)));
    let note = |(found, place): (&Diagnostic, &Place)| {
        let start = place.column.saturating_sub(1) as usize;
        Note {
            line: place.line,
            color: theme::of_severity(found.severity),
            words: format!("{}\n{}", found.message.get(lang), found.help.get(lang)),
            columns: Some(start..start + place.length as usize),
        }
    };
    placed.filter(|(found, place)| place.file == file && found.severity != Severity::Note).map(note).collect()
}

/// For each line of the file, what it computed: the last time, where it ran several times.
pub fn of_probe(probe: &Probe, file: &str, lang: Lang) -> Vec<Note> {
    let mut lines: BTreeMap<u32, Vec<&Entry>> = BTreeMap::new();
    for entry in probe.entries.iter().filter(|entry| !matches!(entry.event, Event::Call(_))) {
        if let Some(place) = entry.place.as_ref().filter(|place| place.file == file) {
            lines.entry(place.line).or_default().push(entry);
        }
    }
    let note = |(line, entries): (u32, Vec<&Entry>)| {
        let marked = entries.iter().copied().find(|entry| entry.mark.is_some());
        let name = |entry: &Entry| entry.value().map(|value| value.name.clone());
        let mut latest: Vec<&Entry> = Vec::new();
        for entry in entries.iter().copied().chain(marked) {
            latest.retain(|earlier| name(earlier) != name(entry));
            latest.push(entry);
        }
        let join = |entries: &[&Entry], between| {
            entries.iter().map(|entry| describe(entry, lang)).collect::<Vec<_>>().join(between)
        };
        let mut words = join(&latest, "   ");
        if entries.len() > latest.len() {
            words += &format!("   …\n\n{}", join(&entries[..entries.len().min(MOST_PER_LINE)], "\n"));
        }
        Note { line, color: color(marked.is_some()), words, columns: marked.map(|_| 0..0) }
    };
    lines.into_iter().map(note).collect()
}

pub fn describe(entry: &Entry, lang: Lang) -> String {
    let mark = entry.mark.map(|mark| format!("  <- {}", mark.describe().get(lang))).unwrap_or_default();
    format!("{}{mark}", entry.describe().get(lang))
}

pub fn color(is_marked: bool) -> egui::Color32 {
    if is_marked { theme::RED } else { theme::GREEN }
}

//! The probed pixel: what became of it, and the values to set beside the source.

use std::collections::BTreeMap;

use egui::{CollapsingHeader, Label, RichText, Sense, Sides, Ui};

use crate::diagnostic::{Error, Lang, Text, fill};
use crate::inspect::{Entry, Event, Probe};
use crate::studio::drawing::{Closeup, Focus};
use crate::studio::workbench::desk::Desk;
use crate::studio::workbench::theme;
use crate::studio::workbench::widgets::listing::Note;
use crate::studio::workbench::widgets::{loupe, prose};

const PIXEL: Text = Text::new("Inside pixel {x}, {y}", "像素 {x}, {y} 的内部");
const DONE: Text = Text::new("Done (Esc)", "完成（Esc）");
const IN_ORDER: Text = Text::new("Every value, in the order it was computed", "按计算顺序列出所有的值");

/// The most values of one line that the pointer is shown.
const MOST_PER_LINE: usize = 24;

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    let (Some(&Focus::Pixel(x, y)), lang) = (desk.player.focus(), desk.lang) else { return };
    let title = RichText::new(fill!(PIXEL, x = x, y = y).get(lang)).color(theme::ACCENT);
    let (_, done) = Sides::new().show(ui, |ui| ui.label(title), |ui| ui.button(DONE.get(lang)));
    let (shown, mut neighbour, mut line) = (&desk.player.shown, None, None);
    ui.horizontal_top(|ui| {
        neighbour = shown.picture.as_ref().and_then(|picture| loupe::show(ui, picture, (x, y)));
        ui.vertical(|ui| match &shown.closeup {
            Some(Closeup::Pixel(probe)) => {
                probe.summary().iter().for_each(|said| _ = prose::say(ui, said.get(lang), theme::TEXT))
            }
            Some(Closeup::Failed(Error(cause))) => _ = prose::say(ui, cause.get(lang), theme::RED),
            _ => {}
        });
    });
    if let Some(probe) = found(desk).filter(|probe| !probe.entries.is_empty()) {
        CollapsingHeader::new(IN_ORDER.get(lang)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for entry in &probe.entries {
                let number = entry.place.as_ref().map(|place| place.line.to_string()).unwrap_or_default();
                let words =
                    format!("{number:>3} {}{}", "  ".repeat(entry.depth as usize), describe(entry, lang));
                let words = RichText::new(words).font(theme::SMALL_CODE).color(color(entry.mark.is_some()));
                if ui.add(Label::new(words).sense(Sense::click())).clicked() {
                    line.clone_from(&entry.place);
                }
            }
        });
    }
    if let Some(place) = line {
        desk.show_line(&place.file, place.line);
    }
    if done.clicked() || neighbour.is_some() {
        desk.player.set_focus(neighbour.map(|(x, y)| Focus::Pixel(x, y)));
    }
}

/// Values of older shaders would stand beside the wrong lines, so there are none while the picture is stale.
pub fn found(desk: &Desk) -> Option<&Probe> {
    match &desk.player.shown.closeup {
        Some(Closeup::Pixel(probe)) if !desk.player.shown.is_stale => Some(probe),
        _ => None,
    }
}

/// For each line of the file, what it computed: the last time, where it ran several times.
pub fn notes(probe: &Probe, file: &str, lang: Lang) -> Vec<Note> {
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

fn describe(entry: &Entry, lang: Lang) -> String {
    let mark = entry.mark.map(|mark| format!("  <- {}", mark.describe().get(lang))).unwrap_or_default();
    format!("{}{mark}", entry.describe().get(lang))
}

fn color(is_marked: bool) -> egui::Color32 {
    if is_marked { theme::RED } else { theme::GREEN }
}

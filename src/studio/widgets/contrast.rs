//! Two texts with their differences marked and explained.

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, RichText, Ui};

use super::{api_title, code, prose};
use crate::course::contrast::{Contrast, Line, Row};
use crate::diagnostic::Lang;
use crate::gl::Api;
use crate::studio::theme;

const SIDES: [Color32; 2] = [theme::YELLOW, theme::GREEN];
/// In less than this, one side goes above the other, and only where they differ.
const WIDE: f32 = 560.0;

pub fn show(ui: &mut Ui, name: &str, contrast: &Contrast, lang: Lang) {
    let is_wide = ui.available_width() >= WIDE;
    let title = |side: usize| RichText::new(api_title(Api::ALL[side])).small().color(SIDES[side]);
    let name = RichText::new(name).font(theme::SMALL_CODE).color(theme::QUIET);
    theme::well().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if is_wide {
            ui.columns(2, |columns| {
                for (side, ui) in columns.iter_mut().enumerate() {
                    ui.horizontal(|ui| (ui.label(title(side)), ui.label(name.clone())));
                }
            });
            for row in &contrast.rows {
                ui.columns(2, |columns| {
                    columns.iter_mut().enumerate().for_each(|(index, ui)| side(ui, row, index))
                });
            }
        } else {
            ui.horizontal_wrapped(|ui| (ui.label(name), ui.label(title(0)), ui.label(title(1))));
            for row in contrast.rows.iter().filter(|row| row.differs()) {
                (0..2).for_each(|index| side(ui, row, index));
                ui.add_space(4.0);
            }
        }
    });
    for (note, number) in contrast.notes.iter().zip(1..) {
        ui.horizontal_top(|ui| {
            prose::say(ui, &format!("({number})"), theme::ACCENT);
            ui.vertical(|ui| prose::say(ui, note.get(lang), theme::TEXT));
        });
    }
}

fn side(ui: &mut Ui, row: &Row, index: usize) {
    let Some(Line { number, pieces }) = &row.sides[index] else { return };
    let mut job = LayoutJob::default();
    for piece in pieces {
        let background = if piece.marked { SIDES[index].gamma_multiply(0.25) } else { Color32::TRANSPARENT };
        job.append(
            &piece.text,
            0.0,
            TextFormat { background, expand_bg: 0.0, ..code::format(piece.class, theme::SMALL_CODE) },
        );
    }
    let is_last = index == 1 || row.sides[1].is_none();
    for note in row.notes.iter().filter(|_| is_last) {
        let format = TextFormat {
            color: theme::ACCENT,
            ..code::format(crate::language::highlight::Class::Plain, theme::SMALL_CODE)
        };
        job.append(&format!(" ({})", note + 1), 0.0, format);
    }
    let label = number.map(|number| number.to_string()).unwrap_or_default();
    code::line(ui, Some(label), job, row.differs().then_some(SIDES[index].gamma_multiply(0.6)));
}

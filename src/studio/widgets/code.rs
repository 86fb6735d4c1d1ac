//! Highlighted code that wraps to fit its column.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Align2, Color32, FontId, Label, Rect, Shape, Ui, vec2};

use crate::language::highlight::{self, Class, Syntax};
use crate::studio::theme;

/// A character's width for each point of the code font's size.
pub const ADVANCE: f32 = 0.602;
const GUTTER: f32 = 30.0;

pub fn format(class: Class, font: FontId) -> TextFormat {
    let plain = TextFormat::simple(font, theme::of_class(class));
    TextFormat { line_height: Some(theme::CODE_LINE), valign: Align::Center, ..plain }
}

pub fn job(syntax: Syntax, text: &str, font: FontId) -> LayoutJob {
    let mut job = LayoutJob::default();
    for token in highlight::tokens(syntax, text) {
        job.append(&text[token.bytes], 0.0, format(token.class, font.clone()));
    }
    job
}

/// Lines of a file from the one numbered `first`, or else unnumbered.
pub fn excerpt(ui: &mut Ui, syntax: Syntax, text: &str, first: Option<u32>) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (pieces, index) in highlight::lines(syntax, text).into_iter().zip(0..) {
            let mut job = LayoutJob::default();
            pieces
                .into_iter()
                .for_each(|(text, class)| job.append(text, 0.0, format(class, theme::SMALL_CODE)));
            let number = first.map(|first| first + index);
            line(ui, number.map(|number| number.to_string()), job, None);
        }
    });
}

/// One line after its label, with the rows that it wraps onto indented further.
pub fn line(ui: &mut Ui, label: Option<String>, job: LayoutJob, wash: Option<Color32>) {
    let gutter = if label.is_some() { GUTTER } else { 0.0 };
    let job = hanging(&job, ui.available_width() - gutter);
    let galley = ui.painter().layout_job(job);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), galley.size().y.max(theme::CODE_LINE)));
    ui.painter().extend(wash.map(|color| Shape::rect_filled(row, 0, theme::tint(color))));
    if let Some(label) = label {
        let mut number = LayoutJob::single_section(label, format(Class::Plain, theme::SMALL_CODE));
        number.sections[0].format.color = theme::FAINT;
        let number = ui.painter().layout_job(number);
        let place = Align2::RIGHT_TOP.anchor_size(row.min + vec2(gutter - 8.0, 0.0), number.size());
        ui.painter().galley(place.min, number, theme::FAINT);
    }
    ui.place(
        Rect::from_min_size(row.min + vec2(gutter, 0.0), galley.size()),
        Label::new(galley).selectable(true),
    );
}

/// The line with its indentation turned into a margin, which wrapping cannot break at.
fn hanging(line: &LayoutJob, width: f32) -> LayoutJob {
    let spaces = line.text.len() - line.text.trim_start().len();
    let margin = |spaces: usize| (spaces as f32 * theme::SMALL_CODE.size * ADVANCE).min(width / 2.0);
    let mut job = LayoutJob::default();
    for section in line.sections.iter().filter(|section| section.byte_range.end.0 > spaces) {
        let text = &line.text[section.byte_range.start.0.max(spaces)..section.byte_range.end.0];
        job.append(text, 0.0, section.format.clone());
    }
    if let Some(first) = job.sections.first_mut() {
        (first.leading_space, first.wrap_indent) = (margin(spaces), margin(spaces + 2).round());
    }
    job.wrap.max_width = width;
    job
}

//! A report's findings, and the driver's own words.

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, Frame, Label, Margin, Rect, RichText, Stroke, Ui};

use super::{code, file_name, prose};
use crate::diagnostic::layout::{FIX, Part, SEEN};
use crate::diagnostic::wording::report::{INFO_LOG, title};
use crate::diagnostic::{Diagnostic, Lang, Place, Text, fill};
use crate::language::highlight::{self, Syntax};
use crate::runner::Report;
use crate::studio::theme;

const LABELLED: Text = Text::new("{label}: {words}", "{label}：{words}");
const READ: Text = Text::new("Lesson {number}", "第 {number} 课");
const OPEN: Text =
    Text::new("To open that lesson: `glessons run {number}`", "要打开这一课，请运行 `glessons run {number}`");
const PUZZLE: Text = Text::new(
    "This step is broken on purpose. Try to name the cause yourself first.",
    "这一步是故意写错的。先试着自己找出原因。",
);
const REVEAL: Text = Text::new("Show the diagnosis", "显示诊断");

/// A file full of errors is mended from the top, so the rest can wait.
const MOST_SHOWN: usize = 20;

/// Where a click leads.
pub enum Jump {
    Line(Place),
    Lesson(u8),
}

/// For a window that cannot show a lesson itself.
pub fn how_to_open(lesson: u8) -> Text {
    fill!(OPEN, number = lesson)
}

/// Stands in place of a diagnosis that the reader is to try for first. Says whether it was asked for.
pub fn offer(ui: &mut Ui, lang: Lang) -> bool {
    prose::say(ui, PUZZLE.get(lang), theme::TEXT);
    ui.button(REVEAL.get(lang)).clicked()
}

pub fn show(ui: &mut Ui, report: &Report, lang: Lang) -> Option<Jump> {
    let mut jump = None;
    for diagnostic in report.diagnostics.iter().take(MOST_SHOWN) {
        card(ui, theme::of_severity(diagnostic.severity), |ui| finding(ui, diagnostic, lang, &mut jump));
    }
    for log in &report.info_logs {
        card(ui, theme::FAINT, |ui| {
            let file = log.file.as_deref().map(file_name).unwrap_or_default();
            ui.label(RichText::new(format!("{}  {file}", INFO_LOG.get(lang))).small().weak());
            let lines = log.log.lines().take(MOST_SHOWN).collect::<Vec<_>>().join("\n");
            ui.add(Label::new(RichText::new(lines).font(theme::SMALL_CODE)).selectable(true));
        });
    }
    jump
}

/// Contents with a bar of colour down their left side.
pub fn card(ui: &mut Ui, color: Color32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().inner_margin(Margin { left: 12, right: 0, top: 0, bottom: 2 });
    let rect = frame.show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 4.0;
        contents(ui);
    });
    let rect = rect.response.rect;
    ui.painter().rect_filled(Rect::from_min_size(rect.min, [3.0, rect.height()].into()), 1, color);
    ui.add_space(4.0);
}

fn finding(ui: &mut Ui, diagnostic: &Diagnostic, lang: Lang, jump: &mut Option<Jump>) {
    let color = theme::of_severity(diagnostic.severity);
    let level = title(diagnostic.severity);
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(level.get(lang)).color(color));
        ui.label(RichText::new(&*diagnostic.code).font(theme::SMALL_CODE).weak());
    });
    prose::say(ui, diagnostic.message.get(lang), theme::BRIGHT);
    let labelled = |ui: &mut Ui, label: Text, words: &Text, color| {
        prose::say(ui, fill!(LABELLED, label = label, words = words.clone()).get(lang), color);
    };
    for part in diagnostic.parts() {
        match part {
            Part::Line(place, role) => {
                if quote(ui, place, if role.is_some() { theme::ACCENT } else { color }) {
                    *jump = Some(Jump::Line(place.clone()));
                }
                role.map(|role| prose::say(ui, role.get(lang), theme::QUIET));
            }
            Part::Seen(seen) => labelled(ui, SEEN, seen, theme::QUIET),
            Part::Fix(help) => labelled(ui, FIX, help, theme::GREEN),
            Part::Lesson(number) => {
                if prose::link(ui, fill!(READ, number = number).get(lang)).clicked() {
                    *jump = Some(Jump::Lesson(number));
                }
            }
        }
    }
}

/// The line, with its fault underlined. Says whether its file's name was clicked.
fn quote(ui: &mut Ui, place: &Place, color: Color32) -> bool {
    let text = place.line_text.trim_start();
    let indent = place.line_text.chars().count() - text.chars().count();
    let first = (place.column as usize).saturating_sub(1 + indent);
    let (mut job, mut column) = (LayoutJob::default(), 0);
    for token in highlight::tokens(Syntax::of(&place.file), text) {
        let is_at_fault = (first..first + place.length as usize).contains(&column);
        let underline = if is_at_fault { Stroke::new(1.5, color) } else { Stroke::NONE };
        column += text[token.bytes.clone()].chars().count();
        job.append(
            &text[token.bytes],
            0.0,
            TextFormat { underline, ..code::format(token.class, theme::SMALL_CODE) },
        );
    }
    let quoted = theme::well().inner_margin(Margin::symmetric(8, 4)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let is_clicked = prose::link(ui, &format!("{}:{}", file_name(&place.file), place.line)).clicked();
        code::line(ui, None, job, None);
        is_clicked
    });
    quoted.inner
}

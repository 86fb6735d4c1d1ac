//! Running text with code and links in it.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Color32, CursorIcon, FontId, Label, Margin, Response, RichText, Sense, Ui, vec2};

use crate::course::text::{Link, Span};
use crate::studio::theme;

const LEADING: f32 = 1.5;
/// The fonts have one weight, so bold text is painted twice, this far apart.
const SMEAR: f32 = 0.7;

pub fn job(spans: &[Span], font: FontId, color: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    for span in spans {
        let mut format = TextFormat {
            line_height: Some((font.size * LEADING).round()),
            italics: span.emphasis,
            valign: Align::Center,
            ..TextFormat::simple(font.clone(), if span.strong { theme::BRIGHT } else { color })
        };
        if span.strong {
            format.extra_letter_spacing = SMEAR;
        }
        if span.code {
            format.font_id = FontId::monospace((font.size * 0.88).round());
            (format.background, format.background_corner_radius) = (theme::RAISED, 3.into());
            format.background_margin = Margin::symmetric(2, 0);
        }
        if span.link.is_some() {
            format.color = theme::ACCENT;
        }
        job.append(&span.text, 0.0, format);
    }
    job
}

/// One of our own sentences, in which code stands between backticks.
pub fn say(ui: &mut Ui, sentence: &str, color: Color32) -> Response {
    let span = |(index, text): (usize, &str)| Span {
        text: text.to_owned(),
        code: index % 2 == 1,
        ..Span::default()
    };
    let spans: Vec<Span> = sentence.split('`').enumerate().map(span).collect();
    ui.add(Label::new(job(&spans, FontId::proportional(14.0), color)).wrap())
}

/// Returns the link under the pointer, with the response that tells whether it was clicked.
pub fn linked<'a>(
    ui: &mut Ui,
    spans: &'a [Span],
    font: FontId,
    color: Color32,
) -> Option<(&'a Link, Response)> {
    let mut job = job(spans, font, color);
    job.wrap.max_width = ui.available_width();
    let bold = spans.iter().any(|span| span.strong).then(|| only_bold(job.clone()));
    let galley = ui.painter().layout_job(job);
    let response = ui.add(Label::new(galley.clone()).selectable(true).sense(Sense::click()));
    if let Some(bold) = bold {
        let smear = (SMEAR * ui.pixels_per_point()).round() / ui.pixels_per_point();
        ui.painter().galley(response.rect.min + vec2(smear, 0.0), ui.painter().layout_job(bold), color);
    }
    let mut index = galley.cursor_from_pos(response.hover_pos()? - response.rect.min).index.0;
    let under = spans
        .iter()
        .find(|span| index.checked_sub(span.text.chars().count()).map(|rest| index = rest).is_none());
    Some((under?.link.as_ref()?, response.on_hover_cursor(CursorIcon::PointingHand)))
}

/// The same layout, with all but the bold letters unseen.
fn only_bold(mut job: LayoutJob) -> LayoutJob {
    // At full strength, the close strokes of Chinese would run together.
    let strength = if job.text.contains(|letter| ('一'..='鿿').contains(&letter)) { 0.4 } else { 1.0 };
    for format in job.sections.iter_mut().map(|section| &mut section.format) {
        format.background = Color32::TRANSPARENT;
        format.color =
            format.color.gamma_multiply(if format.extra_letter_spacing == 0.0 { 0.0 } else { strength });
    }
    job
}

/// A file's name, a command or the like, to be clicked.
pub fn link(ui: &mut Ui, words: &str) -> Response {
    let label = Label::new(RichText::new(words).small().color(theme::ACCENT));
    ui.add(label.sense(Sense::click())).on_hover_cursor(CursorIcon::PointingHand)
}

//! Diagnostics laid out as rustc lays out its own.

use std::io::Write;
use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Patch, Renderer, Snippet};

use crate::diagnostic::layout::Part;
use crate::diagnostic::{Diagnostic, Lang, Place, Severity, Text, fill};

const ERROR: Text = Text::new("error", "错误");
const WARNING: Text = Text::new("warning", "警告");
const NOTE: Text = Text::new("note", "提示");
const HELP: Text = Text::new("help", "建议");
const SEEN: Text = Text::new("seen", "依据");
const LESSON: Text = Text::new("lesson", "课程");
const READ_LESSON: Text = Text::new("glessons read {number}", "glessons read {number} --lang zh");

/// The diagnostics, coloured, with a blank line after each.
pub fn render(diagnostics: &[Diagnostic], lang: Lang) -> String {
    diagnostics.iter().map(|diagnostic| render_one(diagnostic, lang) + "\n\n").collect()
}

/// Prints diagnostics on standard error as rustc does, in colour where that is a terminal.
pub fn print_diagnostics(diagnostics: &[Diagnostic], lang: Lang) {
    // There is nowhere left to report a failure here.
    let _ = anstream::stderr().write_all(render(diagnostics, lang).as_bytes());
}

/// What [`print_diagnostics`] prints, with no colour.
pub fn render_diagnostics(diagnostics: &[Diagnostic], lang: Lang) -> String {
    anstream::adapter::strip_str(&render(diagnostics, lang)).to_string()
}

/// The one line that reports why a command could not run.
pub fn render_error(message: &Text, lang: Lang) -> String {
    let title = named(Level::ERROR, &ERROR, lang).primary_title(message.get(lang));
    Renderer::styled().render(&[Group::with_title(title)]) + "\n"
}

fn render_one(diagnostic: &Diagnostic, lang: Lang) -> String {
    let level = match diagnostic.severity {
        Severity::Error => named(Level::ERROR, &ERROR, lang),
        Severity::Warning => named(Level::WARNING, &WARNING, lang),
        Severity::Note => named(Level::NOTE, &NOTE, lang),
    };
    let mut groups = Vec::new();
    let mut group =
        Group::with_title(level.primary_title(diagnostic.message.get(lang)).id(&*diagnostic.code));
    for part in diagnostic.parts() {
        group = match (part, diagnostic.place.as_ref().zip(diagnostic.replacement.as_ref())) {
            (Part::Line(place, None), _) => {
                with_line(group, place, AnnotationKind::Primary.span(bytes(place)))
            }
            (Part::Line(place, Some(role)), _) => {
                with_line(group, place, AnnotationKind::Context.span(bytes(place)).label(role.get(lang)))
            }
            (Part::Seen(seen), _) => group.element(named(Level::NOTE, &SEEN, lang).message(seen.get(lang))),
            (Part::Fix(help), None) => group.element(named(Level::HELP, &HELP, lang).message(help.get(lang))),
            (Part::Fix(help), Some((place, replacement))) => {
                groups.push(group);
                let mended = line(place).patch(Patch::new(bytes(place), replacement));
                named(Level::HELP, &HELP, lang).secondary_title(help.get(lang)).element(mended)
            }
            (Part::Lesson(number), _) => {
                let command = fill!(READ_LESSON, number = number).get(lang).to_owned();
                group.element(named(Level::NOTE, &LESSON, lang).message(command))
            }
        };
    }
    groups.push(group);
    Renderer::styled().render(&groups)
}

fn named<'a>(level: Level<'a>, name: &Text, lang: Lang) -> Level<'a> {
    level.with_name(name.get(lang).to_owned())
}

fn with_line<'a>(group: Group<'a>, place: &'a Place, mark: Annotation<'a>) -> Group<'a> {
    if place.line_text.is_empty() {
        group.element(Origin::path(&place.file).line(place.line as usize))
    } else {
        group.element(line(place).annotation(mark))
    }
}

fn line<T: Clone>(place: &Place) -> Snippet<'_, T> {
    Snippet::source(&place.line_text).path(&place.file).line_start(place.line as usize)
}

fn bytes(place: &Place) -> Range<usize> {
    let text = &place.line_text;
    let offset =
        |chars: u32| text.char_indices().nth(chars as usize).map_or(text.len(), |(offset, _)| offset);
    let first = place.column.saturating_sub(1);
    offset(first)..offset(first + place.length)
}

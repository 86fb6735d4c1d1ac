//! What a probe found, beside the shader's source.

use anstyle::{AnsiColor, Style};

use super::layout::{Layout, ended, spaced};
use super::styled::Styled;
use super::theme::{self, NOTE, PLAIN, QUIET, STRONG};
use crate::diagnostic::{Lang, Text};
use crate::inspect::{Entry, Event, Probe, Role, Shown};
use crate::language::highlight::{self, Syntax};

const INPUTS: Text = Text::new("Inputs", "输入");
const UNIFORMS: Text = Text::new("Uniforms", "uniform 变量");

const VALUE: Style = AnsiColor::Green.on_default();
const FAULT: Style = AnsiColor::Red.on_default().bold();
/// The cells for a line's number and the bar after it.
const GUTTER: usize = 7;
/// Deeper calls and loops are indented no further.
const MAX_DEPTH: u32 = 10;

pub fn render(probe: &Probe, layout: Layout) -> String {
    let (inputs, steps) = probe.entries.split_at(probe.entries.partition_point(Entry::is_input));
    let summary = probe.summary().iter().flat_map(|sentence| layout.say(sentence, STRONG)).collect();
    let listed = [(INPUTS, Role::Input), (UNIFORMS, Role::Uniform)]
        .map(|(title, role)| list(title, role, inputs, layout));
    ended(spaced(listed.into_iter().chain([listing(steps, layout), summary])))
}

pub fn render_shown(shown: &Shown, with_picture: bool, layout: Layout) -> String {
    let picture = if with_picture { super::picture::render(&shown.picture) } else { String::new() };
    picture + &ended(shown.summary().iter().flat_map(|sentence| layout.say(sentence, PLAIN)).collect())
}

fn list(title: Text, role: Role, inputs: &[Entry], layout: Layout) -> Vec<String> {
    let line = |entry: &Entry| {
        let value = entry.value().filter(|value| value.role == role)?;
        let ty = Styled::new(&format!("  {} ", value.ty), theme::CODE);
        Some(told(ty, entry, layout.lang).wrap_hanging(layout.width(), 4))
    };
    let lines: Vec<String> = inputs.iter().filter_map(line).flatten().map(|line| line.to_string()).collect();
    let title = (!lines.is_empty()).then(|| Styled::new(title.get(layout.lang), theme::HEADING).to_string());
    title.into_iter().chain(lines).collect()
}

/// `line`, followed by what the entry says.
fn told(mut line: Styled, entry: &Entry, lang: Lang) -> Styled {
    let style = match &entry.event {
        Event::Value(value) if value.numbers.iter().any(|number| !number.is_finite()) => FAULT,
        Event::Value(value) if value.role != Role::Tested => VALUE,
        Event::Discard | Event::Cut => NOTE,
        _ => QUIET,
    };
    line.push(entry.describe().get(lang), style);
    if let Some(mark) = entry.mark {
        line.push(&format!("  <- {}", mark.describe().get(lang)), FAULT);
    }
    line
}

/// Each line as it runs, with its values in a column to the right.
fn listing(steps: &[Entry], layout: Layout) -> Vec<String> {
    let line = |entry: &Entry| entry.place.as_ref().map(|place| (place.file.clone(), place.line));
    let continues = |before: &Entry, entry: &Entry| {
        let starts_row = matches!(entry.event, Event::Call(_) | Event::Turn { .. } | Event::Skipped(_));
        !starts_row && !matches!(before.event, Event::Skipped(_)) && line(before) == line(entry)
    };
    let rows: Vec<(&[Entry], Styled)> = steps.chunk_by(continues).map(|row| (row, code(&row[0]))).collect();
    let room = layout.width().saturating_sub(GUTTER);
    let column = rows.iter().map(|(_, code)| code.width() + 2).filter(|width| *width <= room * 3 / 5).max();
    let column = column.unwrap_or(room / 3);
    let (mut lines, mut file) = (Vec::new(), None);
    for (row, code) in rows {
        let place = row[0].place.as_ref();
        if let Some(place) = place.filter(|place| file.replace(&place.file) != Some(&place.file)) {
            lines.push(Styled::new(&format!("     ┌ {}", place.file), QUIET).to_string());
        }
        let is_gap = matches!(row[0].event, Event::Skipped(_));
        let mut number = place.filter(|_| !is_gap).map(|place| place.line.to_string());
        for text in beside(&code, row, column, room, layout.lang) {
            lines.push(format!("{QUIET}{:>4} │{QUIET:#} {text}", number.take().unwrap_or_default()));
        }
    }
    lines
}

/// The entry's line, indented by the calls and loops that it is in.
fn code(entry: &Entry) -> Styled {
    let mut code = Styled::new(&"┆ ".repeat(entry.depth.min(MAX_DEPTH) as usize), QUIET);
    match entry.place.as_ref().filter(|_| !matches!(entry.event, Event::Skipped(_))) {
        Some(place) => {
            let pieces = highlight::lines(Syntax::Glsl, place.line_text.trim()).into_iter().flatten();
            let pieces = pieces.filter(|(_, class)| *class != highlight::Class::Comment);
            pieces.for_each(|(text, class)| code.push(text, theme::of_class(class)));
        }
        None => code.push("…", QUIET),
    }
    code
}

/// Where code and value do not fit side by side, the value goes below, as far right as it can.
fn beside(code: &Styled, row: &[Entry], column: usize, room: usize, lang: Lang) -> Vec<String> {
    let mut lines = super::code::wrap(code, room);
    let mut is_first = true;
    // A call's arguments are enough to say that it is called.
    let entries = row.iter().filter(|entry| row.len() == 1 || !matches!(entry.event, Event::Call(_)));
    let parts = entries.flat_map(|entry| {
        let parts = told(Styled::default(), entry, lang).wrap_hanging((room * 3 / 4).max(room - column), 2);
        let start = column.min(room.saturating_sub(parts.iter().map(Styled::width).max().unwrap_or(0)));
        parts.into_iter().map(move |part| (start, part))
    });
    for (start, part) in parts {
        let code = lines.pop_if(|last| std::mem::take(&mut is_first) && last.width() + 2 <= start);
        let line = code.unwrap_or_default().padded(start);
        lines.push(part.runs().fold(line, |line, (text, style)| line.with(text, style)));
    }
    lines.iter().map(Styled::to_string).collect()
}

//! Sentences, with their inline styles.

use anstyle::Style;

use super::screen::Colors;
use super::styled::Styled;
use super::theme::{CODE, QUIET};
use crate::course::text::{Link, Span};
use crate::diagnostic::{Lang, Text, fill};

const IN_BRACKETS: Text = Text::new(" ({words})", "（{words}）");

/// A link cannot be followed here, so it is followed by the command or the path that it stands for.
pub fn spans(spans: &[Span], base: Style, colors: Colors, lang: Lang) -> Styled {
    let mut styled = Styled::default();
    for linked in spans.chunk_by(|a, b| a.link == b.link) {
        let start = styled.text().len();
        for span in linked {
            let style = if span.strong { base.bold() } else { base };
            let style = if span.emphasis { style.italic() } else { style };
            let style = if span.link.is_some() { style.underline() } else { style };
            push(&mut styled, &span.text, span.code, style, colors);
        }
        if let Some(target) = linked[0].link.as_ref().and_then(|link| target(link, &styled.text()[start..])) {
            styled.push(fill!(IN_BRACKETS, words = target).get(lang), QUIET);
        }
    }
    styled
}

/// A message in which code stands between backticks.
pub fn message(text: &str, base: Style, colors: Colors) -> Styled {
    let mut styled = Styled::default();
    for (index, piece) in text.split('`').enumerate() {
        push(&mut styled, piece, index % 2 == 1, base, colors);
    }
    styled
}

/// `text` wrapped to `width`, with `label` before its first line and the others indented to match.
pub fn labelled(label: &Styled, text: &Styled, width: usize) -> Vec<String> {
    let lines = text.wrap(width.saturating_sub(label.width()));
    indented(label, lines.iter().map(Styled::to_string).collect())
}

/// `label` before the first line, and as many spaces before the others.
pub fn indented(label: &Styled, lines: Vec<String>) -> Vec<String> {
    let indent = |(index, line): (usize, String)| match index {
        0 => format!("{label}{line}"),
        _ if line.is_empty() => line,
        _ => " ".repeat(label.width()) + &line,
    };
    lines.into_iter().enumerate().map(indent).collect()
}

fn push(styled: &mut Styled, text: &str, code: bool, style: Style, colors: Colors) {
    match (code, colors) {
        (false, _) => styled.push(text, style),
        (true, Colors::None) => styled.push(&format!("`{text}`"), style),
        (true, _) => styled.push(text, style.fg_color(CODE.get_fg_color())),
    }
}

/// Nothing, where the link's own words say enough.
fn target(link: &Link, words: &str) -> Option<String> {
    match link {
        Link::Lesson { number, .. } => {
            let named =
                words.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.parse() == Ok(*number));
            (!named).then(|| format!("glessons read {number}"))
        }
        Link::Myth(id) => Some(format!("glessons myths {id}")),
        Link::File { path: place, .. } | Link::Web(place) => (!words.contains(place)).then(|| place.clone()),
    }
}

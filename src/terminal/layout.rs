//! What the pages of `list`, `read` and `compare` are laid out with.

use anstyle::Style;

use super::prose;
use super::screen::Screen;
use super::styled::Styled;
use super::theme::{HEADING, QUIET};
use crate::diagnostic::{Lang, Text};

/// Longer lines of prose are hard to read.
const PROSE_WIDTH: usize = 96;

/// The room at hand, and the reader's language.
#[derive(Clone, Copy)]
pub struct Layout {
    pub(super) screen: Screen,
    pub(super) lang: Lang,
    indent: usize,
}

impl Layout {
    pub fn of_stdout(lang: Lang) -> Self {
        Self { screen: Screen::of_stdout(), lang, indent: 0 }
    }

    pub(super) fn width(self) -> usize {
        self.screen.columns
    }

    pub(super) fn prose_width(self) -> usize {
        self.width().min(PROSE_WIDTH.saturating_sub(self.indent).max(12))
    }

    /// What is left after indenting by `cells`.
    pub(super) fn narrowed(self, cells: usize) -> Self {
        let columns = self.width().saturating_sub(cells).max(12);
        Self { screen: Screen { columns, ..self.screen }, indent: self.indent + cells, ..self }
    }

    pub(super) fn wrapped(self, text: &Styled) -> Vec<String> {
        text.wrap(self.prose_width()).iter().map(Styled::to_string).collect()
    }

    /// One of our own sentences, in which code stands between backticks.
    pub(super) fn say(self, text: &Text, style: Style) -> Vec<String> {
        self.wrapped(&prose::message(text.get(self.lang), style, self.screen.colors))
    }

    /// A heading over a line of `rule`.
    pub(super) fn ruled(self, heading: &Styled, rule: &str) -> Vec<String> {
        let mut lines = self.wrapped(heading);
        lines.push(format!("{QUIET}{}{QUIET:#}", rule.repeat(self.prose_width())));
        lines
    }

    pub(super) fn heading(self, text: &Text) -> Vec<String> {
        self.ruled(&Styled::new(text.get(self.lang), HEADING), "─")
    }

    /// Wraps the long lines of text that is already styled, such as a diagnostic.
    pub(super) fn rewrapped(self, text: &str) -> Vec<String> {
        let wrap = |line: &str| {
            let line = Styled::from_ansi(line);
            let hang = line.text().len() - line.text().trim_start().len() + 2;
            line.wrap_hanging(self.width(), hang.min(self.width() / 3))
        };
        text.trim_end().lines().flat_map(wrap).map(|line| line.to_string()).collect()
    }
}

/// Blocks of lines from left to right, each padded to `width`.
pub(super) fn beside(blocks: &[Vec<String>], width: usize) -> Vec<String> {
    let row = |at: usize| {
        let cells = blocks.iter().map(|block| block.get(at).map_or("", String::as_str));
        let pad =
            |cell: &str| cell.to_owned() + &" ".repeat(width.saturating_sub(Styled::from_ansi(cell).width()));
        cells.map(pad).collect::<String>().trim_end().to_owned()
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(row).collect()
}

/// Blocks of lines from top to bottom, with a blank line between them.
pub(super) fn spaced(blocks: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join(&String::new())
}

/// The lines as text to print.
pub(super) fn ended(lines: Vec<String>) -> String {
    lines.into_iter().map(|line| line + "\n").collect()
}

//! Text with styles, which can be measured and wrapped before it becomes escape codes.

use std::fmt;
use std::ops::Range;

use anstyle::Style;
use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::theme::PLAIN;

#[derive(Clone, Debug, Default)]
pub struct Styled {
    text: String,
    runs: Vec<(Range<usize>, Style)>,
}

impl Styled {
    pub fn new(text: &str, style: Style) -> Self {
        Self::default().with(text, style)
    }

    /// Reads back text that already holds escape codes.
    pub fn from_ansi(text: &str) -> Self {
        let mut reader = anstream::adapter::WinconBytes::new();
        reader
            .extract_next(text.as_bytes())
            .fold(Self::default(), |styled, (style, text)| styled.with(&text, style))
    }

    pub fn with(mut self, text: &str, style: Style) -> Self {
        self.push(text, style);
        self
    }

    /// Control characters are replaced, so that a file's text cannot command the terminal.
    pub fn push(&mut self, text: &str, style: Style) {
        let start = self.text.len();
        for c in text.chars() {
            match c {
                '\t' => self.text.push_str("    "),
                _ if c.is_control() && c != '\n' => self.text.push(char::REPLACEMENT_CHARACTER),
                _ => self.text.push(c),
            }
        }
        match self.runs.last_mut() {
            Some((bytes, last)) if *last == style => bytes.end = self.text.len(),
            _ => self.runs.push((start..self.text.len(), style)),
        }
    }

    pub fn runs(&self) -> impl Iterator<Item = (&str, Style)> {
        self.runs.iter().map(|(bytes, style)| (&self.text[bytes.clone()], *style))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// In character cells.
    pub fn width(&self) -> usize {
        self.text.width()
    }

    /// Followed by spaces up to `width`.
    pub fn padded(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width());
        self.with(&" ".repeat(missing), PLAIN)
    }

    /// At least one line, none wider than `width`.
    pub fn wrap(&self, width: usize) -> Vec<Self> {
        self.wrap_hanging(width, 0)
    }

    /// Lines after the first are indented by `hang`.
    pub fn wrap_hanging(&self, width: usize, hang: usize) -> Vec<Self> {
        let (mut lines, mut line, mut used) = (Vec::new(), 0..0, 0);
        let mut end_line = |line: &mut Range<usize>| {
            lines.push(self.slice(if lines.is_empty() { 0 } else { hang }, line.clone()));
            line.start = line.end;
            hang
        };
        for (word, forced) in self.words(width.saturating_sub(hang)) {
            let has_words = !self.text[line.clone()].trim_start().is_empty();
            if has_words && used + word.trim_end().width() > width {
                used = end_line(&mut line);
            }
            line.end += word.len();
            used += word.width();
            if forced {
                used = end_line(&mut line);
            }
        }
        if lines.is_empty() { vec![Self::default()] } else { lines }
    }

    /// The stretches that a line may end after, each with whether it must. One wider than `width` is
    /// given character by character.
    fn words(&self, width: usize) -> Vec<(&str, bool)> {
        let (mut words, mut start) = (Vec::new(), 0);
        for (end, opportunity) in linebreaks(&self.text) {
            let (word, forced) = (&self.text[start..end], opportunity == BreakOpportunity::Mandatory);
            // Unicode also allows breaks within `--no-pictures` or `a/b`, where they mislead.
            let is_wide = |c: char| c.width() == Some(2);
            if !forced
                && !word.ends_with(|c| c == ' ' || is_wide(c))
                && !self.text[end..].starts_with(is_wide)
            {
                continue;
            }
            if word.trim_end().width() > width {
                let characters = word.char_indices().map(|(at, c)| (at, at + c.len_utf8()));
                words.extend(characters.map(|(from, to)| (&word[from..to], forced && to == word.len())));
            } else {
                words.push((word, forced));
            }
            start = end;
        }
        words
    }

    fn slice(&self, indent: usize, bytes: Range<usize>) -> Self {
        let end = bytes.start + self.text[bytes.clone()].trim_end().len();
        let mut slice = Self::new(&" ".repeat(indent), PLAIN);
        let first = self.runs.partition_point(|(run, _)| run.end <= bytes.start);
        for (run, style) in self.runs[first..].iter().take_while(|(run, _)| run.start < end) {
            slice.push(&self.text[run.start.max(bytes.start)..run.end.min(end)], *style);
        }
        slice
    }
}

impl<'a> FromIterator<(&'a str, Style)> for Styled {
    fn from_iter<I: IntoIterator<Item = (&'a str, Style)>>(runs: I) -> Self {
        runs.into_iter().fold(Self::default(), |styled, (text, style)| styled.with(text, style))
    }
}

impl fmt::Display for Styled {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.runs().try_for_each(|(text, style)| write!(formatter, "{style}{text}{style:#}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::theme::STRONG;

    fn wrap(text: &str, width: usize) -> Vec<String> {
        Styled::new(text, PLAIN).wrap(width).into_iter().map(|line| line.text).collect()
    }

    #[test]
    fn english_breaks_at_spaces_only() {
        assert_eq!(wrap("pass --no-pictures here\nnow", 14), ["pass", "--no-pictures", "here", "now"]);
        assert_eq!(wrap("abcdefgh i", 3), ["abc", "def", "gh", "i"]);
        assert_eq!(wrap("", 3), [""]);
    }

    #[test]
    fn chinese_breaks_between_characters_but_not_before_a_stop_or_after_an_opening_bracket() {
        assert_eq!(wrap("顶点着色。片元（像素）", 8), ["顶点着", "色。片元", "（像素）"]);
    }

    #[test]
    fn styles_survive_wrapping_and_escape_codes_do_not() {
        let lines = Styled::new("a ", PLAIN).with("b c\x1b", STRONG).wrap_hanging(4, 2);
        assert_eq!(lines[1].runs().collect::<Vec<_>>(), [("  ", PLAIN), ("c\u{fffd}", STRONG)]);
    }
}

//! Shader text, and the way back from a byte of it to the user's own file and line.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::diagnostic::Place;

/// Shader text as a browser would get it: one string with `\n` line ends and no byte order mark.
///
/// It may be pieced together from several files and from lines that we supply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// The first is the main file.
    files: Vec<String>,
    text: String,
    lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Line {
    start: u32,
    /// An index into `files` and the line's number there. A line that we supply has none.
    origin: Option<(u32, u32)>,
}

impl Source {
    /// The text of one file.
    pub fn new(path: impl Into<String>, text: &str) -> Self {
        let mut source = Self::empty(path);
        let text = match text.trim_start_matches('\u{feff}') {
            text if text.contains('\r') => text.replace("\r\n", "\n").replace('\r', "\n"),
            text => text.to_owned(),
        };
        let mut start = 0;
        for (line, number) in text.split('\n').zip(1..) {
            source.lines.push(Line { start, origin: Some((0, number)) });
            start += line.len() as u32 + 1;
        }
        Self { text, ..source }
    }

    /// A source to be built with [`Self::push_line`].
    pub(crate) fn empty(path: impl Into<String>) -> Self {
        Self { files: vec![path.into()], text: String::new(), lines: Vec::new() }
    }

    /// Adds one line, with the file and line number that it came from.
    pub(crate) fn push_line(&mut self, line: &str, origin: Option<(&str, u32)>) {
        let origin = origin.map(|(file, number)| {
            let index = self.files.iter().position(|known| known == file).unwrap_or_else(|| {
                self.files.push(file.to_owned());
                self.files.len() - 1
            });
            (index as u32, number)
        });
        if !self.lines.is_empty() {
            self.text.push('\n');
        }
        self.lines.push(Line { start: self.text.len() as u32, origin });
        self.text.push_str(line);
    }

    /// The main file's name.
    pub fn path(&self) -> &str {
        &self.files[0]
    }

    /// Whether it is made of more files than a learner would have written for it.
    pub(crate) fn has_libraries(&self) -> bool {
        const OWN_FILES: usize = 3;
        self.files.len() > OWN_FILES
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The number, from 1, of the line of the whole text that holds this byte.
    pub(crate) fn line_of(&self, offset: usize) -> u32 {
        self.lines.partition_point(|line| line.start as usize <= offset) as u32
    }

    /// The bytes of a line of the whole text, without its line end.
    pub(crate) fn line_span(&self, number: u32) -> Option<Range<usize>> {
        let start = self.lines.get((number as usize).checked_sub(1)?)?.start as usize;
        let next = self.lines.get(number as usize);
        Some(start..next.map_or(self.text.len(), |next| next.start as usize - 1))
    }

    /// The file and line number that a line of the whole text came from.
    pub(crate) fn origin(&self, number: u32) -> Option<(&str, u32)> {
        let (file, line) = self.lines.get((number as usize).checked_sub(1)?)?.origin?;
        Some((&self.files[file as usize], line))
    }

    /// Where these bytes are in the user's files, cut to the line on which they start.
    pub(crate) fn place(&self, span: Range<usize>) -> Option<Place> {
        let number = self.line_of(span.start);
        let bytes = self.line_span(number)?;
        let (file, line) = self.origin(number)?;
        let start = self.text.floor_char_boundary(span.start.min(bytes.end));
        let end = self.text.ceil_char_boundary(span.end.clamp(start, bytes.end));
        Some(Place {
            file: file.to_owned(),
            line,
            column: self.text[bytes.start..start].chars().count() as u32 + 1,
            length: self.text[start..end].chars().count() as u32,
            line_text: self.text[bytes].to_owned(),
        })
    }

    /// The place of a whole line, without its indentation.
    pub(crate) fn line_place(&self, number: u32) -> Option<Place> {
        let bytes = self.line_span(number)?;
        self.place(bytes.end - self.text[bytes.clone()].trim_start().len()..bytes.end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_saved_on_windows_reads_like_a_clean_one() {
        assert_eq!(Source::new("a", "\u{feff}x\r\ny\r\n"), Source::new("a", "x\ny\n"));
    }

    #[test]
    fn places_lead_back_to_the_file_a_line_came_from() {
        let mut source = Source::empty("main.frag");
        source.push_line("supplied", None);
        source.push_line("/* 颜色 */ red", Some(("colors.glsl", 7)));
        let red = source.text().find("red").unwrap();
        let place = source.place(red..red + 3).unwrap();
        assert_eq!((place.file.as_str(), place.line, place.column, place.length), ("colors.glsl", 7, 10, 3));
        assert_eq!(source.place(0..1), None);
    }
}

//! What changes between WebGL1 and GLES3: two texts line by line, each difference marked and explained.

mod align;
mod rules;
#[cfg(test)]
mod tests;

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::diagnostic::Text;
use crate::language::Stage;
use crate::language::highlight::{self, Class, Syntax};

/// Two texts side by side: WebGL1's, then GLES3's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contrast {
    pub rows: Vec<Row>,
    /// Why they differ, each reason once. Code stands between backticks.
    pub notes: Vec<Text>,
}

/// A line and its counterpart, if it has one.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub sides: [Option<Line>; 2],
    /// Indices into [`Contrast::notes`].
    pub notes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Counted from 1.
    pub number: u32,
    pub pieces: Vec<Piece>,
}

/// One token of a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub text: String,
    pub class: Class,
    /// The other side does not have it.
    pub marked: bool,
}

impl Contrast {
    /// One stage's shader in GLSL ES 1.00 and in 3.00.
    pub fn of_shaders(es100: &str, es300: &str, stage: Stage) -> Self {
        let mut contrast = Self::default();
        for sides in align::pairs(lines(Syntax::Glsl, es100), lines(Syntax::Glsl, es300)) {
            contrast.push(sides, |change| rules::for_shader(change, stage));
        }
        contrast
    }

    /// Only the calls that differ between two traces. Each call is one line, numbered by its turn.
    pub fn of_calls(webgl1: &[String], gles3: &[String]) -> Self {
        let [webgl1, gles3] = [webgl1, gles3].map(|calls| lines(Syntax::JavaScript, &calls.join("\n")));
        let mut contrast = Self::default();
        for sides in align::pairs(webgl1, gles3) {
            contrast.push(sides, rules::for_call);
        }
        contrast.rows.retain(Row::differs);
        contrast
    }

    fn push(&mut self, mut sides: [Option<Line>; 2], explain: impl Fn(&[Option<Line>; 2]) -> Vec<Text>) {
        mark(&mut sides);
        let mut row = Row { sides, notes: Vec::new() };
        for note in if row.differs() { explain(&row.sides) } else { Vec::new() } {
            let known = self.notes.iter().position(|known| *known == note);
            row.notes.push(known.unwrap_or(self.notes.len()));
            self.notes.extend(known.is_none().then_some(note));
        }
        self.rows.push(row);
    }
}

impl Row {
    /// Whether the sides differ in more than white space.
    pub fn differs(&self) -> bool {
        self.sides.iter().flatten().flat_map(|line| &line.pieces).any(|piece| piece.marked)
    }
}

impl Line {
    pub fn text(&self) -> String {
        self.pieces.iter().map(|piece| piece.text.as_str()).collect()
    }

    /// The pieces that are not white space, with their indices.
    fn words(&self) -> impl Iterator<Item = (usize, &Piece)> {
        self.pieces.iter().enumerate().filter(|(_, piece)| !piece.text.trim().is_empty())
    }

    fn word_texts(&self) -> Vec<&str> {
        self.words().map(|(_, piece)| piece.text.trim()).collect()
    }

    /// Marks these words and the spaces between them.
    fn mark(&mut self, words: Range<usize>) {
        let indices: Vec<usize> = self.words().map(|(index, _)| index).collect();
        if let Some((first, last)) = indices[words.clone()].first().zip(indices[words].last()) {
            self.pieces[*first..=*last].iter_mut().for_each(|piece| piece.marked = true);
        }
    }
}

fn lines(syntax: Syntax, text: &str) -> Vec<Line> {
    let piece = |(text, class): (&str, Class)| Piece { text: text.to_owned(), class, marked: false };
    let lines = highlight::lines(syntax, text).into_iter().zip(1..);
    lines.map(|(pieces, number)| Line { number, pieces: pieces.into_iter().map(piece).collect() }).collect()
}

fn mark(sides: &mut [Option<Line>; 2]) {
    let [left, right] = sides.each_ref().map(|side| side.as_ref().map(Line::word_texts).unwrap_or_default());
    for operation in capture_diff_slices(Algorithm::Myers, &left, &right) {
        let (tag, removed, added) = operation.as_tag_tuple();
        for (side, words) in sides.iter_mut().zip([removed, added]) {
            if let Some(line) = side.as_mut().filter(|_| tag != DiffTag::Equal) {
                line.mark(words);
            }
        }
    }
}

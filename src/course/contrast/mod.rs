//! What changes between WebGL1 and GLES3: two texts line by line, each difference marked and explained.

mod align;
mod rules;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serde_json::{Value, json};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::diagnostic::{Lang, Text};
use crate::gl::TracedCall;
use crate::language::highlight::{self, Class, Syntax};
use crate::language::{Source, Stage};
use crate::scene::Shaders;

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
    /// In its own file, from 1. A line that we supply has none.
    pub number: Option<u32>,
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
    /// Each shader of a scene in its WebGL1 and its GLES3 form, with the two files' names.
    pub fn of_programs<'a>(
        webgl1: &'a Shaders,
        gles3: &'a Shaders,
    ) -> impl Iterator<Item = ([&'a str; 2], Self)> {
        let pairs = webgl1.sources().zip(gles3.sources());
        pairs.map(|((stage, old), (_, new))| ([old.path(), new.path()], Self::of_shaders(old, new, stage)))
    }

    /// One stage's shader in GLSL ES 1.00 and in 3.00.
    pub fn of_shaders(es100: &Source, es300: &Source, stage: Stage) -> Self {
        let [es100, es300] = [es100, es300].map(|source| {
            let origin = |number| Some(source.origin(number)?.1);
            let lines = lines(Syntax::Glsl, source.text()).into_iter();
            lines.map(|line| Line { number: line.number.and_then(origin), ..line }).collect()
        });
        let mut contrast = Self::default();
        for sides in align::pairs(es100, es300) {
            contrast.push(sides, |change| rules::for_shader(change, stage));
        }
        contrast
    }

    /// Only the calls that differ between two traces. Each call is one line, numbered by its turn.
    pub fn of_calls(webgl1: &[TracedCall], gles3: &[TracedCall]) -> Self {
        // The sources always differ, and so do the line numbers in their logs. Both are shown elsewhere.
        let show = |call: &TracedCall| match call.name.as_str() {
            "shaderSource" => format!("shaderSource({}, …)\n", call.args[0]),
            "getShaderInfoLog" | "getProgramInfoLog" => format!("{}({})\n", call.name, call.args[0]),
            _ => format!("{call}\n"),
        };
        let [webgl1, gles3] = [webgl1, gles3]
            .map(|calls| lines(Syntax::JavaScript, &calls.iter().map(show).collect::<String>()));
        let mut contrast = Self::default();
        for sides in align::pairs(webgl1, gles3) {
            contrast.push(sides, rules::for_call);
        }
        contrast.rows.retain(Row::differs);
        contrast
    }

    /// The rows that differ, as `--json` prints them.
    pub fn to_json(&self, lang: Lang) -> Value {
        let side = |side: &Option<Line>| {
            side.as_ref().map(|line| json!({ "line": line.number, "text": line.text() }))
        };
        let describe = |row: &Row| {
            let reasons: Value = row.notes.iter().map(|note| self.notes[*note].get(lang)).collect();
            json!({ "webgl1": side(&row.sides[0]), "gles3": side(&row.sides[1]), "reasons": reasons })
        };
        self.rows.iter().filter(|row| row.differs()).map(describe).collect()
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
    lines
        .map(|(pieces, number)| Line {
            number: Some(number),
            pieces: pieces.into_iter().map(piece).collect(),
        })
        .collect()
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

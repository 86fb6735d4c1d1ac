//! A page of the course, with nothing decided about how it looks.

use super::run::Run;
use crate::course::StepId;
use crate::language::Dialect;
use crate::language::highlight::Syntax;

/// A lesson's text, or a page of the manual.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// The opening `#` heading, which is not among the blocks.
    pub title: String,
    /// One for each step's heading; a page with no steps has one in all.
    pub sections: Vec<Section>,
}

/// The blocks that belong to one step. The first section also holds the introduction.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section {
    pub step: Option<StepId>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// `anchor` is the one that GitHub gives the heading.
    Heading {
        level: u8,
        anchor: String,
        text: Vec<Span>,
    },
    Paragraph(Vec<Span>),
    /// Numbered from `start`, if it has one.
    List {
        start: Option<u64>,
        items: Vec<Vec<Block>>,
    },
    Quote(Vec<Block>),
    Table(Table),
    Rule,
    /// Code written in the text itself.
    Fenced {
        syntax: Syntax,
        text: String,
    },
    /// Code taken from a file.
    Include(Include),
    /// This step's shaders in both dialects.
    Contrast(StepId),
    /// What a run draws.
    Picture {
        run: Run,
        caption: Vec<Span>,
    },
    /// What a run reports.
    Diagnosis(Run),
    /// An image file, by its path in the repository.
    Image {
        path: String,
        caption: Vec<Span>,
    },
}

/// A stretch of text in one style. A `\n` in it is a forced line break.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub strong: bool,
    pub emphasis: bool,
    pub code: bool,
    pub link: Option<Link>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Lesson {
        number: u8,
        anchor: Option<String>,
    },
    /// Such as `C21`.
    Myth(String),
    /// Any other file, by its path in the repository.
    File {
        path: String,
        anchor: Option<String>,
    },
    Web(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub alignments: Vec<Alignment>,
    /// The first row is the head. Each has a cell for each alignment.
    pub rows: Vec<Vec<Vec<Span>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alignment {
    Left,
    Center,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Include {
    pub written: Excerpt,
    /// The same region of the GLSL ES 3.00 shader, where it may stand in for the 1.00 one.
    pub es300: Option<Excerpt>,
}

/// Consecutive lines of a file, dedented.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    /// Its path in the repository.
    pub file: String,
    pub first_line: u32,
    pub text: String,
}

impl Include {
    /// The form for a reader who follows the course in this dialect.
    pub fn shown(&self, dialect: Dialect) -> &Excerpt {
        self.es300.as_ref().filter(|_| dialect == Dialect::Es300).unwrap_or(&self.written)
    }
}

impl Excerpt {
    pub fn syntax(&self) -> Syntax {
        Syntax::of(&self.file)
    }
}

/// The words of some spans, without their styles.
pub fn plain(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

//! The layout of a `.glrec` file, version 1.
//!
//! After [`MAGIC`] and the version comes one zlib stream of records, each a 32-bit length and postcard bytes.
//! Calls are stored as JavaScript would make them, so the format does not follow our own enum of commands.
//! postcard stores variants and fields by position: a change to any type here needs a new version.

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Diagnostic, Lang, Place, Severity, Text};
use crate::gl::command::Held;
use crate::gl::{Numbering, Object, ObjectKind, ViewKind};

/// Its line ends and its last byte show when a file has been treated as text.
pub const MAGIC: &[u8; 8] = b"GLREC\r\n\x1a";
pub const VERSION: u32 = 1;
/// The most memory that a file may take once it is read.
pub const MOST_BYTES: usize = 2 << 30;
pub const MOST_ARGUMENTS: usize = 16;

#[derive(Serialize, Deserialize)]
pub enum Record<'a> {
    /// The next four hold bytes, and take no more memory than in the file. They stay first.
    View(ViewKind, &'a [u8]),
    Image {
        width: u32,
        height: u32,
        is_bitmap: bool,
        rgba: &'a [u8],
    },
    Restore(Held, &'a [u8]),
    /// What the browser drew, where our replay drew something else.
    BrowserPicture {
        width: u32,
        height: u32,
        rgba: &'a [u8],
    },

    Context(Context),
    File {
        name: String,
        text: String,
    },
    /// Sites are numbered from 0 as they come.
    Site(Vec<Line>),
    /// An argument of the next call, as `View` and `Image` are.
    Argument(Argument),
    /// The next call's shader text, with the file and line of each of its lines.
    Source {
        path: String,
        text: String,
        files: Vec<String>,
        origins: Vec<Option<(u32, u32)>>,
    },
    /// The numbers that the next call, a link, gave.
    Numbering(Numbering),
    /// Why the next call was refused.
    Refusal(Finding),
    Call {
        name: &'a str,
        site: u32,
        made: u32,
    },
    Resize {
        width: u32,
        height: u32,
        site: u32,
    },
    Frame,
    /// Whether the calls that follow are a checkpoint's.
    Checkpoint(bool),
    UsedEarlier(Vec<Object>),
    /// What was reported, and the codes of what the doctor alone found in the calls.
    Report {
        findings: Vec<Finding>,
        codes: Vec<String>,
    },
    End,
}

/// How many variants of [`Record`] hold only bytes.
pub const BULK_RECORDS: u8 = 4;

#[derive(Serialize, Deserialize)]
pub struct Context {
    pub version: u8,
    pub width: u32,
    pub height: u32,
    pub is_script: bool,
    pub has_driver_precision: bool,
    /// Antialias, preserveDrawingBuffer, alpha, premultipliedAlpha, depth and stencil.
    pub attributes: [bool; 6],
    pub limits: Vec<(u32, i64)>,
    /// The colour of the page behind the canvas.
    pub backdrop: Option<[u8; 3]>,
}

#[derive(Serialize, Deserialize)]
pub enum Argument {
    Undefined,
    Null,
    Bool(bool),
    Number(f64),
    String(String),
    Numbers(Vec<f64>),
    Strings(Vec<String>),
    Object(Object),
    Foreign(ObjectKind),
    Other(String),
}

#[derive(Serialize, Deserialize)]
pub struct Line(String, [u32; 3], String);

/// In English and in Chinese.
type Words = [String; 2];

#[derive(Serialize, Deserialize)]
pub struct Finding {
    severity: u8,
    code: String,
    message: Words,
    help: Words,
    place: Option<Line>,
    replacement: Option<String>,
    related: Vec<(Line, Words)>,
    evidence: Vec<Words>,
    call: Option<String>,
    lesson: Option<u8>,
}

const SEVERITIES: [Severity; 3] = [Severity::Error, Severity::Warning, Severity::Note];

/// Text from a file cannot steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(|character: char| character.is_control() && !matches!(character, '\n' | '\t'), "\u{fffd}")
}

fn words(text: &Text) -> Words {
    Lang::ALL.map(|lang| text.get(lang).to_owned())
}

fn text(words: Words) -> Text {
    Text::from_fn(|lang| printable(&words[usize::from(lang == Lang::Zh)]))
}

impl From<&Place> for Line {
    fn from(place: &Place) -> Self {
        Self(place.file.clone(), [place.line, place.column, place.length], place.line_text.clone())
    }
}

impl From<Line> for Place {
    fn from(Line(file, [line, column, length], text): Line) -> Self {
        let line_text = printable(&text).replace('\n', " ");
        let room = line_text.chars().count() as u32;
        let (column, length) = if room == 0 { (column, 0) } else { (column.min(room + 1), length.min(room)) };
        Self { file: printable(&file), line, column, length, line_text }
    }
}

impl From<&Diagnostic> for Finding {
    fn from(found: &Diagnostic) -> Self {
        Self {
            severity: SEVERITIES.iter().take_while(|severity| **severity != found.severity).count() as u8,
            code: found.code.to_string(),
            message: words(&found.message),
            help: words(&found.help),
            place: found.place.as_ref().map(Line::from),
            replacement: found.replacement.clone(),
            related: found.related.iter().map(|(place, role)| (place.into(), words(role))).collect(),
            evidence: found.evidence.iter().map(words).collect(),
            call: found.call.clone(),
            lesson: found.lesson,
        }
    }
}

impl From<Finding> for Diagnostic {
    fn from(found: Finding) -> Self {
        Self {
            severity: SEVERITIES[usize::from(found.severity).min(2)],
            code: printable(&found.code).into(),
            message: text(found.message),
            help: text(found.help),
            place: found.place.map(Place::from),
            replacement: found.replacement.as_deref().map(printable),
            related: found.related.into_iter().map(|(line, role)| (line.into(), text(role))).collect(),
            evidence: found.evidence.into_iter().map(text).collect(),
            call: found.call.as_deref().map(printable),
            lesson: found.lesson,
        }
    }
}

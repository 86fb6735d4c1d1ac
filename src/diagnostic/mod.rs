//! Findings as data, and their English and Chinese wording.

mod kind;
pub(crate) mod layout;
mod text;
pub(crate) mod wording;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub(crate) use kind::{Kind, kinds};
pub(crate) use text::fill;
pub use text::{Lang, Text, ToText};

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The program does not work in a browser.
    Error,
    /// A likely cause of a wrong picture.
    Warning,
    /// Unused or merely unportable.
    Note,
}

/// A stretch of one source line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The file, as the user names it.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// In characters, counted from 1.
    pub column: u32,
    /// In characters.
    pub length: u32,
    /// The whole line, or nothing when the file is not at hand.
    pub line_text: String,
}

/// One finding: what is wrong, where, and how to mend it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// A stable name such as `attribute-not-enabled`.
    pub code: Cow<'static, str>,
    /// The cause, in plain words.
    pub message: Text,
    /// The fix.
    pub help: Text,
    /// The line at fault.
    pub place: Option<Place>,
    /// Text that mends the fault when it replaces `place`.
    pub replacement: Option<String>,
    /// Other lines that take part, each with its role.
    pub related: Vec<(Place, Text)>,
    /// What was observed.
    pub evidence: Vec<Text>,
    /// The call to add or mend, in WebGL's spelling.
    pub call: Option<String>,
    /// The lesson that teaches it.
    pub lesson: Option<u8>,
}

impl Diagnostic {
    pub(crate) fn at(self, place: impl Into<Option<Place>>) -> Self {
        Self { place: place.into(), ..self }
    }

    pub(crate) fn with_replacement(self, text: impl Into<String>) -> Self {
        Self { replacement: Some(text.into()), ..self }
    }

    pub(crate) fn with_call(self, call: impl Into<String>) -> Self {
        Self { call: Some(call.into()), ..self }
    }

    pub(crate) fn with_related(mut self, place: impl Into<Option<Place>>, role: Text) -> Self {
        self.related.extend(place.into().map(|place| (place, role)));
        self
    }

    pub(crate) fn with_evidence(mut self, observed: Text) -> Self {
        self.evidence.push(observed);
        self
    }

    /// Fills in the lines of places that name only a file and a position, as those of GL calls do.
    pub(crate) fn quote<T: AsRef<str>>(&mut self, file_text: impl Fn(&str) -> Option<T>) {
        let places = self.place.iter_mut().chain(self.related.iter_mut().map(|(place, _)| place));
        for place in places.filter(|place| place.line_text.is_empty()) {
            let Some(text) = file_text(&place.file) else { continue };
            let line = text.as_ref().lines().nth(place.line.saturating_sub(1) as usize).unwrap_or_default();
            let rest = line.chars().skip(place.column.saturating_sub(1) as usize);
            place.length = rest.take_while(|c| c.is_alphanumeric() || *c == '_').count() as u32;
            place.line_text = line.to_owned();
        }
    }

    /// Whether it has this kind's code.
    pub(crate) fn is(&self, kind: &Kind) -> bool {
        self.code == kind.code
    }

    pub(crate) fn is_any(&self, kinds: &[&Kind]) -> bool {
        kinds.iter().any(|kind| self.is(kind))
    }

    pub(crate) fn with_severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    /// Whether the user has asked not to hear of it: by its code, or in a comment.
    #[cfg(feature = "app")]
    pub(crate) fn is_allowed(&self, codes: &[String]) -> bool {
        codes.iter().any(|code| *code == self.code) || self.is_allowed_by_comment()
    }

    /// Whether one of its lines has a comment such as `// glessons: allow(never-used, draw-missing)`.
    pub(crate) fn is_allowed_by_comment(&self) -> bool {
        let places = self.place.iter().chain(self.related.iter().map(|(place, _)| place));
        let mut lists =
            places.filter_map(|place| place.line_text.split_once("glessons: allow(")?.1.split_once(')'));
        lists.any(|(codes, _)| codes.split(',').any(|code| code.trim() == self.code))
    }

    /// Whether this stops the program from working in a browser.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The form that `--json` prints.
    pub fn to_json(&self, lang: Lang) -> serde_json::Value {
        let place = self.place.as_ref();
        let related = |(place, role): &(Place, Text)| serde_json::json!({ "file": place.file, "line": place.line, "column": place.column, "role": role.get(lang) });
        serde_json::json!({
            "severity": self.severity,
            "code": self.code,
            "message": self.message.get(lang),
            "help": self.help.get(lang),
            "file": place.map(|place| &place.file),
            "line": place.map(|place| place.line),
            "column": place.map(|place| place.column),
            "call": self.call,
            "replacement": self.replacement,
            "evidence": self.evidence.iter().map(|text| text.get(lang)).collect::<Vec<_>>(),
            "related": self.related.iter().map(related).collect::<Vec<_>>(),
            "lesson": self.lesson,
        })
    }
}

/// Why a command cannot do its job at all: bad usage, an unreadable file, no GL.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Error(pub Text);

impl From<Text> for Error {
    fn from(text: Text) -> Self {
        Self(text)
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.0.get(Lang::En))
    }
}

impl std::error::Error for Error {}

/// The candidate that `typed` is most likely a misspelling of.
pub(crate) fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let lower = typed.to_lowercase();
    let allowed = (typed.chars().count() / 3).max(1);
    candidates
        .into_iter()
        .filter(|name| *name != typed && name.len().abs_diff(typed.len()) <= allowed)
        .map(|name| (strsim::osa_distance(&lower, &name.to_lowercase()), name))
        .filter(|(distance, _)| *distance <= allowed)
        .min()
        .map(|(_, name)| name)
}

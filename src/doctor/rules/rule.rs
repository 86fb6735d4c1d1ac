//! What a rule is.

use crate::diagnostic::Diagnostic;
use crate::doctor::case::{Case, Drawn};

#[derive(Clone, Copy)]
pub struct Rule {
    check: Check,
    pub bearing: Bearing,
}

#[derive(Clone, Copy)]
enum Check {
    Whole(fn(&Case) -> Option<Diagnostic>),
    Draw(fn(&Case, &Drawn) -> Option<Diagnostic>),
    Refusal(fn(&Case, usize) -> Option<Diagnostic>),
}

/// What a rule's note has to do with a picture that looks wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bearing {
    /// It cannot account for a blank picture.
    Plain,
    /// It can, and then it is a warning.
    Blanking,
    /// A uniform is left at 0, which also accounts for black and for NaN.
    Unset,
    /// It follows from most other suspicions, and gives way to them.
    Faint,
}

/// A note from a rule: a sound program might do that too.
pub struct Suspicion {
    pub finding: Diagnostic,
    pub bearing: Bearing,
}

impl Rule {
    /// Asked once about the whole case.
    pub const fn whole(check: fn(&Case) -> Option<Diagnostic>) -> Self {
        Self { check: Check::Whole(check), bearing: Bearing::Plain }
    }

    /// Asked about each kept draw in turn.
    pub const fn draw(check: fn(&Case, &Drawn) -> Option<Diagnostic>) -> Self {
        Self { check: Check::Draw(check), bearing: Bearing::Plain }
    }

    /// Asked about the first refused call, by its index.
    pub const fn refusal(check: fn(&Case, usize) -> Option<Diagnostic>) -> Self {
        Self { check: Check::Refusal(check), bearing: Bearing::Plain }
    }

    pub const fn noting(self, bearing: Bearing) -> Self {
        Self { bearing, ..self }
    }

    /// Its first fault, or else its first note.
    pub fn apply(self, case: &Case) -> Option<Diagnostic> {
        case.renew_tries();
        let stands = |found: &Diagnostic| !found.is_allowed_by_comment();
        match self.check {
            Check::Whole(check) => check(case).filter(stands),
            Check::Draw(check) => {
                let mut findings = case.draws().filter_map(|drawn| check(case, drawn)).filter(stands);
                let first = findings.next()?;
                let is_fault = |found: &Diagnostic| found.severity != crate::diagnostic::Severity::Note;
                Some(if is_fault(&first) { first } else { findings.find(is_fault).unwrap_or(first) })
            }
            Check::Refusal(_) => None,
        }
    }

    pub fn apply_to_refusal(self, case: &Case, call: usize) -> Option<Diagnostic> {
        case.renew_tries();
        match self.check {
            Check::Whole(check) => check(case),
            Check::Draw(check) => check(case, case.kept.iter().find(|drawn| drawn.index == call)?),
            Check::Refusal(check) => check(case, call),
        }
    }
}

impl Suspicion {
    pub fn may_blank(&self) -> bool {
        matches!(self.bearing, Bearing::Blanking | Bearing::Unset)
    }
}

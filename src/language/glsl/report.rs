//! Gathers the diagnostics of one shader.

use super::{Expansion, Span, limits};
use crate::diagnostic::wording::glsl::{TOO_MANY_ERRORS, phrase};
use crate::diagnostic::{Diagnostic, Place, fill};
use crate::language::Source;

pub(super) struct Report<'a> {
    pub source: &'a Source,
    found: Vec<(Span, Diagnostic)>,
    errors: usize,
    stopped: bool,
}

impl<'a> Report<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, found: Vec::new(), errors: 0, stopped: false }
    }

    pub fn add(&mut self, span: Span, diagnostic: Diagnostic) {
        let is_error = diagnostic.is_error();
        let repeats = |(at, earlier): &(Span, Diagnostic)| *at == span && earlier.is_error() == is_error;
        if self.stopped || (!is_error && !self.takes_warnings()) || self.found.iter().any(repeats) {
            return;
        }
        if is_error && self.errors == limits::DIAGNOSTICS {
            self.stopped = true;
            let last = Span { start: u32::MAX, end: u32::MAX };
            return self.found.push((last, fill!(TOO_MANY_ERRORS, limit = limits::DIAGNOSTICS)));
        }
        self.errors += usize::from(is_error);
        self.found.push((span, diagnostic.at(self.place(span))));
    }

    /// Adds an error after which nothing more can be said with confidence.
    pub fn stop(&mut self, span: Span, diagnostic: Diagnostic) {
        self.add(span, diagnostic);
        self.stopped = true;
    }

    /// A point to compare with, or to go back to.
    pub fn mark(&self) -> usize {
        self.found.len()
    }

    pub fn has_errors_since(&self, mark: usize) -> bool {
        self.found.iter().skip(mark).any(|(_, diagnostic)| diagnostic.is_error())
    }

    /// Takes back findings that a later one explains.
    pub fn retract(&mut self, mark: usize) {
        if !self.stopped {
            self.found.truncate(mark);
            self.errors = self.found.iter().filter(|(_, diagnostic)| diagnostic.is_error()).count();
        }
    }

    /// Takes nothing more.
    pub fn silence(&mut self) {
        self.stopped = true;
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn takes_warnings(&self) -> bool {
        self.found.len() - self.errors < limits::DIAGNOSTICS
    }

    pub fn place(&self, span: Span) -> Option<Place> {
        self.source.place(span.range())
    }

    pub fn text(&self, span: Span) -> &'a str {
        &self.source.text()[span.range()]
    }

    /// The text, shortened to fit in a sentence.
    pub fn quote(&self, span: Span) -> String {
        let text = self.text(span);
        let kept: String = text.chars().take_while(|c| *c != '\n').take(60).collect();
        if kept.len() < text.len() { kept + "…" } else { kept }
    }

    /// The diagnostics in the order of the source, with the macro named for those that lie inside one.
    pub fn finish(mut self, expansions: &[Expansion]) -> Vec<Diagnostic> {
        let mut found = std::mem::take(&mut self.found);
        found.sort_by_key(|(span, _)| span.start);
        let complete = |(span, mut diagnostic): (Span, Diagnostic)| {
            if self.source.text().get(span.range()).is_some_and(|text| text.contains('\n')) {
                diagnostic.replacement = None;
            }
            let started = &expansions[..expansions.partition_point(|around| around.span.start <= span.start)];
            match started.last().filter(|around| around.span.contains(span) && span.start < span.end) {
                Some(Expansion { definition: Some(definition), .. }) => {
                    diagnostic.replacement = None;
                    diagnostic.with_related(self.place(*definition), phrase::MACRO_DEFINED_HERE)
                }
                _ => diagnostic,
            }
        };
        found.into_iter().map(complete).collect()
    }
}

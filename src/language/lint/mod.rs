//! Warnings for shaders that compile and then bite, and notes for what is only unportable.

mod expressions;
mod flow;
mod hiding;
mod loops;
mod outputs;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use super::files::scan::first_word;
use super::glsl::{Analysis, Expansion, Span, limits};
use super::{Source, with_room};
use crate::diagnostic::{Diagnostic, Lang, Severity};

/// Nothing for a shader that a browser refuses: its errors come first.
pub fn check(source: &Source, analysis: &Analysis) -> Vec<Diagnostic> {
    let mut lints = Lints { source, analysis, found: Vec::new() };
    if analysis.accepted() {
        with_room(|| {
            let hidden = lints.hiding();
            let written = lints.flow(&hidden);
            lints.outputs(&written, &hidden);
            lints.expressions();
            lints.loops();
        });
    }
    lints.found.sort_by_key(|(span, diagnostic)| (diagnostic.severity, *span));
    // A habit that a shader keeps on many lines needs one note.
    let mut noted = FxHashSet::default();
    let found = lints.found.into_iter().map(|(_, diagnostic)| diagnostic);
    found
        .filter(|one| one.severity != Severity::Note || noted.insert(one.message.get(Lang::En).to_owned()))
        .collect()
}

struct Lints<'a> {
    source: &'a Source,
    analysis: &'a Analysis,
    found: Vec<(Span, Diagnostic)>,
}

impl Lints<'_> {
    /// Lines that we supplied have no place, and the user could do nothing about them.
    fn report(&mut self, span: Span, make: impl FnOnce(&Self) -> Diagnostic) {
        if self.found.len() < limits::DIAGNOSTICS
            && let Some(place) = self.source.place(span.range())
        {
            self.found.push((span, make(self).at(place)));
        }
    }

    fn text(&self, span: Span) -> &str {
        &self.source.text()[span.range()]
    }

    /// A name as its declaration spells it, which after `#define t iTime` is `t`.
    fn written<'b>(&'b self, name: &'b str, declared: Span) -> &'b str {
        let text = self.text(declared);
        let is_alias = |expansion: &Expansion| {
            let rest = |definition: Span| &self.source.text()[definition.end as usize..];
            expansion.span == declared
                && expansion.definition.is_some_and(|definition| first_word(rest(definition)).0 == name)
        };
        if text != name && self.analysis.expansions.iter().any(is_alias) { text } else { name }
    }

    /// Offers new text for the span, unless the span runs over several lines or through a macro's name.
    fn offer(&self, diagnostic: Diagnostic, span: Span, replacement: String) -> Diagnostic {
        let in_macro = self.analysis.expansions.iter().any(|expansion| expansion.span.contains(span));
        if in_macro || self.text(span).contains('\n') {
            diagnostic
        } else {
            diagnostic.with_replacement(replacement)
        }
    }
}

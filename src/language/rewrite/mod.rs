//! Shaders rewritten: into the other dialect for people, and into a browser's meaning for drivers.

mod down;
mod driver;
mod editor;
mod names;
mod refused;
mod respell;
#[cfg(test)]
mod tests;
mod up;
mod zero;

pub use driver::DriverText;
pub use names::{DRAW_ID, from_driver, to_driver};
pub use refused::for_log;
#[cfg(feature = "app")]
pub use respell::renamed;

use super::glsl::{self, Analysis};
use super::{Dialect, Source, Stage};
use crate::diagnostic::wording::convert::NO_COUNTERPART;
use crate::diagnostic::wording::glsl::{INDEX_NOT_CONSTANT, LOOP_KIND, LOOP_LIMIT, NEEDS_ES300};
use crate::diagnostic::{Diagnostic, Kind, fill};
use editor::Editor;

/// A kind for each code of what 1.00 forbids and 3.00 allows.
const RESTRICTIONS: [&Kind; 4] = [&LOOP_KIND, &LOOP_LIMIT, &INDEX_NOT_CONSTANT, &NEEDS_ES300];

pub struct Converted {
    /// `None` when `diagnostics` holds an error. Its lines lead back to the user's own.
    pub source: Option<Source>,
    /// What was renamed or moved, or what stands in the way.
    pub diagnostics: Vec<Diagnostic>,
}

/// The shader in the dialect `to`, with its comments, macros and layout. A browser accepts the result.
pub fn convert(source: &Source, stage: Stage, to: Dialect) -> Converted {
    let analysis = glsl::analyze(source, stage, glsl::dialect_of(source.text()));
    let is_lifted = |error: &Diagnostic| {
        analysis.dialect != to
            && to == Dialect::Es300
            && RESTRICTIONS.iter().any(|kind| kind.code == error.code)
    };
    if !analysis.diagnostics.iter().filter(|finding| finding.is_error()).all(is_lifted) {
        return Converted { source: None, diagnostics: analysis.diagnostics };
    }
    if analysis.dialect == to {
        return Converted { source: Some(source.clone()), diagnostics: Vec::new() };
    }
    let mut editor = Editor::new(source, &analysis, to);
    match to {
        Dialect::Es300 => editor.upgrade(),
        Dialect::Es100 => editor.downgrade(),
    }
    let (converted, mut diagnostics) = editor.finish();
    if !diagnostics.iter().any(Diagnostic::is_error) {
        let Analysis { diagnostics: mut refusals, .. } = glsl::analyze(&converted, stage, to);
        refusals.retain(Diagnostic::is_error);
        if refusals.is_empty() {
            return Converted { source: Some(converted), diagnostics };
        }
        if !analysis.accepted() {
            return Converted { source: None, diagnostics: refusals };
        }
        diagnostics = refusals.into_iter().map(|refusal| obstacle(refusal, to)).collect();
    }
    diagnostics.retain(Diagnostic::is_error);
    Converted { source: None, diagnostics }
}

fn obstacle(refusal: Diagnostic, to: Dialect) -> Diagnostic {
    fill!(NO_COUNTERPART, version = to.number(), cause = refusal.message, advice = refusal.help)
        .at(refusal.place)
}

//! The GLSL ES 1.00 and 3.00 front end, under WebGL's rules.
//!
//! Text goes through the [`lexer`] and the preprocessor to one pass that parses, resolves names, checks
//! types and evaluates constants. Its result is a typed [`Tree`].

pub mod builtin;
mod extension;
mod guess;
mod keyword;
pub mod lexer;
pub mod limits;
mod link;
mod names;
mod operator;
mod parse;
mod preprocess;
mod report;
mod span;
mod symbols;
mod tree;
mod types;
mod value;
mod walk;

pub use extension::{Enabled, Extension};
pub use guess::{dialect_of, guess_stage, looks_like_wgsl, mentions};
pub use keyword::{Keyword, is_keyword_or_reserved, is_type_name};
pub use link::link;
pub use operator::{BinaryOp, UnaryOp};
pub use preprocess::{Directive, Expansion, expand};
pub use span::Span;
pub use symbols::*;
pub use tree::*;
pub use types::*;
pub use value::{Number, Value};

use super::{Dialect, Source, Stage, with_room};
use crate::diagnostic::wording::glsl::SOURCE_TOO_LONG;
use crate::diagnostic::{Diagnostic, fill};

/// What a browser makes of one shader.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub dialect: Dialect,
    pub stage: Stage,
    target: Target,
    /// In the order of the source.
    pub diagnostics: Vec<Diagnostic>,
    /// Whole only when the shader is accepted.
    pub tree: Tree,
    /// Every preprocessor line, in inactive branches too.
    pub directives: Vec<Directive>,
    /// The outermost macro invocations outside directives, in order.
    pub expansions: Vec<Expansion>,
    /// The text that the preprocessor passed over or never came to, in order.
    pub unread: Vec<Span>,
    /// The extensions that an active `#extension` line turns on.
    pub extensions: Vec<Extension>,
    /// Whether `#pragma STDGL invariant(all)` is in force.
    pub all_invariant: bool,
}

impl Analysis {
    /// Whether a browser compiles the shader.
    pub fn accepted(&self) -> bool {
        !self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

/// Compiles a shader in a context whose highest dialect is `highest`: WebGL1 or WebGL2.
///
/// WebGL2 takes 1.00 shaders too, but without WebGL1's extensions. For a file's own verdict, pass
/// [`dialect_of`] its text.
pub fn analyze(source: &Source, stage: Stage, highest: Dialect) -> Analysis {
    analyze_with(source, stage, highest, Enabled::ON_DEMAND)
}

/// [`analyze`] in a context that has only these extensions.
pub fn analyze_with(source: &Source, stage: Stage, highest: Dialect, enabled: Enabled) -> Analysis {
    let mut report = report::Report::new(source);
    let mut text = source.text();
    if text.len() > limits::SOURCE_BYTES {
        report.stop(Span::default(), fill!(SOURCE_TOO_LONG, limit = limits::SOURCE_BYTES >> 20));
        text = "";
    }
    let target = Target { dialect: dialect_of(text), stage, context: highest, enabled };
    let mut names = names::Names::new(target.dialect, text.len());
    let (preprocessed, tree) = with_room(|| {
        let mut preprocessed = preprocess::run(text, target, &mut names, &mut report);
        let tree = parse::run(&mut preprocessed, target, names, &mut report);
        (preprocessed, tree)
    });
    Analysis {
        dialect: target.dialect,
        stage,
        target,
        diagnostics: report.finish(&preprocessed.expansions),
        tree,
        directives: preprocessed.directives,
        expansions: preprocessed.expansions,
        unread: preprocessed.unread,
        extensions: preprocessed.extensions.ever_enabled(),
        all_invariant: preprocessed.all_invariant,
    }
}

/// Whether GLSL ES 3.00 has this name as a keyword, a reserved word or a built-in function.
pub fn is_taken(name: &str) -> bool {
    is_keyword_or_reserved(name, Dialect::Es300)
        || builtin::BuiltIn::named(name).is_some_and(|function| function.is_in(Dialect::Es300))
}

/// What a shader is compiled as.
#[derive(Clone, Copy, Debug)]
struct Target {
    dialect: Dialect,
    stage: Stage,
    /// The highest dialect of the context.
    context: Dialect,
    enabled: Enabled,
}

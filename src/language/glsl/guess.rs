//! What can be told about a shader without compiling it.

use std::borrow::Cow;

use super::Extension;
use super::lexer::{Lexer, RawKind};
use crate::language::{Dialect, Stage};

/// The dialect that the `#version` line asks for, even when that line is misplaced or lacks its `es`.
pub fn dialect_of(text: &str) -> Dialect {
    if !text.contains("version") {
        return Dialect::Es100;
    }
    let mut open_conditions = 0;
    for (name, argument) in directives(text) {
        match &*name {
            "if" | "ifdef" | "ifndef" => open_conditions += 1,
            "endif" => open_conditions -= 1,
            "version" if open_conditions == 0 => {
                let is_newer = argument.parse().is_ok_and(|number: u32| number >= 300);
                return if is_newer { Dialect::Es300 } else { Dialect::Es100 };
            }
            _ => {}
        }
    }
    Dialect::Es100
}

/// The stage that the text is written for: vertex if it uses something that only that stage has.
pub fn guess_stage(text: &str) -> Stage {
    let words = Lexer::new(text).filter(|token| token.kind == RawKind::Word);
    let mut stage = Stage::Fragment;
    for word in words {
        match &*word.spelling(text) {
            "gl_FragColor" | "gl_FragData" | "gl_FragCoord" | "gl_PointCoord" | "discard" => {
                return Stage::Fragment;
            }
            "gl_Position" => return Stage::Vertex,
            "gl_PointSize" | "gl_VertexID" | "gl_InstanceID" | "attribute" => stage = Stage::Vertex,
            _ => {}
        }
    }
    stage
}

/// Whether this word appears outside comments.
pub fn mentions(text: &str, word: &str) -> bool {
    Lexer::new(text).any(|token| token.kind == RawKind::Word && token.spelling(text) == word)
}

/// Whether the text marks an entry point as WGSL does.
pub fn looks_like_wgsl(text: &str) -> bool {
    ["@fragment", "@vertex", "@compute"].iter().any(|mark| text.contains(mark)) && mentions(text, "fn")
}

/// The extensions that any `#extension` line names, active or not.
pub(super) fn named_extensions(text: &str) -> Vec<Extension> {
    let mut named = Vec::new();
    if text.contains("extension") {
        for (_, argument) in directives(text).filter(|(name, _)| name == "extension") {
            named.extend(Extension::named(&argument).filter(|extension| !named.contains(extension)));
        }
    }
    named
}

/// The two tokens after each `#`.
fn directives(text: &str) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
    let mut tokens = Lexer::new(text).filter(|token| !token.is_blank());
    std::iter::from_fn(move || {
        tokens.find(|token| token.kind == RawKind::Hash)?;
        Some((tokens.next()?.spelling(text), tokens.clone().next()?.spelling(text)))
    })
}

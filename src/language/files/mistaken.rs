//! Text that is no shader as it stands. It gets one message, in place of the errors that would follow.

use std::ops::Range;
use std::path::Path;

use super::scan::{directive, tokens, without_comments};
use super::{extension, is_wgsl, stage_of, tool};
use crate::diagnostic::wording::files::{HTML, JAVASCRIPT, LINE_BREAKS_LOST, MARKDOWN_FENCE};
use crate::diagnostic::wording::tools::FOREIGN_FORMAT;
use crate::diagnostic::{Diagnostic, fill};
use crate::language::{Source, glsl};

/// A paste can lose every line break but those around `#version`.
const MOST_PASTED_LINES: usize = 3;

pub fn find(source: &Source, path: &Path) -> Option<Diagnostic> {
    let text = source.text();
    let (found, span) = match extension(path).as_deref() {
        Some("html" | "htm") => (fill!(HTML), first_line(text, |_| true)?),
        Some("js" | "mjs" | "cjs" | "jsx" | "ts" | "tsx") => (fill!(JAVASCRIPT), first_line(text, |_| true)?),
        _ => foreign(text).or_else(|| suspect(text))?,
    };
    // The signs can also stand in a sound shader, as under `#if 0`.
    let is_sound = if is_wgsl(path) {
        !crate::language::wgsl::check(source).iter().any(Diagnostic::is_error)
    } else {
        let stage = stage_of(path).unwrap_or_else(|| glsl::guess_stage(text));
        glsl::analyze(source, stage, glsl::dialect_of(text)).accepted()
    };
    (!is_sound).then(|| found.at(source.place(span)))
}

fn foreign(text: &str) -> Option<(Diagnostic, Range<usize>)> {
    let (name, word) = tool::foreign(text)?;
    let code = without_comments(text);
    Some((
        fill!(FOREIGN_FORMAT, name = name),
        first_line(&code, |line| tokens(line).any(|token| token == word))?,
    ))
}

fn suspect(text: &str) -> Option<(Diagnostic, Range<usize>)> {
    let is_short = text.lines().filter(|line| !line.trim().is_empty()).nth(MOST_PASTED_LINES).is_none();
    let has_quotes = ['`', '"', '\''].into_iter().any(|quote| text.contains(quote));
    if !is_short && !has_quotes && !text.contains("</") && !text.contains("~~~") {
        return None;
    }
    let code = without_comments(text);
    if let Some(span) = first_line(&code, |line| line.starts_with("```") || line.starts_with("~~~")) {
        return Some((fill!(MARKDOWN_FENCE), span));
    }
    if let Some(span) = first_line(&code, is_tag) {
        return Some((fill!(HTML), span));
    }
    let has_string = |line: &str| directive(line).is_none() && line.contains(['`', '"', '\'']);
    if let Some(span) = first_line(&code, has_string).filter(|_| code.lines().any(is_javascript)) {
        return Some((fill!(JAVASCRIPT), span));
    }
    is_short.then(|| swallowed(text, &code)).flatten()
}

/// The first line that is not blank and passes the test, trimmed.
fn first_line(text: &str, test: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    let line = text.lines().map(str::trim).find(|line| !line.is_empty() && test(line))?;
    let start = line.as_ptr().addr() - text.as_ptr().addr();
    Some(start..start + line.len())
}

fn is_tag(line: &str) -> bool {
    let name = line.strip_prefix('<').map(|rest| rest.trim_start_matches(['/', '!']));
    let name = name.and_then(|name| name.split([' ', '>']).next()).unwrap_or_default();
    ["doctype", "html", "head", "body", "script", "canvas"].iter().any(|tag| name.eq_ignore_ascii_case(tag))
}

/// Only what starts a line counts, since an indented `var` is more likely a slip inside `main`.
fn is_javascript(line: &str) -> bool {
    let words: Vec<&str> = tokens(line).take(3).collect();
    let is_statement = matches!(
        words[..],
        ["const" | "let" | "var", _, "="] | ["function" | "async" | "import" | "export" | "class", _, ..]
    );
    is_statement && !line.starts_with(char::is_whitespace)
        || ["document.", "getContext(", "gl.createShader("].iter().any(|sign| line.contains(sign))
}

/// A `//` or a `#` that takes the rest of the shader with it.
fn swallowed(text: &str, code: &str) -> Option<(Diagnostic, Range<usize>)> {
    let left = code.lines().filter(|line| directive(line).is_none()).collect::<Vec<_>>().join("\n");
    let has_main = |text: &str| tokens(text).any(|word| matches!(word, "main" | "mainImage" | "fn"));
    let is_whole = has_main(&left) && left.matches('{').count() <= left.matches('}').count();
    if is_whole || !has_main(text) {
        return None;
    }
    let line = first_line(text, |line| line.contains(';') && line.contains('}'))?;
    let (at, mark) =
        ["#", "//"].into_iter().filter_map(|mark| Some((text[line.clone()].find(mark)?, mark))).min()?;
    let start = line.start + at;
    let rest = &text[start..line.end];
    rest.contains('}').then(|| (fill!(LINE_BREAKS_LOST, mark = mark), start..start + mark.len()))
}

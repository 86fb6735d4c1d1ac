//! Reads one token.

use super::grammar::{self, Grammar};
use super::{Class, Syntax};
use crate::language::glsl::lexer::{Lexer, RawKind};

/// The length and class of the token that `rest` starts with, given the text `before` it.
pub(super) fn token(syntax: Syntax, before: &str, rest: &str) -> Option<(usize, Class)> {
    let first = rest.chars().next()?;
    Some(match syntax {
        Syntax::Plain => (rest.len(), Class::Plain),
        _ if first.is_whitespace() => (run(rest, char::is_whitespace), Class::Plain),
        Syntax::Glsl => glsl(before, rest)?,
        Syntax::Shell => shell(before, rest, first),
        _ => c_like(syntax, before, rest, first),
    })
}

fn glsl(before: &str, rest: &str) -> Option<(usize, Class)> {
    let token = Lexer::new(rest).next()?;
    let (text, after) = rest.split_at(token.span.range().len());
    Some(match token.kind {
        RawKind::Comment | RawKind::UnclosedComment => (text.len(), Class::Comment),
        RawKind::Number => (text.len(), Class::Constant),
        RawKind::Word => (text.len(), word_class(&grammar::of(Syntax::Glsl), before, text, after)),
        RawKind::Hash => (1 + run(after, is_word), Class::Directive),
        // The name of an include.
        RawKind::Other if text == "\"" => (quoted(rest, '"', false), Class::String),
        _ => (text.len(), Class::Plain),
    })
}

fn c_like(syntax: Syntax, before: &str, rest: &str, first: char) -> (usize, Class) {
    let grammar = grammar::of(syntax);
    let after = &rest[first.len_utf8()..];
    match first {
        '/' if after.starts_with('/') => (run(rest, |c| c != '\n'), Class::Comment),
        '/' if after.starts_with('*') => {
            (rest[2..].find("*/").map_or(rest.len(), |at| at + 4), Class::Comment)
        }
        '0'..='9' => (number(rest), Class::Constant),
        '.' if starts_with_digit(after) && !before.ends_with(|c| is_word(c) || c == '.') => {
            (number(rest), Class::Constant)
        }
        _ if grammar.quotes.contains(first) => (quoted(rest, first, true), Class::String),
        // Otherwise it is a lifetime.
        '\'' if syntax == Syntax::Rust && (after.starts_with('\\') || after.chars().nth(1) == Some('\'')) => {
            (quoted(rest, first, false), Class::String)
        }
        _ if grammar.directive.contains(first) => match syntax {
            Syntax::Rust => (run(rest, |c| c != '\n'), Class::Directive),
            _ => (1 + run(after, is_word), Class::Directive),
        },
        _ if is_word(first) => {
            let (word, after) = rest.split_at(run(rest, is_word));
            (word.len(), word_class(&grammar, before, word, after))
        }
        '&' | '|' | '^' | '<' | '>' if after.starts_with(first) => (2, Class::Plain),
        _ => (first.len_utf8(), Class::Plain),
    }
}

fn word_class(grammar: &Grammar, before: &str, word: &str, after: &str) -> Class {
    let capital = word.starts_with(|c: char| c.is_ascii_uppercase());
    let called = after.starts_with('(') || after.starts_with("!(") || after.starts_with("![");
    match (grammar.word)(word) {
        _ if matches!(word, "true" | "false") => Class::Constant,
        // A variable may share its name with a built-in function, as `distance` often does.
        Some(Class::Builtin) if !called && !word.starts_with("gl_") => Class::Plain,
        Some(class) => class,
        None if capital && !word.contains(|c: char| c.is_ascii_lowercase()) => Class::Constant,
        None if capital => Class::Type,
        None if called && before.ends_with("gl.") => Class::Builtin,
        None if called => Class::Function,
        None => Class::Plain,
    }
}

fn shell(before: &str, rest: &str, first: char) -> (usize, Class) {
    let word = &rest[..run(rest, |c| !c.is_whitespace() && !"|;&\"'".contains(c))];
    let earlier = before.trim_end_matches([' ', '\t']);
    let starts_command = earlier.is_empty() || earlier.ends_with(['\n', '|', ';', '&']);
    match first {
        '#' => (run(rest, |c| c != '\n'), Class::Comment),
        '"' | '\'' => (quoted(rest, first, true), Class::String),
        '|' | ';' | '&' => (1, Class::Plain),
        '-' => (word.len(), Class::Constant),
        _ if starts_command && !earlier.ends_with("\\\n") => (word.len(), Class::Function),
        _ => (word.len(), Class::Plain),
    }
}

/// A string left open ends with the text, or with its line.
fn quoted(rest: &str, quote: char, spans_lines: bool) -> usize {
    let mut escaped = false;
    for (at, c) in rest.char_indices().skip(1) {
        if c == '\n' && !spans_lines {
            return at;
        } else if c == quote && !escaped {
            return at + 1;
        }
        escaped = c == '\\' && !escaped;
    }
    rest.len()
}

fn number(rest: &str) -> usize {
    let belongs = |at: usize, c: char| match c {
        '.' => !rest[at + 1..].starts_with('.'),
        '+' | '-' => rest[..at].ends_with(['e', 'E']) && !rest.starts_with("0x"),
        _ => is_word(c),
    };
    rest.char_indices().skip(1).find(|&(at, c)| !belongs(at, c)).map_or(rest.len(), |(at, _)| at)
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

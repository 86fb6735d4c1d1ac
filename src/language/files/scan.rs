//! Lines and words of shader text, for the jobs that come before it can be parsed.

use crate::language::glsl::lexer::{Lexer, is_word};

/// The text with its comments turned to spaces. Every byte and line keeps its position.
pub fn without_comments(text: &str) -> String {
    let (mut code, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(slash) = rest.find('/') {
        let token = Lexer::new(&rest[slash..]).next().expect("a slash starts one");
        let (before, after) = rest.split_at(slash + token.span.range().len());
        if token.is_blank() {
            code.push_str(&before[..slash]);
            code.extend(before[slash..].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        } else {
            code.push_str(before);
        }
        rest = after;
    }
    code + rest
}

pub fn is_word_character(character: char) -> bool {
    u8::try_from(character).is_ok_and(is_word)
}

/// Words and single other characters, spaces included, so that together they are the whole text.
pub fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let word = text.find(|character| !is_word_character(character)).unwrap_or(text.len());
        let piece;
        (piece, text) = text.split_at(word.max(first.len_utf8()));
        Some(piece)
    })
}

/// [`pieces`] without the spaces.
pub fn tokens(code: &str) -> impl Iterator<Item = &str> {
    pieces(code).filter(|piece| !piece.starts_with(char::is_whitespace))
}

/// The name of a preprocessor line, and the rest of it.
pub fn directive(line: &str) -> Option<(&str, &str)> {
    Some(first_word(line.trim_start().strip_prefix('#')?))
}

pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(|character| !is_word_character(character)).unwrap_or(text.len()))
}

/// How many lines must stay ahead of any line that we add: up to the end of `#version`.
pub fn version_lines(text: &str) -> usize {
    let code = without_comments(text);
    match code.split('\n').enumerate().find(|(_, line)| !line.trim().is_empty()) {
        Some((index, line)) if matches!(directive(line), Some(("version", _))) => {
            past_comment(text, index + 1)
        }
        _ => 0,
    }
}

/// The first count of lines, from `lines` on, that does not end inside a comment.
pub fn past_comment(text: &str, lines: usize) -> usize {
    // A mark at the start of a line is blanked when a comment is open there.
    let marked = without_comments(&text.replace('\n', "\n@"));
    let inside = marked.split('\n').skip(lines).take_while(|line| lines > 0 && !line.starts_with('@'));
    lines + inside.count()
}

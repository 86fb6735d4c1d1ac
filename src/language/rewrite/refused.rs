//! What a driver may see of a shader that a browser refuses.
//!
//! Its log is worth having, but its compiler has none of our limits, and overflows its stack or hangs.

use crate::diagnostic::wording::glsl::TOO_DEEP;
use crate::language::Source;
use crate::language::glsl::lexer::{Lexer, RawKind};
use crate::language::glsl::{self, Analysis};

/// Far more than a shader that is written by hand has.
const MOST_TOKENS: usize = 200_000;
/// A driver's time can grow with the square of their number.
const MOST_DIRECTIVES: usize = 10_000;
/// An estimate from above of the levels to which a compiler would recurse.
const MOST_LEVELS: usize = 1024;

/// The text as written, less whatever we have not read, or `None` when even that might do harm.
pub fn for_log(source: &Source, analysis: &Analysis) -> Option<String> {
    // All the limits share one code.
    if analysis.diagnostics.iter().any(|error| error.code == TOO_DEEP.code) {
        return None;
    }
    let mut bytes = source.text().as_bytes().to_vec();
    for span in &analysis.unread {
        bytes[span.range()].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    let text = String::from_utf8(bytes).ok()?;
    let tokens = glsl::expand(source, analysis);
    // A driver's preprocessor pastes tokens, which ours never does, and evaluates conditions by recursion.
    let is_tame = |line: &str| Lexer::new(line).filter(|token| !token.is_blank()).count() <= MOST_LEVELS;
    let directives_are_tame = analysis.directives.iter().all(|line| is_tame(&text[line.span.range()]));
    let pastes = Lexer::new(&text)
        .any(|token| token.kind == RawKind::Hash && text[token.span.end as usize..].starts_with('#'));
    let is_harmless = directives_are_tame
        && analysis.directives.len() <= MOST_DIRECTIVES
        && !pastes
        && tokens.len() <= MOST_TOKENS
        && levels(tokens.iter().map(|(word, _)| &**word)) <= MOST_LEVELS;
    // After a faulty `#version` nothing was read, and a driver would also complain of an empty shader.
    let is_cut =
        tokens.is_empty() && analysis.unread.last().is_some_and(|last| last.end as usize == text.len());
    is_harmless.then(|| if is_cut { text + "\nvoid main() {}\n" } else { text })
}

/// Counts the open braces, each `else` in the function, and the operators and brackets of the statement.
fn levels<'a>(words: impl Iterator<Item = &'a str>) -> usize {
    let (mut braces, mut brackets, mut branches, mut operators, mut most) = (0usize, 0usize, 0, 0, 0);
    for word in words {
        match word {
            "{" => (braces, operators) = (braces + 1, operators + 1),
            "}" => braces = braces.saturating_sub(1),
            "(" => (brackets, operators) = (brackets + 1, operators + 1),
            ")" => brackets = brackets.saturating_sub(1),
            ";" if brackets == 0 => operators = 0,
            "else" | "do" => branches += 1,
            _ => operators += usize::from(!word.ends_with(|last: char| last.is_ascii_alphanumeric())),
        }
        branches = if braces == 0 && word == "}" { 0 } else { branches };
        most = most.max(braces + branches + operators);
    }
    most
}

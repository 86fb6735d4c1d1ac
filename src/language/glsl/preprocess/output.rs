//! Turns expanded pieces into the parser's tokens: keywords, numbers, and characters that are not GLSL.

use super::{Kind, Piece, PieceKind, Preprocessor, Token};
use crate::diagnostic::wording::glsl::*;
use crate::diagnostic::{Diagnostic, fill};
use crate::language::Dialect;
use crate::language::glsl::keyword::Word;
use crate::language::glsl::lexer::{Lexer, Punct, RawKind};
use crate::language::glsl::names::Symbol;
use crate::language::glsl::{Extension, Keyword, Number, Span};

/// Stands in for something that has been reported. It is white space, so the lexer never yields it.
pub(super) const REPORTED: char = ' ';

impl Preprocessor<'_, '_> {
    pub(super) fn emit(&mut self, piece: Piece) {
        let kind = match piece.kind {
            PieceKind::Word(symbol) => match self.names[symbol].word {
                Word::Name => Kind::Name(symbol),
                Word::Reserved => {
                    self.added_keyword(symbol, piece.span).map_or(Kind::Name(symbol), Kind::Keyword)
                }
                Word::Keyword(keyword) => Kind::Keyword(keyword),
                Word::Type(base) => Kind::Type(base),
                Word::Bool(value) => Kind::Literal(Number::Bool(value)),
            },
            PieceKind::Number(symbol) => {
                let (number, fault) = read_number(self.names.text(symbol), self.target.dialect);
                fault.into_iter().for_each(|diagnostic| self.report.add(piece.span, *diagnostic));
                number.map_or(Kind::Invalid, Kind::Literal)
            }
            PieceKind::Punct(punct) => Kind::Punct(punct),
            PieceKind::Other(character) if character != REPORTED => {
                self.stray(character, piece.span);
                Kind::Invalid
            }
            _ => Kind::Invalid,
        };
        self.out.tokens.push(Token { kind, span: piece.span });
    }

    /// For a qualifier that an extension adds, the keyword whose rules it shares.
    fn added_keyword(&self, symbol: Symbol, span: Span) -> Option<Keyword> {
        let (extension, like) = match self.names.text(symbol) {
            "noperspective" => (Extension::NoPerspective, Keyword::Smooth),
            "sample" => (Extension::SampleInterpolation, Keyword::Centroid),
            _ => return None,
        };
        self.out.extensions.is_on(extension, span.start).then_some(like)
    }

    /// Reports a character beyond ASCII, and returns what was probably meant. A space gives nothing.
    pub(super) fn foreign(&mut self, character: char, piece: Piece) -> Option<Piece> {
        self.stray(character, piece.span);
        let meant = ascii_twin(character).map(String::from);
        let kind = match meant.and_then(|meant| Lexer::new(&meant).next()).map(|token| token.kind) {
            Some(RawKind::Space) => return None,
            // These may be half of a number or of a longer operator.
            Some(RawKind::Punct(Punct::Dot | Punct::Bang | Punct::Binary(_) | Punct::Assign(_))) => None,
            Some(RawKind::Punct(punct)) => Some(PieceKind::Punct(punct)),
            _ => None,
        };
        Some(Piece { kind: kind.unwrap_or(PieceKind::Other(REPORTED)), ..piece })
    }

    fn stray(&mut self, character: char, span: Span) {
        let code = format!("U+{:04X}", u32::from(character));
        let diagnostic = match ascii_twin(character) {
            Some(' ') => fill!(ODD_SPACE, code = code).with_replacement(" "),
            Some(meant) => fill!(FULL_WIDTH, found = character, meant = meant).with_replacement(meant),
            // One report serves a word in another script, or a quoted string.
            None if self.line_has_invalid(span) => return,
            None if matches!(character, '"' | '\'' | '`') => fill!(NO_STRINGS),
            None if character == '#' => fill!(STRAY_HASH),
            None => fill!(STRAY_CHARACTER, found = character.escape_debug(), code = code),
        };
        self.report.add(span, diagnostic);
    }

    fn line_has_invalid(&self, span: Span) -> bool {
        let source = self.report.source;
        let start = source.line_span(source.line_of(span.start as usize)).unwrap_or_default().start;
        let on_line = self.out.tokens.iter().rev().take_while(|token| token.span.start as usize >= start);
        on_line.into_iter().any(|token| token.kind == Kind::Invalid)
    }
}

/// The ASCII character that this one looks like, or that its key types when the input method is off.
fn ascii_twin(character: char) -> Option<char> {
    Some(match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0)?,
        '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => ' ',
        '。' => '.',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '「' | '『' => '{',
        '」' | '』' => '}',
        '《' => '<',
        '》' => '>',
        '−' | '–' | '—' => '-',
        '×' => '*',
        '÷' => '/',
        '\u{37e}' => ';',
        _ => return None,
    })
}

/// A decimal, octal or hexadecimal integer with no suffix. One that is too large saturates.
pub(super) fn parse_integer(text: &str) -> Option<u64> {
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', _, ..] => (&text[2..], 16),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    digits.chars().try_fold(0u64, |value, digit| {
        Some(value.saturating_mul(radix.into()).saturating_add(digit.to_digit(radix)?.into()))
    })
}

fn read_number(text: &str, dialect: Dialect) -> (Option<Number>, Option<Box<Diagnostic>>) {
    let is_es100 = dialect == Dialect::Es100;
    let unsigned = text.strip_suffix(['u', 'U']);
    if let Some(value) = parse_integer(unsigned.unwrap_or(text)) {
        let bits = u32::try_from(value).unwrap_or(u32::MAX);
        let fault = match (value > bits.into(), is_es100) {
            (_, true) if unsigned.is_some() => Some(fill!(NEEDS_ES300, feature = format!("`{text}`"))),
            (true, true) => Some(fill!(INTEGER_CLAMPED, text = text)),
            (true, false) => Some(fill!(INTEGER_OVERFLOW, text = text)),
            (false, _) => None,
        };
        let number = if unsigned.is_some() { Number::Uint(bits) } else { Number::Int(bits as i32) };
        return (Some(number).filter(|_| !is_es100 || unsigned.is_none()), fault.map(Box::new));
    }
    let digits = text.strip_suffix(['f', 'F']).unwrap_or(text);
    let number = digits.parse().ok().map(Number::Float);
    let has_suffix = digits.len() < text.len();
    let is_float = digits.contains(['.', 'e', 'E']);
    let fault = match number {
        Some(_) if has_suffix && (is_es100 || !is_float) => {
            let meant = if is_float { digits.to_owned() } else { format!("{digits}.0") };
            let kind = if is_float { &FLOAT_SUFFIX } else { &SUFFIX_WITHOUT_POINT };
            fill!(kind, text = text, meant = meant).with_replacement(meant)
        }
        Some(_) if is_float => return (number, None),
        _ => return (None, Some(Box::new(fill!(INVALID_NUMBER, text = text)))),
    };
    (number, Some(Box::new(fault)))
}

//! Cuts text into tokens and loses nothing: their spans, joined, are the text.

use std::borrow::Cow;

use super::{BinaryOp, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RawKind {
    /// A name or a keyword.
    Word,
    /// Anything that starts like a number, valid or not.
    Number,
    Punct(Punct),
    Hash,
    Space,
    Newline,
    /// A backslash and the line end that it cancels. Inside a token it is part of that token.
    Splice,
    Comment,
    /// A `/*` and the rest of the text.
    UnclosedComment,
    /// One character that is not GLSL.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Punct {
    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Dot,
    Comma,
    Colon,
    Semicolon,
    Question,
    Bang,
    Tilde,
    Increment,
    Decrement,
    Binary(BinaryOp),
    /// `=`, or with an operator, `+=`.
    Assign(Option<BinaryOp>),
}

impl Punct {
    pub fn spelling(self) -> Cow<'static, str> {
        Cow::Borrowed(match self {
            Self::OpenParen => "(",
            Self::CloseParen => ")",
            Self::OpenBracket => "[",
            Self::CloseBracket => "]",
            Self::OpenBrace => "{",
            Self::CloseBrace => "}",
            Self::Dot => ".",
            Self::Comma => ",",
            Self::Colon => ":",
            Self::Semicolon => ";",
            Self::Question => "?",
            Self::Bang => "!",
            Self::Tilde => "~",
            Self::Increment => "++",
            Self::Decrement => "--",
            Self::Binary(operator) => operator.symbol(),
            Self::Assign(None) => "=",
            Self::Assign(Some(operator)) => return format!("{}=", operator.symbol()).into(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawToken {
    pub kind: RawKind,
    pub span: Span,
}

impl RawToken {
    /// The token's characters in the text that it was cut from, without splices.
    #[inline]
    pub fn spelling(self, text: &str) -> Cow<'_, str> {
        let written = &text[self.span.range()];
        if written.bytes().any(|byte| byte == b'\\') {
            written.replace("\\\n", "").into()
        } else {
            written.into()
        }
    }

    /// Whether it is white space or a comment. A newline is not: it ends a directive.
    pub fn is_blank(self) -> bool {
        matches!(self.kind, RawKind::Space | RawKind::Splice | RawKind::Comment | RawKind::UnclosedComment)
    }
}

/// The tokens of a text with `\n` line ends, directives and inactive branches included.
#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    position: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, position: 0 }
    }

    /// Takes the next byte, looking through splices, if it passes the test.
    #[inline]
    fn take_if(&mut self, test: impl Fn(u8) -> bool) -> bool {
        let bytes = self.text.as_bytes();
        let mut at = self.position;
        while bytes.get(at) == Some(&b'\\') && bytes.get(at + 1) == Some(&b'\n') {
            at += 2;
        }
        let taken = bytes.get(at).is_some_and(|byte| test(*byte));
        if taken {
            self.position = at + 1;
        }
        taken
    }

    fn take(&mut self, wanted: u8) -> bool {
        self.take_if(|byte| byte == wanted)
    }

    fn take_while(&mut self, test: impl Fn(u8) -> bool + Copy) {
        while self.take_if(test) {}
    }

    fn number(&mut self, start: usize) -> RawKind {
        self.take_while(|byte| is_word(byte) || byte == b'.');
        let written = &self.text[start..self.position];
        let mut ahead = self.clone();
        if written.ends_with(['e', 'E'])
            && !written.contains(['x', 'X'])
            && ahead.take_if(|byte| matches!(byte, b'+' | b'-'))
            && ahead.take_if(|byte| byte.is_ascii_digit())
        {
            *self = ahead;
            self.take_while(is_word);
        }
        RawKind::Number
    }

    fn block_comment(&mut self) -> RawKind {
        loop {
            self.take_while(|byte| byte != b'*');
            if !self.take(b'*') {
                self.position = self.text.len();
                return RawKind::UnclosedComment;
            }
            if self.take(b'/') {
                return RawKind::Comment;
            }
        }
    }

    fn or_assign(&mut self, operator: BinaryOp) -> Punct {
        if self.take(b'=') { Punct::Assign(Some(operator)) } else { Punct::Binary(operator) }
    }

    #[inline]
    fn punct(&mut self, first: u8) -> Option<Punct> {
        use BinaryOp::*;
        Some(match first {
            b'(' => Punct::OpenParen,
            b')' => Punct::CloseParen,
            b'[' => Punct::OpenBracket,
            b']' => Punct::CloseBracket,
            b'{' => Punct::OpenBrace,
            b'}' => Punct::CloseBrace,
            b'.' => Punct::Dot,
            b',' => Punct::Comma,
            b':' => Punct::Colon,
            b';' => Punct::Semicolon,
            b'?' => Punct::Question,
            b'~' => Punct::Tilde,
            b'!' if self.take(b'=') => Punct::Binary(NotEqual),
            b'!' => Punct::Bang,
            b'=' if self.take(b'=') => Punct::Binary(Equal),
            b'=' => Punct::Assign(None),
            b'+' if self.take(b'+') => Punct::Increment,
            b'-' if self.take(b'-') => Punct::Decrement,
            b'&' if self.take(b'&') => Punct::Binary(And),
            b'|' if self.take(b'|') => Punct::Binary(Or),
            b'^' if self.take(b'^') => Punct::Binary(Xor),
            b'<' if self.take(b'<') => self.or_assign(ShiftLeft),
            b'>' if self.take(b'>') => self.or_assign(ShiftRight),
            b'<' => Punct::Binary(if self.take(b'=') { LessEqual } else { Less }),
            b'>' => Punct::Binary(if self.take(b'=') { GreaterEqual } else { Greater }),
            b'+' => self.or_assign(Add),
            b'-' => self.or_assign(Subtract),
            b'*' => self.or_assign(Multiply),
            b'/' => self.or_assign(Divide),
            b'%' => self.or_assign(Remainder),
            b'&' => self.or_assign(BitAnd),
            b'|' => self.or_assign(BitOr),
            b'^' => self.or_assign(BitXor),
            _ => return None,
        })
    }
}

impl Iterator for Lexer<'_> {
    type Item = RawToken;

    #[inline]
    fn next(&mut self) -> Option<RawToken> {
        let start = self.position;
        let first = *self.text.as_bytes().get(start)?;
        self.position += 1;
        let kind = match first {
            b'\n' => RawKind::Newline,
            b'0'..=b'9' => self.number(start),
            _ if is_word(first) => {
                self.take_while(is_word);
                RawKind::Word
            }
            _ if is_space(first) => {
                self.take_while(is_space);
                RawKind::Space
            }
            b'.' if self.take_if(|byte| byte.is_ascii_digit()) => self.number(start),
            b'/' if self.take(b'/') => {
                self.take_while(|byte| byte != b'\n');
                RawKind::Comment
            }
            b'/' if self.take(b'*') => self.block_comment(),
            b'#' => RawKind::Hash,
            b'\\' if self.text[self.position..].starts_with('\n') => {
                self.position += 1;
                RawKind::Splice
            }
            _ => self.punct(first).map_or_else(
                || {
                    self.position = self.text.ceil_char_boundary(self.position);
                    RawKind::Other
                },
                RawKind::Punct,
            ),
        };
        Some(RawToken { kind, span: Span { start: start as u32, end: self.position as u32 } })
    }
}

pub fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\x0b' | b'\x0c')
}

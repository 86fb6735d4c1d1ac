//! The preprocessor: text in, the parser's tokens out.

mod condition;
mod directive;
mod expand;
mod header;
mod macros;
mod output;

use std::borrow::Cow;

use super::extension::Extensions;
use super::lexer::{Lexer, Punct, RawKind};
use super::names::{Names, Symbol};
use super::report::Report;
pub use super::span::Expansion;
use super::{Analysis, Base, Keyword, Number, Span, Target, limits};
use crate::diagnostic::fill;
use crate::diagnostic::wording::glsl::{TOKEN_TOO_LONG, UNCLOSED_COMMENT, UNCLOSED_CONDITION};
use crate::language::{Dialect, Source};

/// A preprocessor line.
#[derive(Clone, Debug)]
pub struct Directive {
    /// `version`, `define` and so on; empty for a lone `#`.
    pub name: Box<str>,
    /// From the `#` to the end of its last token.
    pub span: Span,
    /// Whether the conditions around it hold. A condition's own lines are not inside it.
    pub active: bool,
}

/// A token for the parser.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Name(Symbol),
    Keyword(Keyword),
    Type(Base),
    Literal(Number),
    Punct(Punct),
    /// Something already reported.
    Invalid,
    End,
}

#[derive(Default)]
pub(super) struct Preprocessed {
    /// The last is [`Kind::End`].
    pub tokens: Vec<Token>,
    pub directives: Vec<Directive>,
    pub expansions: Vec<Expansion>,
    pub unread: Vec<Span>,
    pub extensions: Extensions,
    pub all_invariant: bool,
}

/// A token before macros are expanded.
#[derive(Clone, Copy, Debug)]
struct Piece {
    kind: PieceKind,
    span: Span,
    /// White space comes before it.
    spaced: bool,
    /// It was met inside the macro of its own name, and is never expanded.
    frozen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PieceKind {
    Word(Symbol),
    Number(Symbol),
    Punct(Punct),
    Other(char),
    /// In a macro's body, the parameter with this index.
    Parameter(u32),
    /// Where the expansion of the macro with this index ends.
    EndOfMacro(u32),
    Newline,
}

struct Preprocessor<'a, 'b> {
    text: &'a str,
    lexer: Lexer<'a>,
    target: Target,
    names: &'b mut Names<'a>,
    report: &'b mut Report<'a>,
    out: Preprocessed,
    macros: Vec<macros::Macro>,
    branches: Vec<directive::Branch>,
    at_line_start: bool,
    seen_code: bool,
    /// What `#line` adds to a line's number, and the file number that it set.
    renumbering: (i32, i32),
    expanded_tokens: usize,
}

pub(super) fn run<'a>(
    text: &'a str,
    target: Target,
    names: &mut Names<'a>,
    report: &mut Report<'a>,
) -> Preprocessed {
    let mut preprocessor = Preprocessor::new(text, target, names, report);
    let mut input = expand::Input::file();
    while let Some(piece) = preprocessor.next_expanded(&mut input) {
        preprocessor.emit(piece);
    }
    let rest = preprocessor.lexer.next().map(|next| Span { end: text.len() as u32, ..next.span });
    let Preprocessor { mut out, branches, .. } = preprocessor;
    out.unread.extend(rest);
    if let Some(branch) = branches.last() {
        report.stop(branch.span, fill!(UNCLOSED_CONDITION));
    }
    let span = out.tokens.last().map_or_else(Span::default, |last| last.span.after());
    out.tokens.push(Token { kind: Kind::End, span });
    out
}

/// The tokens after preprocessing, each with its spelling and span. An accepted shader's are the parser's.
pub fn expand<'a>(source: &'a Source, analysis: &Analysis) -> Vec<(Cow<'a, str>, Span)> {
    let (text, target) = (source.text(), analysis.target);
    let (mut names, mut report) = (Names::new(target.dialect, text.len()), Report::new(source));
    let mut preprocessor = Preprocessor::new(text, target, &mut names, &mut report);
    let pieces = preprocessor.expand_all(expand::Input::file());
    let spell = |piece: Piece| match piece.kind {
        PieceKind::Word(symbol) | PieceKind::Number(symbol) => Some((names[symbol].text.clone(), piece.span)),
        PieceKind::Punct(punct) => Some((punct.spelling(), piece.span)),
        _ => None,
    };
    pieces.into_iter().filter_map(spell).collect()
}

impl<'a, 'b> Preprocessor<'a, 'b> {
    fn new(text: &'a str, target: Target, names: &'b mut Names<'a>, report: &'b mut Report<'a>) -> Self {
        let mut preprocessor = Preprocessor {
            text,
            lexer: Lexer::new(text),
            target,
            names,
            report,
            out: Preprocessed { tokens: Vec::with_capacity(text.len() / 4), ..Default::default() },
            macros: Vec::new(),
            branches: Vec::new(),
            at_line_start: true,
            seen_code: false,
            renumbering: (0, 0),
            expanded_tokens: 0,
        };
        preprocessor.predefine();
        preprocessor
    }

    /// The next piece of the text, whatever line it is on.
    #[inline]
    fn next_piece(&mut self) -> Option<Piece> {
        let mut spaced = false;
        loop {
            let token = self.lexer.next()?;
            let kind = match token.kind {
                RawKind::Space | RawKind::Comment => {
                    spaced = true;
                    continue;
                }
                RawKind::Splice => continue,
                RawKind::UnclosedComment => {
                    self.report
                        .stop(Span { end: token.span.start + 2, ..token.span }, fill!(UNCLOSED_COMMENT));
                    return None;
                }
                RawKind::Word | RawKind::Number => {
                    let symbol = self.names.intern(token.spelling(self.text));
                    if token.span.range().len() > limits::WEBGL1_TOKEN_LENGTH {
                        self.check_length(symbol, token.span);
                    }
                    if token.kind == RawKind::Word {
                        PieceKind::Word(symbol)
                    } else {
                        PieceKind::Number(symbol)
                    }
                }
                RawKind::Punct(punct) => PieceKind::Punct(punct),
                RawKind::Newline => PieceKind::Newline,
                RawKind::Hash | RawKind::Other => {
                    PieceKind::Other(self.text[token.span.range()].chars().next()?)
                }
            };
            return Some(Piece { kind, span: token.span, spaced, frozen: false });
        }
    }

    fn check_length(&mut self, symbol: Symbol, span: Span) {
        let limit = match self.target.context {
            Dialect::Es100 => limits::WEBGL1_TOKEN_LENGTH,
            Dialect::Es300 => limits::WEBGL2_TOKEN_LENGTH,
        };
        let entry = &mut self.names[symbol];
        if entry.text.len() > limit && !std::mem::replace(&mut entry.excused, true) {
            self.report.add(span, fill!(TOKEN_TOO_LONG, length = entry.text.len(), limit = limit));
        }
    }

    /// The next piece of active code. Directives on the way are obeyed.
    #[inline]
    fn next_code(&mut self) -> Option<Piece> {
        while !self.report.is_stopped() {
            let piece = self.next_piece()?;
            let starts_line = std::mem::replace(&mut self.at_line_start, piece.kind == PieceKind::Newline);
            match piece.kind {
                PieceKind::Newline => {}
                PieceKind::Other('#') if starts_line => self.directive(piece.span),
                _ if !self.is_active() => self.out.unread.push(piece.span),
                PieceKind::Other(character) if !character.is_ascii() => {
                    match self.foreign(character, piece) {
                        Some(piece) => return Some(piece),
                        None => self.at_line_start = starts_line,
                    }
                }
                _ => {
                    self.seen_code = true;
                    return Some(piece);
                }
            }
        }
        None
    }

    fn word_of(&self, piece: &Piece) -> Option<&str> {
        if let PieceKind::Word(symbol) = piece.kind { Some(self.names.text(symbol)) } else { None }
    }
}

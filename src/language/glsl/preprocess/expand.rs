//! Expanding macros.

use super::{Expansion, Piece, PieceKind, Preprocessor};
use crate::diagnostic::fill;
use crate::diagnostic::wording::glsl::*;
use crate::language::glsl::lexer::Punct;
use crate::language::glsl::{Span, limits};

/// Pieces waiting to be expanded.
#[derive(Default)]
pub(super) struct Input {
    /// The next one is last.
    pending: Vec<Piece>,
    /// The file's code follows the pending pieces.
    reads_file: bool,
    /// `defined` is an operator here.
    in_condition: bool,
    /// How many macros' arguments this lies inside.
    depth: u32,
    open_macros: u32,
}

impl Input {
    pub fn file() -> Self {
        Self { reads_file: true, ..Self::default() }
    }

    pub fn line(pieces: &[Piece], in_condition: bool) -> Self {
        Self { pending: pieces.iter().rev().copied().collect(), in_condition, ..Self::default() }
    }
}

impl Preprocessor<'_, '_> {
    pub(super) fn expand_all(&mut self, mut input: Input) -> Vec<Piece> {
        let mut pieces = Vec::new();
        while let Some(piece) = self.next_expanded(&mut input) {
            pieces.push(piece);
        }
        pieces
    }

    pub(super) fn next_expanded(&mut self, input: &mut Input) -> Option<Piece> {
        loop {
            let piece = self.next_unexpanded(input, None)?;
            let PieceKind::Word(symbol) = piece.kind else { return Some(piece) };
            if input.in_condition && input.open_macros == 0 && self.names.text(symbol) == "defined" {
                return Some(self.defined(piece, input).unwrap_or(piece));
            }
            let Some(index) = self.names[symbol].definition.filter(|_| !piece.frozen) else {
                return Some(piece);
            };
            if self.report.is_stopped() {
                return None;
            }
            if self.macros[index as usize].expanding {
                return Some(Piece { frozen: true, ..piece });
            }
            let is_outermost = input.reads_file && input.open_macros == 0;
            if self.macros[index as usize].parameters.is_some() && !self.take(Punct::OpenParen, input) {
                return Some(piece);
            }
            let Some(span) = self.invoke(index, piece, input) else {
                return Some(Piece { kind: PieceKind::Other(super::output::REPORTED), ..piece });
            };
            if is_outermost {
                self.out.expansions.push(Expansion { span, definition: self.macros[index as usize].span });
            } else if let Some(outer) = self.out.expansions.last_mut().filter(|_| input.reads_file) {
                outer.span = outer.span.to(span);
            }
        }
    }

    /// Macros that end on the way are freed, or if `ended` is given, listed there for the caller to free.
    #[inline]
    fn next_unexpanded(&mut self, input: &mut Input, mut ended: Option<&mut Vec<u32>>) -> Option<Piece> {
        while let Some(piece) = input.pending.pop() {
            let PieceKind::EndOfMacro(index) = piece.kind else { return Some(piece) };
            input.open_macros -= 1;
            match &mut ended {
                Some(ended) => ended.push(index),
                None => self.macros[index as usize].expanding = false,
            }
        }
        if input.reads_file { self.next_code() } else { None }
    }

    fn take(&mut self, punct: Punct, input: &mut Input) -> bool {
        let next = self.next_unexpanded(input, None);
        let found = next.is_some_and(|next| next.kind == PieceKind::Punct(punct));
        input.pending.extend(next.filter(|_| !found));
        found
    }

    fn defined(&mut self, keyword: Piece, input: &mut Input) -> Option<Piece> {
        let bracketed = self.take(Punct::OpenParen, input);
        let PieceKind::Word(name) = self.next_unexpanded(input, None)?.kind else { return None };
        let value = if self.names[name].definition.is_some() { "1" } else { "0" };
        let kind = PieceKind::Number(self.names.intern(value.into()));
        (!bracketed || self.take(Punct::CloseParen, input)).then_some(Piece { kind, ..keyword })
    }

    /// Puts the macro's body before the rest of the input, and returns the span of the invocation.
    fn invoke(&mut self, index: u32, name: Piece, input: &mut Input) -> Option<Span> {
        let mut span = name.span;
        let mut arguments = Vec::new();
        if let Some(count) = self.macros[index as usize].parameters.as_ref().map(Vec::len) {
            let mut ended = Vec::new();
            let written = self.arguments(&mut span, count, input, &mut ended);
            let is_complete = written.is_some();
            for argument in written.into_iter().flatten() {
                let inner = Input { depth: input.depth + 1, ..Input::line(&argument, input.in_condition) };
                drop(argument);
                arguments.push(self.expand_all(inner));
            }
            ended.into_iter().for_each(|index| self.macros[index as usize].expanding = false);
            is_complete.then_some(())?;
        }
        self.substitute(index, Piece { span, ..name }, &arguments, input).then_some(span)
    }

    fn substitute(&mut self, index: u32, name: Piece, arguments: &[Vec<Piece>], input: &mut Input) -> bool {
        let position = self.position_macro(name);
        let body = position.as_ref().map_or(&self.macros[index as usize].body[..], std::slice::from_ref);
        let parts = body.iter().map(|piece| match piece.kind {
            PieceKind::Parameter(index) => &arguments[index as usize][..],
            _ => std::slice::from_ref(piece),
        });
        let length: usize = parts.clone().map(<[Piece]>::len).sum();
        self.expanded_tokens += length.max(body.len()) + 1;
        if self.expanded_tokens > limits::EXPANDED_TOKENS
            || (!arguments.is_empty() && length > limits::INVOCATION_TOKENS)
        {
            self.too_large(name.span);
            return false;
        }
        input.pending.push(Piece { kind: PieceKind::EndOfMacro(index), ..name });
        input.pending.extend(parts.flatten().rev().map(|piece| Piece { span: name.span, ..*piece }));
        input.open_macros += 1;
        self.macros[index as usize].expanding = true;
        true
    }

    fn too_large(&mut self, span: Span) {
        let (each, all, depth) = (limits::INVOCATION_TOKENS, limits::EXPANDED_TOKENS, limits::NESTING);
        self.report.stop(span, fill!(MACRO_TOO_LARGE, each = each, all = all, depth = depth));
    }

    /// The value of `__LINE__` or `__FILE__`, if this is one of them.
    fn position_macro(&mut self, name: Piece) -> Option<Piece> {
        let (added, file) = self.renumbering;
        let value = match self.word_of(&name)? {
            "__LINE__" => added.wrapping_add_unsigned(self.report.source.line_of(name.span.end as usize - 1)),
            "__FILE__" => file,
            _ => return None,
        };
        Some(Piece { kind: PieceKind::Number(self.names.intern((value as u32).to_string().into())), ..name })
    }

    /// Reads up to the closing bracket, and extends `span` over it.
    fn arguments(
        &mut self,
        span: &mut Span,
        count: usize,
        input: &mut Input,
        ended: &mut Vec<u32>,
    ) -> Option<Vec<Vec<Piece>>> {
        let name = *span;
        let (mut arguments, mut current) = (Vec::new(), Vec::new());
        let mut open = 0;
        loop {
            let Some(piece) = self.next_unexpanded(input, Some(ended)) else {
                self.report.stop(name, fill!(MACRO_UNCLOSED, name = self.report.quote(name)));
                return None;
            };
            self.expanded_tokens += 1;
            match piece.kind {
                PieceKind::Punct(Punct::CloseParen) if open == 0 => break *span = name.to(piece.span),
                PieceKind::Punct(Punct::Comma) if open == 0 => arguments.push(std::mem::take(&mut current)),
                kind => {
                    open += i32::from(kind == PieceKind::Punct(Punct::OpenParen));
                    open -= i32::from(kind == PieceKind::Punct(Punct::CloseParen));
                    current.push(piece);
                }
            }
        }
        if count > 0 || !arguments.is_empty() || !current.is_empty() {
            arguments.push(current);
        }
        if input.depth >= limits::NESTING || self.expanded_tokens > limits::EXPANDED_TOKENS {
            self.too_large(name);
            return None;
        }
        if arguments.len() != count {
            let (name, found) = (self.report.quote(name), arguments.len());
            self.report.add(*span, fill!(MACRO_ARGUMENTS, name = name, expected = count, found = found));
            return None;
        }
        Some(arguments)
    }
}

//! Defining macros.

use rustc_hash::FxHashMap;

use super::directive::Line;
use super::{Piece, PieceKind, Preprocessor};
use crate::diagnostic::fill;
use crate::diagnostic::wording::glsl::*;
use crate::language::Dialect;
use crate::language::glsl::Span;
use crate::language::glsl::lexer::Punct;
use crate::language::glsl::names::Symbol;

pub(super) struct Macro {
    /// None for a macro that is used without brackets.
    pub parameters: Option<Vec<Symbol>>,
    pub body: Vec<Piece>,
    /// The name in its `#define`. A predefined macro has none.
    pub span: Option<Span>,
    /// It is being expanded, and so stands for itself.
    pub expanding: bool,
}

impl Macro {
    fn same_as(&self, other: &Self) -> bool {
        let shape = |(index, piece): (usize, &Piece)| (piece.kind, piece.spaced && index > 0);
        self.parameters == other.parameters
            && self.body.iter().enumerate().map(shape).eq(other.body.iter().enumerate().map(shape))
    }
}

impl Preprocessor<'_, '_> {
    pub(super) fn predefine(&mut self) {
        self.out.extensions.offered = self.target.enabled.offered(self.text, self.target.context);
        let version = if self.target.dialect == Dialect::Es100 { "100" } else { "300" };
        let fixed = [
            ("GL_ES", "1"),
            ("GL_FRAGMENT_PRECISION_HIGH", "1"),
            ("__VERSION__", version),
            ("__LINE__", "0"),
            ("__FILE__", "0"),
        ];
        let offered = self.out.extensions.offered.clone();
        for (name, value) in fixed.into_iter().chain(offered.iter().map(|extension| (extension.name(), "1")))
        {
            let kind = PieceKind::Number(self.names.intern(value.into()));
            let body = vec![Piece { kind, span: Span::default(), spaced: false, frozen: false }];
            let symbol = self.names.intern(name.into());
            self.add_macro(symbol, Macro { parameters: None, body, span: None, expanding: false });
        }
    }

    fn add_macro(&mut self, name: Symbol, definition: Macro) {
        self.names[name].definition = Some(self.macros.len() as u32);
        self.macros.push(definition);
    }

    fn macro_called(&self, name: Symbol) -> Option<&Macro> {
        self.names[name].definition.map(|index| &self.macros[index as usize])
    }

    /// The name that the line must start with.
    pub(super) fn macro_name(&mut self, line: Line) -> Option<Symbol> {
        if let Some(Piece { kind: PieceKind::Word(symbol), .. }) = line.pieces.first() {
            return Some(*symbol);
        }
        self.report.add(line.span, fill!(MACRO_NAME_MISSING));
        None
    }

    pub(super) fn define(&mut self, line: Line) {
        let Some(symbol) = self.macro_name(line) else { return };
        let (span, name) = (line.pieces[0].span, self.names.text(symbol));
        let is_predefined = self.macro_called(symbol).is_some_and(|earlier| earlier.span.is_none());
        if is_predefined || name == "defined" || name.starts_with("GL_") {
            self.report.add(span, fill!(MACRO_RESERVED, name = name));
            return self.excuse(line);
        }
        let Some(definition) = parse_definition(span, &line.pieces[1..]) else {
            self.report.add(line.span, fill!(MACRO_PARAMETERS, name = name));
            return self.excuse(line);
        };
        match self.macro_called(symbol) {
            None => self.add_macro(symbol, definition),
            Some(earlier) if earlier.same_as(&definition) => {}
            Some(earlier) => {
                let first = earlier.span.and_then(|span| self.report.place(span));
                self.report
                    .add(span, fill!(MACRO_REDEFINED, name = name).with_related(first, phrase::FIRST_HERE));
            }
        }
    }

    pub(super) fn undefine(&mut self, line: Line) {
        let Some(symbol) = self.macro_name(line) else { return };
        let (span, name) = (line.pieces[0].span, self.names.text(symbol));
        match self.macro_called(symbol) {
            Some(Macro { span: None, .. }) => self.report.add(span, fill!(MACRO_RESERVED, name = name)),
            _ => self.names[symbol].definition = None,
        }
        self.expect_end(&line.pieces[1..]);
    }
}

fn parse_definition(span: Span, mut rest: &[Piece]) -> Option<Macro> {
    let mut indices = FxHashMap::default();
    let mut parameters = None;
    if let [Piece { kind: PieceKind::Punct(Punct::OpenParen), spaced: false, .. }, after @ ..] = rest {
        let close = after.iter().position(|piece| piece.kind == PieceKind::Punct(Punct::CloseParen))?;
        let list = parameters.insert(Vec::new());
        for (position, piece) in after[..close].iter().enumerate() {
            match (position % 2, piece.kind) {
                (0, PieceKind::Word(name)) if indices.insert(name, list.len() as u32).is_none() => {
                    list.push(name)
                }
                (1, PieceKind::Punct(Punct::Comma)) => {}
                _ => return None,
            }
        }
        rest = &after[close + 1..];
    }
    let resolve = |piece: &Piece| match piece.kind {
        PieceKind::Word(name) if let Some(index) = indices.get(&name) => {
            Piece { kind: PieceKind::Parameter(*index), ..*piece }
        }
        _ => *piece,
    };
    Some(Macro { parameters, body: rest.iter().map(resolve).collect(), span: Some(span), expanding: false })
}

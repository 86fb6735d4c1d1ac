//! The integer expressions of `#if` and `#line`.

use super::directive::Line;
use super::expand::Input;
use super::output::parse_integer;
use super::{Piece, PieceKind, Preprocessor};
use crate::diagnostic::fill;
use crate::diagnostic::wording::glsl::*;
use crate::language::glsl::lexer::Punct;
use crate::language::glsl::names::Names;
use crate::language::glsl::{BinaryOp, Number, Span, limits};

enum Fault {
    Syntax,
    Undefined(Span),
    Arithmetic(Span),
}

struct Evaluator<'a> {
    rest: &'a [Piece],
    names: &'a Names<'a>,
    largest: u32,
}

impl Preprocessor<'_, '_> {
    pub(super) fn evaluate_condition(&mut self, line: Line) -> bool {
        let pieces = self.expand_all(Input::line(line.pieces, true));
        let mut evaluator = Evaluator { rest: &pieces, names: self.names, largest: u32::MAX };
        let value = evaluator.binary(1, true, 0).and_then(|value| evaluator.end(value));
        value.map_err(|fault| self.report_fault(fault, line)).is_ok_and(|value| value != 0)
    }

    pub(super) fn renumber(&mut self, line: Line) {
        let pieces = self.expand_all(Input::line(line.pieces, false));
        let mut evaluator = Evaluator { rest: &pieces, names: self.names, largest: i32::MAX as u32 };
        let numbers = evaluator.binary(1, true, 0).and_then(|number| {
            let file =
                if evaluator.rest.is_empty() { self.renumbering.1 } else { evaluator.binary(1, true, 0)? };
            evaluator.end((number, file))
        });
        let next = self.report.source.line_of(line.next as usize);
        match numbers {
            Ok((number, file)) => self.renumbering = (number.wrapping_sub_unsigned(next), file),
            Err(_) => self.report.add(line.span, fill!(LINE_SYNTAX)),
        }
    }

    /// Which branch was meant is unknown, so the code in them is not judged.
    fn report_fault(&mut self, fault: Fault, line: Line) {
        let (span, diagnostic) = match fault {
            Fault::Syntax => (line.span, fill!(CONDITION_SYNTAX, depth = limits::NESTING)),
            Fault::Undefined(span) => (span, fill!(CONDITION_UNDEFINED, name = self.report.quote(span))),
            Fault::Arithmetic(span) => (span, fill!(CONDITION_ARITHMETIC)),
        };
        self.report.stop(span, diagnostic);
    }
}

impl Evaluator<'_> {
    fn end<T>(&self, value: T) -> Result<T, Fault> {
        if self.rest.is_empty() { Ok(value) } else { Err(Fault::Syntax) }
    }

    fn next(&mut self) -> Result<Piece, Fault> {
        self.rest.split_off_first().copied().ok_or(Fault::Syntax)
    }

    /// An operand that `&&` or `||` skips is not `live`, and only its syntax matters.
    fn binary(&mut self, lowest: u8, live: bool, depth: u32) -> Result<i32, Fault> {
        let mut left = self.unary(live, depth)?;
        while let [Piece { kind: PieceKind::Punct(Punct::Binary(operator)), span, .. }, rest @ ..] = self.rest
            && operator.precedence() >= lowest
            && *operator != BinaryOp::Xor
        {
            self.rest = rest;
            let skipped =
                (*operator == BinaryOp::And && left == 0) || (*operator == BinaryOp::Or && left != 0);
            let right = self.binary(operator.precedence() + 1, live && !skipped, depth + 1)?;
            let is_undefined = match operator {
                BinaryOp::Divide | BinaryOp::Remainder => right == 0,
                BinaryOp::ShiftLeft | BinaryOp::ShiftRight => !(0..32).contains(&right),
                _ => false,
            };
            if is_undefined && live {
                return Err(Fault::Arithmetic(*span));
            }
            // Chromium shifts zeros in, whatever the sign.
            let operand =
                if *operator == BinaryOp::ShiftRight { Number::Uint(left as u32) } else { Number::Int(left) };
            left = operator.apply(operand, Number::Int(right)).to_f64() as i64 as i32;
        }
        Ok(left)
    }

    fn unary(&mut self, live: bool, depth: u32) -> Result<i32, Fault> {
        let piece = self.next()?;
        Ok(match piece.kind {
            _ if depth > limits::NESTING => return Err(Fault::Syntax),
            PieceKind::Punct(Punct::Binary(BinaryOp::Add)) => self.unary(live, depth + 1)?,
            PieceKind::Punct(Punct::Binary(BinaryOp::Subtract)) => {
                self.unary(live, depth + 1)?.wrapping_neg()
            }
            PieceKind::Punct(Punct::Tilde) => !self.unary(live, depth + 1)?,
            PieceKind::Punct(Punct::Bang) => (self.unary(live, depth + 1)? == 0).into(),
            PieceKind::Punct(Punct::OpenParen) => {
                let value = self.binary(1, live, depth + 1)?;
                let is_closed = self.next()?.kind == PieceKind::Punct(Punct::CloseParen);
                is_closed.then_some(value).ok_or(Fault::Syntax)?
            }
            PieceKind::Number(symbol) => {
                let text = self.names.text(symbol);
                let value =
                    parse_integer(text.strip_suffix(['u', 'U']).unwrap_or(text)).ok_or(Fault::Syntax)?;
                if value > self.largest.into() && live {
                    return Err(Fault::Arithmetic(piece.span));
                }
                value as i32
            }
            PieceKind::Word(symbol) if self.names.text(symbol) == "defined" && live => {
                return Err(Fault::Syntax);
            }
            PieceKind::Word(_) if live => return Err(Fault::Undefined(piece.span)),
            PieceKind::Word(_) => 0,
            _ => return Err(Fault::Syntax),
        })
    }
}

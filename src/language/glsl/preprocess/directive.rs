//! Reads a preprocessor line, and keeps track of which branches are active.

use super::{Directive, Piece, PieceKind, Preprocessor};
use crate::diagnostic::wording::glsl::*;
use crate::diagnostic::{fill, nearest};
use crate::language::glsl::Span;

const DIRECTIVES: &str = "define undef if ifdef ifndef else elif endif error pragma extension version line";

/// An open `#if`.
pub(super) struct Branch {
    pub span: Span,
    /// Whether the code around the `#if` is active.
    reachable: bool,
    active: bool,
    taken: bool,
    seen_else: bool,
}

/// A directive's pieces after its name.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub pieces: &'a [Piece],
    pub span: Span,
    /// Where the next line starts.
    pub next: u32,
}

impl Preprocessor<'_, '_> {
    pub(super) fn is_active(&self) -> bool {
        self.branches.last().is_none_or(|branch| branch.active)
    }

    pub(super) fn directive(&mut self, hash: Span) {
        let mut pieces = Vec::new();
        let mut next = self.text.len() as u32;
        while let Some(piece) = self.next_piece() {
            if piece.kind == PieceKind::Newline {
                next = piece.span.end;
                break;
            }
            pieces.push(piece);
        }
        self.at_line_start = true;
        let span = pieces.last().map_or(hash, |last| hash.to(last.span));
        let name: Box<str> = pieces.first().and_then(|first| self.word_of(first)).unwrap_or_default().into();
        let active = match &*name {
            "elif" | "else" | "endif" => self.branches.last().is_none_or(|branch| branch.reachable),
            _ => self.is_active(),
        };
        if let Some((first, pieces)) = pieces.split_first() {
            self.obey(&name, first.span, Line { pieces, span, next }, active);
        }
        self.out.directives.push(Directive { name, span, active });
    }

    fn obey(&mut self, name: &str, name_span: Span, line: Line, active: bool) {
        match name {
            "if" | "ifdef" | "ifndef" => {
                let holds = active && self.condition(name, line);
                let span = line.span;
                self.branches.push(Branch {
                    span,
                    reachable: active,
                    active: holds,
                    taken: holds,
                    seen_else: false,
                });
            }
            "elif" | "else" => self.next_branch(name, line),
            "endif" if self.branches.pop().is_none() => {
                self.report.stop(line.span, fill!(UNOPENED_CONDITION, name = name));
            }
            "endif" => self.expect_end(line.pieces),
            _ if !active => self.out.unread.push(line.span),
            "define" => self.define(line),
            "undef" => self.undefine(line),
            "version" => self.version(line),
            "extension" => self.extension(line),
            "pragma" => self.pragma(line),
            "line" => self.renumber(line),
            "error" => {
                self.report.add(line.span, fill!(ERROR_DIRECTIVE, text = self.report.quote(line.span)))
            }
            "include" => self.report.stop(line.span, fill!(INCLUDE_DIRECTIVE)),
            _ => self.unknown_directive(name_span, line),
        }
    }

    fn unknown_directive(&mut self, span: Span, line: Line) {
        let name = self.report.quote(span);
        match nearest(&name, DIRECTIVES.split(' ')) {
            Some(meant) => {
                let diagnostic =
                    fill!(MISSPELT_DIRECTIVE, name = name, meant = meant).with_replacement(meant);
                if meant == "version" {
                    return self.report.stop(span, diagnostic);
                }
                self.report.add(span, diagnostic);
                self.obey(meant, span, line, true);
            }
            // Nothing tells what the line would have defined, opened or closed.
            None => self.report.stop(span, fill!(UNKNOWN_DIRECTIVE, name = name)),
        }
    }

    /// Keeps the words of a faulty line from being reported again as undeclared.
    pub(super) fn excuse(&mut self, line: Line) {
        for piece in line.pieces {
            if let PieceKind::Word(symbol) = piece.kind {
                self.names[symbol].excused = true;
            }
        }
    }

    fn next_branch(&mut self, name: &str, line: Line) {
        let Some(mut branch) = self.branches.pop() else {
            return self.report.stop(line.span, fill!(UNOPENED_CONDITION, name = name));
        };
        if branch.reachable {
            if branch.seen_else {
                self.report.stop(line.span, fill!(BRANCH_AFTER_ELSE, name = name));
            } else if name == "else" {
                self.expect_end(line.pieces);
            }
            branch.seen_else |= name == "else";
            branch.active = !branch.taken && (name == "else" || self.condition("if", line));
            branch.taken |= branch.active;
        }
        self.branches.push(branch);
    }

    fn condition(&mut self, name: &str, line: Line) -> bool {
        if name == "if" {
            return self.evaluate_condition(line);
        }
        let Some(symbol) = self.macro_name(line) else { return false };
        self.expect_end(&line.pieces[1..]);
        self.names[symbol].definition.is_some() == (name == "ifdef")
    }

    pub(super) fn expect_end(&mut self, rest: &[Piece]) {
        if let (Some(first), Some(last)) = (rest.first(), rest.last()) {
            let span = first.span.to(last.span);
            let diagnostic = fill!(DIRECTIVE_LEFTOVER, text = self.report.quote(span));
            self.report.add(span, diagnostic.with_replacement(""));
        }
    }
}

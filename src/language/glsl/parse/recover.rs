//! Syntax errors: saying what is wrong once, and finding the place to go on from.

use super::statement::Flow;
use super::*;
use crate::diagnostic::ToText;

pub(super) struct Recovery {
    /// How many more `{` than `}` the shader has.
    pub open_braces: i64,
    /// The report's mark before parsing, and at the start of this statement.
    pub first_mark: usize,
    mark: usize,
    /// The first token of this statement.
    start: usize,
    /// How many statements have been given up.
    pub abandoned: u32,
    /// Keywords that were declared as names.
    misused: Vec<Kind>,
    /// A `precision` statement had an error.
    pub lost_precision: bool,
    pub has_version: bool,
    /// The shader is written in 3.00 and lacks its `#version` line, which has been reported.
    pub meant_es300: bool,
}

impl Recovery {
    pub fn new(tokens: &[Token], mark: usize, has_version: bool) -> Self {
        let open_braces =
            tokens.iter().map(|token| balance(token, Punct::OpenBrace, Punct::CloseBrace)).sum();
        Self {
            open_braces,
            first_mark: mark,
            start: 0,
            mark,
            abandoned: 0,
            misused: Vec::new(),
            lost_precision: false,
            has_version,
            meant_es300: false,
        }
    }
}

fn balance(token: &Token, open: Punct, close: Punct) -> i64 {
    let Kind::Punct(punct) = token.kind else { return 0 };
    i64::from(punct == open) - i64::from(punct == close)
}

impl Parser<'_, '_> {
    /// Parses an item, statement or field. After a syntax error, skips the rest of it.
    pub(super) fn recovering<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        let (start, scopes, flow) = (self.position, self.scopes.depth(), self.flow.len());
        (self.recovery.mark, self.recovery.start) = (self.report.mark(), start);
        let parsed = parse(self).ok();
        if parsed.is_none() {
            self.leave_scopes(scopes);
            self.flow.truncate(flow);
            self.skip_rest(start);
        }
        (self.recovery.mark, self.recovery.start) = (self.report.mark(), self.position);
        parsed
    }

    fn skip_rest(&mut self, start: usize) {
        self.recovery.abandoned += 1;
        if self.recovery.open_braces != 0 && self.report.has_errors() {
            self.report.silence();
            self.position = self.tokens.len() - 1;
        }
        let is_for = self.tokens[start].kind == Kind::Keyword(Keyword::For);
        let parens = |token: &Token| balance(token, Punct::OpenParen, Punct::CloseParen);
        let mut open_parens: i64 = self.tokens[start..self.position].iter().map(parens).sum();
        let mut open_braces = 0;
        let has_body = loop {
            let follows_header =
                matches!(self.previous().kind, Kind::Punct(Punct::CloseParen) | Kind::Keyword(Keyword::Else));
            match self.peek() {
                Kind::End => return,
                Kind::Punct(Punct::OpenBrace)
                    if open_braces == 0 && (follows_header || self.opens_body(start)) =>
                {
                    break true;
                }
                Kind::Punct(Punct::CloseBrace)
                    if open_braces == 0 && (self.in_struct || !self.scopes.is_global()) =>
                {
                    break false;
                }
                Kind::Punct(Punct::Semicolon)
                    if open_braces <= 0 && (open_parens <= 0 || (!is_for && self.starts_line(1))) =>
                {
                    self.advance();
                    break false;
                }
                _ => {}
            }
            open_parens += parens(&self.tokens[self.position]);
            open_braces += balance(&self.tokens[self.position], Punct::OpenBrace, Punct::CloseBrace);
            self.advance();
        };
        for token in &self.tokens[start..self.position] {
            if let Kind::Name(symbol) = token.kind {
                self.names[symbol].excused = true;
            }
        }
        if has_body {
            let function = self.function.take();
            let _ = self.inside(Flow::Unknown, |parser| parser.nested(Self::statement_list));
            self.function = function;
        }
        self.eat_keyword(Keyword::Else);
    }

    /// Whether the `{` here starts the body of the control statement or function that began at `start`.
    fn opens_body(&self, start: usize) -> bool {
        let is_header =
            |token: &Token| matches!(token.kind, Kind::Keyword(Keyword::If) | Kind::Punct(Punct::OpenParen));
        self.previous().kind != Kind::Punct(Punct::Assign(None))
            && self.tokens[start..self.position].iter().take(4).any(is_header)
    }

    /// Reports a syntax error, unless something in this statement already explains it.
    pub(super) fn syntax_error(&mut self, span: Span, diagnostic: Diagnostic) -> Abandoned {
        let nearby = [self.previous().kind, self.peek()];
        let is_explained =
            nearby.iter().any(|kind| *kind == Kind::Invalid || self.recovery.misused.contains(kind));
        if !is_explained && !self.report.has_errors_since(self.recovery.mark) {
            self.error(span, diagnostic);
        }
        Abandoned
    }

    /// Reports a syntax error that explains whatever else was found in this statement.
    fn overriding_error(&mut self, span: Span, diagnostic: Diagnostic) -> Abandoned {
        self.report.retract(self.recovery.mark);
        self.syntax_error(span, diagnostic)
    }

    pub(super) fn unexpected(&mut self, expected: impl ToText) -> Abandoned {
        let span = self.span();
        match self.peek() {
            _ if let Some(extra) = self.unopened_paren() => {
                self.overriding_error(extra, fill!(UNOPENED_BRACKET, bracket = ")"))
            }
            Kind::End if self.recovery.open_braces > 0 => self.unbalanced_braces(),
            Kind::End => self.syntax_error(self.previous().span, fill!(UNEXPECTED_END, expected = expected)),
            _ => self.syntax_error(span, fill!(UNEXPECTED, expected = expected, found = self.quote(span))),
        }
    }

    /// After a comma, a `)` with no partner in the rest of this statement: the arguments were closed too early.
    fn unopened_paren(&self) -> Option<Span> {
        let mut open = 0;
        for (index, token) in self.tokens.iter().enumerate().skip(self.recovery.start) {
            open += balance(token, Punct::OpenParen, Punct::CloseParen);
            match token.kind {
                _ if open < 0 => {
                    return Some(token.span).filter(|_| {
                        index > self.position && self.previous().kind == Kind::Punct(Punct::Comma)
                    });
                }
                Kind::Punct(Punct::Semicolon | Punct::OpenBrace) => break,
                _ => {}
            }
        }
        None
    }

    pub(super) fn unclosed(&mut self, punct: Punct, open: Span) -> Abandoned {
        let bracket = punct.spelling();
        let end = self.previous().span.after();
        match self.peek() {
            Kind::Punct(Punct::Semicolon | Punct::OpenBrace | Punct::CloseBrace)
            | Kind::Keyword(_)
            | Kind::End => {
                let diagnostic = fill!(UNCLOSED_BRACKET, bracket = bracket);
                self.overriding_error(
                    end,
                    diagnostic.with_related(self.report.place(open), phrase::OPENED_HERE),
                )
            }
            Kind::Name(_) | Kind::Literal(_) | Kind::Type(_) => self.syntax_error(
                self.span(),
                fill!(MISSING_SEPARATOR, found = self.quote(self.span()), bracket = bracket),
            ),
            _ => self.unexpected(format!("`{bracket}`")),
        }
    }

    pub(super) fn missing_semicolon(&mut self) -> Parsed<()> {
        let starts_statement = match self.peek() {
            Kind::Punct(Punct::CloseBrace) | Kind::End => true,
            Kind::Keyword(keyword) => self.starts_line(0) || !keyword.is_qualifier(),
            Kind::Type(_) => self.starts_line(0) || matches!(self.peek_at(1), Kind::Name(_)),
            Kind::Name(_) => self.starts_line(0),
            _ => false,
        };
        let span = self.span();
        match self.peek() {
            _ if starts_statement => {
                self.error(self.previous().span.after(), fill!(MISSING_SEMICOLON).with_replacement(";"));
                Ok(())
            }
            Kind::Punct(Punct::CloseParen | Punct::CloseBracket) => {
                Err(self.overriding_error(span, fill!(UNOPENED_BRACKET, bracket = self.quote(span))))
            }
            Kind::Name(_) | Kind::Literal(_) | Kind::Type(_) => {
                Err(self
                    .syntax_error(span, fill!(MISSING_SEPARATOR, found = self.quote(span), bracket = ";")))
            }
            _ => Err(self.unexpected("`;`")),
        }
    }

    /// Whether the keyword here stands for the variable which was wrongly named after it.
    pub(super) fn at_misused_keyword(&self) -> bool {
        self.recovery.misused.contains(&self.peek())
            && matches!(self.peek_at(1), Kind::Punct(Punct::Assign(_) | Punct::Dot))
    }

    pub(super) fn not_a_name(&mut self) -> Abandoned {
        let is_word =
            matches!(self.peek(), Kind::Keyword(_) | Kind::Type(_) | Kind::Literal(Number::Bool(_)));
        if !is_word || self.starts_line(0) || !matches!(self.peek_at(1), Kind::Punct(_)) {
            return self.unexpected(phrase::A_NAME);
        }
        let kind = self.peek();
        self.syntax_error(self.span(), fill!(RESERVED_WORD, name = self.quote(self.span())));
        if !self.recovery.misused.contains(&kind) {
            self.recovery.misused.push(kind);
        }
        Abandoned
    }

    pub(super) fn not_a_value(&mut self) -> Abandoned {
        let span = self.span();
        let diagnostic = match (self.previous().kind, self.peek()) {
            (
                Kind::Punct(Punct::Binary(BinaryOp::Multiply)),
                Kind::Punct(Punct::Binary(BinaryOp::Multiply)),
            ) => fill!(NO_POWER_OPERATOR),
            (
                Kind::Punct(Punct::Binary(BinaryOp::Equal | BinaryOp::NotEqual)),
                Kind::Punct(Punct::Assign(None)),
            ) => fill!(NO_STRICT_EQUALITY).with_replacement(""),
            (Kind::Punct(Punct::Assign(None)), Kind::Punct(Punct::OpenBrace | Punct::OpenBracket)) => {
                fill!(NO_INITIALIZER_LIST)
            }
            (Kind::Punct(Punct::Comma), Kind::Punct(Punct::CloseParen)) => {
                return self.syntax_error(self.previous().span, fill!(TRAILING_COMMA).with_replacement(""));
            }
            (_, Kind::Keyword(Keyword::Else)) => fill!(STRAY_ELSE),
            _ => return self.unexpected(phrase::A_VALUE),
        };
        self.syntax_error(span, diagnostic)
    }

    pub(super) fn not_an_item(&mut self) -> Abandoned {
        let span = self.span();
        match (self.peek(), self.peek_at(1)) {
            _ if self.recovery.open_braces < 0 => self.unbalanced_braces(),
            (Kind::Punct(Punct::Semicolon), _) => {
                self.syntax_error(span, fill!(STRAY_SEMICOLON).with_replacement(""))
            }
            (Kind::Name(_), Kind::Punct(Punct::OpenParen)) => {
                self.syntax_error(span, fill!(MISSING_RESULT_TYPE, name = self.quote(span)))
            }
            (Kind::Name(_), Kind::Punct(Punct::Assign(_) | Punct::Dot | Punct::OpenBracket))
            | (Kind::Keyword(_), _) => self.syntax_error(span, fill!(STATEMENT_OUTSIDE_FUNCTION)),
            _ => self.unexpected(phrase::A_DECLARATION),
        }
    }
}

//! Moving over the tokens.

use super::*;

impl Parser<'_, '_> {
    pub(super) fn peek(&self) -> Kind {
        self.tokens[self.position].kind
    }

    pub(super) fn peek_at(&self, ahead: usize) -> Kind {
        self.tokens.get(self.position + ahead).map_or(Kind::End, |token| token.kind)
    }

    pub(super) fn span(&self) -> Span {
        self.tokens[self.position].span
    }

    pub(super) fn previous(&self) -> Token {
        self.tokens[self.position.saturating_sub(1)]
    }

    /// From `start` to the last token taken.
    pub(super) fn since(&self, start: Span) -> Span {
        start.to(self.previous().span)
    }

    pub(super) fn advance(&mut self) -> Span {
        let span = self.span();
        self.position = (self.position + 1).min(self.tokens.len() - 1);
        span
    }

    pub(super) fn at(&self, punct: Punct) -> bool {
        matches!(self.peek(), Kind::Punct(found) if found == punct)
    }

    pub(super) fn eat(&mut self, punct: Punct) -> bool {
        let found = self.at(punct);
        self.position += usize::from(found);
        found
    }

    pub(super) fn eat_keyword(&mut self, keyword: Keyword) -> bool {
        let found = self.peek() == Kind::Keyword(keyword);
        self.position += usize::from(found);
        found
    }

    pub(super) fn expect(&mut self, punct: Punct) -> Parsed<Span> {
        if self.at(punct) {
            Ok(self.advance())
        } else {
            Err(self.unexpected(format!("`{}`", punct.spelling())))
        }
    }

    /// Takes the `)` or `]` that matches the bracket at `open`.
    pub(super) fn close(&mut self, punct: Punct, open: Span) -> Parsed<Span> {
        if self.at(punct) { Ok(self.advance()) } else { Err(self.unclosed(punct, open)) }
    }

    pub(super) fn semicolon(&mut self) -> Parsed<()> {
        if self.eat(Punct::Semicolon) { Ok(()) } else { self.missing_semicolon() }
    }

    pub(super) fn name(&mut self) -> Parsed<(Symbol, Span)> {
        match self.peek() {
            Kind::Name(symbol) => Ok((symbol, self.advance())),
            _ => Err(self.not_a_name()),
        }
    }

    /// Whether the token this far ahead is on a later line than the one before it.
    pub(super) fn starts_line(&self, ahead: usize) -> bool {
        let index = (self.position + ahead).min(self.tokens.len() - 1);
        let (before, token) = (self.tokens[index.saturating_sub(1)].span, self.tokens[index].span);
        before.end < token.start
            && self.report.text(Span { start: before.end, end: token.start }).contains('\n')
    }

    /// Runs one level of recursion, within the limit.
    pub(super) fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.nesting >= limits::NESTING {
            return Err(self.too_deep(self.span()));
        }
        self.nesting += 1;
        let parsed = parse(self);
        self.nesting -= 1;
        parsed
    }

    pub(super) fn too_deep(&mut self, span: Span) -> Abandoned {
        self.stop(span, fill!(TOO_DEEP, limit = limits::NESTING))
    }
}

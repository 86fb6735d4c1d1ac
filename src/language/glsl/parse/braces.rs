//! Finds the brace that lacks its partner, going by the indentation.

use super::*;

impl Parser<'_, '_> {
    /// Reports unequal numbers of braces, which explains whatever else the parser has found.
    pub(super) fn unbalanced_braces(&mut self) -> Abandoned {
        let (kind, role) = if self.recovery.open_braces > 0 {
            (&UNCLOSED_BRACE, phrase::PROBABLY_UNCLOSED)
        } else {
            (&UNOPENED_BRACE, phrase::PROBABLY_UNOPENED)
        };
        let noticed = if self.peek() == Kind::End { self.previous().span } else { self.span() };
        let suspect = self.suspect_brace().filter(|suspect| *suspect != noticed);
        let diagnostic = fill!(kind).with_related(suspect.and_then(|span| self.report.place(span)), role);
        self.report.retract(self.recovery.first_mark);
        self.stop(noticed, diagnostic)
    }

    fn suspect_brace(&self) -> Option<Span> {
        let lacks_close = self.recovery.open_braces > 0;
        let mut open = Vec::new();
        let mut indentation = 0;
        let mut line_end = 0;
        for token in &self.tokens[..=self.position] {
            let starts_line = token.span.start as usize >= line_end;
            if starts_line {
                let line =
                    self.report.source.line_span(self.report.source.line_of(token.span.start as usize))?;
                (indentation, line_end) = (token.span.start as usize - line.start, line.end + 1);
            }
            match token.kind {
                Kind::Punct(Punct::OpenBrace) => open.push((token.span, indentation)),
                Kind::Punct(Punct::CloseBrace) => match open.pop() {
                    Some((brace, opened_at)) if starts_line && lacks_close && indentation < opened_at => {
                        return Some(brace);
                    }
                    Some((_, opened_at)) if starts_line && !lacks_close && indentation > opened_at => {
                        return Some(token.span);
                    }
                    Some(_) => {}
                    None => return Some(token.span),
                },
                _ => {}
            }
        }
        open.pop().map(|(brace, _)| brace)
    }
}

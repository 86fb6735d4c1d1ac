//! The grammar of expressions. These functions recurse, so their frames are kept small.

use super::*;

impl Parser<'_, '_> {
    pub(super) fn expression(&mut self) -> Parsed<Box<Expr>> {
        let start = self.position;
        let mut left = self.assignment()?;
        while self.at(Punct::Comma) {
            let comma = self.advance();
            let right = self.assignment()?;
            left = self.binary_node(BinaryOp::Comma, comma, left, right);
            self.note_folded(start, &left);
        }
        Ok(left)
    }

    pub(super) fn assignment(&mut self) -> Parsed<Box<Expr>> {
        self.nested(|parser| {
            let left = parser.binary(1)?;
            match parser.peek() {
                Kind::Punct(Punct::Question) => parser.ternary(left),
                Kind::Punct(Punct::Assign(operator)) => {
                    let span = parser.advance();
                    parser.assignment().map(|value| parser.assign_node(operator, span, left, value))
                }
                _ => Ok(left),
            }
        })
    }

    fn ternary(&mut self, condition: Box<Expr>) -> Parsed<Box<Expr>> {
        let question = self.advance();
        let then = self.expression()?;
        self.expect(Punct::Colon)?;
        let otherwise = self.assignment()?;
        Ok(self.ternary_node(question, condition, then, otherwise))
    }

    fn binary(&mut self, lowest: u8) -> Parsed<Box<Expr>> {
        let start = self.position;
        let mut left = self.unary()?;
        while let Kind::Punct(Punct::Binary(operator)) = self.peek()
            && operator.precedence() >= lowest
        {
            let span = self.advance();
            let right = self.nested(|parser| parser.binary(operator.precedence() + 1))?;
            left = self.binary_node(operator, span, left, right);
            self.note_folded(start, &left);
        }
        Ok(left)
    }

    /// Keeps the value of a chain of constants that has grown too long for the tree.
    fn note_folded(&mut self, start: usize, chain: &Expr) {
        if let (ExprKind::Literal, Some(value)) = (&chain.kind, &chain.value) {
            while self.tree.folded.pop_if(|(inner, _)| inner.start >= start).is_some() {}
            self.tree.folded.push((start..self.position, value[0]));
        }
    }

    fn unary(&mut self) -> Parsed<Box<Expr>> {
        let operator = match self.peek() {
            Kind::Punct(Punct::Binary(BinaryOp::Add)) => UnaryOp::Plus,
            Kind::Punct(Punct::Binary(BinaryOp::Subtract)) => UnaryOp::Negate,
            Kind::Punct(Punct::Bang) => UnaryOp::Not,
            Kind::Punct(Punct::Tilde) => UnaryOp::BitNot,
            Kind::Punct(Punct::Increment) => UnaryOp::PreIncrement,
            Kind::Punct(Punct::Decrement) => UnaryOp::PreDecrement,
            _ => return self.primary().and_then(|primary| self.postfix(primary)),
        };
        let span = self.advance();
        self.nested(Self::unary).map(|operand| self.unary_node(operator, span, operand))
    }

    fn postfix(&mut self, mut base: Box<Expr>) -> Parsed<Box<Expr>> {
        loop {
            base = match self.peek() {
                Kind::Punct(Punct::OpenBracket) => {
                    let open = self.advance();
                    let index = self.expression()?;
                    self.close(Punct::CloseBracket, open)?;
                    self.index_node(base, index)
                }
                Kind::Punct(Punct::Dot) => self.member(base)?,
                Kind::Punct(punct @ (Punct::Increment | Punct::Decrement)) => {
                    let operator = if punct == Punct::Increment {
                        UnaryOp::PostIncrement
                    } else {
                        UnaryOp::PostDecrement
                    };
                    let span = self.advance();
                    self.unary_node(operator, span, base)
                }
                _ => return Ok(base),
            };
        }
    }

    fn primary(&mut self) -> Parsed<Box<Expr>> {
        match self.peek() {
            Kind::Literal(number) => Ok(self.literal(number)),
            Kind::Punct(Punct::OpenParen) => {
                let open = self.advance();
                let mut inner = self.expression()?;
                inner.span = open.to(self.close(Punct::CloseParen, open)?);
                Ok(inner)
            }
            _ if self.named_type().is_some() => self.constructor(),
            Kind::Name(symbol) if self.at_function_name() => self.call(symbol),
            Kind::Name(symbol) => Ok(self.variable(symbol)),
            _ => Err(self.not_a_value()),
        }
    }

    /// Reads `(a, b)`.
    pub(super) fn arguments(&mut self) -> Parsed<Vec<Expr>> {
        let open = self.advance();
        let mut arguments = Vec::new();
        if self.peek() == Kind::Type(Base::Void) && self.peek_at(1) == Kind::Punct(Punct::CloseParen) {
            self.advance();
        }
        while (arguments.is_empty() && !self.at(Punct::CloseParen)) || self.eat(Punct::Comma) {
            arguments.push(*self.assignment()?);
        }
        self.close(Punct::CloseParen, open).map(|_| arguments)
    }

    fn literal(&mut self, number: Number) -> Box<Expr> {
        let span = self.advance();
        self.node(ExprKind::Literal, Type::of(Base::Scalar(number.scalar())), span, Some(Value::One(number)))
    }

    fn variable(&mut self, symbol: Symbol) -> Box<Expr> {
        let span = self.advance();
        let Some(id) = self.resolve_variable(symbol, span) else { return faulty(span) };
        let variable = &mut self.tree[id];
        variable.reads += 1;
        let (ty, value) = (variable.ty, variable.value.clone());
        self.node(ExprKind::Variable(id), ty, span, value)
    }

    /// Makes a node, within the limit on depth.
    pub(super) fn node(&mut self, kind: ExprKind, ty: Type, span: Span, value: Option<Value>) -> Box<Expr> {
        if ty.is_error() {
            return faulty(span);
        }
        let mut node = Box::new(Expr { kind, ty, span, value, depth: 0 });
        node.depth = node.children().map(|child| child.depth).max().unwrap_or(0) + 1;
        if node.depth + self.levels <= limits::NESTING {
            node
        } else if node.value.is_some() && ty.is_scalar() {
            Box::new(Expr { kind: ExprKind::Literal, depth: 1, ..*node })
        } else {
            self.too_deep(span);
            faulty(span)
        }
    }

    /// Reports an error, and stands in for the expression that has it.
    pub(super) fn fault(&mut self, at: Span, diagnostic: Diagnostic, whole: Span) -> Box<Expr> {
        self.error(at, diagnostic);
        faulty(whole)
    }
}

/// An expression whose error has been reported. Nothing more is said about anything made from it.
pub(super) fn faulty(span: Span) -> Box<Expr> {
    Box::new(Expr { kind: ExprKind::Error, ty: Type::ERROR, span, value: None, depth: 1 })
}

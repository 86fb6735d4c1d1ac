//! Statements other than loops.

use rustc_hash::FxHashSet;

use super::qualifier::Site;
use super::*;

/// A statement that others lie inside.
pub(super) enum Flow {
    Block,
    Branch,
    Loop {
        /// A `break` or `return` leaves it.
        has_exit: bool,
    },
    /// With the selector's type and the labels so far. `default` is None.
    Switch(Type, FxHashSet<Option<i64>>),
    /// Its header had a syntax error.
    Unknown,
}

impl Parser<'_, '_> {
    /// Reads `{ ... }` without opening a scope.
    pub(super) fn statement_list(&mut self) -> Parsed<Vec<Stmt>> {
        self.expect(Punct::OpenBrace)?;
        let mut statements = Vec::new();
        while !matches!(self.peek(), Kind::Punct(Punct::CloseBrace) | Kind::End) {
            statements.push(self.statement());
        }
        self.expect(Punct::CloseBrace).map(|_| statements)
    }

    pub(super) fn statement(&mut self) -> Stmt {
        let start = self.span();
        let kind = self.recovering(|parser| parser.nested(Self::statement_kind));
        Stmt { kind: kind.unwrap_or(StmtKind::Empty), span: self.since(start) }
    }

    fn statement_kind(&mut self) -> Parsed<StmtKind> {
        self.repair_statement();
        match self.peek() {
            _ if self.at_misused_keyword() => Err(Abandoned),
            Kind::Punct(Punct::OpenBrace) => {
                self.inside(Flow::Block, Self::statement_list).map(StmtKind::Block)
            }
            Kind::Keyword(Keyword::If) => self.if_statement(),
            Kind::Keyword(Keyword::Switch) => self.switch_statement(),
            Kind::Keyword(Keyword::For) => self.inside(Flow::Loop { has_exit: false }, Self::for_loop),
            Kind::Keyword(Keyword::While) => self.inside(Flow::Loop { has_exit: false }, Self::while_loop),
            Kind::Keyword(Keyword::Do) => self.inside(Flow::Loop { has_exit: false }, Self::do_loop),
            Kind::Keyword(Keyword::Case | Keyword::Default) => self.label(),
            Kind::Keyword(Keyword::Return) => self.return_statement(),
            Kind::Keyword(keyword @ (Keyword::Break | Keyword::Continue | Keyword::Discard)) => {
                self.jump(keyword)
            }
            _ => self.simple_statement(),
        }
    }

    /// Parses in a scope of its own.
    pub(super) fn inside<T>(&mut self, flow: Flow, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let levels = if matches!(flow, Flow::Block) { 1 } else { 2 };
        self.flow.push(flow);
        self.enter_scope();
        self.levels += levels;
        let parsed = parse(self);
        self.levels -= levels;
        self.leave_scope();
        self.flow.pop();
        parsed
    }

    /// The statement that a branch or loop controls. Its braces open no further scope.
    pub(super) fn body(&mut self) -> Parsed<Box<Stmt>> {
        if !self.at(Punct::OpenBrace) {
            return Ok(Box::new(self.statement()));
        }
        let start = self.span();
        let kind = StmtKind::Block(self.nested(Self::statement_list)?);
        Ok(Box::new(Stmt { kind, span: self.since(start) }))
    }

    /// A declaration, an expression or nothing, and the `;`.
    pub(super) fn simple_statement(&mut self) -> Parsed<StmtKind> {
        if self.eat(Punct::Semicolon) {
            Ok(StmtKind::Empty)
        } else if self.eat_keyword(Keyword::DefaultPrecision) {
            self.default_precision().map(|_| StmtKind::Precision)
        } else if self.starts_local_declaration() {
            self.local_declaration()
        } else {
            let value = self.expression()?;
            self.check_not_block(&value);
            self.semicolon().map(|()| StmtKind::Expression(value))
        }
    }

    /// Whether a type comes next, and not a constructor.
    pub(super) fn starts_local_declaration(&self) -> bool {
        if !self.starts_type() {
            return false;
        }
        let (mut ahead, mut open) = (1, 0);
        loop {
            match self.peek_at(ahead) {
                Kind::Punct(Punct::OpenBracket) => open += 1,
                Kind::Punct(Punct::CloseBracket) => open -= 1,
                Kind::Punct(Punct::OpenParen) if open == 0 => return self.named_type().is_none(),
                Kind::Punct(Punct::Semicolon) | Kind::End => return true,
                _ if open == 0 => return true,
                _ => {}
            }
            ahead += 1;
        }
    }

    fn local_declaration(&mut self) -> Parsed<StmtKind> {
        let qualifiers = self.qualifiers(Site::Variable)?;
        let specifier = self.specifier()?;
        if !self.at_function_name() {
            return self
                .declaration(qualifiers, specifier)
                .map(|declaration| StmtKind::Declaration(Box::new(declaration)));
        }
        if self.recovery.open_braces > 0 {
            return Err(self.unbalanced_braces());
        }
        Err(self.syntax_error(self.span(), fill!(NESTED_FUNCTION, name = self.quote(self.span()))))
    }

    /// Reads `(expression)`.
    pub(super) fn bracketed(&mut self) -> Parsed<Box<Expr>> {
        let open = self.expect(Punct::OpenParen)?;
        let value = self.expression()?;
        self.close(Punct::CloseParen, open).map(|_| value)
    }

    fn if_statement(&mut self) -> Parsed<StmtKind> {
        self.advance();
        let condition = self.bracketed()?;
        self.expect_bool(&condition);
        let then = self.inside(Flow::Branch, Self::body)?;
        let otherwise =
            if self.eat_keyword(Keyword::Else) { Some(self.inside(Flow::Branch, Self::body)?) } else { None };
        Ok(StmtKind::If { condition, then, otherwise })
    }

    fn switch_statement(&mut self) -> Parsed<StmtKind> {
        self.advance();
        let selector = self.bracketed()?;
        let ty = match selector.ty {
            Type::INT | Type::UINT | Type::ERROR => selector.ty,
            other => self.faulty_type(selector.span, fill!(SWITCH_TYPE, ty = self.spell(other))),
        };
        let abandoned = self.recovery.abandoned;
        let body = self
            .inside(Flow::Switch(ty, FxHashSet::default()), |parser| parser.nested(Self::statement_list))?;
        if abandoned == self.recovery.abandoned {
            self.check_label_order(&body);
        }
        Ok(StmtKind::Switch { selector, body })
    }

    fn check_label_order(&mut self, body: &[Stmt]) {
        let is_label = |statement: &&Stmt| matches!(statement.kind, StmtKind::Case(_) | StmtKind::Default);
        let statements = || body.iter().filter(|statement| !matches!(statement.kind, StmtKind::Precision));
        if let Some(first) = statements().next().filter(|first| !is_label(first)) {
            self.error(first.span, fill!(STATEMENT_BEFORE_LABEL));
        }
        if let Some(last) = statements().next_back().filter(is_label) {
            self.error(last.span, fill!(LABEL_AT_END));
        }
    }

    fn label(&mut self) -> Parsed<StmtKind> {
        let is_case = self.peek() == Kind::Keyword(Keyword::Case);
        let start = self.advance();
        let value = if is_case { Some(self.assignment()?) } else { None };
        let span = start.to(self.expect(Punct::Colon)?);
        let fault = match (self.flow.last_mut(), &value) {
            (Some(Flow::Unknown), _) | (Some(Flow::Switch(Type::ERROR, _)), Some(_)) => None,
            (Some(Flow::Switch(_, labels)), None) => (!labels.insert(None)).then(|| fill!(LABEL_REPEATED)),
            (Some(Flow::Switch(ty, labels)), Some(value)) => match value.value.as_deref() {
                _ if value.ty.is_error() => None,
                Some([number]) if value.ty == *ty => {
                    (!labels.insert(Some(number.to_f64() as i64))).then(|| fill!(LABEL_REPEATED))
                }
                _ => Some(fill!(LABEL_TYPE, ty = ty.base)),
            },
            _ => Some(fill!(LABEL_OUTSIDE_SWITCH)),
        };
        fault.into_iter().for_each(|diagnostic| self.error(span, diagnostic));
        Ok(value.map_or(StmtKind::Default, StmtKind::Case))
    }

    fn jump(&mut self, keyword: Keyword) -> Parsed<StmtKind> {
        let span = self.advance();
        let in_loop = self.flow.iter().any(|flow| matches!(flow, Flow::Loop { .. } | Flow::Unknown));
        let in_switch = self.flow.iter().any(|flow| matches!(flow, Flow::Switch(..)));
        let (kind, is_allowed, fault) = match keyword {
            Keyword::Break => (StmtKind::Break, in_loop || in_switch, &JUMP_OUTSIDE_LOOP),
            Keyword::Continue => (StmtKind::Continue, in_loop, &JUMP_OUTSIDE_LOOP),
            _ => (StmtKind::Discard, self.target.stage == Stage::Fragment, &FRAGMENT_ONLY),
        };
        let innermost =
            self.flow.iter_mut().rfind(|flow| matches!(flow, Flow::Loop { .. } | Flow::Switch(..)));
        if let Some(Flow::Loop { has_exit }) = innermost {
            *has_exit |= keyword == Keyword::Break;
        }
        if !is_allowed {
            self.error(span, fill!(fault, name = self.quote(span)));
        }
        self.semicolon().map(|()| kind)
    }

    fn return_statement(&mut self) -> Parsed<StmtKind> {
        let span = self.advance();
        let has_value = !matches!(self.peek(), Kind::Punct(Punct::Semicolon | Punct::CloseBrace));
        let value = if has_value { Some(self.expression()?) } else { None };
        for flow in &mut self.flow {
            if let Flow::Loop { has_exit } = flow {
                *has_exit = true;
            }
        }
        if let Some((id, _)) = self.function {
            self.function = Some((id, true));
            let Function { name, result, .. } = &self.tree[id];
            match (*result, &value) {
                (Type::ERROR, _) | (Type::VOID, None) => {}
                (Type::VOID, Some(value)) => self.error(value.span, fill!(RETURN_FROM_VOID, name = name)),
                (result, None) => self.error(span, fill!(NO_RETURN, name = name, ty = self.spell(result))),
                (result, Some(value)) => _ = self.expect_type(result, value),
            }
        }
        self.semicolon().map(|()| StmtKind::Return(value))
    }
}

//! Loops, and the limits that Appendix A of GLSL ES 1.00 puts on them and on indices.

use super::qualifier::Site;
use super::statement::Flow;
use super::*;

impl Parser<'_, '_> {
    pub(super) fn for_loop(&mut self) -> Parsed<StmtKind> {
        let keyword = self.advance();
        let open = self.expect(Punct::OpenParen)?;
        let start = self.span();
        self.repair_word();
        let init = Box::new(Stmt { kind: self.simple_statement()?, span: self.since(start) });
        let condition = if self.at(Punct::Semicolon) { None } else { Some(self.condition()?) };
        self.expect(Punct::Semicolon)?;
        let step = if self.at(Punct::CloseParen) { None } else { Some(self.expression()?) };
        let header = keyword.to(self.close(Punct::CloseParen, open)?);
        let outer = self.counters.len();
        if self.is_es100() {
            self.check_header(header, &init, condition.as_ref(), step.as_deref());
        }
        let body = self.loop_body(header, condition.as_ref());
        self.counters.truncate(outer);
        Ok(StmtKind::For { init, condition, step, body: body? })
    }

    pub(super) fn while_loop(&mut self) -> Parsed<StmtKind> {
        let keyword = self.loop_keyword();
        let open = self.expect(Punct::OpenParen)?;
        let condition = self.condition()?;
        let header = keyword.to(self.close(Punct::CloseParen, open)?);
        let body = self.loop_body(header, Some(&condition))?;
        Ok(StmtKind::While { condition, body })
    }

    /// Reads the body, and refuses a loop that plainly never ends.
    fn loop_body(&mut self, header: Span, condition: Option<&Condition>) -> Parsed<Box<Stmt>> {
        let mark = self.report.mark();
        let body = self.body()?;
        if matches!(self.flow.last(), Some(Flow::Loop { has_exit: false }))
            && !self.is_es100()
            && !self.report.has_errors_since(mark)
        {
            match condition {
                Some(Condition { variable: Some(_), .. }) => {}
                Some(Condition { value, .. }) if !value.is_true() => {
                    if let ExprKind::Variable(id) = value.kind
                        && let Some(loops) = self.flags.get_mut(&id)
                    {
                        loops.push(header);
                    }
                }
                _ => self.error(header, fill!(ENDLESS_LOOP)),
            }
        }
        Ok(body)
    }

    /// Refuses the loops whose condition is a variable that starts as `true` and is never written.
    pub(super) fn check_flags(&mut self) {
        for (id, loops) in std::mem::take(&mut self.flags) {
            if self.tree[id].writes == 0 {
                loops.into_iter().for_each(|header| self.error(header, fill!(ENDLESS_LOOP)));
            }
        }
    }

    pub(super) fn do_loop(&mut self) -> Parsed<StmtKind> {
        self.loop_keyword();
        let body = self.inside(Flow::Block, Self::body)?;
        if !self.eat_keyword(Keyword::While) {
            return Err(self.unexpected("`while`"));
        }
        let condition = self.bracketed()?;
        self.expect_bool(&condition);
        self.semicolon().map(|()| StmtKind::DoWhile { body, condition })
    }

    fn loop_keyword(&mut self) -> Span {
        let span = self.advance();
        if self.is_es100() {
            self.error(span, fill!(LOOP_KIND, keyword = self.quote(span)));
        }
        span
    }

    fn condition(&mut self) -> Parsed<Condition> {
        if !self.starts_local_declaration() {
            let value = self.expression()?;
            self.expect_bool(&value);
            return Ok(Condition { variable: None, value });
        }
        let qualifiers = self.qualifiers(Site::Variable)?;
        let specifier = self.specifier()?;
        let precision = self.check_declared_type(&qualifiers, specifier);
        let Declarator { variable, initializer, .. } = self.declarator(&qualifiers, specifier, precision)?;
        let value = initializer.ok_or_else(|| self.unexpected("`=`"))?;
        self.expect_bool(&value);
        Ok(Condition { variable: Some(variable), value })
    }

    fn check_header(
        &mut self,
        header: Span,
        init: &Stmt,
        condition: Option<&Condition>,
        step: Option<&Expr>,
    ) {
        let (counter, start) = match &init.kind {
            StmtKind::Declaration(declaration)
                if let [Declarator { variable, initializer: Some(start), .. }] =
                    &declaration.declarators[..] =>
            {
                (*variable, start)
            }
            StmtKind::Expression(value) if value.ty.is_error() => return,
            _ => return self.error(init.span, fill!(LOOP_INIT)),
        };
        self.counters.push(counter);
        let test = condition.map(|condition| &*condition.value);
        let has_error = |part: &Expr| part.ty.is_error();
        if self.tree[counter].ty.is_error()
            || [Some(&**start), test, step].into_iter().flatten().any(has_error)
        {
            return;
        }
        let name = self.tree[counter].name.clone();
        let is_counter = |part: &Expr| matches!(part.kind, ExprKind::Variable(id) if id == counter);
        if !matches!(self.tree[counter].ty, Type::INT | Type::FLOAT) {
            return self.error(init.span, fill!(LOOP_INIT));
        }
        let limit = match test.map(|test| &test.kind) {
            Some(ExprKind::Binary(operator, left, limit))
                if operator.compares()
                    && is_counter(left)
                    && condition.is_some_and(|c| c.variable.is_none()) =>
            {
                limit
            }
            _ => {
                return self.error(test.map_or(header, |test| test.span), fill!(LOOP_CONDITION, name = name));
            }
        };
        let stride = match step.map(|step| &step.kind) {
            Some(ExprKind::Unary(operator, operand)) if operator.writes() && is_counter(operand) => None,
            Some(ExprKind::Assign(Some(BinaryOp::Add | BinaryOp::Subtract), target, stride))
                if is_counter(target) =>
            {
                Some(stride)
            }
            _ => return self.error(step.map_or(header, |step| step.span), fill!(LOOP_STEP, name = name)),
        };
        let parts = [(Some(start), &LOOP_START), (Some(limit), &LOOP_LIMIT), (stride, &LOOP_STRIDE)];
        if let Some((Some(part), kind)) =
            parts.into_iter().find(|(part, _)| part.is_some_and(|part| part.value.is_none()))
        {
            let most = if self.tree[counter].ty == Type::INT { "64" } else { "64.0" };
            self.error(part.span, fill!(kind, name = name, text = self.quote(part.span), most = most));
        }
    }

    pub(super) fn check_index_in_es100(&mut self, base: &Expr, index: &Expr) {
        let is_uniform =
            matches!(base.kind, ExprKind::Variable(id) if self.tree[id].storage == Storage::Uniform);
        let is_refused = |part: &Expr| match part.kind {
            ExprKind::Variable(id) => !self.counters.contains(&id),
            ExprKind::Call { callee: Callee::Function(_), .. } => true,
            _ => false,
        };
        if !(is_uniform && self.target.stage == Stage::Vertex)
            && let Some(culprit) = index.find_variable_part(&is_refused)
        {
            self.error(culprit.span, fill!(INDEX_NOT_CONSTANT, text = self.quote(culprit.span)));
        }
    }
}

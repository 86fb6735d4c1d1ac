//! The types and values of operators, and what may be assigned to.

use super::expression::faulty;
use super::*;

impl Parser<'_, '_> {
    pub(super) fn unary_node(&mut self, operator: UnaryOp, at: Span, operand: Box<Expr>) -> Box<Expr> {
        let (ty, span) = (operand.ty, at.to(operand.span));
        if ty.is_error() || (operator.writes() && !self.write(&operand, true)) {
            return faulty(span);
        }
        if operator == UnaryOp::BitNot {
            self.needs_es300(at, "`~`");
        }
        if !operator.accepts(ty) {
            return self.fault(
                at,
                fill!(OPERAND_TYPE, operator = operator.symbol(), ty = self.spell(ty)),
                span,
            );
        }
        let value =
            operand.value.as_ref().map(|value| Value::from_fn(value.len(), |at| operator.apply(value[at])));
        self.node(ExprKind::Unary(operator, operand), ty, span, value)
    }

    pub(super) fn binary_node(
        &mut self,
        operator: BinaryOp,
        at: Span,
        left: Box<Expr>,
        right: Box<Expr>,
    ) -> Box<Expr> {
        let span = left.span.to(right.span);
        let Some(ty) = self.binary_type(operator, at, &left, &right) else { return faulty(span) };
        let value = match (&left.value, &right.value) {
            (Some(a), Some(b)) if operator != BinaryOp::Comma || self.is_es100() => {
                Some(operator.evaluate((left.ty.base, a), (right.ty.base, b)))
            }
            _ => None,
        };
        self.node(ExprKind::Binary(operator, left, right), ty, span, value)
    }

    fn binary_type(&mut self, operator: BinaryOp, at: Span, left: &Expr, right: &Expr) -> Option<Type> {
        if left.ty.is_error() || right.ty.is_error() {
            return None;
        }
        let ty = operator.result(left.ty, right.ty);
        if ty.is_none() || (operator.is_for_integers() && self.is_es100()) {
            self.explain_operands(operator, at, left, right);
            return None;
        }
        match operator {
            BinaryOp::Equal | BinaryOp::NotEqual => ty.filter(|_| self.check_whole_use(left.ty, at)),
            BinaryOp::Comma => {
                for operand in [left, right] {
                    self.check_not_block(operand);
                    if self.target.context == Dialect::Es300
                        && (operand.ty == Type::VOID || self.tree.holds_array(operand.ty))
                    {
                        self.error(at, fill!(OPERAND_TYPE, operator = ",", ty = self.spell(operand.ty)));
                    }
                }
                ty
            }
            _ => ty,
        }
    }

    /// Whether a value of this type may be copied or compared.
    pub(super) fn check_whole_use(&mut self, ty: Type, span: Span) -> bool {
        if self.tree.holds_sampler(ty) || self.tree.struct_of(ty).is_some_and(|found| found.is_block) {
            self.error(span, fill!(NOT_A_VALUE, ty = self.spell(ty)));
        } else if self.is_es100() && self.tree.holds_array(ty) {
            self.error(span, fill!(WHOLE_ARRAY));
        } else {
            return true;
        }
        false
    }

    pub(super) fn check_not_block(&mut self, value: &Expr) {
        if self.tree.struct_of(value.ty).is_some_and(|found| found.is_block) {
            self.error(value.span, fill!(NOT_A_VALUE, ty = self.spell(value.ty)));
        }
    }

    pub(super) fn assign_node(
        &mut self,
        operator: Option<BinaryOp>,
        at: Span,
        target: Box<Expr>,
        value: Box<Expr>,
    ) -> Box<Expr> {
        let (ty, span) = (target.ty, target.span.to(value.span));
        let is_valid = self.write(&target, operator.is_some())
            && match operator {
                None => self.check_whole_use(ty, at) && self.expect_type(ty, &value),
                Some(operator) => match self.binary_type(operator, at, &target, &value) {
                    Some(result) if result != ty => {
                        self.error(
                            at,
                            fill!(
                                ASSIGNMENT_CHANGES_TYPE,
                                expected = self.spell(ty),
                                found = self.spell(result)
                            ),
                        );
                        false
                    }
                    result => result.is_some(),
                },
            };
        if is_valid {
            self.node(ExprKind::Assign(operator, target, value), ty, span, None)
        } else {
            faulty(span)
        }
    }

    pub(super) fn ternary_node(
        &mut self,
        at: Span,
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    ) -> Box<Expr> {
        let (ty, span) = (then.ty, condition.span.to(otherwise.span));
        let (model, other) =
            if ty.scalar() == Some(Scalar::Int) { (&otherwise, &then) } else { (&then, &otherwise) };
        if !self.expect_bool(&condition) || !self.expect_type(model.ty, other) {
            return faulty(span);
        }
        if ty.scalar().is_none() && (ty != Type::VOID || self.target.context == Dialect::Es300) {
            return self.fault(at, fill!(TERNARY_TYPE, ty = self.spell(ty)), span);
        }
        let value = match (condition.value.as_deref(), &then.value, &otherwise.value) {
            (Some([Number::Bool(holds)]), Some(a), Some(b)) => Some(if *holds { a } else { b }.clone()),
            _ => None,
        };
        self.node(ExprKind::Ternary(condition, then, otherwise), ty, span, value)
    }

    /// Records a write to the target, or reports why there can be none.
    pub(super) fn write(&mut self, target: &Expr, also_reads: bool) -> bool {
        let mut part = target;
        let fault = loop {
            match &part.kind {
                ExprKind::Error => return false,
                ExprKind::Swizzle(_, picks)
                    if (1..picks.len()).any(|at| picks[..at].contains(&picks[at])) =>
                {
                    break fill!(SWIZZLE_REPEATS, text = self.quote(part.span));
                }
                ExprKind::Swizzle(base, _) | ExprKind::Index(base, _) | ExprKind::Field(base, _) => {
                    part = base
                }
                ExprKind::Variable(id) => match self.why_read_only(*id) {
                    Some(diagnostic) => break diagnostic,
                    None => {
                        self.tree[*id].writes += 1;
                        self.tree[*id].reads -= u32::from(!also_reads);
                        return true;
                    }
                },
                _ => break fill!(NOT_ASSIGNABLE, text = self.quote(target.span)),
            }
        };
        self.error(target.span, fault);
        false
    }

    fn why_read_only(&self, id: VariableId) -> Option<Diagnostic> {
        let variable = &self.tree[id];
        let what = match variable.storage {
            _ if self.counters.contains(&id) => {
                return Some(fill!(LOOP_COUNTER_WRITTEN, name = variable.name));
            }
            Storage::Const | Storage::Parameter(Direction::ConstIn) => phrase::A_CONSTANT,
            Storage::Uniform => phrase::A_UNIFORM,
            Storage::Attribute | Storage::VaryingIn => phrase::AN_INPUT,
            _ if self.tree.holds_sampler(variable.ty) => phrase::A_SAMPLER,
            _ => return None,
        };
        let declared = self.report.place(variable.span).filter(|_| !variable.is_built_in());
        Some(
            fill!(READ_ONLY, name = variable.name, what = what).with_related(declared, phrase::DECLARED_HERE),
        )
    }
}

//! Explains types that do not fit, and offers the conversion.

use super::*;

impl Parser<'_, '_> {
    /// Whether the value has this type. If not, and nothing was reported before, says so.
    pub(super) fn expect_type(&mut self, wanted: Type, value: &Expr) -> bool {
        if wanted.is_error() || value.ty.is_error() {
            return false;
        }
        if wanted != value.ty {
            self.error(value.span, self.mismatch(wanted, value));
        }
        wanted == value.ty
    }

    pub(super) fn mismatch(&self, wanted: Type, value: &Expr) -> Diagnostic {
        let (expected, found, text) = (self.spell(wanted), self.spell(value.ty), self.quote(value.span));
        let Some(meant) = self.conversion(wanted, value) else {
            return fill!(TYPE_MISMATCH, expected = expected, found = found, text = text);
        };
        let is_int_for_float =
            wanted.scalar() == Some(Scalar::Float) && value.ty.scalar() == Some(Scalar::Int);
        let kind = if is_int_for_float && wanted.base.shape() == value.ty.base.shape() {
            &INT_FOR_FLOAT
        } else {
            &TYPE_CONVERTIBLE
        };
        let diagnostic = fill!(kind, expected = expected, found = found, text = text, meant = meant);
        if text.ends_with('…') { diagnostic } else { diagnostic.with_replacement(meant) }
    }

    /// The value, rewritten to have the wanted type.
    pub(super) fn conversion(&self, wanted: Type, value: &Expr) -> Option<String> {
        let (to, from, text) = (wanted.scalar()?, value.ty.scalar()?, self.quote(value.span));
        let (needed, given, ty) = (wanted.base.components(), value.ty.base.components(), wanted.base);
        let is_whole =
            text.trim_start_matches('-').parse::<u32>().is_ok() && (text == "0" || !text.starts_with('0'));
        let is_postfix = !matches!(
            value.kind,
            ExprKind::Unary(..) | ExprKind::Binary(..) | ExprKind::Ternary(..) | ExprKind::Assign(..)
        );
        Some(match (ty, value.ty.base) {
            _ if wanted == Type::FLOAT && is_whole => format!("{text}.0"),
            // Converting the quotient would keep the integer division that loses the fraction.
            _ if wanted == Type::FLOAT
                && let ExprKind::Binary(BinaryOp::Divide, left, right) = &value.kind
                && left.span != right.span =>
            {
                let quotient =
                    format!("{} / {}", self.conversion(wanted, left)?, self.conversion(wanted, right)?);
                if value.span.start < left.span.start { format!("({quotient})") } else { quotient }
            }
            _ if wanted == Type::UINT && is_whole => format!("{text}u"),
            _ if wanted == Type::INT
                && let Some(whole) = text.strip_suffix(".0").filter(|whole| whole.parse::<i32>().is_ok()) =>
            {
                whole.into()
            }
            (Base::Scalar(_) | Base::Vector(..), Base::Vector(..)) if needed < given && to == from => {
                let picks = &"xyzw"[..needed];
                if is_postfix { format!("{text}.{picks}") } else { format!("({text}).{picks}") }
            }
            (Base::Vector(..), Base::Vector(..)) if needed > given => {
                let padding =
                    ["0", "0", "0", "1"][given..needed].join(if to == Scalar::Float { ".0, " } else { ", " });
                format!("{ty}({text}, {padding}{})", if to == Scalar::Float { ".0" } else { "" })
            }
            (Base::Matrix { .. }, Base::Matrix { .. }) => format!("{ty}({text})"),
            (Base::Matrix { .. }, Base::Vector(..)) | (_, Base::Matrix { .. }) => return None,
            _ => format!("{ty}({text})"),
        })
    }

    pub(super) fn expect_bool(&mut self, condition: &Expr) -> bool {
        let (span, found) = (condition.span, condition.ty);
        match &condition.kind {
            _ if matches!(found, Type::BOOL | Type::ERROR) => {}
            ExprKind::Assign(None, target, value) => {
                let meant = format!("{} == {}", self.report.text(target.span), self.report.text(value.span));
                self.error(span, fill!(ASSIGNMENT_AS_CONDITION).with_replacement(meant));
            }
            _ if matches!(found.base, Base::Vector(Scalar::Bool, _)) => {
                self.error(span, fill!(CONDITION_IS_VECTOR, found = self.spell(found)));
            }
            _ => self.error(span, fill!(CONDITION_TYPE, found = self.spell(found))),
        }
        found == Type::BOOL
    }

    pub(super) fn explain_operands(&mut self, operator: BinaryOp, at: Span, left: &Expr, right: &Expr) {
        let scalars = [left.ty.scalar(), right.ty.scalar()];
        if operator == BinaryOp::Remainder && scalars.contains(&Some(Scalar::Float)) {
            return self.error(at, fill!(REMAINDER_OF_FLOATS));
        }
        if operator == BinaryOp::BitXor && scalars.contains(&Some(Scalar::Float)) {
            return self.error(at, fill!(NO_POWER_OPERATOR));
        }
        if matches!(operator, BinaryOp::BitAnd | BinaryOp::BitOr) && [left.ty, right.ty] == [Type::BOOL; 2] {
            let meant = operator.symbol().repeat(2);
            return self.error(at, fill!(BITWISE_ON_BOOLS, meant = meant).with_replacement(meant));
        }
        if operator.is_for_integers() && self.is_es100() {
            return match operator {
                BinaryOp::Remainder => self.error(at, fill!(REMAINDER_NEEDS_ES300)),
                _ => self.needs_es300(at, format!("`{}`", operator.symbol())),
            };
        }
        let is_assignment = self.report.text(at).ends_with('=') && !operator.compares();
        if let Some((operand, wanted)) = operand_to_convert(operator, left, right, is_assignment) {
            return self.error(operand.span, self.mismatch(wanted, operand));
        }
        let is_vector = |operand: &Expr| matches!(operand.ty.base, Base::Vector(..));
        let kind = match operator {
            BinaryOp::And | BinaryOp::Or | BinaryOp::Xor => &LOGICAL_OPERANDS,
            _ if operator.precedence() == BinaryOp::Less.precedence()
                && (is_vector(left) || is_vector(right)) =>
            {
                &VECTOR_ORDER
            }
            _ if scalars.iter().all(|scalar| scalar.is_some_and(|scalar| scalar != Scalar::Bool)) => {
                &OPERAND_SIZES
            }
            _ => &OPERAND_TYPES,
        };
        self.error(
            at,
            fill!(
                kind,
                operator = operator.symbol(),
                left = self.spell(left.ty),
                right = self.spell(right.ty)
            ),
        );
    }
}

/// The operand whose components need another type, when that alone would mend the operation.
fn operand_to_convert<'a>(
    operator: BinaryOp,
    left: &'a Expr,
    right: &'a Expr,
    is_assignment: bool,
) -> Option<(&'a Expr, Type)> {
    let (first, second) = (left.ty.scalar()?, right.ty.scalar()?);
    let recast = |ty: Type, scalar: Scalar| match ty.base {
        Base::Matrix { .. } => ty,
        base => Type::of(Base::vector(scalar, base.components() as u8)),
    };
    let is_literal = |operand: &Expr| matches!(operand.kind, ExprKind::Literal);
    // An integer variable is more likely right than a whole-numbered float beside it.
    let right_is_whole =
        is_literal(right) && right.value.as_ref().is_some_and(|value| value[0].to_f64().fract() == 0.0);
    let keeps_left = is_assignment
        || (first as u8) > (second as u8)
        || (operator.compares() && right_is_whole && !is_literal(left));
    let scalar = if keeps_left { first } else { second };
    operator.result(recast(left.ty, scalar), recast(right.ty, scalar))?;
    let operand = if keeps_left { right } else { left };
    Some((operand, recast(operand.ty, scalar))).filter(|(operand, wanted)| operand.ty != *wanted)
}

//! Single expressions that do not mean what they seem to.

use super::Lints;
use crate::diagnostic::fill;
use crate::diagnostic::wording::lint::*;
use crate::language::glsl::*;

/// The range that the specification promises for `mediump`.
const MEDIUMP_RANGE: f64 = 16384.0;

impl Lints<'_> {
    pub(super) fn expressions(&mut self) {
        let tree = &self.analysis.tree;
        let (mut divisions, mut has_remainder, mut overflow) = (Vec::new(), false, None);
        tree.walk_expressions(&mut |expression| match &expression.kind {
            ExprKind::Call { callee: Callee::Constructor, arguments, .. }
                if expression.ty.scalar() == Some(Scalar::Float) =>
            {
                divisions.extend(arguments.iter().filter_map(integer_division));
            }
            ExprKind::Call { callee: Callee::BuiltIn(function), arguments, .. } => {
                match (function.name, &arguments[..]) {
                    ("smoothstep", [first, second, x]) if self.exceeds(first, second) => {
                        self.report(expression.span, |lints| {
                            let [high, low, x] = [first, second, x].map(|argument| lints.text(argument.span));
                            let mirrored = format!("(1.0 - smoothstep({low}, {high}, {x}))");
                            lints.offer(fill!(REVERSED_SMOOTHSTEP), expression.span, mirrored)
                        });
                    }
                    _ => {}
                }
            }
            ExprKind::Binary(BinaryOp::Remainder, ..) => has_remainder = true,
            ExprKind::Binary(BinaryOp::Multiply, left, right) if overflow.is_none() => {
                overflow = [(left, right), (right, left)].into_iter().find_map(|(constant, other)| {
                    let is_large = number(constant)?.abs() > MEDIUMP_RANGE && constant.ty == Type::FLOAT;
                    let precision = is_large.then(|| precision_of(tree, other))??;
                    (precision < Precision::High).then_some((constant.span, precision))
                });
            }
            _ => {}
        });
        // A shader that also takes remainders is splitting an index into row and column.
        for (span, operands) in
            divisions.into_iter().filter(|(_, [left, _])| !has_remainder || left.value.is_some())
        {
            self.report(span, |lints| {
                let [left, right] = operands.map(|operand| match (&operand.kind, number(operand)) {
                    (ExprKind::Literal, Some(number)) => format!("{number:?}"),
                    _ => format!("float({})", lints.text(operand.span)),
                });
                lints.offer(fill!(INTEGER_DIVISION), span, format!("{left} / {right}"))
            });
        }
        if let Some((span, precision)) = overflow {
            self.report(span, |lints| {
                fill!(MEDIUMP_OVERFLOW, precision = precision.keyword(), number = lints.text(span))
            });
        }
    }

    /// Whether the first is sure to be larger: both are constants, or one value moved by two constants.
    fn exceeds(&self, first: &Expr, second: &Expr) -> bool {
        let split = |edge: &Expr| match (&edge.kind, number(edge)) {
            (_, Some(number)) => ("", number),
            (ExprKind::Binary(operator @ (BinaryOp::Add | BinaryOp::Subtract), base, shift), _)
                if shift.value.is_some() =>
            {
                let sign = if *operator == BinaryOp::Add { 1.0 } else { -1.0 };
                (self.text(base.span), sign * number(shift).unwrap_or(f64::NAN))
            }
            _ => (self.text(edge.span), 0.0),
        };
        let ((first_base, first_shift), (second_base, second_shift)) = (split(first), split(second));
        first_base == second_base && first_shift > second_shift
    }
}

fn number(expression: &Expr) -> Option<f64> {
    expression.value.as_ref().filter(|value| value.len() == 1).map(|value| value[0].to_f64())
}

/// A division of two integers that may leave a remainder.
fn integer_division(expression: &Expr) -> Option<(Span, [&Expr; 2])> {
    let ExprKind::Binary(BinaryOp::Divide, left, right) = &expression.kind else { return None };
    let is_exact = number(left).zip(number(right)).is_some_and(|(left, right)| left % right == 0.0);
    let is_integer = matches!(expression.ty, Type::INT | Type::UINT);
    (is_integer && !is_exact).then_some((expression.span, [left, right]))
}

/// An operation is computed at the highest precision among its operands.
fn precision_of(tree: &Tree, expression: &Expr) -> Option<Precision> {
    match expression.kind {
        ExprKind::Variable(id) => tree[id].precision,
        _ => expression.children().filter_map(|operand| precision_of(tree, operand)).max(),
    }
}

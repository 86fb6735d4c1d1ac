//! Whether a shader could take the root of a negative number. Ruling that out saves an experiment.

use rustc_hash::FxHashSet;

use super::flow::{Flow, Holder};
use super::shader::{Code, built_in, constant};
use crate::gl::Compiled;
use crate::language::glsl::{BinaryOp, Callee, Expr, ExprKind};

/// A sign that takes more passes over the shader than this to settle is left in doubt.
const MOST_PASSES: usize = 8;

const NEVER_NEGATIVE: &[&str] = &[
    "abs",
    "length",
    "distance",
    "fract",
    "exp",
    "exp2",
    "pow",
    "sqrt",
    "step",
    "smoothstep",
    "texture",
    "texture2D",
];

/// Whether it takes a root, power or logarithm of something that may be out of range.
pub fn risks_nan(shader: &Compiled) -> bool {
    let is_risky =
        |part: &Expr, safe: &FxHashSet<Holder>| match built_in(part).filter(|_| part.value.is_none()) {
            Some(("sqrt" | "pow" | "log" | "log2" | "inversesqrt", arguments)) => {
                !never_negative(&arguments[0], safe)
            }
            Some(("asin" | "acos", _)) => true,
            _ => false,
        };
    let doubtful = shader.parts(|part| is_risky(part, &FxHashSet::default()));
    !doubtful.is_empty() && {
        let safe = safe_holders(&Flow::of(&shader.analysis.tree));
        doubtful.iter().any(|part| is_risky(part, &safe))
    }
}

/// Those that every write leaves at 0 or above.
fn safe_holders(flow: &Flow) -> FxHashSet<Holder> {
    let mut safe: FxHashSet<Holder> = flow.writes.iter().map(|write| write.holder).collect();
    for _ in 0..MOST_PASSES {
        let before = safe.len();
        for write in &flow.writes {
            if !write.line.is_some_and(|line| never_negative(line, &safe)) {
                safe.remove(&write.holder);
            }
        }
        if safe.len() == before {
            return safe;
        }
    }
    FxHashSet::default()
}

fn never_negative(expr: &Expr, safe: &FxHashSet<Holder>) -> bool {
    use BinaryOp::{Add, Divide, Multiply};
    let holds = |operand: &Expr| never_negative(operand, safe);
    let is_square = |a: &Expr, b: &Expr| matches!((&a.kind, &b.kind), (ExprKind::Variable(a), ExprKind::Variable(b)) if a == b);
    if let Some(numbers) = constant(expr) {
        return numbers.iter().all(|number| *number >= 0.0);
    }
    match (built_in(expr), &expr.kind) {
        (Some(("max", arguments)), _) => arguments.iter().any(holds),
        (Some(("clamp", [_, low, _])), _) => holds(low),
        (Some(("dot", [a, b])), _) if is_square(a, b) => true,
        (Some(("min" | "mix" | "dot" | "floor" | "mod", arguments)), _) => arguments.iter().all(holds),
        (Some((name, _)), _) => NEVER_NEGATIVE.contains(&name),
        (_, ExprKind::Variable(id)) => safe.contains(&Holder::Variable(*id)),
        (_, ExprKind::Call { callee: Callee::Function(id), .. }) => safe.contains(&Holder::Result(*id)),
        (_, ExprKind::Binary(Multiply, a, b)) if is_square(a, b) => true,
        (_, ExprKind::Assign(None, _, value)) => holds(value),
        (_, ExprKind::Ternary(_, a, b)) => holds(a) && holds(b),
        (
            _,
            ExprKind::Binary(Add | Multiply | Divide, ..)
            | ExprKind::Assign(Some(Add | Multiply | Divide), ..)
            | ExprKind::Swizzle(..)
            | ExprKind::Call { .. },
        ) => expr.children().all(holds),
        _ => false,
    }
}

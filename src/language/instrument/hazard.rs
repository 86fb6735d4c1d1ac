//! The operations that have no sound result for some arguments, as tests and mends in GLSL.

use crate::language::glsl::{Base, BinaryOp, Callee, Expr, ExprKind, Scalar};

/// What is wrong with the arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    NegativeBase,
    NegativeRoot,
    NotPositive,
    BeyondOne,
    NoAngle,
    ZeroVector,
    ZeroModulus,
    ZeroDivisor,
    CrossedBounds,
    EqualEdges,
    Overflow,
    /// A dot product of a unit vector with one that is next to nothing.
    ShortVector,
}

/// In its GLSL, `$a`, `$b` and `$c` are the operands spread over a `vec4`, and `$A` and `$B` are the first
/// two as they are.
pub(super) struct Recipe {
    /// A `bvec4` of the components that are at fault.
    pub test: &'static str,
    /// The operands that a mend replaces. In the mend, `$x` and `$X` are that operand.
    pub mended: &'static [usize],
    /// The nearest sound value, then a quite different one.
    pub mends: [&'static str; 2],
}

impl Hazard {
    /// The hazard of an operation on floats that is not constant, with the operands that it lies in.
    pub fn of(operation: &Expr) -> Option<(Self, &[Expr])> {
        let (hazard, operands) = match &operation.kind {
            ExprKind::Binary(BinaryOp::Divide, _, below)
            | ExprKind::Assign(Some(BinaryOp::Divide), _, below) => {
                (Self::ZeroDivisor, std::slice::from_ref(&**below))
            }
            ExprKind::Call { callee: Callee::BuiltIn(function), arguments, .. } => {
                (Self::of_built_in(function.name, arguments.len())?, &arguments[..])
            }
            _ => return None,
        };
        let is_float = |operand: &Expr| {
            matches!(operand.ty.base, Base::Scalar(Scalar::Float) | Base::Vector(Scalar::Float, _))
        };
        (operation.value.is_none() && operands.iter().all(is_float)).then_some((hazard, operands))
    }

    fn of_built_in(name: &str, arguments: usize) -> Option<Self> {
        Some(match (name, arguments) {
            ("pow", _) => Self::NegativeBase,
            ("sqrt", _) => Self::NegativeRoot,
            ("log" | "log2" | "inversesqrt", _) => Self::NotPositive,
            ("asin" | "acos", _) => Self::BeyondOne,
            ("atan", 2) => Self::NoAngle,
            ("normalize", _) => Self::ZeroVector,
            ("mod", _) => Self::ZeroModulus,
            ("clamp", _) => Self::CrossedBounds,
            ("smoothstep", _) => Self::EqualEdges,
            ("exp", _) => Self::Overflow,
            ("dot", _) => Self::ShortVector,
            _ => return None,
        })
    }

    /// Which of the operands decide whether it is at fault.
    pub fn deciding(self, operands: &[Expr]) -> &[Expr] {
        match self {
            Self::NegativeBase => &operands[..1],
            Self::ZeroModulus | Self::CrossedBounds => &operands[1..],
            Self::EqualEdges => &operands[..2],
            _ => operands,
        }
    }

    pub(super) fn recipe(self) -> Recipe {
        let (test, mended, mends): (_, &[usize], _) = match self {
            Self::NegativeBase => ("lessThan($a, vec4(0.0))", &[0], ["vec4(1e-20)", "vec4(1.7)"]),
            Self::NegativeRoot => ("lessThan($a, vec4(0.0))", &[0], ["vec4(0.0)", "vec4(2.3)"]),
            Self::NotPositive => ("lessThanEqual($a, vec4(0.0))", &[0], ["vec4(1e-30)", "vec4(1.5)"]),
            Self::BeyondOne => ("greaterThan(abs($a), vec4(1.0))", &[0], ["sign($x)", "vec4(0.0)"]),
            Self::NoAngle => ("equal(abs($a) + abs($b), vec4(0.0))", &[1], ["vec4(1.0)", "vec4(-1.0)"]),
            Self::ZeroVector => ("bvec4(all(equal($a, vec4(0.0))))", &[0], ["vec4(1.0)", "vec4(-1.0)"]),
            Self::ZeroModulus => ("equal($b, vec4(0.0))", &[1], ["vec4(1e-9)", "vec4(1.0)"]),
            Self::ZeroDivisor => ("equal($a, vec4(0.0))", &[0], ["vec4(1e-9)", "vec4(1.0)"]),
            Self::CrossedBounds => ("greaterThan($b, $c)", &[2], ["$b", "$b + 1.0"]),
            Self::EqualEdges => ("equal($a, $b)", &[1], ["$a + (abs($a) + 1.0) * 1e-6", "$a + 1.0"]),
            Self::Overflow => ("greaterThan($a, vec4(88.8))", &[0], ["vec4(40.0)", "vec4(0.0)"]),
            Self::ShortVector => (
                "bvec4(min(dot($A, $A), dot($B, $B)) < 0.0025 && abs(max(dot($A, $A), dot($B, $B)) - 1.0) < 0.1)",
                &[0, 1],
                ["$x", "$x / max(length($X), 1e-20)"],
            ),
        };
        Recipe { test, mended, mends }
    }
}

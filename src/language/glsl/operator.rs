//! The operators: their spelling, result types and values.

use super::{Base, Number, Scalar, Type, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnaryOp {
    Plus,
    Negate,
    Not,
    BitNot,
    PreIncrement,
    PreDecrement,
    PostIncrement,
    PostDecrement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    Multiply,
    Divide,
    Remainder,
    Add,
    Subtract,
    ShiftLeft,
    ShiftRight,
    Less,
    Greater,
    LessEqual,
    GreaterEqual,
    Equal,
    NotEqual,
    BitAnd,
    BitXor,
    BitOr,
    And,
    Xor,
    Or,
    Comma,
}

impl UnaryOp {
    pub fn symbol(self) -> &'static str {
        ["+", "-", "!", "~", "++", "--", "++", "--"][self as usize]
    }

    /// Whether it is `++` or `--`.
    pub fn writes(self) -> bool {
        !matches!(self, Self::Plus | Self::Negate | Self::Not | Self::BitNot)
    }

    pub(super) fn accepts(self, operand: Type) -> bool {
        operand.scalar().is_some_and(|scalar| match self {
            Self::Not => operand == Type::BOOL,
            Self::BitNot => scalar.is_integer(),
            _ => scalar != Scalar::Bool,
        })
    }

    pub(super) fn apply(self, operand: Number) -> Number {
        let value = operand.to_f64();
        let result = match self {
            Self::Negate => -value,
            Self::Not => 1.0 - value,
            Self::BitNot => -value - 1.0,
            _ => value,
        };
        Number::from_f64(operand.scalar(), result)
    }
}

impl BinaryOp {
    pub fn symbol(self) -> &'static str {
        const SYMBOLS: [&str; 20] = [
            "*", "/", "%", "+", "-", "<<", ">>", "<", ">", "<=", ">=", "==", "!=", "&", "^", "|", "&&", "^^",
            "||", ",",
        ];
        SYMBOLS[self as usize]
    }

    /// Higher binds tighter.
    pub fn precedence(self) -> u8 {
        [11, 11, 11, 10, 10, 9, 9, 8, 8, 8, 8, 7, 7, 6, 5, 4, 3, 2, 1, 0][self as usize]
    }

    /// Whether it is one of `<`, `>`, `<=`, `>=`, `==` and `!=`.
    pub fn compares(self) -> bool {
        matches!(self.precedence(), 7 | 8)
    }

    /// Whether it takes integers only. GLSL ES 1.00 has none of these.
    pub fn is_for_integers(self) -> bool {
        self == Self::Remainder || matches!(self.precedence(), 4..=6 | 9)
    }

    /// The type of the result, when the operator takes these operands.
    pub(super) fn result(self, left: Type, right: Type) -> Option<Type> {
        match self {
            Self::Comma => return Some(right),
            Self::Equal | Self::NotEqual => {
                return (left == right && left != Type::VOID).then_some(Type::BOOL);
            }
            Self::And | Self::Xor | Self::Or => return (left == Type::BOOL && right == left).then_some(left),
            _ => {}
        }
        let (scalar, other) = (left.scalar()?, right.scalar()?);
        if matches!(self, Self::ShiftLeft | Self::ShiftRight) {
            let fits = right.is_scalar() || left.base.shape() == right.base.shape();
            return (scalar.is_integer() && other.is_integer() && fits).then_some(left);
        }
        if scalar != other || scalar == Scalar::Bool || (self.is_for_integers() && !scalar.is_integer()) {
            return None;
        }
        if self.compares() {
            return (left.is_scalar() && right.is_scalar()).then_some(Type::BOOL);
        }
        if let Some([(inner, rows), (columns, depth)]) = self.product_shapes(left.base, right.base) {
            let base = match (columns, rows) {
                (1, size) | (size, 1) => Base::Vector(scalar, size),
                _ => Base::Matrix { columns, rows },
            };
            return (inner == depth).then_some(Type::of(base));
        }
        if left.is_scalar() { Some(right) } else { (right.is_scalar() || left == right).then_some(left) }
    }

    /// The columns and rows of both operands, when this is a product in the sense of linear algebra.
    fn product_shapes(self, left: Base, right: Base) -> Option<[(u8, u8); 2]> {
        match (self, left, right) {
            (Self::Multiply, Base::Vector(_, size), Base::Matrix { .. }) => Some([(size, 1), right.shape()?]),
            (Self::Multiply, Base::Matrix { .. }, Base::Matrix { .. } | Base::Vector(..)) => {
                Some([left.shape()?, right.shape()?])
            }
            _ => None,
        }
    }

    /// The value for operands that [`Self::result`] accepts.
    pub(super) fn evaluate(self, (left, a): (Base, &Value), (right, b): (Base, &Value)) -> Value {
        if let Some([(inner, rows), (columns, _)]) = self.product_shapes(left, right) {
            let [inner, rows, columns] = [inner, rows, columns].map(usize::from);
            return Value::from_fn(columns * rows, |at| {
                let term = |k: usize| a[k * rows + at % rows].to_f64() * b[at / rows * inner + k].to_f64();
                Number::Float((0..inner).map(term).sum::<f64>() as f32)
            });
        }
        match self {
            Self::Comma => b.clone(),
            Self::Equal => Value::One(Number::Bool(a[..] == b[..])),
            Self::NotEqual => Value::One(Number::Bool(a[..] != b[..])),
            _ => Value::from_fn(a.len().max(b.len()), |at| self.apply(a.spread(at), b.spread(at))),
        }
    }

    pub(super) fn apply(self, left: Number, right: Number) -> Number {
        let (a, b) = (left.to_f64(), right.to_f64());
        let (i, j) = (a as i64, b as i64);
        let number = |float: f64, integer: i64| match left {
            Number::Float(_) => Number::Float(float as f32),
            Number::Uint(_) => Number::Uint(integer as u32),
            _ => Number::Int(integer as i32),
        };
        match self {
            Self::Multiply => number(a * b, i.wrapping_mul(j)),
            Self::Divide => number(a / b, i.checked_div(j).unwrap_or(i32::MAX.into())),
            Self::Remainder => number(0.0, i.checked_rem(j).unwrap_or(0)),
            Self::Add => number(a + b, i.wrapping_add(j)),
            Self::Subtract => number(a - b, i.wrapping_sub(j)),
            Self::ShiftLeft | Self::ShiftRight if !(0..32).contains(&j) => number(0.0, 0),
            Self::ShiftLeft => number(0.0, i << j),
            Self::ShiftRight => number(0.0, i >> j),
            Self::BitAnd => number(0.0, i & j),
            Self::BitXor => number(0.0, i ^ j),
            Self::BitOr => number(0.0, i | j),
            Self::Less => Number::Bool(a < b),
            Self::Greater => Number::Bool(a > b),
            Self::LessEqual => Number::Bool(a <= b),
            Self::GreaterEqual => Number::Bool(a >= b),
            Self::Equal => Number::Bool(a == b),
            Self::NotEqual | Self::Xor => Number::Bool(a != b),
            Self::And => Number::Bool(i != 0 && j != 0),
            Self::Or => Number::Bool(i != 0 || j != 0),
            Self::Comma => right,
        }
    }
}

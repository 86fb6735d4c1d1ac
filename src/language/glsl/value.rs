//! The values of constant expressions.

use std::sync::Arc;

use super::Scalar;

/// One component of a constant.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Number {
    Bool(bool),
    Int(i32),
    Uint(u32),
    Float(f32),
}

impl Number {
    pub fn scalar(self) -> Scalar {
        match self {
            Self::Bool(_) => Scalar::Bool,
            Self::Int(_) => Scalar::Int,
            Self::Uint(_) => Scalar::Uint,
            Self::Float(_) => Scalar::Float,
        }
    }

    /// Exact for every kind of number.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Bool(value) => u8::from(value).into(),
            Self::Int(value) => value.into(),
            Self::Uint(value) => value.into(),
            Self::Float(value) => value.into(),
        }
    }

    /// The number of this type that a constructor makes of `value`.
    pub(super) fn from_f64(scalar: Scalar, value: f64) -> Self {
        match scalar {
            Scalar::Bool => Self::Bool(value != 0.0),
            Scalar::Int => Self::Int(value as i64 as i32),
            Scalar::Uint => Self::Uint(value as i64 as u32),
            Scalar::Float => Self::Float(value as f32),
        }
    }
}

/// A constant's components in order: matrices column by column, arrays and structs flattened.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    One(Number),
    Many(Arc<[Number]>),
}

impl std::ops::Deref for Value {
    type Target = [Number];

    fn deref(&self) -> &[Number] {
        match self {
            Self::One(number) => std::slice::from_ref(number),
            Self::Many(numbers) => numbers,
        }
    }
}

impl Value {
    pub(super) fn from_fn(count: usize, mut component: impl FnMut(usize) -> Number) -> Self {
        if count == 1 { Self::One(component(0)) } else { Self::Many((0..count).map(component).collect()) }
    }

    /// A component, where a scalar stands for a vector of any size.
    pub(super) fn spread(&self, index: usize) -> Number {
        self[index.min(self.len() - 1)]
    }
}

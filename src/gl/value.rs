//! An argument or result of a call, in a form that can be printed, checked or turned into JavaScript.

use std::fmt;
use std::sync::Arc;

use super::constants::{self, Group};
use super::object::*;
use crate::language::Source;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Float(f32),
    /// One constant out of a group.
    Constant(u32, &'static Group),
    /// Constants joined with `|`.
    Bits(u32, &'static Group),
    Object(Object),
    Text(Arc<str>),
    Source(Arc<Source>),
    Bytes(Arc<[u8]>),
    List(Vec<Value>),
}

impl Value {
    /// The most numbers that a trace shows of one argument.
    pub const LONGEST_LIST: usize = 24;
}

macro_rules! conversions {
    ($($($from:ty),* => $convert:expr;)*) => {$($(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                $convert(value.into())
            }
        }
    )*)*};
}

conversions! {
    bool => Value::Bool;
    i32, u32 => Value::Int;
    f32 => Value::Float;
    Arc<str>, String => Value::Text;
    Arc<Source> => Value::Source;
    Arc<[u8]> => Value::Bytes;
    Object, Buffer, Shader, Program, Texture, Framebuffer, Renderbuffer, VertexArray, UniformLocation => Value::Object;
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(values: Vec<T>) -> Self {
        Self::List(values.into_iter().map(Into::into).collect())
    }
}

/// The short form that a trace shows.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => write!(out, "null"),
            Self::Bool(value) => write!(out, "{value}"),
            Self::Int(value) => write!(out, "{value}"),
            Self::Float(value) => write!(out, "{value:?}"),
            Self::Constant(value, group) => match group.name(*value).or_else(|| constants::name(*value)) {
                Some(name) => write!(out, "{name}"),
                None => write!(out, "{value:#x}"),
            },
            Self::Bits(0, _) => write!(out, "0"),
            Self::Bits(bits, group) => {
                let set = (0..32).map(|bit| 1 << bit).filter(|bit| bits & bit != 0);
                let names: Vec<String> = set.map(|bit| Self::Constant(bit, group).to_string()).collect();
                write!(out, "{}", names.join(" | "))
            }
            Self::Object(object) => write!(out, "{object}"),
            Self::Text(text) => write!(out, "{text:?}"),
            Self::Source(source) => write!(out, "<{}>", source.path()),
            Self::Bytes(bytes) => write!(out, "<{} bytes>", bytes.len()),
            Self::List(items) => {
                let shown: Vec<String> = items.iter().take(Self::LONGEST_LIST).map(Self::to_string).collect();
                write!(
                    out,
                    "[{}{}]",
                    shown.join(", "),
                    if items.len() > Self::LONGEST_LIST { ", …" } else { "" }
                )
            }
        }
    }
}

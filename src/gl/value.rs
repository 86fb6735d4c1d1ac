//! An argument or result of a call, in a form that can be printed, checked or turned into JavaScript.

use std::fmt;
use std::sync::Arc;

use super::constants::{self, Group};
use super::data::{Data, JsImage, Pixels, Room, ViewKind};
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
    Bytes(Data),
    Image(Arc<JsImage>),
    /// An array that the call writes into.
    Room(Room),
    List(Vec<Value>),
    /// An answer with named parts, such as that of `getActiveUniform`.
    Record(Vec<(&'static str, Value)>),
}

impl Value {
    /// The most numbers that a trace shows of one argument.
    pub const LONGEST_LIST: usize = 24;

    /// A typed array, as a browser answers with.
    pub fn array<T: bytemuck::Pod>(kind: ViewKind, numbers: &[T]) -> Self {
        Self::Bytes(Data { kind, bytes: bytemuck::cast_slice(numbers).into() })
    }

    pub fn constant(value: u32) -> Self {
        Self::Constant(value, &constants::ANY)
    }

    pub fn handle<T: Handle>(&self) -> Option<T> {
        if let Self::Object(object) = self { object.handle() } else { None }
    }

    /// The same number, or list of them, as constants of a group.
    pub fn named(self, group: &'static Group) -> Self {
        match self {
            Self::Int(value) => Self::Constant(value as u32, group),
            Self::List(items) => Self::List(items.into_iter().map(|item| item.named(group)).collect()),
            other => other,
        }
    }

    /// Its numbers: one, or those of a list, a record or a typed array.
    pub fn numbers(&self) -> Vec<f64> {
        match self {
            Self::Bool(value) => vec![f64::from(*value)],
            Self::Int(value) => vec![*value as f64],
            Self::Float(value) => vec![f64::from(*value)],
            Self::Constant(value, _) | Self::Bits(value, _) => vec![f64::from(*value)],
            Self::Object(object) => vec![object.id.into()],
            Self::Bytes(data) => data.kind.numbers(data).into_iter().flatten().collect(),
            Self::List(items) => items.iter().flat_map(Self::numbers).collect(),
            Self::Record(parts) => parts.iter().flat_map(|(_, part)| part.numbers()).collect(),
            Self::Null | Self::Text(_) | Self::Source(_) | Self::Image(_) | Self::Room(_) => Vec::new(),
        }
    }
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
    u8, i32, u32, i64 => Value::Int;
    f32 => Value::Float;
    Arc<str>, String, &str => Value::Text;
    Arc<Source> => Value::Source;
    Data => Value::Bytes;
    Room => Value::Room;
    Object => Value::Object;
}

impl<T: Handle> From<T> for Value {
    fn from(handle: T) -> Self {
        Self::Object(handle.into())
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Int(count as i64)
    }
}

impl From<Pixels> for Value {
    fn from(pixels: Pixels) -> Self {
        match pixels {
            Pixels::None => Self::Null,
            Pixels::Data(data) => Self::Bytes(data),
            Pixels::Offset(offset) => offset.into(),
            Pixels::Image(image) | Pixels::PartOfImage(image) => Self::Image(image),
        }
    }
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
            Self::Bytes(data) => match data.kind.numbers(data) {
                Some(numbers) if numbers.len() <= Self::LONGEST_LIST => {
                    let shortest = |number| match data.kind {
                        ViewKind::Float32 => (number as f32).to_string(),
                        _ => f64::to_string(&number),
                    };
                    write!(out, "{}[{}]", data.kind, numbers.map(shortest).collect::<Vec<_>>().join(", "))
                }
                Some(numbers) => write!(out, "{}({})", data.kind, numbers.len()),
                None => write!(out, "<{} bytes>", data.len()),
            },
            Self::Image(image) => write!(out, "{image:?}"),
            Self::Room(room) => write!(out, "<room for {} bytes>", room.length),
            Self::Record(parts) => {
                let shown: Vec<String> = parts.iter().map(|(name, part)| format!("{name}: {part}")).collect();
                write!(out, "{{{}}}", shown.join(", "))
            }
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

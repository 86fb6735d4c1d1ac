//! JavaScript's values, as far as WebGL looks into them.

use std::fmt;
use std::sync::Arc;

use crate::gl::data::{Data, JsImage, ViewKind};
use crate::gl::object::{Object, ObjectKind};
use crate::gl::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum JsValue {
    Undefined,
    Null,
    Bool(bool),
    Number(f64),
    String(Arc<str>),
    Array(Vec<JsValue>),
    View(ViewKind, Arc<[u8]>),
    /// A handle, as an earlier call gave it.
    Object(Object),
    /// A handle of another context.
    Foreign(ObjectKind),
    Image(Arc<JsImage>),
    /// Any other object, by the name of its class.
    Other(Arc<str>),
    /// An answer with named parts, such as that of `getActiveUniform`.
    Record(Vec<(&'static str, JsValue)>),
}

impl JsValue {
    /// ECMAScript's `ToNumber`.
    pub fn to_number(&self) -> f64 {
        match self {
            Self::Null => 0.0,
            Self::Bool(value) => f64::from(*value),
            Self::Number(number) => *number,
            Self::String(_) | Self::Array(_) | Self::View(..) if self.length() <= 1 => {
                parse_number(&self.to_js_string())
            }
            _ => f64::NAN,
        }
    }

    fn length(&self) -> usize {
        match self {
            Self::Array(items) => items.len(),
            Self::View(kind, bytes) => bytes.len() / kind.element_size(),
            _ => 1,
        }
    }

    /// ECMAScript's `ToBoolean`.
    pub fn is_truthy(&self) -> bool {
        match self {
            Self::Undefined | Self::Null => false,
            Self::Bool(value) => *value,
            Self::Number(number) => *number != 0.0 && !number.is_nan(),
            Self::String(text) => !text.is_empty(),
            _ => true,
        }
    }

    /// ECMAScript's `ToString`.
    pub fn to_js_string(&self) -> Arc<str> {
        let item = |item: &Self| {
            if matches!(item, Self::Null | Self::Undefined) { "".into() } else { item.to_js_string() }
        };
        match (self, self.items()) {
            (Self::String(text), _) => text.clone(),
            (_, Some(items)) => items.iter().map(item).collect::<Vec<_>>().join(",").into(),
            (Self::Undefined | Self::Null | Self::Bool(_) | Self::Number(_), _) => self.to_string().into(),
            _ => format!("[object {self}]").into(),
        }
    }

    /// The elements of an array or of a typed array.
    pub fn items(&self) -> Option<std::borrow::Cow<'_, [Self]>> {
        match self {
            Self::Array(items) => Some(items.into()),
            Self::View(kind, bytes) => Some(kind.numbers(bytes)?.map(Self::Number).collect()),
            _ => None,
        }
    }
}

fn parse_number(text: &str) -> f64 {
    let text = text.trim();
    let radix = [("0x", 16), ("0o", 8), ("0b", 2)].into_iter().find_map(|(prefix, radix)| {
        let digits = text.get(..2)?.eq_ignore_ascii_case(prefix).then(|| &text[2..])?;
        Some(u64::from_str_radix(digits, radix).map_or(f64::NAN, |number| number as f64))
    });
    // Rust also reads `inf` and `nan`.
    let is_decimal = text.trim_start_matches(['+', '-']) == "Infinity" || !text.contains(['n', 'N']);
    radix.unwrap_or_else(|| {
        if text.is_empty() { 0.0 } else { text.parse().ok().filter(|_| is_decimal).unwrap_or(f64::NAN) }
    })
}

/// Short, and as a console would show it.
impl fmt::Display for JsValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Undefined => write!(out, "undefined"),
            Self::Null => write!(out, "null"),
            Self::Bool(value) => write!(out, "{value}"),
            Self::Number(number) if number.is_infinite() => {
                write!(out, "{}Infinity", if *number < 0.0 { "-" } else { "" })
            }
            Self::Number(number) => write!(out, "{number}"),
            Self::String(text) => write!(out, "{:?}", &text[..text.floor_char_boundary(80)]),
            Self::Array(items) => {
                let shown: Vec<String> =
                    items.iter().take(Value::LONGEST_LIST).map(Self::to_string).collect();
                write!(out, "[{}{}]", shown.join(", "), if items.len() > shown.len() { ", …" } else { "" })
            }
            Self::View(kind, bytes) => {
                write!(out, "{}", Value::Bytes(Data { kind: *kind, bytes: bytes.clone() }))
            }
            Self::Object(object) => write!(out, "{object}"),
            Self::Foreign(kind) => write!(out, "{}", kind.class()),
            Self::Image(image) => write!(out, "{image:?}"),
            Self::Other(class) => write!(out, "{}", class.escape_debug()),
            Self::Record(_) => write!(out, "Object"),
        }
    }
}

impl From<Value> for JsValue {
    fn from(value: Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(value) => Self::Bool(value),
            Value::Int(number) => Self::Number(number as f64),
            Value::Float(number) => Self::Number(number.into()),
            Value::Constant(number, _) | Value::Bits(number, _) => Self::Number(number.into()),
            Value::Object(object) => Self::Object(object),
            Value::Text(text) => Self::String(text),
            Value::Source(source) => Self::String(source.text().into()),
            Value::Bytes(Data { kind, bytes }) => Self::View(kind, bytes),
            Value::Image(image) => Self::Image(image),
            Value::Room(room) => Self::View(room.kind, vec![0; room.length].into()),
            Value::List(items) => Self::Array(items.into_iter().map(Self::from).collect()),
            Value::Record(parts) => {
                Self::Record(parts.into_iter().map(|(name, part)| (name, part.into())).collect())
            }
        }
    }
}

/// What a script really wrote: `undefined`, NaN and a plain array are each a common cause.
#[derive(Clone, Debug, PartialEq)]
pub struct Passed {
    pub name: &'static str,
    /// The arguments that had to be converted to mean anything, by position.
    pub odd: Vec<(usize, JsValue)>,
}

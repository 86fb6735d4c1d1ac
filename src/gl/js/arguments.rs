//! Reads JavaScript's arguments by WebIDL's rules, and notes those that were not what they should be.

use std::sync::Arc;

use super::JsValue;
use crate::diagnostic::wording::gl::{TOO_FEW_ARGUMENTS, WRONG_ARGUMENT_TYPE};
use crate::diagnostic::{Diagnostic, fill};
use crate::gl::command::Flaw;
use crate::gl::data::{Data, Pixels, Room, ViewKind};
use crate::gl::object::{Handle, Object, ObjectKind};
use crate::language::Source;

pub enum Failure {
    /// The call throws.
    Type(Box<Diagnostic>),
    /// The call is refused.
    Flaw(Flaw),
}

pub type Read<T> = Result<T, Failure>;

pub struct Arguments<'a> {
    pub name: &'static str,
    pub is_webgl2: bool,
    pub values: &'a [JsValue],
    /// How many have been read.
    pub position: usize,
    /// Those that had to be converted to mean anything, by position.
    pub odd: Vec<(usize, JsValue)>,
}

/// A type of argument.
pub trait FromJs: Sized {
    fn read(arguments: &mut Arguments) -> Read<Self>;
}

/// A number, as one argument or as an element of a list.
pub trait Number: bytemuck::Pod {
    const VIEW: Option<ViewKind>;

    fn of(number: f64) -> Self;

    fn is_natural(number: f64) -> bool {
        number.fract() == 0.0
    }
}

/// WebIDL wraps an integer round.
fn wrapped(number: f64) -> i64 {
    if number.abs() < 9e18 { number as i64 } else { (number % 2f64.powi(64)) as i128 as i64 }
}

macro_rules! integers {
    ($($ty:ty: $view:expr;)*) => {$(
        impl Number for $ty {
            const VIEW: Option<ViewKind> = $view;

            fn of(number: f64) -> Self {
                wrapped(number) as Self
            }
        }
    )*};
}

integers! {
    i32: Some(ViewKind::Int32);
    u32: Some(ViewKind::Uint32);
    i64: None;
}

impl Number for f32 {
    const VIEW: Option<ViewKind> = Some(ViewKind::Float32);

    fn of(number: f64) -> Self {
        number as Self
    }

    fn is_natural(_: f64) -> bool {
        true
    }
}

impl<'a> Arguments<'a> {
    pub fn read<T: FromJs>(&mut self) -> Read<T> {
        T::read(self)
    }

    pub fn peek(&self) -> Option<&'a JsValue> {
        self.values.get(self.position)
    }

    fn next(&mut self) -> Read<&'a JsValue> {
        let too_few =
            || Failure::Type(fill!(TOO_FEW_ARGUMENTS, call = self.name, count = self.values.len()).into());
        let value = self.peek().ok_or_else(too_few)?;
        self.position += 1;
        Ok(value)
    }

    /// Notes the argument that has just been read.
    fn note_odd(&mut self, is_odd: bool) {
        if is_odd {
            self.odd.push((self.position - 1, self.values[self.position - 1].clone()));
        }
    }

    /// Throws for the argument that has just been read.
    pub fn wrong_type<T>(&self, needed: &str) -> Read<T> {
        let (number, value) = (self.position, &self.values[self.position - 1]);
        Err(Failure::Type(
            fill!(WRONG_ARGUMENT_TYPE, call = self.name, number = number, value = value, needed = needed)
                .into(),
        ))
    }

    pub fn number<T: Number>(&mut self) -> Read<T> {
        let value = self.next()?;
        self.note_odd(!matches!(value, JsValue::Number(number) if T::is_natural(*number)));
        Ok(T::of(value.to_number()))
    }

    /// A 64-bit offset or size. One that does not fit in 32 bits is refused either way.
    pub fn wide(&mut self) -> Read<i32> {
        Ok(self.number::<i64>()?.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    }

    /// An offset or a length that WebGL2 lets follow an array. It is 0 when left out.
    fn optional(&mut self) -> Read<usize> {
        if !self.is_webgl2 || self.peek().is_none() {
            return Ok(0);
        }
        Ok(usize::try_from(i64::of(self.next()?.to_number())).unwrap_or(usize::MAX))
    }

    /// The elements that such an offset, and with `has_length` such a length, pick out of `count`.
    fn picked(&mut self, count: usize, has_length: bool, flaw: Flaw) -> Read<std::ops::Range<usize>> {
        let start = self.optional()?;
        let length = if has_length { self.optional()? } else { 0 };
        let end = if length == 0 { count } else { start.saturating_add(length) };
        if start <= end && end <= count { Ok(start..end) } else { Err(Failure::Flaw(flaw)) }
    }

    pub fn numbers<T: Number>(&mut self) -> Read<Vec<T>> {
        match self.next()? {
            JsValue::View(kind, bytes) if Some(*kind) == T::VIEW => {
                Ok(bytes.chunks_exact(size_of::<T>()).map(bytemuck::pod_read_unaligned).collect())
            }
            value => {
                let Some(items) = value.items() else { return self.wrong_type("Array") };
                self.note_odd(
                    items
                        .iter()
                        .any(|item| !matches!(item, JsValue::Number(number) if T::is_natural(*number))),
                );
                Ok(items.iter().map(|item| T::of(item.to_number())).collect())
            }
        }
    }

    /// A list of numbers, with the offset and the length that may follow it.
    pub fn list<T: Number>(&mut self) -> Read<Vec<T>> {
        let mut numbers = self.numbers()?;
        let picked = self.picked(numbers.len(), true, Flaw::PastTheEnd)?;
        numbers.truncate(picked.end);
        numbers.drain(..picked.start);
        Ok(numbers)
    }

    fn view(&mut self, takes_buffer: bool) -> Read<(ViewKind, &'a Arc<[u8]>)> {
        match self.next()? {
            JsValue::View(kind, bytes) if takes_buffer || *kind != ViewKind::ArrayBuffer => {
                Ok((*kind, bytes))
            }
            _ => self.wrong_type("ArrayBufferView"),
        }
    }

    fn part_of(&mut self, (kind, bytes): (ViewKind, &Arc<[u8]>), has_length: bool, flaw: Flaw) -> Read<Data> {
        let size = kind.element_size();
        let picked = self.picked(bytes.len() / size, has_length, flaw)?;
        let is_whole = picked.len() * size == bytes.len();
        Ok(Data {
            kind,
            bytes: if is_whole {
                bytes.clone()
            } else {
                bytes[picked.start * size..picked.end * size].into()
            },
        })
    }

    /// A buffer's bytes, with the offset and the length that may follow `skipped` other arguments later.
    pub fn data(&mut self, skipped: usize) -> Read<Data> {
        let view = self.view(!self.is_webgl2 || self.values.len() <= self.position + 1 + skipped)?;
        let resume = self.position;
        self.position += skipped;
        let data = self.part_of(view, true, Flaw::PastTheEnd);
        self.position = resume;
        data
    }

    pub fn sliced(&mut self) -> Read<Data> {
        self.data(0)
    }

    fn room_in(&mut self, has_length: bool) -> Read<Option<Room>> {
        let (kind, bytes) = self.view(false)?;
        let size = kind.element_size();
        let picked = self.picked(bytes.len() / size, has_length, Flaw::PastTheEnd)?;
        Ok(Some(Room { kind, start: picked.start * size, length: picked.len() * size }))
    }

    pub fn room(&mut self) -> Read<Option<Room>> {
        self.room_in(true)
    }

    pub fn pixel_room(&mut self) -> Read<Option<Room>> {
        if self.is_null() { Ok(None) } else { self.room_in(false) }
    }

    /// Takes the next argument if it is null or undefined.
    pub fn is_null(&mut self) -> bool {
        let Some(value @ (JsValue::Null | JsValue::Undefined)) = self.peek() else { return false };
        self.position += 1;
        self.note_odd(*value == JsValue::Undefined);
        true
    }

    /// Null is the handle numbered 0.
    pub fn object(&mut self, kind: ObjectKind, may_be_null: bool) -> Read<Object> {
        if may_be_null && self.is_null() {
            return Ok(Object { kind, id: 0 });
        }
        match *self.next()? {
            JsValue::Object(object) if object.kind == kind => Ok(object),
            JsValue::Foreign(other) if other == kind => Ok(Object { kind, id: Object::FOREIGN }),
            _ => self.wrong_type(kind.class()),
        }
    }

    pub fn image(&mut self) -> Read<Arc<super::JsImage>> {
        match self.next()? {
            JsValue::Image(image)
                if image.rgba.len() as u64 == 4 * u64::from(image.width) * u64::from(image.height) =>
            {
                Ok(image.clone())
            }
            _ => self.wrong_type("HTMLImageElement"),
        }
    }
}

macro_rules! from_js {
    ($($([$($generics:tt)*])? for $ty:ty: |$arguments:ident| $read:expr;)*) => {$(
        impl$(<$($generics)*>)? FromJs for $ty {
            fn read($arguments: &mut Arguments) -> Read<Self> {
                $read
            }
        }
    )*};
}

from_js! {
    for i32: |arguments| arguments.number();
    for u32: |arguments| arguments.number();
    for i64: |arguments| arguments.number();
    for f32: |arguments| arguments.number();
    for Vec<u32>: |arguments| arguments.numbers();
    for bool: |arguments| {
        let value = arguments.next()?;
        arguments.note_odd(!matches!(value, JsValue::Bool(_)));
        Ok(value.is_truthy())
    };
    for Arc<str>: |arguments| {
        let value = arguments.next()?;
        arguments.note_odd(!matches!(value, JsValue::String(_)));
        Ok(value.to_js_string())
    };
    for Arc<Source>: |arguments| Ok(Arc::new(Source::new("", &arguments.read::<Arc<str>>()?)));
    for Vec<String>: |arguments| match arguments.next()?.items() {
        Some(items) => Ok(items.iter().map(|item| item.to_js_string().to_string()).collect()),
        None => arguments.wrong_type("Array"),
    };
    [T: Handle] for T: |arguments| Ok(T::numbered(arguments.object(T::KIND, false)?.id));
    [T: Handle] for Option<T>: |arguments| {
        Ok(Some(arguments.object(T::KIND, true)?.id).filter(|id| *id != 0).map(T::numbered))
    };
    for Pixels: |arguments| match arguments.peek() {
        _ if arguments.is_null() => Ok(Pixels::None),
        Some(JsValue::Image(_)) if arguments.is_webgl2 => Ok(Pixels::PartOfImage(arguments.image()?)),
        Some(JsValue::View(kind, _)) if *kind != ViewKind::ArrayBuffer => {
            let view = arguments.view(false)?;
            Ok(Pixels::Data(arguments.part_of(view, false, Flaw::PastTheEndOfPixels)?))
        }
        _ if arguments.is_webgl2 && arguments.values.len() == arguments.position + 1 => Ok(Pixels::Offset(arguments.wide()?)),
        _ => arguments.view(false).and(Ok(Pixels::None)),
    };
}

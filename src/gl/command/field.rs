//! What the table needs of each type of argument.

use std::sync::Arc;

use super::parts::{Draw, Flaw, Held};
use crate::gl::data::{Data, Pixels, Room};
use crate::gl::object::{Handle, Object};
use crate::gl::uniform::{Scalar, Setter, Words};
use crate::gl::value::Value;
use crate::language::Source;

pub trait Field {
    /// The value where it is cheap to copy, and otherwise a reference.
    type Plain<'a>
    where
        Self: 'a;

    fn plain(&self) -> Self::Plain<'_>;

    fn value(&self) -> Value;

    /// A handle that must stand for an object, for the call to be carried out.
    #[inline]
    fn object(&self) -> Option<Object> {
        None
    }

    #[inline]
    fn weight(&self) -> usize {
        0
    }
}

/// The handle that a call makes.
pub trait Made {
    fn renumber(&mut self, id: u32);
}

impl<T: Handle> Made for T {
    fn renumber(&mut self, id: u32) {
        *self = T::numbered(id);
    }
}

impl Made for Object {
    fn renumber(&mut self, id: u32) {
        self.id = id;
    }
}

macro_rules! copied {
    ($($([$($generics:tt)*])? for $ty:ty: |$own:pat_param| $value:expr $(, object $object:expr)?;)*) => {$(
        impl$(<$($generics)*>)? Field for $ty {
            type Plain<'a> = Self where Self: 'a;

            #[inline(always)]
            fn plain(&self) -> Self {
                *self
            }

            fn value(&self) -> Value {
                let $own = *self;
                $value
            }

            $(#[inline]
            fn object(&self) -> Option<Object> {
                $object(*self)
            })?
        }
    )*};
}

copied! {
    for bool: |own| own.into();
    for i32: |own| own.into();
    for u32: |own| own.into();
    for i64: |own| own.into();
    for f32: |own| own.into();
    for &'static str: |own| own.into();
    for Option<u32>: |own| own.into();
    for Option<Room>: |own| own.into();
    for Object: |own| own.into();
    for Setter: |_| Value::Null;
    for Scalar: |_| Value::Null;
    for Flaw: |_| Value::Null;
    for Held: |_| Value::Null;
    [T: Handle] for T: |own| Value::Object(own.into()), object |own: T| Some(own.into());
    [T: Handle] for Option<T>: |own| own.into(), object |own: Self| own.map(Into::into);
}

macro_rules! borrowed {
    ($($ty:ty: |$own:ident| $value:expr, $weight:expr;)*) => {$(
        impl Field for $ty {
            type Plain<'a> = &'a Self;

            #[inline(always)]
            fn plain(&self) -> &Self {
                self
            }

            #[allow(unused_variables)]
            fn value(&self) -> Value {
                let $own = self;
                $value
            }

            #[inline]
            fn weight(&self) -> usize {
                let $own = self;
                $weight
            }
        }
    )*};
}

borrowed! {
    Arc<str>: |own| own.clone().into(), own.len();
    Arc<Source>: |own| own.clone().into(), own.text().len();
    Data: |own| own.clone().into(), own.len();
    Pixels: |own| own.clone().into(), match own {
        Pixels::Data(data) => data.len(),
        Pixels::Image(image) | Pixels::PartOfImage(image) => image.rgba.len(),
        Pixels::None | Pixels::Offset(_) => 0,
    };
    Vec<String>: |own| own.clone().into(), own.iter().map(String::len).sum();
    Vec<u32>: |own| own.clone().into(), size_of_val(&own[..]);
    Vec<i32>: |own| own.clone().into(), size_of_val(&own[..]);
    Vec<f32>: |own| own.clone().into(), size_of_val(&own[..]);
    Vec<Draw>: |own| Value::Null, size_of_val(&own[..]);
    Words: |own| Value::Null, 4 * own.len();
}

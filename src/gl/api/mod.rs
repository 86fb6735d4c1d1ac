//! `Gl`'s methods: glow's names and arguments, each turned into a [`Command`].
//!
//! Those that take the command's own fields come from the table. The files here hold the others.

mod images;
mod programs;
mod queries;
mod uniforms;
mod vertices;

use super::command::each_signature;
use super::data::{Pixels, Room};
use super::object::*;
use super::{Call, Command, Gl, Site, Value};

/// An argument as a command holds it.
trait Given: Sized {
    #[inline(always)]
    fn given(self) -> Self {
        self
    }
}

impl Given for bool {}
impl Given for i32 {}
impl Given for u32 {}
impl Given for f32 {}
impl<T: Handle> Given for T {}

impl<T: Handle> Given for Option<T> {
    /// A handle whose create call never ran is WebGL's `null`.
    #[inline]
    fn given(self) -> Self {
        self.filter(|handle| (*handle).into().id != 0)
    }
}

/// Methods that make a command from their arguments as the braces say.
macro_rules! methods {
    ($($webgl:tt $method:ident($($argument:ident: $ty:ty),*) => $variant:ident { $($fields:tt)* };)*) => {
        impl $crate::gl::Gl {$(
            #[doc = concat!("WebGL's `", $webgl, "`.")]
            #[track_caller]
            #[inline]
            #[allow(clippy::too_many_arguments, reason = "these are glow's arguments")]
            pub fn $method(&self, $($argument: $ty),*) {
                self.submit($crate::gl::Command::$variant { $($fields)* });
            }
        )*}
    };
}

/// The same for questions. A refused one gets the type's default, as it gets `null` in WebGL.
macro_rules! questions {
    ($($webgl:literal $method:ident($($argument:ident: $ty:ty),*) -> $answer:ty => $variant:ident { $($fields:tt)* };)*) => {
        impl $crate::gl::Gl {$(
            #[doc = concat!("WebGL's `", $webgl, "`.")]
            #[track_caller]
            pub fn $method(&self, $($argument: $ty),*) -> $answer {
                self.ask($crate::gl::Command::$variant { $($fields)* })
            }
        )*}
    };
}
use {methods, questions};

macro_rules! from_the_table {
    ($name:tt $variant:ident [] $made:tt $fields:tt) => {};
    ({ $name:literal } $($rest:tt)*) => { from_the_table! { $name $($rest)* } };
    ($name:literal $variant:ident [$method:ident] [] [$($field:ident: $ty:ty $(as $how:ident)?),*]) => {
        methods! { $name $method($($field: $ty),*) => $variant { $($field: $field.given()),* }; }
    };
}

each_signature!(from_the_table);

macro_rules! objects {
    ($($kind:ident: $($create:ident)?, $delete:ident, $is:ident;)*) => {
        impl Gl {$(
            $(
                #[doc = concat!("Creates a [`", stringify!($kind), "`].")]
                #[track_caller]
                pub fn $create(&self) -> Result<$kind, String> {
                    self.create(Command::Create { object: $kind(0).into() })
                }
            )?

            #[doc = concat!("Deletes a [`", stringify!($kind), "`].")]
            #[track_caller]
            pub fn $delete(&self, handle: $kind) {
                self.submit(Command::Delete { object: handle.into() });
            }

            /// Whether the object exists. Most kinds count only from their first binding.
            #[track_caller]
            pub fn $is(&self, handle: $kind) -> bool {
                self.ask(Command::Is { object: handle.into() })
            }
        )*}
    };
}

objects! {
    Buffer: create_buffer, delete_buffer, is_buffer;
    Shader: , delete_shader, is_shader;
    Program: create_program, delete_program, is_program;
    Texture: create_texture, delete_texture, is_texture;
    Framebuffer: create_framebuffer, delete_framebuffer, is_framebuffer;
    Renderbuffer: create_renderbuffer, delete_renderbuffer, is_renderbuffer;
    VertexArray: create_vertex_array, delete_vertex_array, is_vertex_array;
    Sampler: create_sampler, delete_sampler, is_sampler;
    Query: create_query, delete_query, is_query;
    TransformFeedback: create_transform_feedback, delete_transform_feedback, is_transform_feedback;
    Fence: , delete_sync, is_sync;
}

/// An answer as Rust has it.
trait Answer {
    fn of(value: Value) -> Self;
}

macro_rules! answers {
    ($($([$($generics:tt)*])? for $ty:ty: |$value:ident| $answer:expr;)*) => {$(
        impl$(<$($generics)*>)? Answer for $ty {
            fn of($value: Value) -> Self {
                $answer
            }
        }
    )*};
}

answers! {
    for Value: |value| value;
    for f64: |value| value.numbers().first().copied().unwrap_or(0.0);
    for f32: |value| f64::of(value) as f32;
    for i64: |value| f64::of(value) as i64;
    for i32: |value| i64::of(value) as i32;
    for u32: |value| i64::of(value) as u32;
    for bool: |value| f64::of(value) != 0.0;
    for Option<u32>: |value| (value != Value::Null).then(|| u32::of(value));
    for String: |value| if let Value::Text(text) = value { text.to_string() } else { String::new() };
    [T: Handle] for Option<T>: |value| value.handle();
    [T: Handle] for T: |value| value.handle().unwrap_or(T::numbered(0));
    [T: Answer] for Vec<T>: |value| match value {
        Value::List(items) => items.into_iter().map(T::of).collect(),
        Value::Record(parts) => parts.into_iter().map(|(_, part)| T::of(part)).collect(),
        other => other.numbers().into_iter().map(|number| match number.fract() {
            0.0 => T::of(Value::Int(number as i64)),
            _ => T::of(Value::Float(number as f32)),
        }).collect(),
    };
}

impl Gl {
    #[track_caller]
    #[inline(always)]
    fn submit(&self, command: Command) -> bool {
        self.submit_at(command, Site::caller())
    }

    #[track_caller]
    fn ask<T: Answer>(&self, command: Command) -> T {
        T::of(self.0.borrow_mut().ask(Call::new(command, Site::caller())).unwrap_or(Value::Null))
    }

    /// Fills as much of `out` as the answer has numbers for.
    #[track_caller]
    fn ask_into<T: Answer>(&self, command: Command, out: &mut [T]) {
        out.iter_mut().zip(self.ask::<Vec<T>>(command)).for_each(|(slot, number)| *slot = number);
    }

    /// When the call is not carried out, the handle is numbered 0.
    #[track_caller]
    fn create<T: Handle>(&self, command: Command) -> Result<T, String> {
        Ok(self.ask(command))
    }

    /// Writes the answer of a `ReadPixels` or `GetBufferSubData` that has just passed the rules.
    pub(super) fn fill(&self, command: &Command, out: &mut [u8]) {
        let machine = self.0.borrow();
        let (driver, state) = (&machine.driver, &machine.state);
        match *command {
            Command::ReadPixels { x, y, width, height, format, data_type, .. } => {
                driver.read_pixels(state, [x, y, width, height], (format, data_type), out);
            }
            Command::GetBufferSubData { target, offset, .. } => {
                let buffer = state.vertices.bound(target);
                buffer
                    .into_iter()
                    .for_each(|buffer| driver.read_buffer_data(state, buffer, offset as usize, out));
            }
            _ => {}
        }
    }

    #[track_caller]
    fn read_into(&self, out: &mut [u8], command: impl FnOnce(Option<Room>) -> Command) {
        let command = command(Some(Room::of(out)));
        if self.submit(command.clone()) {
            self.fill(&command, out);
        }
    }
}

impl From<glow::PixelUnpackData<'_>> for Pixels {
    fn from(pixels: glow::PixelUnpackData) -> Self {
        match pixels {
            glow::PixelUnpackData::Slice(bytes) => bytes.map_or(Self::None, |bytes| Self::Data(bytes.into())),
            glow::PixelUnpackData::BufferOffset(offset) => {
                Self::Offset(offset.try_into().unwrap_or(i32::MAX))
            }
        }
    }
}

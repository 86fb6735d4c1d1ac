//! `Gl`'s methods: glow's names and arguments, each turned into a [`Command`].

mod images;
mod programs;
mod queries;
mod settings;
mod uniforms;
mod vertices;

use std::panic::Location;

use super::machine::Machine;
use super::object::*;
use super::{Command, Gl, Value};

/// Methods whose arguments become the command's fields unchanged, or as the braces say.
macro_rules! calls {
    ($($webgl:literal $method:ident($($argument:ident: $ty:ty),*) => $variant:ident $({ $($fields:tt)* })?;)*) => {
        impl $crate::gl::Gl {$(
            #[doc = concat!("WebGL's `", $webgl, "`.")]
            #[track_caller]
            #[inline]
            #[allow(clippy::too_many_arguments, reason = "these are glow's arguments")]
            pub fn $method(&self, $($argument: $ty),*) {
                self.submit(calls!(@command $variant [$($argument),*] $({ $($fields)* })?));
            }
        )*}
    };
    (@command $variant:ident [$($argument:ident),*]) => { $crate::gl::Command::$variant { $($argument),* } };
    (@command $variant:ident [$($argument:ident),*] $fields:tt) => { $crate::gl::Command::$variant $fields };
}
use calls;

macro_rules! objects {
    ($($kind:ident: $($create:ident)?, $delete:ident;)*) => {
        impl Gl {$(
            $(
                #[doc = concat!("WebGL's `create", stringify!($kind), "`.")]
                #[track_caller]
                pub fn $create(&self) -> Result<$kind, String> {
                    let kind = ObjectKind::$kind;
                    Ok($kind(self.create(kind, |id| Command::Create { object: Object { kind, id } })))
                }
            )?

            #[doc = concat!("WebGL's `delete", stringify!($kind), "`.")]
            #[track_caller]
            pub fn $delete(&self, handle: $kind) {
                self.submit(Command::Delete { object: handle.into() });
            }
        )*}
    };
}

objects! {
    Buffer: create_buffer, delete_buffer;
    Shader: , delete_shader;
    Program: create_program, delete_program;
    Texture: create_texture, delete_texture;
    Framebuffer: create_framebuffer, delete_framebuffer;
    Renderbuffer: create_renderbuffer, delete_renderbuffer;
    VertexArray: create_vertex_array, delete_vertex_array;
}

impl Gl {
    #[track_caller]
    #[inline]
    fn submit(&self, command: Command) -> bool {
        self.submit_at(command, Location::caller())
    }

    /// The new object's number, or 0 when the call was not carried out.
    #[track_caller]
    fn create(&self, kind: ObjectKind, command: impl FnOnce(u32) -> Command) -> u32 {
        let id = self.0.borrow_mut().next_id(kind);
        if self.submit(command(id)) { id } else { 0 }
    }

    /// A refused question gets the type's default, as it gets `null` in WebGL.
    #[track_caller]
    fn ask<T: Clone + Default + Into<Value>>(
        &self,
        command: Command,
        answer: impl FnOnce(&mut Machine) -> T,
    ) -> T {
        self.0.borrow_mut().ask(command, Location::caller(), answer).unwrap_or_default()
    }
}

//! The table's `plain`, `glow`, `driver` and `after` columns.

use glow::HasContext;

use super::{Driver, OutOfMemory};
use crate::gl::command::{Field, Region, match_after, match_driver};
use crate::gl::formats::Kind;
use crate::gl::object::*;
use crate::gl::{Command, State};

/// An argument as glow takes it.
trait Native {
    type Own;

    fn native(self, driver: &Driver) -> Self::Own;
}

macro_rules! natives {
    ($($plain:ty)*; $($handle:ident $own:ident)*) => {
        $(impl Native for $plain {
            type Own = Self;

            #[inline(always)]
            fn native(self, _: &Driver) -> Self {
                self
            }
        })*
        $(impl Native for $handle {
            type Own = glow::$own;

            fn native(self, driver: &Driver) -> Self::Own {
                driver.native(self, glow::$own)
            }
        })*
    };
}

natives! {
    bool i32 u32 f32 f64;
    Shader NativeShader Program NativeProgram Texture NativeTexture Renderbuffer NativeRenderbuffer
    Sampler NativeSampler TransformFeedback NativeTransformFeedback
}

impl<T: Native> Native for Option<T> {
    type Own = Option<T::Own>;

    #[inline]
    fn native(self, driver: &Driver) -> Self::Own {
        self.map(|handle| handle.native(driver))
    }
}

/// What a method of the `driver` column returns.
trait Executed {
    fn checked(self) -> Result<(), OutOfMemory>;
}

impl Executed for () {
    #[inline(always)]
    fn checked(self) -> Result<(), OutOfMemory> {
        Ok(())
    }
}

impl Executed for Result<(), OutOfMemory> {
    fn checked(self) -> Self {
        self
    }
}

macro_rules! pass_on {
    ($this:expr, [] $arguments:tt) => {};
    ($this:expr, [$method:ident] [$($argument:expr),*]) => {
        // SAFETY: see the module's note.
        unsafe { $this.gl().$method($($argument.native($this)),*) }
    };
}

#[allow(unused_variables)]
impl Driver {
    /// `state` is the state before the command. Compiling, linking, drawing and questions have their own methods.
    #[inline]
    pub fn execute(&mut self, state: &State, command: &Command) -> Result<(), OutOfMemory> {
        match_driver!(self, state, command);
        Ok(())
    }

    /// `state` is the state after the command.
    #[inline]
    pub fn follow(&mut self, state: &State, command: &Command) {
        match_after!(self, state, command);
    }
}

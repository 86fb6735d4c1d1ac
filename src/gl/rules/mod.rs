//! What WebGL refuses. A call that passes here cannot make the driver touch memory that it should not.

mod buffers;
mod draws;
mod images;
mod programs;

use std::ops::RangeInclusive;

use super::constants::{self, Group};
use super::{Api, Command, Object, ObjectKind, State, Value};
use crate::diagnostic::wording::gl::*;
use crate::diagnostic::{Diagnostic, Text, fill};

pub type Verdict<T = ()> = Result<T, Box<Diagnostic>>;

#[inline]
pub fn check(state: &State, command: &Command) -> Verdict {
    let rules = Rules { state, command };
    rules.version()?;
    command.try_each_constant(|argument, value, group| rules.constant(argument, value, group))?;
    match (command, command.draw()) {
        (_, Some(draw)) => rules.draw(draw),
        (&Command::Uniform { location, setter, ref words }, _) => rules.uniform(location, setter, words),
        _ => rules
            .programs()
            .and_then(|()| rules.buffers())
            .and_then(|()| rules.images())
            .and_then(|()| rules.pipeline()),
    }
}

/// The error that `getError` reports for a refusal.
pub fn error_code(refusal: &Diagnostic) -> u32 {
    [
        (&INVALID_ENUM, glow::INVALID_ENUM),
        (&INVALID_VALUE, glow::INVALID_VALUE),
        (&OUT_OF_MEMORY, glow::OUT_OF_MEMORY),
        (&INCOMPLETE_FRAMEBUFFER, glow::INVALID_FRAMEBUFFER_OPERATION),
    ]
    .into_iter()
    .find_map(|(kind, error)| (kind.code == refusal.code).then_some(error))
    .unwrap_or(glow::INVALID_OPERATION)
}

struct Rules<'a> {
    state: &'a State,
    command: &'a Command,
}

/// Refuses with `fix` as the call to add or mend.
fn refuse<T>(diagnostic: Diagnostic, fix: &str) -> Verdict<T> {
    Err(Box::new(diagnostic.with_call(fix)))
}

fn named(constant: u32) -> Value {
    Value::Constant(constant, &constants::BUFFER_TARGETS)
}

impl Rules<'_> {
    fn api(&self) -> Api {
        self.state.canvas.api
    }

    fn call(&self) -> &'static str {
        self.command.name()
    }

    /// Refuses a call whose own arguments are at fault.
    fn wrong<T>(&self, diagnostic: Diagnostic) -> Verdict<T> {
        refuse(diagnostic, self.call())
    }

    /// Drivers hand out ES 3 when asked for ES 2, so they cannot be left to refuse these.
    #[inline]
    fn version(&self) -> Verdict {
        use Command::*;
        let needs_es3 = match self.command {
            Create { object } | Delete { object } => object.kind == ObjectKind::VertexArray,
            Uniform { setter, .. } => setter.scalar == super::Scalar::Uint,
            BindVertexArray { .. } | VertexAttribDivisor { .. } | VertexAttribIPointer { .. } => true,
            DrawArraysInstanced { .. } | DrawElementsInstanced { .. } => true,
            BindBufferBase { .. } | BindBufferRange { .. } | UniformBlockBinding { .. } => true,
            GetUniformBlockIndex { .. } | GetBlockParameter { .. } => true,
            GetUniformIndices { .. } | GetActiveUniforms { .. } => true,
            _ => false,
        };
        if needs_es3 && self.api() == Api::WebGl1 {
            return self.wrong(fill!(NEEDS_ES3, what = format!("`{}`", self.call())));
        }
        Ok(())
    }

    #[inline]
    fn constant(&self, argument: &str, value: u32, group: &'static Group) -> Verdict {
        if group.allows(self.api(), value) {
            return Ok(());
        }
        let shown = Value::Constant(value, group);
        if group.allows(Api::Gles3, value) {
            return self.wrong(fill!(NEEDS_ES3, what = shown));
        }
        let allowed = Text::list(group.allowed(self.api()).map(|(_, name)| name));
        self.wrong(fill!(
            INVALID_ENUM,
            call = self.call(),
            argument = argument,
            value = shown,
            allowed = allowed
        ))
    }

    #[inline]
    fn within(&self, argument: &str, value: impl Into<i64>, range: RangeInclusive<i64>) -> Verdict {
        let value = value.into();
        if range.contains(&value) {
            return Ok(());
        }
        let (low, high) = range.into_inner();
        self.wrong(fill!(
            INVALID_VALUE,
            call = self.call(),
            argument = argument,
            value = value,
            low = low,
            high = high
        ))
    }

    #[inline]
    fn not_negative(&self, argument: &str, value: i32) -> Verdict {
        self.within(argument, value, 0..=i32::MAX.into())
    }

    fn below(&self, argument: &str, index: u32, count: usize) -> Verdict {
        self.within(argument, index, 0..=count as i64 - 1)
    }

    fn aligned(&self, argument: &str, value: i32, unit: usize) -> Verdict {
        self.not_negative(argument, value)?;
        if (value as usize).is_multiple_of(unit) {
            return Ok(());
        }
        self.wrong(fill!(MISALIGNED, call = self.call(), argument = argument, value = value, unit = unit))
    }

    fn affordable(&self, bytes: usize) -> Verdict {
        if bytes > super::Limits::MAX_BYTES {
            self.wrong(fill!(OUT_OF_MEMORY, call = self.call()))
        } else {
            Ok(())
        }
    }

    /// `None` stands for unbinding, and always passes.
    fn exists<T: Into<Object>>(&self, handle: Option<T>) -> Verdict {
        match handle.map(Into::into) {
            Some(object) if !self.state.exists(object) => {
                let (noun, create) = (object.kind.noun(), object.kind.create_call());
                refuse(fill!(NO_SUCH_OBJECT, call = self.call(), noun = noun, create = create), create)
            }
            _ => Ok(()),
        }
    }

    fn bound<T>(&self, object: Option<T>, target: u32, bind: &str) -> Verdict<T> {
        let nothing =
            || refuse(fill!(NOTHING_BOUND, call = self.call(), target = named(target), bind = bind), bind);
        object.map_or_else(nothing, Ok)
    }

    fn pipeline(&self) -> Verdict {
        match *self.command {
            Command::Viewport { width, height, .. } | Command::Scissor { width, height, .. } => {
                self.not_negative("width", width)?;
                self.not_negative("height", height)
            }
            Command::Clear { mask } => (0..32)
                .map(|bit| 1 << bit & mask)
                .filter(|bit| *bit != 0)
                .try_for_each(|bit| self.constant("mask", bit, &constants::CLEAR_BITS)),
            _ => Ok(()),
        }
    }
}

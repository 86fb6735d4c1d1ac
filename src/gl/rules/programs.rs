//! The rules for shaders, programs and uniforms.

use std::sync::Arc;

use super::{Rules, Verdict, refuse};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::*;
use crate::gl::state::Capture;
use crate::gl::{ActiveUniform, Form, Interface, Object, Program, Setter, Shader, UniformLocation};
use crate::language::glsl::limits::{WEBGL1_TOKEN_LENGTH, WEBGL2_TOKEN_LENGTH};

impl Rules<'_> {
    pub(super) fn attachable(&self, program: Program, shader: Shader) -> Verdict {
        let programs = &self.state.programs;
        let stage = |shader| programs.shaders[shader].stage;
        if programs.programs[&program].attached.iter().any(|attached| stage(attached) == stage(&shader)) {
            return self.wrong(fill!(STAGE_TAKEN, program = Object::from(program)));
        }
        Ok(())
    }

    pub(super) fn attached(&self, program: Program, shader: Shader) -> Verdict {
        if self.state.programs.programs[&program].attached.contains(&shader) {
            return Ok(());
        }
        self.wrong(fill!(NOT_ATTACHED, shader = Object::from(shader), program = Object::from(program)))
    }

    /// A name may hold only the characters of GLSL.
    pub(super) fn name(&self, name: &str) -> Verdict {
        let longest = if self.is_webgl1() { WEBGL1_TOKEN_LENGTH } else { WEBGL2_TOKEN_LENGTH };
        self.within("name.length", name.len() as i64, 0..=longest as i64)?;
        let is_glsl = |byte: u8| matches!(byte, 9..=13 | 32..=126) && !b"\"$`@\\'".contains(&byte);
        if name.bytes().all(is_glsl) {
            Ok(())
        } else {
            self.wrong_value(fill!(BAD_NAME, name = name.escape_debug()))
        }
    }

    pub(super) fn not_reserved(&self, name: &str) -> Verdict {
        if ["gl_", "webgl_", "_webgl_"].iter().any(|prefix| name.starts_with(prefix)) {
            return self.wrong(fill!(BAD_NAME, name = name.escape_debug()));
        }
        Ok(())
    }

    pub(super) fn usable(&self, program: Option<Program>) -> Verdict {
        if let Some(program) = program {
            if !self.state.exists(program.into()) {
                return self.gone(program.into());
            }
            self.linked(program)?;
        }
        self.feedback_is(&[Capture::Off, Capture::Paused])
    }

    pub(super) fn linked(&self, program: Program) -> Verdict<&Interface> {
        let not_linked =
            || refuse(fill!(NOT_LINKED, call = self.call(), program = Object::from(program)), "linkProgram");
        self.state.programs.interface(program).map_or_else(not_linked, Ok)
    }

    /// An index into one of the program's lists. A program that did not link has empty ones.
    pub(super) fn listed(&self, program: Program, index: u32, count: fn(&Interface) -> usize) -> Verdict {
        self.below("index", index, self.state.programs.interface(program).map_or(0, count))
    }

    pub(super) fn uniform_indices(&self, program: Program, indices: &[u32]) -> Verdict {
        indices.iter().try_for_each(|index| self.listed(program, *index, |inputs| inputs.uniforms.len()))
    }

    pub(super) fn block_index(&self, program: Program, index: u32) -> Verdict {
        self.below("index", index, self.linked(program)?.blocks.len())
    }

    #[inline]
    pub(super) fn current_program(&self) -> Verdict<Program> {
        self.state
            .programs
            .current
            .map_or_else(|| refuse(fill!(NO_PROGRAM, call = self.call()), "useProgram"), Ok)
    }

    /// The location must be of this program's latest link.
    #[inline]
    pub(super) fn located(&self, program: Program, location: UniformLocation) -> Verdict<&ActiveUniform> {
        let programs = &self.state.programs;
        let located = &programs.locations[&location];
        let name = &located.uniform().name;
        if program != located.program {
            let (owner, current) = (Object::from(located.program), Object::from(program));
            return refuse(fill!(OTHER_PROGRAM, name = name, owner = owner, current = current), "useProgram");
        }
        if !programs.programs[&program]
            .linked
            .as_ref()
            .is_some_and(|linked| Arc::ptr_eq(linked, &located.linked))
        {
            return refuse(fill!(STALE_LOCATION, name = name), "getUniformLocation");
        }
        Ok(located.uniform())
    }

    #[inline]
    pub(super) fn uniform(
        &self,
        location: Option<UniformLocation>,
        setter: Setter,
        words: &[u32],
    ) -> Verdict {
        // WebGL ignores a null location without a word.
        let Some(location) = location else { return Ok(()) };
        let uniform = self.located(self.current_program()?, location)?;
        let (name, ty, count) = (&uniform.name, uniform.ty, words.len());
        let (columns, rows) = setter.shape();
        let each = usize::from(columns * rows);
        let is_whole = count == each || (count > 0 && count.is_multiple_of(each));
        let error = if is_whole { glow::INVALID_OPERATION } else { glow::INVALID_VALUE };
        if matches!(setter.form, Form::Matrix { transpose: true, .. }) && self.is_webgl1() {
            return self.wrong_value(fill!(NEEDS_ES3, what = "`transpose = true`"));
        }
        if !ty.accepts(setter) {
            let right = ty.setter().name();
            let wrong = fill!(WRONG_SETTER, name = name, ty = ty.name, call = self.call(), setter = right);
            return Self::reported_as(error, refuse(wrong, right));
        }
        let each = ty.components();
        if count != each && !(is_whole && uniform.array_length.is_some()) {
            return self
                .fail(error, fill!(WRONG_LENGTH, name = name, count = count, ty = ty.name, each = each));
        }
        if uniform.is_sampler() {
            return words.iter().try_for_each(|unit| self.unit_number(unit.cast_signed().into()));
        }
        Ok(())
    }
}

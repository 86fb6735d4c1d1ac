//! The rules for shaders, programs and uniforms.

use std::sync::Arc;

use super::{Rules, Verdict, refuse};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::*;
use crate::gl::{Api, Command, Form, Interface, Limits, Object, Program, Setter, UniformLocation};

impl Rules<'_> {
    pub(super) fn programs(&self) -> Verdict {
        let programs = &self.state.programs;
        match *self.command {
            Command::ShaderSource { shader, .. }
            | Command::CompileShader { shader }
            | Command::GetShaderParameter { shader, .. }
            | Command::GetShaderInfoLog { shader } => self.exists(Some(shader)),
            Command::LinkProgram { program }
            | Command::GetProgramParameter { program, .. }
            | Command::GetProgramInfoLog { program } => self.exists(Some(program)),
            Command::AttachShader { program, shader } => {
                self.exists(Some(program))?;
                self.exists(Some(shader))?;
                let stage = |shader| programs.shaders[shader].stage;
                if programs.programs[&program]
                    .attached
                    .iter()
                    .any(|attached| stage(attached) == stage(&shader))
                {
                    return self.wrong(fill!(STAGE_TAKEN, program = Object::from(program)));
                }
                Ok(())
            }
            Command::DetachShader { program, shader } => {
                self.exists(Some(program))?;
                if programs.programs[&program].attached.contains(&shader) {
                    return Ok(());
                }
                self.wrong(fill!(
                    NOT_ATTACHED,
                    shader = Object::from(shader),
                    program = Object::from(program)
                ))
            }
            Command::BindAttribLocation { program, index, ref name } => {
                self.exists(Some(program))?;
                self.below("index", index, self.state.limits.attributes as usize)?;
                let reserved = ["gl_", "webgl_", "_webgl_"].iter().any(|prefix| name.starts_with(prefix));
                if reserved || !name.bytes().all(|byte| byte.is_ascii_graphic()) {
                    return self.wrong(fill!(BAD_NAME, name = name.escape_debug()));
                }
                Ok(())
            }
            Command::UseProgram { program: Some(program) }
            | Command::GetAttribLocation { program, .. }
            | Command::GetUniformLocation { program, .. }
            | Command::GetUniformBlockIndex { program, .. }
            | Command::GetUniformIndices { program, .. } => self.linked(program).map(drop),
            Command::GetBlockParameter { program, index, .. } => {
                self.below("index", index, self.linked(program)?.blocks.len())
            }
            Command::UniformBlockBinding { program, index, binding } => {
                self.below("index", index, self.linked(program)?.blocks.len())?;
                self.below("binding", binding, Limits::UNIFORM_BUFFER_BINDINGS)
            }
            Command::GetActiveUniforms { program, ref indices, .. } => {
                let count = self.linked(program)?.uniforms.len();
                indices.iter().try_for_each(|index| self.below("index", *index, count))
            }
            _ => Ok(()),
        }
    }

    fn linked(&self, program: Program) -> Verdict<&Interface> {
        self.exists(Some(program))?;
        self.state.programs.interface(program).map_or_else(|| self.not_linked(program), Ok)
    }

    pub(super) fn not_linked<T>(&self, program: Program) -> Verdict<T> {
        refuse(fill!(NOT_LINKED, call = self.call(), program = Object::from(program)), "linkProgram")
    }

    #[inline]
    pub(super) fn current_program(&self) -> Verdict<Program> {
        self.state
            .programs
            .current
            .map_or_else(|| refuse(fill!(NO_PROGRAM, call = self.call()), "useProgram"), Ok)
    }

    #[inline]
    pub(super) fn uniform(
        &self,
        location: Option<UniformLocation>,
        setter: Setter,
        words: &[u32],
    ) -> Verdict {
        let programs = &self.state.programs;
        // WebGL ignores a null location without a word.
        let Some(located) = location.and_then(|location| programs.locations.get(&location)) else {
            return Ok(());
        };
        let uniform = located.uniform();
        let (name, ty) = (&uniform.name, uniform.ty);
        let current = self.current_program()?;
        if current != located.program {
            let (owner, current) = (Object::from(located.program), Object::from(current));
            return refuse(fill!(OTHER_PROGRAM, name = name, owner = owner, current = current), "useProgram");
        }
        if !programs.programs[&current]
            .linked
            .as_ref()
            .is_some_and(|linked| Arc::ptr_eq(linked, &located.linked))
        {
            return refuse(fill!(STALE_LOCATION, name = name), "getUniformLocation");
        }
        if !ty.accepts(setter) {
            let right = ty.setter().map_or_else(
                || format!("uniformMatrix{}x{}fv", ty.columns, ty.rows),
                |usual| usual.name().into(),
            );
            return refuse(
                fill!(WRONG_SETTER, name = name, ty = ty.name, call = self.call(), setter = right),
                &right,
            );
        }
        let each = ty.components();
        let whole_elements =
            uniform.array_length.is_some() && !words.is_empty() && words.len().is_multiple_of(each);
        if words.len() != each && !whole_elements {
            return self.wrong(fill!(
                WRONG_LENGTH,
                name = name,
                count = words.len(),
                ty = ty.name,
                each = each
            ));
        }
        if setter.form == (Form::Matrix { transpose: true }) && self.api() == Api::WebGl1 {
            return self.wrong(fill!(NEEDS_ES3, what = "`transpose = true`"));
        }
        if uniform.is_sampler() {
            let last = Limits::TEXTURE_UNITS as i64 - 1;
            return words
                .iter()
                .try_for_each(|unit| self.within("texture unit", unit.cast_signed(), 0..=last));
        }
        Ok(())
    }
}

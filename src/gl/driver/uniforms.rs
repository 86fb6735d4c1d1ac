//! Uniforms' locations and values, and blocks' binding points.

use bytemuck::cast_slice;
use glow::{HasContext, NativeProgram};

use super::Driver;
use crate::gl::{Form, Program, Scalar, Setter, State, UniformLocation};
use crate::language::rewrite::to_driver;

impl Driver {
    pub(super) fn locate(&mut self, state: &State, location: UniformLocation, program: Program, name: &str) {
        let is_known =
            state.programs.interface(program).is_some_and(|inputs| inputs.find_uniform(name).is_some());
        if is_known && !self.locations.contains_key(&location) {
            // SAFETY: the rules let no NUL into a name.
            let native = unsafe {
                self.gl().get_uniform_location(self.native(program, NativeProgram), &to_driver(name))
            };
            self.locations.extend(native.map(|native| (location, native)));
        }
    }

    pub(super) fn bind_block(&self, state: &State, program: Program, index: u32, binding: u32) {
        if let Some(block) =
            state.programs.interface(program).and_then(|inputs| inputs.blocks.get(index as usize))
        {
            // SAFETY: only numbers are passed.
            unsafe {
                self.gl().uniform_block_binding(
                    self.native(program, NativeProgram),
                    block.driver_index,
                    binding,
                )
            }
        }
    }

    #[inline]
    pub(super) fn set_uniform(
        &self,
        _: &State,
        location: Option<UniformLocation>,
        setter: Setter,
        words: &[u32],
    ) {
        let at @ Some(_) = location.and_then(|location| self.locations.get(&location)) else { return };
        let (gl, floats, ints) = (self.gl(), || cast_slice(words), || cast_slice(words));
        // SAFETY: glow takes the count from the slice's length.
        unsafe {
            match (setter.form, setter.scalar, setter.size) {
                (Form::Matrix { transpose, .. }, ..) => match setter.shape() {
                    (2, 2) => gl.uniform_matrix_2_f32_slice(at, transpose, floats()),
                    (2, 3) => gl.uniform_matrix_2x3_f32_slice(at, transpose, floats()),
                    (2, _) => gl.uniform_matrix_2x4_f32_slice(at, transpose, floats()),
                    (3, 2) => gl.uniform_matrix_3x2_f32_slice(at, transpose, floats()),
                    (3, 3) => gl.uniform_matrix_3_f32_slice(at, transpose, floats()),
                    (3, _) => gl.uniform_matrix_3x4_f32_slice(at, transpose, floats()),
                    (_, 2) => gl.uniform_matrix_4x2_f32_slice(at, transpose, floats()),
                    (_, 3) => gl.uniform_matrix_4x3_f32_slice(at, transpose, floats()),
                    (_, _) => gl.uniform_matrix_4_f32_slice(at, transpose, floats()),
                },
                (_, Scalar::Float, 1) => gl.uniform_1_f32_slice(at, floats()),
                (_, Scalar::Float, 2) => gl.uniform_2_f32_slice(at, floats()),
                (_, Scalar::Float, 3) => gl.uniform_3_f32_slice(at, floats()),
                (_, Scalar::Float, _) => gl.uniform_4_f32_slice(at, floats()),
                (_, Scalar::Uint, 1) => gl.uniform_1_u32_slice(at, words),
                (_, Scalar::Uint, 2) => gl.uniform_2_u32_slice(at, words),
                (_, Scalar::Uint, 3) => gl.uniform_3_u32_slice(at, words),
                (_, Scalar::Uint, _) => gl.uniform_4_u32_slice(at, words),
                (_, _, 1) => gl.uniform_1_i32_slice(at, ints()),
                (_, _, 2) => gl.uniform_2_i32_slice(at, ints()),
                (_, _, 3) => gl.uniform_3_i32_slice(at, ints()),
                (_, _, _) => gl.uniform_4_i32_slice(at, ints()),
            }
        }
    }
}

//! Buffers, and the ranges of them that blocks read and that transform feedback writes.
//!
//! WebGL lets a range run past its buffer's end so long as no draw reads there. NVIDIA's driver hands a range
//! that starts past the end to the GPU as a negative size, and the GPU faults with no draw at all. So a range
//! is bound only for the draws that use it, cut to its buffer, and let go before that buffer changes length.

use glow::*;

use super::{Driver, OutOfMemory};
use crate::gl::state::BufferRange;
use crate::gl::{Buffer, Scalar, State, VertexArray};

/// The driver's bindings of the other targets are ours to use.
fn is_passed_on(target: u32) -> bool {
    matches!(target, ARRAY_BUFFER | ELEMENT_ARRAY_BUFFER)
}

impl Driver {
    #[inline]
    pub(super) fn bind_buffer(&self, _: &State, target: u32, buffer: Option<Buffer>) {
        if is_passed_on(target) {
            // SAFETY: see the module's note.
            unsafe { self.gl().bind_buffer(target, self.optional(buffer, NativeBuffer)) }
        }
    }

    /// Binds a buffer to a target of our own, which it returns. ES 2 has no need of this.
    fn borrow(&self, target: u32, buffer: Option<Buffer>) -> u32 {
        // SAFETY: no draw reads these targets.
        unsafe { self.gl().bind_buffer(target, self.optional(buffer, NativeBuffer)) };
        target
    }

    /// A target of the driver's that has the buffer which the program has bound to this one.
    fn reach(&self, state: &State, target: u32) -> u32 {
        if is_passed_on(target) {
            target
        } else {
            self.borrow(COPY_WRITE_BUFFER, state.vertices.bound(target))
        }
    }

    pub(super) fn store(
        &mut self,
        state: &State,
        target: u32,
        data: &[u8],
        usage: u32,
    ) -> Result<(), OutOfMemory> {
        state.vertices.bound(target).into_iter().for_each(|buffer| self.release_ranges(buffer));
        // SAFETY: glow takes the size from the slice.
        unsafe { self.gl().buffer_data_u8_slice(self.reach(state, target), data, usage) };
        self.had_memory()
    }

    pub(super) fn patch(&self, state: &State, target: u32, offset: i32, data: &[u8]) {
        // SAFETY: glow takes the size from the slice.
        unsafe { self.gl().buffer_sub_data_u8_slice(self.reach(state, target), offset, data) }
    }

    pub(super) fn copy_buffer(
        &self,
        state: &State,
        [(source, from), (target, to)]: [(u32, i32); 2],
        size: i32,
    ) {
        let source = self.borrow(COPY_READ_BUFFER, state.vertices.bound(source));
        // SAFETY: both spans lie inside their buffers.
        unsafe { self.gl().copy_buffer_sub_data(source, self.reach(state, target), from, to, size) }
    }

    /// Fills `out` from this offset on. The span must lie inside the buffer.
    pub fn read_buffer_data(&self, state: &State, buffer: Buffer, offset: usize, out: &mut [u8]) {
        if !state.vertices.is_gpu_written(buffer) || out.is_empty() {
            return out.copy_from_slice(&state.vertices.data(buffer)[offset..offset + out.len()]);
        }
        let (gl, target) = (self.gl(), self.borrow(COPY_READ_BUFFER, Some(buffer)));
        // SAFETY: a mapping that succeeds is as long as was asked. ES has no `glGetBufferSubData`.
        unsafe {
            let mapped = gl.map_buffer_range(target, offset as i32, out.len() as i32, MAP_READ_BIT);
            if !mapped.is_null() {
                out.copy_from_slice(std::slice::from_raw_parts(mapped, out.len()));
                gl.unmap_buffer(target);
            }
        }
    }

    pub(super) fn restore_buffer(&self, state: &State, buffer: Buffer, data: &[u8]) {
        let holds_indices = state.vertices.buffers[&buffer].holds_indices == Some(true);
        let target = if holds_indices { ELEMENT_ARRAY_BUFFER } else { ARRAY_BUFFER };
        self.bind_buffer(state, target, Some(buffer));
        self.patch(state, target, 0, data);
        self.bind_buffer(state, target, state.vertices.bound(target));
    }

    fn bind_range(&self, state: &State, target: u32, index: u32, range: Option<BufferRange>) {
        let buffer = self.optional(range.map(|range| range.buffer), NativeBuffer);
        // Transform feedback takes whole words.
        let span = range.map(|range| (range.offset as i32, state.vertices.held(range) as i32 & !3));
        // SAFETY: the range lies inside the buffer.
        unsafe {
            match span {
                Some((offset, size @ 1..)) => {
                    self.gl().bind_buffer_range(target, index, buffer, offset, size)
                }
                // No draw fits in an empty range, but a capture may begin with one.
                _ => self.gl().bind_buffer_base(target, index, buffer),
            }
        }
    }

    pub(super) fn bind_blocks(&mut self, state: &State) {
        for &point in state.programs.in_use().into_iter().flat_map(|program| &program.block_bindings) {
            if let Some(range) = state.range(UNIFORM_BUFFER, point)
                && self.ranges.insert(point, range) != Some(range)
            {
                self.bind_range(state, UNIFORM_BUFFER, point, Some(range));
            }
        }
    }

    pub(super) fn release_ranges(&mut self, buffer: Buffer) {
        let points: Vec<_> = self.ranges.extract_if(|_, range| range.buffer == buffer).collect();
        for (point, _) in points {
            // SAFETY: it only unbinds.
            unsafe { self.gl().bind_buffer_base(UNIFORM_BUFFER, point, None) }
        }
    }

    pub(super) fn begin_capture(&self, state: &State, mode: u32) {
        for index in 0..state.captured_strides().len() as u32 {
            self.bind_range(
                state,
                TRANSFORM_FEEDBACK_BUFFER,
                index,
                state.range(TRANSFORM_FEEDBACK_BUFFER, index),
            );
        }
        // SAFETY: the rules keep every draw within those ranges.
        unsafe { self.gl().begin_transform_feedback(mode) }
    }

    pub(super) fn release_captured(&self, state: &State) {
        (0..state.limits.feedback_bindings)
            .for_each(|index| self.bind_range(state, TRANSFORM_FEEDBACK_BUFFER, index, None));
    }

    #[inline]
    pub(super) fn bind_vertex_array(&self, _: &State, array: Option<VertexArray>) {
        // SAFETY: the rules keep vertex arrays from ES 2.
        unsafe {
            self.gl().bind_vertex_array(self.optional(array, NativeVertexArray).or(self.default_vertex_array))
        }
    }

    pub(super) fn follow_constant(&self, state: &State, index: u32) {
        let (gl, constant) = (self.gl(), state.vertices.constants[index as usize].unwrap_or_default());
        let [x, y, z, w] = constant.words;
        // SAFETY: only numbers are passed.
        unsafe {
            match constant.scalar {
                Scalar::Int => gl.vertex_attrib_4_i32(index, x as i32, y as i32, z as i32, w as i32),
                Scalar::Uint => gl.vertex_attrib_4_u32(index, x, y, z, w),
                _ => gl.vertex_attrib_4_f32_slice(index, &constant.words.map(f32::from_bits)),
            }
        }
    }
}

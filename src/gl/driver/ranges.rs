//! Uniform buffer ranges, cut down to what their buffers hold.
//!
//! WebGL lets a range run past its buffer's end so long as no draw reads there. NVIDIA's driver hands a range
//! that starts past the end to the GPU as a negative size, and the GPU faults with no draw at all.

use glow::{HasContext, NativeBuffer, UNIFORM_BUFFER};

use super::Driver;
use crate::gl::{Buffer, State};

impl Driver {
    /// `bindBufferRange` on a buffer of `length` bytes.
    pub(super) fn bind_range(&self, index: u32, buffer: Buffer, offset: usize, size: usize, length: usize) {
        let (gl, native) = (self.gl(), Some(self.native(buffer, NativeBuffer)));
        // SAFETY: the range lies inside the buffer.
        unsafe {
            match length.saturating_sub(offset).min(size) {
                0 => {
                    gl.bind_buffer_base(UNIFORM_BUFFER, index, None);
                    gl.bind_buffer(UNIFORM_BUFFER, native);
                }
                held => gl.bind_buffer_range(UNIFORM_BUFFER, index, native, offset as i32, held as i32),
            }
        }
    }

    /// `bufferData`. The buffer's ranges are let go meanwhile, and cut again to its new length.
    pub(super) fn store(&self, state: &State, target: u32, data: &[u8], usage: u32) {
        let (gl, vertices) = (self.gl(), &state.vertices);
        let cut_ranges = |length| {
            for (range, index) in vertices.uniform_ranges.iter().zip(0..) {
                if let Some(range) = range.filter(|range| Some(range.buffer) == vertices.bound(target))
                    && let Some(size) = range.size
                {
                    self.bind_range(index, range.buffer, range.offset, size, length);
                    // SAFETY: this is the program's own binding.
                    unsafe {
                        gl.bind_buffer(UNIFORM_BUFFER, self.optional(vertices.uniform_buffer, NativeBuffer))
                    };
                }
            }
        };
        cut_ranges(0);
        // SAFETY: glow takes the size from the slice.
        unsafe { gl.buffer_data_u8_slice(target, data, usage) };
        cut_ranges(data.len());
    }
}

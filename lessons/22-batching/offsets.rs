//! Every block in one buffer, uploaded once. Each draw is pointed at its own part.

use super::{RESULT, flower, set_up_square};
use crate::gl::{Buffer, Gl};
use crate::lessons::cpu_to_gpu::Stopwatch;
use crate::lessons::uniform_blocks::{BLOCK_SIZE, check_offsets};
use crate::scene::{Frame, Scene, Shaders, Text, fill};

const SPACING: Text = Text::new(
    "Offsets must be multiples of {alignment}; the blocks lie {stride} bytes apart",
    "偏移量必须是 {alignment} 的倍数；各个块相隔 {stride} 字节",
);

pub struct Offsets {
    buffer: Buffer,
    count: usize,
    alignment: usize,
    stride: usize,
    stopwatch: Stopwatch,
}

impl Scene for Offsets {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, Text> {
        let program = set_up_square(gl, shaders)?;
        check_offsets(gl, program)?;

        // [stride] A block may start only at a multiple of the alignment, so round 384 up to one.
        let alignment = gl.get_parameter_i32(glow::UNIFORM_BUFFER_OFFSET_ALIGNMENT) as usize;
        let stride = match frame.setting("stride") {
            Some(chosen) => (chosen as usize).clamp(BLOCK_SIZE, 1024),
            None => BLOCK_SIZE.next_multiple_of(alignment),
        };

        let petals = flower::petals(frame);
        let count = petals.len();
        let mut bytes = vec![0; count * stride];
        for (slot, petal) in bytes.chunks_mut(stride).zip(petals) {
            slot[..BLOCK_SIZE].copy_from_slice(&petal.pack());
        }
        let buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::UNIFORM_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::UNIFORM_BUFFER, &bytes, glow::STATIC_DRAW);

        Ok(Self { buffer, count, alignment, stride, stopwatch: Stopwatch::default() })
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        self.stopwatch.time(|| {
            gl.clear(glow::COLOR_BUFFER_BIT);
            for index in 0..self.count {
                let (binding, offset, size) = (0, (index * self.stride) as i32, BLOCK_SIZE as i32);
                gl.bind_buffer_range(glow::UNIFORM_BUFFER, binding, Some(self.buffer), offset, size);
                gl.draw_arrays(glow::TRIANGLES, 0, 6);
            }
            gl.finish();
        });
    }

    fn remarks(&self) -> Vec<Text> {
        vec![
            fill!(RESULT, count = self.count, draws = self.count, time = self.stopwatch.reading()),
            fill!(SPACING, alignment = self.alignment, stride = self.stride),
        ]
    }
}

//! A thousand rectangles, drawn three ways. This file has the first: one upload and one draw each.

mod flower;
mod instanced;
mod offsets;

use bytemuck::cast_slice;
use glam::Vec2;

use super::cpu_to_gpu::{Stopwatch, rectangle};
use super::solid_color::build_program;
use super::uniform_blocks::{BLOCK_SIZE, check_offsets};
use crate::gl::{Gl, Program};
use crate::scene::{Frame, Scene, Shaders, Step, Text, fill};

pub const STEPS: &[Step] = &[
    Step::new::<OneByOne>("one-by-one").with_settings(&["count"]),
    Step::new::<offsets::Offsets>("offsets").with_settings(&["count", "stride"]),
    Step::new::<instanced::Instanced>("instanced").with_settings(&["count"]),
];

const RESULT: Text = Text::new(
    "Rectangles: {count}; draw calls: {draws}; time: {time}",
    "矩形：{count} 个；绘制调用：{draws} 次；用时：{time}",
);

/// All three ways draw the same six vertices: a square of side 1.
fn set_up_square(gl: &Gl, shaders: &Shaders) -> Result<Program, String> {
    let program = build_program(gl, shaders)?;
    gl.use_program(Some(program));

    let position = 0; // @location(0) in the WGSL
    gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
    gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&rectangle(Vec2::ONE)), glow::STATIC_DRAW);
    gl.enable_vertex_attrib_array(position);
    gl.vertex_attrib_pointer_f32(position, 2, glow::FLOAT, false, 0, 0);

    gl.clear_color(0.05, 0.06, 0.1, 1.0);
    Ok(program)
}

struct OneByOne {
    blocks: Vec<[u8; BLOCK_SIZE]>,
    stopwatch: Stopwatch,
}

impl Scene for OneByOne {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, Text> {
        let program = set_up_square(gl, shaders)?;
        check_offsets(gl, program)?;

        // Room for one block, which every rectangle overwrites in turn.
        gl.bind_buffer_base(glow::UNIFORM_BUFFER, 0, Some(gl.create_buffer()?));
        gl.buffer_data_size(glow::UNIFORM_BUFFER, BLOCK_SIZE as i32, glow::DYNAMIC_DRAW);

        let blocks = flower::petals(frame).map(|petal| petal.pack()).collect();
        Ok(Self { blocks, stopwatch: Stopwatch::default() })
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        self.stopwatch.time(|| {
            gl.clear(glow::COLOR_BUFFER_BIT);
            for block in &self.blocks {
                gl.buffer_sub_data_u8_slice(glow::UNIFORM_BUFFER, 0, block);
                gl.draw_arrays(glow::TRIANGLES, 0, 6);
            }
            gl.finish();
        });
    }

    fn remarks(&self) -> Vec<Text> {
        let count = self.blocks.len();
        vec![fill!(RESULT, count = count, draws = count, time = self.stopwatch.reading())]
    }
}

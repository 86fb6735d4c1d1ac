//! One draw call, with attributes that change for each rectangle instead of each vertex.

use bytemuck::cast_slice;

use super::{RESULT, flower, set_up_square};
use crate::gl::Gl;
use crate::lessons::cpu_to_gpu::Stopwatch;
use crate::scene::{Frame, Scene, Shaders, Text, fill};

#[rustfmt::skip]
const PER_RECTANGLE: [(u32, i32, i32); 4] = [
    // location, floats, offset in bytes
    (1, 3,  0), // xAxis
    (2, 3, 12), // yAxis
    (3, 3, 24), // origin
    (4, 4, 36), // color
];

pub struct Instanced {
    count: i32,
    stopwatch: Stopwatch,
}

impl Scene for Instanced {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        set_up_square(gl, shaders)?;

        // [instances] Thirteen floats a rectangle. Attributes are not std140, so there is no padding.
        let petals = flower::petals(frame);
        let (count, stride) = (petals.len() as i32, 13 * 4);
        let floats: Vec<f32> =
            petals.flat_map(|petal| petal.transform.to_cols_array().into_iter().chain(petal.color)).collect();
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&floats), glow::STATIC_DRAW);

        for (location, size, offset) in PER_RECTANGLE {
            gl.enable_vertex_attrib_array(location);
            gl.vertex_attrib_pointer_f32(location, size, glow::FLOAT, false, stride, offset);
            gl.vertex_attrib_divisor(location, 1); // move on once an instance, not once a vertex
        }

        Ok(Self { count, stopwatch: Stopwatch::default() })
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        self.stopwatch.time(|| {
            gl.clear(glow::COLOR_BUFFER_BIT);
            gl.draw_arrays_instanced(glow::TRIANGLES, 0, 6, self.count);
            gl.finish();
        });
    }

    fn remarks(&self) -> Vec<Text> {
        vec![fill!(RESULT, count = self.count, draws = 1, time = self.stopwatch.reading())]
    }
}

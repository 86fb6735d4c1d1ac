//! Lesson 3's gradient, with corners that run from 0 to 1.

use bytemuck::cast_slice;

use crate::gl::Gl;
use crate::lessons::solid_color::build_program;
use crate::scene::{Frame, Scene, Shaders};

/// Meant to cover the canvas.
#[rustfmt::skip]
const QUAD: [f32; 12] = [
    // x   y
    0.0, 0.0,
    1.0, 0.0,
    0.0, 1.0,

    0.0, 1.0,
    1.0, 0.0,
    1.0, 1.0,
];

pub struct ZeroToOne;

impl Scene for ZeroToOne {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        gl.viewport(0, 0, frame.width, frame.height);

        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));

        let buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&QUAD), glow::STATIC_DRAW);

        let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
        let (size, normalized, stride, offset) = (2, false, 0, 0);
        gl.enable_vertex_attrib_array(a_position);
        gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);

        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);

        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.draw_arrays(glow::TRIANGLES, 0, 6);
    }
}

//! Any value can be blended between vertices. Here one buffer holds them all.

mod floors;
mod square;

use bytemuck::cast_slice;

use super::solid_color::build_program;
use crate::gl::Gl;
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<Corners>("corners"),
    Step::new::<square::Square>("uv-view"),
    Step::new::<floors::Floors>("perspective"),
];

#[rustfmt::skip]
const VERTICES: [f32; 15] = [
    // x     y    r    g    b
    -0.5, -0.5,  1.0, 0.0, 0.0, // left: red
     0.5, -0.5,  0.0, 1.0, 0.0, // right: green
     0.0,  0.5,  0.0, 0.0, 1.0, // top: blue
];

pub struct Corners;

impl Scene for Corners {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        gl.viewport(0, 0, frame.width, frame.height);

        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));

        let buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&VERTICES), glow::STATIC_DRAW);

        // [pointers] Two attributes share the buffer. Stride and offset count bytes, four to a float.
        let (normalized, stride) = (false, 5 * 4);

        let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
        let (size, offset) = (2, 0);
        gl.enable_vertex_attrib_array(a_position);
        gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);

        if let Some(a_color) = gl.get_attrib_location(program, "a_color") {
            let (size, offset) = (3, 2 * 4); // after the position
            gl.enable_vertex_attrib_array(a_color);
            gl.vertex_attrib_pointer_f32(a_color, size, glow::FLOAT, normalized, stride, offset);
        }

        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.draw_arrays(glow::TRIANGLES, 0, 3);
    }
}

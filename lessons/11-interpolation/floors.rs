//! Two floors with the same outline. Only the left one tells the GPU that its far edge is far.

use bytemuck::cast_slice;

use super::build_program;
use crate::gl::Gl;
use crate::scene::{Frame, Scene, Shaders};

#[rustfmt::skip]
const VERTICES: [f32; 60] = [
    // x      y    w     u    v
    -0.95, -0.6, 1.0,  0.0, 0.0, // left floor: the far edge is three times as far away
    -0.05, -0.6, 1.0,  1.0, 0.0,
    -0.65,  0.6, 3.0,  0.0, 1.0,
    -0.65,  0.6, 3.0,  0.0, 1.0,
    -0.05, -0.6, 1.0,  1.0, 0.0,
    -0.35,  0.6, 3.0,  1.0, 1.0,

     0.05, -0.6, 1.0,  0.0, 0.0, // right floor: every corner is equally far
     0.95, -0.6, 1.0,  1.0, 0.0,
     0.35,  0.6, 1.0,  0.0, 1.0,
     0.35,  0.6, 1.0,  0.0, 1.0,
     0.95, -0.6, 1.0,  1.0, 0.0,
     0.65,  0.6, 1.0,  1.0, 1.0,
];

pub struct Floors;

impl Scene for Floors {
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
        let (size, offset) = (3, 0);
        gl.enable_vertex_attrib_array(a_position);
        gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);

        if let Some(a_tex_coord) = gl.get_attrib_location(program, "a_texCoord") {
            let (size, offset) = (2, 3 * 4); // after the position
            gl.enable_vertex_attrib_array(a_tex_coord);
            gl.vertex_attrib_pointer_f32(a_tex_coord, size, glow::FLOAT, normalized, stride, offset);
        }

        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.draw_arrays(glow::TRIANGLES, 0, 12);
    }
}

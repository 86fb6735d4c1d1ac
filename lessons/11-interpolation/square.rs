//! A square whose corners carry texture coordinates.

use bytemuck::cast_slice;

use super::build_program;
use crate::gl::Gl;
use crate::scene::{Frame, Scene, Shaders};

#[rustfmt::skip]
const VERTICES: [f32; 24] = [
    // x     y    u    v
    -1.0, -1.0,  0.0, 0.0, // bottom left
     1.0, -1.0,  1.0, 0.0, // bottom right
    -1.0,  1.0,  0.0, 1.0, // top left

    -1.0,  1.0,  0.0, 1.0, // top left
     1.0, -1.0,  1.0, 0.0, // bottom right
     1.0,  1.0,  1.0, 1.0, // top right
];

pub struct Square;

impl Scene for Square {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        gl.viewport(0, 0, frame.width, frame.height);

        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));

        let buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&VERTICES), glow::STATIC_DRAW);

        // [pointers] Two attributes share the buffer. Stride and offset count bytes, four to a float.
        let (normalized, stride) = (false, 4 * 4);

        let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
        let (size, offset) = (2, 0); // the shader's z is filled in as 0
        gl.enable_vertex_attrib_array(a_position);
        gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);

        if let Some(a_tex_coord) = gl.get_attrib_location(program, "a_texCoord") {
            let (size, offset) = (2, 2 * 4); // after the position
            gl.enable_vertex_attrib_array(a_tex_coord);
            gl.vertex_attrib_pointer_f32(a_tex_coord, size, glow::FLOAT, normalized, stride, offset);
        }

        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.draw_arrays(glow::TRIANGLES, 0, 6);
    }
}

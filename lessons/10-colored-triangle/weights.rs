//! The same triangle with no colour buffer: the fragment shader works out the blend itself.

use bytemuck::cast_slice;

use super::{POSITIONS, build_program};
use crate::gl::Gl;
use crate::scene::{Frame, Scene, Shaders};

pub struct Weights;

impl Scene for Weights {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));

        let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
        let buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&POSITIONS), glow::STATIC_DRAW);
        let (size, normalized, stride, offset) = (2, false, 0, 0);
        gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);
        gl.enable_vertex_attrib_array(a_position);

        // The shader needs the size to get from pixels back to clip space.
        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);

        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.clear_color(0.1, 0.1, 0.1, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.draw_arrays(glow::TRIANGLES, 0, 3);
    }
}

//! Lesson 7's band, with the time set in the wrong place.

use bytemuck::cast_slice;

use crate::gl::Gl;
use crate::lessons::big_triangle::TRIANGLE;
use crate::lessons::solid_color::build_program;
use crate::scene::{Frame, Scene, Shaders};

pub struct TimeSetOnce;

impl Scene for TimeSetOnce {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));

        let buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&TRIANGLE), glow::STATIC_DRAW);

        let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
        let (size, normalized, stride, offset) = (2, false, 0, 0);
        gl.enable_vertex_attrib_array(a_position);
        gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);

        // [uniforms] Both uniforms get their starting values.
        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        let u_time = gl.get_uniform_location(program, "u_time");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);
        gl.uniform_1_f32(u_time.as_ref(), 0.0);

        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        gl.viewport(0, 0, frame.width, frame.height);
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.draw_arrays(glow::TRIANGLES, 0, 3);
    }
}

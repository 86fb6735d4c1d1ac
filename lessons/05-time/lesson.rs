//! A uniform that changes before every draw makes the picture move.

use bytemuck::cast_slice;

use super::solid_color::{QUAD, build_program};
use crate::gl::{Gl, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[Step::new::<Waves>("waves")];

pub struct Waves {
    u_time: Option<UniformLocation>,
}

impl Scene for Waves {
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

        // [uniforms] The size is set once. The time's location is kept, to be set in every frame.
        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);
        let u_time = gl.get_uniform_location(program, "u_time");

        Ok(Self { u_time })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);

        // A draw sees the value that the uniform has at that moment, so set it first.
        gl.uniform_1_f32(self.u_time.as_ref(), frame.time);
        gl.draw_arrays(glow::TRIANGLES, 0, 6);
    }
}

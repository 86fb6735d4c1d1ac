//! A uniform tells the shader how large the canvas is.

use bytemuck::cast_slice;

use super::solid_color::{QUAD, build_program};
use crate::gl::Gl;
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<Gradient>("gradient"),
    Step::new::<Gradient>("red-by-x"),
    Step::new::<Gradient>("green-by-y"),
    Step::new::<Gradient>("product"),
    Step::new::<Gradient>("flipped"),
    Step::new::<Gradient>("both"),
];

pub struct Gradient;

impl Scene for Gradient {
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

        // [uniform] The value goes to the program in use, so this must come after `use_program`.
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

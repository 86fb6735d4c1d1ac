//! One oversized triangle, a size and a time: all that a full-canvas shader needs.

use bytemuck::cast_slice;

use super::solid_color::build_program;
use crate::gl::{Gl, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<BigTriangle>("blue-to-red"),
    Step::new::<BigTriangle>("pulse"),
    Step::new::<BigTriangle>("template"),
];

/// The canvas, from -1 to 1, fits in this triangle's corner. The rest is clipped away.
#[rustfmt::skip]
pub const TRIANGLE: [f32; 6] = [
    // x     y
    -1.0, -1.0, // bottom left
     3.0, -1.0, // far off to the right
    -1.0,  3.0, // far above the top
];

pub struct BigTriangle {
    u_time: Option<UniformLocation>,
}

impl Scene for BigTriangle {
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

        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        let u_time = gl.get_uniform_location(program, "u_time");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);

        Ok(Self { u_time })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        // A shader that never reads `u_time` has no location for it.
        if let Some(u_time) = &self.u_time {
            gl.uniform_1_f32(Some(u_time), frame.time);
        }
        gl.viewport(0, 0, frame.width, frame.height);
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.draw_arrays(glow::TRIANGLES, 0, 3);
    }
}

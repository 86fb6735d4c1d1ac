//! Two buffers feed two attributes, and a varying blends the corners' colours.

mod weights;

use bytemuck::cast_slice;

use super::solid_color::build_program;
use crate::gl::{Gl, Program};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<Triangle>("two-buffers").sized(600, 400),
    Step::new::<Triangle>("red-and-green").sized(600, 400),
    Step::new::<Triangle>("blue-as-gray").sized(600, 400),
    Step::new::<Triangle>("position-as-color").sized(600, 400),
    Step::new::<Triangle>("forced-alpha").sized(600, 400),
    Step::new::<Triangle>("distance-weights").sized(600, 400).broken(),
    Step::new::<weights::Weights>("barycentric").sized(600, 400),
];

#[rustfmt::skip]
pub const POSITIONS: [f32; 6] = [
    // x     y
    -0.5, -0.5, // left
     0.5, -0.5, // right
     0.0,  0.5, // top
];

#[rustfmt::skip]
const COLORS: [f32; 12] = [
    // r   g    b    a
    1.0, 0.0, 0.0, 1.0, // left: red
    0.0, 1.0, 0.0, 1.0, // right: green
    0.0, 0.0, 1.0, 1.0, // top: blue
];

pub struct Triangle {
    program: Program,
}

impl Scene for Triangle {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        // [locations] A driver drops an attribute that nothing uses, so `a_color` may have no location.
        let program = build_program(gl, shaders)?;
        let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
        let a_color = gl.get_attrib_location(program, "a_color");

        // [positions] The pointer remembers the buffer that is bound at this moment.
        let position_buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(position_buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&POSITIONS), glow::STATIC_DRAW);
        let (size, normalized, stride, offset) = (2, false, 0, 0);
        gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);
        gl.enable_vertex_attrib_array(a_position);

        // [colors] The same calls again, with a second buffer bound and four numbers a vertex.
        let color_buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(color_buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&COLORS), glow::STATIC_DRAW);
        if let Some(a_color) = a_color {
            let size = 4;
            gl.vertex_attrib_pointer_f32(a_color, size, glow::FLOAT, normalized, stride, offset);
            gl.enable_vertex_attrib_array(a_color);
        }

        Ok(Self { program })
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.clear_color(0.1, 0.1, 0.1, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);

        gl.use_program(Some(self.program));
        gl.draw_arrays(glow::TRIANGLES, 0, 3);
    }
}

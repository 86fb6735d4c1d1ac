//! The variables that GL provides, starting with those that belong to points.

mod crown;
mod limits;

use bytemuck::cast_slice;

use super::solid_color::build_program;
use crate::gl::Gl;
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<Spiral>("point-size"),
    Step::new::<Spiral>("point-coord"),
    Step::new::<Spiral>("discard"),
    Step::new::<crown::Crown>("front-facing"),
    Step::new::<crown::Culled>("culling"),
    Step::new::<limits::Limits>("limits"),
];

const POINTS: usize = 40;

struct Spiral;

impl Scene for Spiral {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));

        // [along] One number for each point. The vertex shader makes a place, a size and a colour of it.
        let along: [f32; POINTS] = std::array::from_fn(|index| index as f32 / (POINTS - 1) as f32);
        let buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&along), glow::STATIC_DRAW);

        let a_along = gl.get_attrib_location(program, "a_along").ok_or("`a_along` is not used")?;
        let (size, normalized, stride, offset) = (1, false, 0, 0);
        gl.enable_vertex_attrib_array(a_along);
        gl.vertex_attrib_pointer_f32(a_along, size, glow::FLOAT, normalized, stride, offset);

        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);

        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.draw_arrays(glow::POINTS, 0, POINTS as i32);
    }
}

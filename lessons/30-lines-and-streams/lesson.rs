//! Points, lines and triangles from one list of vertices, and a list that changes in every frame.

mod bezier;
mod stream;

use bytemuck::cast_slice;

use super::solid_color::build_program;
use crate::gl::{Gl, Program, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<Modes>("modes").sized(800, 400).antialiased(),
    Step::new::<stream::Ribbon>("stream").antialiased(),
    Step::new::<bezier::Curve>("bezier").antialiased(),
];

/// x, y, and a tone from 0 to 1 that the shader turns into a colour.
type Vertex = [f32; 3];

#[rustfmt::skip]
const HEXAGON: [Vertex; 6] = [
    [ 0.4,  0.0,  0.0],
    [ 0.2,  0.35, 0.2],
    [-0.2,  0.35, 0.4],
    [-0.4,  0.0,  0.6],
    [-0.2, -0.35, 0.8],
    [ 0.2, -0.35, 1.0],
];

/// Leaves an empty buffer bound, with the attribute pointing at it.
fn set_up(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Program, String> {
    let program = build_program(gl, shaders)?;
    gl.use_program(Some(program));
    let u_resolution = gl.get_uniform_location(program, "u_resolution");
    gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);

    gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
    let a_vertex = gl.get_attrib_location(program, "a_vertex").ok_or("`a_vertex` is not used")?;
    let (size, normalized, stride, offset) = (3, false, 0, 0);
    gl.enable_vertex_attrib_array(a_vertex);
    gl.vertex_attrib_pointer_f32(a_vertex, size, glow::FLOAT, normalized, stride, offset);

    gl.clear_color(0.05, 0.06, 0.1, 1.0);
    Ok(program)
}

struct Modes {
    u_place: Option<UniformLocation>,
}

impl Scene for Modes {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = set_up(gl, shaders, frame)?;
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&HEXAGON), glow::STATIC_DRAW);

        // The triangles are a little clear, so that you can see where they overlap.
        gl.enable(glow::BLEND);
        gl.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
        Ok(Self { u_place: gl.get_uniform_location(program, "u_place") })
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.clear(glow::COLOR_BUFFER_BIT);

        // [modes] The same six vertices, seven times. Only the first argument of the draw changes.
        let modes = [
            (glow::POINTS, [-1.5, 0.48]),
            (glow::LINES, [-0.5, 0.48]),
            (glow::LINE_STRIP, [0.5, 0.48]),
            (glow::LINE_LOOP, [1.5, 0.48]),
            (glow::TRIANGLES, [-1.0, -0.48]),
            (glow::TRIANGLE_STRIP, [0.0, -0.48]),
            (glow::TRIANGLE_FAN, [1.0, -0.48]),
        ];
        for (mode, place) in modes {
            gl.uniform_2_f32_slice(self.u_place.as_ref(), &place);
            gl.draw_arrays(mode, 0, 6);
        }
    }
}

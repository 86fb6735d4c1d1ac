//! Mixing a fragment's colour with the one that is already in its pixel.

mod galaxy;
mod premultiplied;
mod sprites;
mod sunburst;

use std::f32::consts::TAU;

use bytemuck::cast_slice;
use glow::{ONE, ONE_MINUS_SRC_ALPHA, SRC_ALPHA};

use super::solid_color::{QUAD, build_program};
use crate::gl::{Gl, Program, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<Petals>("alpha"),
    Step::new::<premultiplied::Blossoms>("premultiplied").sized(800, 400),
    Step::new::<galaxy::Galaxy>("additive"),
    Step::new::<sunburst::Sunburst>("jagged").sized(400, 300),
    Step::new::<sunburst::Sunburst>("multisampled").sized(400, 300).antialiased(),
];

/// Builds the program, and feeds its `a_position` from `vertices`, `size` numbers at a time.
fn set_up(gl: &Gl, shaders: &Shaders, vertices: &[f32], size: i32) -> Result<Program, String> {
    let program = build_program(gl, shaders)?;
    gl.use_program(Some(program));

    let buffer = gl.create_buffer()?;
    gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
    gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(vertices), glow::STATIC_DRAW);

    let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
    let (normalized, stride, offset) = (false, 0, 0);
    gl.enable_vertex_attrib_array(a_position);
    gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);
    Ok(program)
}

struct Petals {
    u_time: Option<UniformLocation>,
    u_angle: Option<UniformLocation>,
}

impl Scene for Petals {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = set_up(gl, shaders, &QUAD, 2)?;
        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);
        let u_time = gl.get_uniform_location(program, "u_time");
        let u_angle = gl.get_uniform_location(program, "u_angle");

        // [blend] The first two factors are for colour. The last two keep the canvas's own alpha at 1.
        gl.enable(glow::BLEND);
        gl.blend_func_separate(SRC_ALPHA, ONE_MINUS_SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA);

        Ok(Self { u_time, u_angle })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        gl.clear_color(0.98, 0.96, 0.92, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);

        gl.uniform_1_f32(self.u_time.as_ref(), frame.time);
        for petal in 0..12 {
            gl.uniform_1_f32(self.u_angle.as_ref(), petal as f32 / 12.0 * TAU);
            gl.draw_arrays(glow::TRIANGLES, 0, 6);
        }
    }
}

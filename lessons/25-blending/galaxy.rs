//! Thousands of faint points whose light adds up.

use super::{set_up, sprites};
use crate::gl::{Gl, UniformLocation};
use crate::scene::{Frame, Scene, Shaders};

const STAR_COUNT: i32 = 12_000;

pub struct Galaxy {
    u_time: Option<UniformLocation>,
}

impl Scene for Galaxy {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = set_up(gl, shaders, sprites::stars(STAR_COUNT).as_flattened(), 4)?;
        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);

        // All of the new colour, plus all of the old.
        gl.enable(glow::BLEND);
        gl.blend_func(glow::ONE, glow::ONE);

        Ok(Self { u_time: gl.get_uniform_location(program, "u_time") })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        gl.clear_color(0.01, 0.01, 0.04, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.uniform_1_f32(self.u_time.as_ref(), frame.time);
        gl.draw_arrays(glow::POINTS, 0, STAR_COUNT);
    }
}

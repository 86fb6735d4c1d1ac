//! Lesson 12's triangle, timed by the clock on the wall: wrongly, then rightly.

use std::f64::consts::TAU;

use glam::Mat4;

use crate::gl::Gl;
use crate::lessons::pulsing_triangle::Pulse;
use crate::scene::{Frame, Scene, Shaders};

pub struct WallClock(Pulse);

impl Scene for WallClock {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        Pulse::setup(gl, shaders, frame).map(Self)
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        let Pulse { program, u_mvp_matrix, u_time } = &self.0;
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.use_program(Some(*program));
        gl.uniform_matrix_4_f32_slice(u_mvp_matrix.as_ref(), false, &Mat4::IDENTITY.to_cols_array());

        // [wall] Seconds since 1970, fresh in every frame.
        gl.uniform_1_f32(u_time.as_ref(), frame.clock() as f32);
        gl.draw_arrays(glow::TRIANGLES, 0, 3);
    }
}

pub struct WrappedClock(Pulse);

impl Scene for WrappedClock {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        Pulse::setup(gl, shaders, frame).map(Self)
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        let Pulse { program, u_mvp_matrix, u_time } = &self.0;
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.use_program(Some(*program));
        gl.uniform_matrix_4_f32_slice(u_mvp_matrix.as_ref(), false, &Mat4::IDENTITY.to_cols_array());

        // [wrapped] Drop the whole turns while the number still has 64 bits. `sin` will not miss them.
        gl.uniform_1_f32(u_time.as_ref(), (frame.clock() % TAU) as f32);
        gl.draw_arrays(glow::TRIANGLES, 0, 3);
    }
}

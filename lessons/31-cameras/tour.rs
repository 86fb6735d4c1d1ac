//! The town, through the orbiting camera.

use super::orbit::{Orbit, lens};
use super::town::{self, TOWN};
use crate::gl::{Gl, UniformLocation};
use crate::lessons::solid_color::build_program;
use crate::scene::{Frame, Scene, Shaders};

pub struct Tour<const IS_TOO_NEAR: bool> {
    orbit: Orbit,
    u_view: Option<UniformLocation>,
}

impl<const IS_TOO_NEAR: bool> Scene for Tour<IS_TOO_NEAR> {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));
        town::upload(gl, program, TOWN)?;

        // [near] A tiny near plane looks like a way never to cut anything off. It has a price.
        let near = if IS_TOO_NEAR { 0.00001 } else { 0.5 };
        let u_projection = gl.get_uniform_location(program, "u_projection");
        gl.uniform_matrix_4_f32_slice(u_projection.as_ref(), false, &lens(frame, near).to_cols_array());
        Ok(Self { orbit: Orbit::START, u_view: gl.get_uniform_location(program, "u_view") })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.orbit.steer(frame);
        gl.uniform_matrix_4_f32_slice(self.u_view.as_ref(), false, &self.orbit.view().to_cols_array());
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        gl.draw_arrays(glow::TRIANGLES, 0, TOWN);
    }
}

//! One coarse ball, drawn by two programs: lit at its vertices, and lit at its fragments.

use super::{build_program, mesh, point_attributes, set_projection, upload};
use crate::gl::{Gl, Program, UniformLocation};
use crate::scene::{Frame, Scene, Shaders};

pub struct Balls {
    index_count: i32,
    /// Each with its own `u_time`: a location belongs to one program.
    programs: Vec<(Program, Option<UniformLocation>)>,
}

impl Scene for Balls {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let mesh = mesh::ball();
        upload(gl, &mesh)?;
        gl.enable(glow::DEPTH_TEST);

        let mut programs = Vec::new();
        for shaders in [shaders.pass("gouraud")?, shaders] {
            let program = build_program(gl, shaders)?;
            gl.use_program(Some(program));
            set_projection(gl, program, 0.5 * frame.width as f32 / frame.height as f32);
            programs.push((program, gl.get_uniform_location(program, "u_time")));
        }
        Ok(Self { index_count: mesh.indices.len() as i32, programs })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);

        let half = frame.width / 2;
        for (left, (program, u_time)) in [0, half].into_iter().zip(&self.programs) {
            gl.viewport(left, 0, half, frame.height);
            gl.use_program(Some(*program));
            point_attributes(gl, *program); // the two programs may number their attributes differently
            gl.uniform_1_f32(u_time.as_ref(), frame.time);
            gl.draw_elements(glow::TRIANGLES, self.index_count, glow::UNSIGNED_SHORT, 0);
        }
    }
}

//! A town seen through a camera that we build, beside that camera seen from outside.

pub mod by_hand;
pub mod orbit;
mod tour;
mod town;

use glam::{Mat4, Vec3, vec3};

use super::solid_color::build_program;
use crate::gl::{Gl, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};
use by_hand::{look_at, orthographic, perspective};
use tour::Tour;
use town::{BOX_EDGES, TOWN};

pub const STEPS: &[Step] = &[
    Step::new::<TwoViews<1>>("orthographic").sized(800, 400).antialiased(),
    Step::new::<TwoViews<2>>("perspective").sized(800, 400).antialiased(),
    Step::new::<TwoViews<3>>("look-at").sized(800, 400).antialiased(),
    Step::new::<Tour<true>>("z-fighting").steered().broken(),
    Step::new::<Tour<false>>("orbit").steered().antialiased(),
];

/// From the town's own coordinates to clip space, in each of the first three steps.
fn camera(step: u8, aspect: f32, time: f32) -> Mat4 {
    let (near, far) = (4.0, 12.0);
    let lens = perspective(45_f32.to_radians(), aspect, near, far);
    // Until step 3 we move the town and not the camera: turn it, tip it, and push it away.
    let placed = Mat4::from_translation(vec3(0.0, -0.3, -8.0))
        * Mat4::from_rotation_x(0.5)
        * Mat4::from_rotation_y(0.6);
    let (sin, cos) = (0.4 * time - 0.9).sin_cos();
    match step {
        1 => orthographic(3.3 * aspect, 3.3, near, far) * placed,
        2 => lens * placed,
        _ => lens * look_at(vec3(7.5 * sin, 2.6, 7.5 * cos), vec3(0.0, 0.5, 0.0), Vec3::Y),
    }
}

struct TwoViews<const STEP: u8> {
    u_matrix: Option<UniformLocation>,
}

impl<const STEP: u8> Scene for TwoViews<STEP> {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));
        town::upload(gl, program, TOWN + BOX_EDGES)?;
        Ok(Self { u_matrix: gl.get_uniform_location(program, "u_matrix") })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        let (half, aspect) = (frame.width / 2, 0.5 * frame.width as f32 / frame.height as f32);
        let camera = camera(STEP, aspect, frame.time);
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);

        // [left] On the left, what the camera sees.
        gl.viewport(0, 0, half, frame.height);
        gl.uniform_matrix_4_f32_slice(self.u_matrix.as_ref(), false, &camera.to_cols_array());
        gl.draw_arrays(glow::TRIANGLES, 0, TOWN);

        // [right] On the right, a second camera looks on. The inverse turns the clip cube into what the first sees.
        let outside = perspective(0.5, aspect, 5.0, 60.0)
            * look_at(vec3(24.0, 12.0, 22.0), vec3(0.0, -0.5, 0.0), Vec3::Y);
        gl.viewport(half, 0, half, frame.height);
        gl.uniform_matrix_4_f32_slice(self.u_matrix.as_ref(), false, &outside.to_cols_array());
        gl.draw_arrays(glow::TRIANGLES, 0, TOWN);
        let frustum = outside * camera.inverse();
        gl.uniform_matrix_4_f32_slice(self.u_matrix.as_ref(), false, &frustum.to_cols_array());
        gl.draw_arrays(glow::LINES, TOWN, BOX_EDGES);
    }
}

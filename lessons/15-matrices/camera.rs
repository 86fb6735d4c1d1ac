//! The tile laid flat in a 3D world, and a camera that looks at it.

use std::f32::consts::FRAC_PI_2;

use glam::camera::rh::{proj::opengl::perspective, view::look_at_mat4};
use glam::{Mat4, Vec3, vec3};

use super::set_up_tile;
use crate::gl::{Gl, UniformLocation};
use crate::scene::{Frame, Scene, Shaders};

/// Where the camera stands, and its lens.
pub fn view_and_projection(frame: &Frame) -> (Mat4, Mat4) {
    let (eye, target, up) = (vec3(0.0, 3.0, 5.0), Vec3::ZERO, Vec3::Y);
    let field_of_view = 40_f32.to_radians(); // from the bottom edge to the top
    let aspect = frame.width as f32 / frame.height as f32;
    let (near, far) = (1.0, 20.0); // anything nearer or farther is cut away
    (look_at_mat4(eye, target, up), perspective(field_of_view, aspect, near, far))
}

pub struct Floor {
    u_model: Option<UniformLocation>,
}

impl Scene for Floor {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = set_up_tile(gl, shaders)?;

        // [camera] The camera keeps still, so its two matrices are sent once.
        let (view, projection) = view_and_projection(frame);
        let u_view = gl.get_uniform_location(program, "u_view");
        let u_projection = gl.get_uniform_location(program, "u_projection");
        gl.uniform_matrix_4_f32_slice(u_view.as_ref(), false, &view.to_cols_array());
        gl.uniform_matrix_4_f32_slice(u_projection.as_ref(), false, &projection.to_cols_array());

        Ok(Self { u_model: gl.get_uniform_location(program, "u_model") })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        // [model] From the right: enlarge the tile, lay it flat, and turn it about the upright axis.
        let model = Mat4::from_rotation_y(0.4 + 0.5 * frame.time)
            * Mat4::from_rotation_x(-FRAC_PI_2)
            * Mat4::from_scale(Vec3::splat(1.7));
        gl.uniform_matrix_4_f32_slice(self.u_model.as_ref(), false, &model.to_cols_array());

        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.draw_arrays(glow::TRIANGLES, 0, 6);
    }
}

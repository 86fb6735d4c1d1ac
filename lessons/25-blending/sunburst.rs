//! Long thin triangles, which show every step of a jagged edge.

use std::f32::consts::TAU;

use glam::Vec2;

use super::set_up;
use crate::gl::{Gl, UniformLocation};
use crate::scene::{Frame, Scene, Shaders};

const RAY_COUNT: i32 = 48;

/// One triangle: two neighbouring corners near the middle, and a tip far out.
fn ray(index: i32) -> [[f32; 2]; 3] {
    let corner =
        |rays: f32, radius: f32| Vec2::from_angle((index as f32 + rays) / RAY_COUNT as f32 * TAU) * radius;
    let length = [0.96, 0.7, 0.82, 0.7][index as usize % 4];
    [corner(-0.5, 0.32), corner(0.0, length), corner(0.5, 0.32)].map(Into::into)
}

pub struct Sunburst {
    vertex_count: i32,
    u_time: Option<UniformLocation>,
}

impl Scene for Sunburst {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        // Each ray also has a slice of the sun's disc: its two inner corners, and the centre.
        let rays = (0..RAY_COUNT).map(ray);
        let corners: Vec<_> =
            rays.flat_map(|[right, tip, left]| [right, tip, left, [0.0; 2], right, left]).collect();
        let program = set_up(gl, shaders, corners.as_flattened(), 2)?;
        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);
        Ok(Self { vertex_count: corners.len() as i32, u_time: gl.get_uniform_location(program, "u_time") })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        gl.clear_color(0.06, 0.08, 0.22, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.uniform_1_f32(self.u_time.as_ref(), frame.time);
        gl.draw_arrays(glow::TRIANGLES, 0, self.vertex_count);
    }
}

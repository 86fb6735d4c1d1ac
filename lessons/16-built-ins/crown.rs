//! A paper crown: one strip of triangles, seen from both sides at once.

use std::f32::consts::TAU;

use bytemuck::cast_slice;
use glam::Mat4;

use crate::gl::{Gl, UniformLocation};
use crate::lessons::matrices::view_and_projection;
use crate::lessons::solid_color::build_program;
use crate::scene::{Frame, Scene, Shaders};

const SEGMENTS: i32 = 72;

/// Top, bottom, top, bottom, round the circle. Seen from outside, the first triangle is anticlockwise.
fn strip() -> Vec<[f32; 3]> {
    let pair = |segment: i32| {
        let (sin, cos) = (TAU * segment as f32 / SEGMENTS as f32).sin_cos();
        let top = 0.2 + 0.15 * (segment % 8 - 4).abs() as f32; // a spike every eight segments
        [[1.6 * sin, top, 1.6 * cos], [1.4 * sin, -0.5, 1.4 * cos]]
    };
    (0..=SEGMENTS).flat_map(pair).collect()
}

pub struct Crown {
    u_matrix: Option<UniformLocation>,
}

impl Scene for Crown {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));

        let buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&strip()), glow::STATIC_DRAW);

        let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
        let (size, normalized, stride, offset) = (3, false, 0, 0);
        gl.enable_vertex_attrib_array(a_position);
        gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);

        gl.enable(glow::DEPTH_TEST);
        Ok(Self { u_matrix: gl.get_uniform_location(program, "u_matrix") })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        let (view, projection) = view_and_projection(frame);
        let matrix = projection * view * Mat4::from_rotation_y(0.3 * frame.time);
        gl.uniform_matrix_4_f32_slice(self.u_matrix.as_ref(), false, &matrix.to_cols_array());

        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 2 * (SEGMENTS + 1));
    }
}

pub struct Culled(Crown);

impl Scene for Culled {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        // [cull] Drop the triangles that face away, before any of their pixels is shaded.
        gl.enable(glow::CULL_FACE);
        Crown::setup(gl, shaders, frame).map(Self)
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.0.draw(gl, frame);
    }
}

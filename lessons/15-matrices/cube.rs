//! Eight corners, twelve triangles that share them, and a depth test to sort near from far.

use bytemuck::cast_slice;
use glam::Mat4;

use super::view_and_projection;
use crate::gl::{Gl, UniformLocation};
use crate::lessons::solid_color::build_program;
use crate::scene::{Frame, Scene, Shaders};

#[rustfmt::skip]
const CORNERS: [f32; 24] = [
    // x     y     z
    -1.0, -1.0,  1.0, // 0
     1.0, -1.0,  1.0, // 1
     1.0,  1.0,  1.0, // 2
    -1.0,  1.0,  1.0, // 3
    -1.0, -1.0, -1.0, // 4
     1.0, -1.0, -1.0, // 5
     1.0,  1.0, -1.0, // 6
    -1.0,  1.0, -1.0, // 7
];

/// Two triangles a face, each anticlockwise when seen from outside.
#[rustfmt::skip]
const INDICES: [u16; 36] = [
    0, 1, 2,  0, 2, 3, // front
    1, 5, 6,  1, 6, 2, // right
    3, 2, 6,  3, 6, 7, // top
    5, 4, 7,  5, 7, 6, // back
    4, 0, 3,  4, 3, 7, // left
    4, 5, 1,  4, 1, 0, // bottom
];

pub struct Cube {
    u_matrix: Option<UniformLocation>,
}

impl Scene for Cube {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));

        let corner_buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(corner_buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&CORNERS), glow::STATIC_DRAW);

        let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
        let (size, normalized, stride, offset) = (3, false, 0, 0);
        gl.enable_vertex_attrib_array(a_position);
        gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);

        // [indices] Indices have a target of their own, and need no pointer.
        let index_buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(index_buffer));
        gl.buffer_data_u8_slice(glow::ELEMENT_ARRAY_BUFFER, cast_slice(&INDICES), glow::STATIC_DRAW);

        // Keep the nearest fragment at each pixel, not the last one drawn.
        gl.enable(glow::DEPTH_TEST);

        Ok(Self { u_matrix: gl.get_uniform_location(program, "u_matrix") })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        let (view, projection) = view_and_projection(frame);
        let model = Mat4::from_rotation_y(0.5 * frame.time - 0.6);
        let matrix = projection * view * model;
        gl.uniform_matrix_4_f32_slice(self.u_matrix.as_ref(), false, &matrix.to_cols_array());

        // The last frame's depths must go, along with its colours.
        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);

        let (count, offset) = (INDICES.len() as i32, 0);
        gl.draw_elements(glow::TRIANGLES, count, glow::UNSIGNED_SHORT, offset);
    }
}

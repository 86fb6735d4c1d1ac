//! One square tile, put in its place by a `mat2`, a `mat3` and three `mat4`s.

mod camera;
mod cube;

use bytemuck::cast_slice;
use glam::{Mat2, Mat3, vec2};

use super::solid_color::{QUAD, build_program};
use crate::gl::{Gl, Program, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};
pub use camera::view_and_projection;

pub const STEPS: &[Step] = &[
    Step::new::<Columns>("columns"),
    Step::new::<Order>("order"),
    Step::new::<camera::Floor>("camera"),
    Step::new::<cube::Cube>("cube"),
];

/// The tile is lesson 1's square. Its vertices never change: only the matrices do.
fn set_up_tile(gl: &Gl, shaders: &Shaders) -> Result<Program, String> {
    let program = build_program(gl, shaders)?;
    gl.use_program(Some(program));

    let buffer = gl.create_buffer()?;
    gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
    gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&QUAD), glow::STATIC_DRAW);

    let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
    let (size, normalized, stride, offset) = (2, false, 0, 0);
    gl.enable_vertex_attrib_array(a_position);
    gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);

    gl.clear_color(0.05, 0.06, 0.1, 1.0);
    Ok(program)
}

struct Columns;

impl Scene for Columns {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = set_up_tile(gl, shaders)?;
        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);

        // [columns] Each column is where one arrow's tip lands. GL takes the numbers column by column.
        let matrix = Mat2::from_cols(vec2(1.5, 0.4), vec2(-0.5, 1.2));
        let transpose = false; // WebGL1 allows nothing else
        let u_matrix = gl.get_uniform_location(program, "u_matrix");
        gl.uniform_matrix_2_f32_slice(u_matrix.as_ref(), transpose, &matrix.to_cols_array());

        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.draw_arrays(glow::TRIANGLES, 0, 6);
    }
}

struct Order {
    u_matrix: Option<UniformLocation>,
    u_tint: Option<UniformLocation>,
}

impl Scene for Order {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = set_up_tile(gl, shaders)?;
        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);

        let u_matrix = gl.get_uniform_location(program, "u_matrix");
        Ok(Self { u_matrix, u_tint: gl.get_uniform_location(program, "u_tint") })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        gl.clear(glow::COLOR_BUFFER_BIT);

        // [order] In a product, the matrix on the right acts first.
        let turn = Mat3::from_angle(2.0 + frame.time);
        let shift = Mat3::from_translation(vec2(2.8, 0.0));
        let tiles = [
            (Mat3::IDENTITY, [0.8, 0.8, 0.8]), // grey: left alone
            (shift * turn, [1.0, 0.8, 0.3]),   // gold: turned, then shifted
            (turn * shift, [0.5, 0.75, 1.0]),  // blue: shifted, then turned
        ];
        for (matrix, tint) in tiles {
            gl.uniform_matrix_3_f32_slice(self.u_matrix.as_ref(), false, &matrix.to_cols_array());
            gl.uniform_3_f32_slice(self.u_tint.as_ref(), &tint);
            gl.draw_arrays(glow::TRIANGLES, 0, 6);
        }
    }
}

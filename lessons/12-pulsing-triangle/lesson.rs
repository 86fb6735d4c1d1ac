//! Attributes, uniforms and a varying in one program, with a matrix to place the triangle.

use bytemuck::cast_slice;
use glam::{Mat4, vec3};

use super::colored_triangle::POSITIONS;
use super::solid_color::build_program;
use crate::gl::{Gl, Program, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[Step::new::<Pulse>("pulse"), Step::new::<Spin>("spin")];

#[rustfmt::skip]
const TEX_COORDS: [f32; 6] = [
    // u   v
    0.0, 0.0, // left
    1.0, 0.0, // right
    0.5, 1.0, // top
];

pub struct Pulse {
    pub program: Program,
    pub u_mvp_matrix: Option<UniformLocation>,
    pub u_time: Option<UniformLocation>,
}

impl Scene for Pulse {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        gl.viewport(0, 0, frame.width, frame.height);
        let program = build_program(gl, shaders)?;

        // [attributes] A buffer for each, and two floats a vertex in both.
        let (size, normalized, stride, offset) = (2, false, 0, 0);

        let a_position = gl.get_attrib_location(program, "aPosition").ok_or("`aPosition` is not used")?;
        let position_buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(position_buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&POSITIONS), glow::STATIC_DRAW);
        gl.enable_vertex_attrib_array(a_position);
        gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);

        if let Some(a_tex_coord) = gl.get_attrib_location(program, "aTexCoord") {
            let tex_coord_buffer = gl.create_buffer()?;
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(tex_coord_buffer));
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&TEX_COORDS), glow::STATIC_DRAW);
            gl.enable_vertex_attrib_array(a_tex_coord);
            gl.vertex_attrib_pointer_f32(a_tex_coord, size, glow::FLOAT, normalized, stride, offset);
        }

        // [locations] Asking needs a linked program, but not one that is in use.
        let u_mvp_matrix = gl.get_uniform_location(program, "uMVPMatrix");
        let u_time = gl.get_uniform_location(program, "uTime");

        Ok(Self { program, u_mvp_matrix, u_time })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.draw_with(gl, frame, Mat4::IDENTITY);
    }
}

impl Pulse {
    fn draw_with(&self, gl: &Gl, frame: &Frame, matrix: Mat4) {
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);

        // Setting a uniform does need the program to be in use.
        gl.use_program(Some(self.program));
        let transpose = false; // glam and GL both keep a matrix column by column
        gl.uniform_matrix_4_f32_slice(self.u_mvp_matrix.as_ref(), transpose, &matrix.to_cols_array());
        gl.uniform_1_f32(self.u_time.as_ref(), frame.time);
        gl.draw_arrays(glow::TRIANGLES, 0, 3);
    }
}

struct Spin(Pulse);

impl Scene for Spin {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        Pulse::setup(gl, shaders, frame).map(Self)
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        // [spin] The matrix on the right acts first: turn, then undo the canvas's stretch.
        let turn = Mat4::from_rotation_z(frame.time);
        let unstretch = Mat4::from_scale(vec3(frame.height as f32 / frame.width as f32, 1.0, 1.0));
        self.0.draw_with(gl, frame, unstretch * turn);
    }
}

//! A program that draws things, with the uniforms that every such program has.

use glam::{Mat4, Vec3};

use super::shapes::{Shape, Shapes};
use crate::gl::{Gl, Program, UniformLocation};
use crate::lessons::solid_color::compile_shader;
use crate::scene::Shaders;

pub const POSITION: u32 = 0;
pub const NORMAL: u32 = 1;

#[derive(Clone, Copy)]
pub struct Thing {
    pub shape: Shape,
    /// From the shape's own coordinates to the world's.
    pub model: Mat4,
    pub color: [f32; 3],
}

impl Thing {
    /// Made so many times as large, and then moved to its place.
    pub fn at(shape: Shape, place: Vec3, size: f32, color: [f32; 3]) -> Self {
        Self { shape, model: Mat4::from_translation(place) * Mat4::from_scale(Vec3::splat(size)), color }
    }
}

pub struct Painter {
    pub program: Program,
    u_camera: Option<UniformLocation>,
    u_model: Option<UniformLocation>,
    u_color: Option<UniformLocation>,
}

impl Painter {
    pub fn new(gl: &Gl, shaders: &Shaders) -> Result<Self, String> {
        let program = gl.create_program()?;
        gl.attach_shader(program, compile_shader(gl, glow::VERTEX_SHADER, shaders.vertex.text())?);
        gl.attach_shader(program, compile_shader(gl, glow::FRAGMENT_SHADER, shaders.fragment.text())?);

        // [locations] Before linking, choose the locations. Then one vertex array suits every program.
        gl.bind_attrib_location(program, POSITION, "a_position");
        gl.bind_attrib_location(program, NORMAL, "a_normal");
        gl.link_program(program);
        if !gl.get_program_link_status(program) {
            return Err(gl.get_program_info_log(program));
        }

        // [uniforms] A uniform's location belongs to one program.
        let [u_camera, u_model, u_color] =
            ["u_camera", "u_model", "u_color"].map(|name| gl.get_uniform_location(program, name));
        Ok(Self { program, u_camera, u_model, u_color })
    }

    /// What is the same for every thing is set once.
    pub fn begin(&self, gl: &Gl, camera: Mat4) {
        gl.use_program(Some(self.program));
        gl.uniform_matrix_4_f32_slice(self.u_camera.as_ref(), false, &camera.to_cols_array());
    }

    pub fn paint(&self, gl: &Gl, shapes: &Shapes, things: &[Thing]) {
        for thing in things {
            gl.uniform_matrix_4_f32_slice(self.u_model.as_ref(), false, &thing.model.to_cols_array());
            if let Some(u_color) = &self.u_color {
                gl.uniform_3_f32_slice(Some(u_color), &thing.color);
            }
            shapes.draw(gl, thing.shape);
        }
    }
}

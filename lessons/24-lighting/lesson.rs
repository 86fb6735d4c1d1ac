//! A mesh whose vertices know which way the surface faces, and shaders that light it.

pub mod mesh;
mod side_by_side;

use bytemuck::cast_slice;
use glam::camera::rh::proj::opengl::perspective;

use super::solid_color::build_program;
use crate::gl::{Buffer, Gl, Program, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};
use mesh::Mesh;

pub const STEPS: &[Step] = &[
    Step::new::<Knot>("normals").antialiased(),
    Step::new::<Knot>("diffuse").antialiased(),
    Step::new::<side_by_side::Balls>("vertex-or-fragment").sized(800, 400),
    Step::new::<Knot>("three-lights").antialiased(),
];

/// Copies the mesh to the GPU, and leaves both of its buffers bound. Returns the one with the vertices.
pub fn upload(gl: &Gl, mesh: &Mesh) -> Result<Buffer, String> {
    let vertex_buffer = gl.create_buffer()?;
    gl.bind_buffer(glow::ARRAY_BUFFER, Some(vertex_buffer));
    gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&mesh.vertices), glow::STATIC_DRAW);

    let index_buffer = gl.create_buffer()?;
    gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(index_buffer));
    gl.buffer_data_u8_slice(glow::ELEMENT_ARRAY_BUFFER, cast_slice(&mesh.indices), glow::STATIC_DRAW);
    Ok(vertex_buffer)
}

/// Points the program's two attributes into the bound buffer.
pub fn point_attributes(gl: &Gl, program: Program) {
    let (size, normalized, stride) = (3, false, 24); // a vertex is six floats of four bytes
    for (name, offset) in [("a_position", 0), ("a_normal", 12)] {
        if let Some(attribute) = gl.get_attrib_location(program, name) {
            gl.enable_vertex_attrib_array(attribute);
            gl.vertex_attrib_pointer_f32(attribute, size, glow::FLOAT, normalized, stride, offset);
        }
    }
}

/// The lens. The eye stays at the origin and looks along -z, so no view matrix is needed.
pub fn set_projection(gl: &Gl, program: Program, aspect: f32) {
    let (field_of_view, near, far) = (32_f32.to_radians(), 2.0, 6.0);
    let projection = perspective(field_of_view, aspect, near, far);
    let u_projection = gl.get_uniform_location(program, "u_projection");
    gl.uniform_matrix_4_f32_slice(u_projection.as_ref(), false, &projection.to_cols_array());
}

struct Knot {
    index_count: i32,
    u_time: Option<UniformLocation>,
}

impl Scene for Knot {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));

        let mesh = mesh::knot();
        upload(gl, &mesh)?;
        point_attributes(gl, program);
        set_projection(gl, program, frame.width as f32 / frame.height as f32);
        gl.enable(glow::DEPTH_TEST);

        Ok(Self {
            index_count: mesh.indices.len() as i32,
            u_time: gl.get_uniform_location(program, "u_time"),
        })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        gl.uniform_1_f32(self.u_time.as_ref(), frame.time);
        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        gl.draw_elements(glow::TRIANGLES, self.index_count, glow::UNSIGNED_SHORT, 0);
    }
}

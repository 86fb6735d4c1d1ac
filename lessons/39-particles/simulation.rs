//! Moves the particles on the GPU: a vertex shader reads one buffer, and its outputs fill the other.

use glow::{ARRAY_BUFFER, POINTS, RASTERIZER_DISCARD, TRANSFORM_FEEDBACK_BUFFER};

use crate::gl::{Buffer, Gl, Program, UniformLocation, VertexArray};
use crate::lessons::solid_color::compile_shader;
use crate::scene::Shaders;

pub const COUNT: i32 = 4500;
/// A position and an age, then a velocity: seven floats.
const STRIDE: i32 = 28;

pub struct Simulation {
    program: Program,
    vertex_array: VertexArray,
    u_tick: Option<UniformLocation>,
    /// The first holds the present. The next tick writes into the second.
    buffers: [Buffer; 2],
}

fn link(gl: &Gl, shaders: &Shaders) -> Result<Program, String> {
    let program = gl.create_program()?;
    gl.attach_shader(program, compile_shader(gl, glow::VERTEX_SHADER, shaders.vertex.text())?);
    gl.attach_shader(program, compile_shader(gl, glow::FRAGMENT_SHADER, shaders.fragment.text())?);

    // The outputs to keep, in the order that they will have in the buffer. It takes effect at the link.
    gl.transform_feedback_varyings(program, &["v_place", "v_velocity"], glow::INTERLEAVED_ATTRIBS);
    gl.link_program(program);
    if gl.get_program_link_status(program) { Ok(program) } else { Err(gl.get_program_info_log(program)) }
}

impl Simulation {
    pub fn new(gl: &Gl, shaders: &Shaders) -> Result<Self, String> {
        let (program, vertex_array) = (link(gl, shaders)?, gl.create_vertex_array()?);
        gl.bind_vertex_array(Some(vertex_array));
        gl.enable_vertex_attrib_array(0);
        gl.enable_vertex_attrib_array(1);
        let buffers = [gl.create_buffer()?, gl.create_buffer()?];
        for buffer in buffers {
            gl.bind_buffer(ARRAY_BUFFER, Some(buffer));
            gl.buffer_data_size(ARRAY_BUFFER, COUNT * STRIDE, glow::DYNAMIC_COPY);
        }
        Ok(Self { program, vertex_array, u_tick: gl.get_uniform_location(program, "u_tick"), buffers })
    }

    /// Points the bound vertex array's two attributes at the present.
    pub fn point_attributes(&self, gl: &Gl) {
        gl.bind_buffer(ARRAY_BUFFER, Some(self.buffers[0]));
        gl.vertex_attrib_pointer_f32(0, 4, glow::FLOAT, false, STRIDE, 0);
        gl.vertex_attrib_pointer_f32(1, 3, glow::FLOAT, false, STRIDE, 16);
    }

    pub fn run(&mut self, gl: &Gl, ticks: std::ops::Range<i32>) {
        gl.use_program(Some(self.program));
        gl.bind_vertex_array(Some(self.vertex_array));
        gl.enable(RASTERIZER_DISCARD); // stop after the vertex shader
        for tick in ticks {
            gl.bind_buffer(ARRAY_BUFFER, Some(self.buffers[0]));
            gl.vertex_attrib_pointer_f32(0, 4, glow::FLOAT, false, STRIDE, 0);
            gl.vertex_attrib_pointer_f32(1, 3, glow::FLOAT, false, STRIDE, 16);
            gl.bind_buffer_base(TRANSFORM_FEEDBACK_BUFFER, 0, Some(self.buffers[1]));
            gl.uniform_1_i32(self.u_tick.as_ref(), tick);

            gl.begin_transform_feedback(POINTS);
            gl.draw_arrays(POINTS, 0, COUNT);
            gl.end_transform_feedback();
            self.buffers.swap(0, 1);
        }
        // WebGL will not read a buffer that is still bound for writing.
        gl.bind_buffer_base(TRANSFORM_FEEDBACK_BUFFER, 0, None);
        gl.disable(RASTERIZER_DISCARD);
    }
}

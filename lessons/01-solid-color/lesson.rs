//! One colour over the whole canvas, with every call that it takes.

use bytemuck::cast_slice;

use crate::gl::{Gl, Program, Shader};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[Step::new::<SolidColor>("orange")];

/// Two triangles that cover the canvas, whose edges are at -1 and 1.
#[rustfmt::skip]
pub const QUAD: [f32; 12] = [
    // x     y
    -1.0, -1.0, // bottom left
     1.0, -1.0, // bottom right
    -1.0,  1.0, // top left

    -1.0,  1.0, // top left
     1.0, -1.0, // bottom right
     1.0,  1.0, // top right
];

pub struct SolidColor;

impl Scene for SolidColor {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        // [viewport] Stretch the range -1 to 1 over every pixel of the canvas.
        gl.viewport(0, 0, frame.width, frame.height);

        // [program] Later draws run whichever program is in use.
        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));

        // [buffer] Copy the corners to the GPU. `buffer_data` fills whichever buffer is bound.
        let buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&QUAD), glow::STATIC_DRAW);

        // [attribute] A buffer is only bytes: say how `a_position` should read them.
        let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
        let size = 2; // x and y
        let normalized = false; // matters only for integer data
        let stride = 0; // each vertex follows straight after the last
        let offset = 0; // from the first byte
        gl.enable_vertex_attrib_array(a_position);
        gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);

        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);

        let (first, count) = (0, 6); // six vertices make two triangles
        gl.draw_arrays(glow::TRIANGLES, first, count);
    }
}

/// GL says nothing when a shader does not compile, unless it is asked.
pub fn compile_shader(gl: &Gl, stage: u32, source: &str) -> Result<Shader, String> {
    let shader = gl.create_shader(stage)?;
    gl.shader_source(shader, source);
    gl.compile_shader(shader);
    if !gl.get_shader_compile_status(shader) {
        return Err(gl.get_shader_info_log(shader));
    }
    Ok(shader)
}

/// Compiles both stages and links them. Every later lesson calls this.
pub fn build_program(gl: &Gl, shaders: &Shaders) -> Result<Program, String> {
    let vertex = compile_shader(gl, glow::VERTEX_SHADER, shaders.vertex.text());
    let fragment = compile_shader(gl, glow::FRAGMENT_SHADER, shaders.fragment.text());

    let program = gl.create_program()?;
    gl.attach_shader(program, vertex?);
    gl.attach_shader(program, fragment?);
    gl.link_program(program);
    if !gl.get_program_link_status(program) {
        return Err(gl.get_program_info_log(program));
    }
    Ok(program)
}

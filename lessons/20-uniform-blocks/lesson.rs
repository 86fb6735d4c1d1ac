//! One block of 384 bytes: shown, packed wrongly in two ways, and packed right.

mod block;
mod mistakes;

use bytemuck::cast_slice;
use glam::{Mat3, Vec2, vec2};

use super::cpu_to_gpu::{page_to_clip, rectangle};
use super::solid_color::{SolidColor, build_program};
use crate::gl::{Gl, Program};
use crate::scene::{Frame, Scene, Shaders, Step, Text, fill};
pub use block::{BLOCK_SIZE, MAX_STOPS, Stop, Uniforms, check_offsets};

pub const STEPS: &[Step] = &[
    Step::new::<Bytes>("bytes").sized(768, 576),
    Step::new::<mistakes::TightPacking>("tight-packing").broken(),
    Step::new::<mistakes::RowMajor>("row-major").broken(),
    Step::new::<Checked>("checked"),
];

const OFFSET: Text =
    Text::new("The driver reads {name} at byte {offset}", "驱动从第 {offset} 字节读取 {name}");

/// The rectangle, in the page's units.
pub const SIZE: Vec2 = vec2(360.0, 260.0);

/// A rectangle in the middle of the page, going from red through gold to blue.
pub fn example(frame: &Frame) -> Uniforms {
    Uniforms {
        transform: page_to_clip(frame) * Mat3::from_translation(vec2(20.0, 20.0)),
        color: [1.0, 0.5, 0.25, 1.0],
        gradient_transform: Mat3::from_scale(1.0 / SIZE),
        paint_type: 1,
        stops: vec![
            Stop { color: [1.0, 0.25, 0.25, 1.0], position: 0.0 },
            Stop { color: [1.0, 0.75, 0.25, 1.0], position: 0.5 },
            Stop { color: [0.25, 0.5, 1.0, 1.0], position: 1.0 },
        ],
    }
}

/// Sets up the rectangle, with these bytes behind the shader's `uniforms`.
pub fn set_up_rectangle(gl: &Gl, shaders: &Shaders, bytes: &[u8]) -> Result<Program, String> {
    let program = build_program(gl, shaders)?;
    gl.use_program(Some(program));

    let position = 0; // @location(0) in the WGSL
    gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
    gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&rectangle(SIZE)), glow::STATIC_DRAW);
    gl.enable_vertex_attrib_array(position);
    gl.vertex_attrib_pointer_f32(position, 2, glow::FLOAT, false, 0, 0);

    // [bind] The block and the buffer meet at a numbered binding point.
    let binding = 1;
    let block = gl.get_uniform_block_index(program, "uniforms").ok_or("`uniforms` is not used")?;
    gl.uniform_block_binding(program, block, binding);
    gl.bind_buffer_base(glow::UNIFORM_BUFFER, binding, Some(gl.create_buffer()?));
    gl.buffer_data_u8_slice(glow::UNIFORM_BUFFER, bytes, glow::STATIC_DRAW);
    Ok(program)
}

pub fn draw_rectangle(gl: &Gl) {
    gl.clear_color(0.05, 0.06, 0.1, 1.0);
    gl.clear(glow::COLOR_BUFFER_BIT);
    gl.draw_arrays(glow::TRIANGLES, 0, 6);
}

struct Bytes(SolidColor);

impl Scene for Bytes {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        gl.bind_buffer_base(glow::UNIFORM_BUFFER, 0, Some(gl.create_buffer()?));
        gl.buffer_data_u8_slice(glow::UNIFORM_BUFFER, &example(frame).pack(), glow::STATIC_DRAW);
        SolidColor::setup(gl, shaders, frame).map(Self)
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.0.draw(gl, frame);
    }
}

struct Checked(Vec<(&'static str, i32)>);

impl Scene for Checked {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, Text> {
        let program = set_up_rectangle(gl, shaders, &example(frame).pack())?;
        check_offsets(gl, program).map(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        draw_rectangle(gl);
    }

    fn remarks(&self) -> Vec<Text> {
        self.0.iter().map(|(name, offset)| fill!(OFFSET, name = name, offset = offset)).collect()
    }
}

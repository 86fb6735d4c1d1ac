//! A picture in the GPU's memory, and the settings that say how a shader reads it.

mod cube_map;
mod floor;
mod pictures;
mod postcard;

use bytemuck::cast_slice;
use glow::{PixelUnpackData, RGBA, TEXTURE_2D, UNSIGNED_BYTE};

use super::solid_color::build_program;
use crate::gl::{Gl, Program};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<Filtering>("filtering").sized(800, 400),
    Step::new::<Wrapping>("wrapping").sized(900, 300),
    Step::new::<floor::Floor>("mipmaps"),
    Step::new::<postcard::Incomplete>("incomplete").sized(600, 400).broken(),
    Step::new::<postcard::AnySize>("any-size").sized(600, 400),
    Step::new::<cube_map::MirrorBall>("cube-map"),
];

/// Each corner has a place on the canvas, and a place in the picture.
#[rustfmt::skip]
const SQUARE: [f32; 16] = [
    // x     y    s    t
    -1.0, -1.0, 0.0, 0.0, // bottom left
     1.0, -1.0, 1.0, 0.0, // bottom right
    -1.0,  1.0, 0.0, 1.0, // top left
     1.0,  1.0, 1.0, 1.0, // top right
];

fn set_up_square(gl: &Gl, shaders: &Shaders) -> Result<Program, String> {
    let program = build_program(gl, shaders)?;
    gl.use_program(Some(program));

    let buffer = gl.create_buffer()?;
    gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
    gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&SQUARE), glow::STATIC_DRAW);

    let (size, normalized, stride) = (2, false, 16); // a vertex is four floats of four bytes
    for (name, offset) in [("a_position", 0), ("a_texcoord", 8)] {
        if let Some(attribute) = gl.get_attrib_location(program, name) {
            gl.enable_vertex_attrib_array(attribute);
            gl.vertex_attrib_pointer_f32(attribute, size, glow::FLOAT, normalized, stride, offset);
        }
    }
    Ok(program)
}

/// Makes a texture from four bytes a texel, bottom row first, and leaves it bound.
fn upload(gl: &Gl, width: i32, height: i32, rgba: &[u8]) -> Result<(), String> {
    let texture = gl.create_texture()?;
    gl.bind_texture(TEXTURE_2D, Some(texture));

    let level = 0; // the full-size picture
    let border = 0; // must be 0
    let pixels = PixelUnpackData::Slice(Some(rgba));
    gl.tex_image_2d(TEXTURE_2D, level, RGBA as i32, width, height, border, RGBA, UNSIGNED_BYTE, pixels);
    Ok(())
}

/// Aims the next draw at one of `count` squares in a row.
fn choose_panel(gl: &Gl, frame: &Frame, index: i32, count: i32) {
    let room = frame.width / count;
    let side = room.min(frame.height) * 24 / 25;
    gl.viewport(index * room + (room - side) / 2, (frame.height - side) / 2, side, side);
}

struct Filtering;

impl Scene for Filtering {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        set_up_square(gl, shaders)?;
        upload(gl, 16, 16, &pictures::boat())?;
        // [parameters] The default way to shrink needs mipmaps. The default edges wrap around.
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::LINEAR as i32);
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE as i32);
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE as i32);
        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        for (index, filter) in (0..).zip([glow::NEAREST, glow::LINEAR]) {
            choose_panel(gl, frame, index, 2);
            gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MAG_FILTER, filter as i32);
            gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 4);
        }
    }
}

struct Wrapping;

impl Scene for Wrapping {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        set_up_square(gl, shaders)?;
        upload(gl, 16, 16, &pictures::boat())?;
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::NEAREST as i32);
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MAG_FILTER, glow::NEAREST as i32);
        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        for (index, wrap) in (0..).zip([glow::CLAMP_TO_EDGE, glow::REPEAT, glow::MIRRORED_REPEAT]) {
            choose_panel(gl, frame, index, 3);
            gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_WRAP_S, wrap as i32); // across
            gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_WRAP_T, wrap as i32); // up
            gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 4);
        }
    }
}

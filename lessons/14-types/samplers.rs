//! Two tiny textures, so that both sampler types have something to read.

use bytemuck::cast_slice;
use glow::{PixelUnpackData, RGBA, TEXTURE_2D, TEXTURE_CUBE_MAP, UNSIGNED_BYTE};

use crate::gl::Gl;
use crate::lessons::solid_color::{QUAD, build_program};
use crate::scene::{Frame, Scene, Shaders};

/// Eight rows of eight pixels, a bit each. GL wants the bottom row first, so the heart is upside down here.
#[rustfmt::skip]
const HEART: [u8; 8] = [
    0b00000000,
    0b00011000,
    0b00111100,
    0b01111110,
    0b11111111,
    0b11111111,
    0b01100110,
    0b00000000,
];

/// One pixel for each face of the cube.
#[rustfmt::skip]
const WALLS: [(u32, [u8; 4]); 6] = [
    // face                              r    g    b    a
    (glow::TEXTURE_CUBE_MAP_POSITIVE_X, [255, 107,  92, 255]), // right: red
    (glow::TEXTURE_CUBE_MAP_NEGATIVE_X, [ 51, 199, 184, 255]), // left: teal
    (glow::TEXTURE_CUBE_MAP_POSITIVE_Y, [240, 240, 250, 255]), // ceiling: white
    (glow::TEXTURE_CUBE_MAP_NEGATIVE_Y, [120,  80, 170, 255]), // floor: purple
    (glow::TEXTURE_CUBE_MAP_POSITIVE_Z, [255, 199,  77, 255]), // behind us: gold
    (glow::TEXTURE_CUBE_MAP_NEGATIVE_Z, [ 60, 100, 210, 255]), // beyond the ball: blue
];

pub struct Samplers;

impl Scene for Samplers {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));

        let buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&QUAD), glow::STATIC_DRAW);

        let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
        let (size, normalized, stride, offset) = (2, false, 0, 0);
        gl.enable_vertex_attrib_array(a_position);
        gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);

        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);

        // [picture] A texture goes into a numbered unit. Unit 0 is active to begin with.
        let color = |bit: u8| if bit == 1 { [235, 60, 90, 255] } else { [250, 240, 225, 255] };
        let heart: [[[u8; 4]; 8]; 8] = HEART.map(|row| std::array::from_fn(|x| color(row >> (7 - x) & 1)));
        let (level, border) = (0, 0);
        let pixels = PixelUnpackData::Slice(Some(cast_slice(&heart)));
        gl.bind_texture(TEXTURE_2D, Some(gl.create_texture()?));
        gl.tex_image_2d(TEXTURE_2D, level, RGBA as i32, 8, 8, border, RGBA, UNSIGNED_BYTE, pixels);
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::NEAREST as i32);
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MAG_FILTER, glow::NEAREST as i32);

        // [room] A cube map is six pictures. This one goes into unit 1.
        gl.active_texture(glow::TEXTURE1);
        gl.bind_texture(TEXTURE_CUBE_MAP, Some(gl.create_texture()?));
        for (face, color) in WALLS {
            let pixels = PixelUnpackData::Slice(Some(&color));
            gl.tex_image_2d(face, level, RGBA as i32, 1, 1, border, RGBA, UNSIGNED_BYTE, pixels);
        }
        gl.tex_parameter_i32(TEXTURE_CUBE_MAP, glow::TEXTURE_MIN_FILTER, glow::NEAREST as i32);
        gl.tex_parameter_i32(TEXTURE_CUBE_MAP, glow::TEXTURE_MAG_FILTER, glow::NEAREST as i32);

        // [units] A sampler's value is the number of a unit, not a texture.
        gl.uniform_1_i32(gl.get_uniform_location(program, "u_picture").as_ref(), 0);
        gl.uniform_1_i32(gl.get_uniform_location(program, "u_room").as_ref(), 1);

        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.draw_arrays(glow::TRIANGLES, 0, 6);
    }
}

//! Six pictures that surround the viewer, read by direction.

use glam::Vec3;
use glow::{PixelUnpackData, RGBA, TEXTURE_CUBE_MAP, UNSIGNED_BYTE};

use super::{pictures, set_up_square};
use crate::gl::{Gl, UniformLocation};
use crate::scene::{Frame, Scene, Shaders};

const SIDE: i32 = 256;

/// Where each face lies, and which way its texels run. GL fixes these: on the four walls, `t` runs down.
#[rustfmt::skip]
const FACES: [(u32, Vec3, Vec3, Vec3); 6] = [
    // face                             centre       s grows to   t grows to
    (glow::TEXTURE_CUBE_MAP_POSITIVE_X, Vec3::X,     Vec3::NEG_Z, Vec3::NEG_Y),
    (glow::TEXTURE_CUBE_MAP_NEGATIVE_X, Vec3::NEG_X, Vec3::Z,     Vec3::NEG_Y),
    (glow::TEXTURE_CUBE_MAP_POSITIVE_Y, Vec3::Y,     Vec3::X,     Vec3::Z),
    (glow::TEXTURE_CUBE_MAP_NEGATIVE_Y, Vec3::NEG_Y, Vec3::X,     Vec3::NEG_Z),
    (glow::TEXTURE_CUBE_MAP_POSITIVE_Z, Vec3::Z,     Vec3::X,     Vec3::NEG_Y),
    (glow::TEXTURE_CUBE_MAP_NEGATIVE_Z, Vec3::NEG_Z, Vec3::NEG_X, Vec3::NEG_Y),
];

pub struct MirrorBall {
    u_time: Option<UniformLocation>,
}

impl Scene for MirrorBall {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = set_up_square(gl, shaders)?;
        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);
        let u_time = gl.get_uniform_location(program, "u_time");

        // [faces] One texture, bound as a whole and filled a face at a time.
        gl.bind_texture(TEXTURE_CUBE_MAP, Some(gl.create_texture()?));
        for (face, center, across, along) in FACES {
            let direction = |s, t| center + across * (2.0 * s - 1.0) + along * (2.0 * t - 1.0);
            let rgba = pictures::paint(SIDE, SIDE, |s, t| pictures::landscape(direction(s, t), 0.008));
            let (level, border, pixels) = (0, 0, PixelUnpackData::Slice(Some(&rgba)));
            gl.tex_image_2d(face, level, RGBA as i32, SIDE, SIDE, border, RGBA, UNSIGNED_BYTE, pixels);
        }
        gl.tex_parameter_i32(TEXTURE_CUBE_MAP, glow::TEXTURE_MIN_FILTER, glow::LINEAR as i32);
        gl.tex_parameter_i32(TEXTURE_CUBE_MAP, glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE as i32);
        gl.tex_parameter_i32(TEXTURE_CUBE_MAP, glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE as i32);

        Ok(Self { u_time })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        gl.uniform_1_f32(self.u_time.as_ref(), frame.time);
        gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 4);
    }
}

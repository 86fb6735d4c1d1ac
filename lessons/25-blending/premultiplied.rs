//! One small sprite, enlarged twice: stored with straight alpha, and with premultiplied alpha.

use bytemuck::cast_slice;
use glow::{ONE, ONE_MINUS_SRC_ALPHA, PixelUnpackData, RGBA, SRC_ALPHA, TEXTURE_2D, UNSIGNED_BYTE};

use super::sprites::{SIDE, blossom};
use super::{QUAD, set_up};
use crate::gl::{Gl, Texture};
use crate::scene::{Frame, Scene, Shaders};

/// Scales the colour by alpha now, before the texture is filtered, instead of afterwards.
fn premultiply([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let scale = |channel: u8| (channel as f32 * alpha as f32 / 255.0).round() as u8;
    [scale(red), scale(green), scale(blue), alpha]
}

fn upload(gl: &Gl, texels: &[[u8; 4]]) -> Result<Texture, String> {
    let texture = gl.create_texture()?;
    gl.bind_texture(TEXTURE_2D, Some(texture));
    let (level, border, pixels) = (0, 0, PixelUnpackData::Slice(Some(cast_slice(texels))));
    gl.tex_image_2d(TEXTURE_2D, level, RGBA as i32, SIDE, SIDE, border, RGBA, UNSIGNED_BYTE, pixels);
    gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::LINEAR as i32);
    Ok(texture)
}

pub struct Blossoms {
    straight: Texture,
    premultiplied: Texture,
}

impl Scene for Blossoms {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        set_up(gl, shaders, &QUAD, 2)?;
        gl.enable(glow::BLEND);

        let straight = blossom();
        let premultiplied: Vec<_> = straight.iter().copied().map(premultiply).collect();
        Ok(Self { straight: upload(gl, &straight)?, premultiplied: upload(gl, &premultiplied)? })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        gl.clear_color(0.55, 0.8, 0.95, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        let side = (frame.width / 2).min(frame.height);
        let (middle, bottom) = (frame.width / 2, (frame.height - side) / 2);

        // [sides] On the left, blending multiplies the colour by alpha.
        gl.viewport(middle - side, bottom, side, side);
        gl.bind_texture(TEXTURE_2D, Some(self.straight));
        gl.blend_func_separate(SRC_ALPHA, ONE_MINUS_SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA);
        gl.draw_arrays(glow::TRIANGLES, 0, 6);

        // On the right that has been done already, and one pair of factors suits all four channels.
        gl.viewport(middle, bottom, side, side);
        gl.bind_texture(TEXTURE_2D, Some(self.premultiplied));
        gl.blend_func(ONE, ONE_MINUS_SRC_ALPHA);
        gl.draw_arrays(glow::TRIANGLES, 0, 6);
    }
}

//! A picture as a texture of the window's context.
//!
//! Every `unsafe` block here rests on a [`Screen`]'s context being current for as long as it lives.

#![allow(unsafe_code)]

use glow::*;

use super::{Screen, no_window};
use crate::diagnostic::Error;
use crate::picture::Picture;

pub struct PictureTexture {
    pub texture: Texture,
    size: (i32, i32),
}

impl PictureTexture {
    /// `filter` is GL's `NEAREST` or `LINEAR`.
    pub fn new(Screen { gl, .. }: &Screen, filter: u32) -> Result<Self, Error> {
        // SAFETY: no memory is passed.
        unsafe {
            let texture = gl.create_texture().map_err(no_window)?;
            gl.bind_texture(TEXTURE_2D, Some(texture));
            for wrap in [TEXTURE_WRAP_S, TEXTURE_WRAP_T] {
                gl.tex_parameter_i32(TEXTURE_2D, wrap, CLAMP_TO_EDGE as i32);
            }
            for direction in [TEXTURE_MIN_FILTER, TEXTURE_MAG_FILTER] {
                gl.tex_parameter_i32(TEXTURE_2D, direction, filter as i32);
            }
            Ok(Self { texture, size: (0, 0) })
        }
    }

    pub fn upload(&mut self, Screen { gl, .. }: &Screen, picture: &Picture) {
        let (width, height) = (picture.width() as i32, picture.height() as i32);
        let pixels = PixelUnpackData::Slice(Some(picture.rgba()));
        // SAFETY: a picture holds four bytes for each pixel, and such rows need no padding.
        unsafe {
            gl.bind_texture(TEXTURE_2D, Some(self.texture));
            if std::mem::replace(&mut self.size, (width, height)) == (width, height) {
                gl.tex_sub_image_2d(TEXTURE_2D, 0, 0, 0, width, height, RGBA, UNSIGNED_BYTE, pixels);
            } else {
                gl.tex_image_2d(TEXTURE_2D, 0, RGBA as i32, width, height, 0, RGBA, UNSIGNED_BYTE, pixels);
            }
        }
    }
}

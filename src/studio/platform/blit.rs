//! A picture as a texture of the window's context, and that texture filling the window.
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

const VERTEX: &str = "attribute vec2 corner;
varying vec2 uv;
void main() { uv = corner * 0.5 + 0.5; gl_Position = vec4(corner, 0.0, 1.0); }";
/// Alpha is left out, as in a saved picture.
const FRAGMENT: &str = "precision highp float;
uniform sampler2D picture;
varying vec2 uv;
void main() { gl_FragColor = vec4(texture2D(picture, uv).rgb, 1.0); }";
const CORNERS: [f32; 8] = [-1.0, -1.0, 1.0, -1.0, -1.0, 1.0, 1.0, 1.0];

/// The only user of its context, so its state is set once.
pub struct Blit {
    texture: PictureTexture,
    has_picture: bool,
}

impl Blit {
    pub fn new(screen: &Screen) -> Result<Self, Error> {
        let gl = &screen.gl;
        // SAFETY: the one attribute reads four corners from a buffer that holds them.
        unsafe {
            let program = gl.create_program().map_err(no_window)?;
            for (stage, text) in [(VERTEX_SHADER, VERTEX), (FRAGMENT_SHADER, FRAGMENT)] {
                let shader = gl.create_shader(stage).map_err(no_window)?;
                gl.shader_source(shader, &format!("#version 100\n{text}"));
                gl.compile_shader(shader);
                gl.attach_shader(program, shader);
            }
            gl.bind_attrib_location(program, 0, "corner");
            gl.link_program(program);
            if !gl.get_program_link_status(program) {
                return Err(no_window(gl.get_program_info_log(program)));
            }
            gl.use_program(Some(program));
            if !gl.version().is_embedded {
                gl.bind_vertex_array(gl.create_vertex_array().ok());
            }
            gl.bind_buffer(ARRAY_BUFFER, Some(gl.create_buffer().map_err(no_window)?));
            gl.buffer_data_u8_slice(ARRAY_BUFFER, bytemuck::cast_slice(&CORNERS), STATIC_DRAW);
            gl.enable_vertex_attrib_array(0);
            gl.vertex_attrib_pointer_f32(0, 2, FLOAT, false, 0, 0);
            gl.disable(DITHER);
            gl.clear_color(0.0, 0.0, 0.0, 1.0);
        }
        Ok(Self { texture: PictureTexture::new(screen, NEAREST)?, has_picture: false })
    }

    pub fn set(&mut self, screen: &Screen, picture: Option<&Picture>) {
        self.has_picture = picture.inspect(|picture| self.texture.upload(screen, picture)).is_some();
    }

    pub fn draw(&self, Screen { gl, window, .. }: &Screen) {
        let size = window.inner_size();
        // SAFETY: `new` set up all that the draw reads.
        unsafe {
            gl.viewport(0, 0, size.width as i32, size.height as i32);
            if self.has_picture { gl.draw_arrays(TRIANGLE_STRIP, 0, 4) } else { gl.clear(COLOR_BUFFER_BIT) }
        }
    }
}

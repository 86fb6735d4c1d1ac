//! A framebuffer with three colour textures: what each pixel's surface is, not how it looks.

use glow::{
    COLOR_ATTACHMENT0, FRAMEBUFFER, HALF_FLOAT, NEAREST, RGBA, RGBA8, RGBA16F, TEXTURE_2D, UNSIGNED_BYTE,
};

use crate::gl::{Framebuffer, Gl};
use crate::lessons::post_processing::target;

/// Output 0 goes to the texture that stays on unit 0, and so on.
pub fn create(gl: &Gl, width: i32, height: i32) -> Result<Framebuffer, String> {
    let framebuffer = gl.create_framebuffer()?;
    gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));

    // A colour fits in bytes. A normal can be negative, and a position can be large.
    let formats = [(RGBA8, UNSIGNED_BYTE), (RGBA16F, HALF_FLOAT), (RGBA16F, HALF_FLOAT)];
    for ((format, data_type), output) in formats.into_iter().zip(0..) {
        let texture = gl.create_texture()?;
        gl.active_texture(glow::TEXTURE0 + output);
        gl.bind_texture(TEXTURE_2D, Some(texture));
        let (level, border, empty) = (0, 0, glow::PixelUnpackData::Slice(None));
        gl.tex_image_2d(TEXTURE_2D, level, format as i32, width, height, border, RGBA, data_type, empty);
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MIN_FILTER, NEAREST as i32);
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MAG_FILTER, NEAREST as i32);
        gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0 + output, TEXTURE_2D, Some(texture), level);
    }
    // Until it is told otherwise, a framebuffer takes output 0 alone.
    gl.draw_buffers(&[COLOR_ATTACHMENT0, COLOR_ATTACHMENT0 + 1, COLOR_ATTACHMENT0 + 2]);
    target::add_depth(gl, width, height)?;
    Ok(framebuffer)
}

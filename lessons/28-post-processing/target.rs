//! Somewhere to draw that is not the canvas.

use glow::{FRAMEBUFFER, PixelUnpackData, RENDERBUFFER, RGBA, TEXTURE_2D, UNSIGNED_BYTE};

use crate::gl::{Framebuffer, Gl, Texture};

/// Makes an empty texture, and a framebuffer that draws into it. Both are left bound.
pub fn create(gl: &Gl, width: i32, height: i32, filter: u32) -> Result<(Texture, Framebuffer), String> {
    let texture = gl.create_texture()?;
    gl.bind_texture(TEXTURE_2D, Some(texture));
    let (level, border, no_pixels) = (0, 0, PixelUnpackData::Slice(None));
    gl.tex_image_2d(TEXTURE_2D, level, RGBA as i32, width, height, border, RGBA, UNSIGNED_BYTE, no_pixels);

    // The size is seldom a power of two, so: no mipmaps and no repeating.
    gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MIN_FILTER, filter as i32);
    gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE as i32);
    gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE as i32);

    let framebuffer = gl.create_framebuffer()?;
    gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
    gl.framebuffer_texture_2d(FRAMEBUFFER, glow::COLOR_ATTACHMENT0, TEXTURE_2D, Some(texture), level);
    Ok((texture, framebuffer))
}

/// Gives the bound framebuffer somewhere to keep depths. Without that, every fragment passes the depth test.
pub fn add_depth(gl: &Gl, width: i32, height: i32) -> Result<(), String> {
    let depths = gl.create_renderbuffer()?;
    gl.bind_renderbuffer(RENDERBUFFER, Some(depths));
    gl.renderbuffer_storage(RENDERBUFFER, glow::DEPTH_COMPONENT16, width, height);
    gl.framebuffer_renderbuffer(FRAMEBUFFER, glow::DEPTH_ATTACHMENT, RENDERBUFFER, Some(depths));

    // Like compiling and linking, this fails in silence unless you ask.
    match gl.check_framebuffer_status(FRAMEBUFFER) {
        glow::FRAMEBUFFER_COMPLETE => Ok(()),
        status => Err(format!("the framebuffer is incomplete: status {status:#x}")),
    }
}

//! Textures, renderbuffers and framebuffers.

use std::sync::Arc;

use glow::{PixelPackData, PixelUnpackData};

use super::calls;
use crate::gl::object::*;
use crate::gl::{Command, Gl};

calls! {
    "activeTexture" active_texture(unit: u32) => ActiveTexture;
    "bindTexture" bind_texture(target: u32, texture: Option<Texture>) => BindTexture { target, texture: non_null(texture) };
    "pixelStorei" pixel_store_i32(parameter: u32, value: i32) => PixelStore;
    "texImage2D" tex_image_2d(
        target: u32, level: i32, internal_format: i32, width: i32, height: i32, border: i32,
        format: u32, data_type: u32, pixels: PixelUnpackData
    ) => TexImage2D {
        target, level, internal_format: internal_format as u32, width, height, border, format, data_type,
        pixels: copied(pixels)
    };
    "texSubImage2D" tex_sub_image_2d(
        target: u32, level: i32, x: i32, y: i32, width: i32, height: i32,
        format: u32, data_type: u32, pixels: PixelUnpackData
    ) => TexSubImage2D { target, level, x, y, width, height, format, data_type, pixels: copied(pixels) };
    "texParameteri" tex_parameter_i32(target: u32, parameter: u32, value: i32)
        => TexParameter { target, parameter, value: value as u32 };
    "generateMipmap" generate_mipmap(target: u32) => GenerateMipmap;

    "bindFramebuffer" bind_framebuffer(target: u32, framebuffer: Option<Framebuffer>)
        => BindFramebuffer { target, framebuffer: non_null(framebuffer) };
    "framebufferTexture2D"
    framebuffer_texture_2d(target: u32, attachment: u32, texture_target: u32, texture: Option<Texture>, level: i32)
        => FramebufferTexture2D { target, attachment, texture_target, texture: non_null(texture), level };
    "bindRenderbuffer" bind_renderbuffer(target: u32, renderbuffer: Option<Renderbuffer>)
        => BindRenderbuffer { target, renderbuffer: non_null(renderbuffer) };
    "renderbufferStorage" renderbuffer_storage(target: u32, internal_format: u32, width: i32, height: i32)
        => RenderbufferStorage;
    "framebufferRenderbuffer"
    framebuffer_renderbuffer(target: u32, attachment: u32, renderbuffer_target: u32, renderbuffer: Option<Renderbuffer>)
        => FramebufferRenderbuffer { target, attachment, renderbuffer_target, renderbuffer: non_null(renderbuffer) };
}

/// No pixel buffer can be bound here, so an offset into one supplies no bytes.
fn copied(pixels: PixelUnpackData) -> Option<Arc<[u8]>> {
    match pixels {
        PixelUnpackData::Slice(bytes) => bytes.map(Arc::from),
        PixelUnpackData::BufferOffset(_) => Some(Arc::default()),
    }
}

impl Gl {
    /// WebGL's `readPixels`.
    #[track_caller]
    #[allow(clippy::too_many_arguments, reason = "these are glow's arguments")]
    pub fn read_pixels(
        &self,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        format: u32,
        data_type: u32,
        pixels: PixelPackData,
    ) {
        let pixels = match pixels {
            PixelPackData::Slice(bytes) => bytes.unwrap_or_default(),
            PixelPackData::BufferOffset(_) => &mut [],
        };
        let room = pixels.len().try_into().unwrap_or(u32::MAX);
        let command = Command::ReadPixels { x, y, width, height, format, data_type, room };
        if self.submit(command.clone()) {
            let machine = self.0.borrow();
            machine.driver.read_pixels(&machine.state, &command, pixels);
        }
    }
}

//! Textures, renderbuffers and framebuffers.

use glow::{CompressedPixelUnpackData, PixelPackData, PixelUnpackData};

use super::{methods, questions};
use crate::gl::object::*;
use crate::gl::{Command, Gl};

methods! {
    "pixelStorei" pixel_store_bool(parameter: u32, value: bool) => PixelStore { parameter, value: value.into() };
    "texImage2D" tex_image_2d(
        target: u32, level: i32, internal_format: i32, width: i32, height: i32, border: i32,
        format: u32, data_type: u32, pixels: PixelUnpackData
    ) => TexImage2D {
        target, level, internal_format: internal_format as u32, width, height, border, format, data_type,
        pixels: pixels.into()
    };
    "texImage3D" tex_image_3d(
        target: u32, level: i32, internal_format: i32, width: i32, height: i32, depth: i32, border: i32,
        format: u32, data_type: u32, pixels: PixelUnpackData
    ) => TexImage3D {
        target, level, internal_format: internal_format as u32, width, height, depth, border, format, data_type,
        pixels: pixels.into()
    };
    "texSubImage2D" tex_sub_image_2d(
        target: u32, level: i32, x: i32, y: i32, width: i32, height: i32,
        format: u32, data_type: u32, pixels: PixelUnpackData
    ) => TexSubImage2D { target, level, x, y, width, height, format, data_type, pixels: pixels.into() };
    "texSubImage3D" tex_sub_image_3d(
        target: u32, level: i32, x: i32, y: i32, z: i32, width: i32, height: i32, depth: i32,
        format: u32, data_type: u32, pixels: PixelUnpackData
    ) => TexSubImage3D { target, level, x, y, z, width, height, depth, format, data_type, pixels: pixels.into() };

    // `Gl` has none of the extensions that bring a compressed format, so each of these is refused.
    "compressedTexImage2D" compressed_tex_image_2d(
        _target: u32, _level: i32, internal_format: i32, _width: i32, _height: i32, _border: i32, _size: i32, _pixels: &[u8]
    ) => Compressed { call: "compressedTexImage2D", format: internal_format as u32 };
    "compressedTexImage3D" compressed_tex_image_3d(
        _target: u32, _level: i32, internal_format: i32, _width: i32, _height: i32, _depth: i32, _border: i32,
        _size: i32, _pixels: &[u8]
    ) => Compressed { call: "compressedTexImage3D", format: internal_format as u32 };
    "compressedTexSubImage2D" compressed_tex_sub_image_2d(
        _target: u32, _level: i32, _x: i32, _y: i32, _width: i32, _height: i32, format: u32, _pixels: CompressedPixelUnpackData
    ) => Compressed { call: "compressedTexSubImage2D", format };
    "compressedTexSubImage3D" compressed_tex_sub_image_3d(
        _target: u32, _level: i32, _x: i32, _y: i32, _z: i32, _width: i32, _height: i32, _depth: i32, format: u32,
        _pixels: CompressedPixelUnpackData
    ) => Compressed { call: "compressedTexSubImage3D", format };

    "drawBuffers" draw_buffers(buffers: &[u32]) => DrawBuffers { buffers: buffers.to_vec() };
    "invalidateFramebuffer" invalidate_framebuffer(target: u32, attachments: &[u32])
        => InvalidateFramebuffer { target, attachments: attachments.to_vec() };
    "invalidateSubFramebuffer" invalidate_sub_framebuffer(target: u32, attachments: &[u32], x: i32, y: i32, width: i32, height: i32)
        => InvalidateSubFramebuffer { target, attachments: attachments.to_vec(), x, y, width, height };
    "clearDepth" clear_depth(depth: f64) => ClearDepth { depth: depth as f32 };
    "depthRange" depth_range(near: f64, far: f64) => DepthRange { near: near as f32, far: far as f32 };
    "clearBufferfv" clear_buffer_f32_slice(buffer: u32, index: u32, values: &[f32])
        => ClearBufferFloats { buffer, index: index as i32, values: values.to_vec() };
    "clearBufferiv" clear_buffer_i32_slice(buffer: u32, index: u32, values: &[i32])
        => ClearBufferInts { buffer, index: index as i32, values: values.to_vec() };
    "clearBufferuiv" clear_buffer_u32_slice(buffer: u32, index: u32, values: &[u32])
        => ClearBufferUints { buffer, index: index as i32, values: values.to_vec() };
    "clearBufferfi" clear_buffer_depth_stencil(buffer: u32, index: u32, depth: f32, stencil: i32)
        => ClearBufferDepthStencil { buffer, index: index as i32, depth, stencil };
}

questions! {
    "getTexParameter" get_tex_parameter_i32(target: u32, parameter: u32) -> i32 => GetTexParameter { target, parameter };
    "getTexParameter" get_tex_parameter_f32(target: u32, parameter: u32) -> f32 => GetTexParameter { target, parameter };
    "getSamplerParameter" get_sampler_parameter_i32(sampler: Sampler, parameter: u32) -> i32
        => GetSamplerParameter { sampler, parameter };
    "getSamplerParameter" get_sampler_parameter_f32(sampler: Sampler, parameter: u32) -> f32
        => GetSamplerParameter { sampler, parameter };
    "getRenderbufferParameter" get_renderbuffer_parameter_i32(target: u32, parameter: u32) -> i32
        => GetRenderbufferParameter { target, parameter };
    "checkFramebufferStatus" check_framebuffer_status(target: u32) -> u32 => CheckFramebufferStatus { target };
    "getFramebufferAttachmentParameter" get_framebuffer_attachment_parameter_i32(target: u32, attachment: u32, parameter: u32) -> i32
        => GetAttachmentParameter { target, attachment, parameter };
}

impl Gl {
    /// WebGL's `getInternalformatParameter`.
    #[track_caller]
    pub fn get_internal_format_i32_slice(
        &self,
        target: u32,
        internal_format: u32,
        parameter: u32,
        out: &mut [i32],
    ) {
        self.ask_into(Command::GetInternalFormatParameter { target, internal_format, parameter }, out);
    }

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
        match pixels {
            PixelPackData::Slice(out) => {
                self.read_into(out.unwrap_or_default(), |room| Command::ReadPixels {
                    x,
                    y,
                    width,
                    height,
                    format,
                    data_type,
                    room,
                });
            }
            PixelPackData::BufferOffset(offset) => {
                let offset = offset.try_into().unwrap_or(i32::MAX);
                self.submit(Command::ReadPixelsToBuffer { x, y, width, height, format, data_type, offset });
            }
        }
    }

    /// Gives the canvas a new size and wipes it, as setting its `width` and `height` does in a page.
    ///
    /// The viewport stays as it is. On a context of your own, call it after resizing the surface.
    #[track_caller]
    pub fn resize(&self, width: u32, height: u32) {
        self.submit(Command::Resize { width, height });
    }
}

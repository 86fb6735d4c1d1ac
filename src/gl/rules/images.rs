//! The rules for textures, renderbuffers and framebuffers.

use super::{Rules, Verdict, named, refuse};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::*;
use crate::gl::command::texture_parameter_values;
use crate::gl::pixels::{can_generate_mipmaps, formats_agree, image_size};
use crate::gl::state::{Image, TextureState};
use crate::gl::{Api, Command, Object, Texture};

impl Rules<'_> {
    pub(super) fn images(&self) -> Verdict {
        let images = &self.state.images;
        let framebuffer = || self.bound(images.framebuffer, glow::FRAMEBUFFER, "bindFramebuffer");
        match *self.command {
            Command::BindTexture { target, texture } => self.usable_as(texture, target),
            Command::PixelStore { value: 1 | 2 | 4 | 8, .. } => Ok(()),
            Command::PixelStore { value, .. } => self.wrong(fill!(BAD_ALIGNMENT, value = value)),
            Command::TexParameter { target, parameter, value } => {
                self.texture(target)?;
                self.constant("value", value, texture_parameter_values(parameter))
            }
            Command::TexImage2D {
                target,
                level,
                internal_format,
                width,
                height,
                border,
                format,
                data_type,
                ref pixels,
            } => {
                let image = Image { width, height, internal_format };
                self.texture(target)?;
                self.within("border", border, 0..=0)?;
                self.fits(image, level)?;
                if target != glow::TEXTURE_2D {
                    self.within("height", height, width.into()..=width.into())?;
                }
                if level > 0 {
                    self.can_have_mipmaps(image)?;
                }
                self.transfer(
                    image,
                    format,
                    data_type,
                    pixels.as_deref().map(<[u8]>::len),
                    images.unpack_alignment,
                )
            }
            Command::TexSubImage2D { target, level, x, y, width, height, format, data_type, ref pixels } => {
                let Some(&whole) = self.texture(target)?.images.get(&(target, level)) else {
                    return self.no_image();
                };
                self.within("x", x, 0..=whole.width.into())?;
                self.within("y", y, 0..=whole.height.into())?;
                self.within("width", width, 0..=(whole.width - x).into())?;
                self.within("height", height, 0..=(whole.height - y).into())?;
                let held = pixels.as_deref().map_or(0, <[u8]>::len);
                self.transfer(
                    Image { width, height, ..whole },
                    format,
                    data_type,
                    Some(held),
                    images.unpack_alignment,
                )
            }
            Command::GenerateMipmap { target } => {
                let Ok(base) = self.texture(target)?.base() else { return self.no_image() };
                if !can_generate_mipmaps(base.internal_format) {
                    return self.wrong(fill!(NO_MIPMAPS_FOR_FORMAT, internal = named(base.internal_format)));
                }
                self.can_have_mipmaps(base)
            }
            Command::BindFramebuffer { framebuffer, .. } => self.exists(framebuffer),
            Command::BindRenderbuffer { renderbuffer, .. } => self.exists(renderbuffer),
            Command::RenderbufferStorage { target, internal_format, width, height } => {
                self.bound(images.renderbuffer, target, "bindRenderbuffer")?;
                self.fits(Image { width, height, internal_format }, 0)
            }
            Command::FramebufferTexture2D { texture_target, texture, level, .. } => {
                framebuffer()?;
                let last_level =
                    if self.api() == Api::WebGl1 { 0 } else { self.state.limits.image_side.ilog2() };
                self.within("level", level, 0..=last_level.into())?;
                let target =
                    if texture_target == glow::TEXTURE_2D { texture_target } else { glow::TEXTURE_CUBE_MAP };
                self.usable_as(texture, target)?;
                // GL makes a texture at its first binding, and cannot attach it before.
                texture.map_or(Ok(()), |texture| {
                    self.bound(images.textures[&texture].target, target, "bindTexture").map(drop)
                })
            }
            Command::FramebufferRenderbuffer { renderbuffer, .. } => {
                framebuffer().and(self.exists(renderbuffer))
            }
            Command::ReadPixels { x, y, width, height, format, data_type, room } => {
                // Drivers clip the rectangle with sums that overflow far outside the picture.
                let side = i64::from(self.state.limits.image_side);
                self.within("x", x, -side..=side).and(self.within("y", y, -side..=side))?;
                let attached =
                    images.bound_framebuffer().and_then(|framebuffer| images.image(framebuffer.color?));
                let internal_format = match attached.map(|image| image.internal_format) {
                    Some(glow::RGBA32UI) => glow::RGBA32UI,
                    Some(
                        glow::R16F | glow::RG16F | glow::RGBA16F | glow::R32F | glow::RG32F | glow::RGBA32F,
                    ) => glow::RGBA32F,
                    _ => glow::RGBA,
                };
                let read = Image { width, height, internal_format };
                self.fits(read, 0)?;
                self.transfer(read, format, data_type, Some(room as usize), images.pack_alignment)
            }
            _ => Ok(()),
        }
    }

    fn texture(&self, target: u32) -> Verdict<&TextureState> {
        self.bound(self.state.images.active_texture(target), target, "bindTexture")
    }

    fn no_image(&self) -> Verdict {
        refuse(fill!(NO_IMAGE, call = self.call()), "texImage2D")
    }

    fn usable_as(&self, texture: Option<Texture>, target: u32) -> Verdict {
        self.exists(texture)?;
        match texture {
            Some(texture)
                if self.state.images.textures[&texture].target.is_some_and(|first| first != target) =>
            {
                self.wrong(fill!(WRONG_TARGET, object = Object::from(texture), target = named(target)))
            }
            _ => Ok(()),
        }
    }

    fn fits(&self, image: Image, level: i32) -> Verdict {
        let side = self.state.limits.image_side;
        self.within("level", level, 0..=side.ilog2().into())?;
        self.within("width", image.width, 0..=(side >> level).into())?;
        self.within("height", image.height, 0..=(side >> level).into())
    }

    fn can_have_mipmaps(&self, image: Image) -> Verdict {
        if self.api() == Api::WebGl1 && !image.is_power_of_two() {
            return self.wrong(fill!(NO_MIPMAPS_FOR_SIZE, width = image.width, height = image.height));
        }
        Ok(())
    }

    /// glow passes a bare pointer, so the slice must be measured here.
    fn transfer(
        &self,
        image: Image,
        format: u32,
        data_type: u32,
        held: Option<usize>,
        alignment: usize,
    ) -> Verdict {
        let (call, Image { width, height, internal_format }) = (self.call(), image);
        if !formats_agree(internal_format, format, data_type) {
            let (format, data_type, internal) = (named(format), named(data_type), named(internal_format));
            return self.wrong(fill!(
                FORMAT_MISMATCH,
                call = call,
                format = format,
                data_type = data_type,
                internal = internal
            ));
        }
        let needed = image_size(width, height, format, data_type, alignment);
        match held {
            Some(held) if held < needed => self.wrong(fill!(
                SHORT_PIXELS,
                call = call,
                width = width,
                height = height,
                needed = needed,
                held = held,
                alignment = alignment
            )),
            _ => self.affordable(needed),
        }
    }
}

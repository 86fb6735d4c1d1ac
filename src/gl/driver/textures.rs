//! Puts pixels into textures.

use std::borrow::Cow;

use glow::*;

use super::{Driver, OutOfMemory};
use crate::gl::command::{Held, Region, Upload};
use crate::gl::constants::webgl::HALF_FLOAT_OES;
use crate::gl::formats::Format;
use crate::gl::pixels::pixel_size;
use crate::gl::state::Image;
use crate::gl::texels::{self, Encoding};
use crate::gl::{Buffer, Pixels, State, Texture};

/// The target that a texture with this image is bound to.
fn binding(target: u32) -> u32 {
    if (TEXTURE_CUBE_MAP_POSITIVE_X..=TEXTURE_CUBE_MAP_NEGATIVE_Z).contains(&target) {
        TEXTURE_CUBE_MAP
    } else {
        target
    }
}

impl Driver {
    pub(super) fn upload(
        &mut self,
        state: &State,
        Upload { region, format, data_type, pixels }: Upload,
    ) -> Result<(), OutOfMemory> {
        let stored = match region.defines {
            Some((internal, _)) => Format::uploaded(internal, format, data_type),
            None => self.held_format(state, region),
        };
        let Some(stored) = stored else { return Ok(()) };
        let (packing, given) = (state.images.unpack_for(region), (format, data_type));
        let rows = packing.rows(region.size, format, data_type);
        let encoding = if stored.takes(format, data_type) { given } else { (format, stored.types[0]) };
        let (encoding, bytes) = match pixels {
            Pixels::None => return self.define_blank(state, region, stored),
            Pixels::Image(image) | Pixels::PartOfImage(image) => (
                (format, texels::image_type(encoding.1)),
                texels::of_image(image, region.size, encoding, packing),
            ),
            Pixels::Data(data) => (
                encoding,
                texels::convert(rows.gather(data, packing.flip), given, encoding, packing.premultiply),
            ),
            Pixels::Offset(offset) => {
                let mut data = vec![0; rows.end()];
                let buffer = state.vertices.bound(PIXEL_UNPACK_BUFFER);
                buffer
                    .into_iter()
                    .for_each(|buffer| self.read_buffer_data(state, buffer, *offset as usize, &mut data));
                (
                    encoding,
                    texels::convert(rows.gather(&data, false), given, encoding, false).into_owned().into(),
                )
            }
        };
        self.put(region, stored, encoding, &bytes);
        if region.defines.is_some() { self.finish_defining(state, region, stored) } else { Ok(()) }
    }

    fn held_format(&self, state: &State, region: Region) -> Option<&'static Format> {
        Some(state.images.active_texture(region.target)?.images.get(&(region.target, region.level))?.format)
    }

    /// WebGL hands out its memory zeroed.
    fn define_blank(
        &mut self,
        state: &State,
        region: Region,
        format: &'static Format,
    ) -> Result<(), OutOfMemory> {
        self.put_blank(region, format);
        self.finish_defining(state, region, format)
    }

    fn put_blank(&self, region: Region, format: &'static Format) {
        let encoding = (format.format, format.types[0]);
        self.put(
            region,
            format,
            encoding,
            &texels::blank(encoding, Image::new(region.size, format).pixels()),
        );
    }

    /// A core profile has no luminance or alpha images. They are kept as red and green, swizzled to read the same.
    fn finish_defining(&mut self, state: &State, region: Region, format: &Format) -> Result<(), OutOfMemory> {
        let swizzle = match format.format {
            LUMINANCE => Some([RED, RED, RED, ONE]),
            LUMINANCE_ALPHA => Some([RED, RED, RED, GREEN]),
            ALPHA => Some([ZERO, ZERO, ZERO, RED]),
            _ if format.is_padded() => Some([RED, GREEN, BLUE, ONE]),
            // As Chromium reads WebGL1's depth textures.
            _ if format.has_depth() && !format.is_sized() => Some([RED, RED, RED, ONE]),
            _ => None,
        };
        let texture = state.images.active(region.target).filter(|_| self.has_es3());
        let is_base =
            state.images.active_texture(region.target).is_some_and(|held| held.first_level() == region.level);
        if let Some(texture) = texture.filter(|_| is_base || swizzle.is_some()) {
            let changes = if swizzle.is_some() {
                self.swizzled.insert(texture) | true
            } else {
                self.swizzled.remove(&texture)
            };
            let parameters = (TEXTURE_SWIZZLE_R..).zip(swizzle.unwrap_or([RED, GREEN, BLUE, ALPHA]));
            for (parameter, source) in parameters.filter(|_| changes) {
                // SAFETY: a texture is bound.
                unsafe { self.gl().tex_parameter_i32(binding(region.target), parameter, source as i32) }
            }
        }
        self.had_memory()
    }

    /// Tight rows into the bound texture.
    fn put(&self, region: Region, stored: &Format, (format, data_type): Encoding, bytes: &[u8]) {
        let Region { target, level, origin: [x, y, z], size: [width, height, depth], .. } = region;
        assert_eq!(
            bytes.len(),
            width as usize * height as usize * depth as usize * pixel_size(format, data_type)
        );
        if stored.is_padded() && format == RGB {
            let padded = texels::convert(bytes.into(), (format, data_type), (RGBA, FLOAT), false);
            return self.put(region, stored, (RGBA, FLOAT), &padded);
        }
        // An ES driver may refuse to filter depth that has a size.
        let stays_unsized = !self.has_es3() || (stored.has_depth() && self.supports("GL_OES_depth_texture"));
        let internal = if stays_unsized { stored.internal } else { stored.stored } as i32;
        let format = match format {
            _ if !self.has_es3() => format,
            LUMINANCE | ALPHA => RED,
            LUMINANCE_ALPHA => RG,
            SRGB => RGB,
            SRGB_ALPHA => RGBA,
            _ => format,
        };
        let data_type = if data_type == HALF_FLOAT_OES { HALF_FLOAT } else { data_type };
        let (gl, pixels) = (self.gl(), PixelUnpackData::Slice(Some(bytes)));
        // SAFETY: the slice has just been measured, and the driver's rows are not padded.
        unsafe {
            match (region.defines, region.is_layered()) {
                (Some(_), false) => {
                    gl.tex_image_2d(target, level, internal, width, height, 0, format, data_type, pixels)
                }
                (Some(_), true) => gl.tex_image_3d(
                    target, level, internal, width, height, depth, 0, format, data_type, pixels,
                ),
                (None, _) if bytes.is_empty() => {}
                (None, false) => {
                    gl.tex_sub_image_2d(target, level, x, y, width, height, format, data_type, pixels)
                }
                (None, true) => gl.tex_sub_image_3d(
                    target, level, x, y, z, width, height, depth, format, data_type, pixels,
                ),
            }
        }
    }

    pub(super) fn fix_storage(&mut self, state: &State, target: u32) {
        let Some(texture) = state.images.active_texture(target) else { return };
        let Some((levels, base)) =
            texture.fixed_levels.zip(texture.images.get(&(*texture.faces().start(), 0)))
        else {
            return;
        };
        let (gl, Image { width, height, depth, format, .. }) = (self.gl(), *base);
        let whole = Region::whole(target, texture.first_level(), base.size(), format.internal, 0);
        // SAFETY: no pixels are passed.
        unsafe {
            match whole.is_layered() {
                true => gl.tex_storage_3d(target, levels, format.stored, width, height, depth),
                false => gl.tex_storage_2d(target, levels, format.stored, width, height),
            }
        }
        if self.finish_defining(state, whole, format).is_ok() {
            for (&(face, level), image) in &texture.images {
                self.put_blank(Region::part(face, level, [0; 3], image.size()), format);
            }
        }
    }

    pub(super) fn copy(
        &mut self,
        state: &State,
        region: Region,
        [x, y]: [i32; 2],
    ) -> Result<(), OutOfMemory> {
        let format = match region.defines {
            Some((internal, _)) => state.images.copied_format(internal),
            None => self.held_format(state, region),
        };
        let Some((format, source)) = format.zip(state.images.read_color()) else { return Ok(()) };
        if region.defines.is_some() {
            self.define_blank(state, region, format)?;
        }
        let Some(inside @ [left, bottom, width, height]) =
            super::reading::clip([x, y, region.size[0], region.size[1]], source)
        else {
            return Ok(());
        };
        let (Region { target, level, .. }, [to_x, to_y, to_z]) = (region, region.origin);
        let (to_x, to_y) = (to_x + (left - x), to_y + (bottom - y));
        if format.kind != source.format.kind
            || format.is_padded()
            || matches!(format.format, ALPHA | LUMINANCE_ALPHA)
        {
            let encoding = (format.format, format.types[0]);
            let part = Region::part(target, level, [to_x, to_y, to_z], [width, height, 1]);
            self.put(part, format, encoding, &self.read_rectangle(state, inside, source.format, encoding));
            return Ok(());
        }
        // SAFETY: both rectangles lie inside their images.
        self.reading(state, |gl| unsafe {
            match region.is_layered() {
                true => {
                    gl.copy_tex_sub_image_3d(target, level, to_x, to_y, to_z, left, bottom, width, height)
                }
                false => gl.copy_tex_sub_image_2d(target, level, to_x, to_y, left, bottom, width, height),
            }
        });
        Ok(())
    }

    /// Puts back what [`Self::contents`] gave.
    pub(super) fn restore(&self, state: &State, held: Held, data: &[u8]) {
        match held {
            Held::Canvas => self.restore_canvas(state, Cow::Borrowed(data)),
            Held::Buffer { id } => self.restore_buffer(state, Buffer(id), data),
            Held::Image { id, target, level } => {
                let image = state.images.textures[&Texture(id)].images[&(target, level)];
                let region = Region::part(target, level, [0; 3], image.size());
                self.with_texture(
                    state,
                    binding(target),
                    self.optional(Some(Texture(id)), NativeTexture),
                    || {
                        self.put(region, image.format, (image.format.format, image.format.types[0]), data);
                    },
                );
            }
        }
    }

    pub(super) fn with_texture(
        &self,
        state: &State,
        target: u32,
        texture: Option<NativeTexture>,
        work: impl FnOnce(),
    ) {
        // SAFETY: the texture is of this target, and the program's own is put back.
        unsafe {
            self.gl().bind_texture(target, texture);
            work();
            self.gl().bind_texture(target, self.optional(state.images.active(target), NativeTexture));
        }
    }
}

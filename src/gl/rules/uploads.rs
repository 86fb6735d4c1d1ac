//! The rules for moving pixels: into a texture, and out of a framebuffer.

use std::slice::from_ref;

use super::{Rules, Verdict, named, refuse};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::*;
use crate::gl::Object;
use crate::gl::command::{Region, Upload};
use crate::gl::data::{JsImage, Pixels, Room, ViewKind};
use crate::gl::features::{BOTH, FLOAT_TARGETS_1, FLOAT_TARGETS_2, Features, HALF_TARGETS, NEITHER};
use crate::gl::formats::{FORMATS, Format, Kind};
use crate::gl::pixels::{Packing, channels, type_size};
use crate::gl::state::Attachment;

/// Whether a browser can turn an image into this format.
fn takes_images(row: &Format) -> bool {
    row.is_color() && (matches!(row.kind, Kind::Unit | Kind::Float) || row.types == [glow::UNSIGNED_BYTE])
}

/// What a context needs before `copyTexImage2D` knows this format.
fn copying_needs(row: &Format) -> Features {
    match row.kind {
        _ if !row.is_color() => NEITHER,
        Kind::Signed => NEITHER,
        Kind::Float if row.is_sized() => match row.stored {
            glow::RGB9_E5 => row.texture,
            glow::RGB16F => FLOAT_TARGETS_2 | HALF_TARGETS,
            glow::RGB32F => FLOAT_TARGETS_2,
            _ => row.drawable & !FLOAT_TARGETS_1,
        },
        _ => row.texture,
    }
}

impl Rules<'_> {
    pub(super) fn upload(&self, upload @ Upload { region, format, data_type, pixels }: Upload) -> Verdict {
        let unpack_buffer = self.state.vertices.bound(glow::PIXEL_UNPACK_BUFFER);
        if let Some(buffer) = unpack_buffer.filter(|_| !matches!(pixels, Pixels::Offset(_))) {
            return self.pixel_buffer_in_the_way(buffer.into(), glow::PIXEL_UNPACK_BUFFER);
        }
        self.texture(region.target)?;
        self.level(region.target, region.level)?;
        let is_image = matches!(pixels, Pixels::Image(_) | Pixels::PartOfImage(_));
        let needs = |row: &Format| {
            if is_image && !self.is_webgl1() && !takes_images(row) { NEITHER } else { row.texture }
        };
        if let Some((internal, _)) = region.defines {
            let known =
                self.of_formats("internal_format", internal, |row| (needs(row), from_ref(&row.internal)));
            Self::reported_as(glow::INVALID_VALUE, known)?;
        }
        self.of_formats("format", format, |row| (needs(row), from_ref(&row.format)))?;
        self.of_formats("data_type", data_type, |row| (needs(row), row.types))?;
        if is_image && data_type == glow::UNSIGNED_INT_5_9_9_9_REV {
            return self.unknown("data_type", named(data_type), NEITHER, vec!["HALF_FLOAT", "FLOAT"]);
        }
        let (internal, fitting) = match region.defines {
            Some((internal, border)) => {
                self.fits(region)?;
                self.within("border", border, 0..=0)?;
                (internal, Format::uploaded(internal, format, data_type))
            }
            None => {
                if matches!(pixels, Pixels::None) {
                    return self.wrong_value(fill!(NO_DATA, call = self.call()));
                }
                let held = self.patched(region)?.format;
                let other = Format::uploaded(held.internal, format, data_type).filter(|_| !self.is_webgl1());
                (held.internal, held.takes(format, data_type).then_some(held).or(other))
            }
        };
        let Some(stored) = fitting.filter(|row| self.state.has(row.texture)) else {
            return self.mismatch(format, data_type, internal);
        };
        if self.is_webgl1() && !stored.is_color() && *pixels != Pixels::None {
            return self.wrong(fill!(MISPLACED_DEPTH, call = self.call(), internal = named(internal)));
        }
        self.source(upload)?;
        if region.defines.is_some() { self.definable(region, stored) } else { Ok(()) }
    }

    fn mismatch<T>(&self, format: u32, data_type: u32, internal: u32) -> Verdict<T> {
        let (call, [format, data_type, internal]) = (self.call(), [format, data_type, internal].map(named));
        self.wrong(fill!(
            FORMAT_MISMATCH,
            call = call,
            format = format,
            data_type = data_type,
            internal = internal
        ))
    }

    fn pixel_buffer_in_the_way(&self, buffer: Object, target: u32) -> Verdict {
        refuse(
            fill!(PIXEL_BUFFER_BOUND, call = self.call(), buffer = buffer, target = named(target)),
            "bindBuffer",
        )
    }

    fn source(&self, Upload { region, format, data_type, pixels }: Upload) -> Verdict {
        let packing = self.state.images.unpack_for(region);
        let held = match pixels {
            Pixels::None => return Ok(()),
            Pixels::Image(image) | Pixels::PartOfImage(image) => {
                return self.inside(image, region.size, packing);
            }
            Pixels::Data(data) => self.holds_pixels(data.kind, data_type).and(Ok(data.len()))?,
            Pixels::Offset(offset) => self.in_pixel_buffer(glow::PIXEL_UNPACK_BUFFER, *offset, data_type)?,
        };
        if (packing.flip || packing.premultiply)
            && (region.is_layered() || matches!(pixels, Pixels::Offset(_)))
        {
            return refuse(fill!(CANNOT_FLIP, call = self.call()), "pixelStorei");
        }
        self.transfer(packing, region.size, (format, data_type), held, region.is_layered())
    }

    fn inside(&self, image: &JsImage, [width, height, depth]: [i32; 3], packing: Packing) -> Verdict {
        let ([x, y, layers], [width, height, depth]) =
            (packing.skip, [width, height, depth].map(|side| side as usize));
        let step = if packing.image_height == 0 { height } else { packing.image_height };
        let bottom = step.saturating_mul(layers + depth.saturating_sub(1)).saturating_add(y + height);
        if x + width > image.width as usize || bottom > image.height as usize || step < height {
            return self.wrong(fill!(
                OUTSIDE_THE_IMAGE,
                call = self.call(),
                width = image.width,
                height = image.height
            ));
        }
        Ok(())
    }

    fn holds_pixels(&self, kind: ViewKind, data_type: u32) -> Verdict {
        if kind.holds_pixels(data_type) {
            return Ok(());
        }
        let needed = ViewKind::for_pixels(data_type).map_or("null".to_owned(), |kind| kind.to_string());
        self.wrong(fill!(
            WRONG_ARRAY,
            call = self.call(),
            given = kind,
            data_type = named(data_type),
            needed = needed
        ))
    }

    /// How many bytes the bound buffer has from this offset on.
    fn in_pixel_buffer(&self, target: u32, offset: i32, data_type: u32) -> Verdict<usize> {
        let buffer = self.buffer(target)?;
        self.aligned("offset", offset, type_size(data_type).min(4))?;
        self.not_shared_with_feedback(buffer)?;
        self.holds(buffer, offset as usize, || format!("`{}`", self.call()))?;
        Ok(self.state.vertices.data(buffer).len() - offset as usize)
    }

    /// The program's bytes must hold every row, where the settings put them.
    fn transfer(
        &self,
        packing: Packing,
        size: [i32; 3],
        encoding: (u32, u32),
        held: usize,
        layered: bool,
    ) -> Verdict {
        let [width, height, _] = size;
        let exceeds = |setting: usize, skip: usize, side: i32| {
            skip > 0 && setting == 0 || (1..skip + side as usize).contains(&setting)
        };
        if exceeds(packing.row_length, packing.skip[0], width)
            || (layered && exceeds(packing.image_height, packing.skip[1], height))
        {
            return refuse(fill!(SKIP_PAST_THE_ROW, call = self.call()), "pixelStorei");
        }
        let (call, needed) = (self.call(), packing.rows(size, encoding.0, encoding.1).end());
        if held < needed {
            let alignment = packing.alignment;
            return self.wrong(fill!(
                SHORT_PIXELS,
                call = call,
                width = width,
                height = height,
                needed = needed,
                held = held,
                alignment = alignment
            ));
        }
        Ok(())
    }

    pub(super) fn copy(&self, region: Region, from: [i32; 2]) -> Verdict {
        let images = &self.state.images;
        self.texture(region.target)?;
        self.level(region.target, region.level)?;
        if let Some((internal, border)) = region.defines {
            let needs =
                |row: &Format| if self.state.has(row.texture) { copying_needs(row) } else { row.texture };
            self.of_formats("internal_format", internal, |row| (needs(row), from_ref(&row.internal)))?;
            self.fits(region)?;
            self.within("border", border, 0..=0)?;
        }
        self.within("x", from[0], i32::MIN.into()..=i64::from(i32::MAX) - i64::from(region.size[0]))?;
        self.within("y", from[1], i32::MIN.into()..=i64::from(i32::MAX) - i64::from(region.size[1]))?;
        let held = if region.defines.is_none() { Some(self.patched(region)?.format) } else { None };
        let source = self.readable()?.format;
        let Some(format) = held.or_else(|| images.copied_format(region.defines?.0)) else { return Ok(()) };
        let must_match_bits = format.is_sized() && held.is_none();
        let has_channel = |channel: usize| match format.bits[channel] {
            0 => true,
            bits => source.bits[channel] > 0 && (!must_match_bits || source.bits[channel] == bits),
        };
        let is_possible = format.is_color()
            && (0..4).all(has_channel)
            && (format.kind == source.kind || (self.is_webgl1() && source.kind == Kind::Unit))
            && (format.is_srgb() == source.is_srgb())
            && format.stored != glow::RGB9_E5
            && (format.is_sized() || source.stored != glow::RGB10_A2 || held.is_some());
        if !is_possible {
            return self.wrong(fill!(
                CANNOT_COPY,
                call = self.call(),
                source = named(source.stored),
                target = named(format.internal)
            ));
        }
        if held.is_none() {
            self.definable(region, format)?;
        }
        let written = images.active(region.target).map(|texture| Attachment::Texture {
            texture,
            target: region.target,
            level: region.level,
            layer: region.origin[2],
        });
        if written == images.frame(images.read_framebuffer).read() {
            return self.wrong(fill!(COPY_ONTO_ITSELF, call = self.call()));
        }
        Ok(())
    }

    pub(super) fn read_into(
        &self,
        room: Option<Room>,
        size: [i32; 2],
        format: u32,
        data_type: u32,
    ) -> Verdict {
        if let Some(buffer) = self.state.vertices.bound(glow::PIXEL_PACK_BUFFER) {
            return self.pixel_buffer_in_the_way(buffer.into(), glow::PIXEL_PACK_BUFFER);
        }
        let Some(room) = room else { return self.wrong_value(fill!(NO_DATA, call = self.call())) };
        self.read(size, format, data_type, || self.holds_pixels(room.kind, data_type).and(Ok(room.length)))
    }

    pub(super) fn read_into_buffer(
        &self,
        offset: i32,
        size: [i32; 2],
        format: u32,
        data_type: u32,
    ) -> Verdict {
        self.buffer(glow::PIXEL_PACK_BUFFER)?;
        self.read(size, format, data_type, || {
            self.in_pixel_buffer(glow::PIXEL_PACK_BUFFER, offset, data_type)
        })
    }

    fn read(
        &self,
        [width, height]: [i32; 2],
        format: u32,
        data_type: u32,
        held: impl Fn() -> Verdict<usize>,
    ) -> Verdict {
        self.complete(self.state.images.read_framebuffer)?;
        let needs = |row: &Format| match row.format {
            _ if !row.is_color() => NEITHER,
            glow::LUMINANCE | glow::LUMINANCE_ALPHA | glow::SRGB | glow::SRGB_ALPHA => NEITHER,
            _ => row.texture,
        };
        self.of_formats("format", format, |row| (needs(row), from_ref(&row.format)))?;
        self.of_formats("data_type", data_type, |row| match row.internal {
            // A float target can be a renderbuffer, which needs no float textures. Halves are read as floats too.
            glow::RGBA32F => (needs(row) | (row.drawable & !BOTH) | HALF_TARGETS, row.types),
            _ => (needs(row), row.types),
        })?;
        let held = held()?;
        self.size(width, height)?;
        self.transfer(self.state.images.pack, [width, height, 1], (format, data_type), held, false)?;
        let source = self.readable()?.format;
        let everyday = (source.kind == Kind::Unit).then_some((glow::RGBA, glow::UNSIGNED_BYTE));
        let halves = FORMATS
            .iter()
            .filter(|row| row.stored == glow::RGBA16F && source.bits[0] == 16 && source.kind == Kind::Float);
        let allowed =
            [source.read_as(), source.also_read_as(self.state.features)].into_iter().chain(everyday);
        if allowed.chain(halves.map(|row| (row.format, row.types[0]))).all(|pair| pair != (format, data_type))
        {
            return self.mismatch(format, data_type, source.stored);
        }
        self.affordable(width as usize * height as usize * channels(format).len())
    }
}

//! Reads pixels back.

use std::sync::Arc;

use glow::*;

use super::Driver;
use crate::gl::command::Held;
use crate::gl::features::NEITHER;
use crate::gl::formats::Format;
use crate::gl::pixels::pixel_size;
use crate::gl::state::{Attachment, Image};
use crate::gl::texels::{self, Encoding};
use crate::gl::{Buffer, State, Texture};
use crate::picture::Picture;

/// The part of a rectangle that lies inside an image, if any does.
pub(super) fn clip([x, y, width, height]: [i32; 4], image: Image) -> Option<[i32; 4]> {
    let (left, right) = (x.max(0), x.saturating_add(width).min(image.width));
    let (bottom, top) = (y.max(0), y.saturating_add(height).min(image.height));
    (left < right && bottom < top).then(|| [left, bottom, right - left, top - bottom])
}

impl Driver {
    /// From the driver's read framebuffer, which must hold the rectangle.
    fn read_tight(&self, [x, y, width, height]: [i32; 4], (format, data_type): Encoding, out: &mut [u8]) {
        assert_eq!(out.len(), width as usize * height as usize * pixel_size(format, data_type));
        // SAFETY: the slice has just been measured, and the driver's rows are not padded.
        unsafe {
            self.gl().read_pixels(x, y, width, height, format, data_type, PixelPackData::Slice(Some(out)))
        }
    }

    fn read_converted(&self, rectangle: [i32; 4], source: &Format, wanted: Encoding) -> Vec<u8> {
        let plain = if source.is_color() { source.read_as() } else { wanted };
        let mut bytes = vec![0; rectangle[2] as usize * rectangle[3] as usize * pixel_size(plain.0, plain.1)];
        self.read_tight(rectangle, plain, &mut bytes);
        if source.is_padded() {
            bytes.chunks_exact_mut(16).for_each(|texel| texel[12..].copy_from_slice(&1f32.to_ne_bytes()));
        }
        texels::convert(bytes.into(), plain, wanted, false).into_owned()
    }

    /// Tight rows of the program's read framebuffer.
    pub(super) fn read_rectangle(
        &self,
        state: &State,
        rectangle: [i32; 4],
        source: &Format,
        wanted: Encoding,
    ) -> Vec<u8> {
        self.reading(state, |_| self.read_converted(rectangle, source, wanted))
    }

    /// Carries out a `readPixels` that the rules have passed. What lies outside the framebuffer is left as it is.
    pub fn read_pixels(
        &self,
        state: &State,
        rectangle @ [x, y, width, height]: [i32; 4],
        encoding: Encoding,
        out: &mut [u8],
    ) {
        let Some(source) = state.images.read_color() else { return };
        let Some(inside @ [left, bottom, inside_width, _]) = clip(rectangle, source) else { return };
        let rows = state.images.pack.rows([width, height, 1], encoding.0, encoding.1);
        let is_as_stored = encoding == source.format.read_as() && !source.format.is_padded();
        if inside == rectangle && rows.end() == rows.tight_size() && is_as_stored {
            return self.reading(state, |_| self.read_tight(rectangle, encoding, &mut out[..rows.end()]));
        }
        let read = self.read_rectangle(state, inside, source.format, encoding);
        for (row, bytes) in
            (bottom.abs_diff(y) as usize..).zip(read.chunks(inside_width as usize * rows.pixel))
        {
            let start = rows.start_of(row, 0) + left.abs_diff(x) as usize * rows.pixel;
            out[start..start + bytes.len()].copy_from_slice(bytes);
        }
    }

    pub(super) fn read_into_buffer(
        &self,
        state: &State,
        rectangle: [i32; 4],
        encoding: Encoding,
        offset: i32,
    ) {
        let Some(buffer) = state.vertices.bound(PIXEL_PACK_BUFFER) else { return };
        let mut bytes =
            vec![0; state.images.pack.rows([rectangle[2], rectangle[3], 1], encoding.0, encoding.1).end()];
        self.read_buffer_data(state, buffer, offset as usize, &mut bytes);
        self.read_pixels(state, rectangle, encoding, &mut bytes);
        self.patch(state, PIXEL_PACK_BUFFER, offset, &bytes);
    }

    /// The canvas as it stands.
    pub fn picture(&self, state: &State, room: Vec<u8>) -> Picture {
        let (width, height) = (state.canvas.width, state.canvas.height);
        let bytes = width as usize * height as usize * 4;
        let mut rgba = if room.len() == bytes { room } else { vec![0; bytes] };
        self.privately(state, |_| {
            self.bind_resolved_canvas(state);
            self.read_tight([0, 0, width as i32, height as i32], (RGBA, UNSIGNED_BYTE), &mut rgba);
        });
        Picture::new(width, height, rgba)
    }

    /// What something holds now, unless the driver cannot read it back.
    pub fn contents(&self, state: &State, held: Held) -> Option<Arc<[u8]>> {
        match held {
            Held::Canvas => Some(self.picture(state, Vec::new()).rgba().into()),
            Held::Buffer { id } if !state.vertices.is_gpu_written(Buffer(id)) => {
                state.vertices.buffers[&Buffer(id)].data.clone()
            }
            Held::Buffer { id } => {
                let mut bytes = vec![0; state.vertices.data(Buffer(id)).len()];
                self.read_buffer_data(state, Buffer(id), 0, &mut bytes);
                Some(bytes.into())
            }
            Held::Image { id, target, level } => {
                self.image_contents(state, Texture(id), target, level).map(Into::into)
            }
        }
    }

    fn image_contents(&self, state: &State, texture: Texture, target: u32, level: i32) -> Option<Vec<u8>> {
        let image = state.images.textures[&texture].images[&(target, level)];
        let (format, mut bytes) = (image.format, Vec::new());
        if format.drawable == NEITHER || image.pixels() == 0 {
            return None;
        }
        self.errors();
        self.with_scratch_framebuffer(state, |gl| {
            for layer in 0..image.depth {
                self.attach_by_format(format, Attachment::Texture { texture, target, level, layer });
                // SAFETY: it only reads state.
                (unsafe { gl.check_framebuffer_status(FRAMEBUFFER) } == FRAMEBUFFER_COMPLETE).then_some(())?;
                bytes.extend(self.read_converted(
                    [0, 0, image.width, image.height],
                    format,
                    (format.format, format.types[0]),
                ));
            }
            // Only some ES drivers read depth.
            self.errors().is_empty().then_some(())
        })?;
        Some(bytes)
    }
}

//! How many bytes numbers and images take, and where an image's rows lie.

use bytemuck::pod_read_unaligned as read;
use glow::*;

use super::constants::webgl::HALF_FLOAT_OES;

/// Of one number, or of one pixel or vertex where the type packs several.
#[inline]
pub fn type_size(data_type: u32) -> usize {
    match data_type {
        BYTE | UNSIGNED_BYTE => 1,
        SHORT | UNSIGNED_SHORT | HALF_FLOAT | HALF_FLOAT_OES => 2,
        UNSIGNED_SHORT_5_6_5 | UNSIGNED_SHORT_4_4_4_4 | UNSIGNED_SHORT_5_5_5_1 => 2,
        FLOAT_32_UNSIGNED_INT_24_8_REV => 8,
        _ => 4,
    }
}

#[inline]
pub fn is_packed(data_type: u32) -> bool {
    !matches!(data_type, BYTE..=FLOAT | HALF_FLOAT | HALF_FLOAT_OES)
}

/// One number. Normalised integers follow ES 3.0, section 2.1.6.1.
pub fn decode(bytes: &[u8], data_type: u32, normalized: bool) -> f64 {
    let number = match data_type {
        BYTE => read::<i8>(bytes).into(),
        UNSIGNED_BYTE => read::<u8>(bytes).into(),
        SHORT => read::<i16>(bytes).into(),
        UNSIGNED_SHORT => read::<u16>(bytes).into(),
        INT => read::<i32>(bytes).into(),
        FLOAT => return read::<f32>(bytes).into(),
        HALF_FLOAT | HALF_FLOAT_OES => return half::f16::from_bits(read(bytes)).into(),
        _ => read::<u32>(bytes).into(),
    };
    if normalized { f64::max(number / largest(data_type), -1.0) } else { number }
}

/// The integer that stands for 1.
pub fn largest(data_type: u32) -> f64 {
    let is_signed = matches!(data_type, BYTE | SHORT | INT);
    ((1u64 << (8 * type_size(data_type) - usize::from(is_signed))) - 1) as f64
}

/// Which of red, green, blue and alpha a pixel of this format holds, in order.
pub fn channels(format: u32) -> &'static [usize] {
    match format {
        RGBA | RGBA_INTEGER | SRGB_ALPHA => &[0, 1, 2, 3],
        RGB | RGB_INTEGER | SRGB => &[0, 1, 2],
        RG | RG_INTEGER => &[0, 1],
        LUMINANCE_ALPHA => &[0, 3],
        ALPHA => &[3],
        _ => &[0],
    }
}

pub fn pixel_size(format: u32, data_type: u32) -> usize {
    type_size(data_type) * if is_packed(data_type) { 1 } else { channels(format).len() }
}

/// What `pixelStorei` has set, for reading or for uploading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Packing {
    pub alignment: usize,
    pub row_length: usize,
    pub image_height: usize,
    /// Pixels, rows and layers.
    pub skip: [usize; 3],
    pub flip: bool,
    pub premultiply: bool,
}

impl Packing {
    pub const TIGHT: Self = Self { alignment: 1, ..Self::FIRST };
    pub const FIRST: Self =
        Self { alignment: 4, row_length: 0, image_height: 0, skip: [0; 3], flip: false, premultiply: false };

    /// A flat image heeds none of the settings for layers.
    pub fn flat(self) -> Self {
        Self { image_height: 0, skip: [self.skip[0], self.skip[1], 0], ..self }
    }

    /// `size` must not be negative.
    pub fn rows(self, size: [i32; 3], format: u32, data_type: u32) -> Rows {
        let [width, height, depth] = size.map(|side| side as usize);
        let or = |setting, own| if setting == 0 { own } else { setting };
        let pixel = pixel_size(format, data_type);
        let row_step = (or(self.row_length, width) * pixel).next_multiple_of(self.alignment);
        let layer_step = row_step.saturating_mul(or(self.image_height, height));
        let steps = [pixel, row_step, layer_step];
        let start = steps.iter().zip(self.skip).map(|(step, skip)| step.saturating_mul(skip));
        Rows {
            start: start.fold(0, usize::saturating_add),
            pixel,
            row_step,
            layer_step,
            width,
            height,
            depth,
        }
    }
}

/// Where the rows of an image lie in the program's bytes. Sizes too large to count are `usize::MAX`.
#[derive(Clone, Copy, Debug)]
pub struct Rows {
    start: usize,
    pub pixel: usize,
    row_step: usize,
    layer_step: usize,
    width: usize,
    height: usize,
    depth: usize,
}

impl Rows {
    pub fn start_of(&self, row: usize, layer: usize) -> usize {
        let within = self.row_step.saturating_mul(row).saturating_add(self.layer_step.saturating_mul(layer));
        self.start.saturating_add(within)
    }

    /// The bytes needed. The last row is not padded.
    pub fn end(&self) -> usize {
        if self.tight_size() == 0 {
            return 0;
        }
        self.start_of(self.height - 1, self.depth - 1).saturating_add(self.width * self.pixel)
    }

    pub fn tight_size(&self) -> usize {
        (self.width * self.pixel).saturating_mul(self.height).saturating_mul(self.depth)
    }

    /// The rows side by side, each layer's last one first if `flip`. `bytes` must reach to [`Self::end`].
    pub fn gather<'a>(&self, bytes: &'a [u8], flip: bool) -> std::borrow::Cow<'a, [u8]> {
        let (length, row_size) = (self.tight_size(), self.width * self.pixel);
        if length == 0 || (self.end() == length && self.row_step == row_size && !flip) {
            return bytes[..length].into();
        }
        let mut tight = Vec::with_capacity(length);
        for layer in 0..self.depth {
            for row in 0..self.height {
                let start = self.start_of(if flip { self.height - 1 - row } else { row }, layer);
                tight.extend_from_slice(&bytes[start..start + row_size]);
            }
        }
        tight.into()
    }
}

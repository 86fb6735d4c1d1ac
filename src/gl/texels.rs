//! Turns pixels from one format and type into another, as a browser does before its driver sees them.

use std::borrow::Cow;

use bytemuck::pod_read_unaligned as read;
use glow::*;

use super::constants::webgl::HALF_FLOAT_OES;
use super::data::JsImage;
use super::pixels::{Packing, channels, decode, largest, pixel_size, type_size};

/// A format and a type.
pub type Encoding = (u32, u32);

const RGBA_BYTES: Encoding = (RGBA, UNSIGNED_BYTE);

/// The shift and the bits of red, green, blue and alpha.
fn fields(data_type: u32) -> Option<[(u32, u32); 4]> {
    Some(match data_type {
        UNSIGNED_SHORT_5_6_5 => [(11, 5), (5, 6), (0, 5), (0, 0)],
        UNSIGNED_SHORT_4_4_4_4 => [(12, 4), (8, 4), (4, 4), (0, 4)],
        UNSIGNED_SHORT_5_5_5_1 => [(11, 5), (6, 5), (1, 5), (0, 1)],
        UNSIGNED_INT_2_10_10_10_REV => [(0, 10), (10, 10), (20, 10), (30, 2)],
        _ => return None,
    })
}

fn is_integer(format: u32) -> bool {
    matches!(format, RED_INTEGER | RG_INTEGER | RGB_INTEGER | RGBA_INTEGER)
}

fn unpack(bytes: &[u8], (format, data_type): Encoding, normalized: bool) -> [f64; 4] {
    if let Some(fields) = fields(data_type) {
        let word = if bytes.len() == 2 { read::<u16>(bytes).into() } else { read::<u32>(bytes) };
        return fields.map(|(shift, bits)| {
            let mask = (1 << bits) - 1;
            let scale = if normalized { f64::from(mask) } else { 1.0 };
            if bits == 0 { 1.0 } else { f64::from(word >> shift & mask) / scale }
        });
    }
    let mut texel = [0.0, 0.0, 0.0, 1.0];
    for (channel, bytes) in channels(format).iter().zip(bytes.chunks_exact(type_size(data_type))) {
        texel[*channel] = decode(bytes, data_type, normalized);
    }
    texel
}

fn pack(texel: [f64; 4], (format, data_type): Encoding, normalized: bool, out: &mut Vec<u8>) {
    let scaled = |number: f64, largest: f64| if normalized { (number * largest).round() } else { number };
    let mut integer = |number: i64| match type_size(data_type) {
        1 => out.push(number as u8),
        2 => out.extend((number as u16).to_ne_bytes()),
        _ => out.extend((number as u32).to_ne_bytes()),
    };
    if let Some(fields) = fields(data_type) {
        let field = |(number, (shift, bits)): (f64, (u32, u32))| {
            (scaled(number, f64::from((1 << bits) - 1)) as i64) << shift
        };
        return integer(texel.into_iter().zip(fields).map(field).sum());
    }
    for number in channels(format).iter().map(|channel| texel[*channel]) {
        integer(match data_type {
            FLOAT => (number as f32).to_bits().into(),
            HALF_FLOAT | HALF_FLOAT_OES => half::f16::from_f64(number).to_bits().into(),
            _ => scaled(number, largest(data_type)) as i64,
        });
    }
}

/// Tightly packed pixels in another encoding. Neither may be one of the packed float types.
pub fn convert<'a>(bytes: Cow<'a, [u8]>, from: Encoding, to: Encoding, premultiply: bool) -> Cow<'a, [u8]> {
    let premultiply = premultiply && channels(from.0).contains(&3);
    if from == to && !premultiply {
        return bytes;
    }
    let size = pixel_size(from.0, from.1);
    let mut out = Vec::with_capacity(bytes.len() / size * pixel_size(to.0, to.1));
    if from == RGBA_BYTES && to.1 == UNSIGNED_BYTE {
        let picked = channels(to.0);
        for texel in bytes.as_chunks::<4>().0 {
            for &channel in picked {
                let alpha = if premultiply && channel < 3 { u32::from(texel[3]) } else { 255 };
                out.push(((u32::from(texel[channel]) * alpha + 127) / 255) as u8);
            }
        }
        return out.into();
    }
    let normalized = !is_integer(from.0);
    for bytes in bytes.chunks_exact(size) {
        let [red, green, blue, alpha] = unpack(bytes, from, normalized);
        let factor = if premultiply && normalized { alpha } else { 1.0 };
        pack([red * factor, green * factor, blue * factor, alpha], to, normalized, &mut out);
    }
    out.into()
}

/// The type in which an image's pixels reach the driver.
pub fn image_type(data_type: u32) -> u32 {
    if data_type == UNSIGNED_INT_10F_11F_11F_REV { FLOAT } else { data_type }
}

/// The part of an image that an upload of this size takes. The rules have checked that it lies inside.
pub fn of_image<'a>(image: &'a JsImage, size: [i32; 3], to: Encoding, packing: Packing) -> Cow<'a, [u8]> {
    let heeded = |flag: bool| flag && !image.is_bitmap;
    let whole = Packing::TIGHT.rows([image.width as i32, image.height as i32, 1], RGBA, UNSIGNED_BYTE);
    let whole = whole.gather(&image.rgba, heeded(packing.flip));
    let part = Packing { alignment: 1, row_length: image.width as usize, ..packing };
    let part = part.rows(size, RGBA, UNSIGNED_BYTE);
    let part = match whole {
        Cow::Borrowed(whole) => part.gather(whole, false),
        Cow::Owned(whole) if whole.len() == part.tight_size() => whole.into(),
        Cow::Owned(whole) => part.gather(&whole, false).into_owned().into(),
    };
    convert(part, RGBA_BYTES, (to.0, image_type(to.1)), heeded(packing.premultiply))
}

/// What a new image holds: zeros, or the far depth.
pub fn blank((format, data_type): Encoding, pixels: usize) -> Vec<u8> {
    let far = match (format, data_type) {
        (DEPTH_COMPONENT, FLOAT) => 1f32.to_ne_bytes().to_vec(),
        (DEPTH_COMPONENT, _) => vec![u8::MAX; type_size(data_type)],
        (DEPTH_STENCIL, UNSIGNED_INT_24_8) => 0xFFFF_FF00_u32.to_ne_bytes().to_vec(),
        (DEPTH_STENCIL, _) => [1f32.to_ne_bytes(), [0; 4]].concat(),
        _ => return vec![0; pixels * pixel_size(format, data_type)],
    };
    far.repeat(pixels)
}

//! How many bytes numbers and images take.

use glow::*;

pub fn type_size(data_type: u32) -> usize {
    match data_type {
        BYTE | UNSIGNED_BYTE => 1,
        SHORT | UNSIGNED_SHORT | HALF_FLOAT => 2,
        _ => 4,
    }
}

/// One number of a vertex. Normalised integers follow ES 3.0, section 2.1.6.1.
pub fn decode(bytes: &[u8], data_type: u32, normalized: bool) -> f32 {
    use bytemuck::pod_read_unaligned as read;
    let (number, largest) = match data_type {
        BYTE => (read::<i8>(bytes).into(), i8::MAX.into()),
        UNSIGNED_BYTE => (read::<u8>(bytes).into(), u8::MAX.into()),
        SHORT => (read::<i16>(bytes).into(), i16::MAX.into()),
        UNSIGNED_SHORT => (read::<u16>(bytes).into(), u16::MAX.into()),
        INT => (read::<i32>(bytes) as f32, i32::MAX as f32),
        UNSIGNED_INT => (read::<u32>(bytes) as f32, u32::MAX as f32),
        HALF_FLOAT => return half::f16::from_bits(read(bytes)).into(),
        _ => return read(bytes),
    };
    if normalized { f32::max(number / largest, -1.0) } else { number }
}

/// Every row but the last is padded to a multiple of `alignment`.
pub fn image_size(width: i32, height: i32, format: u32, data_type: u32, alignment: usize) -> usize {
    let channels = match format {
        RGBA | RGBA_INTEGER => 4,
        RGB => 3,
        RG | LUMINANCE_ALPHA => 2,
        _ => 1,
    };
    let row = width as usize * channels * type_size(data_type);
    (height as usize).checked_sub(1).map_or(0, |rows| rows * row.next_multiple_of(alignment) + row)
}

/// Whether pixels of this format and type may fill an image of this internal format (ES 3.0, table 3.2).
pub fn formats_agree(internal_format: u32, format: u32, data_type: u32) -> bool {
    let (wanted, types): (u32, &[u32]) = match internal_format {
        R8 => (RED, &[UNSIGNED_BYTE]),
        RG8 => (RG, &[UNSIGNED_BYTE]),
        RGB8 => (RGB, &[UNSIGNED_BYTE]),
        RGBA8 | SRGB8_ALPHA8 => (RGBA, &[UNSIGNED_BYTE]),
        R16F => (RED, &[HALF_FLOAT, FLOAT]),
        RG16F => (RG, &[HALF_FLOAT, FLOAT]),
        RGBA16F => (RGBA, &[HALF_FLOAT, FLOAT]),
        R32F => (RED, &[FLOAT]),
        RG32F => (RG, &[FLOAT]),
        RGBA32F => (RGBA, &[FLOAT]),
        RGBA32UI => (RGBA_INTEGER, &[UNSIGNED_INT]),
        unsized_format => (unsized_format, &[UNSIGNED_BYTE]),
    };
    format == wanted && types.contains(&data_type)
}

/// Whether `LINEAR` filtering works on it without an extension (ES 3.0, table 3.13).
pub fn is_filterable(internal_format: u32) -> bool {
    !matches!(internal_format, R32F | RG32F | RGBA32F | RGBA32UI)
}

/// `generateMipmap` wants an unsized format, or one that can be both filtered and drawn into.
pub fn can_generate_mipmaps(internal_format: u32) -> bool {
    is_filterable(internal_format) && !matches!(internal_format, R16F | RG16F | RGBA16F)
}

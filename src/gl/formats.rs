//! Every way to store an image (ES 3.0 tables 3.2, 3.3 and 3.13, and the extensions).

use Kind::*;
use glow::*;

use super::constants::webgl::HALF_FLOAT_OES;
use super::features::*;

/// What the numbers of an image are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// From 0 to 1.
    Unit,
    /// From -1 to 1.
    Signed,
    Float,
    Int,
    Uint,
}

#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// What the program calls it. Several rows share a name such as `RGBA`, and differ by type.
    pub internal: u32,
    /// The sized format that the driver stores.
    pub stored: u32,
    /// The `format` of its uploads.
    pub format: u32,
    /// The types of its uploads. The first loses nothing.
    pub types: &'static [u32],
    /// Red, green, blue, alpha, depth, stencil.
    pub bits: [u8; 6],
    pub kind: Kind,
    /// What a context needs to make a texture or a renderbuffer of it, to draw into it, and to filter it.
    pub texture: Features,
    pub renderbuffer: Features,
    pub drawable: Features,
    pub filterable: Features,
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        (self.stored, self.format) == (other.stored, other.format)
    }
}

const fn color(
    internal: u32,
    format: u32,
    types: &'static [u32],
    [r, g, b, a]: [u8; 4],
    kind: Kind,
) -> Format {
    let filterable = match kind {
        Int | Uint => NEITHER,
        Float if r == 32 || a == 32 => FLOAT_FILTERS,
        Float => WEBGL2 | HALF_FILTERS,
        Unit | Signed => BOTH,
    };
    let (bits, texture, renderbuffer, drawable) = ([r, g, b, a, 0, 0], WEBGL2, NEITHER, NEITHER);
    Format {
        internal,
        stored: internal,
        format,
        types,
        bits,
        kind,
        texture,
        renderbuffer,
        drawable,
        filterable,
    }
}

const fn depth(
    internal: u32,
    format: u32,
    types: &'static [u32],
    [depth, stencil]: [u8; 2],
    kind: Kind,
) -> Format {
    Format { bits: [0, 0, 0, 0, depth, stencil], ..color(internal, format, types, [0; 4], kind).target() }
}

impl Format {
    /// Any context that can make one can draw into it.
    const fn target(self) -> Self {
        Self { renderbuffer: WEBGL2, drawable: BOTH, ..self }
    }

    const fn target_with(self, needs: Features) -> Self {
        Self { renderbuffer: needs, drawable: needs, ..self }
    }

    const fn renderbuffer(self, needs: Features) -> Self {
        Self { renderbuffer: needs, ..self }
    }

    /// The texture that `texImage2D` makes when it is given the format's own name and no size.
    const fn without_size(self, needs: Features) -> Self {
        Self { internal: self.format, texture: needs, renderbuffer: NEITHER, ..self }
    }
}

const BYTES: &[u32] = &[UNSIGNED_BYTE];
const HALVES: &[u32] = &[HALF_FLOAT, FLOAT];
const ANY_HALF_TARGETS: Features = FLOAT_TARGETS_2 | HALF_TARGETS;

#[rustfmt::skip]
pub static FORMATS: &[Format] = &[
    color(RGBA8,   RGBA, BYTES,                     [8, 8, 8, 8], Unit).target().without_size(BOTH),
    color(RGBA4,   RGBA, &[UNSIGNED_SHORT_4_4_4_4], [4, 4, 4, 4], Unit).target().without_size(BOTH),
    color(RGB5_A1, RGBA, &[UNSIGNED_SHORT_5_5_5_1], [5, 5, 5, 1], Unit).target().without_size(BOTH),
    color(RGB8,    RGB,  BYTES,                     [8, 8, 8, 0], Unit).target().without_size(BOTH),
    color(RGB565,  RGB,  &[UNSIGNED_SHORT_5_6_5],   [5, 6, 5, 0], Unit).target().without_size(BOTH),
    color(R8,      LUMINANCE,       BYTES,          [8, 0, 0, 0], Unit).without_size(BOTH),
    color(RG8,     LUMINANCE_ALPHA, BYTES,          [8, 0, 0, 8], Unit).without_size(BOTH),
    color(R8,      ALPHA,           BYTES,          [0, 0, 0, 8], Unit).without_size(BOTH),

    color(RGBA32F, RGBA,            &[FLOAT], [32, 32, 32, 32], Float).target_with(FLOAT_TARGETS_1).without_size(FLOAT_TEXTURES),
    color(RGBA32F, RGB,             &[FLOAT], [32, 32, 32, 0],  Float).target_with(FLOAT_TARGETS_1).without_size(FLOAT_TEXTURES),
    color(R32F,    LUMINANCE,       &[FLOAT], [32, 0, 0, 0],    Float).without_size(FLOAT_TEXTURES),
    color(RG32F,   LUMINANCE_ALPHA, &[FLOAT], [32, 0, 0, 32],   Float).without_size(FLOAT_TEXTURES),
    color(R32F,    ALPHA,           &[FLOAT], [0, 0, 0, 32],    Float).without_size(FLOAT_TEXTURES),
    color(RGBA16F, RGBA,            &[HALF_FLOAT_OES], [16, 16, 16, 16], Float).target_with(HALF_TARGETS).without_size(HALF_TEXTURES),
    color(RGB16F,  RGB,             &[HALF_FLOAT_OES], [16, 16, 16, 0],  Float).target_with(HALF_TARGETS).without_size(HALF_TEXTURES),
    color(R16F,    LUMINANCE,       &[HALF_FLOAT_OES], [16, 0, 0, 0],    Float).without_size(HALF_TEXTURES),
    color(RG16F,   LUMINANCE_ALPHA, &[HALF_FLOAT_OES], [16, 0, 0, 16],   Float).without_size(HALF_TEXTURES),
    color(R16F,    ALPHA,           &[HALF_FLOAT_OES], [0, 0, 0, 16],    Float).without_size(HALF_TEXTURES),
    color(SRGB8,        SRGB,       BYTES, [8, 8, 8, 0], Unit).without_size(SRGB_IMAGES),
    color(SRGB8_ALPHA8, SRGB_ALPHA, BYTES, [8, 8, 8, 8], Unit).target().without_size(SRGB_IMAGES),
    depth(DEPTH_COMPONENT16, DEPTH_COMPONENT, &[UNSIGNED_SHORT],    [16, 0], Unit).without_size(DEPTH_TEXTURES),
    depth(DEPTH_COMPONENT24, DEPTH_COMPONENT, &[UNSIGNED_INT],      [24, 0], Unit).without_size(DEPTH_TEXTURES),
    depth(DEPTH24_STENCIL8,  DEPTH_STENCIL,   &[UNSIGNED_INT_24_8], [24, 8], Unit).without_size(DEPTH_TEXTURES).renderbuffer(BOTH),

    color(R8,           RED,  BYTES, [8, 0, 0, 0], Unit).target(),
    color(RG8,          RG,   BYTES, [8, 8, 0, 0], Unit).target(),
    color(RGB8,         RGB,  BYTES, [8, 8, 8, 0], Unit).target(),
    color(RGBA8,        RGBA, BYTES, [8, 8, 8, 8], Unit).target(),
    color(SRGB8,        RGB,  BYTES, [8, 8, 8, 0], Unit),
    color(SRGB8_ALPHA8, RGBA, BYTES, [8, 8, 8, 8], Unit).target().renderbuffer(WEBGL2 | SRGB_IMAGES),
    color(RGB565,   RGB,  &[UNSIGNED_SHORT_5_6_5, UNSIGNED_BYTE],   [5, 6, 5, 0], Unit).target().renderbuffer(BOTH),
    color(RGBA4,    RGBA, &[UNSIGNED_SHORT_4_4_4_4, UNSIGNED_BYTE], [4, 4, 4, 4], Unit).target().renderbuffer(BOTH),
    color(RGB5_A1,  RGBA, &[UNSIGNED_SHORT_5_5_5_1, UNSIGNED_BYTE, UNSIGNED_INT_2_10_10_10_REV], [5, 5, 5, 1], Unit)
        .target().renderbuffer(BOTH),
    color(RGB10_A2, RGBA, &[UNSIGNED_INT_2_10_10_10_REV], [10, 10, 10, 2], Unit).target(),
    color(R8_SNORM,    RED,  &[BYTE], [8, 0, 0, 0], Signed),
    color(RG8_SNORM,   RG,   &[BYTE], [8, 8, 0, 0], Signed),
    color(RGB8_SNORM,  RGB,  &[BYTE], [8, 8, 8, 0], Signed),
    color(RGBA8_SNORM, RGBA, &[BYTE], [8, 8, 8, 8], Signed),

    color(R16F,    RED,  HALVES,   [16, 0, 0, 0],    Float).target_with(ANY_HALF_TARGETS),
    color(RG16F,   RG,   HALVES,   [16, 16, 0, 0],   Float).target_with(ANY_HALF_TARGETS),
    color(RGB16F,  RGB,  HALVES,   [16, 16, 16, 0],  Float),
    color(RGBA16F, RGBA, HALVES,   [16, 16, 16, 16], Float).target_with(ANY_HALF_TARGETS),
    color(R32F,    RED,  &[FLOAT], [32, 0, 0, 0],    Float).target_with(FLOAT_TARGETS_2),
    color(RG32F,   RG,   &[FLOAT], [32, 32, 0, 0],   Float).target_with(FLOAT_TARGETS_2),
    color(RGB32F,  RGB,  &[FLOAT], [32, 32, 32, 0],  Float),
    color(RGBA32F, RGBA, &[FLOAT], [32, 32, 32, 32], Float).target_with(FLOAT_TARGETS_1 | FLOAT_TARGETS_2),
    color(R11F_G11F_B10F, RGB, &[HALF_FLOAT, FLOAT, UNSIGNED_INT_10F_11F_11F_REV], [11, 11, 10, 0], Float)
        .target_with(FLOAT_TARGETS_2),
    color(RGB9_E5, RGB, &[HALF_FLOAT, FLOAT, UNSIGNED_INT_5_9_9_9_REV], [9, 9, 9, 0], Float),

    color(R8UI,     RED_INTEGER,  BYTES,             [8, 0, 0, 0],     Uint).target(),
    color(RG8UI,    RG_INTEGER,   BYTES,             [8, 8, 0, 0],     Uint).target(),
    color(RGB8UI,   RGB_INTEGER,  BYTES,             [8, 8, 8, 0],     Uint),
    color(RGBA8UI,  RGBA_INTEGER, BYTES,             [8, 8, 8, 8],     Uint).target(),
    color(R16UI,    RED_INTEGER,  &[UNSIGNED_SHORT], [16, 0, 0, 0],    Uint).target(),
    color(RG16UI,   RG_INTEGER,   &[UNSIGNED_SHORT], [16, 16, 0, 0],   Uint).target(),
    color(RGB16UI,  RGB_INTEGER,  &[UNSIGNED_SHORT], [16, 16, 16, 0],  Uint),
    color(RGBA16UI, RGBA_INTEGER, &[UNSIGNED_SHORT], [16, 16, 16, 16], Uint).target(),
    color(R32UI,    RED_INTEGER,  &[UNSIGNED_INT],   [32, 0, 0, 0],    Uint).target(),
    color(RG32UI,   RG_INTEGER,   &[UNSIGNED_INT],   [32, 32, 0, 0],   Uint).target(),
    color(RGB32UI,  RGB_INTEGER,  &[UNSIGNED_INT],   [32, 32, 32, 0],  Uint),
    color(RGBA32UI, RGBA_INTEGER, &[UNSIGNED_INT],   [32, 32, 32, 32], Uint).target(),
    color(RGB10_A2UI, RGBA_INTEGER, &[UNSIGNED_INT_2_10_10_10_REV], [10, 10, 10, 2], Uint).target(),
    color(R8I,      RED_INTEGER,  &[BYTE],           [8, 0, 0, 0],     Int).target(),
    color(RG8I,     RG_INTEGER,   &[BYTE],           [8, 8, 0, 0],     Int).target(),
    color(RGB8I,    RGB_INTEGER,  &[BYTE],           [8, 8, 8, 0],     Int),
    color(RGBA8I,   RGBA_INTEGER, &[BYTE],           [8, 8, 8, 8],     Int).target(),
    color(R16I,     RED_INTEGER,  &[SHORT],          [16, 0, 0, 0],    Int).target(),
    color(RG16I,    RG_INTEGER,   &[SHORT],          [16, 16, 0, 0],   Int).target(),
    color(RGB16I,   RGB_INTEGER,  &[SHORT],          [16, 16, 16, 0],  Int),
    color(RGBA16I,  RGBA_INTEGER, &[SHORT],          [16, 16, 16, 16], Int).target(),
    color(R32I,     RED_INTEGER,  &[INT],            [32, 0, 0, 0],    Int).target(),
    color(RG32I,    RG_INTEGER,   &[INT],            [32, 32, 0, 0],   Int).target(),
    color(RGB32I,   RGB_INTEGER,  &[INT],            [32, 32, 32, 0],  Int),
    color(RGBA32I,  RGBA_INTEGER, &[INT],            [32, 32, 32, 32], Int).target(),

    depth(DEPTH_COMPONENT16,  DEPTH_COMPONENT, &[UNSIGNED_SHORT, UNSIGNED_INT],   [16, 0], Unit).renderbuffer(BOTH),
    depth(DEPTH_COMPONENT24,  DEPTH_COMPONENT, &[UNSIGNED_INT],                   [24, 0], Unit),
    depth(DEPTH_COMPONENT32F, DEPTH_COMPONENT, &[FLOAT],                          [32, 0], Float),
    depth(DEPTH24_STENCIL8,   DEPTH_STENCIL,   &[UNSIGNED_INT_24_8],              [24, 8], Unit),
    depth(DEPTH32F_STENCIL8,  DEPTH_STENCIL,   &[FLOAT_32_UNSIGNED_INT_24_8_REV], [32, 8], Float),
    Format { texture: NEITHER, ..depth(STENCIL_INDEX8, STENCIL_INDEX, BYTES, [0, 8], Uint).renderbuffer(BOTH) },
];

impl Format {
    /// What `texImage2D` makes from these arguments.
    pub fn uploaded(internal: u32, format: u32, data_type: u32) -> Option<&'static Self> {
        FORMATS.iter().find(|row| row.internal == internal && row.takes(format, data_type))
    }

    /// What `renderbufferStorage` and `texStorage2D` make.
    pub fn sized(internal: u32) -> Option<&'static Self> {
        FORMATS.iter().find(|row| row.internal == internal && (row.is_sized() || row.renderbuffer != NEITHER))
    }

    pub fn takes(&self, format: u32, data_type: u32) -> bool {
        self.format == format && self.types.contains(&data_type)
    }

    pub fn is_sized(&self) -> bool {
        self.internal == self.stored
    }

    /// It is stored with an alpha that it does not have, because no ES driver draws into `RGB32F`.
    pub fn is_padded(&self) -> bool {
        (self.stored, self.format) == (RGBA32F, RGB)
    }

    pub fn is_srgb(&self) -> bool {
        matches!(self.stored, SRGB8 | SRGB8_ALPHA8)
    }

    pub fn has_depth(&self) -> bool {
        self.bits[4] > 0
    }

    pub fn has_stencil(&self) -> bool {
        self.bits[5] > 0
    }

    pub fn is_color(&self) -> bool {
        !self.has_depth() && !self.has_stencil()
    }

    /// The kind of number that a shader reads from it or writes to it: `Float`, `Int` or `Uint`.
    pub fn shader_kind(&self) -> Kind {
        match self.kind {
            Unit | Signed | Float => Float,
            integer => integer,
        }
    }

    /// The format and type in which every driver can read it back.
    pub fn read_as(&self) -> (u32, u32) {
        match self.kind {
            _ if self.stored == RGB10_A2 => (RGBA, UNSIGNED_INT_2_10_10_10_REV),
            Unit | Signed => (RGBA, UNSIGNED_BYTE),
            Float => (RGBA, FLOAT),
            Int => (RGBA_INTEGER, INT),
            Uint => (RGBA_INTEGER, UNSIGNED_INT),
        }
    }

    /// The further format and type that `readPixels` takes for it: its own.
    pub fn also_read_as(&self, features: Features) -> (u32, u32) {
        match (self.format, self.types[0]) {
            (SRGB_ALPHA, data_type) => (RGBA, data_type),
            (format, HALF_FLOAT) if features & WEBGL1 != 0 => (format, HALF_FLOAT_OES),
            pair => pair,
        }
    }
}

//! The limits on a shader. Those that depend on the device are Chromium's on its software renderer.

/// Bytes of source.
pub const SOURCE_BYTES: usize = 16 << 20;
/// Levels of statements and operators together, and so the depth of any tree.
pub const NESTING: u32 = 256;
/// Tokens that all the macros of a shader may produce.
pub const EXPANDED_TOKENS: usize = 4_000_000;
/// Tokens that one use of a macro with parameters may produce.
pub const INVOCATION_TOKENS: usize = 10_000;
/// Errors reported for a shader, and likewise other findings.
pub const DIAGNOSTICS: usize = 50;

pub const WEBGL1_TOKEN_LENGTH: usize = 256;
pub const WEBGL2_TOKEN_LENGTH: usize = 1024;
pub const STRUCT_NESTING: u32 = 4;
pub const FIELDS: usize = 16_383;
pub const PARAMETERS: usize = 255;
pub const CALL_DEPTH: u32 = 256;
pub const VARIABLE_BYTES: u64 = 64 << 10;
pub const ALL_VARIABLES_BYTES: u64 = 16 << 20;
pub const UNIFORM_BYTES: u64 = 2 << 30;

pub const ATTRIBUTES: u32 = 16;
pub const VARYING_VECTORS: u32 = 31;
pub const UNIFORM_VECTORS: u32 = 4096;
pub const UNIFORM_BLOCKS: u32 = 14;
pub const BLOCK_BYTES: u64 = 64 << 10;
pub const TEXTURE_UNITS: u32 = 32;
pub const DRAW_BUFFERS: u32 = 8;
pub const CLIP_DISTANCES: u32 = 8;
pub const TEXEL_OFFSETS: std::ops::RangeInclusive<i32> = -8..=7;

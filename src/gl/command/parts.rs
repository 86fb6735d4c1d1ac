//! What several calls have in common.

use serde::{Deserialize, Serialize};

use crate::gl::data::Pixels;

/// What a call does to the pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Changes a setting or an object.
    Sets,
    /// Only asks a question, so it cannot be skipped.
    Asks,
    /// Runs the program in use.
    Draws,
    /// Changes the framebuffer with no program.
    Paints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub mode: u32,
    /// The first vertex, or with indices the offset in bytes of the first index.
    pub start: i32,
    pub count: i32,
    pub index_type: Option<u32>,
    pub instances: i32,
}

impl Draw {
    /// By whether they are instanced, then by whether they are indexed.
    pub const MULTI_CALLS: [[&str; 2]; 2] = [
        ["multiDrawArrays", "multiDrawElements"],
        ["multiDrawArraysInstanced", "multiDrawElementsInstanced"],
    ];
}

/// A box within one image of a texture.
#[derive(Clone, Copy, Debug)]
pub struct Region {
    /// A texture target, or a face of a cube map.
    pub target: u32,
    pub level: i32,
    pub origin: [i32; 3],
    pub size: [i32; 3],
    /// The internal format and the border, when the call makes the image anew.
    pub defines: Option<(u32, i32)>,
}

impl Region {
    pub fn whole(target: u32, level: i32, size: [i32; 3], internal_format: u32, border: i32) -> Self {
        Self { target, level, origin: [0; 3], size, defines: Some((internal_format, border)) }
    }

    pub fn part(target: u32, level: i32, origin: [i32; 3], size: [i32; 3]) -> Self {
        Self { target, level, origin, size, defines: None }
    }

    pub fn is_layered(&self) -> bool {
        matches!(self.target, glow::TEXTURE_3D | glow::TEXTURE_2D_ARRAY)
    }

    pub fn upload(self, format: u32, data_type: u32, pixels: &Pixels) -> Upload<'_> {
        Upload { region: self, format, data_type, pixels }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Upload<'a> {
    pub region: Region,
    pub format: u32,
    pub data_type: u32,
    pub pixels: &'a Pixels,
}

/// Why JavaScript's arguments, though of the right types, make no call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NullData,
    /// An offset or a length reaches past the end of an array.
    PastTheEnd,
    /// The same, in the calls where WebGL counts it as an invalid operation.
    PastTheEndOfPixels,
}

/// Contents that the GPU has worked out, which no short list of calls would make again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Held {
    Canvas,
    Buffer { id: u32 },
    Image { id: u32, target: u32, level: i32 },
}

//! The bytes and images that a program hands over, with what is known of their type.

use std::sync::Arc;

use bytemuck::pod_read_unaligned as read;
use serde::{Deserialize, Serialize};

/// The class of a JavaScript typed array. Saved recordings store it by position, so add to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ViewKind {
    /// Bytes from Rust, which may stand for any type.
    Raw,
    Int8,
    Uint8,
    Uint8Clamped,
    Int16,
    Uint16,
    Int32,
    Uint32,
    Float32,
    Float64,
    DataView,
    ArrayBuffer,
}

impl ViewKind {
    pub fn element_size(self) -> usize {
        use ViewKind::*;
        match self {
            Raw | Int8 | Uint8 | Uint8Clamped | DataView | ArrayBuffer => 1,
            Int16 | Uint16 => 2,
            Int32 | Uint32 | Float32 => 4,
            Float64 => 8,
        }
    }

    /// Its elements, unless it is only bytes.
    pub fn numbers(self, bytes: &[u8]) -> Option<impl ExactSizeIterator<Item = f64>> {
        let number: fn(&[u8]) -> f64 = match self {
            Self::Raw | Self::DataView | Self::ArrayBuffer => return None,
            Self::Int8 => |bytes| read::<i8>(bytes).into(),
            Self::Uint8 | Self::Uint8Clamped => |bytes| bytes[0].into(),
            Self::Int16 => |bytes| read::<i16>(bytes).into(),
            Self::Uint16 => |bytes| read::<u16>(bytes).into(),
            Self::Int32 => |bytes| read::<i32>(bytes).into(),
            Self::Uint32 => |bytes| read::<u32>(bytes).into(),
            Self::Float32 => |bytes| read::<f32>(bytes).into(),
            Self::Float64 => read::<f64>,
        };
        Some(bytes.chunks_exact(self.element_size()).map(number))
    }

    /// The class that pixels of this type must come in.
    pub fn for_pixels(data_type: u32) -> Option<Self> {
        Some(match data_type {
            glow::BYTE => Self::Int8,
            glow::UNSIGNED_BYTE => Self::Uint8,
            glow::SHORT => Self::Int16,
            glow::INT => Self::Int32,
            glow::FLOAT => Self::Float32,
            glow::FLOAT_32_UNSIGNED_INT_24_8_REV => return None,
            _ if super::pixels::type_size(data_type) == 2 => Self::Uint16,
            _ => Self::Uint32,
        })
    }

    pub fn holds_pixels(self, data_type: u32) -> bool {
        let own = if self == Self::Uint8Clamped { Self::Uint8 } else { self };
        self == Self::Raw || Self::for_pixels(data_type) == Some(own)
    }
}

/// JavaScript's name for the class.
impl std::fmt::Display for ViewKind {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Raw => write!(out, "Uint8Array"),
            Self::DataView | Self::ArrayBuffer => write!(out, "{self:?}"),
            _ => write!(out, "{self:?}Array"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub kind: ViewKind,
    pub bytes: Arc<[u8]>,
}

impl std::ops::Deref for Data {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes
    }
}

impl<T: Into<Arc<[u8]>>> From<T> for Data {
    fn from(bytes: T) -> Self {
        Self { kind: ViewKind::Raw, bytes: bytes.into() }
    }
}

/// An image, canvas or video frame of a page.
#[derive(Clone, PartialEq)]
pub struct JsImage {
    pub width: u32,
    pub height: u32,
    /// Straight alpha, the top row first.
    pub rgba: Vec<u8>,
    /// An `ImageBitmap` was flipped and premultiplied when it was made, so `pixelStorei` does neither.
    pub is_bitmap: bool,
}

impl std::fmt::Debug for JsImage {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "<{}x{} image>", self.width, self.height)
    }
}

/// Where an upload's pixels come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Pixels {
    None,
    Data(Data),
    /// In the buffer that is bound to `PIXEL_UNPACK_BUFFER`.
    Offset(i32),
    /// An image that gave the call its size.
    Image(Arc<JsImage>),
    /// The part of an image that the call's own size picks.
    PartOfImage(Arc<JsImage>),
}

/// The array that a call writes its answer into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub kind: ViewKind,
    /// The bytes that the call may write, and how many of the array come before them.
    pub length: usize,
    pub start: usize,
}

impl Room {
    pub fn of(bytes: &[u8]) -> Self {
        Self { kind: ViewKind::Raw, length: bytes.len(), start: 0 }
    }
}

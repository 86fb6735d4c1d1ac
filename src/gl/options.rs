//! What kind of context a program draws in.

use serde::{Deserialize, Serialize};

use super::features::{Features, WEBGL1, WEBGL2};
use crate::diagnostic::{Error, Text, fill};
use crate::language::Dialect;

const BAD_SIZE: Text = Text::new(
    "a picture cannot be {width}x{height}: each side must be from 1 to {limit} pixels, such as 800x600",
    "画面不能是 {width}x{height}：每条边须在 1 到 {limit} 像素之间，例如 800x600",
);

/// Whose rules apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Api {
    /// OpenGL ES 2 as WebGL1 restricts it, with GLSL ES 1.00.
    #[cfg_attr(feature = "app", value(name = "webgl1"))]
    WebGl1,
    /// OpenGL ES 3 as WebGL2 restricts it, with GLSL ES 3.00.
    #[cfg_attr(feature = "app", value(alias = "webgl2"))]
    Gles3,
}

impl Api {
    /// Both, oldest first.
    pub const ALL: [Self; 2] = [Self::WebGl1, Self::Gles3];

    /// The name that `--api` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::WebGl1 => "webgl1",
            Self::Gles3 => "gles3",
        }
    }

    pub(crate) fn es_version(self) -> u8 {
        if self == Self::WebGl1 { 2 } else { 3 }
    }

    pub(crate) fn feature(self) -> Features {
        match self {
            Self::WebGl1 => WEBGL1,
            Self::Gles3 => WEBGL2,
        }
    }

    /// The newest GLSL that it accepts.
    pub(crate) fn dialect(self) -> Dialect {
        match self {
            Self::WebGl1 => Dialect::Es100,
            Self::Gles3 => Dialect::Es300,
        }
    }
}

/// How `mediump` and `lowp` are computed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
pub enum Precision {
    /// With all 32 bits and with variables starting at zero, as desktop browsers do.
    #[default]
    Browser,
    /// As this driver chooses, often with 16 bits, as phones do.
    Driver,
}

/// A drawing surface and its rules, like the arguments of a page's `getContext`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canvas {
    /// Whose rules apply.
    pub api: Api,
    /// In physical pixels.
    pub width: u32,
    /// In physical pixels.
    pub height: u32,
    /// How `mediump` is computed.
    pub precision: Precision,
    /// Asks for multisampling. As in WebGL it is a request: a driver with only ES 2 ignores it.
    pub antialias: bool,
    /// Keeps colour and depth from one frame to the next, as native GL does. Browsers wipe them.
    pub preserve_drawing_buffer: bool,
    /// Whether it has an alpha channel. Without one, alpha reads as 1.
    pub alpha: bool,
    /// Whether a page takes its colours as already multiplied by alpha. Drawing is the same either way.
    pub premultiplied_alpha: bool,
    /// Whether it has a depth buffer.
    pub depth: bool,
    /// Whether it has a stencil buffer.
    pub stencil: bool,
}

impl Canvas {
    /// The longest side of a canvas.
    pub const MAX_SIDE: u32 = 8192;

    /// A canvas that behaves like a desktop browser's, without multisampling.
    pub fn new(api: Api, width: u32, height: u32) -> Self {
        Self {
            api,
            width,
            height,
            precision: Precision::Browser,
            antialias: false,
            preserve_drawing_buffer: false,
            alpha: true,
            premultiplied_alpha: true,
            depth: true,
            stencil: false,
        }
    }

    pub(crate) fn check_size(width: u32, height: u32, limit: u32) -> Result<(), Error> {
        if [width, height].iter().all(|side| (1..=limit).contains(side)) {
            return Ok(());
        }
        Err(Error(fill!(BAD_SIZE, width = width, height = height, limit = limit)))
    }
}

//! The uniforms that The Book of Shaders, glslViewer, glslsandbox and Shadertoy supply.

use crate::javascript::Live;
use crate::scene::Frame;

/// A name without the prefix, case and underscores that differ from site to site: `u_time`, `iTime`
/// and `time` are all `time`.
pub fn plain(name: &str) -> String {
    let rest = match name.as_bytes() {
        [b'u' | b'v' | b'a' | b'i' | b'f', b'_' | b'A'..=b'Z', ..] => &name[1..],
        _ => name,
    };
    rest.replace('_', "").to_ascii_lowercase()
}

/// A value that changes with the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Time,
    Delta,
    FrameIndex,
    FrameRate,
    Resolution,
    /// p5's, for a filter.
    TexelSize,
    /// In pixels.
    Mouse,
    /// glslsandbox's, from 0 to 1.
    MouseFraction,
    /// Shadertoy's, which follows only a drag.
    Drag,
    Date,
    /// glslsandbox's view, one unit high.
    SurfaceSize,
    Constant(f64),
}

impl Input {
    pub fn named(name: &str, is_wgsl: bool) -> Option<Self> {
        Some(match plain(name).as_str() {
            "time" | "globaltime" | "channeltime" => Self::Time,
            "delta" | "timedelta" | "deltatime" => Self::Delta,
            "frame" | "framecount" => Self::FrameIndex,
            "framerate" => Self::FrameRate,
            "resolution" | "glessonsresolution" | "canvassize" => Self::Resolution,
            "texelsize" if name == "texelSize" => Self::TexelSize,
            "mouse" if name == "mouse" && !is_wgsl => Self::MouseFraction,
            "mouse" if name == "iMouse" && !is_wgsl => Self::Drag,
            "mouse" => Self::Mouse,
            "date" => Self::Date,
            "surfacesize" => Self::SurfaceSize,
            "pixeldensity" => Self::Constant(1.0),
            "samplerate" => Self::Constant(44100.0),
            _ => return None,
        })
    }

    /// A uniform takes as many of these as its type has components.
    pub fn values(self, frame: &Frame, from_top: bool) -> [f64; 4] {
        use Live::*;
        let get = |live| frame.get(live);
        match self {
            Self::Time => [get(Time); 4],
            Self::Delta => [get(Delta); 4],
            Self::FrameIndex => [get(Index); 4],
            Self::FrameRate => [get(Rate); 4],
            Self::Resolution => [get(Width), get(Height), 1.0, 1.0],
            Self::TexelSize => [get(PixelWidth), get(PixelHeight), 0.0, 0.0],
            Self::Mouse if from_top => [MouseX, MouseYFromTop, PressedX, PressedYFromTop].map(get),
            Self::Mouse => [MouseX, MouseY, PressedX, PressedY].map(get),
            Self::MouseFraction => [get(MouseFractionX), get(MouseFractionY), 0.0, 0.0],
            Self::Drag => [DragX, DragY, ClickX, ClickY].map(get),
            Self::Date => [Year, Month, Day, SecondsToday].map(get),
            Self::SurfaceSize => [get(Aspect), 1.0, 0.0, 0.0],
            Self::Constant(value) => [value; 4],
        }
    }
}

/// Whether a matrix is one of those that place a model.
pub fn is_transform(name: &str) -> bool {
    ["matrix", "mvp", "projection", "model", "view"].iter().any(|word| plain(name).contains(word))
}

/// The columns of such a matrix. Only a projection has anything to do: it spreads the `quad`.
pub fn transform(name: &str, [low, high]: [[f32; 2]; 2]) -> Option<[[f64; 4]; 4]> {
    let has = |word: &&str| plain(name).contains(word);
    let [(sx, tx), (sy, ty)] = [0, 1].map(|axis| match ["projection", "mvp"].iter().any(has) {
        true => (2.0 / (high[axis] - low[axis]), 0.0 - (high[axis] + low[axis]) / (high[axis] - low[axis])),
        false => (1.0, 0.0),
    });
    let columns = [[sx, 0.0, 0.0, 0.0], [0.0, sy, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [tx, ty, 0.0, 1.0]];
    is_transform(name).then(|| columns.map(|column| column.map(f64::from)))
}

/// Whether a sampler reads an earlier drawing rather than an image.
pub fn is_previous_frame(sampler: &str) -> bool {
    matches!(
        plain(sampler).trim_end_matches(|last: char| last.is_ascii_digit()),
        "backbuffer" | "bb" | "prevframe" | "previousframe" | "lastframe" | "buffer" | "doublebuffer"
    )
}

/// Whether this sampler reads that pass: `u_doubleBuffer0` reads `DOUBLE_BUFFER_0`.
pub fn is_buffer_of(sampler: &str, pass: &str) -> bool {
    plain(sampler) == plain(pass)
}

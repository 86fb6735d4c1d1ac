//! The sizes that `Gl` reports and keeps to.

/// Never more generous than a browser, so that what runs here runs anywhere.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub attributes: u32,
    /// The longest side of a texture, renderbuffer or canvas.
    pub image_side: u32,
    pub uniform_buffer_alignment: u32,
}

impl Limits {
    pub const MAX_ATTRIBUTES: usize = 16;
    pub const TEXTURE_UNITS: usize = 16;
    /// The fewest that ES 3.0 allows.
    pub const UNIFORM_BUFFER_BINDINGS: usize = 24;
    pub const MIN_UNIFORM_BUFFER_ALIGNMENT: u32 = 256;
    /// The most bytes in one buffer or image.
    pub const MAX_BYTES: usize = 1 << 30;
}

//! The sizes that `Gl` reports and keeps to, and what else it has of the driver.

use super::features::{Features, NEITHER};

macro_rules! limits {
    ($($(#[$doc:meta])* $field:ident: $name:ident = $usual:literal up to $most:literal,)*) => {
        /// Never more generous than a browser, so that what runs here runs anywhere.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Limits {
            $($(#[$doc])* pub $field: u32,)*
            pub uniform_buffer_alignment: u32,
            /// The extensions that the driver can supply.
            pub extensions: Features,
            /// Whether the program is JavaScript. It must then ask for its extensions, and where WebGL leaves
            /// a choice it gets Chromium's.
            pub is_script: bool,
        }

        impl Limits {
            /// The limits that a browser may set for its page.
            pub fn names() -> &'static [u32] {
                &[$(glow::$name,)* glow::UNIFORM_BUFFER_OFFSET_ALIGNMENT]
            }

            /// A browser's limits, or the usual ones, cut to what the driver has.
            pub(super) fn new(browser: &[(u32, i64)], driver: impl Fn(u32) -> u32) -> Self {
                let wanted = |name: u32, usual: i64, most: i64| {
                    let given = browser.iter().find(|(given, _)| *given == name);
                    given.map_or(usual, |(_, value)| (*value).clamp(1, most)) as u32
                };
                let alignment = glow::UNIFORM_BUFFER_OFFSET_ALIGNMENT;
                Self {
                    $($field: wanted(glow::$name, $usual, $most).min(driver(glow::$name)),)*
                    uniform_buffer_alignment: wanted(alignment, 256, 1024).next_multiple_of(driver(alignment).max(1)),
                    extensions: NEITHER,
                    is_script: false,
                }
            }

            pub fn get(&self, name: u32) -> Option<u32> {
                match name {
                    $(glow::$name => Some(self.$field),)*
                    glow::MAX_COLOR_ATTACHMENTS => Some(self.draw_buffers),
                    glow::UNIFORM_BUFFER_OFFSET_ALIGNMENT => Some(self.uniform_buffer_alignment),
                    _ => None,
                }
            }
        }
    };
}

limits! {
    attributes: MAX_VERTEX_ATTRIBS = 16 up to 16,
    texture_units: MAX_COMBINED_TEXTURE_IMAGE_UNITS = 64 up to 192,
    fragment_samplers: MAX_TEXTURE_IMAGE_UNITS = 32 up to 32,
    vertex_samplers: MAX_VERTEX_TEXTURE_IMAGE_UNITS = 32 up to 32,
    texture_side: MAX_TEXTURE_SIZE = 8192 up to 32768,
    cube_side: MAX_CUBE_MAP_TEXTURE_SIZE = 8192 up to 32768,
    /// The canvas's too.
    renderbuffer_side: MAX_RENDERBUFFER_SIZE = 8192 up to 32768,
    volume_side: MAX_3D_TEXTURE_SIZE = 2048 up to 16384,
    layers: MAX_ARRAY_TEXTURE_LAYERS = 2048 up to 2048,
    draw_buffers: MAX_DRAW_BUFFERS = 8 up to 8,
    samples: MAX_SAMPLES = 4 up to 16,
    uniform_buffer_bindings: MAX_UNIFORM_BUFFER_BINDINGS = 24 up to 128,
    feedback_bindings: MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS = 4 up to 4,
}

impl Limits {
    pub const MAX_ATTRIBUTES: usize = 16;
    pub const MAX_DRAW_BUFFERS: usize = 8;
    pub const MAX_FEEDBACK_BINDINGS: usize = 4;
    /// The most bytes in one buffer or image.
    pub const MAX_BYTES: usize = 1 << 30;

    /// As a browser would give them.
    pub fn listed(&self) -> Vec<(u32, i64)> {
        Self::names().iter().filter_map(|name| Some((*name, self.get(*name)?.into()))).collect()
    }

    /// The longest timeout of `clientWaitSync`, in nanoseconds.
    pub fn longest_wait(&self) -> i64 {
        if self.is_script { 0 } else { i32::MAX.into() }
    }

    /// The longest side of an image with this target, or of this face.
    pub fn side(&self, target: u32) -> u32 {
        match target {
            glow::TEXTURE_2D | glow::TEXTURE_2D_ARRAY => self.texture_side,
            glow::TEXTURE_3D => self.volume_side,
            glow::RENDERBUFFER => self.renderbuffer_side,
            _ => self.cube_side,
        }
    }
}

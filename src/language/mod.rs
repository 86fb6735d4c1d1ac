//! Reads shaders as a browser does, with no GL context.

mod dialect;
#[cfg(feature = "app")]
pub(crate) mod files;
#[cfg(not(feature = "app"))]
mod files {
    pub mod scan;
}
pub(crate) mod glsl;
#[cfg(feature = "app")]
pub(crate) mod highlight;
pub(crate) mod instrument;
pub(crate) mod lint;
pub(crate) mod rewrite;
mod source;
pub(crate) mod turns;
#[cfg(feature = "app")]
pub(crate) mod wgsl;

pub use dialect::{Dialect, Stage};
pub use source::Source;

/// WGSL counts `@builtin(position)` from the top. A fragment shader that reads it gets a `float`
/// uniform of this name, which the host sets to the picture's height in pixels.
pub const HEIGHT_UNIFORM: &str = "u_target_height";

/// Runs work that recurses over a shader, ours or a driver's, with the stack that the deepest one needs.
///
/// It stays on this thread, whose context may be current. Windows gives a main thread only 1 MiB.
pub(crate) fn with_room<T>(work: impl FnOnce() -> T) -> T {
    const NEEDED: usize = 6 << 20;
    stacker::maybe_grow(NEEDED, 16 << 20, work)
}

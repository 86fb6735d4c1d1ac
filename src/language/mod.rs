//! Reads shaders as a browser does, with no GL context.

mod dialect;
pub(crate) mod files;
pub(crate) mod glsl;
pub(crate) mod highlight;
pub(crate) mod instrument;
pub(crate) mod lint;
pub(crate) mod rewrite;
mod source;
pub(crate) mod turns;
pub(crate) mod wgsl;

pub use dialect::{Dialect, Stage};
pub use source::Source;

/// Runs work that recurses over a shader, ours or a driver's, with the stack that the deepest one needs.
///
/// It stays on this thread, whose context may be current. Windows gives a main thread only 1 MiB.
pub(crate) fn with_room<T>(work: impl FnOnce() -> T) -> T {
    const NEEDED: usize = 6 << 20;
    stacker::maybe_grow(NEEDED, 16 << 20, work)
}

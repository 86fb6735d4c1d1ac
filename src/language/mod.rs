//! Reads shaders as a browser does, with no GL context.

mod dialect;
pub(crate) mod files;
pub(crate) mod glsl;
pub(crate) mod highlight;
pub(crate) mod instrument;
pub(crate) mod lint;
pub(crate) mod rewrite;
mod source;
pub(crate) mod wgsl;

pub use dialect::{Dialect, Stage};
pub use source::Source;

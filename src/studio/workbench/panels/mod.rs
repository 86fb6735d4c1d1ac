//! The parts of the window, each shown from the workspace.

mod calls;
mod code;
mod contents;
pub mod findings;
mod javascript;
mod probe;
mod rust;
mod shaders;
pub mod stage;
pub mod top_bar;
pub mod transport;
mod uniforms;

pub use code::Code;
pub use contents::Contents;

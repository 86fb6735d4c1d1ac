//! Presentation in a terminal.

pub mod diagnostics;
mod output;
pub mod picture;
mod screen;

pub use output::{eprint, print, print_json};

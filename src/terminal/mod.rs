//! Presentation in a terminal.

pub mod diagnostics;
mod output;

pub use output::{eprint, print, print_json};

//! Presentation in a terminal.

mod code;
mod contrast;
pub mod diagnostics;
mod output;
mod pager;
pub mod picture;
mod prose;
mod screen;
mod styled;
mod table;
mod theme;

pub use output::{eprint, print, print_json};
pub use pager::page;
pub mod report;

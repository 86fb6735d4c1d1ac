//! Presentation in a terminal.

pub mod catalogue;
mod code;
pub mod comparison;
mod contrast;
pub mod diagnostics;
mod layout;
mod lesson;
pub mod myths;
mod output;
mod pager;
pub mod picture;
pub mod practice;
pub mod probe;
mod prose;
pub mod report;
mod screen;
mod sources;
mod styled;
mod table;
mod theme;

pub use layout::Layout;
pub use lesson::Reader;
pub use output::{eprint, print, print_bytes, print_json};
pub use pager::page;

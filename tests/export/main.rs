//! `glessons export`: pages, and the book.

mod browser;
#[path = "../common/mod.rs"]
mod common;
mod steps;

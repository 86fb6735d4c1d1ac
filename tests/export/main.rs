//! `glessons export`: pages, and the book.

mod book;
mod browser;
mod command;
#[path = "../common/mod.rs"]
mod common;
mod files;
mod readers;
mod steps;

//! The course: its catalogue, its files and its text.

pub mod contrast;
pub mod text;

//! The course: its catalogue, its files and its text.

pub mod articles;
mod catalogue;
pub mod comments;
pub mod contrast;
pub mod files;
pub mod model;
mod script;
mod shaders;
pub mod text;

pub use catalogue::{Lesson, PARTS, StepId, lessons};

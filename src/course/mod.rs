//! The course: its catalogue, its files and its text.

mod catalogue;
pub mod comments;
pub mod contrast;
pub mod files;
mod script;
mod shaders;
pub mod text;

pub use catalogue::{Lesson, PARTS, StepId, lessons};

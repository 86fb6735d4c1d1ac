//! A course in raw OpenGL ES and GLSL that tells you why the screen is black.

#![deny(unsafe_code)]

#[doc(hidden)]
pub mod cli;
mod course;
mod diagnostic;
#[cfg(test)]
mod generated;
mod language;
mod picture;
mod sandbox;
mod save;
mod terminal;
mod watch;

pub use diagnostic::{Diagnostic, Error, Lang, Place, Severity, Text};
pub use picture::{Alpha, Difference, Picture};

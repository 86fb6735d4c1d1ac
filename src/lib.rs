//! A course in raw OpenGL ES and GLSL that tells you why the screen is black.

#![deny(unsafe_code)]
#![warn(missing_docs)]

#[doc(hidden)]
pub mod cli;
mod context;
mod course;
mod diagnostic;
mod doctor;
mod exit;
#[cfg(test)]
mod generated;
mod gl;
mod inspect;
mod javascript;
mod language;
#[path = "../lessons/mod.rs"]
mod lessons;
mod myths;
mod page;
mod picture;
mod practice;
mod runner;
mod sandbox;
mod save;
mod scene;
mod studio;
mod subject;
mod terminal;
mod watch;
mod web;
mod worker;

pub use diagnostic::{Diagnostic, Error, Lang, Place, Severity, Text};
pub use gl::{Api, Canvas, Gl, Precision};
pub use gl::{Buffer, Fence, Framebuffer, Program, Query, Renderbuffer, Sampler, Shader, Texture};
pub use gl::{TransformFeedback, UniformLocation, VertexArray, webgl};
pub use glow;
pub use language::Source;
pub use picture::{Alpha, Difference, Picture};
pub use runner::TracedCall;
pub use terminal::diagnostics::{print_diagnostics, render_diagnostics};

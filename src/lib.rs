//! A course in raw OpenGL ES and GLSL that tells you why the screen is black.

#![deny(unsafe_code)]
#![warn(missing_docs)]
// The core has much that only the rest uses.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

mod context;
mod diagnostic;
mod doctor;
#[cfg(test)]
mod generated;
mod gl;
mod inspect;
mod language;
mod picture;
#[cfg(not(feature = "app"))]
mod terminal {
    pub mod diagnostics;
}

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "app")]
mod course;
#[cfg(feature = "app")]
mod exit;
#[cfg(feature = "app")]
mod glrec;
#[cfg(feature = "app")]
mod javascript;
#[cfg(feature = "app")]
#[path = "../lessons/mod.rs"]
mod lessons;
#[cfg(feature = "app")]
mod myths;
#[cfg(feature = "app")]
mod page;
#[cfg(feature = "app")]
mod practice;
#[cfg(feature = "app")]
mod runner;
#[cfg(feature = "app")]
mod sandbox;
#[cfg(feature = "app")]
mod save;
#[cfg(feature = "app")]
mod scene;
#[cfg(feature = "app")]
mod script;
#[cfg(feature = "app")]
mod studio;
#[cfg(feature = "app")]
mod subject;
#[cfg(feature = "app")]
mod terminal;
#[cfg(test)]
mod tests;
#[cfg(feature = "app")]
mod watch;
#[cfg(feature = "app")]
mod web;
#[cfg(feature = "app")]
mod worker;

pub use diagnostic::{Diagnostic, Error, Lang, Place, Severity, Text};
pub use gl::{Api, Canvas, Gl, Precision};
pub use gl::{Buffer, Fence, Framebuffer, Program, Query, Renderbuffer, Sampler, Shader, Texture};
pub use gl::{TracedCall, TransformFeedback, UniformLocation, VertexArray, webgl};
pub use glow;
pub use language::Source;
pub use picture::{Alpha, Difference, Picture};
pub use terminal::diagnostics::{print_diagnostics, render_diagnostics};

//! How a lesson declares its steps.

use super::{Frame, Scene, Shaders, Started};
use crate::gl::{Gl, Precision};
use crate::javascript::{Motion, Ticks};

/// One picture of a lesson: a scene, and the name that its shader files go by.
///
/// The step runs under each API for which `glsl/` has its files.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub name: &'static str,
    pub start: fn(&Gl, &Shaders, &Frame) -> Started,
    pub size: (u32, u32),
    pub is_broken: bool,
    pub precision: Precision,
    pub is_antialiased: bool,
    pub has_stencil: bool,
    pub motion: Motion,
    pub takes_keys: bool,
    /// Names that `--set` may give to the scene itself, through [`Frame::setting`].
    pub settings: &'static [&'static str],
}

impl Step {
    pub const DEFAULT_SIZE: (u32, u32) = (800, 600);
    /// The keys that a step can take from the window.
    pub const KEYS: [&str; 6] = ["W", "A", "S", "D", "Z", "X"];

    pub const fn new<S: Scene + 'static>(name: &'static str) -> Self {
        Self {
            name,
            start: |gl, shaders, frame| Ok(Box::new(S::setup(gl, shaders, frame).map_err(Into::into)?)),
            size: Self::DEFAULT_SIZE,
            is_broken: false,
            precision: Precision::Browser,
            is_antialiased: false,
            has_stencil: false,
            motion: Motion::Direct,
            takes_keys: false,
            settings: &[],
        }
    }

    pub const fn sized(self, width: u32, height: u32) -> Self {
        Self { size: (width, height), ..self }
    }

    /// Wrong on purpose, to show the diagnosis.
    pub const fn broken(self) -> Self {
        Self { is_broken: true, ..self }
    }

    /// About precision, so `mediump` is left to the driver.
    pub const fn at_driver_precision(self) -> Self {
        Self { precision: Precision::Driver, ..self }
    }

    /// Asks for a multisampled canvas.
    pub const fn antialiased(self) -> Self {
        Self { is_antialiased: true, ..self }
    }

    /// Asks for a canvas with a stencil buffer.
    pub const fn with_stencil(self) -> Self {
        Self { has_stencil: true, ..self }
    }

    /// A simulation: each frame runs the ticks that are due, and it starts again from `first` at `last`.
    pub const fn ticking(self, per_second: f32, first: i32, last: i32) -> Self {
        Self { motion: Motion::Ticks(Ticks { per_second, first, last }), ..self }
    }

    /// Answers to the pointer and to [`Self::KEYS`].
    pub const fn steered(self) -> Self {
        Self { takes_keys: true, ..self }
    }

    pub const fn with_settings(self, settings: &'static [&'static str]) -> Self {
        Self { settings, ..self }
    }
}

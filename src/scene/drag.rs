//! The pointer as Shadertoy reports it.

use serde::{Deserialize, Serialize};

/// The latest drag, which outlasts the release of the button.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drag {
    pub from: [f32; 2],
    pub to: [f32; 2],
    /// No frame has been drawn since the button went down.
    pub is_new: bool,
}

impl Drag {
    /// Before any click.
    pub fn resting_at(to: [f32; 2]) -> Self {
        Self { from: [0.0; 2], to, is_new: false }
    }

    /// `iMouse`, whose `z` is positive while the button is held, and whose `w` is in the frame of the click.
    pub fn numbers(self, is_held: bool) -> [f32; 4] {
        let signed = |value: f32, is_positive| if is_positive { value } else { 0.0 - value };
        [
            self.to[0],
            self.to[1],
            signed(self.from[0], is_held || self.is_new),
            signed(self.from[1], self.is_new),
        ]
    }
}

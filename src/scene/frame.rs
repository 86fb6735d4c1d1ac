//! Everything from outside that a frame may depend on.

use serde::{Deserialize, Serialize};

use crate::gl::Setting;

/// The inputs of one frame. Positions and sizes are in physical pixels, from the bottom left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub width: i32,
    pub height: i32,
    /// Seconds since the scene started.
    pub time: f32,
    /// Seconds since the frame before.
    pub delta: f32,
    /// Frames drawn before this one.
    pub index: u32,
    pub mouse: [f32; 2],
    /// Where the button went down, while it is held.
    pub pressed_at: Option<[f32; 2]>,
    /// When the scene started, in seconds since 1970.
    pub started: f64,
    /// The user's `--set` values.
    pub settings: Vec<Setting>,
}

impl Frame {
    /// 1 January 2027, UTC. Frames drawn without a window start here, so every run gives the same pixels.
    const FIXED_START: f64 = 1_798_761_600.0;

    /// The first frame, at time 0.
    pub fn new(width: u32, height: u32) -> Self {
        Self {
            width: width as i32,
            height: height as i32,
            time: 0.0,
            delta: 1.0 / 60.0,
            index: 0,
            mouse: [0.0; 2],
            pressed_at: None,
            started: Self::FIXED_START,
            settings: Vec::new(),
        }
    }

    /// What the clock on the wall says, in seconds since 1970.
    pub fn clock(&self) -> f64 {
        self.started + f64::from(self.time)
    }

    /// The number given as `--set NAME=…`, for a setting that the step declares.
    pub fn setting(&self, name: &str) -> Option<f64> {
        self.settings.iter().rfind(|setting| setting.name == name)?.values.first().copied()
    }
}

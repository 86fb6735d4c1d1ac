//! Everything from outside that a frame may depend on.

use serde::{Deserialize, Serialize};

use super::date::date;
use crate::gl::Setting;
use crate::javascript::Live;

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
    /// See [`Frame::marked`].
    pub is_marked: bool,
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
            is_marked: false,
        }
    }

    /// What the clock on the wall says, in seconds since 1970.
    pub fn clock(&self) -> f64 {
        self.started + f64::from(self.time)
    }

    /// One of the numbers that an exported page keeps live.
    pub fn get(&self, live: Live) -> f64 {
        let (width, height) = (f64::from(self.width), f64::from(self.height));
        let ([x, y], pressed_at) = (self.mouse.map(f64::from), self.pressed_at.map(|at| at.map(f64::from)));
        match live {
            Live::Width => width,
            Live::Height => height,
            _ if self.is_marked => live.mark(),
            Live::Aspect => width / height,
            Live::Time => self.time.into(),
            Live::Delta => self.delta.into(),
            Live::Index => self.index.into(),
            Live::Rate => 1.0 / f64::from(self.delta).max(1e-4),
            Live::Clock => self.clock(),
            Live::MouseX => x,
            Live::MouseY => y,
            Live::MouseYFromTop => height - y,
            Live::MouseFractionX => x / width,
            Live::MouseFractionY => y / height,
            Live::PressedX => pressed_at.map_or(0.0, |[x, _]| x),
            Live::PressedY => pressed_at.map_or(0.0, |[_, y]| y),
            Live::PressedYFromTop => pressed_at.map_or(0.0, |[_, y]| height - y),
            Live::Year => date(self.clock())[0],
            Live::Month => date(self.clock())[1],
            Live::Day => date(self.clock())[2],
            Live::SecondsToday => date(self.clock())[3],
        }
    }

    /// A frame in which every input is a mark: a number that stands for that input alone. A scene that is
    /// given it shows where each input goes in its calls.
    pub fn marked(&self) -> Self {
        // The size must be one that can be drawn, and unlike the real one in both sides and in shape.
        let [width, height] = if self.width > self.height { [173, 211] } else { [211, 173] };
        let unlike = |mark: i32, real: i32| if mark == real { mark + 6 } else { mark };
        Self {
            width: unlike(width, self.width),
            height: unlike(height, self.height),
            time: Live::Time.mark() as f32,
            delta: Live::Delta.mark() as f32,
            index: Live::Index.mark() as u32,
            mouse: [Live::MouseX, Live::MouseY].map(|live| live.mark() as f32),
            started: Live::Clock.mark() - Live::Time.mark(),
            is_marked: true,
            ..self.clone()
        }
    }

    /// The number given as `--set NAME=…`, for a setting that the step declares.
    pub fn setting(&self, name: &str) -> Option<f64> {
        self.settings.iter().rfind(|setting| setting.name == name)?.values.first().copied()
    }
}

//! Everything from outside that a frame may depend on.

use serde::{Deserialize, Serialize};

use super::Drag;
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
    /// `None` until the pointer has been somewhere.
    pub drag: Option<Drag>,
    /// The keys that are held, such as `A`, `Space` and `ArrowUp`.
    pub keys: Vec<String>,
    /// When the scene started, in seconds since 1970.
    pub started: f64,
    /// The seconds by which the date is ahead of UTC.
    pub zone: i32,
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
            drag: None,
            keys: Vec::new(),
            started: Self::FIXED_START,
            zone: 0,
            settings: Vec::new(),
            is_marked: false,
        }
    }

    /// The frame that comes so many after this one, at a steady rate.
    pub fn later(&self, frames: u32, fps: f64) -> Self {
        let time = (f64::from(self.time) + f64::from(frames) / fps) as f32;
        Self { index: self.index + frames, time, delta: fps.recip() as f32, ..self.clone() }
    }

    pub fn is_held(&self, key: &str) -> bool {
        self.keys.iter().any(|held| held == key)
    }

    /// What the clock on the wall says, in seconds since 1970.
    pub fn clock(&self) -> f64 {
        self.started + f64::from(self.time)
    }

    /// The year, the month from 0, the day and the seconds since midnight.
    fn date(&self) -> [f64; 4] {
        let clock = self.clock() + f64::from(self.zone);
        let day = jiff::Timestamp::from_second(clock.floor() as i64).unwrap_or_default();
        let day = jiff::tz::Offset::UTC.to_datetime(day);
        [day.year().into(), (day.month() - 1).into(), day.day().into(), clock.rem_euclid(86400.0)]
    }

    /// Moves the pointer, and says whether that changed anything.
    pub fn point(&mut self, mouse: [f32; 2], is_pressed: bool) -> bool {
        let pressed_at = is_pressed.then(|| self.pressed_at.unwrap_or(mouse));
        if (mouse, pressed_at) == (self.mouse, self.pressed_at) {
            return false;
        }
        let drag = self.drag.get_or_insert(Drag::resting_at(self.mouse));
        if let Some(from) = pressed_at {
            *drag = Drag { from, to: mouse, is_new: drag.is_new || self.pressed_at.is_none() };
        }
        (self.mouse, self.pressed_at) = (mouse, pressed_at);
        true
    }

    /// Says that this frame has been drawn, and whether a click was news in it.
    pub fn age_click(&mut self) -> bool {
        self.drag.as_mut().is_some_and(|drag| std::mem::take(&mut drag.is_new))
    }

    /// One of the numbers that an exported page keeps live.
    pub fn get(&self, live: Live) -> f64 {
        let (width, height) = (f64::from(self.width), f64::from(self.height));
        let ([x, y], pressed_at) = (self.mouse.map(f64::from), self.pressed_at.map(|at| at.map(f64::from)));
        let drag =
            self.drag.unwrap_or(Drag::resting_at(self.mouse)).numbers(pressed_at.is_some()).map(f64::from);
        let is_untouched = self.drag.is_none() && self.mouse == [0.0; 2];
        match live {
            Live::Width => width,
            Live::Height => height,
            _ if self.is_marked => live.mark(),
            Live::Aspect => width / height,
            Live::PixelWidth => width.recip(),
            Live::PixelHeight => height.recip(),
            Live::Time => self.time.into(),
            Live::Delta => self.delta.into(),
            Live::Index => self.index.into(),
            Live::Rate => 1.0 / f64::from(self.delta).max(1e-4),
            Live::Clock => self.clock(),
            Live::MouseX => x,
            Live::MouseY => y,
            Live::MouseYFromTop => height - y,
            Live::MouseFractionX | Live::MouseFractionY if is_untouched => 0.5,
            Live::MouseFractionX => x / width,
            Live::MouseFractionY => y / height,
            Live::PressedX => pressed_at.map_or(0.0, |[x, _]| x),
            Live::PressedY => pressed_at.map_or(0.0, |[_, y]| y),
            Live::PressedYFromTop => pressed_at.map_or(0.0, |[_, y]| height - y),
            Live::DragX => drag[0],
            Live::DragY => drag[1],
            Live::ClickX => drag[2],
            Live::ClickY => drag[3],
            Live::Year => self.date()[0],
            Live::Month => self.date()[1],
            Live::Day => self.date()[2],
            Live::SecondsToday => self.date()[3],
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_know_leap_days_and_the_time_zone() {
        let frame = Frame { started: 1_709_251_199.5, ..Frame::new(1, 1) };
        assert_eq!(frame.date(), [2024.0, 1.0, 29.0, 86399.5]);
        assert_eq!(Frame { zone: 8 * 3600, ..frame }.date(), [2024.0, 2.0, 1.0, 28799.5]);
    }

    #[test]
    fn shadertoys_mouse_follows_only_a_drag_and_keeps_the_click() {
        let mut frame = Frame::new(99, 99);
        let mut after = |mouse, is_pressed| {
            frame.point(mouse, is_pressed);
            let numbers = [Live::DragX, Live::DragY, Live::ClickX, Live::ClickY].map(|live| frame.get(live));
            frame.age_click();
            numbers
        };
        assert_eq!(after([1.0, 2.0], false), [0.0; 4]);
        assert_eq!(after([3.0, 4.0], true), [3.0, 4.0, 3.0, 4.0]);
        assert_eq!(after([5.0, 6.0], true), [5.0, 6.0, 3.0, -4.0]);
        assert_eq!(after([7.0, 8.0], false), [5.0, 6.0, -3.0, -4.0]);
    }
}

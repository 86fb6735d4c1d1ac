//! The sizes, times and uniform values at which an answer is drawn.

use serde::{Deserialize, Serialize};

use super::Exercise;
use crate::diagnostic::{Text, ToText, fill};
use crate::gl::Setting;
use crate::scene::Frame;

const AT_TIME: Text = Text::new("time {time}", "时间 {time}");

/// The first is the canvas, and the others fit inside it. Each side is a multiple of 8, so no edge at a
/// round fraction runs through the centres of a row of pixels, where `<` and `<=` would differ.
const SIZES: [(u32, u32); 3] = [(160, 120), (72, 112), (152, 64)];
const TIMES: [f32; 5] = [0.0, 1.3, 0.45, 3.7, 11.2];
/// A script runs every frame on the way, so its times are few, early and in order.
const SCRIPT_TIMES: [f32; 3] = [0.0, 0.45, 1.3];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub frame: Frame,
    pub(super) change: Change,
}

/// What sets a trial apart from the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Nothing,
    Size,
    Time,
    /// By its index in the frame's settings.
    Uniform(usize),
    Everything,
}

/// One thing changes at a time, so that a failure names its cause. Then all of them change together.
pub fn trials(exercise: &Exercise) -> Vec<Trial> {
    let times: &[f32] = if exercise.is_script() { &SCRIPT_TIMES } else { &TIMES };
    let frame = |size: usize, time: usize, value: usize| Frame {
        time: times[time],
        settings: exercise.inputs.iter().map(|values| values[value % values.len()].clone()).collect(),
        ..Frame::new(SIZES[size].0, SIZES[size].1)
    };
    let mut trials = vec![(frame(0, 0, 0), Change::Nothing)];
    trials.extend((1..SIZES.len()).map(|size| (frame(size, 0, 0), Change::Size)));
    trials.extend((1..times.len()).map(|time| (frame(0, time, 0), Change::Time)));
    for (index, values) in exercise.inputs.iter().enumerate() {
        for value in &values[1..] {
            let mut frame = frame(0, 0, 0);
            frame.settings[index] = value.clone();
            trials.push((frame, Change::Uniform(index)));
        }
    }
    let mixed =
        if exercise.is_script() { vec![frame(1, 1, 0)] } else { vec![frame(1, 3, 1), frame(2, 1, 2)] };
    trials.extend(mixed.into_iter().map(|frame| (frame, Change::Everything)));
    trials.into_iter().map(|(frame, change)| Trial { frame, change }).collect()
}

impl Trial {
    pub(super) fn size(&self) -> String {
        format!("{}x{}", self.frame.width, self.frame.height)
    }

    /// Such as "160x120, time 0, u_radius=0.3".
    pub fn describe(&self) -> Text {
        let settings = self.frame.settings.iter().map(|setting| spelt(setting).to_text());
        Text::list(
            [self.size().to_text(), fill!(AT_TIME, time = self.frame.time)].into_iter().chain(settings),
        )
    }

    pub(super) fn to_json(&self) -> serde_json::Value {
        let settings: Vec<String> = self.frame.settings.iter().map(spelt).collect();
        let time = crate::inspect::number_json(self.frame.time);
        serde_json::json!({ "size": self.size(), "time": time, "set": settings })
    }
}

/// As `--set` takes it.
pub(super) fn spelt(setting: &Setting) -> String {
    let values: Vec<String> = setting.values.iter().map(f64::to_string).collect();
    format!("{}={}", setting.name, values.join(","))
}

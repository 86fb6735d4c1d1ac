//! Runs a step, and holds its picture against the expected colours.

use std::process::Command;

use glam::{Vec2, vec2};
use glessons::Picture;
use serde_json::Value;

use crate::common::{Output, command, glessons, read_png};
use crate::expected::{self, Point};

pub const APIS: [&str; 2] = ["webgl1", "gles3"];

/// Drivers round differently by 1, and their `sin` is approximate.
pub const TOLERANCE: u8 = 2;

/// The steps of lessons 1 to 13 that are wrong on purpose, or those that are not.
pub fn steps(broken: bool) -> Vec<String> {
    let list = glessons(&["list", "--json"]).json();
    let lessons = &list["lessons"].as_array().unwrap()[..13];
    let steps = lessons.iter().flat_map(|lesson| lesson["steps"].as_array().unwrap());
    steps.filter(|step| step["broken"] == broken).map(|step| step["id"].as_str().unwrap().into()).collect()
}

pub struct Run {
    /// The step and its options, for failure messages.
    pub name: String,
    pub output: Output,
    pub picture: Option<Picture>,
    step: String,
    time: f32,
}

impl Run {
    pub fn new(step: &str, api: &str, size: Option<&str>, time: f32) -> Self {
        Self::through(command(), step, api, size, time)
    }

    pub fn through(mut command: Command, step: &str, api: &str, size: Option<&str>, time: f32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("out.png");
        command.args(["run", step, "--api", api, "--time", &time.to_string(), "--alpha", "--json"]);
        command.args(size.map(|size| format!("--size={size}"))).arg("--out").arg(&file);
        let output = Output::of(&mut command);
        let name = format!("{step} as {api}, size {size:?}, time {time}");
        Self { name, output, picture: file.exists().then(|| read_png(&file)), step: step.into(), time }
    }

    pub fn drawn(&self) -> &Picture {
        self.picture.as_ref().unwrap_or_else(|| panic!("{} drew nothing: {:?}", self.name, self.output))
    }

    /// The errors and warnings, most likely cause first.
    pub fn complaints(&self) -> Vec<Value> {
        let diagnostics = self.output.json()["diagnostics"].as_array().unwrap().clone();
        diagnostics.into_iter().filter(|diagnostic| diagnostic["severity"] != "note").collect()
    }

    pub fn assert_sound(&self) {
        assert_eq!((self.output.status, self.complaints()), (0, vec![]), "{}", self.name);
    }

    /// Checks every pixel of a small picture, and about 25,000 spread evenly over a larger one.
    pub fn assert_colors(&self) {
        let picture = self.drawn();
        let (width, count) = (picture.width() as usize, picture.pixels().len());
        let size = vec2(picture.width() as f32, picture.height() as f32);
        // An odd stride wanders across the columns instead of keeping to a few.
        for index in (0..count).step_by((count / 25_000) | 1) {
            let at = vec2((index % width) as f32, (index / width) as f32) + 0.5;
            let expected = |nudge: Vec2| {
                let color = expected::color(&self.step, Point { at: at + nudge, size, time: self.time });
                color.extend(1.0).to_array().map(|channel| (channel * 255.0).round() as u8)
            };
            // GL snaps vertices to as little as 1/16 of a pixel, so a centre on an edge may fall either way.
            let nudges = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| way / 16.0);
            let found = picture.pixels()[index];
            let agrees = |nudge| expected(nudge).iter().zip(found).all(|(a, b)| a.abs_diff(b) <= TOLERANCE);
            assert!(
                nudges.into_iter().any(agrees),
                "{}: {found:?} at {at}, not {:?}",
                self.name,
                expected(Vec2::ZERO)
            );
        }
    }
}

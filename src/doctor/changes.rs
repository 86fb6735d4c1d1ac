//! When a save changes the picture: the first variable or call that differs from the save before.

use super::show;
use crate::diagnostic::{Place, Text, fill};
use crate::gl::{Call, Command, Gl, Recording};
use crate::inspect::{self, Query};
use crate::picture::Picture;

/// A variable's name and numbers, and where it got them.
type NamedValue = (String, Vec<f64>, Option<Place>);

const VALUE: Text = Text::new(
    "Since the last save, the first value to differ at pixel ({x}, {y}) is `{name}`{place}: it was {old}, and is {new}.",
    "与上次保存相比，像素 ({x}, {y}) 处最先变化的值是 `{name}`{place}：原来是 {old}，现在是 {new}。",
);
const CALL: Text = Text::new(
    "Since the last save, the first call to differ is `{new}`{place}, where there was `{old}`.",
    "与上次保存相比，最先变化的调用是 `{new}`{place}，原来这里是 `{old}`。",
);
const DATA: Text = Text::new(
    "Since the last save, the first thing to differ is the data given to `{call}`{place}.",
    "与上次保存相比，最先变化的是传给 `{call}` 的数据{place}。",
);
const PLACE: Text = Text::new(" ({file}:{line})", "（{file}:{line}）");

/// What one version of a program drew.
pub struct Save {
    recording: Recording,
    picture: Picture,
}

impl Save {
    pub fn of(gl: &Gl) -> Self {
        Self { recording: gl.recording().clone(), picture: gl.picture() }
    }

    /// Nothing when the picture is the same. Both must have been drawn at the same size and time.
    pub fn change_since(&self, old: &Self) -> Option<Text> {
        let width = self.picture.width();
        ((width, self.picture.height()) == (old.picture.width(), old.picture.height())).then_some(())?;
        let (_, pixel) =
            self.picture.distances(&old.picture).zip(0..).max().filter(|(distance, _)| *distance > 1)?;
        let is_shader_edit = !self.shaders().eq(old.shaders());
        if is_shader_edit {
            self.value_since(old, pixel % width, pixel / width)
        } else {
            self.call_since(old)
        }
    }

    fn shaders(&self) -> impl Iterator<Item = &str> {
        self.recording.calls.iter().filter_map(|call| match &call.command {
            Command::ShaderSource { source, .. } => Some(source.text()),
            _ => None,
        })
    }

    /// Each value that the fragment shader has at a pixel, in order.
    fn values(&self, x: u32, y: u32) -> Option<Vec<NamedValue>> {
        let probe = inspect::replay(&self.recording, |replay| replay.probe(&Query::at(x, y))).ok()?;
        let named = probe.entries.iter().filter_map(|entry| Some((entry.value()?, entry.place.clone())));
        Some(named.map(|(value, place)| (value.name.clone(), value.numbers.clone(), place)).collect())
    }

    fn value_since(&self, old: &Self, x: u32, y: u32) -> Option<Text> {
        let mut before = old.values(x, y)?;
        // Lines move, so the nth value of a name is set against the nth that it had.
        self.values(x, y)?.into_iter().find_map(|(name, new, place)| {
            let (_, old, _) = before.remove(before.iter().position(|(earlier, ..)| *earlier == name)?);
            let (old, new) = (show::numbers(&old), show::numbers(&new));
            (old != new)
                .then(|| fill!(VALUE, x = x, y = y, name = name, place = at(place), old = old, new = new))
        })
    }

    fn call_since(&self, old: &Self) -> Option<Text> {
        let acts =
            |call: &&Call| !call.command.is_query() && !matches!(call.command, Command::ShaderSource { .. });
        let mut pairs = old.recording.calls.iter().filter(acts).zip(self.recording.calls.iter().filter(acts));
        let (before, now) =
            pairs.find(|(before, now)| before.command != now.command && !is_same_nan(before, now))?;
        let (old, new, place) = (written(before), written(now), at(Some(now.place())));
        Some(if old == new {
            fill!(DATA, call = now.name(), place = place)
        } else {
            fill!(CALL, new = new, place = place, old = old)
        })
    }
}

fn written(call: &Call) -> String {
    let arguments = call.arguments_as(|value| value.to_string(), |odd| odd.to_string());
    format!("{}({})", call.name(), arguments.join(", "))
}

/// NaN is unequal to itself.
fn is_same_nan(before: &Call, now: &Call) -> bool {
    before.command != before.command.clone() && written(before) == written(now)
}

fn at(place: Option<Place>) -> Text {
    place
        .filter(|place| !place.file.is_empty())
        .map(|place| fill!(PLACE, file = place.file, line = place.line))
        .unwrap_or_default()
}

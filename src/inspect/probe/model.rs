//! What a probe asks and finds, as plain data that can be sent to another process.

use serde::{Deserialize, Serialize};

use super::{Landing, Role};
use crate::diagnostic::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    /// From the left.
    pub x: u32,
    /// From the bottom.
    pub y: u32,
    /// A draw's index in the recording. With `None`, the draw that decided the canvas's pixel.
    pub draw: Option<usize>,
    /// Leaves long loops whole.
    pub every_turn: bool,
}

impl Query {
    pub fn at(x: u32, y: u32) -> Self {
        Self { x, y, draw: None, every_turn: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Probe {
    pub x: u32,
    pub y: u32,
    /// The pixel as drawn.
    pub color: [u8; 4],
    /// What the shader gave, before clamping and blending.
    pub output: Option<[f32; 4]>,
    pub fate: Fate,
    /// Whether blending, a colour mask or multisampling stands between the output and the pixel.
    pub mixed: bool,
    /// Whether the draw went to a framebuffer, not to the canvas.
    pub offscreen: bool,
    /// The draw that was probed.
    pub draw: Option<Visit>,
    /// The other draws that land on the pixel.
    pub others: Vec<Visit>,
    /// The draws in the frame.
    pub draw_count: u32,
    /// Present when a vertex was probed, and not a pixel.
    pub vertex: Option<Landing>,
    /// In the order of execution, after the inputs and uniforms.
    pub entries: Vec<Entry>,
}

/// What became of a fragment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    /// There was none.
    #[default]
    Uncovered,
    Drawn,
    Discarded,
    /// It failed the depth test.
    Hidden,
    /// The colour mask kept it out.
    Masked,
    /// A later `clear` wiped it.
    Cleared,
}

/// A draw that lands on the pixel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    /// Among the frame's draws, from 1.
    pub number: u32,
    pub place: Place,
    pub fate: Fate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// `None` for an input declared on a line that we supply.
    pub place: Option<Place>,
    /// The calls and loops that it is inside.
    pub depth: u32,
    pub event: Event,
    pub mark: Option<Mark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Value(Value),
    /// A function is entered. Its arguments follow.
    Call(String),
    /// A turn of a loop starts. With `count` 0, the loop made none.
    Turn {
        number: u32,
        count: u32,
    },
    /// This many turns of a loop are left out.
    Skipped(u32),
    Discard,
    /// The rest is left out, being too long.
    Cut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    FirstNan,
    /// Only when it comes before any NaN.
    FirstInfinity,
}

/// A scalar, vector or matrix, or an array of them. A struct gives one for each field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Value {
    pub role: Role,
    /// Such as `uv`, `hits[2].normal` or `return`. A test has none.
    pub name: String,
    pub ty: String,
    /// Matrices go column by column, and a bool is 0 or 1.
    pub numbers: Vec<f64>,
    /// The numbers in each vector or column.
    pub rows: u32,
    /// False when the end of a long array is left out.
    pub whole: bool,
}

impl Entry {
    pub fn value(&self) -> Option<&Value> {
        if let Event::Value(value) = &self.event { Some(value) } else { None }
    }

    /// Whether it was there before the shader ran.
    pub fn is_input(&self) -> bool {
        self.value().is_some_and(|value| matches!(value.role, Role::Input | Role::Uniform))
    }
}

impl Probe {
    pub fn first_nan(&self) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.mark == Some(Mark::FirstNan))
    }

    pub fn first_infinity(&self) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.mark == Some(Mark::FirstInfinity))
    }
}

//! Recorded calls as WebGL source that a learner can read.
//!
//! The runner makes several dry runs of a scene and fills in an [`Outline`], which is then written as a [`Script`].

mod arithmetic;
mod data;
mod fold;
mod live;
mod names;
mod outline;
mod resize;
mod standalone;
mod statement;
mod text;
mod write;

use std::sync::Arc;

pub use arithmetic::Arithmetic;
pub use live::Live;
pub use outline::Outline;
pub use standalone::Standalone;
pub use statement::{Marks, SceneCalls};
pub use text::template;

use crate::diagnostic::Place;
use crate::gl::Api;
use crate::language::Source;

/// What a scene does with the time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// Each frame follows from its own inputs.
    Direct,
    Ticks(Ticks),
}

/// A simulation's clock. Tick 0 is at time 0, and at tick `last` it starts again from `first`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ticks {
    pub per_second: f32,
    pub first: i32,
    pub last: i32,
}

/// The canvas sizes at which a script draws what the scene does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizing {
    Any,
    /// Any whole multiple of this size.
    Multiples(u32, u32),
    Exactly(u32, u32),
}

/// A scene in JavaScript. It sets itself up, and defines `resize()` and `draw(frame)`.
///
/// It expects `canvas`, `gl`, `frame`, `DATA` and each of its sources to be defined, and may use `await`.
#[derive(Clone, Debug)]
pub struct Script {
    pub api: Api,
    pub antialias: bool,
    pub stencil: bool,
    pub sizing: Sizing,
    /// Whether the time reaches anything that a shader reads.
    pub is_animated: bool,
    /// The shaders, by the names that the code knows them by.
    pub sources: Vec<(String, Arc<Source>)>,
    pub lines: Vec<Line>,
    /// The functions that the lines call.
    pub helpers: Vec<&'static str>,
    /// Those of them that are the lessons' own.
    pub arithmetic: Vec<&'static str>,
    /// The members of `DATA`, as literals: what is too long to read.
    pub data: Vec<(String, String)>,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    /// The Rust that made the call.
    pub origin: Option<Place>,
}

impl Script {
    /// The scene's calls and the helpers, without the shaders and the data.
    pub fn code(&self) -> String {
        let lines: String = self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect();
        self.helpers.iter().fold(lines, |code, helper| code + "\n" + helper + "\n")
    }

    /// The declaration of `DATA`, or nothing when it needs none.
    pub fn data_declaration(&self) -> String {
        let members: String = self.data.iter().map(|(name, value)| format!("  {name}: {value},\n")).collect();
        if members.is_empty() { members } else { format!("const DATA = {{\n{members}}};\n") }
    }

    /// The first argument of `getContext`.
    pub fn context_name(&self) -> &'static str {
        match self.api {
            Api::WebGl1 => "webgl",
            Api::Gles3 => "webgl2",
        }
    }
}

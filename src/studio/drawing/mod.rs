//! Drawing for the window in a child process: what is asked, who asks, and who answers.

mod client;
mod closeup;
mod members;
mod server;
mod state;

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use client::{Answer, Client};
pub use closeup::{Closeup, Focus};
pub use server::serve;
pub use state::Group;

use crate::diagnostic::{Error, Place};
use crate::gl::{Api, TracedCall};
use crate::language::Source;
use crate::runner::{Report, UniformValue};
use crate::scene::{Frame, Shaders};
use crate::subject::Subject;

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Draws a frame, after reading the files afresh when there is something to `load`.
    Draw { load: Option<Load>, frame: Frame },
    /// The calls and uniforms of the last frame.
    Trace,
    /// What is wrong with the latest load or the last frame.
    Diagnose,
    /// A closer look at the last frame.
    Look(Focus),
    /// The scene as JavaScript, with this frame's size and settings.
    Transcribe(Frame),
}

#[derive(Serialize, Deserialize)]
pub struct Load {
    /// One, or two to be drawn side by side.
    pub subjects: Vec<Subject>,
    /// Only the shaders' text is new, so the old ones go on drawing if the new ones do not build.
    pub is_edit: bool,
    /// Fails when a call that was to be skipped is never made.
    pub checks_skips: bool,
    /// The frame is the last of a run of so many more, at this rate.
    pub run_up: Option<(u32, f64)>,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// It comes with pixels when they differ from the last that were sent.
    Drawn(Drawn),
    Traced(Trace),
    Diagnosed(Report),
    /// It comes with pixels when the closeup has a picture of its own.
    Looked(Closeup),
    Transcribed(Result<Transcript, Error>),
    Failed(Error),
}

#[derive(Serialize, Deserialize)]
pub struct Drawn {
    /// `None` when there is no picture.
    pub size: Option<(u32, u32)>,
    /// The frame made the same calls as the one before it, and drew the same.
    pub repeats: bool,
    /// Between two pictures that are side by side.
    pub difference: Option<(usize, u8)>,
    pub loaded: Option<Loaded>,
}

#[derive(Serialize, Deserialize)]
pub struct Loaded {
    pub builds: bool,
    pub takes_keys: bool,
    /// To be watched.
    pub files: Vec<PathBuf>,
    /// For each subject, the API that it runs under and the shaders that were compiled.
    pub programs: Vec<(Api, Option<Shaders>)>,
    /// The files of a page or a recording, which can only be read.
    pub texts: Vec<Arc<Source>>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Trace {
    /// For each subject.
    pub calls: Vec<Vec<TracedCall>>,
    pub uniforms: Vec<UniformValue>,
}

#[derive(Serialize, Deserialize)]
pub struct Transcript {
    /// The name of a step's script, which can be edited.
    pub file: Option<String>,
    pub code: String,
    /// For each line from the first, the Rust that makes the same call.
    pub origins: Vec<Option<Place>>,
}

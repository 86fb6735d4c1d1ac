//! Turns a scene and its options into a picture, a trace and diagnostics.

mod dry_run;
mod lookup;
mod played;
mod probe;
mod report;
mod scripted;
mod session;

use std::path::PathBuf;
use std::sync::Arc;

pub use played::{Playback, Played};
pub use report::{Report, UniformValue, uniform_values};
pub use scripted::{Bundle, Interpreter, ScriptOptions, Scripted};
pub use session::Session;

use crate::diagnostic::{Diagnostic, Error};
use crate::gl::{Api, Gl, Precision, Skip};
use crate::javascript::{Arithmetic, Motion};
use crate::picture::Picture;
use crate::scene::{Frame, Shaders, Started, Step};

/// Sets a scene up.
pub type Start = Arc<dyn Fn(&Gl, &Shaders, &Frame) -> Started + Send + Sync>;

/// What makes the calls.
#[derive(Clone)]
pub enum Program {
    Scene(Start),
    Played(Played),
    /// The plan's `api` is then only a guess: see [`Session::gl`].
    Script(Scripted),
}

impl Program {
    pub fn played(&self) -> Option<&Played> {
        if let Self::Played(played) = self { Some(played) } else { None }
    }

    pub fn is_script(&self) -> bool {
        matches!(self, Self::Script(_))
    }
}

/// A program with its shaders loaded and its options settled. Making one needs no GL.
#[derive(Clone)]
pub struct Plan {
    pub program: Program,
    /// A scene's. `None` when `findings` holds an error that leaves nothing to compile.
    pub shaders: Option<Shaders>,
    /// A script goes straight to the time asked for, as in a browser that has fallen behind.
    pub drops_frames: bool,
    /// Keys that are pressed over its picture are its own, not the window's.
    pub takes_keys: bool,
    pub api: Api,
    /// Used unless the user gives another.
    pub size: (u32, u32),
    pub precision: Precision,
    pub antialias: bool,
    pub stencil: bool,
    pub motion: Motion,
    pub arithmetic: Arithmetic,
    pub skips: Vec<Skip>,
    /// See [`Gl::swap_shader`].
    pub swap: Option<[Arc<crate::language::Source>; 2]>,
    /// The codes of the findings to leave out.
    pub allowed: Vec<String>,
    /// Names that `--set` may give to the scene itself.
    pub settings: Vec<String>,
    /// What loading the shaders found.
    pub findings: Vec<Diagnostic>,
    /// The files on disk that it was made from, to be watched.
    pub files: Vec<PathBuf>,
    /// The pictures that it uploads from image files, so that a page can carry the files themselves.
    pub images: Vec<Arc<Picture>>,
    /// The text of a Rust file that the scene's calls stand in.
    pub rust_source: fn(&str) -> Option<&'static str>,
}

/// One frame, drawn and diagnosed.
pub struct Run {
    /// `None` when the shaders do not build.
    pub picture: Option<Picture>,
    pub report: Report,
}

impl Plan {
    pub fn new(start: Start, shaders: Option<Shaders>, api: Api) -> Self {
        Self { shaders, ..Self::of(Program::Scene(start), api) }
    }

    fn of(program: Program, api: Api) -> Self {
        Self {
            takes_keys: program.is_script(),
            program,
            shaders: None,
            drops_frames: false,
            api,
            size: Step::DEFAULT_SIZE,
            precision: Precision::Browser,
            antialias: false,
            stencil: false,
            motion: Motion::Direct,
            arithmetic: Arithmetic::default(),
            skips: Vec::new(),
            swap: None,
            allowed: Vec::new(),
            settings: Vec::new(),
            findings: Vec::new(),
            files: Vec::new(),
            images: Vec::new(),
            rust_source: |_| None,
        }
    }

    pub fn played(played: Played) -> Self {
        let api = played.context.as_ref().map_or(Api::WebGl1, |(canvas, _)| canvas.api);
        Self::of(Program::Played(played), api)
    }

    pub fn scripted(scripted: Scripted, api: Api) -> Self {
        Self::of(Program::Script(scripted), api)
    }

    /// The first frame at the plan's own size.
    pub fn first_frame(&self) -> Frame {
        Frame::new(self.size.0, self.size.1)
    }

    /// Draws one frame in a fresh context. Use a [`Session`] for more frames, or for the trace.
    pub fn run(&self, frame: &Frame) -> Result<Run, Error> {
        let mut session = Session::start(self, frame)?;
        session.draw(frame);
        let picture = session.picture();
        Ok(Run { report: session.report(picture.as_ref()), picture })
    }
}

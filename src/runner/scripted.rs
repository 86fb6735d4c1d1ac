//! A program that makes its own calls as it runs, such as a script in the embedded engine.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Error, Text};
use crate::gl::{Canvas, Gl};
use crate::language::Source;
use crate::picture::{Alpha, Picture};
use crate::scene::Frame;

/// Runs its set-up. It stands in a plan for the scene.
pub type Scripted = Arc<dyn Fn(&Frame, ScriptOptions) -> Result<Box<dyn Interpreter>, Error> + Send + Sync>;

/// What the runner gives it.
pub struct ScriptOptions {
    /// Starts the context that it asks for, with the user's options in force.
    pub open: Box<dyn Fn(Canvas) -> Result<Gl, Error>>,
    /// See [`super::Plan::drops_frames`].
    pub drops_frames: bool,
    /// It is run to learn which files it reads.
    pub keeps_files: bool,
}

/// A script with all that it read, for a page to carry.
#[derive(Default)]
pub struct Bundle {
    pub is_module: bool,
    /// Each module's name and text, the main script first.
    pub scripts: Vec<(String, String)>,
    /// Who imports what: a module's name, the words that it uses, and the name that they lead to.
    pub imports: Vec<[String; 3]>,
    /// What it fetched or showed as an image, by the words that it used.
    pub files: BTreeMap<String, Arc<[u8]>>,
}

/// Unlike a scene, it opens its own context, and keeps a clock that only goes forward.
pub trait Interpreter {
    /// `None` until it asks for one.
    fn gl(&self) -> Option<Rc<Gl>>;

    /// False when it must be started again to draw this frame.
    fn can_reach(&self, frame: &Frame) -> bool;

    /// Runs on to this frame. `on_progress` is called in each frame on the way.
    fn reach(&mut self, frame: &Frame, on_progress: &dyn Fn());

    /// False when its shaders do not build, or it failed before it painted anything.
    fn has_picture(&self) -> bool;

    /// Whether a timer may yet make it draw something new.
    fn is_waiting(&self) -> bool;

    /// The text files that it has read, its own first.
    fn texts(&self) -> Vec<Arc<Source>>;

    /// Its modules and the files that it has read, if its options keeps them.
    fn bundle(&self) -> Bundle;

    /// All that it has read from the disk.
    fn files(&self) -> Vec<PathBuf>;

    /// The canvas's pixels as its user would see or save them.
    fn present(&self, picture: &Picture, alpha: Alpha) -> Picture;

    /// The doctor's findings, among those about the program itself.
    fn diagnose(&self, picture: Option<&Picture>) -> Vec<Diagnostic>;

    fn remarks(&self) -> Vec<Text>;
}

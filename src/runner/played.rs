//! Calls that a program made elsewhere, such as a page in a browser, to be made again on our `Gl`.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Text};
use crate::gl::{Canvas, Gl};
use crate::language::Source;
use crate::picture::{Alpha, Picture};

/// It stands in a plan for the scene and its shaders.
#[derive(Clone)]
pub struct Played {
    /// The canvas that the program asked for, and the limits that it was told. `None` when it asked for none.
    pub context: Option<(Canvas, Vec<(u32, i64)>)>,
    /// See [`crate::gl::Limits::is_script`].
    pub is_script: bool,
    pub start: Arc<dyn Fn() -> Box<dyn Playback> + Send + Sync>,
    /// The user's own files.
    pub texts: Vec<Arc<Source>>,
}

/// Unlike a scene, it brings its own shaders, sizes its own canvas and says where its frames begin.
pub trait Playback {
    /// Makes the calls up to the next moment that was asked for. `is_altered` by `--skip` or `--set`, they
    /// need not draw what they first did. `on_progress` is called at least once a frame.
    fn advance(&mut self, gl: &Gl, is_altered: bool, on_progress: &dyn Fn());

    /// What the calls first drew, when that is not what they have drawn here.
    fn browser_picture(&self) -> Option<&Picture>;

    /// The canvas's pixels as its user would see or save them.
    fn present(&self, gl: &Gl, picture: &Picture, alpha: Alpha) -> Picture;

    /// The doctor's findings, among those about the program itself.
    fn diagnose(&self, gl: &Gl) -> Vec<Diagnostic>;

    fn remarks(&self) -> Vec<Text>;
}

//! The window. It only shows pictures: a child process draws them, so no shader can freeze it.

mod bare;
mod clock;
mod controls;
mod drawing;
mod exercises;
mod platform;
mod player;
mod steps;
mod theme;
mod widgets;
mod work;
mod workbench;

use std::time::Duration;

pub use drawing::serve;
pub use platform::has_display;

use crate::diagnostic::{Error, Lang, Text};
use crate::gl::TracedCall;
use crate::practice::Folder;
use crate::runner::Report;
use crate::scene::Frame;
use crate::subject::Subject;

/// What to open the window on.
pub struct Launch {
    pub subject: Subject,
    /// The first frame: its size, time, mouse and settings.
    pub frame: Frame,
    /// The user chose the size, so it holds for every step.
    pub is_sized: bool,
    /// Time stands still at the first frame's.
    /// `--frame` and its rate.
    pub run_up: Option<(u32, f64)>,
    pub is_paused: bool,
    pub timeout: Duration,
    pub lang: Lang,
    /// Told whenever what there is to say about the saved files changes.
    pub listener: Box<dyn FnMut(News)>,
}

/// What the terminal may want to print while the window is open.
pub enum News<'a> {
    Calls(&'a [TracedCall]),
    Findings(&'a Report),
    /// Why nothing could be drawn, such as a file that has gone.
    Fault(&'a Text),
}

/// Shows the picture with its text, code and calls until the window is closed.
pub fn open(launch: Launch) -> Result<(), Error> {
    platform::run::<workbench::Workbench>(|waker| player::Opening::start(launch, waker))
}

/// Shows the picture alone until the window is closed.
pub fn open_bare(launch: Launch) -> Result<(), Error> {
    platform::run::<bare::Bare>(|waker| player::Opening::start(launch, waker))
}

/// Shows the open exercise, graded at each save, until the window is closed.
pub fn open_practice(folder: Folder, timeout: Duration, lang: Lang) -> Result<(), Error> {
    platform::run::<exercises::Exercises>(|waker| Ok(exercises::Opening::start(folder, timeout, lang, waker)))
}

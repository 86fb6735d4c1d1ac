//! `--frame`: draws the frames before the one that is wanted.

use super::options::NOT_FOR_A_RECORDING;
use super::watchdog::Watchdog;
use crate::diagnostic::{Error, fill};
use crate::runner::{Plan, Session};
use crate::scene::Frame;
use crate::subject::{Subject, Target};

#[derive(clap::Args, Clone, Copy)]
pub struct RunUp {
    /// Run up to this frame, counted from 0 at --time, and show, save or probe that one
    #[arg(long, value_name = "N")]
    pub frame: Option<u32>,
    /// Frames a second, for --frame and --frames
    #[arg(long, value_name = "F", default_value = "30")]
    pub fps: f64,
}

impl RunUp {
    /// A page is recorded before it is drawn, so it must know how far to run.
    pub fn prepare(self, subject: &mut Subject) -> Result<(), Error> {
        let Some(last) = self.frame else { return Ok(()) };
        crate::picture::animation::check_timing(1, self.fps)?;
        match &mut subject.target {
            Target::Page(page) => (page.frames, page.fps) = (last.saturating_add(1), self.fps),
            Target::Recording(_) => return Err(fill!(NOT_FOR_A_RECORDING, option = "--frame").into()),
            _ => {}
        }
        Ok(())
    }

    /// A session that has drawn each frame up to the one wanted, as `--frames` would.
    pub fn draw(self, plan: &Plan, first: &Frame, watchdog: &Watchdog) -> Result<Session, Error> {
        let first = if self.frame.is_some() { &first.later(0, self.fps) } else { first };
        let mut session = Session::start(plan, first)?;
        session.run_up(first, self.frame.unwrap_or(0), self.fps, &|| watchdog.reset());
        session.check_skips()?;
        Ok(session)
    }
}

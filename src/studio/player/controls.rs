//! What a window can change about the scene that is playing.

use std::time::Duration;

use super::{Player, Reload, Shown};
use crate::diagnostic::Error;
use crate::gl::Setting;
use crate::scene::Frame;
use crate::studio::clock::Clock;
use crate::studio::drawing::{Client, Focus};
use crate::subject::Subject;

/// How far one step moves time.
const STEP_SECONDS: f32 = 1.0 / 60.0;

impl Player {
    /// The first, where two are side by side.
    pub fn subject(&self) -> &Subject {
        &self.subjects[0]
    }

    /// Draws these from now on. When only their unsaved text is new, the last good picture stays.
    pub fn show(&mut self, subjects: Vec<Subject>) {
        if subjects == self.subjects {
            return;
        }
        let saved = |subject: &Subject| Subject { unsaved: Default::default(), ..subject.clone() };
        let is_edit = subjects.iter().map(saved).eq(self.subjects.iter().map(saved));
        let step = crate::studio::steps::step_of;
        if step(&subjects[0]) != step(self.subject()) {
            self.set_focus(None);
            self.shown = Shown { picture: self.shown.picture.take(), ..Shown::default() };
            self.frame.settings.clear();
        }
        let lesson = |subject| step(subject).map(|id| id.lesson().number);
        if lesson(&subjects[0]) != lesson(self.subject()) {
            self.seek(0.0);
        }
        self.subjects = subjects;
        self.reload(if is_edit { Reload::Edit } else { Reload::Afresh });
    }

    /// The latest that was asked for.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn resize(&mut self, (width, height): (u32, u32)) {
        let size = (width as i32, height as i32);
        if size != (self.frame.width, self.frame.height) {
            (self.frame.width, self.frame.height) = size;
            self.frame.index = 0;
            if self.run_up.is_some() {
                self.reload(Reload::Edit);
            }
            self.redraw();
        }
    }

    /// Moves the mouse, in pixels from the bottom left. During a closeup it stays where it was.
    pub fn point(&mut self, mouse: [f32; 2], is_pressed: bool) {
        self.wanted.frame |=
            self.focus.is_none() && !self.subject().is_played() && self.frame.point(mouse, is_pressed);
    }

    /// Whether this key, over the picture, is the scene's. A step takes only those that steer a camera.
    pub fn takes_key(&self, name: &str) -> bool {
        let is_step = crate::studio::steps::step_of(self.subject()).is_some();
        self.shown.takes_keys && name != "Escape" && (!is_step || crate::scene::Step::KEYS.contains(&name))
    }

    /// Tells the scene which keys are held.
    pub fn hold(&mut self, keys: Vec<String>) {
        if keys != self.frame.keys {
            (self.frame.keys, self.wanted.frame) = (keys, true);
            self.pace.restart();
        }
    }

    /// Gives a uniform, or a setting of the scene, a value. `None` hands it back to the program.
    pub fn set(&mut self, name: &str, values: Option<Vec<f64>>) {
        let is_uniform = self.shown.trace.uniforms.iter().any(|uniform| uniform.name == name);
        // The set-up is where a scene reads its settings, and may be all that ever sets a uniform.
        if values.is_none() || !is_uniform {
            self.reload(Reload::Edit);
        }
        self.frame.settings.retain(|setting| setting.name != name);
        self.shown.transcript = None;
        self.frame.settings.extend(values.map(|values| Setting { name: name.to_owned(), values }));
        self.redraw();
    }

    /// Starts the scene again, with these in place of all the values that were set.
    pub fn set_all(&mut self, settings: Vec<Setting>) {
        self.frame.settings = settings;
        self.reload(Reload::Edit);
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    /// Time runs, but the picture does not depend on it, so no frames are being drawn.
    pub fn is_at_rest(&self) -> bool {
        self.is_running() && self.pace.is_at_rest()
    }

    /// Time stops at the frame on the screen, and goes on from there.
    pub fn set_running(&mut self, is_running: bool) {
        let is_running = is_running && !self.subject().is_played();
        if is_running {
            self.run_up = None;
            self.set_focus(None);
        }
        if is_running != self.is_running() {
            self.clock = Clock::new(self.frame.time, is_running);
            self.pace.restart();
            self.wanted.trace = true;
        }
    }

    pub fn seek(&mut self, time: f32) {
        if self.subject().is_played() {
            return;
        }
        (self.frame.time, self.run_up) = (time, None);
        self.clock = Clock::new(time, self.is_running());
        self.redraw();
    }

    /// Goes back to the first frame, which a scene that feeds on its own picture needs a new set-up for.
    pub fn rewind(&mut self) {
        self.seek(0.0);
        self.reload(Reload::Edit);
    }

    /// Pauses, and moves time by so many frames.
    pub fn step(&mut self, frames: i32) {
        self.set_running(false);
        self.frame.delta = STEP_SECONDS;
        self.frame.index = self.frame.index.saturating_add_signed(frames);
        self.seek(self.frame.time + STEP_SECONDS * frames as f32);
    }

    pub fn focus(&self) -> Option<&Focus> {
        self.focus.as_ref().map(|(focus, _)| focus)
    }

    /// Time stands still for as long as something is looked at closely.
    pub fn set_focus(&mut self, focus: Option<Focus>) {
        let old = self.focus.take();
        let was_running = old.as_ref().map_or(self.is_running(), |(_, was_running)| *was_running);
        if focus.is_none() {
            self.changes.picture |= old.is_some();
            (self.shown.closeup, self.shown.closeup_picture) = (None, None);
        }
        let is_running = was_running && focus.is_none();
        if is_running != self.is_running() {
            self.set_running(is_running);
        }
        self.focus = focus.map(|focus| (focus, was_running));
        self.wanted.closeup = true;
    }

    /// Brings the calls and uniforms up to date with the frame on the screen.
    pub fn refresh_trace(&mut self) {
        self.wanted.trace = true;
    }

    /// Asks for the scene as JavaScript, unless that is up to date.
    pub fn transcribe(&mut self) {
        self.wanted.transcript = self.shown.transcript.is_none();
    }

    pub fn set_refresh_period(&mut self, period: Duration) {
        self.pace.period = period;
    }

    /// A second drawing process, for work that must not hold this one up.
    pub fn another_client(&self) -> Result<Client, Error> {
        Client::start(self.timeout, self.waker.clone())
    }
}

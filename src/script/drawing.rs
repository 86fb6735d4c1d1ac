//! A script's context, and where its frames begin.

use std::rc::Rc;

use super::budget::Budget;
use crate::gl::Gl;

#[derive(Default)]
pub struct Drawing {
    pub gl: Option<Rc<Gl>>,
    pub budget: Budget,
    /// The canvas has been shown since it was last painted, so the next call to paint it finds it wiped.
    is_shown: bool,
    /// Whether a frame is taken to begin at the next call of any kind, since it is all but sure to paint.
    expects_frame: bool,
    /// That guess has wiped the canvas, and nothing has been painted since.
    pub is_wiped_in_vain: bool,
    /// It is known to make calls in frames that it does not paint, so no such guess is made.
    pub skips_frames: bool,
    is_past_setup: bool,
    has_just_painted: bool,
    pub has_painted: bool,
    pub has_drawn: bool,
}

impl Drawing {
    pub fn start_frame(&mut self) {
        // What the set-up painted says nothing of what the frames will do.
        let is_animating =
            std::mem::take(&mut self.has_just_painted) && self.is_past_setup && !self.skips_frames;
        (self.expects_frame, self.is_past_setup) = (is_animating || !self.has_painted, true);
        self.is_shown = true;
        self.gl.iter().for_each(|gl| gl.settle());
    }

    pub fn has_just_painted(&self) -> bool {
        self.has_just_painted
    }

    pub fn before_call(&mut self, gl: &Gl, paints: bool, draws: bool) {
        let paints = paints && gl.state().images.framebuffer.is_none();
        let is_first = paints && gl.recording().frame_starts.is_empty();
        if is_first || self.is_shown && (paints || self.expects_frame) {
            gl.begin_frame();
            (self.is_shown, self.is_wiped_in_vain) = (false, self.has_painted);
        }
        self.is_wiped_in_vain &= !paints;
        self.has_just_painted |= paints;
        self.has_painted |= paints;
        self.has_drawn |= paints && draws;
    }
}

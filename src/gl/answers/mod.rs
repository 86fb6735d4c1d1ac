//! What the questions answer. Nearly all of it comes from the mirror, so it is the same on every driver.

mod objects;
mod parameters;
mod programs;

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::command::{Field, match_answers};
use super::constants::ERRORS;
use super::driver::Driver;
use super::features::Extension;
use super::{Command, Object, State, Value};

pub struct Answers<'a> {
    /// After the call, which the rules have passed.
    pub state: &'a State,
    pub driver: &'a Driver,
    pub errors: &'a mut VecDeque<u32>,
    pub unsettled: &'a FxHashSet<Object>,
    /// In a dry run, how many calls it has made.
    pub dry_run_calls: Option<usize>,
}

impl Answers<'_> {
    /// `None` for a call that gives nothing back.
    #[inline]
    #[allow(unused_variables, clippy::useless_conversion)]
    pub fn to(&mut self, command: &Command) -> Option<Value> {
        match_answers!(self, command)
    }

    fn always(&self, answer: bool) -> bool {
        answer
    }

    fn error(&mut self) -> Value {
        Value::Constant(self.errors.pop_front().unwrap_or(glow::NO_ERROR), &ERRORS)
    }

    fn has_extension(&self, name: &str) -> Option<bool> {
        Extension::named(name).is_some_and(|extension| self.state.has(extension.feature)).then_some(true)
    }

    fn extensions(&self) -> Vec<&'static str> {
        self.state.offered().map(|extension| extension.name).collect()
    }

    fn context_attributes(&self) -> Value {
        let canvas = self.state.canvas;
        let attributes = [
            ("alpha", canvas.alpha),
            ("antialias", self.state.images.samples(None) > 0),
            ("depth", canvas.depth),
            ("premultipliedAlpha", canvas.premultiplied_alpha),
            ("preserveDrawingBuffer", canvas.preserve_drawing_buffer),
            ("stencil", canvas.stencil),
        ];
        Value::Record(attributes.map(|(name, value)| (name, value.into())).into())
    }
}

//! The calls that a program made.

use std::ops::Range;
use std::panic::Location;
use std::sync::Arc;

use super::{Canvas, Command, Compiled, Limits, Linked, State, Value};
use crate::diagnostic::{Diagnostic, Place};

/// One call, where it was made, and what came of it.
#[derive(Clone, Debug)]
pub struct Call {
    pub command: Command,
    pub location: &'static Location<'static>,
    pub outcome: Outcome,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Done,
    /// WebGL forbids the call, so it changed nothing.
    Refused(Box<Diagnostic>),
    Compiled(Arc<Compiled>),
    Linked(Arc<Linked>),
    Answered(Box<Value>),
}

impl Call {
    pub fn refusal(&self) -> Option<&Diagnostic> {
        match &self.outcome {
            Outcome::Refused(diagnostic) => Some(diagnostic),
            _ => None,
        }
    }

    /// What the call gave back to the program.
    pub fn result(&self) -> Option<Value> {
        match &self.outcome {
            Outcome::Answered(value) => Some((**value).clone()),
            Outcome::Done => self.command.created().map(Value::Object),
            _ => None,
        }
    }

    /// The line of Rust that made the call. Its text is filled in by whoever has the file.
    pub fn place(&self) -> Place {
        let file = self.location.file().replace('\\', "/");
        // The lessons are reached from `src/`, and an installed crate has its whole path in front.
        let file = file.rsplit_once("src/../").map_or(&*file, |(_, inside)| inside).to_owned();
        Place { file, line: self.location.line(), column: self.location.column(), ..Place::default() }
    }
}

/// The set-up calls, then the frames.
///
/// To keep memory flat it holds the first frame, the last two, and any that made an object.
#[derive(Clone, Debug)]
pub struct Recording {
    pub canvas: Canvas,
    pub limits: Limits,
    pub calls: Vec<Call>,
    /// Where in `calls` each frame starts.
    pub frame_starts: Vec<usize>,
}

impl Recording {
    /// The calls of the frame that is `age` frames old.
    pub fn frame(&self, age: usize) -> Option<Range<usize>> {
        let index = self.frame_starts.len().checked_sub(age + 1)?;
        Some(self.frame_starts[index]..self.frame_starts.get(index + 1).copied().unwrap_or(self.calls.len()))
    }

    /// The calls made before the first frame.
    pub fn setup(&self) -> Range<usize> {
        0..self.frame_starts.first().copied().unwrap_or(self.calls.len())
    }

    /// The state just before the call with this index. Go on from it with [`State::apply`].
    pub fn state_before(&self, index: usize) -> State {
        let mut state = State::new(self.canvas, self.limits);
        self.calls[..index].iter().for_each(|call| state.apply(call));
        state
    }

    /// Whether the last frame asked the GPU for just what the one before it did.
    pub fn last_frame_repeats(&self) -> bool {
        let effective = |frame: Range<usize>| {
            let commands = self.calls[frame].iter().map(|call| &call.command);
            commands.filter(|command| !matches!(command, Command::Uniform { location: None, .. }))
        };
        self.frame(1).zip(self.frame(0)).is_some_and(|(before, last)| effective(before).eq(effective(last)))
    }

    pub(super) fn begin_frame(&mut self) {
        if let Some(old) = self.frame(1).filter(|_| self.frame_starts.len() > 2)
            && self.calls[old.clone()].iter().all(|call| call.command.created().is_none())
        {
            self.calls.drain(old);
            // The last frame has moved down to where the dropped one started.
            self.frame_starts.pop();
        }
        self.frame_starts.push(self.calls.len());
    }
}

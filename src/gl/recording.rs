//! The calls that a program made.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::call::Call;
use super::{Canvas, Command, Limits, Object, State};

/// The set-up and the first frame, then a checkpoint, then the latest frames.
///
/// The checkpoint stands where older frames were, as one frame. It holds the calls of theirs that made the
/// state what it was at their end, and their refusals, so any list of calls here can be replayed from the top.
#[derive(Clone, Debug)]
pub struct Recording {
    /// As it is now.
    pub canvas: Canvas,
    pub first_canvas: Canvas,
    pub limits: Limits,
    pub calls: Vec<Call>,
    /// Where in `calls` each frame starts.
    pub frame_starts: Vec<usize>,
    /// Where in `calls` the checkpoint is.
    pub checkpoint: Range<usize>,
    /// The objects that the draws behind the checkpoint used.
    pub used_earlier: FxHashSet<Object>,
}

impl Recording {
    pub(super) fn new(canvas: Canvas, limits: Limits) -> Self {
        let (calls, frame_starts, checkpoint, used_earlier) = Default::default();
        Self { canvas, first_canvas: canvas, limits, calls, frame_starts, checkpoint, used_earlier }
    }

    /// The calls of the frame that is `age` frames old.
    pub fn frame(&self, age: usize) -> Option<Range<usize>> {
        let index = self.frame_starts.len().checked_sub(age + 1)?;
        Some(self.frame_starts[index]..self.frame_starts.get(index + 1).copied().unwrap_or(self.calls.len()))
    }

    /// The calls made before the first frame.
    pub fn setup(&self) -> Range<usize> {
        0..self.frame_starts.first().copied().unwrap_or(self.calls.len())
    }

    /// Whether the canvas is wiped as the frame with this number starts. What a Rust program's set-up drew
    /// belongs to its first frame.
    pub fn wipes_at(&self, frame: usize) -> bool {
        !self.canvas.preserve_drawing_buffer && (frame > 0 || self.limits.is_script)
    }

    /// The state just before the call with this index. Go on from it with [`State::apply`].
    pub fn state_before(&self, index: usize) -> State {
        let mut state = State::new(self.first_canvas, self.limits);
        self.calls[..index].iter().for_each(|call| state.apply(call));
        state
    }

    /// False when a shader did not build and nothing was drawn with any other.
    pub fn builds(&self) -> bool {
        let has_drawn = |call: &Call| call.command.draw().is_some() && call.refusal().is_none();
        self.calls.iter().any(has_drawn) || !self.calls.iter().any(Call::failed_to_build)
    }

    /// Whether the last frame asked the GPU for just what the one before it did.
    pub fn last_frame_repeats(&self) -> bool {
        let effective = |frame: Range<usize>| {
            let commands = self.calls[frame].iter().map(|call| &call.command);
            commands.filter(|command| !matches!(command, Command::Uniform { location: None, .. }))
        };
        self.frame(1).zip(self.frame(0)).is_some_and(|(before, last)| effective(before).eq(effective(last)))
    }

    /// Puts a checkpoint in place of these calls.
    pub(super) fn shorten(&mut self, old: Range<usize>, checkpoint: Vec<Call>) {
        let end = old.start + checkpoint.len();
        let first_dropped = self.frame_starts.partition_point(|start| *start < old.start);
        let first_later = self.frame_starts.partition_point(|start| *start < old.end);
        self.frame_starts[first_later..].iter_mut().for_each(|start| *start = *start - old.end + end);
        self.frame_starts
            .splice(first_dropped..first_later, (first_dropped < first_later).then_some(old.start));
        self.checkpoint = old.start..end;
        self.calls.splice(old, checkpoint);
    }
}

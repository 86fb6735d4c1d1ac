//! Transform feedback: a vertex shader's outputs, written to buffers.

use rustc_hash::FxHashMap;

use super::objects::Life;
use super::{BufferRange, State};
use crate::gl::{Buffer, Command, Draw, Limits, Program, TransformFeedback};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Capture {
    #[default]
    Off,
    On,
    Paused,
}

#[derive(Clone, Debug, Default)]
pub struct FeedbackState {
    pub ranges: [Option<BufferRange>; Limits::MAX_FEEDBACK_BINDINGS],
    pub capture: Capture,
    /// What the capture began with.
    pub mode: u32,
    pub program: Option<Program>,
    /// How many more vertices its buffers take.
    pub room: usize,
    pub(super) life: Life,
}

#[derive(Clone, Debug, Default)]
pub struct Feedback {
    pub current: Option<TransformFeedback>,
    default: FeedbackState,
    pub objects: FxHashMap<TransformFeedback, FeedbackState>,
}

impl FeedbackState {
    pub fn buffers(&self) -> impl Iterator<Item = Buffer> + Clone {
        self.ranges.iter().flatten().map(|range| range.buffer)
    }

    /// The vertices that a draw writes: those of its whole primitives.
    pub fn written_by(&self, draw: Draw) -> usize {
        let each = match self.mode {
            glow::TRIANGLES => 3,
            glow::LINES => 2,
            _ => 1,
        };
        (draw.count as usize / each * each).saturating_mul(draw.instances as usize)
    }
}

impl Feedback {
    #[inline]
    pub fn bound(&self) -> &FeedbackState {
        self.current.and_then(|current| self.objects.get(&current)).unwrap_or(&self.default)
    }

    pub(super) fn bound_mut(&mut self) -> &mut FeedbackState {
        self.current.and_then(|current| self.objects.get_mut(&current)).unwrap_or(&mut self.default)
    }

    #[inline]
    pub fn is_on(&self) -> bool {
        self.bound().capture == Capture::On
    }

    pub fn all(&self) -> impl Iterator<Item = &FeedbackState> {
        self.objects.values().chain([&self.default])
    }

    pub(super) fn bind(&mut self, feedback: Option<TransformFeedback>) {
        self.current = feedback;
        self.bound_mut().life = Life::Bound;
    }

    pub(super) fn pause(&mut self, paused: bool) {
        let capture = &mut self.bound_mut().capture;
        if *capture != Capture::Off {
            *capture = if paused { Capture::Paused } else { Capture::On };
        }
    }

    pub(super) fn delete(&mut self, feedback: TransformFeedback) {
        self.objects.remove(&feedback);
        self.current.take_if(|current| *current == feedback);
    }
}

impl State {
    /// The bytes that the program in use writes to each binding point, for each vertex.
    pub fn captured_strides(&self) -> Vec<usize> {
        let Some(interface) = self.programs.in_use().and_then(|program| program.interface()) else {
            return Vec::new();
        };
        let sizes =
            interface.captured.iter().map(|output| 4 * output.ty.components() * output.length as usize);
        if interface.captures_separately || sizes.len() == 0 { sizes.collect() } else { vec![sizes.sum()] }
    }

    pub(super) fn begin_capture(&mut self, mode: u32) {
        let ranges = self.captured_strides().into_iter().zip(self.feedback.bound().ranges);
        let room =
            ranges.map(|(stride, range)| range.map_or(0, |range| self.vertices.held(range) / stride)).min();
        let feedback = self.feedback.bound_mut();
        (feedback.capture, feedback.mode) = (Capture::On, mode);
        (feedback.program, feedback.room) = (self.programs.current, room.unwrap_or(0));
    }

    pub(super) fn capture(&mut self, command: &Command) {
        let feedback = self.feedback.bound_mut();
        command.each_draw(|draw| feedback.room = feedback.room.saturating_sub(feedback.written_by(draw)));
        for buffer in feedback.buffers() {
            self.vertices.buffers.entry(buffer).and_modify(|buffer| buffer.is_gpu_written = true);
        }
    }
}

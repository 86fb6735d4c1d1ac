//! The rules for transform feedback.

use super::{Rules, Verdict, named, refuse};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::*;
use crate::gl::constants::MODES;
use crate::gl::state::Capture;
use crate::gl::{Buffer, Object, Program, Value};

impl Rules<'_> {
    pub(super) fn feedback_is(&self, allowed: &[Capture]) -> Verdict {
        match self.state.feedback.bound().capture {
            capture if allowed.contains(&capture) => Ok(()),
            Capture::Off => refuse(fill!(NOT_CAPTURING, call = self.call()), "beginTransformFeedback"),
            Capture::Paused if allowed == [Capture::On] => {
                self.wrong(fill!(NOT_CAPTURING, call = self.call()))
            }
            Capture::On | Capture::Paused => {
                refuse(fill!(STILL_CAPTURING, call = self.call()), "endTransformFeedback")
            }
        }
    }

    pub(super) fn not_capturing(&self, program: Program) -> Verdict {
        let mut begun = self.state.feedback.all().filter(|feedback| feedback.capture != Capture::Off);
        if begun.any(|feedback| feedback.program == Some(program)) {
            return refuse(fill!(STILL_CAPTURING, call = self.call()), "endTransformFeedback");
        }
        Ok(())
    }

    pub(super) fn captured_names(&self, names: &[String], layout: u32) -> Verdict {
        let most =
            if layout == glow::SEPARATE_ATTRIBS { self.state.limits.feedback_bindings } else { u32::MAX };
        self.within("names.length", names.len() as i64, 0..=most.into())
    }

    pub(super) fn can_capture(&self) -> Verdict {
        let program = Object::from(self.current_program()?);
        let (needed, feedback) = (self.state.captured_strides().len(), self.state.feedback.bound());
        if needed == 0 {
            return refuse(fill!(NOTHING_TO_CAPTURE, program = program), "transformFeedbackVaryings");
        }
        if let Some(index) = feedback.ranges.iter().take(needed).position(Option::is_none) {
            return refuse(fill!(NO_CAPTURE_BUFFER, index = index), "bindBufferBase");
        }
        for buffer in feedback.buffers() {
            if feedback.buffers().filter(|other| *other == buffer).count() > 1 {
                return self.shared(buffer, glow::TRANSFORM_FEEDBACK_BUFFER);
            }
        }
        Ok(())
    }

    pub(super) fn same_program(&self) -> Verdict {
        match self.state.feedback.bound().program {
            Some(program) if Some(program) != self.state.programs.current => {
                refuse(fill!(OTHER_CAPTURING_PROGRAM, program = Object::from(program)), "useProgram")
            }
            _ => Ok(()),
        }
    }

    /// A buffer that is bound to take outputs cannot be used while it is bound for anything else too.
    #[inline]
    pub(super) fn not_shared_with_feedback(&self, buffer: Buffer) -> Verdict {
        if self.state.feedback.bound().buffers().all(|written| written != buffer) {
            return Ok(());
        }
        let vertices = &self.state.vertices;
        let feeds_attribute = vertices.layout.buffers().any(|read| read == buffer);
        let feeds_block = vertices.uniform_ranges.iter().flatten().any(|range| range.buffer == buffer);
        let other = (vertices.targets_of(buffer).find(|target| *target != glow::TRANSFORM_FEEDBACK_BUFFER))
            .or(feeds_attribute.then_some(glow::ARRAY_BUFFER))
            .or(feeds_block.then_some(glow::UNIFORM_BUFFER));
        other.map_or(Ok(()), |target| self.shared(buffer, target))
    }

    fn shared(&self, buffer: Buffer, target: u32) -> Verdict {
        refuse(
            fill!(CAPTURE_BUFFER_SHARED, buffer = Object::from(buffer), target = named(target)),
            "bindBuffer",
        )
    }

    /// What a draw must be like while its outputs are captured.
    pub(super) fn capturable(&self) -> Verdict {
        let (feedback, mut written) = (self.state.feedback.bound(), 0usize);
        let Some(draw) = self.command.draw() else { return Ok(()) };
        if draw.mode != feedback.mode || draw.index_type.is_some() {
            return self.wrong(fill!(UNCAPTURABLE_DRAW, mode = Value::Constant(feedback.mode, &MODES)));
        }
        feedback.buffers().try_for_each(|buffer| self.not_shared_with_feedback(buffer))?;
        self.command.each_draw(|draw| written = written.saturating_add(feedback.written_by(draw)));
        if written > feedback.room {
            return refuse(fill!(CAPTURE_FULL, written = written, room = feedback.room), "bufferData");
        }
        Ok(())
    }
}

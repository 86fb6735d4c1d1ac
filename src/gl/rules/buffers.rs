//! The rules for buffers and attributes.

use super::{Rules, Verdict, named, refuse};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::*;
use crate::gl::pixels::{is_packed, type_size};
use crate::gl::state::Capture;
use crate::gl::{Buffer, Object};

impl Rules<'_> {
    pub(super) fn buffer(&self, target: u32) -> Verdict<Buffer> {
        self.bound(self.state.vertices.bound(target), target, "bindBuffer")
    }

    /// A buffer holds indices or other data, never both, so that its indices can be checked.
    pub(super) fn bindable(&self, buffer: Option<Buffer>, target: u32) -> Verdict {
        let is_for_copies = matches!(target, glow::COPY_READ_BUFFER | glow::COPY_WRITE_BUFFER);
        let Some(buffer) = buffer.filter(|_| !is_for_copies) else { return Ok(()) };
        if self.state.vertices.buffers[&buffer].holds_indices == Some(target != glow::ELEMENT_ARRAY_BUFFER) {
            return self.wrong(fill!(WRONG_TARGET, object = Object::from(buffer), target = named(target)));
        }
        Ok(())
    }

    pub(super) fn binding_point(&self, target: u32, index: u32) -> Verdict {
        let limits = self.state.limits;
        let count = if target == glow::UNIFORM_BUFFER {
            limits.uniform_buffer_bindings
        } else {
            limits.feedback_bindings
        };
        self.below("index", index, count as usize)
    }

    pub(super) fn range(
        &self,
        target: u32,
        index: u32,
        buffer: Option<Buffer>,
        span: Option<(i32, i32)>,
    ) -> Verdict {
        let is_uniform = target == glow::UNIFORM_BUFFER;
        self.bindable(buffer, target)?;
        self.binding_point(target, index)?;
        if let Some((offset, size)) = span {
            let unit = if is_uniform { self.state.limits.uniform_buffer_alignment as usize } else { 4 };
            self.within("size", size, i64::from(buffer.is_some())..=i32::MAX.into())?;
            Self::reported_as(glow::INVALID_VALUE, self.aligned("offset", offset, unit))?;
            Self::reported_as(
                glow::INVALID_VALUE,
                self.aligned("size", size, if is_uniform { 1 } else { 4 }),
            )?;
        }
        if is_uniform { Ok(()) } else { self.feedback_is(&[Capture::Off]) }
    }

    pub(super) fn storable(&self, target: u32, size: i64) -> Verdict {
        let buffer = self.buffer(target)?;
        self.not_negative("size", size)?;
        self.not_shared_with_feedback(buffer)?;
        let mut capturing = self.state.feedback.all().filter(|feedback| feedback.capture != Capture::Off);
        if capturing.any(|feedback| feedback.buffers().any(|written| written == buffer)) {
            return refuse(fill!(STILL_CAPTURING, call = self.call()), "endTransformFeedback");
        }
        self.affordable(size as usize)
    }

    /// These bytes of the bound buffer are to be read or written.
    pub(super) fn span(&self, target: u32, offset: i32, length: i64) -> Verdict {
        let buffer = self.buffer(target)?;
        self.not_negative("offset", offset)?;
        self.not_negative("size", length)?;
        self.not_shared_with_feedback(buffer)?;
        let held = self.holds(buffer, offset as usize + length as usize, || format!("`{}`", self.call()));
        Self::reported_as(glow::INVALID_VALUE, held)
    }

    pub(super) fn copyable(&self, [(source, from), (target, to)]: [(u32, i32); 2], size: i32) -> Verdict {
        let (read, written) = (self.buffer(source)?, self.buffer(target)?);
        self.span(source, from, size.into())?;
        self.span(target, to, size.into())?;
        let holds_indices = |buffer| self.state.vertices.buffers[&buffer].holds_indices;
        if holds_indices(read) != holds_indices(written) {
            return self.wrong(fill!(
                MIXED_COPY,
                source = Object::from(read),
                target = Object::from(written)
            ));
        }
        if read == written && from.abs_diff(to) < size as u32 {
            return self.wrong_value(fill!(OVERLAPPING_COPY, buffer = Object::from(read)));
        }
        Ok(())
    }

    #[inline]
    pub(super) fn holds(&self, buffer: Buffer, needed: usize, reader: impl FnOnce() -> String) -> Verdict {
        let held = self.state.vertices.data(buffer).len();
        let buffer = Object::from(buffer);
        match held {
            _ if needed <= held => Ok(()),
            0 => refuse(fill!(EMPTY_BUFFER, reader = reader(), buffer = buffer), "bufferData"),
            _ => self.wrong(fill!(
                SHORT_BUFFER,
                reader = reader(),
                needed = needed,
                buffer = buffer,
                held = held
            )),
        }
    }

    pub(super) fn attribute_index(&self, index: u32) -> Verdict {
        self.below("index", index, self.state.limits.attributes as usize)
    }

    pub(super) fn pointer(&self, index: u32, size: i32, data_type: u32, stride: i32, offset: i32) -> Verdict {
        self.attribute_index(index)?;
        self.not_negative("offset", offset)?;
        // With no buffer, native GL would take the offset for an address in our memory.
        if offset != 0 {
            self.buffer(glow::ARRAY_BUFFER)?;
        }
        self.within("size", size, 1..=4)?;
        self.within("stride", stride, 0..=255)?;
        if is_packed(data_type) {
            Self::reported_as(glow::INVALID_OPERATION, self.within("size", size, 4..=4))?;
        }
        self.aligned("stride", stride, type_size(data_type))?;
        self.aligned("offset", offset, type_size(data_type))
    }
}

//! The rules for buffers and attributes.

use super::{Rules, Verdict, named, refuse};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::*;
use crate::gl::pixels::type_size;
use crate::gl::{Buffer, Command, Limits, Object};

impl Rules<'_> {
    pub(super) fn buffers(&self) -> Verdict {
        let vertices = &self.state.vertices;
        let bound = |target| self.bound(vertices.bound(target), target, "bindBuffer");
        match *self.command {
            Command::BindBuffer { target, buffer } => self.bindable(buffer, target),
            Command::BindBufferBase { target, index, buffer } => {
                self.below("index", index, Limits::UNIFORM_BUFFER_BINDINGS)?;
                self.bindable(buffer, target)
            }
            Command::BindBufferRange { target, index, buffer, offset, size } => {
                self.below("index", index, Limits::UNIFORM_BUFFER_BINDINGS)?;
                self.aligned("offset", offset, self.state.limits.uniform_buffer_alignment as usize)?;
                self.within("size", size, i64::from(buffer.is_some())..=i32::MAX.into())?;
                self.bindable(buffer, target)
            }
            Command::BufferData { target, ref data, .. } => bound(target).and(self.affordable(data.len())),
            Command::BufferDataSize { target, size, .. } => {
                bound(target).and(self.not_negative("size", size)).and(self.affordable(size as usize))
            }
            Command::BufferSubData { target, offset, ref data } => {
                self.not_negative("offset", offset)?;
                self.holds(bound(target)?, offset as usize + data.len(), || format!("`{}`", self.call()))
            }
            Command::BindVertexArray { vertex_array } => self.exists(vertex_array),
            Command::EnableVertexAttribArray { index }
            | Command::DisableVertexAttribArray { index }
            | Command::VertexAttribDivisor { index, .. }
            | Command::VertexAttrib4f { index, .. } => self.attribute_index(index),
            Command::VertexAttribPointer { index, size, data_type, stride, offset, .. }
            | Command::VertexAttribIPointer { index, size, data_type, stride, offset } => {
                self.attribute_index(index)?;
                self.within("size", size, 1..=4)?;
                self.within("stride", stride, 0..=255)?;
                self.aligned("stride", stride, type_size(data_type))?;
                self.aligned("offset", offset, type_size(data_type))?;
                // With no buffer, native GL would take the offset for an address in our memory.
                if offset == 0 { Ok(()) } else { bound(glow::ARRAY_BUFFER).map(drop) }
            }
            _ => Ok(()),
        }
    }

    fn attribute_index(&self, index: u32) -> Verdict {
        self.below("index", index, self.state.limits.attributes as usize)
    }

    /// A buffer holds indices or other data, never both, so that its indices can be checked.
    fn bindable(&self, buffer: Option<Buffer>, target: u32) -> Verdict {
        self.exists(buffer)?;
        let Some(buffer) = buffer else { return Ok(()) };
        if self.state.vertices.buffers[&buffer].holds_indices == Some(target != glow::ELEMENT_ARRAY_BUFFER) {
            return self.wrong(fill!(WRONG_TARGET, object = Object::from(buffer), target = named(target)));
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
}

//! The rules for handles.

use super::{Rules, Verdict, refuse};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::*;
use crate::gl::command::{Field, Held};
use crate::gl::pixels::pixel_size;
use crate::gl::state::Capture;
use crate::gl::{Buffer, Object, ObjectKind, Texture};

impl Rules<'_> {
    /// A handle must stand for an object. Null stands for unbinding, and always passes.
    #[inline]
    pub(super) fn argument(&self, argument: &impl Field) -> Verdict {
        match argument.object() {
            Some(object) if !self.state.exists(object) => self.missing(object),
            _ => Ok(()),
        }
    }

    fn missing(&self, object: Object) -> Verdict {
        match object.kind {
            _ if object.id == Object::FOREIGN => self.foreign(object),
            ObjectKind::UniformLocation => {
                refuse(fill!(OLD_LOCATION, call = self.call()), "getUniformLocation")
            }
            // These two can be used for as long as they are attached or in use.
            ObjectKind::Shader | ObjectKind::Program if self.state.holds(object) => Ok(()),
            ObjectKind::Shader | ObjectKind::Program => {
                Self::reported_as(glow::INVALID_VALUE, self.gone(object))
            }
            _ => self.gone(object),
        }
    }

    pub(super) fn gone(&self, object: Object) -> Verdict {
        let (noun, create) = (object.kind.noun(), object.kind.create_call());
        refuse(fill!(NO_SUCH_OBJECT, call = self.call(), noun = noun, create = create), create)
    }

    fn foreign(&self, object: Object) -> Verdict {
        self.wrong(fill!(FOREIGN_OBJECT, call = self.call(), noun = object.kind.noun()))
    }

    /// Only a damaged recording can number two objects alike.
    pub(super) fn is_new(&self, object: Object) -> Verdict {
        let is_taken = self.state.holds(object) || [0, Object::FOREIGN].contains(&object.id);
        if is_taken { self.out_of_memory() } else { Ok(()) }
    }

    pub(super) fn deletable(&self, object: Object) -> Verdict {
        let feedback = object.handle().and_then(|feedback| self.state.feedback.objects.get(&feedback));
        if object.id == Object::FOREIGN {
            self.foreign(object)
        } else if feedback.is_some_and(|feedback| feedback.capture != Capture::Off) {
            refuse(fill!(STILL_CAPTURING, call = self.call()), "endTransformFeedback")
        } else {
            Ok(())
        }
    }

    /// Saved contents must be exactly as long as what they go back into.
    pub(super) fn restorable(&self, held: Held, data: &[u8]) -> Verdict {
        let (state, canvas) = (self.state, self.state.canvas);
        let needed = match held {
            Held::Canvas => Some(4 * canvas.width as usize * canvas.height as usize),
            Held::Buffer { id } => {
                Some(state.vertices.data(Buffer(id)).len()).filter(|_| state.was_bound(Buffer(id).into()))
            }
            Held::Image { id, target, level } => (state.images.textures.get(&Texture(id)))
                .filter(|_| state.exists(Texture(id).into()))
                .and_then(|texture| texture.images.get(&(target, level)))
                .map(|image| image.pixels() * pixel_size(image.format.format, image.format.types[0])),
        };
        let Some(needed) = needed.map(|needed| needed as i64) else {
            return self.malformed(crate::gl::command::Flaw::NullData);
        };
        self.within("data", data.len() as i64, needed..=needed)
    }
}

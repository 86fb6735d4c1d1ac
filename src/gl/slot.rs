//! The pieces of GL's state, and which of them a call writes.

use super::command::{Field, Held, match_slots};
use super::object::*;
use super::{Command, State};

/// A piece of state that calls write, or an event that they cause. A framebuffer of `None` is the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// Set by the call of this name, whatever its arguments: `viewport`, `useProgram`.
    Setting(&'static str),
    /// The same, where each object has its own: `shaderSource`, `drawBuffers`.
    Own(Object, &'static str),
    Made(Object),
    Switch(u32),
    /// A buffer target.
    Bound(u32),
    /// A texture unit and a target.
    Unit(usize, u32),
    /// By index among the program's active uniforms.
    Uniform(Program, usize),
    BlockBinding(Program, u32),
    /// A uniform buffer binding point.
    Range(u32),
    CaptureRange(Option<TransformFeedback>, u32),
    Indices(Option<VertexArray>),
    Pointer(Option<VertexArray>, u32),
    Enabled(Option<VertexArray>, u32),
    Divisor(Option<VertexArray>, u32),
    /// One part of an object's contents: a buffer's data, a texture's image, a framebuffer's attachment.
    Part(Object, u32, i32),
    /// A change to some of the bytes of that part.
    Patch(Object, u32, i32),
    Parameter(Texture, u32),

    /// Any of its parts was written.
    Filled(Object),
    /// Any of its parts was patched.
    Patched(Object),
    /// The object was bound or put in use.
    Selected(Object),
    /// A draw used the object. Of a run of draws with only uniforms between them, the first is listed.
    Read(Object),
    /// A draw or a blit into it, listed as for `Read`.
    Painted(Option<Framebuffer>),
    /// A clear with this bit.
    Cleared(Option<Framebuffer>, u32),
}

impl Slot {
    /// What the call writes, given the state just before it.
    #[allow(unused_variables)]
    pub fn written(command: &Command, state: &State) -> Option<Self> {
        match_slots!(Slots(state), command)
    }

    /// The object that it is a part of.
    pub fn owner(self) -> Option<Object> {
        use Slot::*;
        match self {
            Setting(_) | Switch(_) | Bound(_) | Unit(..) | Range(_) => None,
            Own(object, _) | Made(object) | Part(object, ..) | Patch(object, ..) => Some(object),
            Filled(object) | Patched(object) | Selected(object) | Read(object) => Some(object),
            Uniform(program, _) | BlockBinding(program, _) => program.object(),
            CaptureRange(feedback, _) => feedback.object(),
            Indices(array) | Pointer(array, _) | Enabled(array, _) | Divisor(array, _) => array.object(),
            Parameter(texture, _) => texture.object(),
            Painted(framebuffer) | Cleared(framebuffer, _) => framebuffer.object(),
        }
    }

    /// The binding of a buffer target.
    pub fn binding(target: u32, state: &State) -> Self {
        if target == glow::ELEMENT_ARRAY_BUFFER {
            Self::Indices(state.vertices.vertex_array)
        } else {
            Self::Bound(target)
        }
    }
}

/// The table's `writes` column.
struct Slots<'a>(&'a State);

impl Slots<'_> {
    fn at(&self, slot: Slot) -> Option<Slot> {
        Some(slot)
    }

    fn made(&self, object: impl Into<Object>) -> Option<Slot> {
        Some(Slot::Made(object.into()))
    }

    fn own(&self, object: impl Into<Object>, call: &'static str) -> Option<Slot> {
        Some(Slot::Own(object.into(), call))
    }

    fn held(&self, held: Held) -> Option<Slot> {
        Some(match held {
            Held::Canvas => Slot::Painted(None),
            Held::Buffer { id } => Slot::Patch(Buffer(id).into(), 0, 0),
            Held::Image { id, target, level } => Slot::Patch(Texture(id).into(), target, level),
        })
    }

    fn uniform(&self, location: Option<UniformLocation>) -> Option<Slot> {
        let located = self.0.programs.locations.get(&location?)?;
        Some(Slot::Uniform(located.program, located.index))
    }

    fn binding(&self, target: u32) -> Option<Slot> {
        Some(Slot::binding(target, self.0))
    }

    fn range(&self, target: u32, index: u32) -> Option<Slot> {
        Some(if target == glow::UNIFORM_BUFFER {
            Slot::Range(index)
        } else {
            Slot::CaptureRange(self.0.feedback.current, index)
        })
    }

    fn buffer(&self, target: u32) -> Option<Slot> {
        Some(Slot::Part(self.0.vertices.bound(target)?.into(), 0, 0))
    }

    fn buffer_patch(&self, target: u32) -> Option<Slot> {
        Some(Slot::Patch(self.0.vertices.bound(target)?.into(), 0, 0))
    }

    fn in_vertex_array(&self, slot: fn(Option<VertexArray>, u32) -> Slot, index: u32) -> Option<Slot> {
        Some(slot(self.0.vertices.vertex_array, index))
    }

    fn unit(&self, target: u32) -> Option<Slot> {
        Some(Slot::Unit(self.0.images.active_unit, target))
    }

    fn image(&self, target: u32, level: i32) -> Option<Slot> {
        Some(Slot::Part(self.0.images.active(target)?.into(), target, level))
    }

    fn image_patch(&self, target: u32, level: i32) -> Option<Slot> {
        Some(Slot::Patch(self.0.images.active(target)?.into(), target, level))
    }

    fn of_texture(&self, target: u32, call: &'static str) -> Option<Slot> {
        self.own(self.0.images.active(target)?, call)
    }

    fn parameter(&self, target: u32, parameter: u32) -> Option<Slot> {
        Some(Slot::Parameter(self.0.images.active(target)?, parameter))
    }

    fn renderbuffer(&self) -> Option<Slot> {
        Some(Slot::Part(self.0.images.renderbuffer?.into(), 0, 0))
    }

    fn attachment(&self, target: u32, point: u32) -> Option<Slot> {
        Some(Slot::Part(self.0.images.framebuffer_at(target)?.into(), point, 0))
    }

    fn of_framebuffer(&self, target: u32, call: &'static str) -> Option<Slot> {
        Some(
            self.0
                .images
                .framebuffer_at(target)
                .map_or(Slot::Setting(call), |own| Slot::Own(own.into(), call)),
        )
    }

    fn of_feedback(&self, call: &'static str) -> Option<Slot> {
        Some(self.0.feedback.current.map_or(Slot::Setting(call), |own| Slot::Own(own.into(), call)))
    }
}

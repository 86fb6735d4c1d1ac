//! Which calls touched each piece of GL's state.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::gl::{Command, Framebuffer, Object, Program, State, Texture, VertexArray};

/// A piece of state that calls write, or an event that they cause. A framebuffer of `None` is the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// Set by the call of this name, whatever its arguments: `viewport`, `useProgram`.
    Setting(&'static str),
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
    Pointer(Option<VertexArray>, u32),
    Enabled(Option<VertexArray>, u32),
    /// One part of an object's contents: a buffer's data, a texture's image, a framebuffer's attachment.
    Part(Object, u32, i32),
    /// Any of its parts.
    Filled(Object),
    /// A change to some of the bytes of a buffer or texture.
    Patched(Object),
    Parameter(Texture, u32),
    /// The object was bound or put in use.
    Selected(Object),
    /// A draw used the object. Of a run of draws with only uniforms between them, the first is listed.
    Read(Object),
    /// A draw into it, listed as for `Read`.
    Painted(Option<Framebuffer>),
    /// A clear with this bit.
    Cleared(Option<Framebuffer>, u32),
}

/// For each slot, the indices of its calls, in order.
#[derive(Default)]
pub struct Log(FxHashMap<Slot, Vec<usize>>);

impl Log {
    pub fn all(&self, slot: Slot) -> &[usize] {
        self.0.get(&slot).map_or(&[], Vec::as_slice)
    }

    pub fn has(&self, slot: Slot) -> bool {
        self.0.contains_key(&slot)
    }

    pub fn within(&self, slot: Slot, calls: Range<usize>) -> &[usize] {
        within(self.all(slot), calls)
    }

    pub fn last_before(&self, slot: Slot, call: usize) -> Option<usize> {
        self.within(slot, 0..call).last().copied()
    }

    /// Every slot that passes the test, the one written first at the front.
    pub fn slots(&self, wanted: impl Fn(Slot) -> bool) -> Vec<(Slot, &[usize])> {
        let mut slots: Vec<_> = self
            .0
            .iter()
            .filter(|(slot, _)| wanted(**slot))
            .map(|(slot, calls)| (*slot, &calls[..]))
            .collect();
        slots.sort_by_key(|(_, calls)| calls[0]);
        slots
    }

    fn add(&mut self, slot: Slot, call: usize) {
        self.0.entry(slot).or_default().push(call);
    }

    /// Notes what a draw uses.
    pub fn draw(&mut self, call: usize, indexed: bool, state: &State) {
        let State { programs, vertices, images, .. } = state;
        self.add(Slot::Painted(images.framebuffer), call);
        let attributes = vertices.layout.attributes.iter().filter(|attribute| attribute.enabled);
        let points = programs.in_use().into_iter().flat_map(|program| &program.block_bindings);
        let buffers = (attributes.filter_map(|attribute| attribute.pointer?.buffer))
            .chain(vertices.layout.index_buffer.filter(|_| indexed))
            .chain(points.filter_map(|point| Some(vertices.uniform_ranges[*point as usize]?.buffer)));
        let objects = (buffers.map(Object::from))
            .chain(state.sampled().filter_map(|sampled| sampled.texture.map(Object::from)))
            .chain(programs.current.map(Object::from))
            .chain(vertices.vertex_array.map(Object::from))
            .chain(images.framebuffer.map(Object::from));
        objects.for_each(|object| self.add(Slot::Read(object), call));
    }

    /// Notes what any other call writes, given the state just before it.
    pub fn write(&mut self, call: usize, command: &Command, state: &State) {
        if let Some(slot) = written(command, state) {
            self.add(slot, call);
            if let Slot::Part(object, ..) = slot {
                self.add(Slot::Filled(object), call);
            }
        }
        if let Some(object) = selected(command) {
            self.add(Slot::Selected(object), call);
        }
        if let Command::Clear { mask } = *command {
            for bit in
                [glow::COLOR_BUFFER_BIT, glow::DEPTH_BUFFER_BIT].into_iter().filter(|bit| mask & bit != 0)
            {
                self.add(Slot::Cleared(state.images.framebuffer, bit), call);
            }
        }
    }
}

/// The part of a sorted list of calls that lies in a range.
pub fn within(list: &[usize], calls: Range<usize>) -> &[usize] {
    let rest = &list[list.partition_point(|call| *call < calls.start)..];
    &rest[..rest.partition_point(|call| *call < calls.end)]
}

/// The object that a call binds or puts in use.
pub fn selected(command: &Command) -> Option<Object> {
    use Command::*;
    match *command {
        UseProgram { program } => program.map(Into::into),
        BindBuffer { buffer, .. } | BindBufferBase { buffer, .. } | BindBufferRange { buffer, .. } => {
            buffer.map(Into::into)
        }
        BindVertexArray { vertex_array } => vertex_array.map(Into::into),
        BindTexture { texture, .. } => texture.map(Into::into),
        BindFramebuffer { framebuffer, .. } => framebuffer.map(Into::into),
        BindRenderbuffer { renderbuffer, .. } => renderbuffer.map(Into::into),
        _ => None,
    }
}

fn written(command: &Command, State { programs, vertices, images, .. }: &State) -> Option<Slot> {
    use Command::*;
    let texture = |target| images.bound(images.active_unit, target);
    Some(match *command {
        Uniform { location, .. } => {
            let located = programs.locations.get(&location?)?;
            Slot::Uniform(located.program, located.index)
        }
        UniformBlockBinding { program, index, .. } => Slot::BlockBinding(program, index),
        BindBuffer { target, .. } => Slot::Bound(target),
        BindBufferBase { index, .. } | BindBufferRange { index, .. } => Slot::Range(index),
        BufferData { target, .. } | BufferDataSize { target, .. } => {
            Slot::Part(vertices.bound(target)?.into(), 0, 0)
        }
        BufferSubData { target, .. } => Slot::Patched(vertices.bound(target)?.into()),
        VertexAttribPointer { index, .. } | VertexAttribIPointer { index, .. } => {
            Slot::Pointer(vertices.vertex_array, index)
        }
        EnableVertexAttribArray { index } | DisableVertexAttribArray { index } => {
            Slot::Enabled(vertices.vertex_array, index)
        }
        BindTexture { target, .. } => Slot::Unit(images.active_unit, target),
        TexImage2D { target, level, .. } => Slot::Part(texture(target)?.into(), target, level),
        TexSubImage2D { target, .. } => Slot::Patched(texture(target)?.into()),
        TexParameter { target, parameter, .. } => Slot::Parameter(texture(target)?, parameter),
        FramebufferTexture2D { attachment, .. } | FramebufferRenderbuffer { attachment, .. } => {
            Slot::Part(images.framebuffer?.into(), attachment, 0)
        }
        RenderbufferStorage { .. } => Slot::Part(images.renderbuffer?.into(), 0, 0),
        Enable { capability } | Disable { capability } => Slot::Switch(capability),
        BlendFuncSeparate { .. } => Slot::Setting("blendFunc"),
        _ => Slot::Setting(command.name()),
    })
}

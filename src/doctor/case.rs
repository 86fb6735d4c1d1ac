//! What one pass over the calls finds out, for the rules to ask about.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

use rustc_hash::FxHashMap;

use super::frames::{Author, Frames};
use super::log::{self, Log, Slot};
use super::look::Look;
use super::page::Page;
use crate::diagnostic::{Diagnostic, Place};
use crate::gl::pixels::{decode, is_packed, type_size};
use crate::gl::state::{Attribute, Pointer};
use crate::gl::{
    ActiveAttribute, ActiveUniform, Buffer, Call, Command, Compiled, Data, Draw, Framebuffer, Interface,
    Object, ObjectKind, Program, Recording, Site, State, Value,
};
use crate::language::Stage;
use crate::picture::Picture;

/// Of the draws that one line makes with one program and target, so many keep their state.
const KEPT_PER_LINE: usize = 4;
const KEPT_PER_FRAME: usize = 48;

pub struct Case<'a> {
    pub recording: &'a Recording,
    pub calls: &'a [Call],
    /// As in [`Frames`].
    pub first_frame: Range<usize>,
    pub frame: Range<usize>,

    pub shown: Range<usize>,
    pub log: Log,
    /// Every draw call, refused or not.
    pub draw_calls: Vec<usize>,
    /// A bounded sample of the first frame's draws and of those shown, and the first to be refused.
    pub kept: Vec<Drawn>,
    /// The calls that WebGL objects to.
    pub refused: Vec<usize>,
    /// Each object with the call that made it.
    pub made: Vec<(Object, usize)>,
    pub end: State,
    pub look: Option<Look<'a>>,
    /// Whether drawing the calls again gives the same picture, so that an experiment proves something.
    pub may_draw: bool,
    pub page: Option<&'a Page>,
    /// The calls that a script passed something odd, each with what it wrote.
    pub odd: Vec<(usize, Option<Slot>)>,
    tries: AtomicU32,
}

/// A draw call, with the state that it saw.
pub struct Drawn {
    pub index: usize,
    pub draw: Draw,
    pub state: State,
}

/// An attribute that reads a buffer.
#[derive(Clone, Copy)]
pub struct BufferInput<'a> {
    pub attribute: &'a ActiveAttribute,
    pub location: u32,
    pub pointer: Pointer,
    pub divisor: u32,
    pub buffer: Buffer,
    pub data: &'a [u8],
}

impl<'a> Case<'a> {
    pub fn new(recording: &'a Recording, picture: Option<&'a Picture>, author: Author) -> Self {
        let calls = &recording.calls[..];
        let Frames { first: first_frame, last: frame, shown } = Frames::of(recording, author);
        let mut case = Self {
            recording,
            calls,
            first_frame,
            frame,
            shown,
            log: Log::default(),
            draw_calls: Vec::new(),
            kept: Vec::new(),
            refused: Vec::new(),
            made: Vec::new(),
            end: recording.state_before(0),
            look: None,
            may_draw: true,
            page: None,
            odd: Vec::new(),
            tries: AtomicU32::new(0),
        };
        let background = case.follow_calls();
        case.look = picture.map(|picture| Look::new(picture, background));
        case
    }

    /// Returns the colour that the canvas was last cleared to.
    fn follow_calls(&mut self) -> [f32; 4] {
        let mut per_line: FxHashMap<(&Site, _, _), usize> = FxHashMap::default();
        let (mut room, mut changed, mut background) = (KEPT_PER_FRAME, true, [0.0; 4]);
        for (index, call) in self.calls.iter().enumerate() {
            let (state, refused) = (&self.end, call.fault().is_some_and(Diagnostic::is_error));
            if index == self.frame.start {
                per_line.clear();
                (room, changed) = (KEPT_PER_FRAME, true);
            }
            if call.passed.as_ref().is_some_and(|passed| !passed.odd.is_empty()) && call.refusal().is_none() {
                self.odd.push((index, Slot::written(&call.command, state)));
            }
            if let Some(draw) = call.command.draw() {
                self.draw_calls.push(index);
                if std::mem::take(&mut changed) {
                    self.log.draw(index, draw.index_type.is_some(), state);
                }
                let line = (&call.site, state.programs.current, state.images.framebuffer);
                let seen = per_line.entry(line).or_default();
                *seen += 1;
                let wanted = self.first_frame.contains(&index) || self.shown.contains(&index);
                if (wanted && *seen <= KEPT_PER_LINE && room > 0) || (refused && self.refused.is_empty()) {
                    room = room.saturating_sub(1);
                    self.kept.push(Drawn { index, draw, state: state.clone() });
                }
            } else if call.refusal().is_none() {
                // `uniform1i` may turn a sampler to another texture.
                changed |= !matches!(call.command, Command::Uniform { setter, .. } if setter.scalar == crate::gl::Scalar::Float);
                self.log.write(index, &call.command, state);
                self.made.extend(call.command.created().map(|object| (object, index)));
                if matches!(call.command, Command::Clear { mask } if mask & glow::COLOR_BUFFER_BIT != 0)
                    && state.images.framebuffer.is_none()
                {
                    background = state.pipeline.clear_color;
                }
            }
            if refused {
                self.refused.push(index);
            }
            self.end.apply(call);
        }
        background
    }

    /// Whether the program is known to make its frame again and again.
    pub fn repeats(&self) -> bool {
        !self.first_frame.is_empty()
    }

    pub fn is_script(&self) -> bool {
        self.recording.limits.is_script
    }

    /// Whether the rule at work may draw once more.
    pub fn spend_a_try(&self) -> bool {
        self.may_draw && self.tries.fetch_add(1, Ordering::Relaxed) < MOST_TRIES
    }

    pub fn is_out_of_tries(&self) -> bool {
        self.tries.load(Ordering::Relaxed) >= MOST_TRIES
    }

    pub fn renew_tries(&self) {
        self.tries.store(0, Ordering::Relaxed);
    }

    /// Whether a later frame may yet put right what the last one lacks.
    pub fn may_go_on(&self) -> bool {
        self.page.map_or(self.repeats(), |page| page.is_animating)
    }

    /// Whether what this call wrote still stands at a shown draw, at the first refusal or at the end.
    pub fn is_in_force(&self, call: usize, slot: Slot) -> bool {
        let moments = self.draws().map(|drawn| drawn.index).chain(self.refused.first().copied());
        moments.chain([self.calls.len()]).any(|moment| self.log.last_before(slot, moment) == Some(call))
    }

    /// The call that last gave an object its contents before a draw.
    pub fn filling(&self, object: impl Into<Object>, drawn: &Drawn) -> Option<usize> {
        self.log.last_before(Slot::Filled(object.into()), drawn.index)
    }

    /// The array that a buffer's bytes came from.
    pub fn array_in(&self, buffer: Buffer, drawn: &Drawn) -> Option<(usize, &'a Data)> {
        let filled = self.filling(buffer, drawn).filter(|_| !self.log.has(Slot::Patched(buffer.into())))?;
        let Command::BufferData { data, .. } = self.command(filled) else { return None };
        Some((filled, data))
    }

    /// Whether the draw may read what passes build up over frames, so that a first frame tells little.
    pub fn builds_on_passes(&self, drawn: &Drawn) -> bool {
        drawn.state.sampled().next().is_some() && self.draws().any(|pass| pass.target().is_some())
    }

    pub fn canvas_draws(&self) -> impl DoubleEndedIterator<Item = &Drawn> + Clone {
        self.draws().filter(|drawn| drawn.target().is_none() && !drawn.is_for_feedback())
    }

    pub fn is_blank(&self) -> bool {
        self.look.as_ref().is_some_and(Look::is_blank)
    }

    /// Whether it shows so little that two faults may each hide the other's mend.
    pub fn is_dark(&self) -> bool {
        self.is_blank()
            || self.look.as_ref().is_some_and(|look| look.share_of_drawn(super::look::is_black) > 0.9)
    }

    pub fn ever_enables(&self, capability: u32) -> bool {
        let calls = self.log.all(Slot::Switch(capability));
        calls.iter().any(|call| matches!(self.command(*call), Command::Enable { .. }))
    }

    /// The kept draws that made the picture.
    pub fn draws(&self) -> impl DoubleEndedIterator<Item = &Drawn> + Clone {
        self.kept.iter().filter(|drawn| self.shown.contains(&drawn.index))
    }

    /// Whether [`Self::draws`] leaves none out.
    pub fn keeps_every_draw(&self) -> bool {
        self.draws().count() == self.draws_in(self.shown.clone()).len()
    }

    /// Whether each draw that is left out is the same call as one that is kept, as in a list of like objects.
    pub fn keeps_every_kind_of_draw(&self) -> bool {
        let is_kept =
            |call: &usize| self.draws().any(|drawn| self.command(drawn.index) == self.command(*call));
        self.draws_in(self.shown.clone()).iter().all(is_kept)
    }

    pub fn draws_in(&self, calls: Range<usize>) -> &[usize] {
        log::within(&self.draw_calls, calls)
    }

    pub fn command(&self, call: usize) -> &'a Command {
        &self.calls[call].command
    }

    pub fn name(&self, call: usize) -> &'static str {
        self.command(call).name()
    }

    pub fn place(&self, call: usize) -> Place {
        self.calls[call].place()
    }

    /// The line that last wrote a slot before a draw, or else the draw's own.
    pub fn place_of(&self, slot: Slot, drawn: &Drawn) -> Place {
        self.place(self.log.last_before(slot, drawn.index).unwrap_or(drawn.index))
    }

    /// The objects of one kind that still exist, each with the call that made it.
    pub fn objects(&self, kind: ObjectKind) -> impl Iterator<Item = (Object, usize)> {
        self.made.iter().copied().filter(move |(object, _)| object.kind == kind && self.end.exists(*object))
    }

    pub fn is_read(&self, object: impl Into<Object>) -> bool {
        let object = object.into();
        self.log.has(Slot::Read(object)) || self.recording.used_earlier.contains(&object)
    }

    /// The calls of this name, such as `getUniformLocation`, that found nothing, with what they asked for.
    pub fn failed_lookups(&self, name: &'static str) -> impl Iterator<Item = (usize, Program, &'a str)> {
        self.log.all(Slot::Setting(name)).iter().filter_map(|&call| match self.command(call) {
            Command::GetUniformLocation { program, name, .. }
            | Command::GetAttribLocation { program, name } => {
                (self.calls[call].result() == Some(Value::Null)).then_some((call, *program, &**name))
            }
            _ => None,
        })
    }

    /// Whether the program waited for the GPU or read pixels in this stretch, as one that measures does.
    pub fn measures_in(&self, calls: Range<usize>) -> bool {
        ["finish", "readPixels"]
            .iter()
            .any(|name| !self.log.within(Slot::Setting(name), calls.clone()).is_empty())
    }
}

impl Drawn {
    /// Whether it is made only for what its vertex shader writes into buffers.
    pub fn is_for_feedback(&self) -> bool {
        self.state.feedback.is_on() && self.is_enabled(glow::RASTERIZER_DISCARD)
    }

    pub fn target(&self) -> Option<Framebuffer> {
        self.state.images.framebuffer
    }

    pub fn is_enabled(&self, capability: u32) -> bool {
        self.state.pipeline.is_enabled(capability)
    }

    pub fn interface(&self) -> Option<&Interface> {
        self.state.programs.in_use()?.interface()
    }

    pub fn shader(&self, stage: Stage) -> Option<&Compiled> {
        Some(self.state.programs.in_use()?.linked.as_ref()?.shader(stage)?)
    }

    pub fn shaders(&self) -> impl Iterator<Item = &Compiled> {
        [Stage::Vertex, Stage::Fragment].into_iter().filter_map(|stage| self.shader(stage))
    }

    /// Each location that the vertex shader reads, with its settings.
    pub fn attributes(&self) -> impl Iterator<Item = (&ActiveAttribute, u32, Attribute)> {
        let locations = self.interface().into_iter().flat_map(Interface::locations);
        locations.map(|(input, location)| {
            (input, location as u32, self.state.vertices.layout.attributes[location])
        })
    }

    pub fn buffer_inputs(&self) -> impl Iterator<Item = BufferInput<'_>> {
        self.attributes().filter(|(.., attribute)| attribute.enabled).filter_map(
            |(input, location, attribute)| {
                let (pointer, divisor) = (attribute.pointer?, attribute.divisor);
                // What the GPU has written is not known here.
                let buffer = pointer.buffer.filter(|buffer| !self.state.vertices.is_gpu_written(*buffer))?;
                Some(BufferInput {
                    attribute: input,
                    location,
                    pointer,
                    divisor,
                    buffer,
                    data: self.state.vertices.data(buffer),
                })
            },
        )
    }

    /// One more than the highest vertex that it reads.
    pub fn reach(&self) -> usize {
        match self.draw.index_type {
            Some(_) => self
                .state
                .vertices
                .indices(self.draw, self.state.canvas.api)
                .max()
                .map_or(0, |last| last as usize + 1),
            None => self.draw.start.max(0) as usize + self.draw.count.max(0) as usize,
        }
    }

    /// Whether it looks like a shape with a front and a back.
    pub fn is_solid(&self) -> bool {
        let is_deep = |input: BufferInput| {
            let vertices = input.first_vertices(64);
            input.pointer.size >= 3 && vertices.iter().any(|vertex| vertex[2] != vertices[0][2])
        };
        self.draw.count > 6 && self.draw.mode >= glow::TRIANGLES && self.buffer_inputs().any(is_deep)
    }

    pub fn pointer_slot(&self, location: u32) -> Slot {
        Slot::Pointer(self.state.vertices.vertex_array, location)
    }

    /// The uniforms outside blocks, each with its slot and, once it has been set, its numbers.
    pub fn uniforms(&self) -> impl Iterator<Item = (&ActiveUniform, Slot, Option<Vec<f64>>)> {
        let programs = &self.state.programs;
        let active = self.interface().into_iter().flat_map(|interface| interface.uniforms.iter().enumerate());
        active.filter(|(_, uniform)| uniform.member.is_none() && !uniform.is_dropped).filter_map(
            |(index, uniform)| {
                let words = programs.in_use()?.values[index].as_ref();
                let numbers =
                    words.map(|words| words.iter().map(|word| uniform.ty.scalar.decode(*word)).collect());
                Some((uniform, Slot::Uniform(programs.current?, index), numbers))
            },
        )
    }
}

impl BufferInput<'_> {
    /// How many vertices the buffer has data for.
    pub fn vertices_held(&self) -> usize {
        self.data.len().checked_sub(self.pointer.end_of(0)).map_or(0, |rest| rest / self.pointer.stride + 1)
    }

    /// The numbers of the first vertices, as the shader gets them. There are none for a packed type.
    pub fn first_vertices(&self, limit: usize) -> Vec<Vec<f32>> {
        let Pointer { offset, stride, data_type, normalized, .. } = self.pointer;
        let vertex = |index: usize| {
            let numbers = self.data[offset + index * stride..self.pointer.end_of(index)]
                .chunks_exact(type_size(data_type));
            numbers.map(|bytes| decode(bytes, data_type, normalized) as f32).collect()
        };
        (0..self.vertices_held().min(limit)).filter(|_| !is_packed(data_type)).map(vertex).collect()
    }

    /// The lowest and the highest number in the first vertices.
    pub fn range(&self) -> Option<(f32, f32)> {
        let numbers = self.first_vertices(256).concat();
        Some((numbers.iter().copied().reduce(f32::min)?, numbers.iter().copied().reduce(f32::max)?))
    }
}

/// For each rule. One costs a context, the shaders' builds and a frame.
pub const MOST_TRIES: u32 = 4;

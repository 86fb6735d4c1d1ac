//! A mirror of GL's state, worked out from the calls alone.

mod feedback;
mod framebuffers;
mod images;
mod objects;
mod pipeline;
mod programs;
mod queries;
mod targets;
mod textures;
mod vertices;

pub use feedback::{Capture, Feedback};
pub use framebuffers::{Attachment, FramebufferState};
pub use images::Images;
pub use pipeline::Pipeline;
pub use programs::{ProgramState, Programs};
pub use queries::Queries;
pub use textures::{Image, Incomplete, Sampling, TextureState, faces};
pub use vertices::{Attribute, BufferRange, Pointer, Vertices};

use super::command::{Field, Held, Region, match_state};
use super::features::{Extension, Features, UNKNOWN_EXTENSION};
use super::uniform::Reads;
use super::{Buffer, Call, Canvas, Command, Data, Limits, Object, Outcome, Scalar, Texture};

#[derive(Clone, Debug)]
pub struct State {
    pub canvas: Canvas,
    pub limits: Limits,
    /// The version, and the extensions that are on.
    pub features: Features,
    pub programs: Programs,
    pub vertices: Vertices,
    pub images: Images,
    pub pipeline: Pipeline,
    pub feedback: Feedback,
    pub queries: Queries,
    /// Deleted objects that something may still hold, and how many were held when we last looked.
    deleted: (Vec<Object>, usize),
}

/// One sampler of the program in use, and what it reads.
#[derive(Clone, Copy, Debug)]
pub struct Sampled<'a> {
    pub uniform: &'a str,
    pub unit: usize,
    pub target: u32,
    pub reads: Reads,
    pub texture: Option<Texture>,
}

impl State {
    pub fn new(canvas: Canvas, limits: Limits) -> Self {
        let mut state = Self {
            canvas,
            limits,
            features: canvas.api.feature(),
            programs: Programs::default(),
            vertices: Vertices::default(),
            images: Images::new(canvas, limits),
            pipeline: Pipeline::new(canvas.width as i32, canvas.height as i32),
            feedback: Feedback::default(),
            queries: Queries::default(),
            deleted: Default::default(),
        };
        if !limits.is_script {
            state.features |= state.offered().fold(0, |all, extension| all | extension.feature);
        }
        state
    }

    /// Follows one call. A refused call changes nothing, and nor does one about an object that is unknown here.
    #[inline]
    #[allow(unused_variables, clippy::let_unit_value)]
    pub fn apply(&mut self, call: &Call) {
        match (&call.command, &call.outcome) {
            (_, Outcome::Refused(_)) => {}
            (Command::CompileShader { shader }, Outcome::Compiled(compiled)) => {
                self.programs.set_compiled(*shader, compiled);
            }
            (Command::LinkProgram { program }, Outcome::Linked(linked)) => {
                self.programs.link(*program, linked)
            }
            (command, _) if self.feedback.is_on() && command.draw().is_some() => self.capture(command),
            (command, _) => match_state!(self, command),
        }
    }

    #[inline]
    pub fn has(&self, needs: Features) -> bool {
        self.features & needs != 0
    }

    /// The extensions that the program can have.
    pub fn offered(&self) -> impl Iterator<Item = &'static Extension> + use<> {
        let version = self.canvas.api.feature();
        Extension::among(self.limits.extensions).filter(move |extension| extension.versions & version != 0)
    }

    fn enable_extension(&mut self, name: &str) {
        let offered = self.offered().fold(0, |all, extension| all | extension.feature);
        self.features |= match Extension::named(name) {
            Some(extension) if extension.feature & offered != 0 => extension.with_implied() & offered,
            Some(_) => 0,
            None => UNKNOWN_EXTENSION,
        };
    }

    fn resize(&mut self, width: u32, height: u32) {
        self.canvas = Canvas { width, height, ..self.canvas };
        self.images.set_canvas(self.canvas, self.limits);
    }

    fn restore(&mut self, held: Held, data: &Data) {
        if let Held::Buffer { id } = held
            && let Some(buffer) = self.vertices.buffers.get_mut(&Buffer(id))
        {
            buffer.data = Some(data.bytes.clone());
        }
    }

    fn bind_range(&mut self, target: u32, index: u32, buffer: Option<Buffer>, span: Option<(i32, i32)>) {
        let (offset, size) = span.map_or((0, None), |(offset, size)| (offset as usize, Some(size as usize)));
        let (range, index) = (buffer.map(|buffer| BufferRange { buffer, offset, size }), index as usize);
        self.vertices.bind(target, buffer);
        if target == glow::UNIFORM_BUFFER {
            let ranges = &mut self.vertices.uniform_ranges;
            ranges.resize(ranges.len().max(index + 1), None);
            ranges[index] = range;
        } else {
            self.feedback.bound_mut().ranges[index] = range;
        }
    }

    pub fn range(&self, target: u32, index: u32) -> Option<BufferRange> {
        let is_uniform = target == glow::UNIFORM_BUFFER;
        let ranges =
            if is_uniform { &self.vertices.uniform_ranges[..] } else { &self.feedback.bound().ranges };
        *ranges.get(index as usize)?
    }

    /// What each sampler of the program in use reads.
    pub fn sampled(&self) -> impl Iterator<Item = Sampled<'_>> + Clone {
        let samplers = self.programs.in_use().into_iter().flat_map(|program| program.samplers());
        samplers.flat_map(move |(uniform, units)| {
            let (Scalar::Sampler(target), Some(reads)) = (uniform.ty.scalar, uniform.ty.reads) else {
                unreachable!("these are samplers")
            };
            units.iter().map(move |&unit| {
                let unit = unit as usize;
                Sampled {
                    uniform: &uniform.name,
                    unit,
                    target,
                    reads,
                    texture: self.images.bound(unit, target),
                }
            })
        })
    }

    /// A sampler's texture, with the filters that apply to it there.
    pub fn sampling(&self, sampled: Sampled) -> Option<(&TextureState, &Sampling)> {
        let texture = self.images.textures.get(&sampled.texture?)?;
        let sampler =
            self.images.unit(sampled.unit).sampler.and_then(|sampler| self.images.samplers.get(&sampler));
        Some((texture, sampler.unwrap_or(&texture.sampling)))
    }

    /// Why a sampler's texture reads as black, if it has one and it does.
    pub fn incomplete(&self, sampled: Sampled) -> Option<Incomplete> {
        let (texture, sampling) = self.sampling(sampled)?;
        texture.incomplete(sampling, self.features)
    }

    /// The size of what is being drawn into.
    pub fn target_size(&self) -> (i32, i32) {
        let attached = self.images.frame(self.images.framebuffer).attachments();
        let image = attached.filter_map(|(_, attachment)| self.images.image(attachment)).next();
        image.map_or((self.canvas.width as i32, self.canvas.height as i32), |image| {
            (image.width, image.height)
        })
    }

    /// The objects that a draw would use now.
    pub fn used_by_draw(&self, indexed: bool) -> impl Iterator<Item = Object> {
        let Self { programs, vertices, images, .. } = self;
        let attributes = vertices.layout.attributes.iter().filter(|attribute| attribute.enabled);
        let points = programs.in_use().into_iter().flat_map(|program| &program.block_bindings);
        let buffers = (attributes.filter_map(|attribute| attribute.pointer?.buffer))
            .chain(vertices.layout.index_buffer.filter(|_| indexed))
            .chain(points.filter_map(|point| Some(self.range(glow::UNIFORM_BUFFER, *point)?.buffer)))
            .chain(self.feedback.bound().buffers());
        (buffers.map(Object::from))
            .chain(self.sampled().filter_map(|sampled| sampled.texture.object()))
            .chain(programs.current.object())
            .chain(vertices.vertex_array.object())
            .chain(images.framebuffer.object())
    }
}

//! The rules for draw calls: everything that a draw reads must be there, and be of the type that it reads.

use rustc_hash::FxHashMap;

use super::{Rules, Verdict, named, refuse};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::*;
use crate::gl::constants::INDEX_TYPES;
use crate::gl::formats::Kind;
use crate::gl::pixels::type_size;
use crate::gl::state::{Attachment, ProgramState, Sampled};
use crate::gl::uniform::Reads;
use crate::gl::{Buffer, Draw, Interface, Linked, Object, Scalar};

/// How far a draw reads.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reach {
    /// The highest-numbered vertex, if it reads any.
    pub last_vertex: Option<usize>,
    /// Whether its indices hold a restart mark.
    pub restarts: bool,
}

/// The reach of recent indexed draws, by buffer and revision, so that a still mesh is read through only once.
#[derive(Default)]
pub struct IndexCache(FxHashMap<(Buffer, u64, [i32; 2], usize), Reach>);

impl IndexCache {
    const MOST_ENTRIES: usize = 1 << 14;
}

impl Reach {
    /// The last element that an attribute with this divisor reads.
    #[inline]
    pub fn last_element(self, draw: Draw, divisor: u32) -> Option<usize> {
        let last_instance = (draw.instances as usize).checked_sub(1)?;
        self.last_vertex.map(|last| last_instance.checked_div(divisor as usize).unwrap_or(last))
    }
}

impl Rules<'_> {
    pub(super) fn index_type(&self, index_type: Option<u32>) -> Verdict {
        index_type.map_or(Ok(()), |index_type| self.constant("index_type", index_type, &INDEX_TYPES))
    }

    /// WebGL1's instancing needs an attribute that advances with each vertex.
    pub(super) fn one_input_per_vertex(&self, count: i32, instances: i32) -> Verdict {
        let interface = self.state.programs.in_use().and_then(ProgramState::interface);
        let Some(interface) = interface.filter(|_| self.is_webgl1() && count > 0 && instances > 0) else {
            return Ok(());
        };
        let mut attributes = self.state.vertices.layout.attributes.iter().zip(0..);
        if attributes
            .any(|(attribute, index)| attribute.divisor == 0 && interface.attribute_at(index).is_some())
        {
            return Ok(());
        }
        refuse(fill!(ALL_PER_INSTANCE, call = self.call()), "vertexAttribDivisor")
    }

    #[inline]
    pub fn draw_arguments(&self, draw: Draw) -> Verdict {
        match draw.index_type {
            Some(index_type) => self.aligned("offset", draw.start, type_size(index_type))?,
            None => self.not_negative("first", draw.start)?,
        }
        self.not_negative("count", draw.count)?;
        self.not_negative("instances", draw.instances)
    }

    /// What holds for every draw until the next change of state.
    pub fn ready_to_draw(&self) -> Verdict {
        let current = self.current_program()?;
        let (program, interface) = (&self.state.programs.programs[&current], self.linked(current)?);
        self.complete(self.state.images.framebuffer)?;
        self.attributes(interface)?;
        program.linked.iter().try_for_each(|linked| self.outputs(linked))?;
        self.blocks(program, interface)?;
        self.samplers(program)?;
        self.stencil_faces()
    }

    #[inline]
    pub fn reach(&self, draw: Draw, cache: &mut IndexCache) -> Verdict<Reach> {
        let vertices = &self.state.vertices;
        if self.state.feedback.is_on() {
            self.capturable()?;
        }
        let Some(size) = draw.index_type.map(type_size) else {
            let fits = self.within("first", draw.start, 0..=(i32::MAX - draw.count).into());
            Self::reported_as(glow::INVALID_OPERATION, fits)?;
            let last_vertex = (draw.count > 0).then(|| (draw.start + draw.count - 1) as usize);
            return Ok(Reach { last_vertex, restarts: false });
        };
        let buffer = self.buffer(glow::ELEMENT_ARRAY_BUFFER)?;
        if draw.count == 0 || draw.instances == 0 {
            return Ok(Reach::default());
        }
        self.holds(buffer, draw.start as usize + draw.count as usize * size, || {
            format!("`{}`", self.call())
        })?;
        if cache.0.len() >= IndexCache::MOST_ENTRIES {
            cache.0.clear();
        }
        let key = (buffer, vertices.buffers[&buffer].revision, [draw.start, draw.count], size);
        Ok(*cache.0.entry(key).or_insert_with(|| {
            vertices.marked_indices(draw, self.state.canvas.api).fold(Reach::default(), |reach, index| {
                Reach {
                    last_vertex: reach.last_vertex.max(index.map(|index| index as usize)),
                    restarts: reach.restarts || index.is_none(),
                }
            })
        }))
    }

    /// Every vertex must lie in its buffer. WebGL lets a browser refuse the draw, or read zeros.
    #[inline]
    pub fn in_range(&self, draw: Draw, reach: Reach) -> Verdict {
        let inputs = self.state.programs.in_use().and_then(ProgramState::interface);
        for (input, location) in inputs.into_iter().flat_map(Interface::locations) {
            let attribute = &self.state.vertices.layout.attributes[location];
            if let Some(pointer) = attribute.pointer.as_ref().filter(|_| attribute.enabled)
                && let Some((buffer, last)) = pointer.buffer.zip(reach.last_element(draw, attribute.divisor))
            {
                self.holds(buffer, pointer.end_of(last), || format!("`{}`", input.name))?;
            }
        }
        Ok(())
    }

    fn attributes(&self, interface: &Interface) -> Verdict {
        let vertices = &self.state.vertices;
        for (attribute, index) in vertices.layout.attributes.iter().zip(0..) {
            let input = interface.attribute_at(index);
            let name = || input.map_or(index.to_string(), |input| format!("`{}`", input.name));
            let supplied = if attribute.enabled {
                let Some(pointer) = attribute.pointer else {
                    return refuse(fill!(NO_POINTER, attribute = name()), "vertexAttribPointer");
                };
                let Some(buffer) = pointer.buffer else {
                    return refuse(fill!(NO_ATTRIBUTE_BUFFER, attribute = name()), "bindBuffer");
                };
                input.map_or(Ok(()), |_| self.not_shared_with_feedback(buffer))?;
                pointer.scalar()
            } else {
                vertices.constants[index as usize].unwrap_or_default().scalar
            };
            let Some(ty) = input.map(|input| input.ty).filter(|ty| ty.scalar != supplied) else { continue };
            return match ty.scalar {
                _ if !attribute.enabled => {
                    refuse(fill!(CONSTANT_TYPE, attribute = name(), ty = ty.name), "enableVertexAttribArray")
                }
                Scalar::Float => {
                    refuse(fill!(ATTRIBUTE_TYPE, attribute = name(), ty = ty.name), "vertexAttribPointer")
                }
                _ => refuse(fill!(ATTRIBUTE_TYPE, attribute = name(), ty = ty.name), "vertexAttribIPointer"),
            };
        }
        Ok(())
    }

    /// Each image that is drawn into needs an output of its own kind of number.
    fn outputs(&self, linked: &Linked) -> Verdict {
        let (images, pipeline) = (&self.state.images, &self.state.pipeline);
        if pipeline.color_mask == [false; 4] || pipeline.is_enabled(glow::RASTERIZER_DISCARD) {
            return Ok(());
        }
        for (index, attachment) in images.frame(images.framebuffer).drawn() {
            let Some(format) = images.image(attachment).map(|image| image.format) else { continue };
            let (call, internal) = (self.call(), named(format.stored));
            match linked.interface.output_at(index as u32) {
                Some(output) if output.kind == format.shader_kind() => {}
                Some(output) => {
                    return self.wrong(fill!(OUTPUT_TYPE, name = output.name, internal = internal));
                }
                None if linked.interface.outputs.is_empty() => {
                    let mut refusal = self.wrong::<()>(fill!(NO_COLOR_OUTPUT, call = call)).unwrap_err();
                    refusal.diagnostic.call = None;
                    return Err(refusal);
                }
                None => return refuse(fill!(NO_OUTPUT_THERE, call = call, index = index), "drawBuffers"),
            }
        }
        Ok(())
    }

    fn blocks(&self, program: &ProgramState, interface: &Interface) -> Verdict {
        let vertices = &self.state.vertices;
        for (block, &binding) in interface.blocks.iter().zip(&program.block_bindings) {
            let Some(range) = self.state.range(glow::UNIFORM_BUFFER, binding) else {
                return refuse(
                    fill!(NO_BLOCK_BUFFER, name = block.name, binding = binding),
                    "bindBufferBase",
                );
            };
            self.holds(range.buffer, 1, || format!("`{}`", block.name))?;
            let (held, rest) =
                (vertices.held(range), vertices.data(range.buffer).len().saturating_sub(range.offset));
            if held < block.size {
                let fix = if held < rest { "bindBufferRange" } else { "bufferData" };
                return refuse(fill!(SHORT_BLOCK, name = block.name, needed = block.size, held = held), fix);
            }
            self.not_shared_with_feedback(range.buffer)?;
        }
        Ok(())
    }

    fn samplers(&self, program: &ProgramState) -> Verdict {
        if let Some(([first, second], unit)) = program.shared_unit() {
            return refuse(
                fill!(UNIT_SHARED, first = first.name, second = second.name, unit = unit),
                "uniform1i",
            );
        }
        self.state.sampled().try_for_each(|sampled| self.sampler(sampled))
    }

    fn sampler(&self, sampled: Sampled) -> Verdict {
        let (Some(handle), Some((texture, sampling))) = (sampled.texture, self.state.sampling(sampled))
        else {
            return Ok(());
        };
        // A texture that cannot be read gives black, whatever it holds.
        let Some(base) = texture.base().ok().filter(|_| self.state.incomplete(sampled).is_none()) else {
            return Ok(());
        };
        let is_written = |(_, attachment)| {
            matches!(attachment, Attachment::Texture { texture: written, level, .. }
                if written == handle && texture.reads_level(sampling, level))
        };
        let (name, handle) = (sampled.uniform, Object::from(handle));
        if self
            .state
            .images
            .bound_framebuffer()
            .is_some_and(|framebuffer| framebuffer.attachments().any(is_written))
        {
            return refuse(fill!(FEEDBACK_LOOP, name = name, texture = handle), "bindFramebuffer");
        }
        let held = match base.format.has_depth() {
            true if sampling.compare_mode != glow::NONE => Reads::Shadow,
            true => Reads::Numbers(Kind::Float),
            false => Reads::Numbers(base.format.shader_kind()),
        };
        if held == sampled.reads {
            Ok(())
        } else if base.format.has_depth() {
            refuse(fill!(SHADOW_MISMATCH, name = name, texture = handle), "texParameteri")
        } else {
            refuse(
                fill!(SAMPLER_TYPE, name = name, texture = handle, internal = named(base.format.stored)),
                "texImage2D",
            )
        }
    }

    fn stencil_faces(&self) -> Verdict {
        let (images, pipeline) = (&self.state.images, &self.state.pipeline);
        let [front, back] = pipeline
            .stencil
            .map(|face| (face.test.1.clamp(0, 255), face.test.2 & 255, face.write_mask & 255));
        if front != back
            && pipeline.is_enabled(glow::STENCIL_TEST)
            && images.frame(images.framebuffer).stencil().is_some()
        {
            return refuse(fill!(STENCIL_FACES_DIFFER), "stencilFuncSeparate");
        }
        Ok(())
    }
}

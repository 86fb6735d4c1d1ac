//! The rules for draw calls: everything that a draw reads must be there.

use super::{Rules, Verdict, refuse};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::*;
use crate::gl::pixels::type_size;
use crate::gl::state::{Attachment, Pointer, ProgramState};
use crate::gl::{ActiveAttribute, Draw, Interface, Object, Scalar};

impl Rules<'_> {
    #[inline]
    pub(super) fn draw(&self, draw: Draw) -> Verdict {
        self.not_negative("count", draw.count)?;
        self.not_negative("instances", draw.instances)?;
        let current = self.current_program()?;
        let program = &self.state.programs.programs[&current];
        let Some(interface) = program.interface() else { return self.not_linked(current) };
        self.attributes(interface, self.last_vertex(draw)?, draw.instances as usize)?;
        let is_colorless = program.linked.as_ref().is_some_and(|linked| !linked.writes_color);
        if is_colorless
            && self.state.pipeline.color_mask != [false; 4]
            && !self.state.pipeline.is_enabled(glow::RASTERIZER_DISCARD)
        {
            return Err(fill!(NO_COLOR_OUTPUT, call = self.call()).into());
        }
        self.blocks(program, interface)?;
        self.samplers()
    }

    /// The highest-numbered vertex that the draw reads, if it reads any.
    fn last_vertex(&self, draw: Draw) -> Verdict<Option<usize>> {
        let vertices = &self.state.vertices;
        let last = if let Some(size) = draw.index_type.map(type_size) {
            self.aligned("offset", draw.start, size)?;
            let buffer =
                self.bound(vertices.layout.index_buffer, glow::ELEMENT_ARRAY_BUFFER, "bindBuffer")?;
            self.holds(buffer, draw.start as usize + draw.count as usize * size, || {
                format!("`{}`", self.call())
            })?;
            vertices.indices(draw, self.api()).max().map(|index| index as usize)
        } else {
            self.within("first", draw.start, 0..=(i32::MAX - draw.count).into())?;
            (draw.count > 0).then(|| (draw.start + draw.count - 1) as usize)
        };
        Ok(last.filter(|_| draw.instances > 0))
    }

    fn attributes(&self, interface: &Interface, last_vertex: Option<usize>, instances: usize) -> Verdict {
        let attributes = self.state.vertices.layout.attributes.iter().zip(0..);
        for (attribute, index) in attributes.filter(|(attribute, _)| attribute.enabled) {
            let input = interface.attribute_at(index);
            let name = || input.map_or(index.to_string(), |input| format!("`{}`", input.name));
            let Some(pointer) = attribute.pointer else {
                return refuse(fill!(NO_POINTER, attribute = name()), "vertexAttribPointer");
            };
            let Some(buffer) = pointer.buffer else {
                return refuse(fill!(NO_ATTRIBUTE_BUFFER, attribute = name()), "bindBuffer");
            };
            let Some((input, last_vertex)) = input.zip(last_vertex) else { continue };
            if !kinds_agree(input, pointer) {
                let right = if input.ty.scalar == Scalar::Float {
                    "vertexAttribPointer"
                } else {
                    "vertexAttribIPointer"
                };
                return refuse(fill!(ATTRIBUTE_TYPE, attribute = name(), ty = input.ty.name), right);
            }
            let last = (instances - 1).checked_div(attribute.divisor as usize).unwrap_or(last_vertex);
            self.holds(buffer, pointer.end_of(last), name)?;
        }
        Ok(())
    }

    fn blocks(&self, program: &ProgramState, interface: &Interface) -> Verdict {
        let vertices = &self.state.vertices;
        for (block, &binding) in interface.blocks.iter().zip(&program.block_bindings) {
            let Some(range) = vertices.uniform_ranges[binding as usize] else {
                return refuse(
                    fill!(NO_BLOCK_BUFFER, name = block.name, binding = binding),
                    "bindBufferBase",
                );
            };
            self.holds(range.buffer, 1, || format!("`{}`", block.name))?;
            let rest = vertices.data(range.buffer).len().saturating_sub(range.offset);
            let held = range.size.map_or(rest, |size| size.min(rest));
            if held < block.size {
                let fix = if held < rest { "bindBufferRange" } else { "bufferData" };
                return refuse(fill!(SHORT_BLOCK, name = block.name, needed = block.size, held = held), fix);
            }
        }
        Ok(())
    }

    fn samplers(&self) -> Verdict {
        let written = match self.state.images.bound_framebuffer().and_then(|framebuffer| framebuffer.color) {
            Some(Attachment::Texture { texture, .. }) => Some(texture),
            _ => None,
        };
        for (position, sampled) in self.state.sampled().enumerate() {
            if let Some(texture) = sampled.texture.filter(|texture| Some(*texture) == written) {
                let feedback = fill!(FEEDBACK_LOOP, name = sampled.uniform, texture = Object::from(texture));
                return refuse(feedback, "bindFramebuffer");
            }
            let mut earlier = self.state.sampled().take(position);
            if let Some(other) =
                earlier.find(|other| other.unit == sampled.unit && other.target != sampled.target)
            {
                let shared =
                    fill!(UNIT_SHARED, first = other.uniform, second = sampled.uniform, unit = sampled.unit);
                return refuse(shared, "uniform1i");
            }
        }
        Ok(())
    }
}

fn kinds_agree(input: &ActiveAttribute, pointer: Pointer) -> bool {
    let supplied = match pointer.data_type {
        _ if !pointer.integer => Scalar::Float,
        glow::BYTE | glow::SHORT | glow::INT => Scalar::Int,
        _ => Scalar::Uint,
    };
    supplied == input.ty.scalar
}

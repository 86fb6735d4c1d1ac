//! One draw, and what it reads.

use crate::gl::pixels::{decode, is_packed, type_size};
use crate::gl::state::{Attribute, Pointer};
use crate::gl::{
    ActiveAttribute, ActiveUniform, Buffer, Compiled, Draw, Framebuffer, Interface, Slot, State,
};
use crate::language::Stage;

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

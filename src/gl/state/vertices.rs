//! Buffers, and the attributes and uniform blocks that read them.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::objects::Life;
use crate::gl::pixels::{decode, is_packed, type_size};
use crate::gl::{Api, Buffer, Draw, Limits, Scalar, VertexArray};

/// The targets whose binding is not part of a vertex array.
const TARGETS: [u32; 7] = [
    glow::ARRAY_BUFFER,
    glow::UNIFORM_BUFFER,
    glow::COPY_READ_BUFFER,
    glow::COPY_WRITE_BUFFER,
    glow::PIXEL_PACK_BUFFER,
    glow::PIXEL_UNPACK_BUFFER,
    glow::TRANSFORM_FEEDBACK_BUFFER,
];

#[derive(Clone, Debug, Default)]
pub struct Vertices {
    pub buffers: FxHashMap<Buffer, BufferState>,
    bindings: [Option<Buffer>; TARGETS.len()],
    /// As far as the last one that has been used.
    pub uniform_ranges: Vec<Option<BufferRange>>,
    pub vertex_array: Option<VertexArray>,
    /// The settings of the vertex array that is bound, or of the default one.
    pub layout: Layout,
    /// The other vertex arrays. `None` is the default one.
    pub(super) unbound: FxHashMap<Option<VertexArray>, Layout>,
    /// What `vertexAttrib4f` and its like set. A disabled attribute reads this.
    pub constants: [Option<Constant>; Limits::MAX_ATTRIBUTES],
}

#[derive(Clone, Debug, Default)]
pub struct BufferState {
    /// `None` until `bufferData`.
    pub data: Option<Arc<[u8]>>,
    pub usage: Option<u32>,
    /// The GPU has written to it since, so only the length of `data` is right. It never holds indices.
    pub is_gpu_written: bool,
    /// Counts the changes to its bytes.
    pub revision: u64,
    /// Settled by the first binding.
    pub holds_indices: Option<bool>,
    pub(super) life: Life,
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub attributes: [Attribute; Limits::MAX_ATTRIBUTES],
    pub index_buffer: Option<Buffer>,
    pub(super) life: Life,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Attribute {
    pub enabled: bool,
    pub pointer: Option<Pointer>,
    pub divisor: u32,
}

/// How an attribute reads its buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub buffer: Option<Buffer>,
    pub size: usize,
    pub data_type: u32,
    pub normalized: bool,
    /// Set by `vertexAttribIPointer`.
    pub integer: bool,
    /// The real distance between vertices, also where 0 was passed.
    pub stride: usize,
    pub given_stride: usize,
    pub offset: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Constant {
    pub scalar: Scalar,
    pub words: [u32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BufferRange {
    pub buffer: Buffer,
    pub offset: usize,
    /// `None` reaches the end of the buffer.
    pub size: Option<usize>,
}

impl Default for Constant {
    fn default() -> Self {
        Self { scalar: Scalar::Float, words: [0, 0, 0, 1f32.to_bits()] }
    }
}

impl Pointer {
    /// The bytes of one vertex.
    #[inline]
    pub fn width(&self) -> usize {
        type_size(self.data_type) * if is_packed(self.data_type) { 1 } else { self.size }
    }

    /// The bytes that the buffer must hold for this vertex to be read.
    #[inline]
    pub fn end_of(&self, vertex: usize) -> usize {
        self.offset + vertex * self.stride + self.width()
    }

    /// The kind of number that it gives a shader.
    pub fn scalar(&self) -> Scalar {
        match self.data_type {
            _ if !self.integer => Scalar::Float,
            glow::BYTE | glow::SHORT | glow::INT => Scalar::Int,
            _ => Scalar::Uint,
        }
    }
}

impl Layout {
    pub fn buffers(&self) -> impl Iterator<Item = Buffer> {
        self.attributes.iter().filter_map(|attribute| attribute.pointer?.buffer).chain(self.index_buffer)
    }
}

impl Vertices {
    #[inline]
    pub fn bound(&self, target: u32) -> Option<Buffer> {
        TARGETS
            .iter()
            .position(|known| *known == target)
            .map_or(self.layout.index_buffer, |at| self.bindings[at])
    }

    /// The targets that a buffer is bound to.
    pub fn targets_of(&self, buffer: Buffer) -> impl Iterator<Item = u32> {
        TARGETS
            .into_iter()
            .chain([glow::ELEMENT_ARRAY_BUFFER])
            .filter(move |target| self.bound(*target) == Some(buffer))
    }

    /// A buffer's bytes: none before `bufferData`.
    #[inline]
    pub fn data(&self, buffer: Buffer) -> &[u8] {
        self.buffers.get(&buffer).and_then(|buffer| buffer.data.as_deref()).unwrap_or_default()
    }

    pub fn is_gpu_written(&self, buffer: Buffer) -> bool {
        self.buffers.get(&buffer).is_some_and(|buffer| buffer.is_gpu_written)
    }

    /// How many bytes of a range its buffer has.
    pub fn held(&self, range: BufferRange) -> usize {
        let rest = self.data(range.buffer).len().saturating_sub(range.offset);
        range.size.map_or(rest, |size| size.min(rest))
    }

    /// One vertex's numbers as the shader gets them, or `None` past the end of the buffer or where unknown.
    pub fn read(&self, pointer: &Pointer, vertex: usize) -> Option<Vec<f32>> {
        let buffer =
            pointer.buffer.filter(|buffer| !self.is_gpu_written(*buffer) && !is_packed(pointer.data_type))?;
        let bytes =
            self.data(buffer).get(pointer.offset + vertex * pointer.stride..pointer.end_of(vertex))?;
        let numbers = bytes.chunks_exact(type_size(pointer.data_type));
        Some(numbers.map(|bytes| decode(bytes, pointer.data_type, pointer.normalized) as f32).collect())
    }

    /// The indices that an indexed draw reads, as far as the buffer holds them. ES 3's restart marks are `None`.
    pub fn marked_indices(&self, draw: Draw, api: Api) -> impl Iterator<Item = Option<u32>> {
        let size = draw.index_type.map_or(1, type_size).min(4);
        let restart = (api == Api::Gles3).then_some(u32::MAX >> (32 - 8 * size));
        let data = self.layout.index_buffer.map(|buffer| self.data(buffer)).unwrap_or_default();
        let chunks = data.get(draw.start as usize..).unwrap_or_default().chunks_exact(size);
        let indices = chunks.take(draw.count as usize).map(|bytes| match *bytes {
            [a, b, c, d] => u32::from_ne_bytes([a, b, c, d]),
            [a, b] => u16::from_ne_bytes([a, b]).into(),
            _ => bytes[0].into(),
        });
        indices.map(move |index| Some(index).filter(|_| Some(index) != restart))
    }

    pub fn indices(&self, draw: Draw, api: Api) -> impl Iterator<Item = u32> {
        self.marked_indices(draw, api).flatten()
    }

    pub(super) fn layout_of(&self, array: VertexArray) -> Option<&Layout> {
        if self.vertex_array == Some(array) { Some(&self.layout) } else { self.unbound.get(&Some(array)) }
    }

    pub(super) fn attribute(&mut self, index: u32) -> &mut Attribute {
        &mut self.layout.attributes[index as usize]
    }

    /// `normalized` is `None` for integers that stay integers.
    pub(super) fn point(
        &mut self,
        index: u32,
        size: i32,
        data_type: u32,
        normalized: Option<bool>,
        place: [i32; 2],
    ) {
        let ([stride, offset], buffer) = (place.map(|bytes| bytes as usize), self.bound(glow::ARRAY_BUFFER));
        let (size, integer, normalized) = (size as usize, normalized.is_none(), normalized == Some(true));
        let pointer =
            Pointer { buffer, size, data_type, normalized, integer, stride, given_stride: stride, offset };
        let stride = if stride == 0 { pointer.width() } else { stride };
        self.attribute(index).pointer = Some(Pointer { stride, ..pointer });
    }

    pub(super) fn set_constant<T: bytemuck::Pod>(&mut self, index: u32, scalar: Scalar, numbers: &[T]) {
        let mut words = Constant::default().words;
        words[..numbers.len()].copy_from_slice(bytemuck::cast_slice(numbers));
        self.constants[index as usize] = Some(Constant { scalar, words });
    }

    fn bound_mut(&mut self, target: u32) -> Option<&mut BufferState> {
        self.bound(target).and_then(|buffer| self.buffers.get_mut(&buffer))
    }

    pub fn bind(&mut self, target: u32, buffer: Option<Buffer>) {
        match TARGETS.iter().position(|known| *known == target) {
            Some(at) => self.bindings[at] = buffer,
            None => self.layout.index_buffer = buffer,
        }
        if let Some(buffer) = self.bound_mut(target) {
            buffer.holds_indices.get_or_insert(target == glow::ELEMENT_ARRAY_BUFFER);
            buffer.life = Life::Bound;
        }
    }

    pub(super) fn store(&mut self, target: u32, data: Arc<[u8]>, usage: u32) {
        if let Some(buffer) = self.bound_mut(target) {
            (buffer.data, buffer.usage, buffer.is_gpu_written) = (Some(data), Some(usage), false);
            buffer.revision += 1;
        }
    }

    pub(super) fn patch(&mut self, target: u32, offset: i32, data: &[u8]) -> Option<()> {
        let buffer = self.bound_mut(target)?;
        buffer.revision += 1;
        Arc::make_mut(buffer.data.as_mut()?)
            .get_mut(offset as usize..)?
            .get_mut(..data.len())?
            .copy_from_slice(data);
        Some(())
    }

    pub(super) fn copy(&mut self, [(source, from), (target, to)]: [(u32, i32); 2], size: i32) -> Option<()> {
        let source = self.bound(source)?;
        if self.is_gpu_written(source) {
            self.lose_track(target);
        }
        let bytes = self.data(source).get(from as usize..)?.get(..size as usize)?.to_vec();
        self.patch(target, to, &bytes)
    }

    pub(super) fn lose_track(&mut self, target: u32) {
        self.bound_mut(target).into_iter().for_each(|buffer| buffer.is_gpu_written = true);
    }

    pub(super) fn bind_vertex_array(&mut self, vertex_array: Option<VertexArray>) {
        if let Some(layout) = self.unbound.remove(&vertex_array) {
            let previous = std::mem::replace(&mut self.vertex_array, vertex_array);
            self.unbound.insert(
                previous,
                std::mem::replace(&mut self.layout, Layout { life: Life::Bound, ..layout }),
            );
        }
    }

    pub(super) fn delete_vertex_array(&mut self, array: VertexArray) {
        if self.vertex_array == Some(array) {
            self.bind_vertex_array(None);
        }
        self.unbound.remove(&Some(array));
    }

    pub(super) fn delete_buffer(&mut self, buffer: Buffer) {
        self.buffers.entry(buffer).and_modify(|buffer| buffer.life = Life::Deleted);
        let pointers = self.layout.attributes.iter_mut().filter_map(|attribute| attribute.pointer.as_mut());
        let bindings = pointers.map(|pointer| &mut pointer.buffer).chain(&mut self.bindings);
        bindings
            .chain([&mut self.layout.index_buffer])
            .for_each(|bound| _ = bound.take_if(|bound| *bound == buffer));
        self.uniform_ranges.iter_mut().for_each(|range| _ = range.take_if(|range| range.buffer == buffer));
    }
}

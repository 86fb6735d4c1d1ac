//! Buffers, and the attributes and uniform blocks that read them.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::gl::pixels::{decode, type_size};
use crate::gl::{Api, Buffer, Command, Draw, Limits, Object, ObjectKind, VertexArray};

#[derive(Clone, Debug, Default)]
pub struct Vertices {
    pub buffers: FxHashMap<Buffer, BufferState>,
    pub array_buffer: Option<Buffer>,
    pub uniform_buffer: Option<Buffer>,
    pub uniform_ranges: [Option<BufferRange>; Limits::UNIFORM_BUFFER_BINDINGS],
    pub vertex_array: Option<VertexArray>,
    /// The settings of the vertex array that is bound, or of the default one.
    pub layout: Layout,
    /// The other vertex arrays. `None` is the default one.
    unbound: FxHashMap<Option<VertexArray>, Layout>,
    /// What `vertexAttrib4f` set. A disabled attribute reads this, or else (0, 0, 0, 1).
    pub constants: [Option<[f32; 4]>; Limits::MAX_ATTRIBUTES],
}

#[derive(Clone, Debug, Default)]
pub struct BufferState {
    /// `None` until `bufferData`.
    pub data: Option<Arc<[u8]>>,
    /// Settled by the first binding.
    pub holds_indices: Option<bool>,
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub attributes: [Attribute; Limits::MAX_ATTRIBUTES],
    pub index_buffer: Option<Buffer>,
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
    pub offset: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct BufferRange {
    pub buffer: Buffer,
    pub offset: usize,
    /// `None` reaches the end of the buffer.
    pub size: Option<usize>,
}

impl Pointer {
    /// The bytes that the buffer must hold for this vertex to be read.
    pub fn end_of(&self, vertex: usize) -> usize {
        self.offset + vertex * self.stride + self.size * type_size(self.data_type)
    }
}

impl Vertices {
    pub fn bound(&self, target: u32) -> Option<Buffer> {
        match target {
            glow::ARRAY_BUFFER => self.array_buffer,
            glow::ELEMENT_ARRAY_BUFFER => self.layout.index_buffer,
            _ => self.uniform_buffer,
        }
    }

    /// A buffer's bytes: none before `bufferData`.
    pub fn data(&self, buffer: Buffer) -> &[u8] {
        self.buffers.get(&buffer).and_then(|buffer| buffer.data.as_deref()).unwrap_or_default()
    }

    /// One vertex's numbers as the shader gets them, or `None` past the end of the buffer.
    pub fn read(&self, pointer: &Pointer, vertex: usize) -> Option<Vec<f32>> {
        let start = pointer.offset + vertex * pointer.stride;
        let bytes = self.data(pointer.buffer?).get(start..pointer.end_of(vertex))?;
        let numbers = bytes.chunks_exact(type_size(pointer.data_type));
        Some(numbers.map(|bytes| decode(bytes, pointer.data_type, pointer.normalized)).collect())
    }

    /// The indices that an indexed draw reads, as far as the buffer holds them, without ES 3's restart marks.
    pub fn indices(&self, draw: Draw, api: Api) -> impl Iterator<Item = u32> {
        let size = draw.index_type.map_or(1, type_size);
        let restart = (api == Api::Gles3).then_some(u32::MAX >> (32 - 8 * size));
        let data = self.layout.index_buffer.map(|buffer| self.data(buffer)).unwrap_or_default();
        let chunks = data.get(draw.start as usize..).unwrap_or_default().chunks_exact(size);
        let indices = chunks.take(draw.count as usize).map(|bytes| match *bytes {
            [a, b, c, d] => u32::from_ne_bytes([a, b, c, d]),
            [a, b] => u16::from_ne_bytes([a, b]).into(),
            _ => bytes[0].into(),
        });
        indices.filter(move |index| Some(*index) != restart)
    }

    pub(super) fn holds(&self, Object { kind, id }: Object) -> bool {
        let array = Some(VertexArray(id));
        match kind {
            ObjectKind::Buffer => self.buffers.contains_key(&Buffer(id)),
            _ => self.vertex_array == array || self.unbound.contains_key(&array),
        }
    }

    #[inline]
    pub(super) fn apply(&mut self, command: &Command) {
        match *command {
            Command::Create { object: Object { kind: ObjectKind::Buffer, id } } => {
                self.buffers.insert(Buffer(id), BufferState::default());
            }
            Command::Create { object: Object { kind: ObjectKind::VertexArray, id } } => {
                self.unbound.insert(Some(VertexArray(id)), Layout::default());
            }
            Command::Delete { object: Object { kind: ObjectKind::Buffer, id } } => {
                self.delete_buffer(Buffer(id))
            }
            Command::Delete { object: Object { kind: ObjectKind::VertexArray, id } } => {
                if self.vertex_array == Some(VertexArray(id)) {
                    self.bind_vertex_array(None);
                }
                self.unbound.remove(&Some(VertexArray(id)));
            }
            Command::BindVertexArray { vertex_array } => self.bind_vertex_array(vertex_array),
            Command::BindBuffer { target, buffer } => self.bind(target, buffer),
            Command::BindBufferBase { index, buffer, .. } => self.bind_range(index, buffer, 0, None),
            Command::BindBufferRange { index, buffer, offset, size, .. } => {
                self.bind_range(index, buffer, offset as usize, Some(size as usize));
            }
            Command::BufferData { target, ref data, .. } => self.store(target, data.clone()),
            Command::BufferDataSize { target, size, .. } => self.store(target, vec![0; size as usize].into()),
            Command::BufferSubData { target, offset, ref data } => {
                let stored = self.bound_mut(target).and_then(|buffer| buffer.data.as_mut());
                let range = offset as usize..offset as usize + data.len();
                if let Some(bytes) = stored.and_then(|stored| Arc::make_mut(stored).get_mut(range)) {
                    bytes.copy_from_slice(data);
                }
            }
            Command::EnableVertexAttribArray { index } => self.attribute(index).enabled = true,
            Command::DisableVertexAttribArray { index } => self.attribute(index).enabled = false,
            Command::VertexAttribDivisor { index, divisor } => self.attribute(index).divisor = divisor,
            Command::VertexAttrib4f { index, x, y, z, w } => {
                self.constants[index as usize] = Some([x, y, z, w])
            }
            Command::VertexAttribPointer { index, size, data_type, stride, offset, .. }
            | Command::VertexAttribIPointer { index, size, data_type, stride, offset } => {
                let size = size as usize;
                self.attribute(index).pointer = Some(Pointer {
                    buffer: self.array_buffer,
                    size,
                    data_type,
                    normalized: matches!(command, Command::VertexAttribPointer { normalized: true, .. }),
                    integer: matches!(command, Command::VertexAttribIPointer { .. }),
                    stride: if stride == 0 { size * type_size(data_type) } else { stride as usize },
                    offset: offset as usize,
                });
            }
            _ => {}
        }
    }

    fn attribute(&mut self, index: u32) -> &mut Attribute {
        &mut self.layout.attributes[index as usize]
    }

    fn bound_mut(&mut self, target: u32) -> Option<&mut BufferState> {
        self.bound(target).and_then(|buffer| self.buffers.get_mut(&buffer))
    }

    fn bind(&mut self, target: u32, buffer: Option<Buffer>) {
        *match target {
            glow::ARRAY_BUFFER => &mut self.array_buffer,
            glow::ELEMENT_ARRAY_BUFFER => &mut self.layout.index_buffer,
            _ => &mut self.uniform_buffer,
        } = buffer;
        if let Some(buffer) = self.bound_mut(target) {
            buffer.holds_indices = Some(target == glow::ELEMENT_ARRAY_BUFFER);
        }
    }

    fn bind_range(&mut self, index: u32, buffer: Option<Buffer>, offset: usize, size: Option<usize>) {
        self.bind(glow::UNIFORM_BUFFER, buffer);
        self.uniform_ranges[index as usize] = buffer.map(|buffer| BufferRange { buffer, offset, size });
    }

    fn store(&mut self, target: u32, data: Arc<[u8]>) {
        if let Some(buffer) = self.bound_mut(target) {
            buffer.data = Some(data);
        }
    }

    fn bind_vertex_array(&mut self, vertex_array: Option<VertexArray>) {
        if let Some(layout) = self.unbound.remove(&vertex_array) {
            let previous = std::mem::replace(&mut self.vertex_array, vertex_array);
            self.unbound.insert(previous, std::mem::replace(&mut self.layout, layout));
        }
    }

    /// GL lets an unbound vertex array keep a deleted buffer alive. We drop it there too.
    fn delete_buffer(&mut self, buffer: Buffer) {
        self.buffers.remove(&buffer);
        let forget = |binding: &mut Option<Buffer>| _ = binding.take_if(|bound| *bound == buffer);
        forget(&mut self.array_buffer);
        forget(&mut self.uniform_buffer);
        self.uniform_ranges.iter_mut().for_each(|range| _ = range.take_if(|range| range.buffer == buffer));
        for layout in self.unbound.values_mut().chain([&mut self.layout]) {
            forget(&mut layout.index_buffer);
            let pointers = layout.attributes.iter_mut().filter_map(|attribute| attribute.pointer.as_mut());
            pointers.for_each(|pointer| forget(&mut pointer.buffer));
        }
    }
}

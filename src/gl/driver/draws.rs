//! Draws, with what it takes to make a driver draw as a browser does.

use glow::*;

use super::Driver;
use crate::gl::pixels::type_size;
use crate::gl::rules::Reach;
use crate::gl::state::{Incomplete, Pointer};
use crate::gl::{Draw, Interface, State};
use crate::language::rewrite::DRAW_ID;

/// A draw that reads further than this past the end of a buffer is left out.
const MOST_PADDING: usize = 64 << 20;

impl Driver {
    /// Call it when the state has passed the rules for drawing.
    pub fn prepare_to_draw(&mut self, state: &State) {
        self.bind_blocks(state);
        // Drivers can repeat and filter more than WebGL can. With the texture unbound they read black.
        let is_beyond_webgl = |cause| matches!(cause, Incomplete::NotPowerOfTwo | Incomplete::NotFilterable);
        let unreadable =
            state.sampled().filter(|sampled| state.incomplete(*sampled).is_some_and(is_beyond_webgl));
        self.hidden = unreadable.map(|sampled| (sampled.unit, sampled.target)).collect();
    }

    #[inline]
    pub fn draw_all(&self, state: &State, draws: &[Draw], reaches: &[Reach], overruns: bool) {
        if let ([draw], [reach], false, true) = (draws, reaches, overruns, self.hidden.is_empty()) {
            return self.draw(state, *draw, *reach);
        }
        self.hide_textures(state, true);
        // SAFETY: the name holds no NUL.
        let draw_id = (state.programs.current.filter(|_| draws.len() > 1)).and_then(|program| unsafe {
            self.gl().get_uniform_location(self.native(program, NativeProgram), DRAW_ID)
        });
        // SAFETY: the location is of the program in use.
        let set_id =
            |id| draw_id.iter().for_each(|location| unsafe { self.gl().uniform_1_i32(Some(location), id) });
        for ((&draw, &reach), id) in draws.iter().zip(reaches).zip(0..) {
            set_id(id);
            if overruns { self.draw_padded(state, draw, reach) } else { self.draw(state, draw, reach) }
        }
        set_id(0);
        self.hide_textures(state, false);
    }

    #[inline]
    fn draw(&self, state: &State, draw: Draw, reach: Reach) {
        if reach.restarts && self.is_desktop() {
            return self.draw_between_restarts(state, draw);
        }
        let (gl, Draw { mode, start, count, index_type, instances }) = (self.gl(), draw);
        // SAFETY: the rules have checked every vertex, index and block that this reads.
        unsafe {
            match (index_type, instances) {
                _ if reach.last_vertex.is_none() || instances == 0 => {}
                (None, 1) => gl.draw_arrays(mode, start, count),
                (None, _) => gl.draw_arrays_instanced(mode, start, count, instances),
                (Some(index_type), 1) => gl.draw_elements(mode, count, index_type, start),
                (Some(index_type), _) => {
                    gl.draw_elements_instanced(mode, count, index_type, start, instances)
                }
            }
        }
    }

    /// GL 4.1, which is all that macOS has, does not know ES's restart mark.
    fn draw_between_restarts(&self, state: &State, draw: Draw) {
        let indices: Vec<_> = state.vertices.marked_indices(draw, state.canvas.api).collect();
        let (size, mut start) = (draw.index_type.map_or(1, type_size) as i32, draw.start);
        for run in indices.split(Option::is_none) {
            let reach =
                Reach { last_vertex: run.iter().flatten().max().map(|last| *last as usize), restarts: false };
            self.draw(state, Draw { start, count: run.len() as i32, ..draw }, reach);
            start = start.saturating_add((run.len() as i32 + 1) * size);
        }
    }

    /// Gives each attribute that overruns a copy of its buffer, with zeros after it.
    #[cold]
    fn draw_padded(&self, state: &State, draw: Draw, reach: Reach) {
        let (gl, vertices) = (self.gl(), &state.vertices);
        let inputs = state.programs.in_use().and_then(|program| program.interface());
        let short = inputs.into_iter().flat_map(Interface::locations).filter_map(|(_, location)| {
            let attribute = vertices.layout.attributes[location];
            let pointer = attribute.pointer.filter(|_| attribute.enabled)?;
            let needed = pointer.end_of(reach.last_element(draw, attribute.divisor)?);
            (needed > vertices.data(pointer.buffer?).len()).then_some((
                location as u32,
                pointer,
                pointer.buffer?,
                needed,
            ))
        });
        let short: Vec<_> = short.collect();
        if short.iter().any(|&(.., buffer, needed)| {
            needed - vertices.data(buffer).len() > MOST_PADDING || !state.exists(buffer.into())
        }) {
            return;
        }
        let mut copies = Vec::new();
        self.errors();
        // SAFETY: each copy holds all that its attribute reads, and the pointers end as they began.
        unsafe {
            for &(location, pointer, buffer, needed) in &short {
                let mut bytes = vec![0; needed];
                self.read_buffer_data(state, buffer, 0, &mut bytes[..vertices.data(buffer).len()]);
                let Ok(copy) = gl.create_buffer() else { break };
                self.point(location, pointer, Some(copy));
                gl.buffer_data_u8_slice(ARRAY_BUFFER, &bytes, STREAM_DRAW);
                copies.push(copy);
            }
            if copies.len() == short.len() && self.had_memory().is_ok() {
                self.draw(state, draw, reach);
            }
            for &(location, pointer, buffer, _) in &short {
                self.point(location, pointer, Some(self.native(buffer, NativeBuffer)));
            }
            copies.into_iter().for_each(|copy| gl.delete_buffer(copy));
        }
        self.bind_buffer(state, ARRAY_BUFFER, vertices.bound(ARRAY_BUFFER));
    }

    /// It leaves the buffer bound.
    fn point(&self, location: u32, pointer: Pointer, buffer: Option<Buffer>) {
        let (gl, Pointer { data_type, normalized, .. }) = (self.gl(), pointer);
        let [size, stride, offset] =
            [pointer.size, pointer.stride, pointer.offset].map(|number| number as i32);
        // SAFETY: a buffer is bound, so the offset is no address.
        unsafe {
            gl.bind_buffer(ARRAY_BUFFER, buffer);
            match pointer.integer {
                true => gl.vertex_attrib_pointer_i32(location, size, data_type, stride, offset),
                false => gl.vertex_attrib_pointer_f32(location, size, data_type, normalized, stride, offset),
            }
        }
    }

    fn hide_textures(&self, state: &State, hide: bool) {
        for &(unit, target) in &self.hidden {
            let (gl, texture) = (self.gl(), state.images.bound(unit, target).filter(|_| !hide));
            // SAFETY: the unit is in range, and the active one is put back.
            unsafe {
                gl.active_texture(TEXTURE0 + unit as u32);
                gl.bind_texture(target, self.optional(texture, NativeTexture));
                gl.active_texture(TEXTURE0 + state.images.active_unit as u32);
            }
        }
    }
}

//! Indices that no draw uses or that a draw miscounts, and offsets that were not counted in bytes.

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::mend::Mend;
use crate::doctor::show::{self, FILLED_HERE};
use crate::gl::pixels::type_size;
use crate::gl::{Command, Draw, Object, ObjectKind, ViewKind};

/// The buffers of indices that no draw reads, each with the call that filled it.
fn unread<'a>(case: &'a Case) -> impl Iterator<Item = (Object, usize)> + 'a {
    case.objects(ObjectKind::Buffer).filter(|(buffer, _)| !case.is_read(*buffer)).filter_map(|(buffer, _)| {
        let filled = *case.log.all(Slot::Filled(buffer)).last()?;
        matches!(case.command(filled), Command::BufferData { target: glow::ELEMENT_ARRAY_BUFFER, .. })
            .then_some((buffer, filled))
    })
}

fn vertices_held(drawn: &Drawn) -> Option<usize> {
    drawn.buffer_inputs().filter(|input| input.divisor == 0).map(|input| input.vertices_held()).min()
}

/// `drawArrays` is given vertices that a buffer of indices fits exactly.
pub fn unused(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let Command::DrawArrays { mode: mode @ (glow::LINES | glow::TRIANGLES..), .. } =
        *case.command(drawn.index)
    else {
        return None;
    };
    let held = vertices_held(drawn)?;
    unread(case).find_map(|(buffer, filled)| {
        let Command::BufferData { data, .. } = case.command(filled) else { return None };
        let kind = if data.kind == ViewKind::Raw { ViewKind::Uint16 } else { data.kind };
        let indices: Vec<f64> = kind.numbers(data)?.collect();
        let count = indices.len() as i32;
        let is_bound = drawn.state.vertices.layout.index_buffer.map(Object::from) == Some(buffer);
        (indices.iter().copied().reduce(f64::max)? as usize + 1 == held
            && (is_bound || drawn.draw.count == count))
            .then_some(())?;
        let index_type = [glow::UNSIGNED_BYTE, glow::UNSIGNED_SHORT, glow::UNSIGNED_INT]
            .into_iter()
            .find(|ty| type_size(*ty) == kind.element_size())?;
        let found = fill!(
            INDICES_UNUSED,
            call = case.name(drawn.index),
            count = count,
            buffer = buffer,
            ty = show::constant(index_type)
        );
        let found = found
            .at(case.place(drawn.index))
            .with_related(case.place(filled), FILLED_HERE)
            .with_call("drawElements");
        let bind = Command::BindBuffer { target: glow::ELEMENT_ARRAY_BUFFER, buffer: buffer.handle() };
        let draw = Command::DrawElements { mode, count, index_type, offset: 0 };
        Mend::of(case).before(drawn.index, [bind]).replace(drawn.index, draw).effect().confirms(found)
    })
}

/// Two shapes share the index buffer that was bound last, while one's own fits its count and goes unread.
pub fn replaced(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let (size, bound) = (type_size(drawn.draw.index_type?), drawn.state.vertices.layout.index_buffer?);
    let source = |drawn: &Drawn| drawn.buffer_inputs().next().map(|input| input.buffer);
    let shares = |other: &Drawn| {
        other.state.vertices.layout.index_buffer == Some(bound) && source(other) != source(drawn)
    };
    let (buffer, filled) = unread(case).find(|(_, filled)| {
        matches!(case.command(*filled), Command::BufferData { data, .. }
            if data.len() == size * drawn.draw.count as usize && data.len() != drawn.state.vertices.data(bound).len())
    })?;
    (case.kept.iter().any(shares) || case.calls[drawn.index].fault().is_some()).then(|| {
        let found = fill!(INDICES_REPLACED, buffer = Object::from(bound), unread = buffer)
            .at(case.place(drawn.index));
        found.with_related(case.place(filled), FILLED_HERE).with_call("bindBuffer")
    })
}

/// The count is that of something else, or the offset is a number of indices.
pub fn miscounted(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let Draw { start, count, index_type: Some(index_type), .. } = drawn.draw else { return None };
    let (buffer, unit, call) =
        (drawn.state.vertices.layout.index_buffer?, type_size(index_type), case.name(drawn.index));
    let (start, count, held) =
        (start as usize, count as usize, drawn.state.vertices.data(buffer).len() / unit);
    let readers = || {
        case.draws().filter(|other| {
            other.draw.index_type.is_some() && other.state.vertices.layout.index_buffer == Some(buffer)
        })
    };
    let end = |draw: Draw| draw.start as usize / unit + draw.count as usize;
    let leaves_a_tail = case.keeps_every_draw() && readers().all(|other| end(other.draw) < held);
    let follows = |other: &Drawn| other.draw.start == 0 && other.draw.count as usize == start;
    let found = if unit > 1
        && start > 0
        && (start % unit != 0 || leaves_a_tail && (start + count == held || readers().any(follows)))
    {
        fill!(
            NOT_IN_BYTES,
            call = call,
            argument = "offset",
            value = start,
            unit = unit,
            bytes = start * unit
        )
    } else {
        let is_of_another = Some(count) == vertices_held(drawn) || count * 3 == held;
        let is_short =
            start == 0 && leaves_a_tail && is_of_another && !case.log.has(Slot::Patched(buffer.into()));
        (held > 0 && start == 0 && (count > held || is_short))
            .then(|| fill!(WRONG_INDEX_COUNT, count = count, held = held))?
    };
    Some(found.at(case.place(drawn.index)).with_call(call))
}

/// The mesh has more vertices than its type of index can name.
pub fn wrapped(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let index_type = drawn.draw.index_type.filter(|ty| *ty != glow::UNSIGNED_INT)?;
    let (span, held) = (1usize << (8 * type_size(index_type)), vertices_held(drawn)?);
    let (filled, _) =
        case.array_in(drawn.state.vertices.layout.index_buffer?, drawn).filter(|_| held > span)?;
    let is_whole = drawn.buffer_inputs().all(|input| {
        input.pointer.offset < input.pointer.stride && case.array_in(input.buffer, drawn).is_some()
    });
    (is_whole && drawn.reach() + 1 >= span && drawn.draw.count as usize >= held).then(|| {
        let needed = if span == 256 { ViewKind::Uint16 } else { ViewKind::Uint32 };
        let found = fill!(
            INDICES_WRAPPED,
            held = held,
            ty = show::constant(index_type),
            most = span - 1,
            needed = needed
        );
        found
            .at(case.place(filled))
            .with_related(case.place(drawn.index), show::THE_DRAW)
            .with_call("bufferData")
    })
}

/// A pointer is refused for a stride or an offset that no whole number of its type fills.
pub fn pointer_not_in_bytes(case: &Case, call: usize) -> Option<Diagnostic> {
    let Command::VertexAttribPointer { data_type, stride, offset, .. } = *case.command(call) else {
        return None;
    };
    let unit = type_size(data_type) as i32;
    let (argument, value) = [("stride", stride), ("offset", offset)]
        .into_iter()
        .find(|(_, value)| *value > 0 && value % unit != 0)?;
    let found = fill!(
        NOT_IN_BYTES,
        call = case.name(call),
        argument = argument,
        value = value,
        unit = unit,
        bytes = i64::from(value) * i64::from(unit)
    );
    Some(found.at(case.place(call)).with_call(case.name(call)))
}

/// `bufferSubData` starts inside the part before it, at the number of that part's elements.
pub fn patch_not_in_bytes(case: &Case) -> Option<Diagnostic> {
    let patched =
        case.log.slots(|slot| matches!(slot, Slot::Patch(Object { kind: ObjectKind::Buffer, .. }, ..)));
    patched.into_iter().flat_map(|(_, calls)| calls.windows(2)).find_map(|pair| {
        let Command::BufferSubData { offset: before, data: earlier, .. } = case.command(pair[0]) else {
            return None;
        };
        let Command::BufferSubData { offset, .. } = case.command(pair[1]) else { return None };
        let (unit, offset) = (earlier.kind.element_size(), *offset as usize);
        (unit > 1 && !earlier.is_empty() && offset == *before as usize + earlier.len() / unit).then(|| {
            let found = fill!(
                NOT_IN_BYTES,
                call = "bufferSubData",
                argument = "offset",
                value = offset,
                unit = unit,
                bytes = offset * unit
            );
            found.at(case.place(pair[1])).with_call("bufferSubData")
        })
    })
}

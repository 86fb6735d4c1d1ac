//! Counts, sizes, strides, offsets and types that do not fit the data.

use super::bindings::has_dropped_attribute;
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::{Case, Drawn, Feed};
use crate::doctor::log::Slot;
use crate::doctor::shader::Code;
use crate::doctor::show::{self, THE_DRAW};
use crate::gl::pixels::type_size;
use crate::gl::{Draw, Object, Value, constants};
use crate::language::Stage;

const HOLDS: Text = Text::new(
    "{buffer} holds {bytes} bytes for {count} vertices",
    "{buffer} 共 {bytes} 字节，供 {count} 个顶点使用",
);
const READS: Text = Text::new("the first vertices read as {values}", "最前面几个顶点读出来是 {values}");

/// The bytes that one vertex gives this attribute.
fn width(feed: &Feed) -> usize {
    feed.pointer.size * type_size(feed.pointer.data_type)
}

/// One more than the highest vertex that the draw reads.
fn reach(drawn: &Drawn) -> usize {
    match drawn.draw.index_type {
        Some(_) => drawn
            .state
            .vertices
            .indices(drawn.draw, drawn.state.canvas.api)
            .max()
            .map_or(0, |last| last as usize + 1),
        None => drawn.draw.start.max(0) as usize + drawn.draw.count.max(0) as usize,
    }
}

/// Puts a finding at the attribute's pointer, with what it reads.
fn at_pointer(found: Diagnostic, case: &Case, drawn: &Drawn, feed: &Feed) -> Diagnostic {
    let holds =
        fill!(HOLDS, buffer = Object::from(feed.buffer), bytes = feed.data.len(), count = reach(drawn));
    let found = found.at(case.place_of(drawn.pointer_slot(feed.location), drawn)).with_evidence(holds);
    let vertices = feed.first_vertices(3);
    let reads =
        (!vertices.is_empty()).then(|| Text::list(vertices.iter().map(|vertex| show::numbers(vertex))));
    reads
        .into_iter()
        .fold(found, |found, values| found.with_evidence(fill!(READS, values = values)))
        .with_call("vertexAttribPointer")
}

/// Which number is wrong in a draw that runs past the end of a buffer.
pub fn overrun(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let (count, call) = (reach(drawn), case.name(drawn.index));
    let feed = drawn
        .feeds()
        .find(|feed| feed.divisor == 0 && !feed.data.is_empty() && feed.vertices_held() < count)?;
    let (name, pointer, bytes, held) =
        (&feed.input.name, feed.pointer, feed.data.len(), feed.vertices_held());
    let at_draw = |found: Diagnostic| found.at(case.place(drawn.index)).with_call(call);
    let unit = if drawn.draw.mode == glow::TRIANGLES && drawn.draw.index_type.is_none() { 3 } else { 1 };
    let whole = held >= 3 && held.is_multiple_of(unit) && bytes.is_multiple_of(pointer.stride);
    let each = bytes
        .is_multiple_of(count)
        .then(|| bytes / count)
        .filter(|each| each.is_multiple_of(type_size(pointer.data_type)));
    let as_declared = pointer.size == usize::from(feed.input.ty.rows);
    let size = each.map(|each| each / type_size(pointer.data_type)).filter(|size| *size > 1);
    match (each, size) {
        (Some(each), _) if each >= pointer.end_of(0) => {
            let found = fill!(WRONG_STRIDE, name = name, stride = pointer.stride, fitting = each);
            Some(at_pointer(found, case, drawn, &feed))
        }
        (_, Some(size)) if pointer.offset == 0 && !(whole && as_declared) => Some(at_pointer(
            fill!(WRONG_SIZE, name = name, size = pointer.size, fitting = size),
            case,
            drawn,
            &feed,
        )),
        _ if drawn.draw.index_type.is_some() => {
            Some(at_draw(fill!(WRONG_INDEX, index = count - 1, name = name, held = held, call = call)))
        }
        _ => whole.then(|| at_draw(fill!(WRONG_COUNT, count = count, name = name, held = held))),
    }
}

/// Two attributes that share a buffer read each other's bytes.
pub fn overlap(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let mut pairs = drawn.feeds().flat_map(|first| drawn.feeds().map(move |second| (first, second)));
    pairs.find_map(|(first, second)| {
        let (a, b) = (first.pointer, second.pointer);
        if first.buffer != second.buffer
            || first.location == second.location
            || first.divisor != second.divisor
        {
            return None;
        }
        let (end, name) = (a.end_of(0), &second.input.name);
        // The same numbers may serve twice, as position and as texture coordinates.
        let twice = a.offset == b.offset && a.stride == b.stride && a.stride < width(&first) + width(&second);
        if (a.offset..end).contains(&b.offset)
            && !twice
            && (a.offset, first.location) < (b.offset, second.location)
        {
            let found = fill!(OVERLAP, name = name, offset = b.offset, other = first.input.name, end = end);
            return Some(at_pointer(found, case, drawn, &second));
        }
        // Side by side in the first vertex, they must take the same steps and fit into one.
        let side_by_side = b.offset == end && reach(drawn) > 1;
        let bytes = first.data.len();
        let fitting = (side_by_side && bytes.is_multiple_of(reach(drawn))).then(|| bytes / reach(drawn))?;
        let wrong = [first, second].into_iter().find(|feed| feed.pointer.stride != fitting)?;
        (fitting >= b.end_of(0)
            && (a.stride != b.stride || (a.stride < b.end_of(0) && width(&first) != width(&second))))
        .then(|| {
            let found = fill!(
                WRONG_STRIDE,
                name = wrong.input.name,
                stride = wrong.pointer.stride,
                fitting = fitting
            );
            at_pointer(found, case, drawn, &wrong)
        })
    })
}

/// A buffer holds more than the draws take from it.
pub fn spare_data(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    if drawn.draw.index_type.is_some() || has_dropped_attribute(case) || !case.keeps_every_draw() {
        return None;
    }
    drawn.feeds().filter(|feed| feed.divisor == 0).find_map(|feed| {
        let readers = || {
            case.draws()
                .flat_map(|other| other.feeds().map(move |read| (other, read)))
                .filter(|(_, read)| read.buffer == feed.buffer)
        };
        let (name, stride, bytes) = (&feed.input.name, feed.pointer.stride, feed.data.len());
        let streamed = case.log.has(Slot::Patched(feed.buffer.into()));
        if streamed
            || readers().any(|(other, read)| read.pointer.offset >= stride || other.draw.index_type.is_some())
        {
            return None;
        }
        let mut ranges: Vec<_> =
            readers().map(|(other, _)| (other.draw.start as usize, reach(other))).collect();
        ranges.sort_unstable();
        let (count, _) = ranges.iter().fold((0, 0), |(count, end): (usize, usize), (from, to)| {
            (count + to.saturating_sub(end.max(*from)), end.max(*to))
        });
        let held = feed.vertices_held();
        if count == 0 || held <= count {
            return None;
        }
        let alone = drawn
            .state
            .vertices
            .layout
            .attributes
            .iter()
            .filter(|other| other.pointer.is_some_and(|other| other.buffer == Some(feed.buffer)))
            .count()
            == 1;
        let fitting = match bytes.is_multiple_of(stride) {
            _ if alone
                && stride > width(&feed)
                && bytes.is_multiple_of(3 * width(&feed))
                && !held.is_multiple_of(3) =>
            {
                width(&feed)
            }
            false if bytes.is_multiple_of(count * type_size(feed.pointer.data_type)) => bytes / count,
            _ => {
                let call = case.name(drawn.index);
                let found = fill!(NEVER_DRAWN, name = name, held = held, drawn = count, call = call);
                return Some(found.at(case.place(drawn.index)).with_call(call));
            }
        };
        Some(at_pointer(
            fill!(WRONG_STRIDE, name = name, stride = stride, fitting = fitting),
            case,
            drawn,
            &feed,
        ))
    })
}

/// Integers or doubles are read as floats.
pub fn wrong_type(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let everyday = |number: f64| number == 0.0 || (1e-3..1e5).contains(&number.abs());
    drawn.feeds().filter(|feed| feed.pointer.data_type == glow::FLOAT).find_map(|feed| {
        let start = &feed.data[..feed.data.len().min(256)];
        let floats = || start.as_chunks().0.iter().map(|word| f32::from_ne_bytes(*word));
        let doubles = || start.as_chunks().0.iter().map(|word| f64::from_ne_bytes(*word));
        let ty = if floats().any(f32::is_subnormal) && floats().all(|float| !float.is_normal()) {
            "i32"
        } else if drawn.draw.index_type.is_none()
            && feed.data.len() == 2 * reach(drawn) * feed.pointer.stride
            && doubles().all(everyday)
            && doubles().any(|double| double != 0.0)
            && floats().step_by(2).all(|low_half| low_half == 0.0 || !everyday(low_half.into()))
        {
            "f64"
        } else {
            return None;
        };
        let found = at_pointer(fill!(WRONG_DATA_TYPE, name = feed.input.name, ty = ty), case, drawn, &feed);
        Some(found.at(case.place_of(Slot::Filled(feed.buffer.into()), drawn)).with_call("bufferData"))
    })
}

/// Wide indices are read as narrow ones, which makes every other one 0.
pub fn index_type(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let (size, vertices) = (type_size(drawn.draw.index_type?), &drawn.state.vertices);
    let data = vertices.data(vertices.layout.index_buffer?);
    let fitting = data
        .len()
        .checked_div(drawn.draw.count as usize)
        .filter(|each| [2, 4].contains(each) && *each > size)?;
    let call = case.name(drawn.index);
    data.chunks_exact(fitting).take(256).all(|index| index[size..].iter().all(|byte| *byte == 0)).then(|| {
        fill!(WRONG_INDEX_TYPE, size = size, fitting = fitting, call = call)
            .at(case.place(drawn.index))
            .with_call(call)
    })
}

/// The count does not make whole shapes.
pub fn count(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let Draw { mode, count, .. } = drawn.draw;
    let (unit, wrong) = match mode {
        glow::TRIANGLES => (3, count % 3 != 0),
        glow::TRIANGLE_STRIP | glow::TRIANGLE_FAN => (3, (1..3).contains(&count)),
        glow::POINTS => (1, false),
        _ => (2, count == 1),
    };
    // An empty batch among others is sound.
    let empty = count == 0 && case.draws().all(|other| other.draw.count == 0);
    (wrong || empty).then(|| {
        fill!(TOO_FEW_VERTICES, count = count, mode = Value::Constant(mode, &constants::MODES), unit = unit)
            .at(case.place(drawn.index))
            .with_call(case.name(drawn.index))
    })
}

/// Data meant for each instance is read for each vertex.
pub fn no_divisor(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let instances = usize::try_from(drawn.draw.instances).ok().filter(|instances| *instances > 1)?;
    let per_instance = || drawn.feeds().filter(|feed| feed.divisor > 0);
    let all_alike = per_instance().next().is_none() && !drawn.shader(Stage::Vertex)?.uses("gl_InstanceID");
    let feed = drawn.feeds().filter(|feed| feed.divisor == 0).find(|feed| {
        let beside = |other: Feed| {
            other.buffer == feed.buffer
                && other.pointer.offset.abs_diff(feed.pointer.offset) < feed.pointer.stride
        };
        per_instance().any(beside)
            || (feed.vertices_held() == instances && (all_alike || instances != reach(drawn)))
    })?;
    let found = fill!(NO_DIVISOR, name = feed.input.name, instances = instances, location = feed.location)
        .at(case.place_of(drawn.pointer_slot(feed.location), drawn));
    Some(found.with_related(case.place(drawn.index), THE_DRAW).with_call("vertexAttribDivisor"))
}

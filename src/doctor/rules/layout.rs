//! Counts, sizes, strides, offsets and types that do not fit the data.

use super::arrays::is_everyday;
use super::bindings::has_dropped_attribute;
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::{BufferInput, Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::mend::Mend;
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
const FOUR_CORNERS: Text = Text::new(
    "TRIANGLES needs 6 vertices for a square; 4 make one as a TRIANGLE_STRIP or a TRIANGLE_FAN",
    "用 TRIANGLES 画正方形需要 6 个顶点；4 个顶点要用 TRIANGLE_STRIP 或 TRIANGLE_FAN",
);

/// The bytes that one vertex gives this attribute.
fn width(input: &BufferInput) -> usize {
    input.pointer.size * type_size(input.pointer.data_type)
}

/// Puts a finding at the attribute's pointer, with what it reads.
fn at_pointer(found: Diagnostic, case: &Case, drawn: &Drawn, input: &BufferInput) -> Diagnostic {
    let holds =
        fill!(HOLDS, buffer = Object::from(input.buffer), bytes = input.data.len(), count = drawn.reach());
    let found = found.at(case.place_of(drawn.pointer_slot(input.location), drawn)).with_evidence(holds);
    let vertices = input.first_vertices(3);
    let reads =
        (!vertices.is_empty()).then(|| Text::list(vertices.iter().map(|vertex| show::numbers(vertex))));
    reads
        .into_iter()
        .fold(found, |found, values| found.with_evidence(fill!(READS, values = values)))
        .with_call("vertexAttribPointer")
}

/// Which number is wrong in a draw that runs past the end of a buffer.
pub fn overrun(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let (count, call) = (drawn.reach(), case.name(drawn.index));
    let per_vertex = || drawn.buffer_inputs().filter(|input| input.divisor == 0);
    let input = per_vertex().find(|input| !input.data.is_empty() && input.vertices_held() < count)?;
    let (name, pointer, bytes, held) =
        (&input.attribute.name, input.pointer, input.data.len(), input.vertices_held());
    let at_draw = |found: Diagnostic| found.at(case.place(drawn.index)).with_call(call);
    let (unit, is_indexed) = (type_size(pointer.data_type), drawn.draw.index_type.is_some());
    let each = Some(bytes / count).filter(|_| bytes.is_multiple_of(count * unit));
    let count_is_right = per_vertex().any(|other| other.vertices_held() == count);
    let per_shape = if drawn.draw.mode == glow::TRIANGLES && !is_indexed { 3 } else { 1 };
    // Read with the right size, the last numbers are often alike: z is 0, or w or alpha is 1.
    let reads_well = || {
        let vertices = input.first_vertices(64);
        held >= 3
            && held.is_multiple_of(per_shape)
            && vertices.iter().all(|vertex| vertex.last() == vertices[0].last())
    };
    let found = match each {
        Some(each) if each == pointer.stride && pointer.offset > 0 => {
            fill!(PAST_THE_VERTEX, name = name, offset = pointer.offset, stride = each)
        }
        Some(each) if each >= pointer.end_of(0) => {
            fill!(WRONG_STRIDE, name = name, stride = pointer.stride, fitting = each)
        }
        Some(each) if each > unit && pointer.offset == 0 && (count_is_right || !reads_well()) => {
            fill!(WRONG_SIZE, name = name, size = pointer.size, fitting = each / unit)
        }
        _ if count_is_right => {
            let data = case.place_of(Slot::Filled(input.buffer.into()), drawn);
            return Some(
                fill!(TOO_LITTLE_DATA, name = name, held = held, count = count)
                    .at(data)
                    .with_call("bufferData"),
            );
        }
        _ if is_indexed => {
            return Some(at_draw(fill!(
                WRONG_INDEX,
                index = count - 1,
                name = name,
                held = held,
                call = call
            )));
        }
        _ if drawn.draw.count as usize == held => return Some(at_draw(wrong_first(drawn))),
        _ if held >= 3 && bytes.is_multiple_of(pointer.stride) => {
            return Some(at_draw(with_square_hint(
                fill!(WRONG_COUNT, count = count, name = name, held = held),
                drawn,
                held,
            )));
        }
        _ => return None,
    };
    Some(at_pointer(found, case, drawn, &input))
}

fn wrong_first(drawn: &Drawn) -> Diagnostic {
    fill!(WRONG_FIRST, first = drawn.draw.start, count = drawn.draw.count)
}

fn with_square_hint(found: Diagnostic, drawn: &Drawn, corners: usize) -> Diagnostic {
    if drawn.draw.mode == glow::TRIANGLES && corners == 4 { found.with_evidence(FOUR_CORNERS) } else { found }
}

/// Each vertex starts inside the one before. Instances may do that, to read both ends of a line.
pub fn short_stride(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let input =
        drawn.buffer_inputs().find(|input| input.divisor == 0 && input.pointer.stride < width(input))?;
    let fitting = Some(drawn.reach()).filter(|count| input.data.len().is_multiple_of(4 * count));
    let fitting =
        fitting.and_then(|count| input.data.len().checked_div(count)).unwrap_or(0).max(width(&input));
    let found =
        fill!(WRONG_STRIDE, name = input.attribute.name, stride = input.pointer.stride, fitting = fitting);
    Some(at_pointer(found, case, drawn, &input))
}

/// Two attributes that share a buffer read each other's bytes.
pub fn overlap(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let mut pairs =
        drawn.buffer_inputs().flat_map(|first| drawn.buffer_inputs().map(move |second| (first, second)));
    pairs.find_map(|(first, second)| {
        let (a, b) = (first.pointer, second.pointer);
        if first.buffer != second.buffer
            || first.location == second.location
            || first.divisor != second.divisor
        {
            return None;
        }
        let (end, name) = (a.end_of(0), &second.attribute.name);
        // The same numbers may serve twice, as position and as texture coordinates.
        let twice = a.offset == b.offset && a.stride == b.stride && a.stride < width(&first) + width(&second);
        if (a.offset..end).contains(&b.offset)
            && !twice
            && (a.offset, first.location) < (b.offset, second.location)
        {
            let found =
                fill!(OVERLAP, name = name, offset = b.offset, other = first.attribute.name, end = end);
            return Some(at_pointer(found, case, drawn, &second));
        }
        // Side by side in the first vertex, they must take the same steps and fit into one.
        let side_by_side = b.offset == end && drawn.reach() > 1;
        let bytes = first.data.len();
        let fitting = (side_by_side && bytes.is_multiple_of(drawn.reach())).then(|| bytes / drawn.reach())?;
        let wrong = [first, second].into_iter().find(|input| input.pointer.stride != fitting)?;
        (fitting >= b.end_of(0)
            && (a.stride != b.stride || (a.stride < b.end_of(0) && width(&first) != width(&second))))
        .then(|| {
            let found = fill!(
                WRONG_STRIDE,
                name = wrong.attribute.name,
                stride = wrong.pointer.stride,
                fitting = fitting
            );
            at_pointer(found, case, drawn, &wrong)
        })
    })
}

/// A buffer holds more than the draws take from it.
pub fn spare_data(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    if drawn.draw.index_type.is_some() || has_dropped_attribute(case) {
        return None;
    }
    drawn.buffer_inputs().filter(|input| input.divisor == 0).find_map(|input| {
        let (name, held) = (&input.attribute.name, input.vertices_held());
        (drawn.draw.count as usize != held).then_some(())?;
        let count = vertices_drawn(case, &input)
            .filter(|count| (1..held).contains(count) && case.keeps_every_kind_of_draw())?;
        let found = if let Some(fitting) = larger_size(drawn, &input, count) {
            fill!(WRONG_SIZE, name = name, size = input.pointer.size, fitting = fitting)
        } else if let Some(fitting) = other_stride(drawn, &input, count) {
            fill!(WRONG_STRIDE, name = name, stride = input.pointer.stride, fitting = fitting)
        } else {
            let call = case.name(drawn.index);
            let found = if held == 3 * count
                && count > 6
                && (drawn.draw.mode, drawn.reach()) == (glow::TRIANGLES, count)
            {
                let whole = Mend::of(case).redraw(drawn, Draw { count: held as i32, ..drawn.draw });
                whole.effect().confirms(fill!(TRIANGLES_COUNTED, count = count, held = held))?
            } else {
                fill!(NEVER_DRAWN, name = name, held = held, drawn = count, call = call)
            };
            return Some(found.at(case.place(drawn.index)).with_call(call));
        };
        Some(at_pointer(found, case, drawn, &input))
    })
}

/// How many of a buffer's vertices any draw reads. `None` for a buffer that is streamed, indexed or in sections.
fn vertices_drawn(case: &Case, input: &BufferInput) -> Option<usize> {
    (!case.log.has(Slot::Patched(input.buffer.into()))).then_some(())?;
    let mut ranges = Vec::new();
    for drawn in case.draws() {
        for read in drawn.buffer_inputs().filter(|read| read.buffer == input.buffer) {
            (read.pointer.offset < input.pointer.stride && drawn.draw.index_type.is_none()).then_some(())?;
            ranges.push((drawn.draw.start as usize, drawn.reach()));
        }
    }
    ranges.sort_unstable();
    let (mut count, mut end) = (0, 0);
    for (from, to) in ranges {
        count += to.saturating_sub(end.max(from));
        end = end.max(to);
    }
    Some(count)
}

fn has_buffer_to_itself(drawn: &Drawn, input: &BufferInput) -> bool {
    let pointers = drawn.state.vertices.layout.attributes.iter().filter_map(|attribute| attribute.pointer);
    pointers.filter(|pointer| pointer.buffer == Some(input.buffer)).count() == 1
}

/// The size with which `count` vertices would use up the buffer.
fn larger_size(drawn: &Drawn, input: &BufferInput, count: usize) -> Option<usize> {
    let (size, stride, bytes) = (input.pointer.size, input.pointer.stride, input.data.len());
    // With data for a whole number of vertices either way, it takes a second attribute to settle the count.
    let is_settled =
        !bytes.is_multiple_of(stride) || drawn.buffer_inputs().any(|other| other.vertices_held() == count);
    (is_settled && stride == width(input) && has_buffer_to_itself(drawn, input)).then_some(())?;
    (size + 1..=input.attribute.ty.rows.into()).find(|larger| larger * stride * count == bytes * size)
}

/// The stride that makes whole triangles of the buffer, or else exactly `count` vertices.
fn other_stride(drawn: &Drawn, input: &BufferInput, count: usize) -> Option<usize> {
    let (stride, bytes) = (input.pointer.stride, input.data.len());
    let packed_makes_triangles =
        bytes.is_multiple_of(3 * width(input)) && !input.vertices_held().is_multiple_of(3);
    if stride > width(input) && packed_makes_triangles && has_buffer_to_itself(drawn, input) {
        return Some(width(input));
    }
    let divides_evenly = bytes.is_multiple_of(count * type_size(input.pointer.data_type));
    (divides_evenly && !bytes.is_multiple_of(stride)).then(|| bytes / count)
}

/// Integers or doubles are read as floats.
pub fn wrong_type(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.buffer_inputs().filter(|input| input.pointer.data_type == glow::FLOAT).find_map(|input| {
        let start = Some(&input.data[..input.data.len().min(256)]).filter(|_| !case.is_script())?;
        let floats = || start.as_chunks().0.iter().map(|word| f32::from_ne_bytes(*word));
        let doubles = || start.as_chunks().0.iter().map(|word| f64::from_ne_bytes(*word));
        let ty = if floats().any(f32::is_subnormal) && floats().all(|float| !float.is_normal()) {
            "i32"
        } else if drawn.draw.index_type.is_none()
            && input.data.len() == 2 * drawn.reach() * input.pointer.stride
            && doubles().all(is_everyday)
            && doubles().any(|double| double != 0.0)
            && floats().step_by(2).all(|low_half| low_half == 0.0 || !is_everyday(low_half.into()))
        {
            "f64"
        } else {
            return None;
        };
        let found =
            at_pointer(fill!(WRONG_DATA_TYPE, name = input.attribute.name, ty = ty), case, drawn, &input);
        Some(found.at(case.place_of(Slot::Filled(input.buffer.into()), drawn)).with_call("bufferData"))
    })
}

/// Floats are read as bytes or as short integers.
pub fn floats_misread(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let input =
        drawn.buffer_inputs().filter(|input| type_size(input.pointer.data_type) < 4).find(|input| {
            let mut floats = input.data.as_chunks().0.iter().take(64).map(|word| f32::from_ne_bytes(*word));
            floats.clone().any(|float| float != 0.0)
                && floats.all(|float| is_everyday(float.into()))
                && input.pointer.stride == width(input)
                && input.data.len() == 4 * input.pointer.size * drawn.reach()
        })?;
    let ty = show::constant(input.pointer.data_type);
    Some(at_pointer(fill!(FLOATS_MISREAD, name = input.attribute.name, ty = ty), case, drawn, &input))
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
    let empty = count == 0
        && !(case.is_script() && case.may_go_on() && drawn.draw.start == 0)
        && case.draws().all(|other| other.draw.count == 0);
    (wrong || empty).then(|| {
        let mode = Value::Constant(mode, &constants::MODES);
        let found = match drawn.draw {
            Draw { start: 1.., count: 0, index_type: None, .. } => wrong_first(drawn),
            _ => fill!(TOO_FEW_VERTICES, count = count, mode = mode, unit = unit),
        };
        with_square_hint(found, drawn, count as usize)
            .at(case.place(drawn.index))
            .with_call(case.name(drawn.index))
    })
}

/// Data meant for each instance is read for each vertex.
pub fn no_divisor(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let instances = usize::try_from(drawn.draw.instances).ok().filter(|instances| *instances > 1)?;
    let per_instance = || drawn.buffer_inputs().filter(|input| input.divisor > 0);
    let all_alike = per_instance().next().is_none() && !drawn.shader(Stage::Vertex)?.uses("gl_InstanceID");
    let input = drawn.buffer_inputs().filter(|input| input.divisor == 0).find(|input| {
        let beside = |other: BufferInput| {
            other.buffer == input.buffer
                && other.pointer.offset.abs_diff(input.pointer.offset) < input.pointer.stride
        };
        per_instance().any(beside)
            || (input.vertices_held() == instances && (all_alike || instances != drawn.reach()))
    })?;
    let found =
        fill!(NO_DIVISOR, name = input.attribute.name, instances = instances, location = input.location)
            .at(case.place_of(drawn.pointer_slot(input.location), drawn));
    Some(found.with_related(case.place(drawn.index), THE_DRAW).with_call("vertexAttribDivisor"))
}

/// The indices name so many vertices that each must have more numbers than the attribute takes.
pub fn indexed_size(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let indices = drawn.state.vertices.data(drawn.state.vertices.layout.index_buffer?);
    (indices.len() == drawn.draw.count as usize * type_size(drawn.draw.index_type?)
        && !has_dropped_attribute(case))
    .then_some(())?;
    drawn
        .buffer_inputs()
        .filter(|input| input.divisor == 0 && input.pointer.given_stride == 0 && input.pointer.offset == 0)
        .find_map(|input| {
            let (size, bytes) = (input.pointer.size, drawn.reach() * type_size(input.pointer.data_type));
            let is_alone = drawn.buffer_inputs().filter(|other| other.buffer == input.buffer).count() == 1;
            let fitting = (size + 1..=4).find(|fitting| is_alone && fitting * bytes == input.data.len())?;
            Some(at_pointer(
                fill!(WRONG_SIZE, name = input.attribute.name, size = size, fitting = fitting),
                case,
                drawn,
                &input,
            ))
        })
}

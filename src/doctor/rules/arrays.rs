//! A script's typed arrays, against the way in which they are read.

use crate::diagnostic::wording::doctor::*;
use crate::doctor::case::{Case, Drawn};

use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::BufferInput;
use crate::doctor::mend::Mend;
use crate::doctor::show::{self, THE_DRAW};
use crate::doctor::{names, shader};
use crate::gl::pixels::type_size;
use crate::gl::{Command, ViewKind};

const READ_HERE: Text = Text::new("read as this says", "按这里的设置读取");

pub fn is_everyday(number: f64) -> bool {
    number == 0.0 || (1e-6..1e6).contains(&number.abs())
}

/// One array may carry the bytes of any type, so it is wrong only where its own numbers make more sense.
fn misreads(input: &BufferInput, kind: ViewKind) -> bool {
    let start = &input.data[..input.data.len().min(512)];
    let all = |kind: ViewKind, test: &dyn Fn(f64) -> bool| {
        kind.numbers(start).is_some_and(|mut numbers| numbers.all(test))
    };
    let size = type_size(input.pointer.data_type);
    match (kind, input.pointer.data_type) {
        _ if start.iter().all(|byte| *byte == 0) => false,
        (ViewKind::Float64, _) => true,
        (ViewKind::Float32, glow::FLOAT)
        | (ViewKind::Raw | ViewKind::ArrayBuffer | ViewKind::DataView, _) => false,
        (ViewKind::Float32, _) => all(kind, &is_everyday),
        (ViewKind::Uint8, glow::FLOAT) if input.vertices_held() == 0 => true,
        (ViewKind::Uint8, glow::FLOAT) => {
            input
                .first_vertices(32)
                .concat()
                .iter()
                .filter(|number| !is_everyday(f64::from(**number)))
                .count()
                * 2
                > input.pointer.size * input.vertices_held().min(32)
        }
        (_, glow::FLOAT) => !all(ViewKind::Float32, &is_everyday),
        _ => kind.element_size() > size && all(kind, &|number| number.abs() < 256f64.powi(size as i32)),
    }
}

pub fn wrong_class(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.buffer_inputs().find_map(|input| {
        let (filled, array) = case.array_in(input.buffer, drawn)?;
        let needed = ViewKind::for_pixels(input.pointer.data_type)?;
        let mut readers = drawn.buffer_inputs().filter(|other| other.buffer == input.buffer);
        readers.all(|reader| misreads(&reader, array.kind)).then(|| {
            let ty = show::constant(input.pointer.data_type);
            let found = fill!(
                ARRAY_MISREAD,
                given = array.kind,
                name = input.attribute.name,
                ty = ty,
                needed = needed
            );
            let pointer = case.place_of(drawn.pointer_slot(input.location), drawn);
            if array.kind == ViewKind::Float32 {
                found
                    .at(pointer)
                    .with_related(case.place(filled), show::FILLED_HERE)
                    .with_call("vertexAttribPointer")
            } else {
                found.at(case.place(filled)).with_related(pointer, READ_HERE).with_call("bufferData")
            }
        })
    })
}

pub fn wrong_index_class(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let (index_type, call) = (drawn.draw.index_type?, case.name(drawn.index));
    let (filled, array) = case.array_in(drawn.state.vertices.layout.index_buffer?, drawn)?;
    let length = array.kind.numbers(array)?.len();
    let is_wrong = match array.kind {
        ViewKind::Float32 | ViewKind::Float64 => true,
        // Code compiled from C hands everything over as bytes.
        ViewKind::Uint8 => type_size(index_type) > 1 && drawn.draw.count as usize == length,
        kind => kind.element_size() != type_size(index_type),
    };
    let (ty, needed) = (show::constant(index_type), ViewKind::for_pixels(index_type)?);
    is_wrong.then(|| {
        let found = fill!(INDICES_MISREAD, given = array.kind, ty = ty, needed = needed, call = call);
        found.at(case.place(drawn.index)).with_related(case.place(filled), show::FILLED_HERE).with_call(call)
    })
}

/// `new Float32Array(0, 0.5, …)` makes an array of the first number's length.
pub fn nearly_empty(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.buffer_inputs().filter(|input| input.divisor == 0 && input.vertices_held() == 0).find_map(|input| {
        let (filled, array) = case.array_in(input.buffer, drawn)?;
        let count = array.kind.numbers(array)?.len();
        let is_idle = drawn.draw.count == 0 && (case.may_go_on() || !case.is_blank());
        (count < input.pointer.size && !is_idle).then(|| {
            let found = fill!(EMPTY_ARRAY, count = count).at(case.place(filled));
            found.with_related(case.place(drawn.index), THE_DRAW).with_call("bufferData")
        })
    })
}

pub fn not_finite(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.buffer_inputs().filter(|input| input.pointer.data_type == glow::FLOAT).find_map(|input| {
        let (filled, array) =
            case.array_in(input.buffer, drawn).filter(|(_, array)| array.kind == ViewKind::Float32)?;
        let vertices = input.first_vertices(drawn.reach().min(4096));
        let vertex = vertices.iter().position(|vertex| vertex.iter().any(|number| number.is_nan()))?;
        let found = fill!(DATA_NOT_FINITE, name = input.attribute.name, vertex = vertex);
        let found = found.at(case.place(filled)).with_call("bufferData");
        // A mesh may have a few, such as the normals at a sphere's poles.
        let count = vertices.iter().filter(|vertex| vertex.iter().any(|number| number.is_nan())).count();
        (!array.is_empty() && count * 8 >= vertices.len()).then_some(found)
    })
}

/// A colour of bytes is not scaled to 0 to 1, or was written as if it were floats.
pub fn byte_colors(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let mut bytes = drawn
        .buffer_inputs()
        .filter(|input| input.pointer.data_type == glow::UNSIGNED_BYTE && input.pointer.size >= 3);
    bytes.find_map(|input| {
        let (name, (_, most)) = (&input.attribute.name, input.range().filter(|_| !input.pointer.integer)?);
        names::is_color(name).then_some(())?;
        if input.pointer.normalized {
            let filled = case.filling(input.buffer, drawn).filter(|_| most > 0.0 && most < 1.5 / 255.0)?;
            return Some(
                fill!(FRACTIONS_IN_BYTES, name = name).at(case.place(filled)).with_call("bufferData"),
            );
        }
        let pointed = case.log.last_before(drawn.pointer_slot(input.location), drawn.index)?;
        let mut mended = case.command(pointed).clone();
        let Command::VertexAttribPointer { normalized, .. } = &mut mended else { return None };
        *normalized = true;
        (most >= 16.0 && !drawn.shaders().any(shader::scales_bytes)).then_some(())?;
        let found = fill!(NOT_NORMALIZED, name = name, most = most)
            .at(case.place(pointed))
            .with_call("vertexAttribPointer");
        Mend::of(case).replace(pointed, mended).effect().confirms(found)
    })
}

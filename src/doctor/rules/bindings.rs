//! Data that went to the wrong object, or never went anywhere.

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::show::THE_DRAW;
use crate::gl::pixels::type_size;
use crate::gl::{Buffer, Command, Object, ObjectKind};

const FIRST_FILL: Text = Text::new("this is lost before any draw uses it", "这些内容还没用于绘制就丢失了");
const STAYS_EMPTY: Text =
    Text::new("{object} is made here, and stays empty", "{object} 在这里创建，却一直是空的");
const NAMED: Text = Text::new("{object}", " {object}");
const ANOTHER: Text = Text::new("another object", "另一个对象");
const FILLED: Text = Text::new("{object} is filled here", "{object} 在这里填入数据");

/// The call that selects an object of this kind.
pub fn bind_call(kind: ObjectKind) -> &'static str {
    match kind {
        ObjectKind::Buffer => "bindBuffer",
        ObjectKind::Texture => "bindTexture",
        ObjectKind::Framebuffer => "bindFramebuffer",
        ObjectKind::Renderbuffer => "bindRenderbuffer",
        ObjectKind::VertexArray => "bindVertexArray",
        ObjectKind::Sampler => "bindSampler",
        ObjectKind::TransformFeedback => "bindTransformFeedback",
        ObjectKind::Query => "beginQuery",
        ObjectKind::Fence => "clientWaitSync",
        ObjectKind::Shader | ObjectKind::Program | ObjectKind::UniformLocation => "useProgram",
    }
}

/// An object is filled twice in a row, where the second filling was meant for another.
pub fn overwritten(case: &Case) -> Option<Diagnostic> {
    let mut empty: Vec<_> =
        case.made.iter().filter(|(object, _)| !case.log.has(Slot::Filled(*object))).collect();
    empty.retain(|(object, _)| case.end.exists(*object));
    let pointed = |calls: std::ops::Range<usize>| {
        !case
            .log
            .slots(|slot| matches!(slot, Slot::Pointer(..)))
            .iter()
            .all(|(slot, _)| case.log.within(*slot, calls.clone()).is_empty())
    };
    let parts = case.log.slots(|slot| matches!(slot, Slot::Part(..)));
    parts.into_iter().find_map(|(slot, fills)| {
        let (Slot::Part(object, ..), &[first, second, ..]) = (slot, fills) else { return None };
        let untouched = |slot| case.log.within(slot, first..second).is_empty();
        if !untouched(Slot::Selected(object)) {
            return None;
        }
        let unused = untouched(Slot::Read(object));
        let meant = empty
            .iter()
            .rfind(|(other, made)| other.kind == object.kind && *made < second && (unused || *made > first));
        let has_data = matches!(case.command(first), Command::BufferData { .. });
        let differs = || case.command(first) != case.command(second);
        let next_draw = case.draws_in(second..case.calls.len()).first().copied().unwrap_or(second);
        // With no other object in sight, it takes a pointer to each filling to show that both were wanted.
        let both_wanted = || pointed(first..second) && pointed(second..next_draw);
        if meant.is_none() && !(unused && has_data && differs() && both_wanted()) {
            return None;
        }
        let (call, bind) = (case.name(second), bind_call(object.kind));
        let other = meant.map_or(ANOTHER, |(other, _)| fill!(NAMED, object = other));
        let found = fill!(OVERWRITTEN, call = call, object = object, bind = bind, other = other)
            .at(case.place(second))
            .with_related(unused.then(|| case.place(first)), FIRST_FILL)
            .with_call(bind);
        Some(match meant {
            Some((other, made)) => found.with_related(case.place(*made), fill!(STAYS_EMPTY, object = other)),
            None => found,
        })
    })
}

/// When the driver drops an attribute, its data rightly goes unread.
pub fn has_dropped_attribute(case: &Case) -> bool {
    case.failed_lookups("getAttribLocation").next().is_some()
}

/// A buffer is bound just before a draw that does not read it.
pub fn bound_not_pointed(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let since = case.draws_in(0..drawn.index).last().map_or(0, |draw| *draw).max(case.frame.start);
    let vertices = &drawn.state.vertices;
    let binds = case.log.within(Slot::Bound(glow::ARRAY_BUFFER), since..drawn.index);
    let (bind, buffer) = binds.iter().find_map(|&bind| {
        let buffer = case.command(bind).selected()?;
        let written = |slot| !case.log.within(slot, bind..drawn.index).is_empty();
        let mut pointers =
            vertices.layout.attributes.iter().filter_map(|attribute| attribute.pointer?.buffer);
        let read = pointers.any(|read| Object::from(read) == buffer);
        (!read && !written(Slot::Filled(buffer)) && !written(Slot::Patched(buffer))).then_some((bind, buffer))
    })?;
    // A pointer that took it and was then replaced means that a draw is missing instead.
    let next = binds.iter().copied().find(|next| *next > bind).unwrap_or(drawn.index);
    let taken = (bind..next).any(|call| {
        matches!(
            case.command(call),
            Command::VertexAttribPointer { .. } | Command::VertexAttribIPointer { .. }
        )
    });
    (!taken && !has_dropped_attribute(case)).then(|| {
        fill!(BOUND_NOT_POINTED, buffer = buffer)
            .at(case.place(bind))
            .with_related(case.place(drawn.index), THE_DRAW)
            .with_call("vertexAttribPointer")
    })
}

/// A pointer takes a buffer that was bound for something else, while another buffer goes unread.
pub fn stale_buffer(case: &Case) -> Option<Diagnostic> {
    let holds_vertices = |object: &Object| {
        let fill = case.log.all(Slot::Filled(*object)).first();
        fill.is_some_and(|fill| {
            matches!(case.command(*fill), Command::BufferData { target: glow::ARRAY_BUFFER, .. })
        })
    };
    let mut buffers = case.objects(ObjectKind::Buffer).map(|(object, _)| object);
    let unread = buffers.find(|object| holds_vertices(object) && !case.is_read(*object))?;
    if has_dropped_attribute(case) {
        return None;
    }
    let filled = case.log.all(Slot::Filled(unread))[0];
    let rebound = case.log.within(Slot::Selected(unread), filled..case.calls.len());
    let (mut bound, mut offsets, mut stale) = (None, Vec::new(), false);
    for (index, call) in case.calls.iter().enumerate().filter(|_| rebound.is_empty()) {
        stale |= index == case.frame.start || call.command.draw().is_some();
        match call.command {
            Command::BindBuffer { target: glow::ARRAY_BUFFER, buffer } => {
                (bound, offsets, stale) = (buffer, Vec::new(), false);
            }
            Command::VertexAttribPointer { offset, .. } | Command::VertexAttribIPointer { offset, .. } => {
                let is_in_time = index > filled || case.draws_in(index..filled).is_empty();
                if (index > filled && stale) || (is_in_time && offsets.contains(&offset)) {
                    let found =
                        fill!(STALE_BUFFER, bound = Object::from(bound?), unread = unread).at(call.place());
                    let found = found.with_related(case.place(filled), fill!(FILLED, object = unread));
                    return Some(found.with_call("bindBuffer"));
                }
                offsets.push(offset);
            }
            _ => {}
        }
    }
    None
}

/// A draw's count is that of a shape whose buffer nothing reads, and it takes the last shape's data instead.
pub fn other_shape(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let (vertices, count) =
        (&drawn.state.vertices, usize::try_from(drawn.draw.count).ok().filter(|count| *count > 0)?);
    let (read, each, target) = match drawn.draw.index_type {
        Some(ty) => (vertices.layout.index_buffer?, type_size(ty), glow::ELEMENT_ARRAY_BUFFER),
        None => drawn
            .buffer_inputs()
            .find(|input| input.divisor == 0)
            .map(|input| (input.buffer, input.pointer.stride, glow::ARRAY_BUFFER))?,
    };
    let is_whole_elsewhere = |other: &Drawn| {
        other.draw.count as usize * each == vertices.data(read).len()
            && other.state.used_by_draw(true).any(|used| used == read.into())
    };
    (drawn.draw.start == 0
        && vertices.data(read).len() != count * each
        && case.draws().any(is_whole_elsewhere))
    .then_some(())?;
    let (unread, filled) = case.objects(ObjectKind::Buffer).filter(|(object, _)| !case.is_read(*object)).find_map(|(object, _)| {
        let filled = case.filling(object, drawn)?;
        matches!(case.command(filled), Command::BufferData { target: own, data, .. } if *own == target && data.len() == count * each)
            .then_some((object, filled))
    })?;
    let found = fill!(OTHER_SHAPE_BOUND, count = count, unread = unread, read = Object::from(read));
    Some(
        found
            .at(case.place(drawn.index))
            .with_related(case.place(filled), fill!(FILLED, object = unread))
            .with_call("bindBuffer"),
    )
}

/// A draw reads a buffer that was only given a size.
pub fn never_filled(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    // A simulation may well start from zeros.
    (!drawn.is_for_feedback() && !case.is_measurement(drawn)).then_some(())?;
    let vertices = &drawn.state.vertices;
    let points = &drawn.state.programs.in_use()?.block_bindings;
    let blocks = points.iter().filter_map(|point| Some(vertices.uniform_ranges[*point as usize]?.buffer));
    let indices = vertices.layout.index_buffer.filter(|_| drawn.draw.index_type.is_some());
    drawn.buffer_inputs().map(|input| input.buffer).chain(indices).chain(blocks).find_map(|buffer: Buffer| {
        let buffer = Object::from(buffer);
        let sized = case.log.last_before(Slot::Filled(buffer), drawn.index)?;
        let Command::BufferDataSize { size, .. } = case.command(sized) else { return None };
        case.log.within(Slot::Patched(buffer), sized..drawn.index).is_empty().then(|| {
            fill!(NEVER_FILLED, buffer = buffer, bytes = size)
                .at(case.place(sized))
                .with_related(case.place(drawn.index), THE_DRAW)
                .with_call("bufferSubData")
        })
    })
}

fn unused(case: &Case, kind: ObjectKind) -> Option<Diagnostic> {
    let is_ready = |object: Object| match kind {
        ObjectKind::Program | ObjectKind::VertexArray => true,
        ObjectKind::Buffer => case.log.has(Slot::Filled(object)) && !has_dropped_attribute(case),
        _ => case.log.has(Slot::Filled(object)),
    };
    let (object, made) =
        case.objects(kind).find(|(object, _)| !case.is_read(*object) && is_ready(*object))?;
    let bind = bind_call(kind);
    Some(fill!(NEVER_USED, object = object, bind = bind).at(case.place(made)).with_call(bind))
}

pub fn program_never_used(case: &Case) -> Option<Diagnostic> {
    unused(case, ObjectKind::Program)
}

pub fn vertex_array_never_used(case: &Case) -> Option<Diagnostic> {
    unused(case, ObjectKind::VertexArray)
}

/// Something is made ready and no draw uses it.
pub fn never_used(case: &Case) -> Option<Diagnostic> {
    use ObjectKind::*;
    let dropped_sampler = || case.failed_lookups("getUniformLocation").next().is_some();
    let samples = case.draws().any(|drawn| drawn.state.sampled().next().is_some());
    let turns = case.draws().any(|drawn| drawn.target().is_some() && drawn.state.sampled().next().is_some());
    let kinds = [Program, VertexArray, Texture, Buffer].into_iter();
    // Of two textures used in turn, one may not have had its turn yet.
    let mut kinds = kinds.filter(|kind| *kind != Texture || (samples && !turns && !dropped_sampler()));
    // Pages keep things ready for later.
    kinds.find_map(|kind| unused(case, kind)).filter(|_| !case.is_script() || case.is_blank())
}

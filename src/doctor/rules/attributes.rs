//! Attributes that get no data.

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, ToText, fill, nearest};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::mend::{Effect, Mend};
use crate::doctor::shader::Code;
use crate::doctor::show::{DECLARED, THE_DRAW};
use crate::gl::{Command, Object, VertexArray};
use crate::language::Stage;

const SET_UP: Text = Text::new("set up here", "属性在这里设置");
const DISABLED: Text = Text::new("disabled here", "在这里被停用");

pub fn not_fed(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let vertices = &drawn.state.vertices;
    let (input, location, attribute) = drawn.attributes().find(|(_, location, attribute)| {
        !attribute.enabled && vertices.constants[*location as usize].is_none()
    })?;
    // A library's one shader has inputs that most draws do without.
    let constant = Command::VertexAttrib4f { index: location, x: 0.8, y: 0.5, z: 0.3, w: 1.0 };
    let is_idle = || Mend::of(case).before(drawn.index, [constant]).effect() == Effect::None;
    if case.is_script() && !case.is_dark() && is_idle() {
        return None;
    }
    let name = &input.name;
    let disabled = case.log.last_before(Slot::Enabled(vertices.vertex_array, location), drawn.index);
    if attribute.pointer.is_some() {
        let found = fill!(NOT_ENABLED, name = name, location = location)
            .at(case.place_of(drawn.pointer_slot(location), drawn))
            .with_related(disabled.map(|call| case.place(call)), DISABLED);
        let found =
            found.with_related(case.place(drawn.index), THE_DRAW).with_call("enableVertexAttribArray");
        // The first lesson teaches the one attribute, and the tenth a second.
        return Some(if drawn.attributes().count() == 1 {
            Diagnostic { lesson: Some(1), ..found }
        } else {
            found
        });
    }
    let shader = drawn.shader(Stage::Vertex)?;
    let mut failed = case.failed_lookups("getAttribLocation");
    let misspelt =
        failed.find(|(.., typed)| shader.global(typed).is_none() && nearest(typed, [&**name]).is_some());
    let found =
        match misspelt {
            Some((call, _, typed)) => fill!(MISSPELT_ATTRIBUTE, typed = typed, name = name)
                .at(case.place(call))
                .with_call("getAttribLocation"),
            None => fill!(NOT_FED, name = name)
                .at(case.place(drawn.index))
                .with_call(if disabled.is_some() { "vertexAttrib4f" } else { "vertexAttribPointer" }),
        };
    Some(found.with_related(shader.declaration(name), DECLARED))
}

/// An attribute is off, while a location that no program reads is on.
pub fn wrong_location(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let vertices = &drawn.state.vertices;
    let (input, location, _) = drawn.attributes().find(|(_, location, attribute)| {
        !attribute.enabled && vertices.constants[*location as usize].is_none()
    })?;
    let programs = case.end.programs.programs.values().filter_map(|program| program.interface());
    let inputs: Vec<_> = programs.flat_map(|interface| &interface.attributes).collect();
    let is_read = |at: u32| {
        inputs
            .iter()
            .any(|input| (input.location..input.location + u32::from(input.ty.columns)).contains(&at))
    };
    let (_, stray) = vertices
        .layout
        .attributes
        .iter()
        .zip(0..)
        .find(|(attribute, at)| attribute.enabled && !is_read(*at))?;
    // A program that asks for its locations has not guessed them wrong.
    let is_guess = case.log.all(Slot::Setting("getAttribLocation")).is_empty();
    let found = fill!(WRONG_LOCATION, stray = stray, name = input.name, location = location);
    let place = case.place_of(Slot::Enabled(vertices.vertex_array, stray), drawn);
    // A location that was set up in full may be that of an attribute which the driver dropped.
    let is_sure =
        drawn.attributes().count() == 1 || vertices.layout.attributes[stray as usize].pointer.is_none();
    (is_guess && is_sure).then(|| found.at(place).with_call("enableVertexAttribArray"))
}

/// An attribute is on and has no pointer, while one that is off has.
pub fn stray_pointer(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let (input, location, _) =
        drawn.attributes().find(|(.., attribute)| attribute.enabled && attribute.pointer.is_none())?;
    let mut all = drawn.state.vertices.layout.attributes.iter().zip(0..);
    let is_stray = |at: u32| {
        !case.log.has(Slot::Enabled(drawn.state.vertices.vertex_array, at))
            && drawn.attributes().all(|(_, read, _)| read != at)
    };
    let (_, stray) = all.find(|(attribute, at)| attribute.pointer.is_some() && is_stray(*at))?;
    let found = fill!(STRAY_POINTER, stray = stray, name = input.name, location = location);
    Some(found.at(case.place_of(drawn.pointer_slot(stray), drawn)).with_call("vertexAttribPointer"))
}

/// A call is given the -1 that stands for an attribute that was not found.
pub fn no_location(case: &Case, call: usize) -> Option<Diagnostic> {
    let (Command::EnableVertexAttribArray { index: u32::MAX }
    | Command::VertexAttribPointer { index: u32::MAX, .. }) = case.command(call)
    else {
        return None;
    };
    let (asked, program, typed) =
        case.failed_lookups("getAttribLocation").find(|(asked, ..)| *asked < call)?;
    let names = case.end.programs.interface(program)?.attributes.iter().map(|input| &*input.name);
    let found = match nearest(typed, names) {
        Some(name) => fill!(MISSPELT_ATTRIBUTE, typed = typed, name = name),
        None => fill!(NO_LOCATION, name = typed),
    };
    Some(found.at(case.place(asked)).with_call("getAttribLocation"))
}

/// The draw's vertex array has no pointers, because they went to another.
pub fn empty_vertex_array(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let vertices = &drawn.state.vertices;
    drawn.attributes().next()?;
    if vertices.layout.attributes.iter().any(|attribute| attribute.pointer.is_some()) {
        return None;
    }
    let pointers = case.log.slots(|slot| matches!(slot, Slot::Pointer(..)));
    // Pointers that went astray replaced others, or went to the default array.
    let astray =
        pointers.iter().find(|(slot, calls)| calls.len() > 1 || matches!(slot, Slot::Pointer(None, _)));
    let &(Slot::Pointer(other, _), calls) = astray.or(pointers.first())? else { return None };
    let named = |array: Option<VertexArray>| {
        array.map_or(Text::new("the default vertex array", "默认顶点数组"), |array| {
            Object::from(array).to_text()
        })
    };
    (other != vertices.vertex_array).then(|| {
        fill!(EMPTY_VERTEX_ARRAY, array = named(vertices.vertex_array), other = named(other))
            .at(case.place(drawn.index))
            .with_related(case.place(calls[calls.len() - 1]), SET_UP)
            .with_call("bindVertexArray")
    })
}

pub fn no_point_size(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let shader = drawn.shader(Stage::Vertex).filter(|_| drawn.draw.mode == glow::POINTS)?;
    (!shader.uses("gl_PointSize") && !drawn.is_enabled(glow::RASTERIZER_DISCARD))
        .then(|| fill!(NO_POINT_SIZE).at(shader.result()).with_related(case.place(drawn.index), THE_DRAW))
}

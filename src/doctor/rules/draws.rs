//! Draws that are missing.

use std::ops::Range;

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::Case;
use crate::doctor::log::Slot;
use crate::doctor::shader::Code;
use crate::gl::{Command, Object, ObjectKind, State};
use crate::language::Stage;

const REPLACED: Text = Text::new("replaced here", "在这里就被替换了");

/// The draw call that suits the state before this call.
pub fn missing_draw(case: &Case, call: usize) -> &'static str {
    let state = case.recording.state_before(call);
    let layout = &state.vertices.layout;
    let first_buffer = |state: &State| state.vertices.layout.attributes[0].pointer?.buffer;
    let mut alike = case.kept.iter().filter(|drawn| first_buffer(&drawn.state) == first_buffer(&state));
    let indexed = layout
        .index_buffer
        .is_some_and(|buffer| !case.is_read(buffer) || alike.any(|drawn| drawn.draw.index_type.is_some()));
    let vertex_shader =
        state.programs.in_use().and_then(|program| program.linked.as_ref()?.shader(Stage::Vertex));
    let instanced = layout.attributes.iter().any(|attribute| attribute.enabled && attribute.divisor > 0)
        || vertex_shader.is_some_and(|shader| shader.uses("gl_InstanceID"));
    match (indexed, instanced) {
        (false, false) => "drawArrays",
        (false, true) => "drawArraysInstanced",
        (true, false) => "drawElements",
        (true, true) => "drawElementsInstanced",
    }
}

/// A program is built, and the frame draws nothing.
pub fn none(case: &Case) -> Option<Diagnostic> {
    case.objects(ObjectKind::Program).next()?;
    let kept_from_setup = !case.draws_in(case.shown.clone()).is_empty()
        && case.log.within(Slot::Cleared(None, glow::COLOR_BUFFER_BIT), case.frame.clone()).is_empty();
    // A page may have nothing to draw until it is clicked, or in this frame.
    let is_idle = case.is_script() && !case.draw_calls.is_empty() && case.may_go_on();
    (case.draws_in(case.frame.clone()).is_empty() && !kept_from_setup && !is_idle).then(|| {
        let draw = missing_draw(case, case.calls.len());
        let found = fill!(NO_DRAW, draw = draw).at(case.place(case.calls.len() - 1)).with_call(draw);
        // A viewer that waits for a file has made no buffer yet.
        let is_waiting =
            case.is_script() && case.may_go_on() && case.objects(ObjectKind::Buffer).next().is_none();
        if is_waiting { super::suspicion(found) } else { found }
    })
}

/// Where the stretch that starts with each of a slot's writes in the last frame ends.
fn stretches<'a>(case: &'a Case, slot: Slot) -> impl Iterator<Item = Range<usize>> + 'a {
    let writes = case.log.within(slot, case.frame.clone());
    writes.iter().zip(writes.iter().skip(1).chain([&case.frame.end])).map(|(start, end)| *start..*end)
}

/// The frame selects a program or a vertex array that no draw ever uses.
pub fn selected_not_drawn(case: &Case) -> Option<Diagnostic> {
    let mut stretches =
        ["useProgram", "bindVertexArray"].into_iter().flat_map(|name| stretches(case, Slot::Setting(name)));
    stretches.find_map(|stretch| {
        let object = case
            .command(stretch.start)
            .selected()
            .filter(|object| case.repeats() && !case.is_read(*object))?;
        let draw = missing_draw(case, stretch.end);
        let found = fill!(SELECTED_NOT_DRAWN, call = case.name(stretch.start), object = object, draw = draw);
        Some(found.at(case.place(stretch.start)).with_call(draw))
    })
}

/// A value for one draw is replaced by the next one's, or the frame ends, with no draw between.
pub fn set_not_drawn(case: &Case) -> Option<Diagnostic> {
    let is_per_draw = |slot| {
        matches!(
            slot,
            Slot::Uniform(..)
                | Slot::Range(_)
                | Slot::Patched(_)
                | Slot::Pointer(..)
                | Slot::Part(Object { kind: ObjectKind::Buffer, .. }, ..)
                | Slot::Setting("viewport" | "scissor" | "useProgram")
        )
    };
    let slots = case
        .log
        .slots(is_per_draw)
        .into_iter()
        .filter(|_| case.repeats() && (!case.is_script() || case.is_blank()));
    let stretch =
        slots.filter_map(|(slot, _)| unused_write(case, slot)).min_by_key(|stretch| stretch.start)?;
    let draw = missing_draw(case, stretch.end);
    let found =
        fill!(SET_NOT_DRAWN, call = case.name(stretch.start), draw = draw).at(case.place(stretch.start));
    let replaced = (stretch.end < case.frame.end).then(|| case.place(stretch.end));
    Some(found.with_related(replaced, REPLACED).with_call(draw))
}

fn unused_write(case: &Case, slot: Slot) -> Option<Range<usize>> {
    let first = *case.log.within(slot, case.frame.clone()).first()?;
    let mut draws = case.draws_in(case.frame.clone()).iter().copied().peekable();
    stretches(case, slot).find(|stretch| {
        while draws.next_if(|draw| *draw < stretch.start).is_some() {}
        let next_draw = draws.peek().copied();
        if next_draw.is_some_and(|draw| draw < stretch.end) {
            return false;
        }
        let written = case.command(stretch.start);
        if stretch.end == case.frame.end {
            // The frame may end by putting things back, or by getting ready for the next one.
            let (width, height) = case.end.target_size();
            let restores = *written == Command::Viewport { x: 0, y: 0, width, height }
                || slot == Slot::Setting("useProgram");
            return stretch.start != first && !restores;
        }
        // `--set` overrides a value from the line of the draw itself.
        let overridden = next_draw.is_some_and(|draw| case.calls[draw].site == case.calls[stretch.end].site);
        let same_part = match (written, case.command(stretch.end)) {
            (Command::Uniform { location: a, .. }, Command::Uniform { location: b, .. }) => a == b,
            (Command::BufferSubData { offset: a, .. }, Command::BufferSubData { offset: b, .. }) => a == b,
            (Command::TexSubImage2D { .. } | Command::UseProgram { .. }, _) => false,
            _ => true,
        };
        same_part && !overridden && written != case.command(stretch.end)
    })
}

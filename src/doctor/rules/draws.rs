//! Draws that are missing, and draws that miss something their neighbours have.

use std::ops::Range;

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::{Slot, selected};
use crate::doctor::shader::Code;
use crate::gl::{Command, ObjectKind};
use crate::language::Stage;

const REPLACED: Text = Text::new("replaced here", "在这里就被替换了");
const FOR_OTHERS: Text = Text::new("called for the others", "其余各次都调用了它");
const HIDDEN: Text = Text::new("the draw that is hidden", "被盖住的那次绘制");

/// The draw call that suits the state before this call.
pub fn missing_draw(case: &Case, call: usize) -> &'static str {
    let state = case.recording.state_before(call);
    let layout = &state.vertices.layout;
    let mut alike = case.kept.iter().filter(|drawn| drawn.state.programs.current == state.programs.current);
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
    (case.draws_in(case.frame.clone()).is_empty() && !kept_from_setup).then(|| {
        let draw = missing_draw(case, case.calls.len());
        fill!(NO_DRAW, draw = draw).at(case.place(case.calls.len() - 1)).with_call(draw)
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
        let object = selected(case.command(stretch.start))
            .filter(|object| case.has_frames() && !case.is_read(*object))?;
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
                | Slot::Setting("viewport" | "useProgram")
        )
    };
    let slots = case.log.slots(is_per_draw).into_iter().filter(|_| case.has_frames());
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
        let overridden =
            next_draw.is_some_and(|draw| case.calls[draw].location == case.calls[stretch.end].location);
        let same_part = match (written, case.command(stretch.end)) {
            (Command::Uniform { location: a, .. }, Command::Uniform { location: b, .. }) => a == b,
            (Command::BufferSubData { offset: a, .. }, Command::BufferSubData { offset: b, .. }) => a == b,
            (Command::TexSubImage2D { .. } | Command::UseProgram { .. }, _) => false,
            _ => true,
        };
        same_part && !overridden && written != case.command(stretch.end)
    })
}

/// In a loop of draws, one turn lacks a call that every other has.
pub fn odd_turn(case: &Case) -> Option<Diagnostic> {
    let line = |call: usize| case.calls[call].location;
    let mut start = case.frame.start;
    case.draws_in(case.frame.clone()).chunk_by(|a, b| std::ptr::eq(line(*a), line(*b))).find_map(|draws| {
        let before = std::mem::replace(&mut start, draws[draws.len() - 1] + 1)..draws[0];
        let turn = |number: usize| draws[number - 1] + 1..draws[number];
        let full = (1..draws.len()).map(turn).max_by_key(Range::len)?;
        let mut short = (1..draws.len()).filter(|number| turn(*number).len() < full.len());
        let (number, odd) = match (short.next(), short.next()) {
            (Some(number), None) => (number, turn(number)),
            (None, _) => (0, before.clone()),
            _ => return None,
        };
        let has = |calls: &Range<usize>, call: usize| calls.clone().any(|other| line(other) == line(call));
        let mut missing = full.clone().take(64).filter(|call| !has(&odd, *call));
        let (Some(call), None) = (missing.next(), missing.next()) else { return None };
        (draws.len() > 2 && (number == 0 || has(&before, call))).then(|| {
            let (name, count) = (case.name(call), draws.len());
            fill!(ODD_TURN, call = name, others = count - 1, count = count, turn = number + 1)
                .at(case.place(draws[number]))
                .with_related(case.place(call), FOR_OTHERS)
                .with_call(name)
        })
    })
}

/// Two kept draws in a row with the same vertices in the same place, the second of them opaque.
pub fn lands_on_previous<'a>(case: &'a Case) -> Option<(&'a Drawn, &'a Drawn)> {
    case.draws().zip(case.draws().skip(1)).find(|(first, second)| {
        let between = first.index + 1..second.index;
        let keeps_place = |call: usize| match case.command(call) {
            Command::Uniform { location: Some(location), .. } => {
                let located = second.state.programs.locations.get(location).zip(second.shader(Stage::Vertex));
                located.is_some_and(|(located, shader)| !shader.uses(&located.uniform().name))
            }
            command => matches!(
                command,
                Command::Uniform { .. } | Command::BindTexture { .. } | Command::TexParameter { .. }
            ),
        };
        case.frame.contains(&first.index)
            && first.draw == second.draw
            && !second.is_enabled(glow::BLEND)
            && between.clone().all(keeps_place)
            && second.shader(Stage::Fragment).is_some_and(|shader| shader.discard().is_none())
    })
}

pub fn drawn_over(case: &Case) -> Option<Diagnostic> {
    let (first, second) = lands_on_previous(case)?;
    let [.., width, height] = first.state.pipeline.viewport;
    let shader = first.shader(Stage::Vertex)?;
    let movers = first.uniforms().filter(|(uniform, ..)| shader.uses(&uniform.name));
    let mover = movers.filter_map(|(_, slot, _)| case.log.last_before(slot, first.index)).max();
    let ranges = case.log.slots(|slot| matches!(slot, Slot::Range(_) | Slot::Patched(_)));
    let range = ranges
        .iter()
        .filter_map(|(slot, _)| case.log.within(*slot, case.frame.start..first.index).last())
        .max();
    let call = match mover.max(range.copied()) {
        Some(mover) if (width, height) == first.state.target_size() => case.name(mover),
        _ => "viewport",
    };
    let found = fill!(DRAWN_OVER, call = call).at(case.place(second.index));
    Some(found.with_related(case.place(first.index), HIDDEN).with_call(call))
}

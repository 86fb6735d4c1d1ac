//! A draw that lacks something which sets its neighbours apart.

use std::ops::Range;

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::shader::Code;
use crate::gl::Command;
use crate::language::Stage;

const FOR_OTHERS: Text = Text::new("called for the others", "其余各次都调用了它");
const HIDDEN: Text = Text::new("the draw that is hidden", "被盖住的那次绘制");

/// The most calls in one turn of a loop that are compared.
const LONGEST_TURN: usize = 64;

/// In a loop of draws, one turn lacks a call that every other has.
pub fn odd_turn(case: &Case) -> Option<Diagnostic> {
    let line = |call: usize| &case.calls[call].site;
    let has = |calls: &Range<usize>, call: usize| {
        calls.clone().rev().take(LONGEST_TURN).any(|other| line(other) == line(call))
    };
    let mut start = case.frame.start;
    case.draws_in(case.frame.clone()).chunk_by(|a, b| line(*a) == line(*b)).find_map(|draws| {
        let before = std::mem::replace(&mut start, draws[draws.len() - 1] + 1)..draws[0];
        let later = |number: usize| draws[number - 1] + 1..draws[number];
        let longest =
            (1..draws.len()).map(later).max_by_key(Range::len).filter(|turn| turn.len() < LONGEST_TURN)?;
        // What comes before the first draw is in the loop from the first line that a later turn shares.
        let first =
            before.clone().rev().take(LONGEST_TURN).rfind(|call| has(&longest, *call)).unwrap_or(before.end)
                ..before.end;
        let turn = |number: usize| if number == 0 { first.clone() } else { later(number) };
        let full = if first.len() > longest.len() { first.clone() } else { longest };
        let mut short = (0..draws.len()).filter(|number| turn(*number).len() < full.len());
        let (Some(number), None) = (short.next(), short.next()) else { return None };
        let mut missing = full.filter(|call| !has(&turn(number), *call));
        let (Some(call), None) = (missing.next(), missing.next()) else { return None };
        if case.name(draws[number] - 1) == case.name(call) && number == 0 && first.is_empty() {
            return None;
        }
        // Draws into different targets are passes, and need not be alike.
        let (name, count) = (Some(case.name(call)).filter(|name| *name != "bindFramebuffer")?, draws.len());
        let found = fill!(ODD_TURN, call = name, others = count - 1, count = count, turn = number + 1);
        Some(found.at(case.place(draws[number])).with_related(case.place(call), FOR_OTHERS).with_call(name))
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
            Command::Uniform { .. } | Command::BindTexture { .. } | Command::TexParameter { .. } => true,
            command => matches!(command, Command::GetUniformLocation { .. }),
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
    let call = mover(case, first)?;
    if second.is_enabled(glow::DEPTH_TEST) && second.state.pipeline.depth_func == glow::LESS {
        return Some(fill!(DRAWN_UNDER, call = call).at(case.place(second.index)).with_call(call));
    }
    let found = fill!(DRAWN_OVER, call = call).at(case.place(second.index));
    Some(found.with_related(case.place(first.index), HIDDEN).with_call(call))
}

/// The call that put a draw where it is.
fn mover(case: &Case, first: &Drawn) -> Option<&'static str> {
    let [.., width, height] = first.state.pipeline.viewport;
    let shader = first.shader(Stage::Vertex)?;
    let movers = first.uniforms().filter(|(uniform, ..)| shader.uses(&uniform.name));
    let mover = movers.filter_map(|(_, slot, _)| case.log.last_before(slot, first.index)).max();
    let ranges = case.log.slots(|slot| matches!(slot, Slot::Range(_) | Slot::Patched(_)));
    let range = ranges
        .iter()
        .filter_map(|(slot, _)| case.log.within(*slot, case.frame.start..first.index).last())
        .max();
    Some(match mover.max(range.copied()) {
        _ if first.is_enabled(glow::SCISSOR_TEST) => "scissor",
        Some(mover) if (width, height) == first.state.target_size() => case.name(mover),
        _ => "viewport",
    })
}

//! Draws again with one switch the other way.

use super::Tried;
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Text, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::look::Look;
use crate::doctor::show::{self, THE_DRAW};
use crate::gl::Command;
use crate::inspect::{self, Alteration, Replay};

const SHOWS: Text =
    Text::new("drawn again with {switch} off, the picture appears", "关掉 {switch} 重画，画面就出现了");

/// Each switch that can hide a draw, with the call that says how.
const HIDERS: [(u32, &str); 5] = [
    (glow::STENCIL_TEST, "stencilFunc"),
    (glow::DEPTH_TEST, "depthFunc"),
    (glow::SCISSOR_TEST, "scissor"),
    (glow::CULL_FACE, "cullFace"),
    (glow::BLEND, "blendFunc"),
];

/// The switch without which the blank picture shows something.
pub fn hiding(case: &Case, replay: &mut Replay, drawn: &Drawn) -> Tried {
    let Some(look) = &case.look else { return Ok(None) };
    for (capability, call) in HIDERS.into_iter().filter(|(switch, _)| drawn.is_enabled(*switch)) {
        let picture = replay.picture_with(&[Alteration::Disable { draw: Some(drawn.index), capability }])?;
        if Look::on(&picture, look.background).is_blank() {
            continue;
        }
        let (pipeline, switch) = (&drawn.state.pipeline, show::constant(capability));
        let (found, call) = if capability == glow::DEPTH_TEST {
            let depth = cleared_depth(case, drawn);
            let (comparison, cleared) = (show::constant(pipeline.depth_func), show::number(depth));
            let call = if pipeline.depth_func == glow::LESS && depth < 1.0 { "clearDepth" } else { call };
            (fill!(DEPTH_FAILS, comparison = comparison, cleared = cleared), call)
        } else {
            (fill!(SWITCH_HIDES, switch = switch), call)
        };
        let set = case.log.last_before(Slot::Setting(call), drawn.index);
        let place = set.map_or_else(|| case.place_of(Slot::Switch(capability), drawn), |set| case.place(set));
        let found = found.at(place).with_related(case.place(drawn.index), THE_DRAW).with_call(call);
        return Ok(Some(found.with_evidence(fill!(SHOWS, switch = switch))));
    }
    Ok(None)
}

/// Whether the picture changes with this switch on. It is taken to, where that cannot be tried.
pub fn would_matter(case: &Case, capability: u32) -> bool {
    if !case.may_draw {
        return true;
    }
    let switched = [Alteration::Enable { draw: None, capability }];
    let picture = inspect::replay(case.recording, |replay| replay.picture_with(&switched));
    picture
        .ok()
        .zip(case.look.as_ref())
        .is_none_or(|(picture, look)| picture.difference(look.picture).max_difference > 1)
}

/// What the depth held before the frame's draws: `clearDepth` counts only if a clear follows it.
fn cleared_depth(case: &Case, drawn: &Drawn) -> f32 {
    let clear = case.log.last_before(Slot::Cleared(drawn.target(), glow::DEPTH_BUFFER_BIT), drawn.index);
    let clear = clear.filter(|clear| {
        drawn.target().is_some() || drawn.state.canvas.preserve_drawing_buffer || case.shown.contains(clear)
    });
    match clear
        .and_then(|clear| case.log.last_before(Slot::Setting("clearDepth"), clear))
        .map(|set| case.command(set))
    {
        Some(Command::ClearDepth { depth }) => depth.clamp(0.0, 1.0),
        _ => 1.0,
    }
}

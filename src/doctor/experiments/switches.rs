//! Draws again with one switch the other way.

use super::Tried;
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::look::Look;
use crate::doctor::show::{self, THE_DRAW};
use crate::inspect::{self, Alteration, Replay};

const SHOWS: Text =
    Text::new("drawn again with {switch} off, the picture appears", "关掉 {switch} 重画，画面就出现了");
const CHANGES: Text = Text::new(
    "drawn again with DEPTH_TEST on, {count} pixels change",
    "开启 DEPTH_TEST 重画，有 {count} 个像素发生变化",
);

/// Each switch that can hide a draw, with the call that says how.
const HIDERS: [(u32, &str); 5] = [
    (glow::DEPTH_TEST, "depthFunc"),
    (glow::SCISSOR_TEST, "scissor"),
    (glow::CULL_FACE, "cullFace"),
    (glow::BLEND, "blendFunc"),
    (glow::RASTERIZER_DISCARD, "disable"),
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
            let (comparison, cleared) =
                (show::constant(pipeline.depth_func), show::number(pipeline.clear_depth));
            let call = if pipeline.depth_func == glow::LESS && pipeline.clear_depth < 1.0 {
                "clearDepth"
            } else {
                call
            };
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

/// A solid shape is drawn after its depth was cleared, with the test off, and the test would matter.
pub fn depth_test_off(case: &Case) -> Option<Diagnostic> {
    let is_solid = |drawn: &&Drawn| {
        let mut matrices = drawn.uniforms().filter(|(uniform, ..)| uniform.ty.columns == 4);
        drawn.draw.count > 6
            && drawn.draw.mode >= glow::TRIANGLES
            && !drawn.is_enabled(glow::DEPTH_TEST)
            && !drawn.is_enabled(glow::BLEND)
            && drawn.buffer_inputs().any(|input| input.pointer.size >= 3)
            && matrices.next().is_some()
    };
    if case.ever_enables(glow::DEPTH_TEST) {
        return None;
    }
    let drawn = case.draws().find(is_solid)?;
    let clear = case.log.last_before(Slot::Cleared(drawn.target(), glow::DEPTH_BUFFER_BIT), drawn.index)?;
    let solids = case.draws().filter(is_solid);
    let tested: Vec<_> = solids
        .map(|drawn| Alteration::Enable { draw: Some(drawn.index), capability: glow::DEPTH_TEST })
        .collect();
    let picture = inspect::replay(case.recording, |replay| replay.picture_with(&tested)).ok()?;
    let count = picture.distances(case.look.as_ref()?.picture).filter(|distance| *distance > 8).count();
    (count * 2000 > picture.pixels().len()).then(|| {
        let found =
            fill!(DEPTH_TEST_OFF).at(case.place(clear)).with_related(case.place(drawn.index), THE_DRAW);
        found.with_evidence(fill!(CHANGES, count = count)).with_call("enable")
    })
}

//! Settings whose switch is off, and switches that lack their setting.

use super::suspicion;
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::experiments;
use crate::doctor::log::Slot;
use crate::doctor::show::{self, THE_DRAW};
use crate::gl::Command;

/// Each call that does nothing unless a switch is on, with the lesson that teaches it.
const NEEDS: &[(&str, u32, u8)] = &[
    ("blendFunc", glow::BLEND, 25),
    ("blendEquation", glow::BLEND, 25),
    ("cullFace", glow::CULL_FACE, 16),
    ("depthFunc", glow::DEPTH_TEST, 15),
    ("depthMask", glow::DEPTH_TEST, 15),
    ("scissor", glow::SCISSOR_TEST, 13),
];

pub fn left_off(case: &Case) -> Option<Diagnostic> {
    let findings = NEEDS.iter().filter_map(|&(name, switch, lesson)| {
        if case.ever_enables(switch) {
            return None;
        }
        let calls = case.log.all(Slot::Setting(name));
        let meant = calls.iter().find(|call| !sets_default(case.command(**call)));
        let set = *meant.or(calls.first())?;
        let found = fill!(SWITCH_OFF, call = case.name(set), switch = show::constant(switch));
        let found = Diagnostic { lesson: Some(lesson), ..found.at(case.place(set)).with_call("enable") };
        Some(if meant.is_some() && experiments::would_matter(case, switch) {
            found
        } else {
            suspicion(found)
        })
    });
    findings.min_by_key(|found| found.severity)
}

/// A program may make such a call only to be safe.
fn sets_default(command: &Command) -> bool {
    matches!(
        command,
        Command::BlendFunc { source: glow::ONE, destination: glow::ZERO }
            | Command::BlendEquation { equation: glow::FUNC_ADD }
            | Command::CullFace { face: glow::BACK }
            | Command::DepthFunc { comparison: glow::LESS }
            | Command::DepthMask { write: true }
    )
}

pub fn no_blend_func(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let is_set = |name| case.log.last_before(Slot::Setting(name), drawn.index).is_some();
    (drawn.is_enabled(glow::BLEND) && !is_set("blendFunc") && !is_set("blendEquation")).then(|| {
        let later = case.log.all(Slot::Setting("blendFunc")).first();
        fill!(NO_BLEND_FUNC)
            .at(case.place_of(Slot::Switch(glow::BLEND), drawn))
            .with_related(case.place(drawn.index), THE_DRAW)
            .with_call(later.map_or("blendFunc", |call| case.name(*call)))
    })
}

pub fn color_masked(case: &Case) -> Option<Diagnostic> {
    let drawn = case.draws().next_back()?;
    case.draws().all(|drawn| drawn.state.pipeline.color_mask[..3] == [false; 3]).then(|| {
        fill!(COLOR_MASKED).at(case.place_of(Slot::Setting("colorMask"), drawn)).with_call("colorMask")
    })
}

//! Settings whose switch is off, and switches that lack their setting.

use super::suspicion;
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Severity, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::experiments;
use crate::doctor::log::Slot;
use crate::doctor::mend::Mend;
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
    ("stencilFunc", glow::STENCIL_TEST, 15),
    ("polygonOffset", glow::POLYGON_OFFSET_FILL, 15),
];

pub fn left_off(case: &Case) -> Option<Diagnostic> {
    let findings = NEEDS.iter().filter_map(|&(name, switch, lesson)| {
        if case.ever_enables(switch) {
            return None;
        }
        let calls = case.log.all(Slot::Setting(name));
        let meant = calls.iter().find(|call| !sets_default(case, case.command(**call)));
        // Libraries set everything to its default as they start.
        let set = *meant.or(calls.first().filter(|_| !case.is_script()))?;
        let found = fill!(SWITCH_OFF, call = case.name(set), switch = show::constant(switch));
        let found = Diagnostic { lesson: Some(lesson), ..found.at(case.place(set)).with_call("enable") };
        // With nothing drawn to prove it, a library's setting says too little.
        let is_hers =
            case.may_draw || found.place.as_ref().is_some_and(|place| place.line_text.contains(name));
        let matters = meant.is_some() && is_hers && experiments::would_matter(case, switch);
        if matters { Some(found) } else { (!case.is_script()).then(|| suspicion(found)) }
    });
    findings.min_by_key(|found| found.severity)
}

/// A program may make such a call only to be safe.
fn sets_default(case: &Case, command: &Command) -> bool {
    if let Command::Scissor { x: 0, y: 0, width, height } = *command {
        let canvases = [case.recording.first_canvas, case.recording.canvas];
        // Libraries keep the box in step with the viewport.
        let mut viewports = case.log.all(Slot::Setting("viewport")).iter().filter(|_| case.is_script());
        return viewports.any(|call| *case.command(*call) == Command::Viewport { x: 0, y: 0, width, height })
            || canvases.iter().any(|canvas| (canvas.width as i32, canvas.height as i32) == (width, height));
    }
    matches!(
        command,
        Command::BlendFunc { source: glow::ONE, destination: glow::ZERO }
            | Command::BlendEquation { equation: glow::FUNC_ADD }
            | Command::BlendFuncSeparate {
                source: glow::ONE,
                destination: glow::ZERO,
                source_alpha: glow::ONE,
                destination_alpha: glow::ZERO
            }
            | Command::BlendEquationSeparate { equation: glow::FUNC_ADD, alpha_equation: glow::FUNC_ADD }
            | Command::StencilFuncSeparate { comparison: glow::ALWAYS, .. }
            | Command::CullFace { face: glow::BACK }
            | Command::DepthFunc { comparison: glow::LESS }
            | Command::DepthMask { write: true }
            | Command::StencilFunc { comparison: glow::ALWAYS, .. }
            | Command::PolygonOffset { factor: 0.0, units: 0.0 }
    )
}

pub fn no_blend_func(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let is_set = |name| case.log.last_before(Slot::Setting(name), drawn.index).is_some();
    (drawn.is_enabled(glow::BLEND) && !is_set("blendFunc") && !is_set("blendEquation")).then_some(())?;
    let found = {
        let later = case.log.all(Slot::Setting("blendFunc")).first();
        fill!(NO_BLEND_FUNC)
            .at(case.place_of(Slot::Switch(glow::BLEND), drawn))
            .with_related(case.place(drawn.index), THE_DRAW)
            .with_call(later.map_or("blendFunc", |call| case.name(*call)))
    };
    let over = Command::BlendFunc { source: glow::SRC_ALPHA, destination: glow::ONE_MINUS_SRC_ALPHA };
    if case.is_script() {
        Mend::of(case).before(drawn.index, [over]).effect().confirms(found)
    } else {
        Some(found)
    }
}

pub fn no_scissor_box(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    (drawn.is_enabled(glow::SCISSOR_TEST) && !case.log.has(Slot::Setting("scissor"))).then_some(())?;
    let [.., width, height] = drawn.state.pipeline.scissor;
    let found = fill!(NO_SCISSOR_BOX, size = show::size((width, height)));
    let found = found.at(case.place_of(Slot::Switch(glow::SCISSOR_TEST), drawn)).with_call("scissor");
    let cuts = (width, height) != drawn.state.target_size();
    Some(if cuts { found.with_severity(Severity::Warning) } else { found })
}

pub fn color_masked(case: &Case) -> Option<Diagnostic> {
    let drawn = case.draws().next_back()?;
    case.draws().all(|drawn| drawn.state.pipeline.color_mask[..3] == [false; 3]).then(|| {
        fill!(COLOR_MASKED).at(case.place_of(Slot::Setting("colorMask"), drawn)).with_call("colorMask")
    })
}

pub fn wide_lines(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let width = drawn.state.pipeline.line_width;
    (width >= 2.0 && (glow::LINES..=glow::LINE_STRIP).contains(&drawn.draw.mode)).then(|| {
        fill!(WIDE_LINES, width = show::number(width))
            .at(case.place_of(Slot::Setting("lineWidth"), drawn))
            .with_call("lineWidth")
    })
}

/// A draw that makes no fragments, and whose vertices nothing captures.
pub fn discarding(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    (drawn.is_enabled(glow::RASTERIZER_DISCARD) && !drawn.is_for_feedback()).then(|| {
        fill!(SWITCH_HIDES, switch = show::constant(glow::RASTERIZER_DISCARD))
            .at(case.place_of(Slot::Switch(glow::RASTERIZER_DISCARD), drawn))
            .with_related(case.place(drawn.index), THE_DRAW)
            .with_call("disable")
    })
}

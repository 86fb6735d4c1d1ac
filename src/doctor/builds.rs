//! What compiling and linking found, and the steps of building that were left out.

use rustc_hash::FxHashSet;

use super::case::{Case, Drawn};
use super::log::Slot;
use crate::diagnostic::wording::doctor::NEVER_LINKED;
use crate::diagnostic::wording::gl::NOT_COMPILED;
use crate::diagnostic::{Diagnostic, fill};
use crate::gl::{Command, Object, Outcome, stage_name};
use crate::language::Stage;

/// Each finding once, with the call that brought it up, in the order of the calls.
pub fn findings(case: &Case) -> Vec<(usize, Diagnostic)> {
    let names = ["compileShader", "linkProgram", "getShaderParameter", "getProgramParameter"];
    let mut calls = names.map(|name| case.log.all(Slot::Setting(name))).concat();
    calls.sort_unstable();
    let mut seen = FxHashSet::default();
    let mut found = Vec::new();
    for call in calls {
        let listed = match &case.calls[call].outcome {
            Outcome::Compiled(compiled) => compiled.diagnostics.clone(),
            Outcome::Linked(linked) => linked.diagnostics.clone(),
            _ => Vec::from_iter(left_out(case, call)),
        };
        for mut finding in listed {
            // A finding about the calls is the same one at whichever call it comes up.
            let place = finding.place.as_ref().map(|place| (place.file.clone(), place.line, place.column));
            if seen.insert((finding.message.get(Default::default()).to_owned(), place)) {
                finding.place.get_or_insert_with(|| case.place(call));
                found.push((call, finding));
            }
        }
    }
    found
}

/// Whether the fragment shader of this lint is drawn with only for its depths, or for transform feedback.
pub fn is_colorless_on_purpose(case: &Case, lint: &Diagnostic) -> bool {
    let wants_no_color = |drawn: &&Drawn| {
        let framebuffer = drawn.state.images.bound_framebuffer();
        drawn.is_enabled(glow::RASTERIZER_DISCARD)
            || drawn.state.pipeline.color_mask == [false; 4]
            || framebuffer.is_some_and(|framebuffer| framebuffer.drawn().next().is_none())
    };
    let mut shaders =
        case.kept.iter().filter(wants_no_color).filter_map(|drawn| drawn.shader(Stage::Fragment));
    shaders.any(|shader| shader.diagnostics.contains(lint))
}

/// A program that asks whether its build succeeded is told no, with an empty log, if it never built.
fn left_out(case: &Case, call: usize) -> Option<Diagnostic> {
    let programs = &case.end.programs;
    match *case.command(call) {
        Command::GetShaderParameter { shader, .. } => {
            let shader = programs.shaders.get(&shader).filter(|shader| shader.compiled.is_none())?;
            Some(fill!(NOT_COMPILED, stage = stage_name(shader.stage)).with_call("compileShader"))
        }
        Command::GetProgramParameter { program, .. } => {
            programs.programs.get(&program).filter(|program| program.linked.is_none())?;
            Some(fill!(NEVER_LINKED, program = Object::from(program)).with_call("linkProgram"))
        }
        _ => None,
    }
}

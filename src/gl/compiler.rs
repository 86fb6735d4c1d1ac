//! Compiling and linking with a browser's verdict and the driver's log.

use std::sync::Arc;

use super::driver::Driver;
use super::{Compiled, Linked, Precision, Program, Shader, State, info_log};
use crate::diagnostic::wording::gl::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::language::{Source, Stage};

pub fn stage_name(stage: Stage) -> Text {
    match stage {
        Stage::Vertex => Text::new("vertex shader", "顶点着色器"),
        Stage::Fragment => Text::new("fragment shader", "片元着色器"),
    }
}

pub fn compile(driver: &Driver, state: &State, shader: Shader) -> Compiled {
    let held = &state.programs.shaders[&shader];
    let stage = held.stage;
    let Some(source) = held.source.clone() else {
        let diagnostics = vec![fill!(NO_SOURCE, stage = stage_name(stage)).with_call("shaderSource")];
        return Compiled {
            source: Arc::new(Source::new("", "")),
            stage,
            succeeded: false,
            diagnostics,
            log: String::new(),
        };
    };
    let mut text = source.text().to_owned();
    if state.canvas.precision == Precision::Browser {
        text = text.replace("mediump", "highp");
    }
    let (succeeded, log) = driver.compile(shader, &text);
    let diagnostics = if succeeded { Vec::new() } else { vec![driver_complaint(&source, &log)] };
    Compiled { source, stage, succeeded, diagnostics, log }
}

/// The first error in a log, at its line. Later ones mostly follow from it.
fn driver_complaint(source: &Source, log: &str) -> Diagnostic {
    let first = log.lines().filter_map(info_log::parse_line).find(|entry| entry.is_error);
    let words = first.as_ref().map_or(log.trim(), |entry| entry.words);
    fill!(DRIVER_REFUSED_SHADER, words = words).at(first.and_then(|entry| source.line_place(entry.line)))
}

pub fn link(driver: &Driver, state: &State, program: Program) -> Linked {
    let programs = &state.programs;
    let attached = || programs.programs[&program].attached.iter().map(|shader| &programs.shaders[shader]);
    let mut linked = Linked::default();
    for stage in [Stage::Vertex, Stage::Fragment] {
        let name = stage_name(stage);
        match attached().find(|shader| shader.stage == stage).map(|shader| &shader.compiled) {
            None => linked.diagnostics.push(fill!(STAGE_MISSING, stage = name).with_call("attachShader")),
            Some(None) => {
                linked.diagnostics.push(fill!(NOT_COMPILED, stage = name).with_call("compileShader"))
            }
            Some(Some(compiled)) => linked.shaders.push(compiled.clone()),
        }
    }
    let (interface, log) = driver.link(program);
    if linked.diagnostics.is_empty() && linked.shaders.iter().all(|shader| shader.succeeded) {
        match interface {
            Some(interface) => (linked.interface, linked.succeeded) = (interface, true),
            None => linked.diagnostics.push(fill!(DRIVER_REFUSED_PROGRAM, words = log.trim())),
        }
    }
    Linked { log, ..linked }
}

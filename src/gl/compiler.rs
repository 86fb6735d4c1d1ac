//! Compiling and linking with a browser's verdict and the driver's log.

use std::sync::Arc;

use super::declared;
use super::driver::Driver;
use super::features::Extension;
use super::{Compiled, Linked, Numbering, Precision, Program, Shader, State, info_log};
use crate::diagnostic::wording::gl::*;
use crate::diagnostic::wording::glsl::LINK_CAPACITY;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::language::glsl::{self, Analysis, Enabled};
use crate::language::rewrite::{DriverText, for_log, from_driver};
use crate::language::{Dialect, Source, Stage, lint, turns, with_room};

pub fn stage_name(stage: Stage) -> Text {
    match stage {
        Stage::Vertex => Text::new("vertex shader", "顶点着色器"),
        Stage::Fragment => Text::new("fragment shader", "片元着色器"),
    }
}

pub fn compile(driver: &Driver, state: &State, shader: Shader) -> Compiled {
    let held = &state.programs.shaders[&shader];
    let (stage, source) = (held.stage, held.source.clone().unwrap_or_else(|| Arc::new(Source::new("", ""))));
    let is_on = |name: &str| Extension::named(name).is_some_and(|extension| state.has(extension.feature));
    let enabled = if state.limits.is_script { Enabled::only(is_on) } else { Enabled::ON_DEMAND };
    let mut analysis = glsl::analyze_with(&source, stage, state.canvas.api.dialect(), enabled);
    if held.source.is_none() {
        analysis.diagnostics = vec![fill!(NO_SOURCE, stage = stage_name(stage)).with_call("shaderSource")];
    }
    let mut diagnostics = [analysis.diagnostics.clone(), lint::check(&source, &analysis)].concat();
    let mut translated = String::new();
    let (driver_accepted, log) = with_room(|| {
        if !analysis.accepted() {
            // The driver's log is the one that the learner would meet.
            return for_log(&source, &analysis).map(|text| driver.compile(shader, &text)).unwrap_or_default();
        }
        translated = driver_text(driver, state, &source, &analysis).write();
        let (accepted, log) = driver.compile(shader, &translated);
        (accepted, from_driver(&log))
    });
    if analysis.accepted() && !driver_accepted {
        diagnostics.insert(0, driver_complaint(&source, &log));
    }
    let succeeded = analysis.accepted() && driver_accepted;
    let may_be_cut = succeeded && driver.is_llvmpipe() && with_room(|| turns::may_be_cut(&analysis.tree));
    Compiled { source, stage, analysis, succeeded, driver_accepted, translated, may_be_cut, diagnostics, log }
}

fn driver_text<'a>(
    driver: &Driver,
    state: &State,
    source: &'a Source,
    analysis: &'a Analysis,
) -> DriverText<'a> {
    let lacks_extension = DriverText::lacks_extension(analysis, |name| driver.supports(name));
    DriverText {
        source,
        analysis,
        browser_numbers: state.canvas.precision == Precision::Browser,
        upgrade: analysis.dialect == Dialect::Es100
            && (driver.is_desktop() || lacks_extension && driver.has_es3()),
        desktop: driver.is_desktop(),
    }
}

/// The first error in a log, at its line. Later ones mostly follow from it.
fn driver_complaint(source: &Source, log: &str) -> Diagnostic {
    let first = log.lines().filter_map(info_log::parse_line).find(|entry| entry.is_error);
    let words = first.as_ref().map_or(log.trim(), |entry| entry.words);
    fill!(DRIVER_REFUSED_SHADER, words = words).at(first.and_then(|entry| source.line_place(entry.line)))
}

/// The driver links only two stages that both compiled, and that fit: anything else can crash it.
pub fn link(driver: &Driver, state: &State, program: Program, numbering: Numbering) -> Linked {
    with_room(|| link_stages(driver, state, program, numbering))
}

fn link_stages(driver: &Driver, state: &State, program: Program, numbering: Numbering) -> Linked {
    let programs = &state.programs;
    let attached =
        || programs.programs[&program].attached.iter().map(|shader| (*shader, &programs.shaders[shader]));
    let (mut compiled, mut diagnostics) = (Vec::new(), Vec::new());
    for stage in [Stage::Vertex, Stage::Fragment] {
        let name = stage_name(stage);
        match attached().find(|(_, held)| held.stage == stage).map(|(shader, held)| (shader, &held.compiled))
        {
            None => diagnostics.push(fill!(STAGE_MISSING, stage = name).with_call("attachShader")),
            Some((_, None)) => diagnostics.push(fill!(NOT_COMPILED, stage = name).with_call("compileShader")),
            Some((shader, Some(result))) => compiled.push((shader, result.clone())),
        }
    }
    let mut linked =
        Linked { shaders: compiled.iter().map(|(_, result)| result.clone()).collect(), ..Linked::default() };
    let [vertex, fragment] = &linked.shaders[..] else {
        return Linked { diagnostics, ..linked };
    };
    if !vertex.succeeded || !fragment.succeeded {
        return linked;
    }
    diagnostics = glsl::link((&vertex.analysis, &vertex.source), (&fragment.analysis, &fragment.source));
    let held = &programs.programs[&program];
    let mut locations = held.bound_attributes.clone();
    let is_possible =
        |(name, location): &(String, u32)| *location < state.limits.attributes && !name.contains('\0');
    locations
        .extend(numbering.attributes.into_iter().filter(is_possible).map(|(name, at)| (name.into(), at)));
    if !diagnostics.iter().any(Diagnostic::is_error) {
        diagnostics.extend(declared::misplaced_attribute(vertex, &locations, state.limits.attributes));
    }
    if diagnostics.iter().any(|error| error.code == LINK_CAPACITY.code) {
        return Linked { diagnostics, ..linked };
    }

    // Both stages must be of one version, so when one was upgraded the other follows it for this link.
    let texts = compiled
        .iter()
        .map(|(shader, result)| (*shader, driver_text(driver, state, &result.source, &result.analysis)));
    let (upgraded, mut behind): (Vec<_>, Vec<_>) = texts.partition(|(_, text)| text.upgrade);
    behind.retain(|(_, text)| !upgraded.is_empty() && text.analysis.dialect == Dialect::Es100);
    behind.iter().for_each(|(shader, text)| {
        _ = driver.compile(*shader, &DriverText { upgrade: true, ..*text }.write())
    });
    let (interface, log) = driver.link(program, &locations, held.captures.as_ref());
    behind.iter().for_each(|(shader, text)| _ = driver.compile(*shader, &text.write()));

    linked.driver_accepted = interface.is_some();
    if !diagnostics.iter().any(Diagnostic::is_error) {
        match interface {
            Some(mut interface) => {
                declared::complete(&mut interface, [vertex, fragment], &locations, state);
                interface.number_blocks(&numbering.blocks);
                (linked.interface, linked.succeeded) = (interface, true);
                (programs.current == Some(program)).then(|| driver.use_again(program));
            }
            None => diagnostics.insert(0, fill!(DRIVER_REFUSED_PROGRAM, words = log.trim())),
        }
    }
    Linked { diagnostics, log, ..linked }
}

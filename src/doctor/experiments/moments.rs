//! Tries other times and mouse positions, since a sound shader may have nothing to show just now.

use std::time::{Duration, Instant};

use super::symptom::{self, Symptom};
use crate::diagnostic::wording::doctor::ONLY_NOW;
use crate::diagnostic::{Diagnostic, Error, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::look::Look;
use crate::doctor::shader::Code;
use crate::doctor::{names, show};
use crate::gl::{ActiveUniform, Scalar, Setting};
use crate::inspect::{Alteration, Replay};

/// Seconds ahead, with no common period. The first moves only the mouse.
const STEPS: [f64; 7] = [0.0, 0.7, 1.9, 4.3, 5.6, 10.1, 61.3];
/// Each try draws the frame again, and a slow shader must not run into the timeout for that.
const BUDGET: Duration = Duration::from_secs(4);

pub enum Later {
    /// The picture stays as it is.
    Same,
    /// It does not, as this note says.
    Better(Box<Diagnostic>),
    /// It is a simulation that has hardly begun.
    Builds,
    /// It moves with something that could not be tried.
    Unknown,
}

pub fn later(case: &Case, replay: &mut Replay, symptom: Symptom) -> Result<Later, Error> {
    let moves = |uniform: &ActiveUniform| names::is_progress(&uniform.name) || names::is_mouse(&uniform.name);
    let inputs = case
        .draws()
        .flat_map(|drawn| drawn.uniforms().map(move |(uniform, _, value)| (drawn, uniform, value)));
    let mut inputs: Vec<_> = inputs
        .filter(|(_, uniform, _)| moves(uniform))
        .filter_map(|(drawn, uniform, value)| Some((drawn, uniform, value?)))
        .collect();
    inputs.sort_by_key(|(_, uniform, _)| (names::is_mouse(&uniform.name), &uniform.name));
    inputs.dedup_by_key(|(_, uniform, _)| &uniform.name);
    let (started, background) = (Instant::now(), case.look.as_ref().map_or([0; 4], |look| look.background));
    for seconds in STEPS {
        let tried = inputs
            .iter()
            .map(|(drawn, uniform, now)| (drawn, uniform, now, moved(drawn, uniform, now, seconds)));
        let tried: Vec<_> = tried.filter(|(.., now, later)| *now != later).collect();
        let Some((drawn, uniform, now, later)) = tried.first() else { continue };
        if started.elapsed() > BUDGET {
            return Ok(Later::Unknown);
        }
        let settings = tried
            .iter()
            .map(|(_, uniform, _, values)| Setting { name: uniform.name.clone(), values: values.clone() });
        let picture = replay.picture_with(&settings.map(Alteration::Set).collect::<Vec<_>>())?;
        let then = symptom::of(case, &Look::on(&picture, background), false);
        if then != Some(symptom) && !matches!(then, Some(Symptom::Blank | Symptom::Black)) {
            let note =
                fill!(ONLY_NOW, name = uniform.name, now = show::numbers(now), later = show::numbers(later));
            let declared = drawn.shaders().find_map(|code| code.declaration(&uniform.name));
            return Ok(Later::Better(note.at(declared.or_else(|| drawn.shaders().last()?.result())).into()));
        }
        // With no time to move, one try tells all there is.
        if inputs.iter().all(|(_, uniform, _)| names::is_mouse(&uniform.name)) && seconds > 0.0 {
            break;
        }
    }
    let mut members = case.draws().filter_map(Drawn::interface).flat_map(|interface| &interface.uniforms);
    Ok(if members.any(|uniform| uniform.member.is_some() && moves(uniform)) {
        Later::Unknown
    } else {
        Later::Same
    })
}

fn moved(drawn: &Drawn, uniform: &ActiveUniform, now: &[f64], seconds: f64) -> Vec<f64> {
    let canvas = drawn.state.canvas;
    let place = |axis: usize| {
        // Some programs give the mouse in pixels, and others from 0 to 1.
        let side = if seconds == STEPS[1] { 1 } else { [canvas.width, canvas.height][axis % 2] };
        (f64::from(side) * 0.45 * 100.0).round() / 100.0
    };
    let counts_frames = uniform.ty.scalar != Scalar::Float || uniform.name.to_lowercase().contains("frame");
    let step = |(axis, now): (usize, &f64)| match names::is_mouse(&uniform.name) {
        true => place(axis),
        false if counts_frames => now + (seconds * 60.0).round(),
        false => now + seconds,
    };
    now.iter().enumerate().map(step).collect()
}

//! What a person would try by hand on a picture that looks wrong, tried on a replay of the calls.

mod colors;
mod moments;
mod switches;
mod symptom;
mod values;
mod vertices;

pub use switches::would_matter;

use super::case::{Case, Drawn};
use super::rules::{Bearing, Suspicion};
use super::shader::Code;
use super::{names, show};
use crate::diagnostic::wording::doctor::{UNEXPLAINED, VALUE_LOST};
use crate::diagnostic::{Diagnostic, Error, Severity, Text, fill};
use crate::inspect::{self, Replay};
use crate::language::Stage;
use moments::Later;
use symptom::Symptom;

const CALLS_FINE: Text = Text::new(
    "ruled out: refused calls, missing data, unset uniforms, unreadable textures, the viewport, and clearing too late",
    "已排除：被拒绝的调用、缺少数据、未设置的 uniform、无法读取的纹理、视口，以及清除得太晚",
);
const OTHER_TIMES: Text = Text::new(
    "a few later moments look the same; if the picture is meant for another, nothing is wrong",
    "试了之后的几个时刻，画面都一样；如果它本来就该在别的时刻出现，那就没有问题",
);
const NO_EXPERIMENTS: Text = Text::new("no experiment could be run: {cause}", "无法进行实验：{cause}");

const MOST_DRAWS: usize = 4;

type Tried = Result<Option<Diagnostic>, Error>;

/// What is wrong with the picture, given the rules' best suspicion. A picture that looks fine costs nothing.
pub fn run(case: &Case, suspicion: Option<Suspicion>) -> Option<Diagnostic> {
    let look = case.look.as_ref()?;
    case.renew_tries();
    let has_unset = suspicion.as_ref().is_some_and(|suspicion| suspicion.bearing == Bearing::Unset);
    let Some(symptom) = symptom::of(case, look, has_unset) else {
        return suspicion.map(|suspicion| suspicion.finding);
    };
    let mut ruled_out = vec![CALLS_FINE];
    let tried = inspect::replay(case.recording, |replay| {
        let found = cause(case, replay, symptom, &mut ruled_out)?;
        if found.is_none() && symptom == Symptom::Blank && is_building_up(case, replay)? {
            return Ok((None, Later::Builds));
        }
        let in_doubt = symptom.may_pass() && (found.is_some() || symptom == Symptom::Blank);
        Ok((found, if in_doubt { moments::later(case, replay, symptom)? } else { Later::Same }))
    });
    let (found, later) = tried.unwrap_or_else(|Error(cause)| {
        ruled_out.push(fill!(NO_EXPERIMENTS, cause = cause));
        (symptom.by_itself(case), Later::Same)
    });
    let suspicion = suspicion
        .filter(|suspicion| symptom != Symptom::Blank || suspicion.may_blank())
        .map(|suspicion| suspicion.finding);
    let is_fault = found.as_ref().is_some_and(|found| found.severity != Severity::Note);
    let explains = symptom == Symptom::Blank || (has_unset && (symptom == Symptom::Black || is_fault));
    match (later, suspicion, found) {
        (Later::Better(note), suspicion, _) => suspicion.or(Some(*note)),
        (Later::Builds, suspicion, _) => suspicion,
        (Later::Unknown, suspicion, Some(found)) => {
            suspicion.or(Some(Diagnostic { severity: Severity::Note, ..found }))
        }
        (Later::Same, Some(mut suspicion), found) if explains => {
            suspicion.evidence.extend(found.map(|found| found.message).filter(|_| has_unset));
            Some(Diagnostic { severity: Severity::Warning, ..suspicion })
        }
        (_, suspicion, found) => found.into_iter().chain(suspicion).min_by_key(rank).or_else(|| {
            let drawn = case.draws().next_back().filter(|_| symptom == Symptom::Blank)?;
            let found = fill!(UNEXPLAINED, color = show::color(look.background));
            Some(Diagnostic {
                evidence: ruled_out,
                ..found.at(drawn.shader(Stage::Fragment).and_then(Code::result))
            })
        }),
    }
}

/// Whether the picture shows what passes have begun to add up, which is as yet too faint to see.
fn is_building_up(case: &Case, replay: &mut Replay) -> Result<bool, Error> {
    let last = case.canvas_draws().next_back().filter(|drawn| case.builds_on_passes(drawn));
    last.map_or(Ok(false), |drawn| Ok(colors::Output::of(replay, drawn)?.is_faint()))
}

/// Among notes, what the calls or the code suggest comes before the line at which it shows.
fn rank(finding: &Diagnostic) -> (Severity, bool) {
    (finding.severity, finding.is(&VALUE_LOST))
}

/// Follows each draw down the pipeline to the stage at which it goes wrong.
fn cause(case: &Case, replay: &mut Replay, symptom: Symptom, ruled_out: &mut Vec<Text>) -> Tried {
    let mut draws: Vec<&Drawn> = case.draws().filter(|drawn| drawn.draw.count > 0).collect();
    if symptom != Symptom::Blank {
        draws.retain(|drawn| drawn.target().is_none());
    }
    let mut camouflage = None;
    for drawn in &draws[draws.len().saturating_sub(MOST_DRAWS)..] {
        let output = colors::Output::of(replay, drawn)?;
        let found = match (output.covered, symptom) {
            (0, Symptom::Blank) => vertices::cause(case, replay, drawn)?,
            (0, _) => None,
            _ => match output.cause(case, replay, drawn, symptom)? {
                None if symptom == Symptom::Blank => switches::hiding(case, replay, drawn)?,
                found => found,
            },
        };
        if found.is_some() {
            return Ok(found);
        }
        camouflage = output.like_background(case, drawn).filter(|_| symptom == Symptom::Blank);
        ruled_out.truncate(1);
        ruled_out.extend(output.ruled_out());
    }
    Ok(in_shader(case, replay, symptom).or(camouflage))
}

/// With one shader behind the whole picture, the cause of one flat colour must be in that shader.
fn in_shader(case: &Case, replay: &mut Replay, symptom: Symptom) -> Option<Diagnostic> {
    let mut on_canvas = case.draws().filter(|drawn| drawn.target().is_none());
    let (Some(drawn), None, Some(look)) = (on_canvas.next(), on_canvas.next(), &case.look) else {
        return None;
    };
    let is_flat = matches!(symptom, Symptom::Blank | Symptom::Black) || look.is_flat();
    if !is_flat || case.builds_on_passes(drawn) || !symptom::reads_pixel(drawn.shader(Stage::Fragment)?) {
        return None;
    }
    let found =
        values::lost(replay, drawn).or_else(|| values::unread(drawn).filter(|_| symptom != Symptom::Flat))?;
    let moves = drawn.uniforms().any(|(uniform, ..)| names::is_progress(&uniform.name));
    let found = if moves { found.with_evidence(OTHER_TIMES) } else { found };
    // A texture of one colour is sound, and so is a picture that is all in the corner.
    let is_doubtful =
        drawn.state.sampled().next().is_some() || !look.everywhere(|pixel| pixel == look.picture.pixels()[0]);
    (found.severity != Severity::Note || symptom != Symptom::Flat || !is_doubtful).then_some(found)
}

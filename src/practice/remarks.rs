//! What is said of an answer apart from how its picture differs.

use super::{Exercise, drawing};
use crate::diagnostic::wording::doctor::NEVER_SET;
use crate::diagnostic::wording::gl::{BAD_SETTING, UNUSED_SETTING};
use crate::diagnostic::wording::lint::REVERSED_SMOOTHSTEP;
use crate::diagnostic::wording::practice::{CLAMPED, NOT_SUPPLIED};
use crate::diagnostic::{Diagnostic, Lang, Severity, Text, fill};
use crate::inspect::Query;
use crate::runner::{Report, Session};
use crate::scene::Frame;

/// Beyond this, an output is no rounding error or highlight.
const PLAUSIBLE: std::ops::RangeInclusive<f32> = -0.5..=1.5;

/// Keeps the findings that matter to someone who writes only the shader, and words them for her.
pub fn adapt(report: &mut Report, exercise: &Exercise) {
    for found in &mut report.diagnostics {
        let is_named = |name: &&String| found.message.get(Lang::En).contains(&format!("`{name}`"));
        if found.code == REVERSED_SMOOTHSTEP.code {
            // It may pass here, and fail on the teacher's driver.
            found.severity = Severity::Warning;
        } else if found.code == NEVER_SET.code
            && let Some(name) = report.uniforms.iter().map(|uniform| &uniform.name).find(is_named)
        {
            let own = exercise.inputs.iter().map(|values| values[0].name.as_str());
            let supplied = Text::list(own.chain(["u_resolution", "u_time"]).map(|name| format!("`{name}`")));
            // The call that looked it up is ours, so her declaration is the line to show.
            let declared = found.related.first().map(|(place, _)| place).or(found.place.as_ref()).cloned();
            *found = fill!(NOT_SUPPLIED, name = name, supplied = supplied).at(declared);
        }
    }
    // The learner gave no `--set`, and what an ignored uniform does to the picture is said with the picture.
    report.diagnostics.retain(|found| {
        found.severity != Severity::Note
            && found.code != UNUSED_SETTING.code
            && found.code != BAD_SETTING.code
    });
}

/// For a right answer whose middle pixel is right only because it is cut to the range of a colour.
pub fn clamped(session: &mut Session, frame: &Frame) -> Option<Diagnostic> {
    let picture = drawing::draw(session, frame)?;
    let (x, y) = (picture.width() / 2, picture.height() / 2);
    let output = session.probe(&Query::at(x, y), &picture).ok()?.output?;
    let [r, g, b, a] = output;
    (!output.iter().all(|channel| PLAUSIBLE.contains(channel)))
        .then(|| fill!(CLAMPED, x = x, y = y, output = format!("({r:.2}, {g:.2}, {b:.2}, {a:.2})")))
}

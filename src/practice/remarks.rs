//! What is said of an answer apart from how its picture differs.

use super::Exercise;
use super::drawing::AnswerSession;
use crate::diagnostic::wording::doctor::NEVER_SET;
use crate::diagnostic::wording::gl::{BAD_SETTING, UNUSED_SETTING};
use crate::diagnostic::wording::lint::REVERSED_SMOOTHSTEP;
use crate::diagnostic::wording::page::FILE_MISSING;
use crate::diagnostic::wording::practice::*;
use crate::diagnostic::{Diagnostic, Kind, Lang, Severity, Text, fill};
use crate::inspect::Query;
use crate::runner::Report;
use crate::scene::Frame;

/// Beyond this, an output is no rounding error or highlight.
const PLAUSIBLE: std::ops::RangeInclusive<f32> = -0.5..=1.5;

const FOLLOW_THE_CALLS: Text = Text::new(
    "Compare the data and each call's arguments with the task. `glessons run {file} --trace` lists the calls as they were made.",
    "请对照题目检查数据和每个调用的参数。`glessons run {file} --trace` 会列出实际发生的调用。",
);
const USE_THE_SIZE: Text = Text::new(
    "Work sizes out from `canvas.width` and `canvas.height`, not from fixed numbers.",
    "尺寸要从 `canvas.width` 和 `canvas.height` 算出来，不要写死。",
);
const MIND_THE_ALPHA: Text = Text::new(
    "Check the fourth number of `clearColor` and of the shader's output. A pixel that is neither cleared nor drawn stays transparent.",
    "请检查 `clearColor` 和着色器输出的第四个分量。既没有清屏也没有画到的像素是透明的。",
);
const USE_THE_TIME: Text = Text::new(
    "Each frame must use its own time, draw, and ask for the next with `requestAnimationFrame`.",
    "每一帧都要用上这一帧的时间，画一次，再用 `requestAnimationFrame` 请求下一帧。",
);

/// The usual advice on a wrong picture is about shader code, which is seldom where a script goes wrong.
pub fn advise(mut difference: Diagnostic, exercise: &Exercise) -> Diagnostic {
    let is_one_of = |kinds: &[&Kind]| kinds.iter().any(|kind| difference.code == kind.code);
    if !exercise.is_script() || is_one_of(&[&WRONG_COLOR, &ONE_TIME_ONLY, &ONE_CASE_ONLY]) {
        return difference;
    }
    let help = if is_one_of(&[&ONE_SIZE_ONLY]) {
        USE_THE_SIZE
    } else if is_one_of(&[&STANDS_STILL]) {
        USE_THE_TIME
    } else if is_one_of(&[&WRONG_ALPHA]) {
        MIND_THE_ALPHA
    } else {
        fill!(FOLLOW_THE_CALLS, file = exercise.file_name())
    };
    (difference.help, difference.lesson) = (help, None);
    difference
}

/// Keeps the findings that matter in an exercise, and words them for it.
pub fn adapt(report: &mut Report, exercise: &Exercise) {
    for found in &mut report.diagnostics {
        let is_named = |name: &&String| found.message.get(Lang::En).contains(&format!("`{name}`"));
        if found.code == REVERSED_SMOOTHSTEP.code {
            // It may pass here, and fail on the teacher's driver.
            found.severity = Severity::Warning;
        } else if found.code == FILE_MISSING.code {
            *found = fill!(NOT_PROVIDED).at(found.place.clone());
        } else if found.code == NEVER_SET.code
            && !exercise.is_script()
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
pub fn clamped(session: &mut AnswerSession, frame: &Frame) -> Option<Diagnostic> {
    let picture = session.draw(frame)?;
    let (x, y) = (picture.width() / 2, picture.height() / 2);
    let output = session.session.probe(&Query::at(x, y), &picture).ok()?.output?;
    let [r, g, b, a] = output;
    (!output.iter().all(|channel| PLAUSIBLE.contains(channel)))
        .then(|| fill!(CLAMPED, x = x, y = y, output = format!("({r:.2}, {g:.2}, {b:.2}, {a:.2})")))
}

//! What a run reports.

use maud::{Markup, html};

use super::layout::{Layout, for_each_api};
use super::scenes::Scenes;
use super::{code, figure};
use crate::course::text::Run;
use crate::diagnostic::layout::{FIX, Part, SEEN};
use crate::diagnostic::wording::report;
use crate::diagnostic::{Diagnostic, Error, Severity, Text};

/// When the shaders do not build, a figure follows, which shows the browser's log and can be mended.
pub fn html(run: &Run, layout: &Layout, scenes: &mut Scenes) -> Result<Markup, Error> {
    let mut is_drawn = true;
    let reports = for_each_api(|api| {
        let outcome = scenes.outcome(run, api, layout.lang)?;
        is_drawn &= outcome.picture.is_some();
        let (findings, logs) = (&outcome.report.diagnostics, &outcome.report.info_logs);
        Ok(html! {
            figure.diagnosis {
                figcaption { "$ " (run.command(api)) (figure::one_api(run, layout)) }
                @for found in findings { (finding(found, layout)) }
                @for log in logs {
                    section { p { b { (layout.say(&report::INFO_LOG)) } } pre.fenced { (log.log.trim_end()) } }
                }
                @if findings.is_empty() && logs.is_empty() { section { p { (layout.say(&report::NO_FINDINGS)) } } }
            }
        })
    })?;
    Ok(html! { (reports) @if !is_drawn { (figure::unbuilt(run, layout, scenes)?) } })
}

fn finding(found: &Diagnostic, layout: &Layout) -> Markup {
    let class = match found.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "note",
    };
    let labelled =
        |label: &Text, text: &Text| html! { p { b { (layout.say(label)) } " " (layout.say(text)) } };
    html! {
        section class=(class) {
            (labelled(&report::title(found.severity), &found.message))
            @for part in found.parts() {
                @match part {
                    Part::Line(place, role) => {
                        @if !place.line_text.is_empty() { (code::listing(&place.file, place.line, place.line_text.trim())) }
                        @if let Some(role) = role { p { (layout.say(role)) } }
                    }
                    Part::Seen(seen) => { (labelled(&SEEN, seen)) }
                    Part::Fix(help) => { (labelled(&FIX, help)) }
                    // The reader is in the course already.
                    Part::Lesson(_) => {}
                }
            }
        }
    }
}

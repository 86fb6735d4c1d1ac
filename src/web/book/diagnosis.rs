//! What a run reports.

use super::blocks::for_each_api;
use super::layout::Layout;
use super::scenes::Scenes;
use super::{code, figure, words};
use crate::course::text::Run;
use crate::diagnostic::wording::report;
use crate::diagnostic::{Diagnostic, Error, Severity, Text};
use crate::web::html::escape;

/// When the shaders do not build, a figure follows, which shows the browser's log and can be mended.
pub fn html(run: &Run, layout: &Layout, scenes: &mut Scenes) -> Result<String, Error> {
    let mut is_drawn = true;
    let reports = for_each_api(|api| {
        let outcome = scenes.outcome(run, api)?;
        is_drawn &= outcome.picture.is_some();
        let mut html: String =
            outcome.report.diagnostics.iter().map(|found| finding(found, layout)).collect();
        for log in &outcome.report.info_logs {
            let (title, log) = (layout.say(&report::INFO_LOG), escape(log.log.trim_end()));
            html += &format!("<section><p><b>{title}</b></p><pre class=\"fenced\">{log}</pre></section>");
        }
        if html.is_empty() {
            html = format!("<section><p>{}</p></section>", layout.say(&report::NO_FINDINGS));
        }
        Ok(format!(
            "<figure class=\"diagnosis\"><figcaption>$ {}</figcaption>{html}</figure>",
            escape(&run.command(api))
        ))
    })?;
    Ok(if is_drawn { reports } else { reports + &figure::html(run, "", layout, scenes)? })
}

fn finding(found: &Diagnostic, layout: &Layout) -> String {
    let class = match found.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "note",
    };
    let labelled =
        |label: &Text, text: &Text| format!("<p><b>{}</b> {}</p>", layout.say(label), layout.say(text));
    let mut html = labelled(&report::title(found.severity), &found.message);
    let related = found.related.iter().map(|(place, role)| (place, Some(role)));
    for (place, role) in found.place.iter().map(|place| (place, None)).chain(related) {
        html.extend(role.map(|role| format!("<p>{}</p>", layout.say(role))));
        if !place.line_text.is_empty() {
            html += &code::listing(&place.file, place.line, place.line_text.trim());
        }
    }
    html.extend(found.evidence.iter().map(|seen| labelled(&words::SEEN, seen)));
    format!("<section class=\"{class}\">{html}{}</section>", labelled(&words::HELP, &found.help))
}

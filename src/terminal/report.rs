//! A run's trace, findings and info logs.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use super::diagnostics;
use crate::diagnostic::{Lang, Text, fill};
use crate::gl::TracedCall;
use crate::runner::Report;

const SETUP: Text = Text::new("Once, in setup", "初始化时调用一次");
const FRAME: Text = Text::new("For each frame, in draw", "每一帧都调用");
const SKIPPED: Text = Text::new("skipped", "已跳过");
const REFUSED: Text = Text::new("refused", "被拒绝");
const SHADER_LOG: Text = Text::new("The driver's info log for {file}:", "驱动给出的信息日志（{file}）：");
const LINK_LOG: Text = Text::new("The driver's info log for the link:", "驱动给出的信息日志（链接）：");

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const QUESTION: Style = Style::new();
const NAME: Style = AnsiColor::Cyan.on_default();
const FAULT: Style = AnsiColor::Red.on_default().bold();

/// Each call after its line number, under the name of its file.
pub fn render_trace(calls: &[TracedCall], lang: Lang) -> String {
    let mut out = String::new();
    for part in calls.chunk_by(|a, b| a.in_frame == b.in_frame) {
        let _ = writeln!(out, "{BOLD}{}{BOLD:#}", if part[0].in_frame { FRAME } else { SETUP }.get(lang));
        for calls in part.chunk_by(|a, b| a.file == b.file) {
            let _ = writeln!(out, "  {DIM}{}{DIM:#}", calls[0].file);
            calls.iter().for_each(|call| write_call(&mut out, call, lang));
        }
        out.push('\n');
    }
    out
}

fn write_call(out: &mut String, call: &TracedCall, lang: Lang) {
    let style = if call.skippable { NAME } else { QUESTION };
    let text = call.to_string();
    let (name, rest) = text.split_at(call.name.len());
    let _ = write!(out, "  {DIM}{:>4}{DIM:#}  {style}{name}{style:#}{rest}", call.line);
    if call.skipped || call.refused {
        let _ =
            write!(out, "  {FAULT}<- {}{FAULT:#}", if call.skipped { SKIPPED } else { REFUSED }.get(lang));
    }
    out.push('\n');
}

/// Our diagnostics, then the driver's own words.
pub fn render_findings(report: &Report, lang: Lang) -> String {
    let mut out = diagnostics::render(&report.diagnostics, lang);
    for log in &report.info_logs {
        let title = log.file.as_ref().map_or(LINK_LOG, |file| fill!(SHADER_LOG, file = file));
        let _ = writeln!(out, "{BOLD}{}{BOLD:#}", title.get(lang));
        out.extend(log.log.lines().map(|line| format!("  {line}\n")));
        out.push('\n');
    }
    out
}

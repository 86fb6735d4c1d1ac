//! A myth beside what its test showed.

use anstyle::{AnsiColor, Style};

use super::{Layout, prose};
use crate::diagnostic::{Text, fill};
use crate::myths::{Myth, Observation};

const LABELS: [Text; 3] =
    [Text::new("Seen ", "实测"), Text::new("Here ", "本机"), Text::new("Rule ", "规则")];
const HOLDS: Text = Text::new("The claim holds on this driver.", "这个说法在本机驱动上成立。");
const FAILS: Text = Text::new("The claim does not hold on this driver.", "这个说法在本机驱动上不成立。");
const RULE: Text = Text::new("{verdict}. {rule} See lesson {lesson}.", "{verdict}。{rule}见第 {lesson} 课。");

pub fn render(myth: &Myth, observed: &Observation, layout: Layout) -> String {
    let paragraph = |label: &str, text: &Text, style: Style| {
        let label = prose::message(label, Style::new().dimmed(), layout.screen.colors);
        prose::labelled(
            &label,
            &prose::message(text.get(layout.lang), style, layout.screen.colors),
            layout.width(),
        )
    };
    let (here, color) =
        if observed.holds_here { (HOLDS, AnsiColor::Yellow) } else { (FAILS, AnsiColor::Cyan) };
    let rule = fill!(RULE, verdict = myth.verdict.text(), rule = myth.rule, lesson = myth.lesson);
    let mut lines = paragraph(&format!("{}  ", myth.id), &myth.claim, Style::new().bold());
    for (label, (text, style)) in LABELS.iter().zip([
        (&observed.text, Style::new()),
        (&here, color.on_default()),
        (&rule, Style::new()),
    ]) {
        lines.extend(paragraph(&format!("     {} ", label.get(layout.lang)), text, style));
    }
    lines.join("\n") + "\n\n"
}

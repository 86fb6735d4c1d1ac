//! The open exercise: its task, its pictures and what is wrong.

use super::GOOD;
use crate::diagnostic::{Text, fill};
use crate::practice::{Exercise, Verdict, View};
use crate::terminal::layout::{Layout, beside, ended, spaced};
use crate::terminal::styled::Styled;
use crate::terminal::theme::{HEADING, NOTE, PLAIN, QUIET, STRONG};
use crate::terminal::{diagnostics, picture, probe, prose, report};

const TITLE: Text =
    Text::new("{title}  ({kind}; {solved} of {count} solved)", "{title}（{kind}；已通过 {solved}/{count}）");
const EDIT: Text = Text::new("Edit `{file}` and save it.", "请编辑 `{file}` 并保存。");
const WITH_LESSON: Text =
    Text::new("{edit} Lesson: `glessons read {lesson}`", "{edit}课文：`glessons read {lesson}`");
const CAPTIONS: [Text; 3] =
    [Text::new("Yours", "你的"), Text::new("Target", "目标"), Text::new("Difference", "差异")];
const DRAWN_AT: Text = Text::new("Drawn at {trial}", "绘制条件：{trial}");
const PASSED: Text = Text::new("Right at every size, time and value.", "在各种尺寸、时间和取值下都正确。");
const HINT: Text = Text::new("Hint {number} of {count}: ", "提示 {number}/{count}：");
const NEXT_HINT: Text = Text::new(
    "For another: `glessons practice hint {name} --number {next}`",
    "下一条提示：`glessons practice hint {name} --number {next}`",
);
const LAST_HINT: Text = Text::new(
    "That is the last. Still stuck? `glessons practice solution {name}`",
    "提示就这些了。还是没有头绪？`glessons practice solution {name}`",
);
const NO_MORE_HINTS: Text = Text::new("That is the last.", "提示就这些了。");
const CUT: Text = Text::new("… `v` shows the rest", "……按 `v` 查看其余内容");
const KEYS: Text = Text::new(
    "`h` hint, `v` view all, `n` next, `l` list, `r` reset, `q` quit; then Enter",
    "`h` 提示，`v` 全部，`n` 下一题，`l` 列表，`r` 重置，`q` 退出；输入后回车",
);

/// The rows for a picture with its frame, at least and at most.
const PICTURE_ROWS: (usize, usize) = (6, 16);
/// The least that is worth showing of the findings.
const FINDING_ROWS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    /// Printed once.
    Final,
    /// With the keys.
    Whole,
    /// With the keys, and with what does not fit the screen left out.
    Fitted,
}

pub fn render_view(view: &View, page: Page, layout: Layout) -> String {
    let (exercise, verdict) = (view.exercise(), &*view.verdict);
    let hints = (1..=view.hints_shown).flat_map(|number| hint(exercise, number, layout));
    let mut foot: Vec<String> = hints.collect();
    if view.hints_shown == exercise.hints.len() && view.hints_shown > 0 {
        foot.extend(layout.say(&last_hint(exercise), QUIET));
    }
    if page != Page::Final {
        foot.extend(layout.say(&KEYS, QUIET));
    }
    let (head, mut findings) = (head(view, layout), findings(verdict, layout));
    // Three blank lines part the blocks, and the cursor takes another.
    let room = layout.screen.rows.saturating_sub(head.len() + foot.len() + 4);
    let rows = room.saturating_sub(findings.len() + 2).clamp(PICTURE_ROWS.0, PICTURE_ROWS.1);
    let mut pictures = pictures(verdict, if page == Page::Fitted { rows } else { PICTURE_ROWS.1 }, layout);
    if page == Page::Fitted && pictures.len() + findings.len() > room {
        // The task must stay in view, and an error's line tells more than the target alone.
        if verdict.yours.is_none() || pictures.len() + FINDING_ROWS > room {
            pictures.clear();
        }
        findings.truncate(room.saturating_sub(pictures.len()).max(FINDING_ROWS) - 1);
        findings.extend(layout.say(&CUT, QUIET));
    }
    ended(spaced([head, pictures, findings, foot]))
}

/// One hint, counted from 1, and how to get more.
pub fn render_hint(exercise: &Exercise, number: usize, layout: Layout) -> String {
    let next = fill!(NEXT_HINT, name = exercise.name, next = number + 1);
    let more = layout.say(&if number < exercise.hints.len() { next } else { last_hint(exercise) }, QUIET);
    ended(spaced([hint(exercise, number, layout), more]))
}

fn last_hint(exercise: &Exercise) -> Text {
    if exercise.is_in_course { fill!(LAST_HINT, name = exercise.name) } else { NO_MORE_HINTS }
}

fn hint(exercise: &Exercise, number: usize, layout: Layout) -> Vec<String> {
    let label = fill!(HINT, number = number, count = exercise.hints.len());
    let words = prose::message(exercise.hints[number - 1].get(layout.lang), PLAIN, layout.screen.colors);
    prose::labelled(&Styled::new(label.get(layout.lang), NOTE), &words, layout.prose_width())
}

fn head(view: &View, layout: Layout) -> Vec<String> {
    let (exercise, kind) = (view.exercise(), view.exercise().kind.describe());
    let title =
        fill!(TITLE, title = exercise.title, kind = kind, solved = view.solved(), count = view.count());
    let edit = fill!(EDIT, file = view.file.display());
    let edit =
        exercise.reading().map_or(edit.clone(), |lesson| fill!(WITH_LESSON, edit = edit, lesson = lesson));
    let news = view.news.iter().map(|news| (news, GOOD));
    let parts = [(&title, HEADING), (&exercise.task(), PLAIN), (&edit, PLAIN)];
    news.chain(parts).flat_map(|(words, style)| layout.say(words, style)).collect()
}

fn pictures(verdict: &Verdict, rows: usize, layout: Layout) -> Vec<String> {
    let difference = verdict.difference();
    let shown = CAPTIONS.into_iter().zip([&verdict.yours, &verdict.target, &difference]);
    let blocks = shown.filter_map(|(caption, drawn)| {
        let lines = picture::lines(drawn.as_ref()?, layout.width() / 3 - 1, rows, layout.screen.colors);
        Some([layout.say(&caption, STRONG), lines].concat())
    });
    let blocks: Vec<Vec<String>> = blocks.collect();
    let widest = blocks.iter().flatten().map(|line| Styled::from_ansi(line).width()).max();
    let trial =
        verdict.trial.iter().flat_map(|trial| layout.say(&fill!(DRAWN_AT, trial = trial.describe()), QUIET));
    beside(&blocks, widest.unwrap_or(0) + 1).into_iter().chain(trial).collect()
}

/// From the most telling to the least, since the end may be cut.
fn findings(verdict: &Verdict, layout: Layout) -> Vec<String> {
    let mut outcome = layout.rewrapped(&diagnostics::render(&verdict.differences, layout.lang));
    outcome.retain(|line| Styled::from_ansi(line).width() > " |".len());
    if verdict.passed() {
        outcome = layout.say(&PASSED, GOOD);
    }
    let mut pixel: Vec<String> =
        verdict.worst.iter().flat_map(|worst| layout.say(&worst.describe(), STRONG)).collect();
    if let Some(probed) = &verdict.probe {
        pixel
            .extend(probe::render(probed, layout).lines().filter(|line| !line.is_empty()).map(str::to_owned));
    }
    let found = layout.rewrapped(&report::render_findings(&verdict.report, layout.lang));
    // A warning points at a line, which is worth more than a pixel's values.
    spaced([outcome, found, pixel])
}

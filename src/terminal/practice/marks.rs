//! Tables: the exercises, and how folders have done in them.

use super::{BAD, GOOD};
use crate::course::text::Alignment::{Left, Right};
use crate::diagnostic::{Text, fill};
use crate::practice::{Exercise, Folder, Standing, Verdict, exercises};
use crate::terminal::layout::{Layout, ended, spaced};
use crate::terminal::styled::Styled;
use crate::terminal::theme::{CODE, HEADING, PLAIN, QUIET, STRONG};
use crate::terminal::{prose, table};

const FOLDER: Text = Text::new("Folder", "文件夹");
const EXERCISE: Text = Text::new("Exercise", "练习");
const TITLE: Text = Text::new("Title", "标题");
const KIND: Text = Text::new("Task", "任务");
const RESULT: Text = Text::new("Result", "结果");
const PASSED: Text = Text::new("Passed", "通过");
const FAILED: Text = Text::new("Not passed", "未通过");
const TOTAL: Text = Text::new("{passed} of {count} passed.", "共 {count} 道，通过 {passed} 道。");

/// Every exercise, part by part. `standings` is empty when there is no folder.
pub fn render_list(standings: &[Standing], layout: Layout) -> String {
    let (mut rows, mut part) =
        (vec![head([Text::default(), EXERCISE, TITLE, KIND], layout)], Text::default());
    for (index, exercise) in exercises().iter().enumerate() {
        let cell = |text: &Text, style| Styled::new(text.get(layout.lang), style);
        if std::mem::replace(&mut part, exercise.part()) != part {
            rows.push(vec![Styled::default(), Styled::default(), cell(&part, HEADING), Styled::default()]);
        }
        let mark = match standings.get(index) {
            Some(Standing::Solved) => mark(true),
            Some(Standing::Failing) => mark(false),
            _ => Styled::default(),
        };
        let (title, kind) = (cell(&exercise.title, PLAIN), cell(&exercise.kind.describe(), QUIET));
        rows.push(vec![mark, Styled::new(&exercise.name, CODE), title, kind]);
    }
    ended(table::lines(&rows, &[Left; 4], layout.width()))
}

/// For one folder a row for each exercise, and for a class a row for each folder.
pub fn render_marks(
    folders: &[Folder],
    graded: &[&Exercise],
    marks: &[Vec<Verdict>],
    layout: Layout,
) -> String {
    let passed = |verdicts: &[Verdict]| verdicts.iter().filter(|verdict| verdict.passed()).count();
    if let [verdicts] = marks {
        let mut rows = vec![head([Text::default(), EXERCISE, RESULT], layout)];
        rows.extend(graded.iter().zip(verdicts).map(|(exercise, verdict)| {
            let said = verdict.fault().map_or(PASSED, |fault| fault.message.clone());
            let said = prose::message(&one_line(said.get(layout.lang)), PLAIN, layout.screen.colors);
            vec![mark(verdict.passed()), Styled::new(&exercise.name, CODE), said]
        }));
        let total = layout.say(&fill!(TOTAL, passed = passed(verdicts), count = graded.len()), STRONG);
        return ended(spaced([table::lines(&rows, &[Left; 3], layout.width()), total]));
    }
    let mut rows = vec![head([FOLDER, PASSED, FAILED], layout)];
    rows.extend(folders.iter().zip(marks).map(|(folder, verdicts)| {
        let name = one_line(&folder.path().to_string_lossy());
        let score = format!("{}/{}", passed(verdicts), graded.len());
        [name, score, failed_runs(graded, verdicts)].map(|cell| Styled::new(&cell, PLAIN)).to_vec()
    }));
    ended(table::lines(&rows, &[Left, Right, Left], layout.width()))
}

/// Such as `03b 09a-29a`.
fn failed_runs(graded: &[&Exercise], verdicts: &[Verdict]) -> String {
    let marks: Vec<_> =
        graded.iter().zip(verdicts).map(|(one, verdict)| (one.number(), verdict.passed())).collect();
    let runs = marks.chunk_by(|a, b| a.1 == b.1).filter(|run| !run[0].1).map(|run| match run {
        [(first, _), _, .., (last, _)] => format!("{first}-{last}"),
        _ => run.iter().map(|(number, _)| *number).collect::<Vec<_>>().join(" "),
    });
    runs.collect::<Vec<_>>().join(" ")
}

/// A line break in a name could pass for a row of its own. `Styled` replaces other control characters.
fn one_line(text: &str) -> String {
    text.replace(['\n', '\u{2028}', '\u{2029}'], "\u{fffd}")
}

fn head<const N: usize>(titles: [Text; N], layout: Layout) -> Vec<Styled> {
    titles.iter().map(|title| Styled::new(title.get(layout.lang), STRONG)).collect()
}

fn mark(passed: bool) -> Styled {
    if passed { Styled::new("✓", GOOD) } else { Styled::new("✗", BAD) }
}

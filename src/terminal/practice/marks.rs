//! Tables: the exercises, and how folders have done in them.

use super::{BAD, GOOD};
use crate::course::text::Alignment::{Left, Right};
use crate::diagnostic::{Text, fill};
use crate::practice::{Checked, Exercise, Marks, Scheme, Standing, readable};
use crate::terminal::layout::{Layout, ended, spaced};
use crate::terminal::styled::Styled;
use crate::terminal::theme::{CODE, HEADING, PLAIN, QUIET, STRONG};
use crate::terminal::{diagnostics, prose, table};

const FOLDER: Text = Text::new("Folder", "文件夹");
const EXERCISE: Text = Text::new("Exercise", "练习");
const TITLE: Text = Text::new("Title", "标题");
const KIND: Text = Text::new("Task", "任务");
const RESULT: Text = Text::new("Result", "结果");
const PASSED: Text = Text::new("Passed", "通过");
const FAILED: Text = Text::new("Not passed", "未通过");
const POINTS: Text = Text::new("Points", "得分");
const TOTAL: Text = Text::new(
    "{passed} of {count} passed, for {points} of {most} points.",
    "共 {count} 道，通过 {passed} 道；得分 {points}，满分 {most}。",
);
const REMARK: Text = Text::new("{result}; {remark}", "{result}；{remark}");
const SOUND: Text = Text::new(
    "{sound} of {count} exercises work: the starter fails and the solution passes.",
    "共 {count} 道练习，{sound} 道没有问题：初始代码不能通过，参考答案能通过。",
);

/// Every exercise, part by part. `standings` is empty when there is no folder.
pub fn render_list(exercises: &[Exercise], standings: &[Standing], layout: Layout) -> String {
    let (mut rows, mut part) =
        (vec![head([Text::default(), EXERCISE, TITLE, KIND], layout)], Text::default());
    for (index, exercise) in exercises.iter().enumerate() {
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

/// A row for each exercise, and the total.
pub fn render_student(marks: &Marks, scheme: &Scheme, layout: Layout) -> String {
    let mut rows = vec![head([Text::default(), EXERCISE, RESULT], layout)];
    rows.extend(scheme.iter().zip(&marks.answers).map(|((exercise, _), (_, verdict))| {
        let said = match (verdict.fault(), verdict.diagnostics().next()) {
            (Some(fault), _) => fault.message.clone(),
            (None, Some(found)) if !marks.notes().any(|note| note == found) => {
                fill!(REMARK, result = PASSED, remark = found.message)
            }
            _ => PASSED,
        };
        let said = prose::message(&one_line(said.get(layout.lang)), PLAIN, layout.screen.colors);
        vec![mark(verdict.passed()), Styled::new(&exercise.name, CODE), said]
    }));
    let (points, most) = marks.total(scheme);
    let total = fill!(TOTAL, passed = marks.solved(), count = scheme.len(), points = points, most = most);
    with_notes(
        spaced([table::lines(&rows, &[Left; 3], layout.width()), layout.say(&total, STRONG)]),
        std::slice::from_ref(marks),
        layout,
    )
}

/// A row for each student.
pub fn render_class(class: &[Marks], scheme: &Scheme, layout: Layout) -> String {
    let mut rows = vec![head([FOLDER, PASSED, POINTS, FAILED], layout)];
    rows.extend(class.iter().map(|marks| {
        let (passed, (points, most)) = (format!("{}/{}", marks.solved(), scheme.len()), marks.total(scheme));
        let cells =
            [one_line(&marks.student), passed, format!("{points}/{most}"), failed_runs(marks, scheme)];
        cells.map(|cell| Styled::new(&cell, PLAIN)).to_vec()
    }));
    with_notes(table::lines(&rows, &[Left, Right, Right, Left], layout.width()), class, layout)
}

fn with_notes(table: Vec<String>, class: &[Marks], layout: Layout) -> String {
    let notes = class.iter().flat_map(Marks::notes).map(|note| one_line(note.message.get(layout.lang)));
    ended(spaced([table, notes.flat_map(|note| layout.wrapped(&Styled::new(&note, PLAIN))).collect()]))
}

/// What is wrong with each file of a pack.
pub fn render_checked(checked: &[Checked], layout: Layout) -> String {
    let blocks = checked.iter().filter(|one| !one.diagnostics.is_empty()).map(|one| {
        let file = layout.wrapped(&Styled::new(&one_line(&readable(&one.file)), HEADING));
        [
            file,
            diagnostics::render(&one.diagnostics, layout.lang)
                .trim_end()
                .lines()
                .map(str::to_owned)
                .collect(),
        ]
        .concat()
    });
    let sound = checked.iter().filter(|one| one.for_students.is_some()).count();
    ended(spaced(blocks.chain([layout.say(&fill!(SOUND, sound = sound, count = checked.len()), STRONG)])))
}

/// Such as `03b 09a-29a`.
fn failed_runs(marks: &Marks, scheme: &Scheme) -> String {
    let marks = scheme.iter().zip(&marks.answers);
    let marks: Vec<_> = marks.map(|((one, _), (_, verdict))| (&*one.short_name, verdict.passed())).collect();
    let runs = marks.chunk_by(|a, b| a.1 == b.1).filter(|run| !run[0].1).map(|run| match run {
        [(first, _), _, .., (last, _)]
            if run.iter().all(|(name, _)| name.starts_with(char::is_numeric) && !name.contains('-')) =>
        {
            format!("{first}-{last}")
        }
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

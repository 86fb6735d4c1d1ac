//! `practice grade`: a class's marks as a table, JSON or CSV.

use std::path::PathBuf;

use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::{Choice, Shared};
use crate::cli::{Common, Status};
use crate::diagnostic::{Error, Lang, Text, fill};
use crate::practice::{Detail, Exercise, Marks, Pack, Scheme, Submission, Verdict, grade_class, points};
use crate::terminal::practice::{render_class, render_student};
use crate::terminal::{self, Layout};

const TWO_FORMATS: Text = Text::new("choose one of `--csv` and `--json`", "`--csv` 和 `--json` 只能选一个");
const BAD_POINTS: Text = Text::new(
    "`--points` takes CHOICE=POINTS, such as `3a=2` or `5-7=1.5`, not `{typed}`",
    "`--points` 的写法是“练习=分值”，例如 `3a=2` 或 `5-7=1.5`，不能写成 `{typed}`",
);
const OWN_HANDOUT: Text = Text::new(
    "Checked against the hand-out's own pictures, which a student could change. For marks, add `--pack`.",
    "本次对照的是随题下发的图片，学生可以改动它们。正式评分请加上 `--pack`。",
);
const NEEDS_PACK: Text = Text::new(
    "these folders do not all hold the same hand-out; name the teacher's pack with `--pack`",
    "这些文件夹里下发的题目不完全一样；请用 `--pack` 指定老师的题包",
);

/// Grade one folder, or a whole class
#[derive(clap::Args)]
pub struct Args {
    /// A folder or a zip for each student
    #[arg(value_name = "DIR", default_value = ".")]
    folders: Vec<PathBuf>,
    /// Print CSV, with a row for each answer
    #[arg(long)]
    csv: bool,
    /// Give one row and a total for each student, in CSV too
    #[arg(long)]
    totals: bool,
    #[command(flatten)]
    choice: Choice,
    /// What exercises are worth, such as 3a=2,5-7=1.5 [default: as each says, or 1]
    #[arg(long, value_name = "CHOICE=POINTS[,…]", value_delimiter = ',')]
    points: Vec<String>,
}

pub fn execute(args: Args, shared: &Shared, common: Common) -> Result<Status, Error> {
    if args.csv && common.json {
        return Err(Error(TWO_FORMATS));
    }
    let mut class: Vec<_> = args.folders.iter().map(|path| Submission::open(path)).collect();
    if let [only] = &class[..]
        && let Some(error) = only.fault().filter(|_| !args.folders[0].exists())
    {
        return Err(error.clone());
    }
    let pack = shared.pack.as_deref().map_or_else(|| pack_of(&class, common.lang), Pack::open)?;
    class.iter_mut().for_each(|submission| submission.sort_out(pack));
    let graded = pack.choose(&args.choice.only)?;
    let scheme = scheme(pack, &graded, &args.points)?;

    let is_one_student = class.len() == 1 && !args.totals;
    let detail = if common.json || is_one_student { Detail::Values } else { Detail::Words };
    let bar = ProgressBar::new((class.len() * graded.len()) as u64);
    let marks = grade_class(&class, &graded, detail, shared.timeout, || bar.inc(1));
    bar.finish_and_clear();
    let (marks, layout) = (marks?, Layout::of_stdout(common.lang));
    for Error(cause) in class.iter().filter_map(Submission::fault) {
        terminal::eprint(&terminal::diagnostics::render_error(cause, common.lang));
    }
    match (args.csv, args.totals) {
        _ if common.json => terminal::print_json(&to_json(&marks, &scheme, common.lang)),
        (true, true) => terminal::print(&to_csv(student_rows(&marks, &scheme))),
        (true, false) => terminal::print(&to_csv(answer_rows(&marks, &scheme, common.lang))),
        _ if is_one_student => terminal::print(&render_student(&marks[0], &scheme, layout)),
        _ => terminal::print(&render_class(&marks, &scheme, layout)),
    }
    if class.iter().any(|submission| submission.fault().is_some()) {
        return Ok(Status::Unreadable);
    }
    Ok(Status::at_fault_if(marks.iter().any(|marks| marks.solved() < scheme.len())))
}

/// With no `--pack`: the course, or the hand-out that most folders hold. One student's copy never sets the
/// targets for another.
fn pack_of(class: &[Submission], lang: Lang) -> Result<&'static Pack, Error> {
    let handouts: Vec<_> = class.iter().filter_map(Submission::handout).collect();
    if handouts.len() * 2 <= class.iter().filter(|submission| submission.fault().is_none()).count() {
        return Ok(Pack::course());
    }
    let first = Pack::handed_out(&handouts[0])?;
    let is_shared = handouts[1..].iter().all(|folder| Pack::handed_out(folder) == Ok(first));
    let pack = first.filter(|_| is_shared).ok_or(NEEDS_PACK)?;
    terminal::eprint(&format!("{}\n", OWN_HANDOUT.get(lang)));
    Ok(pack)
}

fn scheme(
    pack: &Pack,
    graded: &[&'static Exercise],
    given: &[String],
) -> Result<Vec<(&'static Exercise, f64)>, Error> {
    let mut scheme: Vec<_> = graded.iter().map(|exercise| (*exercise, exercise.points)).collect();
    for typed in given {
        let (choice, worth) = typed.split_once('=').ok_or_else(|| fill!(BAD_POINTS, typed = typed))?;
        let (chosen, worth) = (pack.choose(&[choice.to_owned()])?, points(worth)?);
        let named =
            scheme.iter_mut().filter(|(exercise, _)| chosen.iter().any(|one| one.name == exercise.name));
        named.for_each(|(_, points)| *points = worth);
    }
    Ok(scheme)
}

pub fn answer_json(exercise: &Exercise, file: &str, verdict: &Verdict, lang: Lang) -> Value {
    let mut object = verdict.to_json(lang);
    object["name"] = exercise.name.as_str().into();
    object["file"] = file.into();
    object
}

fn to_json(class: &[Marks], scheme: &Scheme, lang: Lang) -> Value {
    let folders = class.iter().map(|marks| {
        let answers = scheme.iter().zip(&marks.answers).zip(marks.points(scheme));
        let answers = answers.map(|(((exercise, most), (file, verdict)), points)| {
            let mut object = answer_json(exercise, file, verdict, lang);
            (object["points"], object["max_points"]) = (points.into(), (*most).into());
            object
        });
        let (points, most) = marks.total(scheme);
        json!({
            "folder": marks.student,
            "solved": marks.solved(),
            "points": points,
            "max_points": most,
            "exercises": answers.collect::<Vec<_>>(),
        })
    });
    json!({ "folders": folders.collect::<Vec<_>>() })
}

fn answer_rows(class: &[Marks], scheme: &Scheme, lang: Lang) -> Vec<Vec<String>> {
    let mut rows = vec![
        ["folder", "exercise", "passed", "code", "message", "points", "file", "warning"]
            .map(String::from)
            .to_vec(),
    ];
    for marks in class {
        for (((exercise, _), (file, verdict)), points) in
            scheme.iter().zip(&marks.answers).zip(marks.points(scheme))
        {
            let (code, message) =
                verdict.fault().map_or(("", ""), |fault| (&fault.code, fault.message.get(lang)));
            let warnings =
                verdict.diagnostics().filter(|found| !found.is_error()).map(|found| found.message.get(lang));
            let (passed, points, warnings) =
                (verdict.passed().to_string(), points.to_string(), warnings.collect::<Vec<_>>().join(" | "));
            rows.push(
                [&marks.student, &exercise.name, &passed, code, message, &points, file, &warnings]
                    .map(String::from)
                    .to_vec(),
            );
        }
    }
    rows
}

fn student_rows(class: &[Marks], scheme: &Scheme) -> Vec<Vec<String>> {
    let names = scheme.iter().map(|(exercise, _)| &*exercise.name);
    let head = ["folder"]
        .into_iter()
        .chain(names)
        .chain(["total", "max_points", "misnamed"])
        .map(String::from)
        .collect();
    let rows = class.iter().map(|marks| {
        let (total, most) = marks.total(scheme);
        let numbers = marks.points(scheme).chain([total, most, marks.notes().count() as f64]);
        [marks.student.clone()].into_iter().chain(numbers.map(|number| number.to_string())).collect()
    });
    [head].into_iter().chain(rows).collect()
}

fn to_csv(rows: Vec<Vec<String>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(|cell| as_text(cell))).expect("memory takes any row");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory takes any row")).into_owned()
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. One that is
/// set to split at semicolons starts a new cell after each of those too.
fn as_text(cell: &str) -> String {
    let cell = cell.replace(char::is_control, "\u{fffd}");
    let guarded = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split(';').map(guarded).collect::<Vec<_>>().join(";")
}

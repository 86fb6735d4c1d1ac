//! `practice grade`: a class's marks as a table, JSON or CSV.

use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::cli::{Common, Status};
use crate::diagnostic::wording::files::UNREADABLE;
use crate::diagnostic::{Error, Lang, Text, fill};
use crate::practice::{Detail, Exercise, Folder, Verdict, exercises, grade_class};
use crate::terminal::{self, Layout};

const TWO_FORMATS: Text = Text::new("choose one of `--csv` and `--json`", "`--csv` 和 `--json` 只能选一个");

/// Grade one folder, or a whole class
#[derive(clap::Args)]
pub struct Args {
    /// A folder for each student
    #[arg(value_name = "DIR", default_value = ".")]
    folders: Vec<PathBuf>,
    /// Print CSV, with a row for each answer
    #[arg(long)]
    csv: bool,
    /// Grade only these exercises
    #[arg(long, value_name = "NAME[,NAME…]", value_delimiter = ',')]
    only: Vec<String>,
}

pub fn execute(args: Args, timeout: Duration, common: Common) -> Result<Status, Error> {
    if args.csv && common.json {
        return Err(Error(TWO_FORMATS));
    }
    let opened: Vec<_> = args.folders.iter().map(|path| Folder::open(path)).collect();
    if let [Err(error)] = &opened[..] {
        return Err(error.clone());
    }
    let folders: Vec<Folder> = opened.iter().flatten().cloned().collect();
    let graded: Vec<&Exercise> = match args.only.is_empty() {
        true => exercises().iter().collect(),
        false => args.only.iter().map(|name| Exercise::find(name)).collect::<Result<_, _>>()?,
    };
    let bar = ProgressBar::new((folders.len() * graded.len()) as u64);
    let detail = if common.json { Detail::Values } else { Detail::Words };
    let marks = grade_class(&folders, &graded, detail, timeout, || bar.inc(1));
    bar.finish_and_clear();
    let mut marks = marks?;
    for (row, folder) in opened.iter().enumerate() {
        if let Err(Error(cause)) = folder {
            marks.insert(row, vec![Verdict::refused(vec![fill!(UNREADABLE, cause = cause)]); graded.len()]);
            terminal::eprint(&terminal::diagnostics::render_error(cause, common.lang));
        }
    }
    let folders: Vec<Folder> = args.folders.iter().map(|path| Folder::at(path)).collect();
    if common.json {
        terminal::print_json(&to_json(&folders, &graded, &marks, common.lang));
    } else if args.csv {
        terminal::print(&to_csv(&folders, &graded, &marks, common.lang));
    } else {
        terminal::print(&terminal::practice::render_marks(
            &folders,
            &graded,
            &marks,
            Layout::of_stdout(common.lang),
        ));
    }
    if opened.iter().any(Result::is_err) {
        return Ok(Status::Unreadable);
    }
    Ok(Status::at_fault_if(!marks.iter().flatten().all(Verdict::passed)))
}

pub fn answer_json(exercise: &Exercise, file: &Path, verdict: &Verdict, lang: Lang) -> Value {
    let mut object = verdict.to_json(lang);
    object["name"] = exercise.name.as_str().into();
    object["file"] = file.to_string_lossy().into();
    object
}

fn to_json(folders: &[Folder], graded: &[&Exercise], marks: &[Vec<Verdict>], lang: Lang) -> Value {
    let folders = folders.iter().zip(marks).map(|(folder, verdicts)| {
        let answers = graded.iter().zip(verdicts);
        let answers =
            answers.map(|(exercise, verdict)| answer_json(exercise, &folder.file(exercise), verdict, lang));
        json!({
            "folder": folder.path().to_string_lossy(),
            "solved": verdicts.iter().filter(|verdict| verdict.passed()).count(),
            "exercises": answers.collect::<Vec<_>>(),
        })
    });
    json!({ "folders": folders.collect::<Vec<_>>() })
}

fn to_csv(folders: &[Folder], graded: &[&Exercise], marks: &[Vec<Verdict>], lang: Lang) -> String {
    let mut bytes = Vec::new();
    let mut writer = csv::Writer::from_writer(&mut bytes);
    let mut write = |row: [&str; 5]| writer.write_record(row.map(as_text)).expect("memory takes any row");
    write(["folder", "exercise", "passed", "code", "message"]);
    for (folder, verdicts) in folders.iter().zip(marks) {
        for (exercise, verdict) in graded.iter().zip(verdicts) {
            let (code, message) =
                verdict.fault().map_or(("", ""), |fault| (&fault.code, fault.message.get(lang)));
            write([
                &folder.path().to_string_lossy(),
                &exercise.name,
                &verdict.passed().to_string(),
                code,
                message,
            ]);
        }
    }
    drop(writer);
    String::from_utf8_lossy(&bytes).into_owned()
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

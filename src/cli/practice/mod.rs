//! `glessons practice`.

mod grade;
mod live;
mod one;

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

pub use crate::practice::serve;

use super::options::duration;
use super::{Common, Status};
use crate::diagnostic::{Error, Text, fill};
use crate::practice::{Folder, Standing, View, exercises};
use crate::terminal::practice::{Page, render_list, render_view};
use crate::terminal::{self, Layout};

const ADDED: Text = Text::new(
    "Added {count} files to {folder}. To start: glessons practice {folder}",
    "已在 {folder} 中添加 {count} 个文件。开始练习：glessons practice {folder}",
);
const COMPLETE: Text = Text::new(
    "{folder} has every exercise already, so nothing was changed.",
    "{folder} 里的练习是齐全的，没有做任何改动。",
);

/// Work through exercises that are graded each time you save
#[derive(clap::Args)]
#[command(
    args_conflicts_with_subcommands = true,
    after_help = "With no display and no terminal, or with --json, it grades the first unsolved exercise once.

Examples:
  glessons practice init mine
  glessons practice mine
  glessons practice hint 3a
  glessons practice grade class/* --csv"
)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// The folder that `practice init` made
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Work in the terminal, with no window, even when the output is piped
    #[arg(long)]
    watch: bool,
    /// Give up on an answer after this many seconds
    #[arg(long, global = true, value_name = "S", default_value = "10", value_parser = duration)]
    timeout: Duration,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Write the exercises that a folder lacks
    Init {
        /// The folder, made if missing
        dir: PathBuf,
    },
    /// List the exercises, and which are solved
    List {
        /// Their folder [default: the current one, if it holds any]
        dir: Option<PathBuf>,
    },
    Grade(grade::Args),
    /// Show one hint
    Hint {
        #[command(flatten)]
        which: one::Which,
        /// Which hint, counted from 1
        #[arg(long, short, value_name = "N", default_value_t = 1)]
        number: usize,
    },
    /// Print an exercise's solution
    Solution(one::Which),
    /// Start an exercise again, keeping a copy of your work
    Reset(one::Which),
}

pub(super) fn execute(args: Args, common: Common) -> Result<Status, Error> {
    match args.command {
        None => return work(Folder::open_started(&args.dir)?, args.watch, args.timeout, common),
        Some(Command::Grade(class)) => return grade::execute(class, args.timeout, common),
        Some(Command::Init { dir }) => init(&dir, common),
        Some(Command::List { dir }) => list(dir.as_deref(), args.timeout, common),
        Some(Command::Hint { which, number }) => one::hint(&which, number, args.timeout, common),
        Some(Command::Solution(which)) => one::solution(&which, args.timeout, common),
        Some(Command::Reset(which)) => one::reset(&which, args.timeout, common),
    }
    .and(Ok(Status::Fine))
}

fn work(folder: Folder, watch: bool, timeout: Duration, common: Common) -> Result<Status, Error> {
    if !common.json && !watch && super::window::has_display() {
        return super::window::open_practice(folder, timeout, common);
    }
    if !common.json && (watch || live::has_terminal()) {
        return live::run(folder, timeout, common.lang);
    }
    let view = View::first(folder, timeout)?;
    if common.json {
        let current = grade::answer_json(view.exercise(), &view.file, &view.verdict, common.lang);
        let current = (!view.verdict.passed()).then_some(current);
        terminal::print_json(
            &json!({ "solved": view.solved(), "total": view.standings.len(), "current": current }),
        );
    } else {
        terminal::print(&render_view(&view, Page::Final, Layout::of_stdout(common.lang)));
    }
    Ok(Status::at_fault_if(!view.verdict.passed()))
}

fn init(dir: &Path, common: Common) -> Result<(), Error> {
    let added = Folder::init(dir, common.lang)?;
    let said =
        fill!(if added.is_empty() { COMPLETE } else { ADDED }, count = added.len(), folder = dir.display());
    let added: Vec<_> = added.iter().map(|path| path.to_string_lossy()).collect();
    tell(&said, json!({ "added": added }), common);
    Ok(())
}

fn list(dir: Option<&Path>, timeout: Duration, common: Common) -> Result<(), Error> {
    let folder = match dir {
        Some(dir) => Some(Folder::open_started(dir)?),
        None => Folder::open_started(Path::new(".")).ok(),
    };
    let standings = folder.map(|folder| Standing::survey(&folder, timeout)).transpose()?.unwrap_or_default();
    if !common.json {
        terminal::print(&render_list(&standings, Layout::of_stdout(common.lang)));
        return Ok(());
    }
    let listed = exercises().iter().enumerate().map(|(index, exercise)| {
        json!({
            "name": exercise.name,
            "file": exercise.file_name(),
            "lesson": exercise.lesson,
            "kind": exercise.kind.name(),
            "title": exercise.title.get(common.lang),
            "task": exercise.task().get(common.lang),
            "hints": exercise.hints.len(),
            "standing": standings.get(index),
        })
    });
    terminal::print_json(&json!({ "exercises": listed.collect::<Vec<_>>() }));
    Ok(())
}

fn tell(said: &Text, object: serde_json::Value, common: Common) {
    match common.json {
        true => terminal::print_json(&object),
        false => terminal::print(&format!("{}\n", said.get(common.lang))),
    }
}

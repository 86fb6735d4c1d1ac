//! `glessons practice`.

mod grade;
mod live;
mod one;
mod pack;

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

pub use crate::practice::serve;

use super::options::duration;
use super::{Common, Status};
use crate::diagnostic::{Error, Text, fill};
use crate::practice::{Folder, Pack, Standing, View, check_pack, hand_out, readable};
use crate::terminal::practice::{Page, render_list, render_view};
use crate::terminal::{self, Layout};

const ADDED: Text = Text::new(
    "Wrote {count} files in {folder}. To start: glessons practice {folder}",
    "已在 {folder} 中写入 {count} 个文件。开始练习：glessons practice {folder}",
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
  glessons practice init handout --pack week3
  glessons practice grade class/* --only 3-5 --totals --csv"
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
    /// Start at this exercise or lesson, such as 10c or 10
    #[arg(long, value_name = "CHOICE")]
    from: Option<String>,
    #[command(flatten)]
    shared: Shared,
}

/// The options of every subcommand.
#[derive(clap::Args)]
struct Shared {
    /// A teacher's folder of exercises, in place of the course's
    #[arg(long, global = true, value_name = "DIR")]
    pack: Option<PathBuf>,
    /// Give up on an answer after this many seconds
    #[arg(long, global = true, value_name = "S", default_value = "10", value_parser = duration)]
    timeout: Duration,
}

impl Shared {
    /// The pack that was named, or else the hand-out in this folder, or else the course.
    fn pack_for(&self, folder: &Path) -> Result<&'static Pack, Error> {
        match &self.pack {
            Some(pack) => Pack::open(pack),
            None => Ok(Pack::handed_out(folder)?.unwrap_or_else(Pack::course)),
        }
    }

    fn started(&self, folder: &Path) -> Result<Folder, Error> {
        Folder::open_started(folder, self.pack_for(folder)?)
    }
}

#[derive(clap::Args)]
struct Choice {
    /// Only these exercises, lessons or ranges of either, such as 1a,3,5-7
    #[arg(long, value_name = "CHOICE[,CHOICE…]", value_delimiter = ',')]
    only: Vec<String>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Write the exercises that a folder lacks; with --pack, a hand-out that holds no solutions
    Init {
        /// The folder, made if missing
        dir: PathBuf,
        #[command(flatten)]
        choice: Choice,
    },
    /// Check a pack: each starter must fail, and each solution pass
    Check {
        /// The same as --pack [default: the current folder]
        dir: Option<PathBuf>,
        #[command(flatten)]
        choice: Choice,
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
    let shared = &args.shared;
    match args.command {
        None => {
            let folder =
                args.from.iter().try_fold(shared.started(&args.dir)?, |all, from| all.starting_at(from))?;
            return work(folder, args.watch, shared.timeout, common);
        }
        Some(Command::Grade(class)) => return grade::execute(class, shared, common),
        Some(Command::Init { dir, choice }) => return init(&dir, &choice, shared, common),
        Some(Command::Check { dir, choice }) => {
            let dir = dir.as_deref().or(shared.pack.as_deref()).unwrap_or(Path::new("."));
            return Ok(pack::report(&check_pack(dir, &choice.only, shared.timeout)?, common));
        }
        Some(Command::List { dir }) => list(dir.as_deref(), shared, common),
        Some(Command::Hint { which, number }) => one::hint(&which, number, shared, common),
        Some(Command::Solution(which)) => one::solution(&which, shared, common),
        Some(Command::Reset(which)) => one::reset(&which, shared, common),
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
        let current = grade::answer_json(view.exercise(), &readable(&view.file), &view.verdict, common.lang);
        let current = (!view.verdict.passed()).then_some(current);
        terminal::print_json(&json!({ "solved": view.solved(), "total": view.count(), "current": current }));
    } else {
        terminal::print(&render_view(&view, Page::Final, Layout::of_stdout(common.lang)));
    }
    Ok(Status::at_fault_if(!view.verdict.passed()))
}

fn init(dir: &Path, Choice { only }: &Choice, shared: &Shared, common: Common) -> Result<Status, Error> {
    let pack = shared.pack_for(dir)?;
    let chosen = pack.choose(only)?;
    let added = match &shared.pack {
        None => Folder::at(dir, pack).init(&chosen, common.lang)?,
        Some(from) if chosen.iter().all(|one| one.solution().is_none()) => {
            hand_out(dir, from, chosen.into_iter().cloned().collect(), common.lang)?
        }
        Some(from) => {
            let checked = check_pack(from, only, shared.timeout)?;
            match checked.iter().map(|one| one.for_students.clone()).collect() {
                Some(exercises) => hand_out(dir, from, exercises, common.lang)?,
                None => return Ok(pack::report(&checked, common)),
            }
        }
    };
    let said =
        fill!(if added.is_empty() { COMPLETE } else { ADDED }, count = added.len(), folder = dir.display());
    let added: Vec<_> = added.iter().map(|path| path.to_string_lossy()).collect();
    tell(&said, json!({ "added": added }), common);
    Ok(Status::Fine)
}

fn list(dir: Option<&Path>, shared: &Shared, common: Common) -> Result<(), Error> {
    let pack = shared.pack_for(dir.unwrap_or(Path::new(".")))?;
    let folder = match dir {
        Some(dir) => Some(Folder::open_started(dir, pack)?),
        None => Folder::open_started(Path::new("."), pack).ok(),
    };
    let standings =
        folder.map(|folder| Standing::survey(&folder, shared.timeout)).transpose()?.unwrap_or_default();
    if !common.json {
        terminal::print(&render_list(&pack.exercises, &standings, Layout::of_stdout(common.lang)));
        return Ok(());
    }
    let listed = pack.exercises.iter().enumerate().map(|(index, exercise)| {
        json!({
            "name": exercise.name,
            "file": exercise.file_name(),
            "lesson": exercise.lesson(),
            "points": exercise.points,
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

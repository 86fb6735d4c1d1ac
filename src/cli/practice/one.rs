//! `hint`, `solution` and `reset`, which are each about one exercise.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

use super::tell;
use crate::cli::Common;
use crate::diagnostic::{Error, Text, fill};
use crate::practice::{Exercise, Folder, Standing, exercises};
use crate::terminal::{self, Layout};

const ALL_SOLVED: Text = Text::new(
    "every exercise here is solved, so name the one you mean",
    "这里的练习都已通过，请指定练习的名字",
);
const NO_SUCH_HINT: Text =
    Text::new("the hints for `{name}` run from 1 to {count}", "`{name}` 的提示编号是 1 到 {count}");
const RESET: Text = Text::new("{file} holds the starter.", "{file} 已恢复为初始内容。");
const RESET_AND_KEPT: Text = Text::new(
    "{file} holds the starter. Your work is kept in {copy}.",
    "{file} 已恢复为初始内容。你写的内容保存在 {copy}。",
);

#[derive(clap::Args)]
pub struct Which {
    /// Such as 03a-any-size, 3a, any-size or the path of its file [default: the first unsolved]
    name: Option<PathBuf>,
    /// The folder of exercises [default: the current one]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// The same as DIR
    #[arg(long, conflicts_with = "folder")]
    dir: Option<PathBuf>,
}

impl Which {
    fn folder(&self) -> Result<Folder, Error> {
        let of_name = self.name.as_deref().and_then(Path::parent).filter(|parent| *parent != Path::new(""));
        Folder::open_started(
            self.dir.as_deref().or(self.folder.as_deref()).or(of_name).unwrap_or(Path::new(".")),
        )
    }

    fn exercise(&self, timeout: Duration) -> Result<&'static Exercise, Error> {
        if let Some(name) = &self.name {
            return Exercise::find(&name.file_name().unwrap_or(name.as_os_str()).to_string_lossy());
        }
        let standings = Standing::survey(&self.folder()?, timeout)?;
        let unsolved = standings.iter().position(|standing| *standing != Standing::Solved);
        Ok(&exercises()[unsolved.ok_or(ALL_SOLVED)?])
    }
}

pub fn hint(which: &Which, number: usize, timeout: Duration, common: Common) -> Result<(), Error> {
    let exercise = which.exercise(timeout)?;
    let (name, count) = (&exercise.name, exercise.hints.len());
    let hint = exercise.hints.get(number.wrapping_sub(1));
    let hint = hint.ok_or_else(|| fill!(NO_SUCH_HINT, name = name, count = count))?.get(common.lang);
    match common.json {
        true => {
            terminal::print_json(&json!({ "name": name, "number": number, "count": count, "hint": hint }))
        }
        false => terminal::print(&terminal::practice::render_hint(
            exercise,
            number,
            Layout::of_stdout(common.lang),
        )),
    }
    Ok(())
}

pub fn solution(which: &Which, timeout: Duration, common: Common) -> Result<(), Error> {
    let exercise @ Exercise { name, solution, .. } = which.exercise(timeout)?;
    let solution = &exercise.in_language(solution, common.lang);
    match common.json {
        true => {
            terminal::print_json(&json!({ "name": name, "file": exercise.file_name(), "solution": solution }))
        }
        false => terminal::print(solution),
    }
    Ok(())
}

pub fn reset(which: &Which, timeout: Duration, common: Common) -> Result<(), Error> {
    let (exercise, folder) = (which.exercise(timeout)?, which.folder()?);
    let copy = folder.reset(exercise, common.lang)?.map(|copy| copy.display().to_string());
    let file = folder.file(exercise).display().to_string();
    let said = copy
        .as_ref()
        .map_or(fill!(RESET, file = file), |copy| fill!(RESET_AND_KEPT, file = file, copy = copy));
    tell(&said, json!({ "name": exercise.name, "file": file, "copy": copy }), common);
    Ok(())
}

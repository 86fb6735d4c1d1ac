//! `hint`, `solution` and `reset`, which are each about one exercise.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::{Shared, tell};
use crate::cli::Common;
use crate::diagnostic::{Error, Text, fill};
use crate::practice::{Exercise, Standing};
use crate::terminal::{self, Layout};

const ALL_SOLVED: Text = Text::new(
    "every exercise here is solved, so name the one you mean",
    "这里的练习都已通过，请指定练习的名字",
);
const NO_SUCH_HINT: Text =
    Text::new("the hints for `{name}` run from 1 to {count}", "`{name}` 的提示编号是 1 到 {count}");
const NO_HINTS: Text = Text::new("`{name}` has no hints", "`{name}` 没有提示");
const NO_SOLUTION: Text = Text::new(
    "`{name}` was handed out without its solution; only its teacher's pack has that",
    "下发的 `{name}` 不含答案；答案只在老师的题包里",
);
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
    fn dir(&self) -> &Path {
        let of_name = self.name.as_deref().and_then(Path::parent).filter(|parent| *parent != Path::new(""));
        self.dir.as_deref().or(self.folder.as_deref()).or(of_name).unwrap_or(Path::new("."))
    }

    fn exercise(&self, shared: &Shared) -> Result<&'static Exercise, Error> {
        if let Some(name) = &self.name {
            let name = name.file_name().unwrap_or(name.as_os_str());
            return shared.pack_for(self.dir())?.find(&name.to_string_lossy());
        }
        let folder = shared.started(self.dir())?;
        let unsolved = Standing::survey(&folder, shared.timeout)?.into_iter().position(Standing::is_unsolved);
        Ok(&folder.exercises()[unsolved.ok_or(ALL_SOLVED)?])
    }
}

pub fn hint(which: &Which, number: usize, shared: &Shared, common: Common) -> Result<(), Error> {
    let exercise = which.exercise(shared)?;
    let (name, count) = (&exercise.name, exercise.hints.len());
    let hint = exercise.hints.get(number.wrapping_sub(1));
    let hint = hint
        .ok_or_else(|| fill!(if count == 0 { NO_HINTS } else { NO_SUCH_HINT }, name = name, count = count))?
        .get(common.lang);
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

pub fn solution(which: &Which, shared: &Shared, common: Common) -> Result<(), Error> {
    let exercise @ Exercise { name, .. } = which.exercise(shared)?;
    let solution = exercise.solution().ok_or_else(|| fill!(NO_SOLUTION, name = name))?;
    let solution = &exercise.in_language(solution, common.lang);
    match common.json {
        true => {
            terminal::print_json(&json!({ "name": name, "file": exercise.file_name(), "solution": solution }))
        }
        false => terminal::print(solution),
    }
    Ok(())
}

pub fn reset(which: &Which, shared: &Shared, common: Common) -> Result<(), Error> {
    let (exercise, folder) = (which.exercise(shared)?, shared.started(which.dir())?);
    let copy = folder.reset(exercise, common.lang)?.map(|copy| copy.display().to_string());
    let file = folder.file(exercise).display().to_string();
    let said = copy
        .as_ref()
        .map_or(fill!(RESET, file = file), |copy| fill!(RESET_AND_KEPT, file = file, copy = copy));
    tell(&said, json!({ "name": exercise.name, "file": file, "copy": copy }), common);
    Ok(())
}

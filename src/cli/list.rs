//! `glessons list`.

use serde_json::{Value, json};

use super::{Common, Status};
use crate::course::{Lesson, PARTS, lessons};
use crate::diagnostic::{Error, Lang};
use crate::terminal::{self, Layout};

/// List the lessons and their steps
#[derive(clap::Args)]
#[command(after_help = "Examples:
  glessons list --lang zh
  glessons list --json")]
pub struct Args {}

pub(super) fn execute(_: Args, common: Common) -> Result<Status, Error> {
    if common.json {
        let lessons: Value = lessons().map(|lesson| to_json(lesson, common.lang)).collect();
        terminal::print_json(&json!({ "lessons": lessons }));
    } else {
        terminal::page([terminal::catalogue::render(Layout::of_stdout(common.lang))]);
    }
    Ok(Status::Fine)
}

fn to_json(lesson: Lesson, lang: Lang) -> Value {
    let titles = lesson.titles(lang);
    let steps = lesson.steps().map(|id| {
        json!({
            "id": id.to_string(),
            "name": id.step().name,
            "title": titles.step(id),
            "apis": id.apis(),
            "broken": id.step().is_broken,
        })
    });
    json!({
        "number": lesson.number,
        "name": lesson.name,
        "title": titles.lesson,
        "part": PARTS.iter().rfind(|(first, _)| *first <= lesson.number).map(|(_, part)| part.get(lang).to_owned()),
        "steps": steps.collect::<Value>(),
    })
}

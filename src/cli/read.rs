//! `glessons read`.

use serde_json::{Value, json};

use super::{Common, Status};
use crate::course::text::Section;
use crate::course::{StepId, articles, comments, lessons};
use crate::diagnostic::{Error, Lang};
use crate::gl::Api;
use crate::language::highlight::Syntax;
use crate::terminal::{self, Layout, Reader};

/// Read a lesson, with its code and pictures
#[derive(clap::Args)]
#[command(after_help = "Examples:
  glessons read 1
  glessons read 10.1 --api gles3
  glessons read C3.2
  glessons read 3 --calls javascript
  glessons read 3.1 --javascript
  glessons read uniforms --lang zh")]
pub struct Args {
    /// A lesson (10 or colored-triangle), one step of it (10.2), or a section of the five articles (C3.2)
    lesson: String,
    /// The form of the shaders to show, where a step has both
    #[arg(long, ignore_case = true, default_value = "webgl1")]
    api: Api,
    /// Draw nothing: for each picture and diagnosis, show only its command
    #[arg(long)]
    no_pictures: bool,
    /// After each step, show its calls in JavaScript beside the Rust
    #[arg(long, alias = "js")]
    javascript: bool,
    /// The language in which the text quotes the calls
    #[arg(long, ignore_case = true, default_value = "rust")]
    calls: Calls,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Calls {
    Rust,
    #[value(alias = "js")]
    Javascript,
}

pub(super) fn execute(args: Args, common: Common) -> Result<Status, Error> {
    let name = articles::find(&args.lesson).transpose()?.unwrap_or(&args.lesson);
    let (id, one_step) = (StepId::find(name)?, name.contains('.'));
    let lesson = id.lesson();
    let mut document = lesson.document(common.lang)?;
    document.sections.retain(|section| !one_step || section.step == Some(id));
    if common.json {
        let section = |section: &Section| {
            let mut object = section.to_json(args.api);
            if let Some(step) = section.step.filter(|_| args.javascript || args.calls == Calls::Javascript) {
                object["javascript"] =
                    comments::translate(&step.script(args.api)?.code(), Syntax::JavaScript, common.lang)
                        .into();
            }
            Ok(object)
        };
        terminal::print_json(&json!({
            "number": lesson.number,
            "name": lesson.name,
            "title": document.title,
            "sections": document.sections.iter().map(section).collect::<Result<Value, Error>>()?,
        }));
    } else {
        let reader = Reader {
            layout: Layout::of_stdout(common.lang),
            api: args.api,
            pictures: !args.no_pictures,
            javascript: args.javascript,
            quotes_javascript: args.calls == Calls::Javascript,
        };
        terminal::page(reader.parts(lesson.number, &document, next(id, one_step, common.lang)));
    }
    Ok(Status::Fine)
}

/// The name and the title of the step or the lesson that follows.
fn next(id: StepId, one_step: bool, lang: Lang) -> Option<(String, String)> {
    if one_step {
        let next = StepId::all().find(|next| *next > id)?;
        Some((next.to_string(), next.lesson().titles(lang).step(next).to_owned()))
    } else {
        let next = lessons().find(|next| next.number > id.lesson().number)?;
        Some((next.number.to_string(), next.titles(lang).lesson))
    }
}

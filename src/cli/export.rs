//! `glessons export`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::options::DrawArgs;
use super::watchdog::Watchdog;
use super::{Common, Status};
use crate::diagnostic::{Error, Lang, Text, fill};
use crate::gl::Api;
use crate::javascript::Sizing;
use crate::runner::{Program, Report, Session};
use crate::script;
use crate::subject::{Subject, Target};
use crate::terminal;
use crate::web::{self, Carrier, Page};

const WROTE_PAGE: Text = Text::new("Wrote {path}. {size}", "已写入 {path}。{size}");
const ANY_SIZE: Text = Text::new("Its canvas fills the window.", "画布会铺满窗口。");
const ONE_SHAPE: Text = Text::new(
    "Its canvas is the largest multiple of {width}x{height} that fits the window.",
    "画布取 {width}x{height} 的整数倍，在窗口内尽量放大。",
);
const ONE_SIZE: Text = Text::new("Its canvas is {width}x{height} pixels.", "画布为 {width}x{height} 像素。");
const WROTE_BOOK: Text = Text::new(
    "Wrote {count} files. Open {path} in a browser.",
    "已写入 {count} 个文件。请用浏览器打开 {path}。",
);

/// Write a lesson, or your own shader or script, as a WebGL page, or the whole course as a site
#[derive(clap::Args)]
#[command(
    override_usage = "glessons export [OPTIONS] <SUBJECT> [VERTEX] --out <FILE.html>
       glessons export --book --out <DIR>",
    mut_arg("subject", |subject| subject.index(1).required(false).required_unless_present("book")),
    mut_arg("vertex", |vertex| vertex.index(2)),
    mut_arg("size", |size| size.help("Fix the canvas at this many physical pixels [default: it follows the window]")),
    mut_arg("time", |time| time.help("Freeze the page at this many seconds [default: it plays]")),
    after_help = "Examples:
  glessons export 10 --out triangle.html
  glessons export 15.4 --api gles3 --out cube.html
  glessons export mine.frag --texture photo.jpg --out mine.html
  glessons export --book --out book

End a page's address with #t=SECONDS to freeze it."
)]
pub struct Args {
    #[command(flatten)]
    draw: Option<DrawArgs>,
    /// Write the whole course, in both languages
    #[arg(long, conflicts_with_all = DrawArgs::ids())]
    book: bool,
    /// The page to write, or the book's folder
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
}

pub(super) fn execute(args: Args, common: Common) -> Result<Status, Error> {
    match args.draw.filter(|_| !args.book) {
        Some(draw) => page(&draw, &args.out, common),
        None => book(&args.out, common),
    }
}

fn book(folder: &Path, common: Common) -> Result<Status, Error> {
    let (count, front) = (web::book::write(folder, common.lang)?, folder.join("index.html"));
    if common.json {
        terminal::print_json(&json!({ "file": front.to_string_lossy(), "files": count }));
    } else {
        terminal::eprint(&format!(
            "{}\n",
            fill!(WROTE_BOOK, count = count, path = front.display()).get(common.lang)
        ));
    }
    Ok(Status::Fine)
}

fn page(draw: &DrawArgs, out: &Path, common: Common) -> Result<Status, Error> {
    let subject = draw.subject_but_a_page("export", common.lang)?;
    let plan = subject.plan()?;
    let frame = draw.frame(&plan)?;
    let watchdog = Watchdog::start(draw.timeout, common);
    let mut session = Session::start(&plan, &frame)?;
    session.draw_with(&frame, &|| watchdog.reset());
    session.check_skips()?;
    watchdog.reset();
    let report = session.report(session.picture().as_ref());
    drop(watchdog);

    // The page of a step that is broken on purpose is there to show the browser's own log.
    let is_broken = matches!(subject.target, Target::Step { id, edit: None } if id.step().is_broken);
    if let Program::Script(scripted) = &plan.program {
        let (size, title) = (draw.size()?, title(&subject, common.lang));
        let bundle = session.is_running().then(|| script::bundle(scripted, &frame)).transpose()?;
        if let Some(bundle) = &bundle {
            let page = Carrier { title: &title, lang: common.lang, bundle, size, frozen_at: draw.time };
            web::save(&[(out.to_owned(), page.html().into())], || Ok(()))?;
        }
        let sizing =
            bundle.map(|_| size.map_or(Sizing::Any, |(width, height)| Sizing::Exactly(width, height)));
        return Ok(announce(&report, session.gl().api(), sizing, out, common));
    }
    let script = match (session.is_running() || is_broken, &draw.size) {
        (false, _) => None,
        (true, Some(_)) => Some(plan.script_at_one_size(&frame)?),
        (true, None) => Some(plan.script(&frame)?),
    };
    if let Some(script) = &script {
        let title = title(&subject, common.lang);
        let page = Page {
            title: &title,
            lang: common.lang,
            script,
            mouse: frame.mouse,
            frozen_at: draw.time,
            is_broken,
        };
        web::save(&[(out.to_owned(), page.html().into())], || Ok(()))?;
    }

    Ok(announce(&report, plan.api, script.map(|script| script.sizing), out, common))
}

/// `sizing` is `None` when nothing was written.
fn announce(report: &Report, api: Api, sizing: Option<Sizing>, out: &Path, common: Common) -> Status {
    if common.json {
        let mut object = report.to_json(common.lang);
        object["api"] = api.name().into();
        object["file"] = json!(sizing.map(|_| out.to_string_lossy()));
        object["canvas"] = json!(sizing.map(|sizing| match sizing {
            Sizing::Any => json!({ "sizing": "window" }),
            Sizing::Multiples(width, height) =>
                json!({ "sizing": "multiples", "width": width, "height": height }),
            Sizing::Exactly(width, height) => json!({ "sizing": "exact", "width": width, "height": height }),
        }));
        terminal::print_json(&object);
    } else {
        terminal::eprint(&terminal::report::render_findings(report, common.lang));
        if let Some(sizing) = sizing {
            let size = match sizing {
                Sizing::Any => ANY_SIZE,
                Sizing::Multiples(width, height) => fill!(ONE_SHAPE, width = width, height = height),
                Sizing::Exactly(width, height) => fill!(ONE_SIZE, width = width, height = height),
            };
            terminal::eprint(&format!(
                "{}\n",
                fill!(WROTE_PAGE, path = out.display(), size = size).get(common.lang)
            ));
        }
    }
    Status::at_fault_if(report.has_errors())
}

fn title(subject: &Subject, lang: Lang) -> String {
    match &subject.target {
        Target::Step { id, .. } => format!("{id} {}", id.lesson().titles(lang).step(*id)),
        Target::Files { main, .. }
        | Target::Script { path: main, .. }
        | Target::Page(crate::page::Request { path: main, .. })
        | Target::Recording(main) => main.file_name().unwrap_or_default().to_string_lossy().into(),
    }
}

//! `glessons run`.

use std::path::PathBuf;

use super::options::DrawArgs;
use super::watchdog::Watchdog;
use super::{Common, Status, window};
use crate::diagnostic::{Error, Text};
use crate::picture::Alpha;
use crate::runner::Session;
use crate::{save, terminal};

const HOW_TO_SAVE: Text = Text::new(
    "There is no display, so the picture is drawn here. Add `--out picture.png` to save it.",
    "没有可用的显示器，所以画面显示在这里。加上 `--out picture.png` 可以把它保存下来。",
);

/// Draw a lesson or your own shader: in a window, in a file, or in the terminal
#[derive(clap::Args)]
#[command(after_help = "Examples:
  glessons run 10 --trace
  glessons run 5 --api gles3 --time 1.5 --out waves.png
  glessons run 10 --skip useProgram")]
pub struct Args {
    #[command(flatten)]
    draw: DrawArgs,
    /// Save a PNG, with no display needed
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Keep the alpha channel in the saved picture
    #[arg(long)]
    alpha: bool,
    /// Print every GL call with its arguments and source line
    #[arg(long)]
    trace: bool,
    /// Open a window with the picture alone, at exactly --size
    #[arg(long)]
    bare: bool,
}

pub(super) fn execute(args: Args, common: Common) -> Result<Status, Error> {
    let subject = args.draw.subject()?;
    let plan = subject.plan()?;
    let frame = args.draw.frame(&plan)?;
    if args.out.is_none() && !common.json && window::has_display() {
        return window::open(subject, &args.draw, args.bare, args.trace, common);
    }

    let watchdog = Watchdog::start(args.draw.timeout, common);
    let mut session = Session::start(&plan, &frame)?;
    session.draw(&frame);
    session.check_skips()?;
    let picture = session.picture();
    watchdog.reset();
    let report = session.report(picture.as_ref());
    drop(watchdog);

    if let Some((path, picture)) = args.out.as_ref().zip(picture.as_ref()) {
        let alpha = if args.alpha { Alpha::Keep } else { Alpha::Opaque };
        save::write_with(path, |file| picture.write_png(file, alpha))?;
    }
    let calls = if args.trace { session.gl().trace() } else { Vec::new() };
    if common.json {
        let mut object = report.to_json(common.lang);
        object["api"] = plan.api.name().into();
        object["calls"] = serde_json::json!(calls);
        terminal::print_json(&object);
    } else {
        terminal::print(&terminal::report::render_trace(&calls, common.lang));
        if let Some(picture) = picture.filter(|_| args.out.is_none()) {
            terminal::print(&format!(
                "{}{}\n",
                terminal::picture::render(&picture),
                HOW_TO_SAVE.get(common.lang)
            ));
        }
        report.remarks.iter().for_each(|remark| terminal::print(&format!("{}\n", remark.get(common.lang))));
        terminal::eprint(&terminal::report::render_findings(&report, common.lang));
    }
    Ok(Status::at_fault_if(report.has_errors()))
}

//! `glessons run`.

mod frames;
mod live;

use std::cell::RefCell;
use std::path::PathBuf;

use super::options::DrawArgs;
use super::run_up::RunUp;
use super::watchdog::Watchdog;
use super::{Common, Status, probe, window};
use crate::diagnostic::{Error, Text, fill};
use crate::doctor::Save;
use crate::picture::animation::Animation;
use crate::picture::{Alpha, check_png_out, is_png_name};
use crate::runner::Plan;
use crate::subject::Target;
use crate::{glrec, save, terminal};

const HOW_TO_SAVE: Text = Text::new(
    "There is no display, so the picture is drawn here. Add `--out picture.png` to save it.",
    "没有可用的显示器，所以画面显示在这里。加上 `--out picture.png` 可以把它保存下来。",
);

const EDITING: Text = Text::new("Your copies to edit: {files}", "可供修改的副本：{files}");

/// Draw a lesson, or your own shader, script or page: in a window, in a file, or in the terminal
#[derive(clap::Args)]
#[command(after_help = "Examples:
  glessons run 10 --trace
  glessons run 5 --api gles3 --time 1.5 --out waves.png
  glessons run 10 --skip useProgram
  glessons run mine.frag --texture photo.jpg --set u_zoom=2
  glessons run mine.frag --frames 90 --out loop.gif
  glessons run mine.frag --like glslviewer -D STEPS=64 --frame 30 --out later.png
  glessons run calls.js --trace
  glessons run page.html --time 2 --out page.png")]
pub struct Args {
    #[command(flatten)]
    draw: DrawArgs,
    /// Save a PNG, with no display needed. With --frames: f%04d.png, an animated .png, or a .gif
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Save this many frames, from --time on
    #[arg(long, value_name = "N", requires = "out", conflicts_with = "frame")]
    frames: Option<u32>,
    #[command(flatten)]
    run_up: RunUp,
    /// Draw again on every save, to --out or the terminal. A window always does
    #[arg(long, conflicts_with_all = ["json", "bare"])]
    watch: bool,
    /// Keep the alpha channel in the saved picture
    #[arg(long)]
    alpha: bool,
    /// Print every GL call with its arguments and source line
    #[arg(long)]
    trace: bool,
    /// Draw a variable over the whole picture, with its range, as `probe --show` does
    #[arg(long, value_name = "NAME[:LINE]", conflicts_with_all = ["frames", "alpha", "trace", "bare"])]
    show: Option<String>,
    /// Open a window with the picture alone, at exactly --size
    #[arg(long)]
    bare: bool,
    /// Save the calls, to be run again with no browser and none of the program's files
    #[arg(long, value_name = "FILE.glrec", conflicts_with = "show")]
    record: Option<PathBuf>,
}

pub(super) fn execute(args: Args, common: Common) -> Result<Status, Error> {
    let mut subject = args.draw.subject(common.lang)?;
    let animation = args.animation()?;
    if let (Target::Page(page), Some(animation)) = (&mut subject.target, &animation) {
        (page.frames, page.fps) = (animation.frames(), animation.fps());
    }
    args.run_up.prepare(&mut subject)?;
    if matches!(subject.target, Target::Recording(_)) && args.frames.is_some() {
        return Err(fill!(super::options::NOT_FOR_A_RECORDING, option = "--frames").into());
    }
    if args.draw.edit.is_some() && !common.json {
        let shaders = subject.editable()?.into_iter().map(|file| file.source.path().to_owned());
        let copies = Text::list(shaders.chain(subject.step_script().map(|(name, _)| name)));
        terminal::eprint(&format!("{}\n", fill!(EDITING, files = copies).get(common.lang)));
    }
    let last_save = RefCell::new(None);
    let draw = |plan: &Plan| match &args.show {
        Some(name) => probe::show(plan, &args.draw, args.run_up, name, args.out.as_deref(), common),
        None => draw(plan, &args, animation.as_ref(), &last_save, common),
    };
    if args.watch {
        return live::repeat(&subject, common, draw);
    }
    if args.out.is_none()
        && args.show.is_none()
        && args.record.is_none()
        && !common.json
        && window::has_display()
    {
        return window::open(subject, &args.draw, args.run_up, args.bare, args.trace, common);
    }
    draw(&subject.plan()?)
}

impl Args {
    fn alpha(&self) -> Alpha {
        if self.alpha { Alpha::Keep } else { Alpha::Opaque }
    }

    /// What `--out` names, unless it is one still PNG.
    fn animation(&self) -> Result<Option<Animation>, Error> {
        let Some(path) = &self.out else { return Ok(None) };
        if is_png_name(path) && self.frames.is_none() {
            return Ok(None);
        }
        Animation::new(path, self.frames.unwrap_or(1), self.run_up.fps, self.alpha()).map(Some)
    }
}

fn draw(
    plan: &Plan,
    args: &Args,
    animation: Option<&Animation>,
    last_save: &RefCell<Option<Save>>,
    common: Common,
) -> Result<Status, Error> {
    let mut frame = args.draw.frame(plan)?;
    if let Some(animation) = animation {
        animation.check()?;
        frame.delta = animation.fps().recip() as f32;
    } else if let Some(path) = &args.out {
        check_png_out(path)?;
    }
    args.record.as_deref().map_or(Ok(()), glrec::check_out)?;
    let watchdog = Watchdog::start(args.draw.timeout, common);
    let mut session = args.run_up.draw(plan, &frame, &watchdog)?;
    let picture = match animation.filter(|_| session.is_running()) {
        Some(animation) => frames::save(animation, &mut session, &frame, args.alpha(), &watchdog)?,
        None => session.picture(),
    };
    watchdog.pause();
    // The picture is saved first, since diagnosing it may draw again.
    if let (Some(path), Some(picture), None) = (&args.out, &picture, animation) {
        save::write_with(path, |file| session.present(picture, args.alpha()).write_png(file, args.alpha()))?;
    }
    watchdog.reset();
    let mut report = session.report(picture.as_ref());
    if args.watch && picture.is_some() {
        let save = Save::of(session.gl());
        report.remarks.extend(last_save.take().and_then(|old| save.change_since(&old)));
        last_save.replace(Some(save));
    }
    if let Some(path) = &args.record {
        watchdog.pause();
        glrec::save_session(path, &session, &report)?;
    }
    drop(watchdog);

    let calls = if args.trace { session.gl().trace() } else { Vec::new() };
    if common.json {
        let mut object = report.to_json(common.lang);
        object["api"] = session.gl().api().name().into();
        object["picture"] = if session.browser_picture().is_some() { "browser" } else { "replay" }.into();
        object["calls"] = serde_json::json!(calls);
        terminal::print_json(&object);
    } else {
        terminal::print(&terminal::report::render_trace(&calls, common.lang));
        if let Some(picture) = picture.filter(|_| args.out.is_none()) {
            terminal::print(&terminal::picture::render(&session.present(&picture, Alpha::Opaque)));
            if !args.watch {
                terminal::print(&format!("{}\n", HOW_TO_SAVE.get(common.lang)));
            }
        }
        report.remarks.iter().for_each(|remark| terminal::print(&format!("{}\n", remark.get(common.lang))));
        terminal::eprint(&terminal::report::render_findings(&report, common.lang));
    }
    Ok(Status::at_fault_if(report.has_errors()))
}

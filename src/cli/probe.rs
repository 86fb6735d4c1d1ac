//! `glessons probe`.

use std::path::{Path, PathBuf};

use super::options::{DrawArgs, point};
use super::run_up::RunUp;
use super::watchdog::Watchdog;
use super::{Common, Status};
use crate::diagnostic::Error;
use crate::inspect::{Query, Which};
use crate::picture::{Alpha, check_png_out};
use crate::runner::Plan;
use crate::terminal::Layout;
use crate::{save, terminal};

/// See every value that a shader computes for one pixel, or for one vertex
#[derive(clap::Args)]
#[command(after_help = "Examples:
  glessons probe 4 --at 400,300
  glessons probe mine.frag --at 10,20 --time 1.5
  glessons probe 31.2 --vertex 0 --draw 1
  glessons probe page.html --at 150,75
  glessons probe mine.frag --show uv --out uv.png")]
pub struct Args {
    #[command(flatten)]
    drawing: DrawArgs,
    #[command(flatten)]
    run_up: RunUp,
    /// The pixel, counted from 0,0 at the bottom left
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true, required_unless_present_any = ["show", "nth_vertex"])]
    at: Option<[f32; 2]>,
    /// Look at a draw's Nth vertex, counted from 0, in place of a pixel
    #[arg(long = "vertex", value_name = "N", conflicts_with_all = ["at", "show"])]
    nth_vertex: Option<u32>,
    /// With --vertex, the instance, counted from 0
    #[arg(long, value_name = "N", requires = "nth_vertex")]
    instance: Option<u32>,
    /// Draw a variable over the whole picture, with its range: d, uv.x, hit.normal, or d:14 for one line's
    #[arg(long, value_name = "NAME[:LINE]")]
    show: Option<String>,
    /// Save the variable's picture, or without --show the drawing, as a PNG
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Look at the frame's Nth draw, even one into a framebuffer [default: the one that decides the pixel; for a vertex, the last]
    #[arg(long, value_name = "N")]
    draw: Option<usize>,
    /// Look at the draw of this pass, such as "Buffer A" or BUFFER_0
    #[arg(long, value_name = "NAME", conflicts_with = "draw")]
    pass: Option<String>,
    /// List every turn of long loops
    #[arg(long)]
    every_turn: bool,
}

/// What to look at.
#[derive(Default)]
struct Request<'a> {
    query: Option<Query>,
    vertex: Option<Which>,
    every_turn: bool,
    show: Option<&'a str>,
    draw: Option<usize>,
    pass: Option<&'a str>,
    out: Option<&'a Path>,
}

pub(super) fn execute(args: Args, common: Common) -> Result<Status, Error> {
    let mut subject = args.drawing.subject(common.lang)?;
    args.run_up.prepare(&mut subject)?;
    let plan = subject.plan()?;
    let frame = args.drawing.frame(&plan)?;
    let query = args.at.map(|[x, y]| match (x.floor() as i64, y.floor() as i64) {
        // A chosen draw's framebuffer, or a page's canvas, has a size of its own, which the probe checks.
        (x @ 0.., y @ 0..)
            if args.draw.is_some()
                || args.pass.is_some()
                || plan.program.played().is_some()
                || plan.program.is_script() =>
        {
            Ok(Query::at(x.min(u32::MAX.into()) as u32, y.min(u32::MAX.into()) as u32))
        }
        (x, y) => Query::check(x, y, (frame.width, frame.height)),
    });
    let query = query.transpose()?.map(|query| Query { every_turn: args.every_turn, ..query });
    let request = Request {
        query,
        vertex: args
            .nth_vertex
            .map(|number| Which::Numbered { number, instance: args.instance.unwrap_or(0) }),
        every_turn: args.every_turn,
        show: args.show.as_deref(),
        draw: args.draw,
        pass: args.pass.as_deref(),
        out: args.out.as_deref(),
    };
    look(&plan, &args.drawing, args.run_up, request, common)
}

/// `run --show NAME`.
pub(super) fn show(
    plan: &Plan,
    drawing: &DrawArgs,
    run_up: RunUp,
    name: &str,
    out: Option<&Path>,
    common: Common,
) -> Result<Status, Error> {
    look(plan, drawing, run_up, Request { show: Some(name), out, ..Request::default() }, common)
}

fn look(
    plan: &Plan,
    drawing: &DrawArgs,
    run_up: RunUp,
    request: Request,
    common: Common,
) -> Result<Status, Error> {
    request.out.map(check_png_out).transpose()?;
    let frame = drawing.frame(plan)?;
    let watchdog = Watchdog::start(drawing.timeout, common);
    let session = run_up.draw(plan, &frame, &watchdog)?;
    let of_pass = request.pass.filter(|_| session.is_running()).map(|name| session.draw_of_pass(name));
    let draw = of_pass.transpose()?.or(request.draw);
    watchdog.reset();
    let (picture, report, probe) = match request.query.filter(|_| session.is_running()) {
        Some(query) => {
            let (picture, report, probe) = session.report_and_probe(&Query { draw, ..query });
            (picture, report, Some(probe))
        }
        None => {
            let picture = session.picture();
            let report = session.report(picture.as_ref());
            (picture, report, None)
        }
    };
    watchdog.reset();
    let vertex = request.vertex.filter(|_| picture.is_some());
    let probe = probe.or(vertex.map(|which| session.probe_vertex(which, draw, request.every_turn)));
    watchdog.reset();
    let shown = request.show.filter(|_| picture.is_some()).map(|name| session.show(name, draw));
    drop(watchdog);
    let (probe, shown) = match (probe.transpose(), shown.transpose()) {
        (Ok(probe), Ok(shown)) => (probe, shown),
        // The report says why nothing could be looked at.
        _ if report.has_errors() => (None, None),
        (Err(error), _) | (_, Err(error)) => return Err(error),
    };

    let drawing = picture
        .as_ref()
        .filter(|_| request.out.is_some())
        .map(|picture| session.present(picture, Alpha::Opaque));
    let saved =
        if request.show.is_some() { shown.as_ref().map(|shown| &shown.picture) } else { drawing.as_deref() };
    if let Some((path, picture)) = request.out.zip(saved) {
        save::write_with(path, |file| picture.write_png(file, Alpha::Opaque))?;
    }
    if common.json {
        let mut object = report.to_json(common.lang);
        let empty = || serde_json::json!({ "color": null, "values": [] });
        for (key, value) in
            probe.map_or_else(empty, |probe| probe.to_json()).as_object().into_iter().flatten()
        {
            object[key] = value.clone();
        }
        object["show"] = shown.map(|shown| shown.to_json()).into();
        terminal::print_json(&object);
    } else {
        let layout = Layout::of_stdout(common.lang);
        if let Some(shown) = &shown {
            terminal::print(&terminal::probe::render_shown(shown, request.out.is_none(), layout));
        }
        if let Some(probe) = &probe {
            terminal::print(&terminal::probe::render(probe, layout));
        }
        terminal::eprint(&terminal::report::render_findings(&report, common.lang));
    }
    Ok(Status::at_fault_if(report.has_errors()))
}

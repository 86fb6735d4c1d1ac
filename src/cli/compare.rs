//! `glessons compare`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::options::DrawArgs;
use super::watchdog::Watchdog;
use super::{Common, Status};
use crate::course::contrast::Contrast;
use crate::diagnostic::wording::convert::NO_COUNTERPART;
use crate::diagnostic::{Diagnostic, Error, Lang, Severity, Text};
use crate::gl::Api;
use crate::picture::{Alpha, Difference, Picture, check_png_out};
use crate::runner::{Plan, Session};
use crate::save;
use crate::scene::Frame;
use crate::subject::{Subject, Target};
use crate::terminal::comparison::Side;
use crate::terminal::{self, Layout};

const NO_API: Text =
    Text::new("`compare` runs both APIs, so leave out `--api`", "`compare` 会运行两种 API，请去掉 `--api`");

/// Show WebGL1 beside GLES3: sources, calls and pictures
#[derive(clap::Args)]
#[command(mut_arg("api", |api| api.hide(true)), after_help = "Examples:
  glessons compare 10
  glessons compare 5 --time 1.5 --out both.png")]
pub struct Args {
    #[command(flatten)]
    draw: DrawArgs,
    /// Save a PNG: WebGL1's picture, GLES3's and their difference, side by side
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(super) fn execute(args: Args, common: Common) -> Result<Status, Error> {
    if args.draw.api.is_some() {
        return Err(Error(NO_API));
    }
    let plans = plans(&args.draw.subject_but_a_page("compare", common.lang)?, &args.draw, common)?;
    args.out.as_deref().map(check_png_out).transpose()?;
    let frame = args.draw.frame(&plans[0])?;
    let watchdog = Watchdog::start(args.draw.timeout, common);
    let runs = plans.iter().map(|plan| run(plan, &frame, &watchdog)).collect::<Result<Vec<_>, _>>()?;
    drop(watchdog);
    let (sides, skips): (Vec<Side>, Vec<_>) = runs.into_iter().unzip();
    // A call that only one API makes can still be skipped.
    skips.into_iter().reduce(Result::or).unwrap_or(Ok(()))?;

    let pictures: Option<Vec<&Picture>> = sides.iter().map(|side| side.picture.as_ref()).collect();
    let difference = match pictures.as_deref() {
        Some([webgl1, gles3]) => Some(webgl1.difference(gles3)),
        _ => None,
    };
    if let Some((path, pictures)) = args.out.as_ref().zip(pictures) {
        write(path, &pictures)?;
    }
    if common.json {
        terminal::print_json(&to_json(&plans, &sides, difference, common.lang));
    } else {
        terminal::page([terminal::comparison::render(
            &plans,
            &sides,
            difference,
            Layout::of_stdout(common.lang),
        )]);
    }
    Ok(Status::at_fault_if(sides.iter().any(|side| side.report.has_errors())))
}

/// A plan for each API that the subject has a form for, WebGL1's first.
fn plans(subject: &Subject, draw: &DrawArgs, common: Common) -> Result<Vec<Plan>, Error> {
    let under = |api| Subject { api: Some(api), ..subject.clone() }.plan();
    if let Target::Step { id, .. } = subject.target {
        return id.apis().into_iter().map(under).collect();
    }
    let mut own = subject.plan()?;
    if own.program.is_script() {
        // A script for WebGL1 is also given a WebGL2 context. One that asks for WebGL2 has one form.
        let _watchdog = Watchdog::start(draw.timeout, common);
        let asked = Session::start(&own, &draw.frame(&own)?)?.gl().api();
        return Api::ALL.into_iter().skip_while(|api| *api != asked).map(under).collect();
    }
    let is_older = own.api == Api::WebGl1;
    let other = own.shaders.as_ref().filter(|shaders| shaders.wgsl.is_none());
    match other.map(|_| under(if is_older { Api::Gles3 } else { Api::WebGl1 })).transpose()? {
        Some(other) if other.shaders.is_some() => {
            Ok(if is_older { vec![own, other] } else { vec![other, own] })
        }
        other => {
            // What stops the conversion is no fault in the shader itself.
            let obstacles = other
                .into_iter()
                .flat_map(|other| other.findings)
                .filter(|found| found.code == NO_COUNTERPART.code);
            own.findings.extend(obstacles.map(|found| Diagnostic { severity: Severity::Note, ..found }));
            Ok(vec![own])
        }
    }
}

/// What the plan drew, and whether it made each call that was to be skipped.
fn run(plan: &Plan, frame: &Frame, watchdog: &Watchdog) -> Result<(Side, Result<(), Error>), Error> {
    watchdog.reset();
    let mut session = Session::start(plan, frame)?;
    session.draw_with(frame, &|| watchdog.reset());
    let picture = session.picture();
    watchdog.reset();
    let report = session.report(picture.as_ref());
    let picture = picture.map(|picture| session.present(&picture, Alpha::Opaque).into_owned());
    Ok((Side { picture, report, calls: session.gl().trace() }, session.check_skips()))
}

fn write(path: &Path, pictures: &[&Picture]) -> Result<(), Error> {
    let whole = match pictures {
        [webgl1, gles3] => Picture::side_by_side(&[webgl1, gles3, &webgl1.difference_map(gles3)]),
        _ => Picture::side_by_side(pictures),
    };
    save::write_with(path, |file| whole.write_png(file, Alpha::Opaque))
}

fn to_json(plans: &[Plan], sides: &[Side], difference: Option<Difference>, lang: Lang) -> Value {
    let mut object = json!({
        "apis": plans.iter().map(|plan| plan.api).collect::<Vec<_>>(),
        "differing_pixels": difference.map(|difference| difference.differing_pixels),
        "max_difference": difference.map(|difference| difference.max_difference),
        "shaders": [],
        "calls": [],
    });
    for (plan, side) in plans.iter().zip(sides) {
        object[plan.api.name()] = side.report.to_json(lang);
    }
    if let [Plan { shaders: Some(webgl1), .. }, Plan { shaders: Some(gles3), .. }] = plans {
        let describe = |(files, contrast): (_, Contrast)| json!({ "files": files, "differences": contrast.to_json(lang) });
        object["shaders"] = Contrast::of_programs(webgl1, gles3).map(describe).collect();
    }
    if let [webgl1, gles3] = sides {
        object["calls"] = Contrast::of_calls(&webgl1.calls, &gles3.calls).to_json(lang);
    }
    object
}

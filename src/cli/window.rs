//! Opens the window, and prints what it finds.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

pub use crate::studio::{has_display, serve};

use super::options::DrawArgs;
use super::run_up::RunUp;
use super::{Common, Status};
use crate::course::StepId;
use crate::diagnostic::{Error, Lang, Severity, Text};
use crate::practice::Folder;
use crate::studio::{self, Launch, News};
use crate::subject::{Subject, Target};
use crate::terminal;

const MENDED: Text = Text::new("No problems now.", "问题已解决。");
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) fn open(
    subject: Subject,
    args: &DrawArgs,
    run_up: RunUp,
    bare: bool,
    trace: bool,
    common: Common,
) -> Result<Status, Error> {
    let status = Rc::new(Cell::new(Status::Fine));
    // A page is run once, by the process that draws.
    let size = if let Target::Page(page) = &subject.target { page.size } else { subject.plan()?.size };
    let launch = Launch {
        frame: args.frame_of(size)?,
        run_up: run_up.frame.map(|frames| (frames, run_up.fps)),
        is_paused: args.time.is_some() || run_up.frame.is_some() || subject.is_played(),
        subject,
        is_sized: args.size.is_some(),
        timeout: args.timeout,
        lang: common.lang,
        listener: printer(trace, common.lang, status.clone()),
    };
    if bare { studio::open_bare(launch) } else { studio::open(launch) }?;
    Ok(status.get())
}

/// `glessons` with no arguments.
pub(super) fn open_course(common: Common) -> Result<Status, Error> {
    let subject = Subject { lang: common.lang, ..Subject::step(StepId::find("1")?) };
    studio::open(Launch {
        frame: subject.plan()?.first_frame(),
        subject,
        is_sized: false,
        run_up: None,
        is_paused: false,
        timeout: DEFAULT_TIMEOUT,
        lang: common.lang,
        listener: Box::new(|_| {}),
    })?;
    Ok(Status::Fine)
}

pub(super) fn open_practice(folder: Folder, timeout: Duration, common: Common) -> Result<Status, Error> {
    studio::open_practice(folder, timeout, common.lang).and(Ok(Status::Fine))
}

/// Prints each piece of news that differs from the last of its kind, and keeps `status` up to date.
fn printer(trace: bool, lang: Lang, status: Rc<Cell<Status>>) -> Box<dyn FnMut(News)> {
    let (mut calls, mut remarks, mut findings) = (String::new(), String::new(), String::new());
    let is_new = |last: &mut String, text: String| std::mem::replace(last, text) != *last;
    Box::new(move |news| {
        let (said, is_at_fault, is_sound) = match news {
            News::Calls(traced) => {
                if trace && is_new(&mut calls, terminal::report::render_trace(traced, lang)) {
                    terminal::print(&calls);
                }
                return;
            }
            News::Findings(report) => {
                let lines = report.remarks.iter().map(|remark| format!("{}\n", remark.get(lang)));
                if is_new(&mut remarks, lines.collect()) {
                    terminal::print(&remarks);
                }
                let is_sound = report.diagnostics.iter().all(|found| found.severity == Severity::Note);
                (terminal::report::render_findings(report, lang), report.has_errors(), is_sound)
            }
            News::Fault(fault) => (terminal::diagnostics::render_error(fault, lang), true, false),
        };
        if is_new(&mut findings, said) {
            terminal::eprint(&findings);
        }
        if status.replace(Status::at_fault_if(is_at_fault)) == Status::AtFault && is_sound {
            terminal::eprint(&format!("{}\n", MENDED.get(lang)));
        }
    })
}

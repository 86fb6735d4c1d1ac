//! Saved recordings, which run with no browser and none of the program's files.

mod format;
mod play;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::path::Path;
use std::sync::Arc;

pub use play::plan;

use crate::diagnostic::{Diagnostic, Error, Text, fill};
use crate::doctor;
use crate::gl::{Call, Canvas, Gl, Numbering, Object};
use crate::language::Source;
use crate::picture::{Alpha, Picture};
use crate::runner::{Report, Session};
use crate::save::{self, Kind};

const NOT_NAMED_SO: Text = Text::new(
    "cannot record to {path}: end the name in .glrec, by which `run` knows a recording",
    "无法录制到 {path}：文件名请以 .glrec 结尾，`run` 靠它识别录制文件",
);

const RECORDING: Kind = Kind {
    noun: Text::new("a recording", "录制文件"),
    extensions: &["glrec"],
    recognises: |head| head.starts_with(format::MAGIC),
};

/// What a file holds beside the calls.
#[derive(Default)]
pub struct Extras {
    /// The user's own, for quoting and for the window.
    pub files: Vec<Arc<Source>>,
    /// The colour of the page behind the canvas, if there was a page.
    pub backdrop: Option<[u8; 3]>,
    pub browser_picture: Option<Picture>,
    /// All that was reported, about the page as well as about the calls.
    pub findings: Vec<Diagnostic>,
    /// The codes of what the doctor found in the calls alone.
    pub codes: Vec<String>,
}

struct Saved {
    canvas: Canvas,
    limits: Vec<(u32, i64)>,
    is_script: bool,
    steps: Vec<Step>,
    extras: Extras,
}

enum Step {
    Call(Call),
    Numbering(Numbering),
    Frame,
    /// Whether the calls that follow are a checkpoint's.
    Checkpoint(bool),
    UsedEarlier(Vec<Object>),
}

pub fn is_recording(path: &Path) -> bool {
    save::has_extension(path, RECORDING.extensions)
}

/// Whether a name that the user gave may be recorded to. Ask before the work.
pub fn check_out(path: &Path) -> Result<(), Error> {
    if !is_recording(path) {
        return Err(fill!(NOT_NAMED_SO, path = path.display()).into());
    }
    save::check(path, &RECORDING)
}

/// Saves what a context has recorded. It fills in [`Extras::codes`].
pub fn save(path: &Path, gl: &Gl, mut extras: Extras) -> Result<(), Error> {
    extras.codes = diagnose(gl, &extras).iter().map(|found| found.code.to_string()).collect();
    save::write_with(path, |file| write::write(file, &gl.recording(), &extras))
}

pub fn save_session(path: &Path, session: &Session, report: &Report) -> Result<(), Error> {
    let behind = session.gl().state().limits.is_script.then(|| {
        let [red, green, blue, _] =
            session.present(&Picture::new(1, 1, vec![0; 4]), Alpha::Opaque).pixel(0, 0);
        [red, green, blue]
    });
    let (files, browser_picture) = (session.files(), session.browser_picture().cloned());
    let extras = Extras {
        files,
        backdrop: behind,
        browser_picture,
        findings: report.diagnostics.clone(),
        codes: Vec::new(),
    };
    save(path, session.gl(), extras)
}

/// What the doctor finds in the calls alone.
fn diagnose(gl: &Gl, extras: &Extras) -> Vec<Diagnostic> {
    let recording = gl.recording();
    match &extras.browser_picture {
        Some(picture) => doctor::diagnose_without_drawing(&recording, picture),
        None => doctor::diagnose(&recording, recording.builds().then(|| gl.picture()).as_ref(), &[]),
    }
}

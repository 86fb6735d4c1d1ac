//! A page as something that the runner can draw.

use std::sync::{Arc, Mutex, Weak};

use super::replay::Replay;
use super::tape::{Request, Tape};
use super::wire::Record;
use crate::diagnostic::{Diagnostic, Error, Text, fill};
use crate::gl::Gl;
use crate::language::Source;
use crate::picture::{Alpha, Picture};
use crate::runner::{Plan, Playback, Played};

const LATE: Text = Text::new(
    "Nothing was drawn by the time asked for, so the page ran on to {seconds} s.",
    "到指定的时刻还没有画出任何内容，所以页面继续运行到了 {seconds} 秒。",
);

/// Runs the page in a browser, unless a plan that is still held has its recording and no file has changed.
pub fn plan(request: &Request) -> Result<Plan, Error> {
    static LATEST: Mutex<Option<(Request, Weak<Tape>)>> = Mutex::new(None);
    let mut latest = LATEST.lock().unwrap();
    let held = latest.as_ref().filter(|(old, _)| old == request).and_then(|(_, tape)| tape.upgrade());
    let tape = match held.filter(|tape| tape.is_current()) {
        Some(tape) => tape,
        None => Arc::new(Tape::record(request)?),
    };
    *latest = Some((request.clone(), Arc::downgrade(&tape)));

    let own_files = tape.sources.lock().unwrap().own_files().to_vec();
    let texts = own_files.iter().map(|file| Arc::new(Source::new(&file.name, &file.text))).collect();
    let (findings, files) = (tape.findings.clone(), tape.files.keys().cloned().collect());
    let context = tape.main.as_ref().map(|main| (main.canvas(), main.limits.clone()));
    let start = Arc::new(move || Box::new(Playing::new(&tape)) as Box<dyn Playback>);
    Ok(Plan {
        findings,
        files,
        size: request.size,
        ..Plan::played(Played { context, is_script: true, start, texts })
    })
}

struct Playing {
    records: Box<dyn Iterator<Item = Record>>,
    replay: Replay,
    late: Option<f64>,
}

impl Playing {
    fn new(tape: &Arc<Tape>) -> Self {
        let replay = Replay::new(tape.sources.clone(), tape.main.as_ref().map(|main| main.context));
        Self { records: Box::new(tape.clone().records()), replay, late: tape.late }
    }
}

impl Playback for Playing {
    fn advance(&mut self, gl: &Gl, is_altered: bool, on_progress: &dyn Fn()) {
        self.replay.is_altered = is_altered;
        for record in &mut self.records {
            if matches!(record, Record::Note(_)) {
                on_progress();
            }
            // What could fail is another canvas's context, and this one can do without it.
            if let Ok(Some(shot)) = self.replay.take(record, Some(gl))
                && shot.is_late == self.late.is_some()
            {
                // Whatever follows the last shot is no part of it.
                if shot.is_last {
                    self.records = Box::new(std::iter::empty());
                }
                return;
            }
        }
        self.replay.finish(Some(gl));
    }

    fn browser_picture(&self) -> Option<&Picture> {
        self.replay.browser_picture()
    }

    fn present(&self, gl: &Gl, picture: &Picture, alpha: Alpha) -> Picture {
        picture.on_page(self.replay.backdrop(), alpha, gl.state().canvas.premultiplied_alpha)
    }

    fn diagnose(&self, gl: &Gl) -> Vec<Diagnostic> {
        self.replay.diagnose(Some(gl))
    }

    fn remarks(&self) -> Vec<Text> {
        Vec::from_iter(self.late.map(|time| fill!(LATE, seconds = format!("{:.2}", time / 1000.0))))
    }
}

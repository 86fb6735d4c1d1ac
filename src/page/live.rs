//! `serve`: each open page is replayed as it runs, in a process of its own that can be killed.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::replay::Replay;
use super::root::Root;
use super::sources::{Shared, Sources};
use super::wire::{self, Note, Record};
use crate::diagnostic::wording::gl::TIMEOUT;
use crate::diagnostic::{Diagnostic, Error, Lang, Text, fill};
use crate::glrec::{self, Extras};
use crate::language::Source;
use crate::worker::{self, Lost, Worker};

const DIED: Text =
    Text::new("the graphics driver stopped while replaying the page", "显卡驱动在重放页面时意外退出");
const NO_CANVAS: Text =
    Text::new("the page has no WebGL canvas to show in the window", "页面没有可以在窗口中显示的 WebGL 画布");

/// One open page.
pub struct Live {
    worker: Worker<Request, Result<Reply, Error>>,
    opening: Option<Opening>,
    timeout: Duration,
}

#[derive(Serialize, Deserialize)]
struct Opening {
    root: Root,
    /// Where to save the recording that the window is to open.
    recording: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Request {
    opening: Option<Opening>,
    batch: Vec<u8>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Reply {
    pub diagnosis: Option<Diagnosis>,
    /// A call was refused that had not been before, so a diagnosis is due.
    pub has_news: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Diagnosis {
    /// The page's file.
    pub page: String,
    pub findings: Vec<Diagnostic>,
    /// The user asked for it.
    pub is_asked: bool,
    /// She asked for the window too, and this is how saving the recording for it went.
    pub window: Option<Result<(), Error>>,
}

impl Live {
    pub fn start(root: Root, recording: PathBuf, timeout: Duration) -> Result<Self, Error> {
        Ok(Self { worker: Worker::start("page")?, opening: Some(Opening { root, recording }), timeout })
    }

    /// After an error it is of no more use.
    pub fn take(&mut self, batch: Vec<u8>) -> Result<Reply, Error> {
        match self.worker.call(&Request { opening: self.opening.take(), batch }, self.timeout) {
            Ok((reply, _)) => reply,
            Err(Lost::Died) => Err(Error(DIED)),
            Err(Lost::TimedOut) => {
                let Diagnostic { message, help, .. } = fill!(TIMEOUT, seconds = self.timeout.as_secs_f32());
                Err(Error(Text::from_fn(|lang: Lang| format!("{} ({})", message.get(lang), help.get(lang)))))
            }
        }
    }
}

/// Whether a batch is the first of its stream.
pub fn opens(batch: &[u8]) -> bool {
    first_note(batch).is_some_and(|note| matches!(note, Note::Page { .. }))
}

/// Whether a batch says that its page has been closed.
pub fn closes(batch: &[u8]) -> bool {
    first_note(batch).is_some_and(|note| matches!(note, Note::End { .. }))
}

fn first_note(batch: &[u8]) -> Option<Note> {
    match wire::records(batch.get(..batch.len().min(1 << 16))?).next()? {
        Ok(Record::Note(note)) => Some(*note),
        _ => None,
    }
}

struct Replaying {
    replay: Replay,
    sources: Shared,
    recording: PathBuf,
    refusals: usize,
}

/// `glessons worker page`.
pub fn serve() {
    let mut page = None;
    worker::serve(|Request { opening, batch }| {
        if let Some(Opening { root, recording }) = opening {
            let sources = Sources::shared(root);
            page = Some(Replaying {
                replay: Replay::new(sources.clone(), None),
                sources,
                recording,
                refusals: 0,
            });
        }
        (page.as_mut().map_or(Ok(Reply::default()), |page| page.take(&batch)), [])
    });
}

impl Replaying {
    fn take(&mut self, batch: &[u8]) -> Result<Reply, Error> {
        let mut diagnosis = None;
        for record in wire::records(batch) {
            let Some(shot) = self.replay.take(record?, None)?.cloned() else { continue };
            let mut findings = self.replay.diagnose(None);
            let mut sources = self.sources.lock().unwrap();
            // Not every page in her folder is meant to draw.
            if !shot.is_asked && !self.replay.has_context() && !sources.mentions_webgl() {
                findings.retain(|finding| finding.code != "no-context");
            }
            let page = sources.page_file().map(|file| file.name.clone()).unwrap_or_default();
            let window = shot.opens_window.then(|| {
                let files =
                    sources.own_files().iter().map(|file| Arc::new(Source::new(&file.name, &file.text)));
                let extras = Extras {
                    files: files.collect(),
                    backdrop: Some(self.replay.backdrop()),
                    browser_picture: self.replay.browser_picture().cloned(),
                    findings: findings.clone(),
                    codes: Vec::new(),
                };
                glrec::save(&self.recording, self.replay.own_gl().ok_or(NO_CANVAS)?, extras)
            });
            diagnosis = Some(Diagnosis { page, findings, is_asked: shot.is_asked, window });
        }
        let before = std::mem::replace(&mut self.refusals, self.replay.refusals());
        Ok(Reply { has_news: self.refusals > before && diagnosis.is_none(), diagnosis })
    }
}

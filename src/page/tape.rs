//! `run`: has a headless browser run a page, and keeps what it sends in a temporary file.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::browser::{Browser, Visit};
use super::recorder::{Mode, Schedule};
use super::root::Root;
use super::server::{Listener, Options, Server};
use super::sources::{Shared, Sources};
use super::stream::{Event, Step, Stream};
use super::wire::{self, Context, Record, Shot};
use crate::diagnostic::wording::page::PAGE_HANGS;
use crate::diagnostic::{Diagnostic, Error, Text, fill};
use crate::gl::{Api, Canvas, Gl};

const CANNOT_KEEP: Text =
    Text::new("cannot keep the page's recording: {cause}", "无法暂存页面的记录：{cause}");
const TOO_LONG: Text = Text::new(
    "the page's recording is over 4 GiB; ask for an earlier `--time`, or fewer `--frames`",
    "页面的记录超过了 4 GiB；请把 `--time` 调早一些，或者减少 `--frames`",
);
const RESTLESS: Text =
    Text::new("the page keeps loading itself or another page", "页面在不停地重新加载或跳转");
const NO_ANSWER: Text = Text::new(
    "the browser started but never opened the page; try `glessons serve`, or name another with GLESSONS_BROWSER",
    "浏览器已启动，却一直没有打开页面；请试试 `glessons serve`，或者用 GLESSONS_BROWSER 另指定一个",
);

/// In bytes.
const LONGEST_TAPE: u64 = 4 << 30;
/// A page may lead to another, and that to another, so many times.
const MOST_PAGES: usize = 8;
/// A browser's first start on a slow disk is not the page's fault.
const START_TIME: Duration = Duration::from_secs(60);

/// Nor is starting the processes that run and draw it.
const OPENING_TIME: Duration = Duration::from_secs(3);

pub struct Tape {
    pub sources: Shared,
    file: Mutex<File>,
    /// The length of each batch in the file.
    batches: Vec<usize>,
    /// The context of the canvas that stands for the page.
    pub main: Option<Context>,
    /// When, in milliseconds, a page that had drawn nothing by its first shot was pictured instead.
    pub late: Option<f64>,
    /// All that there is to say when the page has no context; otherwise only that it hung, if it did.
    pub findings: Vec<Diagnostic>,
    /// Each file that the page asked for, as it then was.
    pub files: BTreeMap<PathBuf, Stamp>,
    /// It is being cleared away while the tape is played.
    _browser: Browser,
}

type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let found = path.metadata().ok()?;
    Some((found.modified().ok()?, found.len()))
}

enum Message {
    /// The browser has asked for the page.
    Opened,
    Batch(u32, Vec<u8>),
    BrowserEnded(Error),
}

struct Inbox {
    messages: SyncSender<Message>,
    files: Mutex<BTreeMap<PathBuf, Stamp>>,
}

impl Listener for Inbox {
    fn batch(&self, stream: u32, batch: Vec<u8>) -> Value {
        let _ = self.messages.send(Message::Batch(stream, batch));
        json!({})
    }

    fn file(&self, path: &Path) {
        let mut files = self.files.lock().unwrap();
        if files.is_empty() {
            let _ = self.messages.try_send(Message::Opened);
        }
        if files.len() < super::MOST_WATCHED {
            files.entry(path.to_owned()).or_insert_with(|| stamp(path));
        }
    }
}

/// One page's stream, as far as it has come.
struct Taking {
    stream: Stream,
    file: File,
    batches: Vec<usize>,
    contexts: Vec<Context>,
    painted: BTreeSet<u32>,
    shot: Option<Shot>,
    has_ended: bool,
}

impl Tape {
    pub fn record(request: &Request) -> Result<Self, Error> {
        let Request { root, size, is_offline, timeout, .. } = request;
        let schedule = Schedule {
            // To the microsecond, so that a timer set for 100 ms has run by `--time 0.1`, and one for 700 by 0.7.
            start: (1e6 * f64::from(request.time.max(0.0))).round() / 1e3,
            interval: 1000.0 / request.fps,
            count: request.frames,
            patience: 1000.0 * timeout.as_secs_f64(),
        };
        let (sender, messages) = mpsc::sync_channel(4);
        let inbox = Arc::new(Inbox { messages: sender.clone(), files: Mutex::default() });
        let options = Options { root: root.clone(), mode: Mode::Run(schedule), port: 0, origins: Vec::new() };
        let server = Server::start(options, inbox.clone())?;
        let url = server.origin() + &root.page_address();
        let visit = Visit { url: &url, port: server.port(), size: *size, is_offline: *is_offline };
        let browser = Browser::start(&visit, move |error| drop(sender.send(Message::BrowserEnded(error))))?;
        // Loads the driver while the browser starts.
        drop(Gl::headless(Canvas::new(Api::WebGl1, 1, 1))?);

        let (mut pages, mut taking) = (Vec::new(), None);
        let mut deadline = Instant::now() + START_TIME.max(*timeout);
        while let Ok(message) = messages.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            let (page, batch) = match message {
                Message::Opened => {
                    // A page that hangs at once sends nothing.
                    taking = Some(Taking::new(Sources::shared(root.clone()))?);
                    deadline = Instant::now() + *timeout + OPENING_TIME;
                    continue;
                }
                Message::Batch(page, batch) => (page, batch),
                Message::BrowserEnded(error) => return Err(error),
            };
            if !pages.contains(&page) {
                pages.push(page);
                taking = Some(Taking::new(Sources::shared(root.clone()))?);
            }
            if pages.len() > MOST_PAGES {
                return Err(Error(RESTLESS));
            }
            let Some(taking) = taking.as_mut().filter(|_| pages.last() == Some(&page) && !batch.is_empty())
            else {
                continue;
            };
            taking.take(&batch)?;
            if taking.has_ended {
                break;
            }
            deadline = Instant::now() + *timeout;
        }
        browser.dismiss();
        let files = std::mem::take(&mut *inbox.files.lock().unwrap());
        Ok(taking.ok_or(NO_ANSWER)?.into_tape(files, *timeout, browser))
    }

    /// Whether no file that the page asked for has changed since.
    pub fn is_current(&self) -> bool {
        self.files.iter().all(|(path, old)| stamp(path) == *old)
    }

    pub fn records(self: Arc<Self>) -> impl Iterator<Item = Record> {
        let mut offset = 0;
        let read = move |index: usize| {
            let mut batch = vec![0; *self.batches.get(index)?];
            let mut file = self.file.lock().unwrap();
            file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(&mut batch)).ok()?;
            offset += batch.len() as u64;
            // Each was read once already, as it came.
            Some(wire::records(&batch).flatten().collect::<Vec<_>>())
        };
        (0..).map_while(read).flatten()
    }
}

impl Taking {
    fn new(sources: Shared) -> Result<Self, Error> {
        let (batches, contexts, painted, shot) = Default::default();
        let file = tempfile::tempfile().map_err(cannot_keep)?;
        Ok(Self { stream: Stream::new(sources), file, batches, contexts, painted, shot, has_ended: false })
    }

    fn take(&mut self, batch: &[u8]) -> Result<(), Error> {
        self.file.write_all(batch).map_err(cannot_keep)?;
        self.batches.push(batch.len());
        if self.file.stream_position().map_err(cannot_keep)? > LONGEST_TAPE {
            return Err(Error(TOO_LONG));
        }
        for record in wire::records(batch) {
            match self.stream.take(record?)? {
                Some(Event::Opened(context)) => self.contexts.push(context),
                Some(Event::Steps(context, steps)) if matches!(steps.first(), Some(Step::BeginFrame)) => {
                    self.painted.insert(context);
                }
                Some(Event::Shot(shot, _)) => self.shot = Some(shot),
                Some(Event::End) => self.has_ended = true,
                _ => {}
            }
        }
        Ok(())
    }

    fn into_tape(self, files: BTreeMap<PathBuf, Stamp>, timeout: Duration, browser: Browser) -> Tape {
        let Self {
            stream: Stream { sources, troubles, .. },
            file,
            batches,
            contexts,
            painted,
            shot,
            has_ended,
        } = self;
        let chosen = shot.as_ref().and_then(|shot| shot.main_canvas(|context| painted.contains(&context)));
        let is_chosen = |context: &&Context| chosen.is_some_and(|chosen| chosen.context == context.context);
        let main = contexts.iter().find(is_chosen).or(contexts.last()).cloned();
        let mut findings =
            Vec::from_iter((!has_ended).then(|| fill!(PAGE_HANGS, seconds = timeout.as_secs_f32())));
        if main.is_none() {
            // A page that hangs may well have a context that we never heard of.
            findings = troubles.around(findings, !has_ended, &mut sources.lock().unwrap());
        }
        let late = shot.filter(|shot| shot.is_late).map(|shot| shot.time);
        Tape { sources, file: Mutex::new(file), batches, main, late, findings, files, _browser: browser }
    }
}

fn cannot_keep(cause: io::Error) -> Error {
    Error(fill!(CANNOT_KEEP, cause = cause))
}

/// All that decides what a browser makes of a page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// As the user named it.
    pub path: PathBuf,
    pub root: Root,
    /// Of the browser's window.
    pub size: (u32, u32),
    /// Of the first frame to picture, in seconds.
    pub time: f32,
    pub frames: u32,
    pub fps: f64,
    pub is_offline: bool,
    pub timeout: Duration,
}

//! Sorts a page's records into the steps of each canvas, and what went wrong beside them.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::sources::Shared;
use super::troubles::Troubles;
use super::wire::{Argument, Context, Note, Record, Shot, Verdict, words};
use crate::diagnostic::{Error, Place, Text};
use crate::gl::js::JsCall;
use crate::gl::{Numbering, Site};
use crate::picture::Picture;

const TOO_MUCH: Text = Text::new(
    "the page hands WebGL more data at once than can be recorded (the limit is 320 MiB)",
    "页面一次交给 WebGL 的数据太多，无法记录（上限是 320 MiB）",
);

/// The recorder's own numbers stay below this.
const MOST_NAMES: u32 = 1 << 15;
/// A browser keeps about 16 contexts, and drops the oldest.
const MOST_CONTEXTS: usize = 32;
/// A longer frame is replayed in parts, so that it need not be held whole.
const LONGEST_FRAME: usize = 1 << 18;

/// One thing to do on a canvas's `Gl`.
pub enum Step {
    /// The browser has shown the canvas, and what follows draws on it afresh.
    BeginFrame,
    Resize(u32, u32, Site),
    /// For the link that follows.
    Number(Numbering),
    Call(Call),
}

pub struct Call {
    pub name: Arc<str>,
    /// `None` when `Gl` does not have it.
    pub known: Option<JsCall>,
    pub arguments: Vec<Argument>,
    pub site: Site,
    pub is_from_library: bool,
    /// The page's number for the handle that it returned, or 0.
    pub made: u32,
    pub verdict: Option<Box<Verdict>>,
}

pub enum Event {
    Opened(Context),
    /// For the context with this number.
    Steps(u32, Vec<Step>),
    Forget(Vec<u32>),
    /// With the browser's pictures, by context.
    Shot(Shot, BTreeMap<u32, Arc<Picture>>),
    End,
}

struct Stack {
    places: Arc<[Place]>,
    is_from_library: bool,
}

/// Whether a frame wipes the canvas is known only at its end, so its steps wait for that.
#[derive(Default)]
struct OpenFrame {
    steps: Vec<Step>,
    has_begun: bool,
}

pub struct Stream {
    pub sources: Shared,
    pub troubles: Troubles,
    methods: FxHashMap<u32, (Arc<str>, Option<JsCall>)>,
    stacks: FxHashMap<u32, Stack>,
    frames: BTreeMap<u32, OpenFrame>,
    last_context: u32,
    pictures: BTreeMap<u32, Arc<Picture>>,
}

impl Stream {
    pub fn new(sources: Shared) -> Self {
        let (troubles, methods, stacks, frames, pictures) = Default::default();
        let mut stream = Self { sources, troubles, methods, stacks, frames, last_context: 0, pictures };
        stream.stacks.insert(0, Stack { places: Arc::new([]), is_from_library: false });
        stream
    }

    /// Gives what this record completes, if anything.
    pub fn take(&mut self, record: Record) -> Result<Option<Event>, Error> {
        match record {
            Record::Note(note) if matches!(*note, Note::Overflow) => return Err(Error(TOO_MUCH)),
            Record::Note(note) => return Ok(self.note(*note)),
            Record::Call(call) => {
                let (Some((name, known)), Some(stack)) =
                    (self.methods.get(&call.method), self.stacks.get(&call.stack))
                else {
                    return Ok(None);
                };
                let step = Step::Call(Call {
                    name: name.clone(),
                    known: *known,
                    arguments: call.arguments,
                    site: Site::script(stack.places.clone()),
                    is_from_library: stack.is_from_library,
                    made: call.made,
                    verdict: None,
                });
                self.last_context = call.context;
                return Ok(self.push(call.context, step));
            }
            Record::Verdict(verdict) => {
                let last = self.frames.get_mut(&self.last_context).and_then(|frame| frame.steps.last_mut());
                if let Some(Step::Call(call)) = last {
                    call.verdict = Some(Box::new(verdict));
                }
            }
            Record::Picture { context, picture } => {
                self.pictures.extend(self.frames.contains_key(&context).then_some((context, picture)));
            }
        }
        Ok(None)
    }

    /// The steps that still wait for their frame's end, as when the page hangs.
    pub fn drain(&mut self) -> Vec<Event> {
        let waiting = self.frames.iter_mut().filter(|(_, frame)| !frame.steps.is_empty());
        waiting.map(|(context, frame)| Event::Steps(*context, std::mem::take(&mut frame.steps))).collect()
    }

    fn push(&mut self, context: u32, step: Step) -> Option<Event> {
        let frame = self.frames.get_mut(&context)?;
        let part = (frame.steps.len() >= LONGEST_FRAME).then(|| Event::Steps(context, frame.close(true)));
        frame.has_begun |= part.is_some();
        frame.steps.push(step);
        part
    }

    fn note(&mut self, note: Note) -> Option<Event> {
        match note {
            Note::Method { id, name } if id < MOST_NAMES => {
                self.methods.insert(id, (words(&name).into(), JsCall::named(&name)));
            }
            Note::Stack { id, stack } if (1..MOST_NAMES).contains(&id) => {
                let mut sources = self.sources.lock().unwrap();
                let (places, is_from_library) =
                    (sources.places(&stack).into(), sources.is_in_library(&stack));
                self.stacks.insert(id, Stack { places, is_from_library });
            }
            Note::Context(context) => {
                self.frames.insert(context.context, OpenFrame::default());
                if self.frames.len() > MOST_CONTEXTS {
                    self.frames.pop_first();
                }
                return Some(Event::Opened(context));
            }
            Note::Resize { context, width, height, site } => {
                let site = Site::script(self.stacks.get(&site)?.places.clone());
                return self.push(context, Step::Resize(width, height, site));
            }
            Note::Layout { context, attributes, blocks } => {
                return self.push(context, Step::Number(Numbering { attributes, blocks }));
            }
            Note::Frame { context, drew } => {
                return Some(Event::Steps(context, self.frames.get_mut(&context)?.close(drew)));
            }
            Note::Forget { handles } => return Some(Event::Forget(handles)),
            Note::Shot(shot) => return Some(Event::Shot(shot, std::mem::take(&mut self.pictures))),
            Note::End { .. } => return Some(Event::End),
            other => self.note_beside(other),
        }
        None
    }

    /// Takes a note that is about no canvas.
    fn note_beside(&mut self, note: Note) {
        let (mut sources, troubles) = (self.sources.lock().unwrap(), &mut self.troubles);
        let place = |site: u32| self.stacks.get(&site)?.places.first().cloned();
        match note {
            Note::Page { url, is_guest } => sources.set_page(&url, is_guest),
            Note::Script { url, text } => sources.add_made(&url, &text),
            Note::File { url, status, .. } if status < 400 => sources.add(&url),
            Note::File { url, by, .. } => {
                sources.resolve(&url).into_iter().for_each(|url| troubles.failed(url, &by, None))
            }
            Note::Failed { url, by, stack } => {
                let asked_at = sources.places(&stack).into_iter().next();
                if let Some(url) = sources.resolve(&url).filter(|_| !url.is_empty()) {
                    troubles.failed(url, &by, asked_at);
                }
            }
            Note::Exception { message, stack, at } => troubles.thrown(&message, &stack, at, &mut sources),
            Note::OtherContext { name, granted, site } => troubles.other_context(&name, granted, place(site)),
            Note::Upload { url, site } => {
                let url = sources.resolve(&url).filter(|_| !sources.is_guest());
                url.iter().for_each(|url| troubles.uploaded(url, place(site), &sources));
            }
            Note::LateRead { site } => troubles.read_late(place(site)),
            Note::Alert { message, site } => troubles.alerted(&message, place(site)),
            _ => {}
        }
    }
}

impl OpenFrame {
    /// A frame that does not draw on the canvas leaves the last picture on show, so it wipes nothing.
    fn close(&mut self, drew: bool) -> Vec<Step> {
        let Self { mut steps, has_begun } = std::mem::take(self);
        if drew && !has_begun {
            steps.insert(0, Step::BeginFrame);
        }
        steps
    }
}

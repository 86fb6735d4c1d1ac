//! A browser as the oracle for `Gl`: records what it made of each call, and replays that with no browser.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};

use super::browser::{Browser, Visit};
use super::player::Player;
use super::recorder::Mode;
use super::root::Root;
use super::server::{Listener, Options, Server};
use super::sources::Sources;
use super::stream::{Call, Event, Step, Stream};
use super::wire::{self, Note, Record};
use crate::diagnostic::{Error, Place};
use crate::gl::Gl;
use crate::gl::js::{JsCall, JsValue, TypeError};

/// In bytes. A page that sends more is given up.
const LARGEST_STREAM: usize = 256 << 20;

/// What these answer is up to the device.
const DEVICE_CALLS: [&str; 21] = [
    "getShaderPrecisionFormat",
    "getShaderInfoLog",
    "getProgramInfoLog",
    "getSupportedExtensions",
    "getExtension",
    "getAttribLocation",
    "getUniformLocation",
    "getFragDataLocation",
    "getActiveAttrib",
    "getActiveUniform",
    "getActiveUniforms",
    "getUniformIndices",
    "getUniformBlockIndex",
    "getActiveUniformBlockName",
    "getActiveUniformBlockParameter",
    "getInternalformatParameter",
    "getTranslatedShaderSource",
    // These depend on how far the GPU has got.
    "getQueryParameter",
    "getSyncParameter",
    "clientWaitSync",
    "getSupportedProfiles",
];
const DEVICE_PARAMETERS: [u32; 16] = [
    glow::VERSION,
    glow::VENDOR,
    glow::RENDERER,
    glow::SHADING_LANGUAGE_VERSION,
    glow::SUBPIXEL_BITS,
    glow::ALIASED_LINE_WIDTH_RANGE,
    0x846D,
    glow::MAX_VIEWPORT_DIMS,
    glow::MAX_TEXTURE_LOD_BIAS,
    glow::MAX_TEXTURE_MAX_ANISOTROPY,
    glow::MIN_PROGRAM_TEXEL_OFFSET,
    glow::IMPLEMENTATION_COLOR_READ_FORMAT,
    glow::IMPLEMENTATION_COLOR_READ_TYPE,
    glow::MAX_DRAW_BUFFERS,
    glow::MAX_COLOR_ATTACHMENTS,
    glow::COMPRESSED_TEXTURE_FORMATS,
];

/// A page's raw stream, and the remark that it finished with.
pub type Recorded = Option<(Vec<u8>, String)>;

struct Inbox {
    /// The addresses still to be visited, the last first.
    addresses: Mutex<Vec<String>>,
    streams: Mutex<BTreeMap<u32, Vec<u8>>>,
    finished: Sender<Result<Recorded, Error>>,
}

impl Listener for Inbox {
    fn batch(&self, stream: u32, batch: Vec<u8>) -> Value {
        let remark = wire::records(&batch).find_map(|record| match record {
            Ok(Record::Note(note)) => {
                if let Note::End { remark } = *note {
                    Some(remark)
                } else {
                    None
                }
            }
            _ => None,
        });
        let mut streams = self.streams.lock().unwrap();
        let bytes = streams.entry(stream).or_default();
        if bytes.len() <= LARGEST_STREAM {
            bytes.extend(batch);
        }
        let Some(remark) = remark else { return json!({}) };
        let bytes = streams.remove(&stream).filter(|bytes| bytes.len() <= LARGEST_STREAM);
        let next = self.addresses.lock().unwrap().pop();
        let _ = self.finished.send(Ok(bytes.map(|bytes| (bytes, remark))));
        json!({ "next": next })
    }
}

/// Visits each page in turn, offline, until it calls `glessonsFinish(remark)` or `patience` runs out.
/// One browser serves until a page has to be given up.
pub fn record(
    root: &Root,
    pages: &[PathBuf],
    patience: Duration,
    mut keep: impl FnMut(&Path, Recorded) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut pages = pages;
    while !pages.is_empty() {
        let mut addresses: Vec<_> =
            pages.iter().rev().map(|page| root.address(&root.folder().join(page))).collect();
        let first = addresses.pop().unwrap_or_default();
        let (finished, results) = mpsc::channel();
        let inbox =
            Inbox { addresses: Mutex::new(addresses), streams: Mutex::default(), finished: finished.clone() };
        let options = Options { root: root.clone(), mode: Mode::Check, port: 0, origins: Vec::new() };
        let server = Server::start(options, Arc::new(inbox))?;
        let visit = Visit {
            url: &(server.origin() + &first),
            port: server.port(),
            size: (800, 600),
            is_offline: true,
        };
        let _browser = Browser::start(&visit, move |error| drop(finished.send(Err(error))))?;
        while let Some(page) = pages.split_off_first() {
            let result = results.recv_timeout(patience).ok().transpose()?;
            let is_stuck = result.is_none();
            keep(page, result.flatten())?;
            if is_stuck {
                break;
            }
        }
    }
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MissKind {
    /// `Gl` does not have the call.
    Unsupported,
    Threw,
    Error,
    Answer,
    /// What `readPixels` wrote.
    Pixels,
}

/// A call that `Gl` took otherwise than the browser did.
#[derive(Debug, serde::Serialize)]
pub struct Miss {
    pub kind: MissKind,
    /// With its arguments.
    pub call: String,
    /// Innermost first.
    pub stack: Vec<String>,
    pub browser: String,
    pub ours: String,
}

/// Replays a stream, and gives how many calls it holds with those that differ.
pub fn replay(root: &Root, bytes: &[u8]) -> Result<(usize, Vec<Miss>), Error> {
    let mut stream = Stream::new(Sources::shared(root.clone()));
    let mut events = Vec::new();
    for record in wire::records(bytes) {
        events.extend(stream.take(record?)?);
    }
    events.extend(stream.drain());
    let (mut canvases, mut count, mut misses) = (BTreeMap::new(), 0, Vec::new());
    for event in events {
        match event {
            Event::Opened(context) => {
                let gl = Gl::for_script(context.canvas(), &context.limits)?;
                canvases.insert(context.context, (gl, Player::new(stream.sources.clone()), context.limits));
            }
            Event::Steps(context, steps) => {
                let Some((gl, player, limits)) = canvases.get_mut(&context) else { continue };
                for step in steps {
                    let answer = player.play(gl, &step);
                    if let Step::Call(call) = step {
                        count += 1;
                        misses.extend(compare(gl, player, limits, &call, answer));
                    }
                }
            }
            Event::Forget(_) | Event::Shot(..) | Event::End => {}
        }
    }
    Ok((count, misses))
}

fn compare(
    gl: &Gl,
    player: &Player,
    limits: &[(u32, i64)],
    call: &Call,
    answer: Option<Result<JsValue, TypeError>>,
) -> Option<Miss> {
    let verdict = call.verdict.as_ref()?;
    let get_error = JsCall::named("getError")?;
    let next_error = || match gl.call_js(get_error, &[], call.site.clone()) {
        Ok(JsValue::Number(error)) if error != 0.0 => Some(error as u32),
        _ => None,
    };
    let error = std::iter::from_fn(next_error).take(8).reduce(|first, _| first).unwrap_or(0);
    let arguments: Vec<_> = call.arguments.iter().map(|argument| player.value(argument)).collect();
    let is_limit =
        |name: u32| DEVICE_PARAMETERS.contains(&name) || limits.iter().any(|(limit, _)| *limit == name);
    let is_the_device_s = match (&*call.name, &arguments[..]) {
        ("getParameter", [JsValue::Number(name), ..]) => is_limit(*name as u32),
        (name, _) => DEVICE_CALLS.contains(&name),
    };
    let expected = player.value(&verdict.answer);
    let (kind, browser, ours) = match answer {
        None => (MissKind::Unsupported, String::new(), String::new()),
        Some(answer) if answer.is_err() != verdict.threw => {
            (MissKind::Threw, verdict.threw.to_string(), answer.is_err().to_string())
        }
        Some(_) if error != verdict.error => {
            (MissKind::Error, format!("{:#x}", verdict.error), format!("{error:#x}"))
        }
        Some(Ok(answer)) if call.made != 0 && !is_the_device_s && !matches!(answer, JsValue::Object(_)) => {
            (MissKind::Answer, "a handle".to_owned(), show(&answer))
        }
        Some(Ok(answer)) if !is_the_device_s => {
            let reads = matches!(&*call.name, "readPixels" | "getBufferSubData");
            // A refused read leaves the view as it was.
            let given = arguments.iter().find(|value| matches!(value, JsValue::View(..)));
            let answer = given.filter(|_| reads && !matches!(answer, JsValue::View(..))).unwrap_or(&answer);
            let is_pixels = &*call.name == "readPixels";
            let (browser, ours) = difference(&expected, answer, is_pixels)?;
            (if is_pixels { MissKind::Pixels } else { MissKind::Answer }, browser, ours)
        }
        Some(_) => return None,
    };
    let arguments: Vec<_> = arguments.iter().map(show).collect();
    let line = |place: &Place| format!("{}:{}", place.file, place.line);
    let stack = match &call.site {
        crate::gl::Site::Script(stack) => stack.iter().map(line).collect(),
        crate::gl::Site::Rust(_) => Vec::new(),
    };
    Some(Miss { kind, call: format!("{}({})", call.name, arguments.join(", ")), stack, browser, ours })
}

/// The two as text, where they differ by more than rounding.
fn difference(browser: &JsValue, ours: &JsValue, is_pixels: bool) -> Option<(String, String)> {
    let is_near = |a: f64, b: f64, slack: f64| a == b || (a - b).abs() <= slack || a.is_nan() && b.is_nan();
    let is_same = match (browser, ours) {
        (JsValue::Number(a), JsValue::Number(b)) => {
            is_near(*a, *b, if a.fract() == 0.0 { 0.0 } else { 1e-5 })
        }
        (JsValue::Array(a), JsValue::Array(b)) => {
            // The wire has no lists of handles.
            let is_same = |(a, b)| matches!(a, &JsValue::Other(_)) || difference(a, b, false).is_none();
            a.len() == b.len() && a.iter().zip(b).all(is_same)
        }
        (JsValue::View(kind, a), JsValue::View(other, b))
            if kind == other && a.len() == b.len() && a != b =>
        {
            let numbers = |bytes| kind.numbers(bytes).into_iter().flatten();
            let slack = match (is_pixels, kind.element_size()) {
                (true, 1) => 3.0,
                (true, _) => 0.01,
                (false, _) => 1e-5,
            };
            let index = numbers(a).zip(numbers(b)).position(|(a, b)| !is_near(a, b, slack))?;
            let four = |bytes| {
                format!("{:?} at {index}", numbers(bytes).skip(index / 4 * 4).take(4).collect::<Vec<_>>())
            };
            return Some((four(a), four(b)));
        }
        (JsValue::Array(a), JsValue::Record(b)) => {
            a.len() == b.len() && a.iter().all(|a| b.iter().any(|(_, b)| difference(a, b, false).is_none()))
        }
        _ => browser == ours,
    };
    (!is_same).then(|| (show(browser), show(ours)))
}

fn show(value: &JsValue) -> String {
    match value {
        JsValue::Number(number) if *number >= 256.0 && number.fract() == 0.0 => {
            format!("{number} /*{:#x}*/", *number as u64)
        }
        other => other.to_string(),
    }
}

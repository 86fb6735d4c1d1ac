//! Reads what the recorder sends. It comes from a page, so none of it is trusted.
//!
//! A batch is a run of whole records, and a stream is its batches end to end. A *whole* is an unsigned
//! LEB128 number, and *bytes* are a whole, their length, and then themselves.
//!
//! | First whole | Record | Then |
//! |---|---|---|
//! | 0 | a [`Note`] | JSON, as bytes |
//! | 1 | a [`Call`] | context, method, stack, handle made, count; that many values |
//! | 2 | the browser's picture | context, width, height, bytes |
//! | 3 | a [`Verdict`] on the call before | threw, error; a value |
//!
//! A value is a whole that tells its kind, and what [`Reader::value`] reads for that kind.

use std::sync::Arc;

use serde::Deserialize;

use crate::diagnostic::{Error, Text, fill};
use crate::gl::ObjectKind;
use crate::gl::js::{JsImage, JsValue, ViewKind};
use crate::picture::Picture;

/// In bytes: the most that a page may have waiting to be sent. It holds the largest texture.
pub const MOST_BACKLOG: usize = 320 << 20;
/// In bytes, as sent. Once read, a batch may take twice this.
pub const LARGEST_BATCH: usize = MOST_BACKLOG + (32 << 20);
const LONGEST_NOTE: usize = 16 << 20;
const MOST_ARGUMENTS: u32 = 16;
const DEEPEST_ARRAY: u32 = 4;

const MANGLED: Text = Text::new(
    "what the page sent is not a recording, or is past a limit (at byte {offset} of a batch)",
    "页面发来的内容不是有效的记录，或者超出了上限（位于某一批数据的第 {offset} 字节）",
);

const VIEWS: [ViewKind; 11] = [
    ViewKind::Int8,
    ViewKind::Uint8,
    ViewKind::Uint8Clamped,
    ViewKind::Int16,
    ViewKind::Uint16,
    ViewKind::Int32,
    ViewKind::Uint32,
    ViewKind::Float32,
    ViewKind::Float64,
    ViewKind::DataView,
    ViewKind::ArrayBuffer,
];

#[derive(Clone)]
pub enum Record {
    Note(Box<Note>),
    Call(Call),
    Picture { context: u32, picture: Arc<Picture> },
    Verdict(Verdict),
}

#[derive(Clone)]
pub struct Call {
    pub context: u32,
    /// As a [`Note::Method`] numbered it.
    pub method: u32,
    /// As a [`Note::Stack`] numbered it, or 0.
    pub stack: u32,
    /// The page's number for the handle that it returned, or 0.
    pub made: u32,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug)]
pub enum Argument {
    Value(JsValue),
    Handle(u32),
}

/// What the browser made of a call.
#[derive(Clone)]
pub struct Verdict {
    pub threw: bool,
    pub error: u32,
    /// For a call that writes into a view, the view afterwards.
    pub answer: Argument,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Note {
    /// The first record of a stream. A guest is a page of another server.
    Page {
        url: String,
        is_guest: bool,
    },
    Method {
        id: u32,
        name: String,
    },
    /// A number may be given again, to another stack.
    Stack {
        id: u32,
        stack: String,
    },
    /// The text of a script of another server, for its source map.
    Script {
        url: String,
        text: String,
    },
    Context(Context),
    Resize {
        context: u32,
        width: u32,
        height: u32,
        #[serde(default)]
        site: u32,
    },
    /// How the browser numbered the program that the next call links.
    Layout {
        context: u32,
        attributes: Vec<(String, u32)>,
        blocks: Vec<String>,
    },
    /// The calls since the last of these were one frame.
    Frame {
        context: u32,
        drew: bool,
    },
    /// The page no longer holds these.
    Forget {
        handles: Vec<u32>,
    },
    /// A moment to look at. Its pictures come just before it.
    Shot(Shot),
    /// Something that the page asked a server for.
    File {
        url: String,
        status: u16,
        by: String,
    },
    Failed {
        url: String,
        by: String,
        stack: String,
    },
    Exception {
        message: String,
        stack: String,
        at: Option<Position>,
    },
    /// `getContext` gave no WebGL.
    OtherContext {
        name: String,
        granted: bool,
        site: u32,
    },
    /// The first image file that became a texture.
    Upload {
        url: String,
        site: u32,
    },
    /// The canvas was read after the browser had shown it.
    LateRead {
        site: u32,
    },
    Alert {
        message: String,
        site: u32,
    },
    /// The page made more than can be sent, and nothing follows.
    Overflow,
    Alive,
    End {
        #[serde(default)]
        remark: String,
    },
}

#[derive(Clone, Debug, Deserialize)]
pub struct Context {
    pub context: u32,
    pub version: u8,
    pub width: u32,
    pub height: u32,
    pub attributes: Attributes,
    /// What `getParameter` gives for each of these names.
    pub limits: Vec<(u32, i64)>,
}

/// Those that the browser granted.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attributes {
    pub alpha: bool,
    pub antialias: bool,
    pub depth: bool,
    pub stencil: bool,
    pub premultiplied_alpha: bool,
    pub preserve_drawing_buffer: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Shot {
    pub canvases: Vec<Placing>,
    /// How many loads the page was still waiting for.
    pub loading: u32,
    /// On our clock, in milliseconds.
    pub time: f64,
    /// It stands in for the one before, by which nothing had been drawn.
    pub is_late: bool,
    /// No later moment was asked for.
    pub is_last: bool,
    /// The page has asked for another frame.
    pub is_animating: bool,
    /// The user pressed the panel's button.
    pub is_asked: bool,
    pub opens_window: bool,
}

/// Where a canvas is in the page.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Placing {
    pub context: u32,
    /// Among the document's canvases. `None` when it is not in the document.
    pub order: Option<u32>,
    pub backdrop: [u8; 3],
    /// The size that it is shown at, in the screen's pixels.
    pub css_size: Option<[f32; 2]>,
}

/// As a browser counts: from 1, and columns in UTF-16 units.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Position {
    pub url: String,
    pub line: u32,
    pub column: u32,
}

/// The records of a batch. It ends after the first error.
pub fn records(batch: &[u8]) -> impl Iterator<Item = Result<Record, Error>> {
    let mut reader = Reader { rest: batch, room: LARGEST_BATCH };
    std::iter::from_fn(move || {
        if reader.rest.is_empty() {
            return None;
        }
        let offset = batch.len() - reader.rest.len();
        Some(reader.record().ok_or_else(|| {
            reader.rest = &[];
            Error(fill!(MANGLED, offset = offset))
        }))
    })
}

struct Reader<'a> {
    rest: &'a [u8],
    /// How much more memory may go to things that take more room than they did on the wire.
    room: usize,
}

impl<'a> Reader<'a> {
    fn record(&mut self) -> Option<Record> {
        self.spend(size_of::<Record>())?;
        Some(match self.whole()? {
            0 => {
                let json = self.bytes().filter(|json| json.len() <= LONGEST_NOTE)?;
                Record::Note(serde_json::from_slice(json).ok()?)
            }
            1 => {
                let [context, method, stack, made, count] = self.wholes()?;
                let count = (count <= MOST_ARGUMENTS).then_some(count)?;
                let arguments = (0..count).map(|_| self.value(0)).collect::<Option<_>>()?;
                Record::Call(Call { context, method, stack, made, arguments })
            }
            2 => {
                let [context, width, height] = self.wholes()?;
                let rgba = self.pixels(width, height).filter(|rgba| !rgba.is_empty())?;
                Record::Picture { context, picture: Arc::new(Picture::new(width, height, rgba.to_vec())) }
            }
            3 => {
                let [threw, error] = self.wholes()?;
                Record::Verdict(Verdict { threw: threw != 0, error, answer: self.value(0)? })
            }
            _ => return None,
        })
    }

    fn value(&mut self, depth: u32) -> Option<Argument> {
        self.spend(size_of::<Argument>())?;
        Some(Argument::Value(match self.whole()? {
            0 => JsValue::Undefined,
            1 => JsValue::Null,
            2 => JsValue::Bool(false),
            3 => JsValue::Bool(true),
            4 => JsValue::Number(self.whole()?.into()),
            5 => JsValue::Number(f64::from_le_bytes(*self.take(8)?.first_chunk()?)),
            6 => JsValue::String(self.text()?),
            7 if depth < DEEPEST_ARRAY => {
                let count = self.whole()?;
                let items = (0..count).map(|_| match self.value(depth + 1)? {
                    Argument::Value(value) => Some(value),
                    // No call takes a list of handles.
                    Argument::Handle(_) => Some(JsValue::Other("WebGLObject".into())),
                });
                JsValue::Array(items.collect::<Option<_>>()?)
            }
            8 => {
                let kind = *VIEWS.get(self.whole()? as usize)?;
                JsValue::View(
                    kind,
                    self.bytes().filter(|bytes| bytes.len() % kind.element_size() == 0)?.into(),
                )
            }
            9 => {
                let kind = *VIEWS.get(self.whole()? as usize)?;
                let length =
                    Some(self.whole()? as usize).filter(|length| length % kind.element_size() == 0)?;
                self.spend(length)?;
                JsValue::View(kind, std::iter::repeat_n(0, length).collect())
            }
            10 => return Some(Argument::Handle(self.whole()?)),
            11 => JsValue::Foreign(handle_kind(&self.text()?)?),
            12 => {
                let [width, height, is_bitmap] = self.wholes()?;
                let rgba = self.pixels(width, height)?.into();
                JsValue::Image(Arc::new(JsImage { width, height, rgba, is_bitmap: is_bitmap != 0 }))
            }
            13 => JsValue::Other(self.text()?),
            _ => return None,
        }))
    }

    fn spend(&mut self, size: usize) -> Option<()> {
        self.room = self.room.checked_sub(size)?;
        Some(())
    }

    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..length)
    }

    fn whole(&mut self) -> Option<u32> {
        let (whole, rest) = postcard::take_from_bytes(self.rest).ok()?;
        self.rest = rest;
        Some(whole)
    }

    fn wholes<const COUNT: usize>(&mut self) -> Option<[u32; COUNT]> {
        let mut wholes = [0; COUNT];
        for whole in &mut wholes {
            *whole = self.whole()?;
        }
        Some(wholes)
    }

    fn bytes(&mut self) -> Option<&'a [u8]> {
        let length = self.whole()?;
        self.take(length as usize)
    }

    fn text(&mut self) -> Option<Arc<str>> {
        Some(str::from_utf8(self.bytes()?).ok()?.into())
    }

    fn pixels(&mut self, width: u32, height: u32) -> Option<&'a [u8]> {
        self.bytes().filter(|rgba| rgba.len() as u128 == 4 * u128::from(width) * u128::from(height))
    }
}

fn handle_kind(class: &str) -> Option<ObjectKind> {
    Some(match class.strip_prefix("WebGL")? {
        "Buffer" => ObjectKind::Buffer,
        "Shader" => ObjectKind::Shader,
        "Program" => ObjectKind::Program,
        "Texture" => ObjectKind::Texture,
        "Framebuffer" => ObjectKind::Framebuffer,
        "Renderbuffer" => ObjectKind::Renderbuffer,
        "VertexArrayObject" | "VertexArrayObjectOES" => ObjectKind::VertexArray,
        "UniformLocation" => ObjectKind::UniformLocation,
        "Sampler" => ObjectKind::Sampler,
        "Query" => ObjectKind::Query,
        "Sync" => ObjectKind::Fence,
        "TransformFeedback" => ObjectKind::TransformFeedback,
        _ => return None,
    })
}

/// In characters, of anything that the page says.
const LONGEST_WORDS: usize = 300;

/// The page's own words as one short line, with nothing in it that a terminal would obey.
pub fn words(text: &str) -> String {
    let plain = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let ellipsis = text.chars().nth(LONGEST_WORDS).map(|_| '…');
    plain.take(LONGEST_WORDS).chain(ellipsis).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn is_refused(batch: &[u8]) -> bool {
        records(batch).last().is_some_and(|record| record.is_err())
    }

    #[test]
    fn a_call_is_read_with_its_values_and_refused_when_cut_short() {
        let batch = [1, 0, 7, 2, 0, 3, 4, 0x92, 0x91, 0x02, 8, 4, 2, 1, 0, 10, 5];
        let Some(Ok(Record::Call(call))) = records(&batch).next() else { panic!("not a call") };
        assert_eq!((call.method, call.stack), (7, 2));
        assert!(matches!(
            &call.arguments[..],
            [
                Argument::Value(JsValue::Number(34962.0)),
                Argument::Value(JsValue::View(ViewKind::Uint16, bytes)),
                Argument::Handle(5)
            ] if **bytes == [1, 0]
        ));
        assert!((1..batch.len()).all(|length| is_refused(&batch[..length])));
    }

    #[test]
    fn sizes_and_nesting_past_the_limits_are_refused() {
        const HUGE: [u8; 5] = [0xff, 0xff, 0xff, 0xff, 0x0f];
        let call = |value: &[u8]| [&[1, 0, 0, 0, 0, 1], value].concat();
        assert!(is_refused(&call(&[&[9, 1], &HUGE[..]].concat())));
        assert!(is_refused(&call(&[&[7], &HUGE[..]].concat())));
        assert!(is_refused(&call(&[&[12], &HUGE[..], &HUGE[..], &[0, 0]].concat())));
        assert!(is_refused(&call(&[[7, 1].repeat(100_000), vec![0]].concat())));
        assert!(is_refused(&call(&[8, 7, 3, 0, 0, 0])), "three bytes are no Float32Array");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_bytes_end_in_records_or_one_error(batch in prop::collection::vec(0..16u8, 0..200)) {
            let read: Vec<_> = records(&batch).collect();
            prop_assert!(read.iter().rev().skip(1).all(Result::is_ok));
        }
    }
}

//! A recording as a file.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use rustc_hash::FxHashMap;

use super::Extras;
use super::format::{Argument, Context, Line, MAGIC, Record, VERSION};
use crate::gl::js::JsValue;
use crate::gl::{Api, Call, Command, Outcome, Precision, Recording, Site};
use crate::language::Source;

struct Writer<'a, W: Write> {
    out: io::BufWriter<ZlibEncoder<W>>,
    sites: FxHashMap<&'a Site, u32>,
}

pub fn write(mut out: impl Write, recording: &Recording, extras: &Extras) -> io::Result<()> {
    out.write_all(MAGIC)?;
    out.write_all(&VERSION.to_le_bytes())?;
    let out = io::BufWriter::new(ZlibEncoder::new(out, Compression::fast()));
    let mut writer = Writer { out, sites: FxHashMap::default() };
    writer.put(Record::Context(context(recording, extras.backdrop)))?;
    for file in &extras.files {
        writer.put(Record::File { name: file.path().to_owned(), text: file.text().to_owned() })?;
    }
    let mut starts = recording.frame_starts.iter().peekable();
    for index in 0..=recording.calls.len() {
        while starts.next_if(|start| **start == index).is_some() {
            writer.put(Record::Frame)?;
        }
        if [recording.checkpoint.start, recording.checkpoint.end].contains(&index) {
            writer.put(Record::Checkpoint(recording.checkpoint.contains(&index)))?;
        }
        recording.calls.get(index).map_or(Ok(()), |call| writer.call(call))?;
    }
    let mut used: Vec<_> = recording.used_earlier.iter().copied().collect();
    used.sort_unstable();
    writer.put(Record::UsedEarlier(used))?;
    if let Some(picture) = &extras.browser_picture {
        writer.put(Record::BrowserPicture {
            width: picture.width(),
            height: picture.height(),
            rgba: picture.rgba(),
        })?;
    }
    writer.put(Record::Report {
        findings: extras.findings.iter().map(Into::into).collect(),
        codes: extras.codes.clone(),
    })?;
    writer.put(Record::End)?;
    writer.out.into_inner()?.finish().map(drop)
}

fn context(recording: &Recording, backdrop: Option<[u8; 3]>) -> Context {
    let canvas = recording.first_canvas;
    Context {
        version: if canvas.api == Api::WebGl1 { 1 } else { 2 },
        width: canvas.width,
        height: canvas.height,
        is_script: recording.limits.is_script,
        has_driver_precision: canvas.precision == Precision::Driver,
        attributes: [
            canvas.antialias,
            canvas.preserve_drawing_buffer,
            canvas.alpha,
            canvas.premultiplied_alpha,
            canvas.depth,
            canvas.stencil,
        ],
        limits: recording.limits.listed(),
        backdrop,
    }
}

impl<'a, W: Write> Writer<'a, W> {
    fn put(&mut self, record: Record) -> io::Result<()> {
        let bytes = postcard::to_stdvec(&record).map_err(io::Error::other)?;
        self.out.write_all(&u32::try_from(bytes.len()).map_err(io::Error::other)?.to_le_bytes())?;
        self.out.write_all(&bytes)
    }

    fn site(&mut self, site: &'a Site) -> io::Result<u32> {
        let next = self.sites.len() as u32;
        let number = *self.sites.entry(site).or_insert(next);
        if number == next {
            self.put(Record::Site(match site {
                Site::Script(stack) => stack.iter().map(Line::from).collect(),
                Site::Rust(_) => vec![Line::from(&site.place())],
            }))?;
        }
        Ok(number)
    }

    fn call(&mut self, call: &'a Call) -> io::Result<()> {
        let site = self.site(&call.site)?;
        match (&call.command, call.refusal()) {
            (Command::Restore { held, data }, _) => return self.put(Record::Restore(*held, data)),
            (&Command::Resize { width, height }, _) => {
                return self.put(Record::Resize { width, height, site });
            }
            (Command::ShaderSource { source, .. }, _) => self.put(stored_source(source))?,
            _ => {}
        }
        match &call.outcome {
            Outcome::Refused(why) => self.put(Record::Refusal((&**why).into()))?,
            Outcome::Linked(linked) => self.put(Record::Numbering(linked.interface.numbering()))?,
            Outcome::Done | Outcome::Overran(_) | Outcome::Compiled(_) | Outcome::Answered(_) => {}
        }
        call.js_arguments()
            .iter()
            .take(super::format::MOST_ARGUMENTS)
            .try_for_each(|value| self.put(stored_argument(value)))?;
        self.put(Record::Call {
            name: call.name(),
            site,
            made: call.command.made().map_or(0, |made| made.id),
        })
    }
}

fn stored_source(source: &Source) -> Record<'static> {
    let mut files: Vec<String> = Vec::new();
    let mut origin = |number| {
        let (file, line) = source.origin(number)?;
        let index = files.iter().position(|known| known == file).unwrap_or_else(|| {
            files.push(file.to_owned());
            files.len() - 1
        });
        Some((index as u32, line))
    };
    let origins = (1..).zip(source.text().split('\n')).map(|(number, _)| origin(number)).collect();
    Record::Source { path: source.path().to_owned(), text: source.text().to_owned(), files, origins }
}

fn stored_argument(value: &JsValue) -> Record<'_> {
    Record::Argument(match value {
        JsValue::View(kind, bytes) => return Record::View(*kind, bytes),
        JsValue::Image(image) => {
            return Record::Image {
                width: image.width,
                height: image.height,
                is_bitmap: image.is_bitmap,
                rgba: &image.rgba,
            };
        }
        JsValue::Undefined => Argument::Undefined,
        JsValue::Null => Argument::Null,
        JsValue::Bool(value) => Argument::Bool(*value),
        JsValue::Number(number) => Argument::Number(*number),
        JsValue::String(text) => Argument::String(text.to_string()),
        JsValue::Array(items) if matches!(items.first(), Some(JsValue::String(_))) => {
            Argument::Strings(items.iter().map(|item| item.to_js_string().to_string()).collect())
        }
        JsValue::Array(items) => Argument::Numbers(items.iter().map(JsValue::to_number).collect()),
        JsValue::Object(object) => Argument::Object(*object),
        JsValue::Foreign(kind) => Argument::Foreign(*kind),
        JsValue::Other(_) | JsValue::Record(_) => Argument::Other(value.to_string()),
    })
}

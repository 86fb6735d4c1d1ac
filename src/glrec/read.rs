//! Reads a file that nobody vouches for. Its calls pass WebGL's rules again when they are played.

use std::io::{self, Read};
use std::sync::Arc;

use flate2::read::ZlibDecoder;

use super::format::*;
use super::{Extras, Saved, Step};
use crate::diagnostic::{Diagnostic, Place, Text, fill};
use crate::gl::command::Flaw;
use crate::gl::js::{JsCall, JsImage, JsValue};
use crate::gl::{Api, Call, Canvas, Command, Outcome, Precision, Site};
use crate::language::Source;
use crate::picture::Picture;

const NOT_ONE: Text = Text::new(
    "it is not a recording, or has been changed by being copied as text",
    "它不是录制文件，或者在按文本方式复制时被改动了",
);
const NEWER: Text = Text::new(
    "a newer glessons saved it, in format {version}, and this one reads format {known}; upgrade glessons",
    "它由更新版本的 glessons 保存，格式版本为 {version}，而当前版本只能读取 {known}；请升级 glessons",
);
const CUT_SHORT: Text =
    Text::new("it is cut short; copy or record it again", "它不完整，请重新复制或重新录制");
const MANGLED: Text = Text::new("it is damaged; copy or record it again", "它已损坏，请重新复制或重新录制");
const TOO_LARGE: Text =
    Text::new("it would take over {limit} GiB of memory", "读取它需要超过 {limit} GiB 的内存");

/// What a record takes in memory, beside its own bytes.
const RECORD_BYTES: usize = 256;
/// A byte of a list in the file can stand for this many in memory.
const LIST_GROWTH: usize = 32;

pub fn read(mut file: impl Read) -> Result<Saved, Text> {
    let mut head = Vec::new();
    file.by_ref().take(MAGIC.len() as u64 + 4).read_to_end(&mut head).map_err(explain)?;
    let (magic, version) = head.split_at(head.len().min(MAGIC.len()));
    if !MAGIC.starts_with(magic) {
        return Err(NOT_ONE);
    }
    match u32::from_le_bytes(version.try_into().map_err(|_| CUT_SHORT)?) {
        VERSION => {}
        0 => return Err(MANGLED),
        version => return Err(fill!(NEWER, version = version, known = VERSION)),
    }
    let mut stream = Stream { bytes: io::BufReader::new(ZlibDecoder::new(file)), room: MOST_BYTES };
    let Record::Context(context) = parse(&stream.next()?)? else { return Err(MANGLED) };
    let mut reader = Reader::new(context)?;
    while reader.take(parse(&stream.next()?)?).ok_or(MANGLED)? {}
    // Reading to the end checks the stream's checksum.
    if stream.bytes.read(&mut [0]).map_err(explain)? == 0 { Ok(reader.saved) } else { Err(MANGLED) }
}

fn explain(error: io::Error) -> Text {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => CUT_SHORT,
        io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => MANGLED,
        _ => Text::from_fn(|_| error.to_string()),
    }
}

fn parse(bytes: &[u8]) -> Result<Record<'_>, Text> {
    postcard::from_bytes(bytes).map_err(|_| MANGLED)
}

struct Stream<R> {
    bytes: R,
    room: usize,
}

impl<R: Read> Stream<R> {
    fn next(&mut self) -> Result<Vec<u8>, Text> {
        let mut head = [0; 5];
        self.bytes.read_exact(&mut head).map_err(explain)?;
        let [length @ .., variant] = head;
        let length = u32::from_le_bytes(length) as usize;
        let cost = length.saturating_mul(if variant < BULK_RECORDS { 1 } else { LIST_GROWTH });
        let too_large = || fill!(TOO_LARGE, limit = MOST_BYTES >> 30);
        self.room = self.room.checked_sub(cost.saturating_add(RECORD_BYTES)).ok_or_else(too_large)?;
        // It grows with what is really there, whatever length is claimed.
        let mut record = vec![variant];
        self.bytes
            .by_ref()
            .take(length.saturating_sub(1) as u64)
            .read_to_end(&mut record)
            .map_err(explain)?;
        if record.len() < length { Err(CUT_SHORT) } else { Ok(record) }
    }
}

struct Reader {
    saved: Saved,
    sites: Vec<Site>,
    /// What the next call is to have.
    arguments: Vec<JsValue>,
    source: Option<Arc<Source>>,
    refusal: Option<Diagnostic>,
}

impl Reader {
    fn new(context: Context) -> Result<Self, Text> {
        let api = *Api::ALL.get(usize::from(context.version).wrapping_sub(1)).ok_or(MANGLED)?;
        let [antialias, preserve_drawing_buffer, alpha, premultiplied_alpha, depth, stencil] =
            context.attributes;
        let precision = if context.has_driver_precision { Precision::Driver } else { Precision::Browser };
        let (width, height) = (context.width, context.height);
        let canvas = Canvas {
            api,
            width,
            height,
            precision,
            antialias,
            preserve_drawing_buffer,
            alpha,
            premultiplied_alpha,
            depth,
            stencil,
        };
        let extras = Extras { backdrop: context.backdrop, ..Extras::default() };
        let saved =
            Saved { canvas, limits: context.limits, is_script: context.is_script, steps: Vec::new(), extras };
        Ok(Self { saved, sites: Vec::new(), arguments: Vec::new(), source: None, refusal: None })
    }

    /// Whether more is to come. `None` when the record makes no sense here.
    fn take(&mut self, record: Record) -> Option<bool> {
        let Saved { steps, extras, .. } = &mut self.saved;
        match record {
            Record::Context(_) => return None,
            Record::End => return Some(false),
            Record::View(kind, bytes) => self.arguments.push(JsValue::View(kind, bytes.into())),
            Record::Image { width, height, is_bitmap, rgba } => {
                self.arguments.push(JsValue::Image(Arc::new(JsImage {
                    width,
                    height,
                    is_bitmap,
                    rgba: rgba.to_vec(),
                })));
            }
            Record::Argument(argument) => self.arguments.push(argument.into()),
            Record::Source { path, text, files, origins } => {
                let mut source = Source::empty(printable(&path));
                let files: Vec<String> = files.iter().map(|file| printable(file)).collect();
                for (line, origin) in text.split('\n').zip(origins) {
                    source.push_line(
                        line,
                        origin.and_then(|(file, line)| Some((files.get(file as usize)?.as_str(), line))),
                    );
                }
                self.source = Some(source).filter(|source| source.line_span(1).is_some()).map(Arc::new);
            }
            Record::Refusal(why) => self.refusal = Some(why.into()),
            Record::Call { name, site, made } => return self.call(name, site, made).and(Some(true)),
            Record::Resize { width, height, site } => {
                steps.push(Step::Call(Call::new(
                    Command::Resize { width, height },
                    self.sites.get(site as usize)?.clone(),
                )));
            }
            Record::Restore(held, bytes) => {
                steps.push(Step::Call(Call::new(
                    Command::Restore { held, data: bytes.into() },
                    Site::script([].into()),
                )));
            }
            Record::Numbering(numbering) => steps.push(Step::Numbering(numbering)),
            Record::Frame => steps.push(Step::Frame),
            Record::Checkpoint(is_inside) => steps.push(Step::Checkpoint(is_inside)),
            Record::UsedEarlier(objects) => steps.push(Step::UsedEarlier(objects)),
            Record::Site(lines) => {
                self.sites.push(Site::script(lines.into_iter().map(Place::from).collect()))
            }
            Record::File { name, text } => {
                extras.files.push(Arc::new(Source::new(printable(&name), &printable(&text))))
            }
            Record::BrowserPicture { width, height, rgba } => {
                let fits =
                    !rgba.is_empty() && rgba.len() as u128 == 4 * u128::from(width) * u128::from(height);
                extras.browser_picture = Some(fits.then(|| Picture::new(width, height, rgba.to_vec()))?);
            }
            Record::Report { findings, codes } => {
                (extras.findings, extras.codes) = (findings.into_iter().map(Into::into).collect(), codes);
            }
        }
        (self.arguments.len() <= MOST_ARGUMENTS).then_some(true)
    }

    fn call(&mut self, name: &str, site: u32, made: u32) -> Option<()> {
        let (method, site) = (JsCall::named(name)?, self.sites.get(site as usize)?);
        let read = method.read(&std::mem::take(&mut self.arguments), self.saved.canvas.api, site.clone());
        let mut call = match (read, &self.refusal) {
            (Ok(call), _) => call,
            // Rust can make calls that JavaScript could not even spell.
            (Err(_), Some(_)) => {
                Call::new(Command::Malformed { call: method.name(), flaw: Flaw::NullData }, site.clone())
            }
            (Err(_), None) => return None,
        };
        call.command.set_made(made);
        if let (Command::ShaderSource { source, .. }, Some(named)) = (&mut call.command, self.source.take()) {
            *source = named;
        }
        call.outcome = self.refusal.take().map_or(Outcome::Done, |why| Outcome::Refused(why.into()));
        self.saved.steps.push(Step::Call(call));
        Some(())
    }
}

impl From<Argument> for JsValue {
    fn from(argument: Argument) -> Self {
        match argument {
            Argument::Undefined => Self::Undefined,
            Argument::Null => Self::Null,
            Argument::Bool(value) => Self::Bool(value),
            Argument::Number(number) => Self::Number(number),
            Argument::String(text) => Self::String(text.into()),
            Argument::Numbers(numbers) => Self::Array(numbers.into_iter().map(Self::Number).collect()),
            Argument::Strings(texts) => {
                Self::Array(texts.into_iter().map(|text| Self::String(text.into())).collect())
            }
            Argument::Object(object) => Self::Object(object),
            Argument::Foreign(kind) => Self::Foreign(kind),
            Argument::Other(class) => Self::Other(class.into()),
        }
    }
}

//! A file's own bytes, so that what a rewrite leaves alone is saved again exactly as it was.

use std::collections::BTreeMap;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

use super::{MAX_BYTES, read};
use crate::diagnostic::{Error, Text, fill};
use crate::language::Source;
use crate::save;

const WOULD_DAMAGE: Text = Text::new(
    "{path} has text that would be damaged by writing it out again; save it as UTF-8 first",
    "{path} 中有些文字在重新写出时会损坏；请先把它保存为 UTF-8",
);

pub struct Original {
    pub source: Source,
    /// What its byte order mark says, if it has one.
    marked: Option<&'static Encoding>,
    /// What follows the mark. UTF-16 is held as UTF-8.
    body: Vec<u8>,
    /// Whether `body` has lost something.
    is_damaged: bool,
}

/// A line's bytes, and its end.
type Line<'a> = (&'a [u8], &'a [u8]);

impl Original {
    pub fn read(path: &Path) -> Result<Self, Error> {
        read::read_bytes(path, MAX_BYTES, |bytes| Self::new(&path.to_string_lossy(), bytes))
    }

    pub fn read_stdin() -> Result<Self, Error> {
        // Where standard input is a file, this is another name for it.
        save::note_input(Path::new("/dev/stdin"));
        let name = "<stdin>";
        let original = read::at_most(std::io::stdin(), MAX_BYTES).and_then(|bytes| Self::new(name, &bytes));
        original.map_err(|cause| crate::save::cannot_read(Path::new(name), cause))
    }

    fn new(name: &str, bytes: &[u8]) -> Result<Self, Text> {
        let source = read::decode(name, bytes)?;
        let (body, is_damaged) = match Encoding::for_bom(bytes) {
            None => (bytes.to_vec(), false),
            Some((encoding, mark)) if encoding == UTF_8 => (bytes[mark..].to_vec(), false),
            Some((encoding, _)) => {
                let (text, _, is_damaged) = encoding.decode(bytes);
                (text.as_bytes().to_vec(), is_damaged)
            }
        };
        Ok(Self { source, marked: Encoding::for_bom(bytes).map(|(encoding, _)| encoding), body, is_damaged })
    }

    pub fn is_utf16(&self) -> bool {
        self.marked.is_some_and(|encoding| encoding != UTF_8)
    }

    /// A rewrite of this file as bytes, with the file's encoding, mark and line ends.
    ///
    /// Comments in another encoding were read lossily, so their bytes are fetched back, an include's too.
    pub fn restyle(&self, rewritten: &Source) -> Result<Vec<u8>, Error> {
        let damage = |path: &str| Error(fill!(WOULD_DAMAGE, path = path));
        let numbered = || rewritten.text().split('\n').zip(1..);
        let mut includes = BTreeMap::new();
        for (_, number) in numbered().filter(|(line, _)| line.contains(char::REPLACEMENT_CHARACTER)) {
            if let Some((file, _)) = rewritten.origin(number)
                && file != self.source.path()
                && !includes.contains_key(file)
            {
                includes.insert(file, Self::read(Path::new(file))?);
            }
        }
        let mut files: BTreeMap<_, _> = includes.iter().map(|(file, read)| (*file, read.lines())).collect();
        let usual_end = Some(self.lines()[0].1).filter(|end| !end.is_empty()).unwrap_or(b"\n");
        files.insert(self.source.path(), self.lines());

        let (mut body, mut end_before) = (Vec::new(), &b""[..]);
        for (line, number) in numbered() {
            let (file, number) = rewritten.origin(number).unwrap_or((self.source.path(), 0));
            let old = files.get(file).and_then(|lines| lines.get((number as usize).checked_sub(1)?));
            let (old, end) = old.copied().unwrap_or_default();
            body.extend(end_before);
            body.extend(with_old_bytes(line, old).ok_or_else(|| damage(file))?);
            end_before = if end.is_empty() || file != self.source.path() { usual_end } else { end };
        }
        self.encode(body).ok_or_else(|| damage(self.source.path()))
    }

    /// Split as [`Source::new`] splits them.
    fn lines(&self) -> Vec<Line<'_>> {
        let (mut lines, mut rest) = (Vec::new(), &self.body[..]);
        while let Some(length) = rest.iter().position(|byte| matches!(byte, b'\r' | b'\n')) {
            let end = length + if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
            lines.push((&rest[..length], &rest[length..end]));
            rest = &rest[end..];
        }
        lines.push((rest, b""));
        lines
    }

    fn encode(&self, body: Vec<u8>) -> Option<Vec<u8>> {
        let Some(encoding) = self.marked else { return Some(body) };
        let marked = ["\u{feff}".as_bytes(), &body].concat();
        if encoding == UTF_8 {
            return Some(marked);
        }
        let bytes = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        let text = str::from_utf8(&marked).ok().filter(|_| !self.is_damaged)?;
        Some(text.encode_utf16().flat_map(bytes).collect())
    }
}

/// The line, with each replacement character turned back into the bytes of `old` that it stands for.
fn with_old_bytes(line: &str, old: &[u8]) -> Option<Vec<u8>> {
    let lost = old.utf8_chunks().flat_map(|chunk| {
        let spelt_out = chunk.valid().matches(char::REPLACEMENT_CHARACTER).map(str::as_bytes);
        spelt_out.chain(Some(chunk.invalid()).filter(|bytes| !bytes.is_empty()))
    });
    let (lost, pieces): (Vec<_>, Vec<_>) =
        (lost.collect(), line.split(char::REPLACEMENT_CHARACTER).collect());
    if pieces.len() > 1 && pieces.len() != lost.len() + 1 {
        return None;
    }
    let before = std::iter::once(&b""[..]).chain(lost);
    Some(before.zip(pieces).flat_map(|(lost, piece)| [lost, piece.as_bytes()]).collect::<Vec<_>>().concat())
}

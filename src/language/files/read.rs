//! Reads users' files, within limits.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;

use super::{MAX_BYTES, Unsaved};
use crate::diagnostic::{Error, Text, ToText, fill};
use crate::language::Source;
use crate::save::{self, cannot_read};

const MISSING: Text = Text::new("there is no such file", "文件不存在");
const FOLDER: Text = Text::new("it is a directory, not a file", "这是一个文件夹，不是文件");
const DEVICE: Text = Text::new("it is a device or a pipe, not a file", "这是设备或管道，不是文件");
const TOO_LARGE: Text =
    Text::new("it is larger than the limit of {limit} MiB", "大小超过了 {limit} MiB 的上限");
const NOT_TEXT: Text = Text::new(
    "it is a binary file, or UTF-16 with no byte order mark; save shaders as UTF-8",
    "这是二进制文件，或是没有字节顺序标记的 UTF-16 文本；请把着色器保存为 UTF-8",
);
pub(super) const OUTSIDE: Text =
    Text::new("it leads outside the folder being read", "它指向了当前文件夹之外");

/// One shader file as it is, without its includes.
pub fn read(path: &Path) -> Result<Source, Error> {
    source_of(path).map_err(|cause| cannot_read(path, cause))
}

/// [`read`] for a stream such as standard input.
pub fn read_stream(name: &str, stream: impl Read) -> Result<Source, Error> {
    let source = at_most(stream, MAX_BYTES).and_then(|bytes| decode(name, &bytes));
    source.map_err(|cause| cannot_read(Path::new(name), cause))
}

/// Any file of up to `limit` bytes, passed through `decode`, which may say what is wrong with it.
pub fn read_bytes<T>(
    path: &Path,
    limit: usize,
    decode: impl FnOnce(&[u8]) -> Result<T, Text>,
) -> Result<T, Error> {
    bytes_of(path, limit).and_then(|bytes| decode(&bytes)).map_err(|cause| cannot_read(path, cause))
}

pub(super) fn unsaved_or_file(path: &Path, unsaved: &Unsaved) -> Result<Source, Text> {
    let name = path.to_string_lossy();
    unsaved.get(&*name).map_or_else(|| source_of(path), |text| Ok(Source::new(&*name, text)))
}

fn source_of(path: &Path) -> Result<Source, Text> {
    decode(&path.to_string_lossy(), &bytes_of(path, MAX_BYTES)?)
}

/// Follows links. A missing file is judged by its nearest folder that exists, so the answer does not
/// tell which files there are outside.
pub(super) fn is_outside(path: &Path, root: &Path) -> bool {
    let real = std::path::absolute(path)
        .ok()
        .and_then(|path| path.ancestors().find_map(|nearest| nearest.canonicalize().ok()));
    !real.zip(root.canonicalize().ok()).is_some_and(|(real, root)| real.starts_with(root))
}

fn bytes_of(path: &Path, limit: usize) -> Result<Vec<u8>, Text> {
    save::note_input(path);
    // Opening a pipe would wait for a writer, so look first.
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Err(MISSING),
        Ok(found) if found.is_dir() => Err(FOLDER),
        Ok(found) if !found.is_file() => Err(DEVICE),
        _ => at_most(File::open(path).map_err(|error| error.to_text())?, limit),
    }
}

pub(super) fn at_most(stream: impl Read, limit: usize) -> Result<Vec<u8>, Text> {
    // Most shaders then take one read.
    let mut bytes = Vec::with_capacity(8 << 10);
    stream.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(|error| error.to_text())?;
    if bytes.len() > limit { Err(fill!(TOO_LARGE, limit = limit >> 20)) } else { Ok(bytes) }
}

pub(super) fn decode(name: &str, bytes: &[u8]) -> Result<Source, Text> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') { Err(NOT_TEXT) } else { Ok(Source::new(name, &text)) }
}

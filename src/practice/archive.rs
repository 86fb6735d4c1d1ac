//! Unpacks a student's zip, which cannot be trusted, into a folder that does not outlive the command.

use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};

use super::names;
use crate::diagnostic::{Error, Text, ToText, fill};
use crate::exit::Cleanup;
use crate::language::files;
use crate::save;

pub const MAX_ENTRIES: usize = 10_000;
pub const MAX_DEPTH: usize = 16;
/// Of the zip, and again of all that is in it.
const MAX_BYTES: usize = 64 << 20;

const NO_SCRATCH: Text = Text::new("cannot make a temporary folder: {cause}", "无法创建临时文件夹：{cause}");
const BROKEN: Text = Text::new(
    "it is not a folder, nor a zip that can be unpacked ({cause})",
    "它既不是文件夹，也不是能解开的 zip 文件（{cause}）",
);
pub const TOO_MANY: Text =
    Text::new("it holds more than {most} files and folders", "里面的文件和文件夹超过了 {most} 个");
const TOO_LARGE: Text = Text::new("it unpacks to more than {limit} MiB", "解压后超过了 {limit} MiB");
const TOO_DEEP: Text = Text::new("its folders are more than {most} deep", "里面的文件夹超过了 {most} 层");
const OUTSIDE: Text = Text::new("`{name}` leads outside the zip", "`{name}` 指向了 zip 之外");
const LINK: Text =
    Text::new("`{name}` is a link, which a zip may not hold", "`{name}` 是链接，zip 里不允许有链接");
const TWICE: Text = Text::new("two of its files have the same name", "里面有两个同名的文件");

pub struct Scratch {
    pub path: PathBuf,
    _removal: Cleanup,
}

impl Scratch {
    pub fn new() -> Result<Self, Error> {
        let made = Cleanup::of(|| {
            let folder = tempfile::TempDir::with_prefix("glessons")?;
            io::Result::Ok((folder.path().to_owned(), move || drop(folder)))
        });
        let (path, removal) = made.map_err(|cause| fill!(NO_SCRATCH, cause = cause))?;
        Ok(Self { path, _removal: removal })
    }
}

pub fn unpack(zip: &Path) -> Result<Scratch, Error> {
    let scratch = Scratch::new()?;
    files::read_bytes(zip, MAX_BYTES, |bytes| unpack_into(bytes, &scratch.path)).and(Ok(scratch))
}

fn unpack_into(bytes: &[u8], folder: &Path) -> Result<(), Text> {
    let broken = |cause: &dyn ToText| fill!(BROKEN, cause = cause);
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|cause| broken(&cause))?;
    if archive.has_duplicate_names() {
        return Err(TWICE);
    }
    if archive.len() > MAX_ENTRIES {
        return Err(fill!(TOO_MANY, most = MAX_ENTRIES));
    }
    let mut room = MAX_BYTES;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|cause| broken(&cause))?;
        // Some Windows tools part folders with a backslash. In GBK that byte may be half of a character.
        let name = names::decode(entry.name_raw()).replace('\\', "/");
        let path: PathBuf = Path::new(&name).components().filter(|part| *part != Component::CurDir).collect();
        let has_drive = name.get(1..2) == Some(":") || cfg!(windows) && name.contains(':');
        if has_drive || !path.components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(fill!(OUTSIDE, name = name));
        } else if name.ends_with('/') || path.iter().any(names::is_clutter) {
            continue;
        } else if entry.is_symlink() {
            return Err(fill!(LINK, name = name));
        } else if path.iter().count() > MAX_DEPTH {
            return Err(fill!(TOO_DEEP, most = MAX_DEPTH));
        }
        // The size that the zip states may be a lie.
        let mut content = Vec::new();
        entry.take(room as u64 + 1).read_to_end(&mut content).map_err(|cause| broken(&cause))?;
        room = room.checked_sub(content.len()).ok_or_else(|| fill!(TOO_LARGE, limit = MAX_BYTES >> 20))?;
        if !save::create_if_missing(&folder.join(path), content).map_err(|Error(cause)| cause)? {
            return Err(TWICE);
        }
    }
    Ok(())
}

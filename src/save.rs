//! The one place that decides whether a path may be written, and then writes it whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::diagnostic::{Error, Text, ToText, fill};
use crate::exit::Cleanup;

const CANNOT_READ: Text = Text::new("cannot read {path}: {cause}", "无法读取 {path}：{cause}");
const CANNOT_WRITE: Text = Text::new("cannot write {path}: {cause}", "无法写入 {path}：{cause}");
const NO_FOLDER: Text =
    Text::new("the folder {folder} does not exist; create it first", "文件夹 {folder} 不存在，请先创建");
const IS_FOLDER: Text =
    Text::new("it is a folder; name a file inside it", "这是一个文件夹，请指定其中的文件名");
const READ_ONLY: Text =
    Text::new("the file is read-only; choose another name", "文件是只读的，请换一个文件名");

const IS_INPUT: Text = Text::new(
    "this command reads it as {input}, so it was not overwritten; choose another name",
    "本命令要把它作为 {input} 读取，所以没有覆盖它；请换一个文件名",
);
const OTHER_KIND: Text = Text::new(
    "{old} is not {kind}, so it was not overwritten; choose another name, or move that file away",
    "{old} 不是{kind}，所以没有覆盖它；请换一个文件名，或者把那个文件移走",
);

/// How much of an older file is read to tell its kind.
const HEAD_BYTES: u64 = 1 << 20;

/// Every file that this process has read for the user.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// From now on nothing is written over this file, under any of its names.
pub fn note_input(path: &Path) {
    INPUTS.lock().unwrap().insert(path.to_owned());
}

/// Whether its extension is one of these, in any letter case.
pub fn has_extension(path: &Path, known: &[&str]) -> bool {
    path.extension().is_some_and(|extension| known.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

/// What an output is. It may replace only a file that is the same, by name or by content.
pub struct Kind {
    /// Such as "a PNG picture".
    pub noun: Text,
    /// In lower case.
    pub extensions: &'static [&'static str],
    /// Whether the start of a file is of this kind.
    pub recognises: fn(&[u8]) -> bool,
}

/// Whether a name that the user gave may be written. Ask once the inputs are read, and before the work.
pub fn check(path: &Path, kind: &Kind) -> Result<(), Error> {
    let Place::File { target, old: Some(old) } = place(path, Inputs::Keep)? else { return Ok(()) };
    let is_named_so = has_extension(&target, kind.extensions);
    let holds_one = || {
        let mut head = Vec::new();
        File::open(&target).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head)).is_ok()
            && (kind.recognises)(&head)
    };
    if old.len() == 0 || is_named_so || holds_one() {
        return Ok(());
    }
    let old = target.file_name().unwrap_or_default().display();
    Err(cannot_write(path, fill!(OTHER_KIND, old = old, kind = kind.noun)))
}

/// Replaces `path` with what `write` produces, once all of it has been written. It refuses an input.
pub fn write_with(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<(), Error> {
    write_over(path, Inputs::Keep, write)
}

/// [`write_with`] for bytes that are already at hand.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    write_with(path, |file| file.write_all(bytes.as_ref()))
}

/// [`write`] for when changing an input is what the user asked for, as with `--in-place`.
pub fn replace_input(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    write_over(path, Inputs::Replace, |file| {
        file.write_all(bytes.as_ref())?;
        file.flush()?;
        // This is the only copy, so it must be on the disk before the old one goes.
        file.get_ref().sync_all()
    })
}

/// Makes the file and its folder, unless the file exists. Says whether it made it.
///
/// Unlike [`write`], it cannot replace a file that an editor saves at the same moment.
pub fn create_if_missing(path: &Path, bytes: impl AsRef<[u8]>) -> Result<bool, Error> {
    let created =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| match File::create_new(path) {
            Ok(mut file) => {
                file.write_all(bytes.as_ref()).inspect_err(|_| drop(fs::remove_file(path))).and(Ok(true))
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
            Err(error) => Err(error),
        });
    created.map_err(|cause| cannot_write(path, cause))
}

#[derive(PartialEq)]
enum Inputs {
    Keep,
    Replace,
}

/// Where a path leads.
enum Place {
    /// With links followed, so that a link survives and its target is replaced.
    File { target: PathBuf, old: Option<fs::Metadata> },
    /// A pipe or a device, such as /dev/stdout, which cannot be swapped for a new file.
    Stream,
}

fn place(path: &Path, inputs: Inputs) -> Result<Place, Error> {
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let cause = match fs::metadata(path) {
        Ok(old) if old.is_dir() => IS_FOLDER,
        Ok(old) if old.permissions().readonly() => READ_ONLY,
        Ok(old) if !old.is_file() => return Ok(Place::Stream),
        Ok(_)
            if inputs == Inputs::Keep
                && let Some(input) = input_at(path) =>
        {
            fill!(IS_INPUT, input = input.display())
        }
        Err(_) if !folder_of(&target).exists() => fill!(NO_FOLDER, folder = folder_of(&target).display()),
        old => return Ok(Place::File { target, old: old.ok() }),
    };
    Err(cannot_write(path, cause))
}

/// Files are compared as they are now, since an editor's save makes a new one under the old name.
fn input_at(path: &Path) -> Option<PathBuf> {
    let inputs = INPUTS.lock().unwrap();
    // Comparing opens both, and opening a pipe would wait.
    let is_it = |input: &&PathBuf| input.is_file() && same_file::is_same_file(input, path).unwrap_or(false);
    inputs.iter().find(is_it).cloned()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

pub fn cannot_read(path: &Path, cause: impl ToText) -> Error {
    Error(fill!(CANNOT_READ, path = path.display(), cause = cause))
}

pub fn cannot_write(path: &Path, cause: impl ToText) -> Error {
    Error(fill!(CANNOT_WRITE, path = path.display(), cause = cause))
}

fn write_over(
    path: &Path,
    inputs: Inputs,
    write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<(), Error> {
    let written = match place(path, inputs)? {
        Place::Stream => File::create(path).and_then(|file| fill_file(file, write)),
        Place::File { target, old } => replace(&target, old.map(|old| old.permissions()), write),
    };
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(cannot_write(path, error)),
        _ => Ok(()),
    }
}

fn replace(
    target: &Path,
    permissions: Option<fs::Permissions>,
    write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> io::Result<()> {
    let ((file, name), _removal) = Cleanup::of(|| {
        let create = |path: &Path| File::create_new(path);
        let (file, temporary) =
            tempfile::Builder::new().prefix(".glessons").make_in(folder_of(target), create)?.into_parts();
        io::Result::Ok(((file, temporary.to_path_buf()), move || drop(temporary)))
    })?;
    permissions.map_or(Ok(()), |old| file.set_permissions(old))?;
    fill_file(file, write)?;
    fs::rename(name, target)
}

fn fill_file(file: File, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> io::Result<()> {
    let mut buffered = BufWriter::new(file);
    write(&mut buffered)?;
    buffered.flush()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_older_file_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("picture.png");
        write(&path, "old").unwrap();
        let failure =
            write_with(&path, |file| file.write_all(b"new").and(Err(io::ErrorKind::StorageFull.into())));
        assert!(failure.unwrap_err().to_string().contains("picture.png"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

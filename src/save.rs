//! Writes a file whole or not at all, so a failure or Ctrl-C leaves any older file as it was.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};

use tempfile::TempPath;

use crate::diagnostic::{Error, Text, fill};

const CANNOT_WRITE: Text = Text::new("cannot write {path}: {cause}", "无法写入 {path}：{cause}");
const NO_FOLDER: Text =
    Text::new("the folder {folder} does not exist; create it first", "文件夹 {folder} 不存在，请先创建");
const IS_FOLDER: Text =
    Text::new("it is a folder; name a file inside it", "这是一个文件夹，请指定其中的文件名");
const READ_ONLY: Text =
    Text::new("the file is read-only; choose another name", "文件是只读的，请换一个文件名");

/// Dropping one of these deletes its file.
static UNFINISHED: Mutex<Vec<TempPath>> = Mutex::new(Vec::new());

/// Replaces `path` with what `write` produces, once all of it has been written.
pub fn write_with(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<(), Error> {
    let failed = |cause: Text| Error(fill!(CANNOT_WRITE, path = path.display(), cause = cause));
    // Follow links, so that the link survives and its target is replaced.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let written = match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(failed(IS_FOLDER)),
        Ok(old) if old.permissions().readonly() => return Err(failed(READ_ONLY)),
        // A pipe or a device, such as /dev/stdout, cannot be swapped for a new file.
        Ok(old) if !old.is_file() => File::create(path).and_then(|file| fill_file(file, write)),
        Err(_) if !folder.exists() => return Err(failed(fill!(NO_FOLDER, folder = folder.display()))),
        old => replace(&target, folder, old.ok().map(|old| old.permissions()), write),
    };
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(failed(Text::from_fn(|_| error.to_string())))
        }
        _ => Ok(()),
    }
}

/// [`write_with`] for bytes that are already at hand.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    write_with(path, |file| file.write_all(bytes.as_ref()))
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
    created.map_err(|cause| Error(fill!(CANNOT_WRITE, path = path.display(), cause = cause)))
}

/// Ends the process at once, from any thread, leaving no half-written file.
pub fn abandon(status: i32) -> ! {
    // Holding the lock to the end keeps other threads from starting another file.
    let mut unfinished = UNFINISHED.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    unfinished.clear();
    // A driver's exit handlers would wait for, or pull memory from under, a draw that is still running.
    signal_hook::low_level::exit(status)
}

fn replace(
    target: &Path,
    folder: &Path,
    permissions: Option<fs::Permissions>,
    write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> io::Result<()> {
    static ON_INTERRUPT: Once = Once::new();
    // This fails only when the host program has a handler of its own.
    ON_INTERRUPT.call_once(|| drop(ctrlc::set_handler(|| abandon(130))));

    let (file, name): (File, PathBuf) = {
        let mut unfinished = UNFINISHED.lock().unwrap();
        let create = |path: &Path| File::create_new(path);
        let (file, temporary) =
            tempfile::Builder::new().prefix(".glessons").make_in(folder, create)?.into_parts();
        let name = temporary.to_path_buf();
        unfinished.push(temporary);
        (file, name)
    };
    let written =
        permissions.map_or(Ok(()), |old| file.set_permissions(old)).and_then(|()| fill_file(file, write));
    let mut unfinished = UNFINISHED.lock().unwrap();
    let temporary = unfinished.extract_if(.., |temporary| **temporary == *name).next();
    written.and_then(|()| Ok(temporary.ok_or(io::ErrorKind::Interrupted)?.persist(target)?))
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

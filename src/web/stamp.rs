//! Each exported file ends in a checksum, so that a later export can tell its own work from anyone else's.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::diagnostic::{Error, Text, fill};

const NOT_OURS: Text = Text::new(
    "{path} was not made by `glessons export`, or has been changed since, so nothing was written; move it away or choose another `--out`",
    "{path} 不是 `glessons export` 生成的，或者生成后被修改过，所以没有写入任何内容；请把它移走，或者换一个 `--out`",
);

/// Writes the files, unless one of them would replace something other than an untouched export.
///
/// `prepare` runs once that is known, and before the first is written.
pub fn save(files: &[(PathBuf, Vec<u8>)], prepare: impl FnOnce() -> Result<(), Error>) -> Result<(), Error> {
    if let Some((path, _)) = files.par_iter().find_first(|(path, _)| !may_replace(path)) {
        return Err(Error(fill!(NOT_OURS, path = path.display())));
    }
    prepare()?;
    files
        .par_iter()
        .try_for_each(|(path, bytes)| crate::save::write(path, [bytes, stamp(bytes).as_bytes()].concat()))
}

/// A comment in HTML, or else in CSS and JavaScript. Nothing reads what follows the end of an image.
fn stamp(bytes: &[u8]) -> String {
    let [open, close] = if bytes.starts_with(b"<") { ["<!--", "-->"] } else { ["/*  ", " */"] };
    format!("{open} Exported by glessons: {:08x} {close}\n", crc32fast::hash(bytes))
}

fn may_replace(path: &Path) -> bool {
    let has_nothing_to_lose = match path.metadata() {
        // Saving itself refuses a folder.
        Ok(old) => !old.is_file() || old.len() == 0,
        Err(_) => !path.is_symlink(),
    };
    if has_nothing_to_lose {
        return true;
    }
    fs::read(path).is_ok_and(|old| {
        let (bytes, end) = old.split_at(old.len().saturating_sub(stamp(&[]).len()));
        end == stamp(bytes).as_bytes()
    })
}

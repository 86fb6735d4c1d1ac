//! Everything under `lessons/` and `glsl/`, embedded so that the installed binary works anywhere.

use include_dir::{Dir, include_dir};

/// Gives the text of a file by its path from the repository's root.
pub type Files = fn(&str) -> Option<&'static str>;

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
static GLSL: Dir = include_dir!("$CARGO_MANIFEST_DIR/glsl");

/// The top folder of a path from the repository's root, and the rest of the path.
fn split(path: &str) -> Option<(&'static Dir<'static>, &str)> {
    match path.split_once('/')? {
        ("lessons", rest) => Some((&LESSONS, rest)),
        ("glsl", rest) => Some((&GLSL, rest)),
        _ => None,
    }
}

/// `Dir::get_dir` searches the whole tree. This walks straight down.
fn find_folder(top: &'static Dir<'static>, path: &str) -> Option<&'static Dir<'static>> {
    let mut names = path.split('/').filter(|name| !name.is_empty());
    names.try_fold(top, |folder, name| folder.dirs().find(|inner| inner.path().ends_with(name)))
}

/// A file's text, by its path from the repository's root.
pub fn text(path: &str) -> Option<&'static str> {
    let (top, rest) = split(path)?;
    let (folder, name) = rest.rsplit_once('/').unwrap_or(("", rest));
    find_folder(top, folder)?.files().find(|file| file.path().ends_with(name))?.contents_utf8()
}

/// The names of the files and folders in a folder, in order.
pub fn names(folder: &str) -> impl Iterator<Item = &'static str> + use<> {
    let entries = split(folder).and_then(|(top, rest)| find_folder(top, rest)).map_or(&[][..], Dir::entries);
    entries.iter().filter_map(|entry| entry.path().file_name()?.to_str())
}

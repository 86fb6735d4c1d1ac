//! A user's shader file as a `Source`: read, with its includes pasted in and Shadertoy's prelude added.
//!
//! An ordinary shader comes out exactly as it went in.

mod branches;
mod include;
mod mistaken;
mod original;
mod read;
pub(crate) mod scan;
mod shadertoy;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Source, Stage, glsl};
use crate::diagnostic::{Diagnostic, Error};

pub use original::Original;
pub use read::{read, read_bytes, read_stream};

/// The most text that one shader may have, with its includes.
const MAX_BYTES: usize = 16 << 20;

/// An editor's text, by `Source::path`. It is used in place of the file.
pub type Unsaved = BTreeMap<String, String>;

/// A shader ready for the checker or the driver.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub source: Source,
    /// Such as includes that failed. With any of these `source` has holes, so checking it only adds noise.
    pub errors: Vec<Diagnostic>,
    /// The files whose saving would change `source`: the main one first, and missing includes too.
    pub files: Vec<PathBuf>,
}

/// Reads a shader file. With a `root`, neither it nor its includes may lie outside that folder.
pub fn load(path: &Path, root: Option<&Path>) -> Result<Loaded, Error> {
    load_with(path, root, &Unsaved::new())
}

/// [`load`], with an editor's text in place of some files.
pub fn load_with(path: &Path, root: Option<&Path>, unsaved: &Unsaved) -> Result<Loaded, Error> {
    root.map_or(Ok(()), |root| confine(path, root))?;
    let source =
        read::unsaved_or_file(path, unsaved).map_err(|cause| crate::save::cannot_read(path, cause))?;
    Ok(assemble_at(source, path, root, unsaved))
}

/// Fails when the file, or what it links to, lies outside this folder.
pub fn confine(path: &Path, root: &Path) -> Result<(), Error> {
    if read::is_outside(path, root) { Err(crate::save::cannot_read(path, read::OUTSIDE)) } else { Ok(()) }
}

/// [`load`] for text held in memory. Includes are found beside the path that it is named with.
pub fn assemble(source: Source, root: Option<&Path>) -> Loaded {
    let path = PathBuf::from(source.path());
    assemble_at(source, &path, root, &Unsaved::new())
}

fn assemble_at(source: Source, path: &Path, root: Option<&Path>, unsaved: &Unsaved) -> Loaded {
    if let Some(mistake) = mistaken::find(&source, path) {
        return Loaded { source, errors: vec![mistake], files: vec![path.to_owned()] };
    }
    let mut loaded = include::expand(source, path, root, unsaved);
    if loaded.errors.is_empty() && !is_wgsl(path) && stage_of(path) != Some(Stage::Vertex) {
        loaded.source = shadertoy::complete(loaded.source, &mut loaded.errors);
    }
    loaded
}

/// The stage that a file's name gives: `a.frag`, `a.VS`, `a.vert.glsl`, or Notepad's `a.frag.txt`.
pub fn stage_of(path: &Path) -> Option<Stage> {
    match extension(path)?.as_str() {
        "vert" | "vs" | "vsh" => Some(Stage::Vertex),
        "frag" | "fs" | "fsh" => Some(Stage::Fragment),
        "glsl" | "txt" => stage_of(Path::new(path.file_stem()?)),
        _ => None,
    }
}

/// The stage that a file's name gives, or else its text, if that shows one.
pub fn stage_of_file(path: &Path) -> Option<Stage> {
    stage_of(path).or_else(|| stage_of_text(load(path, None).ok().filter(|_| !is_wgsl(path))?.source.text()))
}

fn stage_of_text(text: &str) -> Option<Stage> {
    let is_fragment =
        || ["gl_FragColor", "gl_FragData", "gl_FragCoord"].iter().any(|word| glsl::mentions(text, word));
    Some(glsl::guess_stage(text)).filter(|stage| *stage == Stage::Vertex || is_fragment())
}

pub fn is_wgsl(path: &Path) -> bool {
    extension(path).is_some_and(|extension| extension == "wgsl")
}

/// Whether the name is that of a shader in either language, `a.glsl` included.
pub fn is_shader(path: &Path) -> bool {
    stage_of(path).is_some() || matches!(extension(path).as_deref(), Some("glsl" | "wgsl"))
}

fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// The source with lines of ours added, each batch after so many of its lines. Batches come in order.
pub(crate) fn supply(source: &Source, batches: &[(usize, &str)]) -> Source {
    let mut whole = Source::empty(source.path());
    let mut lines = source.text().split('\n').zip(1..).peekable();
    for &(after, batch) in batches.iter().chain(&[(usize::MAX, "")]) {
        while let Some((line, number)) = lines.next_if(|(_, number)| *number as usize <= after) {
            whole.push_line(line, source.origin(number));
        }
        batch.lines().for_each(|line| whole.push_line(line, None));
    }
    whole
}

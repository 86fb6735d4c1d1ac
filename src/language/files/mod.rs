//! A user's shader file as a `Source`: read, with its includes pasted in and what its own tool would add.
//!
//! An ordinary shader comes out exactly as it went in.

mod branches;
mod include;
mod lift;
mod mistaken;
mod original;
pub(crate) mod project;
mod read;
pub(crate) mod scan;
mod shadertoy;
#[cfg(test)]
mod tests;
pub(crate) mod tool;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Source, Stage, glsl};
use crate::diagnostic::{Diagnostic, Error};

pub use lift::{errors, lifted, lifted_if_better};
pub use original::Original;
pub use read::{read, read_bytes, read_stream};
pub use shadertoy::{FACE_UNIFORM, Role};
pub use tool::{Like, Reading};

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

/// How a file and its includes are found and read.
#[derive(Clone, Copy)]
struct Loader<'a> {
    root: Option<&'a Path>,
    unsaved: &'a Unsaved,
    reading: &'a Reading,
}

/// Reads a shader file. With a `root`, neither it nor its includes may lie outside that folder.
pub fn load(path: &Path, root: Option<&Path>) -> Result<Loaded, Error> {
    root.map_or(Ok(()), |root| confine(path, root))?;
    Loader { root, unsaved: &Unsaved::new(), reading: &Reading::default() }.load(path)
}

/// [`load`], with an editor's text in place of some files, and with the user's macros, folders and tool.
pub fn load_with(path: &Path, unsaved: &Unsaved, reading: &Reading) -> Result<Loaded, Error> {
    Loader { root: None, unsaved, reading }.load(path)
}

/// Fails when the file, or what it links to, lies outside this folder.
pub fn confine(path: &Path, root: &Path) -> Result<(), Error> {
    if read::is_outside(path, root) { Err(crate::save::cannot_read(path, read::OUTSIDE)) } else { Ok(()) }
}

/// [`load`] for text held in memory. Includes are found beside the path that it is named with.
pub fn assemble(source: Source, root: Option<&Path>, reading: &Reading) -> Loaded {
    let (path, role) = (PathBuf::from(source.path()), Role::of(source.text()));
    Loader { root, unsaved: &Unsaved::new(), reading }.assemble(source, &path, role)
}

impl Loader<'_> {
    fn read(self, path: &Path) -> Result<Source, Error> {
        read::unsaved_or_file(path, self.unsaved).map_err(|cause| crate::save::cannot_read(path, cause))
    }

    fn load(self, path: &Path) -> Result<Loaded, Error> {
        let source = self.read(path)?;
        let role = Role::of(source.text());
        Ok(self.assemble(source, path, role))
    }

    fn assemble(self, source: Source, path: &Path, role: Role) -> Loaded {
        let is_tab = source.text().contains(role.entry());
        let source = if is_tab { project::without_channel_lines(source) } else { source };
        if let Some(mistake) = mistaken::find(&source, path) {
            return Loaded { source, errors: vec![mistake], files: vec![path.to_owned()] };
        }
        if is_wgsl(path) {
            return include::expand(source, path, self);
        }
        let common = is_tab.then(|| project::common_beside(path)).flatten();
        let common = common.as_deref().and_then(Path::file_name);
        let common = common.map(|name| format!("#include \"{}\"", name.display())).unwrap_or_default();
        let with_macros = |macros: &str| match format!("{macros}{common}") {
            lines if lines.is_empty() => source.clone(),
            lines => supply(&source, &[(scan::version_lines(source.text()), &lines)]),
        };
        let mut loaded = include::expand(with_macros(""), path, self);
        // A tool's macros may be tested in an include alone, and may decide which files are included.
        let macros = self.reading.defines(loaded.source.text());
        if !macros.is_empty() {
            loaded = include::expand(with_macros(&macros), path, self);
        }
        if loaded.errors.is_empty() && stage_of(path) != Some(Stage::Vertex) {
            loaded.source = shadertoy::complete(loaded.source, role, &mut loaded.errors);
        }
        loaded
    }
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

/// The source with some preprocessor lines left blank.
fn without_directives(source: &Source, is_dropped: impl Fn(&str, &str) -> bool) -> Source {
    let (code, mut rest) = (scan::without_comments(source.text()), Source::empty(source.path()));
    for ((line, code), number) in source.text().split('\n').zip(code.split('\n')).zip(1..) {
        let is_blank = scan::directive(code).is_some_and(|(name, rest)| is_dropped(name, rest));
        // A comment that opens on the line must stay open.
        let tail = &line[code.trim_end().len()..];
        let kept = if tail.trim_start().starts_with("/*") { tail } else { "" };
        rest.push_line(if is_blank { kept } else { line }, source.origin(number));
    }
    rest
}

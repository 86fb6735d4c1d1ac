//! The files that `check` was asked about, with folders searched.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::diagnostic::{Error, Text, fill};
use crate::language::files;

const NO_SHADERS: Text = Text::new(
    "{path} has no shaders: looked for .vert, .vs, .vsh, .frag, .fs, .fsh, .glsl and .wgsl files",
    "{path} 中没有着色器：已查找 .vert、.vs、.vsh、.frag、.fs、.fsh、.glsl 和 .wgsl 文件",
);
const CANNOT_SEARCH: Text = Text::new("cannot search {path}: {cause}", "无法搜索 {path}：{cause}");
const OTHER_STAGE: Text = Text::new("WebGL has no such shader stage", "WebGL 没有这种着色器阶段");
const LINKED_FOLDER: Text =
    Text::new("a link to a folder is searched only when named", "指向文件夹的链接只有在明确指定时才会搜索");

pub struct Input {
    pub path: PathBuf,
    pub origin: Origin,
}

pub enum Origin {
    Named,
    /// In a folder.
    Found,
    /// In a folder, and passed over for this reason.
    Skipped(Text),
    Unsearchable(Error),
}

/// In the order given, each once.
pub fn gather(paths: Vec<PathBuf>) -> Vec<Input> {
    let named: HashSet<PathBuf> = paths.iter().map(|path| without_dot(path).to_owned()).collect();
    let mut inputs = Vec::new();
    for path in paths {
        match path.is_dir() {
            true => inputs.extend(search(&path, &named)),
            false => inputs.push(Input { path, origin: Origin::Named }),
        }
    }
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(without_dot(&input.path).to_owned()));
    inputs
}

pub fn without_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}

fn search(folder: &Path, named: &HashSet<PathBuf>) -> Vec<Input> {
    let is_visible =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let input = |entry: walkdir::Result<DirEntry>| match entry {
        Ok(entry) if entry.depth() == 0 => None,
        Ok(entry) => {
            let origin = match named.contains(without_dot(entry.path())) {
                true => entry.path().is_file().then_some(Origin::Named),
                false => origin(&entry),
            };
            Some(Input { origin: origin?, path: entry.into_path() })
        }
        Err(error) => {
            let path = error.path().unwrap_or(folder).to_owned();
            let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
            let origin =
                Origin::Unsearchable(Error(fill!(CANNOT_SEARCH, path = path.display(), cause = cause)));
            Some(Input { path, origin })
        }
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_visible);
    let mut found: Vec<Input> = entries.filter_map(input).collect();
    if found.iter().all(|input| matches!(input.origin, Origin::Skipped(_))) {
        let origin = Origin::Unsearchable(Error(fill!(NO_SHADERS, path = folder.display())));
        found.push(Input { path: folder.to_owned(), origin });
    }
    found
}

fn origin(entry: &DirEntry) -> Option<Origin> {
    let extension = entry.path().extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        _ if entry.file_type().is_dir() => None,
        _ if entry.path_is_symlink() && entry.path().is_dir() => Some(Origin::Skipped(LINKED_FOLDER)),
        Some("comp" | "geom" | "tesc" | "tese") => Some(Origin::Skipped(OTHER_STAGE)),
        _ => files::is_shader(entry.path()).then_some(Origin::Found),
    }
}

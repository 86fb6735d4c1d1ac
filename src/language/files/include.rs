//! `#include`. As in glslViewer, a file takes effect once however often it is named.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::branches::{Branch, Branches};
use super::scan::{directive, first_word, tokens, without_comments};
use super::{Loaded, Loader, MAX_BYTES, read};
use crate::diagnostic::wording::source::*;
use crate::diagnostic::{Diagnostic, fill};
use crate::language::Source;

const MAX_DEPTH: usize = 64;
const MAX_INCLUDES: usize = 4096;
const MAX_ERRORS: usize = 20;

struct File {
    path: PathBuf,
    source: Source,
    /// The text without comments.
    code: String,
}

impl File {
    fn new(path: &Path, source: Source) -> Rc<Self> {
        Rc::new(Self { path: path.to_owned(), code: without_comments(source.text()), source })
    }

    /// Whether its author meant it to be named more than once.
    fn is_guarded(&self) -> bool {
        let lines = self.code.split('\n').filter_map(directive);
        let lines: Vec<_> = lines.map(|(name, rest)| (name, first_word(rest).0)).collect();
        lines.contains(&("pragma", "once"))
            || lines.array_windows().any(|[test, next]| test.0 == "ifndef" && *next == ("define", test.1))
    }
}

/// A file that has been read, under any name.
struct Known {
    file: Rc<File>,
    guarded: bool,
    /// What each pasted copy depends on.
    copies: Vec<Option<Branch>>,
}

struct Expander<'a> {
    loader: Loader<'a>,
    loaded: Loaded,
    watched: FxHashSet<PathBuf>,
    branches: Branches,
    known: Vec<Known>,
    /// Indices into `known`, by real path.
    indices: FxHashMap<PathBuf, usize>,
    /// The files being pasted, outermost first.
    chain: Vec<usize>,
    pasted: usize,
    gave_up: bool,
}

pub(super) fn expand(source: Source, path: &Path, loader: Loader) -> Loaded {
    let loaded = |source| Loaded { source, errors: Vec::new(), files: vec![path.to_owned()] };
    if !source.text().contains("include") {
        return loaded(source);
    }
    let main = File::new(path, source);
    if !main.code.split('\n').any(|line| after_include(line).is_some()) {
        return loaded(main.source.clone());
    }
    let mut expander = Expander {
        loader,
        loaded: loaded(Source::empty(main.source.path())),
        watched: FxHashSet::from_iter([path.to_owned()]),
        branches: Branches::default(),
        known: vec![Known { guarded: main.is_guarded(), file: main, copies: vec![None] }],
        indices: path.canonicalize().into_iter().map(|real| (real, 0)).collect(),
        chain: Vec::new(),
        pasted: 0,
        gave_up: false,
    };
    expander.paste(0);
    expander.loaded
}

/// What follows `#include`, or glslViewer's `#pragma include`.
fn after_include(line: &str) -> Option<&str> {
    let (name, rest) = directive(line)?;
    let (name, rest) = if name == "pragma" { first_word(rest) } else { (name, rest) };
    (name == "include").then_some(rest)
}

/// Lines that only concern including, and that a browser would complain of.
fn is_about_includes(name: &str, rest: &str) -> bool {
    matches!(
        (name, tokens(rest).next()),
        ("pragma", Some("once"))
            | ("extension", Some("GL_GOOGLE_include_directive" | "GL_ARB_shading_language_include"))
    )
}

impl Expander<'_> {
    fn paste(&mut self, index: usize) {
        let file = self.known[index].file.clone();
        self.chain.push(index);
        let mut start = 0;
        for ((line, code), number) in file.source.text().split('\n').zip(file.code.split('\n')).zip(1..) {
            let origin = file.source.origin(number);
            let (name, rest) = directive(code).unwrap_or_default();
            self.branches.follow(name, rest);
            let argument = after_include(code).map(|rest| code.len() - rest.trim_start().len());
            if argument.is_none() && !is_about_includes(name, rest) {
                self.loaded.source.push_line(line, origin);
            } else {
                // Comments that start or end on this line must keep their ends.
                let (hash, end) = (code.len() - code.trim_start().len(), code.trim_end().len());
                self.loaded.source.push_line(&line[..hash], origin);
                if let Some(from) = argument.filter(|_| !self.branches.is_dead() && !self.gave_up)
                    && let Err(error) = self.include(&file.path, &line[from..])
                {
                    let span = start + if from < end { from } else { hash }..start + end;
                    self.loaded.errors.push(error.at(file.source.place(span)));
                    self.gave_up |= self.loaded.errors.len() == MAX_ERRORS;
                }
                if line[end..].contains("/*") {
                    self.loaded.source.push_line(&line[end..], origin);
                }
            }
            start += line.len() + 1;
        }
        self.chain.pop();
    }

    fn include(&mut self, from: &Path, argument: &str) -> Result<(), Box<Diagnostic>> {
        let index = self.find(from, argument)?;
        let known = &self.known[index];
        if let Some(first) = self.chain.iter().position(|open| *open == index) {
            let circle = &self.chain[first..];
            if circle.iter().any(|open| self.known[*open].guarded) {
                return Ok(());
            }
            let names = circle.iter().chain([&index]).map(|open| self.known[*open].file.source.path());
            return Err(fill!(INCLUDE_CYCLE, chain = names.collect::<Vec<_>>().join(" -> ")).into());
        }
        if known.copies.iter().any(|copy| self.branches.implies(*copy)) {
            return Ok(());
        }
        self.pasted += 1;
        let bytes = self.loaded.source.text().len() + known.file.code.len();
        if self.chain.len() > MAX_DEPTH || self.pasted > MAX_INCLUDES || bytes > MAX_BYTES {
            self.gave_up = true;
            let size = MAX_BYTES >> 20;
            return Err(fill!(INCLUDE_LIMIT, depth = MAX_DEPTH, files = MAX_INCLUDES, size = size).into());
        }
        // Under an `#if` that only the preprocessor can settle, it must be the one to pick a copy.
        let doubt = self.branches.doubt();
        let needs_guard = doubt.is_some() || !known.copies.is_empty();
        self.known[index].copies.push(doubt);
        if needs_guard {
            self.loaded.source.push_line(&format!("#ifndef GLESSONS_INCLUDE_{index}"), None);
            self.loaded.source.push_line(&format!("#define GLESSONS_INCLUDE_{index}"), None);
        }
        self.paste(index);
        if needs_guard {
            self.loaded.source.push_line("#endif", None);
        }
        Ok(())
    }

    /// Reads the file that an `#include` names, unless that has been done.
    fn find(&mut self, from: &Path, argument: &str) -> Result<usize, Box<Diagnostic>> {
        let quoted = |open, close| Some(argument.strip_prefix(open)?.split_once(close)?.0);
        let name = quoted('"', '"').or(quoted('<', '>')).filter(|name| !name.is_empty());
        let name = name.ok_or_else(|| fill!(INCLUDE_SYNTAX))?;
        let within = |folder: &Path| folder.join(name.replace('\\', "/"));
        let beside = within(&from.with_file_name(""));
        let mut elsewhere = self.loader.reading.folders.iter().map(|folder| within(folder));
        let path =
            if beside.exists() { beside } else { elsewhere.find(|path| path.exists()).unwrap_or(beside) };
        if self.loader.root.is_some_and(|root| read::is_outside(&path, root)) {
            return Err(fill!(INCLUDE_OUTSIDE, name = name).into());
        }
        if self.watched.insert(path.clone()) {
            self.loaded.files.push(path.clone());
        }
        let real =
            path.canonicalize().map_err(|_| fill!(INCLUDE_MISSING, name = name, path = path.display()))?;
        if let Some(index) = self.indices.get(&real) {
            return Ok(*index);
        }
        let source = read::unsaved_or_file(&path, self.loader.unsaved)
            .map_err(|cause| fill!(INCLUDE_UNREADABLE, name = name, cause = cause))?;
        let file = File::new(&path, source);
        self.indices.insert(real, self.known.len());
        self.known.push(Known { guarded: file.is_guarded(), file, copies: Vec::new() });
        Ok(self.known.len() - 1)
    }
}

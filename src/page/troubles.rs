//! Findings about a page that are not about its WebGL calls.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use url::Url;

use super::root::Refusal;
use super::sources::Sources;
use super::wire::{Position, words};
use crate::diagnostic::wording::doctor::{NO_DRAW, READ_AFTER_WIPE};
use crate::diagnostic::wording::page::*;
use crate::diagnostic::{Diagnostic, Place, Severity, fill, nearest};

/// Of each kind. The first are the causes of the rest.
const MOST_KEPT: usize = 20;

#[derive(Default)]
pub struct Troubles {
    failures: Vec<Failure>,
    exceptions: Vec<Diagnostic>,
    notes: Vec<Diagnostic>,
    /// What to say if there turns out to be no context.
    other_context: Option<Diagnostic>,
}

struct Failure {
    url: Url,
    is_decoration: bool,
    is_script: bool,
    is_data: bool,
    asked_at: Option<Place>,
}

impl Troubles {
    /// `by` is the name of the tag that asked, or the browser's word for what did.
    pub fn failed(&mut self, url: Url, by: &str, asked_at: Option<Place>) {
        let kind = mime_guess::from_path(url.path()).first_raw().unwrap_or_default();
        let (is_font, is_data) = (kind.contains("font") && by != "fetch", kind.ends_with("json"));
        let is_decoration = ["link", "css"].contains(&by) && !url.path().ends_with("js")
            || is_font
            || url.path().ends_with(".ico");
        if let Some(known) = self.failures.iter_mut().find(|known| known.url == url) {
            known.asked_at = known.asked_at.take().or(asked_at);
        } else if self.failures.len() < MOST_KEPT {
            self.failures.push(Failure { url, is_decoration, is_script: by == "script", is_data, asked_at });
        }
    }

    pub fn thrown(&mut self, message: &str, stack: &str, at: Option<Position>, sources: &mut Sources) {
        // The browser reports this as it would an exception, though nothing was thrown.
        if message.starts_with("ResizeObserver loop") || self.exceptions.len() == MOST_KEPT {
            return;
        }
        let place = sources.thrown_at(at, stack);
        let is_on_context = place.as_ref().is_some_and(|place| place.line_text.contains("getContext"));
        let kind = if is_on_context && message.contains("null") { &NULL_ELEMENT } else { &EXCEPTION };
        self.exceptions.push(fill!(kind, message = words(message)).at(place));
    }

    pub fn other_context(&mut self, name: &str, is_granted: bool, place: Option<Place>) {
        let kind = match name {
            _ if is_granted => &OTHER_CONTEXT,
            "webgl" | "webgl2" | "experimental-webgl" => &CONTEXT_REFUSED,
            _ => &UNKNOWN_CONTEXT,
        };
        if self.other_context.is_none() || !is_granted {
            self.other_context = Some(fill!(kind, name = words(name)).at(place).with_call("getContext"));
        }
    }

    pub fn uploaded(&mut self, url: &Url, place: Option<Place>, sources: &Sources) {
        let name = file_name(url);
        self.note(fill!(NEEDS_SERVER, name = name).at(sources.mention(&name).or(place)));
    }

    pub fn read_late(&mut self, place: Option<Place>) {
        self.note(fill!(READ_AFTER_WIPE, call = "readPixels").at(place).with_call("readPixels"));
    }

    pub fn alerted(&mut self, message: &str, place: Option<Place>) {
        self.note(fill!(ALERT, message = words(message)).at(place));
    }

    fn note(&mut self, note: Diagnostic) {
        self.notes.extend((self.notes.len() < MOST_KEPT).then_some(note));
    }

    /// Puts what the doctor `found` among ours, most likely cause first. A file that did not load explains
    /// most; a shader that did not build explains the exception that the page then threw.
    pub fn around(
        &self,
        mut found: Vec<Diagnostic>,
        has_context: bool,
        sources: &mut Sources,
    ) -> Vec<Diagnostic> {
        let mut all = self.failed_loads(has_context, sources);
        let exceptions = self.exceptions.clone();
        let is_explained = all.iter().chain(&exceptions).any(Diagnostic::is_error);
        found.retain(|finding| !is_explained || finding.code != NO_DRAW.code);
        match &self.other_context {
            _ if has_context => {}
            Some(asked) if !is_explained || asked.help != OTHER_CONTEXT.help => all.push(asked.clone()),
            _ if is_explained => {}
            _ => all.push(no_context(sources)),
        }
        all.extend(found.into_iter().chain(exceptions).chain(self.notes.iter().cloned()));
        all.iter_mut().for_each(|finding| sources.bring_home(finding));
        all.sort_by_key(|finding| finding.severity);
        all
    }

    fn failed_loads(&self, has_context: bool, sources: &Sources) -> Vec<Diagnostic> {
        let exists = |failure: &Failure| matches!(sources.locate(&failure.url), Some(Ok(_)));
        // A module fails with the one that it imports.
        let has_cause = self.failures.iter().any(|failure| failure.is_script && !exists(failure));
        let failures =
            self.failures.iter().filter(|failure| !(has_cause && failure.is_script && exists(failure)));
        let describe = |failure: &Failure| {
            let Failure { url, asked_at, .. } = failure;
            let located = sources.locate(url);
            let name = if located.is_some() { file_name(url) } else { words(url.as_str()) };
            let mut finding = match located {
                _ if failure.is_decoration => fill!(DECORATION_FAILED, name = name),
                None if url.scheme() == "file" || url.scheme().len() == 1 => fill!(FILE_ON_DISK, name = name),
                None if url.scheme().starts_with("http") => fill!(REMOTE_FAILED, name = name),
                None | Some(Ok(_)) => fill!(FILE_UNUSABLE, name = name),
                Some(Err(Refusal::Hidden)) => fill!(FILE_HIDDEN, name = name),
                Some(Err(Refusal::Outside)) => fill!(FILE_OUTSIDE, name = name),
                Some(Err(Refusal::Missing(path))) => match near_name(&path, sources) {
                    Some(near) => fill!(FILE_MISSPELT, name = name, near = near),
                    None => {
                        let root = sources.root();
                        fill!(
                            FILE_MISSING,
                            name = name,
                            path = words(&root.name(&path)),
                            root = root.folder().display()
                        )
                    }
                },
            };
            if failure.is_script && (!has_context || !self.exceptions.is_empty()) {
                finding.severity = Severity::Error;
            }
            let asked_at = sources.mention(&file_name(url)).or(asked_at.clone());
            // A library may look for files that it can do without, such as its translations.
            if failure.is_data && asked_at.as_ref().is_some_and(|place| !sources.is_own(place)) {
                finding = fill!(LIBRARY_FILE_FAILED, name = name);
            }
            finding.at(asked_at)
        };
        failures.map(describe).collect()
    }
}

/// A file that is served, beside the missing one and named much like it.
fn near_name(missing: &Path, sources: &Sources) -> Option<String> {
    let root = sources.root();
    let folder = root.locate(&root.address(missing.parent()?)).ok()?;
    let paths: Vec<PathBuf> =
        folder.read_dir().ok()?.flatten().take(10_000).map(|entry| entry.path()).collect();
    let names =
        paths.iter().filter_map(|path| path.file_name()?.to_str()).filter(|name| !name.starts_with('.'));
    let same_stem = names
        .clone()
        .find(|name| Path::new(name).file_stem() == missing.file_stem() && !super::is_page(Path::new(name)));
    nearest(missing.file_name()?.to_str()?, names).or(same_stem).map(str::to_owned)
}

fn no_context(sources: &mut Sources) -> Diagnostic {
    let call = sources.mention_of_code("getContext");
    let in_frame = sources.mention_of_code("<iframe").filter(|_| call.is_none());
    if let Some(place) = sources.mention_of_code("transferControlToOffscreen").or(in_frame) {
        return fill!(CONTEXT_ELSEWHERE).at(place);
    }
    let place = call
        .or_else(|| sources.mention_of_code("<canvas"))
        .or_else(|| Some(sources.page_file()?.word_at(1, 1)));
    fill!(NO_CONTEXT).at(place).with_call("getContext")
}

fn file_name(url: &Url) -> String {
    words(&percent_decode_str(url.path().rsplit('/').next().unwrap_or_default()).decode_utf8_lossy())
}

//! What there is to say about a script apart from its pictures, each at the line of her own that it is about.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::diagnostic::wording::page::EXCEPTION;
use crate::diagnostic::wording::script::*;
use crate::diagnostic::{Diagnostic, Lang, Place, Text, fill, nearest};
use crate::gl::Site;
use crate::gl::js::JsCall;
use crate::language::Source;
use crate::page::{MOST_WATCHED, TextFile, is_name, place_shader, relocate, words};

/// Of each kind. The first are the causes of the rest.
const MOST_KEPT: usize = 20;
const MOST_SAID: usize = 200;
const MOST_SITES: usize = 1 << 14;
/// How many of the script's own frames a call keeps.
const MOST_FRAMES: usize = 4;
/// In bytes: the text that is kept for quoting.
const MOST_TEXT: usize = 32 << 20;

/// What only a page has. A script that stumbles on one of these names is sent to a browser.
const OF_A_PAGE: &str = "localStorage sessionStorage indexedDB location history navigator screen matchMedia \
    getComputedStyle Worker WebSocket AudioContext Audio URL URLSearchParams Blob File FileReader OffscreenCanvas \
    ImageData createImageBitmap DOMMatrix DOMParser MutationObserver IntersectionObserver customElements \
    HTMLElement TextDecoder TextEncoder WebAssembly prompt confirm";

const MORE: Text = Text::new("(The console's later lines are left out.)", "（控制台后面的输出已省略。）");

#[derive(Default)]
pub struct Findings {
    files: Vec<Arc<TextFile>>,
    pub on_disk: Vec<PathBuf>,
    /// By stack.
    sites: FxHashMap<(String, &'static str), Site>,
    /// The latest shaders' text, each with the line that gave it to WebGL.
    shaders: Vec<(Arc<str>, Place)>,
    /// What stopped the script, or kept something from it.
    causes: Vec<Diagnostic>,
    exceptions: Vec<Diagnostic>,
    pub refused_context: Option<Diagnostic>,
    /// Why a call last threw.
    pub thrown_by_webgl: Option<Diagnostic>,
    /// The last method that was looked for on the context in vain.
    lacking: String,
    pub console: Vec<Text>,
}

impl Findings {
    pub fn new(main: &Source) -> Self {
        Self { files: vec![TextFile::new(main.path().into(), main.text(), false).into()], ..Self::default() }
    }

    pub fn add_text(&mut self, name: &str, text: &str) {
        let held: usize = self.files.iter().map(|file| file.text.len()).sum();
        if held + text.len() <= MOST_TEXT && self.files.iter().all(|file| file.name != name) {
            self.files.push(TextFile::new(name.into(), text, false).into());
        }
    }

    pub fn texts(&self) -> Vec<Arc<Source>> {
        self.files.iter().map(|file| Source::new(&file.name, &file.text).into()).collect()
    }

    pub fn note_file(&mut self, path: Option<&Path>) {
        let is_new = |path: &&Path| {
            self.on_disk.len() < MOST_WATCHED && !self.on_disk.iter().any(|known| known == path)
        };
        self.on_disk.extend(path.filter(is_new).map(Path::to_owned));
    }

    pub fn note_lacking(&mut self, name: &str) {
        self.lacking = words(name);
    }

    pub fn say(&mut self, text: &str) {
        for line in text.lines().take(MOST_SAID + 1 - self.console.len()) {
            self.console.push(if self.console.len() < MOST_SAID { words(line).into() } else { MORE });
        }
    }

    pub fn site(&mut self, stack: String, word: &'static str) -> Site {
        let key = (stack, word);
        if let Some(known) = self.sites.get(&key) {
            return known.clone();
        }
        if self.sites.len() == MOST_SITES {
            self.sites.clear();
        }
        let words = [word].into_iter().chain(std::iter::repeat(""));
        let places =
            self.positions(&key.0).zip(words).map(|((file, offset), word)| place(file, offset, word));
        let site = Site::script(places.take(MOST_FRAMES).collect());
        self.sites.insert(key, site.clone());
        site
    }

    pub fn thrown_at(&self, stack: &str) -> Option<Place> {
        self.positions(stack).next().map(|(file, offset)| place(file, offset, ""))
    }

    /// The file and byte of each frame of a stack that is in the script's own files.
    fn positions<'a>(&'a self, stack: &'a str) -> impl Iterator<Item = (&'a TextFile, usize)> {
        stack.lines().filter_map(|frame| {
            let (rest, column) = frame.trim_end_matches(')').rsplit_once(':')?;
            let (rest, line) = rest.rsplit_once(':')?;
            let is_named = |file: &&Arc<TextFile>| {
                rest.strip_suffix(&file.name)
                    .is_some_and(|before| before.ends_with('(') || before.trim() == "at")
            };
            let file = self.files.iter().find(is_named)?;
            let text = file.line(line.parse().ok()?)?;
            let start = text.as_ptr().addr() - file.text.as_ptr().addr();
            Some((&**file, start + text.floor_char_boundary(column.parse::<usize>().ok()?.saturating_sub(1))))
        })
    }

    /// Where the script's files first have these words in quotes.
    pub fn mention(&self, quoted: &str) -> Option<Place> {
        self.files.iter().filter(|_| (1..200).contains(&quoted.len()) && !quoted.contains('\n')).find_map(
            |file| {
                let mut starts = file.text.match_indices(quoted).map(|(start, _)| start);
                Some(file.span(
                    starts.find(|start| file.text[..*start].ends_with(['"', '\'', '`']))?,
                    quoted.len(),
                ))
            },
        )
    }

    /// Where the script throws null itself, which has no stack to tell it.
    pub fn null_thrower(&self) -> Option<Place> {
        let mut all =
            self.files.iter().flat_map(|file| ["throw null", "reject(null)"].map(|words| (file, words)));
        all.find_map(|(file, words)| Some(file.span(file.text.find(words)?, words.len())))
    }

    /// A shader's text, with each line tied to where she wrote it.
    pub fn shader(&mut self, text: &Arc<str>, given_at: Place) -> Source {
        self.shaders.truncate(MOST_KEPT);
        self.shaders.insert(0, (text.clone(), given_at));
        place_shader(text, &self.files)
    }

    pub fn cause(&mut self, finding: Diagnostic) {
        let is_repeat = |known: &Diagnostic| {
            *known == finding || known.code == finding.code && known.code == NEEDS_PAGE.code
        };
        if self.causes.len() < MOST_KEPT && !self.causes.iter().any(is_repeat) {
            self.causes.push(finding);
        }
    }

    pub fn uncaught(&mut self, message: &str, place: Option<Place>) {
        let line = place.as_ref().map_or("", |place| &place.line_text);
        let has_word =
            |text: &str, word: &str| text.split(|c: char| !c.is_alphanumeric()).any(|own| own == word);
        let of_page = OF_A_PAGE.split_whitespace().find(|name| {
            message == format!("ReferenceError: {name} is not defined")
                || message.starts_with("TypeError")
                    && has_word(line, name)
                    && line.contains(&format!("window.{name}"))
        });
        if let Some(name) = of_page {
            return self.cause(fill!(NEEDS_PAGE, what = name).at(place));
        }
        let of_webgl = self.thrown_by_webgl.take().filter(|why| message.ends_with(why.message.get(Lang::En)));
        let name = &self.lacking;
        let finding = match of_webgl {
            Some(why) => Diagnostic {
                help: why.help,
                call: why.call,
                ..fill!(EXCEPTION, message = why.message).at(why.place)
            },
            None if message == "TypeError: not a function" && !name.is_empty() && has_word(line, name) => {
                let finding = match nearest(name, JsCall::names()) {
                    _ if JsCall::named(name).is_some() => {
                        fill!(NOT_IN_THIS_VERSION, name = name).with_call(name)
                    }
                    Some(near) => fill!(METHOD_MISSPELT, name = name, near = near).with_call(near),
                    None => fill!(NO_SUCH_METHOD, name = name),
                };
                finding.at(place)
            }
            None if message.starts_with("SyntaxError") && !message.contains("JSON") => {
                fill!(SYNTAX, message = words(message)).at(place)
            }
            // It only repeats one of the causes.
            None if message.contains("NeedsPage") || message.contains("Error resolving module") => return,
            None => fill!(EXCEPTION, message = words(message)).at(place),
        };
        if self.exceptions.len() < MOST_KEPT
            && self.exceptions.iter().all(|known| known.place != finding.place)
        {
            self.exceptions.push(finding);
        }
    }

    pub fn has_failed(&self) -> bool {
        !self.exceptions.is_empty() || !self.causes.is_empty()
    }

    /// Puts what the doctor `found` among ours, most likely cause first. It is `None` when there is no context.
    pub fn around(&self, found: Option<Vec<Diagnostic>>) -> Vec<Diagnostic> {
        if let Some(needs_page) = self.causes.iter().find(|cause| cause.code == NEEDS_PAGE.code) {
            return vec![needs_page.clone()];
        }
        let without_context = || {
            let never = (!self.has_failed())
                .then(|| fill!(NO_CONTEXT).at(self.files[0].word_at(1, 1)).with_call("getContext"));
            Vec::from_iter(self.refused_context.clone().or(never))
        };
        let mut found = found.unwrap_or_else(without_context);
        let given_at = |line: &str| {
            let has_line = |(text, _): &&(Arc<str>, Place)| text.lines().any(|own| own == line);
            self.shaders.iter().find(has_line).map(|(_, place)| place.clone())
        };
        for finding in &mut found {
            relocate(finding, &self.files, given_at);
            finding.place.take_if(|place| place.file.is_empty());
        }
        let mut all = [&self.causes[..], &found, &self.exceptions].concat();
        all.sort_by_key(|finding| finding.severity);
        all
    }
}

/// The engine places a call at its start or within its last argument, so the method's name is looked for nearby.
fn place(file: &TextFile, offset: usize, method: &str) -> Place {
    let text = &file.text;
    let callee =
        text[offset..].find(|c: char| !is_name(c) && c != '.').map_or(text.len(), |length| offset + length);
    let is_whole = |start: &usize| !text[start + method.len()..].starts_with(is_name);
    let named = (!method.is_empty())
        .then(|| text[..callee].rmatch_indices(method).map(|(start, _)| start).find(is_whole))
        .flatten()
        .filter(|start| !text[*start..callee].contains(';'));
    let start = named.unwrap_or(offset);
    file.span(start, text[start..].find(|c| !is_name(c)).unwrap_or(text.len() - start))
}

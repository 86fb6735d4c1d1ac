//! From an address, a stack or a shader's text to the user's own file and line.

mod file;
mod origins;
mod shaders;
mod stack;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use sourcemap::{DecodedMap, SourceMap};
use url::Url;

pub use file::{TextFile, is_name};
pub use shaders::{is_unplaced, place_shader, relocate};

use super::html;
use super::root::{Refusal, Root};
use super::wire::{Position, words};
use crate::diagnostic::{Diagnostic, Place, Text};
use file::is_library_path;

/// In bytes: a larger file is not read, and nor is any once this much times eight has been.
const LARGEST_FILE: u64 = 32 << 20;
const MOST_FILES: usize = 4096;
/// In bytes. No one writes a script this long by hand.
const LIBRARY_SIZE: usize = 200 << 10;
/// How many of the user's own frames a call keeps.
const MOST_FRAMES: usize = 4;

const IN_LIBRARY: Text = Text::new("in code that the page loads", "位于页面加载的代码中");

pub type Shared = Arc<Mutex<Sources>>;

pub struct Sources {
    root: Root,
    page: Option<Url>,
    /// The page is another server's, so we added nothing to it.
    is_guest: bool,
    /// By address, without its query.
    scripts: HashMap<String, Arc<Script>>,
    /// In the order of their first use.
    own: Vec<Arc<TextFile>>,
    bytes_read: u64,
}

/// A file as the browser ran it.
struct Script {
    file: Arc<TextFile>,
    /// With the file of each of its sources.
    map: Option<(SourceMap, Vec<Arc<TextFile>>)>,
    /// Where we added the recorder's tag.
    tag: Option<(u32, u32)>,
}

impl Sources {
    pub fn shared(root: Root) -> Shared {
        let (page, scripts, own) = Default::default();
        Arc::new(Mutex::new(Self { root, page, is_guest: false, scripts, own, bytes_read: 0 }))
    }

    pub fn root(&self) -> &Root {
        &self.root
    }

    pub fn set_page(&mut self, url: &str, is_guest: bool) {
        (self.page, self.is_guest) = (Url::parse(url).ok(), is_guest);
        self.script(url);
    }

    pub fn page_file(&mut self) -> Option<Arc<TextFile>> {
        Some(self.script(self.page.clone()?.as_str())?.file.clone())
    }

    pub fn is_guest(&self) -> bool {
        self.is_guest
    }

    pub fn own_files(&self) -> &[Arc<TextFile>] {
        &self.own
    }

    /// An address as the page would resolve it.
    pub fn resolve(&self, url: &str) -> Option<Url> {
        self.page.as_ref()?.join(url).ok()
    }

    /// The file under the root that an address names. `None` when it is another host's.
    pub fn locate(&self, url: &Url) -> Option<Result<PathBuf, Refusal>> {
        let index = if url.path().ends_with('/') { "index.html" } else { "" };
        let is_local = url.origin() == self.page.as_ref()?.origin() && url.scheme() != "blob";
        is_local.then(|| self.root.locate(&format!("{}{index}", url.path())))
    }

    /// The page loaded this, so its shaders may be in it.
    pub fn add(&mut self, url: &str) {
        let kind = self.resolve(url).and_then(|url| mime_guess::from_path(url.path()).first());
        // `.ts` is also a kind of video.
        let is_media = |kind: mime_guess::Mime| {
            ["image", "audio", "video", "font", "model"].contains(&kind.type_().as_str())
        };
        if !kind.is_some_and(is_media) || url.contains(".ts") {
            self.script(url);
        }
    }

    /// Another server made this script from the user's files, and `text` ends with its source map.
    pub fn add_made(&mut self, url: &str, text: &str) {
        let Some(url) = self.resolve(url) else { return };
        if let Some(script) = self.script(url.as_str())
            && self.spend(text.len() as u64)
            && let Some(map) = self.source_map(&url, text)
        {
            self.scripts
                .insert(key(&url), Arc::new(Script { file: script.file.clone(), map: Some(map), tag: None }));
        }
    }

    /// The user's own frames of a stack, innermost first; or, when it has none, the innermost.
    pub fn places(&mut self, stack: &str) -> Vec<Place> {
        self.places_of(stack::positions(stack))
    }

    /// Where something was thrown: `at`, unless that is inside a library.
    pub fn thrown_at(&mut self, at: Option<Position>, stack: &str) -> Option<Place> {
        let at = at.filter(|at| at.line > 0 && !at.url.ends_with(html::RECORDER));
        self.places_of(at.into_iter().chain(stack::positions(stack))).into_iter().next()
    }

    /// Whether the call that this is the stack of was made by a library.
    pub fn is_in_library(&mut self, stack: &str) -> bool {
        stack::positions(stack).find_map(|at| self.place(&at)).is_some_and(|(_, is_library)| is_library)
    }

    fn places_of(&mut self, positions: impl Iterator<Item = Position>) -> Vec<Place> {
        let all: Vec<_> = positions.filter_map(|at| self.place(&at)).collect();
        let count = if all.iter().all(|(_, is_library)| *is_library) { 1 } else { MOST_FRAMES };
        let wanted = all.into_iter().filter(|(_, is_library)| count == 1 || !is_library);
        wanted.map(|(place, _)| place).take(count).collect()
    }

    fn place(&mut self, at: &Position) -> Option<(Place, bool)> {
        let script = self.script(&at.url)?;
        let column = match script.tag {
            Some((line, column)) if line == at.line && at.column > column => {
                at.column.saturating_sub(html::TAG.len() as u32)
            }
            _ => at.column,
        };
        let original = script.map.as_ref().and_then(|(map, files)| {
            let line = at.line.checked_sub(1)?;
            let token = map
                .lookup_token(line, column.saturating_sub(1))
                .filter(|token| token.get_dst_line() == line)?;
            let (line, column) = token.get_src();
            Some((files.get(token.get_src_id() as usize)?, line.saturating_add(1), column.saturating_add(1)))
        });
        let (file, line, column) = original.unwrap_or((&script.file, at.line, column));
        Some((file.word_at(line, column), file.is_library))
    }

    fn script(&mut self, url: &str) -> Option<Arc<Script>> {
        let url = self.resolve(url)?;
        if let Some(known) = self.scripts.get(&key(&url)) {
            return Some(known.clone());
        }
        if self.scripts.len() >= MOST_FILES {
            return None;
        }
        let script = Arc::new(match self.read(&url) {
            Some((path, text)) => self.local_script(&url, &path, &text),
            None => Script { file: Arc::new(TextFile::new(key(&url), "", true)), map: None, tag: None },
        });
        self.scripts.insert(key(&url), script.clone());
        Some(script)
    }

    fn local_script(&mut self, url: &Url, path: &Path, text: &str) -> Script {
        let name = self.root.name(path);
        if super::is_page(path) {
            let file = self.keep(TextFile::new(name, text, false));
            let tag = (!self.is_guest).then(|| file.span(html::tag_offset(&file.text), 0));
            return Script { file, map: None, tag: tag.map(|tag| (tag.line, tag.column)) };
        }
        let is_library = is_library_path(url.path());
        let map = if is_library { None } else { self.source_map(url, text) };
        let is_made = map.is_some() || text.len() > LIBRARY_SIZE || url.path().contains(".min.");
        Script { file: self.keep(TextFile::new(name, text, is_library || is_made)), map, tag: None }
    }

    fn source_map(&mut self, script: &Url, text: &str) -> Option<(SourceMap, Vec<Arc<TextFile>>)> {
        let (_, reference) = text.trim_end().rsplit_once("//# sourceMappingURL=")?;
        let (base, json) = match data_url::DataUrl::process(reference) {
            Ok(inline) => (script.clone(), inline.decode_to_vec().ok()?.0),
            Err(_) => {
                let url = script.join(reference).ok()?;
                let (_, json) = self.read(&url)?;
                (url, json.into_bytes())
            }
        };
        let map = match sourcemap::decode_slice(&json).ok()? {
            DecodedMap::Regular(map) => map,
            DecodedMap::Index(index) => index.flatten().ok()?,
            DecodedMap::Hermes(_) => return None,
        };
        let count = map.get_source_count().min(MOST_FILES as u32);
        let files = (0..count).map(|index| self.original(&base, &map, index)).collect();
        Some((map, files))
    }

    /// One of a source map's sources: the file under the root, or else the map's own copy.
    fn original(&mut self, base: &Url, map: &SourceMap, index: u32) -> Arc<TextFile> {
        let source = map.get_source(index).unwrap_or_default();
        let is_library = is_library_path(source) || map.ignore_list().any(|ignored| *ignored == index);
        // A bundler's own scheme, as in `webpack://app/./src/main.js`, counts from the project's folder.
        let url = base.join(source).ok().and_then(|url| match url.scheme() {
            "http" | "https" | "file" => Some(url),
            _ => base.join(url.path()).ok(),
        });
        let (name, text) = match url.filter(|_| !is_library).and_then(|url| self.read(&url)) {
            Some((path, text)) => (self.root.name(&path), text),
            None => (words(source), map.get_source_contents(index).unwrap_or_default().to_owned()),
        };
        self.keep(TextFile::new(name, &text, is_library))
    }

    fn keep(&mut self, file: TextFile) -> Arc<TextFile> {
        let file = Arc::new(file);
        if !file.is_library && self.own.iter().all(|known| known.name != file.name) {
            self.own.push(file.clone());
        }
        file
    }

    fn read(&mut self, url: &Url) -> Option<(PathBuf, String)> {
        let path = self.locate(url)?.ok()?;
        let bytes = self.spend(path.metadata().ok()?.len()).then(|| std::fs::read(&path).ok())??;
        let text = if super::is_page(&path) {
            html::decode(&bytes)
        } else {
            encoding_rs::UTF_8.decode(&bytes).0.into()
        };
        Some((path, text))
    }

    fn spend(&mut self, size: u64) -> bool {
        let fits = size <= LARGEST_FILE && self.bytes_read + size <= 8 * LARGEST_FILE;
        self.bytes_read += if fits { size } else { 0 };
        fits
    }

    pub fn mentions_webgl(&self) -> bool {
        self.own
            .iter()
            .any(|file| file.text.contains("getContext") && file.text.to_lowercase().contains("webgl"))
    }

    pub fn is_own(&self, place: &Place) -> bool {
        self.own.iter().any(|file| file.name == place.file)
    }

    /// Moves a finding whose whole stack is a library's to the line of hers that loads the library.
    pub fn bring_home(&self, finding: &mut Diagnostic) {
        let Some(inside) = finding.place.take_if(|place| !self.is_own(place)) else { return };
        let name = inside.file.rsplit(['/', '\\']).next().unwrap_or_default();
        finding.place = self.mention(name).or_else(|| self.mention(name.split('.').next()?));
        finding.related.insert(0, (inside, IN_LIBRARY));
        finding.replacement = None;
    }

    /// The first place where one of the user's files has these letters.
    pub fn mention_of_code(&self, code: &str) -> Option<Place> {
        self.own.iter().find_map(|file| Some(file.span(file.text.find(code)?, code.len())))
    }

    /// The first place where one of the user's files has this name, and not as a part of a longer one.
    pub fn mention(&self, name: &str) -> Option<Place> {
        let is_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-' | '.');
        self.own.iter().filter(|_| !name.is_empty()).find_map(|file| {
            let mut starts = file.text.match_indices(name).map(|(start, _)| start);
            let start = starts.find(|start| {
                !file.text[..*start].ends_with(is_name)
                    && !file.text[start + name.len()..].starts_with(is_name)
            })?;
            Some(file.span(start, name.len()))
        })
    }
}

fn key(url: &Url) -> String {
    url[..url::Position::AfterPath].to_owned()
}

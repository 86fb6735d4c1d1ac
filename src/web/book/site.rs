//! Which pages the book has, and where a link leads.

use include_dir::{Dir, File, include_dir};

use super::words;
use crate::course::text::{Document, Link};
use crate::course::{Lesson, PARTS, lessons};
use crate::diagnostic::{Error, Text, ToText};

pub const HOME: &str = "index.html";
pub const MYTHS: &str = "myths.html";

static DOCS: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs");

pub struct Site {
    /// The manual, by page.
    pub reference: Vec<(String, Document)>,
    /// Every page but the front one, in reading order.
    pub chapters: Vec<Chapter>,
}

pub struct Chapter {
    pub group: Text,
    pub page: String,
    pub title: Text,
    pub lesson: Option<Lesson>,
}

impl Site {
    pub fn new() -> Result<Self, Error> {
        let markdown = docs().filter(|(path, _)| path.ends_with(".md"));
        let parsed = |(path, file): (String, &File)| {
            Ok((reference_page(&path), Document::parse(&path, file.contents_utf8().unwrap_or_default())?))
        };
        let reference: Vec<(String, Document)> = markdown.map(parsed).collect::<Result<_, Error>>()?;

        let lesson_chapter = |lesson: Lesson| Chapter {
            group: PARTS.into_iter().rfind(|(first, _)| *first <= lesson.number).unwrap_or_default().1,
            page: lesson_page(lesson),
            title: Text::from_fn(|lang| lesson.titles(lang).lesson),
            lesson: Some(lesson),
        };
        let other = |group, page: &str, title| Chapter { group, page: page.to_owned(), title, lesson: None };
        let manual =
            reference.iter().map(|(page, document)| other(words::IN_ENGLISH, page, document.title.to_text()));
        let chapters =
            lessons().map(lesson_chapter).chain([other(words::MORE, MYTHS, words::MYTHS)]).chain(manual);
        Ok(Self { chapters: chapters.collect(), reference })
    }

    /// The address from a page in a language's folder. A file that the book lacks has none.
    pub fn address(&self, link: &Link) -> Option<String> {
        let (page, anchor) = match link {
            Link::Web(address) => return Some(address.clone()),
            Link::Myth(id) => (MYTHS.to_owned(), Some(id)),
            Link::Lesson { number, anchor } => {
                (lesson_page(lessons().find(|lesson| lesson.number == *number)?), anchor.as_ref())
            }
            Link::File { path, anchor } => {
                let (page, _) = self.reference.iter().find(|(page, _)| *page == reference_page(path))?;
                (page.clone(), anchor.as_ref())
            }
        };
        Some(anchor.map_or(page.clone(), |anchor| format!("{page}#{anchor}")))
    }
}

pub fn lesson_page(lesson: Lesson) -> String {
    format!("{}.html", lesson.folder)
}

/// `docs/codes/gl.md` is `docs-codes-gl.html`.
fn reference_page(path: &str) -> String {
    format!("{}.html", path.trim_end_matches(".md").replace('/', "-"))
}

/// The manual's pictures, which keep their paths.
pub fn images() -> impl Iterator<Item = (String, &'static [u8])> {
    docs().filter(|(path, _)| path.starts_with("docs/images/")).map(|(path, file)| (path, file.contents()))
}

fn docs() -> impl Iterator<Item = (String, &'static File<'static>)> {
    let files = DOCS.files().chain(DOCS.dirs().flat_map(Dir::files));
    files.map(|file| (format!("docs/{}", file.path().to_string_lossy().replace('\\', "/")), file))
}

//! Which pages the book has, and where a link leads.

use include_dir::{Dir, File, include_dir};

use super::words;
use crate::course::text::{Document, Link};
use crate::course::{Lesson, PARTS, lessons};
use crate::diagnostic::{Error, Lang, Text};

pub const HOME: &str = "index.html";
pub const MYTHS: &str = "myths.html";
/// The anchor of the front page's section on getting the program.
pub const INSTALL: &str = "install";
/// How the name of a page's Chinese form ends.
const CHINESE: &str = ".zh.md";
/// These are for those who work on the program.
const LEFT_OUT: [&str; 2] = ["docs/architecture.md", "docs/performance.md"];

static DOCS: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs");

pub struct Site {
    pub reference: Vec<Reference>,
    /// Every page but the front one, in reading order.
    pub chapters: Vec<Chapter>,
}

/// A page of the manual.
pub struct Reference {
    pub page: String,
    english: Document,
    chinese: Option<Document>,
}

impl Reference {
    pub fn document(&self, lang: Lang) -> &Document {
        self.chinese.as_ref().filter(|_| lang == Lang::Zh).unwrap_or(&self.english)
    }

    pub fn group(&self) -> Text {
        if self.chinese.is_some() { words::MORE } else { words::IN_ENGLISH }
    }
}

pub struct Chapter {
    pub group: Text,
    pub page: String,
    pub title: Text,
    pub lesson: Option<Lesson>,
}

impl Chapter {
    pub fn is_manual(&self) -> bool {
        self.group == words::IN_ENGLISH
    }
}

impl Site {
    pub fn new() -> Result<Self, Error> {
        let parse =
            |(path, file): (String, &File)| Document::parse(&path, file.contents_utf8().unwrap_or_default());
        let mut reference = Vec::new();
        for (path, file) in
            docs().filter(|(path, _)| !path.ends_with(CHINESE) && !LEFT_OUT.contains(&&**path))
        {
            let Some(stem) = path.strip_suffix(".md") else { continue };
            let chinese =
                docs().find(|(other, _)| other.strip_suffix(CHINESE) == Some(stem)).map(parse).transpose()?;
            reference.push(Reference { page: reference_page(&path), english: parse((path, file))?, chinese });
        }
        reference.sort_by_key(|page| page.chinese.is_none());

        let lesson_chapter = |lesson: Lesson| Chapter {
            group: PARTS.into_iter().rfind(|(first, _)| *first <= lesson.number).unwrap_or_default().1,
            page: lesson_page(lesson),
            title: Text::from_fn(|lang| lesson.titles(lang).lesson),
            lesson: Some(lesson),
        };
        let other = |group, page: &str, title| Chapter { group, page: page.to_owned(), title, lesson: None };
        let manual = reference
            .iter()
            .map(|one| other(one.group(), &one.page, Text::from_fn(|lang| one.document(lang).title.clone())));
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
                let found = self.reference.iter().find(|one| one.page == reference_page(path))?;
                (found.page.clone(), anchor.as_ref())
            }
        };
        Some(anchor.map_or(page.clone(), |anchor| format!("{page}#{anchor}")))
    }
}

pub fn lesson_page(lesson: Lesson) -> String {
    format!("{}.html", lesson.folder)
}

/// Where a lesson first links to this myth.
pub fn citation_anchor(myth: &str) -> String {
    format!("myth-{myth}")
}

/// `docs/codes/gl.md` is `docs-codes-gl.html`.
fn reference_page(path: &str) -> String {
    format!("{}.html", path.trim_end_matches(CHINESE).trim_end_matches(".md").replace('/', "-"))
}

/// The manual's pictures, which keep their paths.
pub fn images() -> impl Iterator<Item = (String, &'static [u8])> {
    docs().filter(|(path, _)| path.starts_with("docs/images/")).map(|(path, file)| (path, file.contents()))
}

fn docs() -> impl Iterator<Item = (String, &'static File<'static>)> {
    let files = DOCS.files().chain(DOCS.dirs().flat_map(Dir::files));
    files.map(|file| (format!("docs/{}", file.path().to_string_lossy().replace('\\', "/")), file))
}

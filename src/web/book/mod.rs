//! The whole course as a static site that works from `file://`.

mod article;
mod blocks;
mod code;
mod diagnosis;
mod figure;
mod home;
mod layout;
mod myths;
mod scenes;
mod search;
mod site;
mod surround;
mod words;

use std::path::Path;

use crate::course::{Lesson, lessons};
use crate::diagnostic::{Error, Lang, Text, fill};
use article::Article;
use layout::Layout;
use scenes::Scenes;
use search::Entry;
use site::Site;

const NO_FOLDER: Text = Text::new("cannot make the folder {path}: {cause}", "无法创建文件夹 {path}：{cause}");

const ASSETS: [(&str, &str); 7] = [
    ("book.css", include_str!("assets/book.css")),
    ("book.js", include_str!("assets/book.js")),
    ("editor.js", include_str!("assets/editor.js")),
    ("edits.js", include_str!("assets/edits.js")),
    ("place.js", include_str!("assets/place.js")),
    ("figures.js", include_str!("assets/figures.js")),
    ("search.js", include_str!("assets/search.js")),
];

/// Some of the book.
#[derive(Default)]
struct Part {
    /// By their paths within the book.
    files: Vec<(String, Vec<u8>)>,
    entries: Vec<Entry>,
}

impl Part {
    fn add(&mut self, path: String, bytes: impl Into<Vec<u8>>) {
        self.files.push((path, bytes.into()));
    }

    fn add_page(&mut self, layout: Layout, article: Article) {
        self.add(layout.path(), layout.html(&article));
        self.entries.extend(article.entries(&layout));
    }
}

/// Writes the book into `folder`, with its front page in `lang`. Returns how many files it has.
pub fn write(folder: &Path, lang: Lang) -> Result<usize, Error> {
    let site = Site::new()?;
    let mut parts = lessons().map(|lesson| lesson_part(&site, lesson)).collect::<Result<Vec<_>, _>>()?;
    parts.push(common_part(&site, lang)?);

    let mut book = Part::default();
    for Part { files, entries } in parts {
        book.files.extend(files);
        book.entries.extend(entries);
    }
    for lang in Lang::ALL {
        book.add(format!("assets/index-{}.js", lang.code()), search::index(&book.entries, lang));
    }
    let files: Vec<_> = book.files.into_iter().map(|(path, bytes)| (folder.join(path), bytes)).collect();
    super::save(&files, || {
        files.iter().filter_map(|(path, _)| path.parent()).try_for_each(|path| {
            std::fs::create_dir_all(path)
                .map_err(|cause| Error(fill!(NO_FOLDER, path = path.display(), cause = cause)))
        })
    })?;
    Ok(files.len())
}

fn lesson_part(site: &Site, lesson: Lesson) -> Result<Part, Error> {
    let (mut part, mut scenes) = (Part::default(), Scenes::default());
    for lang in Lang::ALL {
        let document = lesson.document(lang)?;
        let layout = Layout { lesson: Some(lesson), ..Layout::new(site, lang, site::lesson_page(lesson)) };
        let kicker = fill!(words::LESSON, number = lesson.number);
        let article = Article::of(&document, &kicker, &layout, &mut scenes)?;
        part.add_page(layout, article);
    }
    part.add(scenes::data_path(lesson), scenes.data_script());
    Lang::ALL.into_iter().for_each(|lang| part.add(scenes::script_path(lesson, lang), scenes.script(lang)));
    part.files.extend(scenes.pictures);
    part.add(home::thumbnail_path(lesson), home::thumbnail(lesson)?);
    Ok(part)
}

/// Everything but the lessons.
fn common_part(site: &Site, front: Lang) -> Result<Part, Error> {
    let mut part = Part::default();
    for lang in Lang::ALL {
        let layout = Layout::new(site, lang, site::HOME.into());
        let article = home::article(&layout);
        part.add_page(layout, article);
        let layout = Layout::new(site, lang, site::MYTHS.into());
        let article = myths::article(&layout);
        part.add_page(layout, article);
        for one in &site.reference {
            let layout = Layout::new(site, lang, one.page.clone());
            let article = Article::of(one.document(lang), &one.group(), &layout, &mut Scenes::default())?;
            part.add_page(layout, article);
        }
    }
    let layout = Layout { root: "", ..Layout::new(site, front, site::HOME.into()) };
    part.add(site::HOME.into(), layout.html(&home::article(&layout)));
    site::images().for_each(|(path, bytes)| part.add(path, bytes));
    ASSETS.iter().for_each(|(name, text)| part.add(format!("assets/{name}"), *text));
    part.add("assets/vocabulary.js".into(), code::vocabulary(ASSETS.map(|(_, text)| text)));
    Ok(part)
}

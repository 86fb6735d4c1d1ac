//! What surrounds every page: the bar, the contents, the search box and the way on.

use super::blocks::Article;
use super::site::{Chapter, HOME, Site};
use super::{code, figure, words};
use crate::diagnostic::{Lang, Text};
use crate::web::html::{escape, head, language_tag};

const MENU_ICON: &str =
    r#"<svg viewBox="0 0 20 20" aria-hidden="true"><path d="M3 5h14M3 10h14M3 15h14"/></svg>"#;
const SEARCH_ICON: &str = r#"<svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="9" cy="9" r="5.5"/><path d="m13 13 4 4"/></svg>"#;

pub struct Layout<'a> {
    pub site: &'a Site,
    pub lang: Lang,
    /// Its name within its language's folder.
    pub page: String,
    /// The way from the page to the top of the book.
    pub root: &'static str,
    /// The script that holds its figures' scenes.
    pub scenes: Option<&'a str>,
}

impl<'a> Layout<'a> {
    pub fn new(site: &'a Site, lang: Lang, page: String) -> Self {
        Self { site, lang, page, root: "../", scenes: None }
    }

    pub fn path(&self) -> String {
        format!("{}/{}", self.lang.code(), self.page)
    }

    /// The address of another page in this language.
    pub fn to(&self, page: &str) -> String {
        if self.root.is_empty() { format!("{}/{page}", self.lang.code()) } else { page.to_owned() }
    }

    /// Wording as HTML, with what stands between backticks as code.
    pub fn say(&self, text: &Text) -> String {
        code::message(text.get(self.lang))
    }

    pub fn html(&self, article: &Article) -> String {
        let root = self.root;
        let script = |path: &str| format!("<script defer src=\"{root}{path}\"></script>\n");
        let for_figures = self
            .scenes
            .into_iter()
            .flat_map(|scenes| [scenes, "assets/vocabulary.js", "assets/editor.js", "assets/figures.js"]);
        let scripts: String = ["assets/search.js"].into_iter().chain(for_figures).map(script).collect();
        let editor = self.scenes.map(|_| figure::templates(self)).unwrap_or_default();
        let (top, skip) = (head(self.lang, &format!("{} · glessons", article.title)), self.say(&words::SKIP));
        let (bar, contents, onward, search) =
            (self.bar(), self.contents(article), self.onward(), self.search());
        format!(
            r##"{top}<link rel="stylesheet" href="{root}assets/book.css">
<script src="{root}assets/book.js"></script>
{scripts}<body>
<a class="skip" href="#text">{skip}</a>
{bar}
{contents}
<main id="text">
{}
{onward}
</main>
{search}
{editor}"##,
            article.html
        )
    }

    fn bar(&self) -> String {
        let other = if self.lang == Lang::En { Lang::Zh } else { Lang::En };
        let (twin, tag) = (format!("{}{}/{}", self.root, other.code(), self.page), language_tag(other));
        let [contents, search, api, language] =
            [words::CONTENTS, words::SEARCH, words::API, words::OTHER_LANGUAGE].map(|text| self.say(&text));
        let home = self.to(HOME);
        format!(
            r#"<header>
<button class="menu" popovertarget="contents" aria-label="{contents}">{MENU_ICON}</button>
<a class="brand" href="{home}"><span>glessons</span></a>
<button id="find" aria-label="{search}">{SEARCH_ICON}<span>{search}</span><kbd>/</kbd></button>
<div class="switch" role="radiogroup" aria-label="{api}" title="{api}">
<label><input type="radio" name="api" value="webgl1" checked>WebGL1</label><label><input type="radio" name="api" value="gles3">WebGL2</label>
</div>
<a class="language" href="{twin}" lang="{tag}" hreflang="{tag}">{language}</a>
</header>"#
        )
    }

    fn contents(&self, article: &Article) -> String {
        let item = |chapter: &Chapter| {
            let number = chapter.lesson.map(|lesson| format!("<b>{}</b>", lesson.number)).unwrap_or_default();
            let (address, title) = (self.to(&chapter.page), self.say(&chapter.title));
            if chapter.page != self.page {
                return format!("<li><a href=\"{address}\">{number}{title}</a>\n");
            }
            let headings = article.passages.iter().filter(|passage| passage.level == 2);
            let headings: String = headings
                .map(|passage| {
                    format!("<li><a href=\"#{}\">{}</a>", passage.anchor, escape(&passage.heading))
                })
                .collect();
            format!(
                "<li><a href=\"{address}\" aria-current=\"page\">{number}{title}</a><ul>{headings}</ul>\n"
            )
        };
        let group = |chapters: &[Chapter]| {
            let items: String = chapters.iter().map(item).collect();
            format!("<p>{}</p>\n<ul>\n{items}</ul>\n", self.say(&chapters[0].group))
        };
        let groups: String = self.site.chapters.chunk_by(|a, b| a.group == b.group).map(group).collect();
        format!("<nav id=\"contents\" popover aria-label=\"{}\">\n{groups}</nav>", self.say(&words::CONTENTS))
    }

    fn onward(&self) -> String {
        let chapters = &self.site.chapters;
        let Some(here) = chapters.iter().position(|chapter| chapter.page == self.page) else {
            return String::new();
        };
        let link = |relation: &str, label: Text, chapter: Option<&Chapter>| {
            let (page, title) =
                chapter.map_or((HOME, words::HOME), |chapter| (&chapter.page, chapter.title.clone()));
            format!(
                "<a rel=\"{relation}\" href=\"{page}\"><small>{}</small>{}</a>",
                self.say(&label),
                self.say(&title)
            )
        };
        let previous = link("prev", words::PREVIOUS, chapters[..here].last());
        format!("<footer>{previous}{}</footer>", link("next", words::NEXT, chapters.get(here + 1)))
    }

    fn search(&self) -> String {
        let [search, none, close] =
            [words::SEARCH, words::NOT_FOUND, words::CLOSE].map(|text| self.say(&text));
        let (index, base) = (format!("{}assets/index-{}.js", self.root, self.lang.code()), self.to(""));
        format!(
            r#"<dialog id="search" closedby="any" aria-label="{search}" data-index="{index}" data-base="{base}">
<form method="dialog">{SEARCH_ICON}<input placeholder="{search}" aria-label="{search}" autocomplete="off" autocapitalize="off" autofocus><button>{close}</button></form>
<ul></ul><p hidden>{none}</p>
</dialog>"#
        )
    }
}

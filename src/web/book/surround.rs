//! What surrounds an article: the bar, the contents, the search and the way on.

use maud::{Markup, html};

use super::article::Article;
use super::layout::Layout;
use super::site::{Chapter, HOME};
use super::{figure, scenes, words};
use crate::diagnostic::{Lang, Text};
use crate::gl::Api;
use crate::web::html::{document, language_tag};

impl Layout<'_> {
    pub fn html(&self, article: &Article) -> String {
        let asset = |name: &str| format!("assets/{name}.js");
        let mut scripts = vec![asset("search")];
        if let Some(lesson) = self.lesson {
            scripts.extend([scenes::data_path(lesson), scenes::script_path(lesson, self.lang)]);
            scripts.extend(["vocabulary", "edits", "editor", "figures"].map(asset));
        }
        scripts.push(asset("place"));
        let head = html! {
            link rel="stylesheet" href={ (self.root) "assets/book.css" };
            script src={ (self.root) "assets/book.js" } {}
            @for path in scripts { script defer src={ (self.root) (path) } {} }
        };
        let body = html! {
            a.skip href="#text" { (self.say(&words::SKIP)) }
            (self.bar())
            (self.contents(article))
            main #text { (article.html) (self.onward()) }
            (self.search())
            @if self.lesson.is_some() { (figure::templates(self)) }
        };
        document(self.lang, &format!("{} · glessons", article.title), head, body)
    }

    fn bar(&self) -> Markup {
        let lang = self.lang;
        let other = if lang == Lang::En { Lang::Zh } else { Lang::En };
        html! {
            header {
                button.menu popovertarget="contents" aria-label=(words::CONTENTS.get(lang)) {
                    (icon("M3 5h14M3 10h14M3 15h14"))
                }
                a.brand href=(self.to(HOME)) { span { "glessons" } }
                button #find aria-label=(words::SEARCH.get(lang)) {
                    (lens()) span { (self.say(&words::SEARCH)) } kbd { "/" }
                }
                div.switch role="radiogroup" aria-label=(words::API.get(lang)) title=(words::API.get(lang)) {
                    @for api in Api::ALL {
                        // Without `autocomplete`, Back would bring back an older choice.
                        label {
                            input type="radio" name="api" value=(api.name()) autocomplete="off" checked[api == Api::WebGl1];
                            (figure::api_name(api))
                        }
                    }
                }
                a.language href={ (self.root) (other.code()) "/" (self.page) }
                    lang=(language_tag(other)) hreflang=(language_tag(other)) { (self.say(&words::OTHER_LANGUAGE)) }
            }
        }
    }

    fn contents(&self, article: &Article) -> Markup {
        let item = |chapter: &Chapter| {
            let is_here = chapter.page == self.page;
            html! {
                a href=(self.to(&chapter.page)) aria-current=[is_here.then_some("page")] {
                    @if let Some(lesson) = chapter.lesson { b { (lesson.number) } }
                    (self.say(&chapter.title))
                }
                @if is_here {
                    ul {
                        @for passage in article.passages.iter().filter(|passage| passage.level == 2) {
                            li { a href={ "#" (passage.anchor) } { (passage.heading) } }
                        }
                    }
                }
            }
        };
        html! {
            nav #contents popover aria-label=(words::CONTENTS.get(self.lang)) {
                @for group in self.site.chapters.chunk_by(|a, b| a.group == b.group) {
                    p { (self.say(&group[0].group)) }
                    ul { @for chapter in group { li { (item(chapter)) } } }
                }
            }
        }
    }

    /// The course and the manual are read apart: each ends at the front page.
    fn onward(&self) -> Markup {
        let is_here = |chapter: &Chapter| chapter.page == self.page;
        let mut runs = self.site.chapters.chunk_by(|a, b| a.is_manual() == b.is_manual());
        let Some((run, here)) = runs.find_map(|run| Some((run, run.iter().position(is_here)?))) else {
            return html! {};
        };
        let link = |relation: &str, label: Text, chapter: Option<&Chapter>| {
            let (page, title) =
                chapter.map_or((HOME, words::HOME), |chapter| (&chapter.page, chapter.title.clone()));
            html! { a rel=(relation) href=(page) { small { (self.say(&label)) } (self.say(&title)) } }
        };
        html! {
            footer {
                (link("prev", words::PREVIOUS, run[..here].last()))
                (link("next", words::NEXT, run.get(here + 1)))
            }
        }
    }

    fn search(&self) -> Markup {
        let search = words::SEARCH;
        let (search, index) =
            (search.get(self.lang), format!("{}assets/index-{}.js", self.root, self.lang.code()));
        html! {
            dialog #search closedby="any" aria-label=(search) data-index=(index) data-base=(self.to("")) {
                form method="dialog" {
                    (lens())
                    input placeholder=(search) aria-label=(search) autocomplete="off" autocapitalize="off" autofocus;
                    button { (self.say(&words::CLOSE)) }
                }
                ul {}
                p hidden { (self.say(&words::NOT_FOUND)) }
            }
        }
    }
}

fn lens() -> Markup {
    icon("M3.5 9a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M13 13l4 4")
}

fn icon(path: &str) -> Markup {
    html! { svg viewBox="0 0 20 20" aria-hidden="true" { path d=(path) {} } }
}

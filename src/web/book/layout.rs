//! What surrounds every page: the bar, the contents, the search box and the way on.

use maud::{Markup, html};

use super::site::Site;
use crate::course::Lesson;
use crate::diagnostic::{Error, Lang, Text};
use crate::gl::Api;

pub struct Layout<'a> {
    pub site: &'a Site,
    pub lang: Lang,
    /// Its name within its language's folder.
    pub page: String,
    /// The way from the page to the top of the book.
    pub root: &'static str,
    /// Only a lesson's page has figures.
    pub lesson: Option<Lesson>,
}

impl<'a> Layout<'a> {
    pub fn new(site: &'a Site, lang: Lang, page: String) -> Self {
        Self { site, lang, page, root: "../", lesson: None }
    }

    pub fn path(&self) -> String {
        format!("{}/{}", self.lang.code(), self.page)
    }

    /// The address of another page in this language.
    pub fn to(&self, page: &str) -> String {
        if self.root.is_empty() { format!("{}/{page}", self.lang.code()) } else { page.to_owned() }
    }

    /// Wording as HTML, with what stands between backticks as code.
    pub fn say(&self, text: &Text) -> Markup {
        message(text.get(self.lang))
    }
}

/// HTML that may differ with the reader's choice of API. The style sheet shows the chosen one.
pub fn for_each_api(mut html: impl FnMut(Api) -> Result<Markup, Error>) -> Result<Markup, Error> {
    let (old, new) = (html(Api::WebGl1)?, html(Api::Gles3)?);
    Ok(if old.0 == new.0 {
        old
    } else {
        html! { div.forms { div.webgl1 { (old) } div.gles3 { (new) } } }
    })
}

/// A sentence in which code stands between backticks.
pub fn message(text: &str) -> Markup {
    html! { @for (index, part) in text.split('`').enumerate() { @if index % 2 == 1 { code { (part) } } @else { (part) } } }
}

//! What an exported page and the book's pages start with.

use maud::{DOCTYPE, Markup, html};

use crate::diagnostic::Lang;

/// The empty icon keeps the browser from asking a server for one.
pub fn document(lang: Lang, title: &str, head: Markup, body: Markup) -> String {
    let page = html! {
        (DOCTYPE) "\n"
        html lang=(language_tag(lang)) {
            head {
                meta charset="utf-8"; "\n"
                meta name="viewport" content="width=device-width, initial-scale=1"; "\n"
                title { (title) } "\n"
                link rel="icon" href="data:,"; "\n"
                (head)
            }
            "\n"
            body { "\n" (body) }
        }
        "\n"
    };
    page.into_string()
}

pub fn language_tag(lang: Lang) -> &'static str {
    match lang {
        Lang::En => "en",
        Lang::Zh => "zh-Hans",
    }
}

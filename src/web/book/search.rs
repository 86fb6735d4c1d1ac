//! The words that the book's search looks through.

use serde_json::{Value, json};

use super::blocks::Article;
use super::layout::Layout;
use crate::diagnostic::Lang;

/// The words under one heading, or in one row of a long table. Only a heading has a level.
#[derive(Default)]
pub struct Passage {
    pub level: u8,
    pub anchor: String,
    pub heading: String,
    pub text: String,
    pub code: String,
}

impl Passage {
    pub fn add_text(&mut self, text: &str) {
        self.text.extend(spaced(text));
    }

    pub fn add_code(&mut self, code: &str) {
        self.code.extend(spaced(code));
    }
}

fn spaced(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().flat_map(|word| [word, " "])
}

pub struct Entry(Lang, Value);

impl Article {
    pub fn entries(self, layout: &Layout) -> impl Iterator<Item = Entry> {
        self.passages.into_iter().map(move |Passage { anchor, heading, text, code, .. }| {
            let address = format!("{}#{anchor}", layout.page);
            Entry(
                layout.lang,
                json!({ "address": address, "page": self.title, "heading": heading, "text": text, "code": code }),
            )
        })
    }
}

/// A script, since a page opened from a file may not fetch JSON.
pub fn index(entries: &[Entry], lang: Lang) -> String {
    let own = entries.iter().filter(|entry| entry.0 == lang);
    format!("const PASSAGES = [\n{}];\n", own.map(|entry| format!("{},\n", entry.1)).collect::<String>())
}

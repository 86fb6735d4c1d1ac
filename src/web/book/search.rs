//! The words that the book's search looks through.

use serde_json::{Value, json};

use super::blocks::Article;
use super::layout::Layout;
use crate::diagnostic::Lang;

/// The words under one heading. Those before the first have level 0.
#[derive(Default)]
pub struct Passage {
    pub level: u8,
    pub anchor: String,
    pub heading: String,
    pub text: String,
}

pub struct Entry(Lang, Value);

impl Article {
    pub fn entries(self, layout: &Layout) -> impl Iterator<Item = Entry> {
        self.passages.into_iter().map(move |Passage { anchor, heading, text, .. }| {
            let address = format!("{}#{anchor}", layout.page);
            Entry(
                layout.lang,
                json!({ "address": address, "page": self.title, "heading": heading, "text": text }),
            )
        })
    }
}

/// A script, since a page opened from a file may not fetch JSON.
pub fn index(entries: &[Entry], lang: Lang) -> String {
    let own = entries.iter().filter(|entry| entry.0 == lang);
    format!("const PASSAGES = [\n{}];\n", own.map(|entry| format!("{},\n", entry.1)).collect::<String>())
}

//! The words that the book's search looks through.

use serde_json::{Value, json};

use super::article::{Article, Passage};
use super::layout::Layout;
use crate::diagnostic::Lang;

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

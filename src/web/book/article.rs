//! What a page of the book holds.

use maud::Markup;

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

/// What a page holds between its bar and its foot.
pub struct Article {
    pub title: String,
    pub html: Markup,
    /// Its words under each heading, for the contents and the search.
    pub passages: Vec<Passage>,
}

fn spaced(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().flat_map(|word| [word, " "])
}

//! Interned spellings, so that a word is hashed once and then is an index.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::keyword::{Word, classify};
use crate::language::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Symbol(u32);

/// What is known about one spelling.
pub(super) struct Entry<'a> {
    pub text: Cow<'a, str>,
    pub word: Word,
    /// An index into the preprocessor's macros.
    pub definition: Option<u32>,
    /// An index into the parser's bindings: the innermost one in scope.
    pub binding: Option<u32>,
    /// An earlier error explains why it may be undeclared.
    pub excused: bool,
}

pub(super) struct Names<'a> {
    dialect: Dialect,
    symbols: FxHashMap<Cow<'a, str>, Symbol>,
    entries: Vec<Entry<'a>>,
}

impl<'a> Names<'a> {
    pub fn new(dialect: Dialect, text_length: usize) -> Self {
        let expected = 32 + text_length / 64;
        let symbols = FxHashMap::with_capacity_and_hasher(expected, Default::default());
        Self { dialect, symbols, entries: Vec::with_capacity(expected) }
    }

    pub fn intern(&mut self, text: Cow<'a, str>) -> Symbol {
        if let Some(symbol) = self.symbols.get(&*text) {
            return *symbol;
        }
        let symbol = Symbol(self.entries.len() as u32);
        let word = classify(&text, self.dialect);
        self.symbols.insert(text.clone(), symbol);
        self.entries.push(Entry { text, word, definition: None, binding: None, excused: false });
        symbol
    }

    pub fn text(&self, symbol: Symbol) -> &str {
        &self[symbol].text
    }

    pub fn entries(&self) -> &[Entry<'a>] {
        &self.entries
    }
}

impl<'a> std::ops::Index<Symbol> for Names<'a> {
    type Output = Entry<'a>;

    fn index(&self, symbol: Symbol) -> &Entry<'a> {
        &self.entries[symbol.0 as usize]
    }
}

impl std::ops::IndexMut<Symbol> for Names<'_> {
    fn index_mut(&mut self, symbol: Symbol) -> &mut Self::Output {
        &mut self.entries[symbol.0 as usize]
    }
}

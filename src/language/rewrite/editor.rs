//! Small changes to a shader's text that leave the rest as it was written.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::respell::{Clashes, is_taken};
use crate::diagnostic::wording::convert::{RENAMED, RENAMED_INTERFACE};
use crate::diagnostic::{Diagnostic, fill};
use crate::language::glsl::lexer::{Lexer, RawKind};
use crate::language::glsl::*;
use crate::language::{Dialect, Source};

/// A name, keyword or number, in code, in a directive or in an inactive branch.
pub struct Word<'a> {
    pub text: Cow<'a, str>,
    pub span: Span,
    pub is_number: bool,
    /// In a macro's body or arguments, where the tree has no span for it.
    pub in_macro: bool,
}

pub struct Editor<'a> {
    pub source: &'a Source,
    pub analysis: &'a Analysis,
    to: Dialect,
    spellings: FxHashSet<Cow<'a, str>>,
    /// By start, with insertions first and then the longest. A change inside another is dropped.
    changes: BTreeMap<(u32, bool, std::cmp::Reverse<u32>), String>,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Editor<'a> {
    pub fn new(source: &'a Source, analysis: &'a Analysis, to: Dialect) -> Self {
        let (spellings, changes, diagnostics) = Default::default();
        let editor = Self { source, analysis, to, spellings, changes, diagnostics };
        Self { spellings: editor.words().map(|word| word.text).collect(), ..editor }
    }

    pub fn words(&self) -> impl Iterator<Item = Word<'a>> + use<'a> {
        let (text, analysis) = (self.source.text(), self.analysis);
        let tokens = Lexer::new(text).filter(|token| matches!(token.kind, RawKind::Word | RawKind::Number));
        tokens.map(move |token| Word {
            text: token.spelling(text),
            span: token.span,
            is_number: token.kind == RawKind::Number,
            in_macro: lies_in(&analysis.directives, token.span, |directive| directive.span)
                || lies_in(&analysis.expansions, token.span, |expansion| expansion.span),
        })
    }

    /// Whether the tree's span stands for a macro's whole output, and not for text that can be edited.
    pub fn is_from_macro(&self, span: Span) -> bool {
        lies_in(&self.analysis.expansions, span, |expansion| expansion.span)
    }

    pub fn text(&self, span: Span) -> &'a str {
        &self.source.text()[span.range()]
    }

    pub fn report(&mut self, span: Span, diagnostic: Diagnostic) {
        if self.diagnostics.len() < limits::DIAGNOSTICS || diagnostic.is_error() {
            self.diagnostics.push(diagnostic.at(self.source.place(span.range())));
        }
    }

    /// The first change to a span wins. Insertions at one place follow each other.
    pub fn replace(&mut self, span: Span, text: &str) {
        let change = self.changes.entry((span.start, span.end > span.start, std::cmp::Reverse(span.end)));
        if span.start == span.end {
            change.or_default().push_str(text)
        } else {
            _ = change.or_insert(text.into())
        }
    }

    /// Removes the span with the spaces after it, or its whole line when nothing else stands there.
    pub fn remove(&mut self, span: Span) {
        let text = self.source.text();
        let after = text[span.end as usize..].trim_start_matches([' ', '\t']);
        let end = (text.len() - after.len()) as u32;
        let alone = after.starts_with('\n').then(|| self.line_start(span.start)).flatten();
        self.replace(alone.map_or(Span { end, ..span }, |start| Span { start, end: end + 1 }), "");
    }

    /// Where the line starts, if only spaces come before this offset.
    pub fn line_start(&self, offset: u32) -> Option<u32> {
        let before = self.source.text()[..offset as usize].trim_end_matches([' ', '\t']);
        (before.is_empty() || before.ends_with('\n')).then_some(before.len() as u32)
    }

    /// A name that the shader does not use yet.
    pub fn fresh(&self, name: &str) -> String {
        let numbered = (1..).map(|number| format!("{name}{number}"));
        let mut names = std::iter::once(name.to_owned()).chain(numbered);
        names.find(|name| !self.spellings.contains(name.as_str())).expect("the numbers do not run out")
    }

    /// Renames what the new dialect has taken, the same way in every shader, so that a pair still links.
    pub fn rename_clashes(&mut self) {
        let tree = &self.analysis.tree;
        let mut clashes = Clashes::find(tree, self.to);
        for directive in self
            .analysis
            .directives
            .iter()
            .filter(|directive| &*directive.name == "define" && directive.active)
        {
            let line = self.text(directive.span);
            let name = Lexer::new(line).filter(|token| token.kind == RawKind::Word).nth(1);
            let name = name.map(|name| &line[name.span.range()]).filter(|name| is_taken(name, self.to));
            // A macro may stand in for a keyword of the old dialect. That word is not the user's to lose.
            clashes.names.extend(
                name.filter(|name| !is_keyword_or_reserved(name, self.analysis.dialect))
                    .map(|name| (name, directive.span)),
            );
        }
        let mut renames: Vec<_> = clashes.names.iter().map(|(name, span)| (*span, *name)).collect();
        renames.sort();
        let mut new_names = FxHashMap::default();
        for (span, old) in renames {
            let is_shared = |variable: &Variable| {
                &*variable.name == old
                    && !matches!(
                        variable.storage,
                        Storage::Local | Storage::Global | Storage::Const | Storage::Parameter(_)
                    )
            };
            let kind = if tree.variables.iter().any(is_shared) { &RENAMED_INTERFACE } else { &RENAMED };
            let new = self.fresh(&format!("{old}_"));
            self.report(span, fill!(kind, old = old, new = new, version = self.to.number()));
            new_names.insert(old, new);
        }
        for word in
            self.words().filter(|word| clashes.covers(&word.text, Some(word.span).filter(|_| !word.in_macro)))
        {
            self.replace(word.span, &new_names[&*word.text]);
        }
    }

    /// Adds global lines before the first function: outside any `#if`, and above the function's comment.
    pub fn declare(&mut self, lines: impl FnOnce(u32) -> String) {
        let items = &self.analysis.tree.items;
        let first = items.iter().find(|item| matches!(item.kind, ItemKind::Function(_)));
        let mut at = first.map_or(0, |item| item.span.start);
        let mut open = Vec::new();
        for directive in self.analysis.directives.iter().take_while(|directive| directive.span.start < at) {
            match &*directive.name {
                "if" | "ifdef" | "ifndef" => open.push(directive.span.start),
                "endif" => _ = open.pop(),
                _ => {}
            }
        }
        at = open.first().copied().unwrap_or(at);
        let Some(mut at) = self.line_start(at) else {
            return self.replace(Span { start: at, end: at }, &format!("\n{}", lines(at)));
        };
        let before = &self.source.text()[..at as usize];
        let comments = Lexer::new(before).filter(|token| token.kind != RawKind::Space).collect::<Vec<_>>();
        for [comment, newline] in comments.as_rchunks().1.iter().rev() {
            let start = self.line_start(comment.span.start);
            let is_comment_line = (comment.kind, newline.kind) == (RawKind::Comment, RawKind::Newline);
            let Some(start) = start.filter(|_| is_comment_line) else { break };
            at = start;
        }
        self.replace(Span { start: at, end: at }, &format!("{}\n", lines(at)));
    }

    /// The text of a span with the changes so far.
    pub fn edited(&self, span: Span) -> String {
        self.pieces(span).into_iter().map(|(text, _)| text).collect()
    }

    /// Stretches of the result, each with its offset in the source unless it is new.
    fn pieces(&self, span: Span) -> Vec<(&str, Option<u32>)> {
        let (mut pieces, mut at) = (Vec::new(), span.start);
        let changes = self.changes.range((span.start, false, std::cmp::Reverse(u32::MAX))..);
        for ((start, _, end), text) in changes.take_while(|((start, ..), _)| *start <= span.end) {
            if *start >= at && end.0 <= span.end {
                pieces.extend([(self.text(Span { start: at, end: *start }), Some(at)), (text, None)]);
                at = end.0;
            }
        }
        pieces.push((self.text(Span { start: at, ..span }), Some(at)));
        pieces
    }

    pub fn finish(self) -> (Source, Vec<Diagnostic>) {
        let mut result = Source::empty(self.source.path());
        let (mut line, mut origin) = (String::new(), None);
        for (text, offset) in self.pieces(Span { start: 0, end: self.source.text().len() as u32 }) {
            let first_number = offset.map(|offset| self.source.line_of(offset as usize));
            for (part, index) in text.split_inclusive('\n').zip(0..) {
                origin = origin.or(first_number.and_then(|first| self.source.origin(first + index)));
                line.push_str(part.trim_end_matches('\n'));
                if part.ends_with('\n') {
                    result.push_line(&std::mem::take(&mut line), origin.take());
                }
            }
        }
        result.push_line(&line, origin);
        (result, self.diagnostics)
    }
}

/// Whether the span is inside one of these, which are in order.
fn lies_in<T>(sorted: &[T], span: Span, span_of: impl Fn(&T) -> Span) -> bool {
    let before = sorted.partition_point(|each| span_of(each).start <= span.start);
    sorted[..before].last().is_some_and(|each| span_of(each).contains(span))
}

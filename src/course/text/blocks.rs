//! Markdown's events as a tree of blocks.

use std::iter::Peekable;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use super::model::{Alignment, Block, Span, Table, plain};
use super::{Files, directive, inline};
use crate::diagnostic::Text;
use crate::language::highlight::Syntax;

struct Reader<'a> {
    events: Peekable<Parser<'a>>,
    page: &'a str,
    files: Files,
    /// Of the headings so far.
    slugs: Vec<String>,
}

pub(super) fn parse(page: &str, markdown: &str, files: Files) -> Result<Vec<Block>, Text> {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).peekable();
    Reader { events, page, files, slugs: Vec::new() }.blocks()
}

impl Reader<'_> {
    /// Reads up to and including the end of the enclosing block.
    fn blocks(&mut self) -> Result<Vec<Block>, Text> {
        let mut blocks = Vec::new();
        loop {
            // The items of a tight list hold text with no paragraph around it.
            let line = inline::take(&mut self.events);
            if !line.is_empty() {
                let directive = directive::parse(&line, self.page, self.files)?;
                blocks.push(directive.unwrap_or_else(|| Block::Paragraph(inline::spans(&line, self.page))));
            }
            match self.events.next() {
                Some(Event::Start(tag)) => blocks.extend(self.block(tag)?),
                Some(Event::Rule) => blocks.push(Block::Rule),
                Some(Event::End(_)) | None => return Ok(blocks),
                // HTML blocks, which in these pages are comments.
                Some(_) => {}
            }
        }
    }

    fn block(&mut self, tag: Tag) -> Result<Option<Block>, Text> {
        Ok(Some(match tag {
            Tag::Heading { level, .. } => {
                let text = self.spans();
                Block::Heading { level: level as u8, anchor: self.anchor(&plain(&text)), text }
            }
            Tag::CodeBlock(kind) => {
                let syntax = match kind {
                    CodeBlockKind::Fenced(name) => Syntax::of(&name),
                    CodeBlockKind::Indented => Syntax::Plain,
                };
                Block::Fenced { syntax, text: plain(&self.spans()).trim_end().to_owned() }
            }
            Tag::List(start) => {
                let items = self.children(Self::blocks).into_iter().collect::<Result<_, _>>()?;
                Block::List { start, items }
            }
            Tag::Table(alignments) => Block::Table(Table {
                alignments: alignments.into_iter().map(alignment).collect(),
                rows: self.children(|row| row.children(Self::spans)),
            }),
            Tag::BlockQuote(_) => Block::Quote(self.blocks()?),
            _ => return Ok(self.blocks()?.pop()),
        }))
    }

    fn children<T>(&mut self, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
        std::iter::from_fn(|| matches!(self.events.next()?, Event::Start(_)).then(|| read(self))).collect()
    }

    fn spans(&mut self) -> Vec<Span> {
        let line = inline::take(&mut self.events);
        self.events.next();
        inline::spans(&line, self.page)
    }

    fn anchor(&mut self, heading: &str) -> String {
        let kept = heading.chars().filter(|&c| c.is_alphanumeric() || "-_ ".contains(c));
        let slug = kept.collect::<String>().to_lowercase().replace(' ', "-");
        let repeats = self.slugs.iter().filter(|earlier| **earlier == slug).count();
        self.slugs.push(slug.clone());
        if repeats == 0 { slug } else { format!("{slug}-{repeats}") }
    }
}

fn alignment(written: pulldown_cmark::Alignment) -> Alignment {
    match written {
        pulldown_cmark::Alignment::Center => Alignment::Center,
        pulldown_cmark::Alignment::Right => Alignment::Right,
        _ => Alignment::Left,
    }
}

//! A document as HTML.

use maud::{Markup, html};

use super::article::{Article, Passage};
use super::layout::{Layout, for_each_api};
use super::scenes::Scenes;
use super::site::{HOME, INSTALL, citation_anchor};
use super::{code, diagnosis, figure, words};
use crate::course::StepId;
use crate::course::text::{Alignment, Block, Document, Link, Run, Section, Span, Table, plain};
use crate::diagnostic::{Error, Text};
use crate::language::highlight::Syntax;

/// In a table with more rows than this, a search leads to the row itself.
const LONG_TABLE: usize = 7;

struct Writer<'a> {
    layout: &'a Layout<'a>,
    scenes: &'a mut Scenes,
    passages: Vec<Passage>,
    /// The rows of long tables.
    rows: Vec<Passage>,
    cited_myths: Vec<String>,
    has_shown_command: bool,
    /// The one whose text is being written.
    step: Option<StepId>,
}

impl Article {
    /// `kicker` stands above the title.
    pub fn of(
        document: &Document,
        kicker: &Text,
        layout: &Layout,
        scenes: &mut Scenes,
    ) -> Result<Self, Error> {
        let (passages, rows, cited_myths) = (vec![Passage::default()], Vec::new(), Vec::new());
        let mut writer =
            Writer { layout, scenes, passages, rows, cited_myths, has_shown_command: false, step: None };
        let html = html! {
            article {
                p.kicker { (layout.say(kicker)) }
                h1 { (document.title) }
                @if layout.lesson.is_some() { noscript { p { (layout.say(&words::NEEDS_SCRIPT)) } } }
                @for section in &document.sections { (writer.section(section)?) }
            }
        };
        writer.passages.append(&mut writer.rows);
        Ok(Self { title: document.title.clone(), html, passages: writer.passages })
    }
}

impl Writer<'_> {
    fn section(&mut self, section: &Section) -> Result<Markup, Error> {
        self.step = section.step;
        self.blocks(&section.blocks)
    }

    fn blocks(&mut self, blocks: &[Block]) -> Result<Markup, Error> {
        Ok(html! { @for block in blocks { (self.block(block)?) "\n" } })
    }

    fn block(&mut self, block: &Block) -> Result<Markup, Error> {
        let layout = self.layout;
        Ok(match block {
            Block::Heading { level, anchor, text } => self.heading(*level, anchor, text),
            Block::Paragraph(text) => html! { p { (self.prose(text)) } },
            Block::List { start, items } => {
                let items = html! { @for item in items { li { (self.blocks(item)?) } } };
                html! { @if let Some(start) = start { ol start=(start) { (items) } } @else { ul { (items) } } }
            }
            Block::Quote(blocks) => html! { blockquote { (self.blocks(blocks)?) } },
            Block::Table(table) => self.table(table),
            Block::Rule => html! { hr; },
            Block::Fenced { syntax, text } => {
                self.passage().add_code(text);
                html! { (code::fenced(*syntax, text)) @if *syntax == Syntax::Shell { (self.after_commands(text)?) } }
            }
            Block::Include(include) => {
                self.passage().add_code(&include.written.text);
                for_each_api(|api| {
                    let excerpt = include.shown(api.dialect());
                    Ok(match self.step.and_then(|step| step.in_javascript(excerpt, api, layout.lang)) {
                        Some(javascript) => code::in_either_language(excerpt, &javascript, layout),
                        None => code::listing(&excerpt.file, excerpt.first_line, &excerpt.text),
                    })
                })?
            }
            Block::Contrast(step) => code::contrast(*step, layout)?,
            Block::Picture { run, caption } => figure::html(run, self.prose(caption), layout, self.scenes)?,
            Block::Diagnosis(run) => diagnosis::html(run, layout, self.scenes)?,
            Block::Image { path, caption } => {
                html! { p { img src={ (layout.root) (path) } alt=(plain(caption)); } }
            }
        })
    }

    fn heading(&mut self, level: u8, anchor: &str, text: &[Span]) -> Markup {
        self.passages.push(Passage {
            level,
            anchor: anchor.to_owned(),
            heading: plain(text),
            ..Passage::default()
        });
        let words = html! { (self.spans(text)) a.anchor href={ "#" (anchor) } aria-hidden="true" tabindex="-1" { "#" } };
        html! {
            @match level {
                ..=2 => h2 id=(anchor) { (words) },
                3 => h3 id=(anchor) { (words) },
                _ => h4 id=(anchor) { (words) },
            }
        }
    }

    /// How to get the program that these commands run, and an editor in place of each `--edit`.
    fn after_commands(&mut self, commands: &str) -> Result<Markup, Error> {
        let (layout, edited) = (self.layout, commands.lines().filter_map(Run::edited_by).collect::<Vec<_>>());
        let is_first = !std::mem::replace(&mut self.has_shown_command, true);
        Ok(html! {
            @if is_first || !edited.is_empty() {
                p.terminal { a href={ (layout.to(HOME)) "#" (INSTALL) } { (layout.say(&words::HOW_TO_RUN)) } }
            }
            @for run in edited.iter().filter(|_| layout.lesson.is_some()) {
                (figure::folded_editor(run, layout, self.scenes)?)
            }
        })
    }

    fn table(&mut self, table: &Table) -> Markup {
        let class = |cell: &[Span], alignment: &Alignment| match alignment {
            Alignment::Left => (plain(cell).len() > 40).then_some("sentence"),
            Alignment::Center => Some("center"),
            Alignment::Right => Some("right"),
        };
        html! {
            div.table { table {
                @for (index, row) in table.rows.iter().enumerate() {
                    tr id=[self.list_row(row, index > 0 && table.rows.len() > LONG_TABLE)] {
                        @for (cell, alignment) in row.iter().zip(&table.alignments) {
                            @let (class, words) = (class(cell, alignment), self.spans(cell));
                            @if index == 0 { th class=[class] { (words) } } @else { td class=[class] { (words) } }
                        }
                    }
                }
            } }
        }
    }

    /// Adds a row to what can be searched. One that stands alone gets an anchor.
    fn list_row(&mut self, row: &[Vec<Span>], stands_alone: bool) -> Option<String> {
        let cells: Vec<String> = row.iter().map(|cell| plain(cell)).collect();
        if !stands_alone {
            self.passage().add_text(&cells.join(" "));
            return None;
        }
        let anchor = format!("row-{}", self.rows.len() + 1);
        let (heading, text) = (cells[0].clone(), cells[1..].join(" · "));
        self.rows.push(Passage { anchor: anchor.clone(), heading, text, ..Passage::default() });
        Some(anchor)
    }

    fn passage(&mut self) -> &mut Passage {
        self.passages.last_mut().expect("the introduction is the first")
    }

    fn prose(&mut self, spans: &[Span]) -> Markup {
        self.passage().add_text(&plain(spans));
        self.spans(spans)
    }

    fn spans(&mut self, spans: &[Span]) -> Markup {
        html! {
            @for run in spans.chunk_by(|a, b| a.link == b.link) {
                @let (words, link) = (html! { @for span in run { (styled(span)) } }, run[0].link.as_ref());
                @match link.and_then(|link| self.layout.site.address(link)) {
                    Some(address) => a href=(address) id=[self.cite(link)] { (words) },
                    None => (words),
                }
            }
        }
    }

    /// The anchor by which a myth leads back to the page's first link to it.
    fn cite(&mut self, link: Option<&Link>) -> Option<String> {
        let Link::Myth(id) = link? else { return None };
        let is_first = !self.cited_myths.contains(id);
        self.cited_myths.push(id.clone());
        is_first.then(|| citation_anchor(id))
    }
}

fn styled(span: &Span) -> Markup {
    let words =
        html! { @for (index, line) in span.text.split('\n').enumerate() { @if index > 0 { br; } (line) } };
    let words = if span.code {
        html! { code { (words) } }
    } else {
        words
    };
    let words = if span.emphasis {
        html! { em { (words) } }
    } else {
        words
    };
    if span.strong {
        html! { strong { (words) } }
    } else {
        words
    }
}

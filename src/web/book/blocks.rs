//! A document as HTML.

use super::layout::Layout;
use super::scenes::Scenes;
use super::search::Passage;
use super::{code, diagnosis, figure, words};
use crate::course::text::{Alignment, Block, Document, Span, Table, plain};
use crate::diagnostic::{Error, Text};
use crate::gl::Api;
use crate::web::html::escape;

/// What a page holds between its bar and its foot.
pub struct Article {
    pub title: String,
    pub html: String,
    /// Its words under each heading, for the contents and the search.
    pub passages: Vec<Passage>,
}

struct Writer<'a> {
    layout: &'a Layout<'a>,
    scenes: &'a mut Scenes,
    passages: Vec<Passage>,
}

impl Article {
    /// `kicker` stands above the title.
    pub fn of(
        document: &Document,
        kicker: &Text,
        layout: &Layout,
        scenes: &mut Scenes,
    ) -> Result<Self, Error> {
        let mut writer = Writer { layout, scenes, passages: vec![Passage::default()] };
        let sections = document.sections.iter().map(|section| writer.blocks(&section.blocks));
        let body: String = sections.collect::<Result<_, _>>()?;
        let (kicker, title) = (layout.say(kicker), escape(&document.title));
        let warning = layout
            .scenes
            .map(|_| format!("<noscript><p>{}</p></noscript>\n", layout.say(&words::NEEDS_SCRIPT)));
        let warning = warning.unwrap_or_default();
        let html = format!(
            "<article>\n<p class=\"kicker\">{kicker}</p>\n<h1>{title}</h1>\n{warning}{body}</article>"
        );
        Ok(Self { title: document.title.clone(), html, passages: writer.passages })
    }
}

/// HTML that may differ with the reader's choice of API. The style sheet shows the chosen one.
pub fn for_each_api(mut html: impl FnMut(Api) -> Result<String, Error>) -> Result<String, Error> {
    let (old, new) = (html(Api::WebGl1)?, html(Api::Gles3)?);
    Ok(if old == new {
        old
    } else {
        format!("<div class=\"webgl1\">{old}</div><div class=\"gles3\">{new}</div>")
    })
}

impl Writer<'_> {
    fn blocks(&mut self, blocks: &[Block]) -> Result<String, Error> {
        blocks.iter().map(|block| Ok(self.block(block)? + "\n")).collect()
    }

    fn block(&mut self, block: &Block) -> Result<String, Error> {
        let layout = self.layout;
        Ok(match block {
            Block::Heading { level, anchor, text } => {
                let html = self.spans_unlisted(text);
                let passage = Passage {
                    level: *level,
                    anchor: anchor.clone(),
                    heading: plain(text),
                    text: String::new(),
                };
                self.passages.push(passage);
                format!(
                    "<h{level} id=\"{anchor}\">{html}<a class=\"anchor\" href=\"#{anchor}\" aria-hidden=\"true\" tabindex=\"-1\">#</a></h{level}>"
                )
            }
            Block::Paragraph(text) => format!("<p>{}</p>", self.spans(text)),
            Block::List { start, items } => {
                let items = items.iter().map(|item| Ok(format!("<li>{}", self.blocks(item)?)));
                let items: String = items.collect::<Result<_, Error>>()?;
                start.map_or_else(
                    || format!("<ul>{items}</ul>"),
                    |start| format!("<ol start=\"{start}\">{items}</ol>"),
                )
            }
            Block::Quote(blocks) => format!("<blockquote>{}</blockquote>", self.blocks(blocks)?),
            Block::Table(table) => self.table(table),
            Block::Rule => "<hr>".to_owned(),
            Block::Fenced { syntax, text } => {
                self.list(text);
                code::fenced(*syntax, text)
            }
            Block::Include(include) => {
                self.list(&include.written.text);
                for_each_api(|api| {
                    let excerpt = include.shown(api.dialect());
                    Ok(code::listing(&excerpt.file, excerpt.first_line, &excerpt.text))
                })?
            }
            Block::Contrast(step) => code::contrast(*step, layout)?,
            Block::Picture { run, caption } => figure::html(run, &self.spans(caption), layout, self.scenes)?,
            Block::Diagnosis(run) => diagnosis::html(run, layout, self.scenes)?,
            Block::Image { path, caption } => {
                let (path, words) = (escape(path), escape(&plain(caption)));
                format!("<p><img src=\"{}{path}\" alt=\"{words}\" loading=\"lazy\"></p>", layout.root)
            }
        })
    }

    fn table(&mut self, table: &Table) -> String {
        let mut html = String::new();
        for (index, row) in table.rows.iter().enumerate() {
            html += "<tr>";
            for (cell, alignment) in row.iter().zip(&table.alignments) {
                let class = match alignment {
                    Alignment::Left if plain(cell).len() > 40 => " class=\"sentence\"",
                    Alignment::Left => "",
                    Alignment::Center => " class=\"center\"",
                    Alignment::Right => " class=\"right\"",
                };
                html += &format!("<{}{class}>{}", if index == 0 { "th" } else { "td" }, self.spans(cell));
            }
        }
        format!("<div class=\"table\"><table>{html}</table></div>")
    }

    /// Adds words to what can be searched.
    fn list(&mut self, words: &str) {
        if let Some(passage) = self.passages.last_mut() {
            passage.text.extend(words.split_whitespace().flat_map(|word| [word, " "]));
        }
    }

    fn spans(&mut self, spans: &[Span]) -> String {
        self.list(&plain(spans));
        self.spans_unlisted(spans)
    }

    fn spans_unlisted(&self, spans: &[Span]) -> String {
        let styled = |span: &Span| {
            let tags = [(span.code, "code"), (span.emphasis, "em"), (span.strong, "strong")].into_iter();
            let text = escape(&span.text).replace('\n', "<br>");
            tags.filter(|(is_on, _)| *is_on).fold(text, |html, (_, tag)| format!("<{tag}>{html}</{tag}>"))
        };
        let linked = |spans: &[Span]| {
            let html: String = spans.iter().map(styled).collect();
            match spans[0].link.as_ref().and_then(|link| self.layout.site.address(link)) {
                Some(address) => format!("<a href=\"{}\">{html}</a>", escape(&address)),
                None => html,
            }
        };
        spans.chunk_by(|a, b| a.link == b.link).map(linked).collect()
    }
}

//! The course's Markdown as one model, which the terminal, the window and the book each lay out.

mod blocks;
mod directive;
mod exercises;
mod inline;
mod json;
mod model;
mod path;
mod region;
mod run;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod whole_course;

pub use model::{Alignment, Block, Document, Excerpt, Link, Section, Span, Table, plain};
pub use run::Run;

use super::files::Files;
use super::{Lesson, StepId, comments, files};
use crate::diagnostic::{Error, Lang, Text, fill};

const IN_PAGE: Text = Text::new("{page}: {fault}", "{page}：{fault}");

const NO_TEXT: Text = Text::new("{page} is missing from this build", "此版本中缺少 {page}");

impl Lesson {
    pub fn document(&self, lang: Lang) -> Result<Document, Error> {
        let page = self.page(lang);
        let markdown = files::text(&page).ok_or_else(|| fill!(NO_TEXT, page = page))?;
        let markdown = markdown.to_owned() + &exercises::section(self, lang);
        Document::parse_with(&page, &markdown, comments::files_in(lang))
    }

    /// Whether its text links to this myth.
    pub fn cites(&self, myth: &str, lang: Lang) -> bool {
        files::text(&self.page(lang)).is_some_and(|text| text.contains(&format!("](myth:{myth})")))
    }

    pub fn titles(&self, lang: Lang) -> Titles {
        Titles::scan(files::text(&self.page(lang)).unwrap_or_default())
    }

    fn page(&self, lang: Lang) -> String {
        format!("lessons/{}/{}.md", self.folder, lang.code())
    }
}

impl Document {
    /// `page` is the text's path in the repository, which its links are relative to.
    pub fn parse(page: &str, markdown: &str) -> Result<Self, Error> {
        Self::parse_with(page, markdown, files::text)
    }

    fn parse_with(page: &str, markdown: &str, files: Files) -> Result<Self, Error> {
        let blocks = blocks::parse(page, markdown, files);
        let blocks = blocks.map_err(|fault| fill!(IN_PAGE, page = page, fault = fault))?;
        let (mut title, mut sections, mut section) = (String::new(), Vec::new(), Section::default());
        for block in blocks {
            match &block {
                Block::Heading { level: 1, text, .. } if title.is_empty() => {
                    title = plain(text);
                    continue;
                }
                Block::Heading { level: 2, text, .. } => {
                    if let Some((step, _)) = step_heading(&plain(text)) {
                        sections.extend(section.step.is_some().then(|| std::mem::take(&mut section)));
                        section.step = Some(step);
                    }
                }
                _ => {}
            }
            section.blocks.push(block);
        }
        sections.push(section);
        Ok(Self { title, sections })
    }
}

/// The title of a lesson and of each of its steps, read without parsing the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Titles {
    pub lesson: String,
    steps: Vec<(StepId, String)>,
}

impl Titles {
    fn scan(markdown: &str) -> Self {
        let words = |line: &str| {
            let events: Vec<_> = pulldown_cmark::Parser::new(line).filter(inline::is_inline).collect();
            plain(&inline::spans(&events, ""))
        };
        let headings = markdown.lines().filter(|line| line.starts_with("## ")).map(words);
        let steps = headings.filter_map(|text| step_heading(&text).map(|(id, title)| (id, title.into())));
        Self { lesson: markdown.lines().next().map(words).unwrap_or_default(), steps: steps.collect() }
    }

    /// The title of a step, without its number.
    pub fn step(&self, id: StepId) -> &str {
        self.steps.iter().find(|(known, _)| *known == id).map_or("", |(_, title)| title)
    }
}

fn step_heading(heading: &str) -> Option<(StepId, &str)> {
    let (id, title) = heading.split_once(char::is_whitespace).filter(|(id, _)| is_step_id(id))?;
    Some((StepId::find(id).ok()?, title))
}

fn is_step_id(text: &str) -> bool {
    text.split_once('.')
        .is_some_and(|(lesson, step)| lesson.parse::<u8>().is_ok() && step.parse::<u8>().is_ok())
}

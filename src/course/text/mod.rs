//! The course's Markdown as one model, which the terminal, the window and the book each lay out.

mod blocks;
mod directive;
mod inline;
mod model;
mod path;
mod region;
#[cfg(test)]
mod tests;

pub use directive::Run;
pub use model::{Alignment, Block, Document, Excerpt, Link, Section, Span, Table, plain};

use crate::diagnostic::{Error, Text, fill};

const IN_PAGE: Text = Text::new("{page}: {fault}", "{page}：{fault}");

/// Gives the text of a file by its path in the repository.
type Files = fn(&str) -> Option<&'static str>;

impl Document {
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
                        section.step = Some(step.to_owned());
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
    steps: Vec<(String, String)>,
}

impl Titles {
    fn scan(markdown: &str) -> Self {
        let words = |line: &str| {
            let events: Vec<_> = pulldown_cmark::Parser::new(line).filter(inline::is_inline).collect();
            plain(&inline::spans(&events, ""))
        };
        let headings = markdown.lines().filter(|line| line.starts_with("## ")).map(words);
        let steps =
            headings.filter_map(|text| step_heading(&text).map(|(id, title)| (id.into(), title.into())));
        Self { lesson: markdown.lines().next().map(words).unwrap_or_default(), steps: steps.collect() }
    }

    /// The title of a step such as `10.2`, without that number.
    pub fn step(&self, id: &str) -> &str {
        self.steps.iter().find(|(known, _)| known == id).map_or("", |(_, title)| title)
    }
}

fn step_heading(heading: &str) -> Option<(&str, &str)> {
    heading.split_once(char::is_whitespace).filter(|(id, _)| is_step_id(id))
}

fn is_step_id(text: &str) -> bool {
    text.split_once('.')
        .is_some_and(|(lesson, step)| lesson.parse::<u8>().is_ok() && step.parse::<u8>().is_ok())
}

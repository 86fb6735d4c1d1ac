//! A lesson's text, with its code, pictures and diagnoses.

use anstyle::Style;

use super::layout::{Layout, ended, spaced};
use super::styled::Styled;
use super::theme::{CODE, HEADING, PLAIN, QUIET, STRONG};
use super::{code, picture, prose, report, sources, table};
use crate::course::StepId;
use crate::course::text::{Block, Document, Run, Section, Span, Table, plain};
use crate::diagnostic::wording::report::NO_FINDINGS;
use crate::diagnostic::{Error, Text, fill};
use crate::gl::Api;
use crate::language::highlight::Syntax;
use crate::runner::Session;

const TITLE: Text = Text::new("Lesson {number}: {title}", "第 {number} 课：{title}");
const NEXT: Text =
    Text::new("Next: {title}, `glessons read {next}`", "接下来：{title}，`glessons read {next} --lang zh`");
const PICTURE: Text = Text::new("Picture: ", "图：");
const NOT_BUILT: Text =
    Text::new("Nothing is drawn: the shaders do not build.", "着色器构建失败，没有画面。");
const CANNOT_RUN: Text = Text::new("This cannot be shown here: {cause}", "这里无法显示：{cause}");

/// How a reader wants the course shown.
#[derive(Clone, Copy)]
pub struct Reader {
    pub layout: Layout,
    pub api: Api,
    pub pictures: bool,
    pub javascript: bool,
    pub quotes_javascript: bool,
}

impl Reader {
    /// The page in parts, each made only when it is asked for. `next` is what to read afterwards, and its title.
    pub fn parts(
        self,
        number: u8,
        document: &Document,
        next: Option<(String, String)>,
    ) -> impl Iterator<Item = String> {
        let title = fill!(TITLE, number = number, title = document.title);
        let title = self.layout.ruled(&Styled::new(title.get(self.layout.lang), HEADING), "━");
        let api = if self.api == Api::Gles3 { " --api gles3" } else { "" };
        let next = next.map(|(next, title)| {
            self.layout.say(&fill!(NEXT, next = format!("{next}{api}"), title = title), STRONG)
        });
        let body = document.sections.iter().flat_map(move |section| self.section(section)).chain(next);
        [ended(title)].into_iter().chain(body.map(|lines| format!("\n{}", ended(lines))))
    }

    /// A step's JavaScript follows its own text, before any heading that is about the whole lesson.
    fn section(self, section: &Section) -> impl Iterator<Item = Vec<String>> {
        let is_major = |block: &Block| matches!(block, Block::Heading { level: 2, .. });
        let majors = section.blocks.iter().enumerate().filter(|(_, block)| is_major(block));
        let is_own = |block: &Block| match (block, section.step) {
            (Block::Heading { text, .. }, Some(step)) => plain(text).starts_with(&step.to_string()),
            _ => false,
        };
        let end = majors.skip_while(|(_, block)| !is_own(block)).nth(1).map(|(index, _)| index);
        let (own, rest) = section.blocks.split_at(end.unwrap_or(section.blocks.len()));
        let script = section.step.filter(|_| self.javascript).into_iter().map(move |step| {
            self.or_excuse(
                step.script(self.api).map(|script| sources::beside_rust(step, &script, self.layout)),
            )
        });
        let step = section.step.filter(|_| self.quotes_javascript);
        let blocks = move |block: &Block| {
            let quoted =
                if let Block::Include(include) = block { step.zip(Some(&include.written)) } else { None };
            match quoted.and_then(|(step, rust)| step.in_javascript(rust, self.api, self.layout.lang)) {
                Some(text) => {
                    code::numbered("JavaScript", Some, Syntax::JavaScript, &text, self.layout.width())
                }
                None => self.block(block),
            }
        };
        own.iter().map(blocks).chain(script).chain(rest.iter().map(blocks))
    }

    fn block(self, block: &Block) -> Vec<String> {
        let layout = self.layout;
        match block {
            Block::Heading { level: ..=2, text, .. } => {
                spaced_above(layout.ruled(&self.spans(text, HEADING), "─"))
            }
            Block::Heading { text, .. } => layout.wrapped(&self.spans(text, HEADING)),
            Block::Paragraph(text) => layout.wrapped(&self.spans(text, PLAIN)),
            Block::List { start, items } => self.list(*start, items),
            Block::Quote(blocks) => quoted(spaced(blocks.iter().map(|block| self.narrowed(2).block(block)))),
            Block::Table(table) => self.table(table),
            Block::Rule => vec![format!("{QUIET}{}{QUIET:#}", "─".repeat(layout.prose_width()))],
            Block::Fenced { syntax, text } => code::fenced(*syntax, text, layout.width()),
            Block::Include(include) => {
                let code = include.shown(self.api.dialect());
                let number_of = |place| Some(code.first_line + place - 1);
                code::numbered(&code.file, number_of, code.syntax(), &code.text, layout.width())
            }
            Block::Contrast(step) => self.or_excuse(self.contrast(*step)),
            Block::Picture { run, caption } => self.figure(run, caption),
            Block::Diagnosis(run) => {
                let command = Styled::new("$ ", QUIET).with(&run.command(self.api), CODE);
                let inside = self.narrowed(2);
                let found = if self.pictures { inside.or_excuse(inside.diagnosis(run)) } else { Vec::new() };
                quoted([inside.layout.wrapped(&command), found].concat())
            }
            Block::Image { path, caption } => self.caption(caption, path),
        }
    }

    fn spans(self, spans: &[Span], base: Style) -> Styled {
        prose::spans(spans, base, self.layout.screen.colors, self.layout.lang)
    }

    fn narrowed(self, cells: usize) -> Self {
        Self { layout: self.layout.narrowed(cells), ..self }
    }

    fn list(self, start: Option<u64>, items: &[Vec<Block>]) -> Vec<String> {
        let is_loose = items
            .iter()
            .flat_map(|item| item.iter().skip(1))
            .any(|block| !matches!(block, Block::List { .. }));
        let stack = |parts: Vec<Vec<String>>| if is_loose { spaced(parts) } else { parts.concat() };
        let item = |(blocks, index): (&Vec<Block>, u64)| {
            let bullet = start.map_or("  • ".to_owned(), |start| format!("{:>2}. ", start + index));
            let bullet = Styled::new(&bullet, HEADING);
            let inside = self.narrowed(bullet.width());
            prose::indented(&bullet, stack(blocks.iter().map(|block| inside.block(block)).collect()))
        };
        stack(items.iter().zip(0..).map(item).collect())
    }

    fn table(self, table: &Table) -> Vec<String> {
        let row = |(index, cells): (usize, &Vec<Vec<Span>>)| {
            cells.iter().map(|cell| self.spans(cell, if index == 0 { STRONG } else { PLAIN })).collect()
        };
        let rows: Vec<Vec<Styled>> = table.rows.iter().enumerate().map(row).collect();
        table::lines(&rows, &table.alignments, self.layout.width().min(120))
    }

    fn contrast(self, step: StepId) -> Result<Vec<String>, Error> {
        Ok(sources::lines(&step.plans(self.layout.lang)?, true, self.layout))
    }

    fn figure(self, run: &Run, caption: &[Span]) -> Vec<String> {
        let picture = if self.pictures { self.or_excuse(self.picture(run)) } else { Vec::new() };
        [picture, self.caption(caption, &run.command(self.api))].concat()
    }

    fn caption(self, caption: &[Span], source: &str) -> Vec<String> {
        let label = Styled::new(PICTURE.get(self.layout.lang), QUIET);
        let lines = prose::labelled(&label, &self.spans(caption, PLAIN.italic()), self.layout.prose_width());
        let source = Styled::new(source, CODE);
        let under = prose::labelled(&Styled::default().padded(label.width()), &source, self.layout.width());
        [lines, under].concat()
    }

    fn picture(self, run: &Run) -> Result<Vec<String>, Error> {
        let (plan, frame) = run.plan(self.api, self.layout.lang)?;
        let mut session = Session::start(&plan, &frame)?;
        session.draw(&frame);
        let Some(drawn) = session.picture() else { return Ok(self.layout.say(&NOT_BUILT, QUIET)) };
        let screen = self.layout.screen;
        let mut lines =
            picture::lines(&drawn, screen.columns.min(66), (screen.rows - 4).min(22), screen.colors);
        lines.extend(session.remarks().iter().flat_map(|remark| self.layout.say(remark, PLAIN)));
        Ok(lines)
    }

    fn diagnosis(self, run: &Run) -> Result<Vec<String>, Error> {
        let (plan, frame) = run.plan(self.api, self.layout.lang)?;
        let findings = report::render_findings(&plan.run(&frame)?.report, self.layout.lang);
        Ok(if findings.is_empty() {
            self.layout.say(&NO_FINDINGS, PLAIN)
        } else {
            self.layout.rewrapped(&findings)
        })
    }

    /// The text is still worth reading on a machine with no GL.
    fn or_excuse(self, lines: Result<Vec<String>, Error>) -> Vec<String> {
        lines.unwrap_or_else(|Error(cause)| self.layout.say(&fill!(CANNOT_RUN, cause = cause), QUIET))
    }
}

fn quoted(lines: Vec<String>) -> Vec<String> {
    lines.iter().map(|line| format!("{QUIET}▎{QUIET:#} {line}")).collect()
}

fn spaced_above(lines: Vec<String>) -> Vec<String> {
    [vec![String::new()], lines].concat()
}

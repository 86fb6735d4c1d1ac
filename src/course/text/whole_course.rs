//! Checks every lesson's text, in both languages.

use std::path::Path;

use super::*;
use crate::course::lessons;
use crate::gl::Api;
use crate::language::highlight::Syntax;
use crate::runner::Session;

fn flattened(blocks: &[Block]) -> Vec<&Block> {
    let mut flat = Vec::new();
    for block in blocks {
        match block {
            Block::List { items, .. } => flat.extend(items.iter().flat_map(|item| flattened(item))),
            Block::Quote(inner) => flat.extend(flattened(inner)),
            _ => flat.push(block),
        }
    }
    flat
}

fn blocks(document: &Document) -> Vec<&Block> {
    document.sections.iter().flat_map(|section| flattened(&section.blocks)).collect()
}

fn spans(block: &Block) -> Vec<&Span> {
    match block {
        Block::Heading { text, .. } | Block::Paragraph(text) => text.iter().collect(),
        Block::Picture { caption, .. } | Block::Image { caption, .. } => caption.iter().collect(),
        Block::Table(table) => table.rows.iter().flatten().flatten().collect(),
        _ => Vec::new(),
    }
}

/// Fails with every fault that `check` finds in any lesson.
fn check_all(check: impl Fn(Lesson, Lang, &Document) -> Vec<String>) {
    let mut faults = Vec::new();
    for (lesson, lang) in lessons().flat_map(|lesson| Lang::ALL.map(|lang| (lesson, lang))) {
        match lesson.document(lang) {
            Ok(document) => {
                let found = check(lesson, lang, &document);
                faults.extend(found.iter().map(|fault| format!("{}: {fault}", lesson.page(lang))));
            }
            Err(error) => faults.push(error.to_string()),
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_step_has_one_heading_in_order() {
    check_all(|lesson, lang, document| {
        let (titles, mut faults) = (lesson.titles(lang), Vec::new());
        let headed: Vec<StepId> = document.sections.iter().filter_map(|section| section.step).collect();
        if !lesson.steps().eq(headed.iter().copied()) || headed.iter().any(|id| titles.step(*id).is_empty()) {
            faults.push(format!("its steps' headings are {}", Text::list(headed).get(Lang::En)));
        }
        if titles.lesson.is_empty() || titles.lesson != document.title {
            faults.push("its first line is not its title".to_owned());
        }
        faults
    });
}

#[test]
fn both_languages_have_the_same_directives_in_the_same_order() {
    let directives = |document: &Document| -> Vec<String> {
        let describe = |block: &Block| match block {
            Block::Include(include) => {
                let (code, swaps) = (&include.written, include.es300.is_some());
                Some(format!("include {}:{} (swaps: {swaps})", code.file, code.first_line))
            }
            Block::Heading { level, .. } => Some(format!("heading of level {level}")),
            Block::Table(table) => Some(format!("table of {} rows", table.rows.len())),
            Block::Fenced { syntax: Syntax::Shell, text } => Some(format!("commands {text}")),
            Block::Contrast(step) => Some(format!("contrast {step}")),
            Block::Picture { run, .. } => Some(format!("picture of {}", run.command(Api::WebGl1))),
            Block::Diagnosis(run) => Some(format!("diagnosis of {}", run.command(Api::WebGl1))),
            _ => None,
        };
        blocks(document).into_iter().filter_map(describe).chain(["the end".to_owned()]).collect()
    };
    check_all(|lesson, _, document| {
        let english = lesson.document(Lang::En).map(|english| directives(&english)).unwrap_or_default();
        let unlike = directives(document).into_iter().zip(english).find(|(here, there)| here != there);
        Vec::from_iter(unlike.map(|(here, there)| format!("{here} stands where the English has {there}")))
    });
}

#[test]
fn code_written_in_the_chinese_text_has_chinese_comments() {
    check_all(|_, lang, document| {
        let lacking = |block: &Block| match block {
            Block::Fenced { syntax, text } if lang == Lang::Zh => {
                crate::course::comments::untranslated(text, *syntax)
            }
            _ => Vec::new(),
        };
        blocks(document).into_iter().flat_map(lacking).collect()
    });
}

#[test]
fn every_diagram_fits_the_windows_text_at_its_usual_size() {
    use unicode_width::UnicodeWidthStr;
    check_all(|_, _, document| {
        let lines = blocks(document).into_iter().flat_map(|block| match block {
            Block::Fenced { syntax: Syntax::Plain, text } => text.lines(),
            _ => "".lines(),
        });
        lines.filter(|line| line.width() > 72).map(|line| format!("too wide: {line}")).collect()
    });
}

fn resolves(link: &Link, lang: Lang) -> bool {
    let has_anchor = |document: Result<Document, Error>, wanted: &String| {
        let is_it = |block: &&Block| matches!(block, Block::Heading { anchor, .. } if anchor == wanted);
        document.is_ok_and(|document| blocks(&document).iter().any(is_it))
    };
    let file = |path: &str| Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    match link {
        Link::Lesson { number, anchor } => lessons().any(|lesson| {
            lesson.number == *number && anchor.iter().all(|anchor| has_anchor(lesson.document(lang), anchor))
        }),
        Link::File { path, anchor: None } => file(path).exists(),
        Link::File { path, anchor: Some(anchor) } => std::fs::read_to_string(file(path))
            .is_ok_and(|text| has_anchor(Document::parse(path, &text), anchor)),
        Link::Myth(id) => id.strip_prefix('C').is_some_and(|number| number.parse::<u8>().is_ok()),
        Link::Web(address) => address.starts_with("https://"),
    }
}

#[test]
fn every_link_resolves_and_no_markup_is_left_over() {
    check_all(|_, lang, document| {
        let fault = |span: &Span| match &span.link {
            Some(link) if !resolves(link, lang) => Some(format!("dead link: {link:?}")),
            Some(_) if span.text == "include" => Some("an include is not a paragraph of its own".to_owned()),
            // CommonMark does not close `**` between Chinese punctuation and a character.
            _ if !span.code && span.text.contains("**") => Some(format!("stray asterisks: {}", span.text)),
            _ => None,
        };
        blocks(document).into_iter().flat_map(spans).filter_map(fault).collect()
    });
}

#[test]
fn every_call_that_the_text_skips_is_one_that_the_step_makes() {
    let attempt = |run: &Run, api| {
        let (plan, frame) = run.plan(api, Lang::En)?;
        if plan.skips.is_empty() {
            return Ok(());
        }
        let frame = crate::scene::Frame { width: 16, height: 16, ..frame };
        let mut session = Session::start(&plan, &frame)?;
        session.draw(&frame);
        session.check_skips()
    };
    check_all(|_, lang, document| {
        let runs = blocks(document).into_iter().filter_map(|block| match block {
            Block::Picture { run, .. } | Block::Diagnosis(run) if lang == Lang::En => Some(run),
            _ => None,
        });
        let outcomes = runs.flat_map(|run| Api::ALL.map(|api| attempt(run, api)));
        outcomes.filter_map(Result::err).map(|error: Error| error.to_string()).collect()
    });
}

//! Reads an exercise's Markdown file, which docs/practice.md describes.

use super::exercise::{Exercise, Kind};
use crate::diagnostic::{Lang, Text};
use crate::language::Dialect;

/// An exercise in one language.
struct Words<'a> {
    title: &'a str,
    sentences: Vec<&'a str>,
    hints: Vec<&'a str>,
}

impl<'a> Words<'a> {
    fn parse(section: &'a str) -> Self {
        let mut lines = section.lines().filter(|line| !line.is_empty());
        let title = lines.next().unwrap_or_default();
        let (hints, sentences): (Vec<_>, _) = lines.partition(|line| line.starts_with("- "));
        Self { title, sentences, hints: hints.into_iter().map(|hint| &hint[2..]).collect() }
    }
}

/// `lesson` is a name such as `03-uniforms`, and `file` one such as `a-any-size.frag.md`.
pub fn parse(lesson: &str, file: &'static str, text: &str) -> Result<Exercise, String> {
    let number = lesson.split('-').next().unwrap_or_default();
    let named = file.strip_suffix(".md").and_then(|name| name.split_once('.'));
    let (stem, extension) = named.ok_or("name it like a-words.frag.md")?;

    let text = text.replace("\r\n", "\n");
    let (prose, code) = text.split_once("```diff\n").ok_or("it has no diff block")?;
    let (diff, rest) = code.split_once("```").ok_or("the diff block has no end")?;
    let given = rest.split_once("```glsl\n").and_then(|(_, block)| block.split_once("```"));
    let [header, en, zh] = prose.split("\n# ").collect::<Vec<_>>()[..] else {
        return Err("it needs a header, an English heading and a Chinese one".into());
    };
    let (en, zh) = (Words::parse(en), Words::parse(zh));
    if en.hints.len() != zh.hints.len() {
        return Err("the languages have different numbers of hints".into());
    }
    let both = |part: &dyn Fn(&Words) -> String| {
        Text::from_fn(|lang| part(if lang == Lang::En { &en } else { &zh }))
    };

    let (mut kind, mut dialect, mut inputs) = (None, None, Vec::new());
    for (key, value) in header.lines().filter_map(|line| line.split_once(": ")) {
        match key {
            "kind" => kind = Kind::ALL.into_iter().find(|kind| kind.name() == value),
            "dialect" => {
                let named = [Dialect::Es100, Dialect::Es300].into_iter().find(|one| one.number() == value);
                dialect = Some(named.ok_or("the dialect is 1.00 or 3.00")?);
            }
            _ => {
                let values = value.split('|').map(|value| format!("{key}={value}").parse());
                inputs.push(values.collect::<Result<_, _>>()?);
            }
        }
    }
    Ok(Exercise {
        name: format!("{number}{stem}"),
        lesson: number.parse().map_err(|_| "its lesson has no number")?,
        kind: kind.ok_or("the kind is mend, black, match or port")?,
        title: both(&|words| words.title.to_owned()),
        sentences: both(&|words| words.sentences.join("\n")),
        hints: (0..en.hints.len()).map(|index| both(&|words| words.hints[index].to_owned())).collect(),
        code: side(diff, '+'),
        solution: side(diff, '-'),
        given: given.map(|(code, _)| code.to_owned()),
        extension,
        dialect,
        inputs,
    })
}

/// One side of a diff: the lines that lack the other side's mark.
fn side(diff: &str, other: char) -> String {
    let lines = diff.lines().filter(|line| !line.starts_with(other));
    lines.flat_map(|line| [line.get(1..).unwrap_or_default(), "\n"]).collect()
}

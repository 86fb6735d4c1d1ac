//! Finds a named part of a source file, so that the text cannot drift from the code that runs.

use std::ops::Range;

use super::model::Excerpt;
use crate::diagnostic::{Text, fill};
use crate::language::highlight::{self, Class, Syntax};

const MISSING: Text =
    Text::new("{file} has no item or region named `{name}`", "{file} 中没有名为 `{name}` 的定义或区域");
const AMBIGUOUS: Text = Text::new(
    "{file} has several items or regions named `{name}`; write `Type::{name}` or add a marker",
    "{file} 中有多个名为 `{name}` 的定义或区域；请写成 `Type::{name}`，或添加标记",
);

/// A token that is neither a comment nor white space.
struct Word<'a> {
    text: &'a str,
    /// Counted from 0, as in every range of lines here.
    line: usize,
    /// How many brackets of any kind are open around it.
    depth: usize,
}

/// The whole of `text`, or the region or item called `name`.
pub(super) fn excerpt(file: &str, text: &str, name: Option<&str>) -> Result<Excerpt, Text> {
    let lines: Vec<&str> = text.lines().collect();
    let Some(name) = name else { return Ok(tidy(file, &lines, 0..lines.len())) };
    let syntax = Syntax::of(file);
    let words = words(syntax, text);
    let mut found = marked(&lines, &words, name);
    if found.is_empty() {
        let with_comments = |item: Range<usize>| comments_above(&lines, item.start)..item.end;
        found = items(syntax, &words, name).into_iter().map(with_comments).collect();
    }
    match found.as_slice() {
        [only] => Ok(tidy(file, &lines, only.clone())),
        [] => Err(fill!(MISSING, file = file, name = name)),
        _ => Err(fill!(AMBIGUOUS, file = file, name = name)),
    }
}

fn words(syntax: Syntax, text: &str) -> Vec<Word<'_>> {
    let (mut words, mut depth) = (Vec::new(), 0usize);
    for (line, pieces) in highlight::lines(syntax, text).into_iter().enumerate() {
        for (text, class) in pieces {
            if class != Class::Comment && !text.trim().is_empty() {
                depth = depth.saturating_sub(usize::from(matches!(text, ")" | "]" | "}")));
                words.push(Word { text, line, depth });
                depth += usize::from(matches!(text, "(" | "[" | "{"));
            }
        }
    }
    words
}

/// The name in a `// [name] Why` line, and what follows it.
fn marker(line: &str) -> Option<(&str, &str)> {
    let (name, why) = line.trim_start().strip_prefix("// [")?.split_once(']')?;
    let is_name = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
    is_name.then_some((name, why.trim()))
}

fn marked(lines: &[&str], words: &[Word], name: &str) -> Vec<Range<usize>> {
    let region = |start: usize| {
        let next_marker = (start + 1..lines.len()).find(|&line| marker(lines[line]).is_some());
        let below = &words[words.partition_point(|word| word.line < start)..];
        let block_end = below.iter().find(|word| word.depth < below[0].depth).map(|word| word.line);
        start..next_marker.into_iter().chain(block_end).min().unwrap_or(lines.len())
    };
    let is_start = |&line: &usize| marker(lines[line]).is_some_and(|(found, _)| found == name);
    (0..lines.len()).filter(is_start).map(region).collect()
}

fn items(syntax: Syntax, words: &[Word], name: &str) -> Vec<Range<usize>> {
    let named = |name| (1..words.len().saturating_sub(1)).filter(move |&at| words[at].text == name);
    if let Some((owner, member)) = name.split_once("::") {
        let is_impl = |&at: &usize| matches!(words[at - 1].text, "impl" | "for") && words[at].depth == 0;
        let bodies = named(owner).filter(is_impl).map(|at| &words[at..=item_end(words, at)]);
        return bodies.flat_map(|body| items(syntax, body, member)).collect();
    }
    let declares = |&at: &usize| match (syntax, words[at - 1].text, words[at + 1].text) {
        // A prototype is not the function.
        (Syntax::Glsl, _, "(") if words[item_end(words, at)].text == ";" => false,
        (Syntax::Glsl, before, "(" | "{" | "[" | "=" | ";") => {
            words[at].depth == 0 && before.starts_with(char::is_alphabetic)
        }
        (Syntax::Wgsl, "var" | ">", ":") => words[at].depth == 0,
        (_, before, _) => matches!(before, "fn" | "const" | "static" | "struct" | "enum" | "type"),
    };
    named(name).filter(declares).map(|at| words[at].line..words[item_end(words, at)].line + 1).collect()
}

fn item_end(words: &[Word], name: usize) -> usize {
    let ends = |&at: &usize| words[at].depth <= words[name].depth && matches!(words[at].text, ";" | "}");
    (name..words.len()).find(ends).unwrap_or(words.len() - 1)
}

fn comments_above(lines: &[&str], start: usize) -> usize {
    let belongs = |line: &&&str| {
        let line = line.trim();
        let is_attribute = line.starts_with(['@', '#']) && !line.ends_with([';', '}']);
        let is_preprocessor = line.starts_with('#') && !line.starts_with("#[");
        ["//", "/*", "* ", "*/"].iter().any(|opener| line.starts_with(opener))
            || is_attribute && !is_preprocessor
    };
    start - lines[..start].iter().rev().take_while(belongs).count()
}

/// Drops the markers' tags, the blank lines at both ends and the common indentation.
fn tidy(file: &str, lines: &[&str], range: Range<usize>) -> Excerpt {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let lines = &lines[range.clone()];
    let common = lines.iter().filter(|line| !line.trim().is_empty()).map(|line| indent(line)).min();
    let shown = lines.iter().map(|line| {
        let line = line.get(common.unwrap_or(0)..).unwrap_or("").trim_end();
        match marker(line) {
            Some((_, "")) => "\n".to_owned(),
            Some((_, why)) => format!("{}// {why}\n", &line[..indent(line)]),
            None => format!("{line}\n"),
        }
    });
    let text: String = shown.collect();
    let blank_lines = text.len() - text.trim_start_matches('\n').len();
    Excerpt {
        file: file.to_owned(),
        first_line: (range.start + blank_lines + 1) as u32,
        text: text.trim_matches('\n').to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Lang;

    const RUST: &str = "/// Corners.
#[rustfmt::skip]
const POSITIONS: [f32; 2] = [
    0.0, 1.0,
];

impl Scene for A {
    fn draw(&self) {
        // [clear] Wipe it first.
        gl.clear(\"}\"); // }

        // [loop]
        for _ in 0..2 {
            gl.flush();
        }
    }
}
impl Scene for B {
    fn draw(&self) {}
}
";

    fn find(file: &str, text: &str, name: &str) -> (u32, String) {
        let excerpt = excerpt(file, text, Some(name)).unwrap();
        (excerpt.first_line, excerpt.text)
    }

    #[test]
    fn a_marked_region_ends_at_the_next_marker_or_with_its_block() {
        assert_eq!(find("a.rs", RUST, "clear"), (9, "// Wipe it first.\ngl.clear(\"}\"); // }".into()));
        assert_eq!(find("a.rs", RUST, "loop"), (13, "for _ in 0..2 {\n    gl.flush();\n}".into()));
    }

    #[test]
    fn an_item_comes_with_its_comments_and_attributes() {
        let (line, text) = find("a.rs", RUST, "POSITIONS");
        assert_eq!((line, text.lines().count()), (1, 5));
        assert_eq!(find("a.rs", RUST, "B::draw"), (19, "fn draw(&self) {}".into()));
        let wgsl = "@group(0) var<uniform> u: U;\n@fragment\nfn fs() {\n}\n";
        assert_eq!(find("a.wgsl", wgsl, "fs"), (2, "@fragment\nfn fs() {\n}".into()));
        assert_eq!(find("a.wgsl", wgsl, "u").0, 1);
    }

    #[test]
    fn a_glsl_function_is_its_definition_rather_than_a_prototype_or_a_call() {
        let glsl =
            "float f();\nvoid main() { float x = f(); }\n#define A\n// One.\nfloat f() {\n  return 1.0;\n}";
        assert_eq!(find("a.frag", glsl, "f"), (4, "// One.\nfloat f() {\n  return 1.0;\n}".into()));
    }

    #[test]
    fn a_name_that_is_missing_or_ambiguous_is_refused() {
        let error = |name| excerpt("a.rs", RUST, Some(name)).unwrap_err().get(Lang::En).to_owned();
        assert!(error("setup").contains("no item") && error("draw").contains("several"));
    }
}

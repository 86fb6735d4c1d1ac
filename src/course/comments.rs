//! Our own code with its comments in the reader's language. Nothing else in it changes, and no line moves.
//!
//! A table holds pairs of lines, the English and then the Chinese. Each lesson's is its `comments.txt`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::files::Files;
use super::{files, lessons};
use crate::diagnostic::Lang;
use crate::language::highlight::{self, Class, Syntax};

/// For generated JavaScript and for an exported page's own scripts, with the messages that they show.
const SCRIPT_TABLE: &str = include_str!("script-comments.txt");

static CHINESE: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| pairs().collect());

fn pairs() -> impl Iterator<Item = (&'static str, &'static str)> {
    let tables =
        lessons().filter_map(|lesson| files::text(&format!("lessons/{}/comments.txt", lesson.folder)));
    tables.chain([SCRIPT_TABLE]).flat_map(|table| {
        let mut lines = table.lines().filter(|line| !line.is_empty());
        std::iter::from_fn(move || lines.next().zip(lines.next()))
    })
}

pub fn translate(code: &str, syntax: Syntax, lang: Lang) -> Cow<'_, str> {
    if lang == Lang::En {
        return code.into();
    }
    let mut translated = String::new();
    for token in highlight::tokens(syntax, code) {
        for line in code[token.bytes].split_inclusive('\n') {
            let english = match token.class {
                Class::Comment => words(line),
                Class::String if syntax == Syntax::JavaScript => line.trim_matches('"'),
                _ => "",
            };
            match CHINESE.get(english) {
                Some(chinese) => translated += &line.replacen(english, chinese, 1),
                None => translated += line,
            }
        }
    }
    translated.into()
}

/// One line of a comment, without its marks or a region's `[name]`.
pub(super) fn words(line: &str) -> &str {
    let line = line.trim().trim_end_matches("*/").trim_start_matches(['/', '*', '!']).trim();
    line.strip_prefix('[').and_then(|rest| rest.split_once(']')).map_or(line, |(_, why)| why.trim_start())
}

/// The comments of `code` that a reader of Chinese could not read.
///
/// These need no Chinese: captions such as `x y`, code in a comment, JSDoc's tags, and `/* size */`.
#[cfg(test)]
pub fn untranslated(code: &str, syntax: Syntax) -> Vec<String> {
    let code = translate(code, syntax, Lang::Zh);
    let comments = highlight::tokens(syntax, &code).filter(|token| token.class == Class::Comment);
    let is_name = |comment: &&str| comment.starts_with("/* ") && !words(comment).contains(' ');
    let lines =
        comments.map(|token| &code[token.bytes]).filter(|comment| !is_name(comment)).flat_map(str::lines);
    let is_english = |words: &&str| {
        words.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
            && !words.contains(|letter| ('一'..='鿿').contains(&letter))
            && !words.starts_with('@')
            && !words.ends_with(';')
    };
    lines.map(words).filter(is_english).map(str::to_owned).collect()
}

/// The files with their comments in this language.
pub fn files_in(lang: Lang) -> Files {
    match lang {
        Lang::En => files::text,
        Lang::Zh => chinese,
    }
}

fn chinese(path: &str) -> Option<&'static str> {
    static MADE: Mutex<BTreeMap<String, &str>> = Mutex::new(BTreeMap::new());
    let english = files::text(path)?;
    let make = || &*translate(english, Syntax::of(path), Lang::Zh).into_owned().leak();
    Some(MADE.lock().unwrap_or_else(PoisonError::into_inner).entry(path.to_owned()).or_insert_with(make))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::StepId;
    use crate::gl::Api;

    /// The path and the text of each Rust file and shader of the course.
    fn sources() -> impl Iterator<Item = (String, &'static str)> {
        let tops = ["lessons", "glsl/es100", "glsl/es300", "glsl/wgsl"];
        let folders = lessons().flat_map(move |lesson| tops.map(|top| format!("{top}/{}", lesson.folder)));
        let paths =
            folders.flat_map(|folder| files::names(&folder).map(move |name| format!("{folder}/{name}")));
        let code = paths.filter(|path| Syntax::of(path) != Syntax::Plain);
        code.map(|path| (path.clone(), files::text(&path).unwrap()))
    }

    #[test]
    fn every_comment_of_the_course_has_its_chinese() {
        let lacking = sources().flat_map(|(path, text)| {
            untranslated(text, Syntax::of(&path)).into_iter().map(move |words| format!("{path}: {words}"))
        });
        assert_eq!(lacking.collect::<Vec<_>>(), [""; 0], "add these to the lesson's comments.txt");
        assert_eq!(untranslated("a = 1; // Not in any table.", Syntax::Glsl), ["Not in any table."]);
    }

    #[test]
    fn every_comment_of_generated_javascript_has_its_chinese() {
        let last_steps = lessons().filter_map(|lesson| lesson.steps().next_back());
        for step in last_steps.chain(["23.1", "29.1"].map(|name| StepId::find(name).unwrap())) {
            let plan = step.plan(step.apis().contains(&Api::Gles3).then_some(Api::Gles3)).unwrap();
            let code = plan.script_at_one_size(&crate::scene::Frame::new(8, 6)).unwrap().code();
            let mut lacking = untranslated(&code, Syntax::JavaScript);
            // The rows of a uniform block are captioned with its members' names.
            lacking.retain(|words| words.split(", ").any(|name| name.contains(' ')));
            assert_eq!(lacking, [""; 0], "{step}: add these to script-comments.txt");
        }
    }

    #[test]
    fn the_code_and_its_lines_are_the_same_in_both_languages() {
        for (path, english) in sources() {
            let without_comments = |text| -> Vec<String> {
                let code = |(text, class)| if class == Class::Comment { "" } else { text };
                let lines = highlight::lines(Syntax::of(&path), text).into_iter();
                lines.map(|line| line.into_iter().map(code).collect()).collect()
            };
            let chinese = files_in(Lang::Zh)(&path).unwrap();
            assert_eq!(without_comments(chinese), without_comments(english), "{path}");
        }
    }

    #[test]
    fn the_tables_hold_each_comment_once_and_nothing_stale() {
        let exercises = lessons().flat_map(|lesson| {
            let folder = format!("lessons/{}/exercises", lesson.folder);
            files::names(&folder).filter_map(move |name| files::text(&format!("{folder}/{name}")))
        });
        let all: String = sources().map(|(_, text)| text).chain(exercises).collect();
        assert_eq!(pairs().count(), CHINESE.len());
        for (english, chinese) in pairs() {
            assert!(!chinese.is_ascii(), "{english}");
            assert!(all.contains(english) || SCRIPT_TABLE.contains(english), "{english}");
        }
    }
}

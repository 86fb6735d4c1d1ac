//! The course's exercises, and how users name them.

use std::sync::LazyLock;

use crate::course::{self, comments, files};
use crate::diagnostic::{Error, Lang, Text, fill, nearest};
use crate::gl::Setting;
use crate::language::highlight::Syntax;
use crate::language::{Dialect, Source};

const UNKNOWN: Text = Text::new(
    "there is no exercise `{name}`; `glessons practice list` shows them",
    "没有 `{name}` 这道练习；`glessons practice list` 可以列出全部",
);
const MISSPELT: Text = Text::new(
    "there is no exercise `{name}`; did you mean `{near}`?",
    "没有 `{name}` 这道练习；你是想找 `{near}` 吗？",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Mend,
    Black,
    Match,
    Port,
}

impl Kind {
    pub(super) const ALL: [Self; 4] = [Self::Mend, Self::Black, Self::Match, Self::Port];

    pub fn name(self) -> &'static str {
        match self {
            Self::Mend => "mend",
            Self::Black => "black",
            Self::Match => "match",
            Self::Port => "port",
        }
    }

    pub fn describe(self) -> Text {
        match self {
            Self::Mend => Text::new("make it compile", "修好编译错误"),
            Self::Black => Text::new("find why it is black", "找出黑屏原因"),
            Self::Match => Text::new("match the target", "画出目标效果"),
            Self::Port => Text::new("port it", "移植"),
        }
    }
}

#[derive(Debug)]
pub struct Exercise {
    /// Such as `03a-any-size`: the lesson, a letter and some words.
    pub name: String,
    pub lesson: u8,
    pub kind: Kind,
    pub title: Text,
    pub hints: Vec<Text>,
    pub solution: String,
    /// A sentence on each line.
    pub(super) sentences: Text,
    /// That of the one file which the learner edits: `frag`, `vert` or `wgsl`.
    pub(super) extension: &'static str,
    pub(super) code: String,
    /// The other stage, when the exercise brings its own.
    pub(super) given: Option<String>,
    /// The only one that an answer may be in.
    pub(super) dialect: Option<Dialect>,
    /// For each uniform, the values to try. The first is its usual one.
    pub(super) inputs: Vec<Vec<Setting>>,
}

/// Every exercise, in order.
pub fn exercises() -> &'static [Exercise] {
    static ALL: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
        let mut all = Vec::new();
        for lesson in files::names("lessons/") {
            let folder = format!("lessons/{lesson}/exercises");
            for file in files::names(&folder) {
                let text = files::text(&format!("{folder}/{file}")).unwrap_or_default();
                let parsed = super::format::parse(lesson, file, text);
                all.push(parsed.unwrap_or_else(|fault| panic!("{folder}/{file}: {fault}")));
            }
        }
        all
    });
    &ALL
}

impl Exercise {
    /// Takes `03a-any-size`, with or without its extension, or just `3a` or `any-size`.
    pub fn find(typed: &str) -> Result<&'static Self, Error> {
        let name = typed.to_lowercase();
        let is_named = |exercise: &&Self| {
            let (number, words) = exercise.halves();
            [&exercise.name, &exercise.file_name(), number, number.trim_start_matches('0'), words]
                .contains(&name.as_str())
        };
        exercises().iter().find(is_named).ok_or_else(|| {
            let names = exercises().iter().flat_map(|exercise| [&exercise.name, exercise.halves().1]);
            Error(match nearest(&name, names) {
                Some(near) => fill!(MISSPELT, name = typed, near = near),
                None => fill!(UNKNOWN, name = typed),
            })
        })
    }

    fn halves(&self) -> (&str, &str) {
        self.name.split_once('-').unwrap_or_default()
    }

    /// Such as `03a`.
    pub fn number(&self) -> &str {
        self.halves().0
    }

    /// The title of the part of the course that it belongs to.
    pub fn part(&self) -> Text {
        let part = course::PARTS.into_iter().rfind(|(first, _)| *first <= self.lesson);
        part.map(|(_, title)| title).unwrap_or_default()
    }

    /// One paragraph, in which code stands between backticks.
    pub fn task(&self) -> Text {
        Text::from_fn(|lang| self.sentences.get(lang).replace('\n', if lang == Lang::Zh { "" } else { " " }))
    }

    pub fn file_name(&self) -> String {
        format!("{}.{}", self.name, self.extension)
    }

    pub(super) fn is_vertex(&self) -> bool {
        self.extension == "vert"
    }

    /// The other stage, under the name that it has in a learner's folder.
    pub fn given_source(&self) -> Option<Source> {
        let extension = if self.is_vertex() { "frag" } else { "vert" };
        Some(Source::new(format!("{}.given.{extension}", self.name), self.given.as_ref()?))
    }

    /// The code to start from, with the task as a comment.
    pub(super) fn starter(&self, lang: Lang) -> String {
        let lines = [self.title.get(lang), ""].into_iter().chain(self.sentences.get(lang).lines());
        let comment: String = lines.map(|line| format!("// {line}").trim_end().to_owned() + "\n").collect();
        // Not even a comment may come before the version line.
        let code = self.in_language(&self.code, lang);
        match code.split_once('\n').filter(|(first, _)| first.starts_with("#version")) {
            Some((version, rest)) => format!("{version}\n{comment}\n{}", rest.trim_start()),
            None => format!("{comment}\n{code}"),
        }
    }

    /// Some of its code, with the comments in this language.
    pub fn in_language(&self, code: &str, lang: Lang) -> String {
        comments::translate(code, Syntax::of(self.extension), lang).into_owned()
    }

    /// The task and the code's own comments may each be in either language.
    pub(super) fn is_starter(&self, text: &str) -> bool {
        let text = self.in_language(text, Lang::Zh);
        Lang::ALL.into_iter().any(|lang| self.in_language(&self.starter(lang), Lang::Zh) == text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_naming_an_exercise_finds_that_one() {
        for exercise in exercises() {
            let (number, words) = exercise.halves();
            for name in [&exercise.name, &exercise.file_name().to_uppercase(), number, words] {
                assert_eq!(Exercise::find(name).unwrap().name, exercise.name);
            }
        }
    }

    #[test]
    fn every_comment_has_its_chinese_and_a_starter_is_known_with_either() {
        for exercise in exercises() {
            let syntax = Syntax::of(exercise.extension);
            for code in [&exercise.code, &exercise.solution] {
                assert_eq!(comments::untranslated(code, syntax), [""; 0], "{}", exercise.name);
            }
            assert!(
                !exercise.given.as_ref().is_some_and(|given| given.contains("//")),
                "it is not translated"
            );
        }
        let exercise =
            exercises().iter().find(|one| one.in_language(&one.code, Lang::Zh) != one.code).unwrap();
        let starter = exercise.starter(Lang::Zh);
        let comment = exercise.code.lines().find(|line| line.contains("//")).unwrap();
        let half_english = starter.replace(&exercise.in_language(comment, Lang::Zh), comment);
        assert_ne!(starter, half_english);
        assert!(exercise.is_starter(&starter) && exercise.is_starter(&half_english));
    }

    #[test]
    fn every_part_and_kind_has_exercises_in_both_languages() {
        assert!(exercises().len() >= 40);
        assert!(course::PARTS.iter().all(|(_, part)| exercises().iter().any(|one| one.part() == *part)));
        assert!(Kind::ALL.iter().all(|kind| exercises().iter().any(|one| one.kind == *kind)));
        for exercise in exercises() {
            assert!(exercise.hints.len() >= 2, "{}", exercise.name);
            let mut words = exercise.hints.iter().chain([&exercise.title, &exercise.sentences]);
            assert!(words.all(|text| !text.get(Lang::Zh).is_ascii()), "{}", exercise.name);
        }
    }
}

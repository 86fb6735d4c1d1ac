//! One exercise: its words, its starter and what an answer is compared with.

use serde::{Deserialize, Serialize};

use super::rules::Rule;
use crate::course::{self, comments};
use crate::diagnostic::{Lang, Text};
use crate::gl::Setting;
use crate::language::highlight::Syntax;
use crate::language::{Dialect, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
            Self::Mend => Text::new("mend the errors", "改正错误"),
            Self::Black => Text::new("find why it is black", "找出黑屏原因"),
            Self::Match => Text::new("match the target", "画出目标效果"),
            Self::Port => Text::new("port it", "移植"),
        }
    }
}

/// What the one file that the learner edits is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    Fragment,
    Vertex,
    Wgsl,
    /// JavaScript that makes the calls itself.
    Script,
}

impl Form {
    pub const ALL: [Self; 4] = [Self::Fragment, Self::Vertex, Self::Wgsl, Self::Script];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Fragment => "frag",
            Self::Vertex => "vert",
            Self::Wgsl => "wgsl",
            Self::Script => "js",
        }
    }

    /// What else people and their editors end such a file's name with.
    pub fn other_extensions(self) -> &'static [&'static str] {
        match self {
            Self::Fragment => &["fs", "fsh", "glsl", "txt"],
            Self::Vertex => &["vs", "vsh", "glsl", "txt"],
            Self::Wgsl => &["txt"],
            Self::Script => &["mjs", "txt"],
        }
    }

    /// Whether an answer with this text is sure to read no other file, so that equal texts grade alike.
    pub fn stands_alone(self, text: &str) -> bool {
        match self {
            Self::Fragment | Self::Vertex | Self::Wgsl => !text.contains("include"),
            // It is graded with no folder.
            Self::Script => true,
        }
    }
}

/// Where the target comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reference {
    Solution(String),
    /// A hand-out's PNG files, and for each trial the index of its own.
    Pictures {
        pngs: Vec<Vec<u8>>,
        of_trials: Vec<usize>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    /// Its file's name without the extension. In the course, such as `03a-any-size`.
    pub name: String,
    /// Such as `03a`, where that tells it from the rest of its pack, and otherwise its name.
    pub short_name: String,
    pub is_in_course: bool,
    pub kind: Kind,
    pub points: f64,
    pub title: Text,
    pub hints: Vec<Text>,
    pub(super) reference: Reference,
    /// A sentence on each line.
    pub(super) sentences: Text,
    pub(super) form: Form,
    pub(super) code: String,
    /// The other stage, when the exercise brings its own.
    pub(super) given: Option<String>,
    /// Whether answers are given the landscape to read.
    pub(super) has_image: bool,
    /// The only one that an answer may be in.
    pub(super) dialect: Option<Dialect>,
    /// For each uniform, the values to try. The first is its usual one.
    pub(super) inputs: Vec<Vec<Setting>>,
    /// What a script's calls must be like.
    pub(super) rules: Vec<Rule>,
    /// Its Markdown, less the solution and whatever else learners are never shown.
    pub(super) public_text: String,
}

impl Exercise {
    /// The number that its name starts with.
    pub fn lesson(&self) -> Option<u32> {
        self.name.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    }

    /// The lesson of the course that teaches it.
    pub fn reading(&self) -> Option<u32> {
        self.lesson().filter(|_| self.is_in_course)
    }

    /// The title of the part of the course that it belongs to. A teacher's has none.
    pub fn part(&self) -> Text {
        let part = course::PARTS.into_iter().rfind(|(first, _)| Some(u32::from(*first)) <= self.reading());
        part.map(|(_, title)| title).unwrap_or_default()
    }

    /// One paragraph, in which code stands between backticks.
    pub fn task(&self) -> Text {
        Text::from_fn(|lang| {
            let sentences = self.sentences.get(lang);
            sentences.replace('\n', if is_chinese(sentences) { "" } else { " " })
        })
    }

    /// A hand-out has none.
    pub fn solution(&self) -> Option<&str> {
        match &self.reference {
            Reference::Solution(code) => Some(code),
            Reference::Pictures { .. } => None,
        }
    }

    pub fn is_script(&self) -> bool {
        self.form == Form::Script
    }

    pub fn file_name(&self) -> String {
        format!("{}.{}", self.name, self.form.extension())
    }

    /// The other stage, under the name that it has in a learner's folder.
    pub fn given_source(&self) -> Option<Source> {
        let extension = if self.form == Form::Vertex { "frag" } else { "vert" };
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
        comments::translate(code, Syntax::of(self.form.extension()), lang).into_owned()
    }

    /// The task and the code's own comments may each be in either language.
    pub(super) fn is_starter(&self, text: &str) -> bool {
        let text = self.in_language(text, Lang::Zh);
        Lang::ALL.into_iter().any(|lang| self.in_language(&self.starter(lang), Lang::Zh) == text)
    }
}

pub(super) fn is_chinese(text: &str) -> bool {
    text.contains(|letter| ('一'..='鿿').contains(&letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exercises() -> &'static [Exercise] {
        &crate::practice::Pack::course().exercises
    }

    #[test]
    fn every_comment_has_its_chinese_and_a_starter_is_known_with_either() {
        for exercise in exercises() {
            let syntax = Syntax::of(exercise.form.extension());
            for code in [&exercise.code, exercise.solution().unwrap()] {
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
        assert!(exercises().len() >= 80 && exercises().iter().filter(|one| one.is_script()).count() >= 30);
        assert!(course::PARTS.iter().all(|(_, part)| exercises().iter().any(|one| one.part() == *part)));
        assert!(Kind::ALL.iter().all(|kind| exercises().iter().any(|one| one.kind == *kind)));
        for exercise in exercises() {
            assert!(exercise.hints.len() >= 2, "{}", exercise.name);
            let mut words = exercise.hints.iter().chain([&exercise.title, &exercise.sentences]);
            assert!(words.all(|text| !text.get(Lang::Zh).is_ascii()), "{}", exercise.name);
        }
    }
}

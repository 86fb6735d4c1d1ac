//! A set of exercises, the course's or a teacher's, and how users choose among them.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::format::{MAX_EXERCISES, TOO_MANY};
use super::names::halves;
use super::{Exercise, format, handout, readable};
use crate::course::files as embedded;
use crate::diagnostic::{Error, Text, fill, nearest};
use crate::language::files;

/// Enough for `03-uniforms/exercises/a-tint.frag.md`.
const MAX_DEPTH: usize = 3;

const UNKNOWN: Text = Text::new(
    "there is no exercise `{name}`; `glessons practice list` shows them",
    "没有 `{name}` 这道练习；`glessons practice list` 可以列出全部",
);
const MISSPELT: Text = Text::new(
    "there is no exercise `{name}`; did you mean `{near}`?",
    "没有 `{name}` 这道练习；你是想找 `{near}` 吗？",
);
const AMBIGUOUS: Text = Text::new("`{name}` could be any of {names}", "`{name}` 可以指好几道练习：{names}");
const EMPTY_RANGE: Text = Text::new(
    "`{range}` holds no exercise; a range runs upwards, such as `3-7` or `3b-5a`",
    "`{range}` 里没有练习；范围要从小到大写，例如 `3-7` 或 `3b-5a`",
);
const NOT_A_PACK: Text = Text::new(
    "{folder} is not a pack: a folder of exercises named like `ring.frag.md`",
    "{folder} 不是题包：题包是一个文件夹，里面的练习文件名形如 `ring.frag.md`",
);
const TWICE: Text = Text::new("another exercise is named `{name}` too", "已经有另一道练习也叫 `{name}`");
const FAULTY: Text = Text::new("{file}: {cause}", "{file}：{cause}");

#[derive(Debug, PartialEq)]
pub struct Pack {
    /// In order of their numbers, then of their names.
    pub exercises: Vec<Exercise>,
}

/// A file of a pack, and the exercise in it or what is wrong with it.
pub type Entry = (PathBuf, Result<Exercise, Text>);

impl Pack {
    pub fn course() -> &'static Self {
        static COURSE: LazyLock<&Pack> = LazyLock::new(|| {
            let mut all = Vec::new();
            for lesson in embedded::names("lessons/") {
                let folder = format!("lessons/{lesson}/exercises");
                for path in embedded::names(&folder).map(|file| format!("{folder}/{file}")) {
                    let Some(file) = answer_name(Path::new(&path["lessons/".len()..])) else { continue };
                    let parsed = format::parse(&file, embedded::text(&path).unwrap_or_default());
                    let exercise = parsed.unwrap_or_else(|fault| panic!("{path}: {}", Error(fault)));
                    all.push(Exercise { is_in_course: true, ..exercise });
                }
            }
            Pack::of(all)
        });
        &COURSE
    }

    /// A command reads a pack once and shares it between its threads, so it is kept to the end.
    pub(super) fn of(mut exercises: Vec<Exercise>) -> &'static Self {
        exercises.sort_by_cached_key(|one| (one.lesson().is_none(), one.lesson(), one.name.to_lowercase()));
        let numbers: Vec<_> =
            exercises.iter().map(|one| halves(&one.name).map(|(number, _)| number.to_owned())).collect();
        for (exercise, number) in exercises.iter_mut().zip(&numbers) {
            let is_unique = numbers.iter().filter(|other| *other == number).count() == 1;
            exercise.short_name =
                number.clone().filter(|_| is_unique).unwrap_or_else(|| exercise.name.clone());
        }
        Box::leak(Box::new(Self { exercises }))
    }

    /// A teacher's folder, or a hand-out made from one.
    pub fn open(folder: &Path) -> Result<&'static Self, Error> {
        let entries = match Self::read(folder) {
            Ok(entries) => entries,
            Err(error) => return Self::handed_out(folder)?.ok_or(error),
        };
        let sound = |(path, entry): Entry| {
            entry.map_err(|cause| fill!(FAULTY, file = readable(&path), cause = cause))
        };
        Ok(Self::of(entries.into_iter().map(sound).collect::<Result<_, _>>()?))
    }

    /// The exercises that were handed out in this folder, if any were.
    pub fn handed_out(folder: &Path) -> Result<Option<&'static Self>, Error> {
        Ok(handout::read(folder)?.map(Self::of))
    }

    /// Every exercise file of a teacher's folder.
    pub(super) fn read(folder: &Path) -> Result<Vec<Entry>, Error> {
        let walk = walkdir::WalkDir::new(folder).min_depth(1).max_depth(MAX_DEPTH).sort_by_file_name();
        let shown = walk.into_iter().filter_entry(|entry| !super::names::is_clutter(entry.file_name()));
        let mut entries: Vec<Entry> = Vec::new();
        for path in shown.flatten().map(walkdir::DirEntry::into_path) {
            let Some(file) = path.strip_prefix(folder).ok().and_then(answer_name) else { continue };
            if entries.len() == MAX_EXERCISES {
                return Err(Error(fill!(TOO_MANY, most = MAX_EXERCISES)));
            }
            let text = files::read(&path).map_err(|Error(cause)| cause);
            let entry = text.and_then(|text| format::parse(&file, text.text())).and_then(|new| {
                let mut known = entries.iter().flat_map(|(_, entry)| entry);
                match known.any(|one| one.name.to_lowercase() == new.name.to_lowercase()) {
                    true => Err(fill!(TWICE, name = new.name)),
                    false => Ok(new),
                }
            });
            entries.push((path, entry));
        }
        if entries.is_empty() {
            Err(Error(fill!(NOT_A_PACK, folder = readable(folder))))
        } else {
            Ok(entries)
        }
    }

    /// Takes `03a-any-size`, with or without its extension, or just `3a` or `any-size`. Gives its index.
    pub fn position(&self, typed: &str) -> Result<usize, Error> {
        let name = typed.to_lowercase();
        let is_whole =
            |one: &Exercise| [one.name.to_lowercase(), one.file_name().to_lowercase()].contains(&name);
        let is_half = |index: &usize| {
            halves(&self.exercises[*index].name.to_lowercase()).is_some_and(|(number, words)| {
                [number, number.trim_start_matches('0'), words].contains(&name.as_str())
            })
        };
        let halves_named: Vec<usize> = (0..self.exercises.len()).filter(is_half).collect();
        match (self.exercises.iter().position(is_whole), &halves_named[..]) {
            (Some(index), _) | (None, &[index]) => Ok(index),
            (None, []) => {
                let words = self.exercises.iter().filter_map(|one| Some(halves(&one.name)?.1));
                Err(Error(match nearest(&name, self.exercises.iter().map(|one| &*one.name).chain(words)) {
                    Some(near) => fill!(MISSPELT, name = typed, near = near),
                    None => fill!(UNKNOWN, name = typed),
                }))
            }
            (None, several) => {
                let names = Text::list(several.iter().map(|index| &self.exercises[*index].name));
                Err(Error(fill!(AMBIGUOUS, name = typed, names = names)))
            }
        }
    }

    pub fn find(&self, typed: &str) -> Result<&Exercise, Error> {
        Ok(&self.exercises[self.position(typed)?])
    }

    /// Each choice is an exercise, a lesson's number, or a range of either. With none, it is all of them.
    pub fn choose(&self, choices: &[String]) -> Result<Vec<&Exercise>, Error> {
        let mut chosen: Vec<usize> = Vec::new();
        for choice in choices {
            let new: Vec<_> = self.span(choice.trim())?.filter(|index| !chosen.contains(index)).collect();
            chosen.extend(new);
        }
        Ok(match choices {
            [] => self.exercises.iter().collect(),
            _ => chosen.into_iter().map(|index| &self.exercises[index]).collect(),
        })
    }

    fn span(&self, choice: &str) -> Result<RangeInclusive<usize>, Error> {
        // A lesson with no exercises can still end a range.
        let bounds = |end: &str| match end.trim().parse::<u32>() {
            Ok(lesson) => {
                let before = |lesson| {
                    self.exercises.partition_point(|one| one.lesson().is_some_and(|own| own < lesson))
                };
                Ok((before(lesson), before(lesson.saturating_add(1))))
            }
            Err(_) => self.position(end.trim()).map(|index| (index, index + 1)),
        };
        let dashes = choice.match_indices("..").chain(choice.match_indices(['-', '–', '~']));
        let mut ranges = dashes.filter_map(|(at, dash)| {
            Some((bounds(&choice[..at]).ok()?.0, bounds(&choice[at + dash.len()..]).ok()?.1))
        });
        match bounds(choice).or_else(|error| ranges.next().ok_or(error))? {
            (start, end) if start < end => Ok(start..=end - 1),
            _ => Err(Error(fill!(EMPTY_RANGE, range = choice))),
        }
    }
}

/// The answer's file for an exercise's path in its pack. `03-uniforms/exercises/a-tint.frag.md` takes its
/// lesson's number, and a file with one extension, such as `README.md`, is no exercise.
fn answer_name(path: &Path) -> Option<String> {
    path.extension().filter(|extension| extension.eq_ignore_ascii_case("md"))?;
    let file = readable(Path::new(path.file_stem()?));
    let (name, extension) = file.rsplit_once('.')?;
    let is_translated =
        name.eq_ignore_ascii_case("readme") || extension.starts_with("zh") || extension == "en";
    let is_lettered = name
        .split('-')
        .next()
        .is_some_and(|first| first.len() == 1 && first.as_bytes()[0].is_ascii_alphabetic());
    let top = path.parent()?.iter().next().unwrap_or_default().to_string_lossy();
    let number = top.split(|letter: char| !letter.is_ascii_digit()).next().filter(|_| is_lettered);
    (!is_translated).then(|| format!("{}{file}", number.unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_naming_an_exercise_finds_that_one() {
        for exercise in &Pack::course().exercises {
            let (number, words) = halves(&exercise.name).unwrap();
            for name in [&exercise.name, &exercise.file_name().to_uppercase(), number, words] {
                assert_eq!(Pack::course().find(name).unwrap().name, exercise.name);
            }
        }
    }

    #[test]
    fn exercises_are_chosen_by_name_lesson_and_range() {
        let exercise = |name| format::parse(&format!("{name}.frag"), "# A\n```diff\n```").unwrap();
        let pack = Pack::of(["ring", "10a-d", "2b-c", "2a-b", "1-a", "1-z"].map(exercise).into());
        let chosen = |choices: &str| {
            let chosen = pack.choose(&choices.split(',').map(str::to_owned).collect::<Vec<_>>()).ok()?;
            Some(chosen.iter().map(|one| &*one.short_name).collect::<Vec<_>>().join(" "))
        };
        for (choices, names) in [
            ("2", "2a 2b"),
            ("1-2a", "1-a 1-z 2a"),
            ("3..99", "10a"),
            ("ring,2b-10,2b", "ring 2b 10a"),
            ("1-z", "1-z"),
        ] {
            assert_eq!(chosen(choices).as_deref(), Some(names));
        }
        assert_eq!(["5", "10-2", "rung", ""].map(chosen), [None, None, None, None]);
    }
}

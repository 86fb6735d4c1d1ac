//! File names as students really hand them in.

use std::ffi::OsStr;
use std::path::Path;

use super::Exercise;
use super::exercise::Form;

/// A name that is not UTF-8 is taken for GBK, as Chinese Windows writes in a zip.
pub fn decode(bytes: &[u8]) -> String {
    let decoded = [encoding_rs::UTF_8, encoding_rs::GBK]
        .iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes));
    // Two students' names must never come out the same.
    decoded.map_or_else(|| bytes.escape_ascii().to_string(), String::from)
}

/// A path as text. Its folders may each be in another encoding.
pub fn readable(path: &Path) -> String {
    let parts = path.as_os_str().as_encoded_bytes().split(|byte| *byte == b'/');
    parts.map(decode).collect::<Vec<_>>().join("/")
}

/// What systems and tools leave in a folder.
pub fn is_clutter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX" || name == "node_modules"
}

/// Whether it has the extension of some form of answer.
pub fn may_be_answer(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    Form::ALL.iter().any(|form| extension.eq_ignore_ascii_case(form.extension()))
}

/// The exercise that a file with none of their names was most likely meant for, such as
/// `03a-any-size (1).frag`, `03a-any-size.frag.txt`, `3a.frag` or `03a-any-sise.frag`.
pub fn meant<'a>(file: &str, exercises: &'a [Exercise]) -> Option<&'a Exercise> {
    let file = file.to_lowercase();
    let likeness = |exercise: &Exercise| {
        let own = format!(".{}", exercise.form.extension());
        let strip = |other: &&str| file.strip_suffix(*other)?.strip_suffix('.');
        let rest = exercise.form.other_extensions().iter().find_map(strip).unwrap_or(&file);
        let (has_extension, stem) = (rest.ends_with(&own), words(rest.trim_end_matches(&own)));
        let name = words(&exercise.name.to_lowercase());
        let (number, title) = halves(&name).unwrap_or((&name, &name));
        let is_short =
            [number, title].iter().any(|half| half.trim_start_matches('0') == stem.trim_start_matches('0'));
        let is_misspelt =
            || halves(&stem).is_some_and(|(own, _)| own == number) && strsim::osa_distance(&stem, &name) <= 2;
        let holds_name = || format!("-{stem}-").contains(&format!("-{name}-")) && !file.contains(".given");
        let is_same = stem.trim_start_matches('0') == name.trim_start_matches('0');
        (is_same || has_extension && (is_short || holds_name() || is_misspelt()))
            .then_some((is_same, name.len()))
    };
    let mut alike: Vec<_> = exercises.iter().filter_map(|one| Some((likeness(one)?, one))).collect();
    alike.sort_by_key(|(likeness, _)| std::cmp::Reverse(*likeness));
    match alike[..] {
        [(first, _), (second, _), ..] if first == second => None,
        _ => alike.first().map(|(_, exercise)| *exercise),
    }
}

/// With a single `-` for whatever parts them.
fn words(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// `03a` and `any-size`, for a name that starts with a number.
pub(super) fn halves(name: &str) -> Option<(&str, &str)> {
    name.split_once('-').filter(|_| name.starts_with(|letter: char| letter.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::practice::Pack;

    #[test]
    fn near_misses_are_known_and_other_files_are_not() {
        let meant = |file| meant(file, &Pack::course().exercises).map(|exercise| &*exercise.short_name);
        for file in [
            "03a-any-size (1).frag",
            "03a-any-size.frag.txt",
            "03a-any-size.frag.frag",
            "03A_any_size - 副本.FRAG",
            "张三_03a-any-size.frag",
            "03a-any-size.glsl",
            "03a-any-size",
            "3a-any-size.frag",
            "3a.frag",
            "03a-any-sise.frag",
        ] {
            assert_eq!(meant(file), Some("03a"), "{file}");
        }
        for file in [
            "03a-any-size.frag.1.bak",
            "03a-any-size.frag.md",
            "03a-any-size.png",
            "03a-any-size.vert",
            "10b-blue-as-grey.given.vert",
            "03a-any-size-lib.glsl",
            "notes.txt",
        ] {
            assert_eq!(meant(file), None, "{file}");
        }
    }
}

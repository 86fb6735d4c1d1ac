//! Which files belong to one program, by their names.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::gather::{Input, without_dot};
use crate::language::files;

/// Inputs, each with its place among them all.
type Group<'a> = Vec<(usize, &'a Input)>;

/// `a.vert` goes with `a.frag`. Failing that, `vertex-shader.glsl` goes with `fragment-shader.glsl`.
pub fn group(inputs: &[Input]) -> Vec<Group<'_>> {
    let by_stem = by(inputs.iter().enumerate(), stem);
    let (alone, mut groups): (Vec<_>, Vec<_>) = by_stem.partition(|group| group.len() == 1);
    groups.extend(by(alone.into_iter().flatten(), |path| without_stage_word(&stem(path))));
    groups
}

fn by<'a>(
    inputs: impl Iterator<Item = (usize, &'a Input)>,
    key: impl Fn(&Path) -> PathBuf,
) -> impl Iterator<Item = Group<'a>> {
    let mut groups = FxHashMap::<_, Group>::default();
    inputs.for_each(|input| groups.entry(key(&input.1.path)).or_default().push(input));
    groups.into_values()
}

/// `a` for `a.vert` and for `a.frag.glsl`.
fn stem(path: &Path) -> PathBuf {
    let stem = without_dot(path).with_extension("");
    if files::stage_of(&stem).is_some() { stem.with_extension("") } else { stem }
}

fn without_stage_word(stem: &Path) -> PathBuf {
    let name = stem.file_name().unwrap_or_default().to_string_lossy();
    let words = ["vertex", "fragment", "Vertex", "Fragment"];
    stem.with_file_name(words.iter().fold(name.into_owned(), |name, word| name.replace(word, "*")))
}

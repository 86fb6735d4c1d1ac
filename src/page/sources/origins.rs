//! A matrix is judged where WebGL is given it. This adds the lines at which its numbers were chosen.

use std::sync::Arc;

use super::file::{TextFile, is_name};
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Kind, Place, Text, fill, nearest};

const MADE_HERE: Text = Text::new("a perspective is made here", "这里生成了一个透视投影");
const GIVEN_HERE: Text = Text::new("`{name}` gets its value here", "`{name}` 在这里取值");
const MISSPELT: Text = Text::new(
    "there is no `{typed}`, so this is `undefined`; did you mean `{meant}`?",
    "没有 `{typed}` 这个属性，所以它是 `undefined`；你是想写 `{meant}` 吗？",
);

/// Each fault of a camera, with what the variable behind it is usually called.
const ARGUMENTS: &[(&Kind, &[&str])] = &[
    (&FIELD_IN_DEGREES, &["fov", "field"]),
    (&WRONG_ASPECT, &["aspect", "ratio"]),
    (&NEAR_IS_ZERO, &["near"]),
    (&PLANES_SWAPPED, &["near"]),
];
const SIZES: [&str; 8] = [
    "width",
    "height",
    "clientWidth",
    "clientHeight",
    "innerWidth",
    "innerHeight",
    "drawingBufferWidth",
    "drawingBufferHeight",
];
/// In bytes.
const LONGEST_CALL: usize = 400;

pub fn add_origins(finding: &mut Diagnostic, files: &[Arc<TextFile>]) {
    let Some(place) = &finding.place else { return };
    let Some(file) = files.iter().find(|file| file.name == place.file) else { return };
    let origins = match ARGUMENTS.iter().find(|(kind, _)| finding.is(kind)) {
        Some((_, hints)) => of_camera(file, place.line, hints).unwrap_or_default(),
        None => Vec::from_iter(finding.is(&UNIFORM_NOT_FINITE).then(|| misspelt_size(file)).flatten()),
    };
    finding.related.extend(origins);
}

/// What stands before this byte on its line.
fn before(text: &str, at: usize) -> &str {
    text[..at].rsplit('\n').next().unwrap_or_default()
}

/// The last of these bytes that is on or before a line, or else the first.
fn nearest_to(file: &TextFile, line: u32, starts: impl Iterator<Item = usize>) -> Option<usize> {
    let starts: Vec<usize> = starts.take(64).filter(|at| !before(&file.text, *at).contains("//")).collect();
    starts.iter().rfind(|at| file.line_of(**at) <= line).or(starts.first()).copied()
}

fn of_camera(file: &TextFile, line: u32, hints: &[&str]) -> Option<Vec<(Place, Text)>> {
    let text = &file.text;
    let calls = ["perspective(", "Perspective(", "PerspectiveCamera("]
        .into_iter()
        .flat_map(|name| text.match_indices(name));
    let made =
        nearest_to(file, line, calls.map(|(at, _)| at).filter(|at| !before(text, *at).contains("function")))?;
    let (name, rest) = text[made..].split_once('(')?;
    let arguments = rest[..rest.floor_char_boundary(LONGEST_CALL)].split(';').next()?;
    let mut words = arguments.split(|character| !is_name(character));
    let given =
        words.find(|word| hints.iter().any(|hint| word.to_lowercase().contains(hint))).and_then(|word| {
            let is_assigned = |at: &usize| {
                let after = text[at + word.len()..].trim_start();
                !text[..*at].ends_with(is_name) && after.starts_with('=') && !after.starts_with("==")
            };
            let at = nearest_to(
                file,
                file.line_of(made),
                text.match_indices(word).map(|(at, _)| at).filter(is_assigned),
            )?;
            Some((file.span(at, word.len()), fill!(GIVEN_HERE, name = word)))
        });
    Some([(file.span(made, name.len()), MADE_HERE)].into_iter().chain(given).collect())
}

/// Arithmetic on a size that does not exist is the usual source of a NaN.
fn misspelt_size(file: &TextFile) -> Option<(Place, Text)> {
    let owners = ["canvas.", "window.", "gl."].into_iter().flat_map(|owner| file.text.match_indices(owner));
    owners.map(|(at, owner)| at + owner.len()).find_map(|at| {
        let typed = file.text[at..].split(|character| !is_name(character)).next()?;
        let meant = nearest(typed, SIZES)
            .filter(|meant| strsim::osa_distance(&typed.to_lowercase(), &meant.to_lowercase()) < 2)?;
        (!SIZES.contains(&typed))
            .then(|| (file.span(at, typed.len()), fill!(MISSPELT, typed = typed, meant = meant)))
    })
}

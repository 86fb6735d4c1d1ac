//! Whether a teacher's exercises work: each starter fails, and each solution passes.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::archive::Scratch;
use super::grader::Grader;
use super::judge::Detail;
use super::{Exercise, Pack, handout};
use crate::diagnostic::wording::practice::*;
use crate::diagnostic::{Diagnostic, Error, Lang, fill};
use crate::language::glsl;
use crate::save;

/// One file of a pack.
pub struct Checked {
    pub file: PathBuf,
    pub diagnostics: Vec<Diagnostic>,
    /// When nothing is wrong with it: the exercise with pictures in place of its solution.
    pub for_students: Option<Exercise>,
}

/// Checks the chosen exercises, and reports every file that cannot be read as one.
pub fn check_pack(folder: &Path, choices: &[String], timeout: Duration) -> Result<Vec<Checked>, Error> {
    let entries = Pack::read(folder)?;
    let pack = Pack::of(entries.iter().flat_map(|(_, entry)| entry).cloned().collect());
    let (chosen, scratch, mut grader) = (pack.choose(choices)?, Scratch::new()?, Grader::new(timeout));
    let mut checked = Vec::new();
    for (file, entry) in entries {
        let (diagnostics, for_students) = match entry {
            Err(cause) => (vec![fill!(BAD_EXERCISE, cause = cause)], None),
            Ok(read) => match chosen.iter().find(|one| one.name == read.name) {
                Some(exercise) => check(exercise, &mut grader, &scratch.path)?,
                None => continue,
            },
        };
        checked.push(Checked { file, diagnostics, for_students });
    }
    Ok(checked)
}

fn check(
    exercise: &'static Exercise,
    grader: &mut Grader,
    scratch: &Path,
) -> Result<(Vec<Diagnostic>, Option<Exercise>), Error> {
    let failed = |causes: Vec<Diagnostic>| Ok(([vec![fill!(SOLUTION_FAILS)], causes].concat(), None));
    let targets = match grader.targets(exercise)? {
        Ok(targets) => targets,
        Err(faults) => return failed(faults),
    };
    let (file, solution) = (exercise.file_name(), exercise.solution().unwrap_or_default());
    let mut grade = |code: &str| {
        save::write(&scratch.join(&file), code)?;
        grader.grade(exercise, scratch, Path::new(&file), Detail::Values)
    };
    let verdict = grade(solution)?;
    let mut found: Vec<_> = verdict.diagnostics().cloned().collect();
    if !verdict.passed() {
        return failed(found);
    }
    if grade(&exercise.starter(Lang::En))?.passed() {
        found.insert(0, fill!(STARTER_PASSES));
    }
    let is_read = |name: &str| {
        let base = name.split(['[', '.']).next().unwrap_or(name);
        name == "vertices"
            || exercise.given.as_deref().into_iter().chain([solution]).any(|code| glsl::mentions(code, base))
    };
    let unread = exercise.inputs.iter().map(|values| &values[0].name).filter(|name| !is_read(name));
    found.extend(unread.map(|name| fill!(INPUT_UNREAD, name = name)));
    let is_sound = !found.iter().any(Diagnostic::is_error);
    Ok((found, is_sound.then(|| Exercise { reference: handout::encode(&targets), ..exercise.clone() })))
}

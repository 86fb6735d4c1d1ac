//! What one student handed in, and which of its files answers each exercise.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::archive::{self, MAX_DEPTH, MAX_ENTRIES, Scratch};
use super::{Exercise, Folder, Pack, Verdict, handout, names, readable};
use crate::diagnostic::wording::files::UNREADABLE;
use crate::diagnostic::wording::practice::*;
use crate::diagnostic::{Diagnostic, Error, Kind, Text, ToText, fill};
use crate::language::{Source, files};

const CANNOT_OPEN: Text = Text::new("cannot open {folder}: {cause}", "无法打开 {folder}：{cause}");

pub struct Submission {
    /// As the user gave it.
    path: PathBuf,
    /// What its files are said to be in: the path, or a zip that was found there.
    shown: PathBuf,
    unpacked: Option<Scratch>,
    /// From the root, the shallowest first.
    files: Result<Vec<PathBuf>, Error>,
    /// By exercise, the files that may answer it, with whether each has the right name.
    candidates: BTreeMap<&'static str, Vec<(PathBuf, bool)>>,
    /// A learner at work is told to rename a file, where a teacher would rather have it graded.
    is_own: bool,
}

impl Submission {
    /// A folder or a zip. One that cannot be opened has a [`Self::fault`], and fails every exercise.
    pub fn open(path: &Path) -> Self {
        let mut opened = Self::listed(path, MAX_DEPTH);
        // A course site puts each student's upload in a folder of its own.
        let files = opened.files.as_deref().unwrap_or_default();
        let is_zip = |file: &&PathBuf| crate::save::has_extension(file, &["zip"]);
        let zips: Vec<_> = files.iter().filter(is_zip).map(|zip| path.join(zip)).collect();
        let zip = match &zips[..] {
            [zip] if !zip.is_symlink() && !files.iter().any(|file| names::may_be_answer(file)) => zip,
            _ if path.is_file() => path,
            _ => return opened,
        };
        opened.shown = zip.to_owned();
        opened.files = archive::unpack(zip)
            .and_then(|scratch| list(&opened.unpacked.insert(scratch).path, zip, MAX_DEPTH));
        opened
    }

    /// The folder that a learner is working in.
    pub(super) fn own(folder: &Folder) -> Self {
        let mut own = Self { is_own: true, ..Self::listed(folder.path(), 1) };
        own.sort_out(folder.pack());
        own
    }

    fn listed(path: &Path, depth: usize) -> Self {
        let shown = if path == Path::new(".") { PathBuf::new() } else { path.to_owned() };
        let files = list(path, path, depth);
        Self {
            path: path.to_owned(),
            shown,
            unpacked: None,
            files,
            candidates: BTreeMap::new(),
            is_own: false,
        }
    }

    pub fn name(&self) -> String {
        readable(&self.path)
    }

    pub fn fault(&self) -> Option<&Error> {
        self.files.as_ref().err()
    }

    pub(super) fn root(&self) -> &Path {
        self.unpacked.as_ref().map_or(&self.path, |scratch| &scratch.path)
    }

    /// The folder in which it holds a copy of a hand-out.
    pub fn handout(&self) -> Option<PathBuf> {
        let file = self.files.iter().flatten().find(|file| handout::is_named(file))?;
        Some(self.root().join(file.parent()?))
    }

    /// Works out which files are for which of the pack's exercises.
    pub fn sort_out(&mut self, pack: &'static Pack) {
        let exact: BTreeMap<_, _> =
            pack.exercises.iter().map(|one| (one.file_name().to_lowercase(), one)).collect();
        for file in self.files.iter().flatten() {
            let name = readable(Path::new(file.file_name().unwrap_or_default())).to_lowercase();
            let named = exact.get(&name).copied();
            let near = || names::meant(&name, &pack.exercises).filter(|_| !self.root().join(file).is_dir());
            if let Some(exercise) = named.or_else(near) {
                self.candidates.entry(&exercise.name).or_default().push((file.clone(), named.is_some()));
            }
        }
    }

    /// A file's own text. A link may lead to someone else's, so it has none.
    pub(super) fn text(&self, file: &Path) -> Option<Source> {
        let path = self.root().join(file);
        if path.is_symlink() { None } else { files::read(&path).ok() }
    }

    /// Finds the answer, has `grade` judge its path from the root, and gives its name with the verdict.
    pub(super) fn mark(
        &self,
        exercise: &Exercise,
        grade: impl FnOnce(&Path) -> Result<Verdict, Error>,
    ) -> Result<(String, Verdict), Error> {
        let (file, remarks) = self.choose(exercise);
        let Some(file) = file else {
            return Ok((self.show(Path::new(&exercise.file_name())), Verdict::refused(remarks)));
        };
        let mut verdict = grade(file)?.under(&self.shown);
        verdict.report.diagnostics.extend(remarks.into_iter().chain(self.edited_given(exercise, file)));
        Ok((self.show(file), verdict))
    }

    fn show(&self, file: &Path) -> String {
        readable(&self.shown.join(file))
    }

    /// The file to grade with warnings about the choice, or the error that there is none.
    fn choose(&self, exercise: &Exercise) -> (Option<&Path>, Vec<Diagnostic>) {
        if let Some(Error(cause)) = self.fault() {
            return (None, vec![fill!(UNREADABLE, cause = cause)]);
        }
        let all = self.candidates.get(&*exercise.name).map_or(&[][..], Vec::as_slice);
        if let [(only, true)] = all {
            return (Some(only), Vec::new());
        }
        // The rightly named and the shallow come first, and copies of them count for nothing.
        let mut worked: Vec<_> =
            all.iter().map(|(file, is_exact)| (file, *is_exact, self.text(file))).collect();
        worked.retain(|(.., text)| !text.as_ref().is_some_and(|text| exercise.is_starter(text.text())));
        worked.sort_by_key(|(_, is_exact, _)| !is_exact);
        let mut seen = BTreeSet::new();
        worked.retain(|(.., text)| text.as_ref().is_none_or(|text| seen.insert(text.text().to_owned())));

        let (right, exact) =
            (exercise.file_name(), all.iter().find(|(_, is_exact)| *is_exact).map(|(file, _)| file));
        let rank = |(file, is_exact, _): &(&PathBuf, bool, _)| is_exact.then(|| file.iter().count());
        let chosen = match &worked[..] {
            _ if self.is_own => exact,
            [first, second, ..] if rank(first) == rank(second) => {
                let files = Text::list(worked.iter().take(4).map(|(file, ..)| self.show(file)));
                return (None, vec![fill!(ANSWER_AMBIGUOUS, right = right, files = files)]);
            }
            [(first, ..), ..] => Some(*first),
            [] => exact.or(all.first().map(|(file, _)| file)),
        };
        let said = |kind: &'static Kind, file: &Path| fill!(kind, file = self.show(file), right = right);
        let mut remarks = Vec::from_iter(match chosen {
            None => Some(said(&ANSWER_MISSING, Path::new(&right))),
            Some(file) => (Some(file) != exact && !worked.is_empty()).then(|| said(&ANSWER_MISNAMED, file)),
        });
        let passed_over = worked.iter().filter(|(file, ..)| Some(*file) != chosen).take(4);
        remarks.extend(passed_over.map(|(file, ..)| said(&ANSWER_PASSED_OVER, file)));
        (chosen.map(PathBuf::as_path), remarks)
    }

    fn edited_given(&self, exercise: &Exercise, answer: &Path) -> Option<Diagnostic> {
        let given = exercise.given_source()?;
        let file = answer.with_file_name(given.path());
        (self.text(&file)?.text() != given.text())
            .then(|| fill!(GIVEN_EDITED, given = self.show(&file), file = exercise.file_name()))
    }
}

/// What is in `root`, without following links. `named` is what an error calls it.
fn list(root: &Path, named: &Path, depth: usize) -> Result<Vec<PathBuf>, Error> {
    let cannot_open = |cause: Text| Error(fill!(CANNOT_OPEN, folder = readable(named), cause = cause));
    std::fs::read_dir(root).map_err(|cause| cannot_open(cause.to_text()))?;
    let walk = walkdir::WalkDir::new(root).min_depth(1).max_depth(depth).into_iter();
    let entries = walk.filter_entry(|entry| !names::is_clutter(entry.file_name())).flatten();
    let inside = entries.filter_map(|entry| Some(entry.path().strip_prefix(root).ok()?.to_owned()));
    let mut files: Vec<PathBuf> = inside.take(MAX_ENTRIES + 1).collect();
    if files.len() > MAX_ENTRIES {
        return Err(cannot_open(fill!(archive::TOO_MANY, most = MAX_ENTRIES)));
    }
    files.sort_by_cached_key(|file| (file.iter().count(), file.clone()));
    Ok(files)
}

//! Grades many answers on all the cores.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::grader::Grader;
use super::judge::Detail;
use super::{Exercise, Submission, Verdict};
use crate::diagnostic::wording::gl::TIMEOUT;
use crate::diagnostic::wording::practice::{ANSWER_CRASHED, ANSWER_MISNAMED, ANSWER_TIMED_OUT};
use crate::diagnostic::{Diagnostic, Error};

/// Each has a driver of its own, which takes about 100 MiB.
const MAX_WORKERS: usize = 8;

/// The exercises that are graded, each with the points for passing it.
pub type Scheme = [(&'static Exercise, f64)];

/// One student's results.
pub struct Marks {
    pub student: String,
    /// For each exercise, the file that was graded or looked for, and the verdict.
    pub answers: Vec<(String, Verdict)>,
}

impl Marks {
    pub fn solved(&self) -> usize {
        self.answers.iter().filter(|(_, verdict)| verdict.passed()).count()
    }

    /// For each exercise.
    pub fn points(&self, scheme: &Scheme) -> impl Iterator<Item = f64> {
        self.answers
            .iter()
            .zip(scheme)
            .map(|((_, verdict), (_, points))| if verdict.passed() { *points } else { 0.0 })
    }

    /// The points won, and the most that could be.
    pub fn total(&self, scheme: &Scheme) -> (f64, f64) {
        // Tenths do not add up exactly.
        let sum = |points: &mut dyn Iterator<Item = f64>| {
            (points.fold(0.0, |sum, one| sum + one) * 1e6).round() / 1e6
        };
        (sum(&mut self.points(scheme)), sum(&mut scheme.iter().map(|(_, points)| *points)))
    }

    /// What a teacher should know of how the files were named.
    pub fn notes(&self) -> impl Iterator<Item = &Diagnostic> {
        self.answers
            .iter()
            .flat_map(|(_, verdict)| verdict.diagnostics())
            .filter(|found| found.code == ANSWER_MISNAMED.code)
    }
}

/// `progress` is called once for each answer.
pub fn grade_class(
    class: &[Submission],
    exercises: &[&'static Exercise],
    detail: Detail,
    timeout: Duration,
    progress: impl Fn() + Sync,
) -> Result<Vec<Marks>, Error> {
    let next = AtomicUsize::new(0);
    // A worker takes a whole exercise, so that each target is drawn once however large the class.
    let work = || {
        let (mut grader, mut graded) = (Grader::new(timeout), Vec::new());
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(exercise) = exercises.get(index) else { return Ok(graded) };
            graded.push((index, grade_column(&mut grader, class, exercise, detail, &progress)?));
        }
    };
    let workers = thread::available_parallelism().map_or(1, usize::from).min(MAX_WORKERS);
    let shares: Result<Vec<_>, Error> = thread::scope(|scope| {
        let threads: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        threads.into_iter().map(|thread| thread.join().expect("grading does not panic")).collect()
    });
    let mut columns: Vec<_> = shares?.into_iter().flatten().collect();
    columns.sort_by_key(|(index, _)| *index);
    let mut rows: Vec<_> =
        class.iter().map(|one| Marks { student: one.name(), answers: Vec::new() }).collect();
    for (_, column) in columns {
        rows.iter_mut().zip(column).for_each(|(row, answer)| row.answers.push(answer));
    }
    Ok(rows)
}

/// Every student's answer to one exercise. Answers that are the same letter for letter, as untouched starters
/// are, are drawn once.
fn grade_column(
    grader: &mut Grader,
    class: &[Submission],
    exercise: &'static Exercise,
    detail: Detail,
    progress: impl Fn(),
) -> Result<Vec<(String, Verdict)>, Error> {
    let mut known = FxHashMap::<_, Verdict>::default();
    let mut grade = |submission: &Submission, file: &Path| {
        let text = submission.text(file).filter(|text| exercise.form.stands_alone(text.text()));
        let key = text.map(|text| (file.to_owned(), text.text().to_owned()));
        if let Some(verdict) = key.as_ref().and_then(|key| known.get(key)) {
            return Ok(verdict.clone());
        }
        let verdict = grader.grade(exercise, submission.root(), file, detail)?;
        // A busy moment should not cost the next student her mark too.
        let is_lost = verdict.fault().is_some_and(|fault| {
            [ANSWER_TIMED_OUT.code, ANSWER_CRASHED.code, TIMEOUT.code].contains(&&*fault.code)
        });
        known.extend(key.filter(|_| !is_lost).map(|key| (key, verdict.clone())));
        Ok(verdict)
    };
    class.iter().map(|one| one.mark(exercise, |file| grade(one, file))).inspect(|_| progress()).collect()
}

//! Grades many answers on all the cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use super::grader::{Detail, Grader};
use super::{Exercise, Folder, Verdict};
use crate::diagnostic::Error;

/// Each has a driver of its own, which takes about 100 MiB.
const MAX_WORKERS: usize = 8;

/// For each folder, a verdict on each exercise. `progress` is called once for each.
pub fn grade_class(
    folders: &[Folder],
    exercises: &[&'static Exercise],
    detail: Detail,
    timeout: Duration,
    progress: impl Fn() + Sync,
) -> Result<Vec<Vec<Verdict>>, Error> {
    let next = AtomicUsize::new(0);
    // A worker takes a whole exercise, so that each target is drawn once however large the class.
    let work = || {
        let (mut grader, mut graded) = (Grader::new(timeout), Vec::new());
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(exercise) = exercises.get(index) else { return Ok(graded) };
            let verdicts = folders.iter().map(|folder| grader.grade(exercise, folder, detail));
            graded.push((index, verdicts.inspect(|_| progress()).collect::<Result<Vec<_>, _>>()?));
        }
    };
    let workers = thread::available_parallelism().map_or(1, usize::from).min(MAX_WORKERS);
    let shares: Result<Vec<_>, Error> = thread::scope(|scope| {
        let threads: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        threads.into_iter().map(|thread| thread.join().expect("grading does not panic")).collect()
    });
    let mut columns: Vec<_> = shares?.into_iter().flatten().collect();
    columns.sort_by_key(|(index, _)| *index);
    let mut rows = vec![Vec::new(); folders.len()];
    for (_, column) in columns {
        rows.iter_mut().zip(column).for_each(|(row, verdict)| row.push(verdict));
    }
    Ok(rows)
}

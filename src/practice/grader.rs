//! Grades in a child process, so that an answer that never ends, or crashes, costs only its own mark.

use std::path::Path;
use std::time::Duration;

use super::judge::{Detail, PREPARATION, Reply, Request};
use super::{Exercise, Verdict, trial};
use crate::diagnostic::wording::practice::{ANSWER_CRASHED, ANSWER_TIMED_OUT, TARGET_LOST};
use crate::diagnostic::{Diagnostic, Error, Text, fill};
use crate::inspect::Query;
use crate::picture::Picture;
use crate::scene::Frame;
use crate::worker::{Lost, Worker};

const NO_TARGET: Text =
    Text::new("cannot draw the target of `{name}`: {cause}", "画不出 `{name}` 的目标图像：{cause}");

/// What was made, or what is wrong with the exercise's solution.
type OrFaults<T> = Result<T, Vec<Diagnostic>>;

pub struct Grader {
    timeout: Duration,
    /// With the exercise whose target it has drawn.
    worker: Option<(Worker<Request, Reply>, &'static str)>,
}

impl Grader {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, worker: None }
    }

    /// Grades `file`, a path from `root`, outside which nothing is read. The verdict names files likewise.
    ///
    /// Fails only when no answer at all could be graded, as when there is no GL.
    pub fn grade(&mut self, exercise: &'static Exercise, root: &Path, file: &Path, detail: Detail) -> Reply {
        let mut worker = self.prepared(exercise)?.map_err(|faults| {
            let causes = faults.into_iter().filter(Diagnostic::is_error).map(|fault| fault.message);
            fill!(NO_TARGET, name = exercise.name, cause = Text::list(causes))
        })?;
        let root = std::path::absolute(root).unwrap_or_else(|_| root.into());
        let request = Request::Grade { root: root.into(), file: file.into(), detail, timeout: self.timeout };
        let mut verdict = match worker.call(&request, self.timeout) {
            Ok((verdict, _)) => verdict?,
            Err(lost) => {
                let kind = if lost == Lost::TimedOut { &ANSWER_TIMED_OUT } else { &ANSWER_CRASHED };
                return Ok(Verdict::refused(vec![fill!(kind, seconds = self.timeout.as_secs_f64())]));
            }
        };
        if let Some(worst) = verdict.worst.filter(|_| detail >= Detail::Values) {
            match worker.call(&Request::Probe(Query::at(worst.x, worst.y)), self.timeout) {
                Ok((probed, _)) => verdict.probe = probed?.probe,
                Err(_) => return Ok(verdict),
            }
        }
        self.worker = Some((worker, &exercise.name));
        Ok(verdict)
    }

    /// The pictures of the answer that was last graded and of its target, in another frame.
    pub fn preview(&mut self, exercise: &'static Exercise, frame: Frame) -> Option<Verdict> {
        let mut worker = self.prepared(exercise).ok()?.ok()?;
        let (pictures, _) = worker.call(&Request::Preview(frame), self.timeout).ok()?;
        self.worker = Some((worker, &exercise.name));
        pictures.ok()
    }

    /// The target in each trial.
    pub fn targets(&mut self, exercise: &'static Exercise) -> Result<OrFaults<Vec<Picture>>, Error> {
        let mut worker = match self.prepared(exercise)? {
            Ok(worker) => worker,
            Err(faults) => return Ok(Err(faults)),
        };
        let mut draw = |trial: trial::Trial| {
            worker.call(&Request::Preview(trial.frame), PREPARATION).ok()?.0.ok()?.target
        };
        let pictures: Option<_> = trial::trials(exercise).into_iter().map(&mut draw).collect();
        self.worker = pictures.is_some().then_some((worker, &exercise.name));
        Ok(pictures.ok_or_else(|| vec![fill!(TARGET_LOST)]))
    }

    fn prepared(&mut self, exercise: &Exercise) -> Result<OrFaults<Worker<Request, Reply>>, Error> {
        let mut worker = match self.worker.take() {
            Some((worker, name)) if name == exercise.name => return Ok(Ok(worker)),
            Some((worker, _)) => worker,
            None => Worker::start("grader")?,
        };
        let Ok((reply, _)) = worker.call(&Request::Prepare(exercise.clone().into()), PREPARATION) else {
            return Ok(Err(vec![fill!(TARGET_LOST)]));
        };
        let report = reply?.report;
        Ok(if report.has_errors() { Err(report.diagnostics) } else { Ok(worker) })
    }
}

//! Grades in a child process, so that an answer that never ends, or crashes, costs only its own mark.

use std::time::Duration;

use super::judge::{Reply, Request};
use super::{Exercise, Folder, Verdict};
use crate::diagnostic::wording::practice::{ANSWER_CRASHED, ANSWER_TIMED_OUT};
use crate::diagnostic::{Error, Text, fill};
use crate::inspect::Query;
use crate::scene::Frame;
use crate::worker::{Lost, Worker};

const NO_TARGET: Text = Text::new(
    "the driver crashed or hung while drawing the target of `{name}`; `glessons about` names the driver",
    "绘制 `{name}` 的目标图像时驱动崩溃或卡住了；`glessons about` 可以查看当前驱动",
);

/// For starting the driver and drawing a target, neither of which is an answer's fault.
const PREPARATION: Duration = Duration::from_secs(120);

/// How much a verdict holds. Each takes longer than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Words,
    Values,
    Pictures,
}

pub struct Grader {
    timeout: Duration,
    /// With the exercise whose target it has drawn.
    worker: Option<(Worker<Request, Reply>, &'static str)>,
}

impl Grader {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, worker: None }
    }

    /// Fails only when no answer at all could be graded, as when there is no GL.
    pub fn grade(&mut self, exercise: &'static Exercise, folder: &Folder, detail: Detail) -> Reply {
        let mut worker = self.prepared(exercise)?;
        let request =
            Request::Grade { folder: folder.path().into(), with_pictures: detail == Detail::Pictures };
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
        let mut worker = self.prepared(exercise).ok()?;
        let (pictures, _) = worker.call(&Request::Preview(frame), self.timeout).ok()?;
        self.worker = Some((worker, &exercise.name));
        pictures.ok()
    }

    fn prepared(&mut self, exercise: &Exercise) -> Result<Worker<Request, Reply>, Error> {
        let mut worker = match self.worker.take() {
            Some((worker, name)) if name == exercise.name => return Ok(worker),
            Some((worker, _)) => worker,
            None => Worker::start("grader")?,
        };
        let reply = worker.call(&Request::Prepare(exercise.name.clone()), PREPARATION);
        reply.map_err(|_| fill!(NO_TARGET, name = exercise.name))?.0.and(Ok(worker))
    }
}

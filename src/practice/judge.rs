//! The child process that draws answers and compares them with the target.

use std::ffi::OsString;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::trial::{self, Change, Trial};
use super::{Exercise, Folder, Verdict, easel, likeness};
use crate::diagnostic::wording::gl::{BAD_SETTING, UNUSED_SETTING};
use crate::diagnostic::wording::practice::*;
use crate::diagnostic::{Diagnostic, Error, Severity, Text, fill};
use crate::inspect::Query;
use crate::language::files::{self, scan};
use crate::language::{Dialect, Source, glsl};
use crate::picture::Picture;
use crate::runner::{Plan, Session};
use crate::scene::{Frame, Step};
use crate::worker;

const NO_TARGET: Text = Text::new(
    "this driver cannot draw the target of `{name}`: {cause}",
    "这个驱动画不出 `{name}` 的目标图像：{cause}",
);

/// Each is timed by itself, so that only the answer's own drawing can count against it.
#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Draws the target of the exercise with this name.
    Prepare(String),
    /// Grades a folder's answer to that exercise.
    Grade { folder: OsString, with_pictures: bool },
    /// Looks into a pixel of the answer that has just failed.
    Probe(Query),
    /// Draws the last answer and the target in a frame of the caller's choosing.
    Preview(Frame),
}

/// Each request fills in its own part of a verdict.
pub type Reply = Result<Verdict, Error>;

/// `glessons worker grader`.
pub fn serve() {
    let mut target = None;
    worker::serve(|request| {
        let reply: Reply = match (request, &mut target) {
            (Request::Prepare(name), target) => Exercise::find(&name).and_then(Target::draw).map(|drawn| {
                *target = Some(drawn);
                Verdict::default()
            }),
            (_, None) => unreachable!("the grader prepares first"),
            (Request::Grade { folder, with_pictures }, Some(target)) => {
                target.grade(Path::new(&folder)).map(|verdict| match with_pictures {
                    true => verdict,
                    false => Verdict { yours: None, target: None, ..verdict },
                })
            }
            (Request::Probe(query), Some(Target { answer, .. })) => {
                let probed = answer.as_ref().map(|(session, picture)| session.probe(&query, picture));
                Ok(Verdict { probe: probed.and_then(Result::ok), ..Verdict::default() })
            }
            (Request::Preview(frame), Some(Target { answer, session, .. })) => Ok(Verdict {
                yours: answer.as_mut().and_then(|(session, _)| easel::draw(session, &frame)),
                target: easel::draw(session, &frame),
                ..Verdict::default()
            }),
        };
        (reply, [])
    });
}

/// The solution's picture in each trial. It is drawn here, so the driver's own habits cancel out.
struct Target {
    exercise: &'static Exercise,
    plan: Plan,
    session: Session,
    trials: Vec<(Trial, Picture)>,
    /// The last answer, if it drew anything, with the picture that its verdict shows.
    answer: Option<(Session, Picture)>,
}

impl Target {
    fn draw(exercise: &'static Exercise) -> Result<Self, Error> {
        let plan = easel::plan(exercise, Source::new(exercise.file_name(), &exercise.solution))?;
        let trials = trial::trials(exercise);
        let mut session = Session::start(&plan, &trials[0].frame)?;
        let drawn = |trial: Trial| easel::draw(&mut session, &trial.frame).map(|picture| (trial, picture));
        let trials = trials.into_iter().map(drawn).collect::<Option<_>>().ok_or_else(|| {
            let causes = session.report(None).diagnostics.into_iter().map(|cause| cause.message);
            fill!(NO_TARGET, name = exercise.name, cause = Text::list(causes))
        })?;
        Ok(Self { exercise, plan, session, trials, answer: None })
    }

    fn grade(&mut self, folder: &Path) -> Reply {
        self.answer = None;
        let (folder, mut files) = (Folder::at(folder), Vec::new());
        let plan = self.load(&folder, &mut files).and_then(|answer| {
            easel::plan(self.exercise, answer)
                .map_err(|Error(cause)| vec![fill!(ANSWER_UNUSABLE, cause = cause)])
        });
        let mut verdict = match plan {
            Ok(plan) => {
                let mut session = Session::start(&plan, &self.trials[0].0.frame)?;
                let verdict = self.try_out(&plan, &mut session);
                self.answer = verdict.yours.clone().map(|picture| (session, picture));
                verdict
            }
            Err(faults) => Verdict::refused(faults),
        };
        if verdict.trial.is_none() {
            (verdict.trial, verdict.target) = Some(self.trials[0].clone()).unzip();
        }
        verdict.report.diagnostics.extend(self.edited_given(&folder));
        let moves = |(trial, picture): &(Trial, Picture)| {
            trial.change == Change::Time && *picture != self.trials[0].1
        };
        Ok(Verdict { files, is_animated: self.trials.iter().any(moves), ..verdict })
    }

    fn load(&self, folder: &Folder, read: &mut Vec<OsString>) -> Result<Source, Vec<Diagnostic>> {
        let path = folder.file(self.exercise);
        if path.symlink_metadata().is_err() {
            return Err(vec![fill!(ANSWER_MISSING, file = path.display())]);
        }
        let loaded = files::load(&path, Some(folder.path()));
        let loaded = loaded.map_err(|Error(cause)| vec![fill!(ANSWER_UNREADABLE, cause = cause)])?;
        read.extend(loaded.files.into_iter().map(OsString::from));
        if !loaded.errors.is_empty() {
            return Err(loaded.errors);
        }
        let source = loaded.source;
        // A version line that was supplied for the file is not the learner's work.
        let own = if source.origin(1).is_some() { glsl::dialect_of(source.text()) } else { Dialect::Es100 };
        match self.exercise.dialect {
            Some(Dialect::Es300) if own != Dialect::Es300 => {
                Err(vec![fill!(NOT_ES300).at(source.line_place(1))])
            }
            Some(Dialect::Es100) if glsl::dialect_of(source.text()) != Dialect::Es100 => {
                Err(vec![fill!(NOT_ES100).at(source.line_place(1))])
            }
            _ => Ok(source),
        }
    }

    fn edited_given(&self, folder: &Folder) -> Option<Diagnostic> {
        let given = self.exercise.given_source()?;
        let path = folder.locate(given.path());
        let theirs = files::load(&path, Some(folder.path())).ok()?.source;
        (theirs.text() != given.text())
            .then(|| fill!(GIVEN_EDITED, given = path.display(), file = self.exercise.file_name()))
    }

    /// Stops at the first trial that fails.
    fn try_out(&self, plan: &Plan, session: &mut Session) -> Verdict {
        let first = easel::draw(session, &self.trials[0].0.frame);
        let mut report = session.report(first.as_ref());
        // The learner gave no `--set`, and what an ignored uniform does to the picture is said below.
        report.diagnostics.retain(|found| {
            found.severity != Severity::Note
                && found.code != UNUSED_SETTING.code
                && found.code != BAD_SETTING.code
        });
        let Some(first) = first.clone().filter(|_| !report.has_errors()) else {
            return Verdict { report, yours: first, ..Verdict::default() };
        };
        for (trial, target) in &self.trials {
            let is_first = trial.change == Change::Nothing;
            let yours = if is_first { None } else { easel::draw(session, &trial.frame) };
            let yours = yours.as_ref().unwrap_or(&first);
            let Some(worst) = likeness::worst(yours, target) else { continue };
            let condition = match is_first {
                true => self.right_at_default_size(plan),
                false => self.condition(trial, *yours == first),
            };
            let differences = condition.into_iter().chain([likeness::describe(yours, target)]).collect();
            let (trial, yours, target) = (Some(trial.clone()), Some(yours.clone()), Some(target.clone()));
            return Verdict {
                differences,
                report,
                trial,
                worst: Some(worst),
                yours,
                target,
                ..Verdict::default()
            };
        }
        Verdict { report, yours: Some(first), ..Verdict::default() }
    }

    /// Why an answer that passed the first trial fails this one.
    fn condition(&self, trial: &Trial, is_unchanged: bool) -> Option<Diagnostic> {
        let first = &self.trials[0].0;
        Some(match trial.change {
            Change::Nothing => return None,
            Change::Size => fill!(ONE_SIZE_ONLY, right = first.size(), wrong = trial.size()),
            Change::Time if is_unchanged => fill!(STANDS_STILL, time = trial.frame.time),
            Change::Time => fill!(ONE_TIME_ONLY, right = first.frame.time, wrong = trial.frame.time),
            Change::Uniform(index) => {
                let [right, wrong] = [first, trial].map(|trial| trial::spelt(&trial.frame.settings[index]));
                let kind = if is_unchanged { &UNIFORM_IGNORED } else { &ONE_VALUE_ONLY };
                fill!(kind, name = trial.frame.settings[index].name, right = right, wrong = wrong)
            }
            Change::Everything => fill!(ONE_CASE_ONLY, right = first.describe(), wrong = trial.describe()),
        })
    }

    /// Trials are small, so the size of `run`'s picture is tried only when the code mentions it.
    fn right_at_default_size(&self, plan: &Plan) -> Option<Diagnostic> {
        let (width, height) = Step::DEFAULT_SIZE;
        let shaders = plan.shaders.as_ref()?;
        let code: String =
            shaders.sources().map(|(_, source)| scan::without_comments(source.text())).collect();
        [width, height, width / 2, height / 2].iter().find(|side| code.contains(&side.to_string()))?;
        let first = &self.trials[0].0;
        let frame = Frame { width: width as i32, height: height as i32, ..first.frame.clone() };
        let (yours, target) = (easel::draw_alone(plan, &frame)?, easel::draw_alone(&self.plan, &frame)?);
        likeness::matches(&yours, &target)
            .then(|| fill!(ONE_SIZE_ONLY, right = format!("{width}x{height}"), wrong = first.size()))
    }
}

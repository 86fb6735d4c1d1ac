//! The child process that draws answers and compares them with the target.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::drawing::AnswerSession;
use super::exercise::Reference;
use super::trial::{self, Change, Trial};
use super::{Exercise, Verdict, drawing, handout, likeness, remarks, rules};
use crate::diagnostic::wording::practice::*;
use crate::diagnostic::{Diagnostic, Error, Text, ToText, fill};
use crate::inspect::Query;
use crate::language::files::{self, Loaded, scan};
use crate::language::{Dialect, Source, glsl};
use crate::picture::Picture;
use crate::runner::Plan;
use crate::scene::{Frame, Step};
use crate::worker;

const AT_TIME: Text = Text::new("at time {time}, {what}", "在时间 {time} 时，{what}");

/// Each is timed by itself, so that only the answer's own drawing can count against it.
#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Draws the exercise's target. The verdict has errors when its solution does.
    Prepare(Box<Exercise>),
    /// Grades an answer to that exercise.
    Grade { root: OsString, file: OsString, detail: Detail, timeout: Duration },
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
            (Request::Prepare(exercise), target) => Target::draw(*exercise).map(|drawn| match drawn {
                Ok(drawn) => {
                    *target = Some(drawn);
                    Verdict::default()
                }
                Err(faults) => Verdict::refused(faults),
            }),
            (_, None) => unreachable!("the grader prepares first"),
            (Request::Grade { root, file, detail, timeout }, Some(target)) => target
                .grade(Path::new(&root), Path::new(&file), detail, timeout)
                .map(|verdict| match detail {
                    Detail::Pictures => verdict,
                    _ => Verdict { yours: None, target: None, ..verdict },
                }),
            (Request::Probe(query), Some(Target { answer, .. })) => {
                let probed = answer.as_ref().map(|(session, picture)| session.session.probe(&query, picture));
                Ok(Verdict { probe: probed.and_then(Result::ok), ..Verdict::default() })
            }
            (Request::Preview(frame), Some(Target { answer, solution, .. })) => Ok(Verdict {
                yours: answer.as_mut().and_then(|(session, _)| session.draw(&frame)),
                target: solution.as_mut().and_then(|session| session.draw(&frame)),
                ..Verdict::default()
            }),
        };
        (reply, [])
    });
}

/// The picture to match in each trial. A solution is drawn here, so the driver's own habits cancel out.
struct Target {
    exercise: Exercise,
    /// `None` for a hand-out.
    solution: Option<AnswerSession>,
    trials: Vec<(Trial, Picture)>,
    /// The last answer, if it drew anything, with the picture that its verdict shows.
    answer: Option<(AnswerSession, Picture)>,
}

impl Target {
    fn draw(exercise: Exercise) -> Result<Result<Self, Vec<Diagnostic>>, Error> {
        let trials = trial::trials(&exercise);
        let (pictures, solution) = match &exercise.reference {
            Reference::Pictures { pngs, of_trials } => (handout::decode(pngs, of_trials, &trials)?, None),
            Reference::Solution(code) => {
                let source = Source::new(exercise.file_name(), code);
                // Nothing is inside this root, so a solution can include no file.
                let loaded = if exercise.is_script() {
                    whole(source)
                } else {
                    files::assemble(source, Some(Path::new("")), &Default::default())
                };
                let plan = match plan(&exercise, loaded, PREPARATION) {
                    Ok(plan) => plan,
                    Err(faults) => return Ok(Err(faults)),
                };
                let mut session = AnswerSession::start(plan, &trials[0].frame)?;
                let pictures = trials.iter().map(|trial| session.draw(&trial.frame)).collect();
                let Some(pictures) = pictures else { return Ok(Err(session.report(None).diagnostics)) };
                (pictures, Some(session))
            }
        };
        Ok(Ok(Self { exercise, solution, trials: trials.into_iter().zip(pictures).collect(), answer: None }))
    }

    fn moves(&self) -> bool {
        self.trials
            .iter()
            .any(|(trial, picture)| trial.change == Change::Time && *picture != self.trials[0].1)
    }

    fn grade(&mut self, root: &Path, file: &Path, detail: Detail, timeout: Duration) -> Reply {
        self.answer = None;
        // From inside the folder, the verdict holds nothing of whose it is.
        let entered = std::env::set_current_dir(root).map_err(|cause| Error(cause.to_text()));
        let loaded = entered.and_then(|()| load(&self.exercise, file));
        let files = loaded.iter().flat_map(|loaded| &loaded.files).map(OsString::from).collect();
        let loaded = loaded.map_err(|Error(cause)| vec![fill!(ANSWER_UNREADABLE, cause = cause)]);
        let mut verdict = match loaded.and_then(|loaded| plan(&self.exercise, loaded, timeout)) {
            Ok(plan) => {
                let mut session = AnswerSession::start(plan, &self.trials[0].0.frame)?;
                let verdict = self.try_out(&mut session, detail);
                self.answer = verdict.yours.clone().map(|picture| (session, picture));
                verdict
            }
            Err(faults) => Verdict::refused(faults),
        };
        if verdict.trial.is_none() {
            (verdict.trial, verdict.target) = Some(self.trials[0].clone()).unzip();
        }
        Ok(Verdict { files, is_animated: self.solution.is_some() && self.moves(), ..verdict })
    }

    /// Stops at the first trial that fails. The calls are judged once every picture is right.
    fn try_out(&self, session: &mut AnswerSession, detail: Detail) -> Verdict {
        let exercise = &self.exercise;
        let diagnose = |session: &AnswerSession, picture: Option<&Picture>| {
            let mut report = session.report(picture);
            remarks::adapt(&mut report, exercise);
            report
        };
        let first = session.draw(&self.trials[0].0.frame);
        let mut report = diagnose(session, first.as_ref());
        let Some(first) = first.clone().filter(|_| !report.has_errors()) else {
            return Verdict { report, yours: first, ..Verdict::default() };
        };
        let (mut broken, longest) =
            (Vec::new(), self.trials.iter().rposition(|(one, _)| one.change == Change::Time));
        for (index, (trial, target)) in self.trials.iter().enumerate() {
            let is_first = trial.change == Change::Nothing;
            let yours = if is_first { Some(first.clone()) } else { session.draw(&trial.frame) };
            let worst = yours.as_ref().and_then(|yours| likeness::worst(yours, target));
            // A script can go wrong in any frame, where a shader is known whole by its first.
            if exercise.is_script()
                && !is_first
                && (yours.is_none() || worst.is_some() || Some(index) == longest)
            {
                report = diagnose(session, yours.as_ref());
            }
            let failed = |report, yours| {
                let (trial, target) = (Some(trial.clone()), Some(target.clone()));
                Verdict { report, trial, yours, target, ..Verdict::default() }
            };
            let yours = match yours {
                Some(yours) if !report.has_errors() => yours,
                yours => {
                    if !report.has_errors() {
                        report.diagnostics.insert(0, fill!(NOTHING_DRAWN));
                    }
                    return failed(report, yours);
                }
            };
            if worst.is_some() {
                let condition = match is_first {
                    true => self.right_at_default_size(&session.plan),
                    false => self.condition(trial, yours == first),
                };
                let differences =
                    condition.into_iter().chain([self.describe(session, trial, &yours, target)]);
                let differences = differences.map(|found| remarks::advise(found, exercise)).collect();
                return Verdict { differences, worst, ..failed(report, Some(yours)) };
            }
            if broken.is_empty() {
                broken = rules::check(&exercise.rules, &session.session.gl().recording(), &exercise.code);
            }
        }
        if detail >= Detail::Values && report.diagnostics.is_empty() && !exercise.is_script() {
            report.diagnostics.extend(remarks::clamped(session, &self.trials[0].0.frame));
        }
        Verdict { differences: broken, report, yours: Some(first), ..Verdict::default() }
    }

    /// How `yours` differs. It leaves the session in that trial, for the probe.
    fn describe(
        &self,
        session: &mut AnswerSession,
        trial: &Trial,
        yours: &Picture,
        target: &Picture,
    ) -> Diagnostic {
        let mut has_drawn = false;
        // Other values and times come last among the trials, and tell the most.
        let others =
            self.trials.iter().rev().filter(|(other, _)| other != trial && other.size() == trial.size());
        let others = others.filter_map(|(other, target)| {
            has_drawn = true;
            Some((session.draw(&other.frame)?, target))
        });
        let mut said = likeness::describe(yours, target, others);
        if has_drawn {
            session.draw(&trial.frame);
        }
        if self.moves() {
            said.message = fill!(AT_TIME, time = trial.frame.time, what = said.message);
        }
        said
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
        let (shaders, solution) = plan.shaders.as_ref().zip(self.solution.as_ref())?;
        let code: String =
            shaders.sources().map(|(_, source)| scan::without_comments(source.text())).collect();
        [width, height, width / 2, height / 2].iter().find(|side| code.contains(&side.to_string()))?;
        let first = &self.trials[0].0;
        let frame = Frame { width: width as i32, height: height as i32, ..first.frame.clone() };
        let (yours, target) =
            (drawing::draw_alone(plan, &frame)?, drawing::draw_alone(&solution.plan, &frame)?);
        likeness::matches(&yours, &target)
            .then(|| fill!(ONE_SIZE_ONLY, right = format!("{width}x{height}"), wrong = first.size()))
    }
}

/// Reads an answer from the current folder, and nothing from outside it.
fn load(exercise: &Exercise, file: &Path) -> Result<Loaded, Error> {
    let root = Path::new(".");
    match exercise.is_script() {
        true => files::confine(file, root)
            .and_then(|()| files::read(file))
            .map(|source| Loaded { files: vec![file.to_owned()], ..whole(source) }),
        false => files::load(file, Some(root)),
    }
}

/// A script has no includes to paste in.
fn whole(source: Source) -> Loaded {
    Loaded { source, errors: Vec::new(), files: Vec::new() }
}

/// The program that an answer or the solution makes, or why it makes none.
fn plan(
    exercise: &Exercise,
    Loaded { source, errors, .. }: Loaded,
    timeout: Duration,
) -> Result<Plan, Vec<Diagnostic>> {
    if exercise.is_script() {
        return Ok(drawing::script_plan(exercise, source, timeout));
    }
    if !errors.is_empty() {
        return Err(errors);
    }
    // A version line that was supplied for the file is not the learner's work.
    let own = if source.origin(1).is_some() { glsl::dialect_of(source.text()) } else { Dialect::Es100 };
    match exercise.dialect {
        Some(Dialect::Es300) if own != Dialect::Es300 => Err(vec![fill!(NOT_ES300).at(source.line_place(1))]),
        Some(Dialect::Es100) if glsl::dialect_of(source.text()) != Dialect::Es100 => {
            Err(vec![fill!(NOT_ES100).at(source.line_place(1))])
        }
        _ => drawing::shader_plan(exercise, source)
            .map_err(|Error(cause)| vec![fill!(ANSWER_UNUSABLE, cause = cause)]),
    }
}

/// For starting the driver and drawing a target, neither of which is an answer's fault.
pub(super) const PREPARATION: Duration = Duration::from_secs(120);

/// How much a verdict holds. Each takes longer than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub enum Detail {
    Words,
    Values,
    Pictures,
}

//! Works through a folder with a learner: grades each save, and moves on. The terminal and the window
//! only show its views.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::grader::Grader;
use super::judge::Detail;
use super::{Exercise, Folder, Submission, Verdict, grade_class};
use crate::diagnostic::{Error, Lang, Text, fill};
use crate::language::Source;
use crate::scene::Frame;
use crate::watch::Watch;

const SOLVED: Text = Text::new("You solved `{name}`.", "`{name}` 已通过。");
const SOLVED_BUT: Text =
    Text::new("You solved `{name}`, but {remark}: {help}", "`{name}` 已通过，不过{remark}：{help}");
const ALL_SOLVED: Text = Text::new("You have solved all {count} exercises.", "{count} 道练习全部通过了。");
const KEPT: Text = Text::new("Your work is kept in {path}.", "你写的内容已保存在 {path}。");

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// The folder has no file for it, as when it was not chosen. It is left out of the count.
    Missing,
    /// The file is still the starter.
    Untouched,
    Failing,
    Solved,
}

impl Standing {
    pub fn is_unsolved(self) -> bool {
        matches!(self, Self::Untouched | Self::Failing)
    }

    /// For each exercise. Files that have not been touched are not drawn.
    pub fn survey(folder: &Folder, timeout: Duration) -> Result<Vec<Self>, Error> {
        let ungraded = |exercise| Self::unsolved(folder, exercise, folder.read(exercise).as_ref());
        let mut standings: Vec<Self> = folder.exercises().iter().map(ungraded).collect();
        let all = standings.iter_mut().zip(folder.exercises());
        let (touched, exercises): (Vec<_>, Vec<_>) = all.filter(|(one, _)| **one == Self::Failing).unzip();
        let marks = grade_class(&[Submission::own(folder)], &exercises, Detail::Words, timeout, || {})?;
        let solved = touched.into_iter().zip(&marks[0].answers).filter(|(_, (_, verdict))| verdict.passed());
        solved.for_each(|(standing, _)| *standing = Self::Solved);
        Ok(standings)
    }

    fn unsolved(folder: &Folder, exercise: &Exercise, answer: Option<&Source>) -> Self {
        match answer {
            Some(answer) if exercise.is_starter(answer.text()) => Self::Untouched,
            None if !folder.has(exercise) => Self::Missing,
            _ => Self::Failing,
        }
    }
}

/// All that there is to show.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub exercises: &'static [Exercise],
    /// For each of them.
    pub standings: Vec<Standing>,
    /// The index of the open exercise.
    pub current: usize,
    /// Its file.
    pub file: PathBuf,
    pub verdict: Arc<Verdict>,
    /// How many of its hints have been asked for.
    pub hints_shown: usize,
    /// What has just happened, such as that the exercise before was solved.
    pub news: Option<Text>,
}

impl View {
    pub fn exercise(&self) -> &'static Exercise {
        &self.exercises[self.current]
    }

    pub fn solved(&self) -> usize {
        self.standings.iter().filter(|standing| **standing == Standing::Solved).count()
    }

    /// Of the exercises that the folder holds.
    pub fn count(&self) -> usize {
        self.standings.iter().filter(|standing| **standing != Standing::Missing).count()
    }

    /// The first unsolved exercise after the open one, going round to the start.
    fn next_unsolved(&self) -> Option<usize> {
        let count = self.standings.len();
        let mut indices = (1..=count).map(|step| (self.current + step) % count);
        indices.find(|index| self.standings[*index].is_unsolved())
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// By its index.
    Open(usize),
    /// Passes on to the next unsolved exercise.
    Next,
    Hint,
    /// Puts back the starter, with its task in this language, and keeps a copy of the learner's work.
    Reset(Lang),
}

enum Message {
    Act(Action),
    Preview(f32, Box<dyn FnOnce(Option<Verdict>) + Send>),
    Saved,
    Stop,
}

/// Runs on a thread of its own until it is dropped.
pub struct LiveGrader(Sender<Message>);

impl LiveGrader {
    /// `show` gets the first unsolved exercise, and then a view after every change. An error before the
    /// first view is the end; after a later one the last view still holds.
    pub fn start(
        folder: Folder,
        timeout: Duration,
        mut show: impl FnMut(Result<View, Error>) + Send + 'static,
    ) -> Self {
        let (sender, messages) = mpsc::channel();
        let saves = sender.clone();
        std::thread::spawn(move || {
            let watch = Watch::new(move || drop(saves.send(Message::Saved)));
            match Progress::open(folder, timeout) {
                Ok(progress) => progress.run(&watch, &messages, show),
                Err(error) => show(Err(error)),
            }
        });
        Self(sender)
    }

    pub fn act(&self, action: Action) {
        let _ = self.0.send(Message::Act(action));
    }

    /// Gives `show` the open exercise's pictures at another time, in a verdict that holds nothing else.
    pub fn preview(&self, time: f32, show: impl FnOnce(Option<Verdict>) + Send + 'static) {
        let _ = self.0.send(Message::Preview(time, Box::new(show)));
    }
}

impl Drop for LiveGrader {
    fn drop(&mut self) {
        let _ = self.0.send(Message::Stop);
    }
}

impl View {
    /// What [`LiveGrader`] would show first, for those who will not wait for a save.
    pub fn first(folder: Folder, timeout: Duration) -> Result<Self, Error> {
        Ok(Progress::open(folder, timeout)?.view)
    }
}

struct Progress {
    folder: Folder,
    grader: Grader,
    /// Each exercise's file as it was last seen.
    answers: Vec<Option<Source>>,
    view: View,
}

impl Progress {
    fn open(folder: Folder, timeout: Duration) -> Result<Self, Error> {
        let answers = folder.exercises().iter().map(|exercise| folder.read(exercise)).collect();
        let standings = Standing::survey(&folder, timeout)?;
        let (file, verdict, hints_shown, news) = Default::default();
        // Moving on from the one before the first opens the first.
        let is_present = |standing: &Standing| *standing != Standing::Missing;
        let before = standings[..folder.first].iter().rposition(is_present);
        let current = before.or_else(|| standings.iter().rposition(is_present)).unwrap_or(0);
        let view =
            View { exercises: folder.exercises(), current, standings, file, verdict, hints_shown, news };
        let mut progress = Self { folder, grader: Grader::new(timeout), answers, view };
        progress.move_on()?;
        Ok(progress)
    }

    fn run(mut self, watch: &Watch, messages: &Receiver<Message>, mut show: impl FnMut(Result<View, Error>)) {
        let mut shown = None;
        loop {
            if shown.as_ref() != Some(&self.view) {
                let answers = self.view.exercises.iter().map(|exercise| self.folder.file(exercise));
                watch.set_files(answers.chain(self.view.verdict.files.iter().map(PathBuf::from)));
                show(Ok(shown.insert(self.view.clone()).clone()));
            }
            let done = match messages.recv() {
                Ok(Message::Act(action)) => {
                    shown = None;
                    self.act(action)
                }
                Ok(Message::Preview(time, show)) => {
                    let frame =
                        self.view.verdict.trial.as_ref().map(|trial| Frame { time, ..trial.frame.clone() });
                    show(frame.and_then(|frame| self.grader.preview(self.view.exercise(), frame)));
                    Ok(())
                }
                Ok(Message::Saved) => self.follow_save(),
                Ok(Message::Stop) | Err(_) => return,
            };
            if let Err(error) = done {
                show(Err(error));
                shown = Some(self.view.clone());
            }
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Error> {
        let (current, exercise) = (self.view.current, self.view.exercise());
        self.view.news = None;
        match action {
            Action::Open(index) => self.grade(index),
            Action::Next => self.move_on(),
            Action::Hint => {
                self.view.hints_shown = exercise.hints.len().min(self.view.hints_shown + 1);
                Ok(())
            }
            Action::Reset(lang) => {
                let kept = self.folder.reset(exercise, lang)?;
                self.view.news = kept.map(|path| fill!(KEPT, path = path.display()));
                self.grade(current)
            }
        }
    }

    /// Whichever exercise was saved becomes the open one.
    fn follow_save(&mut self) -> Result<(), Error> {
        let current = self.view.current;
        let is_saved = |index: &usize| self.folder.read(&self.view.exercises[*index]) != self.answers[*index];
        let mut saved: Vec<usize> = (0..self.answers.len()).filter(is_saved).collect();
        if saved.is_empty() && self.view.verdict.files.len() > 1 {
            // It may have been an include.
            saved.push(current);
        }
        saved.sort_by_key(|index| (*index == current, std::cmp::Reverse(*index)));
        let Some(&last) = saved.last() else { return Ok(()) };
        let was_solved = self.view.standings[last] == Standing::Solved;
        saved.into_iter().try_for_each(|index| self.grade(index))?;
        self.view.news = None;
        if self.view.verdict.passed() && !was_solved {
            // The next exercise takes this one's place at once, so a warning would never be read.
            let name = &self.view.exercise().name;
            self.view.news = Some(match self.view.verdict.diagnostics().next() {
                Some(found) => fill!(SOLVED_BUT, name = name, remark = found.message, help = found.help),
                None => fill!(SOLVED, name = name),
            });
            self.move_on()?;
        }
        Ok(())
    }

    fn move_on(&mut self) -> Result<(), Error> {
        while let Some(next) = self.view.next_unsolved() {
            self.grade(next)?;
            if !self.view.verdict.passed() {
                return Ok(());
            }
        }
        self.view.news = Some(fill!(ALL_SOLVED, count = self.view.count()));
        self.grade(self.view.current)
    }

    /// Opens an exercise, as its file is now.
    fn grade(&mut self, index: usize) -> Result<(), Error> {
        let (exercise, view) = (&self.view.exercises[index], &mut self.view);
        self.answers[index] = self.folder.read(exercise);
        let own = Submission::own(&self.folder);
        let grade = |file: &_| self.grader.grade(exercise, own.root(), file, Detail::Pictures);
        view.verdict = own.mark(exercise, grade)?.1.into();
        view.standings[index] = match view.verdict.passed() {
            true => Standing::Solved,
            false => Standing::unsolved(&self.folder, exercise, self.answers[index].as_ref()),
        };
        if std::mem::replace(&mut view.current, index) != index {
            view.hints_shown = 0;
        }
        view.file = self.folder.file(exercise);
        Ok(())
    }
}

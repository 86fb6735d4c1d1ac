//! What the panels share: what is being shown, and the changes that any of them can make to it.

use crate::course::StepId;
use crate::course::text::Run;
use crate::diagnostic::Lang;
use crate::gl::{Api, Skip, TracedCall};
use crate::studio::drawing::Focus;
use crate::studio::player::{Opening, Player};
use crate::studio::steps::{self, Move};
use crate::studio::widgets::diagnosis::{self, Jump};
use crate::studio::widgets::listing::Note;
use crate::studio::widgets::notes;
use crate::studio::work::Work;
use crate::subject::{Subject, Target};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Shaders,
    Rust,
    JavaScript,
    Calls,
    Uniforms,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ApiChoice {
    /// The step's or the file's default.
    Own,
    One(Api),
    Both,
}

pub struct Workspace {
    pub player: Player,
    pub work: Work,
    pub lang: Lang,
    /// The step's or the file's.
    pub name: String,
    /// What is drawn, apart from the choice of API and unsaved text.
    pub subject: Subject,
    choice: ApiChoice,
    /// The names of the subject's shaders.
    pub files: Vec<String>,
    /// The name of a step's script.
    pub script: Option<String>,
    /// The pointer is over the picture.
    pub is_pointed_at: bool,
    pub tab: Tab,
    /// The file to show, when the tab has it.
    pub file: String,
    /// A line of that file, until it has been scrolled to.
    pub reveal: Option<u32>,
    /// How many pages the text is to be scrolled by.
    pub pages: f32,
    /// The editor is to take the keyboard.
    pub starts_editing: bool,
    /// The `--size` that the user gave.
    pub size: Option<(u32, u32)>,
    /// The picture is drawn at the size of its panel.
    pub fills: bool,
    pub magnifies: bool,
    pub shows_contents: bool,
    /// The steps, broken on purpose, whose diagnoses the reader has asked for.
    revealed: Vec<StepId>,
}

impl Workspace {
    pub fn new(Opening { player, is_sized, lang }: Opening) -> Self {
        let (subject, frame) = (player.subject().clone(), player.frame());
        let mut workspace = Self {
            work: Work::default(),
            lang,
            name: String::new(),
            choice: subject.api.map_or(ApiChoice::Own, ApiChoice::One),
            files: Vec::new(),
            script: None,
            is_pointed_at: false,
            tab: Tab::Shaders,
            file: String::new(),
            reveal: None,
            pages: 0.0,
            starts_editing: false,
            size: is_sized.then_some((frame.width as u32, frame.height as u32)),
            fills: !is_sized && !subject.is_played() && steps::step_of(&subject).is_none(),
            magnifies: false,
            shows_contents: false,
            revealed: Vec::new(),
            subject,
            player,
        };
        workspace.sync();
        workspace
    }

    pub fn step(&self) -> Option<StepId> {
        steps::step_of(&self.subject)
    }

    /// The APIs that can be chosen.
    pub fn apis(&self) -> Vec<Api> {
        if self.subject.is_played() {
            return vec![self.api()];
        }
        self.step().map_or(Api::ALL.into(), StepId::apis)
    }

    /// The one in effect, or the first of two.
    pub fn api(&self) -> Api {
        let of_file = || self.player.shown.programs.first().map_or(Api::WebGl1, |(api, _)| *api);
        self.player.subject().api.unwrap_or_else(|| self.step().map_or_else(of_file, |step| step.apis()[0]))
    }

    pub fn shows_both(&self) -> bool {
        self.choice == ApiChoice::Both && self.apis().len() > 1
    }

    /// A step that is broken on purpose keeps it back, until the reader asks for it or changes something.
    pub fn hides_diagnosis(&self) -> bool {
        let Target::Step { id, edit: None } = self.subject.target else { return false };
        let is_changed = self.work.edits.touches(id) || !self.subject.skips.is_empty();
        self.is_puzzle(id) && !is_changed
    }

    pub fn is_puzzle(&self, step: StepId) -> bool {
        step.step().is_broken && !self.revealed.contains(&step)
    }

    pub fn show_diagnosis(&mut self, step: StepId) {
        self.revealed.push(step);
    }

    /// The findings to stand beside this file's lines.
    pub fn faults_in(&self, file: &str) -> Vec<Note> {
        if self.hides_diagnosis() {
            Vec::new()
        } else {
            notes::of_faults(&self.player.shown.report, file, self.lang)
        }
    }

    /// Has the player draw things as they now stand. Call it after changing the subject or any text.
    pub fn sync(&mut self) {
        let apis = match self.choice {
            ApiChoice::Both if self.shows_both() => Api::ALL.map(Some).into(),
            ApiChoice::One(api) if !self.subject.is_played() && self.apis().contains(&api) => vec![Some(api)],
            _ => vec![None],
        };
        let under = |api, work: &Work| Subject { api, unsaved: work.edits.unsaved(), ..self.subject.clone() };
        // When a file cannot be read the player says so, and the editor keeps what it has.
        if let Ok(files) = self.work.edits.open(&under(apis[0], &self.work)) {
            self.files = files;
        }
        self.player.show(apis.into_iter().map(|api| under(api, &self.work)).collect());
        self.script = self.player.subject().step_script().map(|(name, _)| name);
        self.name = steps::name(&self.subject, self.lang);
    }

    pub fn go(&mut self, step: StepId) {
        if self.step() != Some(step) {
            self.subject = steps::moved(&self.subject, step, None);
            self.sync();
        }
    }

    pub fn go_to_lesson(&mut self, number: u8) {
        if let Some(first) = StepId::all().find(|id| id.lesson().number == number) {
            self.go(first);
        }
    }

    pub fn follow(&mut self, jump: Jump) {
        match jump {
            Jump::Line(place) => self.show_line(&place.file, place.line),
            Jump::Lesson(number) if self.step().is_none() => {
                self.work.toast.say(diagnosis::how_to_open(number))
            }
            Jump::Lesson(number) => self.go_to_lesson(number),
        }
    }

    pub fn destination(&self, way: Move) -> Option<StepId> {
        way.from(self.step()?)
    }

    /// Draws what a picture or a diagnosis in the text came from.
    pub fn try_out(&mut self, run: &Run) {
        self.go(run.step);
        self.choice = run.api.map_or(self.choice, ApiChoice::One);
        self.subject.skips.clone_from(&run.skips);
        self.sync();
        self.player.set_focus(None);
        self.player.set_all(run.settings.clone());
        self.player.point(run.mouse, false);
        if let Some(time) = run.time {
            self.player.set_running(false);
            self.player.seek(time);
        }
    }

    pub fn choose(&mut self, choice: ApiChoice) {
        self.choice = choice;
        if self.shows_both() || matches!(self.player.focus(), Some(Focus::Call(_))) {
            self.player.set_focus(None);
        }
        self.sync();
    }

    pub fn set_lang(&mut self, lang: Lang) {
        (self.lang, self.subject.lang) = (lang, lang);
        self.sync();
    }

    pub fn selected_call(&self) -> Option<&TracedCall> {
        let Focus::Call(index) = self.player.focus()? else { return None };
        self.player.shown.trace.calls.first()?.get(*index)
    }

    pub fn is_skipped(&self, call: &TracedCall) -> bool {
        self.subject.skips.iter().any(|skip| skip.matches(&call.name, call.occurrence))
    }

    /// Skips one call, or makes it again, and leaves the others of its name as they are.
    pub fn toggle_skip(&mut self, call: &TracedCall) {
        let calls = self.player.shown.trace.calls.iter().take(1).flatten();
        let skipped = calls.filter(|other| {
            other.name == call.name && self.is_skipped(other) != (other.occurrence == call.occurrence)
        });
        let skips: Vec<_> =
            skipped.map(|call| Skip { name: call.name.clone(), occurrence: Some(call.occurrence) }).collect();
        self.subject.skips.retain(|skip| !skip.name.eq_ignore_ascii_case(&call.name));
        self.subject.skips.extend(skips);
        self.sync();
    }

    /// Brings a line of a shader, or of the lesson's Rust or JavaScript, into view.
    pub fn show_line(&mut self, file: &str, line: u32) {
        self.tab = match &self.script {
            Some(script) if script == file => Tab::JavaScript,
            _ if file.ends_with(".rs") => Tab::Rust,
            _ => Tab::Shaders,
        };
        (self.file, self.reveal) = (file.to_owned(), Some(line));
    }
}

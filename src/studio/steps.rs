//! Moving through the course, and naming where we are.

use crate::course::StepId;
use crate::diagnostic::Lang;
use crate::gl::Api;
use crate::subject::{Subject, Target};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Move {
    NextStep,
    PreviousStep,
    NextLesson,
    PreviousLesson,
}

impl Move {
    /// `None` at either end of the course.
    pub fn from(self, here: StepId) -> Option<StepId> {
        let lesson = here.lesson().number;
        match self {
            Self::NextStep => StepId::all().find(|id| *id > here),
            Self::PreviousStep => StepId::all().rfind(|id| *id < here),
            Self::NextLesson => StepId::all().find(|id| id.lesson().number > lesson),
            Self::PreviousLesson => StepId::all().rfind(|id| id.lesson().number < lesson && id.number() == 1),
        }
    }
}

pub fn step_of(subject: &Subject) -> Option<StepId> {
    match subject.target {
        Target::Step { id, .. } => Some(id),
        Target::Files { .. } | Target::Script { .. } | Target::Page(_) | Target::Recording(_) => None,
    }
}

/// The same options on another step, under the `preferred` API if that step has it.
pub fn moved(subject: &Subject, id: StepId, preferred: Option<Api>) -> Subject {
    let edit = match &subject.target {
        Target::Step { edit, .. } => edit.clone(),
        Target::Files { .. } | Target::Script { .. } | Target::Page(_) | Target::Recording(_) => None,
    };
    let api = preferred.filter(|api| id.apis().contains(api));
    Subject { target: Target::Step { id, edit }, api, skips: Vec::new(), ..subject.clone() }
}

/// Such as `10.2 One buffer`, or a file's name.
pub fn name(subject: &Subject, lang: Lang) -> String {
    match &subject.target {
        Target::Step { id, .. } => format!("{id} {}", id.lesson().titles(lang).step(*id)).trim().to_owned(),
        Target::Files { main, .. }
        | Target::Script { path: main, .. }
        | Target::Page(crate::page::Request { path: main, .. })
        | Target::Recording(main) => main.file_name().unwrap_or_default().to_string_lossy().into(),
    }
}

pub fn window_title(name: &str) -> String {
    format!("{name} - glessons")
}

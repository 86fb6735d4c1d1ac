//! What grading one answer found, as plain data that can be sent to another process.

use std::ffi::OsString;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::likeness::Worst;
use super::trial::Trial;
use super::{likeness, readable};
use crate::diagnostic::{Diagnostic, Lang};
use crate::inspect::Probe;
use crate::picture::Picture;
use crate::runner::Report;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// How the picture differs or, failing that, which rules the calls break. Empty when all is right, or when nothing was drawn.
    pub differences: Vec<Diagnostic>,
    /// What the checker, the doctor and the driver say.
    pub report: Report,
    /// The first that failed, or the first of all when none did. The rest is about this one.
    pub trial: Option<Trial>,
    pub worst: Option<Worst>,
    /// The answer's values at the worst pixel.
    pub probe: Option<Probe>,
    pub yours: Option<Picture>,
    pub target: Option<Picture>,
    /// The target changes with time.
    pub is_animated: bool,
    /// The answer's file and its includes.
    pub(super) files: Vec<OsString>,
}

impl Verdict {
    /// For an answer that could not be drawn.
    pub fn refused(diagnostics: Vec<Diagnostic>) -> Self {
        Self { report: Report { diagnostics, ..Report::default() }, ..Self::default() }
    }

    /// Files are named from inside the learner's folder while they are graded. This puts the folder in front.
    pub(super) fn under(mut self, folder: &Path) -> Self {
        let diagnostics = self.differences.iter_mut().chain(&mut self.report.diagnostics);
        let places = diagnostics.flat_map(|Diagnostic { place, related, .. }| {
            place.iter_mut().chain(related.iter_mut().map(|(place, _)| place))
        });
        let entries = self.probe.iter_mut().flat_map(|probe| &mut probe.entries);
        let names = places.chain(entries.flat_map(|entry| &mut entry.place)).map(|place| &mut place.file);
        for name in names.chain(self.report.info_logs.iter_mut().flat_map(|log| &mut log.file)) {
            if let Some(file) = self.files.iter().find(|file| file.to_string_lossy() == *name) {
                *name = readable(&folder.join(file));
            }
        }
        self.files.iter_mut().for_each(|file| *file = folder.join(&file).into());
        self
    }

    pub fn passed(&self) -> bool {
        self.differences.is_empty() && !self.report.has_errors()
    }

    /// Why it failed comes first.
    pub fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.differences.iter().chain(&self.report.diagnostics)
    }

    /// The chief reason why it failed.
    pub fn fault(&self) -> Option<&Diagnostic> {
        self.diagnostics().find(|diagnostic| diagnostic.is_error())
    }

    /// Black where the answer is right, and from purple to yellow as it is more wrong.
    pub fn difference(&self) -> Option<Picture> {
        Some(likeness::map(self.yours.as_ref()?, self.target.as_ref()?))
    }

    pub fn to_json(&self, lang: Lang) -> serde_json::Value {
        let worst = self.worst.map(|worst| {
            let mut object = serde_json::json!(worst);
            object["values"] = self.probe.as_ref().map(|probe| probe.to_json()["values"].take()).into();
            object
        });
        serde_json::json!({
            "passed": self.passed(),
            "diagnostics": self.diagnostics().map(|diagnostic| diagnostic.to_json(lang)).collect::<Vec<_>>(),
            "info_logs": self.report.info_logs,
            "failed_at": self.trial.as_ref().filter(|_| self.worst.is_some()).map(Trial::to_json),
            "worst_pixel": worst,
        })
    }
}

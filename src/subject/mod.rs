//! What the user asked to draw, as plain data that can be sent to another process.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::course::{StepId, files};
use crate::diagnostic::{Error, Text};
use crate::gl::{Api, Precision, Skip};
use crate::language::Source;
use crate::runner::Plan;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub target: Target,
    /// `None` leaves it to the step or the file.
    pub api: Option<Api>,
    pub precision: Option<Precision>,
    pub skips: Vec<Skip>,
    /// `--texture`: a sampler's name, if given, and an image.
    pub textures: Vec<(Option<String>, PathBuf)>,
    /// An editor's text, by `Source::path`. It is used in place of the file.
    pub unsaved: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// With `edit`, its shaders come from copies in that folder.
    Step { id: StepId, edit: Option<PathBuf> },
    /// A fragment shader or a WGSL file, and perhaps a vertex shader.
    Files { main: PathBuf, vertex: Option<PathBuf> },
}

impl Subject {
    pub fn new(target: Target) -> Self {
        Self {
            target,
            api: None,
            precision: None,
            skips: Vec::new(),
            textures: Vec::new(),
            unsaved: BTreeMap::new(),
        }
    }

    pub fn step(id: StepId) -> Self {
        Self::new(Target::Step { id, edit: None })
    }

    /// Reads its files as they are now.
    pub fn plan(&self) -> Result<Plan, Error> {
        let plan = match &self.target {
            Target::Step { id, .. } => id.plan_with(self.api, |path| {
                let text = self.unsaved.get(path).map(String::as_str).or(files::text(path));
                Ok(Source::new(path, text.unwrap_or_default()))
            })?,
            Target::Files { .. } => return Err(Error(Text::new("files are not built yet", "尚未实现"))),
        };
        Ok(Plan { precision: self.precision.unwrap_or(plan.precision), skips: self.skips.clone(), ..plan })
    }
}

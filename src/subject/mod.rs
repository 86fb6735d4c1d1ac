//! What the user asked to draw, as plain data that can be sent to another process.

mod edit;
mod script;

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::course::{StepId, comments, model};
use crate::diagnostic::{Error, Lang};
use crate::gl::{Api, Precision, Skip};
use crate::language::Source;
use crate::language::files::{self as loader, Reading, Unsaved};
use crate::runner::Plan;
use crate::sandbox::{self, Request, TextureFile};
use crate::script::{Program, is_script};
use crate::{glrec, page};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub target: Target,
    /// `None` leaves it to the step or the file.
    pub api: Option<Api>,
    pub precision: Option<Precision>,
    pub skips: Vec<Skip>,
    /// The codes of the findings to leave out.
    pub allowed: Vec<String>,
    /// `--texture`: a sampler's name, if given, and an image.
    pub textures: Vec<TextureFile>,
    pub reading: Reading,
    /// For a step that takes one.
    pub model: Option<PathBuf>,
    /// An editor's text, by `Source::path`. It is used in place of the file.
    pub unsaved: Unsaved,
    /// That of the comments in a step's code, and in any copy of it that has yet to be made.
    pub lang: Lang,
    /// For each frame of a script.
    pub timeout: Duration,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// With `edit`, its shaders and its script come from copies in that folder.
    Step {
        id: StepId,
        edit: Option<PathBuf>,
    },
    /// A fragment shader, a WGSL file or a Shadertoy project, and perhaps a vertex shader.
    Files {
        main: PathBuf,
        vertex: Option<PathBuf>,
    },
    /// A `.js` file. It may read from `root`, or else from its own folder.
    Script {
        path: PathBuf,
        root: Option<PathBuf>,
    },
    Page(page::Request),
    /// A `.glrec` file.
    Recording(PathBuf),
}

impl Subject {
    pub fn new(target: Target) -> Self {
        Self {
            target,
            api: None,
            precision: None,
            skips: Vec::new(),
            allowed: Vec::new(),
            textures: Vec::new(),
            reading: Reading::default(),
            model: None,
            unsaved: Unsaved::new(),
            lang: Lang::En,
            timeout: Program::USUAL_TIMEOUT,
        }
    }

    pub fn step(id: StepId) -> Self {
        Self::new(Target::Step { id, edit: None })
    }

    pub fn is_page(&self) -> bool {
        matches!(self.target, Target::Page(_))
    }

    /// Whether its calls were made elsewhere, so that it has one frame, of a size of its own.
    pub fn is_played(&self) -> bool {
        self.is_page() || matches!(self.target, Target::Recording(_))
    }

    /// Reads its files as they are now.
    pub fn plan(&self) -> Result<Plan, Error> {
        let plan = match &self.target {
            Target::Step { id, edit } => self.step_plan(*id, edit.as_deref())?,
            Target::Script { .. } => self.program()?.expect("it is a script").plan(),
            Target::Page(request) => page::plan(request)?,
            Target::Recording(path) => glrec::plan(path)?,
            Target::Files { main, vertex } => sandbox::plan(&Request {
                main,
                vertex: vertex.as_deref(),
                api: self.api,
                textures: &self.textures,
                unsaved: &self.unsaved,
                reading: &self.reading,
            })?,
        };
        Ok(Plan {
            precision: self.precision.unwrap_or(plan.precision),
            skips: self.skips.clone(),
            allowed: self.allowed.clone(),
            ..plan
        })
    }

    /// The files to watch when there is no plan to list them. Includes are not among them.
    pub fn named_files(&self) -> Vec<PathBuf> {
        if let Target::Page(page::Request { path, .. })
        | Target::Recording(path)
        | Target::Script { path, .. } = &self.target
        {
            return vec![path.clone()];
        }
        let shaders = self.shader_files().unwrap_or_default().into_iter().filter_map(|(_, on_disk)| on_disk);
        shaders.chain(self.textures.iter().map(|(_, path)| path.clone())).chain(self.model.clone()).collect()
    }

    /// Its shaders and their includes, as they were last saved.
    pub fn editable(&self) -> Result<Vec<Editable>, Error> {
        let mut all: Vec<Editable> = Vec::new();
        for (name, on_disk) in self.shader_files()? {
            let Some(path) = on_disk else {
                all.push(Editable {
                    source: Source::new(&name, comments::files_in(self.lang)(&name).unwrap_or_default()),
                    on_disk,
                });
                continue;
            };
            let included = || match loader::project::load(&path, &self.unsaved, &self.reading)? {
                Some(project) => Ok(project.files),
                None => loader::load_with(&path, &self.unsaved, &self.reading).map(|loaded| loaded.files),
            };
            for path in if self.is_script() { vec![path.clone()] } else { included()? } {
                if let Ok(source) = loader::read(&path)
                    && all.iter().all(|known| known.source.path() != source.path())
                {
                    all.push(Editable { source, on_disk: Some(path) });
                }
            }
        }
        Ok(all)
    }

    /// Each shader's name, and its file unless it is embedded.
    fn shader_files(&self) -> Result<Vec<(String, Option<PathBuf>)>, Error> {
        match &self.target {
            Target::Page(_) | Target::Recording(_) => Ok(Vec::new()),
            Target::Script { .. } => {
                let mentioned = self.program()?.into_iter().flat_map(|program| program.mentioned_files());
                let code = mentioned.filter(|path| is_script(path) || loader::is_shader(path));
                Ok(code.map(|path| (path.to_string_lossy().into(), Some(path))).collect())
            }
            Target::Files { main, vertex } => {
                let paths = std::iter::once(main).chain(vertex);
                Ok(paths.map(|path| (path.to_string_lossy().into(), Some(path.clone()))).collect())
            }
            Target::Step { id, edit } => {
                let api = id.choose_api(self.api)?;
                let with_copy = |name: String| {
                    let copy = edit
                        .as_ref()
                        .map(|folder| edit::copy(*id, api, &name, folder, self.lang))
                        .transpose()?;
                    Ok((name, copy))
                };
                id.shader_paths(api).into_iter().map(with_copy).collect()
            }
        }
    }

    fn step_plan(&self, id: StepId, edit: Option<&Path>) -> Result<Plan, Error> {
        let api = id.choose_api(self.api)?;
        let (mut errors, mut watched) = (Vec::new(), Vec::new());
        let plan = id.plan_with(Some(api), |name| {
            let Some(folder) = edit else {
                let text = self.unsaved.get(name).map(String::as_str).or(comments::files_in(self.lang)(name));
                return Ok(Source::new(name, text.unwrap_or_default()));
            };
            let loaded = loader::load_with(
                &edit::copy(id, api, name, folder, self.lang)?,
                &self.unsaved,
                &self.reading,
            )?;
            errors.extend(loaded.errors);
            watched.extend(loaded.files);
            Ok(loaded.source)
        })?;
        let plan = if errors.is_empty() { plan } else { Plan { shaders: None, findings: errors, ..plan } };
        let plan = Plan { files: watched, rust_source: comments::files_in(self.lang), ..plan };
        match self.own_model() {
            Some(path) => model::swap_in(path, plan),
            None => self.with_step_script(id, api, plan),
        }
    }

    /// The user's model, while the step is one that shows it.
    pub fn own_model(&self) -> Option<&Path> {
        self.model.as_deref().filter(|_| matches!(self.target, Target::Step { id, .. } if id.takes_a_model()))
    }
}

/// A file that an editor can offer.
#[derive(Clone, Debug, PartialEq)]
pub struct Editable {
    /// Its path is the key for [`Subject::unsaved`].
    pub source: Source,
    /// `None` for a step's embedded shader.
    pub on_disk: Option<PathBuf>,
}

//! Subjects that run as JavaScript: a file of the user's, or a step whose script she has changed.

use std::path::{Path, PathBuf};

use super::{Subject, Target};
use crate::course::StepId;
use crate::diagnostic::{Error, Lang};
use crate::gl::Api;
use crate::language::Source;
use crate::language::files as loader;
use crate::runner::Plan;
use crate::script::{File, Folder, Program};
use crate::{runner, save};

impl Subject {
    pub fn is_script(&self) -> bool {
        matches!(self.target, Target::Script { .. })
    }

    /// `None` unless it is a script.
    pub fn program(&self) -> Result<Option<Program>, Error> {
        let Target::Script { path, root } = &self.target else { return Ok(None) };
        let main = self.read(path)?;
        let folder = Some(Folder::of(path, root.as_deref(), &self.unsaved)?);
        Ok(Some(Program { folder, api: self.api, timeout: self.timeout, ..Program::new(main) }))
    }

    /// The name of a step's script, which is its key in [`Self::unsaved`], and its file under `--edit`.
    pub fn step_script(&self) -> Option<(String, Option<PathBuf>)> {
        let Target::Step { id, edit } = &self.target else { return None };
        // The script has the step's own model in it.
        let api = id.choose_api(self.api).ok().filter(|_| self.own_model().is_none())?;
        let name = id.file_name(api, "", "js");
        let on_disk = edit.as_ref().map(|folder| folder.join(&name));
        let embedded = || format!("lessons/{}/{name}", id.lesson().folder);
        Some((on_disk.as_ref().map_or_else(embedded, |path| path.to_string_lossy().into()), on_disk))
    }

    /// Hands a step's calls over to its script, once that is no longer as it was generated.
    pub(super) fn with_step_script(&self, id: StepId, api: Api, plan: Plan) -> Result<Plan, Error> {
        let Some((name, on_disk)) = self.step_script() else { return Ok(plan) };
        if on_disk.is_none() && !self.unsaved.contains_key(&name) {
            return Ok(plan);
        }
        let (generated, data_name) = (id.standalone(api, self.lang)?, id.file_name(api, "", "data.js"));
        if let Some(path) = &on_disk {
            save::create_if_missing(path, &generated.code)?;
            generated.data.iter().try_for_each(|data| {
                save::create_if_missing(&path.with_file_name(&data_name), data).map(drop)
            })?;
        }
        let plan = Plan { files: plan.files.iter().cloned().chain(on_disk.clone()).collect(), ..plan };
        let main = self.read(Path::new(&name))?;
        let is_generated = |lang: Lang| id.standalone(api, lang).is_ok_and(|own| own.code == main.text());
        let Some(shaders) = plan.shaders.as_ref().filter(|_| !Lang::ALL.into_iter().any(is_generated)) else {
            return Ok(plan);
        };
        let data = generated.data.filter(|_| on_disk.is_none());
        let data = data.map(|data| (data_name, File::Bytes(data.as_bytes().into())));
        let shaders = id.fetched(api, shaders).into_iter().map(|(name, source)| (name, File::Text(source)));
        let program = Program {
            folder: on_disk.map(|path| Folder::of(&path, None, &self.unsaved)).transpose()?,
            provided: shaders.chain(data).collect(),
            timeout: self.timeout,
            ..Program::new(main)
        };
        Ok(Plan {
            program: runner::Program::Script(program.scripted()),
            drops_frames: true,
            settings: Vec::new(),
            ..plan
        })
    }

    fn read(&self, path: &Path) -> Result<Source, Error> {
        let name = path.to_string_lossy();
        self.unsaved.get(&*name).map_or_else(|| loader::read(path), |text| Ok(Source::new(&*name, text)))
    }
}

//! A step's shader files, and the plan that runs them.

use std::sync::Arc;

use super::{StepId, files};
use crate::diagnostic::{Error, Text, fill};
use crate::gl::Api;
use crate::language::Source;
use crate::runner::Plan;
use crate::scene::Shaders;

const OTHER_API: Text = Text::new(
    "step {step} has no {api} form; run it with `--api {other}`",
    "第 {step} 步没有 {api} 版本，请用 `--api {other}` 运行",
);

impl StepId {
    /// The paths of its files under `glsl/`: none when it does not run under this API.
    pub fn shader_paths(self, api: Api) -> Vec<String> {
        let dialects: &[&str] = if api == Api::WebGl1 { &["es100"] } else { &["es300", "wgsl"] };
        let stem = format!("{}-{}.", self.number(), self.step().name);
        let mut paths = Vec::new();
        for folder in dialects.iter().map(|dialect| format!("glsl/{dialect}/{}", self.lesson().folder)) {
            let names = files::names(&folder).filter(|name| name.starts_with(&stem));
            paths.extend(names.map(|name| format!("{folder}/{name}")));
        }
        paths
    }

    /// The APIs that it runs under, the default first.
    pub fn apis(self) -> Vec<Api> {
        Api::ALL.into_iter().filter(|api| !self.shader_paths(*api).is_empty()).collect()
    }

    /// The API to run under: the one asked for, or else the default.
    pub fn choose_api(self, asked: Option<Api>) -> Result<Api, Error> {
        let apis = self.apis();
        match asked {
            Some(api) if !apis.contains(&api) => {
                Err(Error(fill!(OTHER_API, step = self, api = api.name(), other = apis[0].name())))
            }
            _ => Ok(asked.unwrap_or(apis[0])),
        }
    }

    /// The step as the course has it.
    pub fn plan(self, api: Option<Api>) -> Result<Plan, Error> {
        let embedded = |path: &str| Ok(Source::new(path, files::text(path).unwrap_or_default()));
        self.plan_with(api, embedded)
    }

    /// The step, with each of its [`Self::shader_paths`] read through `load`.
    pub fn plan_with(
        self,
        api: Option<Api>,
        mut load: impl FnMut(&str) -> Result<Source, Error>,
    ) -> Result<Plan, Error> {
        let (api, step) = (self.choose_api(api)?, self.step());
        let mut programs = Vec::new();
        for stem in self.shader_paths(api).iter().filter_map(|path| path.strip_suffix(".vert")) {
            let shaders = Shaders::new(load(&format!("{stem}.vert"))?, load(&format!("{stem}.frag"))?);
            programs.push((stem.split_once('.').map_or("", |(_, pass)| pass).to_owned(), shaders));
        }
        let main = programs.extract_if(.., |(pass, _)| pass.is_empty()).next();
        let shaders = main.map(|(_, main)| Shaders { passes: programs, ..main });
        Ok(Plan {
            size: step.size,
            precision: step.precision,
            antialias: step.is_antialiased,
            settings: step.settings,
            rust_source: files::text,
            ..Plan::new(Arc::new(step.start), shaders, api)
        })
    }
}

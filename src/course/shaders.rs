//! A step's shader files, and the plan that runs them.

use std::sync::Arc;

use super::{Lesson, StepId, comments, files, lessons};
use crate::diagnostic::wording::source::WGSL_NO_VERTEX;
use crate::diagnostic::{Diagnostic, Error, Lang, Text, fill};
use crate::gl::Api;
use crate::javascript::Arithmetic;
use crate::language::{Source, wgsl};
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
        self.plan_in(api, Lang::En)
    }

    /// The same, with its comments in this language.
    pub fn plan_in(self, api: Option<Api>, lang: Lang) -> Result<Plan, Error> {
        let text = comments::files_in(lang);
        let embedded = |path: &str| Ok(Source::new(path, text(path).unwrap_or_default()));
        Ok(Plan { rust_source: text, ..self.plan_with(api, embedded)? })
    }

    /// Its [`Self::plan_in`] under each API that it has.
    pub fn plans(self, lang: Lang) -> Result<Vec<Plan>, Error> {
        self.apis().into_iter().map(|api| self.plan_in(Some(api), lang)).collect()
    }

    /// The step, with each of its [`Self::shader_paths`] read through `load`.
    pub fn plan_with(
        self,
        api: Option<Api>,
        mut load: impl FnMut(&str) -> Result<Source, Error>,
    ) -> Result<Plan, Error> {
        let (api, step) = (self.choose_api(api)?, self.step());
        let (mut programs, mut findings) = (Vec::new(), Vec::new());
        for path in self.shader_paths(api) {
            let (stem, shaders) = match path.rsplit_once('.') {
                Some((stem, "vert")) => {
                    (stem, Some(Shaders::new(load(&path)?, load(&format!("{stem}.frag"))?)))
                }
                Some((stem, "wgsl")) => (stem, translated(load(&path)?, &mut findings)),
                _ => continue,
            };
            programs.push(
                shaders
                    .map(|shaders| (stem.split_once('.').map_or("", |(_, pass)| pass).to_owned(), shaders)),
            );
        }
        let shaders = programs.into_iter().collect::<Option<Vec<_>>>().and_then(|mut passes| {
            let (_, main) = passes.extract_if(.., |(pass, _)| pass.is_empty()).next()?;
            Some(Shaders { passes, ..main })
        });
        Ok(Plan {
            size: step.size,
            precision: step.precision,
            antialias: step.is_antialiased,
            stencil: step.has_stencil,
            motion: step.motion,
            takes_keys: step.takes_keys,
            arithmetic: self.arithmetic(),
            settings: step.settings.iter().map(|name| name.to_string()).collect(),
            findings,
            rust_source: files::text,
            ..Plan::new(Arc::new(step.start), shaders, api)
        })
    }

    /// A step may call the functions of any lesson.
    fn arithmetic(self) -> Arithmetic {
        let of = |lesson: Lesson| files::text(&format!("lessons/{}/arithmetic.js", lesson.folder));
        let with_library =
            |own| Arithmetic::of_step(self.step().name, own, lessons().filter_map(of).collect());
        of(self.lesson()).map(with_library).unwrap_or_default()
    }
}

fn translated(source: Source, findings: &mut Vec<Diagnostic>) -> Option<Shaders> {
    let translation = wgsl::translate(&source).map_err(|error| findings.push(*error)).ok()?;
    findings.extend(translation.warnings);
    let Some(vertex) = translation.vertex else {
        findings.push(fill!(WGSL_NO_VERTEX).at(source.line_place(1)));
        return None;
    };
    Some(Shaders { wgsl: Some(source.into()), ..Shaders::new(vertex, translation.fragment) })
}

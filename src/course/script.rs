//! A step's calls in JavaScript: whole, to be run and edited, or in place of the Rust that the text quotes.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::text::Excerpt;
use super::{StepId, comments};
use crate::diagnostic::{Error, Lang, Place};
use crate::gl::Api;
use crate::javascript::{Script, Standalone};
use crate::language::highlight::Syntax;
use crate::language::{Source, Stage};
use crate::scene::Shaders;

impl StepId {
    /// Its calls in JavaScript, for a reader who follows the course under `chosen`.
    pub fn script(self, chosen: Api) -> Result<Arc<Script>, Error> {
        Ok(self.transcribed(chosen)?.0)
    }

    /// The script, and the shaders that it was made with. Making it needs GL, so it is made once.
    fn transcribed(self, chosen: Api) -> Result<Transcribed, Error> {
        static MADE: Mutex<BTreeMap<(StepId, &str), Transcribed>> = Mutex::new(BTreeMap::new());
        let made = || MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let api = self.choose_api(self.offers(chosen))?;
        if let Some(known) = made().get(&(self, api.name())) {
            return Ok(known.clone());
        }
        let plan = self.plan(Some(api))?;
        let transcribed = (Arc::new(plan.script(&plan.first_frame())?), plan.shaders);
        made().insert((self, api.name()), transcribed.clone());
        Ok(transcribed)
    }

    /// Such as `10.1-two-buffers.webgl1.js`: what `--edit` calls one of its files. The main program's pass is empty.
    pub fn file_name(self, api: Api, pass: &str, extension: &str) -> String {
        let pass = if pass.is_empty() { String::new() } else { format!(".{pass}") };
        format!("{self}-{}{pass}.{}.{extension}", self.step().name, api.name())
    }

    /// Each of these shaders, under the name that its script fetches it by.
    pub fn fetched(self, api: Api, shaders: &Shaders) -> Vec<(String, Arc<Source>)> {
        let passes = shaders.passes.iter().map(|(name, pass)| (name.as_str(), pass));
        let named = [("", shaders)].into_iter().chain(passes).flat_map(|(pass, shaders)| {
            shaders.sources().take(2).map(move |(stage, source)| {
                (
                    self.file_name(api, pass, if stage == Stage::Vertex { "vert" } else { "frag" }),
                    source.clone(),
                )
            })
        });
        named.collect()
    }

    /// The script as a file that runs by itself.
    pub fn standalone(self, api: Api, lang: Lang) -> Result<Standalone, Error> {
        let (script, shaders) = self.transcribed(api)?;
        let files = shaders.map(|shaders| self.fetched(api, &shaders)).unwrap_or_default();
        let file_of = |source: &Arc<Source>| Some(files.iter().find(|(_, own)| own == source)?.0.clone());
        let whole = script.standalone(&self.file_name(api, "", "data.js"), file_of);
        Ok(Standalone { code: comments::translate(&whole.code, Syntax::JavaScript, lang).into(), ..whole })
    }

    /// What stands for some Rust that this step's text quotes. `None` when that makes no call, or with no GL.
    pub fn in_javascript(self, rust: &Excerpt, api: Api, lang: Lang) -> Option<String> {
        let lines = rust.first_line..rust.first_line + rust.text.lines().count() as u32;
        let is_theirs = |place: &Place| place.file == rust.file && lines.contains(&place.line);
        // Arithmetic makes no call, but its JavaScript has the same comment.
        let is_about = |function: &str| {
            let function = comments::translate(function, Syntax::JavaScript, lang);
            let remarks = rust.text.lines().filter(|line| line.trim_start().starts_with("//"));
            remarks.map(comments::words).any(|words| words.len() > 20 && function.contains(words))
        };
        let has_calls = rust.text.contains("gl.");
        let steps =
            [self].into_iter().chain(self.lesson().steps().filter(|other| has_calls && *other != self));
        let mut steps = steps.filter(|_| rust.syntax() == Syntax::Rust);
        let code = steps.find_map(|step| step.script(api).ok()?.excerpt(is_theirs, is_about))?;
        Some(comments::translate(&code, Syntax::JavaScript, lang).into())
    }
}

type Transcribed = (Arc<Script>, Option<Shaders>);

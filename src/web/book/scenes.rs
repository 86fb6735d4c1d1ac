//! The runs behind one lesson's figures. Each script is made once, for both languages.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use serde_json::json;

use super::words;
use crate::course::text::Run;
use crate::course::{Lesson, comments};
use crate::diagnostic::{Error, Lang, Text, fill};
use crate::gl::Api;
use crate::javascript::Script;
use crate::language::highlight::Syntax;
use crate::picture::{Alpha, Picture};
use crate::runner;

#[derive(Default)]
pub struct Scenes {
    /// Each with what tells it from the others, and whether its shaders are translated from WGSL.
    scripts: Vec<(String, Script, bool)>,
    /// By command, and by the language of the lines that they quote.
    outcomes: FxHashMap<(String, Lang), runner::Run>,
    /// By their paths within the book.
    pub pictures: Vec<(String, Vec<u8>)>,
}

impl Scenes {
    /// The place of a run's script in the lesson's list.
    pub fn scene(&mut self, run: &Run, api: Api) -> Result<usize, Error> {
        let (plan, frame) = run.plan(api, Lang::En)?;
        let key = format!("{:?}", (run.step, plan.api, run.size, &run.skips, &run.settings));
        let index = self.scripts.iter().position(|(known, ..)| *known == key).unwrap_or(self.scripts.len());
        if index == self.scripts.len() {
            let is_wgsl = plan.shaders.as_ref().is_some_and(|shaders| shaders.wgsl.is_some());
            self.scripts.push((key, plan.script_at_one_size(&frame)?, is_wgsl));
        }
        Ok(index)
    }

    /// What the run draws and reports on this machine.
    pub fn outcome(&mut self, run: &Run, api: Api, lang: Lang) -> Result<&runner::Run, Error> {
        Ok(match self.outcomes.entry((run.command(api), lang)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => {
                let (plan, frame) = run.plan(api, lang)?;
                unknown.insert(plan.run(&frame)?)
            }
        })
    }

    /// The path of what the run draws on this machine.
    pub fn still(&mut self, run: &Run) -> Result<String, Error> {
        let path =
            format!("pictures/{}-{:08x}.png", run.step, crc32fast::hash(run.command(Api::WebGl1).as_bytes()));
        if self.pictures.iter().all(|(known, _)| *known != path) {
            let png = png(self.outcome(run, Api::WebGl1, Lang::En)?.picture.as_ref());
            self.pictures.push((path.clone(), png));
        }
        Ok(path)
    }

    /// The data of all its scenes, each piece once.
    fn data(&self) -> Vec<&str> {
        let mut shared = Vec::new();
        for (_, literal) in self.scripts.iter().flat_map(|(_, script, _)| &script.data) {
            shared.extend((!shared.contains(&literal.as_str())).then_some(literal.as_str()));
        }
        shared
    }

    /// Declares `SHARED`, which serves both languages.
    pub fn data_script(&self) -> String {
        format!("const SHARED = [\n{}];\n", self.data().join(",\n"))
    }

    /// Declares `SCENES`.
    pub fn script(&self, lang: Lang) -> String {
        let (shared, mut scenes) = (self.data(), String::new());
        for (_, script, is_wgsl) in &self.scripts {
            let member = |(name, literal): &(String, String)| {
                Some(format!("{name}: SHARED[{}], ", shared.iter().position(|known| known == literal)?))
            };
            let data: String = script.data.iter().filter_map(member).collect();
            let sources = script.sources.iter().map(|(name, source)| {
                let text = comments::translate(source.text(), Syntax::Glsl, lang);
                json!({ "name": name, "file": source.path(), "label": label(name).get(lang), "text": text })
            });
            let about = json!({
                "context": script.context_name(),
                "antialias": script.antialias,
                "stencil": script.stencil,
                "isAnimated": script.is_animated,
                "isSteered": (["frame.mouse", "frame.keys"].iter().any(|input| script.code().contains(input))),
                "isTranslated": is_wgsl,
                "sources": sources.collect::<Vec<_>>(),
            });
            let names: Vec<&str> = script.sources.iter().map(|(name, _)| name.as_str()).collect();
            scenes += &format!(
                "{{ ...{about},\ndata: {{ {data}}},\nasync start(canvas, gl, frame, DATA, [{}]) {{\n{}return {{ resize, draw }};\n}} }},\n",
                names.join(", "),
                comments::translate(&script.code(), Syntax::JavaScript, lang)
            );
        }
        format!("const SCENES = [\n{scenes}];\n")
    }
}

pub fn data_path(lesson: Lesson) -> String {
    format!("scenes/{}.js", lesson.folder)
}

pub fn script_path(lesson: Lesson, lang: Lang) -> String {
    format!("scenes/{}.{}.js", lesson.folder, lang.code())
}

/// The editor's name for a source such as `vertexSource`, or `sceneFragmentSource` in the pass `scene`.
fn label(name: &str) -> Text {
    let name = name.to_lowercase();
    let (pass, stage) = match name.rsplit_once("fragmentsource") {
        Some((pass, _)) => (pass, words::FRAGMENT),
        None => (name.rsplit_once("vertexsource").unwrap_or_default().0, words::VERTEX),
    };
    if pass.is_empty() { stage } else { fill!(words::OF_PASS, stage = stage, pass = pass) }
}

/// One black pixel stands for a picture that could not be drawn.
pub fn png(picture: Option<&Picture>) -> Vec<u8> {
    picture.unwrap_or(&Picture::new(1, 1, vec![0; 4])).to_png(Alpha::Opaque)
}

//! The runs behind one lesson's figures. Each is made once, for both languages.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use serde_json::json;

use crate::course::text::Run;
use crate::diagnostic::{Error, Text};
use crate::gl::Api;
use crate::javascript::Script;
use crate::picture::{Alpha, Picture};
use crate::runner;

#[derive(Default)]
pub struct Scenes {
    /// Each with what tells it from the others, and whether its shaders are translated from WGSL.
    scripts: Vec<(String, Script, bool)>,
    /// By command.
    outcomes: FxHashMap<String, runner::Run>,
    /// By their paths within the book.
    pub pictures: Vec<(String, Vec<u8>)>,
}

impl Scenes {
    /// The place of a run's script in the lesson's list, and what the reader should be told about it.
    pub fn scene(&mut self, run: &Run, api: Api) -> Result<(usize, Vec<Text>), Error> {
        let (plan, frame) = run.plan(api)?;
        let key = format!("{:?}", (run.step, plan.api, run.size, &run.skips, &run.settings));
        let index = self.scripts.iter().position(|(known, ..)| *known == key).unwrap_or(self.scripts.len());
        if index == self.scripts.len() {
            let is_wgsl = plan.shaders.as_ref().is_some_and(|shaders| shaders.wgsl.is_some());
            self.scripts.push((key, plan.script_at_one_size(&frame)?, is_wgsl));
        }
        Ok((index, self.scripts[index].1.note().into_iter().collect()))
    }

    /// What the run draws and reports on this machine.
    pub fn outcome(&mut self, run: &Run, api: Api) -> Result<&runner::Run, Error> {
        Ok(match self.outcomes.entry(run.command(api)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => {
                let (plan, frame) = run.plan(api)?;
                unknown.insert(plan.run(&frame)?)
            }
        })
    }

    /// The path of what the run draws on this machine.
    pub fn still(&mut self, run: &Run) -> Result<String, Error> {
        let path =
            format!("pictures/{}-{:08x}.png", run.step, crc32fast::hash(run.command(Api::WebGl1).as_bytes()));
        if self.pictures.iter().all(|(known, _)| *known != path) {
            let png = png(self.outcome(run, Api::WebGl1)?.picture.as_ref());
            self.pictures.push((path.clone(), png));
        }
        Ok(path)
    }

    /// Declares `SCENES`. Data that several of them need is written once.
    pub fn script(&self) -> String {
        let (mut shared, mut scenes) = (Vec::<&str>::new(), String::new());
        for (_, script, is_wgsl) in &self.scripts {
            let mut data = String::new();
            for (name, literal) in &script.data {
                let index = shared.iter().position(|known| known == literal).unwrap_or(shared.len());
                shared.extend((index == shared.len()).then_some(literal.as_str()));
                data += &format!("{name}: SHARED[{index}], ");
            }
            let sources = script
                .sources
                .iter()
                .map(|(name, source)| json!({ "name": name, "file": source.path(), "text": source.text() }));
            let about = json!({
                "context": script.context_name(),
                "antialias": script.antialias,
                "isAnimated": script.is_animated,
                "isTranslated": is_wgsl,
                "sources": sources.collect::<Vec<_>>(),
            });
            let names: Vec<&str> = script.sources.iter().map(|(name, _)| name.as_str()).collect();
            scenes += &format!(
                "{{ ...{about},\ndata: {{ {data}}},\nasync start(canvas, gl, frame, DATA, [{}]) {{\n{}return {{ resize, draw }};\n}} }},\n",
                names.join(", "),
                script.code()
            );
        }
        format!("const SHARED = [\n{}];\nconst SCENES = [\n{scenes}];\n", shared.join(",\n"))
    }
}

/// One black pixel stands for a picture that could not be drawn.
pub fn png(picture: Option<&Picture>) -> Vec<u8> {
    picture.unwrap_or(&Picture::new(1, 1, vec![0; 4])).to_png(Alpha::Opaque)
}

//! Writes an outline as a script.

mod arguments;
mod calls;
mod extensions;
mod loops;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::names::Names;
use super::outline::{Outline, Simulation};
use super::statement::Statement;
use super::text::float;
use super::{Line, Script, Ticks, arithmetic, resize};
use crate::diagnostic::Place;
use crate::gl::{Api, Buffer, Canvas, Command, Linked, Object, Outcome, Program};
use crate::language::Source;
use crate::picture::Picture;

const HELPERS: [&str; 5] = [
    include_str!("../helpers/calendar.js"),
    include_str!("../helpers/decode.js"),
    include_str!("../helpers/load-image.js"),
    include_str!("../helpers/matrices.js"),
    include_str!("../helpers/pack-block.js"),
];

#[derive(Default)]
struct Writer {
    is_webgl2: bool,
    names: Names,
    lines: Vec<Line>,
    depth: usize,
    /// Where the call that is being written was made.
    origin: Option<Place>,
    /// Where declarations go while a function is being written, so that they run once.
    top_level: Option<usize>,
    sources: Vec<(String, Arc<Source>)>,
    data: Vec<(String, String)>,
    /// Pictures that came from files.
    images: Vec<Arc<Picture>>,
    swapped: Vec<Object>,
    programs: Vec<Arc<Linked>>,
    program: Option<Program>,
    /// By target.
    buffers: FxHashMap<u32, Option<Buffer>>,
    /// What the scene has asked for. The numbers are this driver's, so the script uses the variables.
    answers: Vec<Answer>,
}

struct Answer {
    question: Command,
    program: Program,
    number: Option<u32>,
    variable: String,
}

impl Outline {
    /// `passes` names the fragment shaders of the programs other than the main one.
    pub fn write(&self, canvas: Canvas, passes: &[(&str, &Arc<Source>)], images: &[Arc<Picture>]) -> Script {
        let (setup, frame) = (&self.calls.setup, &self.calls.frame);
        let ticked = self.simulation.iter().flat_map(|simulation| &simulation.tick);
        let per_frame: Vec<Statement> = frame.iter().chain(ticked).cloned().collect();
        let linked = setup.iter().filter_map(|statement| match &statement.call.outcome {
            Outcome::Linked(linked) => Some(linked.clone()),
            _ => None,
        });
        let mut writer = Writer {
            is_webgl2: canvas.api == Api::Gles3,
            names: Names::new(setup.iter().chain(&self.questions).chain(&per_frame), passes),
            images: images.to_vec(),
            swapped: self.swaps.concat(),
            programs: linked.collect(),
            ..Writer::default()
        };
        let [once, again] = resize::split(setup, &per_frame);
        writer.line("// Set-up, which runs once.");
        writer.ask_for_extensions(setup.iter().chain(&per_frame));
        writer.statements(&once);
        writer.statements(&self.questions);
        writer.resize(&again);
        writer.draw(self);

        let Writer { lines, sources, data, .. } = writer;
        let code: String = lines.iter().flat_map(|line| [&line.text, "\n"]).collect();
        Script {
            api: canvas.api,
            antialias: canvas.antialias,
            stencil: canvas.stencil,
            sizing: self.sizing,
            is_animated: self.is_animated(),
            helpers: arithmetic::functions_called(&code, &[&self.library[..], &HELPERS].concat()),
            arithmetic: arithmetic::functions_called(&code, &self.library),
            sources,
            lines,
            data,
        }
    }
}

impl Writer {
    fn api(&self) -> Api {
        if self.is_webgl2 { Api::Gles3 } else { Api::WebGl1 }
    }

    fn resize(&mut self, statements: &[Statement]) {
        self.function(
            "Runs before the first frame, and whenever the canvas changes size.",
            "resize()",
            |writer| {
                if !statements.iter().any(resize::is_whole_viewport) {
                    writer.line("gl.viewport(0, 0, canvas.width, canvas.height);");
                }
                writer.statements(statements);
            },
        );
    }

    fn draw(&mut self, outline: &Outline) {
        let frame = &outline.calls.frame;
        if outline.simulation.is_some() {
            self.gap();
            self.line("// How far the simulation has got.\nlet tick = Infinity;");
        }
        self.function("Runs for every frame.", "draw(frame)", |writer| match &outline.simulation {
            Some(simulation) => writer.simulation(simulation, frame, &outline.swaps),
            None => {
                writer.statements(frame);
                writer.swaps(&outline.swaps);
            }
        });
    }

    fn simulation(&mut self, simulation: &Simulation, frame: &[Statement], swaps: &[[Object; 2]]) {
        let Ticks { per_second, first, last } = simulation.ticks;
        let (before, after) = frame.split_at(simulation.position.min(frame.len()));
        self.line(&format!("const elapsed = Math.round(frame.time * {});", float(per_second)));
        self.line(&format!("const wanted = ((elapsed % {last}) + {last}) % {last};"));
        self.line("// A simulation cannot run backwards. To reach an earlier tick, start again.");
        self.block("if (tick > wanted)", |writer| {
            writer.statements(&simulation.restart);
            writer.line(&format!("tick = {first};"));
        });
        self.statements(before);
        self.block("for (; tick < wanted; tick++)", |writer| {
            writer.statements(&simulation.tick);
            writer.swaps(swaps);
        });
        self.statements(after);
    }

    fn swaps(&mut self, swaps: &[[Object; 2]]) {
        if !swaps.is_empty() {
            self.line("// What has just been drawn is read next time.");
        }
        for pair in swaps {
            if let [Some(a), Some(b)] = pair.map(|object| self.names.of(object)) {
                self.line(&format!("[{a}, {b}] = [{b}, {a}];"));
            }
        }
    }

    fn function(&mut self, comment: &str, head: &str, body: impl FnOnce(&mut Self)) {
        self.gap();
        self.top_level = Some(self.lines.len());
        self.line(&format!("// {comment}"));
        self.block(&format!("function {head}"), body);
        self.top_level = None;
    }

    fn block(&mut self, head: &str, body: impl FnOnce(&mut Self)) {
        self.line(&format!("{head} {{"));
        self.depth += 1;
        body(self);
        self.depth -= 1;
        self.line("}");
    }

    /// Declares a constant outside any function, and returns its name.
    fn constant(&mut self, wanted: &str, value: &str) -> String {
        let name = self.names.fresh(wanted);
        let declaration =
            format!("const {name} = {value};{}", if self.top_level.is_some() { "\n" } else { "" });
        let at = self.top_level.unwrap_or(self.lines.len());
        let lines = declaration.split('\n').map(|text| Line { text: text.to_owned(), origin: None });
        self.lines.splice(at..at, lines);
        self.top_level = self.top_level.map(|at| at + declaration.split('\n').count());
        name
    }

    /// Adds a member to `DATA`, and returns how to reach it.
    fn datum(&mut self, wanted: &str, literal: String) -> String {
        if let Some((name, _)) = self.data.iter().find(|(_, known)| wanted == "image" && *known == literal) {
            return format!("DATA.{name}");
        }
        let name = self.names.fresh(wanted);
        self.data.push((name.clone(), literal));
        format!("DATA.{name}")
    }

    fn line(&mut self, text: &str) {
        for text in text.split('\n') {
            let text = format!("{}{text}", "  ".repeat(self.depth));
            self.lines.push(Line { text, origin: self.origin.take() });
        }
    }

    /// An empty line, unless a block or a comment has only just begun.
    fn gap(&mut self) {
        let opens =
            |line: &Line| line.text.is_empty() || line.text.ends_with('{') || line.text.starts_with("//");
        if !self.lines.last().is_none_or(opens) {
            self.lines.push(Line { text: String::new(), origin: None });
        }
    }
}

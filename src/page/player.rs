//! Does one canvas's steps on a `Gl`.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::sources::Shared;
use super::stream::{Call, Step};
use super::wire::{Argument, Context};
use crate::diagnostic::{Diagnostic, Place};
use crate::gl::js::{JsCall, JsValue, TypeError};
use crate::gl::{Api, Canvas, Command, Gl};
use crate::language::Source;

/// Of each kind of thing that is remembered for findings.
const MOST_KEPT: usize = 256;

pub struct Player {
    sources: Shared,
    /// By the page's numbers.
    handles: FxHashMap<u32, JsValue>,
    shaders: Vec<GivenShader>,
    /// The first use of each call that `Gl` does not have.
    pub unsupported: Vec<(Arc<str>, Place)>,
    /// Why the first few calls that threw did so.
    pub thrown: Vec<Diagnostic>,
    pub has_painted: bool,
}

/// A shader's text, and the line that gave it to WebGL.
pub struct GivenShader {
    text: Arc<str>,
    pub source: Arc<Source>,
    pub place: Place,
    pub is_from_library: bool,
}

impl Context {
    pub fn canvas(&self) -> Canvas {
        let api = if self.version == 1 { Api::WebGl1 } else { Api::Gles3 };
        let asked = self.attributes;
        Canvas {
            antialias: asked.antialias,
            preserve_drawing_buffer: asked.preserve_drawing_buffer,
            alpha: asked.alpha,
            premultiplied_alpha: asked.premultiplied_alpha,
            depth: asked.depth,
            stencil: asked.stencil,
            ..Canvas::new(api, side(self.width), side(self.height))
        }
    }
}

fn side(pixels: u32) -> u32 {
    pixels.clamp(1, Canvas::MAX_SIDE)
}

impl Player {
    pub fn new(sources: Shared) -> Self {
        let (handles, shaders, unsupported, thrown) = Default::default();
        Self { sources, handles, shaders, unsupported, thrown, has_painted: false }
    }

    /// Gives the answer when the step is a call that `Gl` has.
    pub fn play(&mut self, gl: &Gl, step: &Step) -> Option<Result<JsValue, TypeError>> {
        match step {
            Step::BeginFrame => {
                self.has_painted = true;
                gl.begin_frame();
            }
            Step::Resize(width, height, site) => {
                gl.submit_at(Command::Resize { width: side(*width), height: side(*height) }, site.clone());
            }
            Step::Number(numbering) => gl.link_like(numbering.clone()),
            Step::Call(call @ Call { known: Some(known), .. }) => return Some(self.call(gl, *known, call)),
            Step::Call(Call { name, site, .. }) => {
                if self.unsupported.len() < MOST_KEPT
                    && self.unsupported.iter().all(|(known, _)| known != name)
                {
                    self.unsupported.push((name.clone(), site.place()));
                }
            }
        }
        None
    }

    pub fn value(&self, argument: &Argument) -> JsValue {
        match argument {
            Argument::Value(value) => value.clone(),
            // Its create call was left out, or is not one that we have.
            Argument::Handle(id) => self.handles.get(id).cloned().unwrap_or(JsValue::Null),
        }
    }

    pub fn forget(&mut self, handles: &[u32]) {
        handles.iter().for_each(|id| drop(self.handles.remove(id)));
    }

    /// The latest first.
    pub fn shaders(&self) -> impl Iterator<Item = &GivenShader> {
        self.shaders.iter().rev()
    }

    fn call(&mut self, gl: &Gl, known: JsCall, call: &Call) -> Result<JsValue, TypeError> {
        let arguments: smallvec::SmallVec<[JsValue; 6]> =
            call.arguments.iter().map(|argument| self.value(argument)).collect();
        if let [_, JsValue::String(text)] = &arguments[..]
            && &*call.name == "shaderSource"
        {
            self.name_shader(gl, text, call);
        }
        let answer = gl.call_js(known, &arguments, call.site.clone()).inspect_err(|TypeError(why)| {
            if self.thrown.len() < MOST_KEPT && !self.thrown.contains(why) {
                self.thrown.push((**why).clone());
            }
        })?;
        if call.made != 0 && matches!(answer, JsValue::Object(_)) {
            self.handles.insert(call.made, answer.clone());
        }
        Ok(answer)
    }

    fn name_shader(&mut self, gl: &Gl, text: &Arc<str>, call: &Call) {
        let known = self
            .shaders
            .iter()
            .position(|shader| shader.text == *text)
            .map(|index| self.shaders.remove(index));
        let source =
            known.map_or_else(|| Arc::new(self.sources.lock().unwrap().shader(text)), |known| known.source);
        gl.name_source(source.clone());
        if self.shaders.len() == MOST_KEPT {
            self.shaders.remove(0);
        }
        let (place, is_from_library) = (call.site.place(), call.is_from_library);
        self.shaders.push(GivenShader { text: text.clone(), source, place, is_from_library });
    }
}

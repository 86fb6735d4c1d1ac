//! Builds the instrumented copies of a recording's programs.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Replay;
use super::variant::{Purpose, Variant};
use crate::diagnostic::{Error, Text, fill};
use crate::gl::{Command, Compiled, Gl, Interface, Linked, Program};
use crate::language::instrument::{Instrumented, Mode, interface_name};
use crate::language::{HEIGHT_UNIFORM, Source, Stage, instrument};

impl Replay<'_> {
    /// The shader, if any, that an experiment ran with zeros for inputs that its program never got.
    pub fn starved_shader(&self) -> Option<Arc<Compiled>> {
        self.variants.starved.clone()
    }

    /// Says that `recorded` was only there to keep the inputs of `original`, which is the one to look inside.
    pub fn stand_in(&mut self, recorded: Arc<Source>, original: Arc<Compiled>) {
        self.variants.stand_in = Some((recorded, original));
    }

    fn linked(&self) -> Result<&Arc<Linked>, Error> {
        let linked = self.state.programs.in_use().and_then(|program| program.linked.as_ref());
        linked.filter(|linked| linked.succeeded).ok_or(Error(NO_PROGRAM))
    }

    /// One stage of the program in use.
    pub(super) fn shader(&self, stage: Stage) -> Result<Arc<Compiled>, Error> {
        let shader = self.linked()?.shader(stage).ok_or(NO_PROGRAM)?;
        let stand_in = self.variants.stand_in.as_ref().filter(|(recorded, _)| *recorded == shader.source);
        Ok(stand_in.map_or(shader, |(_, original)| original).clone())
    }

    pub(super) fn variant(&mut self, purpose: Purpose) -> Result<Rc<Variant>, Error> {
        let linked = self.linked()?.clone();
        let mut built = self.variants.built.iter();
        if let Some((.., variant)) =
            built.find(|(of, known, _)| Arc::ptr_eq(of, &linked) && *known == purpose)
        {
            return Ok(variant.clone());
        }
        let (vertex, fragment) = (self.shader(Stage::Vertex)?, self.shader(Stage::Fragment)?);
        let print = |shader: &Compiled, mode| instrument::instrument(&shader.source, &shader.analysis, mode);
        let vertex = print(&vertex, if let Purpose::Vertex(mode) = &purpose { mode } else { &Mode::Vertex });
        let Instrumented { text, sites, spreads } = match &purpose {
            Purpose::Cover => {
                Instrumented { text: instrument::FLAT_FRAGMENT.to_owned(), ..Default::default() }
            }
            Purpose::Vertex(_) => Instrumented { text: instrument::CAPTURE_FRAGMENT.to_owned(), ..vertex },
            Purpose::Fragment(mode) => print(&fragment, mode),
        };
        let program = self.gl.with_es3(|| build(&self.gl, [&vertex.text, &text], &linked.interface));
        let program =
            program.map_err(|log| fill!(NOT_BUILT, file = fragment.source.path(), log = log.trim()))?;
        if self.gl.state().programs.interface(program).is_some_and(|copy| reads_more(copy, &linked.interface))
        {
            self.variants.starved = Some(fragment);
        }
        let variant = Rc::new(Variant {
            program,
            ask: self.gl.get_uniform_location(program, instrument::ASK),
            sites,
            spreads,
        });
        self.variants.built.push((linked, purpose, variant.clone()));
        Ok(variant)
    }

    /// Puts a copy in use, with the uniforms and block bindings that the original has now.
    pub(super) fn use_variant(&self, Variant { program, .. }: &Variant) {
        let (gl, program) = (&self.gl, *program);
        let Some(original) = self.state.programs.in_use() else { return };
        let Some(interface) = original.interface() else { return };
        gl.use_program(Some(program));
        for (uniform, words) in interface.uniforms.iter().zip(&original.values) {
            let (Some(words), setter) = (words.as_deref(), uniform.ty.setter().for_slice()) else { continue };
            let location = gl.get_uniform_location(program, &interface_name(&uniform.name));
            self.submit(Command::Uniform { location, setter, words: words.into() });
        }
        // WGSL's `position` is worked out from this, which a scene has no need to set while it has no effect.
        if interface.find_uniform(HEIGHT_UNIFORM).is_none() {
            let location = gl.get_uniform_location(program, &interface_name(HEIGHT_UNIFORM));
            gl.uniform_1_f32(location.as_ref(), self.state.target_size().1 as f32);
        }
        for (block, binding) in interface.blocks.iter().zip(&original.block_bindings) {
            if let Some(index) = gl.get_uniform_block_index(program, &interface_name(&block.name)) {
                gl.uniform_block_binding(program, index, *binding);
            }
        }
    }
}

const NO_PROGRAM: Text = Text::new(
    "this draw has no working program to look inside",
    "这次绘制没有可用的着色器程序，无法查看其内部",
);

const NOT_BUILT: Text = Text::new(
    "the driver cannot build `{file}` with the probe's additions: {log}",
    "驱动无法编译加入了探针代码的 `{file}`：{log}",
);

/// The program, with its attributes where the original's were, or else the log.
fn build(gl: &Gl, texts: [&str; 2], original: &Interface) -> Result<Program, String> {
    let program = gl.create_program()?;
    for (text, stage) in texts.into_iter().zip([glow::VERTEX_SHADER, glow::FRAGMENT_SHADER]) {
        let shader = gl.create_shader(stage)?;
        gl.shader_source(shader, text);
        gl.compile_shader(shader);
        if !gl.get_shader_compile_status(shader) {
            return Err(gl.get_shader_info_log(shader));
        }
        gl.attach_shader(program, shader);
    }
    for input in &original.attributes {
        gl.bind_attrib_location(program, input.location, &interface_name(&input.name));
    }
    gl.link_program(program);
    if gl.get_program_link_status(program) { Ok(program) } else { Err(gl.get_program_info_log(program)) }
}

/// Whether the copy has an attribute, a uniform or an end of an array that the original lacks.
fn reads_more(copy: &Interface, original: &Interface) -> bool {
    let inputs = |interface: &Interface| -> Vec<(String, usize)> {
        let uniforms = interface.uniforms.iter().filter(|uniform| uniform.member.is_none());
        let attributes = interface.attributes.iter().map(|input| (input.name.clone(), 1));
        uniforms.map(|uniform| (uniform.name.clone(), uniform.word_count())).chain(attributes).collect()
    };
    let given = inputs(original).into_iter().chain([(HEIGHT_UNIFORM.to_owned(), 1)]);
    let held: FxHashMap<String, usize> = given.map(|(name, size)| (interface_name(&name), size)).collect();
    let mut needed =
        inputs(copy).into_iter().filter(|(name, _)| name != instrument::ASK && !name.starts_with("gl_"));
    needed.any(|(name, size)| held.get(&name).is_none_or(|held| *held < size))
}

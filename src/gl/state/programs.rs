//! Shaders, programs and their uniforms.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::gl::{
    ActiveUniform, Call, Command, Compiled, Form, Interface, Linked, Object, ObjectKind, Outcome, Program,
    Shader, UniformLocation,
};
use crate::language::{Source, Stage};

#[derive(Clone, Debug, Default)]
pub struct Programs {
    /// Deleted ones stay, since GL keeps them working while they are attached or in use.
    pub shaders: FxHashMap<Shader, ShaderState>,
    pub programs: FxHashMap<Program, ProgramState>,
    pub locations: FxHashMap<UniformLocation, Located>,
    pub current: Option<Program>,
}

#[derive(Clone, Debug)]
pub struct ShaderState {
    pub stage: Stage,
    pub source: Option<Arc<Source>>,
    pub compiled: Option<Arc<Compiled>>,
    deleted: bool,
}

#[derive(Clone, Debug, Default)]
pub struct ProgramState {
    pub attached: Vec<Shader>,
    /// The latest link, whether or not it succeeded.
    pub linked: Option<Arc<Linked>>,
    /// For each active uniform, its bits once it has been set.
    pub values: Vec<Option<Vec<u32>>>,
    /// For each active block, the binding point that it reads.
    pub block_bindings: Vec<u32>,
    /// The locations handed out since the latest link.
    pub locations: FxHashMap<Arc<str>, UniformLocation>,
    sampler_indices: Vec<usize>,
    deleted: bool,
}

/// What a uniform location stands for.
#[derive(Clone, Debug)]
pub struct Located {
    pub program: Program,
    /// A location goes stale when its program is linked again.
    pub linked: Arc<Linked>,
    pub index: usize,
    pub element: u32,
}

impl Located {
    pub fn uniform(&self) -> &ActiveUniform {
        &self.linked.interface.uniforms[self.index]
    }
}

impl ProgramState {
    /// The inputs, if the latest link succeeded.
    pub fn interface(&self) -> Option<&Interface> {
        self.linked.as_ref().filter(|linked| linked.succeeded).map(|linked| &linked.interface)
    }

    /// Each sampler with its texture units. One that was never set reads unit 0.
    pub fn samplers(&self) -> impl Iterator<Item = (&ActiveUniform, &[u32])> {
        self.sampler_indices.iter().filter_map(|&index| {
            Some((&self.interface()?.uniforms[index], self.values[index].as_deref().unwrap_or(&[0])))
        })
    }

    fn link(&mut self, linked: &Arc<Linked>) {
        let uniforms = &linked.interface.uniforms;
        self.values = vec![None; uniforms.len()];
        self.sampler_indices = (0..uniforms.len()).filter(|&index| uniforms[index].is_sampler()).collect();
        self.block_bindings = vec![0; linked.interface.blocks.len()];
        self.locations.clear();
        self.linked = Some(linked.clone());
    }
}

impl Programs {
    pub fn in_use(&self) -> Option<&ProgramState> {
        self.programs.get(&self.current?)
    }

    pub fn interface(&self, program: Program) -> Option<&Interface> {
        self.programs.get(&program)?.interface()
    }

    pub(super) fn holds(&self, Object { kind, id }: Object) -> bool {
        match kind {
            ObjectKind::Shader => self.shaders.get(&Shader(id)).is_some_and(|shader| !shader.deleted),
            ObjectKind::Program => self.programs.get(&Program(id)).is_some_and(|program| !program.deleted),
            _ => self.locations.contains_key(&UniformLocation(id)),
        }
    }

    #[inline]
    pub(super) fn apply(&mut self, call: &Call) {
        // `None` is a call about an object that a shortened recording no longer holds.
        self.try_apply(call);
    }

    #[inline]
    fn try_apply(&mut self, call: &Call) -> Option<()> {
        match (&call.command, &call.outcome) {
            (&Command::CreateShader { shader, shader_type }, _) => {
                let stage = if shader_type == glow::VERTEX_SHADER { Stage::Vertex } else { Stage::Fragment };
                self.shaders
                    .insert(shader, ShaderState { stage, source: None, compiled: None, deleted: false });
            }
            (&Command::Create { object: Object { kind: ObjectKind::Program, id } }, _) => {
                self.programs.insert(Program(id), ProgramState::default());
            }
            (&Command::Delete { object: Object { kind: ObjectKind::Shader, id } }, _) => {
                self.shaders.get_mut(&Shader(id))?.deleted = true;
            }
            (&Command::Delete { object: Object { kind: ObjectKind::Program, id } }, _) => {
                self.programs.get_mut(&Program(id))?.deleted = true;
            }
            (Command::ShaderSource { shader, source }, _) => {
                self.shaders.get_mut(shader)?.source = Some(source.clone())
            }
            (Command::CompileShader { shader }, Outcome::Compiled(compiled)) => {
                self.shaders.get_mut(shader)?.compiled = Some(compiled.clone());
            }
            (Command::AttachShader { program, shader }, _) => {
                self.programs.get_mut(program)?.attached.push(*shader)
            }
            (Command::DetachShader { program, shader }, _) => {
                self.programs.get_mut(program)?.attached.retain(|attached| attached != shader);
            }
            (Command::LinkProgram { program }, Outcome::Linked(linked)) => {
                self.programs.get_mut(program)?.link(linked)
            }
            (Command::UseProgram { program }, _) => self.current = *program,
            (&Command::UniformBlockBinding { program, index, binding }, _) => {
                *self.programs.get_mut(&program)?.block_bindings.get_mut(index as usize)? = binding;
            }
            (&Command::GetUniformLocation { location, program, ref name }, _) => {
                let state = self.programs.get_mut(&program)?;
                let linked = state.linked.clone()?;
                let (index, element) = linked.interface.find_uniform(name)?;
                if linked.interface.uniforms[index].member.is_none() {
                    state.locations.insert(name.clone(), location);
                    self.locations.insert(location, Located { program, linked, index, element });
                }
            }
            (Command::Uniform { location: Some(location), setter, words }, _) => {
                let located = self.locations.get(location)?;
                let uniform = located.uniform();
                let stored = self.programs.get_mut(&located.program)?.values.get_mut(located.index)?;
                let stored = stored.get_or_insert_with(|| vec![0; uniform.word_count()]);
                let stored = stored.get_mut(located.element as usize * uniform.ty.components()..)?;
                let side = usize::from(setter.size);
                for (index, slot) in stored.iter_mut().take(words.len()).enumerate() {
                    *slot = words[match setter.form {
                        Form::Matrix { transpose: true } => transposed(index, side),
                        _ => index,
                    }];
                }
            }
            _ => {}
        }
        Some(())
    }
}

/// The index of the same cell in a list of square matrices stored by rows.
fn transposed(index: usize, side: usize) -> usize {
    let cell = index % (side * side);
    index - cell + cell % side * side + cell / side
}

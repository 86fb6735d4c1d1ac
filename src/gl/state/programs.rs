//! Shaders, programs and their uniforms.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::objects::Life;
use crate::gl::{
    ActiveUniform, Compiled, Form, Interface, Linked, Program, Scalar, Setter, Shader, UniformLocation,
};
use crate::language::{Source, Stage};

/// A deleted shader stays while it is attached, and a deleted program while it is in use.
#[derive(Clone, Debug, Default)]
pub struct Programs {
    pub shaders: FxHashMap<Shader, ShaderState>,
    pub programs: FxHashMap<Program, ProgramState>,
    /// Those of each program's last two links.
    pub locations: FxHashMap<UniformLocation, Located>,
    pub current: Option<Program>,
}

#[derive(Clone, Debug)]
pub struct ShaderState {
    pub stage: Stage,
    pub source: Option<Arc<Source>>,
    pub compiled: Option<Arc<Compiled>>,
    attachments: usize,
    pub(super) life: Life,
}

#[derive(Clone, Debug, Default)]
pub struct ProgramState {
    pub attached: Vec<Shader>,
    /// What the next link is to heed: the attributes' locations, and the outputs to capture with their layout.
    pub bound_attributes: FxHashMap<Arc<str>, u32>,
    pub captures: Option<(Vec<String>, u32)>,
    /// The latest link, whether or not it succeeded.
    pub linked: Option<Arc<Linked>>,
    pub is_validated: bool,
    /// For each active uniform, its bits once it has been set.
    pub values: Vec<Option<Vec<u32>>>,
    /// For each active block, the binding point that it reads.
    pub block_bindings: Vec<u32>,
    /// The locations handed out since the latest link.
    pub locations: FxHashMap<Arc<str>, UniformLocation>,
    stale_locations: Vec<UniformLocation>,
    sampler_indices: Vec<usize>,
    pub(super) life: Life,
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
    #[inline]
    pub fn uniform(&self) -> &ActiveUniform {
        &self.linked.interface.uniforms[self.index]
    }
}

impl ProgramState {
    /// The inputs, if the latest link succeeded.
    #[inline]
    pub fn interface(&self) -> Option<&Interface> {
        self.linked.as_ref().filter(|linked| linked.succeeded).map(|linked| &linked.interface)
    }

    /// Each sampler with its texture units. One that was never set reads unit 0.
    pub fn samplers(&self) -> impl Iterator<Item = (&ActiveUniform, &[u32])> + Clone {
        self.sampler_indices.iter().filter_map(|&index| {
            Some((&self.interface()?.uniforms[index], self.values[index].as_deref().unwrap_or(&[0])))
        })
    }

    /// Two samplers of different types that read one unit, and that unit.
    pub fn shared_unit(&self) -> Option<([&ActiveUniform; 2], u32)> {
        let mut first_readers = FxHashMap::default();
        let mut readers =
            self.samplers().flat_map(|(uniform, units)| units.iter().map(move |unit| (uniform, *unit)));
        readers.find_map(|(uniform, unit)| {
            let first = *first_readers.entry(unit).or_insert(uniform);
            (first.ty != uniform.ty).then_some(([first, uniform], unit))
        })
    }
}

impl Programs {
    #[inline]
    pub fn in_use(&self) -> Option<&ProgramState> {
        self.programs.get(&self.current?)
    }

    pub fn interface(&self, program: Program) -> Option<&Interface> {
        self.programs.get(&program)?.interface()
    }

    pub(super) fn create(&mut self, program: Program) {
        self.programs.insert(program, ProgramState { life: Life::Bound, ..ProgramState::default() });
    }

    pub(super) fn create_shader(&mut self, shader: Shader, shader_type: u32) {
        let stage = if shader_type == glow::VERTEX_SHADER { Stage::Vertex } else { Stage::Fragment };
        let state = ShaderState { stage, source: None, compiled: None, attachments: 0, life: Life::Bound };
        self.shaders.insert(shader, state);
    }

    pub(super) fn set_source(&mut self, shader: Shader, source: &Arc<Source>) {
        self.shaders.entry(shader).and_modify(|shader| shader.source = Some(source.clone()));
    }

    pub(super) fn set_compiled(&mut self, shader: Shader, compiled: &Arc<Compiled>) {
        self.shaders.entry(shader).and_modify(|shader| shader.compiled = Some(compiled.clone()));
    }

    pub(super) fn attach(&mut self, program: Program, shader: Shader) -> Option<()> {
        let (program, held) = (self.programs.get_mut(&program)?, self.shaders.get_mut(&shader)?);
        program.attached.push(shader);
        held.attachments += 1;
        Some(())
    }

    pub(super) fn detach(&mut self, program: Program, shader: Shader) -> Option<()> {
        let attached = &mut self.programs.get_mut(&program)?.attached;
        attached.remove(attached.iter().position(|attached| *attached == shader)?);
        self.change_shader(shader, |shader| shader.attachments -= 1);
        Some(())
    }

    pub(super) fn delete_shader(&mut self, shader: Shader) {
        self.change_shader(shader, |shader| shader.life = Life::Deleted);
    }

    fn change_shader(&mut self, shader: Shader, change: impl FnOnce(&mut ShaderState)) {
        let Some(held) = self.shaders.get_mut(&shader) else { return };
        change(held);
        if held.life == Life::Deleted && held.attachments == 0 {
            self.shaders.remove(&shader);
        }
    }

    pub(super) fn delete(&mut self, program: Program) {
        if self.current == Some(program) {
            self.programs.entry(program).and_modify(|program| program.life = Life::Deleted);
        } else if let Some(freed) = self.programs.remove(&program) {
            freed
                .attached
                .iter()
                .for_each(|shader| self.change_shader(*shader, |shader| shader.attachments -= 1));
            for location in freed.locations.values().chain(&freed.stale_locations) {
                self.locations.remove(location);
            }
        }
    }

    #[inline]
    pub(super) fn use_program(&mut self, program: Option<Program>) {
        let is_deleted = self.in_use().is_some_and(|program| program.life == Life::Deleted);
        if let Some(left) = std::mem::replace(&mut self.current, program).filter(|_| is_deleted) {
            self.delete(left);
        }
    }

    pub(super) fn bind_attribute(&mut self, program: Program, index: u32, name: &Arc<str>) -> Option<u32> {
        self.programs.get_mut(&program)?.bound_attributes.insert(name.clone(), index)
    }

    pub(super) fn capture(&mut self, program: Program, names: &[String], layout: u32) {
        self.programs.entry(program).and_modify(|program| program.captures = Some((names.to_vec(), layout)));
    }

    pub(super) fn link(&mut self, program: Program, linked: &Arc<Linked>) {
        let Some(program) = self.programs.get_mut(&program) else { return };
        let uniforms = &linked.interface.uniforms;
        let is_read = |index: &usize| uniforms[*index].is_sampler() && !uniforms[*index].is_dropped;
        program.values = vec![None; uniforms.len()];
        program.sampler_indices = (0..uniforms.len()).filter(is_read).collect();
        program.block_bindings = vec![0; linked.interface.blocks.len()];
        (program.linked, program.is_validated) = (Some(linked.clone()), false);
        let stale = program.locations.drain().map(|(_, location)| location).collect();
        for location in std::mem::replace(&mut program.stale_locations, stale) {
            self.locations.remove(&location);
        }
    }

    pub(super) fn validate(&mut self, program: Program) {
        self.programs.entry(program).and_modify(|program| {
            program.is_validated = program.interface().is_some() && program.shared_unit().is_none();
        });
    }

    pub(super) fn bind_block(&mut self, program: Program, index: u32, binding: u32) -> Option<()> {
        *self.programs.get_mut(&program)?.block_bindings.get_mut(index as usize)? = binding;
        Some(())
    }

    pub(super) fn locate(
        &mut self,
        location: UniformLocation,
        program: Program,
        name: &Arc<str>,
    ) -> Option<()> {
        let state = self.programs.get_mut(&program)?;
        let linked = state.linked.clone()?;
        let (index, element) = linked.interface.find_uniform(name)?;
        if linked.interface.uniforms[index].member.is_none() {
            state.locations.insert(name.clone(), location);
            self.locations.insert(location, Located { program, linked, index, element });
        }
        Some(())
    }

    #[inline]
    pub(super) fn set_uniform(
        &mut self,
        location: Option<UniformLocation>,
        setter: Setter,
        words: &[u32],
    ) -> Option<()> {
        let located = self.locations.get(&location?)?;
        let uniform = located.uniform();
        let stored = self.programs.get_mut(&located.program)?.values.get_mut(located.index)?;
        let stored = stored.get_or_insert_with(|| vec![0; uniform.word_count()]);
        let stored = stored.get_mut(located.element as usize * uniform.ty.components()..)?;
        let pairs = stored.iter_mut().zip(words);
        if matches!(setter.form, Form::Matrix { transpose: true, .. }) {
            pairs.enumerate().for_each(|(index, (slot, _))| *slot = words[transposed(index, setter.shape())]);
        } else if uniform.ty.scalar == Scalar::Bool {
            pairs.for_each(|(slot, word)| *slot = u32::from(setter.scalar.decode(*word) != 0.0));
        } else {
            pairs.for_each(|(slot, word)| *slot = *word);
        }
        Some(())
    }
}

/// The index of the same cell in a list of matrices stored by rows.
fn transposed(index: usize, (columns, rows): (u8, u8)) -> usize {
    let (columns, rows) = (usize::from(columns), usize::from(rows));
    let cell = index % (columns * rows);
    index - cell + cell % rows * columns + cell / rows
}

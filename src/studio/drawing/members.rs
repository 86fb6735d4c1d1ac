//! The members of a WGSL file's uniform blocks, which `--set` reaches by their names in WGSL.

use crate::gl::{Scalar, State};
use crate::language::wgsl::{self, Block, Member};
use crate::runner::{Plan, UniformValue};

pub fn values(plan: &Plan, state: &State) -> Vec<UniformValue> {
    let source = plan.shaders.as_ref().and_then(|shaders| shaders.wgsl.as_ref());
    let blocks = source.and_then(|source| wgsl::translate(source).ok()).map(|translation| translation.blocks);
    let is_settable =
        |member: &&Member| plan.settings.contains(&member.name) && !member.name.starts_with('_');
    let mut values = Vec::new();
    for block in blocks.unwrap_or_default() {
        let Some(bytes) = bytes(&block, state) else { continue };
        values.extend(block.members.iter().filter(is_settable).filter_map(|member| read(member, bytes)));
    }
    values
}

fn bytes<'a>(block: &Block, state: &'a State) -> Option<&'a [u8]> {
    let program = state.programs.in_use()?;
    let index = program.interface()?.blocks.iter().position(|active| active.name == block.name)?;
    let range = state.vertices.uniform_ranges.get(program.block_bindings[index] as usize)?.as_ref()?;
    state.vertices.data(range.buffer).get(range.offset..)
}

fn read(member: &Member, bytes: &[u8]) -> Option<UniformValue> {
    let (scalar, name, prefix) = match member.scalar {
        wgsl::Scalar::Float => (Scalar::Float, "float", ""),
        wgsl::Scalar::Int => (Scalar::Int, "int", "i"),
        wgsl::Scalar::Uint => (Scalar::Uint, "uint", "u"),
    };
    let ty = match member.offsets.len() {
        1 => name.to_owned(),
        count @ 2..=4 => format!("{prefix}vec{count}"),
        count => format!("{name}[{count}]"),
    };
    let number = |offset: &u32| {
        Some(scalar.decode(u32::from_ne_bytes(*bytes.get(*offset as usize..)?.first_chunk()?)))
    };
    Some(UniformValue {
        name: member.name.clone(),
        ty,
        value: member.offsets.iter().map(number).collect::<Option<_>>()?,
    })
}

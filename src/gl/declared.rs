//! What the shaders' own text says of a program's inputs and outputs.
//!
//! A driver lists only what reaches the picture, in an order of its own. A browser lists all that a shader
//! names, in the order of the text, and a script may count on that.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::formats::Kind;
use super::interface::Output;
use super::{ActiveAttribute, ActiveUniform, Compiled, Interface, Limits, State, Type};
use crate::diagnostic::wording::gl::{ATTRIBUTE_PAST_THE_END, ATTRIBUTES_SHARE};
use crate::diagnostic::{Diagnostic, fill};
use crate::language::glsl::{self, Extension, Scalar, Storage, Tree, Variable, VariableId};
use crate::language::instrument::Reach;

/// What `bindAttribLocation` has asked for.
pub type Locations = FxHashMap<Arc<str>, u32>;

/// The variables of this kind that `main` can reach.
fn reached(tree: &Tree, storage: Storage) -> impl Iterator<Item = &Variable> {
    let variables = Reach::of(tree).variables.into_iter().map(|id: VariableId| &tree[id]);
    variables.filter(move |variable| variable.storage == storage)
}

fn plain_type(ty: glsl::Type) -> Option<Type> {
    Type::named(&ty.base.to_string())
}

fn given_location(variable: &Variable, locations: &Locations) -> Option<u32> {
    variable.location.or_else(|| locations.get(&*variable.name).copied())
}

/// Two attributes at one location, or one that runs past the last.
pub fn misplaced_attribute(vertex: &Compiled, locations: &Locations, count: u32) -> Option<Diagnostic> {
    let mut taken = FxHashMap::default();
    let mut inputs = reached(&vertex.analysis.tree, Storage::Attribute).filter(|_| !locations.is_empty());
    inputs.find_map(|input| {
        let (first, name) = (given_location(input, locations)?, &input.name);
        let found = (first..first + u32::from(plain_type(input.ty)?.columns)).find_map(|location| {
            if location >= count {
                return Some(fill!(ATTRIBUTE_PAST_THE_END, name = name, location = first, count = count));
            }
            let other = taken.insert(location, name)?;
            Some(fill!(ATTRIBUTES_SHARE, name = name, other = other, location = location))
        });
        Some(found?.with_call("bindAttribLocation"))
    })
}

/// Adds the outputs and, for a script, the inputs that the driver has dropped.
pub fn complete(
    interface: &mut Interface,
    [vertex, fragment]: [&Compiled; 2],
    locations: &Locations,
    state: &State,
) {
    interface.outputs = outputs(fragment);
    if state.limits.is_script {
        let (built_in, own): (Vec<_>, Vec<_>) =
            reached(&vertex.analysis.tree, Storage::Attribute).partition(|input| input.is_built_in());
        let listed = |input: &Variable| Some((input.name.to_string(), plain_type(input.ty)?));
        interface.built_in = built_in.into_iter().filter_map(listed).collect();
        interface.attributes = attributes(&own, std::mem::take(&mut interface.attributes), locations);
        interface.uniforms = uniforms([vertex, fragment], std::mem::take(&mut interface.uniforms));
    }
}

fn outputs(fragment: &Compiled) -> Vec<Output> {
    let analysis = &fragment.analysis;
    let is_color = |variable: &&Variable| {
        variable.storage == Storage::FragmentOutput
            && variable.is_used()
            && (!variable.is_built_in() || ["gl_FragColor", "gl_FragData"].contains(&&*variable.name))
    };
    let output = |variable: &Variable| {
        let first = variable.location.unwrap_or(0);
        let count = match variable.is_built_in() {
            true if analysis.extensions.contains(&Extension::DrawBuffers) => Limits::MAX_DRAW_BUFFERS as u32,
            true => 1,
            false => variable.ty.length.unwrap_or(1),
        };
        let kind = match variable.ty.base.scalar() {
            Some(Scalar::Int) => Kind::Int,
            Some(Scalar::Uint) => Kind::Uint,
            _ => Kind::Float,
        };
        Output { name: variable.name.to_string(), kind, locations: first..first + count }
    };
    analysis.tree.variables.iter().filter(is_color).map(output).collect()
}

fn attributes(
    inputs: &[&Variable],
    mut kept: Vec<ActiveAttribute>,
    locations: &Locations,
) -> Vec<ActiveAttribute> {
    for input in inputs {
        let Some(ty) = plain_type(input.ty).filter(|_| kept.iter().all(|known| *known.name != *input.name))
        else {
            continue;
        };
        let is_free = |first: &u32| {
            let end = first + u32::from(ty.columns);
            end <= Limits::MAX_ATTRIBUTES as u32
                && kept.iter().all(|other| other.locations().end <= *first || end <= other.location)
        };
        let location = given_location(input, locations)
            .into_iter()
            .chain(0..Limits::MAX_ATTRIBUTES as u32)
            .find(is_free);
        kept.extend(location.map(|location| ActiveAttribute {
            name: input.name.to_string(),
            ty,
            location,
            is_dropped: true,
        }));
    }
    kept.sort_by_key(|known| inputs.iter().position(|input| *input.name == *known.name));
    kept
}

fn uniforms(shaders: [&Compiled; 2], kept: Vec<ActiveUniform>) -> Vec<ActiveUniform> {
    let mut listed = Vec::new();
    for tree in shaders.map(|shader| &shader.analysis.tree) {
        let is_loose = |variable: &&Variable| {
            variable.block.is_none() && tree.struct_of(variable.ty).is_none_or(|of| !of.is_block)
        };
        for variable in reached(tree, Storage::Uniform).filter(is_loose) {
            flatten(tree, variable.name.to_string(), variable.ty, &mut listed);
        }
    }
    let (mut members, loose): (Vec<_>, Vec<_>) =
        kept.into_iter().partition(|uniform| uniform.member.is_some());
    let mut loose: FxHashMap<String, Option<ActiveUniform>> =
        loose.into_iter().map(|uniform| (uniform.name.clone(), Some(uniform))).collect();
    listed.retain_mut(|uniform: &mut ActiveUniform| match loose.insert(uniform.name.clone(), None) {
        Some(None) => false,
        known => {
            uniform.is_dropped = known.is_none();
            true
        }
    });
    listed.sort_by_key(ActiveUniform::is_sampler);
    members.sort_by_key(|uniform| uniform.member.map(|member| (member.block, member.offset)));
    listed.extend(members);
    listed
}

/// A struct is listed by its fields, and an array of structs by its elements.
fn flatten(tree: &Tree, name: String, ty: glsl::Type, listed: &mut Vec<ActiveUniform>) {
    match (tree.struct_of(ty), ty.length) {
        (Some(_), Some(length)) => {
            (0..length)
                .for_each(|index| flatten(tree, format!("{name}[{index}]"), glsl::Type::of(ty.base), listed));
        }
        (Some(parts), None) => {
            parts
                .fields
                .iter()
                .for_each(|field| flatten(tree, format!("{name}.{}", field.name), field.ty, listed));
        }
        (None, array_length) => {
            listed.extend(plain_type(ty).map(|ty| ActiveUniform {
                name,
                ty,
                array_length,
                member: None,
                is_dropped: true,
            }));
        }
    }
}

//! Checks a vertex shader and a fragment shader against each other, as linking does.

use rustc_hash::FxHashMap;

use super::{Analysis, Base, ItemKind, Span, Storage, Struct, Type, Variable, limits};
use crate::diagnostic::wording::glsl::*;
use crate::diagnostic::{Diagnostic, Text, fill, nearest};
use crate::language::{Dialect, Source};

/// One shader of the pair.
#[derive(Clone, Copy)]
struct Side<'a> {
    analysis: &'a Analysis,
    source: &'a Source,
}

struct Linker<'a> {
    vertex: Side<'a>,
    fragment: Side<'a>,
    found: Vec<Diagnostic>,
}

/// The errors of linking. There are none when either shader does not compile, as linking is not reached.
pub fn link(vertex: (&Analysis, &Source), fragment: (&Analysis, &Source)) -> Vec<Diagnostic> {
    let [vertex, fragment] = [vertex, fragment].map(|(analysis, source)| Side { analysis, source });
    if !vertex.analysis.accepted() || !fragment.analysis.accepted() {
        return Vec::new();
    }
    if vertex.analysis.dialect != fragment.analysis.dialect {
        let newer = if vertex.analysis.dialect == Dialect::Es300 { vertex } else { fragment };
        let older = if vertex.analysis.dialect == Dialect::Es300 { fragment } else { vertex };
        let version = newer
            .analysis
            .directives
            .first()
            .and_then(|directive| newer.source.place(directive.span.range()));
        return vec![
            fill!(LINK_DIALECTS, newer = newer.source.path(), older = older.source.path()).at(version),
        ];
    }
    let mut linker = Linker { vertex, fragment, found: Vec::new() };
    linker.varyings();
    linker.uniforms();
    linker.blocks();
    linker.attributes();
    linker.capacity(vertex);
    linker.capacity(fragment);
    linker.found
}

impl<'a> Side<'a> {
    fn variables(self, storage: Storage) -> impl Iterator<Item = &'a Variable> + Clone {
        self.analysis
            .tree
            .variables
            .iter()
            .filter(move |variable| variable.storage == storage && !variable.is_built_in())
    }

    /// The uniforms outside blocks.
    fn uniforms(self) -> impl Iterator<Item = &'a Variable> + Clone {
        let in_block = move |variable: &Variable| {
            variable.block.is_some() || self.struct_of(variable.ty).is_some_and(|found| found.is_block)
        };
        self.variables(Storage::Uniform).filter(move |variable| !in_block(variable))
    }

    /// Each block with its array length and whether its matrices are stored by rows.
    fn blocks(self) -> impl Iterator<Item = (&'a Struct, Option<u32>, bool)> {
        let tree = &self.analysis.tree;
        let mut row_major = false;
        tree.items.iter().filter_map(move |item| match &item.kind {
            ItemKind::Block { qualifiers, block, instance } => Some((
                &tree[*block],
                instance.and_then(|id| tree[id].ty.length),
                qualifiers.layout.row_major.unwrap_or(row_major),
            )),
            ItemKind::DefaultLayout(qualifiers) => {
                row_major = qualifiers.layout.row_major.unwrap_or(row_major);
                None
            }
            _ => None,
        })
    }

    fn struct_of(self, ty: Type) -> Option<&'a Struct> {
        self.analysis.tree.struct_of(ty)
    }

    fn is_invariant(self, name: &str) -> bool {
        self.analysis.tree.variables.iter().any(|variable| *variable.name == *name && variable.invariant)
    }
}

fn by_name<'a>(variables: impl Iterator<Item = &'a Variable>) -> FxHashMap<&'a str, &'a Variable> {
    variables.map(|variable| (&*variable.name, variable)).collect()
}

impl Linker<'_> {
    fn is_full(&self) -> bool {
        self.found.len() >= limits::DIAGNOSTICS
    }

    fn add(&mut self, side: Side, span: Span, diagnostic: Diagnostic) {
        if !self.is_full() {
            self.found.push(diagnostic.at(side.source.place(span.range())));
        }
    }

    /// Reports in the fragment shader, and shows the vertex shader's line too.
    fn differ(&mut self, in_vertex: Span, in_fragment: Span, diagnostic: Diagnostic) {
        if !self.is_full() {
            let other = self.vertex.source.place(in_vertex.range());
            self.add(self.fragment, in_fragment, diagnostic.with_related(other, phrase::IN_VERTEX_SHADER));
        }
    }

    fn same_type(&self, in_vertex: Type, in_fragment: Type, precisions_count: bool) -> bool {
        match (self.vertex.struct_of(in_vertex), self.fragment.struct_of(in_fragment)) {
            (Some(a), Some(b)) => {
                in_vertex.length == in_fragment.length
                    && a.name == b.name
                    && self.same_fields(a, b, precisions_count)
            }
            _ => in_vertex == in_fragment,
        }
    }

    fn same_fields(&self, a: &Struct, b: &Struct, precisions_count: bool) -> bool {
        a.fields.len() == b.fields.len()
            && a.fields.iter().zip(&b.fields).all(|(a, b)| {
                a.name == b.name
                    && (!precisions_count || a.precision == b.precision)
                    && self.same_type(a.ty, b.ty, precisions_count)
            })
    }

    fn type_error(&self, in_vertex: &Variable, in_fragment: &Variable) -> Diagnostic {
        let vertex = self.vertex.analysis.tree.type_name(in_vertex.ty);
        let fragment = self.fragment.analysis.tree.type_name(in_fragment.ty);
        if vertex == fragment {
            return fill!(LINK_FIELDS, name = vertex);
        }
        fill!(LINK_TYPES, name = in_vertex.name, vertex = vertex, fragment = fragment)
    }

    fn varyings(&mut self) {
        let (vertex, fragment) = (self.vertex, self.fragment);
        let is_es100 = vertex.analysis.dialect == Dialect::Es100;
        let outputs = by_name(vertex.variables(Storage::VaryingOut));
        for input in fragment.variables(Storage::VaryingIn) {
            let Some(output) = outputs.get(&*input.name) else {
                if input.is_used() && !self.is_full() {
                    self.unmatched(input);
                }
                continue;
            };
            let diagnostic = if !self.same_type(output.ty, input.ty, false) {
                self.type_error(output, input)
            } else if output.flat != input.flat {
                fill!(LINK_QUALIFIER, name = input.name, keyword = "flat")
            } else if is_es100
                && (output.invariant || vertex.analysis.all_invariant)
                    != (input.invariant || fragment.analysis.all_invariant)
            {
                fill!(LINK_QUALIFIER, name = input.name, keyword = "invariant")
            } else {
                continue;
            };
            self.differ(output.span, input.span, diagnostic);
        }
        for (input, output) in [("gl_FragCoord", "gl_Position"), ("gl_PointCoord", "gl_PointSize")] {
            let declared = fragment
                .analysis
                .tree
                .variables
                .iter()
                .find(|variable| *variable.name == *input && variable.invariant);
            if let Some(variable) =
                declared.filter(|_| !vertex.is_invariant(output) && !vertex.analysis.all_invariant)
            {
                self.add(
                    fragment,
                    variable.span,
                    fill!(LINK_BUILT_IN_INVARIANT, input = input, output = output),
                );
            }
        }
    }

    fn unmatched(&mut self, input: &Variable) {
        let offered = self.vertex.variables(Storage::VaryingOut);
        let names = offered.clone().map(|output| &*output.name);
        let keyword = if self.vertex.analysis.dialect == Dialect::Es100 { "varying" } else { "out" };
        let declaration =
            format!("{keyword} {} {};", self.fragment.analysis.tree.type_name(input.ty), input.name);
        let listed =
            Text::list(names.clone().take(limits::VARYING_VECTORS as usize).map(|name| format!("`{name}`")));
        let listed = if names.clone().next().is_some() { listed } else { phrase::NONE };
        let diagnostic =
            fill!(LINK_VARYING_MISSING, name = input.name, offered = listed, declaration = declaration);
        match nearest(&input.name, names)
            .and_then(|near| offered.clone().find(|output| *output.name == *near))
        {
            Some(near) => self.differ(near.span, input.span, diagnostic),
            None => self.add(self.fragment, input.span, diagnostic),
        }
    }

    fn uniforms(&mut self) {
        let in_vertex = by_name(self.vertex.uniforms());
        for uniform in self.fragment.uniforms() {
            let Some(other) = in_vertex.get(&*uniform.name) else { continue };
            let diagnostic = match (other.precision, uniform.precision) {
                _ if !self.same_type(other.ty, uniform.ty, true) => self.type_error(other, uniform),
                (Some(vertex), Some(fragment)) if vertex != fragment => {
                    let ty = self.vertex.analysis.tree.type_name(Type::of(uniform.ty.base));
                    fill!(
                        LINK_PRECISION,
                        name = uniform.name,
                        vertex = vertex.keyword(),
                        fragment = fragment.keyword(),
                        ty = ty
                    )
                }
                _ => continue,
            };
            self.differ(other.span, uniform.span, diagnostic);
        }
    }

    fn blocks(&mut self) {
        let in_vertex: FxHashMap<&str, _> =
            self.vertex.blocks().map(|entry| (&*entry.0.name, entry)).collect();
        for (block, length, row_major) in self.fragment.blocks() {
            let Some(&(other, other_length, other_row_major)) = in_vertex.get(&*block.name) else { continue };
            let same_order = other.fields.iter().zip(&block.fields).all(|(a, b)| {
                !matches!(a.ty.base, Base::Matrix { .. })
                    || a.row_major.unwrap_or(other_row_major) == b.row_major.unwrap_or(row_major)
            });
            if length != other_length || !same_order || !self.same_fields(other, block, true) {
                self.differ(other.span, block.span, fill!(LINK_FIELDS, name = block.name));
            }
        }
    }

    fn attributes(&mut self) {
        let vertex = self.vertex;
        let uniforms = by_name(self.fragment.uniforms());
        let mut taken = [None; limits::ATTRIBUTES as usize];
        for attribute in vertex.variables(Storage::Attribute) {
            if let Some(uniform) = uniforms.get(&*attribute.name) {
                self.differ(attribute.span, uniform.span, fill!(LINK_NAME_CLASH, name = attribute.name));
            }
            let Some(first) = attribute.location else { continue };
            let slots = taken
                .iter_mut()
                .skip(first as usize)
                .take(vertex.analysis.tree.vectors(attribute.ty) as usize);
            if let Some(other) = slots.filter_map(|slot| slot.replace(&attribute.name)).last() {
                self.add(vertex, attribute.span, fill!(LOCATION_CLASH, name = attribute.name, other = other));
            }
        }
    }

    /// Refuses only what cannot fit however it is packed.
    fn capacity(&mut self, side: Side) {
        let tree = &side.analysis.tree;
        let is_sampler = |variable: &&Variable| matches!(variable.ty.base, Base::Sampler(..));
        let groups: [(Vec<&Variable>, bool, u32, Text); 4] = [
            (
                side.variables(Storage::Attribute).collect(),
                false,
                limits::ATTRIBUTES,
                phrase::ATTRIBUTE_SLOTS,
            ),
            (
                side.variables(Storage::VaryingIn).collect(),
                true,
                limits::VARYING_VECTORS,
                phrase::VARYING_VECTORS,
            ),
            (side.uniforms().collect(), true, limits::UNIFORM_VECTORS, phrase::UNIFORM_VECTORS),
            (side.uniforms().filter(is_sampler).collect(), false, limits::TEXTURE_UNITS, phrase::SAMPLERS),
        ];
        for (variables, shares_vectors, limit, what) in groups {
            let mut components = 0u64;
            for variable in variables.into_iter().filter(|variable| variable.is_used()) {
                let vectors = tree.vectors(variable.ty);
                components += if shares_vectors { tree.components(variable.ty) } else { vectors * 4 };
                if components > u64::from(limit) * 4
                    || (vectors > limit.into() && side.struct_of(variable.ty).is_none())
                {
                    self.add(side, variable.span, fill!(LINK_CAPACITY, what = what, limit = limit));
                    break;
                }
            }
        }
    }
}

//! Checks a vertex shader and a fragment shader against each other, as linking does.

mod capacity;

use rustc_hash::FxHashMap;

use super::{Analysis, Base, ItemKind, Span, Storage, Struct, Type, Variable, limits};
use crate::diagnostic::wording::glsl::*;
use crate::diagnostic::{Diagnostic, Severity, Text, fill, nearest};
use crate::language::{Dialect, Source};

/// One shader of the pair.
#[derive(Clone, Copy)]
struct Side<'a> {
    analysis: &'a Analysis,
    source: &'a Source,
}

struct Block<'a> {
    members: &'a Struct,
    /// The array length, if any, of its instance, if any.
    instance: Option<Option<u32>>,
    row_major: bool,
}

struct Linker<'a> {
    vertex: Side<'a>,
    fragment: Side<'a>,
    found: Vec<Diagnostic>,
}

/// What linking finds. There is nothing when either shader does not compile, as linking is not reached.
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
    linker.locations();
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
        self.variables(Storage::Uniform)
            .filter(move |variable| variable.block.is_none() && !self.is_instance(variable))
    }

    fn is_instance(self, variable: &Variable) -> bool {
        self.struct_of(variable.ty).is_some_and(|found| found.is_block)
    }

    fn blocks(self) -> impl Iterator<Item = Block<'a>> {
        let tree = &self.analysis.tree;
        let mut by_default = false;
        tree.items.iter().filter_map(move |item| match &item.kind {
            ItemKind::Block { qualifiers, block, instance } => Some(Block {
                members: &tree[*block],
                instance: instance.map(|id| tree[id].ty.length),
                row_major: qualifiers.layout.row_major.unwrap_or(by_default),
            }),
            ItemKind::DefaultLayout(qualifiers) => {
                by_default = qualifiers.layout.row_major.unwrap_or(by_default);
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

/// Chromium overlooks some differences between variables that are not used.
fn tolerated_unless(is_used: bool, diagnostic: Diagnostic) -> Diagnostic {
    if is_used {
        diagnostic
    } else {
        Diagnostic { severity: Severity::Note, ..diagnostic.with_evidence(phrase::TOLERATED) }
    }
}

impl Linker<'_> {
    fn is_full(&self) -> bool {
        self.found.len() >= limits::DIAGNOSTICS && self.found.iter().any(Diagnostic::is_error)
    }

    /// Notes never crowd out the first error.
    fn takes(&self, diagnostic: &Diagnostic) -> bool {
        self.found.len() < limits::DIAGNOSTICS || (diagnostic.is_error() && !self.is_full())
    }

    fn add(&mut self, side: Side, span: Span, diagnostic: Diagnostic) {
        if self.takes(&diagnostic) {
            self.found.push(diagnostic.at(side.source.place(span.range())));
        }
    }

    /// Reports in the fragment shader, and shows the vertex shader's line too.
    fn differ(&mut self, in_vertex: Span, in_fragment: Span, diagnostic: Diagnostic) {
        if self.takes(&diagnostic) {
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
            } else if is_es100 && (output.invariant || vertex.analysis.all_invariant) != input.invariant {
                fill!(LINK_QUALIFIER, name = input.name, keyword = "invariant")
            } else {
                continue;
            };
            self.differ(output.span, input.span, tolerated_unless(input.is_used(), diagnostic));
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
            let both_use_it = other.is_used() && uniform.is_used();
            let diagnostic = match (other.precision, uniform.precision) {
                _ if !self.same_type(other.ty, uniform.ty, both_use_it) => self.type_error(other, uniform),
                (Some(vertex), Some(fragment)) if vertex != fragment => {
                    let ty = self.vertex.analysis.tree.type_name(Type::of(uniform.ty.base));
                    let (vertex, fragment) = (vertex.keyword(), fragment.keyword());
                    tolerated_unless(
                        both_use_it,
                        fill!(
                            LINK_PRECISION,
                            name = uniform.name,
                            vertex = vertex,
                            fragment = fragment,
                            ty = ty
                        ),
                    )
                }
                _ => continue,
            };
            self.differ(other.span, uniform.span, diagnostic);
        }
    }

    fn blocks(&mut self) {
        let (vertex, fragment) = (self.vertex, self.fragment);
        let in_vertex: FxHashMap<&str, Block> =
            vertex.blocks().map(|block| (&*block.members.name, block)).collect();
        for block in fragment.blocks() {
            let Some(other) = in_vertex.get(&*block.members.name) else { continue };
            let same_order = other.members.fields.iter().zip(&block.members.fields).all(|(a, b)| {
                !matches!(a.ty.base, Base::Matrix { .. })
                    || a.row_major.unwrap_or(other.row_major) == b.row_major.unwrap_or(block.row_major)
            });
            if block.instance != other.instance
                || !same_order
                || !self.same_fields(other.members, block.members, true)
            {
                self.differ(
                    other.members.span,
                    block.members.span,
                    fill!(LINK_FIELDS, name = block.members.name),
                );
            }
        }
        let in_vertex =
            by_name(vertex.variables(Storage::Uniform).filter(|uniform| !vertex.is_instance(uniform)));
        for uniform in fragment.variables(Storage::Uniform).filter(|uniform| !fragment.is_instance(uniform)) {
            if let Some(other) = in_vertex.get(&*uniform.name)
                && other.block.map(|id| &vertex.analysis.tree[id].name)
                    != uniform.block.map(|id| &fragment.analysis.tree[id].name)
            {
                self.differ(other.span, uniform.span, fill!(LINK_NAME_CLASH, name = uniform.name));
            }
        }
    }
}

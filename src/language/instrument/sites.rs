//! The places where a shader reports, and the hooks that do it.

use serde::{Deserialize, Serialize};

use super::harness::as_vec4;
use super::trace::Hook;
use super::{Mode, Printer, names};
use crate::language::glsl::{Scalar, Span, Struct, Tree, Type, VariableId};

/// The most vectors reported of one array or struct.
const MAX_VECTORS: usize = 64;

#[derive(Clone, Debug)]
pub struct Site {
    pub span: Span,
    pub kind: SiteKind,
}

#[derive(Clone, Debug)]
pub enum SiteKind {
    /// An event for each of its vectors. Where the name holds `[]`, one with those indices comes first.
    Value {
        role: Role,
        name: String,
        shape: Shape,
    },
    Call(String),
    Leave,
    /// Its event holds how many turns began by the limit asked for, and the event at which the last did.
    Loop,
    Turn,
    LoopEnd,
    Discard,
}

/// How a value came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// An attribute, a varying, or a built-in such as `gl_FragCoord`.
    Input,
    Uniform,
    Assigned,
    Argument,
    Returned,
    /// What an `if` or a `switch` decided by.
    Tested,
}

/// A scalar, vector or matrix, or an array of them.
#[derive(Clone, Debug)]
pub struct Shape {
    pub ty: String,
    pub scalar: Scalar,
    pub rows: usize,
    pub vectors: usize,
    /// False when the end of a long array or struct is left out.
    pub whole: bool,
}

/// Something that can be read back.
pub struct Watched {
    pub code: String,
    pub name: String,
    pub ty: Type,
    /// The code for each `[]` in the name.
    pub indices: Vec<String>,
}

/// A part with no struct in it, and the code for each of its vectors.
pub struct Leaf {
    pub name: String,
    pub ty: Type,
    pub vectors: Vec<String>,
}

/// Takes a value apart until `limit` vectors are found.
pub fn leaves(
    tree: &Tree,
    watched: &Watched,
    field: fn(&Struct, usize) -> String,
    limit: usize,
) -> Vec<Leaf> {
    let (mut leaves, mut room) = (Vec::new(), limit);
    let mut pending = vec![(watched.code.clone(), watched.name.clone(), watched.ty)];
    while let Some((code, name, ty)) = pending.pop().filter(|_| room > 0) {
        let elements = 0..ty.length.map_or(1, |length| room.min(length as usize));
        match (tree.struct_of(ty), ty.length) {
            (Some(_), Some(_)) => pending.extend(
                elements
                    .rev()
                    .map(|at| (format!("{code}[{at}]"), format!("{name}[{at}]"), Type::of(ty.base))),
            ),
            (Some(owner), None) => pending.extend(owner.fields.iter().enumerate().rev().map(|(at, each)| {
                (format!("{code}.{}", field(owner, at)), format!("{name}.{}", each.name), each.ty)
            })),
            (None, _) => {
                let columns = ty.base.shape().map_or(1, |(columns, _)| columns);
                let subscript =
                    |at: usize, needed: bool| if needed { format!("[{at}]") } else { String::new() };
                let cells = elements.flat_map(|at| (0..columns).map(move |column| (at, column.into())));
                let vectors = cells.take(room).map(|(at, column)| {
                    format!("{code}{}{}", subscript(at, ty.is_array()), subscript(column, columns > 1))
                });
                let vectors: Vec<String> = vectors.collect();
                room -= vectors.len();
                leaves.push(Leaf { name, ty, vectors });
            }
        }
    }
    leaves
}

impl Printer<'_> {
    pub(super) fn whole(&self, id: VariableId) -> Watched {
        let variable = &self.tree[id];
        Watched { code: self.variable(id), name: variable.name.to_string(), ty: variable.ty, indices: vec![] }
    }

    /// Lines that we supplied, such as Shadertoy's `main`, are not the user's to see.
    pub(super) fn reports(&self, span: Span) -> bool {
        (self.mode.traces() || matches!(self.mode, Mode::Show(_)))
            && self.source.origin(self.source.line_of(span.start as usize)).is_some()
    }

    /// Adds a site for each part of a value, and gives their numbers with the code of their vectors.
    fn value_sites(&mut self, span: Span, role: Role, watched: &Watched) -> Vec<(usize, Shape, Vec<String>)> {
        let mut found = Vec::new();
        for Leaf { name, ty, vectors } in leaves(self.tree, watched, names::field, MAX_VECTORS) {
            let Some((scalar, (_, rows))) = ty.base.scalar().zip(ty.base.shape()) else { continue };
            let (rows, count) = (usize::from(rows), vectors.len());
            let whole = (rows * count) as u64 == self.tree.components(ty);
            let shape = Shape { ty: self.tree.type_name(ty), scalar, rows, vectors: count, whole };
            found.push((self.sites.len(), shape.clone(), vectors));
            self.sites.push(Site { span, kind: SiteKind::Value { role, name, shape } });
        }
        found
    }

    /// The hooks that report a value.
    pub(super) fn watch(&mut self, span: Span, role: Role, watched: &Watched) -> Vec<Hook> {
        let mut hooks = Vec::new();
        for (site, shape, vectors) in self.value_sites(span, role, watched) {
            if let Mode::Show(chosen) = self.mode {
                let shown = chosen.contains(&site).then(|| as_vec4(&vectors[0], shape.rows));
                hooks.extend(
                    shown
                        .map(|value| Hook { site, keep: Some(format!("_value = floatBitsToUint({value})")) }),
                );
                continue;
            }
            if !watched.indices.is_empty() {
                let indices = watched.indices.iter().map(String::as_str).chain(["0"; 3]).take(4);
                let indices = format!("ivec4({})", indices.collect::<Vec<_>>().join(", "));
                hooks.push(Hook::of_value(site, &indices, Scalar::Int, 4));
            }
            hooks.extend(vectors.iter().map(|code| Hook::of_value(site, code, shape.scalar, shape.rows)));
        }
        hooks
    }

    pub(super) fn watch_in_statements(&mut self, span: Span, role: Role, watched: &Watched) -> String {
        let hooks = self.watch(span, role, watched);
        self.as_statements(hooks)
    }

    /// The statements that report a variable, if it is on a line of the user's.
    pub(super) fn report(&mut self, span: Span, role: Role, id: VariableId) -> String {
        if self.reports(span) { self.watch_in_statements(span, role, &self.whole(id)) } else { String::new() }
    }

    /// The statement that reports an event with no value.
    pub(super) fn mark(&mut self, span: Span, kind: SiteKind) -> String {
        if !self.reports(span) {
            return String::new();
        }
        self.sites.push(Site { span, kind });
        self.as_statements(vec![Hook { site: self.sites.len() - 1, keep: None }])
    }
}

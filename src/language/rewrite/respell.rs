//! The words that change between the dialects, and the user's names that would clash.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::language::glsl::builtin::BuiltIn;
use crate::language::glsl::*;
use crate::language::{Dialect, Stage};

/// 1.00's texture functions, each with its name in 3.00.
pub const TEXTURE_FUNCTIONS: [(&str, &str); 12] = [
    ("texture2D", "texture"),
    ("textureCube", "texture"),
    ("texture2DProj", "textureProj"),
    ("texture2DLod", "textureLod"),
    ("textureCubeLod", "textureLod"),
    ("texture2DProjLod", "textureProjLod"),
    ("texture2DLodEXT", "textureLod"),
    ("textureCubeLodEXT", "textureLod"),
    ("texture2DProjLodEXT", "textureProjLod"),
    ("texture2DGradEXT", "textureGrad"),
    ("textureCubeGradEXT", "textureGrad"),
    ("texture2DProjGradEXT", "textureProjGrad"),
];

/// The keywords and functions of 1.00 that 3.00 has renamed.
pub fn renamed(stage: Stage) -> impl Iterator<Item = (&'static str, &'static str)> {
    [("attribute", "in"), ("varying", if stage == Stage::Vertex { "out" } else { "in" })]
        .into_iter()
        .chain(TEXTURE_FUNCTIONS)
}

/// What 3.00 calls a keyword or built-in of 1.00, where that differs. Colour outputs are declared instead.
pub fn in_300(word: &str, stage: Stage) -> Option<&'static str> {
    Some(match word {
        "gl_FragDepthEXT" => "gl_FragDepth",
        "gl_MaxVaryingVectors" => "(gl_MaxVertexOutputVectors - 1)",
        _ => renamed(stage).find(|(old, _)| *old == word)?.1,
    })
}

/// Whether a variable, type or macro of this name would be illegal, or hide a function that conversion calls.
pub fn is_taken(name: &str, to: Dialect) -> bool {
    let called = |(old, new): &(&str, &str)| name == if to == Dialect::Es100 { *old } else { *new };
    is_keyword_or_reserved(name, to) || TEXTURE_FUNCTIONS.iter().any(called)
}

/// The user's names that cannot stay.
#[derive(Default)]
pub struct Clashes<'a> {
    /// Each with its first declaration.
    pub names: FxHashMap<&'a str, Span>,
    /// Calls that mean the built-in function, though the user has overloaded its name.
    built_in_calls: FxHashSet<(&'a str, Span)>,
    overloaded: FxHashSet<&'a str>,
}

impl<'a> Clashes<'a> {
    pub fn find(tree: &'a Tree, to: Dialect) -> Self {
        let mut clashes = Self::default();
        let variables = tree.variables.iter().map(|variable| (&*variable.name, variable.span));
        let types = tree.structs.iter().flat_map(|each| {
            each.fields.iter().map(|field| (&*field.name, field.span)).chain([(&*each.name, each.span)])
        });
        // 3.00 lets no function share a name with a built-in one.
        let is_built_in =
            |name| BuiltIn::named(name).is_some_and(|function| to == Dialect::Es300 || function.is_in(to));
        let functions = tree.functions.iter().map(|function| (&*function.name, function.span));
        let functions = functions.filter(|(name, _)| is_taken(name, to) || is_built_in(name));
        for (name, span) in functions.chain(variables.chain(types).filter(|(name, _)| is_taken(name, to))) {
            clashes.names.entry(name).or_insert(span);
        }
        if !clashes.names.is_empty() {
            tree.walk_expressions(&mut |expression| {
                if let ExprKind::Call { callee: Callee::BuiltIn(function), name_span, .. } = expression.kind {
                    clashes.built_in_calls.insert((function.name, name_span));
                    clashes.overloaded.insert(function.name);
                }
            });
        }
        clashes
    }

    /// Whether this use of a word means the user's own thing. In a macro's body there is no span to go by.
    pub fn covers(&self, word: &str, span: Option<Span>) -> bool {
        self.names.contains_key(word)
            && span.map_or_else(
                || !self.overloaded.contains(word),
                |span| !self.built_in_calls.contains(&(word, span)),
            )
    }
}

/// The number of elements of `gl_FragData` that the shader reaches.
pub fn frag_data_length(tree: &Tree) -> u32 {
    let mut length = 1;
    tree.walk_expressions(&mut |expression| {
        if let ExprKind::Index(base, index) = &expression.kind
            && matches!(base.kind, ExprKind::Variable(id) if &*tree[id].name == "gl_FragData")
        {
            let reached = index.value.as_ref().map(|value| value[0].to_f64() as u32 + 1);
            length = length.max(reached.or(base.ty.length).unwrap_or(1));
        }
    });
    length
}

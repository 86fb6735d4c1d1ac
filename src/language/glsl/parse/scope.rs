//! Scopes: what each name means here, and the default precisions.

use super::*;
use crate::language::glsl::builtin::variables::{BuiltInVariable, VARIABLES};
use crate::language::glsl::keyword::Word;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Variable(VariableId),
    Struct(StructId),
    /// One or more overloads.
    Function,
    Block,
}

struct Binding {
    symbol: Symbol,
    meaning: Meaning,
    span: Span,
    depth: u32,
    hidden: Option<u32>,
}

pub(super) struct Scopes {
    depth: u32,
    bindings: Vec<Binding>,
    /// Each default with the depth at which it was set, innermost last.
    precisions: Vec<(Base, Precision, u32)>,
    built_ins: Vec<(Symbol, VariableId)>,
}

impl Scopes {
    pub fn new(stage: Stage) -> Self {
        let mut precisions = vec![
            (Base::Sampler(Scalar::Float, Texture::Flat), Precision::Low, 0),
            (Base::Sampler(Scalar::Float, Texture::Cube), Precision::Low, 0),
        ];
        match stage {
            Stage::Vertex => {
                precisions.extend([Type::INT, Type::FLOAT].map(|ty| (ty.base, Precision::High, 0)))
            }
            Stage::Fragment => precisions.push((Type::INT.base, Precision::Medium, 0)),
        }
        Self { depth: 0, bindings: Vec::new(), precisions, built_ins: Vec::new() }
    }

    pub fn depth(&self) -> u32 {
        self.depth
    }

    pub fn is_global(&self) -> bool {
        self.depth == 0
    }

    pub fn default_precision(&self, base: Base) -> Option<Precision> {
        self.precisions
            .iter()
            .rev()
            .find(|(of, ..)| *of == precision_family(base))
            .map(|(_, precision, _)| *precision)
    }

    pub fn set_default_precision(&mut self, base: Base, precision: Precision) {
        self.precisions.retain(|(of, _, depth)| (*of, *depth) != (base, self.depth));
        self.precisions.push((base, precision, self.depth));
    }

    /// Sets a default for the rest of the shader, so that its lack is reported once.
    pub fn assume_precision(&mut self, base: Base) {
        self.precisions.insert(0, (precision_family(base), Precision::Medium, 0));
    }
}

/// The type whose `precision` statement covers this one.
pub(super) fn precision_family(base: Base) -> Base {
    match base.scalar() {
        Some(Scalar::Uint) => Base::Scalar(Scalar::Int),
        Some(scalar) => Base::Scalar(scalar),
        None => base,
    }
}

impl Parser<'_, '_> {
    pub(super) fn enter_scope(&mut self) {
        self.scopes.depth += 1;
    }

    pub(super) fn leave_scope(&mut self) {
        self.leave_scopes(self.scopes.depth - 1);
    }

    pub(super) fn leave_scopes(&mut self, depth: u32) {
        self.scopes.depth = depth;
        while let Some(binding) = self.scopes.bindings.pop_if(|binding| binding.depth > depth) {
            self.names[binding.symbol].binding = binding.hidden;
        }
        while self.scopes.precisions.pop_if(|(.., set_at)| *set_at > depth).is_some() {}
    }

    fn binding(&self, symbol: Symbol) -> Option<&Binding> {
        self.names[symbol].binding.map(|index| &self.scopes.bindings[index as usize])
    }

    pub(super) fn lookup(&self, symbol: Symbol) -> Option<Meaning> {
        self.binding(symbol).map(|binding| binding.meaning)
    }

    pub(super) fn declared_at(&self, symbol: Symbol) -> Option<crate::diagnostic::Place> {
        self.report.place(self.binding(symbol)?.span)
    }

    /// The names in scope whose meaning passes the test.
    pub(super) fn visible(&self, test: impl Fn(Meaning) -> bool) -> impl Iterator<Item = &str> {
        let bindings = self.scopes.bindings.iter().filter(move |binding| test(binding.meaning));
        bindings.map(|binding| self.names.text(binding.symbol))
    }

    pub(super) fn bind(&mut self, symbol: Symbol, span: Span, meaning: Meaning) {
        let depth = self.scopes.depth;
        match self.binding(symbol).filter(|earlier| earlier.depth == depth) {
            Some(earlier) if earlier.meaning == Meaning::Function && meaning == Meaning::Function => return,
            Some(_) => {
                let diagnostic = fill!(REDECLARED, name = self.names.text(symbol));
                self.error(span, diagnostic.with_related(self.declared_at(symbol), phrase::FIRST_HERE));
            }
            None => self.check_name(symbol, span),
        }
        let hidden = self.names[symbol].binding.replace(self.scopes.bindings.len() as u32);
        self.scopes.bindings.push(Binding { symbol, meaning, span, depth, hidden });
    }

    pub(super) fn check_name(&mut self, symbol: Symbol, span: Span) {
        let name = self.names.text(symbol);
        let diagnostic = if self.names[symbol].word == Word::Reserved {
            fill!(RESERVED_WORD, name = name)
        } else if let Some(prefix) =
            ["gl_", "webgl_", "_webgl_"].iter().find(|prefix| name.starts_with(**prefix))
        {
            fill!(RESERVED_PREFIX, name = name, prefix = prefix)
        } else if name.as_bytes().windows(2).any(|pair| pair == b"__") {
            fill!(DOUBLE_UNDERSCORE, name = name)
        } else {
            return;
        };
        self.error(span, diagnostic);
    }

    pub(super) fn add_variable(&mut self, variable: Variable) -> VariableId {
        self.tree.variables.push(variable);
        VariableId(self.tree.variables.len() as u32 - 1)
    }

    pub(super) fn bind_variable(&mut self, symbol: Symbol, id: VariableId) {
        if let Some(Meaning::Variable(hidden)) = self.lookup(symbol) {
            self.tree[id].hides = Some(hidden);
        }
        self.bind(symbol, self.tree[id].span, Meaning::Variable(id));
    }

    /// The variable that a name means here. When there is none, says why.
    pub(super) fn resolve_variable(&mut self, symbol: Symbol, span: Span) -> Option<VariableId> {
        if let Some(Meaning::Variable(id)) = self.lookup(symbol) {
            return Some(id);
        }
        if let Some((_, id)) = self.scopes.built_ins.iter().find(|(known, _)| *known == symbol) {
            return Some(*id);
        }
        let name = self.names.text(symbol);
        let Some(built_in) =
            VARIABLES.iter().find(|known| known.name == name && self.provides(known.needs, span))
        else {
            self.unknown_variable(symbol, span);
            return None;
        };
        let variable = self.built_in_variable(built_in, span);
        let id = self.add_variable(variable);
        self.scopes.built_ins.push((symbol, id));
        Some(id)
    }

    pub(super) fn provides(&self, needs: builtin::Needs, span: Span) -> bool {
        needs.has_dialect(self.target.dialect)
            && needs.has_stage(self.target.stage)
            && needs.extension.is_none_or(|extension| {
                (extension.is_in_300() && !self.is_es100()) || self.extensions.is_on(extension, span.start)
            })
    }

    fn built_in_variable(&mut self, built_in: &BuiltInVariable, span: Span) -> Variable {
        let has_draw_buffers = self.target.context == Dialect::Es300
            || self.extensions.offered.contains(&Extension::DrawBuffers);
        let draw_buffers = if has_draw_buffers { limits::DRAW_BUFFERS } else { 1 };
        let mut variable = Variable::new(built_in.name, Type::of(built_in.base), built_in.storage, span);
        let mut value = built_in.value;
        match built_in.name {
            "gl_FragData" => variable.ty.length = Some(draw_buffers),
            "gl_ClipDistance" | "gl_CullDistance" => variable.ty.length = Some(limits::CLIP_DISTANCES),
            "gl_SampleMask" | "gl_SampleMaskIn" | "gl_SecondaryFragDataEXT" => variable.ty.length = Some(1),
            "gl_MaxDrawBuffers" => value = Some(draw_buffers as i32),
            "gl_DepthRange" => variable.ty.base = Base::Struct(self.depth_range_struct(span)),
            _ => {}
        }
        variable.precision = Some(built_in.precision).filter(|_| variable.ty.base.takes_precision());
        Variable { value: value.map(|value| Value::One(Number::Int(value))), ..variable }
    }

    fn depth_range_struct(&mut self, span: Span) -> StructId {
        let id = self.new_struct("gl_DepthRangeParameters".into(), span, false);
        for name in ["near", "far", "diff"] {
            let symbol = self.names.intern(name.into());
            self.add_field(id, (symbol, span), Type::FLOAT, Some(Precision::High), None);
        }
        id
    }
}

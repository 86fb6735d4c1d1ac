//! Calls of built-in functions and of the shader's own.

use super::expression::faulty;
use super::scope::Meaning;
use super::*;
use crate::diagnostic::Text;
use crate::language::glsl::builtin::{BuiltIn, Overload, Pattern, fold};

impl Parser<'_, '_> {
    pub(super) fn call(&mut self, name: Symbol) -> Parsed<Box<Expr>> {
        let (position, name_span) = (self.position, self.advance());
        self.check_callable(name, name_span);
        self.arguments().map(|arguments| self.call_node(name, position, name_span, arguments))
    }

    fn check_callable(&mut self, symbol: Symbol, span: Span) {
        let name = self.names.text(symbol);
        let exists = |function: &BuiltIn| {
            function.overloads.iter().any(|overload| self.provides(overload.needs, span))
        };
        match self.lookup(symbol) {
            Some(Meaning::Function) => {}
            None if BuiltIn::named(name).is_some_and(exists) => {}
            None => self.unknown_function(symbol, span),
            Some(_) => {
                let kind = if BuiltIn::named(name).is_some() { &FUNCTION_HIDDEN } else { &NOT_A_FUNCTION };
                self.error(
                    span,
                    fill!(kind, name = name).with_related(self.declared_at(symbol), phrase::DECLARED_HERE),
                );
            }
        }
    }

    fn call_node(
        &mut self,
        name: Symbol,
        position: usize,
        name_span: Span,
        arguments: Vec<Expr>,
    ) -> Box<Expr> {
        let (span, meaning) = (self.since(name_span), self.lookup(name));
        let types = arguments.iter().map(|argument| argument.ty);
        if types.clone().any(Type::is_error) || meaning.is_some_and(|meaning| meaning != Meaning::Function) {
            return faulty(span);
        }
        if meaning.is_some()
            && let Some(declared) = self.overloads.get(&(name, types.clone().collect()))
        {
            return self.own_call(declared.id, name_span, arguments);
        }
        if let Some(function) = BuiltIn::named(self.names.text(name)) {
            let mut overloads =
                function.overloads.iter().filter(|overload| self.provides(overload.needs, name_span));
            if let Some((overload, ty)) =
                overloads.find_map(|overload| Some((overload, overload.result_for(types.clone())?)))
            {
                self.given.push(position);
                return self.built_in_call(function, overload, ty, name_span, arguments);
            }
        }
        self.explain_arguments(name, name_span, &arguments);
        faulty(span)
    }

    fn own_call(&mut self, id: FunctionId, name_span: Span, arguments: Vec<Expr>) -> Box<Expr> {
        for (index, argument) in arguments.iter().enumerate() {
            if let Storage::Parameter(direction) = self.tree[self.tree[id].parameters[index]].storage
                && direction.writes()
            {
                self.write(argument, direction == Direction::InOut);
            }
        }
        if let Some((caller, _)) = self.function {
            self.tree[caller].calls.push((id, name_span));
        }
        let kind = ExprKind::Call { callee: Callee::Function(id), name_span, arguments };
        self.node(kind, self.tree[id].result, self.since(name_span), None)
    }

    fn built_in_call(
        &mut self,
        function: &'static BuiltIn,
        overload: &Overload,
        ty: Type,
        name_span: Span,
        arguments: Vec<Expr>,
    ) -> Box<Expr> {
        for (index, (pattern, argument)) in overload.parameters.iter().zip(&arguments).enumerate() {
            let is_small = |number: &Number| limits::TEXEL_OFFSETS.contains(&(number.to_f64() as i32));
            if matches!(pattern, Pattern::Offset(_))
                && !argument.value.as_ref().is_some_and(|offset| offset.iter().all(is_small))
            {
                let (least, most) = limits::TEXEL_OFFSETS.into_inner();
                self.error(argument.span, fill!(TEXEL_OFFSET, least = least, most = most));
            } else if function.writes_argument(index) {
                self.write(argument, false);
            }
        }
        let values: Option<Vec<&Value>> = arguments.iter().map(|argument| argument.value.as_ref()).collect();
        let value = values.and_then(|values| fold(function, &values, ty.base));
        let kind = ExprKind::Call { callee: Callee::BuiltIn(function), name_span, arguments };
        self.node(kind, ty, self.since(name_span), value)
    }

    /// Finds the signature that was most likely meant, and says how the arguments differ from it.
    fn explain_arguments(&mut self, symbol: Symbol, span: Span, arguments: &[Expr]) {
        if self.names[symbol].excused && self.lookup(symbol).is_some() {
            return;
        }
        let name = self.names.text(symbol).to_owned();
        let built_in = BuiltIn::named(&name).map_or(&[][..], |function| function.overloads);
        let own = self.tree.functions.iter().filter(|function| *function.name == name);
        let usable = built_in.iter().filter(|overload| self.provides(overload.needs, span));
        let signatures: Vec<Vec<Type>> = own
            .map(|function| function.parameters.iter().map(|id| self.tree[*id].ty).collect())
            .chain(usable.flat_map(Overload::signatures))
            .collect();
        if signatures.is_empty() {
            return;
        }
        let types = arguments.iter().map(|argument| argument.ty);
        let called = self.form(&name, &types.clone().collect::<Vec<_>>());
        let distance = |signature: &&Vec<Type>| {
            signature.iter().zip(types.clone()).map(|(wanted, found)| distance(*wanted, found)).sum::<u32>()
        };
        let rank = |signature: &&Vec<Type>| {
            let count = |ty: &Type| signature.iter().filter(|other| *other == ty).count();
            let is_reordered =
                signature.iter().all(|ty| count(ty) == types.clone().filter(|other| other == ty).count());
            let most = if is_reordered { REORDERED } else { u32::MAX };
            (signature.len().abs_diff(arguments.len()), distance(signature).min(most))
        };
        let mut seen = rustc_hash::FxHashSet::default();
        let mut ranked: Vec<&Vec<Type>> =
            signatures.iter().filter(|signature| seen.insert(*signature)).collect();
        ranked.sort_by_cached_key(rank);
        let forms = Text::list(ranked.iter().take(3).map(|signature| self.form(&name, signature)));
        let best = ranked[0];
        if best.len() != arguments.len() {
            return self.error(
                span,
                fill!(
                    ARGUMENT_COUNT,
                    name = name,
                    expected = best.len(),
                    found = arguments.len(),
                    forms = forms
                ),
            );
        }
        let mut wrong = best.iter().zip(arguments).filter(|(wanted, argument)| **wanted != argument.ty);
        let Some((wanted, argument)) = wrong.next() else { return };
        let only_ints =
            distance(&best) <= arguments.len() as u32 && argument.ty.scalar() == Some(Scalar::Int);
        let is_alone = wrong.next().is_none();
        if only_ints && !is_alone {
            self.error(self.since(span), self.floats_meant(&name, best, arguments));
        } else if only_ints || (signatures.len() == 1 && is_alone) {
            let evidence = fill!(phrase::NEAREST_FORM, form = self.form(&name, best));
            self.error(argument.span, self.mismatch(*wanted, argument).with_evidence(evidence));
        } else {
            self.error(span, fill!(NO_OVERLOAD, called = called, forms = forms));
        }
    }

    /// One error for a call in which several ints stand for floats.
    fn floats_meant(&self, name: &str, wanted: &[Type], arguments: &[Expr]) -> Diagnostic {
        let mend = |(wanted, argument): (&Type, &Expr)| {
            self.conversion(*wanted, argument)
                .filter(|_| *wanted != argument.ty)
                .unwrap_or_else(|| self.quote(argument.span))
        };
        let meant =
            format!("{name}({})", wanted.iter().zip(arguments).map(mend).collect::<Vec<_>>().join(", "));
        let diagnostic = fill!(INTS_FOR_FLOATS, form = self.form(name, wanted), meant = meant);
        if meant.contains('…') { diagnostic } else { diagnostic.with_replacement(meant) }
    }

    pub(super) fn form(&self, name: &str, parameters: &[Type]) -> String {
        let mut types: Vec<String> = parameters.iter().take(12).map(|ty| self.spell(*ty)).collect();
        types.extend((parameters.len() > types.len()).then(|| "…".to_owned()));
        format!("`{name}({})`", types.join(", "))
    }
}

/// The [`distance`] of the right arguments in the wrong order.
const REORDERED: u32 = 9;

/// How unlikely it is that `found` was written for `wanted`.
fn distance(wanted: Type, found: Type) -> u32 {
    match (wanted.scalar(), found.scalar()) {
        _ if wanted == found => 0,
        (Some(Scalar::Float), Some(Scalar::Int)) if wanted.base.shape() == found.base.shape() => 1,
        (Some(_), Some(_)) if wanted.base.shape() == found.base.shape() => 10,
        (Some(to), Some(from)) if to == from => {
            20 + wanted.base.components().abs_diff(found.base.components()) as u32
        }
        _ => 40,
    }
}

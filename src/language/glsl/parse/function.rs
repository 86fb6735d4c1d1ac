//! Declaring and defining functions.

use super::qualifier::Site;
use super::scope::Meaning;
use super::*;
use crate::language::glsl::builtin::BuiltIn;

/// GLSL ES 3.00 lets no function share a built-in one's name, but Chromium lets these through.
const OVERLOADABLE: [&str; 6] = ["mix", "texture", "textureLod", "textureGrad", "texelFetch", "textureSize"];

/// An overload that has been seen.
#[derive(Clone, Copy)]
pub(super) struct Declared {
    pub id: FunctionId,
    has_prototype: bool,
}

impl Parser<'_, '_> {
    pub(super) fn at_function_name(&self) -> bool {
        matches!((self.peek(), self.peek_at(1)), (Kind::Name(_), Kind::Punct(Punct::OpenParen)))
    }

    pub(super) fn function_item(
        &mut self,
        qualifiers: &Qualifiers,
        result: Specifier,
    ) -> Parsed<FunctionItem> {
        self.allow_only(qualifiers, |keyword| matches!(keyword, Keyword::Precision(_)), phrase::A_FUNCTION);
        let precision = self.precision_of(qualifiers, result);
        self.check_result(result);
        let (name, name_span) = self.name()?;
        let (symbols, parameters): (Vec<_>, Vec<_>) = self.parameters()?.into_iter().unzip();
        let body_token = self.position;
        let has_body = self.at(Punct::OpenBrace);
        if !has_body && !self.at(Punct::Semicolon) && self.recovery.open_braces < 0 {
            return Err(self.unexpected("`{`"));
        }
        let declaration = Function {
            name: self.names.text(name).into(),
            result: result.ty,
            parameters: parameters.clone(),
            span: name_span,
            defined: has_body,
            calls: Vec::new(),
        };
        let function = self.declare_function(name, declaration);
        let body = if has_body {
            Some(self.function_body(function, &symbols, &parameters)?)
        } else {
            self.semicolon().map(|()| None)?
        };
        Ok(FunctionItem { function, precision, result, name_span, parameters, body, body_token })
    }

    fn check_result(&mut self, Specifier { ty, span, .. }: Specifier) {
        if self.tree.holds_sampler(ty) {
            self.error(span, fill!(SAMPLER_MISPLACED));
        } else if self.tree.holds_array(ty) {
            self.needs_es300(span, phrase::RETURNING_ARRAYS);
            self.storable(ty, span);
        }
    }

    fn parameters(&mut self) -> Parsed<Vec<(Option<Symbol>, VariableId)>> {
        let open = self.advance();
        let mut parameters = Vec::new();
        let qualifiers = (0..4).take_while(|ahead| matches!(self.peek_at(*ahead), Kind::Keyword(_))).count();
        if (self.peek_at(qualifiers), self.peek_at(qualifiers + 1))
            == (Kind::Type(Base::Void), Kind::Punct(Punct::CloseParen))
        {
            self.qualifiers(Site::Parameter)?;
            self.specifier()?;
        }
        if !matches!(self.peek(), Kind::Punct(Punct::CloseParen | Punct::OpenBrace)) {
            parameters.push(self.parameter()?);
            while self.eat(Punct::Comma) {
                parameters.push(self.parameter()?);
            }
        }
        self.close(Punct::CloseParen, open).map(|_| parameters)
    }

    fn parameter(&mut self) -> Parsed<(Option<Symbol>, VariableId)> {
        let qualifiers = self.qualifiers(Site::Parameter)?;
        let specifier = self.specifier()?;
        let precision = self.precision_of(&qualifiers, specifier);
        let name = if matches!(self.peek(), Kind::Punct(_)) { None } else { Some(self.name()?) };
        let span = name.map_or(specifier.span, |(_, span)| span);
        let ty = self.array_suffix(specifier.ty)?;
        let ty = self.storable(ty, span);
        if specifier.defines.is_some() {
            self.error(specifier.span, fill!(STRUCT_DEFINITION_MISPLACED));
        }
        if matches!((ty.base, qualifiers.storage), (Base::Sampler(..), Storage::Parameter(passed)) if passed.writes())
        {
            self.error(specifier.span, fill!(SAMPLER_MISPLACED));
        }
        self.fits_memory(ty, qualifiers.storage, span);
        name.inspect(|(symbol, span)| self.check_name(*symbol, *span));
        let text = name.map_or("", |(symbol, _)| self.names.text(symbol));
        let variable = Variable { precision, ..Variable::new(text, ty, qualifiers.storage, span) };
        Ok((name.map(|(symbol, _)| symbol), self.add_variable(variable)))
    }

    fn declare_function(&mut self, name: Symbol, function: Function) -> FunctionId {
        let types: Vec<Type> = function.parameters.iter().map(|id| self.tree[*id].ty).collect();
        self.check_signature(&function, &types);
        self.bind(name, function.span, Meaning::Function);
        if types.iter().any(|ty| ty.is_error()) {
            self.names[name].excused = true;
        }
        let new = FunctionId(self.tree.functions.len() as u32);
        let declared =
            self.overloads.entry((name, types)).or_insert(Declared { id: new, has_prototype: false });
        let Declared { id, has_prototype } = *declared;
        declared.has_prototype |= !function.defined;
        if id == new {
            self.tree.functions.push(function);
            return id;
        }
        let earlier = &self.tree[id];
        let passing = |function: &Function| {
            function.parameters.iter().map(|id| self.tree[*id].storage).collect::<Vec<_>>()
        };
        let fault = if earlier.defined && function.defined {
            Some(&FUNCTION_REDEFINED)
        } else if has_prototype && !function.defined && self.is_es100() {
            Some(&PROTOTYPE_REPEATED)
        } else {
            (earlier.result != function.result || passing(earlier) != passing(&function))
                .then_some(&PROTOTYPE_DIFFERS)
        };
        if let Some(kind) = fault {
            let first = self.report.place(earlier.span);
            self.error(
                function.span,
                fill!(kind, name = function.name).with_related(first, phrase::FIRST_HERE),
            );
        }
        if function.defined {
            self.tree[id] = function;
        }
        id
    }

    fn check_signature(&mut self, function: &Function, types: &[Type]) {
        let clashes = |built_in: &BuiltIn| {
            let mut overloads =
                built_in.overloads.iter().filter(|overload| self.provides(overload.needs, function.span));
            overloads.any(|overload| match self.is_es100() {
                true => overload.result_for(types.iter().copied()).is_some(),
                false => !OVERLOADABLE.contains(&built_in.name),
            })
        };
        if BuiltIn::named(&function.name).is_some_and(clashes) {
            self.error(function.span, fill!(BUILT_IN_REDEFINED, name = function.name));
        } else if &*function.name == "main"
            && !(types.is_empty() && matches!(function.result, Type::VOID | Type::ERROR))
        {
            self.error(function.span, fill!(MAIN_SIGNATURE));
        } else if types.len() > limits::PARAMETERS && function.defined {
            self.error(function.span, fill!(TOO_MANY_PARAMETERS, limit = limits::PARAMETERS));
        }
    }

    fn function_body(
        &mut self,
        id: FunctionId,
        names: &[Option<Symbol>],
        parameters: &[VariableId],
    ) -> Parsed<Stmt> {
        self.enter_scope();
        for (name, parameter) in names.iter().zip(parameters) {
            name.inspect(|symbol| self.bind_variable(*symbol, *parameter));
        }
        let (start, abandoned) = (self.span(), self.recovery.abandoned);
        self.function = Some((id, false));
        let body = self.statement_list();
        let has_returned = self.function.take().is_some_and(|(_, has_returned)| has_returned);
        self.leave_scope();
        let Function { name, result, span, .. } = &self.tree[id];
        if !has_returned
            && !matches!(*result, Type::VOID | Type::ERROR)
            && abandoned == self.recovery.abandoned
        {
            self.error(*span, fill!(NO_RETURN, name = name, ty = self.spell(*result)));
        }
        Ok(Stmt { kind: StmtKind::Block(body?), span: self.since(start) })
    }
}

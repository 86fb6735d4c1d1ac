//! Declaring variables.

use super::*;

impl Parser<'_, '_> {
    /// The declarators after a type, and the `;`.
    pub(super) fn declaration(
        &mut self,
        qualifiers: Qualifiers,
        mut specifier: Specifier,
    ) -> Parsed<Declaration> {
        let precision = self.check_declared_type(&qualifiers, specifier);
        if !qualifiers.keywords.is_empty() && !self.fits_interface(&qualifiers, specifier) {
            specifier.ty = Type::ERROR;
        }
        let mut declarators = Vec::new();
        let ends_here = self.at(Punct::Semicolon)
            || (specifier.defines.is_some() && self.starts_line(0) && self.starts_declaration());
        if ends_here && specifier.ty.length == Some(0) {
            self.error(specifier.span, fill!(ARRAY_UNSIZED));
        }
        if !ends_here && !self.at(Punct::Comma) {
            declarators.push(self.declarator(&qualifiers, specifier, precision)?);
        }
        while self.eat(Punct::Comma) {
            if qualifiers.layout.location.is_some() {
                self.error(self.span(), fill!(LOCATION_SHARED));
            }
            declarators.push(self.declarator(&qualifiers, specifier, precision)?);
        }
        self.semicolon()?;
        Ok(Declaration { qualifiers, specifier, declarators, last_token: self.position.saturating_sub(1) })
    }

    fn starts_declaration(&self) -> bool {
        self.starts_type() || self.peek() == Kind::Keyword(Keyword::DefaultPrecision)
    }

    /// Checks the type as written, and returns the precision in force.
    pub(super) fn check_declared_type(
        &mut self,
        qualifiers: &Qualifiers,
        specifier: Specifier,
    ) -> Option<Precision> {
        if specifier.ty.is_array() {
            self.needs_es300(specifier.span, phrase::ARRAY_TYPES);
        }

        self.precision_of(qualifiers, specifier)
    }

    pub(super) fn declarator(
        &mut self,
        qualifiers: &Qualifiers,
        specifier: Specifier,
        precision: Option<Precision>,
    ) -> Parsed<Declarator> {
        let (symbol, span) = self.name()?;
        let mut ty = self.array_suffix(specifier.ty)?;
        if matches!(self.peek(), Kind::Punct(Punct::Binary(_) | Punct::Increment)) {
            return Err(self.unexpected("`=`"));
        }
        let initializer = if self.eat(Punct::Assign(None)) { Some(self.assignment()?) } else { None };
        if let Some(initializer) = initializer.as_ref().filter(|_| ty.length == Some(0)) {
            ty = if initializer.ty.is_error() {
                Type::ERROR
            } else {
                Type { length: initializer.ty.length.or(ty.length), ..ty }
            };
        }
        let ty = self.storable(ty, span);
        let mut variable = Variable {
            precision,
            flat: qualifiers.find(Keyword::Flat).is_some(),
            invariant: qualifiers.find(Keyword::Invariant).is_some(),
            location: qualifiers.layout.location,
            is_secondary: qualifiers.layout.is_secondary,
            ..Variable::new(self.names.text(symbol), ty, qualifiers.storage, span)
        };
        self.check_variable(&mut variable);
        self.initialize(&mut variable, initializer.as_deref());
        let variable = self.add_variable(variable);
        self.bind_variable(symbol, variable);
        if initializer.as_ref().is_some_and(|value| value.is_true()) {
            self.flags.insert(variable, Vec::new());
        }
        Ok(Declarator { variable, initializer, span: self.since(span), last_token: self.position - 1 })
    }

    fn check_variable(&mut self, variable: &mut Variable) {
        let Variable { ty, storage, span, .. } = *variable;
        if storage != Storage::Uniform && self.tree.holds_sampler(ty) {
            variable.ty = self.faulty_type(span, fill!(SAMPLER_MISPLACED));
        } else if !self.fits_memory(ty, storage, span) {
            variable.ty = Type::ERROR;
        } else if ty.is_array() && storage == Storage::Attribute {
            self.error(span, fill!(ATTRIBUTE_TYPE, ty = self.spell(ty)));
        } else if ty.is_array()
            && self.tree.struct_of(ty).is_some()
            && matches!(storage, Storage::VaryingIn | Storage::VaryingOut)
        {
            self.error(span, fill!(VARYING_TYPE, ty = self.spell(ty)));
        }
    }

    pub(super) fn fits_memory(&mut self, ty: Type, storage: Storage, span: Span) -> bool {
        let (bytes, limit) = match storage {
            Storage::Uniform => (self.tree.vectors(ty).saturating_mul(16), limits::UNIFORM_BYTES),
            _ => (self.tree.components(ty).saturating_mul(4), limits::VARIABLE_BYTES),
        };
        if bytes >= limit {
            self.error(span, fill!(VARIABLE_TOO_LARGE, bytes = bytes, limit = limit));
        }
        bytes < limit
    }

    fn initialize(&mut self, variable: &mut Variable, initializer: Option<&Expr>) {
        let (name, span, is_const) = (&variable.name, variable.span, variable.storage == Storage::Const);
        match initializer {
            None if is_const => self.error(span, fill!(CONST_WITHOUT_VALUE, name = name)),
            None => {}
            Some(value) if !matches!(variable.storage, Storage::Local | Storage::Global | Storage::Const) => {
                self.error(value.span, fill!(INTERFACE_INITIALIZED, name = name));
            }
            Some(value)
                if !self.check_whole_use(variable.ty, span) || !self.expect_type(variable.ty, value) => {}
            Some(value) if is_const && value.value.is_none() => {
                let culprit = self.why_not_constant(value);
                self.error(culprit, fill!(CONST_NOT_CONSTANT, name = name, text = self.quote(culprit)));
            }
            Some(value) if is_const => variable.value.clone_from(&value.value),
            Some(value) if variable.storage == Storage::Global && value.value.is_none() => {
                self.check_global_initializer(name, value)
            }
            Some(_) => {}
        }
        // When the value and the type disagree, either may be the slip, so later uses are not judged.
        let is_in_doubt = initializer.is_some_and(|value| {
            let is_int_for_float = (variable.ty, value.ty) == (Type::FLOAT, Type::INT);
            value.ty != variable.ty && !value.ty.is_error() && !is_int_for_float
        });
        if is_in_doubt || (is_const && variable.value.is_none()) {
            variable.ty = Type::ERROR;
        }
    }

    /// The part that keeps an expression from being constant.
    pub(super) fn why_not_constant(&self, value: &Expr) -> Span {
        let is_cause = |part: &Expr| {
            matches!(part.kind, ExprKind::Variable(_) | ExprKind::Call { callee: Callee::Function(_), .. })
        };
        value.find_variable_part(&is_cause).unwrap_or(value).span
    }

    fn check_global_initializer(&mut self, name: &str, value: &Expr) {
        let is_refused = |part: &Expr| match &part.kind {
            ExprKind::Variable(id) => {
                self.tree[*id].is_built_in()
                    || !matches!(self.tree[*id].storage, Storage::Global | Storage::Uniform)
            }
            ExprKind::Call { callee: Callee::BuiltIn(function), .. } => !function.is_pure(),
            ExprKind::Call { callee: Callee::Function(_), .. } | ExprKind::Assign(..) => true,
            ExprKind::Unary(operator, _) => operator.writes(),
            _ => false,
        };
        let refused = value.find_variable_part(&is_refused).map(|part| part.span);
        let kind = if refused.is_none() && self.is_es100() {
            &GLOBAL_INITIALIZER_UNPORTABLE
        } else {
            &GLOBAL_INITIALIZER
        };
        if kind.severity == crate::diagnostic::Severity::Error || self.report.takes_warnings() {
            let culprit = refused.unwrap_or_else(|| self.why_not_constant(value));
            self.error(culprit, fill!(kind, name = name, text = self.quote(culprit)));
        }
    }
}

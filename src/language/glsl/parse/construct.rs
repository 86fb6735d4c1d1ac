//! Constructors.

use super::expression::faulty;
use super::*;

impl Parser<'_, '_> {
    pub(super) fn constructor(&mut self) -> Parsed<Box<Expr>> {
        let specifier = self.constructed_type()?;
        self.arguments().map(|arguments| self.constructor_node(specifier, arguments))
    }

    fn constructed_type(&mut self) -> Parsed<Specifier> {
        let follows_paren = self.previous().kind == Kind::Punct(Punct::OpenParen);
        let specifier = self.specifier()?;
        match self.peek() {
            Kind::Punct(Punct::OpenParen) => Ok(specifier),
            Kind::Punct(Punct::CloseParen) if follows_paren => {
                Err(self.syntax_error(specifier.span, fill!(NO_CASTS, ty = self.spell(specifier.ty))))
            }
            _ => Err(self.unexpected("`(`")),
        }
    }

    fn constructor_node(
        &mut self,
        Specifier { mut ty, span: name_span, .. }: Specifier,
        arguments: Vec<Expr>,
    ) -> Box<Expr> {
        let span = self.since(name_span);
        if ty.is_error() || arguments.iter().any(|argument| argument.ty.is_error()) {
            return faulty(span);
        }
        if ty.is_array() {
            self.needs_es300(name_span, phrase::ARRAY_CONSTRUCTORS);
            ty.length =
                ty.length.map(|length| if length == 0 { arguments.len().max(1) as u32 } else { length });
        }
        if ty.base == Base::Void || self.tree.holds_sampler(ty) {
            return self.fault(name_span, fill!(NOT_A_VALUE, ty = self.spell(ty)), span);
        }
        let is_valid = match ty.scalar() {
            Some(_) => self.check_components(ty.base, name_span, &arguments),
            None => {
                self.fits_memory(ty, Storage::Local, name_span)
                    && self.check_members(ty, name_span, &arguments)
            }
        };
        if !is_valid {
            return faulty(span);
        }
        let value =
            arguments.iter().all(|argument| argument.value.is_some()).then(|| construct(ty, &arguments));
        self.node(ExprKind::Call { callee: Callee::Constructor, name_span, arguments }, ty, span, value)
    }

    fn check_members(&mut self, ty: Type, span: Span, arguments: &[Expr]) -> bool {
        let members: Vec<Type> = match (ty.length, self.tree.struct_of(ty)) {
            (None, Some(found)) => found.fields.iter().map(|field| field.ty).collect(),
            (length, _) => vec![Type::of(ty.base); length.unwrap_or(0) as usize],
        };
        if members.len() != arguments.len() {
            self.error(
                span,
                fill!(
                    ARGUMENT_COUNT,
                    name = self.spell(ty),
                    expected = members.len(),
                    found = arguments.len(),
                    forms = self.form(&self.spell(ty), &members)
                ),
            );
            return false;
        }
        members.iter().zip(arguments).all(|(member, argument)| self.expect_type(*member, argument))
    }

    fn check_components(&mut self, base: Base, span: Span, arguments: &[Expr]) -> bool {
        let is_matrix = |base: Base| matches!(base, Base::Matrix { .. });
        let needed = base.components();
        let given: usize = arguments.iter().map(|argument| argument.ty.base.components()).sum();
        let (span, diagnostic) = match arguments {
            _ if let Some(odd) = arguments.iter().find(|argument| argument.ty.scalar().is_none()) => {
                (odd.span, fill!(CONSTRUCTOR_ARGUMENT, ty = base, found = self.spell(odd.ty)))
            }
            [only] if given == 1 || (is_matrix(base) && is_matrix(only.ty.base)) => return true,
            _ if is_matrix(base) && arguments.iter().any(|argument| is_matrix(argument.ty.base)) => {
                (span, fill!(MATRIX_AMONG_ARGUMENTS))
            }
            _ if given < needed => {
                (span, fill!(TOO_FEW_COMPONENTS, ty = base, expected = needed, found = given))
            }
            [.., last] if given - last.ty.base.components() >= needed => {
                (last.span, fill!(TOO_MANY_COMPONENTS, ty = base, expected = needed, found = given))
            }
            _ => return true,
        };
        let counts = arguments.iter().take(16).map(|argument| self.spell(argument.ty));
        let evidence = fill!(phrase::ARGUMENTS_ARE, types = counts.collect::<Vec<_>>().join(", "));
        self.error(span, diagnostic.with_evidence(evidence));
        false
    }
}

fn construct(ty: Type, arguments: &[Expr]) -> Value {
    let numbers = || arguments.iter().filter_map(|argument| argument.value.as_deref()).flatten().copied();
    let Some(scalar) = ty.scalar() else { return Value::Many(numbers().collect()) };
    let mut flat = [0.0; 16];
    flat.iter_mut().zip(numbers()).for_each(|(slot, number)| *slot = number.to_f64());
    let component = |at: usize| match (ty.base, arguments) {
        (Base::Matrix { rows, .. }, [only]) if !matches!(only.ty.base, Base::Vector(..)) => {
            let (column, row) = (at as u8 / rows, at as u8 % rows);
            match only.ty.base {
                Base::Matrix { columns, rows } if column < columns && row < rows => {
                    flat[usize::from(column * rows + row)]
                }
                _ if column != row => 0.0,
                Base::Matrix { .. } => 1.0,
                _ => flat[0],
            }
        }
        (_, [only]) if only.ty.is_scalar() => flat[0],
        _ => flat[at],
    };
    Value::from_fn(ty.base.components(), |at| Number::from_f64(scalar, component(at)))
}

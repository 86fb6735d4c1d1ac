//! Elements, fields and swizzles.

use super::expression::faulty;
use super::*;
use crate::diagnostic::{Text, nearest};

const COMPONENT_SETS: [&str; 3] = ["xyzw", "rgba", "stpq"];

impl Parser<'_, '_> {
    pub(super) fn index_node(&mut self, base: Box<Expr>, index: Box<Expr>) -> Box<Expr> {
        let span = self.since(base.span);
        if base.ty.is_error() || (index.ty != Type::UINT && !self.expect_type(Type::INT, &index)) {
            return faulty(span);
        }
        let Some((ty, count)) = base.ty.element() else {
            return self.fault(base.span, fill!(NOT_INDEXABLE, ty = self.spell(base.ty)), span);
        };
        let Some(position) = index.value.as_ref().map(|value| value[0].to_f64() as i64) else {
            self.check_variable_index(&base, &index);
            return self.node(ExprKind::Index(base, index), ty, span, None);
        };
        let is_frag_data =
            matches!(base.kind, ExprKind::Variable(id) if &*self.tree[id].name == "gl_FragData");
        if is_frag_data && position > 0 && !self.extensions.is_on(Extension::DrawBuffers, span.start) {
            return self.fault(span, self.missing_extension(&self.quote(span), Extension::DrawBuffers), span);
        }
        if !(0..count.into()).contains(&position) {
            let diagnostic = fill!(INDEX_RANGE, index = position, ty = self.spell(base.ty), last = count - 1);
            return self.fault(index.span, diagnostic, span);
        }
        let value = self.part_of(&base, ty, position as u64 * self.tree.components(ty));
        self.node(ExprKind::Index(base, index), ty, span, value)
    }

    fn part_of(&self, whole: &Expr, ty: Type, offset: u64) -> Option<Value> {
        let numbers =
            whole.value.as_ref()?.get(offset as usize..)?.get(..self.tree.components(ty) as usize)?;
        Some(Value::from_fn(numbers.len(), |at| numbers[at]))
    }

    fn check_variable_index(&mut self, base: &Expr, index: &Expr) {
        let is_output =
            matches!(base.kind, ExprKind::Variable(id) if self.tree[id].storage == Storage::FragmentOutput);
        let is_block = self.tree.struct_of(base.ty).is_some_and(|found| found.is_block);
        let needs_constant = match self.target.dialect {
            Dialect::Es100 => is_output && base.ty.is_array() && self.target.context == Dialect::Es300,
            Dialect::Es300 => is_output || is_block || matches!(base.ty.base, Base::Sampler(..)),
        };
        if needs_constant {
            self.error(index.span, fill!(INDEX_MUST_BE_CONSTANT, text = self.quote(base.span)));
        } else if self.is_es100() {
            self.check_index_in_es100(base, index);
        }
    }

    /// What follows a dot.
    pub(super) fn member(&mut self, base: Box<Expr>) -> Parsed<Box<Expr>> {
        self.advance();
        let is_call = self.at_function_name();
        let Kind::Name(symbol) = self.peek() else { return Err(self.unexpected(phrase::A_NAME)) };
        if is_call || self.tree.struct_of(base.ty).is_none_or(|found| found.name.starts_with("gl_")) {
            self.given.push(self.position);
        }
        let at = self.advance();
        if is_call {
            let arguments = self.arguments()?;
            return Ok(self.method(base, symbol, at, &arguments));
        }
        let span = base.span.to(at);
        Ok(match base.ty {
            Type::ERROR => faulty(span),
            Type { base: Base::Vector(scalar, size), length: None } => {
                self.swizzle(base, scalar, size, symbol, at)
            }
            Type { base: Base::Struct(id), length: None } => self.field(base, id, symbol, at),
            ty if ty.is_scalar() => {
                self.fault(at, fill!(SCALAR_SWIZZLE, text = self.quote(base.span), ty = ty.base), span)
            }
            ty => self.fault(at, fill!(NO_FIELDS, ty = self.spell(ty), name = self.names.text(symbol)), span),
        })
    }

    fn method(&mut self, base: Box<Expr>, name: Symbol, at: Span, arguments: &[Expr]) -> Box<Expr> {
        let span = self.since(base.span);
        let name = self.names.text(name);
        let length = match base.ty.length {
            _ if base.ty.is_error() => return faulty(span),
            Some(length) if name == "length" && arguments.is_empty() => length,
            _ => return self.fault(at, fill!(NO_METHODS, name = name, text = self.quote(base.span)), span),
        };
        self.needs_es300(at, "`.length()`");
        let has_effects = |part: &Expr| match part.kind {
            ExprKind::Unary(operator, _) => operator.writes(),
            _ => {
                matches!(part.kind, ExprKind::Assign(..) | ExprKind::Call { callee: Callee::Function(_), .. })
            }
        };
        let value =
            base.find_variable_part(&has_effects).is_none().then_some(Value::One(Number::Int(length as i32)));
        self.node(ExprKind::Length(base), Type::INT, span, value)
    }

    fn field(&mut self, base: Box<Expr>, id: StructId, symbol: Symbol, at: Span) -> Box<Expr> {
        let span = base.span.to(at);
        let Some(&index) = self.fields.get(&(id, symbol)) else {
            if !std::mem::replace(&mut self.names[symbol].excused, true) {
                self.error(at, self.no_such_field(&self.tree[id], self.names.text(symbol)));
            }
            return faulty(span);
        };
        let Field { ty, offset, .. } = self.tree[id].fields[index];
        let value = self.part_of(&base, ty, offset);
        self.node(ExprKind::Field(base, index), ty, span, value)
    }

    fn no_such_field(&self, owner: &Struct, name: &str) -> Diagnostic {
        let names = owner.fields.iter().map(|field| &*field.name);
        let diagnostic =
            fill!(NO_SUCH_FIELD, ty = owner.name, name = name, fields = Text::list(names.clone().take(12)));
        Diagnostic { replacement: nearest(name, names).map(String::from), ..diagnostic }
    }

    fn swizzle(&mut self, base: Box<Expr>, scalar: Scalar, size: u8, symbol: Symbol, at: Span) -> Box<Expr> {
        let (letters, span) = (self.names.text(symbol), base.span.to(at));
        let picks = COMPONENT_SETS.iter().find_map(|set| {
            let mut swizzle = Swizzle { indices: [0; 4], length: letters.len() as u8 };
            for (position, letter) in letters.bytes().enumerate() {
                *swizzle.indices.get_mut(position)? =
                    set.bytes().take(size.into()).position(|known| known == letter)? as u8;
            }
            Some(swizzle)
        });
        let Some(picks) = picks else {
            let sets = Text::list(COMPONENT_SETS.map(|set| format!("`{}`", &set[..size.into()])));
            return self.fault(
                at,
                fill!(SWIZZLE_LETTERS, ty = base.ty.base, name = letters, sets = sets),
                span,
            );
        };
        let value =
            base.value.as_ref().map(|value| Value::from_fn(picks.len(), |at| value[usize::from(picks[at])]));
        self.node(ExprKind::Swizzle(base, picks), Type::of(Base::vector(scalar, picks.length)), span, value)
    }
}

//! Expressions, with hooks after whatever writes a variable.

use super::sites::Watched;
use super::trace::Hook;
use super::{Printer, Role, names};
use crate::language::glsl::{Base, BinaryOp, Callee, Expr, ExprKind, Number, Storage, Type, UnaryOp};

impl Printer<'_> {
    /// An expression whose value is not used, as statements.
    pub(super) fn effect(&mut self, expression: &Expr) -> String {
        if let ExprKind::Binary(BinaryOp::Comma, first, second) = &expression.kind {
            return self.effect(first) + &self.effect(second);
        }
        let mut hooks = Vec::new();
        let code = self.bare(expression, &mut hooks);
        format!("{code};\n{}", self.as_statements(hooks))
    }

    /// An expression that can stand as the operand of any other.
    pub(super) fn operand(&mut self, expression: &Expr) -> String {
        let mut hooks = Vec::new();
        let code = self.bare(expression, &mut hooks);
        // WebGL2 allows no array in a comma expression.
        if !hooks.is_empty() && !self.tree.holds_array(expression.ty) {
            let kept = self.temporary(None, expression.ty);
            // An operand may be passed over, or be worked out in another order than it is printed.
            self.branch();
            let hooks = self.run(hooks, ", ");
            self.branch();
            return format!("({kept} = ({code}), {hooks}{kept})");
        }
        match expression.kind {
            ExprKind::Unary(..) | ExprKind::Binary(..) | ExprKind::Assign(..) | ExprKind::Ternary(..) => {
                format!("({code})")
            }
            _ => code,
        }
    }

    /// The condition of an `if` or a `switch`.
    pub(super) fn test(&mut self, condition: &Expr) -> String {
        let value = self.operand(condition);
        if !self.reports(condition.span) {
            return value;
        }
        let kept = self.temporary(None, condition.ty);
        let watched = Watched { code: kept.clone(), name: String::new(), ty: condition.ty, indices: vec![] };
        let hooks = self.watch(condition.span, Role::Tested, &watched);
        format!("({kept} = {value}, {}{kept})", self.run(hooks, ", "))
    }

    /// The code with no brackets round it. `hooks` gets what must be run straight after it.
    fn bare(&mut self, expression: &Expr, hooks: &mut Vec<Hook>) -> String {
        match &expression.kind {
            ExprKind::Variable(id) if !(self.tree[*id].is_built_in() && expression.value.is_some()) => {
                self.variable(*id)
            }
            ExprKind::Length(array) => array.ty.length.unwrap_or(0).to_string(),
            ExprKind::Literal | ExprKind::Variable(_) | ExprKind::Error => self.constant(expression),
            ExprKind::Unary(operator @ (UnaryOp::PostIncrement | UnaryOp::PostDecrement), target) => {
                self.written(target, hooks) + operator.symbol()
            }
            ExprKind::Unary(operator, operand) => {
                let code =
                    if operator.writes() { self.written(operand, hooks) } else { self.operand(operand) };
                format!("{}{code}", operator.symbol())
            }
            // In 3.00 a comma is never constant.
            ExprKind::Binary(BinaryOp::Comma, _, last) if expression.value.is_some() => self.operand(last),
            ExprKind::Binary(operator, left, right) => {
                // A long sum would otherwise nest deeper than compilers allow.
                let left = match left.kind {
                    ExprKind::Binary(inner, ..) if inner.precedence() >= operator.precedence() => {
                        self.bare(left, hooks)
                    }
                    _ => self.operand(left),
                };
                format!("{left} {} {}", operator.symbol(), self.right_operand(expression, right))
            }
            ExprKind::Assign(operator, target, value) => {
                let (target, value) = (self.written(target, hooks), self.right_operand(expression, value));
                format!("{target} {}= {value}", operator.map_or("", BinaryOp::symbol))
            }
            ExprKind::Ternary(condition, then, otherwise) => {
                let [condition, then, otherwise] =
                    [condition, then, otherwise].map(|part| self.operand(part));
                format!("{condition} ? {then} : {otherwise}")
            }
            ExprKind::Index(base, _) | ExprKind::Field(base, _) | ExprKind::Swizzle(base, _) => {
                self.operand(base) + &self.selector(expression)
            }
            ExprKind::Call { callee, arguments, .. } => self.call(*callee, arguments, expression, hooks),
        }
    }

    fn right_operand(&mut self, operation: &Expr, right: &Expr) -> String {
        let code = self.operand(right);
        self.note_operands(operation, &[code], <[String]>::concat)
    }

    /// The `[i]`, `.field` or `.xy` that an expression ends in.
    fn selector(&mut self, expression: &Expr) -> String {
        match &expression.kind {
            ExprKind::Index(_, index) => format!("[{}]", self.operand(index)),
            ExprKind::Field(base, index) => self
                .tree
                .struct_of(base.ty)
                .map(|owner| format!(".{}", names::field(owner, *index)))
                .unwrap_or_default(),
            ExprKind::Swizzle(_, picks) => ['.']
                .into_iter()
                .chain(picks.iter().map(|pick| ['x', 'y', 'z', 'w'][usize::from(*pick)]))
                .collect(),
            _ => String::new(),
        }
    }

    fn call(&mut self, callee: Callee, arguments: &[Expr], call: &Expr, hooks: &mut Vec<Hook>) -> String {
        let tree = self.tree;
        let writes = |index: usize| match callee {
            Callee::Function(id) => {
                matches!(tree[tree[id].parameters[index]].storage, Storage::Parameter(way) if way.writes())
            }
            Callee::BuiltIn(function) => function.writes_argument(index),
            Callee::Constructor => false,
        };
        let name = match callee {
            Callee::Function(id) => format!("_f{}", id.0),
            Callee::BuiltIn(function) => names::built_in_function(function.name),
            Callee::Constructor => self.type_name(call.ty),
        };
        let arguments = arguments.iter().enumerate().map(|(index, argument)| match writes(index) {
            true => self.written(argument, hooks),
            false => self.operand(argument),
        });
        let arguments: Vec<String> = arguments.collect();
        if let Callee::Function(_) = callee {
            self.branch();
        }
        let code =
            self.note_operands(call, &arguments, |arguments| format!("{name}({})", arguments.join(", ")));
        // A watching shader's neighbours are several pixels away.
        match self.is_watching() && ["dFdx", "dFdy", "fwidth"].contains(&&*name) {
            true => format!("({code} / float(_ask.z))"),
            false => code,
        }
    }

    fn written(&mut self, target: &Expr, hooks: &mut Vec<Hook>) -> String {
        let is_counter = target.root_variable().is_some_and(|id| self.counters.contains(&id));
        if is_counter || !self.reports(target.span) {
            return self.operand(target);
        }
        let (code, watched) = self.target(target);
        hooks.extend(watched.iter().flat_map(|watched| self.watch(target.span, Role::Assigned, watched)));
        code
    }

    /// The code to write to, and what to read back: the whole vector, where only some of it is written.
    fn target(&mut self, target: &Expr) -> (String, Option<Watched>) {
        let base = match &target.kind {
            ExprKind::Variable(id) => return (self.variable(*id), Some(self.whole(*id))),
            ExprKind::Index(base, _) | ExprKind::Field(base, _) | ExprKind::Swizzle(base, _) => base,
            _ => return (self.operand(target), None),
        };
        let (code, watched) = self.target(base);
        let is_vector = matches!(base.ty, Type { base: Base::Vector(..), length: None });
        let mut watched = match watched {
            Some(watched) if !is_vector => Watched { ty: target.ty, ..watched },
            watched => return (code + &self.selector(target), watched),
        };
        let selector = match &target.kind {
            ExprKind::Index(_, index) if index.value.is_none() => {
                // The index is kept, since working it out again might give another or have effects.
                let (index, kept) = (self.operand(index), self.temporary(None, Type::INT));
                watched.code += &format!("[{kept}]");
                watched.name += "[]";
                watched.indices.push(kept.clone());
                return (format!("{code}[{kept} = int({index})]"), Some(watched));
            }
            _ => self.selector(target),
        };
        watched.code += &selector;
        watched.name += &match (&target.kind, self.tree.struct_of(base.ty)) {
            (ExprKind::Field(_, index), Some(owner)) => format!(".{}", owner.fields[*index].name),
            (ExprKind::Index(_, index), _) => {
                format!("[{}]", index.value.as_ref().map_or(0.0, |at| at[0].to_f64()))
            }
            _ => String::new(),
        };
        (code + &selector, Some(watched))
    }

    fn constant(&self, expression: &Expr) -> String {
        match expression.value.as_deref().unwrap_or_default() {
            [number] if expression.ty.is_scalar() => literal(number),
            numbers => {
                let numbers: Vec<String> = numbers.iter().map(literal).collect();
                format!("{}({})", self.type_name(expression.ty), numbers.join(", "))
            }
        }
    }
}

fn literal(number: &Number) -> String {
    match *number {
        Number::Bool(value) => value.to_string(),
        Number::Uint(value) => format!("{value}u"),
        Number::Int(value) if value < 0 => format!("int({}u)", value.cast_unsigned()),
        Number::Int(value) => value.to_string(),
        Number::Float(value) if value.is_finite() && value.is_sign_positive() => format!("{value:?}"),
        Number::Float(value) => format!("uintBitsToFloat({}u)", value.to_bits()),
    }
}

//! Ways through the tree.

use super::{Declarator, Expr, ExprKind, FunctionId, ItemKind, Stmt, StmtKind, Tree, VariableId};

impl Tree {
    pub fn main(&self) -> Option<FunctionId> {
        let index =
            self.functions.iter().position(|function| function.defined && &*function.name == "main")?;
        Some(FunctionId(index as u32))
    }

    /// Each function that is defined, with its body.
    pub fn bodies(&self) -> impl Iterator<Item = (FunctionId, &Stmt)> {
        self.items.iter().filter_map(|item| match &item.kind {
            ItemKind::Function(function) => Some((function.function, function.body.as_ref()?)),
            _ => None,
        })
    }

    pub fn global_declarators(&self) -> impl Iterator<Item = &Declarator> {
        self.items.iter().flat_map(|item| match &item.kind {
            ItemKind::Declaration(declaration) => &declaration.declarators[..],
            _ => &[],
        })
    }

    /// Visits every expression and part of one, global initialisers included.
    pub fn walk_expressions<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        for initializer in self.global_declarators().filter_map(|declarator| declarator.initializer.as_ref())
        {
            initializer.walk(visit);
        }
        for (_, body) in self.bodies() {
            body.walk(&mut |statement| {
                statement.expressions().into_iter().for_each(|value| value.walk(visit))
            });
        }
    }
}

impl Expr {
    /// The operands, in the order they are written.
    #[inline]
    pub fn children(&self) -> impl Iterator<Item = &Expr> {
        use ExprKind::*;
        (0..).map_while(|index| match (&self.kind, index) {
            (Unary(_, a) | Field(a, _) | Swizzle(a, _) | Length(a), 0) => Some(&**a),
            (Binary(_, a, _) | Assign(_, a, _) | Index(a, _) | Ternary(a, _, _), 0) => Some(a),
            (Binary(_, _, b) | Assign(_, _, b) | Index(_, b) | Ternary(_, b, _), 1) => Some(b),
            (Ternary(_, _, c), 2) => Some(c),
            (Call { arguments, .. }, _) => arguments.get(index),
            _ => None,
        })
    }

    /// The first part, this one included, that passes the test. Constant parts are left out.
    pub fn find_variable_part<'a>(&'a self, test: &impl Fn(&Expr) -> bool) -> Option<&'a Expr> {
        match self.value {
            Some(_) => None,
            None if test(self) => Some(self),
            None => self.children().find_map(|child| child.find_variable_part(test)),
        }
    }

    /// Visits this expression and then everything inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        visit(self);
        self.children().for_each(|child| child.walk(visit));
    }

    pub(super) fn is_true(&self) -> bool {
        self.ty.is_scalar() && self.value.as_deref() == Some(&[super::Number::Bool(true)])
    }

    /// The variable that this is, or is an element, field or swizzle of.
    pub fn root_variable(&self) -> Option<VariableId> {
        match &self.kind {
            ExprKind::Variable(id) => Some(*id),
            ExprKind::Index(base, _) | ExprKind::Field(base, _) | ExprKind::Swizzle(base, _) => {
                base.root_variable()
            }
            _ => None,
        }
    }
}

impl Stmt {
    /// The statements directly inside this one.
    pub fn children(&self) -> impl Iterator<Item = &Stmt> {
        use StmtKind::*;
        let (parts, list): ([Option<&Stmt>; 2], &[Stmt]) = match &self.kind {
            Block(body) | Switch { body, .. } => ([None; 2], body),
            If { then, otherwise, .. } => ([Some(then), otherwise.as_deref()], &[]),
            For { init, body, .. } => ([Some(init), Some(body)], &[]),
            While { body, .. } | DoWhile { body, .. } => ([Some(body), None], &[]),
            _ => ([None; 2], &[]),
        };
        parts.into_iter().flatten().chain(list)
    }

    /// The statement's own expressions, without those of the statements inside it.
    pub fn expressions(&self) -> Vec<&Expr> {
        use StmtKind::*;
        match &self.kind {
            Declaration(declaration) => declaration
                .declarators
                .iter()
                .filter_map(|declarator| declarator.initializer.as_deref())
                .collect(),
            Expression(value) | Case(value) | Return(Some(value)) | Switch { selector: value, .. } => {
                vec![value]
            }
            If { condition, .. } | DoWhile { condition, .. } => vec![condition],
            While { condition, .. } => vec![&condition.value],
            For { condition, step, .. } => {
                condition.iter().map(|condition| &*condition.value).chain(step.as_deref()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Visits this statement and then every statement inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Stmt)) {
        visit(self);
        self.children().for_each(|child| child.walk(visit));
    }
}

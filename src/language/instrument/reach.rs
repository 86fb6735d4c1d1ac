//! What `main` can reach. The rest is not printed, so the driver spends no time on it.

use std::collections::BTreeSet;

use crate::language::glsl::{
    Expr, ExprKind, FunctionId, FunctionItem, ItemKind, StmtKind, Storage, Tree, VariableId,
};

#[derive(Default)]
pub struct Reach {
    pub functions: BTreeSet<FunctionId>,
    /// Every variable that an expression names, in the order of their declarations.
    pub variables: BTreeSet<VariableId>,
    pub discards: bool,
}

impl Reach {
    pub fn of(tree: &Tree) -> Self {
        let mut reach = Self::default();
        let mut pending: Vec<FunctionId> = tree.main().into_iter().collect();
        while let Some(function) = pending.pop() {
            if reach.functions.insert(function) {
                pending.extend(tree[function].calls.iter().map(|(callee, _)| *callee));
            }
        }
        for (function, body) in tree.bodies() {
            if reach.functions.contains(&function) {
                body.walk(&mut |statement| {
                    reach.discards |= matches!(statement.kind, StmtKind::Discard);
                    statement.expressions().into_iter().for_each(|expression| reach.note(expression));
                });
            }
        }
        let computed = tree.global_declarators().filter(|each| tree[each.variable].storage != Storage::Const);
        computed.filter_map(|each| each.initializer.as_deref()).for_each(|value| reach.note(value));
        reach
    }

    fn note(&mut self, expression: &Expr) {
        expression.walk(&mut |part| {
            if let ExprKind::Variable(id) = part.kind {
                self.variables.insert(id);
            }
        });
    }
}

/// The functions that have bodies.
pub fn definitions(tree: &Tree) -> impl Iterator<Item = &FunctionItem> {
    tree.items.iter().filter_map(|item| match &item.kind {
        ItemKind::Function(function) if function.body.is_some() => Some(function),
        _ => None,
    })
}

pub fn main(tree: &Tree) -> Option<&FunctionItem> {
    let main = tree.main()?;
    definitions(tree).find(|item| item.function == main)
}

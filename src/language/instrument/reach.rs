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
        let mut pending: Vec<FunctionId> = main(tree).map(|main| main.function).into_iter().collect();
        while let Some(function) = pending.pop() {
            if reach.functions.insert(function) {
                pending.extend(tree[function].calls.iter().map(|(callee, _)| *callee));
            }
        }
        for item in &tree.items {
            match &item.kind {
                ItemKind::Function(FunctionItem { function, body: Some(body), .. })
                    if reach.functions.contains(function) =>
                {
                    body.walk(&mut |statement| {
                        reach.discards |= matches!(statement.kind, StmtKind::Discard);
                        statement.expressions().into_iter().for_each(|expression| reach.note(expression));
                    });
                }
                ItemKind::Declaration(declaration) if declaration.qualifiers.storage != Storage::Const => {
                    let values =
                        declaration.declarators.iter().filter_map(|each| each.initializer.as_deref());
                    values.for_each(|value| reach.note(value));
                }
                _ => {}
            }
        }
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
    definitions(tree).find(|item| &*tree[item.function].name == "main")
}

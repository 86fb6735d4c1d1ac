//! Divisions that a shader is sure to make.

use super::shader::{Code, built_in};
use crate::gl::Compiled;
use crate::language::glsl::{BinaryOp, Expr, ExprKind, Span, StmtKind};

/// The first divisor that passes the test, in the main function and outside any branch.
pub fn sure_divisor(shader: &Compiled, test: impl Fn(&Expr) -> bool) -> Option<&Expr> {
    // Between two constants, it is a way to write infinity.
    let divisions = shader.parts(|part| part.value.is_none() && divisor(part).is_some_and(&test));
    divisions.first()?;
    let tree = &shader.analysis.tree;
    let choices = shader.parts(|part| matches!(part.kind, ExprKind::Ternary(..)));
    let mut branches: Vec<Span> = choices.iter().map(|choice| choice.span).collect();
    let (_, main) =
        tree.bodies().find(|(function, _)| ["main", "mainImage"].contains(&&*tree[*function].name))?;
    main.walk(&mut |statement| match statement.kind {
        StmtKind::Return(_) => branches.push(Span { start: statement.span.end, end: main.span.end }),
        StmtKind::Block(_) | StmtKind::Declaration(_) | StmtKind::Expression(_) => {}
        _ => branches.push(statement.span),
    });
    let is_sure =
        |span: Span| main.span.contains(span) && !branches.iter().any(|branch| branch.contains(span));
    divisor(divisions.into_iter().find(|division| is_sure(division.span))?)
}

fn divisor(expr: &Expr) -> Option<&Expr> {
    match &expr.kind {
        ExprKind::Binary(BinaryOp::Divide, _, below) | ExprKind::Assign(Some(BinaryOp::Divide), _, below) => {
            Some(below)
        }
        _ => None,
    }
}

/// Whether this is the global, some of it, or the least or greatest of its parts.
pub fn is_global(shader: &Compiled, name: &str, expr: &Expr) -> bool {
    match (expr.root_variable(), built_in(expr)) {
        (Some(id), _) => {
            shader.global(name).is_some_and(|global| std::ptr::eq(global, &shader.analysis.tree[id]))
        }
        (_, Some(("min" | "max", arguments))) => arguments.iter().all(|side| is_global(shader, name, side)),
        _ => false,
    }
}

//! Lines of a shader that cannot do what they were written for.

use rustc_hash::FxHashSet;

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::divisions::sure_divisor;
use crate::doctor::flow::{Flow, Holder};
use crate::doctor::shader::{self, Code};
use crate::gl::Compiled;
use crate::language::Stage;
use crate::language::glsl::{Callee, Direction, Expr, ExprKind, FunctionId, StmtKind, Storage, Tree};

/// The compiler sees the colour written, by the `main` that calls Shadertoy's `mainImage`.
pub fn image_not_written(_: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let code = drawn.shader(Stage::Fragment)?;
    let color = &code.analysis.tree[*code.shadertoy_parameters().first()?];
    (color.writes == 0 && code.result().is_none())
        .then(|| fill!(IMAGE_NOT_WRITTEN, name = color.name).at(code.place(color.span)))
}

/// A divisor starts at 0 and is never changed. Drivers fold that away, so no experiment would find it.
pub fn zero_divisor(_: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let code = drawn.shader(Stage::Fragment)?;
    let tree = &code.analysis.tree;
    let is_zero = |value: &Expr| {
        shader::constant(value).is_some_and(|numbers| numbers.iter().all(|number| *number == 0.0))
    };
    let starts = code.lines().into_iter().filter(|(_, value)| is_zero(value));
    let zeros: FxHashSet<_> = starts.filter_map(|(id, _)| id.filter(|id| tree[*id].writes == 0)).collect();
    let below = sure_divisor(code, |below| {
        is_zero(below) || below.root_variable().is_some_and(|id| zeros.contains(&id))
    })?;
    Some(
        fill!(ALWAYS_ZERO_DIVISOR, divisor = &code.source.text()[below.span.range()])
            .at(code.place(below.span)?),
    )
}

/// A function is called as if it changed its argument, or a value is computed and dropped.
pub fn without_effect(_: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.shaders().find_map(|code| {
        let tree = &code.analysis.tree;
        let mut idle = Vec::new();
        for (_, body) in tree.bodies() {
            body.walk(&mut |statement| match &statement.kind {
                StmtKind::Expression(line)
                    if matches!(line.kind, ExprKind::Call { .. } | ExprKind::Binary(..)) =>
                {
                    idle.push(&**line);
                }
                _ => {}
            });
        }
        idle.first()?;
        let flow = Flow::of(tree);
        let pure = pure_functions(tree, &flow);
        idle.into_iter()
            .filter(|line| !has_effect(line, &flow, &pure))
            .find_map(|line| finding(code, &flow, line))
    })
}

fn finding(code: &Compiled, flow: &Flow, line: &Expr) -> Option<Diagnostic> {
    let (tree, place) = (&code.analysis.tree, code.place(line.span)?);
    let ExprKind::Call { callee: Callee::Function(function), .. } = line.kind else {
        return Some(fill!(RESULT_DROPPED).at(place));
    };
    if flow.writes.iter().any(|write| write.holder == Holder::Result(function)) {
        return Some(fill!(RESULT_DROPPED).at(place));
    }
    let copy =
        tree[function].parameters.iter().map(|id| &tree[*id]).find(|parameter| parameter.writes > 0)?;
    Some(fill!(CHANGES_A_COPY, function = tree[function].name, name = copy.name).at(place))
}

/// The functions that change nothing outside themselves.
fn pure_functions(tree: &Tree, flow: &Flow) -> FxHashSet<FunctionId> {
    let reaches_out = |holder: Holder| {
        matches!(holder, Holder::Variable(id)
            if !matches!(tree[id].storage, Storage::Local | Storage::Const | Storage::Parameter(Direction::In | Direction::ConstIn)))
    };
    let outward = flow.writes.iter().filter(|write| reaches_out(write.holder));
    let impure: FxHashSet<FunctionId> = outward.filter_map(|write| write.function).collect();
    let mut pure = FxHashSet::default();
    for (function, body) in tree.bodies().filter(|(function, _)| !impure.contains(function)) {
        let mut discards = false;
        body.walk(&mut |statement| discards |= matches!(statement.kind, StmtKind::Discard));
        if !discards && tree[function].calls.iter().all(|(called, _)| pure.contains(called)) {
            pure.insert(function);
        }
    }
    pure
}

fn has_effect(line: &Expr, flow: &Flow, pure: &FxHashSet<FunctionId>) -> bool {
    let acts = |part: &Expr| match part.kind {
        ExprKind::Call { callee: Callee::Function(function), .. } => !pure.contains(&function),
        // The one built-in function with an `out` parameter.
        ExprKind::Call { callee: Callee::BuiltIn(function), .. } => function.name == "modf",
        _ => false,
    };
    let first_write = flow.writes.partition_point(|write| write.site.start < line.span.start);
    flow.writes.get(first_write).is_some_and(|write| line.span.contains(write.site))
        || line.find_variable_part(&acts).is_some()
}

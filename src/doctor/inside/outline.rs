//! The statements that a shader can reach, each with what stands around it.

use rustc_hash::FxHashMap;

use super::inputs::Inputs;
use crate::diagnostic::Place;
use crate::doctor::case::Drawn;
use crate::doctor::flow::Flow;
use crate::doctor::shader::Code;
use crate::gl::Compiled;
use crate::language::glsl::{Expr, ExprKind, FunctionId, Span, Stmt, StmtKind, Tree, VariableId};
use crate::language::instrument::Reach;

/// A larger shader, counted in operations with every call inlined, would take too long to compile again.
const MOST_INLINED: u64 = 60_000;
const MOST_STATEMENTS: usize = 4_000;

pub struct Outline<'a> {
    pub drawn: &'a Drawn,
    pub code: &'a Compiled,
    pub tree: &'a Tree,
    pub flow: Flow<'a>,
    pub inputs: Inputs,
    /// Each before those inside it.
    pub lines: Vec<Line<'a>>,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub statement: &'a Stmt,
    pub function: FunctionId,
    /// The innermost loop whose body it is in.
    pub in_loop: Option<&'a Stmt>,
    /// The test of the innermost `if` or `switch` around it, inside that loop.
    pub guard: Option<&'a Expr>,
}

pub fn loop_body(statement: &Stmt) -> Option<&Stmt> {
    match &statement.kind {
        StmtKind::For { body, .. } | StmtKind::While { body, .. } | StmtKind::DoWhile { body, .. } => {
            Some(body)
        }
        _ => None,
    }
}

/// Whether the expression names the variable.
pub fn names(expr: &Expr, id: VariableId) -> bool {
    expr.find_variable_part(&|part| matches!(part.kind, ExprKind::Variable(named) if named == id)).is_some()
}

/// Where an expression reads a variable. The target of an assignment is not counted.
fn reads_of(expr: &Expr, id: VariableId, found: &mut Vec<Span>) {
    match &expr.kind {
        ExprKind::Variable(named) if *named == id => found.push(expr.span),
        ExprKind::Assign(_, target, value) if target.root_variable() == Some(id) => {
            reads_of(value, id, found)
        }
        _ => expr.children().for_each(|child| reads_of(child, id, found)),
    }
}

impl<'a> Outline<'a> {
    pub fn of(drawn: &'a Drawn, code: &'a Compiled, trusts_textures: bool) -> Option<Self> {
        let tree = &code.analysis.tree;
        let (reach, mut lines) = (Reach::of(tree), Vec::new());
        for (function, statement) in tree.bodies().filter(|(function, _)| reach.functions.contains(function))
        {
            gather(Line { statement, function, in_loop: None, guard: None }, &mut lines);
        }
        if lines.len() > MOST_STATEMENTS || inlined_size(tree, &lines) > MOST_INLINED {
            return None;
        }
        let flow = Flow::of(tree);
        Some(Self { drawn, code, tree, inputs: Inputs::of(drawn, tree, &flow, trusts_textures), flow, lines })
    }

    pub fn place(&self, span: Span) -> Option<Place> {
        self.code.place(span)
    }

    pub fn text(&self, span: Span) -> &'a str {
        &self.code.source.text()[span.range()]
    }

    /// Whether it is in a file that the shader includes. Such a library does more than one shader needs.
    pub fn is_included(&self, span: Span) -> bool {
        self.is_elsewhere(self.place(span).as_ref())
    }

    /// [`Self::is_included`], for a finding's place.
    pub fn is_elsewhere(&self, place: Option<&Place>) -> bool {
        place.map(|place| &place.file) != self.code.result().as_ref().map(|place| &place.file)
    }

    /// The statements inside one, itself included.
    pub fn within(&self, outer: &'a Stmt) -> &[Line<'a>] {
        let first = self.lines.iter().position(|line| std::ptr::eq(line.statement, outer)).unwrap_or(0);
        let mut count = 0;
        outer.walk(&mut |_| count += 1);
        &self.lines[first..first + count]
    }

    /// Where a function reads a variable.
    pub fn reads(&self, function: FunctionId, id: VariableId) -> Vec<Span> {
        let mut found = Vec::new();
        for line in self.lines.iter().filter(|line| line.function == function) {
            line.statement.expressions().into_iter().for_each(|expr| reads_of(expr, id, &mut found));
        }
        found
    }

    /// Every expression and part of one, with its line.
    pub fn parts(&self) -> Vec<(&Line<'a>, &'a Expr)> {
        let mut parts = Vec::new();
        for line in &self.lines {
            for expr in line.statement.expressions() {
                expr.walk(&mut |part| parts.push((line, part)));
            }
        }
        parts
    }
}

fn gather<'a>(line: Line<'a>, lines: &mut Vec<Line<'a>>) {
    lines.push(line);
    for statement in line.statement.children() {
        let around = match (&line.statement.kind, loop_body(line.statement)) {
            (_, Some(body)) if std::ptr::eq(body, statement) => {
                Line { in_loop: Some(line.statement), guard: None, ..line }
            }
            (StmtKind::If { condition: test, .. } | StmtKind::Switch { selector: test, .. }, _) => {
                Line { guard: Some(test), ..line }
            }
            _ => line,
        };
        gather(Line { statement, ..around }, lines);
    }
}

fn inlined_size(tree: &Tree, lines: &[Line]) -> u64 {
    fn size(
        tree: &Tree,
        id: FunctionId,
        own: &FxHashMap<FunctionId, u64>,
        known: &mut FxHashMap<FunctionId, u64>,
    ) -> u64 {
        if let Some(size) = known.get(&id) {
            return *size;
        }
        let callees = tree[id].calls.iter().map(|(callee, _)| size(tree, *callee, own, known));
        let size = callees.fold(own.get(&id).copied().unwrap_or(0), u64::saturating_add);
        known.insert(id, size);
        size
    }
    let mut own: FxHashMap<FunctionId, u64> = FxHashMap::default();
    for line in lines {
        let count = own.entry(line.function).or_default();
        line.statement.expressions().into_iter().for_each(|expr| expr.walk(&mut |_| *count += 1));
    }
    tree.main().map_or(0, |main| size(tree, main, &own, &mut FxHashMap::default()))
}

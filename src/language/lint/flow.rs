//! Follows the paths through each function to learn which variables are sure to have a value.
//!
//! Where it cannot know, it assumes the best, so that a correct shader is not warned about: a loop's
//! body runs once to its end, some turn takes each branch in it, and every case of a switch is taken.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Lints;
use crate::diagnostic::fill;
use crate::diagnostic::wording::lint::*;
use crate::language::glsl::*;
use crate::language::glsl::{Storage, Variable};

/// A bit for each component of a vector. Anything else has one bit, set by a write to any part of it.
type Mask = u8;

/// The components that are sure to have a value.
pub(super) type Written = FxHashMap<VariableId, Mask>;

pub(super) fn whole(ty: Type) -> Mask {
    match ty {
        Type { base: Base::Vector(_, size), length: None } => (1 << size) - 1,
        _ => 1,
    }
}

impl Lints<'_> {
    /// Reports reads that come too early. Returns the outputs that `main` is sure to write.
    pub(super) fn flow(&mut self, excused: &FxHashSet<VariableId>) -> Option<Written> {
        let tree = &self.analysis.tree;
        let bodies: FxHashMap<FunctionId, &Stmt> = tree.bodies().collect();
        let mut order = Vec::new();
        callees_first(tree, tree.main()?, &mut FxHashSet::default(), &mut order);
        let mut flow = Flow {
            tree,
            sure: vec![0; tree.variables.len()],
            trail: Vec::new(),
            watched: FxHashMap::default(),
            reachable: true,
            depth: Depth::default(),
            outputs: (0..)
                .map(VariableId)
                .zip(&tree.variables)
                .filter(|(_, each)| is_output(each))
                .map(|(id, _)| id)
                .collect(),
            at_exit: None,
            summaries: FxHashMap::default(),
            early_reads: Vec::new(),
        };
        for declarator in tree.global_declarators() {
            let variable = &tree[declarator.variable];
            if variable.storage == Storage::Global && variable.writes == 0 && declarator.initializer.is_none()
            {
                flow.watch(declarator.variable);
            }
        }
        for id in order {
            let (function, Some(body)) = (&tree[id], bodies.get(&id)) else { continue };
            if flow.function(id, body) && function.result != Type::VOID {
                self.report(function.span, |lints| {
                    fill!(MISSING_RETURN, name = lints.written(&function.name, function.span))
                });
            }
        }
        for (id, span, sometimes_set) in flow.early_reads.into_iter().filter(|(id, ..)| !excused.contains(id))
        {
            let kind = if sometimes_set { &MAYBE_READ_BEFORE_SET } else { &READ_BEFORE_SET };
            self.report(span, |lints| {
                fill!(kind, name = lints.written(&tree[id].name, tree[id].span))
                    .with_related(lints.source.place(tree[id].span.range()), role::DECLARED)
            });
        }
        flow.summaries.remove(&tree.main()?)?
    }
}

/// The checker has refused recursion and limited the depth of calls.
fn callees_first(tree: &Tree, id: FunctionId, seen: &mut FxHashSet<FunctionId>, order: &mut Vec<FunctionId>) {
    if seen.insert(id) {
        tree[id].calls.iter().for_each(|(callee, _)| callees_first(tree, *callee, seen, order));
        order.push(id);
    }
}

#[derive(Clone, Copy, Default)]
struct Depth {
    branches: u32,
    loops: u32,
}

/// A variable that was declared with no value.
struct Watched {
    declared_at: Depth,
    /// The components that any path so far has set.
    touched: Mask,
    /// Those that some turn of a loop sets, as a search does for the best so far.
    found: Mask,
}

struct Flow<'a> {
    tree: &'a Tree,
    sure: Vec<Mask>,
    /// Earlier values of `sure`, so that leaving a branch costs no more than the branch did.
    trail: Vec<(VariableId, Mask)>,
    watched: FxHashMap<VariableId, Watched>,
    reachable: bool,
    depth: Depth,
    outputs: Vec<VariableId>,
    /// The outputs written at every `return` so far.
    at_exit: Option<Written>,
    /// `None` for a function that always discards.
    summaries: FxHashMap<FunctionId, Option<Written>>,
    early_reads: Vec<(VariableId, Span, bool)>,
}

impl Flow<'_> {
    /// Whether a path runs off the function's end.
    fn function(&mut self, id: FunctionId, body: &Stmt) -> bool {
        self.reachable = true;
        self.statement(body);
        let falls_through = self.reachable;
        self.exit();
        self.undo(0);
        self.summaries.insert(id, self.at_exit.take());
        falls_through
    }

    fn exit(&mut self) {
        if std::mem::take(&mut self.reachable) {
            let at_exit = self.at_exit.get_or_insert_default();
            for id in &self.outputs {
                *at_exit.entry(*id).or_insert(Mask::MAX) &= self.sure[id.0 as usize];
            }
        }
    }

    fn watch(&mut self, id: VariableId) {
        self.watched.insert(id, Watched { declared_at: self.depth, touched: 0, found: 0 });
    }

    fn set(&mut self, id: VariableId, mask: Mask) {
        let sure = &mut self.sure[id.0 as usize];
        if mask & !*sure != 0 {
            self.trail.push((id, *sure));
            *sure |= mask;
        }
        if let Some(watched) = self.watched.get_mut(&id) {
            watched.touched |= mask;
            watched.found |= if self.depth.loops > watched.declared_at.loops { mask } else { 0 };
        }
    }

    /// Takes back what was set since the trail had this length, and returns it.
    fn undo(&mut self, length: usize) -> Written {
        let mut undone = Written::default();
        for (id, before) in self.trail.drain(length..).rev() {
            undone.entry(id).or_insert(std::mem::replace(&mut self.sure[id.0 as usize], before));
        }
        undone
    }

    /// What a branch sets, or `None` when it never comes back.
    fn branch(&mut self, follow: impl FnOnce(&mut Self)) -> Option<Written> {
        let (length, reachable) = (self.trail.len(), self.reachable);
        self.depth.branches += 1;
        follow(self);
        self.depth.branches -= 1;
        let written = self.undo(length);
        std::mem::replace(&mut self.reachable, reachable).then_some(written)
    }

    fn either(&mut self, first: Option<Written>, second: Option<Written>) {
        match (first, second) {
            (Some(first), Some(second)) => {
                first.iter().for_each(|(id, mask)| self.set(*id, mask & second.get(id).unwrap_or(&0)));
            }
            (Some(only), None) | (None, Some(only)) => {
                only.iter().for_each(|(id, mask)| self.set(*id, *mask))
            }
            (None, None) => self.reachable = false,
        }
    }

    fn statement(&mut self, statement: &Stmt) {
        match &statement.kind {
            StmtKind::Declaration(declaration) => {
                for declarator in &declaration.declarators {
                    match &declarator.initializer {
                        Some(value) => self.expression(value),
                        None => self.watch(declarator.variable),
                    }
                }
            }
            StmtKind::If { condition, then, otherwise } => {
                self.expression(condition);
                let known = condition.value.as_ref().map(|value| value[0] == Number::Bool(true));
                let mut arm = |body: Option<&Stmt>, taken_when: bool| {
                    (known != Some(!taken_when))
                        .then(|| self.branch(|flow| body.into_iter().for_each(|body| flow.statement(body))))?
                };
                let (first, second) = (arm(Some(then), true), arm(otherwise.as_deref(), false));
                self.either(first, second);
            }
            StmtKind::For { init, condition, step, body } => {
                self.statement(init);
                self.repeat(condition.as_ref().map(|condition| &*condition.value), body, step.as_deref());
            }
            StmtKind::While { condition, body } => self.repeat(Some(&condition.value), body, None),
            StmtKind::DoWhile { body, condition } => self.repeat(None, body, Some(condition)),
            StmtKind::Switch { selector, body } => {
                self.expression(selector);
                let reachable = self.reachable;
                let mut leaves = !body.iter().any(|inner| matches!(inner.kind, StmtKind::Default));
                self.depth.branches += 1;
                for inner in body {
                    self.reachable |=
                        reachable && matches!(inner.kind, StmtKind::Case(_) | StmtKind::Default);
                    leaves |= breaks(inner);
                    self.statement(inner);
                }
                self.depth.branches -= 1;
                self.reachable |= reachable && leaves;
            }
            StmtKind::Break | StmtKind::Continue | StmtKind::Discard => self.reachable = false,
            StmtKind::Return(value) => {
                value.iter().for_each(|value| self.expression(value));
                self.exit();
            }
            StmtKind::Expression(value) => self.expression(value),
            _ => statement.children().for_each(|inner| self.statement(inner)),
        }
    }

    fn repeat(&mut self, before: Option<&Expr>, body: &Stmt, after: Option<&Expr>) {
        let reachable = self.reachable;
        before.into_iter().for_each(|test| self.expression(test));
        self.depth.loops += 1;
        self.statement(body);
        after.into_iter().for_each(|step| self.expression(step));
        self.depth.loops -= 1;
        let is_endless =
            before.is_none_or(|test| test.value.is_some()) && after.is_none_or(|step| step.ty != Type::BOOL);
        self.reachable = reachable && (breaks(body) || self.reachable && !is_endless);
    }

    fn expression(&mut self, expression: &Expr) {
        if expression.value.is_some() {
            return;
        }
        if let Some((id, mask)) = self.part(expression) {
            return self.read(id, mask, expression.span);
        }
        match &expression.kind {
            ExprKind::Assign(None, target, value) => {
                self.expression(value);
                self.write(target);
            }
            ExprKind::Ternary(condition, then, otherwise) => {
                self.expression(condition);
                let (first, second) = (
                    self.branch(|flow| flow.expression(then)),
                    self.branch(|flow| flow.expression(otherwise)),
                );
                self.either(first, second);
            }
            ExprKind::Binary(BinaryOp::And | BinaryOp::Or, left, right) => {
                self.expression(left);
                self.depth.branches += 1;
                self.expression(right);
                self.depth.branches -= 1;
            }
            ExprKind::Call { callee, arguments, .. } => self.call(*callee, arguments),
            ExprKind::Length(_) => {}
            _ => expression.children().for_each(|operand| self.expression(operand)),
        }
    }

    fn call(&mut self, callee: Callee, arguments: &[Expr]) {
        for (index, argument) in arguments.iter().enumerate() {
            // An `inout` may well be written before it is read, so it counts as a write.
            let is_written = match callee {
                Callee::Function(id) => {
                    matches!(self.tree[self.tree[id].parameters[index]].storage, Storage::Parameter(direction) if direction.writes())
                }
                Callee::BuiltIn(function) => function.writes_argument(index),
                Callee::Constructor => false,
            };
            if is_written { self.write(argument) } else { self.expression(argument) }
        }
        if let Callee::Function(id) = callee
            && let Some(summary) = self.summaries.get(&id)
        {
            self.either(summary.clone(), None);
        }
    }

    /// The variable and components that an expression names, after following any indices in it.
    fn part(&mut self, expression: &Expr) -> Option<(VariableId, Mask)> {
        let id = expression.root_variable()?;
        let all = whole(self.tree[id].ty);
        let mut inner = expression;
        let mut mask = all;
        while let ExprKind::Index(base, _) | ExprKind::Field(base, _) | ExprKind::Swizzle(base, _) =
            &inner.kind
        {
            mask = match &inner.kind {
                ExprKind::Swizzle(_, picked) if all != 1 => {
                    picked.iter().fold(0, |mask, index| mask | 1 << index)
                }
                ExprKind::Index(_, index) => {
                    self.expression(index);
                    index
                        .value
                        .as_ref()
                        .filter(|_| all != 1)
                        .map_or(all, |value| 1 << (value[0].to_f64() as u8 & 3))
                }
                _ => all,
            };
            inner = base;
        }
        Some((id, mask))
    }

    fn write(&mut self, target: &Expr) {
        if let Some((id, mask)) = self.part(target) {
            self.set(id, mask);
        }
    }

    fn read(&mut self, id: VariableId, mask: Mask, span: Span) {
        let missing = mask & !self.sure[id.0 as usize];
        let Some(watched) = self.watched.get(&id).filter(|_| missing != 0 && self.reachable) else { return };
        if watched.found & missing == missing {
            return;
        }
        let sometimes_set = watched.touched & missing == missing;
        // Under a condition, the same condition may have set it, or an earlier turn of a loop.
        let is_guarded = self.depth.branches > watched.declared_at.branches;
        if !is_guarded || !sometimes_set && self.depth.loops == watched.declared_at.loops {
            self.early_reads.push((id, span, sometimes_set));
            self.watched.remove(&id);
        }
    }
}

/// Whether a `break` or `continue` inside may end the loop or switch whose body this is.
fn breaks(body: &Stmt) -> bool {
    match body.kind {
        StmtKind::Break | StmtKind::Continue => true,
        StmtKind::Block(_) | StmtKind::If { .. } => body.children().any(breaks),
        _ => false,
    }
}

pub(super) fn is_output(variable: &Variable) -> bool {
    matches!(variable.storage, Storage::VaryingOut | Storage::FragmentOutput)
}

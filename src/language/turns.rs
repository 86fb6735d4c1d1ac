//! How many turns a shader's loops can take, as far as their headers tell.

use rustc_hash::FxHashMap;

use super::glsl::*;

/// After so many turns of all its loops together, Mesa's llvmpipe ends each loop without a word.
pub const LLVMPIPE_TURNS: u32 = 65_535;

/// A `for` loop whose counter moves by a constant from a constant, and is compared with a constant.
struct Counted {
    start: f64,
    stride: f64,
    comparison: BinaryOp,
    limit: f64,
    is_unsigned: bool,
}

impl Counted {
    /// One for each comparison that the loop's test needs to hold.
    fn of(tree: &Tree, statement: &Stmt) -> Vec<Self> {
        let StmtKind::For { init, condition: Some(condition), step: Some(step), .. } = &statement.kind else {
            return Vec::new();
        };
        let StmtKind::Declaration(declaration) = &init.kind else { return Vec::new() };
        let counted = |test: &Expr| {
            let ExprKind::Binary(comparison, counter, limit) = &test.kind else { return None };
            let id = variable(counter).filter(|id| tree[*id].writes == 1)?;
            let declared = declaration.declarators.iter().find(|each| each.variable == id)?;
            Some(Self {
                start: number(declared.initializer.as_ref()?)?,
                stride: parts(step, BinaryOp::Comma).into_iter().find_map(|step| stride(step, id))?,
                comparison: *comparison,
                limit: number(limit)?,
                is_unsigned: counter.ty == Type::UINT,
            })
        };
        parts(&condition.value, BinaryOp::And).into_iter().filter_map(counted).collect()
    }

    /// Infinite when only overflow could end it.
    fn turns(&self) -> f64 {
        let (start, limit) = (self.start, self.limit);
        let (holds, needs_rise) = match self.comparison {
            BinaryOp::Less => (start < limit, true),
            BinaryOp::LessEqual => (start <= limit, true),
            BinaryOp::Greater => (start > limit, false),
            BinaryOp::GreaterEqual => (start >= limit, false),
            BinaryOp::NotEqual => (start != limit, start < limit),
            _ => return if start == limit && self.stride == 0.0 { f64::INFINITY } else { 1.0 },
        };
        let steps = (limit - start) / self.stride;
        let misses = match self.comparison {
            BinaryOp::NotEqual => (steps - steps.round()).abs() > 1e-3,
            BinaryOp::GreaterEqual => self.is_unsigned && limit == 0.0,
            _ => false,
        };
        match holds {
            false => 0.0,
            true if misses || self.stride == 0.0 || (self.stride > 0.0) != needs_rise => f64::INFINITY,
            true => steps.floor() + 1.0,
        }
    }
}

fn number(expression: &Expr) -> Option<f64> {
    expression.value.as_ref().filter(|value| value.len() == 1).map(|value| value[0].to_f64())
}

fn variable(expression: &Expr) -> Option<VariableId> {
    if let ExprKind::Variable(id) = expression.kind { Some(id) } else { None }
}

/// The operands of a chain of this operator.
fn parts(expression: &Expr, joint: BinaryOp) -> Vec<&Expr> {
    match &expression.kind {
        ExprKind::Binary(operator, left, right) if *operator == joint => {
            [parts(left, joint), parts(right, joint)].concat()
        }
        _ => vec![expression],
    }
}

fn stride(step: &Expr, counter: VariableId) -> Option<f64> {
    let (target, stride) = match &step.kind {
        ExprKind::Unary(UnaryOp::PreIncrement | UnaryOp::PostIncrement, target) => (target, 1.0),
        ExprKind::Unary(UnaryOp::PreDecrement | UnaryOp::PostDecrement, target) => (target, -1.0),
        ExprKind::Assign(Some(BinaryOp::Add), target, by) => (target, number(by)?),
        ExprKind::Assign(Some(BinaryOp::Subtract), target, by) => (target, -number(by)?),
        _ => return None,
    };
    (variable(target) == Some(counter)).then_some(stride)
}

/// Whether this is a loop whose counter never fails its test, and which has no other way out.
pub fn never_ends(tree: &Tree, statement: &Stmt) -> bool {
    let StmtKind::For { condition: Some(condition), body, .. } = &statement.kind else { return false };
    let is_endless = parts(&condition.value, BinaryOp::And).len() == 1
        && Counted::of(tree, statement).first().is_some_and(|counted| {
            // An unsigned counter that runs down past zero soon fails a test such as `i < 8u`.
            counted.turns().is_infinite()
                && !(counted.is_unsigned && counted.stride < 0.0 && counted.limit > 0.0)
        });
    let mut has_exit = false;
    if is_endless {
        body.walk(&mut |inner| {
            has_exit |= matches!(inner.kind, StmtKind::Break | StmtKind::Return(_) | StmtKind::Discard)
        });
    }
    is_endless && !has_exit
}

/// Whether one run of an accepted shader might take more than [`LLVMPIPE_TURNS`].
pub fn may_be_cut(tree: &Tree) -> bool {
    let mut bound = Bound { tree, bodies: tree.bodies().collect(), known: FxHashMap::default() };
    tree.main().is_some_and(|main| bound.function(main) >= f64::from(LLVMPIPE_TURNS))
}

/// Neighbouring pixels run in step, so both sides of a branch count.
struct Bound<'a> {
    tree: &'a Tree,
    bodies: FxHashMap<FunctionId, &'a Stmt>,
    known: FxHashMap<FunctionId, f64>,
}

impl Bound<'_> {
    fn function(&mut self, id: FunctionId) -> f64 {
        // Callees first and without recursion, since calls and statements may each nest to their limit.
        let mut pending = vec![id];
        while let Some(&next) = pending.last() {
            let callees = self.tree[next].calls.iter().map(|(callee, _)| *callee);
            let before = pending.len();
            pending.extend(callees.filter(|callee| !self.known.contains_key(callee)));
            if pending.len() == before {
                pending.pop();
                if !self.known.contains_key(&next) {
                    self.known.insert(next, self.bodies.get(&next).map_or(0.0, |body| self.statement(body)));
                }
            }
        }
        self.known[&id]
    }

    fn statement(&self, statement: &Stmt) -> f64 {
        let mut inside: f64 = statement.children().map(|inner| self.statement(inner)).sum();
        for expression in statement.expressions() {
            expression.walk(&mut |part| {
                if let ExprKind::Call { callee: Callee::Function(id), .. } = part.kind {
                    inside += self.known[&id];
                }
            });
        }
        if !matches!(statement.kind, StmtKind::For { .. } | StmtKind::While { .. } | StmtKind::DoWhile { .. })
        {
            return inside;
        }
        let turns =
            Counted::of(self.tree, statement).iter().map(Counted::turns).fold(f64::INFINITY, f64::min);
        // The test that fails takes a turn too.
        (turns + 1.0) * (inside + 1.0)
    }
}

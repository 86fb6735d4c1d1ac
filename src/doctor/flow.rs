//! Which lines of a shader give each value, and what those lines read.

use crate::language::glsl::{
    BinaryOp, Callee, Direction, Expr, ExprKind, FunctionId, Span, Stmt, StmtKind, Storage, Tree, UnaryOp,
    VariableId,
};

/// Something that holds a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Holder {
    Variable(VariableId),
    /// What a function returns.
    Result(FunctionId),
}

/// A holder's value at one byte of the source: what the writes before that byte gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Read {
    pub holder: Holder,
    pub at: u32,
}

/// An initialiser, an assignment, a `return`, or an argument on its way into or out of a function.
pub struct Write<'a> {
    pub holder: Holder,
    /// The span by which the probe knows it.
    pub site: Span,
    /// An argument has none.
    pub line: Option<&'a Expr>,
    /// What a call hands to a parameter.
    pub argument: Option<&'a Expr>,
    pub reads: Vec<Read>,
    /// The test of the innermost `if` or loop around it.
    pub guard: Option<&'a Expr>,
    /// The function that it is in.
    pub function: Option<FunctionId>,
}

pub struct Flow<'a> {
    tree: &'a Tree,
    /// In the order of their sites.
    pub writes: Vec<Write<'a>>,
    function: Option<FunctionId>,
    /// Each before those inside it.
    loops: Vec<Span>,
}

impl Read {
    pub fn at_end(holder: Holder) -> Self {
        Self { holder, at: u32::MAX }
    }
}

/// What an expression reads, each thing once. Constants are left out.
pub fn reads(expr: &Expr, at: u32) -> Vec<Read> {
    let mut found = Vec::new();
    expr.walk(&mut |part| {
        let read = match part.kind {
            ExprKind::Variable(id) if part.value.is_none() => Read { holder: Holder::Variable(id), at },
            ExprKind::Call { callee: Callee::Function(id), .. } => Read::at_end(Holder::Result(id)),
            _ => return,
        };
        if !found.contains(&read) {
            found.push(read);
        }
    });
    found
}

impl<'a> Write<'a> {
    /// The line's own expression, or for a plain assignment its right side.
    pub fn value(&self) -> Option<&'a Expr> {
        self.line.map(|line| if let ExprKind::Assign(None, _, value) = &line.kind { value } else { line })
    }

    /// Whether the line multiplies by this variable.
    pub fn multiplies_by(&self, id: VariableId) -> bool {
        let is_product = |part: &Expr| {
            matches!(&part.kind, ExprKind::Binary(BinaryOp::Multiply, a, b) | ExprKind::Assign(Some(BinaryOp::Multiply), a, b)
                if [a, b].iter().any(|side| side.root_variable() == Some(id)))
        };
        self.line.is_some_and(|line| line.find_variable_part(&is_product).is_some())
    }
}

impl<'a> Flow<'a> {
    pub fn of(tree: &'a Tree) -> Self {
        let mut flow = Self { tree, writes: Vec::new(), function: None, loops: Vec::new() };
        for declarator in tree.global_declarators() {
            flow.initializer(declarator.variable, declarator.initializer.as_deref(), None);
        }
        for (function, body) in tree.bodies() {
            flow.function = Some(function);
            flow.statement(body, None);
        }
        flow.writes.sort_by_key(|write| write.site);
        flow
    }

    /// The writes that may have given a read its value, in the order of the source.
    pub fn behind(&self, read: Read) -> impl DoubleEndedIterator<Item = &Write<'a>> {
        // What is declared outside a loop brings the last turn's value into the next.
        let carries = |turn: &&Span| {
            turn.range().contains(&(read.at as usize))
                && matches!(read.holder, Holder::Variable(id) if !turn.contains(self.tree[id].span))
        };
        let end = self.loops.iter().find(carries).map_or(read.at, |turn| turn.end);
        self.writes.iter().filter(move |write| write.holder == read.holder && write.site.start < end)
    }

    fn add(
        &mut self,
        holder: Holder,
        site: Span,
        line: Option<&'a Expr>,
        reads: Vec<Read>,
        guard: Option<&'a Expr>,
    ) {
        self.writes.push(Write { holder, site, line, argument: None, reads, guard, function: self.function });
    }

    fn initializer(&mut self, id: VariableId, value: Option<&'a Expr>, guard: Option<&'a Expr>) {
        if let Some(value) = value {
            let site = self.tree[id].span;
            self.add(Holder::Variable(id), site, Some(value), reads(value, site.start), guard);
        }
    }

    fn statement(&mut self, statement: &'a Stmt, guard: Option<&'a Expr>) {
        match (&statement.kind, self.function) {
            (StmtKind::Declaration(declaration), _) => {
                for declarator in &declaration.declarators {
                    self.initializer(declarator.variable, declarator.initializer.as_deref(), guard);
                }
            }
            (
                StmtKind::For { body, .. } | StmtKind::While { body, .. } | StmtKind::DoWhile { body, .. },
                _,
            ) => self.loops.push(body.span),
            (StmtKind::Return(Some(value)), Some(function)) => {
                let site = statement.span;
                self.add(Holder::Result(function), site, Some(value), reads(value, site.start), guard);
            }
            _ => {}
        }
        let expressions = statement.expressions();
        for expression in &expressions {
            expression.walk(&mut |part| self.part(part, guard));
        }
        for inner in statement.children() {
            self.statement(inner, expressions.first().copied().or(guard));
        }
    }

    fn part(&mut self, part: &'a Expr, guard: Option<&'a Expr>) {
        use UnaryOp::*;
        let at = part.span.start;
        let (target, read) = match &part.kind {
            // The whole of a variable is replaced, so its old value is not read.
            ExprKind::Assign(None, target, value) if matches!(target.kind, ExprKind::Variable(_)) => {
                (target, &**value)
            }
            ExprKind::Assign(_, target, _)
            | ExprKind::Unary(PreIncrement | PreDecrement | PostIncrement | PostDecrement, target) => {
                (target, part)
            }
            ExprKind::Call { callee: Callee::Function(function), arguments, .. } => {
                return self.call(*function, arguments, at, guard);
            }
            _ => return,
        };
        if let Some(id) = target.root_variable() {
            self.add(Holder::Variable(id), target.span, Some(part), reads(read, at), guard);
        }
    }

    fn call(&mut self, function: FunctionId, arguments: &'a [Expr], at: u32, guard: Option<&'a Expr>) {
        let tree = self.tree;
        for (&id, argument) in tree[function].parameters.iter().zip(arguments) {
            let (parameter, Storage::Parameter(direction)) = (Holder::Variable(id), tree[id].storage) else {
                continue;
            };
            if direction != Direction::Out {
                self.add(parameter, tree[id].span, None, reads(argument, at), None);
                self.writes.last_mut().expect("one was just added").argument = Some(argument);
            }
            if let Some(target) = argument.root_variable().filter(|_| direction.writes()) {
                self.add(Holder::Variable(target), argument.span, None, vec![Read::at_end(parameter)], guard);
            }
        }
    }
}

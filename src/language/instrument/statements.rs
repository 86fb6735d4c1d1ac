//! Functions and their statements.

use super::sites::Watched;
use super::{Printer, Role, SiteKind};
use crate::language::Dialect;
use crate::language::glsl::{
    Declaration, Direction, Expr, FunctionItem, Span, Stmt, StmtKind, Storage, Type, VariableId,
};

/// The most numbers in a variable that is set to zero by a constructor.
const MAX_ZEROED: u64 = 1024;

/// A loop of any of the three kinds.
struct Loop<'a> {
    statement: &'a Stmt,
    counters: Vec<VariableId>,
    body: &'a Stmt,
}

impl<'a> Printer<'a> {
    pub(super) fn signature(&self, item: &FunctionItem) -> String {
        let parameter = |id: &VariableId| {
            let way = match self.tree[*id].storage {
                Storage::Parameter(Direction::Out) => "out",
                Storage::Parameter(Direction::InOut) => "inout",
                _ => "in",
            };
            format!("{way} {}", self.declared(*id))
        };
        let parameters: Vec<String> = item.parameters.iter().map(parameter).collect();
        let result = self.tree[item.function].result;
        let precision = item.precision.filter(|_| result.base.takes_precision());
        let (precision, result) = (precision.map_or("", |known| known.keyword()), self.type_name(result));
        format!("{precision} {result} _f{}({})", item.function.0, parameters.join(", "))
    }

    pub(super) fn function(&mut self, item: &'a FunctionItem) -> String {
        self.function = Some(item);
        self.branch();
        let function = &self.tree[item.function];
        let mut code = String::new();
        if &*function.name != "main" {
            code += &self.mark(item.name_span, SiteKind::Call(function.name.to_string()));
        }
        for &id in item.parameters.iter().filter(|id| !self.tree[**id].name.is_empty()) {
            code += &match self.tree[id].storage {
                Storage::Parameter(Direction::Out) => self.zeroed(id),
                _ => self.report(self.tree[id].span, Role::Argument, id),
            };
        }
        let body: Vec<&Stmt> = item.body.iter().flat_map(Stmt::children).collect();
        code.extend(body.iter().map(|statement| self.statement(statement)));
        if !body.last().is_some_and(|last| matches!(last.kind, StmtKind::Return(_))) {
            code += &self.leave(&self.zero(function.result).unwrap_or_default());
        }
        format!("{} {{\n{}{code}}}\n", self.signature(item), std::mem::take(&mut self.temporaries).concat())
    }

    fn leave(&mut self, result: &str) -> String {
        let called = self.function.filter(|item| &*self.tree[item.function].name != "main");
        let mark = called.map(|item| self.mark(item.name_span, SiteKind::Leave)).unwrap_or_default();
        if result.is_empty() { mark } else { format!("{mark}return {result};\n") }
    }

    fn statement(&mut self, statement: &Stmt) -> String {
        match statement.kind {
            // It may follow an `else`.
            StmtKind::If { .. } => self.unwatched(statement),
            _ => self.note_reached(statement) + &self.unwatched(statement),
        }
    }

    fn unwatched(&mut self, statement: &Stmt) -> String {
        let span = statement.span;
        match &statement.kind {
            StmtKind::Empty | StmtKind::Precision => ";\n".to_owned(),
            StmtKind::Block(_) => self.block(statement),
            StmtKind::Declaration(declaration) => self.declaration(declaration),
            StmtKind::Expression(expression) => self.effect(expression),
            StmtKind::If { condition, then, otherwise } => {
                let test = self.test(condition);
                let code = format!("if ({}) {}", self.note_test(statement, test), self.block(then));
                match otherwise.as_deref() {
                    Some(next @ Stmt { kind: StmtKind::If { .. }, .. }) => {
                        code + "else " + &self.statement(next)
                    }
                    Some(otherwise) => code + "else " + &self.block(otherwise),
                    None => code,
                }
            }
            StmtKind::For { init, condition, step, body } => {
                if let StmtKind::Declaration(declaration) = &init.kind {
                    self.counters = declaration.declarators.iter().map(|each| each.variable).collect();
                }
                let mut before = self.statement(init);
                let test =
                    condition.as_ref().map(|test| self.condition(test.variable, &test.value, &mut before));
                let step = step.as_ref().map(|step| self.operand(step)).unwrap_or_default();
                let head = format!("for (; {}; {step})", test.unwrap_or_default());
                let counters = std::mem::take(&mut self.counters);
                self.repeat(Loop { statement, counters, body }, &before, &head, "")
            }
            StmtKind::While { condition, body } => {
                let mut before = String::new();
                let head =
                    format!("while ({})", self.condition(condition.variable, &condition.value, &mut before));
                self.repeat(Loop { statement, counters: Vec::new(), body }, &before, &head, "")
            }
            StmtKind::DoWhile { body, condition } => {
                let tail = format!("while ({});\n", self.operand(condition));
                self.repeat(Loop { statement, counters: Vec::new(), body }, "", "do", &tail)
            }
            StmtKind::Switch { selector, .. } => {
                let selector = self.test(selector);
                let cases: String = statement.children().map(|inner| self.statement(inner)).collect();
                self.branch();
                format!("switch ({selector}) {{\n{cases}}}\n")
            }
            StmtKind::Case(label) => {
                self.branch();
                format!("case {}: ;\n", self.operand(label))
            }
            StmtKind::Default => {
                self.branch();
                "default: ;\n".to_owned()
            }
            StmtKind::Break => "break;\n".to_owned(),
            StmtKind::Continue => "continue;\n".to_owned(),
            // The shader runs on, as it does on GPUs, whose neighbouring pixels still need its derivatives.
            StmtKind::Discard => self.mark(span, SiteKind::Discard) + "_discard();\n",
            StmtKind::Return(None) => self.leave("true"),
            StmtKind::Return(Some(value)) => self.returned(span, value),
        }
    }

    fn block(&mut self, statement: &Stmt) -> String {
        let inside: String = match &statement.kind {
            StmtKind::Block(list) => list.iter().map(|inner| self.statement(inner)).collect(),
            _ => self.statement(statement),
        };
        self.branch();
        format!("{{\n{inside}}}\n")
    }

    fn returned(&mut self, span: Span, value: &Expr) -> String {
        let code = self.operand(value);
        if !self.reports(span) {
            return self.leave(&code);
        }
        let kept = self.temporary(self.function.and_then(|item| item.precision), value.ty);
        let watched =
            Watched { code: kept.clone(), name: "return".to_owned(), ty: value.ty, indices: vec![] };
        let hooks = self.watch_in_statements(span, Role::Returned, &watched);
        format!("{kept} = {code};\n{hooks}{}", self.leave(&kept))
    }

    fn declaration(&mut self, declaration: &Declaration) -> String {
        let mut code = String::new();
        for each in &declaration.declarators {
            let (id, declared) = (each.variable, self.declared(each.variable));
            let Some(value) = &each.initializer else {
                code += &format!("{declared};\n{}", self.zeroed(id));
                continue;
            };
            let constant = if self.tree[id].storage == Storage::Const { "const " } else { "" };
            code += &format!("{constant}{declared} = {};\n", self.operand(value));
            if !self.counters.contains(&id) {
                code += &self.report(self.tree[id].span, Role::Assigned, id);
            }
        }
        code
    }

    /// A loop's test. A variable that it declares is moved to `before`.
    fn condition(&mut self, declares: Option<VariableId>, value: &Expr, before: &mut String) -> String {
        let value = self.operand(value);
        let Some(id) = declares else { return value };
        *before += &format!("{};\n", self.declared(id));
        format!("{} = {value}", self.variable(id))
    }

    fn repeat(
        &mut self,
        Loop { statement, counters, body }: Loop,
        before: &str,
        head: &str,
        tail: &str,
    ) -> String {
        let span = statement.span;
        let mut start = self.mark(span, SiteKind::Loop);
        self.branch();
        let mut turn = self.mark(span, SiteKind::Turn);
        if self.mode.traces() && !start.is_empty() {
            let entry = self.temporary(None, Type::UINT);
            start = format!("{entry} = _count;\n{start}");
            turn = format!("_turn({entry});\n{turn}");
        }
        // A 3.00 loop may rely on `discard` to end it.
        if self.reach.discards && self.dialect == Dialect::Es300 {
            turn.insert_str(0, "if (_lingers()) break;\n");
        }
        turn += &self.count_turn(span);
        turn.extend(counters.into_iter().map(|id| self.report(self.tree[id].span, Role::Assigned, id)));
        let (body, end) = (self.block(body), self.mark(span, SiteKind::LoopEnd));
        let [entered, begun, ended] = self.note_turns(statement);
        format!("{before}{start}{entered}{head} {{\n{turn}{begun}{body}{ended}}}\n{tail}{end}")
    }

    /// WebGL starts every variable at zero.
    pub(super) fn zeroed(&self, id: VariableId) -> String {
        self.zero(self.tree[id].ty)
            .map(|zero| format!("{} = {zero};\n", self.variable(id)))
            .unwrap_or_default()
    }

    fn zero(&self, ty: Type) -> Option<String> {
        if self.tree.components(ty) > MAX_ZEROED || self.tree.holds_sampler(ty) {
            return None;
        }
        let parts: Vec<String> = match (ty.length, self.tree.struct_of(ty)) {
            (Some(length), _) => vec![self.zero(Type::of(ty.base))?; length as usize],
            (None, Some(owner)) => {
                owner.fields.iter().map(|field| self.zero(field.ty)).collect::<Option<_>>()?
            }
            (None, None) => vec!["0".to_owned()],
        };
        Some(format!("{}({})", self.type_name(ty), parts.join(", ")))
    }
}

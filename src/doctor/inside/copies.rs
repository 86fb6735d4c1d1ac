//! Parameters that a function changes for its caller, though they are only copies.

use super::outline::{Line, Outline, loop_body};
use super::survey::Survey;
use crate::diagnostic::wording::inside::PARAMETER_IS_A_COPY;
use crate::diagnostic::{Diagnostic, Severity, Text, fill};
use crate::doctor::flow::{Holder, Read};
use crate::language::glsl::{
    Callee, Direction, ExprKind, FunctionId, Span, Stmt, StmtKind, Storage, Type, VariableId,
};
use crate::language::instrument::Flag;

const CHANGED: Text = Text::new("the copy is changed here", "副本在这里被修改");
const READ_AFTER: Text =
    Text::new("`{name}` is read here, unchanged by the call", "这里读取了 `{name}`，而那次调用并没有改变它");

pub struct Suspect<'a> {
    pub write: &'a Stmt,
    function: FunctionId,
    parameter: VariableId,
    /// The caller's variable, and where it is read after the call.
    awaited: (VariableId, Span),
    severity: Severity,
}

pub fn suspects<'a>(outline: &Outline<'a>) -> Vec<Suspect<'a>> {
    let mut functions: Vec<FunctionId> = outline.lines.iter().map(|line| line.function).collect();
    functions.dedup();
    let tree = outline.tree;
    let parameters =
        functions.into_iter().flat_map(|id| (0..tree[id].parameters.len()).map(move |at| (id, at)));
    parameters.filter_map(|(function, index)| suspect(outline, function, index)).collect()
}

fn suspect<'a>(outline: &Outline<'a>, function: FunctionId, index: usize) -> Option<Suspect<'a>> {
    let (tree, parameter) = (outline.tree, outline.tree[function].parameters[index]);
    if tree[parameter].storage != Storage::Parameter(Direction::In) || tree[parameter].writes == 0 {
        return None;
    }
    let own = || outline.lines.iter().filter(|line| line.function == function);
    let sites = outline.flow.writes.iter().filter(|write| write.holder == Holder::Variable(parameter));
    let sites: Vec<Span> =
        sites.map(|write| write.site).filter(|site| *site != tree[parameter].span).collect();
    let is_write = |line: &&Line| {
        line.statement.expressions().iter().any(|expr| sites.iter().any(|site| expr.span.contains(*site)))
    };
    let awaited = awaited(outline, function, index)?;
    let at = if tree[awaited.0].storage == Storage::Local { awaited.1.start } else { u32::MAX };
    let given: Vec<_> = outline.flow.behind(Read { holder: Holder::Variable(awaited.0), at }).collect();
    let is_only_started = given.iter().all(|write| write.line.is_some_and(|line| line.value.is_some()));
    let (writes, reads): (Vec<&Line>, _) =
        (own().filter(is_write).collect(), outline.reads(function, parameter));
    let first = writes.first()?.statement;
    // What the caller passed is never looked at.
    let is_result = matches!(&first.kind, StmtKind::Expression(it) if matches!(it.kind, ExprKind::Assign(None, ..)))
        && reads.iter().all(|read| read.start >= first.span.end);
    if given.is_empty() || is_only_started && is_result {
        return Some(Suspect { write: first, function, parameter, awaited, severity: Severity::Warning });
    }
    // A read that only feeds the parameter's next value does not use it.
    let uses: Vec<Span> = reads
        .iter()
        .copied()
        .filter(|read| {
            !writes.iter().flat_map(|line| line.statement.expressions()).any(|expr| expr.span.contains(*read))
        })
        .collect();
    let is_lost = |write: &&&Line| {
        let mut loops = own().map(|line| line.statement).filter(|it| loop_body(it).is_some());
        let from =
            loops.find(|it| it.span.contains(write.statement.span)).unwrap_or(write.statement).span.start;
        uses.iter().all(|used| used.start < from)
    };
    let (last, all_lost) = (writes.iter().rfind(is_lost)?, writes.iter().all(|write| is_lost(&write)));
    let returns_nothing = matches!(tree[function].result, Type::VOID | Type::BOOL);
    // Otherwise it may be a line left over, such as the last octave's `p *= 2.0`.
    let severity = match (is_result || returns_nothing || is_only_started && all_lost, all_lost) {
        (true, _) => Severity::Warning,
        (false, true) => Severity::Note,
        (false, false) => return None,
    };
    Some(Suspect { write: last.statement, function, parameter, awaited, severity })
}

/// A variable that is passed and then read. Every call must pass one, or `inout` would not compile.
fn awaited(outline: &Outline, function: FunctionId, index: usize) -> Option<(VariableId, Span)> {
    let mut found = None;
    for (line, part) in outline.parts() {
        let ExprKind::Call { callee: Callee::Function(called), arguments, .. } = &part.kind else { continue };
        if *called != function {
            continue;
        }
        let passed = arguments[index].root_variable()?;
        let is_seen_outside = match outline.tree[passed].storage {
            Storage::Local | Storage::Parameter(Direction::In) => false,
            Storage::Global
            | Storage::FragmentOutput
            | Storage::Parameter(Direction::Out | Direction::InOut) => true,
            _ => return None,
        };
        let reads = outline.reads(line.function, passed);
        let after = reads.into_iter().find(|read| read.start >= part.span.end);
        found = found.or(after.or(is_seen_outside.then_some(part.span)).map(|read| (passed, read)));
    }
    found
}

impl Suspect<'_> {
    pub fn judge(&self, outline: &Outline, survey: &Survey) -> Option<Diagnostic> {
        let (tree, (passed, read)) = (outline.tree, self.awaited);
        let parameter = &tree[self.parameter];
        let is_ours = self.severity == Severity::Warning || !outline.is_included(parameter.span);
        let runs =
            [Flag::REACHED, Flag::TRUE, Flag::FALSE].into_iter().any(|flag| survey.happens(self.write, flag));
        let place = outline.place(parameter.span).filter(|_| is_ours && runs)?;
        let found = fill!(PARAMETER_IS_A_COPY, function = tree[self.function].name, name = parameter.name)
            .at(place)
            .with_related(outline.place(self.write.span), CHANGED)
            .with_related(outline.place(read), fill!(READ_AFTER, name = tree[passed].name));
        Some(Diagnostic { severity: self.severity, ..found })
    }
}

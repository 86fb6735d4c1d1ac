//! Loops that leave at once or never start, and sums that each turn overwrites.

use super::inputs::Input;
use super::outline::{Line, Outline, loop_body, names};
use super::survey::Survey;
use crate::diagnostic::wording::inside::*;
use crate::diagnostic::{Diagnostic, Severity, Text, fill};
use crate::doctor::flow::{self, Holder, Read, Write};
use crate::doctor::shader::constant;
use crate::language::glsl::{
    BinaryOp, Callee, Expr, ExprKind, Span, Stmt, StmtKind, Storage, Type, UnaryOp, VariableId,
};
use crate::language::instrument::{Flag, Point};

const THE_LOOP: Text = Text::new("the loop", "循环在这里");
const STARTS: Text = Text::new("its starting value", "它的初始值");

pub struct Suspect<'a> {
    statement: &'a Stmt,
    /// Each `break` or `return` that the shader's own values decide on.
    exits: Vec<Line<'a>>,
    overwrite: Option<Overwrite>,
    /// A test that the step moves the counter further into, so that it fails at once or never.
    backward_test: Option<&'a Expr>,
}

struct Overwrite {
    variable: VariableId,
    span: Span,
    severity: Severity,
}

pub fn suspects<'a>(outline: &Outline<'a>) -> Vec<Suspect<'a>> {
    let loops = outline.lines.iter().filter(|line| loop_body(line.statement).is_some());
    let suspects = loops.filter(|line| outline.place(line.statement.span).is_some()).filter_map(|line| {
        let (statement, inside) = (line.statement, outline.within(loop_body(line.statement)?));
        let is_own = |inner: &Line| inner.in_loop.is_some_and(|it| std::ptr::eq(it, statement));
        let leaves = |inner: &&Line| match inner.statement.kind {
            StmtKind::Break => is_own(inner),
            StmtKind::Return(_) => true,
            _ => false,
        };
        // `if (i >= count) break;` is how GLSL ES 1.00 writes a loop whose bound may be 0 or 1.
        let is_decided_here =
            |exit: &Line| exit.guard.is_none_or(|test| outline.inputs.reach(test, Input::Pixel));
        let exits: Vec<Line> = inside.iter().filter(leaves).copied().filter(is_decided_here).collect();
        let mut plain = inside.iter().filter(|inner| is_own(inner));
        let overwrite = plain.find_map(|inner| overwrite(outline, statement, inner, !exits.is_empty()));
        Some(Suspect { statement, exits, overwrite, backward_test: backward_test(statement) })
    });
    suspects
        .filter(|it| !it.exits.is_empty() || it.overwrite.is_some() || it.backward_test.is_some())
        .collect()
}

impl<'a> Suspect<'a> {
    pub fn statements(&self) -> impl Iterator<Item = &'a Stmt> {
        [self.statement].into_iter().chain(self.exits.iter().map(|exit| exit.statement))
    }

    pub fn judge(&self, outline: &Outline, survey: &Survey) -> Option<Diagnostic> {
        let never = |flag| survey.never(Point::statement(self.statement), flag);
        if survey.happens(self.statement, Flag::SECOND_TURN) {
            let Overwrite { variable, span, severity } = self.overwrite.as_ref()?;
            let variable = &outline.tree[*variable];
            let found = fill!(SUM_OVERWRITTEN, name = variable.name).at(outline.place(*span)?);
            return Some(Diagnostic {
                severity: *severity,
                ..found.with_related(outline.place(variable.span), STARTS)
            });
        }
        let mut found = if never(Flag::FIRST_TURN) && survey.happens(self.statement, Flag::REACHED) {
            fill!(LOOP_NEVER_STARTS).at(outline.place(self.backward_test?.span)?)
        } else if never(Flag::SECOND_TURN) && never(Flag::WHOLE_TURN) {
            let taken = |exit: &&Line| survey.now(Point::statement(exit.statement), Flag::REACHED);
            let exit = self.exits.iter().filter(|exit| taken(exit) > 0).max_by_key(taken)?;
            let place = outline.place(exit.guard.map_or(exit.statement.span, |test| test.span))?;
            let head = outline.place(self.statement.span).filter(|head| head.line != place.line);
            let found = fill!(LOOP_LEFT_AT_ONCE).at(place).with_related(head, THE_LOOP);
            // A search may end at its first candidate for this object's data, and `do … while (false)` is an idiom.
            let is_chosen = exit.guard.is_some_and(|test| {
                [Input::Chosen, Input::Doubtful].iter().any(|input| outline.inputs.reach(test, *input))
            });
            match self.statement.kind {
                StmtKind::DoWhile { ref condition, .. } if condition.value.is_some() => return None,
                _ if is_chosen => Diagnostic { severity: Severity::Note, ..found },
                _ => found,
            }
        } else {
            return None;
        };
        found.evidence.extend(survey.about_later());
        Some(found)
    }
}

fn backward_test(statement: &Stmt) -> Option<&Expr> {
    use {BinaryOp::*, UnaryOp::*};
    let StmtKind::For { condition: Some(test), step: Some(step), .. } = &statement.kind else { return None };
    let (counter, rises) = match &step.kind {
        ExprKind::Unary(way, counter) if way.writes() => {
            (counter, matches!(way, PreIncrement | PostIncrement))
        }
        ExprKind::Assign(Some(way @ (Add | Subtract)), counter, by) => {
            (counter, (*way == Add) == (by.value.as_ref()?[0].to_f64() > 0.0))
        }
        _ => return None,
    };
    let counter = counter.root_variable()?;
    test.value.find_variable_part(&|part| {
        let ExprKind::Binary(comparison, left, _) = &part.kind else { return false };
        let is_backward = match comparison {
            Greater | GreaterEqual => rises,
            Less | LessEqual => !rises,
            _ => *comparison == Equal,
        };
        is_backward && names(left, counter)
    })
}

/// `sum = term;` in every turn, to a variable that was given a starting value before the loop.
fn overwrite(outline: &Outline, the_loop: &Stmt, line: &Line, may_leave: bool) -> Option<Overwrite> {
    let StmtKind::Expression(assignment) = &line.statement.kind else { return None };
    let ExprKind::Assign(None, target, value) = &assignment.kind else { return None };
    let (ExprKind::Variable(_) | ExprKind::Swizzle(..), Some(id)) = (&target.kind, target.root_variable())
    else {
        return None;
    };
    let (variable, turn) = (&outline.tree[id], the_loop.span);
    let is_named_elsewhere = || {
        let mut others = outline.lines.iter().filter(|other| other.function != line.function);
        others.any(|other| other.statement.expressions().into_iter().any(|expr| names(expr, id)))
    };
    let is_sum = (variable.storage != Storage::Global || !is_named_elsewhere())
        && variable.ty.scalar() == Type::FLOAT.scalar()
        && !turn.contains(variable.span)
        && value.value.is_none()
        && !names(value, id);
    if !is_sum {
        return None;
    }
    let reads = outline.reads(line.function, id);
    if reads.iter().all(|read| !turn.contains(*read)) && is_total(outline, turn, id) {
        return Some(Overwrite { variable: id, span: assignment.span, severity: Severity::Warning });
    }
    let mut writes = outline.flow.writes.iter().filter(|write| write.holder == Holder::Variable(id));
    let is_other_part = |site: Span| {
        outline.text(site).contains('.')
            && outline.text(target.span).contains('.')
            && outline.text(site) != outline.text(target.span)
    };
    let is_alone =
        writes.clone().filter(|write| turn.contains(write.site) && !is_other_part(write.site)).count() == 1;
    writes.find(|write| write.site.end <= turn.start && is_alone && line.guard.is_none())?;
    let severity = if reads.iter().any(|read| turn.contains(*read)) {
        let is_carried = reads.iter().any(|read| turn.contains(*read) && read.start < assignment.span.start);
        (is_carried && stands_still(outline, turn, value)
            || marches(outline, the_loop, assignment, value, id))
        .then_some(Severity::Warning)?
    } else if matches!(variable.storage, Storage::Local | Storage::Global)
        && reads.iter().all(|read| read.start < turn.end)
    {
        return None;
    } else if may_leave {
        // A search keeps what its last turn found: a plain copy, or the count of turns.
        let is_term = value.root_variable().is_none() && outline.inputs.reach(value, Input::Pixel);
        let is_product = matches!(value.kind, ExprKind::Binary(BinaryOp::Multiply | BinaryOp::Divide, ..));
        (is_term && is_product).then_some(Severity::Note)?
    } else {
        Severity::Warning
    };
    Some(Overwrite { variable: id, span: assignment.span, severity })
}

/// Whether every turn works out the same value, so that assigning it again gets nowhere.
fn stands_still(outline: &Outline, turn: Span, value: &Expr) -> bool {
    let changes = |read: &Read| match read.holder {
        Holder::Variable(id) if outline.tree[id].storage != Storage::Global => {
            outline.flow.writes.iter().any(|write| write.holder == read.holder && turn.contains(write.site))
        }
        _ => true,
    };
    !flow::reads(value, 0).iter().any(changes)
}

/// Whether the variable starts at 0, and the loop also adds to it, or it is then divided as for an average.
fn is_total(outline: &Outline, turn: Span, id: VariableId) -> bool {
    let writes = || outline.flow.writes.iter().filter(|write| write.holder == Holder::Variable(id));
    let start = writes().rfind(|write| write.site.end <= turn.start).and_then(Write::value);
    let is_by = |write: &Write, way| matches!(write.line.map(|line| &line.kind), Some(ExprKind::Assign(Some(own), ..)) if *own == way);
    let (adds, others): (Vec<_>, Vec<_>) =
        writes().filter(|write| turn.contains(write.site)).partition(|write| is_by(write, BinaryOp::Add));
    let is_averaged = writes()
        .find(|write| write.site.start >= turn.end)
        .is_some_and(|write| is_by(write, BinaryOp::Divide));
    start.and_then(constant).is_some_and(|start| start.iter().take(3).all(|number| *number == 0.0))
        && others.len() == 1
        && (!adds.is_empty() || is_averaged)
}

/// Whether the variable is how far a ray has come, and the turn replaces it by the step that it has just measured.
fn marches(outline: &Outline, the_loop: &Stmt, assignment: &Expr, value: &Expr, id: VariableId) -> bool {
    let mut parts = Vec::new();
    the_loop.walk(&mut |it| {
        it.expressions().into_iter().for_each(|expr| expr.walk(&mut |part| parts.push(part)))
    });
    let is_call = |part: &Expr| matches!(part.kind, ExprKind::Call { callee: Callee::Function(_), .. });
    let factors = factors(value);
    let measure = factors.iter().filter(|factor| factor.ty.is_scalar()).find_map(|factor| {
        let given = factor.root_variable().and_then(|step| {
            let read = Read { holder: Holder::Variable(step), at: assignment.span.start };
            outline.flow.behind(read).rfind(|write| the_loop.span.contains(write.site))?.line
        });
        Some((*factor, given.unwrap_or(*factor).find_variable_part(&is_call)?))
    });
    let Some((step, call)) = measure else { return false };
    if !value.ty.is_scalar() {
        // `p = direction * step`, where the step was measured at `p`.
        return names(call, id) && factors.len() > 1;
    }
    let is_it = |side: &Expr| side.ty.is_scalar() && side.root_variable() == Some(id);
    let mut along_ray = parts.iter().filter(|part| {
        matches!(&part.kind, ExprKind::Binary(BinaryOp::Multiply, a, b) if !part.ty.is_scalar() && (is_it(a) || is_it(b)))
    });
    if along_ray.clone().next().is_some() {
        return along_ray.all(|part| part.span.end <= assignment.span.start);
    }
    // Or the position is kept apart, and this total is only held against a limit.
    let moves_on = |part: &&Expr| matches!(&part.kind, ExprKind::Assign(Some(BinaryOp::Add), _, by) if step.root_variable().is_some_and(|step| names(by, step)));
    let is_limited = |part: &&Expr| matches!(&part.kind, ExprKind::Binary(way, a, b) if way.compares() && is_it(a) && b.value.as_ref().is_some_and(|limit| limit[0].to_f64() > 1.0));
    parts.iter().any(moves_on) && parts.iter().any(is_limited)
}

fn factors(value: &Expr) -> Vec<&Expr> {
    match &value.kind {
        ExprKind::Binary(BinaryOp::Multiply | BinaryOp::Divide, a, b) => [factors(a), factors(b)].concat(),
        _ => vec![value],
    }
}

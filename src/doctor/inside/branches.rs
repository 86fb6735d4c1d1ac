//! Branches that no pixel takes. Only their author knows whether one should, so these are notes.

use super::inputs::Input;
use super::outline::{Outline, names};
use super::survey::Survey;
use crate::diagnostic::wording::inside::{ALWAYS_TRUE, NEVER_TRUE};
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::ranges::Ranges;
use crate::doctor::shader::constant;
use crate::doctor::show;
use crate::language::glsl::{BinaryOp, Expr, ExprKind, Stmt, StmtKind, Storage, Type};
use crate::language::instrument::{Flag, Point};

/// A line or a dot that is bounded by no more than this may fall between the pixels of a small picture.
const THIN: f64 = 0.05;

const AT_MOST: Text =
    Text::new("going by the code, `{name}` is never above {bound}", "从代码来看，`{name}` 不会大于 {bound}");
const AT_LEAST: Text =
    Text::new("going by the code, `{name}` is never below {bound}", "从代码来看，`{name}` 不会小于 {bound}");

pub struct Suspect<'a> {
    pub statement: &'a Stmt,
    test: &'a Expr,
    /// Whether each of the two arms does more than guard against a rare case.
    works: [bool; 2],
    /// Why the test can go only one way, where the code shows that.
    proof: Option<Text>,
}

pub fn suspects<'a>(outline: &Outline<'a>) -> Vec<Suspect<'a>> {
    let ranges = Ranges::of(outline.drawn, outline.tree, &outline.flow);
    let all = outline.lines.iter().filter_map(|line| {
        let StmtKind::If { condition: test, then, otherwise } = &line.statement.kind else { return None };
        (!outline.is_included(test.span)).then_some(())?;
        let otherwise = otherwise.as_deref().filter(|arm| !matches!(arm.kind, StmtKind::If { .. }));
        let proof = out_of_reach(outline, &ranges, test);
        let works = [Some(&**then), otherwise]
            .map(|arm| arm.is_some_and(|arm| proof.is_some() || !is_safeguard(arm, test)));
        Some(Suspect { statement: line.statement, test, works, proof })
    });
    all.filter(|suspect| suspect.works.contains(&true))
        .filter(|suspect| suspect.proof.is_some() || divides_the_picture(outline, suspect.test))
        .collect()
}

/// A value that varies is held against a number well outside its range. A guard would stand at the range's end.
fn out_of_reach(outline: &Outline, ranges: &Ranges, test: &Expr) -> Option<Text> {
    use BinaryOp::*;
    let ExprKind::Binary(Less | LessEqual | Greater | GreaterEqual, a, b) = &test.kind else { return None };
    let (side, bound) = constant(b).map(|bound| (a, bound[0])).or_else(|| Some((b, constant(a)?[0])))?;
    let (range, name) = (ranges.range(side), outline.text(side.span));
    let varies = range.low < range.high
        && [Input::Pixel, Input::Moving].iter().any(|input| outline.inputs.reach(side, *input));
    let (words, end) = if bound > range.high { (AT_MOST, range.high) } else { (AT_LEAST, range.low) };
    let is_outside = !(range.low..=range.high).contains(&bound) && (bound - end).abs() > THIN;
    (varies && is_outside && side.span != test.span && !name.contains('\n'))
        .then(|| fill!(words, name = name, bound = show::number(end)))
}

impl Suspect<'_> {
    pub fn judge(&self, outline: &Outline, survey: &Survey) -> Option<Diagnostic> {
        let only = |taken, other| {
            survey.happens(self.statement, taken) && survey.never(Point::statement(self.statement), other)
        };
        let found = if self.works[0] && only(Flag::FALSE, Flag::TRUE) {
            fill!(NEVER_TRUE)
        } else if self.works[1] && only(Flag::TRUE, Flag::FALSE) {
            fill!(ALWAYS_TRUE)
        } else {
            return None;
        };
        Some(Diagnostic {
            evidence: Vec::from_iter(self.proof.clone().or(survey.about_later())),
            ..found.at(outline.place(self.test.span)?)
        })
    }
}

/// Whether the test compares floats that vary with the pixel, with no switch or setting that has a say.
fn divides_the_picture(outline: &Outline, test: &Expr) -> bool {
    use BinaryOp::*;
    fn compares(outline: &Outline, test: &Expr) -> bool {
        match &test.kind {
            ExprKind::Binary(And | Or, a, b) => compares(outline, a) && compares(outline, b),
            ExprKind::Binary(way @ (Less | LessEqual | Greater | GreaterEqual), side, bound) => {
                let is_thin = matches!(way, Less | LessEqual)
                    && constant(bound).is_some_and(|bound| bound[0] > 0.0 && bound[0] <= THIN);
                side.ty == Type::FLOAT && !is_thin && outline.inputs.reach(test, Input::Pixel)
            }
            _ => false,
        }
    }
    let is_moving_uniform = |part: &Expr| {
        matches!(part.kind, ExprKind::Variable(id) if outline.tree[id].storage == Storage::Uniform)
            && outline.inputs.reach(part, Input::Moving)
    };
    compares(outline, test)
        && ![Input::Chosen, Input::Doubtful].into_iter().any(|input| outline.inputs.reach(test, input))
        && test.find_variable_part(&is_moving_uniform).is_none()
}

/// Whether the arm only gives up, or brings the value that was tested back into range.
fn is_safeguard(arm: &Stmt, test: &Expr) -> bool {
    match &arm.kind {
        StmtKind::Block(list) => list.iter().all(|inner| is_safeguard(inner, test)),
        StmtKind::Break
        | StmtKind::Continue
        | StmtKind::Discard
        | StmtKind::Empty
        | StmtKind::Return(None) => true,
        StmtKind::Return(Some(value)) => value.value.is_some() || value.root_variable().is_some(),
        StmtKind::Expression(line) => {
            matches!(&line.kind, ExprKind::Assign(_, target, _) if target.root_variable().is_some_and(|id| names(test, id)))
        }
        _ => false,
    }
}

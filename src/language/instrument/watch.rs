//! Notes what happens at chosen operations and statements, in four bits for each.
//!
//! `_ask` holds the [`Page`], one more than the point to mend, the pixels that a sample stands for along each
//! side, and which of the hazard's two mends to make.

use std::fmt::Write;

use super::{Hazard, Marker, Mode, Printer};
use crate::language::glsl::{Base, Expr, Scalar, Stmt, Type};

const POINTS_IN_WORD: usize = 8;
const POINTS_IN_PAGE: usize = 4 * POINTS_IN_WORD;

/// A node of the tree that is being printed, told by its address, since those from one macro share a span.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    Operation(usize),
    Statement(usize),
}

/// Something that happened at a point, once or more in a run of the shader.
#[derive(Clone, Copy)]
pub struct Flag(usize);

/// Which four words a watching shader writes.
#[derive(Clone, Copy)]
pub enum Page {
    Color,
    /// The operands that the point being mended was last at fault with.
    Operands,
    /// The flags of the points from this one on.
    Flags(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Watch {
    pub points: Vec<Point>,
    /// Whether an operation can be mended, which takes longer to compile.
    pub mends: bool,
}

impl Point {
    /// It must have a [`Hazard`].
    pub fn operation(operation: &Expr) -> Self {
        Self::Operation(std::ptr::from_ref(operation).addr())
    }

    pub fn statement(statement: &Stmt) -> Self {
        Self::Statement(std::ptr::from_ref(statement).addr())
    }
}

impl Flag {
    pub const AT_FAULT: Self = Self(0);
    pub const SOUND: Self = Self(1);
    /// Of a statement other than an `if`.
    pub const REACHED: Self = Self(0);
    pub const TRUE: Self = Self(1);
    pub const FALSE: Self = Self(2);
    pub const FIRST_TURN: Self = Self(1);
    pub const SECOND_TURN: Self = Self(2);
    /// A turn came to the end of the loop's body.
    pub const WHOLE_TURN: Self = Self(3);

    fn bit(self, point: usize) -> u32 {
        1 << (point % POINTS_IN_WORD * 4 + self.0)
    }

    /// Reads it from the words of the point's page.
    pub fn is_set(self, point: usize, words: [u32; 4]) -> bool {
        words[point % POINTS_IN_PAGE / POINTS_IN_WORD] & self.bit(point) != 0
    }

    fn set(self, point: usize, condition: &str) -> String {
        format!("_w{} |= uint({condition}) * {}u", point / POINTS_IN_WORD, self.bit(point))
    }
}

impl Page {
    /// Where a point's flags are among [`Watch::pages`].
    pub fn holding(point: usize) -> usize {
        point / POINTS_IN_PAGE
    }

    pub fn number(self) -> u32 {
        match self {
            Self::Color => 0,
            Self::Operands => 1,
            Self::Flags(first) => 2 + Self::holding(first) as u32,
        }
    }
}

impl Watch {
    pub fn pages(&self) -> impl Iterator<Item = Page> {
        (0..self.points.len()).step_by(POINTS_IN_PAGE).map(Page::Flags)
    }

    pub(super) fn globals(&self) -> String {
        let words = (0..self.pages().count() * 4).map(|word| format!("uint _w{word} = 0u;\n"));
        words.chain(["vec4 _operands = vec4(0.0);\n".to_owned()]).collect()
    }

    pub(super) fn finish(&self, color: &str) -> String {
        let mut code =
            format!("_out = (_ask.x == 0u ? {color} : floatBitsToUint(_operands)) ^ {}u;\n", Marker::KEY);
        for (index, page) in self.pages().enumerate() {
            let words = [0, 1, 2, 3].map(|word| format!("_w{}", index * 4 + word)).join(", ");
            let _ = writeln!(code, "if (_ask.x == {}u) _out = uvec4({words});", page.number());
        }
        code + "if (_gone || _ask.z == 0u) discard;\n"
    }
}

impl Printer<'_> {
    pub(super) fn is_watching(&self) -> bool {
        matches!(self.mode, Mode::Watch(_))
    }

    fn point(&self, point: Point) -> Option<usize> {
        let Mode::Watch(watch) = self.mode else { return None };
        watch.points.iter().position(|watched| *watched == point)
    }

    pub(super) fn note_reached(&self, statement: &Stmt) -> String {
        let point = self.point(Point::statement(statement));
        point.map(|point| Flag::REACHED.set(point, "true") + ";\n").unwrap_or_default()
    }

    pub(super) fn note_test(&mut self, statement: &Stmt, test: String) -> String {
        let Some(point) = self.point(Point::statement(statement)) else { return test };
        let kept = self.temporary(None, Type::BOOL);
        let (holds, fails) = (Flag::TRUE.set(point, &kept), Flag::FALSE.set(point, &format!("!{kept}")));
        format!("({kept} = {test}, {holds}, {fails}, {kept})")
    }

    /// What goes before a loop, at the start of its body, and at the end.
    pub(super) fn note_turns(&mut self, statement: &Stmt) -> [String; 3] {
        let Some(point) = self.point(Point::statement(statement)) else { return Default::default() };
        let turned = self.temporary(None, Type::BOOL);
        let (first, second) = (Flag::FIRST_TURN.set(point, "true"), Flag::SECOND_TURN.set(point, &turned));
        [
            format!("{turned} = false;\n"),
            format!("{first};\n{second};\n{turned} = true;\n"),
            Flag::WHOLE_TURN.set(point, "true") + ";\n",
        ]
    }

    /// `apply` gives the code that uses the operands in which the operation's hazard lies.
    pub(super) fn note_operands(
        &mut self,
        operation: &Expr,
        codes: &[String],
        apply: impl FnOnce(&[String]) -> String,
    ) -> String {
        let watched =
            self.point(Point::operation(operation)).and_then(|at| Some((at, Hazard::of(operation)?)));
        let Some((point, (hazard, operands))) = watched else { return apply(codes) };
        let kept: Vec<String> = operands.iter().map(|operand| self.temporary(None, operand.ty)).collect();
        let spread = |index: usize| match operands.get(index).map(|operand| operand.ty.base.components()) {
            None => "vec4(0.0)".to_owned(),
            Some(1) => format!("vec4({})", kept[index]),
            Some(size) => format!("{}.{}", kept[index], ["xyyy", "xyzz", "xyzw"][size - 2]),
        };
        let written = |template: &str, own: usize| {
            let spreads = [("$a", 0), ("$b", 1), ("$c", 2), ("$x", own)].map(|(slot, at)| (slot, spread(at)));
            let wholes =
                [("$A", 0), ("$B", kept.len() - 1), ("$X", own)].map(|(slot, at)| (slot, kept[at].clone()));
            spreads
                .iter()
                .chain(&wholes)
                .fold(template.to_owned(), |code, (slot, value)| code.replace(slot, value))
        };
        let (recipe, bad) = (hazard.recipe(), self.temporary(None, Type::of(Base::Vector(Scalar::Bool, 4))));
        let mut steps: Vec<String> =
            kept.iter().zip(codes).map(|(kept, code)| format!("{kept} = {code}")).collect();
        steps.push(format!("{bad} = {}", written(recipe.test, 0)));
        steps.push(Flag::AT_FAULT.set(point, &format!("any({bad})")));
        steps.push(Flag::SOUND.set(point, &format!("!all({bad})")));
        if matches!(self.mode, Mode::Watch(Watch { mends: true, .. })) {
            steps.push(format!("{bad} = _ask.y == {}u ? {bad} : bvec4(false)", point + 1));
            let shown = [0, 1, 2].map(|at| match (hazard, spread(at)) {
                (Hazard::ShortVector, _) => format!("length({})", kept[at.min(1)]),
                (_, each) => {
                    format!("({bad}.x ? {each}.x : {bad}.y ? {each}.y : {bad}.z ? {each}.z : {each}.w)")
                }
            });
            steps.push(format!("_operands = any({bad}) ? vec4({}, 1.0) : _operands", shown.join(", ")));
            steps.extend(recipe.mended.iter().map(|&at| {
                let ([nearest, other], ty) =
                    (recipe.mends.map(|mend| written(mend, at)), operands[at].ty.base);
                format!("{} = {ty}(mix({}, _ask.w == 0u ? {nearest} : {other}, {bad}))", kept[at], spread(at))
            }));
        }
        format!("({}, {})", steps.join(", "), apply(&kept))
    }
}

//! The least and the most that a shader's values can be, going by its text alone.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::case::Drawn;
use super::flow::{Flow, Holder, Read, Write};
use super::names;
use super::shader::{Code, built_in, constant};
use crate::gl::Compiled;
use crate::gl::formats::Kind;
use crate::language::glsl::{Base, BinaryOp, Callee, Expr, ExprKind, Storage, Tree, Type, UnaryOp};

/// A value that takes a longer chain of writes to trace may be anything.
const DEEPEST: usize = 24;

/// Holds every component of a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub low: f64,
    pub high: f64,
}

const fn range(low: f64, high: f64) -> Range {
    Range { low, high }
}

const ANY: Range = range(f64::NEG_INFINITY, f64::INFINITY);
const NOT_NEGATIVE: Range = range(0.0, f64::INFINITY);
const UNIT: Range = range(0.0, 1.0);

impl Range {
    fn around(numbers: impl IntoIterator<Item = f64>) -> Self {
        numbers.into_iter().map(|number| range(number, number)).reduce(Self::or).unwrap_or(ANY)
    }

    fn or(self, other: Self) -> Self {
        range(self.low.min(other.low), self.high.max(other.high))
    }

    fn is_within(self, other: Self) -> bool {
        self.low >= other.low && self.high <= other.high
    }

    fn plus(self, other: Self) -> Self {
        range(self.low + other.low, self.high + other.high)
    }

    fn negated(self) -> Self {
        range(-self.high, -self.low)
    }

    fn times(self, other: Self) -> Self {
        let product = |a: f64, b: f64| if a == 0.0 || b == 0.0 { 0.0 } else { a * b };
        Self::around(
            [self.low, self.high].into_iter().flat_map(|a| [product(a, other.low), product(a, other.high)]),
        )
    }

    fn inverse(self) -> Self {
        if self.low >= 0.0 && self.high > 0.0 {
            range(self.high.recip(), self.low.abs().recip())
        } else {
            ANY
        }
    }

    fn size(self) -> Self {
        range(self.low.max(-self.high).max(0.0), self.high.max(-self.low))
    }

    /// Through a function that never falls.
    fn map(self, rising: fn(f64) -> f64) -> Self {
        range(rising(self.low), rising(self.high))
    }

    fn pairwise(self, other: Self, pick: fn(f64, f64) -> f64) -> Self {
        range(pick(self.low, other.low), pick(self.high, other.high))
    }
}

pub struct Ranges<'a> {
    tree: &'a Tree,
    flow: &'a Flow<'a>,
    texel: Range,
    /// For each write, by its address. One that is still being worked out feeds on itself, and may be anything.
    known: RefCell<FxHashMap<usize, Range>>,
}

impl<'a> Ranges<'a> {
    pub fn of(drawn: &Drawn, tree: &'a Tree, flow: &'a Flow<'a>) -> Self {
        let mut images =
            drawn.state.sampled().filter_map(|sampled| drawn.state.sampling(sampled)?.0.base().ok());
        let texel = if images.all(|image| image.format.kind == Kind::Unit) { UNIT } else { ANY };
        Self { tree, flow, texel, known: RefCell::default() }
    }

    pub fn range(&self, expr: &Expr) -> Range {
        self.value(expr, 0)
    }

    fn value(&self, expr: &Expr, depth: usize) -> Range {
        if let Some(numbers) = constant(expr) {
            return Range::around(numbers);
        }
        let of = |operand: &Expr| self.value(operand, depth);
        let found = match &expr.kind {
            // Integers wrap round.
            _ if expr.ty.scalar() != Type::FLOAT.scalar() => ANY,
            ExprKind::Variable(id) => {
                self.read(Read { holder: Holder::Variable(*id), at: expr.span.start }, depth)
            }
            ExprKind::Unary(UnaryOp::Negate, operand) => of(operand).negated(),
            ExprKind::Swizzle(whole, _) | ExprKind::Index(whole, _) | ExprKind::Assign(None, _, whole) => {
                of(whole)
            }
            ExprKind::Ternary(_, a, b) => of(a).or(of(b)),
            ExprKind::Binary(way, a, b) | ExprKind::Assign(Some(way), a, b) => match way {
                _ if is_matrix(a) || is_matrix(b) => ANY,
                BinaryOp::Add => of(a).plus(of(b)),
                BinaryOp::Subtract => of(a).plus(of(b).negated()),
                BinaryOp::Multiply => self.product(a, b, depth),
                BinaryOp::Divide => of(a).times(of(b).inverse()),
                _ => ANY,
            },
            ExprKind::Call { callee: Callee::Function(id), .. } => {
                self.read(Read::at_end(Holder::Result(*id)), depth)
            }
            ExprKind::Call { callee: Callee::Constructor, arguments, .. } if !is_matrix(expr) => {
                arguments.iter().map(of).reduce(Range::or).unwrap_or(ANY)
            }
            _ => built_in(expr).map_or(ANY, |(name, arguments)| self.built_in(name, arguments, depth)),
        };
        if found.low <= found.high { found } else { ANY }
    }

    fn product(&self, a: &Expr, b: &Expr, depth: usize) -> Range {
        let factor = self.value(a, depth);
        match (&a.kind, &b.kind) {
            (ExprKind::Variable(a), ExprKind::Variable(b)) if a == b => factor.size().times(factor.size()),
            _ => factor.times(self.value(b, depth)),
        }
    }

    fn built_in(&self, name: &str, arguments: &[Expr], depth: usize) -> Range {
        use std::f64::consts::PI;
        let of = |operand: &Expr| self.value(operand, depth);
        let components = |vector: &Expr| Range::around([vector.ty.base.components() as f64]);
        match (name, arguments) {
            ("sin" | "cos" | "normalize" | "sign" | "tanh", _) => range(-1.0, 1.0),
            ("fract" | "step" | "smoothstep", _) => UNIT,
            ("atan" | "asin" | "acos", _) => range(-PI, PI),
            ("abs", [x]) => of(x).size(),
            ("floor", [x]) => of(x).map(f64::floor),
            ("ceil", [x]) => of(x).map(f64::ceil),
            ("exp", [x]) => of(x).map(f64::exp),
            ("sqrt", [x]) => of(x).map(|x| x.max(0.0).sqrt()),
            ("length", [x]) => range(0.0, of(x).size().high * components(x).high.sqrt()),
            ("pow", [x, y]) if of(x).is_within(UNIT) && of(y).low >= 0.0 => UNIT,
            ("pow" | "exp2" | "distance" | "inversesqrt", _) => NOT_NEGATIVE,
            ("min", [a, b]) => of(a).pairwise(of(b), f64::min),
            ("max", [a, b]) => of(a).pairwise(of(b), f64::max),
            ("clamp", [x, low, high]) => of(x).pairwise(of(low), f64::max).pairwise(of(high), f64::min),
            ("mod", [_, by]) => of(by).or(Range::around([0.0])),
            ("mix", [a, b, share]) if of(share).is_within(UNIT) => of(a).or(of(b)),
            ("dot", [a, b]) => self.product(a, b, depth).times(components(a)),
            _ if name.starts_with("texture") => self.texel,
            _ => ANY,
        }
    }

    fn read(&self, mut read: Read, depth: usize) -> Range {
        let mut start = None;
        if let Holder::Variable(id) = read.holder {
            let variable = &self.tree[id];
            match variable.storage {
                Storage::Uniform
                    if names::is_time(&variable.name) || names::is_resolution(&variable.name) =>
                {
                    return NOT_NEGATIVE;
                }
                Storage::VaryingIn if &*variable.name == "gl_FragCoord" => return NOT_NEGATIVE,
                Storage::Global => read.at = u32::MAX,
                Storage::Local | Storage::Parameter(_) => {}
                _ => return ANY,
            }
            let is_given = self.flow.behind(read).any(|write| write.site == variable.span);
            start = (!is_given).then(|| Range::around([0.0]));
        }
        let writes = self.flow.behind(read).map(|write| self.write(write, depth + 1));
        writes.chain(start).reduce(Range::or).unwrap_or(ANY)
    }

    fn write(&self, write: &Write, depth: usize) -> Range {
        let key = std::ptr::from_ref(write).addr();
        if depth > DEEPEST {
            return ANY;
        }
        if let Some(known) = self.known.borrow().get(&key) {
            return *known;
        }
        self.known.borrow_mut().insert(key, ANY);
        let found = write.line.or(write.argument).map_or(ANY, |value| self.value(value, depth));
        self.known.borrow_mut().insert(key, found);
        found
    }
}

fn is_matrix(expr: &Expr) -> bool {
    matches!(expr.ty.base, Base::Matrix { .. })
}

/// Whether the shader takes a root, power or logarithm of something that may be out of range.
pub fn risks_nan(drawn: &Drawn, shader: &Compiled) -> bool {
    let risky = shader.parts(|part| {
        let name = built_in(part).filter(|_| part.value.is_none()).map(|(name, _)| name);
        matches!(name, Some("sqrt" | "pow" | "log" | "log2" | "inversesqrt" | "asin" | "acos"))
    });
    let tree = &shader.analysis.tree;
    !risky.is_empty() && {
        let flow = Flow::of(tree);
        let ranges = Ranges::of(drawn, tree, &flow);
        risky.into_iter().filter_map(built_in).any(|(name, arguments)| {
            let given = ranges.range(&arguments[0]);
            if name.starts_with('a') { given.size().high > 1.0 } else { given.low < 0.0 }
        })
    }
}

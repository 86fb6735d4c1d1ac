//! Which of a shader's inputs each value may depend on.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::doctor::case::Drawn;
use crate::doctor::flow::{self, Flow, Holder};
use crate::doctor::names;
use crate::language::glsl::{Expr, Storage, Tree, Variable, VariableId};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Input {
    /// A varying, or `gl_FragCoord`.
    Pixel,
    /// The time or the mouse, for which other values are tried.
    Moving,
    /// A texture, or a uniform that another frame or another object may give another value.
    Chosen,
    /// One that is unset, 0 or not known, so that what follows from it says little about the shader.
    Doubtful,
}

pub struct Inputs(FxHashSet<(Holder, Input)>);

impl Inputs {
    pub fn of(drawn: &Drawn, tree: &Tree, flow: &Flow, trusts_textures: bool) -> Self {
        let mut readers: FxHashMap<Holder, Vec<Holder>> = FxHashMap::default();
        for write in &flow.writes {
            let tested = write.guard.map(|guard| flow::reads(guard, 0)).unwrap_or_default();
            for read in write.reads.iter().chain(&tested) {
                readers.entry(read.holder).or_default().push(write.holder);
            }
        }
        let variables = (0..).map(|id| Holder::Variable(VariableId(id))).zip(&tree.variables);
        let mut pending: Vec<(Holder, Input)> = variables
            .filter_map(|(holder, variable)| Some((holder, input(drawn, tree, variable, trusts_textures)?)))
            .collect();
        let mut reached = FxHashSet::default();
        while let Some((holder, input)) = pending.pop() {
            if reached.insert((holder, input)) {
                pending.extend(readers.get(&holder).into_iter().flatten().map(|reader| (*reader, input)));
            }
        }
        Self(reached)
    }

    pub fn reach(&self, expr: &Expr, input: Input) -> bool {
        flow::reads(expr, 0).iter().any(|read| self.0.contains(&(read.holder, input)))
    }
}

pub fn moves(name: &str) -> bool {
    names::is_progress(name) || names::is_mouse(name)
}

fn input(drawn: &Drawn, tree: &Tree, variable: &Variable, trusts_textures: bool) -> Option<Input> {
    match variable.storage {
        Storage::VaryingIn => return Some(Input::Pixel),
        Storage::Uniform if tree.holds_sampler(variable.ty) => {
            return Some(if trusts_textures { Input::Chosen } else { Input::Doubtful });
        }
        Storage::Uniform => {}
        _ => return None,
    }
    let is_part = |name: &str| name.split(['.', '[']).next() == Some(&*variable.name);
    let parts = drawn.uniforms().filter(|(uniform, ..)| is_part(&uniform.name));
    let numbers: Vec<f64> = parts.flat_map(|(.., numbers)| numbers.unwrap_or_default()).collect();
    if !numbers.is_empty() && moves(&variable.name) {
        Some(Input::Moving)
    } else if numbers.iter().all(|number| *number == 0.0) {
        Some(Input::Doubtful)
    } else {
        (!names::is_resolution(&variable.name)).then_some(Input::Chosen)
    }
}

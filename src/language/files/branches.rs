//! Follows `#if` and its kin as far as can be done without evaluating macros.

use rustc_hash::FxHashSet;

use super::scan::{first_word, tokens};

/// One `#if`, as far as it has been read.
struct Open {
    /// Whether the present branch is compiled, when that is certain.
    taken: Option<bool>,
    /// Whether one of its branches so far is.
    any_taken: Option<bool>,
    /// Whether this or an enclosing branch is certainly left out.
    dead: bool,
    /// The innermost uncertain branch that the present one lies in, itself included.
    doubt: Option<Branch>,
}

/// A branch that may or may not be compiled.
#[derive(Clone, Copy, PartialEq)]
pub struct Branch {
    depth: usize,
    serial: usize,
}

#[derive(Default)]
pub struct Branches {
    open: Vec<Open>,
    /// Every macro that may have been defined so far.
    defined: FxHashSet<String>,
    entered: usize,
}

impl Branches {
    /// Takes in one preprocessor line.
    pub fn follow(&mut self, name: &str, rest: &str) {
        match name {
            "if" | "ifdef" | "ifndef" => self.enter(Some(false), self.holds(name, rest)),
            "elif" | "else" => {
                if let Some(before) = self.open.pop() {
                    self.enter(before.any_taken, self.holds(name, rest));
                }
            }
            "endif" => drop(self.open.pop()),
            "define" if !self.is_dead() => drop(self.defined.insert(first_word(rest).0.to_owned())),
            _ => {}
        }
    }

    /// Whether the present line is certainly left out.
    pub fn is_dead(&self) -> bool {
        self.open.last().is_some_and(|open| open.dead)
    }

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// What the present line depends on, or nothing when it is certainly compiled.
    pub fn doubt(&self) -> Option<Branch> {
        self.open.last()?.doubt
    }

    /// Whether a line with that doubt was compiled whenever the present one is.
    pub fn implies(&self, earlier: Option<Branch>) -> bool {
        earlier.is_none_or(|branch| {
            self.open.get(branch.depth).is_some_and(|open| open.taken.is_none() && open.doubt == earlier)
        })
    }

    fn enter(&mut self, taken_before: Option<bool>, holds: Option<bool>) {
        let (taken, any_taken) = match (taken_before, holds) {
            (Some(true), _) | (_, Some(false)) => (Some(false), taken_before),
            (Some(false), _) => (holds, holds),
            (None, _) => (None, holds),
        };
        self.entered += 1;
        let own = Branch { depth: self.depth(), serial: self.entered };
        let doubt = if taken.is_none() { Some(own) } else { self.doubt() };
        self.open.push(Open { taken, any_taken, dead: self.is_dead() || taken == Some(false), doubt });
    }

    fn holds(&self, name: &str, rest: &str) -> Option<bool> {
        let is_defined = |name: &str| {
            // The compiler defines some macros, and a buffer pass its own.
            let is_supplied = ["GL_", "__", "BUFFER_", "DOUBLE_BUFFER_", "POSTPROCESSING"]
                .iter()
                .any(|start| name.starts_with(start));
            let may_be = is_supplied || self.defined.contains(name);
            (!may_be).then_some(false)
        };
        let condition: Vec<&str> = tokens(rest).filter(|token| !matches!(*token, "(" | ")")).collect();
        match (name, condition.as_slice()) {
            ("else", _) | (_, ["1"]) => Some(true),
            (_, ["0"]) => Some(false),
            ("ifdef", [name]) | (_, ["defined", name]) => is_defined(name),
            ("ifndef", [name]) | (_, ["!", "defined", name]) => is_defined(name).map(|defined| !defined),
            _ => None,
        }
    }
}

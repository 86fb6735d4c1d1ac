//! Checks that need the whole shader.

use super::*;
use crate::diagnostic::nearest;

#[derive(Clone, Copy)]
enum Visit {
    Unseen,
    Open,
    /// With the length of the longest chain of calls that starts here.
    Done(u32),
}

impl Parser<'_, '_> {
    pub(super) fn check_whole(&mut self) {
        self.check_outputs();
        self.check_memory();
        // A statement that was given up may have held any definition.
        if self.recovery.abandoned == 0 {
            self.check_main();
            self.check_calls();
            self.check_flags();
        }
    }

    fn check_main(&mut self) {
        let functions = &self.tree.functions;
        if self.tree.main().is_some() {
            return;
        }
        let near = functions.iter().find(|function| nearest(&function.name, ["main"]).is_some());
        match near {
            Some(function) => self.error(function.span, fill!(NO_MAIN).with_replacement("main")),
            None => self.error(self.previous().span, fill!(NO_MAIN)),
        }
    }

    fn check_memory(&mut self) {
        let mut bytes = 0;
        for variable in self.tree.variables.iter().filter(|variable| variable.storage != Storage::Uniform) {
            bytes += self.tree.components(variable.ty).saturating_mul(4).min(limits::VARIABLE_BYTES);
            if bytes > limits::ALL_VARIABLES_BYTES {
                return self
                    .report
                    .add(variable.span, fill!(VARIABLES_TOO_LARGE, limit = limits::ALL_VARIABLES_BYTES));
            }
        }
    }

    /// Walks the graph of calls depth first, with a stack of its own.
    fn check_calls(&mut self) {
        let functions = &self.tree.functions;
        let mut visits = vec![Visit::Unseen; functions.len()];
        let mut stack: Vec<(usize, usize)> = (0..functions.len()).rev().map(|root| (root, 0)).collect();
        while let Some((caller, next)) = stack.pop() {
            if next == 0 && !matches!(visits[caller], Visit::Unseen) {
                continue;
            }
            visits[caller] = Visit::Open;
            let Some(&(callee, span)) = functions[caller].calls.get(next) else {
                let depth_of = |(callee, _): &(FunctionId, Span)| {
                    if let Visit::Done(depth) = visits[callee.0 as usize] { depth } else { 0 }
                };
                let depth = functions[caller].calls.iter().map(depth_of).max().unwrap_or(0) + 1;
                if depth > limits::CALL_DEPTH {
                    return self
                        .report
                        .add(functions[caller].span, fill!(CALLS_TOO_DEEP, limit = limits::CALL_DEPTH));
                }
                visits[caller] = Visit::Done(depth);
                continue;
            };
            let Function { name, defined, span: declared, .. } = &self.tree[callee];
            if !defined {
                self.report.add(
                    *declared,
                    fill!(NO_BODY, name = name).with_related(self.report.place(span), phrase::CALLED_HERE),
                );
            } else if matches!(visits[callee.0 as usize], Visit::Open) {
                return self.report.add(span, fill!(RECURSION, name = name));
            }
            stack.extend([(caller, next + 1), (callee.0 as usize, 0)]);
        }
    }
}

//! A declaration written where an assignment was meant.

use rustc_hash::FxHashSet;

use super::Lints;
use crate::diagnostic::fill;
use crate::diagnostic::wording::lint::{HIDDEN_VARIABLE, role};
use crate::language::glsl::{Direction, StmtKind, Storage, VariableId};

impl Lints<'_> {
    /// Returns the outer variables that missed a value this way, so that they are not reported again.
    pub(super) fn hiding(&mut self) -> FxHashSet<VariableId> {
        let tree = &self.analysis.tree;
        let mut hidden = FxHashSet::default();
        for (_, body) in tree.bodies() {
            body.walk(&mut |statement| {
                let StmtKind::Declaration(declaration) = &statement.kind else { return };
                for declarator in declaration.declarators.iter().filter(|each| each.initializer.is_some()) {
                    let inner = &tree[declarator.variable];
                    let Some(outer) = inner.hides.filter(|outer| tree[*outer].ty == inner.ty) else {
                        continue;
                    };
                    let meant_outer = match tree[outer].storage {
                        Storage::VaryingOut
                        | Storage::FragmentOutput
                        | Storage::Parameter(Direction::Out) => inner.reads == 0 || tree[outer].writes == 0,
                        Storage::Local | Storage::Global | Storage::Parameter(_) => inner.reads == 0,
                        _ => false,
                    };
                    if meant_outer && inner.storage == Storage::Local {
                        hidden.insert(outer);
                        let is_alone = declaration.declarators.len() == 1;
                        let span = if is_alone { statement.span.before().to(inner.span) } else { inner.span };
                        self.report(span, |lints| {
                            let outer_place = lints.source.place(tree[outer].span.range());
                            let found = fill!(HIDDEN_VARIABLE, name = lints.written(&inner.name, inner.span))
                                .with_related(outer_place, role::OUTER);
                            if is_alone { lints.offer(found, span, inner.name.to_string()) } else { found }
                        });
                    }
                }
            });
        }
        hidden
    }
}

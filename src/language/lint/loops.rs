//! Loops that a browser compiles, and then never comes back from.

use super::Lints;
use crate::diagnostic::fill;
use crate::diagnostic::wording::lint::LOOP_NEVER_ENDS;
use crate::language::glsl::StmtKind;
use crate::language::turns::never_ends;

impl Lints<'_> {
    pub(super) fn loops(&mut self) {
        let tree = &self.analysis.tree;
        for (_, body) in tree.bodies() {
            body.walk(&mut |statement| {
                if let StmtKind::For { condition: Some(test), step: Some(step), .. } = &statement.kind
                    && never_ends(tree, statement)
                {
                    self.report(step.span, |lints| {
                        fill!(LOOP_NEVER_ENDS, test = lints.text(test.value.span))
                    });
                }
            });
        }
    }
}

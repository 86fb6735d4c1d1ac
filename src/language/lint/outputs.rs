//! Outputs and varyings that are left without a value.

use rustc_hash::FxHashSet;

use super::Lints;
use super::flow::{Written, is_output, whole};
use crate::diagnostic::fill;
use crate::diagnostic::wording::lint::*;
use crate::language::glsl::{Storage, Variable, VariableId};
use crate::language::{Dialect, Stage};

fn is_color(variable: &Variable) -> bool {
    variable.storage == Storage::FragmentOutput && !variable.name.starts_with("gl_FragDepth")
}

impl Lints<'_> {
    /// `written` is what `main` is sure to write. It is `None` when every path discards.
    pub(super) fn outputs(&mut self, written: &Option<Written>, excused: &FxHashSet<VariableId>) {
        let tree = &self.analysis.tree;
        let Some((main, written)) = tree.main().zip(written.as_ref()) else { return };
        let variables = || tree.variables.iter().zip((0..).map(VariableId));
        let essential = |variable: &Variable| is_color(variable) || &*variable.name == "gl_Position";
        if !variables()
            .any(|(variable, id)| essential(variable) && (variable.writes > 0 || excused.contains(&id)))
        {
            let declared = tree.variables.iter().find(|variable| essential(variable));
            let usual = if self.analysis.dialect == Dialect::Es100 { "gl_FragColor" } else { "fragColor" };
            self.report(tree[main].span, |lints| match lints.analysis.stage {
                Stage::Vertex => fill!(POSITION_NEVER_WRITTEN),
                Stage::Fragment => {
                    fill!(COLOR_NEVER_WRITTEN, name = declared.map_or(usual, |output| &output.name))
                }
            });
        }
        for (variable, id) in
            variables().filter(|(variable, id)| is_output(variable) && !excused.contains(id))
        {
            let (name, sure) = (&variable.name, written.get(&id).copied().unwrap_or(0));
            let missing = whole(variable.ty) & !sure;
            if variable.writes == 0 {
                if variable.storage == Storage::VaryingOut && !variable.is_built_in() {
                    self.report(variable.span, |_| fill!(VARYING_NEVER_WRITTEN, name = name));
                }
            } else if sure == 0 {
                self.report(variable.span, |_| fill!(NOT_ALWAYS_WRITTEN, name = name));
            } else if missing != 0 {
                let letters = if is_color(variable) { "rgba" } else { "xyzw" }.chars().enumerate();
                let components: String =
                    letters.filter(|(bit, _)| missing >> bit & 1 == 1).map(|(_, letter)| letter).collect();
                self.report(variable.span, |_| fill!(PARTLY_WRITTEN, name = name, components = components));
            }
        }
    }
}

//! GLSL ES 1.00 to 3.00.

use super::editor::Editor;
use super::respell::{frag_data_length, in_300};
use crate::diagnostic::fill;
use crate::diagnostic::wording::convert::MOVED_INTO_MAIN;
use crate::language::Stage;
use crate::language::glsl::*;

impl Editor<'_> {
    pub(super) fn upgrade(&mut self) {
        let Analysis { stage, directives, extensions, .. } = self.analysis;
        self.replace(Span::default(), "#version 300 es\n");
        for directive in directives {
            let is_invariant_pragma =
                &*directive.name == "pragma" && self.text(directive.span).contains("invariant");
            let stays = |extension: &Extension| {
                !extension.is_in_300() && self.text(directive.span).contains(extension.name())
            };
            if matches!(&*directive.name, "version" | "extension") && !extensions.iter().any(stays)
                || is_invariant_pragma && *stage == Stage::Fragment
            {
                self.remove(directive.span);
            }
        }
        self.rename_clashes();
        let [color, data] = ["fragColor", "fragData"].map(|name| self.fresh(name));
        for word in self.words() {
            let new = match &*word.text {
                "gl_FragColor" => Some(&*color),
                "gl_FragData" => Some(&*data),
                // Each `#if` must go on choosing the branch that was converted.
                "__VERSION__" => Some("100"),
                name if extensions
                    .iter()
                    .any(|extension| extension.is_in_300() && extension.name() == name) =>
                {
                    Some("GL_ES")
                }
                name => in_300(name, *stage),
            };
            new.into_iter().for_each(|new| self.replace(word.span, new));
        }
        if *stage == Stage::Fragment {
            self.declare_output(&color, &data);
            self.drop_invariants();
        }
        self.move_initializers();
    }

    fn declare_output(&mut self, color: &str, data: &str) {
        let tree = &self.analysis.tree;
        let uses = |name| tree.variables.iter().any(|variable| &*variable.name == name);
        let (layout, declarator) = match (uses("gl_FragColor"), uses("gl_FragData")) {
            (false, false) => return,
            (true, _) => ("", color.to_owned()),
            (_, true) => ("layout(location = 0) ", format!("{data}[{}]", frag_data_length(tree))),
        };
        self.declare(|at| {
            let sets_default =
                |item: &Item| matches!(item.kind, ItemKind::Precision(Base::Scalar(Scalar::Float)));
            let has_default = tree.items.iter().any(|item| item.span.end <= at && sets_default(item));
            format!("{layout}out {}vec4 {declarator};\n", if has_default { "" } else { "mediump " })
        });
    }

    /// 3.00 allows `invariant` only on outputs, and on a fragment shader's it changes nothing here.
    fn drop_invariants(&mut self) {
        for item in &self.analysis.tree.items {
            match &item.kind {
                ItemKind::Invariant => self.remove(item.span),
                ItemKind::Declaration(declaration) => {
                    declaration
                        .qualifiers
                        .find(Keyword::Invariant)
                        .into_iter()
                        .for_each(|span| self.remove(span));
                }
                _ => {}
            }
        }
    }

    fn move_initializers(&mut self) {
        let tree = &self.analysis.tree;
        let Some((_, main)) = tree.main().and_then(|main| tree.bodies().find(|(id, _)| *id == main)) else {
            return;
        };
        let first = main.children().next().map(|statement| statement.span.start);
        let indent =
            first.and_then(|first| Some(self.text(Span { start: self.line_start(first)?, end: first })));
        for declarator in tree.global_declarators() {
            let variable = &tree[declarator.variable];
            let is_computed = declarator.initializer.as_ref().is_some_and(|value| value.value.is_none());
            if is_computed && !self.is_from_macro(variable.span) && !self.is_from_macro(main.span.before()) {
                let assignment = format!("\n{}{};", indent.unwrap_or("    "), self.edited(declarator.span));
                self.replace(Span { start: main.span.start + 1, end: main.span.start + 1 }, &assignment);
                self.replace(variable.span.after().to(declarator.span.after()), "");
                self.report(variable.span, fill!(MOVED_INTO_MAIN, name = variable.name));
            }
        }
    }
}

//! The text that makes a driver do what a browser would, for a shader that a browser accepts.
//!
//! It is already preprocessed, since drivers define other macros, and each token keeps its line.

use std::borrow::Cow;
use std::fmt::Write;

use super::respell::{Clashes, frag_data_length, in_300};
use super::zero::Zeroing;
use crate::language::glsl::{self, Analysis, Precision, Scalar, Span, Storage, Variable};
use crate::language::{Dialect, Source, Stage};

/// Put before a name that the driver's dialect has taken. Reflection takes it off again.
pub const RENAMED_PREFIX: &str = "glessons_own_";

#[derive(Clone, Copy)]
pub struct DriverText<'a> {
    pub source: &'a Source,
    pub analysis: &'a Analysis,
    /// The newest dialect of the context that checked it.
    pub context: Dialect,
    /// Compute everything in 32 bits, and start variables at zero.
    pub browser_numbers: bool,
    /// Write a 1.00 shader as 3.00, for a driver that lacks 1.00 or one of its extensions.
    pub upgrade: bool,
    /// For a desktop core profile.
    pub desktop: bool,
}

type Token<'a> = (Cow<'a, str>, Span);

impl DriverText<'_> {
    pub fn write(self) -> String {
        let tree = &self.analysis.tree;
        let clashes = if self.upgrade { Clashes::find(tree, Dialect::Es300) } else { Clashes::default() };
        let copied = self.coarse_inputs();
        let mut tokens = glsl::expand(self.source, self.analysis.stage, self.context);
        for (word, span) in &mut tokens {
            if copied.iter().any(|input| *input.name == **word) {
                *word = format!("glessons_{word}").into();
            } else if let Some(new) = self.respell(word, *span, &clashes) {
                *word = new;
            }
        }
        let spell = |name: &str| {
            self.respell(name, Span::default(), &clashes).map_or(name.to_owned(), Cow::into_owned)
        };
        let zeroing =
            if self.browser_numbers { Zeroing::of(self.analysis, &spell) } else { Zeroing::default() };
        let has_computed_global = tree
            .global_declarators()
            .any(|each| each.initializer.as_ref().is_some_and(|value| value.value.is_none()));
        let assignments = if has_computed_global { take_initializers(&mut tokens) } else { String::new() };

        let (mut text, copies) = self.header();
        let mut line = 1;
        for (word, span) in &tokens {
            let number = self.source.line_of(span.start as usize);
            text.extend((line..number).map(|_| '\n'));
            line = line.max(number);
            text.extend([&**word, " ", zeroing.after.get(&span.end).map_or("", String::as_str)]);
        }
        let _ =
            writeln!(text, "\nvoid main() {{ {copies}{}{assignments}glessons_main(); }}", zeroing.globals);
        text
    }

    /// Built-in inputs that are `mediump`, to be read through `highp` copies. On Mesa, 1.00's
    /// `gl_FragCoord` otherwise loses its half pixels from x = 1024 on.
    fn coarse_inputs(&self) -> Vec<&Variable> {
        let is_coarse = |input: &&Variable| {
            let is_float = input.ty.scalar() == Some(Scalar::Float);
            input.is_built_in()
                && input.storage == Storage::VaryingIn
                && is_float
                && input.precision < Some(Precision::High)
        };
        let variables = self.analysis.tree.variables.iter();
        variables.filter(is_coarse).filter(|input| self.browser_numbers && !input.invariant).collect()
    }

    fn respell(self, word: &str, span: Span, clashes: &Clashes) -> Option<Cow<'static, str>> {
        let stage = self.analysis.stage;
        Some(Cow::Borrowed(match word {
            "main" => "glessons_main",
            "mediump" | "lowp" if self.browser_numbers => "highp",
            _ if !self.upgrade => return None,
            _ if clashes.covers(word, Some(span)) => return Some(format!("{RENAMED_PREFIX}{word}").into()),
            "gl_FragColor" => "glessons_colors[0]",
            "gl_FragData" => "glessons_colors",
            _ => in_300(word, stage)?,
        }))
    }

    /// The lines before the user's first, and the statements that fill our own variables.
    fn header(self) -> (String, String) {
        let Analysis { dialect, stage, tree, extensions, all_invariant, .. } = self.analysis;
        let uses = |name| tree.variables.iter().any(|variable| &*variable.name == name);
        let mut text = String::from(match dialect {
            _ if self.desktop => "#version 330 core\n#extension GL_ARB_shading_language_packing : enable\n",
            Dialect::Es100 if !self.upgrade => "#version 100\n",
            _ => "#version 300 es\n",
        });
        if !self.upgrade {
            text.extend(
                extensions.iter().map(|extension| format!("#extension {} : enable\n", extension.name())),
            );
        }
        if *all_invariant && *stage == Stage::Vertex {
            text += "#pragma STDGL invariant(all)\n";
        }
        if self.browser_numbers && !self.desktop {
            text += "precision highp int; precision highp sampler2D; precision highp samplerCube;\n";
        }
        if self.upgrade && (uses("gl_FragColor") || uses("gl_FragData")) {
            let _ = writeln!(
                text,
                "layout(location = 0) out highp vec4 glessons_colors[{}];",
                frag_data_length(tree)
            );
        }
        let mut copies = String::new();
        for Variable { name, ty, .. } in self.coarse_inputs() {
            let _ = writeln!(text, "highp {0} glessons_{name} = {0}(0);", ty.base);
            let _ = write!(copies, "glessons_{name} = {name}; ");
        }
        (text + "#line 1\n", copies)
    }
}

/// Takes the initialisers off global variables that are not `const`, and returns them as assignments.
fn take_initializers(tokens: &mut Vec<Token>) -> String {
    let mut assignments = String::new();
    let (mut depth, mut is_const, mut is_moving, mut previous) = (0, false, false, Cow::Borrowed(""));
    tokens.retain(|(word, _)| {
        match &**word {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            "const" if depth == 0 => is_const = true,
            "=" if depth == 0 && !is_const && !is_moving => {
                assignments += &previous;
                is_moving = true;
            }
            "," | ";" if depth == 0 => {
                is_const &= word == ",";
                assignments += if std::mem::take(&mut is_moving) { "; " } else { "" };
            }
            _ => {}
        }
        if is_moving {
            assignments.extend([" ", word]);
        }
        previous = word.clone();
        !is_moving
    });
    assignments
}

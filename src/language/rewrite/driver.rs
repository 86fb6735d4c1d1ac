//! The text that makes a driver do what a browser would, for a shader that a browser accepts.
//!
//! It is already preprocessed, since drivers define other macros, and each token keeps its line.

use std::borrow::Cow;
use std::fmt::Write;

use super::names::{DRAW_ID, to_driver};
use super::respell::{frag_data_length, in_300};
use super::zero::Zeroing;
use crate::language::glsl::{
    self, Analysis, Extension, Number, Precision, Scalar, Span, Storage, Variable, limits,
};
use crate::language::{Dialect, Source, Stage};

#[derive(Clone, Copy)]
pub struct DriverText<'a> {
    pub source: &'a Source,
    pub analysis: &'a Analysis,
    /// Compute everything in 32 bits, and start variables at zero.
    pub browser_numbers: bool,
    /// Write a 1.00 shader as 3.00, for a driver that lacks 1.00 or one of its extensions.
    pub upgrade: bool,
    /// For a desktop core profile.
    pub desktop: bool,
}

type Token<'a> = (Cow<'a, str>, Span);

impl DriverText<'_> {
    /// Whether a 1.00 shader uses an extension that only 3.00 can stand in for on this driver.
    pub fn lacks_extension(analysis: &Analysis, supports: impl Fn(&str) -> bool) -> bool {
        analysis.extensions.iter().any(|extension| extension.is_in_300() && !supports(extension.name()))
    }

    pub fn write(self) -> String {
        let tree = &self.analysis.tree;
        let copied = self.coarse_inputs();
        let mut tokens = glsl::expand(self.source, self.analysis);
        for ((word, _), is_own) in tokens.iter_mut().zip(&tree.is_own_name) {
            if *is_own {
                *word = to_driver(word).into();
            } else if copied.iter().any(|input| *input.name == **word) {
                *word = format!("glessons_{word}").into();
            } else if let Some(new) = self.respell(word) {
                *word = new;
            }
        }
        for (chain, value) in &tree.folded {
            tokens[chain.clone()].iter_mut().for_each(|(word, _)| *word = "".into());
            tokens[chain.start].0 = literal(*value).into();
        }
        if self.desktop || self.upgrade && self.analysis.stage == Stage::Fragment {
            drop_invariants(&mut tokens);
        }
        let spell = |name: &str| {
            self.respell(name)
                .filter(|_| name.starts_with("gl_"))
                .map_or_else(|| to_driver(name), Cow::into_owned)
        };
        let zeroing =
            if self.browser_numbers { Zeroing::of(self.analysis, &spell) } else { Zeroing::default() };
        for (index, code) in &zeroing.after {
            tokens[*index].0.to_mut().extend([" ", code]);
        }
        let has_computed_global = tree
            .global_declarators()
            .any(|each| each.initializer.as_ref().is_some_and(|value| value.value.is_none()));
        let assignments = if has_computed_global { take_initializers(&mut tokens) } else { String::new() };

        let (outputs, results) = self.outputs();
        let (mut text, copies) = self.header(&outputs);
        let mut line = 1;
        for (word, span) in &tokens {
            let number = self.source.line_of(span.start as usize);
            text.extend((line..number).map(|_| '\n'));
            line = line.max(number);
            text.extend([&**word, if word.is_empty() { "" } else { " " }]);
        }
        let (zeros, main) = (zeroing.globals, to_driver("main"));
        let _ = writeln!(text, "\nvoid main() {{ {copies}{zeros}{assignments}{main}(); {results}}}");
        text
    }

    fn built_in(&self, name: &str) -> Option<&Variable> {
        self.analysis.tree.variables.iter().find(|variable| &*variable.name == name)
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

    /// For a word of the language.
    fn respell(self, word: &str) -> Option<Cow<'static, str>> {
        let value = || Some(self.built_in(word)?.value.as_ref()?[0].to_f64().to_string().into());
        Some(Cow::Borrowed(match word {
            "mediump" | "lowp" if self.browser_numbers => "highp",
            "gl_DrawID" => DRAW_ID,
            // In WebGL1 it is 1 until the extension is enabled.
            "gl_MaxDrawBuffers" if self.analysis.dialect == Dialect::Es100 => return value(),
            "gl_MaxVertexOutputVectors" | "gl_MaxFragmentInputVectors" if self.desktop => return value(),
            "gl_MaxVaryingVectors" if self.desktop => return None,
            _ if !self.upgrade => return None,
            "gl_FragColor" => "glessons_colors[0]",
            "gl_FragData" => "glessons_colors",
            _ => in_300(word, self.analysis.stage)?,
        }))
    }

    /// What stands in for 1.00's colour outputs, and the statements that pass it on.
    ///
    /// It is an ordinary array, since 1.00 lets a loop's counter index `gl_FragData`.
    fn outputs(self) -> (String, String) {
        let is_one_color = self.built_in("gl_FragColor").is_some();
        if !self.upgrade || !(is_one_color || self.built_in("gl_FragData").is_some()) {
            return Default::default();
        }
        let has_many = self.analysis.extensions.contains(&Extension::DrawBuffers);
        let length = if has_many { frag_data_length(&self.analysis.tree) } else { 1 };
        // With the extension, `gl_FragColor` goes to every draw buffer.
        let count = if is_one_color && has_many { limits::DRAW_BUFFERS } else { length };
        let result = |index| format!("glessons_out[{index}] = glessons_colors[{}]; ", index % length);
        (
            format!(
                "highp vec4 glessons_colors[{length}]; layout(location = 0) out highp vec4 glessons_out[{count}];\n"
            ),
            (0..count).map(result).collect(),
        )
    }

    /// What the driver must enable for this extension, if anything.
    fn directive(self, extension: Extension) -> Option<&'static str> {
        Some(match (extension, self.desktop) {
            (Extension::MultiDraw, _) => return None,
            _ if extension.is_in_300() && self.upgrade => return None,
            (Extension::ClipDistance, false) => "GL_EXT_clip_cull_distance",
            (Extension::ClipDistance, true) => "GL_ARB_cull_distance",
            (Extension::ConservativeDepth, true) => "GL_ARB_conservative_depth",
            (Extension::SampleVariables, true) => "GL_ARB_sample_shading",
            (Extension::SampleInterpolation, true) => "GL_ARB_gpu_shader5",
            (Extension::NoPerspective | Extension::DualSource, true) => return None,
            _ => extension.name(),
        })
    }

    /// The lines before the user's first, and the statements that fill our own variables.
    fn header(self, outputs: &str) -> (String, String) {
        let Analysis { dialect, stage, extensions, all_invariant, .. } = self.analysis;
        let mut text = String::from(match dialect {
            _ if self.desktop => "#version 410 core\n#extension GL_ARB_shading_language_packing : enable\n",
            Dialect::Es100 if !self.upgrade => "#version 100\n",
            _ => "#version 300 es\n",
        });
        for name in extensions.iter().filter_map(|extension| self.directive(*extension)) {
            let _ = writeln!(text, "#extension {name} : enable");
        }
        if *all_invariant && *stage == Stage::Vertex {
            text += "#pragma STDGL invariant(all)\n";
        }
        if self.browser_numbers && !self.desktop {
            text += "precision highp int; precision highp sampler2D; precision highp samplerCube;\n";
        }
        if self.built_in("gl_DrawID").is_some() {
            let _ = writeln!(text, "uniform highp int {DRAW_ID};");
        }
        if *dialect == Dialect::Es300 {
            // WebGL has no other layout, where GL's default is `shared`.
            text += "layout(std140) uniform;\n";
        }
        text += outputs;
        let mut copies = String::new();
        for Variable { name, ty, .. } in self.coarse_inputs() {
            let _ = writeln!(text, "highp {0} glessons_{name} = {0}(0);", ty.base);
            let _ = write!(copies, "glessons_{name} = {name}; ");
        }
        (text + "#line 1\n", copies)
    }
}

fn literal(value: Number) -> String {
    match value {
        Number::Bool(value) => value.to_string(),
        Number::Int(value) => format!("({value})"),
        Number::Uint(value) => format!("{value}u"),
        Number::Float(value) if value.is_finite() => format!("({value:?})"),
        Number::Float(value) => format!("({:?} / 0.0)", if value.is_nan() { 0.0 } else { value.signum() }),
    }
}

/// 3.00 allows `invariant` on no input, and 4.10 wants both ends of a varying to agree. A position keeps it.
fn drop_invariants(tokens: &mut [Token]) {
    for start in 0..tokens.len().saturating_sub(2) {
        if tokens[start].0 == "invariant" && tokens[start + 1].0 != "gl_Position" {
            let length = if tokens[start + 2].0 == ";" { 3 } else { 1 };
            tokens[start..start + length].iter_mut().for_each(|(word, _)| *word = "".into());
        }
    }
}

/// Takes the initialisers off global variables that are not `const`, and returns them as assignments.
fn take_initializers(tokens: &mut Vec<Token>) -> String {
    let mut assignments = String::new();
    let (mut depth, mut is_const, mut is_moving, mut previous) = (0, false, false, Cow::Borrowed(""));
    tokens.retain(|(word, _)| {
        // Code that zeroes a variable may follow the token.
        match word.split(' ').next().unwrap_or_default() {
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

//! GLSL ES 3.00 to 1.00. What has no counterpart is left in place, for the checker to point at.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::editor::Editor;
use super::respell::TEXTURE_FUNCTIONS;
use crate::diagnostic::fill;
use crate::diagnostic::wording::convert::*;
use crate::language::Stage;
use crate::language::glsl::*;

/// Functions that 1.00 lacks, as expressions in `x` that work for a float or a vector.
const STAND_INS: [(&str, &str); 8] = [
    ("round", "floor(x + 0.5)"),
    ("trunc", "sign(x) * floor(abs(x))"),
    ("sinh", "0.5 * (exp(x) - exp(-x))"),
    ("cosh", "0.5 * (exp(x) + exp(-x))"),
    ("tanh", "1.0 - 2.0 / (exp(2.0 * min(x, 20.0)) + 1.0)"),
    ("asinh", "sign(x) * log(abs(x) + sqrt(x * x + 1.0))"),
    ("acosh", "log(x + sqrt(x * x - 1.0))"),
    ("atanh", "0.5 * log((1.0 + x) / (1.0 - x))"),
];

/// What the rest of the conversion has found to be needed.
#[derive(Default)]
struct Needs<'a> {
    extensions: Vec<(Extension, Span)>,
    functions: BTreeSet<String>,
    /// New spellings for words inside macros, which have no place in the tree.
    in_macros: FxHashMap<&'a str, String>,
}

impl<'a> Editor<'a> {
    pub(super) fn downgrade(&mut self) {
        let mut needs = Needs::default();
        self.rename_clashes();
        let outputs = self.interface(&mut needs);
        self.analysis
            .tree
            .walk_expressions(&mut |expression| self.expression(expression, &outputs, &mut needs));
        for word in self.words() {
            let is_suffixed =
                word.is_number && word.text.ends_with(['f', 'F']) && !word.text.contains(['x', 'X']);
            let new = match &*word.text {
                "gl_FragDepth" => Some("gl_FragDepthEXT"),
                // Each `#if` must go on choosing the branch that was converted.
                "__VERSION__" => Some("300"),
                number if is_suffixed => Some(&number[..number.len() - 1]),
                name => needs.in_macros.get(name).filter(|_| word.in_macro).map(String::as_str),
            };
            new.into_iter().for_each(|new| self.replace(word.span, new));
        }
        for extension in Extension::all() {
            if let Some((_, span)) = needs.extensions.iter().find(|(needed, _)| *needed == extension) {
                self.replace(Span::default(), &format!("#extension {} : enable\n", extension.name()));
                self.report(*span, fill!(NEEDS_EXTENSION, name = extension.webgl_name()));
            }
        }
        let version = self.analysis.directives.iter().find(|directive| &*directive.name == "version");
        version.into_iter().for_each(|version| self.remove(version.span));
        if !needs.functions.is_empty() {
            self.declare(|_| needs.functions.into_iter().collect());
        }
    }

    /// Respells `in` and `out`, and returns what each colour output is now called.
    fn interface(&mut self, needs: &mut Needs<'a>) -> FxHashMap<VariableId, String> {
        let tree = &self.analysis.tree;
        let is_output =
            |variable: &&Variable| variable.storage == Storage::FragmentOutput && !variable.is_built_in();
        let is_single =
            tree.variables.iter().filter(is_output).all(|output| output.location.unwrap_or(0) == 0);
        let mut outputs = FxHashMap::default();
        for item in &tree.items {
            let ItemKind::Declaration(Declaration { qualifiers, declarators, .. }) = &item.kind else {
                continue;
            };
            let keyword = match qualifiers.storage {
                Storage::Attribute => "attribute",
                Storage::VaryingIn | Storage::VaryingOut => "varying",
                Storage::FragmentOutput => {
                    for id in declarators.iter().map(|declarator| declarator.variable) {
                        outputs.insert(id, self.output_name(&tree[id], is_single, needs));
                    }
                    self.remove(item.span);
                    continue;
                }
                _ => continue,
            };
            for (written, span) in &qualifiers.keywords {
                match written {
                    Keyword::In | Keyword::Out => self.replace(*span, keyword),
                    Keyword::Smooth | Keyword::Layout => self.remove(*span),
                    _ => {}
                }
            }
            if let Some((span, first)) = qualifiers.find(Keyword::Layout).zip(declarators.first()) {
                self.report(span, fill!(LOCATION_DROPPED, name = tree[first.variable].name));
            }
        }
        outputs
    }

    fn output_name(&mut self, output: &Variable, is_single: bool, needs: &mut Needs) -> String {
        let location = output.location.unwrap_or(0);
        if output.ty.base != Base::Vector(Scalar::Float, 4) || output.ty.is_array() && location != 0 {
            let ty = self.analysis.tree.type_name(output.ty);
            self.report(output.span, fill!(OUTPUT_NOT_VEC4, name = output.name, ty = ty));
        }
        if !is_single || output.ty.length > Some(1) {
            needs.extensions.push((Extension::DrawBuffers, output.span));
        }
        match (output.ty.is_array(), is_single) {
            (true, _) => "gl_FragData".to_owned(),
            (false, true) => "gl_FragColor".to_owned(),
            (false, false) => format!("gl_FragData[{location}]"),
        }
    }

    fn expression(
        &mut self,
        expression: &Expr,
        outputs: &FxHashMap<VariableId, String>,
        needs: &mut Needs<'a>,
    ) {
        let tree = &self.analysis.tree;
        let (old, span, new) = match &expression.kind {
            ExprKind::Variable(id) if &*tree[*id].name == "gl_FragDepth" => {
                return needs.extensions.push((Extension::FragDepth, expression.span));
            }
            ExprKind::Variable(id) => {
                let Some(new) = outputs.get(id) else { return };
                // The span takes in any brackets around the name.
                let name = &*tree[*id].name;
                let start = expression.span.start + self.text(expression.span).find(name).unwrap_or(0) as u32;
                (name, Span { start, end: expression.span.end.min(start + name.len() as u32) }, new.clone())
            }
            ExprKind::Call { callee: Callee::BuiltIn(function), name_span, arguments } => {
                let Some(new) = self.built_in(function.name, arguments[0].ty, *name_span, needs) else {
                    return;
                };
                (function.name, *name_span, new.to_owned())
            }
            _ => return,
        };
        if self.is_from_macro(span) { _ = needs.in_macros.insert(old, new) } else { self.replace(span, &new) }
    }

    /// Notes what a call needs, and returns its new name if it has one.
    fn built_in(&self, name: &str, first: Type, span: Span, needs: &mut Needs) -> Option<&'static str> {
        let ty = first.base;
        let body = match ty {
            Base::Matrix { columns, rows } if name == "transpose" && columns == rows => {
                let cells =
                    (0..rows).flat_map(|row| (0..columns).map(move |column| format!("x[{column}][{row}]")));
                Some(format!("{ty}({})", cells.collect::<Vec<_>>().join(", ")))
            }
            _ => STAND_INS.iter().find(|(known, _)| *known == name).map(|(_, body)| body.to_string()),
        };
        needs
            .functions
            .extend(body.map(|body| format!("highp {ty} {name}(highp {ty} x) {{ return {body}; }}\n")));
        if matches!(name, "dFdx" | "dFdy" | "fwidth") {
            needs.extensions.push((Extension::Derivatives, span));
        }
        let prefix = match ty {
            Base::Sampler(Scalar::Float, Texture::Flat) => "texture2D",
            Base::Sampler(Scalar::Float, Texture::Cube) => "textureCube",
            _ => return None,
        };
        let is_extension =
            name.ends_with("Grad") || name.ends_with("Lod") && self.analysis.stage == Stage::Fragment;
        let fits = |(old, new): &&(&str, &str)| {
            *new == name && old.starts_with(prefix) && old.ends_with("EXT") == is_extension
        };
        let (old, _) = TEXTURE_FUNCTIONS.iter().find(fits)?;
        needs.extensions.extend(is_extension.then_some((Extension::TextureLod, span)));
        Some(old)
    }
}

//! A user's program in the other dialect, for `--api` and `compare`.

use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::language::files::scan;
use crate::language::glsl::{Analysis, Storage};
use crate::language::{Dialect, Source, Stage, rewrite};
use crate::scene::Shaders;

/// Converts every stage and pass, and gathers what stands in the way.
pub fn convert(shaders: &mut Shaders, to: Dialect, findings: &mut Vec<Diagnostic>) {
    for (stage, source) in [(Stage::Vertex, &mut shaders.vertex), (Stage::Fragment, &mut shaders.fragment)] {
        let converted = rewrite::convert(source, stage, to);
        for error in converted.diagnostics.into_iter().filter(Diagnostic::is_error) {
            if !findings.contains(&error) {
                findings.push(error);
            }
        }
        if let Some(converted) = converted.source {
            *source = converted.into();
        }
    }
    shaders.passes.iter_mut().for_each(|(_, pass)| convert(pass, to, findings));
}

/// What conversion calls a uniform whose name the new dialect has taken.
pub fn new_name(old: &str) -> String {
    format!("{old}_")
}

/// The uniforms that now go by their [`new_name`].
pub fn renamed(originals: &[(Arc<Source>, Analysis)], converted: &Shaders) -> Vec<String> {
    let has = |source: &Source, name: &str| scan::tokens(source.text()).any(|word| word == name);
    let mut names = Vec::new();
    for (original, analysis) in originals {
        for uniform in analysis.tree.variables.iter().filter(|variable| variable.storage == Storage::Uniform)
        {
            let new = new_name(&uniform.name);
            let is_in_converted =
                |(_, source): (_, &Arc<Source>)| source.text().contains(&new) && has(source, &new);
            if converted.sources().any(is_in_converted) && !has(original, &new) {
                names.push(uniform.name.to_string());
            }
        }
    }
    names
}

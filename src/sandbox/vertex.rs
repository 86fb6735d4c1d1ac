//! The vertex shader for a fragment shader that comes alone.

use std::fmt::Write;

use super::conventions::plain;
use crate::diagnostic::wording::source::VARYING_NOT_SUPPLIED;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::language::glsl::{Analysis, Storage};
use crate::language::{Dialect, Source};

const USUAL: [&str; 6] = ["v_uv", "v_texcoord", "v_position", "v_normal", "v_color", "surfacePosition"];

/// How the picture is measured.
#[derive(Clone, Copy, Default)]
pub struct Axes {
    pub from_top: bool,
    pub is_wgsl: bool,
}

/// Whether a varying or attribute holds texture coordinates.
pub fn is_uv(name: &str) -> bool {
    let name = plain(name);
    let name = name.trim_end_matches(|last: char| last.is_ascii_digit());
    ["uv", "texcoord", "texturecoord"].iter().any(|word| name.contains(word))
        || matches!(name, "st" | "coord" | "tex")
}

/// It covers the picture, and writes each usual varying that the fragment shader reads.
pub fn default(
    fragment: &Source,
    analysis: &Analysis,
    Axes { from_top, is_wgsl }: Axes,
    findings: &mut Vec<Diagnostic>,
) -> Source {
    let (version, input, output) = match analysis.dialect {
        Dialect::Es100 => ("", "attribute", "varying"),
        Dialect::Es300 => ("#version 300 es\n", "in", "out"),
    };
    let (mut declarations, mut body) = (format!("{input} vec2 a_position;\n"), String::new());
    let read = analysis.tree.variables.iter().filter(|variable| variable.storage == Storage::VaryingIn);
    for variable in read.filter(|variable| variable.is_used() && !variable.is_built_in()) {
        let (name, ty) = (&variable.name, analysis.tree.type_name(variable.ty));
        let value = value(name, from_top).filter(|_| matches!(ty.as_str(), "vec2" | "vec3" | "vec4"));
        let Some(value) = value else {
            let missing = fill!(VARYING_NOT_SUPPLIED, name = name, known = Text::list(USUAL));
            let missing = missing.at(fragment.place(variable.span.range()));
            // In a shader that does not compile, its own errors come first.
            if analysis.accepted() && !findings.contains(&missing) {
                findings.push(missing);
            }
            continue;
        };
        if value.contains("glessons_resolution") && !declarations.contains("glessons_resolution") {
            declarations += "uniform vec2 glessons_resolution;\n";
        }
        let invariant = if variable.invariant { "invariant " } else { "" };
        let _ = writeln!(declarations, "{invariant}{output} {ty} {name};");
        let _ = writeln!(body, "    {name} = {ty}({value});");
    }
    // WGSL's depth 0 is GL's -1.
    let position =
        format!("    gl_Position = vec4(a_position, {:?}, 1.0);", if is_wgsl { -1.0 } else { 0.0 });
    Source::new("default.vert", &format!("{version}{declarations}\nvoid main() {{\n{body}{position}\n}}\n"))
}

/// A `vec4`, which the varying's own type then cuts down.
fn value(name: &str, from_top: bool) -> Option<&'static str> {
    Some(match plain(name).as_str() {
        _ if is_uv(name) && from_top => "vec4(a_position * vec2(0.5, -0.5) + 0.5, 0.0, 1.0)",
        _ if is_uv(name) => "vec4(a_position * 0.5 + 0.5, 0.0, 1.0)",
        "position" | "pos" => "vec4(a_position, 0.0, 1.0)",
        "surfaceposition" => "vec4(a_position * 0.5 * glessons_resolution / glessons_resolution.y, 0.0, 1.0)",
        "normal" => "vec4(0.0, 0.0, 1.0, 0.0)",
        "color" | "colour" => "vec4(1.0)",
        _ => return None,
    })
}

//! Words from other languages and other versions of GLSL, and what to write instead.

use super::*;

/// The language that a word is from, and GLSL's word for the same.
pub(super) fn foreign_word(name: &str) -> Option<(&'static str, String)> {
    let (language, meant) = match name {
        "lerp" => ("HLSL", "mix"),
        "frac" => ("HLSL", "fract"),
        "fmod" => ("HLSL", "mod"),
        "rsqrt" => ("HLSL", "inversesqrt"),
        "ddx" => ("HLSL", "dFdx"),
        "ddy" => ("HLSL", "dFdy"),
        "atan2" => ("HLSL / JavaScript", "atan"),
        "half" | "fixed" => ("HLSL", "float"),
        "double" => ("C / desktop GLSL", "float"),
        "long" | "short" => ("C", "int"),
        "fabs" => ("C", "abs"),
        "sinf" | "cosf" | "tanf" | "sqrtf" | "powf" | "floorf" => ("C", &name[..name.len() - 1]),
        "boolean" => ("Java / TypeScript", "bool"),
        "number" => ("TypeScript", "float"),
        "True" => ("Python", "true"),
        "False" => ("Python", "false"),
        "f32" => ("WGSL / Rust", "float"),
        "i32" => ("WGSL / Rust", "int"),
        "vec2f" | "vec3f" | "vec4f" => ("WGSL", &name[..4]),
        "dvec2" | "dvec3" | "dvec4" => ("desktop GLSL", &name[1..]),
        _ => return hlsl_type(name).map(|meant| ("HLSL", meant)),
    };
    Some((language, meant.to_owned()))
}

fn hlsl_type(name: &str) -> Option<String> {
    let (scalar, size) = name.split_at(name.find(['2', '3', '4'])?);
    let prefix = match scalar {
        "float" | "half" | "fixed" => "",
        "int" => "i",
        "uint" => "u",
        "bool" => "b",
        _ => return None,
    };
    match size {
        "2" | "3" | "4" => Some(format!("{prefix}vec{size}")),
        "2x2" | "3x3" | "4x4" => Some(format!("mat{}", &size[..1])),
        _ => None,
    }
}

/// The language that a word is from, and a pattern for it, where no one word will do.
pub(super) fn foreign_idiom(name: &str) -> Option<(&'static str, &'static str)> {
    Some(match name {
        "saturate" => ("HLSL", "clamp(x, 0.0, 1.0)"),
        "mul" => ("HLSL", "matrix * vector"),
        "tex2D" => ("HLSL", "texture2D(image, uv)"),
        "clip" => ("HLSL", "if (x < 0.0) discard;"),
        "Math" => ("JavaScript", "sin(x)"),
        "let" | "var" => ("JavaScript", "float x = 1.0;"),
        "auto" => ("C++", "float x = 1.0;"),
        "function" => ("JavaScript", "float name(float x) { … }"),
        "fn" => ("WGSL / Rust", "float name(float x) { … }"),
        "def" => ("Python", "float name(float x) { … }"),
        "elif" => ("Python", "else if"),
        _ => return None,
    })
}

/// Advice on a name that is often assumed to exist.
pub(super) fn assumed_name(name: &str) -> Option<Diagnostic> {
    let declaration = match name {
        "PI" | "M_PI" => format!("const float {name} = 3.14159265;"),
        "TAU" | "TWO_PI" => format!("const float {name} = 6.28318531;"),
        "u_resolution" | "u_mouse" => format!("uniform vec2 {name};"),
        "u_time" | "iTime" => format!("uniform float {name};"),
        "iResolution" => format!("uniform vec3 {name};"),
        "iMouse" => format!("uniform vec4 {name};"),
        "print" | "printf" | "console" => return Some(fill!(NO_PRINTING, name = name)),
        "ftransform" => return Some(fill!(DESKTOP_NAME, name = name)),
        _ if is_desktop_variable(name) => return Some(fill!(DESKTOP_NAME, name = name)),
        _ => return None,
    };
    Some(fill!(ASSUMED_NAME, name = name, declaration = declaration))
}

fn is_desktop_variable(name: &str) -> bool {
    const STEMS: &str = "Color SecondaryColor FrontColor BackColor TexCoord MultiTexCoord Vertex Normal ClipVertex \
        ModelView Projection TextureMatrix Light FrontMaterial Fog PrimitiveID Layer";
    name.strip_prefix("gl_").is_some_and(|rest| {
        !rest.starts_with("VertexI") && STEMS.split(' ').any(|stem| rest.starts_with(stem))
    })
}

/// GLSL ES 3.00's name for a function or variable of 1.00.
pub(super) fn newer_name(name: &str) -> String {
    name.replace("2D", "").replace("Cube", "").replace("EXT", "").replace("Varying", "VertexOutput")
}

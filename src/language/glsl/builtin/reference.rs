//! Writes `docs/builtins.md` from the table.

use std::fmt::Write;

use super::{BuiltIn, Overload, Pattern};
use crate::generated::assert_current;
use crate::language::glsl::{Base, Scalar};
use crate::language::{Dialect, Stage};

const INTRODUCTION: &str = "# Built-in functions

Made from the table in `src/language/glsl/builtin`, which is what `glessons check` uses.

`T` is `float`, `vec2`, `vec3` or `vec4`, and `iT`, `uT` and `bT` are the same for ints, uints and bools. \
`vec` is a vector of any size, and `mat` a square matrix. Within one signature, all have the same size. \
A `g` in front stands for nothing, `i` or `u`. An `offset` is a constant from -8 to 7. \
A signature marked † is in GLSL ES 3.00 only, and one marked ‡ in fragment shaders only.

| Function | 1.00 | 3.00 | Meaning | Signatures |
|---|---|---|---|---|
";

fn spell(pattern: Pattern) -> String {
    let prefix = |scalar: Scalar| Base::Vector(scalar, 2).to_string().replace("vec2", "");
    match pattern {
        Pattern::Exact(base) => base.to_string(),
        Pattern::Any(scalar) => prefix(scalar) + "T",
        Pattern::Vector(scalar) => prefix(scalar) + "vec",
        Pattern::Square => "mat".into(),
        Pattern::Matrix => "matCxR".into(),
        Pattern::Transposed => "matRxC".into(),
        Pattern::Column => "vecR".into(),
        Pattern::Row => "vecC".into(),
        Pattern::Sampler(texture) => format!("g{}", Base::Sampler(Scalar::Float, texture)),
        Pattern::Texel => "gvec4".into(),
        Pattern::Offset(size) => format!("ivec{size} offset"),
    }
}

fn availability(function: &BuiltIn, dialect: Dialect) -> String {
    let Some(first) = function.overloads.iter().find(|overload| overload.needs.has_dialect(dialect)) else {
        return "no".into();
    };
    let stage = first.needs.stage.map(|stage| format!("{stage:?} only").to_lowercase());
    let extension =
        first.needs.extension.filter(|extension| dialect == Dialect::Es100 || !extension.is_in_300());
    let limits: Vec<String> =
        stage.into_iter().chain(extension.map(|with| format!("with `{}`", with.name()))).collect();
    if limits.is_empty() { "yes".into() } else { limits.join(", ") }
}

fn signature(function: &BuiltIn, overload: &Overload) -> String {
    let parameters: Vec<String> = overload.parameters.iter().copied().map(spell).collect();
    let is_newer = function.is_in(Dialect::Es100) && !overload.needs.has_dialect(Dialect::Es100);
    let is_narrower = function.overloads[0].needs.stage.is_none() && !overload.needs.has_stage(Stage::Vertex);
    let marks = ["", "†"][usize::from(is_newer)].to_owned() + ["", "‡"][usize::from(is_narrower)];
    format!("`({}) → {}`{marks}", parameters.join(", "), spell(overload.result))
}

#[test]
fn docs_list_every_function() {
    let mut page = INTRODUCTION.to_owned();
    for function in BuiltIn::all() {
        let [old, new] = [Dialect::Es100, Dialect::Es300].map(|dialect| availability(function, dialect));
        let signatures: Vec<String> =
            function.overloads.iter().map(|overload| signature(function, overload)).collect();
        let BuiltIn { name, meaning, .. } = function;
        writeln!(page, "| `{name}` | {old} | {new} | {meaning} | {} |", signatures.join("<br>")).unwrap();
    }
    assert_current("docs/builtins.md", &page);
}

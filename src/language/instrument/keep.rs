//! Stops a driver from dropping the inputs that have no effect on a shader's colour.

use super::is_input;
use super::reach::{self, Reach};
use super::sites::{Watched, leaves};
use crate::language::glsl::{Analysis, Base, Texture};
use crate::language::{Dialect, Source};

/// The most vectors of one input that are kept.
const MAX_VECTORS: usize = 256;

/// A fragment shader that draws the same, but seems to need every input that it reads.
///
/// A program never sets a dropped uniform, so a line that uses it to no effect would be probed with zeros.
pub fn keep_inputs(source: &Source, analysis: &Analysis) -> Option<Source> {
    let tree = &analysis.tree;
    let mut sum = "0.0".to_owned();
    for id in Reach::of(tree).variables {
        let variable = &tree[id];
        if !is_input(variable.storage) || variable.is_built_in() {
            continue;
        }
        let name = variable.name.to_string();
        let watched = Watched { code: name.clone(), name, ty: variable.ty, indices: Vec::new() };
        for leaf in leaves(tree, &watched, |owner, index| owner.fields[index].name.to_string(), MAX_VECTORS) {
            let terms = leaf.vectors.iter().filter_map(|code| read(code, leaf.ty.base, analysis.dialect));
            sum.extend(terms.map(|term| format!(";\nsum += {term}")));
        }
    }
    let main = reach::main(tree)?;
    let (result, body) = (main.result.span.start as usize, main.body.as_ref()?.span.start as usize);
    let text = source.text();
    let (before, head, rest) =
        (text.get(..result)?, text.get(result..body)?, text[body..].strip_prefix('{')?);
    let kept = format!(
        "{before}void glessons_keep(); {head}{{ glessons_keep(); {rest}
void glessons_keep() {{
highp float sum = {sum};
if (gl_FragCoord.x < -1.0 && sum == 0.5) discard;
}}\n"
    );
    Some(Source::new(source.path(), &kept))
}

/// A float that depends on a scalar, a vector or a sampler.
fn read(code: &str, base: Base, dialect: Dialect) -> Option<String> {
    let lookup = |old, point| {
        format!("float({}({code}, {point}(0.5)).x)", if dialect == Dialect::Es100 { old } else { "texture" })
    };
    match base {
        Base::Sampler(_, Texture::Flat) => Some(lookup("texture2D", "vec2")),
        Base::Sampler(_, Texture::Cube) => Some(lookup("textureCube", "vec3")),
        _ => {
            let floats = Base::vector(crate::language::glsl::Scalar::Float, base.shape()?.1);
            Some(format!("length({floats}({code}))"))
        }
    }
}

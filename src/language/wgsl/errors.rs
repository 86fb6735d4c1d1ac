//! naga's errors as our diagnostics.

use std::error::Error;
use std::ops::Range;

use naga::front::wgsl::ParseError;
use naga::valid::ValidationError;
use naga::{Scalar, TypeInner, VectorSize, WithSpan};

use crate::diagnostic::wording::source::*;
use crate::diagnostic::{Diagnostic, Place, ToText, fill, nearest};
use crate::language::files::scan::{is_word_character, pieces, tokens, without_comments};
use crate::language::glsl::analyze;
use crate::language::{Dialect, Source, Stage};

/// GLSL's and HLSL's words, with WGSL's.
const HABITS: &[(&str, &str)] = &[
    ("float", "f32"),
    ("int", "i32"),
    ("uint", "u32"),
    ("float2", "vec2f"),
    ("float3", "vec3f"),
    ("float4", "vec4f"),
    ("ivec2", "vec2i"),
    ("ivec3", "vec3i"),
    ("ivec4", "vec4i"),
    ("mat2", "mat2x2f"),
    ("mat3", "mat3x3f"),
    ("mat4", "mat4x4f"),
    ("lerp", "mix"),
    ("frac", "fract"),
    ("dFdx", "dpdx"),
    ("dFdy", "dpdy"),
    ("inversesqrt", "inverseSqrt"),
    ("texture", "textureSample"),
    ("texture2D", "textureSample"),
];

pub fn parsing(source: &Source, error: &ParseError) -> Diagnostic {
    let mut labels: Vec<_> =
        error.labels().filter_map(|(span, label)| Some((span.to_range()?, label))).collect();
    // For a value of the wrong type naga starts at its declaration. The mistake is where it is used.
    labels.sort_by_key(|(_, label)| !label.contains("required here"));
    let span = labels.first().map_or(0..0, |(span, _)| span.clone());
    if let Some(explained) = explain(source, error.message(), span.clone()) {
        return explained;
    }
    let mut diagnostic = fill!(WGSL_SYNTAX, cause = error.message()).at(source.place(span));
    for (span, label) in labels.into_iter().skip(1).filter(|(_, label)| !label.is_empty()) {
        diagnostic = diagnostic.with_related(source.place(span), label.to_text());
    }
    error.notes().fold(diagnostic, |diagnostic, note| diagnostic.with_evidence(note.to_text()))
}

/// The commonest slips, in our own words.
fn explain(source: &Source, message: &str, span: Range<usize>) -> Option<Diagnostic> {
    let code = without_comments(source.text());
    let end = code.get(..span.start)?.trim_end().len();
    if message.starts_with("expected `;`") && code[end..span.start].contains('\n') {
        return Some(fill!(WGSL_SEMICOLON).at(source.place(end..end)).with_replacement(";"));
    }
    if message.starts_with("expected assignment") && code[span.start..].starts_with(is_word_character) {
        let start = code[..end].trim_end_matches(is_word_character).len();
        let (ty, name) = (&code[start..end], code.get(span.clone())?);
        let declaration = fill!(WGSL_DECLARATION, name = name).at(source.place(start..span.end));
        let own = habit(ty).map_or_else(
            || if matches!(ty, "vec2" | "vec3" | "vec4") { format!("{ty}f") } else { ty.to_owned() },
            str::to_owned,
        );
        return (own != ty).then(|| declaration.with_replacement(format!("var {name}: {own}")));
    }
    if !message.starts_with("no definition in scope") {
        return None;
    }
    let name = code.get(span.clone())?;

    let diagnostic = match habit(name).or_else(|| nearest(name, tokens(&code))) {
        Some(meant) => fill!(WGSL_MISSPELT, name = name, meant = meant).with_replacement(meant),
        None => fill!(WGSL_UNDECLARED, name = name),
    };
    Some(diagnostic.at(source.place(span)))
}

fn habit(name: &str) -> Option<&'static str> {
    HABITS.iter().find(|(foreign, _)| *foreign == name).map(|(_, own)| *own)
}

pub fn validation(source: &Source, error: &WithSpan<ValidationError>) -> Diagnostic {
    // The outer causes only say which function and expression; the last span is the narrowest.
    let first: &dyn Error = error.as_inner();
    let cause = std::iter::successors(Some(first), |&error| error.source()).last().unwrap_or(first);
    let span = error.spans().filter_map(|(span, _)| span.to_range()).last();
    let place = match (span, error.as_inner()) {
        (Some(span), _) => source.place(span),
        (None, ValidationError::EntryPoint { name, .. }) => function_place(source, name),
        _ => source.line_place(1),
    };
    fill!(WGSL_INVALID, cause = in_wgsl_terms(cause.to_string())).at(place)
}

/// The validator spells types as Rust values, and refers to expressions by number.
fn in_wgsl_terms(mut message: String) -> String {
    let scalars = [(Scalar::F32, "f32"), (Scalar::I32, "i32"), (Scalar::U32, "u32"), (Scalar::BOOL, "bool")];
    let sizes = [VectorSize::Bi, VectorSize::Tri, VectorSize::Quad];
    let mut spell =
        |ty: TypeInner, name: String| message = message.replace(&format!("{ty:?}"), &format!("`{name}`"));
    for (scalar, name) in scalars {
        spell(TypeInner::Scalar(scalar), name.to_owned());
        for size in sizes {
            spell(TypeInner::Vector { size, scalar }, format!("vec{}<{name}>", size as u8));
            for rows in sizes {
                spell(
                    TypeInner::Matrix { columns: size, rows, scalar },
                    format!("mat{}x{}<{name}>", size as u8, rows as u8),
                );
            }
        }
    }
    let is_number =
        |word: &str| word.starts_with('[') && word.trim_matches(['[', ']']).parse::<u32>().is_ok();
    let words: Vec<&str> = message.split(' ').filter(|word| !is_number(word)).collect();
    words.join(" ").replace("(of type ", "").replace("`)", "`")
}

/// Why a browser refuses the GLSL that naga wrote for an entry point, at the nearest line of the WGSL.
pub fn in_translation(source: &Source, entry: &str, glsl: &Source, stage: Stage) -> Option<Box<Diagnostic>> {
    let analysis = analyze(glsl, stage, Dialect::Es300);
    let error = analysis.diagnostics.into_iter().find(Diagnostic::is_error)?;
    let culprit = error.place.as_ref().map(|at| {
        at.line_text
            .chars()
            .skip(at.column as usize - 1)
            .take_while(|letter| is_word_character(*letter))
            .collect::<String>()
    });
    let code = without_comments(source.text());
    let call = culprit.filter(|word| !word.is_empty()).and_then(|word| {
        let start = code.find(&format!("{word}("))?;
        source.place(start..start + word.len())
    });
    let refusal = fill!(WGSL_UNTRANSLATABLE, name = entry, cause = error.message);
    Some(refusal.at(call.or_else(|| function_place(source, entry))).into())
}

/// naga keeps no span for an entry point.
pub fn function_place(source: &Source, name: &str) -> Option<Place> {
    let (mut offset, mut after_fn) = (0, false);
    for piece in pieces(&without_comments(source.text())) {
        if after_fn && piece == name {
            return source.place(offset..offset + name.len());
        }
        after_fn = piece == "fn" || after_fn && piece.trim().is_empty();
        offset += piece.len();
    }
    None
}

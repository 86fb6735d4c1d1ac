//! Whether a picture looks wrong enough to be worth an experiment.

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::look::{Look, is_black};
use crate::doctor::ranges;
use crate::doctor::shader::{self, Code};
use crate::gl::{Compiled, Scalar};
use crate::language::Stage;
use crate::language::glsl::{BinaryOp, Callee, Expr, ExprKind, Storage};

/// A colour whose brightest channel is below this is taken for bright light, and not for bytes.
pub const LEAST_BYTE: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// Only the background shows.
    Blank,
    /// What is drawn is pure black.
    Black,
    /// What is drawn has alpha 0.
    Transparent,
    /// Every channel is at an end of its range, and the program holds numbers that look like bytes.
    Bytes,
    /// The same, and `gl_FragCoord` goes into the colour unscaled.
    Pixels,
    /// One colour, from a shader that should give many or that holds numbers far above 1.
    Flat,
    /// Part of it is pure black, and the shader could make a NaN.
    Patchy,
}

/// `has_unset` tells that a uniform was never set.
pub fn of(case: &Case, look: &Look, has_unset: bool) -> Option<Symptom> {
    let drawn = case.draws().rfind(|drawn| drawn.target().is_none())?;
    let code = drawn.shader(Stage::Fragment)?;
    if look.is_blank() {
        return Some(Symptom::Blank);
    }
    if look.share_of_drawn(|pixel| pixel[3] == 0) >= 0.99
        && look.share_of_drawn(is_black) < 0.5
        && !drawn.is_enabled(glow::BLEND)
    {
        return Some(Symptom::Transparent);
    }
    if look.share_of_drawn(is_black) == 1.0 {
        let is_bare = || look.everywhere(|pixel| is_black(pixel) || pixel == look.background);
        if is_bare() {
            return has_inputs(code).then_some(Symptom::Black);
        }
    }
    if look.share_of_drawn(|pixel| pixel[..3].iter().all(|channel| matches!(channel, 0 | 255))) >= 0.9 {
        let is_flat = || {
            let middle = look.picture.pixel(look.picture.width() / 2, look.picture.height() / 2);
            !is_black(middle) && look.share(|pixel| pixel[..3] == middle[..3]) >= 0.97
        };
        if holds_bytes(drawn) {
            return Some(Symptom::Bytes);
        } else if shows_pixels(code) {
            return Some(Symptom::Pixels);
        } else if has_unset || (is_flat() && (has_inputs(code) || has_large_numbers(code))) {
            return Some(Symptom::Flat);
        }
    }
    if look.is_flat() && reads_pixel(code) {
        return Some(Symptom::Flat);
    }
    (look.share(is_black) >= 0.05 && ranges::risks_nan(drawn, code)).then_some(Symptom::Patchy)
}

impl Symptom {
    /// Whether a sound program could show it for a moment.
    pub fn may_pass(self) -> bool {
        !matches!(self, Self::Pixels | Self::Patchy)
    }

    /// What it proves with no experiment.
    pub fn by_itself(self, case: &Case) -> Option<Diagnostic> {
        case.draws().next_back().filter(|_| self == Self::Transparent).and_then(transparent)
    }
}

fn reads(code: &Compiled, storage: Storage) -> bool {
    code.variables().iter().any(|variable| variable.reads > 0 && variable.storage == storage)
}

/// Whether it reads a varying or `gl_FragCoord`.
pub fn reads_pixel(code: &Compiled) -> bool {
    reads(code, Storage::VaryingIn)
}

fn has_inputs(code: &Compiled) -> bool {
    reads_pixel(code) || reads(code, Storage::Uniform)
}

fn has_large_numbers(code: &Compiled) -> bool {
    let is_large =
        |part: &Expr| shader::constant(part).is_some_and(|numbers| numbers[0] >= LEAST_BYTE.into());
    !code.parts(is_large).is_empty()
}

/// Whether the code, a uniform or an attribute holds what looks like a colour from 0 to 255.
fn holds_bytes(drawn: &Drawn) -> bool {
    let are_bytes = |numbers: &[f64]| {
        matches!(numbers.len(), 3 | 4)
            && numbers.iter().all(|number| number.fract() == 0.0 && (0.0..=255.0).contains(number))
            && numbers.iter().any(|number| *number >= LEAST_BYTE.into())
    };
    let in_code = |code: &Compiled| {
        let bytes = code.parts(|part| match &part.kind {
            ExprKind::Call { callee: Callee::Constructor, .. } => {
                shader::constant(part).is_some_and(|numbers| are_bytes(&numbers))
            }
            ExprKind::Binary(BinaryOp::Multiply, a, b) | ExprKind::Assign(Some(BinaryOp::Multiply), a, b) => {
                [a, b].iter().any(|side| shader::constant(side).is_some_and(|numbers| numbers == [255.0]))
            }
            _ => false,
        });
        // The constants of a hash are no colour.
        let dots = code.parts(|part| matches!(shader::built_in(part), Some(("dot", _))));
        bytes.iter().any(|part| !dots.iter().any(|dot| dot.span.contains(part.span)))
    };
    let floats = drawn.uniforms().filter(|(uniform, ..)| uniform.ty.scalar == Scalar::Float);
    let uniforms = floats.filter(|(uniform, ..)| !crate::doctor::names::is_resolution(&uniform.name));
    let vertices = drawn.buffer_inputs().flat_map(|input| input.first_vertices(4));
    let mut data = uniforms
        .filter_map(|(.., numbers)| numbers)
        .chain(vertices.map(|vertex| vertex.into_iter().map(f64::from).collect()));
    data.any(|numbers| are_bytes(&numbers)) || drawn.shaders().any(in_code)
}

fn shows_pixels(code: &Compiled) -> bool {
    let found = shader::find_with_pixels(
        code,
        |part, counts_pixels| matches!(&part.kind, ExprKind::Assign(None, target, value) if code.is_result(target) && counts_pixels(value)),
    );
    found.is_some()
}

pub fn transparent(drawn: &Drawn) -> Option<Diagnostic> {
    Some(fill!(TRANSPARENT).at(drawn.shader(Stage::Fragment)?.result()))
}

//! A time that stands still, or is too large for a float to count frames.

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::{names, show};
use crate::gl::Scalar;

/// From here on a float's steps are longer than three frames.
const LARGEST_TIME: f64 = (1 << 19) as f64;
/// The years 2001 to 2100 in seconds since 1970. A float that holds one is a clock, whatever its name.
const CLOCK: std::ops::Range<f64> = 1e9..4.1e9;

pub fn frozen(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let setup = 0..case.first_frame.start;
    if !case.repeats() || setup.contains(&drawn.index) {
        return None;
    }
    drawn.uniforms().filter(|(uniform, ..)| names::is_time(&uniform.name)).find_map(
        |(uniform, slot, numbers)| {
            let set = *case.log.all(slot).last().filter(|set| setup.contains(set))?;
            let setter = case.name(set);
            let found =
                fill!(TIME_FROZEN, name = uniform.name, value = show::numbers(&numbers?), setter = setter);
            Some(
                found
                    .at(case.place(set))
                    .with_related(case.place(drawn.index), show::THE_DRAW)
                    .with_call(setter),
            )
        },
    )
}

pub fn too_large(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.uniforms().filter(|(uniform, ..)| uniform.ty.scalar == Scalar::Float).find_map(
        |(uniform, slot, numbers)| {
            let [value] = numbers?[..] else { return None };
            let set = case.log.last_before(slot, drawn.index)?;
            let is_clock =
                (CLOCK.contains(&value) || CLOCK.contains(&(value / 1000.0))) && case.frame.contains(&set);
            let is_round = value.log10().fract().abs() < 1e-6;
            let size = value.abs() as f32;
            ((is_clock && !is_round) || (names::is_time(&uniform.name) && value.abs() >= LARGEST_TIME)).then(
                || {
                    let (value, step) = (show::number(value), show::number(size.next_up() - size));
                    fill!(TIME_TOO_LARGE, name = uniform.name, value = value, step = step)
                        .at(case.place(set))
                        .with_call(case.name(set))
                },
            )
        },
    )
}

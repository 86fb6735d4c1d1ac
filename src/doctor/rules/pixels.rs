//! Causes that the picture shows at a glance, with no experiment.

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::look::alike;
use crate::doctor::shader::{self, Code};
use crate::doctor::{names, show};
use crate::language::Stage;
use crate::language::glsl::{BinaryOp, ExprKind};

const RANGE: Text = Text::new("`{name}` runs from {low} to {high}", "`{name}` 的范围是 {low} 到 {high}");
const DARK: Text = Text::new(
    "{share} of the pixels drawn are at most 16 out of 255; the highest red, green and blue are {peaks}",
    "画出的像素中有 {share} 不超过 16（满值 255）；红、绿、蓝的最大值是 {peaks}",
);

fn only_draw<'a>(case: &'a Case) -> Option<&'a Drawn> {
    case.draws().next().filter(|_| case.draws_in(case.shown.clone()).len() == 1)
}

/// The vertices start at 0, as texture coordinates and pixels do, and fill the top right quarter.
pub fn one_quarter(case: &Case) -> Option<Diagnostic> {
    let (drawn, look) = (only_draw(case)?, case.look.as_ref()?);
    let in_quarter = look.drawn().all(|([x, y], _)| x > 0.5 && y > 0.5);
    let reaches = |axis: usize, edge: f32| look.drawn().any(|(place, _)| (place[axis] - edge).abs() < 0.05);
    if !(in_quarter && (0..2).all(|axis| reaches(axis, 0.5) && reaches(axis, 1.0))) {
        return None;
    }
    drawn.buffer_inputs().filter(|input| input.pointer.size >= 2).find_map(|input| {
        let vertices = input.first_vertices(1024);
        let ends = |pick: fn(f32, f32) -> f32| {
            let end = |axis: usize| vertices.iter().map(|vertex| vertex[axis]).reduce(pick);
            Some([end(0)?, end(1)?])
        };
        let (low, high) = (ends(f32::min)?, ends(f32::max)?);
        // Texture coordinates beside a full-size shape are not what placed it.
        let alone = drawn
            .buffer_inputs()
            .all(|other| other.first_vertices(1024).iter().flatten().all(|number| *number >= 0.0));
        let kind = match high {
            _ if low != [0.0; 2] || !alone => return None,
            // A triangle with its corners at 0 and 1 is many people's first, and is meant to look so.
            [1.0, 1.0] if drawn.draw.count > 3 => &ZERO_TO_ONE,
            [x, y] if x.min(y) >= 8.0 => &IN_PIXELS,
            _ => return None,
        };
        let range =
            fill!(RANGE, name = input.attribute.name, low = show::numbers(&low), high = show::numbers(&high));
        let found = fill!(kind).at(case.place_of(Slot::Filled(input.buffer.into()), drawn));
        Some(found.with_evidence(range).with_call("bufferData"))
    })
}

/// A small number is divided by a distance in pixels, and a channel that is computed never gets to show.
pub fn too_dark(case: &Case) -> Option<Diagnostic> {
    let (drawn, look) = (only_draw(case)?, case.look.as_ref()?);
    let share = look.share_of_drawn(|pixel| pixel[..3].iter().all(|channel| *channel <= 16));
    let moves = drawn
        .uniforms()
        .any(|(uniform, ..)| names::is_progress(&uniform.name) || names::is_mouse(&uniform.name));
    let code = drawn.shader(Stage::Fragment).filter(|_| share >= 0.9 && !moves)?;
    let division = shader::find_with_pixels(
        code,
        |part, counts_pixels| matches!(&part.kind, ExprKind::Binary(BinaryOp::Divide, above, below) if above.value.is_some() && counts_pixels(below)),
    )?;
    let pixels = look.picture.pixels().iter().filter(|pixel| !alike(**pixel, look.background));
    let ends = |start: u8, pick: fn(u8, u8) -> u8| {
        pixels
            .clone()
            .fold([start; 3], |ends, pixel| [0, 1, 2].map(|channel| pick(pixel[channel], ends[channel])))
    };
    let (lows, peaks) = (ends(255, u8::min), ends(0, u8::max));
    let stays_dim = |(low, peak): (&u8, &u8)| low < peak && *peak <= 4;
    (lows.iter().zip(&peaks).any(stays_dim) || peaks.iter().all(|peak| *peak <= 8)).then(|| {
        let seen = fill!(DARK, share = show::percent(share), peaks = show::numbers(&peaks));
        fill!(TOO_DARK).at(code.place(division.span)).with_evidence(seen)
    })
}

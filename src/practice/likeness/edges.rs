//! Pictures that differ only where one colour meets another.

use super::{HARD_EDGE, around, distance, wrong};
use crate::diagnostic::wording::practice::{EDGE_MISPLACED, EDGE_TOO_HARD, EDGE_TOO_SOFT};
use crate::diagnostic::{Diagnostic, fill};
use crate::picture::Picture;

/// How many times steeper one picture's edges must be for that to be the difference.
const STEEPER: f64 = 1.35;

/// A softer edge climbs as far as a harder one, in smaller steps, and in the same place.
pub fn hardness(yours: &Picture, target: &Picture) -> Option<Diagnostic> {
    let ((your_climb, your_step), (climb, step)) = (slopes(yours), slopes(target));
    let (kind, softer) = match your_step / step {
        ratio if ratio > STEEPER => (&EDGE_TOO_HARD, target),
        ratio if ratio < 1.0 / STEEPER => (&EDGE_TOO_SOFT, yours),
        _ => return None,
    };
    let (mut on_slope, mut count, mut net, mut gross) = (0, 0, [0; 4], 0);
    for pixel in wrong(|x, y| yours.pixel(x, y), target) {
        let own = softer.pixel(pixel.x, pixel.y);
        on_slope += usize::from(around(softer, pixel.x, pixel.y).any(|color| color != own));
        count += 1;
        for (channel, net) in net.iter_mut().enumerate() {
            let error = i32::from(pixel.yours[channel]) - i32::from(pixel.target[channel]);
            (*net, gross) = (*net + error, gross + error.abs());
        }
    }
    // What an edge gains on one side it loses on the other.
    let is_same_place = net.iter().map(|net| net.abs()).sum::<i32>() * 2 < gross;
    let is_same_climb = (0.75..1.33).contains(&(your_climb / climb));
    // Where most of the picture is wrong, more than its edges are.
    let is_at_edges = count * 4 <= target.pixels().len();
    (is_same_climb
        && is_same_place
        && is_at_edges
        && on_slope * 10 >= count * 9
        && your_step.max(step) >= HARD_EDGE.into())
    .then(|| fill!(kind))
}

/// The sum of the steps between neighbours, and the size of a typical one.
fn slopes(picture: &Picture) -> (f64, f64) {
    let (pixels, width) = (picture.pixels(), picture.width() as usize);
    let across = pixels.chunks(width).flat_map(|row| row.iter().zip(&row[1..]));
    let steps = across.chain(pixels.iter().zip(&pixels[width..])).map(|(a, b)| f64::from(distance(*a, *b)));
    let (sum, squares) = steps.fold((0.0, 0.0), |(sum, squares), step| (sum + step, squares + step * step));
    (sum, squares / sum)
}

/// Every wrong pixel touches an edge of the target, and has a colour from that edge.
pub fn misplaced(yours: &Picture, target: &Picture) -> Option<Diagnostic> {
    let mut pixels = wrong(|x, y| yours.pixel(x, y), target);
    let is_near = pixels.all(|pixel| {
        let (error, near) = (distance(pixel.yours, pixel.target), around(target, pixel.x, pixel.y));
        near.map(|color| distance(color, pixel.target)).max().is_some_and(|step| step >= error)
    });
    is_near.then(|| fill!(EDGE_MISPLACED))
}

//! Pictures that are wrong in one part, with no simpler cause.

use rustc_hash::FxHashMap;

use super::{Color, TOLERANCE, Worst, distance, wrong};
use crate::diagnostic::wording::practice::*;
use crate::diagnostic::{Diagnostic, Kind, fill};
use crate::picture::Picture;

/// Out of 100 wrong pixels. The others may be on a soft edge.
const MOST: usize = 90;
/// A part that stands out less than this from the background is more likely shaded wrongly than left out.
const CONTRAST: u8 = 32;

const EMPTY: Color = [0; 4];

fn wrong_pixels(yours: &Picture, target: &Picture) -> Vec<Worst> {
    wrong(|x, y| yours.pixel(x, y), target).collect()
}

/// The empty canvas if any of it shows, or else a colour that fills much of the target.
fn background(yours: &Picture, target: &Picture) -> Option<Color> {
    if [yours, target].iter().any(|picture| picture.pixels().contains(&EMPTY)) {
        return Some(EMPTY);
    }
    let mut counts = FxHashMap::<Color, usize>::default();
    target.pixels().iter().for_each(|color| *counts.entry(*color).or_default() += 1);
    counts.into_iter().find(|(_, count)| count * 2 > target.pixels().len()).map(|(color, _)| color)
}

pub fn missing_or_extra(yours: &Picture, target: &Picture) -> Option<Diagnostic> {
    let (background, pixels) = (background(yours, target)?, wrong_pixels(yours, target));
    pixels.iter().find(|pixel| distance(pixel.yours, pixel.target) >= CONTRAST)?;
    let bare = |side: fn(&Worst) -> Color| {
        pixels.iter().filter(|pixel| distance(side(pixel), background) <= TOLERANCE).count()
    };
    match (bare(|pixel| pixel.yours), bare(|pixel| pixel.target)) {
        (missing, 0) if missing * 100 >= pixels.len() * MOST => Some(locate(&PART_MISSING, &pixels, target)),
        (0, extra) if extra * 100 >= pixels.len() * MOST => Some(locate(&PART_EXTRA, &pixels, target)),
        _ => None,
    }
}

/// `None` when some pixels are too dark and others too bright.
pub fn is_brighter(yours: &Picture, target: &Picture) -> Option<bool> {
    let exceeds = |a: &Picture, b: &Picture| {
        let mut pairs = a.pixels().iter().zip(b.pixels());
        pairs.any(|(a, b)| (0..3).any(|channel| a[channel].saturating_sub(b[channel]) > TOLERANCE))
    };
    Some(exceeds(yours, target)).filter(|is_brighter| *is_brighter != exceeds(target, yours))
}

pub fn darker_or_brighter(yours: &Picture, target: &Picture) -> Option<Diagnostic> {
    let kind = if is_brighter(yours, target)? { &PARTLY_BRIGHT } else { &PARTLY_DARK };
    Some(locate(kind, &wrong_pixels(yours, target), target))
}

pub fn anywhere(yours: &Picture, target: &Picture) -> Diagnostic {
    locate(&PIXELS_DIFFER, &wrong_pixels(yours, target), target)
}

/// Says how many pixels there are, and the corners of the box around them.
fn locate(kind: &'static Kind, pixels: &[Worst], target: &Picture) -> Diagnostic {
    let corner = |pick: fn(u32, u32) -> u32| {
        let places = pixels.iter().map(|pixel| (pixel.x, pixel.y));
        let (x, y) = places.reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1))).unwrap_or_default();
        format!("{x},{y}")
    };
    let (from, to) = (corner(u32::min), corner(u32::max));
    fill!(kind, count = pixels.len(), total = target.pixels().len(), from = from, to = to)
}

//! Whether a picture is the target, and if not, how it differs.

mod colors;
mod edges;
mod geometry;
mod regions;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Diagnostic, Text, fill};
use crate::picture::Picture;

/// Out of 255. Two right formulas may round to either side, and so may a texture's filter.
const TOLERANCE: u8 = 2;
/// How many pixels may fall on the other side of a hard edge. A circle's ties come in eights.
const MAX_STRAYS: usize = 8;
/// The least step between neighbours that counts as a hard edge.
const HARD_EDGE: u8 = 16;

/// How many other wrong pictures are looked at, to choose between accounts that fit one alike.
const TIE_BREAKS: usize = 2;

const ONE_OF_SEVERAL: Text = Text::new(
    "one of several accounts that fit alike: {account}",
    "有几种解释同样说得通，其中之一：{account}",
);

type Color = [u8; 4];

fn distance(a: Color, b: Color) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2])).max(a[3].abs_diff(b[3]))
}

fn places(picture: &Picture) -> impl Iterator<Item = (u32, u32)> + use<> {
    let width = picture.width();
    (0..picture.height()).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

/// The colours of a pixel and those around it.
fn around(picture: &Picture, x: u32, y: u32) -> impl Iterator<Item = Color> {
    let near = |at: u32, length: u32| at.saturating_sub(1)..length.min(at + 2);
    near(y, picture.height()).flat_map(move |y| near(x, picture.width()).map(move |x| picture.pixel(x, y)))
}

/// The pixels at which `yours` is beyond the tolerance.
fn wrong<'a>(
    yours: impl Fn(u32, u32) -> Color + 'a,
    target: &'a Picture,
) -> impl Iterator<Item = Worst> + 'a {
    places(target).zip(target.pixels()).filter_map(move |((x, y), &target)| {
        let yours = yours(x, y);
        (distance(yours, target) > TOLERANCE).then_some(Worst { x, y, yours, target })
    })
}

/// Whether the pixel has the colour from just across a hard edge of the target.
fn is_stray(pixel: &Worst, target: &Picture) -> bool {
    around(target, pixel.x, pixel.y).any(|across| {
        let step = distance(across, pixel.target);
        step >= HARD_EDGE && distance(across, pixel.yours) <= step / 4
    })
}

/// The rule: every pixel is within the tolerance, but for a few strays.
fn fits(yours: impl Fn(u32, u32) -> Color, target: &Picture) -> bool {
    wrong(yours, target).enumerate().all(|(count, pixel)| count < MAX_STRAYS && is_stray(&pixel, target))
}

pub fn matches(yours: &Picture, target: &Picture) -> bool {
    yours == target || fits(|x, y| yours.pixel(x, y), target)
}

/// `None` when the pictures match.
pub fn worst(yours: &Picture, target: &Picture) -> Option<Worst> {
    if matches(yours, target) {
        return None;
    }
    // Among equals, one far from the borders is the easiest to find.
    let from_middle =
        |pixel: &Worst| pixel.x.abs_diff(target.width() / 2) + pixel.y.abs_diff(target.height() / 2);
    wrong(|x, y| yours.pixel(x, y), target)
        .min_by_key(|pixel| (u8::MAX - distance(pixel.yours, pixel.target), from_middle(pixel)))
}

/// Names a cause only when it alone fits. Otherwise it says what can be measured.
///
/// `others` gives the same two at other times and values. It is read only as far as there is doubt.
pub fn describe<'a>(
    yours: &Picture,
    target: &Picture,
    mut others: impl Iterator<Item = (Picture, &'a Picture)>,
) -> Diagnostic {
    if let Some(alpha) = colors::only_alpha(yours, target) {
        return alpha;
    }
    if let Some(blank) = colors::blank(yours, target) {
        // A picture that is black only for a moment is not a black screen.
        let is_always = others.all(|(other, _)| other == *yours || colors::is_as_blank(&other, yours));
        return if is_always {
            blank
        } else {
            colors::flat(yours, target).unwrap_or_else(|| measure(yours, target))
        };
    }
    if let Some(flat) = colors::flat(yours, target) {
        return flat;
    }
    let mut fitting = accounts(yours, target);
    let is_new = |(other, wanted): &(Picture, &Picture)| {
        (other, *wanted) != (yours, target) && !matches(other, wanted)
    };
    let mut others = others.filter(is_new).take(TIE_BREAKS);
    while fitting.len() > 1
        && let Some((other, wanted)) = others.next()
    {
        let there = accounts(&other, wanted);
        fitting.retain(|account| there.iter().any(|again| again.code == account.code));
        if fitting.iter().any(|account| there.contains(account)) {
            fitting.retain(|account| there.contains(account));
        }
    }
    match <[_; 1]>::try_from(fitting) {
        Ok([only]) => only,
        Err(accounts) => accounts.into_iter().fold(measure(yours, target), |said, account| {
            said.with_evidence(fill!(ONE_OF_SEVERAL, account = account.message))
        }),
    }
}

/// Each change that would turn the target into `yours`, nearly pixel for pixel.
fn accounts(yours: &Picture, target: &Picture) -> Vec<Diagnostic> {
    let mut all = geometry::flips(yours, target);
    let recolored: Vec<_> =
        [colors::swapped, colors::inverted].iter().filter_map(|test| test(yours, target)).collect();
    // Each of those two is also a change of scale, said less plainly.
    all.extend(if recolored.is_empty() { colors::rescaled(yours, target) } else { None });
    all.extend(recolored);
    all.extend(edges::hardness(yours, target).or_else(|| geometry::warped(yours, target)));
    all
}

/// Where and in which channels the pictures differ, with no claim as to why.
fn measure(yours: &Picture, target: &Picture) -> Diagnostic {
    let tests =
        [edges::misplaced, regions::missing_or_extra, colors::some_channels, regions::darker_or_brighter];
    tests.iter().find_map(|test| test(yours, target)).unwrap_or_else(|| regions::anywhere(yours, target))
}

/// The difference map, on which rounding does not show.
pub fn map(yours: &Picture, target: &Picture) -> Picture {
    let forgiven = Picture::from_fn(target.width(), target.height(), |x, y| {
        let (yours, target) = (yours.pixel(x, y), target.pixel(x, y));
        if distance(yours, target) > TOLERANCE { yours } else { target }
    });
    forgiven.difference_map(target)
}

/// As a shader would write it.
pub fn color_text(color: Color) -> String {
    let [r, g, b, a] = color.map(|channel| f32::from(channel) / 255.0);
    format!("({r:.2}, {g:.2}, {b:.2}, {a:.2})")
}

const WORST: Text = Text::new(
    "The worst pixel is {x},{y}: yours is {yours} and the target's is {target}.",
    "差得最多的像素是 {x},{y}：你的是 {yours}，目标是 {target}。",
);

/// The pixel that is furthest from the target's, counted from the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worst {
    pub x: u32,
    pub y: u32,
    pub yours: [u8; 4],
    pub target: [u8; 4],
}

impl Worst {
    pub fn describe(&self) -> Text {
        let (yours, target) = (color_text(self.yours), color_text(self.target));
        fill!(WORST, x = self.x, y = self.y, yours = yours, target = target)
    }
}

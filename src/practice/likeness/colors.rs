//! Pictures that have the right shapes in the wrong colours.

use super::regions::is_brighter;
use super::{Color, TOLERANCE, color_text, distance, fits, wrong};
use crate::diagnostic::wording::practice::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::picture::Picture;

const CHANNELS: [Text; 4] = [
    Text::new("red", "红色"),
    Text::new("green", "绿色"),
    Text::new("blue", "蓝色"),
    Text::new("alpha", "alpha"),
];

/// One lit pixel in so many goes unseen.
const UNSEEN: usize = 500;

fn fits_recolored(yours: &Picture, target: &Picture, recolor: impl Fn(Color) -> Color) -> bool {
    fits(|x, y| recolor(yours.pixel(x, y)), target)
}

/// The channels that are wrong somewhere.
fn wrong_channels(yours: &Picture, target: &Picture) -> Vec<usize> {
    let is_wrong = |&channel: &usize| {
        let mut pairs = yours.pixels().iter().zip(target.pixels());
        pairs.any(|(yours, target)| yours[channel].abs_diff(target[channel]) > TOLERANCE)
    };
    (0..4).filter(is_wrong).collect()
}

fn named(channels: &[usize]) -> Text {
    Text::list(channels.iter().map(|channel| CHANNELS[*channel].clone()))
}

fn sole_color(picture: &Picture) -> Option<Color> {
    let first = picture.pixel(0, 0);
    picture.pixels().iter().all(|color| distance(*color, first) <= TOLERANCE).then_some(first)
}

pub fn only_alpha(yours: &Picture, target: &Picture) -> Option<Diagnostic> {
    (wrong_channels(yours, target) == [3]).then(|| fill!(WRONG_ALPHA))
}

fn lit(picture: &Picture) -> usize {
    picture.pixels().iter().filter(|[r, g, b, _]| *r.max(g).max(b) > TOLERANCE).count()
}

/// An empty or black picture. A few lit pixels, as where pixel coordinates are taken for ones from 0 to 1,
/// are too few to see.
pub fn blank(yours: &Picture, target: &Picture) -> Option<Diagnostic> {
    match lit(yours) {
        0 if sole_color(yours) == Some([0; 4]) => Some(fill!(NOTHING_DRAWN)),
        0 => sole_color(yours).map(|_| fill!(ALL_BLACK)),
        count => (count * UNSEEN < lit(target)).then(|| fill!(NEARLY_BLACK, count = count)),
    }
}

pub fn is_as_blank(other: &Picture, blank: &Picture) -> bool {
    lit(other).saturating_sub(lit(blank)) * UNSEEN < other.pixels().len()
}

pub fn flat(yours: &Picture, target: &Picture) -> Option<Diagnostic> {
    match (sole_color(yours)?, sole_color(target)) {
        (color, None) => Some(fill!(ONE_COLOR, color = color_text(color))),
        (color, Some(wanted)) => swapped(yours, target)
            .or_else(|| Some(fill!(WRONG_COLOR, color = color_text(color), target = color_text(wanted)))),
    }
}

pub fn swapped(yours: &Picture, target: &Picture) -> Option<Diagnostic> {
    let orders = [[1, 0, 2], [2, 1, 0], [0, 2, 1], [1, 2, 0], [2, 0, 1]];
    let order = orders
        .into_iter()
        .find(|&[r, g, b]| fits_recolored(yours, target, |color| [color[r], color[g], color[b], color[3]]))?;
    let moved: Vec<usize> = (0..3).filter(|channel| order[*channel] != *channel).collect();
    Some(fill!(CHANNELS_SWAPPED, channels = named(&moved)))
}

/// Light for dark, or two colours each in the other's place.
pub fn inverted(yours: &Picture, target: &Picture) -> Option<Diagnostic> {
    let channels = wrong_channels(yours, target);
    let is_inverted =
        |channel: &usize| gain(yours, target, *channel).is_some_and(|gain| (gain + 1.0).abs() < 0.05);
    channels.iter().all(is_inverted).then(|| fill!(INVERTED, channels = named(&channels)))
}

/// Channels that are the target's, times something and plus something.
pub fn rescaled(yours: &Picture, target: &Picture) -> Option<Diagnostic> {
    let channels = wrong_channels(yours, target);
    let follows = |channel: &usize| gain(yours, target, *channel).is_some_and(|gain| gain >= 0.05);
    channels.iter().all(follows).then(|| {
        let kind = match is_brighter(yours, target).filter(|_| !channels.contains(&3)) {
            Some(true) => &TOO_BRIGHT,
            Some(false) => &TOO_DARK,
            None => &COLORS_DIFFER,
        };
        fill!(kind, channels = named(&channels))
    })
}

pub fn some_channels(yours: &Picture, target: &Picture) -> Option<Diagnostic> {
    let channels = wrong_channels(yours, target);
    let share = wrong(|x, y| yours.pixel(x, y), target).count() * 100 / target.pixels().len();
    (channels.iter().filter(|channel| **channel < 3).count() < 3)
        .then(|| fill!(CHANNELS_DIFFER, channels = named(&channels), percent = share.max(1)))
}

/// How steeply one channel follows the target's, by least squares. `None` when some pixel lies off that line.
fn gain(yours: &Picture, target: &Picture, channel: usize) -> Option<f64> {
    let pairs = || {
        let pairs = target.pixels().iter().zip(yours.pixels());
        pairs.map(|(target, yours)| (f64::from(target[channel]), f64::from(yours[channel])))
    };
    let sums = pairs().fold([0.0; 4], |[x, y, xx, xy], (a, b)| [x + a, y + b, xx + a * a, xy + a * b]);
    let [x, y, xx, xy] = sums.map(|sum| sum / target.pixels().len() as f64);
    let spread = xx - x * x;
    let gain = if spread < 0.5 { 1.0 } else { (xy - x * y) / spread };
    let allowed = f64::from(TOLERANCE) * gain.abs().max(1.0);
    pairs().all(|(a, b)| (y + gain * (a - x) - b).abs() <= allowed).then_some(gain)
}

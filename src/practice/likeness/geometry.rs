//! Pictures that are the target flipped, moved or stretched.

use glam::{BVec2, Vec2, vec2};

use super::edges::misplaced;
use super::{Color, TOLERANCE, distance, fits, places};
use crate::diagnostic::wording::practice::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::picture::Picture;

const RIGHT: Text = Text::new("{percent}% of the width to the right", "向右偏了宽度的 {percent}%");
const LEFT: Text = Text::new("{percent}% of the width to the left", "向左偏了宽度的 {percent}%");
const UP: Text = Text::new("{percent}% of the height up", "向上偏了高度的 {percent}%");
const DOWN: Text = Text::new("{percent}% of the height down", "向下偏了高度的 {percent}%");

/// Estimates of the two scales of one round shape differ by less than this.
const UNEVEN: f32 = 0.045;

pub fn flips(yours: &Picture, target: &Picture) -> Vec<Diagnostic> {
    let (right, top) = (target.width() - 1, target.height() - 1);
    let mut kinds = Vec::new();
    kinds.extend(fits(|x, y| yours.pixel(x, top - y), target).then_some(&FLIPPED_VERTICALLY));
    kinds.extend(fits(|x, y| yours.pixel(right - x, y), target).then_some(&FLIPPED_HORIZONTALLY));
    if kinds.is_empty() {
        kinds.extend(fits(|x, y| yours.pixel(right - x, top - y), target).then_some(&FLIPPED_BOTH_WAYS));
        let is_swapped = explains(yours, target, |point| vec2(point.y, point.x));
        kinds.extend((is_swapped && misplaced(yours, target).is_none()).then_some(&AXES_SWAPPED));
    }
    kinds.into_iter().map(|kind| fill!(kind)).collect()
}

/// Where the target's points have gone. Points run from -0.5 to 0.5 each way.
#[derive(Clone, Copy)]
struct Warp {
    scale: Vec2,
    shift: Vec2,
}

impl Warp {
    fn source(self, point: Vec2) -> Vec2 {
        (point - self.shift) / self.scale
    }
}

/// Each turns two numbers from -1 to 1 into a warp: a shift, a stretch from the middle, and one from
/// the corner at which coordinates start.
const FAMILIES: [fn(Vec2) -> Warp; 3] = [
    |by| Warp { scale: Vec2::ONE, shift: by * 0.55 },
    |by| Warp { scale: by.exp(), shift: Vec2::ZERO },
    |by| Warp { scale: by.exp(), shift: (by.exp() - 1.0) * 0.5 },
];

pub fn warped(yours: &Picture, target: &Picture) -> Option<Diagnostic> {
    let is_cause = |warp: &Warp| explains(yours, target, |point| warp.source(point));
    let shapes = Blob::of(yours).zip(Blob::of(target));
    let of_shape = shapes.map(|(yours, target)| {
        let scale = yours.spread / target.spread;
        (Warp { scale, shift: yours.centre - target.centre * scale }, yours.centre - target.centre)
    });
    let (Warp { scale, .. }, moved) = of_shape.filter(|(warp, _)| is_cause(warp)).or_else(|| {
        let search = Search::new(yours, target);
        let warp = FAMILIES.into_iter().map(|family| search.best(family)).find(is_cause)?;
        Some((warp, if warp.scale == Vec2::ONE { warp.shift } else { Vec2::ZERO }))
    })?;
    // Stripes look the same however far they move along themselves.
    let varies = |step: (u32, u32)| {
        let mut inner = places(target).filter(|(x, y)| *x >= step.0 && *y >= step.1);
        inner.any(|(x, y)| target.pixel(x, y) != target.pixel(x - step.0, y - step.1))
    };
    let shows = BVec2::new(varies((1, 0)), varies((0, 1)));
    let (scale, moved) = (Vec2::select(shows, scale, Vec2::ONE), Vec2::select(shows, moved, Vec2::ZERO));
    let factor = |factor: f32| format!("{factor:.2}");
    let is_one = |factor: f32| (factor - 1.0).abs() < 0.025;
    if !(shows.all() || is_one(scale.x) && is_one(scale.y)) {
        // Two numbers can put a few stripes almost anywhere, so their fitting proves nothing.
        None
    } else if (scale.x / scale.y - 1.0).abs() > UNEVEN {
        Some(fill!(STRETCHED, across = factor(scale.x), up = factor(scale.y)))
    } else if !is_one(scale.x) {
        Some(fill!(if scale.x > 1.0 { &TOO_LARGE } else { &TOO_SMALL }, factor = factor(scale.x)))
    } else {
        let ways =
            [(moved.x, RIGHT, LEFT), (moved.y, UP, DOWN)].into_iter().filter(|way| way.0.abs() >= 0.005);
        let said = |(by, more, less): (f32, Text, Text)| {
            fill!(if by > 0.0 { more } else { less }, percent = (by.abs() * 100.0).round())
        };
        let ways: Vec<Text> = ways.map(said).collect();
        (!ways.is_empty()).then(|| fill!(SHIFTED, ways = Text::list(ways)))
    }
}

fn size(picture: &Picture) -> Vec2 {
    vec2(picture.width() as f32, picture.height() as f32)
}

fn point(picture: &Picture, (x, y): (u32, u32)) -> Vec2 {
    (vec2(x as f32, y as f32) + 0.5) / size(picture) - 0.5
}

/// Whether `yours` is the target read at `source`. Outside the target, only a colour that carries on from its
/// border is accounted for.
fn explains(yours: &Picture, target: &Picture, source: impl Fn(Vec2) -> Vec2) -> bool {
    let (mut inside, mut unknown, mut before, mut after, mut detail, mut last) = (0, 0, 0, 0, 0, None);
    for (x, y) in places(yours).step_by(3) {
        let (from, color) = (source(point(yours, (x, y))), yours.pixel(x, y));
        let left = beyond(color, target, from).saturating_sub(TOLERANCE);
        if from.abs().max_element() <= 0.5 {
            inside += 3;
            before += u32::from(distance(color, target.pixel(x, y)));
            after += u32::from(left);
            detail += u32::from(distance(color, *last.get_or_insert(color)));
        } else if left > 0 {
            unknown += 3;
        }
    }
    // Any two pictures agree on a small or empty stretch.
    let total = yours.pixels().len();
    inside * 5 >= total && unknown * 3 <= total && after * 25 < before.min(detail)
}

/// How far a colour lies outside the range of the four pixels around a point.
fn beyond(color: Color, picture: &Picture, point: Vec2) -> u8 {
    let low = ((point + 0.5) * size(picture) - 0.5).clamp(Vec2::ZERO, size(picture) - 2.0);
    let near =
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| picture.pixel(low.x as u32 + x, low.y as u32 + y));
    let nearest = |channel: usize| {
        let [a, b, c, d] = near.map(|color| color[channel]);
        color[channel].clamp(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
    };
    distance(color, std::array::from_fn(nearest))
}

/// Whatever stands out from a plain background.
struct Blob {
    centre: Vec2,
    spread: Vec2,
}

impl Blob {
    fn of(picture: &Picture) -> Option<Self> {
        let (background, mut mass, mut sum, mut squares) = (picture.pixel(0, 0), 0.0, Vec2::ZERO, Vec2::ZERO);
        for (place, color) in places(picture).zip(picture.pixels()).filter(|(_, color)| **color != background)
        {
            let (weight, at) = (f32::from(distance(*color, background)), point(picture, place));
            (mass, sum, squares) = (mass + weight, sum + at * weight, squares + at * at * weight);
        }
        let centre = sum / mass;
        let spread = (squares / mass - centre * centre).powf(0.5);
        spread.cmpgt(Vec2::splat(1e-3)).all().then_some(Self { centre, spread })
    }
}

/// Looks for a warp by comparing a few hundred points.
struct Search<'a> {
    target: &'a Picture,
    samples: Vec<(Vec2, Color)>,
}

impl<'a> Search<'a> {
    fn new(yours: &Picture, target: &'a Picture) -> Self {
        // A prime step scatters the points, so that they do not keep time with a pattern.
        let samples = places(yours).step_by(59).map(|(x, y)| (point(yours, (x, y)), yours.pixel(x, y)));
        Self { target, samples: samples.collect() }
    }

    /// The best of a coarse grid, improved in ever smaller steps.
    fn best(&self, family: fn(Vec2) -> Warp) -> Warp {
        let mut best = Vec2::ZERO;
        for (step, reach) in [(0.2, 5), (0.08, 2), (0.03, 1), (0.015, 1), (0.007, 1)] {
            let offsets =
                (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| vec2(x as f32, y as f32)));
            // Of two that fit alike, the smaller is the likelier.
            let costs = offsets
                .map(|offset| best + offset * step)
                .map(|by| (self.error(family(by)) + by.length(), by));
            best = costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(best, |(_, by)| by);
        }
        family(best)
    }

    fn error(&self, warp: Warp) -> f32 {
        let (size, mut sum, mut count) = (size(self.target), 0, 0);
        for &(point, color) in &self.samples {
            let from = warp.source(point);
            if from.x.abs() < 0.499 && from.y.abs() < 0.499 {
                let there =
                    self.target.pixel(((from.x + 0.5) * size.x) as u32, ((from.y + 0.5) * size.y) as u32);
                (sum, count) = (sum + u32::from(distance(color, there)), count + 1);
            }
        }
        if count * 5 < self.samples.len() { f32::MAX } else { sum as f32 / count as f32 }
    }
}

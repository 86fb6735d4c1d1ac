//! What happened at the watched points, over a grid of pixels and at several moments.

use std::time::{Duration, Instant};

use super::inputs::moves;
use super::outline::Outline;
use crate::diagnostic::{Error, Text};
use crate::doctor::case::Drawn;
use crate::doctor::names;
use crate::gl::{Scalar, Setting};
use crate::inspect::{Mend, Replay, Sampling, decode};
use crate::language::glsl::Stmt;
use crate::language::instrument::{Flag, Page, Point, Watch};

const MOST_POINTS: usize = 384;
const SAMPLES: f64 = 4096.0;
/// The seconds ahead, and where the mouse is as a share of the picture.
const LATER: [(f64, f64); 4] = [(1.9, 0.45), (5.6, 0.8), (13.3, 0.3), (61.3, 0.6)];
/// Every pixel is looked at only when that should take less than this.
const WIDEST: Duration = Duration::from_secs(4);

const ALSO_LATER: Text = Text::new(
    "it is the same at four later moments, up to a minute ahead, with the mouse moved",
    "在之后一分钟内的四个时刻，并且移动了鼠标，结果都一样",
);

/// The words of each page at each sample.
type Pages = Vec<Vec<[u32; 4]>>;

pub struct Survey {
    pub sampling: Sampling<'static>,
    /// Unclamped, at each sample that was drawn.
    pub colors: Vec<Option<[f32; 4]>>,
    watch: Watch,
    now: Pages,
    later: Vec<Pages>,
    /// The flags that any pixel of the picture sets, once they are known.
    anywhere: Option<Pages>,
    /// What the grid's pages take to draw.
    took: Duration,
}

impl Survey {
    pub fn take(replay: &mut Replay, outline: &Outline, all: Vec<Point>) -> Result<Self, Error> {
        let mut points = Vec::new();
        for point in all {
            if points.len() < MOST_POINTS && !points.contains(&point) {
                points.push(point);
            }
        }
        let (watch, (width, height)) = (Watch { points, mends: false }, outline.drawn.state.target_size());
        let step = (f64::from(width) * f64::from(height) / SAMPLES).sqrt() as i32 | 1;
        let sampling = Sampling { draw: outline.drawn.index, step, settings: &[] };
        let colors = replay.watch(sampling, &watch, &[(Page::Color, Mend::None)])?.concat();
        let started = Instant::now();
        let now = flags(replay, sampling, &watch)?;
        let took = started.elapsed();
        let moments = LATER.iter().map(|moment| settings_at(outline.drawn, *moment));
        let later = moments
            .filter(|settings| !settings.is_empty())
            .map(|settings| flags(replay, Sampling { settings: &settings, ..sampling }, &watch));
        let (later, colors) = (later.collect::<Result<_, _>>()?, colors.into_iter().map(decode).collect());
        Ok(Self { sampling, colors, watch, now, later, anywhere: None, took })
    }

    /// Looks at every pixel too, and says whether it could.
    pub fn widen(&mut self, replay: &mut Replay) -> Result<bool, Error> {
        // Most of a small draw's time does not grow with its size.
        if self.took * self.sampling.step.pow(2).unsigned_abs() / 4 > WIDEST {
            return Ok(false);
        }
        let either = |a: [u32; 4], b: [u32; 4]| [0, 1, 2, 3].map(|word| a[word] | b[word]);
        let pages = flags(replay, Sampling { step: 1, ..self.sampling }, &self.watch)?;
        self.anywhere =
            Some(pages.into_iter().map(|page| vec![page.into_iter().fold([0; 4], either)]).collect());
        Ok(true)
    }

    pub fn covered(&self) -> usize {
        self.colors.iter().flatten().count()
    }

    /// `None` for a point that there was no room to watch.
    fn count(&self, pages: &Pages, point: Point, flag: Flag) -> Option<usize> {
        let index = self.watch.points.iter().position(|watched| *watched == point)?;
        Some(pages[Page::holding(index)].iter().filter(|words| flag.is_set(index, **words)).count())
    }

    /// The samples at which it happens in the picture that was drawn.
    pub fn now(&self, point: Point, flag: Flag) -> usize {
        self.count(&self.now, point, flag).unwrap_or(0)
    }

    pub fn happens(&self, statement: &Stmt, flag: Flag) -> bool {
        self.now(Point::statement(statement), flag) > 0
    }

    /// Whether it happens at no pixel and no moment that was looked at.
    pub fn never(&self, point: Point, flag: Flag) -> bool {
        let mut all = [&self.now].into_iter().chain(&self.later).chain(&self.anywhere);
        all.all(|pages| self.count(pages, point, flag) == Some(0))
    }

    /// Whether it happens at half of the later moments or more, and so is not the doing of time 0.
    pub fn lasts(&self, point: Point, flag: Flag) -> bool {
        let with = self.later.iter().filter(|pages| self.count(pages, point, flag) > Some(0));
        with.count() * 2 >= self.later.len()
    }

    pub fn about_later(&self) -> Option<Text> {
        (!self.later.is_empty()).then_some(ALSO_LATER)
    }
}

fn flags(replay: &mut Replay, sampling: Sampling, watch: &Watch) -> Result<Pages, Error> {
    replay.watch(sampling, watch, &watch.pages().map(|page| (page, Mend::None)).collect::<Vec<_>>())
}

fn settings_at(drawn: &Drawn, (seconds, share): (f64, f64)) -> Vec<Setting> {
    let (width, height) = drawn.state.target_size();
    let moving = drawn.uniforms().filter(|(uniform, ..)| moves(&uniform.name));
    let settings = moving.filter_map(|(uniform, _, now)| {
        let counts_frames =
            uniform.ty.scalar != Scalar::Float || uniform.name.to_lowercase().contains("frame");
        let moved = |(axis, now): (usize, f64)| match names::is_mouse(&uniform.name) {
            // Some programs give the mouse from 0 to 1.
            true if seconds == LATER[0].0 => share,
            true => share * f64::from([width, height][axis % 2]),
            false if counts_frames => now + (seconds * 60.0).round(),
            false => now + seconds,
        };
        Some(Setting {
            name: uniform.name.clone(),
            values: now?.into_iter().enumerate().map(moved).collect(),
        })
    });
    settings.collect()
}

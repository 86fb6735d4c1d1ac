//! The ways of reading a test's result. Each is told what the claim predicts, never what will happen.

use std::time::Instant;

use rustc_hash::FxHashSet;

use crate::diagnostic::{Text, fill};
use crate::gl::{Gl, Outcome};
use crate::picture::Picture;
use crate::runner::Session;
use crate::scene::Frame;

const BUILD: Text =
    Text::new("A browser: {browser}. This driver: {driver}.", "浏览器：{browser}。本机驱动：{driver}。");
const COMPARED: Text = Text::new(
    "{what}: {share}% of the pixels differ visibly; the largest difference is {most} of 255.",
    "{what}：{share}% 的像素明显不同，最大相差 {most}/255。",
);
const PIXEL: Text = Text::new("{what}: {color}.", "{what}：{color}。");
const COLORS: Text = Text::new("{what}: {count} different colours.", "{what}：共 {count} 种颜色。");
const EXTENT: Text = Text::new(
    "On a {canvas} canvas the shape is {width}x{height} pixels, centred at ({x}, {y}).",
    "在 {canvas} 的画布上，图形大小为 {width}x{height} 像素，中心在 ({x}, {y})。",
);
const RACE: Text = Text::new(
    "{first}: {first_time}. {second}: {second_time}.",
    "{first}：{first_time}。{second}：{second_time}。",
);
const TIME: Text = Text::new(
    "{median} ms a frame (middle half {low} to {high})",
    "每帧 {median} 毫秒（中间一半在 {low} 到 {high} 之间）",
);
const NOT_DRAWN: Text =
    Text::new("The test's shaders do not build here.", "测试所用的着色器在本机无法构建。");

/// The most by which rounding alone makes two pictures differ.
const ROUNDING: u8 = 2;

pub struct Observation {
    pub text: Text,
    /// Whether the claim's prediction came true on this driver.
    pub holds_here: bool,
}

/// How far a pair of shaders gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    CompileError,
    LinkError,
    Works,
}

/// The smallest rectangle around the pixels that are not black.
pub struct Extent {
    pub size: [u32; 2],
    /// From 0 to 1 across the canvas.
    pub center: [f32; 2],
}

pub enum Reading {
    Build(Build),
    /// Two drawings. The claim predicts that they are the same, or that they are not.
    Compare {
        what: Text,
        same: bool,
    },
    /// The pixel at this fraction of the width and height.
    Pixel {
        what: Text,
        at: [f32; 2],
        predicted: fn([u8; 4]) -> bool,
    },
    Colors {
        what: Text,
        predicted: fn(usize) -> bool,
    },
    Extent(fn(Extent) -> bool),
    /// Two drawings. The claim predicts that the first is faster, by more than this factor and the spread.
    Race {
        names: [Text; 2],
        by: f64,
    },
    /// Anything else that the context can be asked.
    Ask(fn(&Gl) -> Option<Observation>),
}

impl Reading {
    pub fn observe(&self, mut drawn: Vec<(Session, Frame)>) -> Observation {
        let pictures: Option<Vec<Picture>> = drawn.iter().map(|(session, _)| session.picture()).collect();
        let observed = match (self, pictures.as_deref()) {
            (Self::Build(predicted), _) => Some(build(drawn[0].0.gl(), *predicted)),
            (Self::Ask(ask), _) => ask(drawn[0].0.gl()),
            (Self::Compare { what, same }, Some([first, second])) => {
                let most = first.difference(second).max_difference;
                let differing = first.distances(second).filter(|distance| *distance > ROUNDING).count();
                let share = format!("{:.2}", 100.0 * differing as f64 / first.pixels().len() as f64);
                let text = fill!(COMPARED, what = what, share = share, most = most);
                Some(Observation { text, holds_here: (differing == 0) == *same })
            }
            (Self::Pixel { what, at: [x, y], predicted }, Some([picture])) => {
                let color =
                    picture.pixel((x * picture.width() as f32) as u32, (y * picture.height() as f32) as u32);
                Some(Observation {
                    text: fill!(PIXEL, what = what, color = format!("{color:?}")),
                    holds_here: predicted(color),
                })
            }
            (Self::Colors { what, predicted }, Some([picture])) => {
                let count = picture.pixels().iter().collect::<FxHashSet<_>>().len();
                Some(Observation {
                    text: fill!(COLORS, what = what, count = count),
                    holds_here: predicted(count),
                })
            }
            (Self::Extent(predicted), Some([picture])) => extent(picture, *predicted),
            (Self::Race { names, by }, Some(_)) => Some(race(&mut drawn, names, *by)),
            _ => None,
        };
        observed.unwrap_or(Observation { text: NOT_DRAWN, holds_here: false })
    }
}

fn build(gl: &Gl, predicted: Build) -> Observation {
    let (mut browser, mut driver) = (Build::Works, Build::Works);
    for call in &gl.recording().calls {
        let (failure, verdicts) = match &call.outcome {
            Outcome::Compiled(shader) => {
                (Build::CompileError, [shader.analysis.accepted(), shader.driver_accepted])
            }
            Outcome::Linked(program) => (Build::LinkError, [program.succeeded, program.driver_accepted]),
            _ => continue,
        };
        for (build, accepted) in [&mut browser, &mut driver].into_iter().zip(verdicts) {
            *build = if accepted || *build != Build::Works { *build } else { failure };
        }
    }
    let words = |build| match build {
        Build::CompileError => Text::new("a compile error", "编译错误"),
        Build::LinkError => {
            Text::new("both stages compile, then a link error", "两个阶段都能编译，随后链接错误")
        }
        Build::Works => Text::new("no error", "没有错误"),
    };
    Observation {
        text: fill!(BUILD, browser = words(browser), driver = words(driver)),
        holds_here: driver == predicted,
    }
}

fn extent(picture: &Picture, predicted: fn(Extent) -> bool) -> Option<Observation> {
    let sides = [picture.width(), picture.height()];
    let lit = || {
        (0..)
            .zip(picture.pixels())
            .filter(|(_, color)| color[..3] != [0; 3])
            .map(|(index, _)| [index % sides[0], index / sides[0]])
    };
    let range = |axis: usize| Some((lit().map(|at| at[axis]).min()?, lit().map(|at| at[axis] + 1).max()?));
    let ranges = [range(0)?, range(1)?];
    let (size, [x, y]) = (ranges.map(|(low, high)| high - low), ranges.map(|(low, high)| (low + high) / 2));
    let canvas = format!("{}x{}", sides[0], sides[1]);
    Some(Observation {
        text: fill!(EXTENT, canvas = canvas, width = size[0], height = size[1], x = x, y = y),
        holds_here: predicted(Extent {
            size,
            center: [x as f32 / sides[0] as f32, y as f32 / sides[1] as f32],
        }),
    })
}

fn race(drawn: &mut [(Session, Frame)], names: &[Text; 2], by: f64) -> Observation {
    const ROUNDS: usize = 24;
    let mut times = [[0.0; ROUNDS]; 2];
    // They take turns, so that whatever else the machine is doing slows both alike.
    for round in 0..ROUNDS {
        for ((session, frame), times) in drawn.iter_mut().zip(&mut times) {
            let start = Instant::now();
            session.draw(frame);
            session.gl().finish();
            times[round] = start.elapsed().as_secs_f64() * 1e3;
        }
    }
    let [first, second] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        [1, 2, 3].map(|quarter| times[quarter * ROUNDS / 4])
    });
    let words = |quartiles: [f64; 3]| {
        let [low, median, high] = quartiles.map(|time| format!("{time:.3}"));
        fill!(TIME, median = median, low = low, high = high)
    };
    Observation {
        text: fill!(
            RACE,
            first = names[0],
            first_time = words(first),
            second = names[1],
            second_time = words(second)
        ),
        holds_here: first[2] < second[0] && first[1] * by < second[1],
    }
}

//! A scene's calls, and what other takes of the same scene tell about them.

use super::statement::{Argument, Marks, SceneCalls, Statement, is_same};
use super::{Arithmetic, Sizing, Ticks};
use crate::gl::{Call, Command, Object, Pixels, Recording, Setting, Value};

pub struct Outline {
    pub(super) calls: SceneCalls,
    /// The questions of the first frame.
    pub(super) questions: Vec<Statement>,
    /// Objects that change places after each frame, or after each tick of a simulation.
    pub(super) swaps: Vec<[Object; 2]>,
    pub(super) simulation: Option<Simulation>,
    /// Files of functions that its formulas may call.
    pub(super) library: Vec<&'static str>,
    pub(super) sizing: Sizing,
}

pub(super) struct Simulation {
    pub ticks: Ticks,
    pub restart: Vec<Statement>,
    pub tick: Vec<Statement>,
    /// How many of the frame's calls come before the ticks.
    pub position: usize,
}

impl Outline {
    pub fn new(recording: &Recording) -> Self {
        let first_frame =
            recording.setup().end..recording.frame_starts.get(1).copied().unwrap_or(recording.calls.len());
        let is_question = |call: &&Call| call.command.is_query();
        Self {
            calls: SceneCalls::of(recording),
            questions: recording.calls[first_frame].iter().filter(is_question).map(Statement::new).collect(),
            swaps: Vec::new(),
            simulation: None,
            library: Vec::new(),
            sizing: Sizing::Any,
        }
    }

    /// Learns from the frame that came next which objects take turns.
    pub fn find_swaps(&mut self, next: &SceneCalls) {
        self.swaps = swaps(&self.calls.frame, &next.frame);
    }

    /// Learns a simulation from frames that ran its tick 0, then its tick 1, and then began again.
    /// The outline's own frame ran no tick.
    pub fn find_simulation(&mut self, ticks: Ticks, [zero, one, restarted]: [SceneCalls; 3]) {
        let beyond = |all: &[Statement], known: &[Statement]| -> Vec<Statement> {
            all.iter().filter(|call| !known.iter().any(|known| known.is_like(call))).cloned().collect()
        };
        let (mut tick, next) =
            (beyond(&zero.frame, &self.calls.frame), beyond(&one.frame, &self.calls.frame));
        self.swaps = swaps(&tick, &next);
        for (argument, ..) in differences(&mut tick, &next) {
            *argument = Argument::Tick;
        }
        let position = zero.frame.iter().take_while(|call| !tick.iter().any(|own| own.is_like(call))).count();
        self.simulation =
            Some(Simulation { ticks, restart: beyond(&restarted.frame, &zero.frame), tick, position });
    }

    /// Makes live each argument that carried a mark in `marked`. Says whether any other followed the inputs.
    pub fn find_marks(&mut self, marked: &SceneCalls, marks: &Marks) -> bool {
        let mut is_derived = false;
        for (argument, real, other) in self.differences(marked) {
            match marks.explain(&real, &other) {
                Some(live) => *argument = live,
                None => is_derived = true,
            }
        }
        is_derived
    }

    /// Whether an argument that is not live has another value in `other`.
    pub fn differs_from(&mut self, other: &SceneCalls) -> bool {
        self.differences(other).next().is_some()
    }

    /// For a scene that works numbers out from its size. Those that stay the same at half the size, or are
    /// halved with it, are right for any canvas of that shape. Any other is right at this size alone.
    pub fn find_shape(&mut self, (width, height): (u32, u32), halved: &SceneCalls) {
        let (mut shares, mut step) = (Vec::new(), common_divisor(width.into(), height.into()));
        for (argument, real, half) in self.differences(halved) {
            match (real, half) {
                (Value::Int(pixels), Value::Int(half)) if pixels == 2 * half => {
                    shares.push((argument, pixels))
                }
                _ => {
                    step = 0;
                    break;
                }
            }
        }
        if step == 0 {
            return self.fix_size((width, height));
        }
        for (argument, pixels) in shares {
            let divisor = common_divisor(pixels, width.into());
            *argument = Argument::Share(pixels / divisor, i64::from(width) / divisor);
            step = common_divisor(step, pixels);
        }
        self.sizing = Sizing::Multiples(width / step as u32, height / step as u32);
    }

    pub fn fix_size(&mut self, (width, height): (u32, u32)) {
        self.sizing = Sizing::Exactly(width, height);
    }

    pub fn work_out(&mut self, arithmetic: &Arithmetic, settings: &[Setting]) {
        arithmetic.apply(&mut self.calls, settings);
        self.library.clone_from(&arithmetic.library);
    }

    pub(super) fn is_animated(&self) -> bool {
        let is_unused = |location| {
            self.calls.setup.iter().any(|asked| {
                matches!(asked.command(), Command::GetUniformLocation { location: own, .. } if Some(*own) == location)
                    && asked.call.result() == Some(Value::Null)
            })
        };
        let moves = |call: &Statement| match *call.command() {
            Command::Uniform { location, .. } if is_unused(location) => false,
            _ => call.depends_on(|live| !live.is_size()),
        };
        self.simulation.is_some() || self.calls.frame.iter().any(moves)
    }

    fn differences<'a>(
        &'a mut self,
        other: &'a SceneCalls,
    ) -> impl Iterator<Item = (&'a mut Argument, Value, Value)> {
        let SceneCalls { setup, frame } = &mut self.calls;
        differences(setup, &other.setup).chain(differences(frame, &other.frame))
    }
}

/// Each fixed argument that has another value in `others`, with both values.
fn differences<'a>(
    own: &'a mut [Statement],
    others: &'a [Statement],
) -> impl Iterator<Item = (&'a mut Argument, Value, Value)> {
    let alike = own.iter_mut().zip(others).filter(|(own, other)| own.is_like(other));
    alike.flat_map(|(own, other)| {
        // An image's size belongs to its pixels, whatever the canvas's becomes.
        let kept =
            if matches!(own.command(), Command::TexImage2D { pixels: Pixels::Data(_), .. }) { 5 } else { 0 };
        own.arguments.iter_mut().zip(&other.arguments).skip(kept).filter_map(|(argument, other)| {
            difference(argument, other).map(|(real, other)| (argument, real, other))
        })
    })
}

fn difference(argument: &Argument, other: &Argument) -> Option<(Value, Value)> {
    let (Argument::Fixed(value), Argument::Fixed(other)) = (argument, other) else { return None };
    (!is_same(value, other)).then(|| (value.clone(), other.clone()))
}

fn swaps(calls: &[Statement], next: &[Statement]) -> Vec<[Object; 2]> {
    let alike = calls.iter().zip(next).filter(|(call, next)| call.is_like(next));
    let pairs = alike.flat_map(|(call, next)| call.arguments.iter().zip(&next.arguments));
    let swapped = pairs.filter_map(|pair| match pair {
        (Argument::Fixed(Value::Object(a)), Argument::Fixed(Value::Object(b))) if a != b => {
            Some([*a.min(b), *a.max(b)])
        }
        _ => None,
    });
    swapped.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

fn common_divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { common_divisor(b, a % b) }
}

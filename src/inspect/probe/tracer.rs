//! Asks one fragment what it computed, by drawing its pixel again.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::Fate;
use crate::inspect::instrumented::{InstrumentedDraw, SPREAD_SIDE};
use crate::language::instrument::{Part, SPREAD, spread_cell};

const SPREAD_EVENTS: u32 = SPREAD * SPREAD;

/// Which of a draw's fragments at the pixel is asked.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Off,
    /// Tested against the draw's other fragments.
    Isolated,
    /// Tested against earlier draws, whose depths this draw leaves alone.
    Inherited,
}

/// The words of a run of events. They are zeros for one whose pixel the draw does not cover.
type Spread = Vec<[u32; 4]>;

pub struct Tracer<'a> {
    instrumented: &'a InstrumentedDraw<'a>,
    area: [i32; 4],
    depth: Depth,
    with_discarded: bool,
    /// By the first event, the limit and the part.
    spreads: RefCell<FxHashMap<(u32, u32, Part), Spread>>,
}

impl<'a> Tracer<'a> {
    /// The fragment that reaches the pixel, or else one that nearly does.
    pub fn find(instrumented: &'a InstrumentedDraw, area: [i32; 4], depth: Depth) -> Option<(Self, Fate)> {
        instrumented.erase(area);
        let choices = [(depth, Fate::Drawn), (Depth::Off, Fate::Hidden), (Depth::Off, Fate::Discarded)];
        let mut tracers = choices.into_iter().map(|(depth, fate)| {
            let (with_discarded, spreads) = (fate == Fate::Discarded, RefCell::default());
            (Self { instrumented, area, depth, with_discarded, spreads }, fate)
        });
        tracers.find(|(tracer, _)| tracer.ask(0, 0, Part::Rest)[1] != 0)
    }

    pub fn ask(&self, event: u32, limit: u32, part: Part) -> [u32; 4] {
        // The first event is the whole of `gl_FragCoord`, which only the pixel itself has.
        if self.instrumented.variant.spreads && event > 0 {
            let (mut spreads, first) = (self.spreads.borrow_mut(), event - event % SPREAD_EVENTS);
            let spread =
                spreads.entry((first, limit, part)).or_insert_with(|| self.spread(first, limit, part));
            if let words = spread[(event - first) as usize]
                && words != [0; 4]
            {
                return words;
            }
        }
        self.draw(self.area, self.depth, [event, limit, part as u32])[0]
    }

    /// Waiting for a draw takes far longer than a pixel's work, so the pixels nearby each give an event.
    fn spread(&self, first: u32, limit: u32, part: Part) -> Spread {
        let pixel = [self.area[0], self.area[1]];
        // Only the same corner of each quad has the pixel's own neighbours.
        let [left, bottom] = pixel.map(|at| (at + 2 - SPREAD_SIDE).max(at % 2));
        let (side, asked) = (SPREAD_SIDE - 1, part.spread_from(pixel.map(i32::cast_unsigned)));
        self.instrumented.erase([left, bottom, side, side]);
        let square = self.draw([left, bottom, side, side], Depth::Off, [first, limit, asked]);
        let mut spread = vec![[0; 4]; SPREAD_EVENTS as usize];
        for (row, y) in square.chunks(side as usize).zip(bottom.cast_unsigned()..).step_by(2) {
            for (words, x) in row.iter().zip(left.cast_unsigned()..).step_by(2) {
                spread[spread_cell([x, y]) as usize] = *words;
            }
        }
        spread
    }

    fn draw(&self, area: [i32; 4], depth: Depth, [event, limit, part]: [u32; 3]) -> Vec<[u32; 4]> {
        let instrumented = self.instrumented;
        instrumented.confine(area);
        match depth {
            // With the program's own test off, every choice leaves it off.
            _ if !instrumented.state.pipeline.is_enabled(glow::DEPTH_TEST) => {}
            Depth::Isolated => instrumented.isolate_depth(),
            depth => instrumented.switch(glow::DEPTH_TEST, depth == Depth::Inherited),
        }
        instrumented.ask([event, limit, part, self.with_discarded.into()]);
        instrumented.draw();
        instrumented.read(area)
    }
}

//! Times a piece of work each time it is done.

use std::time::{Duration, Instant};

use crate::scene::{Text, fill};

const ONCE: Text = Text::new("{time} ms", "{time} 毫秒");
const BEST: Text = Text::new("{time} ms (the best of {laps} frames)", "{time} 毫秒（{laps} 帧中最快的一次）");

/// Keeps the fastest lap: whatever else the machine is doing can only add time.
#[derive(Default)]
pub struct Stopwatch {
    laps: u64,
    best: Duration,
}

impl Stopwatch {
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let result = work();
        let lap = started.elapsed();
        self.best = if self.laps == 0 { lap } else { self.best.min(lap) };
        self.laps += 1;
        result
    }

    pub fn reading(&self) -> Text {
        let time = format!("{:.2}", 1000.0 * self.best.as_secs_f64());
        fill!(if self.laps > 1 { BEST } else { ONCE }, time = time, laps = self.laps)
    }
}

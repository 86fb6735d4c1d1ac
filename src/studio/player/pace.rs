//! When the next frame of a running scene is due, if ever.

use std::time::{Duration, Instant};

/// A picture that has never moved is glanced at this often, for this long, in case it ticks like a clock.
const GLANCE: Duration = Duration::from_millis(250);
const PATIENCE: Duration = Duration::from_millis(1100);
/// One that has moved may only be holding still between two movements.
const LONG_PATIENCE: Duration = Duration::from_secs(10);

pub struct Pace {
    /// The time between two refreshes of the display.
    pub period: Duration,
    /// The last frame's place in the steady beat.
    beat: Instant,
    still_since: Option<Instant>,
    /// Frames that were asked for by the clock alone, and differed from the one before.
    movements: u32,
}

impl Pace {
    pub fn new(now: Instant) -> Self {
        let period = Duration::from_secs(1) / 60;
        Self { period, beat: now - period, still_since: None, movements: 0 }
    }

    /// Forgets what the last scene was like.
    pub fn restart(&mut self) {
        (self.still_since, self.movements) = (None, 0);
    }

    /// The soonest that a frame may be drawn.
    pub fn next_beat(&self) -> Instant {
        self.beat + self.period
    }

    /// When to draw if no input changes. `None` once the picture has come to rest.
    pub fn next_frame(&self) -> Option<Instant> {
        let Some(since) = self.still_since else { return Some(self.next_beat()) };
        let (wait, patience) =
            if self.has_moved() { (self.period, LONG_PATIENCE) } else { (GLANCE, PATIENCE) };
        (self.beat < since + patience).then_some(self.beat + wait)
    }

    /// Nothing has moved by itself, and the last frame was like the one before it.
    pub fn is_at_rest(&self) -> bool {
        self.still_since.is_some() && !self.has_moved()
    }

    /// The second frame often differs from the first just by doing less, so it does not count.
    fn has_moved(&self) -> bool {
        self.movements > 1
    }

    pub fn asked(&mut self, now: Instant) {
        // Waking a little late must not slow the beat, and falling far behind must not start a rush.
        self.beat = if now < self.next_beat() + self.period { self.next_beat().min(now) } else { now };
    }

    pub fn drawn(&mut self, repeats: bool, by_the_clock: bool) {
        self.still_since = repeats.then(|| self.still_since.unwrap_or(self.beat));
        self.movements = self.movements.saturating_add((by_the_clock && !repeats).into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many frames are drawn in a minute of a scene whose frames are told apart by `look`.
    fn frames(look: impl Fn(Duration) -> u128) -> usize {
        let start = Instant::now();
        let (mut pace, mut last, mut count) = (Pace::new(start), None, 0);
        while let Some(due) = pace.next_frame().filter(|due| (*due - start).as_secs() < 60) {
            pace.asked(due + Duration::from_millis(2));
            let seen = Some(look(due - start));
            pace.drawn(seen == last, count > 0);
            (last, count) = (seen, count + 1);
        }
        count
    }

    #[test]
    fn a_still_picture_comes_to_rest_and_a_moving_one_keeps_the_beat() {
        assert!(frames(|_| 0) < 10);
        assert!(frames(|time| time.as_nanos()).abs_diff(3600) <= 1);
    }

    #[test]
    fn a_picture_that_changes_once_a_second_never_rests() {
        assert!(frames(|time| time.as_secs().into()) > 3400);
    }
}

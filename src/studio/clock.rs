//! The scene's time, which can be paused and set.

use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Clock {
    seconds: f64,
    /// When it showed `seconds`, while it runs.
    running_since: Option<Instant>,
}

impl Clock {
    pub fn new(seconds: f32, is_running: bool) -> Self {
        Self { seconds: seconds.into(), running_since: is_running.then(Instant::now) }
    }

    pub fn now(self) -> f32 {
        (self.seconds + self.running_since.map_or(0.0, |since| since.elapsed().as_secs_f64())) as f32
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }
}

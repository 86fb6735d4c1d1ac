//! Ends the process with a message when a frame takes too long, since a GL call cannot be cancelled.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use super::{Common, Status};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::TIMEOUT;
use crate::runner::Report;
use crate::{exit, terminal};

/// Watches until it is dropped.
pub struct Watchdog {
    /// Each message is how long to wait for the next.
    progress: Sender<Duration>,
    timeout: Duration,
}

impl Watchdog {
    pub(super) fn start(timeout: Duration, common: Common) -> Self {
        let (sender, progress) = mpsc::channel();
        std::thread::spawn(move || {
            let mut wait = Ok(timeout);
            while let Ok(limit) = wait {
                wait = progress.recv_timeout(limit);
            }
            if wait == Err(RecvTimeoutError::Timeout) {
                let diagnostics = vec![fill!(TIMEOUT, seconds = timeout.as_secs_f32())];
                if common.json {
                    let mut object = Report { diagnostics, ..Report::default() }.to_json(common.lang);
                    object["calls"] = serde_json::json!([]);
                    terminal::print_json(&object);
                } else {
                    terminal::eprint(&terminal::diagnostics::render(&diagnostics, common.lang));
                }
                exit::now(Status::AtFault as i32);
            }
        });
        Self { progress: sender, timeout }
    }

    /// Starts the time again, for the next frame.
    pub fn reset(&self) {
        let _ = self.progress.send(self.timeout);
    }

    /// Stops the time until the next [`Self::reset`].
    pub fn pause(&self) {
        let _ = self.progress.send(Duration::MAX);
    }
}

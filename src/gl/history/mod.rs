//! Keeps a recording's memory flat, however long the program runs.
//!
//! Now and then the calls so far are boiled down to a checkpoint. It takes their place one frame later, so
//! that the last two frames are always whole.

mod checkpoint;
mod needs;

use std::ops::Range;

use super::driver::Driver;
use super::{Call, Recording, State};
use checkpoint::Checkpoint;

/// Frames are left alone until they hold this much.
const LIGHT_BYTES: usize = 32 << 10;
/// Reading images back is slow, so a program that draws into them gets a checkpoint less often.
const FRAMES_BETWEEN_READS: usize = 8;
const HEAVY_BYTES: usize = 32 << 20;
/// A frame that grows past this is cut too, so a program need not mark its frames.
const MOST_BYTES: usize = 96 << 20;

#[derive(Default)]
pub struct History {
    checkpoint: Option<Checkpoint>,
    /// The calls that the checkpoint covers, and what is to take their place.
    covered: Range<usize>,
    replacement: Option<Vec<Call>>,
    /// Since the last checkpoint.
    bytes: usize,
    frames: usize,
    /// Its own size, and whether it had to read images back.
    kept_calls: usize,
    had_to_read: bool,
}

impl History {
    /// Counts a call that has just been recorded.
    #[inline]
    pub fn note(&mut self, weight: usize, recording: &mut Recording, driver: &Driver, state: &State) {
        self.bytes += size_of::<Call>() + weight;
        if self.bytes > MOST_BYTES {
            self.replace(recording);
            self.cover(recording, driver, state, true);
        }
    }

    /// Call it before the new frame's start is recorded, and before the canvas is wiped.
    pub fn end_frame(&mut self, recording: &mut Recording, driver: &Driver, state: &State) {
        self.replace(recording);
        self.frames += 1;
        if recording.frame_starts.len() < 2 {
            // The set-up and the first frame stay whole.
            (self.bytes, self.frames) = (0, 0);
            return;
        }
        let is_due = match self.had_to_read {
            true => self.frames >= FRAMES_BETWEEN_READS || self.bytes > HEAVY_BYTES,
            // Listing the checkpoint's calls again must not cost more than the new ones do.
            false => self.bytes + 1024 * self.frames > LIGHT_BYTES.max(self.kept_calls * size_of::<Call>()),
        };
        if is_due {
            self.cover(recording, driver, state, state.canvas.preserve_drawing_buffer);
        }
    }

    #[cold]
    fn cover(&mut self, recording: &mut Recording, driver: &Driver, state: &State, with_canvas: bool) {
        let checkpoint = self.checkpoint.get_or_insert_with(|| {
            let start = recording.frame_starts.iter().take(2).next_back().copied().unwrap_or(0);
            self.covered = start..start;
            Checkpoint::new(recording.state_before(start))
        });
        checkpoint.absorb(&recording.calls[self.covered.end..], &mut recording.used_earlier);
        self.had_to_read = checkpoint.save_contents(driver, state, with_canvas);
        recording.used_earlier.retain(|object| state.holds(*object));
        self.replacement = Some(checkpoint.calls());
        (self.covered.end, self.bytes, self.frames) = (recording.calls.len(), 0, 0);
    }

    fn replace(&mut self, recording: &mut Recording) {
        if let Some(calls) = self.replacement.take() {
            self.kept_calls = calls.len();
            recording.shorten(self.covered.clone(), calls);
            self.covered.end = self.covered.start + self.kept_calls;
        }
    }
}

//! Replays recorded calls, altered, in a private ES 3 context: the probe and the doctor's experiments.

mod fragments;
mod instrumented;
mod number;
mod probe;
mod programs;
mod replay;
mod show;
mod strokes;
#[cfg(test)]
mod tests;
mod variant;
mod vertices;
mod watch;

pub use fragments::{Fragment, decode};
pub use number::{number_json, number_text};
pub use probe::{Entry, Event, Probe, Query, Role, Which, to_bytes};
pub use replay::{Alteration, Parked, Replay, replay, replay_on};
pub use show::Shown;
pub use strokes::{last_draw_with, nth_draw};
pub use watch::{Mend, Sampling};

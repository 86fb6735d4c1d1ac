//! Replays recorded calls, altered, in a private ES 3 context: the probe and the doctor's experiments.

mod replay;

pub use replay::{Alteration, Replay, replay};

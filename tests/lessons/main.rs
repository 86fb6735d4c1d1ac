//! Lessons 1 to 13, run as a learner runs them, against colours worked out on the CPU.

mod broken;
#[path = "../common/mod.rs"]
mod common;
mod expected;
mod reference;
mod run;
mod sound;

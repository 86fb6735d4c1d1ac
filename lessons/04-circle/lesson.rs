//! A shape is a question about distance. The calls are lesson 3's.

use super::uniforms::Gradient;
use crate::scene::Step;

pub const STEPS: &[Step] =
    &[Step::new::<Gradient>("smoothstep"), Step::new::<Gradient>("if"), Step::new::<Gradient>("round")];

//! GLSL's types and functions. Only the last step needs calls that lesson 3 did not make.

mod samplers;

use super::uniforms::Gradient;
use crate::scene::Step;

pub const STEPS: &[Step] = &[
    Step::new::<Gradient>("scalars"),
    Step::new::<Gradient>("swizzles"),
    Step::new::<Gradient>("functions"),
    Step::new::<Gradient>("loops"),
    Step::new::<Gradient>("math"),
    Step::new::<Gradient>("geometry"),
    Step::new::<samplers::Samplers>("samplers").sized(800, 400),
];

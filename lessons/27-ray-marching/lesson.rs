//! A 3D scene with no mesh: each pixel walks along its own ray. The calls are lesson 6's.

use super::big_triangle::BigTriangle;
use crate::scene::Step;

pub const STEPS: &[Step] = &[
    Step::new::<BigTriangle>("marching"),
    Step::new::<BigTriangle>("light-and-shadow"),
    Step::new::<BigTriangle>("melting"),
];

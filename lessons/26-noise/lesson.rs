//! Clouds, coasts and stone out of arithmetic. The calls are lesson 6's: only the shaders change.

use super::big_triangle::BigTriangle;
use crate::scene::Step;

pub const STEPS: &[Step] = &[
    Step::new::<BigTriangle>("hash"),
    Step::new::<BigTriangle>("value-noise"),
    Step::new::<BigTriangle>("octaves"),
    Step::new::<BigTriangle>("terrain"),
    Step::new::<BigTriangle>("warp"),
];

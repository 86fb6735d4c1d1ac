//! `step`, `smoothstep` and `mix` turn numbers into edges and colours. The calls are lesson 6's.

use super::big_triangle::BigTriangle;
use crate::scene::Step;

pub const STEPS: &[Step] = &[
    Step::new::<BigTriangle>("band"),
    Step::new::<BigTriangle>("phase"),
    Step::new::<BigTriangle>("step"),
    Step::new::<BigTriangle>("smoothstep"),
    Step::new::<BigTriangle>("mix"),
    Step::new::<BigTriangle>("portable-band"),
];

//! A circle that is round and centred on any canvas. The calls are lesson 6's.

use super::big_triangle::BigTriangle;
use crate::scene::Step;

pub const STEPS: &[Step] = &[
    Step::new::<BigTriangle>("hard-edge"),
    Step::new::<BigTriangle>("soft-edge"),
    Step::new::<BigTriangle>("no-aspect"),
    Step::new::<BigTriangle>("centered"),
    Step::new::<BigTriangle>("field"),
];

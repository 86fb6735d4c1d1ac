//! Three tests that corner a fault, then six faults to try them on.

mod clock;
mod time_set_once;
mod zero_to_one;

use super::big_triangle::BigTriangle;
use super::colored_triangle::Triangle;
use super::solid_color::SolidColor;
use crate::scene::Step;

pub const STEPS: &[Step] = &[
    Step::new::<SolidColor>("flat-red"),
    Step::new::<Triangle>("red-triangle").sized(600, 400),
    Step::new::<BigTriangle>("value-as-gray"),
    Step::new::<zero_to_one::ZeroToOne>("zero-to-one").broken(),
    Step::new::<BigTriangle>("undeclared").broken(),
    Step::new::<Triangle>("misspelt-varying").sized(600, 400).broken(),
    Step::new::<SolidColor>("no-version").broken(),
    Step::new::<time_set_once::TimeSetOnce>("time-set-once").broken(),
    Step::new::<clock::WallClock>("wall-clock").broken(),
    Step::new::<clock::WrappedClock>("wrapped-clock"),
];

//! `gl_FragCoord` tells each pixel where it is. The calls are lesson 1's.

use super::solid_color::SolidColor;
use crate::scene::Step;

pub const STEPS: &[Step] = &[Step::new::<SolidColor>("divided"), Step::new::<SolidColor>("tiles")];

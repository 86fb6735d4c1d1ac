//! The vertex shader hands values to the fragment shader. The calls are lesson 1's.

use super::solid_color::SolidColor;
use crate::scene::Step;

pub const STEPS: &[Step] =
    &[Step::new::<SolidColor>("red"), Step::new::<SolidColor>("uv"), Step::new::<SolidColor>("grid")];

//! Lesson 10's triangle once more. The other files here draw it with nothing of ours.

use super::colored_triangle::Triangle;
use crate::scene::Step;

pub const STEPS: &[Step] =
    &[Step::new::<Triangle>("page").sized(600, 400), Step::new::<Triangle>("rust").sized(600, 400)];

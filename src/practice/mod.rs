//! Exercises that grade themselves, and say what is wrong.

mod archive;
mod check;
mod class;
mod distribute;
mod drawing;
mod exercise;
mod folder;
mod format;
mod grader;
mod handout;
mod image;
mod judge;
mod likeness;
mod live;
mod names;
mod pack;
mod remarks;
mod rules;
mod submission;
mod trial;
mod verdict;

pub use check::{Checked, check_pack};
pub use class::{Marks, Scheme, grade_class};
pub use distribute::hand_out;
pub use exercise::Exercise;
pub use folder::Folder;
pub use format::points;
pub use judge::{Detail, serve};
pub use live::{Action, LiveGrader, Standing, View};
pub use names::readable;
pub use pack::Pack;
pub use submission::Submission;
pub use verdict::Verdict;

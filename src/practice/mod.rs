//! Exercises that grade themselves, and say what is wrong.

mod class;
mod coach;
mod easel;
mod exercise;
mod folder;
mod format;
mod grader;
mod image;
mod judge;
mod likeness;
mod trial;
mod verdict;

pub use class::grade_class;
pub use coach::{Action, Coach, Standing, View};
pub use exercise::{Exercise, exercises};
pub use folder::Folder;
pub use grader::Detail;
pub use judge::serve;
pub use verdict::Verdict;

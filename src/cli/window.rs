//! Opens the window.

use super::options::DrawArgs;
use super::{Common, Status};
use crate::diagnostic::Error;
use crate::subject::Subject;

pub fn has_display() -> bool {
    false
}

pub(super) fn open(_: Subject, _: &DrawArgs, _bare: bool, _trace: bool, _: Common) -> Result<Status, Error> {
    unreachable!("there is no display")
}

/// `glessons` with no arguments.
pub(super) fn open_course(_: Common) -> Result<Status, Error> {
    unreachable!("there is no display")
}

/// `glessons worker window`.
pub fn serve() {}

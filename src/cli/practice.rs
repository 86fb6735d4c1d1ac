//! `glessons practice`.

use super::{Common, Status};
use crate::diagnostic::{Error, Text};

#[derive(clap::Args)]
pub struct Args {}

pub(super) fn execute(_: Args, _: Common) -> Result<Status, Error> {
    Err(Error(Text::new("this command is not built yet", "此命令尚未实现")))
}

/// `glessons worker grader`.
pub fn serve() {}

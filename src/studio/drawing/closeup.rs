//! A closer look at one call, one pixel or one vertex of the last frame.

use serde::{Deserialize, Serialize};

use super::state::{self, Group};
use crate::diagnostic::{Error, Text};
use crate::inspect::{self, Probe, Query, Which};
use crate::picture::{Alpha, Picture};
use crate::runner::Session;

pub(super) const NOTHING_DRAWN: Text = Text::new("nothing has been drawn", "还没有画出任何内容");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Focus {
    /// By its place in the trace.
    Call(usize),
    /// Counted from the bottom left.
    Pixel(u32, u32),
    /// The vertex nearest to this pixel, of the draw that decided it.
    Vertex(u32, u32),
}

#[derive(Serialize, Deserialize)]
pub enum Closeup {
    /// The state just after the call.
    Call(Vec<Group>),
    Pixel(Box<Probe>),
    Failed(Error),
}

impl Focus {
    /// What there is to say, and the picture to show meanwhile if it is not the finished one.
    pub(super) fn look(&self, session: Option<&Session>) -> (Closeup, Option<Picture>) {
        let looked = session.ok_or(Error(NOTHING_DRAWN)).and_then(|session| match *self {
            Self::Call(index) => Ok(after_call(session, index)),
            Self::Pixel(x, y) => {
                let picture = session.picture().ok_or(NOTHING_DRAWN)?;
                Ok((Closeup::Pixel(session.probe(&Query::at(x, y), &picture)?.into()), None))
            }
            Self::Vertex(x, y) => {
                let pixel = session.probe(&Query::at(x, y), &session.picture().ok_or(NOTHING_DRAWN)?)?;
                let (near, draw) =
                    (Which::Near([x as f32, y as f32]), pixel.draw.map(|draw| draw.number as usize));
                Ok((Closeup::Pixel(session.probe_vertex(near, draw, false)?.into()), None))
            }
        });
        looked.unwrap_or_else(|error| (Closeup::Failed(error), None))
    }
}

fn after_call(session: &Session, index: usize) -> (Closeup, Option<Picture>) {
    let (trace, recording) = (session.gl().trace(), session.gl().recording());
    let so_far = &trace[..trace.len().min(index + 1)];
    // The trace has skipped calls that the recording lacks, and lacks the earlier frames that it has.
    let in_frame = so_far.last().is_some_and(|call| call.in_frame);
    let start = recording.frame(0).filter(|_| in_frame).map_or(0, |frame| frame.start);
    let end = start + so_far.iter().filter(|call| call.in_frame == in_frame && !call.skipped).count();
    // The state is worth showing even on a driver that cannot replay.
    let picture = inspect::replay(&recording, |replay| replay.picture_before(end)).ok();
    let picture = picture.map(|picture| session.present(&picture, Alpha::Opaque).into_owned());
    (Closeup::Call(state::describe(&recording.state_before(end))), picture)
}

//! Captures what the vertex shader gave, for a draw that covers no pixel.

use super::{Tried, switches};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::geometry;
use crate::inspect::Replay;

const MOST_VERTICES: usize = 16_384;

pub fn cause(case: &Case, replay: &mut Replay, drawn: &Drawn) -> Tried {
    let positions = replay.positions(drawn.index, MOST_VERTICES)?;
    if positions.is_empty() {
        return Ok(None);
    }
    let found = match geometry::fault(case, drawn, &positions) {
        Some(found) => found,
        None => switches::hiding(case, replay, drawn)?
            .unwrap_or_else(|| geometry::near_miss(case, drawn, &positions)),
    };
    Ok(Some(geometry::with_positions(found, drawn, &positions)))
}

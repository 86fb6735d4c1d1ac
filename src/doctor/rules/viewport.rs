//! A viewport or scissor box that does not fit what is drawn into.

use super::suspicion;
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::show::{self, THE_DRAW};

const SET_HERE: Text = Text::new("last set here", "上一次在这里设置");

pub fn empty(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let (width, height) = drawn.state.target_size();
    let misses = |[x, y, across, up]: [i32; 4]| {
        x.max(0) >= x.saturating_add(across).min(width) || y.max(0) >= y.saturating_add(up).min(height)
    };
    let hiding = |drawn: &Drawn| {
        let scissor =
            drawn.is_enabled(glow::SCISSOR_TEST).then_some(("scissor", drawn.state.pipeline.scissor));
        [("viewport", drawn.state.pipeline.viewport)]
            .into_iter()
            .chain(scissor)
            .find(|(_, rectangle)| misses(*rectangle))
    };
    // One panel among several may be scrolled out of sight, or squeezed to nothing.
    let (call, rectangle) = hiding(drawn)?;
    let alike =
        case.draws().filter(|other| other.target() == drawn.target()).all(|other| hiding(other).is_some());
    let (rectangle, size) = (show::numbers(&rectangle), show::size((width, height)));
    alike.then(|| {
        fill!(EMPTY_BOX, call = call, rectangle = rectangle, size = size, width = width, height = height)
            .at(case.place_of(Slot::Setting(call), drawn))
            .with_related(case.place(drawn.index), THE_DRAW)
            .with_call(call)
    })
}

/// Every draw into a target uses a viewport that starts in its corner and has another size.
pub fn mismatch(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let viewport = drawn.state.pipeline.viewport;
    let (width, height) = drawn.state.target_size();
    // The second is the corner and size of clip space.
    let ([0, 0, across, up] | [-1, -1, across @ ..=2, up]) = viewport else { return None };
    let mut others = case.draws().filter(|other| other.target() == drawn.target());
    if (across, up) == (width, height) || others.any(|other| other.state.pipeline.viewport != viewport) {
        return None;
    }
    let (viewport, size, target) =
        (show::size((across, up)), show::size((width, height)), show::target(drawn.target()));
    let set = case.log.last_before(Slot::Setting("viewport"), drawn.index);
    let found = fill!(
        VIEWPORT_MISMATCH,
        viewport = viewport,
        target = target,
        size = size,
        width = width,
        height = height
    )
    .at(case.place(drawn.index))
    .with_related(set.map(|call| case.place(call)), SET_HERE)
    .with_call("viewport");
    // With one side right, it may be meant to keep a shape square.
    Some(if across == width || up == height { suspicion(found) } else { found })
}

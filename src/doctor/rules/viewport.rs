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
    if across <= width && up <= height && case.is_measurement(drawn) {
        return None;
    }
    let set = case.log.last_before(Slot::Setting("viewport"), drawn.index);
    let (viewport, size) = (show::size((across, up)), show::size((width, height)));
    let resize = case.log.last_before(Slot::Setting("resizeCanvas"), drawn.index);
    if let Some(resize) = resize.filter(|resize| drawn.target().is_none() && set < Some(*resize)) {
        let found = fill!(RESIZED_PAST_VIEWPORT, size = size, viewport = viewport).at(case.place(resize));
        return Some(found.with_related(set.map(|call| case.place(call)), SET_HERE).with_call("viewport"));
    }
    let found = fill!(
        VIEWPORT_MISMATCH,
        viewport = viewport,
        target = show::target(drawn.target()),
        size = size,
        width = width,
        height = height
    )
    .with_call("viewport");
    let canvas = drawn.state.canvas;
    let mut sizes = case
        .kept
        .iter()
        .map(|other| other.state.target_size())
        .chain([(canvas.width as i32, canvas.height as i32)]);
    let is_another_s = sizes.any(|size| size == (across, up));
    let found = match set.filter(|_| !is_another_s && case.is_script()) {
        Some(set) => found.at(case.place(set)).with_related(case.place(drawn.index), THE_DRAW),
        None => found.at(case.place(drawn.index)).with_related(set.map(|call| case.place(call)), SET_HERE),
    };
    // A half or a quarter of the target may be meant, and so may a square with one side right.
    let is_part = |part: i32, whole: i32| part > 2 && (1..=4).any(|pieces| whole / pieces == part);

    let is_shown_size = case.page.and_then(|page| page.shown_size) == Some((across as u32, up as u32));
    // A framebuffer may be taken from a pool, and larger than is needed.
    let is_pooled = drawn.target().is_some() && across <= width && up <= height && across > 2;
    let may_be_meant =
        is_pooled || is_part(across, width) && is_part(up, height) || across == width || up == height;
    Some(if may_be_meant && !is_another_s && !is_shown_size { suspicion(found) } else { found })
}

/// Only CSS gives the canvas a size.
pub fn stretched(case: &Case) -> Option<Diagnostic> {
    let (page, canvas) = (case.page?, case.end.canvas);
    let (width, height) = page.shown_size.filter(|_| (canvas.width, canvas.height) == (300, 150))?;
    let found = fill!(
        STRETCHED_BY_CSS,
        size = show::size((300, 150)),
        shown = show::size((width as i32, height as i32))
    );
    // Boxes of flat colour look the same at any size.
    let is_stretched = (width >= 450 || height >= 225) && !case.look.as_ref()?.is_boxy();
    is_stretched
        .then(|| found.at(page.element.clone().or_else(|| Some(case.place(*case.draw_calls.last()?)))))
}

//! Positions that can be told with no experiment, because the vertex shader only passes them on.

use super::suspicion;
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Severity, fill};
use crate::doctor::case::{BufferInput, Case, Drawn};
use crate::doctor::geometry::{self, Position};
use crate::doctor::log::Slot;
use crate::doctor::mend::Mend;
use crate::doctor::names;
use crate::doctor::shader::{self, Code};
use crate::doctor::show::{FILLED_HERE, THE_DRAW};
use crate::gl::{Compiled, Draw, Value, constants};
use crate::inspect;
use crate::language::Stage;
use crate::language::glsl::{Callee, Expr, ExprKind, Storage};

const MOST_VERTICES: usize = 96;

/// What `gl_Position` is put together from, where one line gives all of it.
fn position_parts(code: &Compiled) -> Option<&[Expr]> {
    let ExprKind::Assign(None, target, value) = &code.result_write()?.kind else { return None };
    let is_only_write = matches!(target.kind, ExprKind::Variable(id) if code.analysis.tree[id].writes == 1);
    is_only_write.then(|| match &value.kind {
        ExprKind::Call { callee: Callee::Constructor, arguments, .. } => &arguments[..],
        _ => std::slice::from_ref(&**value),
    })
}

/// `gl_Position` at each vertex drawn, where that is just an attribute filled out with constants.
fn positions(drawn: &Drawn) -> Option<Vec<Position>> {
    let count = usize::try_from(drawn.draw.count).ok().filter(|count| (1..=MOST_VERTICES).contains(count))?;
    let code = drawn.shader(Stage::Vertex)?;
    let (tree, (first, rest)) = (&code.analysis.tree, position_parts(code)?.split_first()?);
    let ExprKind::Variable(id) = first.kind else { return None };
    let input = drawn
        .buffer_inputs()
        .find(|input| tree[id].storage == Storage::Attribute && *input.attribute.name == *tree[id].name)?;
    let constants = rest.iter().map(shader::constant).collect::<Option<Vec<_>>>()?.concat();
    let mut filler = [0.0, 0.0, 0.0, 1.0];
    let given = usize::from(input.attribute.ty.rows);
    filler.iter_mut().skip(given).zip(constants).for_each(|(slot, constant)| *slot = constant as f32);

    let data = input.first_vertices(MOST_VERTICES);
    let position = |index: u32| {
        let mut position = filler;
        position
            .iter_mut()
            .zip(data.get(index as usize)?)
            .take(given)
            .for_each(|(slot, number)| *slot = *number);
        (input.divisor == 0).then_some(position)
    };
    match drawn.draw.index_type {
        Some(_) => drawn.state.vertices.indices(drawn.draw, drawn.state.canvas.api).map(position).collect(),
        None => (drawn.draw.start as u32..).take(count).map(position).collect(),
    }
}

/// Drivers differ in what they draw with a w of 0 or a NaN, so the picture cannot be relied on to show it.
pub fn nowhere(_: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let code = drawn.shader(Stage::Vertex)?;
    if let Some(positions) = positions(drawn) {
        let kind = geometry::wrong_w(drawn, &positions)?;
        return Some(geometry::with_positions(fill!(kind).at(code.result()), drawn, &positions));
    }
    let [_, .., last] = position_parts(code)? else { return None };
    (shader::constant(last)?.iter().all(|number| *number == 0.0)).then(|| fill!(W_IS_ZERO).at(code.result()))
}

/// The picture is not blank, so no experiment would look for this.
pub fn unseen(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    case.draws().nth(1)?;
    let positions = positions(drawn)?;
    let found = geometry::with_positions(geometry::fault(case, drawn, &positions)?, drawn, &positions);
    // One shape among several may be out of sight, or turned away, on purpose.
    Some(if found.is_any(&[&OFF_SCREEN, &CULLED]) { suspicion(found) } else { found })
}

/// The triangles of a flat shape do not all run the same way, so culling leaves a hole in it.
pub fn partly_culled(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let positions = drawn.is_enabled(glow::CULL_FACE).then(|| positions(drawn))??;
    let is_flat = positions.iter().all(|position| position[2..] == positions[0][2..]);
    let areas = geometry::areas(drawn.draw.mode, &positions);
    let clockwise = areas.iter().filter(|area| **area < 0.0).count();
    (is_flat && clockwise > 0 && areas.iter().any(|area| *area > 0.0)).then(|| {
        let found = fill!(PARTLY_CULLED, clockwise = clockwise, count = areas.len());
        // The two halves of a rectangle are not meant to differ.
        let found =
            if areas.len() == 2 && case.is_script() { found.with_severity(Severity::Warning) } else { found };
        geometry::at_source(found, case, drawn, &positions).with_related(case.place(drawn.index), THE_DRAW)
    })
}

/// A rectangle's corners are listed round it for a strip, or across it for a fan.
pub fn crossed(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let Draw {
        mode: mode @ (glow::TRIANGLE_STRIP | glow::TRIANGLE_FAN),
        start,
        count: 4,
        index_type: None,
        ..
    } = drawn.draw
    else {
        return None;
    };
    let code = drawn.shader(Stage::Vertex)?;
    let written = code.result_write()?;
    let places = |input: &BufferInput| {
        written
            .find_variable_part(&|part| {
                shader::passed_on(code, part).is_some_and(|read| *read.name == *input.attribute.name)
            })
            .is_some()
    };
    let input =
        drawn.buffer_inputs().find(|input| input.divisor == 0 && input.pointer.size >= 2 && places(input))?;
    let corners: Vec<Position> = input
        .first_vertices(start as usize + 4)
        .iter()
        .skip(start as usize)
        .map(|corner| [corner[0], corner[1], 0.0, 1.0])
        .collect();
    let is_crossed =
        |mode| matches!(geometry::areas(mode, &corners)[..], [first, second] if first * second < 0.0);
    let fitting = if mode == glow::TRIANGLE_STRIP { glow::TRIANGLE_FAN } else { glow::TRIANGLE_STRIP };
    (is_crossed(mode) && !is_crossed(fitting)).then(|| {
        let [mode, fitting] = [mode, fitting].map(|mode| Value::Constant(mode, &constants::MODES));
        let found = fill!(CORNERS_CROSSED, mode = mode, fitting = fitting).at(case.place(drawn.index));
        found
            .with_related(case.place_of(Slot::Filled(input.buffer.into()), drawn), FILLED_HERE)
            .with_call(case.name(drawn.index))
    })
}

/// Rectangles that are each listed as two whole triangles are drawn as a strip or a fan.
pub fn joined_up(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let Draw { mode: mode @ (glow::TRIANGLE_STRIP | glow::TRIANGLE_FAN), start, count: 6.., .. } = drawn.draw
    else {
        return None;
    };
    let count = Some(drawn.draw.count as usize).filter(|count| count.is_multiple_of(3))?.min(MOST_VERTICES);
    let is_list = |vertices: Vec<Vec<f32>>| {
        let distinct =
            |some: &[Vec<f32>]| (0..some.len()).filter(|at| !some[..*at].contains(&some[*at])).count();
        // A strip repeats a vertex only to jump, and then at once.
        let rectangles = vertices
            .chunks_exact(6)
            .filter(|six| distinct(six) == 4 && six.chunks(3).all(|three| distinct(three) == 3));
        rectangles.count() * 12 > count
    };
    let is_listed = match drawn.draw.index_type {
        Some(_) => {
            let indices = drawn.state.vertices.indices(drawn.draw, drawn.state.canvas.api);
            is_list(indices.take(count).map(|index| vec![index as f32]).collect())
        }
        None => drawn
            .buffer_inputs()
            .find(|input| input.divisor == 0 && !names::is_color(&input.attribute.name))
            .is_some_and(|input| {
                is_list(
                    input.first_vertices(start as usize + count).into_iter().skip(start as usize).collect(),
                )
            }),
    };
    let found = fill!(LIST_JOINED_UP, mode = Value::Constant(mode, &constants::MODES));
    let found = found.at(case.place(drawn.index)).with_call(case.name(drawn.index));
    is_listed.then(|| {
        Mend::of(case).redraw(drawn, Draw { mode: glow::TRIANGLES, ..drawn.draw }).effect().proves(found)
    })?
}

/// A solid shape fits the picture from side to side, and not from front to back. Only a script's run bears the cost.
pub fn cut_by_depth(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    (case.is_script()
        && drawn.target().is_none()
        && drawn.is_solid()
        && case.canvas_draws().count() <= 3
        && case.spend_a_try())
    .then_some(())?;
    let positions = inspect::replay(case.recording, |replay| replay.positions(drawn.index, 4096)).ok()?;
    let count = |test: fn(&Position) -> bool| positions.iter().filter(|position| test(position)).count();
    let (cut, within) =
        (count(|[.., z, w]| z.abs() > 1.001 * w), count(|[x, y, _, w]| x.abs().max(y.abs()) <= 1.5 * w));
    (within == positions.len() && cut * 10 > within && cut < within).then(|| {
        let found = fill!(CUT_BY_DEPTH, cut = cut, count = within)
            .at(drawn.shader(Stage::Vertex).and_then(Code::result));
        geometry::at_matrix(found, case, drawn, &positions)
    })
}

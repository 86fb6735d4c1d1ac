//! Why a draw covers no pixel, from the positions of its vertices.

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Kind, Text, fill};
use crate::doctor::camera::{Camera, transforms};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::shader::Code;
use crate::doctor::show;
use crate::language::Stage;

const POSITIONS: Text = Text::new("`gl_Position` is {values}", "`gl_Position` 是 {values}");
const FIRST_POSITIONS: Text = Text::new(
    "for the first of {count} vertices, `gl_Position` is {values}",
    "共 {count} 个顶点，最前面几个的 `gl_Position` 是 {values}",
);
const DISTANCES: Text = Text::new(
    "the vertices are from {least} to {most} in front of it",
    "各顶点在它前方 {least} 到 {most} 处",
);
const WRITTEN: Text = Text::new("the position is written here", "位置在这里写入");
const ALL_ZEROS: Text = Text::new("`{name}` is set to 0", "`{name}` 被设成了 0");
const CLOCKWISE: Text = Text::new("clockwise", "顺时针");
const ANTICLOCKWISE: Text = Text::new("anticlockwise", "逆时针");

pub type Position = [f32; 4];

/// What keeps every shape of a draw from view, whatever its switches but culling.
pub fn fault(case: &Case, drawn: &Drawn, positions: &[Position]) -> Option<Diagnostic> {
    let areas = areas(drawn.draw.mode, positions);
    if let Some(kind) = wrong_w(drawn, positions) {
        let found = fill!(kind).at(drawn.shader(Stage::Vertex)?.result());
        Some(if std::ptr::eq(kind, &W_IS_ZERO) || found.is(&POSITION_NOT_FINITE) {
            found
        } else {
            at_matrix(found, case, drawn, positions)
        })
    } else if let Some(kind) = out_of_view(drawn, positions).or_else(|| flat(&areas)) {
        Some(at_source(fill!(kind), case, drawn, positions))
    } else {
        culled(case, drawn, &areas)
    }
}

/// For a draw that has no such fault, and still covers no pixel.
pub fn near_miss(case: &Case, drawn: &Drawn, positions: &[Position]) -> Diagnostic {
    let in_view = positions.iter().any(|&[x, y, z, w]| x.abs().max(y.abs()).max(z.abs()) <= w);
    at_source(fill!(if in_view { &TOO_SMALL } else { &OFF_SCREEN }), case, drawn, positions)
}

pub fn with_positions(found: Diagnostic, drawn: &Drawn, positions: &[Position]) -> Diagnostic {
    let is_read = |name: &str| drawn.shader(Stage::Vertex).is_some_and(|code| code.uses(name));
    let values = Text::list(positions.iter().take(4).map(|position| show::numbers(position)));
    let seen = if positions.len() > 4 { FIRST_POSITIONS } else { POSITIONS };
    let mut found = found.with_evidence(fill!(seen, count = drawn.draw.count, values = values));
    for (uniform, _, numbers) in drawn.uniforms().filter(|(uniform, ..)| is_read(&uniform.name)) {
        if numbers.is_some_and(|numbers| numbers.iter().all(|number| *number == 0.0)) && !uniform.is_sampler()
        {
            found = found.with_evidence(fill!(ALL_ZEROS, name = uniform.name));
        }
    }
    found
}

/// The data is at fault where the vertex shader only passes it on, and otherwise the shader is.
pub fn at_source(found: Diagnostic, case: &Case, drawn: &Drawn, positions: &[Position]) -> Diagnostic {
    let written = drawn.shader(Stage::Vertex).and_then(Code::result);
    let passed_on = drawn.buffer_inputs().filter(|input| input.pointer.size >= 2).find(|input| {
        let vertices = input.first_vertices(256);
        let is_in_data = |at: &Position| {
            vertices.iter().any(|vertex| {
                at.starts_with(&vertex[..vertex.len().min(3)]) && (vertex.len() > 2 || at[2] == 0.0)
            })
        };
        positions.iter().take(16).all(is_in_data)
    });
    match passed_on {
        Some(input) => {
            let data = case.place_of(Slot::Filled(input.buffer.into()), drawn);
            found.at(data).with_related(written, WRITTEN).with_call("bufferData")
        }
        None => at_matrix(found.at(written), case, drawn, positions),
    }
}

/// Moves a finding from the shader's line to the matrix that puts the shape there, and says what the camera sees.
pub fn at_matrix(found: Diagnostic, case: &Case, drawn: &Drawn, positions: &[Position]) -> Diagnostic {
    let all = transforms(case, drawn);
    let camera = all.iter().find_map(|transform| Some((transform, Camera::of(transform.matrix)?)));
    let end = |pick: fn(f32, f32) -> f32| positions.iter().map(|[.., w]| *w).reduce(pick).unwrap_or_default();
    let is_cut =
        |camera: &Camera| end(f32::min) > 0.0 && (end(f32::max) > camera.far || end(f32::min) < camera.near);
    let mover = all
        .iter()
        .filter(|transform| Camera::of(transform.matrix).is_none())
        .max_by_key(|transform| transform.set);
    let lens = camera
        .as_ref()
        .filter(|(_, camera)| is_cut(camera) || mover.is_none())
        .map(|(transform, _)| *transform);
    let Some(blamed) = lens.or(mover) else { return found };
    let written = found.place.clone();
    let found =
        found.at(case.place(blamed.set)).with_related(written, WRITTEN).with_call(case.name(blamed.set));
    camera.into_iter().fold(found, |found, (transform, camera)| {
        let distances =
            fill!(DISTANCES, least = show::number(end(f32::min)), most = show::number(end(f32::max)));
        found.with_evidence(camera.describe(transform.name)).with_evidence(distances)
    })
}

pub fn wrong_w(drawn: &Drawn, positions: &[Position]) -> Option<&'static Kind> {
    let all = |test: fn(&Position) -> bool| positions.iter().all(test);
    if positions.iter().flatten().any(|number| !number.is_finite()) {
        Some(&POSITION_NOT_FINITE)
    } else if all(|[.., w]| *w == 0.0) && !all(|position| *position == [0.0; 4]) {
        let has_camera = drawn.uniforms().any(|(uniform, _, matrix)| {
            uniform.ty.columns == 4
                && matrix.is_some_and(|matrix| matrix.get(11).is_some_and(|tilt| *tilt != 0.0))
        });
        Some(if has_camera { &AT_THE_EYE } else { &W_IS_ZERO })
    } else {
        all(|[.., w]| *w < 0.0).then_some(&BEHIND_CAMERA)
    }
}

/// Every vertex is beyond the same side of clip space.
fn out_of_view(drawn: &Drawn, positions: &[Position]) -> Option<&'static Kind> {
    let beyond =
        |axis: usize| [1.0, -1.0].iter().any(|sign| positions.iter().all(|at| sign * at[axis] > at[3]));
    let (width, height) = drawn.state.target_size();
    let in_pixels =
        |&[x, y, _, w]: &Position| w == 1.0 && x.min(y) >= 0.0 && x.max(y) <= 8.0 * width.max(height) as f32;
    let is_far = positions.iter().any(|[x, y, ..]| x.max(*y) >= 16.0);
    if is_far && positions.iter().all(in_pixels) {
        Some(&IN_PIXELS)
    } else if beyond(0) || beyond(1) {
        Some(&OFF_SCREEN)
    } else {
        beyond(2).then_some(&OUT_OF_DEPTH)
    }
}

/// Twice each triangle's area in clip space: positive where it runs anticlockwise.
pub fn areas(mode: u32, positions: &[Position]) -> Vec<f32> {
    let area = |corners: [usize; 3]| {
        let [a, b, c] =
            corners.map(|corner| glam::Vec4::from(positions[corner])).map(|at| glam::vec3(at.x, at.y, at.w));
        a.dot(b.cross(c))
    };
    let thirds = 2..positions.len();
    match mode {
        glow::TRIANGLES => thirds.step_by(3).map(|third| area([third - 2, third - 1, third])).collect(),
        glow::TRIANGLE_STRIP => {
            thirds.map(|third| area([third - 2 + third % 2, third - 1 - third % 2, third])).collect()
        }
        glow::TRIANGLE_FAN => thirds.map(|third| area([0, third - 1, third])).collect(),
        _ => Vec::new(),
    }
}

/// Less than the rounding of corners that lie in a line.
const NO_AREA: f32 = 1e-7;

fn flat(areas: &[f32]) -> Option<&'static Kind> {
    (!areas.is_empty() && areas.iter().all(|area| area.abs() < NO_AREA)).then_some(&DEGENERATE)
}

fn culled(case: &Case, drawn: &Drawn, areas: &[f32]) -> Option<Diagnostic> {
    let pipeline = &drawn.state.pipeline;
    let face = |area: &f32| {
        if (*area > 0.0) == (pipeline.front_face == glow::CCW) { glow::FRONT } else { glow::BACK }
    };
    let mut areas = areas.iter().filter(|area| area.abs() >= NO_AREA).peekable();
    let winding = if **areas.peek()? > 0.0 { ANTICLOCKWISE } else { CLOCKWISE };
    (drawn.is_enabled(glow::CULL_FACE) && areas.all(|area| face(area) == pipeline.cull_face)).then(|| {
        let call = if pipeline.cull_face == glow::BACK { "frontFace" } else { "cullFace" };
        let is_default = pipeline.cull_face == glow::BACK && pipeline.front_face == glow::CCW;
        fill!(CULLED, winding = winding)
            .at(case.place_of(
                if is_default { Slot::Switch(glow::CULL_FACE) } else { Slot::Setting(call) },
                drawn,
            ))
            .with_related(case.place(drawn.index), show::THE_DRAW)
            .with_call(call)
    })
}

//! Matrices given row by row, multiplied in the wrong order, or with nothing in them.

use super::blocks::{block_data, last_upload, offsets};
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, fill};
use crate::doctor::camera::{Camera, Transform, transforms};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::shader::{Code, built_in};
use crate::doctor::shader::{constant, passed_on};
use crate::doctor::{names, show};
use crate::gl::ActiveUniform;
use crate::language::Stage;
use crate::language::glsl::{Base, BinaryOp, Callee, Expr, ExprKind};

/// A transform keeps its translation in the last column, and ends its last row with 0, 0, 1.
pub fn transposed(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let is_transform =
        |uniform: &ActiveUniform| uniform.ty.columns > 2 && uniform.ty.columns == uniform.ty.rows;
    let plain = drawn.uniforms().filter(|(uniform, ..)| is_transform(uniform));
    let plain = plain.filter_map(|(uniform, slot, numbers)| {
        Some((uniform, numbers?, case.log.last_before(slot, drawn.index)?))
    });
    let members =
        drawn.interface()?.uniforms.iter().filter(|uniform| is_transform(uniform)).filter_map(|uniform| {
            let (buffer, data) = block_data(drawn, uniform.member?.block as usize)?;
            let read =
                |offset: usize| Some(f64::from(f32::from_ne_bytes(*data.get(offset..)?.first_chunk()?)));
            Some((
                uniform,
                offsets(uniform).map(read).collect::<Option<Vec<_>>>()?,
                last_upload(case, drawn, buffer)?,
            ))
        });
    let found = plain.chain(members).find_map(|(uniform, numbers, set)| {
        let side = usize::from(uniform.ty.rows);
        let column = &numbers[side * (side - 1)..side * side];
        let row: Vec<f64> = numbers[side - 1..].iter().step_by(side).take(side).copied().collect();
        let is_plain =
            |line: &[f64]| line[..side - 1].iter().all(|number| number.abs() < 1e-6) && line[side - 1] == 1.0;
        // A projection has its -1 in the last row.
        let is_projection = |line: &[f64]| line == [0.0, 0.0, -1.0, 0.0];
        // A plain move along the line of sight, transposed, would pass for a camera.
        let hides_camera = side == 4 && !is_plain(&row) && {
            let matrix = glam::Mat4::from_cols_array(&std::array::from_fn(|cell| numbers[cell] as f32));
            Camera::of(matrix).is_none() && Camera::of(matrix.transpose()).is_some()
        };
        ((hides_camera
            || is_plain(column) && !is_plain(&row)
            || is_projection(column) && !is_projection(&row))
            && !names::is_transposed_on_purpose(&uniform.name))
        .then(|| {
            let name = uniform.name.rsplit('.').next().unwrap_or_default();
            fill!(ROW_MAJOR, name = name, row = show::numbers(&row), column = show::numbers(column))
                .at(case.place(set))
                .with_call(case.name(set))
        })
    })?;
    (!expects_rows(drawn)).then_some(found)
}

/// Whether a shader multiplies as `vector * matrix`, or declares its matrices `row_major`.
fn expects_rows(drawn: &Drawn) -> bool {
    drawn.shaders().any(|shader| {
        let products = shader.parts(|part| {
            matches!(&part.kind, ExprKind::Binary(BinaryOp::Multiply, left, right)
                if matches!((left.ty.base, right.ty.base), (Base::Vector(..), Base::Matrix { columns: 3.., .. })))
        });
        let transposes = shader.parts(|part| matches!(built_in(part), Some(("transpose", _))));
!products.is_empty() || !transposes.is_empty()
}) || drawn.interface().is_some_and(|interface| interface.uniforms.iter().any(|uniform| uniform.member.is_some_and(|member| member.is_row_major)))
}

/// Each number of a matrix's constructor, where it is a constant.
fn cells(arguments: &[Expr]) -> Vec<Option<f64>> {
    let of = |argument: &Expr| match (constant(argument), &argument.kind) {
        (Some(numbers), _) => numbers.into_iter().map(Some).collect(),
        (None, ExprKind::Call { callee: Callee::Constructor, arguments, .. }) if arguments.len() > 1 => {
            cells(arguments)
        }
        (None, _) => vec![None; argument.ty.base.components()],
    };
    arguments.iter().flat_map(of).collect()
}

/// The vertex shader builds a transform as a textbook prints it.
pub fn written_by_rows(_: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let code = drawn.shader(Stage::Vertex)?;
    let built = code.parts(|part| {
        matches!(part.ty.base, Base::Matrix { columns: 3.., .. })
            && matches!(part.kind, ExprKind::Call { callee: Callee::Constructor, .. })
    });
    let found = built.into_iter().find_map(|matrix| {
        let ExprKind::Call { arguments, .. } = &matrix.kind else { return None };
        let cells = cells(arguments);
        let side = [3, 4]
            .into_iter()
            .find(|side| side * side == cells.len() && cells.len() == matrix.ty.base.components())?;
        let (last, column) = cells[side * (side - 1)..].split_last()?;
        let has_move = (0..side - 1).any(|column| cells[column * side + side - 1] != Some(0.0));
        let is_by_rows = *last == Some(1.0) && column.iter().all(|cell| *cell == Some(0.0)) && has_move;
        // A perspective made by hand copies z into w, and nothing else.
        let is_perspective = side == 4
            && cells[3] == Some(0.0)
            && cells[7] == Some(0.0)
            && cells[11].is_none_or(|tilt| tilt.abs() <= 1.0);
        let found = fill!(WRITTEN_BY_ROWS, ty = format!("mat{side}")).at(code.place(matrix.span)?);
        (is_by_rows && !is_perspective).then_some(found)
    })?;
    (!expects_rows(drawn)).then_some(found)
}

/// The factors of a product, from left to right.
fn factors(expr: &Expr) -> Vec<&Expr> {
    match &expr.kind {
        ExprKind::Binary(BinaryOp::Multiply, left, right) => [factors(left), factors(right)].concat(),
        _ => vec![expr],
    }
}

/// The vertex shader multiplies in an order that its matrices were not made for.
pub fn order(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let (code, all) = (drawn.shader(Stage::Vertex)?, transforms(case, drawn));
    all.first()?;
    let transform = |factor: &Expr| {
        all.iter().find(|transform| {
            passed_on(code, factor).is_some_and(|read| &*read.name == transform.name)
                && factor.ty.base.components() == transform.side * transform.side
        })
    };
    let products = code.parts(|part| {
        matches!(part.kind, ExprKind::Binary(BinaryOp::Multiply, ..))
            && matches!(part.ty.base, Base::Vector(..))
    });
    products.into_iter().find_map(|product| {
        let factors = factors(product);
        let is_projection = |transform: &&Transform| {
            Camera::of(transform.matrix).is_some_and(|camera| camera.is_projection_alone)
        };
        // A direction times a matrix is a way to undo its turn.
        let is_position = code.result_write().is_some_and(|write| write.span.contains(product.span));
        (is_position || case.is_blank()).then_some(())?;
        let found = if matches!(factors[0].ty.base, Base::Vector(..)) {
            let is_for_columns = |transform: &&Transform| {
                let last = transform.side - 1;
                let (row, column) = (transform.matrix.row(last), transform.matrix.col(last));
                let plain = glam::Mat4::IDENTITY.col(last);
                last > 1
                    && (row == plain && column != plain
                        || Camera::of(transform.matrix).is_some()
                            && Camera::of(transform.matrix.transpose()).is_none())
            };
            fill!(
                VECTOR_FIRST,
                name = factors[1..].iter().filter_map(|factor| transform(factor)).find(is_for_columns)?.name
            )
        } else {
            let outer = transform(factors[0]).filter(|outer| {
                Camera::of(outer.matrix).is_none()
                    && (outer.matrix.w_axis.z != 0.0 || outer.matrix.z_axis.z != 1.0)
            })?;

            let inner = factors[1..]
                .iter()
                .filter_map(|factor| transform(factor))
                .find(is_projection)
                .filter(|_| is_position)?;
            fill!(PROJECTION_INSIDE, name = inner.name, outer = outer.name)
        };
        Some(found.at(code.place(product.span)?))
    })
}

/// A move times a projection keeps the projection's last row.
pub fn backwards(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    transforms(case, drawn).into_iter().find_map(|Transform { name, matrix, set, .. }| {
        let row = matrix.row(3).to_array();
        let is_camera = Camera::of(matrix).is_some_and(|camera| {
            camera.is_projection_alone && matrix.z_axis.z < 0.0
                || camera.near > 0.0 && camera.far > camera.near
        });
        // An off-centre projection is sound, and has its depth as any other does.
        let is_off_centre =
            (-1.5..=-1.0).contains(&matrix.z_axis.z) && matrix.x_axis.z == 0.0 && matrix.y_axis.z == 0.0;
        (row == [0.0, 0.0, -1.0, 0.0] && !is_camera && !is_off_centre && case.is_blank()).then(|| {
            fill!(MULTIPLIED_BACKWARDS, name = name, row = show::numbers(&row))
                .at(case.place(set))
                .with_call(case.name(set))
        })
    })
}

pub fn flattening(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    transforms(case, drawn).into_iter().filter(|_| case.is_blank()).find_map(
        |Transform { name, matrix, set, .. }| {
            let is_lost =
                |axis: usize| matrix.row(axis).truncate().length() == 0.0 || matrix.col(axis).length() == 0.0;
            let (_, axis) = [(0, "x"), (1, "y")].into_iter().find(|(axis, _)| is_lost(*axis))?;
            let found =
                fill!(FLAT_MATRIX, name = name, axis = axis).at(case.place(set)).with_call(case.name(set));
            // A shape may grow from nothing.
            Some(
                if case.may_go_on()
                    && matrix.row(2).length() + matrix.row(3).length() > 0.0
                    && is_lost(0)
                    && is_lost(1)
                {
                    super::suspicion(found)
                } else {
                    found
                },
            )
        },
    )
}

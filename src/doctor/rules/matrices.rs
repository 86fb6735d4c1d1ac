//! Matrices given row by row.

use super::blocks::{block_data, last_upload, offsets};
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::shader::{Code, built_in};
use crate::doctor::{names, show};
use crate::gl::ActiveUniform;
use crate::language::glsl::{Base, BinaryOp, ExprKind};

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
        (is_plain(column) && !is_plain(&row) && !names::is_transposed_on_purpose(&uniform.name)).then(|| {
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

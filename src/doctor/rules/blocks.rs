//! Uniform blocks that read the wrong buffer, or data laid out the wrong way.

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::show;
use crate::gl::{ActiveUniform, Buffer};

const STRAY: Text = Text::new(
    "byte {offset} is padding, which the shader skips, yet it holds {value}",
    "第 {offset} 字节是着色器会跳过的填充，里面却放着 {value}",
);

/// The buffer that a block reads, and its bytes there.
pub fn block_data(drawn: &Drawn, block: usize) -> Option<(Buffer, &[u8])> {
    let vertices = &drawn.state.vertices;
    let range = vertices.uniform_ranges[drawn.state.programs.in_use()?.block_bindings[block] as usize]?;
    let size = drawn.interface()?.blocks[block].size;
    Some((range.buffer, vertices.data(range.buffer).get(range.offset..range.offset + size)?))
}

/// The offset in its block of each of a member's numbers.
pub fn offsets(uniform: &ActiveUniform) -> impl Iterator<Item = usize> {
    let (rows, each) = (usize::from(uniform.ty.rows), uniform.ty.components());
    uniform.member.into_iter().flat_map(move |member| {
        (0..uniform.word_count()).map(move |word| {
            let (element, column, row) = (word / each, word % each / rows, word % rows);
            let strides = element * member.array_stride as usize + column * member.matrix_stride as usize;
            member.offset as usize + strides + 4 * row
        })
    })
}

/// The last call that changed a buffer before a draw.
pub fn last_upload(case: &Case, drawn: &Drawn, buffer: Buffer) -> Option<usize> {
    let last = |slot| case.log.last_before(slot, drawn.index);
    last(Slot::Filled(buffer.into())).max(last(Slot::Patched(buffer.into())))
}

/// A block was left on the default point, and its buffer waits at another.
pub fn not_assigned(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let (program, points) = (drawn.state.programs.current?, &drawn.state.programs.in_use()?.block_bindings);
    let is_unread = |point: u32| {
        !points.contains(&point)
            && case.end.programs.programs.values().all(|other| !other.block_bindings.contains(&point))
    };
    let block = (0..points.len()).rfind(|block| !case.log.has(Slot::BlockBinding(program, *block as u32)))?;
    let ranges = drawn.state.vertices.uniform_ranges.iter().zip(0..);
    let point =
        ranges.filter(|(range, _)| range.is_some()).map(|(_, point)| point).find(|point| is_unread(*point));
    // With point 0 empty, any buffer is a better guess.
    let any =
        || drawn.state.vertices.uniform_ranges.iter().position(Option::is_some).filter(|point| *point > 0);
    let point = point.or_else(|| any().map(|point| point as u32))?;
    let found = fill!(BLOCK_NOT_ASSIGNED, name = drawn.interface()?.blocks[block].name, point = point);
    Some(found.at(case.place_of(Slot::Range(point), drawn)).with_call("uniformBlockBinding"))
}

/// There is data in a block's padding, and none beyond where tightly packed members would end.
pub fn packed_tightly(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let interface = drawn.interface()?;
    (0..interface.blocks.len()).find_map(|block| {
        let (buffer, data) = block_data(drawn, block)?;
        let words = data.as_chunks::<4>().0;
        let mut is_member = vec![false; words.len()];
        let members = interface
            .uniforms
            .iter()
            .filter(|uniform| uniform.member.is_some_and(|member| member.block as usize == block));
        for offset in members.flat_map(offsets) {
            *is_member.get_mut(offset / 4)? = true;
        }
        let used = words.iter().rposition(|word| *word != [0; 4])? + 1;
        let stray = (0..used).find(|word| !is_member[*word] && words[*word] != [0; 4])?;
        let upload = last_upload(case, drawn, buffer)?;
        (used <= is_member.iter().filter(|is_member| **is_member).count()).then(|| {
            let value = show::number(f32::from_ne_bytes(words[stray]));
            fill!(TIGHT_BLOCK, used = 4 * used, size = data.len())
                .at(case.place(upload))
                .with_evidence(fill!(STRAY, offset = 4 * stray, value = value))
                .with_call(case.name(upload))
        })
    })
}

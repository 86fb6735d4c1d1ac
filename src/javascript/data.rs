//! Bytes as literals: numbers where there are few enough to read, and otherwise members of `DATA`.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::Live;
use super::statement::Encoding;
use super::text::float;
use crate::gl::{Interface, pixels};
use crate::picture::{Alpha, Picture};

/// More bytes than this are not spelt out.
pub const MOST_BYTES: usize = 2048;

pub fn base64(bytes: &[u8]) -> String {
    format!("\"{}\"", STANDARD.encode(bytes))
}

pub fn png_address(picture: &Picture) -> String {
    let is_opaque = picture.pixels().iter().all(|pixel| pixel[3] == 255);
    let png = picture.to_png(if is_opaque { Alpha::Opaque } else { Alpha::Keep });
    address("image/png", &png)
}

pub fn address(media_type: &str, file: &[u8]) -> String {
    format!("\"data:{media_type};base64,{}\"", STANDARD.encode(file))
}

/// The typed array that holds numbers of this type.
pub fn array_type(data_type: u32) -> &'static str {
    match data_type {
        glow::FLOAT => "Float32Array",
        glow::BYTE => "Int8Array",
        glow::SHORT => "Int16Array",
        glow::INT => "Int32Array",
        glow::UNSIGNED_SHORT | glow::HALF_FLOAT => "Uint16Array",
        glow::UNSIGNED_INT => "Uint32Array",
        _ => "Uint8Array",
    }
}

/// A typed array, with `stride` bytes to a line.
pub fn array(bytes: &[u8], data_type: u32, stride: usize) -> String {
    let size = pixels::type_size(data_type);
    let number = |bytes: &[u8]| match data_type {
        glow::INT => bytemuck::pod_read_unaligned::<i32>(bytes).to_string(),
        glow::UNSIGNED_INT => bytemuck::pod_read_unaligned::<u32>(bytes).to_string(),
        glow::HALF_FLOAT => bytemuck::pod_read_unaligned::<u16>(bytes).to_string(),
        _ => float(pixels::decode(bytes, data_type, false) as f32),
    };
    let numbers: Vec<String> = bytes.chunks_exact(size).map(number).collect();
    format!("new {}({})", array_type(data_type), rows(&numbers, (stride / size).max(1), |_| String::new()))
}

/// The words of a uniform block, as the `packBlock` helper takes them, with its members' names beside them.
pub fn block(words: &[u32], inputs: &[(usize, Live, Encoding)], programs: &[&Interface]) -> String {
    let spelt = |(place, word): (usize, &u32)| match inputs.iter().find(|input| input.0 == place) {
        Some((_, live, Encoding::Float)) => live.expression().to_owned(),
        Some((_, live, Encoding::Integer)) => format!("BigInt(Math.trunc({}))", live.expression()),
        None if *word == 0 || f32::from_bits(*word).is_normal() => float(f32::from_bits(*word)),
        None => format!("{}n", word.cast_signed()),
    };
    let mut numbers: Vec<String> = words.iter().enumerate().map(spelt).collect();
    let used = numbers.iter().rposition(|number| number != "0").map_or(0, |last| last + 1);
    numbers.truncate(used.next_multiple_of(4));

    let size = 4 * words.len();
    let members = programs.iter().find_map(|interface| {
        let block = interface.blocks.iter().position(|block| block.size == size)?;
        let members = interface.uniforms.iter().filter_map(|uniform| Some((uniform.member?, &*uniform.name)));
        let mut members: Vec<_> = members.filter(|(member, _)| member.block as usize == block).collect();
        members.retain(|(_, name)| !name.contains("._")); // padding
        members.sort_by_key(|(member, _)| member.offset);
        Some(members)
    });
    let comment = |row: usize| {
        let here = members.iter().flatten().filter(|(member, _)| member.offset as usize / 16 == row);
        let names: Vec<_> =
            here.map(|(_, name)| name.split_once('.').map_or(*name, |(_, rest)| rest)).collect();
        if names.is_empty() { String::new() } else { format!(" // {}", names.join(", ")) }
    };
    format!("packBlock({size}, {})", rows(&numbers, 4, comment))
}

/// A [`block`] in which the `mat3` at each of these offsets is worked out.
pub fn with_matrices(block: &str, matrices: &[(usize, String)]) -> String {
    // Its first line opens the list, and each of the others holds 16 bytes.
    let line = |(index, line): (usize, &str)| match matrices
        .iter()
        .find(|(offset, _)| (1..=3).contains(&index.wrapping_sub(offset / 16)))
    {
        Some((offset, formula)) => (index == offset / 16 + 1).then(|| {
            format!("  ...padded({formula}),{}", line.find(" //").map_or("", |start| &line[start..]))
        }),
        None => Some(line.to_owned()),
    };
    block.lines().enumerate().filter_map(line).collect::<Vec<_>>().join("\n")
}

/// An array literal whose columns line up.
pub fn rows(items: &[String], per_row: usize, comment: impl Fn(usize) -> String) -> String {
    let width =
        |column: usize| items.iter().skip(column).step_by(per_row).map(String::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..per_row).map(|column| width(column).min(12)).collect();
    let row = |(index, items): (usize, &[String])| {
        let cells: String =
            items.iter().zip(&widths).map(|(item, width)| format!(" {item:>width$},")).collect();
        format!(" {cells}{}\n", comment(index))
    };
    format!("[\n{}]", items.chunks(per_row).enumerate().map(row).collect::<String>())
}

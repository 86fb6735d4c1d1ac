//! Pictures as PNG.

use std::io::Write;

use super::Picture;

const CHUNK_BYTES: usize = 64 << 10;

/// What a saved picture does with the alpha channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alpha {
    /// Leaves it out, so that a shader writing alpha 0 is still seen.
    Opaque,
    /// Saves it as drawn.
    Keep,
}

impl Picture {
    /// Writes the picture as a PNG.
    pub fn write_png(&self, mut writer: impl Write, alpha: Alpha) -> std::io::Result<()> {
        // Not straight to the writer: png's stream panics at one that fails.
        writer.write_all(&self.to_png(alpha))
    }

    /// The picture as the bytes of a PNG file.
    pub(crate) fn to_png(&self, alpha: Alpha) -> Vec<u8> {
        let (mut file, mut room) = (Vec::new(), Vec::new());
        // Row by row, so that a large picture is not held twice.
        let mut encode = || {
            let mut png = png_encoder(&mut file, self.width, self.height, alpha).write_header()?;
            let mut stream = png.stream_writer_with_size(CHUNK_BYTES)?;
            for row in self.rows_from_top() {
                let samples =
                    if alpha == Alpha::Keep { row.as_flattened() } else { without_alpha(row, &mut room) };
                stream.write_all(samples)?;
            }
            stream.finish()?;
            png.finish()
        };
        encode().expect("memory takes any write");
        file
    }
}

fn without_alpha<'a>(row: &[[u8; 4]], room: &'a mut Vec<u8>) -> &'a [u8] {
    room.resize(3 * row.len() + 1, 0);
    // Copying four bytes is quicker than three, and the next pixel covers the fourth.
    row.iter().zip((0..).step_by(3)).for_each(|(pixel, at)| room[at..at + 4].copy_from_slice(pixel));
    &room[..3 * row.len()]
}

pub(super) fn png_encoder<W: Write>(
    writer: W,
    width: u32,
    height: u32,
    alpha: Alpha,
) -> png::Encoder<'static, W> {
    let mut encoder = png::Encoder::new(writer, width, height);
    encoder.set_color(match alpha {
        Alpha::Opaque => png::ColorType::Rgb,
        Alpha::Keep => png::ColorType::Rgba,
    });
    encoder.set_compression(png::Compression::Fastest);
    encoder
}

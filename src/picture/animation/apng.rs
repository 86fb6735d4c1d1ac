//! Animated PNG. Frames are compressed as stills, several at once, and their data chunks strung together.

use std::fs::File;
use std::io::{self, BufWriter};

use png::chunk::{IDAT, acTL, fcTL, fdAT};

use super::{Animation, Pictures, in_order};
use crate::picture::encode::png_encoder;

pub fn write(animation: &Animation, file: &mut BufWriter<File>, pictures: Pictures) -> io::Result<()> {
    let Some(first) = pictures.next().transpose()? else { return Ok(()) };
    let (width, height) = (first.width(), first.height());
    let mut png = png_encoder(file, width, height, animation.alpha).write_header()?;
    let forever = 0;
    png.write_chunk(acTL, [animation.frames, forever].map(u32::to_be_bytes).as_flattened())?;

    let mut sequence = 0u32;
    in_order(
        std::iter::once(Ok(first)).chain(pictures),
        |_, picture| picture.map(|picture| picture.to_png(animation.alpha)),
        |still| {
            let (still, is_first) = (still?, sequence == 0);
            let area = [sequence, width, height, 0, 0].map(u32::to_be_bytes);
            let replace_all = [0, 0];
            let delay = delay(animation.fps).map(u16::to_be_bytes);
            png.write_chunk(fcTL, &[area.as_flattened(), delay.as_flattened(), &replace_all].concat())?;
            sequence += 1;
            for data in image_data(&still) {
                if is_first {
                    png.write_chunk(IDAT, data)?;
                } else {
                    png.write_chunk(fdAT, &[&sequence.to_be_bytes(), data].concat())?;
                    sequence += 1;
                }
            }
            io::Result::Ok(())
        },
    )?;
    Ok(png.finish()?)
}

/// One frame's seconds, as a fraction.
fn delay(fps: f64) -> [u16; 2] {
    let scale = if fps.fract() == 0.0 { 1.0 } else { (60000.0 / fps).min(1000.0).floor() };
    [scale as u16, (fps * scale).round() as u16]
}

/// The contents of a PNG file's `IDAT` chunks.
fn image_data(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    let signature = 8;
    let mut rest = &file[signature..];
    let chunks = std::iter::from_fn(move || {
        let (length, chunk) = rest.split_first_chunk()?;
        let (chunk, checksum_on) = chunk.split_at(4 + u32::from_be_bytes(*length) as usize);
        rest = &checksum_on[4..];
        Some(chunk)
    });
    chunks.filter_map(|chunk| chunk.strip_prefix(&IDAT.0))
}

//! Animated PNG. Frames are compressed as stills, several at once, and their data chunks strung together.

use std::fs::File;
use std::io::{self, BufWriter};

use png::chunk::{IDAT, acTL, fcTL, fdAT};

use super::{Animation, Pictures, in_order};
use crate::picture::encode::png_encoder;

/// In seconds. Browsers stretch a shorter delay to a tenth.
const SHORTEST_DELAY: f64 = 0.011;

pub fn write(animation: &Animation, file: &mut BufWriter<File>, pictures: Pictures) -> io::Result<()> {
    let Some(first) = pictures.next().transpose()? else { return Ok(()) };
    let (width, height) = (first.width(), first.height());
    let mut png = png_encoder(file, width, height, animation.alpha).write_header()?;
    // Too fast an animation keeps its speed by showing one frame in so many.
    let stride = (SHORTEST_DELAY * animation.fps).ceil() as u32;
    let (shown, forever) = ((animation.frames / stride).max(1), 0);
    png.write_chunk(acTL, [shown, forever].map(u32::to_be_bytes).as_flattened())?;

    let mut sequence = 0u32;
    let numbered = std::iter::once(Ok(first)).chain(pictures).zip(0..);
    in_order(
        numbered.filter(|(picture, index)| picture.is_err() || index % stride == 0 && index / stride < shown),
        |place, (picture, index)| {
            let frames = if place + 1 == shown { animation.frames - index } else { stride };
            picture.map(|picture| (picture.to_png(animation.alpha), frames as u16))
        },
        |still| {
            let ((still, frames), is_first) = (still?, sequence == 0);
            let area = [sequence, width, height, 0, 0].map(u32::to_be_bytes);
            let replace_all = [0, 0];
            let delay = delay(frames, animation.fps).map(u16::to_be_bytes);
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

/// The seconds that so many frames last, as a fraction.
fn delay(frames: u16, fps: f64) -> [u16; 2] {
    let scale = if fps.fract() == 0.0 { 1.0 } else { (60000.0 / fps).min(1000.0).floor() };
    [frames * scale as u16, (fps * scale).round() as u16]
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

//! GIF, with a palette for each frame.

use std::fs::File;
use std::io::{self, BufWriter};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{Animation, Pictures, in_order};
use crate::picture::{Alpha, Picture};

/// Browsers play anything faster than this at 10 frames a second.
const MAX_FPS: f64 = 50.0;
/// The palette is learnt from one pixel in so many.
const PALETTE_SAMPLING: i32 = 20;
/// A small picture needs all its pixels for a good palette.
const PALETTE_SAMPLES: i32 = 20_000;

pub fn write(animation: &Animation, file: &mut BufWriter<File>, pictures: Pictures) -> io::Result<()> {
    let Some(first) = pictures.next().transpose()? else { return Ok(()) };
    let side = |pixels: u32| u16::try_from(pixels).map_err(io::Error::other);
    let mut gif =
        Encoder::new(file, side(first.width())?, side(first.height())?, &[]).map_err(io::Error::other)?;
    gif.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    in_order(
        std::iter::once(Ok(first)).chain(pictures),
        |index, picture| picture.map(|picture| frame(animation, index, &picture)),
        |frame| gif.write_lzw_pre_encoded_frame(&frame?).map_err(io::Error::other),
    )?;
    gif.into_inner().map(drop).map_err(io::Error::other)
}

fn frame(animation: &Animation, index: u32, picture: &Picture) -> Frame<'static> {
    let mut pixels = picture.rows_from_top().collect::<Vec<_>>().concat();
    for [.., alpha] in &mut pixels {
        *alpha = if animation.alpha == Alpha::Opaque || *alpha >= 128 { 255 } else { 0 };
    }
    let sampling = (pixels.len() as i32 / PALETTE_SAMPLES).clamp(1, PALETTE_SAMPLING);
    let (width, height) = (picture.width() as u16, picture.height() as u16);
    let mut frame = Frame::from_rgba_speed(width, height, pixels.as_flattened_mut(), sampling);
    // Delays are whole hundredths of a second. Rounding the running total keeps the speed true.
    let start = |index: u32| (f64::from(index) * 100.0 / animation.fps.min(MAX_FPS)).round();
    frame.delay = (start(index + 1) - start(index)) as u16;
    frame.dispose = DisposalMethod::Background;
    frame.make_lzw_pre_encoded();
    frame
}

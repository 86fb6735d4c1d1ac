//! GIF, with a palette for each frame.

use std::fs::File;
use std::io::{self, BufWriter};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::palette::{CLEAR, Indexed};
use super::{Animation, Pictures, in_order};
use crate::diagnostic::Text;
use crate::picture::{Alpha, Picture};
use crate::save::Kind;

pub const GIF: Kind = Kind {
    noun: Text::new("a GIF", " GIF 图片"),
    extensions: &["gif"],
    recognises: |head| head.starts_with(b"GIF8"),
};

/// In hundredths of a second. Browsers stretch a shorter delay to a tenth.
const SHORTEST_DELAY: u64 = 2;

pub fn write(animation: &Animation, file: &mut BufWriter<File>, pictures: Pictures) -> io::Result<()> {
    let Some(first) = pictures.next().transpose()? else { return Ok(()) };
    let side = |pixels: u32| u16::try_from(pixels).map_err(io::Error::other);
    let mut gif =
        Encoder::new(file, side(first.width())?, side(first.height())?, &[]).map_err(io::Error::other)?;
    gif.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    // A dropped frame is still drawn, since the next may read it.
    let timed = std::iter::once(Ok(first)).chain(pictures).zip(delays(animation.frames, animation.fps));
    in_order(
        timed.filter(|(picture, delay)| picture.is_err() || *delay > 0),
        |_, (picture, delay)| picture.map(|picture| frame(animation, delay, &picture)),
        |frame| gif.write_lzw_pre_encoded_frame(&frame?).map_err(io::Error::other),
    )?;
    gif.into_inner().map(drop).map_err(io::Error::other)
}

/// Each frame's delay in hundredths of a second, or 0 for one that must be dropped to keep the speed true.
fn delays(frames: u32, fps: f64) -> impl Iterator<Item = u16> {
    // Rounding the running total keeps errors from adding up.
    let start = move |index: u32| (f64::from(index) * 100.0 / fps).round() as u64;
    let end = start(frames).max(SHORTEST_DELAY);
    let mut next_shown = 0;
    (0..frames).map(move |index| {
        if index < next_shown {
            return 0;
        }
        let fits =
            |next: &u32| (start(index) + SHORTEST_DELAY..=end - SHORTEST_DELAY).contains(&start(*next));
        next_shown = (index + 1..frames).find(fits).unwrap_or(frames);
        (if next_shown == frames { end } else { start(next_shown) } - start(index)) as u16
    })
}

fn frame(animation: &Animation, delay: u16, picture: &Picture) -> Frame<'static> {
    let mut pixels = picture.rows_from_top().collect::<Vec<_>>().concat();
    for pixel in &mut pixels {
        let is_opaque = animation.alpha == Alpha::Opaque || pixel[3] >= 128;
        *pixel = if is_opaque { [pixel[0], pixel[1], pixel[2], 255] } else { CLEAR };
    }
    let Indexed { palette, indices } = Indexed::of(&pixels, picture.width() as usize);
    let clear = palette.iter().position(|color| *color == CLEAR).map(|index| index as u8);
    let colors: Vec<u8> = palette.iter().flat_map(|color| &color[..3]).copied().collect();
    let (width, height) = (picture.width() as u16, picture.height() as u16);
    let mut frame = Frame::from_palette_pixels(width, height, indices, colors, clear);
    frame.delay = delay;
    frame.dispose = DisposalMethod::Background;
    frame.make_lzw_pre_encoded();
    frame
}

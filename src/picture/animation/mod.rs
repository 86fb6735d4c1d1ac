//! Frames saved as they are drawn: numbered PNG files, an animated PNG or a GIF.

mod apng;
mod gif;
mod numbered;
mod palette;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::thread;

use super::file::PNG;
use super::{Alpha, Picture};
use crate::diagnostic::{Error, Text, fill};
use crate::save;
use numbered::Numbered;

const UNKNOWN_FORMAT: Text = Text::new(
    "cannot save as {path}: name a .png or a .gif, or for a file per frame, something like f%04d.png",
    "无法保存为 {path}：请指定 .png 或 .gif；若要每帧一个文件，请写成 f%04d.png 这样",
);
const BAD_TIMING: Text = Text::new(
    "an animation needs at least one frame, and from 0.01 to 1000 frames a second",
    "动画至少要有一帧，帧率要在每秒 0.01 到 1000 帧之间",
);

/// The most frames that wait to be encoded, and so the most that are in memory.
const MAX_IN_FLIGHT: usize = 8;

/// Any later frame is still kept off the inputs as it is written.
const MAX_CHECKED: u32 = 100_000;

enum Format {
    Numbered(Numbered),
    Apng,
    Gif,
}

/// Where and how frames are to be saved.
pub struct Animation {
    path: PathBuf,
    format: Format,
    frames: u32,
    fps: f64,
    alpha: Alpha,
}

pub fn check_timing(frames: u32, fps: f64) -> Result<(), Error> {
    if frames > 0 && (0.01..=1000.0).contains(&fps) { Ok(()) } else { Err(Error(BAD_TIMING)) }
}

impl Animation {
    /// The format comes from the name.
    pub fn new(path: &Path, frames: u32, fps: f64, alpha: Alpha) -> Result<Self, Error> {
        check_timing(frames, fps)?;
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let format = match extension.to_str() {
            Some("png") => Numbered::parse(path).map_or(Format::Apng, Format::Numbered),
            Some("apng") => Format::Apng,
            Some("gif") => Format::Gif,
            _ => return Err(Error(fill!(UNKNOWN_FORMAT, path = path.display()))),
        };
        Ok(Self { path: path.to_owned(), format, frames, fps, alpha })
    }

    /// [`save::check`] for every file that it would write, so that a refusal comes before the first.
    pub fn check(&self) -> Result<(), Error> {
        match &self.format {
            Format::Apng => save::check(&self.path, &PNG),
            Format::Gif => save::check(&self.path, &gif::GIF),
            Format::Numbered(names) => {
                (0..self.frames.min(MAX_CHECKED)).try_for_each(|index| save::check(&names.path(index), &PNG))
            }
        }
    }

    pub fn frames(&self) -> u32 {
        self.frames
    }

    pub fn fps(&self) -> f64 {
        self.fps
    }

    /// Calls `draw` for each frame in turn, while other threads encode those before it.
    ///
    /// If `draw` fails, numbered files keep the frames so far, and a single file is not written.
    pub fn save<E: From<Error>>(&self, mut draw: impl FnMut(u32) -> Result<Picture, E>) -> Result<(), E> {
        let mut stopped = None;
        let mut pictures = (0..self.frames).map_while(|index| {
            stopped.is_none().then(|| {
                draw(index).map_err(|error| {
                    stopped = Some(error);
                    io::Error::other("stopped")
                })
            })
        });
        let mut to_one_file = |write: fn(&Self, &mut BufWriter<File>, Pictures) -> io::Result<()>| {
            save::write_with(&self.path, |file| write(self, file, &mut pictures))
        };
        let saved = match &self.format {
            Format::Apng => to_one_file(apng::write),
            Format::Gif => to_one_file(gif::write),
            Format::Numbered(names) => in_order(
                pictures.map_while(Result::ok),
                |index, picture| {
                    save::write_with(&names.path(index), |file| picture.write_png(file, self.alpha))
                },
                |saved| saved,
            ),
        };
        stopped.map_or(saved.map_err(E::from), Err)
    }
}

type Pictures<'a> = &'a mut dyn Iterator<Item = io::Result<Picture>>;

/// Encodes several items at once, and hands the results on in order.
fn in_order<I: Send, T: Send, E>(
    items: impl Iterator<Item = I>,
    encode: impl Fn(u32, I) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let most = thread::available_parallelism().map_or(1, usize::from).min(MAX_IN_FLIGHT);
    let encode = &encode;
    thread::scope(|scope| {
        let mut running = VecDeque::new();
        let mut finish =
            |thread: thread::ScopedJoinHandle<T>| take(thread.join().expect("encoding panicked"));
        for (item, index) in items.zip(0..) {
            running.push_back(scope.spawn(move || encode(index, item)));
            let excess = running.len().saturating_sub(most);
            running.drain(..excess).try_for_each(&mut finish)?;
        }
        running.into_iter().try_for_each(finish)
    })
}

//! `--frames`: an animation, saved as it is drawn.

use std::borrow::Cow;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::watchdog::Watchdog;
use crate::diagnostic::Error;
use crate::picture::animation::Animation;
use crate::picture::{Alpha, Picture};
use crate::runner::Session;
use crate::scene::Frame;

/// Saves every frame after the `first`, which has been drawn, and returns the last.
pub fn save(
    animation: &Animation,
    session: &mut Session,
    first: &Frame,
    alpha: Alpha,
    watchdog: &Watchdog,
) -> Result<Option<Picture>, Error> {
    // It shows only when standard error is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}").expect("the template is valid");
    let bar =
        ProgressBar::new(animation.frames().into()).with_style(style).with_finish(ProgressFinish::AndClear);
    let (mut last, mut size) = (None, None);
    animation.save(|index| {
        watchdog.reset();
        if index > 0 {
            session.draw_with(&first.later(index, animation.fps()), &|| watchdog.reset());
        }
        let picture = session.picture().unwrap_or_else(|| session.gl().picture());
        watchdog.reset();
        session.check_loops();
        // A slow disk is not the shader's fault.
        watchdog.pause();
        if index + 1 == animation.frames() {
            last = Some(picture.clone());
        }
        bar.inc(1);
        let picture = match session.present(&picture, alpha) {
            Cow::Owned(presented) => presented,
            Cow::Borrowed(_) => picture,
        };
        let size = *size.get_or_insert((picture.width(), picture.height()));
        Ok::<_, Error>(at_size(picture, size))
    })?;
    Ok(last)
}

/// A page may resize its canvas, but an animation has one size. The top left corner stays where it is.
fn at_size(picture: Picture, (width, height): (u32, u32)) -> Picture {
    if (picture.width(), picture.height()) == (width, height) {
        return picture;
    }
    Picture::from_fn(width, height, |x, y| match (y + picture.height()).checked_sub(height) {
        Some(y) if x < picture.width() => picture.pixel(x, y),
        _ => [0; 4],
    })
}

//! `--frames`: an animation, saved as it is drawn.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::watchdog::Watchdog;
use crate::diagnostic::Error;
use crate::picture::Picture;
use crate::picture::animation::Animation;
use crate::runner::Session;
use crate::scene::Frame;

/// Saves every frame after the `first`, which has been drawn, and returns the last.
pub fn save(
    animation: &Animation,
    session: &mut Session,
    first: &Frame,
    watchdog: &Watchdog,
) -> Result<Option<Picture>, Error> {
    // It shows only when standard error is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}").expect("the template is valid");
    let bar =
        ProgressBar::new(animation.frames().into()).with_style(style).with_finish(ProgressFinish::AndClear);
    let (mut frame, mut last) = (first.clone(), None);
    animation.save(|index| {
        watchdog.reset();
        if index > 0 {
            (frame.index, frame.time) =
                (index, (f64::from(first.time) + f64::from(index) / animation.fps()) as f32);
            session.draw(&frame);
        }
        let picture = session.gl().picture();
        watchdog.reset();
        session.check_loops();
        // A slow disk is not the shader's fault.
        watchdog.pause();
        if index + 1 == animation.frames() {
            last = Some(picture.clone());
        }
        bar.inc(1);
        Ok::<_, Error>(picture)
    })?;
    Ok(last)
}

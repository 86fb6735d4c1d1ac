//! Draws one variable over the whole picture.

mod choose;
mod paint;

pub use paint::Shown;

use super::strokes::{self, Stroke};
use super::variant::Purpose;
use super::{Replay, fragments};
use crate::diagnostic::Error;
use crate::language::Stage;
use crate::language::instrument::Mode;
use choose::{Chooser, Chosen};

impl Replay<'_> {
    /// The last value that `request` gets at each pixel: `d`, `hit.normal`, `uv.x`, or on one line, `d:14`.
    ///
    /// With `draw`, an index in the recording, it looks at that draw alone.
    pub fn show(&mut self, request: &str, draw: Option<usize>) -> Result<Shown, Error> {
        let mut chooser = Chooser::new(request);
        let mut last: Option<Chosen> = None;
        let mut paint = |replay: &mut Replay, draw: usize, alone: bool| -> Result<(), Error> {
            let chosen = chooser.choose(&replay.shader(Stage::Fragment)?);
            let purpose = match &chosen {
                Some(chosen) => Purpose::Fragment(Mode::Show(chosen.sites.clone())),
                // A draw that lacks the variable still hides what is behind it.
                None => match replay.same_coverage()? {
                    Purpose::Cover => Purpose::Cover,
                    _ => Purpose::Fragment(Mode::Show(Vec::new())),
                },
            };
            let instrumented = replay.instrumented(draw, purpose)?;
            if alone {
                instrumented.isolate_depth();
            }
            instrumented.draw();
            last = chosen.or(last.take());
            Ok(())
        };
        let canvas = self.recording.canvas;
        let mut area = [0, 0, canvas.width as i32, canvas.height as i32];
        if let Some(draw) = draw {
            area = self.whole_target(draw)?;
            paint(self, draw, true)?;
        } else {
            let mut is_blank = true;
            self.sweep(&strokes::on_canvas(self.recording), area, |replay, stroke| match stroke {
                Stroke::Draw(draw) => {
                    is_blank = false;
                    paint(replay, draw, false)
                }
                Stroke::Clear(_) if is_blank => Ok(()),
                Stroke::Clear(cleared) => {
                    replay.erase(cleared);
                    Ok(())
                }
            })?;
        }
        let chosen = last.ok_or_else(|| chooser.not_found())?;
        let values: Vec<_> = self.read(area).into_iter().map(fragments::decode).collect();
        Ok(Shown::new(chosen, area[2] as u32, &values))
    }
}

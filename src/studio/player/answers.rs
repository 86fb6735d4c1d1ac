//! What the player makes of each answer from the drawing process.

use std::time::Instant;

use super::{LULL, Player, Reload};
use crate::diagnostic::wording::gl::TIMEOUT;
use crate::diagnostic::{Error, Text, fill};
use crate::picture::Picture;
use crate::runner::Report;
use crate::studio::News;
use crate::studio::drawing::{Answer, Closeup, Drawn, Reply, Transcript};
use crate::worker::Lost;

const DIED: Text = Text::new(
    "the graphics driver stopped while drawing this; change the shader, or save it again, to try once more",
    "显卡驱动在绘制时意外退出；修改着色器或再保存一次即可重试",
);

impl Player {
    pub(super) fn take(&mut self, answer: Answer) -> Result<(), Error> {
        match answer {
            Ok((Reply::Drawn(drawn), pixels)) => self.take_frame(drawn, pixels),
            Ok((Reply::Failed(error), _)) if !self.has_started => return Err(error),
            Ok((Reply::Failed(Error(fault)), _)) => {
                self.give_up();
                self.take_fault(fault);
            }
            Err(lost) => {
                self.give_up();
                self.restart_client()?;
                let timeout = fill!(TIMEOUT, seconds = self.timeout.as_secs_f32());
                match lost {
                    Lost::TimedOut => {
                        self.take_report(Report { diagnostics: vec![timeout], ..Report::default() })
                    }
                    Lost::Died => self.take_fault(DIED),
                }
            }
            // The rest is about shaders that have been replaced.
            Ok(_) if self.wanted.load.is_some() => {}
            Ok((Reply::Traced(trace), _)) => {
                self.shown.trace = trace;
                self.changes.words = true;
                if std::mem::take(&mut self.owes_calls) && self.is_saved() {
                    (self.listener)(News::Calls(self.shown.trace.calls.first().map_or(&[], Vec::as_slice)));
                }
            }
            Ok((Reply::Transcribed(transcript), _)) => {
                self.shown.transcript = Some(transcript);
                self.changes.words = true;
            }
            Ok((Reply::Diagnosed(report), _)) => self.take_report(report),
            Ok((Reply::Looked(closeup), pixels)) => self.take_closeup(closeup, pixels),
        }
        self.has_started = true;
        Ok(())
    }

    fn take_frame(&mut self, drawn: Drawn, pixels: Vec<u8>) {
        let reload = self.loading.take();
        match drawn.size {
            Some((width, height)) if !pixels.is_empty() => {
                self.take_picture(Some(Picture::new(width, height, pixels)))
            }
            None if reload == Some(Reload::Afresh) || self.subject().is_played() => self.take_picture(None),
            _ => {}
        }
        self.shown.difference = drawn.difference;
        self.wanted.closeup = true;
        let was_at_rest = self.is_at_rest();
        self.pace.drawn(drawn.repeats || drawn.size.is_none(), self.by_the_clock);
        self.changes.words |= was_at_rest != self.is_at_rest();
        if let Some(loaded) = drawn.loaded {
            self.watch.set_files(loaded.files);
            self.is_halted = false;
            self.shown.is_stale =
                !loaded.builds && reload == Some(Reload::Edit) && self.shown.picture.is_some();
            self.shown.takes_keys = loaded.takes_keys;
            self.shown.texts = loaded.texts;
            self.shown.programs = loaded.programs;
            // A step's script does not follow from what is typed.
            let is_of_step =
                |transcript: &Result<Transcript, _>| transcript.as_ref().is_ok_and(|own| own.file.is_some());
            self.shown
                .transcript
                .take_if(|transcript| reload != Some(Reload::Edit) || !is_of_step(transcript));
            self.changes.words = true;
            (self.wanted.trace, self.owes_calls) = (true, !self.shown.is_stale);
            self.wanted.diagnosis = Some(Instant::now() + LULL * u32::from(loaded.builds));
        }
    }

    fn take_closeup(&mut self, closeup: Closeup, pixels: Vec<u8>) {
        if self.focus.is_some() {
            let whole = self.shown.picture.as_ref().filter(|whole| whole.rgba().len() == pixels.len());
            self.shown.closeup_picture =
                whole.map(|whole| Picture::new(whole.width(), whole.height(), pixels));
            self.shown.closeup = Some(closeup);
            self.changes.picture = true;
        }
    }

    fn take_picture(&mut self, picture: Option<Picture>) {
        self.shown.picture = picture;
        self.changes.picture = true;
    }

    /// Asks for nothing more until something changes.
    fn give_up(&mut self) {
        if self.loading.take() == Some(Reload::Afresh) {
            self.take_picture(None);
        }
        self.is_halted = true;
        self.set_focus(None);
        self.shown.is_stale = self.shown.picture.is_some();
    }

    fn take_report(&mut self, report: Report) {
        (self.shown.report, self.shown.fault) = (report, None);
        self.changes.words = true;
        if self.is_saved() {
            (self.listener)(News::Findings(&self.shown.report));
        }
    }

    fn take_fault(&mut self, fault: Text) {
        (self.listener)(News::Fault(&fault));
        (self.shown.report, self.shown.fault) = (Report::default(), Some(fault));
        self.changes.words = true;
    }

    /// The terminal is spared the half-typed.
    fn is_saved(&self) -> bool {
        self.subject().unsaved.is_empty()
    }
}

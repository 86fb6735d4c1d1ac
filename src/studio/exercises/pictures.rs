//! Yours, the target and the difference: where the answer failed, or playing.

use std::sync::mpsc::{self, Receiver};

use egui::{Color32, Context, Image, Label, RichText, Sense, Sides, TextureHandle, TextureOptions, Ui, vec2};

use crate::diagnostic::{Lang, Text};
use crate::practice::{LiveGrader, Verdict};
use crate::studio::clock::Clock;
use crate::studio::platform::Waker;
use crate::studio::theme;
use crate::studio::widgets::upload;

const NOTHING_DRAWN: Text = Text::new("Nothing is drawn", "没有画面");
const PLAY: Text = Text::new("Play (Space)", "播放（空格）");
const STOP: Text = Text::new("Stop (Space)", "停止（空格）");
const CAPTIONS: [Text; 3] =
    [Text::new("Yours", "你的画面"), Text::new("Target", "目标"), Text::new("Difference", "差异")];

/// For each of the [`CAPTIONS`].
type Textures = [Option<TextureHandle>; 3];

#[derive(Default)]
pub struct Pictures {
    still: Textures,
    film: Option<Film>,
}

struct Film {
    clock: Clock,
    /// The time of the frame on the screen, and its pictures.
    shown: (f32, Textures),
    /// The frame that is being drawn.
    next: Option<(f32, Receiver<Option<Verdict>>)>,
}

fn textures(context: &Context, verdict: &Verdict) -> Textures {
    [&verdict.yours, &verdict.target, &verdict.difference()]
        .map(|picture| Some(upload(context, picture.as_ref()?, TextureOptions::NEAREST)))
}

impl Pictures {
    pub fn of(context: &Context, verdict: &Verdict) -> Self {
        Self { still: textures(context, verdict), film: None }
    }

    pub fn play_or_stop(&mut self, verdict: &Verdict) {
        let start = || Film { clock: Clock::new(0.0, true), shown: (0.0, self.still.clone()), next: None };
        self.film = (self.film.is_none() && verdict.is_animated).then(start);
    }

    /// Takes in the frame that has been drawn, and asks for another.
    pub fn advance(&mut self, context: &Context, grader: &LiveGrader, waker: &Waker) {
        let Some(film) = &mut self.film else { return };
        if let Some((time, frames)) = &film.next {
            match frames.try_recv() {
                Ok(Some(drawn)) => film.shown = (*time, textures(context, &drawn)),
                Ok(None) => return self.film = None,
                Err(_) => return,
            }
        }
        let ((sender, frames), time, context) = (mpsc::channel(), film.clock.now(), context.clone());
        let waker = waker.clone();
        grader.preview(time, move |drawn| {
            if sender.send(drawn).is_ok() {
                context.request_repaint();
                waker.wake();
            }
        });
        film.next = Some((time, frames));
    }

    pub fn show(&mut self, ui: &mut Ui, verdict: &Verdict, lang: Lang) {
        let Some(mut trial) = verdict.trial.clone() else { return };
        let (textures, worst) = match &self.film {
            Some(Film { shown: (time, textures), .. }) => {
                trial.frame.time = (time * 10.0).floor() / 10.0;
                (textures, None)
            }
            None => (&self.still, verdict.worst),
        };
        let size = vec2(trial.frame.width as f32, trial.frame.height as f32);
        ui.columns(3, |columns| {
            for ((ui, texture), caption) in columns.iter_mut().zip(textures).zip(CAPTIONS) {
                ui.weak(caption.get(lang));
                // The same room for every size, so that the editor does not move under the cursor.
                let height = (ui.available_width() * 0.75).min(ui.content_rect().height() * 0.3);
                let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
                let zoom = (room.size() / size).min_elem();
                let rect = egui::Rect::from_min_size(room.min, size * zoom);
                let Some(texture) = texture else {
                    ui.painter().rect_filled(rect, 0, theme::WELL);
                    ui.place(rect, Label::new(RichText::new(NOTHING_DRAWN.get(lang)).weak()));
                    continue;
                };
                Image::new(texture).paint_at(ui, rect);
                if let Some(worst) = worst {
                    let centre = rect.min + vec2(worst.x as f32 + 0.5, size.y - worst.y as f32 - 0.5) * zoom;
                    ui.painter().circle_stroke(centre, 6.0, (3.5, Color32::BLACK));
                    ui.painter().circle_stroke(centre, 6.0, (1.5, Color32::WHITE));
                }
            }
        });
        let label = if self.film.is_some() { STOP } else { PLAY };
        let (_, is_clicked) = Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.weak(trial.describe().get(lang)),
            |ui| verdict.is_animated && ui.button(label.get(lang)).clicked(),
        );
        if is_clicked {
            self.play_or_stop(verdict);
        }
    }
}

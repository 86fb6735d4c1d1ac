//! A few words at the foot of the window, for a few seconds.

use std::time::{Duration, Instant};

use egui::{Align2, Area, Frame, Id, Order, Ui};

use super::prose;
use crate::diagnostic::{Lang, Text};
use crate::studio::theme;

const TIME: Duration = Duration::from_secs(4);
/// A command to copy takes longer to read than "Saved."
const TIME_PER_BYTE: Duration = Duration::from_millis(60);

#[derive(Default)]
pub struct Toast(Option<(Text, Instant)>);

impl Toast {
    pub fn say(&mut self, words: Text) {
        let until = Instant::now() + TIME + TIME_PER_BYTE * words.get(Lang::En).len() as u32;
        self.0 = Some((words, until));
    }

    pub fn show(&self, ui: &Ui, lang: Lang) {
        let now = Instant::now();
        let Some((words, until)) = self.0.as_ref().filter(|(_, until)| *until > now) else { return };
        ui.request_repaint_after(*until - now);
        let area = Area::new(Id::unique("toast")).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_BOTTOM, [0.0, -24.0]).show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).fill(theme::RAISED).inner_margin(12).show(ui, |ui| {
                ui.set_max_width(720.0);
                prose::say(ui, words.get(lang), theme::BRIGHT);
            });
        });
    }
}

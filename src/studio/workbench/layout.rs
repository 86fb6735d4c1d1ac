//! Where each panel goes.

use std::time::{Duration, Instant};

use egui::{Align2, Area, CentralPanel, Context, Frame, Id, Order, Panel, TextureId, Ui};

use super::desk::Desk;
use super::panels::{Code, Contents, findings, stage, top_bar, transport};
use super::text::Page;
use super::widgets::prose;
use super::{dialogs, keys, theme};
use crate::diagnostic::{Lang, Text};
use crate::studio::player::Changes;

/// In English alone, since it is shown when Chinese cannot be.
const NO_CHINESE: &str = "No Chinese font is installed. Install Noto Sans CJK (`apt install fonts-noto-cjk`, \
    `dnf install google-noto-sans-cjk-fonts` or `pacman -S noto-fonts-cjk`) and start again, or press L for English.";
const NOTICE_TIME: Duration = Duration::from_secs(6);
/// A narrower window opens without the contents.
const ROOMY: f32 = 1400.0;

pub struct Layout {
    picture: TextureId,
    contents: Contents,
    page: Page,
    code: Code,
    notice: Option<(Text, Instant)>,
    /// Escape has already taken the keyboard from a field by the time that we see it.
    was_typing: bool,
}

impl Layout {
    pub fn new(picture: TextureId) -> Self {
        let (contents, page, code) = Default::default();
        Self { picture, contents, page, code, notice: None, was_typing: false }
    }

    /// Takes in what has happened since the last frame, and says whether there is more to show.
    pub fn update(&mut self, desk: &Desk, changes: Changes, context: &Context) -> bool {
        if changes.words {
            self.code.forget();
        }
        self.page.figures.update(&desk.player, context)
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let size = ui.available_size();
        let shows_contents = *desk.shows_contents.get_or_insert(size.x >= ROOMY);
        Panel::top("top bar").frame(theme::panel(10, 7)).show(ui, |ui| top_bar::show(ui, desk));
        if desk.lang == Lang::Zh && !theme::has_chinese(ui) {
            Panel::top("font")
                .frame(theme::panel(12, 8))
                .show(ui, |ui| prose::say(ui, NO_CHINESE, theme::YELLOW));
        }
        if desk.step().is_some() {
            if shows_contents {
                let panel =
                    Panel::left("contents").frame(theme::panel(0, 0)).resizable(false).exact_size(220.0);
                panel.show(ui, |ui| self.contents.show(ui, desk));
            }
            column(ui, desk, 0.39, |ui, desk| self.page.show(ui, desk));
            let height = ui.available_height();
            let code = Panel::bottom("code").frame(theme::panel(0, 0)).resizable(true);
            let code = code.default_size(height * 0.44).size_range(120.0..=(height - 140.0).max(120.0));
            code.show(ui, |ui| self.code.show(ui, desk));
        } else {
            column(ui, desk, 0.5, |ui, desk| self.code.show(ui, desk));
        }
        Panel::bottom("transport").frame(theme::panel(10, 6)).show(ui, |ui| transport::show(ui, desk));
        CentralPanel::no_frame()
            .frame(Frame::new().fill(theme::STAGE))
            .show(ui, |ui| stage::show(ui, desk, self.picture));

        self.show_notice(ui, desk);
        if desk.dialog.is_some() {
            dialogs::show(ui, desk);
        } else {
            keys::obey(ui, desk, self.was_typing || ui.egui_wants_keyboard_input() || ui.any_popup_open());
        }
        self.was_typing = ui.egui_wants_keyboard_input() || ui.any_popup_open();
    }

    fn show_notice(&mut self, ui: &Ui, desk: &mut Desk) {
        let now = Instant::now();
        self.notice = desk.notice.take().map(|notice| (notice, now + NOTICE_TIME)).or(self.notice.take());
        let Some((notice, until)) = self.notice.as_ref().filter(|(_, until)| *until > now) else { return };
        ui.request_repaint_after(*until - now);
        let area = Area::new(Id::unique("notice")).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_BOTTOM, [0.0, -24.0]).show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).fill(theme::RAISED).inner_margin(12).show(ui, |ui| {
                ui.set_max_width(720.0);
                prose::say(ui, notice.get(desk.lang), theme::BRIGHT);
            });
        });
    }
}

/// The column to the left of the picture. Findings come up at its foot, where they move neither picture nor code.
fn column(ui: &mut Ui, desk: &mut Desk, share: f32, above: impl FnOnce(&mut Ui, &mut Desk)) {
    let width = ui.available_width();
    let panel = Panel::left("column").frame(theme::panel(0, 0)).resizable(true);
    panel.default_size(width * share).size_range(240.0..=(width * 0.55).max(240.0)).show(ui, |ui| {
        findings::show(ui, desk);
        CentralPanel::no_frame().show(ui, |ui| above(ui, desk));
    });
}

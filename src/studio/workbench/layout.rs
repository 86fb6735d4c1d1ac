//! Where each panel goes.

use egui::{CentralPanel, Context, Frame, Panel, TextureId, Ui};

use super::keys;
use super::panels::{Code, Contents, findings, stage, top_bar, transport};
use super::text::Page;
use super::workspace::Workspace;
use crate::studio::player::Changes;
use crate::studio::theme;

/// A narrower window hides the contents, until they are asked for.
const ROOMY: f32 = 1400.0;

pub struct Layout {
    picture: TextureId,
    contents: Contents,
    page: Page,
    code: Code,
    /// The share of the width that the column takes, and of the height that the code does.
    splits: [Split; 2],
    /// Escape has already taken the keyboard from a field by the time that we see it.
    was_typing: bool,
    was_roomy: Option<bool>,
}

impl Layout {
    pub fn new(picture: TextureId, workspace: &Workspace) -> Self {
        let splits = [if workspace.step().is_some() { 0.38 } else { 0.5 }, 0.42]
            .map(|share| Split { share, whole: 0.0 });
        let (contents, page, code) = Default::default();
        Self { picture, contents, page, code, splits, was_typing: false, was_roomy: None }
    }

    /// Takes in what has happened since the last frame, and says whether there is more to show.
    pub fn update(&mut self, workspace: &Workspace, changes: Changes, context: &Context) -> bool {
        if changes.words {
            self.code.forget();
        }
        self.page.figures.update(&workspace.player, context)
    }

    pub fn show(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        let is_roomy = ui.available_width() >= ROOMY;
        if self.was_roomy.replace(is_roomy) != Some(is_roomy) {
            workspace.shows_contents = is_roomy;
        }
        Panel::top("top bar").frame(theme::panel(10, 7)).show(ui, |ui| top_bar::show(ui, workspace));
        theme::ask_for_font(ui, workspace.lang);
        if workspace.step().is_some() {
            if workspace.shows_contents {
                let panel =
                    Panel::left("contents").frame(theme::panel(0, 0)).resizable(false).exact_size(220.0);
                panel.show(ui, |ui| self.contents.show(ui, workspace));
            }
            column(ui, workspace, &mut self.splits[0], |ui, workspace| self.page.show(ui, workspace));
            let code = self.splits[1].divide(Panel::bottom("code"), ui.available_height(), 130.0);
            self.splits[1].keep(code.show(ui, |ui| self.code.show(ui, workspace)).response.rect.height());
        } else {
            column(ui, workspace, &mut self.splits[0], |ui, workspace| self.code.show(ui, workspace));
        }
        Panel::bottom("transport").frame(theme::panel(10, 6)).show(ui, |ui| transport::show(ui, workspace));
        CentralPanel::no_frame()
            .frame(Frame::new().fill(theme::STAGE))
            .show(ui, |ui| stage::show(ui, workspace, self.picture));

        if workspace.work.dialog.is_some() {
            workspace.ask(ui);
        } else {
            keys::obey(
                ui,
                workspace,
                self.was_typing || ui.egui_wants_keyboard_input() || ui.any_popup_open(),
            );
        }
        workspace.work.toast.show(ui, workspace.lang);
        self.was_typing = ui.egui_wants_keyboard_input() || ui.any_popup_open();
    }
}

/// The column to the left of the picture. Findings come up at its foot, where they move neither picture nor code.
fn column(
    ui: &mut Ui,
    workspace: &mut Workspace,
    split: &mut Split,
    above: impl FnOnce(&mut Ui, &mut Workspace),
) {
    let shown = split.divide(Panel::left("column"), ui.available_width(), 260.0).show(ui, |ui| {
        findings::show(ui, workspace);
        CentralPanel::no_frame().show(ui, |ui| above(ui, workspace));
    });
    split.keep(shown.response.rect.width());
}

/// A border that can be dragged, and that keeps its proportion when the room changes.
struct Split {
    share: f32,
    whole: f32,
}

impl Split {
    /// Both sides get at least `least`, if there is that much.
    fn divide(&mut self, panel: Panel, whole: f32, least: f32) -> Panel {
        let (panel, least) = (panel.frame(theme::panel(0, 0)).resizable(true), least.min(whole / 2.0));
        if std::mem::replace(&mut self.whole, whole) == whole {
            panel.size_range(least..=whole - least)
        } else {
            panel.exact_size((whole * self.share).max(least).min(whole - least).round())
        }
    }

    fn keep(&mut self, size: f32) {
        // Rounding alone must not make the share drift.
        if (size - self.whole * self.share).abs() > 1.0 {
            self.share = size / self.whole.max(1.0);
        }
    }
}

//! The list of lessons, with the steps of the one that is open.

use egui::{Align, Frame, Layout, Margin, Response, RichText, ScrollArea, Ui};

use crate::course::text::Titles;
use crate::course::{PARTS, StepId, lessons};
use crate::diagnostic::Lang;
use crate::studio::theme;
use crate::studio::widgets::choice;
use crate::studio::workbench::workspace::Workspace;

#[derive(Default)]
pub struct Contents {
    /// For each lesson.
    titles: Vec<Titles>,
    lang: Option<Lang>,
    /// The step that was last scrolled to.
    revealed: Option<StepId>,
}

impl Contents {
    pub fn show(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        if self.lang.replace(workspace.lang) != self.lang {
            self.titles = lessons().map(|lesson| lesson.titles(workspace.lang)).collect();
        }
        ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
            Frame::new().inner_margin(Margin::symmetric(8, 4)).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| self.list(ui, workspace));
            });
        });
    }

    fn list(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        let Some(here) = workspace.step() else { return };
        for (lesson, titles) in lessons().zip(&self.titles) {
            if let Some((_, part)) = PARTS.iter().find(|(first, _)| *first == lesson.number) {
                choice::heading(ui, part.get(workspace.lang));
            }
            let is_open = lesson.number == here.lesson().number;
            let title =
                RichText::new(&titles.lesson).color(if is_open { theme::BRIGHT } else { theme::TEXT });
            let is_edited = !is_open && lesson.steps().any(|step| workspace.work.edits.touches(step));
            if row(ui, format!("{:>2}", lesson.number), title, false, is_edited).clicked() {
                workspace.go_to_lesson(lesson.number);
            }
            for step in lesson.steps().filter(|_| is_open) {
                let title = RichText::new(titles.step(step)).small();
                let row =
                    row(ui, format!("{step:>6}"), title, step == here, workspace.work.edits.touches(step));
                if step == here && self.revealed.replace(here) != Some(here) {
                    ui.scroll_to_rect(row.rect.expand2([0.0, 60.0].into()), None);
                }
                if row.clicked() {
                    workspace.go(step);
                }
            }
        }
    }
}

fn row(ui: &mut Ui, number: String, title: RichText, is_chosen: bool, is_edited: bool) -> Response {
    let color = if is_edited { theme::YELLOW } else { theme::QUIET };
    choice::row(ui, number + if is_edited { "*" } else { "" }, color, title, is_chosen)
}

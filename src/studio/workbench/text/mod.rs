//! The lesson's text. Scrolling it changes the step, and changing the step scrolls it.

mod blocks;
mod figures;

use egui::{Frame, Margin, RichText, ScrollArea, Ui, vec2};

use super::workspace::Workspace;
use crate::course::StepId;
use crate::course::text::Document;
use crate::diagnostic::{Error, Lang, Text, fill};
use crate::gl::Api;
use crate::studio::steps::Move;
use crate::studio::theme;
use crate::studio::widgets::prose;
use blocks::Writer;
use figures::Figures;

const LESSON: Text = Text::new("Lesson {number}", "第 {number} 课");
const NEXT: Text = Text::new("Next lesson: {name}", "下一课：{name}");

/// A step is the one being read once its heading is this far down the view, or higher.
const READING_LINE: f32 = 0.35;
const GAP: f32 = 12.0;

#[derive(Default)]
pub struct Page {
    pub figures: Figures,
    /// The lesson and language, and their text.
    document: Option<((u8, Lang), Result<Document, Error>)>,
    /// Each block's height when it was last seen, so that those out of sight need no laying out.
    heights: Vec<f32>,
    /// What those heights hold for.
    measured: Option<(u8, Lang, Api, f32)>,
    /// The step that the text was last brought into line with.
    step: Option<StepId>,
    /// The step's heading is held at the top, as things above it load, until the reader scrolls.
    is_pinned: bool,
    offset: f32,
    jump: Option<f32>,
}

impl Page {
    pub fn show(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        let Some(step) = workspace.step() else { return };
        self.open(step, workspace, ui.available_width());
        let height = ui.available_height();
        let (jump, pages) = (self.jump.take(), std::mem::take(&mut workspace.pages));
        let area = ScrollArea::vertical().id_salt("page").auto_shrink(false);
        let area = match jump {
            _ if pages != 0.0 => area.vertical_scroll_offset((self.offset + pages * height * 0.85).max(0.0)),
            Some(offset) => area.vertical_scroll_offset(offset),
            None => area,
        };
        let frame = Frame::new().inner_margin(Margin::symmetric(20, 0));
        let scrolled = area.show(ui, |ui| frame.show(ui, |ui| self.write(ui, step, workspace, height)).inner);
        let (offset, tops) = (scrolled.state.clamped_offset().y, scrolled.inner);
        let has_scrolled = pages != 0.0 || (jump.is_none() && (offset - self.offset).abs() > 0.5);
        self.offset = offset;
        self.is_pinned &= !has_scrolled;
        if self.is_pinned {
            let top = tops.iter().find(|(id, _)| *id == step).map_or(0.0, |(_, top)| *top);
            self.jump = Some(top.min(scrolled.content_size.y - height).max(0.0))
                .filter(|top| (top - offset).abs() > 0.5);
        } else if has_scrolled
            && let Some((read, _)) = tops.iter().rfind(|(_, top)| *top <= offset + height * READING_LINE)
        {
            self.step = Some(*read);
            workspace.go(*read);
        }
        if self.jump.is_some() || workspace.step() != Some(step) {
            ui.request_repaint();
        }
    }

    fn open(&mut self, step: StepId, workspace: &Workspace, width: f32) {
        let (lesson, lang) = (step.lesson(), workspace.lang);
        if self.document.as_ref().is_none_or(|(held, _)| *held != (lesson.number, lang)) {
            self.figures.keep_only(lesson.number, lang);
            self.document = Some(((lesson.number, lang), lesson.document(lang)));
            (self.step, self.jump) = (None, Some(0.0));
        }
        let measured = Some((lesson.number, lang, workspace.api(), width));
        if std::mem::replace(&mut self.measured, measured) != measured {
            self.heights.clear();
        }
        self.is_pinned |= self.step.replace(step) != Some(step);
    }

    /// Returns where each step's text starts.
    fn write(
        &mut self,
        ui: &mut Ui,
        step: StepId,
        workspace: &mut Workspace,
        view_height: f32,
    ) -> Vec<(StepId, f32)> {
        let (origin, lang) = (ui.cursor().top(), workspace.lang);
        ui.spacing_mut().item_spacing.y = GAP;
        ui.add_space(18.0);
        let document = match &self.document {
            Some((_, Ok(document))) => document,
            Some((_, Err(Error(fault)))) => {
                prose::say(ui, fault.get(lang), theme::RED);
                return Vec::new();
            }
            None => return Vec::new(),
        };
        ui.label(RichText::new(fill!(LESSON, number = step.lesson().number).get(lang)).color(theme::ACCENT));
        ui.add_space(-8.0);
        ui.label(RichText::new(&document.title).size(26.0).color(theme::BRIGHT));
        let (mut writer, mut tops, mut index) =
            (Writer { workspace, figures: &mut self.figures }, Vec::new(), 0);
        for section in &document.sections {
            let top = if tops.is_empty() { 0.0 } else { ui.cursor().top() - origin };
            tops.extend(section.step.map(|step| (step, top)));
            for block in &section.blocks {
                let (top, known) = (ui.cursor().top(), self.heights.get(index).copied());
                match known.filter(|height| !ui.clip_rect().y_range().intersects((top..=top + height).into()))
                {
                    Some(height) => _ = ui.allocate_space(vec2(0.0, height)),
                    None => {
                        let builder = egui::UiBuilder::new().id_salt(index);
                        let height =
                            ui.scope_builder(builder, |ui| writer.block(ui, block)).response.rect.height();
                        self.heights.splice(index..self.heights.len().min(index + 1), [height]);
                    }
                }
                index += 1;
            }
        }
        if let Some(next) =
            Move::NextLesson.from(step).filter(|_| ui.cursor().top() < ui.clip_rect().bottom())
        {
            let name = next.lesson().titles(lang).lesson;
            if ui
                .put(
                    egui::Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 32.0)),
                    egui::Button::new(fill!(NEXT, name = name).get(lang)).truncate(),
                )
                .clicked()
            {
                workspace.go(next);
            }
        } else {
            ui.allocate_space(vec2(0.0, 32.0));
        }
        // Room for the last step's heading to reach the top.
        let last = tops.last().map_or(0.0, |(_, top)| *top);
        ui.add_space((origin + last + view_height - ui.cursor().top()).max(24.0));
        tops
    }
}

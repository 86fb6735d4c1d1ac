//! What the run has to say: its faults, the probed pixel, and the scene's own remarks.

use egui::{CollapsingHeader, Frame, Margin, Panel, RichText, ScrollArea, Ui};

use super::probe;
use crate::diagnostic::{Severity, Text, fill};
use crate::studio::drawing::Focus;
use crate::studio::theme;
use crate::studio::widgets::{diagnosis, prose};
use crate::studio::workbench::workspace::Workspace;

const NOTES: Text = Text::new("Notes: {count}", "{count} 条提示");

/// Takes no room when there is nothing to say.
pub fn show(ui: &mut Ui, workspace: &mut Workspace) {
    let (shown, lang) = (&workspace.player.shown, workspace.lang);
    let is_probing =
        matches!(workspace.player.focus(), Some(Focus::Pixel(..) | Focus::Vertex(..))) && !shown.is_stale;
    let report = &shown.report;
    if !is_probing
        && shown.fault.is_none()
        && report.diagnostics.len() + report.info_logs.len() + report.remarks.len() == 0
    {
        return;
    }
    let most = ui.available_height() * 0.5;
    let panel =
        Panel::bottom("findings").frame(Frame::new().fill(theme::STAGE)).resizable(false).show(ui, |ui| {
            let area =
                ScrollArea::vertical().max_height(most).min_scrolled_height(most).auto_shrink([false, true]);
            area.content_margin(Margin::symmetric(14, 8)).show(ui, |ui| {
                if is_probing {
                    probe::show(ui, workspace);
                }
                let shown = &workspace.player.shown;
                if let Some(fault) = &shown.fault {
                    diagnosis::card(ui, theme::RED, |ui| _ = prose::say(ui, fault.get(lang), theme::BRIGHT));
                }
                let findings = |ui: &mut Ui| diagnosis::show(ui, &shown.report, lang);
                let mut is_asked_for = false;
                // Mere notes must not take the place of the lesson.
                let jump = match &shown.report.diagnostics[..] {
                    [_, ..] if workspace.hides_diagnosis() => {
                        is_asked_for = diagnosis::offer(ui, lang);
                        None
                    }
                    notes @ [_, ..] if notes.iter().all(|found| found.severity == Severity::Note) => {
                        let title = RichText::new(fill!(NOTES, count = notes.len()).get(lang)).weak();
                        CollapsingHeader::new(title)
                            .id_salt("notes")
                            .show(ui, findings)
                            .body_returned
                            .flatten()
                    }
                    _ => findings(ui),
                };
                shown
                    .report
                    .remarks
                    .iter()
                    .for_each(|remark| _ = prose::say(ui, remark.get(lang), theme::TEXT));
                jump.into_iter().for_each(|jump| workspace.follow(jump));
                workspace
                    .step()
                    .filter(|_| is_asked_for)
                    .into_iter()
                    .for_each(|step| workspace.show_diagnosis(step));
            });
        });
    // A panel learns its height from its contents, and has it only from the next frame on.
    let (id, height) = (ui.make_persistent_id("height"), panel.response.rect.height());
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<f32>(id), height)) != height {
        ui.request_repaint();
    }
}

//! The probed pixel: what became of it, and the values to set beside the source.

use egui::{CollapsingHeader, Label, RichText, Sense, Sides, Ui};

use crate::diagnostic::{Error, Text, fill};
use crate::inspect::Probe;
use crate::studio::drawing::{Closeup, Focus};
use crate::studio::theme;
use crate::studio::widgets::notes::{color, describe};
use crate::studio::widgets::{loupe, prose};
use crate::studio::workbench::workspace::Workspace;

const PIXEL: Text = Text::new("Inside pixel {x}, {y}", "像素 {x}, {y} 的内部");
const VERTEX: Text = Text::new("The vertex at {x}, {y}", "位于 {x}, {y} 的顶点");
const DONE: Text = Text::new("Done (Esc)", "完成（Esc）");
const IN_ORDER: Text = Text::new("Every value, in the order it was computed", "按计算顺序列出所有的值");

pub fn show(ui: &mut Ui, workspace: &mut Workspace) {
    let (Some((x, y)), lang) = (pixel(workspace), workspace.lang) else { return };
    let wording = if matches!(workspace.player.focus(), Some(Focus::Vertex(..))) { VERTEX } else { PIXEL };
    let title = RichText::new(fill!(wording, x = x, y = y).get(lang)).color(theme::ACCENT);
    let (_, done) = Sides::new().show(ui, |ui| ui.label(title), |ui| ui.button(DONE.get(lang)));
    let (shown, mut neighbour, mut line) = (&workspace.player.shown, None, None);
    ui.horizontal_top(|ui| {
        neighbour = shown.picture.as_ref().and_then(|picture| loupe::show(ui, picture, (x, y)));
        ui.vertical(|ui| match &shown.closeup {
            Some(Closeup::Pixel(probe)) => {
                probe.summary().iter().for_each(|said| _ = prose::say(ui, said.get(lang), theme::TEXT))
            }
            Some(Closeup::Failed(Error(cause))) => _ = prose::say(ui, cause.get(lang), theme::RED),
            _ => {}
        });
    });
    if let Some(probe) = found(workspace).filter(|probe| !probe.entries.is_empty()) {
        CollapsingHeader::new(IN_ORDER.get(lang)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for entry in &probe.entries {
                let number = entry.place.as_ref().map(|place| place.line.to_string()).unwrap_or_default();
                let words =
                    format!("{number:>3} {}{}", "  ".repeat(entry.depth as usize), describe(entry, lang));
                let words = RichText::new(words).font(theme::SMALL_CODE).color(color(entry.mark.is_some()));
                if ui.add(Label::new(words).sense(Sense::click())).clicked() {
                    line.clone_from(&entry.place);
                }
            }
        });
    }
    if let Some(place) = line {
        workspace.show_line(&place.file, place.line);
    }
    if done.clicked() || neighbour.is_some() {
        workspace.player.set_focus(neighbour.map(|(x, y)| Focus::Pixel(x, y)));
    }
}

/// The probed pixel, or the one that the probed vertex lands on.
pub fn pixel(workspace: &Workspace) -> Option<(u32, u32)> {
    let (Focus::Pixel(x, y) | Focus::Vertex(x, y)) = *workspace.player.focus()? else { return None };
    let landed = found(workspace)
        .and_then(|probe| probe.vertex.as_ref()?.window)
        .map(|[x, y, _]| (x as u32, y as u32));
    let size =
        workspace.player.shown.picture.as_ref().map_or((0, 0), |picture| (picture.width(), picture.height()));
    Some(landed.filter(|(x, y)| *x < size.0 && *y < size.1).unwrap_or((x, y)))
}

/// Values of older shaders would stand beside the wrong lines, so there are none while the picture is stale.
pub fn found(workspace: &Workspace) -> Option<&Probe> {
    match &workspace.player.shown.closeup {
        Some(Closeup::Pixel(probe)) if !workspace.player.shown.is_stale => Some(probe),
        _ => None,
    }
}

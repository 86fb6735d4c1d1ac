//! The strip under the picture: time, size, magnifier and saving.

use egui::{Align, DragValue, Layout, Slider, SliderClamping, Ui};

use crate::diagnostic::{Text, fill};
use crate::studio::widgets::icons::{self, Icon};
use crate::studio::workbench::workspace::Workspace;
use crate::subject::Target;

const PLAY: Text = Text::new("Play (Space)", "播放（空格）");
const PAUSE: Text = Text::new("Pause (Space)", "暂停（空格）");
const FRAME_BACK: Text = Text::new("One frame back (,)", "后退一帧（,）");
const FRAME_ON: Text = Text::new("One frame on (.)", "前进一帧（.）");
const FILL: Text = Text::new("Fill", "填满");
const WHY_FILL: Text = Text::new(
    "Draw at the panel's size (F). Now {width}x{height}.",
    "按面板大小绘制（F）。当前为 {width}x{height}。",
);
const MAGNIFY: Text = Text::new("Magnify", "放大镜");
const WHY_MAGNIFY: Text = Text::new(
    "Show single pixels under the pointer (M). Click one to probe it.",
    "放大指针下的像素（M）。点击像素可以探查它。",
);
const WHY_PAGE_TIME: Text = Text::new("Run the page again, up to this time", "重新运行页面，直到这个时刻");
const STILL: Text = Text::new("still", "静止");
const SAVE: Text = Text::new("Save PNG", "保存 PNG");

/// The time slider grows by this many seconds whenever time reaches its end.
const SPAN: f32 = 30.0;

pub fn show(ui: &mut Ui, workspace: &mut Workspace) {
    let lang = workspace.lang;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if !workspace.subject.is_played() {
            playing(ui, workspace);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button(SAVE.get(lang)).on_hover_text("P").clicked() {
                workspace.save_picture();
            }
            ui.toggle_value(&mut workspace.magnifies, MAGNIFY.get(lang)).on_hover_text(WHY_MAGNIFY.get(lang));
            if workspace.subject.is_played() {
                return page_time(ui, workspace);
            }
            let frame = workspace.player.frame();
            let why = fill!(WHY_FILL, width = frame.width, height = frame.height);
            ui.toggle_value(&mut workspace.fills, FILL.get(lang)).on_hover_text(why.get(lang));
            time(ui, workspace);
        });
    });
}

fn playing(ui: &mut Ui, workspace: &mut Workspace) {
    let lang = workspace.lang;
    let is_running = workspace.player.is_running();
    let (icon, tip) = if is_running { (Icon::Pause, PAUSE) } else { (Icon::Play, PLAY) };
    if icons::button(ui, icon, true, tip.get(lang)).clicked() {
        workspace.player.set_running(!is_running);
    }
    for (icon, frames, tip) in [(Icon::FrameBack, -1, FRAME_BACK), (Icon::FrameOn, 1, FRAME_ON)] {
        if icons::button(ui, icon, true, tip.get(lang)).clicked() {
            workspace.player.step(frames);
        }
    }
}

/// Each new time runs the page again in the browser, so it is taken only once it has been chosen.
fn page_time(ui: &mut Ui, workspace: &mut Workspace) {
    let Target::Page(page) = &mut workspace.subject.target else { return };
    let number = DragValue::new(&mut page.time).range(0.0..=3600.0).speed(0.02).update_while_editing(false);
    let number =
        ui.add(number.fixed_decimals(2).suffix(" s")).on_hover_text(WHY_PAGE_TIME.get(workspace.lang));
    if number.drag_stopped() || number.changed() && !number.dragged() {
        workspace.sync();
    }
}

fn time(ui: &mut Ui, workspace: &mut Workspace) {
    let mut time = workspace.player.frame().time;
    let end = (time / SPAN).ceil().max(1.0) * SPAN;
    let number = DragValue::new(&mut time).speed(0.02).min_size([72.0, 24.0].into());
    let number = ui.add(match workspace.player.is_at_rest() {
        true => number.custom_formatter(|_, _| STILL.get(workspace.lang).to_owned()),
        false => number.fixed_decimals(2).suffix(" s"),
    });
    ui.add_space(6.0);
    ui.spacing_mut().slider_width = ui.available_width() - 8.0;
    let slider = |time| Slider::new(time, 0.0..=end).show_value(false).clamping(SliderClamping::Edits);
    let is_scrubbed = ui.available_width() > 40.0 && ui.add(slider(&mut time).smart_aim(false)).changed();
    if number.gained_focus() || number.changed() || is_scrubbed {
        workspace.player.set_running(false);
        if time.is_finite() {
            workspace.player.seek(time);
        }
    }
}

//! The GL calls: untick one to skip it, or select one to see the state just after it.

use std::sync::Arc;

use egui::{Align, Button, CentralPanel, Checkbox, Label, Layout, Panel, RichText, ScrollArea, Stroke, Ui};

use crate::course::comments;
use crate::course::contrast::Contrast;
use crate::diagnostic::{Lang, Text, fill};
use crate::gl::TracedCall;
use crate::language::Source;
use crate::language::highlight::Syntax;
use crate::studio::drawing::{Closeup, Focus, Group};
use crate::studio::theme;
use crate::studio::widgets::{code, contrast, prose};
use crate::studio::workbench::workspace::Workspace;

const SETUP: Text = Text::new("Once, in setup", "初始化时调用一次");
const FRAME: Text = Text::new("For each frame, in draw", "每一帧都调用");
const HOW: Text = Text::new(
    "Untick a call to see the picture without it.\nSelect one to see its line, the picture so far, and the state that it leaves.",
    "取消勾选某个调用，就能看到少了它的画面。\n选中某个调用，可以查看它所在的代码、到此为止的画面，以及它留下的状态。",
);
const RESTORE: Text = Text::new("Tick all again", "全部重新勾选");
const SAME_CALLS: Text = Text::new(
    "Both make the same {count} calls. Only the shaders' text differs.",
    "两者的 {count} 次调用完全相同，只有着色器的源码不同。",
);

const ROW: f32 = 21.0;

#[derive(Default)]
pub struct Calls {
    contrast: Option<Contrast>,
}

impl Calls {
    pub fn forget(&mut self) {
        self.contrast = None;
    }

    pub fn bar(ui: &mut Ui, workspace: &mut Workspace) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !workspace.subject.skips.is_empty() && ui.button(RESTORE.get(workspace.lang)).clicked() {
                workspace.subject.skips.clear();
                workspace.sync();
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        if let [webgl1, gles3] = &workspace.player.shown.trace.calls[..] {
            let differences = self.contrast.get_or_insert_with(|| Contrast::of_calls(webgl1, gles3));
            ScrollArea::vertical().auto_shrink(false).content_margin(10).show(ui, |ui| {
                match differences.rows.len() {
                    0 => {
                        _ = prose::say(
                            ui,
                            fill!(SAME_CALLS, count = webgl1.len()).get(workspace.lang),
                            theme::TEXT,
                        )
                    }
                    _ => contrast::show(ui, "", differences, workspace.lang),
                }
            });
            return;
        }
        let side = Panel::right("state").frame(theme::panel(0, 0)).resizable(false);
        side.exact_size((ui.available_width() * 0.46).floor()).show(ui, |ui| {
            ScrollArea::vertical()
                .auto_shrink(false)
                .content_margin(10)
                .show(ui, |ui| selected(ui, workspace));
        });
        CentralPanel::no_frame()
            .frame(theme::panel(0, 0).fill(theme::WELL))
            .show(ui, |ui| list(ui, workspace));
    }
}

fn list(ui: &mut Ui, workspace: &mut Workspace) {
    let Some(calls) = workspace.player.shown.trace.calls.first() else { return };
    let (in_setup, mut toggled, mut clicked) = (calls.partition_point(|call| !call.in_frame), None, None);
    ui.spacing_mut().item_spacing = [2.0, 0.0].into();
    ui.spacing_mut().interact_size = [ROW, ROW].into();
    ui.spacing_mut().button_padding = [4.0, 0.0].into();
    // It opens on the end, since the first calls are the same in every lesson.
    let area = ScrollArea::vertical().id_salt(workspace.step()).auto_shrink(false).stick_to_bottom(true);
    area.content_margin(egui::Margin::symmetric(8, 0)).show_rows(ui, ROW, calls.len() + 2, |ui, rows| {
        for row in rows {
            ui.horizontal(|ui| {
                if row == 0 || row == in_setup + 1 {
                    let heading = if row == 0 { SETUP } else { FRAME };
                    ui.label(RichText::new(heading.get(workspace.lang)).small().color(theme::ACCENT));
                    return;
                }
                let index = row - 1 - usize::from(row > in_setup);
                let (call, mut is_made) = (&calls[index], !workspace.is_skipped(&calls[index]));
                if ui.add_enabled(call.skippable, Checkbox::without_text(&mut is_made)).changed() {
                    toggled = Some(call.clone());
                }
                let is_selected = workspace.player.focus() == Some(&Focus::Call(index));
                let button = Button::selectable(is_selected, (words(call), egui::Atom::grow())).truncate();
                if ui.add(button.min_size([ui.available_width(), ROW].into())).clicked() {
                    clicked = Some((!is_selected).then_some(Focus::Call(index)));
                }
            });
        }
    });
    toggled.inspect(|call| workspace.toggle_skip(call));
    clicked.into_iter().for_each(|focus| workspace.player.set_focus(focus));
}

fn words(call: &TracedCall) -> egui::text::LayoutJob {
    let mut job = code::job(Syntax::JavaScript, &call.to_string(), theme::SMALL_CODE);
    for format in job.sections.iter_mut().map(|section| &mut section.format) {
        if call.skipped {
            (format.color, format.strikethrough) = (theme::FAINT, Stroke::new(1.0, theme::FAINT));
        } else if call.refused {
            format.color = theme::RED;
        }
    }
    job
}

fn selected(ui: &mut Ui, workspace: &mut Workspace) {
    let (shown, lang) = (&workspace.player.shown, workspace.lang);
    let Some(call) = workspace.selected_call() else {
        prose::say(ui, HOW.get(lang), theme::QUIET);
        return;
    };
    let is_clicked = source_line(ui, call, &shown.texts, lang);
    if let Some(Closeup::Call(groups)) = &shown.closeup {
        groups.iter().for_each(|group| state(ui, group, lang));
    }
    if is_clicked {
        workspace.show_line(&call.file.clone(), call.line);
    }
}

/// Says whether the file's name was clicked.
fn source_line(ui: &mut Ui, call: &TracedCall, texts: &[Arc<Source>], lang: Lang) -> bool {
    let own = texts.iter().find(|text| text.path() == call.file).map(|text| text.text());
    let Some(text) = own.or(comments::files_in(lang)(&call.file)) else { return false };
    let line = text.lines().nth((call.line as usize).saturating_sub(1)).unwrap_or_default().trim_start();
    let shown = theme::well().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let is_clicked =
            prose::link(ui, &format!("{}:{}", call.file.trim_start_matches("lessons/"), call.line)).clicked();
        code::excerpt(ui, if own.is_some() { Syntax::JavaScript } else { Syntax::Rust }, line, None);
        is_clicked
    });
    shown.inner
}

fn state(ui: &mut Ui, group: &Group, lang: Lang) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 18.0;
    ui.add_space(6.0);
    ui.label(RichText::new(group.title.get(lang)).small().color(theme::ACCENT));
    for fact in &group.facts {
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(&fact.name).font(theme::SMALL_CODE).color(theme::BRIGHT));
            ui.label(RichText::new(fact.says.get(lang)).small().weak());
        });
        for numbers in &fact.numbers {
            ui.add(Label::new(
                RichText::new(format!("  {numbers}")).font(theme::SMALL_CODE).color(theme::GREEN),
            ));
        }
    }
}

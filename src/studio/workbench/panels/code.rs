//! The tabs that hold the shaders, the Rust, the JavaScript, the calls and the uniforms.

use std::time::{Duration, Instant};

use egui::{CentralPanel, Frame, Panel, Ui};

use super::calls::Calls;
use super::shaders::Shaders;
use super::{javascript, rust, uniforms};
use crate::course::StepId;
use crate::diagnostic::Text;
use crate::studio::theme;
use crate::studio::workbench::workspace::{Tab, Workspace};

const TABS: [(Tab, Text); 5] = [
    (Tab::Shaders, Text::new("Shaders", "着色器")),
    (Tab::Rust, Text::new("Rust", "Rust")),
    (Tab::JavaScript, Text::new("JS", "JS")),
    (Tab::Calls, Text::new("Calls", "调用")),
    (Tab::Uniforms, Text::new("Uniforms", "Uniform")),
];
const SOURCE: Text = Text::new("Source", "源码");
/// How often numbers that change with every frame are read again.
const REFRESH: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Code {
    shaders: Shaders,
    calls: Calls,
    rust_step: Option<StepId>,
    script_call: Option<u32>,
    /// When the trace was last asked for, and the scene's time then.
    refreshed: Option<(Instant, f32)>,
}

impl Code {
    /// Drops what was worked out from older shaders and calls.
    pub fn forget(&mut self) {
        self.shaders.forget();
        self.calls.forget();
    }

    pub fn show(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        if workspace.tab == Tab::Rust && workspace.step().is_none() {
            workspace.tab = Tab::Shaders;
        }
        if workspace.tab == Tab::JavaScript
            && (workspace.subject.is_played() || workspace.subject.is_script())
        {
            workspace.tab = Tab::Shaders;
        }
        Panel::top("tabs")
            .frame(theme::panel(8, 5))
            .show(ui, |ui| ui.horizontal(|ui| self.tabs(ui, workspace)));
        CentralPanel::no_frame().frame(Frame::new()).show(ui, |ui| match workspace.tab {
            Tab::Shaders => self.shaders.show(ui, workspace),
            Tab::Rust => rust::show(ui, workspace, &mut self.rust_step),
            Tab::JavaScript => javascript::show(ui, workspace, &mut self.script_call),
            Tab::Calls => self.calls.show(ui, workspace),
            Tab::Uniforms => uniforms::show(ui, workspace),
        });
        let time = workspace.player.frame().time;
        let is_old = self.refreshed.is_none_or(|(when, then)| then != time && when.elapsed() > REFRESH);
        if is_old && matches!(workspace.tab, Tab::Calls | Tab::Uniforms) {
            self.refreshed = Some((Instant::now(), time));
            workspace.player.refresh_trace();
        }
    }

    fn tabs(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        ui.spacing_mut().item_spacing.x = 2.0;
        let has_rust = workspace.step().is_some();
        let has_source = workspace.subject.is_played() || workspace.subject.is_script();
        for (tab, name) in TABS.iter().filter(|(tab, _)| has_rust || *tab != Tab::Rust) {
            let name = match tab {
                Tab::JavaScript if has_source => continue,
                Tab::Shaders if has_source => &SOURCE,
                _ => name,
            };
            ui.selectable_value(&mut workspace.tab, *tab, name.get(workspace.lang));
        }
        ui.add_space(10.0);
        match workspace.tab {
            Tab::Shaders => Shaders::bar(ui, workspace),
            Tab::Rust => rust::bar(ui, workspace),
            Tab::JavaScript => javascript::bar(ui, workspace),
            Tab::Calls => Calls::bar(ui, workspace),
            Tab::Uniforms => {}
        }
    }
}

//! The tabs that hold the shaders, the Rust, the JavaScript, the calls and the uniforms.

use std::time::{Duration, Instant};

use egui::{CentralPanel, Frame, Panel, Ui};

use super::calls::Calls;
use super::shaders::Shaders;
use super::{javascript, rust, uniforms};
use crate::course::StepId;
use crate::diagnostic::Text;
use crate::studio::theme;
use crate::studio::workbench::desk::{Desk, Tab};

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

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if desk.tab == Tab::Rust && desk.step().is_none() {
            desk.tab = Tab::Shaders;
        }
        if desk.tab == Tab::JavaScript && (desk.subject.is_played() || desk.subject.is_script()) {
            desk.tab = Tab::Shaders;
        }
        Panel::top("tabs").frame(theme::panel(8, 5)).show(ui, |ui| ui.horizontal(|ui| self.tabs(ui, desk)));
        CentralPanel::no_frame().frame(Frame::new()).show(ui, |ui| match desk.tab {
            Tab::Shaders => self.shaders.show(ui, desk),
            Tab::Rust => rust::show(ui, desk, &mut self.rust_step),
            Tab::JavaScript => javascript::show(ui, desk, &mut self.script_call),
            Tab::Calls => self.calls.show(ui, desk),
            Tab::Uniforms => uniforms::show(ui, desk),
        });
        let time = desk.player.frame().time;
        let is_old = self.refreshed.is_none_or(|(when, then)| then != time && when.elapsed() > REFRESH);
        if is_old && matches!(desk.tab, Tab::Calls | Tab::Uniforms) {
            self.refreshed = Some((Instant::now(), time));
            desk.player.refresh_trace();
        }
    }

    fn tabs(&mut self, ui: &mut Ui, desk: &mut Desk) {
        ui.spacing_mut().item_spacing.x = 2.0;
        let has_rust = desk.step().is_some();
        let has_source = desk.subject.is_played() || desk.subject.is_script();
        for (tab, name) in TABS.iter().filter(|(tab, _)| has_rust || *tab != Tab::Rust) {
            let name = match tab {
                Tab::JavaScript if has_source => continue,
                Tab::Shaders if has_source => &SOURCE,
                _ => name,
            };
            ui.selectable_value(&mut desk.tab, *tab, name.get(desk.lang));
        }
        ui.add_space(10.0);
        match desk.tab {
            Tab::Shaders => Shaders::bar(ui, desk),
            Tab::Rust => rust::bar(ui, desk),
            Tab::JavaScript => javascript::bar(ui, desk),
            Tab::Calls => Calls::bar(ui, desk),
            Tab::Uniforms => {}
        }
    }
}

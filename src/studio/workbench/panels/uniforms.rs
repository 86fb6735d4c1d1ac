//! Sliders and colour pickers that do what `--set` does.

use egui::{DragValue, Grid, Id, RichText, ScrollArea, Slider, SliderClamping, TextEdit, Ui};

use crate::diagnostic::Text;
use crate::gl::Setting;
use crate::runner::UniformValue;
use crate::studio::theme;
use crate::studio::widgets::prose;
use crate::studio::workbench::workspace::Workspace;

const NONE: Text = Text::new(
    "These shaders use no uniform that can be set here. Declare one, such as `uniform float u_size;`, use it, and it gets a slider.",
    "这些着色器没有可以在这里设置的 uniform。声明一个（例如 `uniform float u_size;`）并用上它，这里就会出现滑块。",
);
const IN_BLOCKS: Text = Text::new(
    "This step's uniforms are in a block, which its Rust fills. Click a pixel to see the values that the shader reads.",
    "这一步的 uniform 都在 uniform 块里，由 Rust 代码填写。点击一个像素，就能看到着色器读到的值。",
);
const USUAL: Text = Text::new("the step's own", "默认值");
const RESET: Text = Text::new("Reset", "还原");
const SETTING: Text = Text::new("setting", "场景设置");

/// Of a longer array, only the start can be set.
const MOST_NUMBERS: usize = 64;

pub fn show(ui: &mut Ui, workspace: &mut Workspace) {
    let (lang, settings) = (workspace.lang, workspace.step().map_or(&[][..], |id| id.step().settings));
    let uniforms =
        workspace.player.shown.trace.uniforms.iter().filter(|uniform| !uniform.ty.contains("sampler"));
    let uniforms: Vec<UniformValue> = uniforms.cloned().collect();
    ScrollArea::both().id_salt("uniforms").auto_shrink(false).content_margin(12).show(ui, |ui| {
        if uniforms.is_empty() && settings.is_empty() {
            let mut calls = workspace.player.shown.trace.calls.iter().flatten();
            let has_blocks = calls.any(|call| call.name == "uniformBlockBinding");
            prose::say(ui, if has_blocks { IN_BLOCKS } else { NONE }.get(lang), theme::QUIET);
        }
        Grid::new("uniforms").spacing([14.0, 8.0]).show(ui, |ui| {
            uniforms.iter().for_each(|uniform| uniform_row(ui, workspace, uniform));
            settings.iter().for_each(|name| setting_row(ui, workspace, name));
        });
    });
}

/// `control` gets the values that have been set, and returns new ones.
fn row(
    ui: &mut Ui,
    workspace: &mut Workspace,
    name: &str,
    ty: &str,
    control: impl FnOnce(&mut Ui, Option<Vec<f64>>) -> Option<Vec<f64>>,
) {
    let set = workspace.player.frame().settings.iter().rfind(|setting| setting.name == name);
    let (is_set, values) = (set.is_some(), set.map(|setting| setting.values.clone()));
    ui.label(RichText::new(name).monospace().color(if is_set { theme::YELLOW } else { theme::BRIGHT }));
    ui.label(RichText::new(ty).font(theme::SMALL_CODE).weak());
    if let Some(values) = ui.vertical(|ui| control(ui, values)).inner {
        workspace.player.set(name, Some(values));
    }
    if is_set && ui.button(RESET.get(workspace.lang)).clicked() {
        workspace.player.set(name, None);
    }
    ui.end_row();
}

fn uniform_row(ui: &mut Ui, workspace: &mut Workspace, uniform: &UniformValue) {
    row(ui, workspace, &uniform.name, &uniform.ty, |ui, set| {
        let mut values = set.unwrap_or_else(|| uniform.value.clone());
        control(ui, uniform, &mut values).then_some(values)
    });
}

/// Only the scene knows a setting's usual value and how many numbers it takes, so they are typed.
fn setting_row(ui: &mut Ui, workspace: &mut Workspace, name: &str) {
    let lang = workspace.lang;
    row(ui, workspace, name, SETTING.get(lang), |ui, set| {
        let id = Id::unique(("setting", name));
        let typed = ui.data(|data| data.get_temp(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
        let spelt = || set.iter().flatten().map(f64::to_string).collect::<Vec<_>>().join(",");
        let mut text: String = typed.unwrap_or_else(spelt);
        let field = TextEdit::singleline(&mut text).id(id).hint_text(USUAL.get(lang));
        let has_changed = ui.add_sized([240.0, 24.0], field.font(theme::CODE)).changed();
        let setting = format!("{name}={text}").parse::<Setting>().ok().filter(|_| has_changed);
        ui.data_mut(|data| data.insert_temp(id, text));
        setting.map(|setting| setting.values)
    });
}

/// A line for each vector or column. Says whether a value was changed.
fn control(ui: &mut Ui, uniform: &UniformValue, values: &mut [f64]) -> bool {
    let ty = uniform.ty.as_str();
    let rows = ty.chars().next_back().and_then(|size| size.to_digit(10)).unwrap_or(1) as usize;
    let (count, mut has_changed) = (values.len().min(MOST_NUMBERS), false);
    for vector in values[..count].chunks_mut(rows) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for value in vector.iter_mut() {
                has_changed |= number(ui, uniform, value, rows == 1);
            }
            if ty.starts_with("vec")
                && vector.len() > 2
                && vector.iter().all(|value| (0.0..=1.0).contains(value))
            {
                has_changed |= color(ui, &mut vector[..3]);
            }
        });
    }
    has_changed
}

fn number(
    ui: &mut Ui,
    UniformValue { name, ty, .. }: &UniformValue,
    value: &mut f64,
    is_alone: bool,
) -> bool {
    let mut is_true = *value != 0.0;
    if ty.starts_with('b') {
        let has_changed = ui.checkbox(&mut is_true, "").changed();
        *value = f64::from(u8::from(is_true));
        return has_changed;
    }
    let is_whole = ty.starts_with(['i', 'u']);
    let (mut shown, reach) = (*value, reach(*value, is_whole));
    let mut has_changed = false;
    if is_alone {
        ui.spacing_mut().slider_width = 170.0;
        // The range only grows, or it would shrink under the pointer on the way down.
        let (low, high) = ui.data_mut(|data| {
            let range = data.get_temp_mut_or_default::<(f64, f64)>(Id::unique(("slider", name)));
            *range = (range.0.min(if *value < 0.0 { -reach } else { 0.0 }), range.1.max(reach));
            *range
        });
        let slider = Slider::new(&mut shown, low..=high).show_value(false);
        let slider = slider.clamping(SliderClamping::Edits).step_by(if is_whole { 1.0 } else { 0.0 });
        has_changed |= ui.add(slider).changed();
    }
    let field = DragValue::new(&mut shown).speed(reach / 200.0).min_size([66.0, 24.0].into());
    has_changed |= ui.add(field.fixed_decimals(if is_whole { 0 } else { 3 })).changed();
    if has_changed {
        *value = shown;
    }
    has_changed
}

/// The power of ten that a slider for this value runs up to.
fn reach(value: f64, is_whole: bool) -> f64 {
    10f64.powf(value.abs().max(if is_whole { 10.0 } else { 1.0 }).log10().ceil()).min(f32::MAX.into())
}

fn color(ui: &mut Ui, rgb: &mut [f64]) -> bool {
    let mut bytes = [0, 1, 2].map(|channel| (rgb[channel] * 255.0).round() as u8);
    let has_changed = ui.color_edit_button_srgb(&mut bytes).changed();
    if has_changed {
        rgb.copy_from_slice(&bytes.map(|byte| f64::from(byte) / 255.0));
    }
    has_changed
}

//! Colours, fonts and spacing.

use std::sync::Arc;

use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};
use egui::{Color32, Context, FontId, Frame, Margin, Panel, Stroke, Style, TextStyle, Theme, Ui, Visuals};
use egui_system_font_provider::SystemFontProvider;

use crate::diagnostic::{Lang, Severity};
use crate::language::highlight::Class;

const fn color(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub const STAGE: Color32 = color(0x22252d);
pub const WELL: Color32 = color(0x101217);
pub const PANEL: Color32 = color(0x181b22);
pub const RAISED: Color32 = color(0x272c37);
pub const LINE: Color32 = color(0x313745);
pub const CHOSEN: Color32 = color(0x27507f);
pub const FAINT: Color32 = color(0x6b7488);
pub const QUIET: Color32 = color(0x9aa3b5);
pub const TEXT: Color32 = color(0xdadee6);
pub const BRIGHT: Color32 = color(0xffffff);
pub const ACCENT: Color32 = color(0x79b8ff);
pub const RED: Color32 = color(0xff8585);
pub const YELLOW: Color32 = color(0xf2c66d);
pub const GREEN: Color32 = color(0x8fdb9a);

pub const BODY: FontId = FontId::proportional(15.0);
pub const SMALL: FontId = FontId::proportional(13.0);
pub const CODE: FontId = FontId::monospace(13.0);
pub const SMALL_CODE: FontId = FontId::monospace(12.0);
/// Fixed, so that a Chinese comment does not make its line taller.
pub const CODE_LINE: f32 = 18.0;

pub fn of_class(class: Class) -> Color32 {
    match class {
        Class::Plain => TEXT,
        Class::Comment => color(0x8590a3),
        Class::Keyword => color(0xd4a0f5),
        Class::Type => color(0x6fd3d0),
        Class::Builtin => ACCENT,
        Class::Function => color(0xecd88f),
        Class::Constant => color(0xf7ab78),
        Class::String => GREEN,
        Class::Directive => color(0xf08fb4),
    }
}

pub fn of_severity(severity: Severity) -> Color32 {
    match severity {
        Severity::Error => RED,
        Severity::Warning => YELLOW,
        Severity::Note => ACCENT,
    }
}

/// A colour as a wash behind text.
pub fn tint(color: Color32) -> Color32 {
    color.gamma_multiply(0.16)
}

pub fn panel(x: i8, y: i8) -> Frame {
    Frame::new().fill(PANEL).inner_margin(Margin::symmetric(x, y))
}

pub fn well() -> Frame {
    Frame::new().fill(WELL).corner_radius(6).inner_margin(8)
}

pub fn has_chinese(ui: &Ui) -> bool {
    ui.fonts_mut(|fonts| fonts.has_glyphs(&BODY, "着色器"))
}

/// In English alone, since it is shown when Chinese cannot be.
const NO_CHINESE: &str = "No Chinese font is installed. Install Noto Sans CJK (`apt install fonts-noto-cjk`, \
    `dnf install google-noto-sans-cjk-fonts` or `pacman -S noto-fonts-cjk`) and start again, or press L for English.";

pub fn ask_for_font(ui: &mut Ui, lang: Lang) {
    if lang == Lang::Zh && !has_chinese(ui) {
        Panel::top("font").frame(panel(12, 8)).show(ui, |ui| ui.colored_label(YELLOW, NO_CHINESE));
    }
}

/// The system's fonts. Punctuation belongs to no script, so left alone `（` would come from any font that has it.
struct Fonts(SystemFontProvider);

impl Fonts {
    fn new() -> Self {
        Self(SystemFontProvider::new().with_locale(Some("zh-Hans")))
    }
}

impl FontProvider for Fonts {
    fn font_for(&self, request: &FallbackRequest) -> Option<FontInsert> {
        let is_chinese_mark = request
            .cluster
            .starts_with(|mark| matches!(mark, '\u{3000}'..='\u{303f}' | '\u{ff00}'..='\u{ffef}'));
        let cluster = if is_chinese_mark { "中" } else { request.cluster };
        self.0.font_for(&FallbackRequest { cluster, family: request.family })
    }
}

pub fn apply(context: &Context) {
    // This one of egui's own has heavy `（）？`, which would win over those of the Chinese font.
    let mut fonts = egui::FontDefinitions::default();
    fonts.families.values_mut().for_each(|names| names.retain(|name| name != "emoji-icon-font"));
    context.set_fonts(fonts);
    context.add_font_provider(Arc::new(Fonts::new()));
    context.set_theme(Theme::Dark);
    context.style_mut_of(Theme::Dark, style);
}

fn style(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Heading, FontId::proportional(19.0)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Small, SMALL),
        (TextStyle::Monospace, CODE),
    ]
    .into();
    style.drag_value_text_style = TextStyle::Monospace;
    style.spacing.item_spacing = [8.0, 6.0].into();
    style.spacing.button_padding = [9.0, 3.0].into();
    style.spacing.interact_size.y = 24.0;
    style.spacing.scroll.dormant_handle_opacity = 0.35;
    style.spacing.scroll.floating_width = 4.0;
    style.spacing.scroll.fade.strength = 0.0;
    style.interaction.selectable_labels = false;
    visuals(&mut style.visuals);
}

fn visuals(visuals: &mut Visuals) {
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, WELL);
    visuals.window_stroke = Stroke::new(1.0, LINE);
    visuals.weak_text_color = Some(QUIET);
    visuals.selection.bg_fill = CHOSEN;
    visuals.selection.stroke = Stroke::new(1.0, BRIGHT);
    visuals.slider_trailing_fill = true;
    // A blinking cursor would keep the window from ever being idle.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, LINE);
    widgets.noninteractive.fg_stroke.color = TEXT;
    for (widget, fill, ink) in [
        (&mut widgets.inactive, RAISED, TEXT),
        (&mut widgets.hovered, LINE, BRIGHT),
        (&mut widgets.active, CHOSEN, BRIGHT),
        (&mut widgets.open, LINE, BRIGHT),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.fg_stroke.color) = (fill, fill, ink);
        (widget.corner_radius, widget.expansion, widget.bg_stroke) = (5.into(), 0.0, Stroke::NONE);
    }
    widgets.inactive.bg_fill = LINE;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a Chinese font"]
    fn chinese_punctuation_comes_from_the_font_of_the_characters() {
        let context = Context::default();
        apply(&context);
        let mut output = context.run_ui(egui::RawInput::default(), |ui| {
            // Of the fonts that have these marks, only a Chinese one makes them as wide as a character.
            let width = |mark| ui.fonts_mut(|fonts| fonts.glyph_width(&BODY, mark));
            assert_eq!(['（', '）', '？', '。'].map(width), [width('着'); 4]);
        });
        output.textures_delta.clear();
    }
}

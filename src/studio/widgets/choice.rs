//! Lists and switches to choose from.

use egui::scroll_area::ScrollBarVisibility;
use egui::{AtomExt, Button, Color32, Frame, Response, RichText, ScrollArea, Ui};

use crate::diagnostic::Lang;
use crate::studio::theme;

/// Stands above some rows of a list.
pub fn heading(ui: &mut Ui, words: &str) {
    ui.add_space(10.0);
    ui.label(RichText::new(words).small().color(theme::ACCENT));
    ui.add_space(3.0);
}

pub fn row(ui: &mut Ui, number: String, color: Color32, title: RichText, is_chosen: bool) -> Response {
    let number = RichText::new(number).font(theme::SMALL_CODE).color(color);
    ui.add(Button::selectable(is_chosen, (number, title.atom_shrink(true))).gap(8.0).truncate())
}

/// Buttons joined into one control.
pub fn switch(ui: &mut Ui, positions: impl FnOnce(&mut Ui)) {
    Frame::new().fill(theme::WELL).corner_radius(5).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        positions(ui);
    });
}

/// Laid out from right to left. Returns the language that is clicked.
pub fn language(ui: &mut Ui, chosen: Lang) -> Option<Lang> {
    let (chinese, mut clicked) = (if theme::has_chinese(ui) { "中文" } else { "Chinese" }, None);
    switch(ui, |ui| {
        for (lang, name) in [(Lang::Zh, chinese), (Lang::En, "English")] {
            clicked = clicked.or(ui.selectable_label(lang == chosen, name).clicked().then_some(lang));
        }
    });
    clicked
}

/// A row of files to choose from, each with its label. Returns the one that is clicked.
pub fn file_row<'a>(
    ui: &mut Ui,
    files: impl IntoIterator<Item = (&'a str, String)>,
    chosen: &str,
) -> Option<&'a str> {
    let mut clicked = None;
    ScrollArea::horizontal()
        .auto_shrink([false, true])
        .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden)
        .show(ui, |ui| {
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.visuals_mut().selection.bg_fill = theme::RAISED;
                for (file, label) in files {
                    let label = RichText::new(label).font(theme::SMALL_CODE);
                    let label = label.color(if file == chosen { theme::BRIGHT } else { theme::QUIET });
                    clicked = clicked.or(ui
                        .selectable_label(file == chosen, label)
                        .on_hover_text(file)
                        .clicked()
                        .then_some(file));
                }
            });
        });
    clicked
}

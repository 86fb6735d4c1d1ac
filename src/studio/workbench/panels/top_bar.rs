//! Where we are in the course, and the choice of API and language.

use egui::{Button, Label, RichText, Sides, Ui};

use crate::diagnostic::Text;
use crate::gl::Api;
use crate::studio::steps::Move;
use crate::studio::theme;
use crate::studio::widgets::icons::{self, Icon};
use crate::studio::widgets::{api_title, choice};
use crate::studio::workbench::desk::{ApiChoice, Desk};
use crate::studio::workbench::keys;

const CONTENTS: Text = Text::new("Contents (C)", "目录（C）");
const PREVIOUS: Text = Text::new("Previous step (Left)", "上一步（左方向键）");
const NEXT: Text = Text::new("Next step (Right)", "下一步（右方向键）");
const BOTH: Text = Text::new("Both", "对照");
const NO_SUCH_FORM: Text = Text::new("This step runs under one API only", "这一步只能在一种 API 下运行");
const KEYS: Text = Text::new("Keys", "快捷键");
const BROKEN: Text = Text::new("wrong on purpose", "故意写错");

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        if desk.step().is_some() {
            navigation(ui, desk);
        }
        let name = RichText::new(&desk.name).size(16.0).color(theme::BRIGHT);
        let (is_broken, lang) = (desk.step().is_some_and(|id| id.step().is_broken), desk.lang);
        let place = |ui: &mut Ui| {
            ui.add_space(4.0);
            ui.add(Label::new(name).truncate());
            is_broken.then(|| ui.label(RichText::new(BROKEN.get(lang)).small().color(theme::YELLOW)));
        };
        Sides::new().shrink_left().truncate().show(ui, place, |ui| choices(ui, desk));
    });
}

fn navigation(ui: &mut Ui, desk: &mut Desk) {
    if icons::button(ui, Icon::Contents, true, CONTENTS.get(desk.lang)).clicked() {
        desk.shows_contents ^= true;
    }
    for (icon, way, tip) in
        [(Icon::Previous, Move::PreviousStep, PREVIOUS), (Icon::Next, Move::NextStep, NEXT)]
    {
        let there = desk.destination(way);
        let is_clicked = icons::button(ui, icon, there.is_some(), tip.get(desk.lang)).clicked();
        there.filter(|_| is_clicked).into_iter().for_each(|there| desk.go(there));
    }
}

/// From right to left.
fn choices(ui: &mut Ui, desk: &mut Desk) {
    let lang = desk.lang;
    if ui.button(KEYS.get(lang)).on_hover_text("F1").clicked() {
        keys::show_list(desk);
    }
    if let Some(lang) = choice::language(ui, lang) {
        desk.set_lang(lang);
    }
    choice::switch(ui, |ui| {
        let (apis, both) = (desk.apis(), BOTH);
        let chosen = if desk.shows_both() { ApiChoice::Both } else { ApiChoice::One(desk.api()) };
        let one = |api| (ApiChoice::One(api), api_title(api), apis.contains(&api));
        for (choice, name, exists) in
            [(ApiChoice::Both, both.get(lang), apis.len() > 1), one(Api::Gles3), one(Api::WebGl1)]
        {
            let button = ui.add_enabled(exists, Button::selectable(chosen == choice, name));
            if button.on_disabled_hover_text(NO_SUCH_FORM.get(lang)).clicked() {
                desk.choose(choice);
            }
        }
    });
}

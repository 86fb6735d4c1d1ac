//! Where we are in the course, and the choice of API and language.

use egui::{Button, Label, RichText, Sides, Ui};

use crate::diagnostic::Text;
use crate::gl::Api;
use crate::studio::steps::Move;
use crate::studio::theme;
use crate::studio::widgets::icons::{self, Icon};
use crate::studio::widgets::{api_title, choice};
use crate::studio::workbench::keys;
use crate::studio::workbench::workspace::{ApiChoice, Workspace};

const CONTENTS: Text = Text::new("Contents (C)", "目录（C）");
const PREVIOUS: Text = Text::new("Previous step (Left)", "上一步（左方向键）");
const NEXT: Text = Text::new("Next step (Right)", "下一步（右方向键）");
const BOTH: Text = Text::new("Both", "对照");
const NO_SUCH_FORM: Text = Text::new("This step runs under one API only", "这一步只能在一种 API 下运行");
const KEYS: Text = Text::new("Keys", "快捷键");
const BROKEN: Text = Text::new("wrong on purpose", "故意写错");

pub fn show(ui: &mut Ui, workspace: &mut Workspace) {
    ui.horizontal(|ui| {
        if workspace.step().is_some() {
            navigation(ui, workspace);
        }
        let name = RichText::new(&workspace.name).size(16.0).color(theme::BRIGHT);
        let (is_broken, lang) = (workspace.step().is_some_and(|id| id.step().is_broken), workspace.lang);
        let place = |ui: &mut Ui| {
            ui.add_space(4.0);
            ui.add(Label::new(name).truncate());
            is_broken.then(|| ui.label(RichText::new(BROKEN.get(lang)).small().color(theme::YELLOW)));
        };
        Sides::new().shrink_left().truncate().show(ui, place, |ui| choices(ui, workspace));
    });
}

fn navigation(ui: &mut Ui, workspace: &mut Workspace) {
    if icons::button(ui, Icon::Contents, true, CONTENTS.get(workspace.lang)).clicked() {
        workspace.shows_contents ^= true;
    }
    for (icon, way, tip) in
        [(Icon::Previous, Move::PreviousStep, PREVIOUS), (Icon::Next, Move::NextStep, NEXT)]
    {
        let there = workspace.destination(way);
        let is_clicked = icons::button(ui, icon, there.is_some(), tip.get(workspace.lang)).clicked();
        there.filter(|_| is_clicked).into_iter().for_each(|there| workspace.go(there));
    }
}

/// From right to left.
fn choices(ui: &mut Ui, workspace: &mut Workspace) {
    let lang = workspace.lang;
    if ui.button(KEYS.get(lang)).on_hover_text("F1").clicked() {
        keys::show_list(workspace);
    }
    if let Some(lang) = choice::language(ui, lang) {
        workspace.set_lang(lang);
    }
    choice::switch(ui, |ui| {
        let (apis, both) = (workspace.apis(), BOTH);
        let chosen = if workspace.shows_both() { ApiChoice::Both } else { ApiChoice::One(workspace.api()) };
        let one = |api| (ApiChoice::One(api), api_title(api), apis.contains(&api));
        for (choice, name, exists) in
            [(ApiChoice::Both, both.get(lang), apis.len() > 1), one(Api::Gles3), one(Api::WebGl1)]
        {
            let button = ui.add_enabled(exists, Button::selectable(chosen == choice, name));
            if button.on_disabled_hover_text(NO_SUCH_FORM.get(lang)).clicked() {
                workspace.choose(choice);
            }
        }
    });
}

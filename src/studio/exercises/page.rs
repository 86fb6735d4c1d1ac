//! An exercise: its task, its hints, its pictures, and the answer with what is wrong in it.

use egui::{
    Align, CentralPanel, Color32, Context, Image, Key, Label, Layout, Modifiers, Panel, RichText, ScrollArea,
    Sides, TextureHandle, TextureOptions, Ui,
};

use crate::diagnostic::{Error, Lang, Text, fill};
use crate::language::files;
use crate::language::highlight::Syntax;
use crate::practice::{Action, Coach, Standing, View, exercises};
use crate::runner::Report;
use crate::studio::theme;
use crate::studio::widgets::diagnosis::{self, Jump};
use crate::studio::widgets::listing::Listing;
use crate::studio::widgets::{choice, notes, prose, upload};

const PRACTICE: Text = Text::new("Practice", "练习");
const SOLVED: Text = Text::new("{solved} of {count} solved", "已通过 {solved} / {count}");
const EDIT: Text = Text::new(
    "Edit `{file}` in your editor. Each save is graded here.",
    "请用编辑器修改 `{file}`，每次保存都会在这里评判。",
);
const PASSED: Text = Text::new("This one is right.", "这道题已经做对了。");
const HINT: Text = Text::new("Hint (H)", "提示（H）");
const NEXT: Text = Text::new("Skip for now (N)", "先跳过（N）");
const RESET: Text = Text::new("Start again", "重新开始");
const WHY_RESET: Text =
    Text::new("Puts back the starter, and keeps a copy of your work", "恢复初始代码，你写的内容会另存一份");
const NOTHING_DRAWN: Text = Text::new("Nothing is drawn", "没有画面");
const CAPTIONS: [Text; 3] =
    [Text::new("Yours", "你的画面"), Text::new("Target", "目标"), Text::new("Difference", "差异")];

pub struct Page {
    coach: Coach,
    lang: Lang,
    /// `None` until the folder has been looked through.
    shown: Option<Shown>,
    fault: Option<Text>,
    reveal: Option<u32>,
    pub is_closed: bool,
}

struct Shown {
    view: View,
    /// The answer's text.
    text: String,
    report: Report,
    /// For each of the [`CAPTIONS`].
    pictures: [Option<TextureHandle>; 3],
    is_revealed: bool,
}

impl Page {
    pub fn new(coach: Coach, lang: Lang) -> Self {
        Self { coach, lang, shown: None, fault: None, reveal: None, is_closed: false }
    }

    pub fn name(&self) -> String {
        let exercise = self.shown.as_ref().map(|shown| shown.view.exercise());
        exercise.map_or(PRACTICE.get(self.lang).to_owned(), |open| {
            format!("{} {}", open.number(), open.title.get(self.lang))
        })
    }

    /// Fails when there was never anything to show.
    pub fn take(&mut self, view: Result<View, Error>, context: &Context) -> Result<(), Error> {
        let view = match view {
            Ok(view) => view,
            Err(error) if self.shown.is_none() => return Err(error),
            Err(Error(fault)) => {
                self.fault = Some(fault);
                return Ok(());
            }
        };
        let (verdict, difference) = (&view.verdict, view.verdict.difference());
        let pictures = [&verdict.yours, &verdict.target, &difference];
        let pictures =
            pictures.map(|picture| Some(upload(context, picture.as_ref()?, TextureOptions::NEAREST)));
        let report =
            Report { diagnostics: verdict.diagnostics().cloned().collect(), ..verdict.report.clone() };
        // The verdict itself says so when the file cannot be read.
        let text = files::read(&view.file).map(|source| source.text().to_owned()).unwrap_or_default();
        (self.shown, self.fault) = (Some(Shown { view, text, report, pictures, is_revealed: false }), None);
        Ok(())
    }

    pub fn show(&mut self, ui: &mut Ui) {
        Panel::top("top bar").frame(theme::panel(14, 7)).show(ui, |ui| self.top_bar(ui));
        theme::ask_for_font(ui, self.lang);
        self.obey(ui);
        let Some(mut shown) = self.shown.take() else { return };
        let fixed = |panel: Panel, size| panel.frame(theme::panel(0, 0)).resizable(false).exact_size(size);
        let column = || ScrollArea::vertical().auto_shrink(false);
        fixed(Panel::left("list"), 220.0)
            .show(ui, |ui| column().content_margin(8).show(ui, |ui| self.list(ui, &mut shown)));
        fixed(Panel::left("task"), (ui.available_width() * 0.38).round()).show(ui, |ui| {
            column().id_salt(shown.view.current).content_margin(18).show(ui, |ui| self.task(ui, &shown));
        });
        Panel::top("pictures")
            .frame(theme::panel(12, 10).fill(theme::STAGE))
            .show(ui, |ui| self.pictures(ui, &shown));
        CentralPanel::no_frame().show(ui, |ui| self.answer(ui, &shown));
        self.shown = Some(shown);
    }

    fn top_bar(&mut self, ui: &mut Ui) {
        let name = Label::new(RichText::new(self.name()).size(16.0).color(theme::BRIGHT));
        Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.add(name),
            |ui| {
                self.lang = choice::language(ui, self.lang).unwrap_or(self.lang);
                if let Some(Shown { view, .. }) = &self.shown {
                    ui.weak(
                        fill!(SOLVED, solved = view.solved(), count = view.standings.len()).get(self.lang),
                    );
                }
            },
        );
    }

    fn obey(&mut self, ui: &Ui) {
        let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        for (_, action) in
            [(Key::H, Action::Hint), (Key::N, Action::Next)].into_iter().filter(|(key, _)| is_pressed(*key))
        {
            self.coach.act(action);
        }
        if is_pressed(Key::L) {
            self.lang = if self.lang == Lang::En { Lang::Zh } else { Lang::En };
        }
        self.is_closed |= is_pressed(Key::Escape);
    }

    fn list(&self, ui: &mut Ui, Shown { view, is_revealed, .. }: &mut Shown) {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
            for (index, (exercise, standing)) in exercises().iter().zip(&view.standings).enumerate() {
                if index == 0 || exercises()[index - 1].part() != exercise.part() {
                    choice::heading(ui, exercise.part().get(self.lang));
                }
                let (sign, color) = match standing {
                    Standing::Untouched => (' ', theme::QUIET),
                    Standing::Failing => ('×', theme::YELLOW),
                    Standing::Solved => ('√', theme::GREEN),
                };
                let (number, title) =
                    (format!("{sign}{:>4}", exercise.number()), exercise.title.get(self.lang));
                let row = choice::row(ui, number, color, title.into(), index == view.current);
                if index == view.current && !std::mem::replace(is_revealed, true) {
                    row.scroll_to_me(None);
                }
                if row.clicked() {
                    self.coach.act(Action::Open(index));
                }
            }
        });
    }

    fn task(&mut self, ui: &mut Ui, Shown { view, report, .. }: &Shown) {
        let (exercise, lang) = (view.exercise(), self.lang);
        ui.spacing_mut().item_spacing.y = 10.0;
        for (said, color) in [(&self.fault, theme::RED), (&view.news, theme::GREEN)] {
            said.iter()
                .for_each(|said| diagnosis::card(ui, color, |ui| _ = prose::say(ui, said.get(lang), color)));
        }
        prose::say(ui, exercise.kind.describe().get(lang), theme::ACCENT);
        prose::say(ui, exercise.task().get(lang), theme::BRIGHT);
        prose::say(ui, fill!(EDIT, file = view.file.display()).get(lang), theme::QUIET);
        for hint in &exercise.hints[..view.hints_shown] {
            diagnosis::card(ui, theme::ACCENT, |ui| _ = prose::say(ui, hint.get(lang), theme::TEXT));
        }
        ui.horizontal_wrapped(|ui| {
            let hint =
                ui.add_enabled(view.hints_shown < exercise.hints.len(), egui::Button::new(HINT.get(lang)));
            let (next, reset) =
                (ui.button(NEXT.get(lang)), ui.button(RESET.get(lang)).on_hover_text(WHY_RESET.get(lang)));
            let buttons = [(hint, Action::Hint), (next, Action::Next), (reset, Action::Reset(lang))];
            buttons
                .into_iter()
                .filter(|(button, _)| button.clicked())
                .for_each(|(_, action)| self.coach.act(action));
        });
        ui.separator();
        if view.verdict.passed() {
            prose::say(ui, PASSED.get(lang), theme::GREEN);
        }
        if let Some(Jump::Line(place)) = diagnosis::show(ui, report, lang) {
            self.reveal = Some(place.line);
        }
    }

    fn pictures(&self, ui: &mut Ui, Shown { view, pictures, .. }: &Shown) {
        let (verdict, lang) = (&view.verdict, self.lang);
        ui.columns(3, |columns| {
            for ((ui, picture), caption) in columns.iter_mut().zip(pictures).zip(CAPTIONS) {
                ui.weak(caption.get(lang));
                let Some(picture) = picture else {
                    ui.label(NOTHING_DRAWN.get(lang));
                    continue;
                };
                let size = picture.resolution_vec2();
                let zoom = (ui.available_width() / size.x).min(ui.content_rect().height() * 0.3 / size.y);
                let (rect, _) = ui.allocate_exact_size(size * zoom, egui::Sense::hover());
                Image::new(picture).paint_at(ui, rect);
                if let Some(worst) = verdict.worst {
                    let centre = egui::vec2(worst.x as f32 + 0.5, size.y - worst.y as f32 - 0.5);
                    ui.painter().circle_stroke(rect.min + centre * zoom, 6.0, (3.5, Color32::BLACK));
                    ui.painter().circle_stroke(rect.min + centre * zoom, 6.0, (1.5, Color32::WHITE));
                }
            }
        });
        let captions = verdict
            .trial
            .iter()
            .map(|trial| trial.describe())
            .chain(verdict.worst.map(|worst| worst.describe()));
        captions.for_each(|caption| _ = prose::say(ui, caption.get(lang), theme::TEXT));
    }

    fn answer(&mut self, ui: &mut Ui, Shown { view, text, report, .. }: &Shown) {
        let name = view.file.to_string_lossy();
        let mut notes = notes::of_faults(report, &name, self.lang);
        notes.extend(view.verdict.probe.iter().flat_map(|probe| notes::of_probe(probe, &name, self.lang)));
        let (syntax, reveal) = (Syntax::of(&name), self.reveal.take());
        Listing { name: &name, syntax, notes: &notes, reveal, takes_keyboard: false }
            .show(ui, &mut text.as_str());
    }
}

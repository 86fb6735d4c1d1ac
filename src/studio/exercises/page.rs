//! An exercise: the list that it is in, its task, its hints, and what is wrong with the answer.

use std::process::{Command, Stdio};

use egui::{
    Align, CentralPanel, Context, Key, Label, Layout, Modifiers, Panel, RichText, ScrollArea, Sides, Ui,
};

use super::answer::Answer;
use super::pictures::Pictures;
use crate::diagnostic::{Error, Lang, Text, fill};
use crate::practice::{Action, LiveGrader, Standing, View};
use crate::runner::Report;
use crate::studio::platform::Waker;
use crate::studio::theme;
use crate::studio::widgets::diagnosis::{self, Jump};
use crate::studio::widgets::{choice, prose};
use crate::studio::work::{Then, Work};

const PRACTICE: Text = Text::new("Practice", "练习");
const SOLVED: Text = Text::new("{solved} of {count} solved", "已通过 {solved} / {count}");
const EDIT: Text = Text::new(
    "Edit the code here (E), or `{file}` in your own editor. Each save (Ctrl+S) is graded.",
    "可以在这里修改代码（E），也可以用自己的编辑器打开 `{file}`。每次保存（Ctrl+S）都会评分。",
);
const KIND: Text = Text::new("Lesson {number}: {kind}", "第 {number} 课：{kind}");
const PASSED: Text = Text::new("This one is right.", "这道题已经做对了。");
const HINT: Text = Text::new("Hint (H)", "提示（H）");
const NEXT: Text = Text::new("Skip for now (N)", "先跳过（N）");
const READ: Text = Text::new("Open lesson {number}", "打开第 {number} 课");
const RESET: Text = Text::new("Start again", "重新开始");
const WHY_RESET: Text =
    Text::new("Puts back the starter, and keeps a copy of your work", "恢复初始代码，你写的内容会另存一份");

pub struct Page {
    pub work: Work,
    grader: LiveGrader,
    waker: Waker,
    lang: Lang,
    /// `None` until the folder has been looked through.
    shown: Option<Shown>,
    answer: Answer,
    fault: Option<Text>,
    /// Escape has already taken the keyboard from the editor by the time that we see it.
    was_typing: bool,
}

struct Shown {
    view: View,
    report: Report,
    pictures: Pictures,
    is_revealed: bool,
}

impl Page {
    pub fn new(grader: LiveGrader, lang: Lang, waker: Waker) -> Self {
        let (work, answer) = Default::default();
        Self { work, grader, waker, lang, shown: None, answer, fault: None, was_typing: false }
    }

    pub fn title(&self) -> String {
        self.work.title(&self.name())
    }

    fn name(&self) -> String {
        let exercise = self.shown.as_ref().map(|shown| shown.view.exercise());
        exercise.map_or(PRACTICE.get(self.lang).to_owned(), |open| {
            format!("{} {}", open.short_name, open.title.get(self.lang))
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
        let verdict = &view.verdict;
        let report =
            Report { diagnostics: verdict.diagnostics().cloned().collect(), ..verdict.report.clone() };
        let pictures = Pictures::of(context, verdict);
        self.answer.read(&view, &mut self.work);
        // Someone who has just solved one goes on typing in the next.
        self.answer.takes_keyboard = self.was_typing;
        (self.shown, self.fault) = (Some(Shown { view, report, pictures, is_revealed: false }), None);
        Ok(())
    }

    pub fn show(&mut self, ui: &mut Ui) {
        Panel::top("top bar").frame(theme::panel(14, 7)).show(ui, |ui| self.top_bar(ui));
        theme::ask_for_font(ui, self.lang);
        let Some(mut shown) = self.shown.take() else { return };
        let fixed = |panel: Panel, size| panel.frame(theme::panel(0, 0)).resizable(false).exact_size(size);
        let column = || ScrollArea::vertical().auto_shrink(false);
        fixed(Panel::left("list"), (ui.available_width() * 0.18).clamp(170.0, 270.0).round())
            .show(ui, |ui| column().content_margin(8).show(ui, |ui| self.list(ui, &mut shown)));
        fixed(Panel::left("task"), (ui.available_width() * 0.36).round()).show(ui, |ui| {
            column().id_salt(shown.view.current).content_margin(18).show(ui, |ui| self.task(ui, &shown));
        });
        Panel::top("pictures")
            .frame(theme::panel(12, 8).fill(theme::STAGE))
            .show(ui, |ui| shown.pictures.show(ui, &shown.view.verdict, self.lang));
        CentralPanel::no_frame()
            .show(ui, |ui| self.answer.show(ui, &shown.view, &shown.report, &mut self.work, self.lang));

        if self.work.dialog.is_none() {
            self.obey(ui, &mut shown);
        } else if self.work.ask(ui, self.lang).is_some() {
            self.answer.read(&shown.view, &mut self.work);
        }
        self.work.toast.show(ui, self.lang);
        shown.pictures.advance(ui.ctx(), &self.grader, &self.waker);
        (self.shown, self.was_typing) = (Some(shown), ui.egui_wants_keyboard_input());
    }

    fn top_bar(&mut self, ui: &mut Ui) {
        let name = Label::new(RichText::new(self.name()).size(16.0).color(theme::BRIGHT));
        Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.add(name),
            |ui| {
                self.lang = choice::language(ui, self.lang).unwrap_or(self.lang);
                if let Some(Shown { view, .. }) = &self.shown {
                    ui.weak(fill!(SOLVED, solved = view.solved(), count = view.count()).get(self.lang));
                }
            },
        );
    }

    /// While someone types, plain keys are text.
    fn obey(&mut self, ui: &Ui, Shown { view, pictures, .. }: &mut Shown) {
        let is_typing = self.was_typing || ui.egui_wants_keyboard_input();
        let with = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        let plain = |key| !is_typing && with(Modifiers::NONE, key);
        if with(Modifiers::COMMAND, Key::S) {
            self.work.save(Then::Stay);
        } else if with(Modifiers::COMMAND, Key::Q) || plain(Key::Escape) {
            self.work.close();
        } else if plain(Key::H) {
            self.grader.act(Action::Hint);
        } else if plain(Key::N) {
            self.grader.act(Action::Next);
        } else if plain(Key::E) {
            self.answer.takes_keyboard = true;
        } else if plain(Key::L) {
            self.lang = if self.lang == Lang::En { Lang::Zh } else { Lang::En };
        } else if plain(Key::Space) {
            pictures.play_or_stop(&view.verdict);
        }
    }

    fn list(&self, ui: &mut Ui, Shown { view, is_revealed, .. }: &mut Shown) {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
            let mut part = Text::default();
            for (index, (exercise, standing)) in view.exercises.iter().zip(&view.standings).enumerate() {
                let (sign, color) = match standing {
                    Standing::Missing => continue,
                    Standing::Untouched => (' ', theme::QUIET),
                    Standing::Failing => ('×', theme::YELLOW),
                    Standing::Solved => ('√', theme::GREEN),
                };
                if std::mem::replace(&mut part, exercise.part()) != part {
                    choice::heading(ui, part.get(self.lang));
                }
                let (number, title) =
                    (format!("{sign}{:>4}", exercise.short_name), exercise.title.get(self.lang));
                let row = choice::row(ui, number, color, title.into(), index == view.current);
                if index == view.current && !std::mem::replace(is_revealed, true) {
                    row.scroll_to_me(None);
                }
                if row.clicked() {
                    self.grader.act(Action::Open(index));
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
        let kind = exercise.kind.describe();
        let kind =
            exercise.reading().map_or(kind.clone(), |number| fill!(KIND, number = number, kind = kind));
        prose::say(ui, kind.get(lang), theme::ACCENT);
        prose::say(ui, exercise.task().get(lang), theme::BRIGHT);
        prose::say(ui, fill!(EDIT, file = view.file.display()).get(lang), theme::QUIET);
        for hint in &exercise.hints[..view.hints_shown] {
            diagnosis::card(ui, theme::ACCENT, |ui| _ = prose::say(ui, hint.get(lang), theme::TEXT));
        }
        ui.horizontal_wrapped(|ui| self.buttons(ui, view));
        ui.separator();
        if view.verdict.passed() {
            prose::say(ui, PASSED.get(lang), theme::GREEN);
        }
        match diagnosis::show(ui, report, lang) {
            Some(Jump::Line(place)) => self.answer.show_line(place),
            Some(Jump::Lesson(number)) => self.open_lesson(number),
            None => {}
        }
        view.verdict.worst.inspect(|worst| _ = prose::say(ui, worst.describe().get(lang), theme::TEXT));
    }

    /// In a window of its own, so that the answer stays in sight.
    fn open_lesson(&mut self, number: u8) {
        let started = std::env::current_exe().and_then(|program| {
            let arguments = ["run", &number.to_string(), "--lang", self.lang.code()];
            Command::new(program).args(arguments).stdin(Stdio::null()).stdout(Stdio::null()).spawn()
        });
        match started {
            Ok(mut child) => drop(std::thread::spawn(move || child.wait())),
            Err(_) => self.work.toast.say(diagnosis::how_to_open(number)),
        }
    }

    fn buttons(&mut self, ui: &mut Ui, view: &View) {
        let (lang, has_hint) = (self.lang, view.hints_shown < view.exercise().hints.len());
        if ui.add_enabled(has_hint, egui::Button::new(HINT.get(lang))).clicked() {
            self.grader.act(Action::Hint);
        }
        if ui.button(NEXT.get(lang)).clicked() {
            self.grader.act(Action::Next);
        }
        if let Some(number) = view.exercise().reading().and_then(|number| u8::try_from(number).ok())
            && ui.button(fill!(READ, number = number).get(lang)).clicked()
        {
            self.open_lesson(number);
        }
        if ui.button(RESET.get(lang)).on_hover_text(WHY_RESET.get(lang)).clicked() {
            // The copy that is kept must hold what was typed here too.
            self.work.save(Then::Stay);
            if self.work.dialog.is_none() {
                self.grader.act(Action::Reset(lang));
            }
        }
    }
}

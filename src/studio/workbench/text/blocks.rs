//! Each kind of block in a lesson's text.

use egui::{Color32, CursorIcon, FontId, Label, Margin, Rect, RichText, ScrollArea, Sense, Ui, pos2, vec2};

use super::figures::{Figure, Figures};
use crate::course::StepId;
use crate::course::contrast::Contrast;
use crate::course::text::{Block, Link, Run, Span, Table, plain};
use crate::diagnostic::wording::report::NO_FINDINGS;
use crate::diagnostic::{Error, Text, fill};
use crate::gl::Api;
use crate::language::highlight::Syntax;
use crate::studio::theme;
use crate::studio::widgets::{code, contrast, diagnosis, file_name, prose};
use crate::studio::workbench::workspace::Workspace;

const TRY: Text = Text::new("Click to run this in the large picture", "点击后在大画面中运行");
const COPY: Text = Text::new("Click to copy: {words}", "点击复制：{words}");
const COPIED: Text = Text::new("Copied `{words}`", "已复制 `{words}`");
const NOTHING_DRAWN: Text = Text::new("Nothing is drawn", "没有画面");

const TALLEST_PICTURE: f32 = 210.0;
const COLUMN_GAP: f32 = 10.0;

pub struct Writer<'a> {
    pub workspace: &'a mut Workspace,
    pub figures: &'a mut Figures,
}

impl Writer<'_> {
    pub fn block(&mut self, ui: &mut Ui, block: &Block) {
        match block {
            Block::Heading { level, text, .. } => {
                ui.add_space(if *level <= 2 { 16.0 } else { 6.0 });
                let size = if *level <= 2 { 20.0 } else { 17.0 };
                self.spans(ui, text, FontId::proportional(size), theme::BRIGHT);
            }
            Block::Paragraph(text) => self.spans(ui, text, theme::BODY, theme::TEXT),
            Block::List { start, items } => self.list(ui, *start, items),
            Block::Quote(blocks) => diagnosis::card(ui, theme::LINE, |ui| self.blocks(ui, blocks)),
            Block::Table(table) => self.table(ui, table),
            Block::Rule => _ = ui.separator(),
            Block::Fenced { syntax: Syntax::Plain, text } => {
                _ = theme::well().inner_margin(Margin::symmetric(8, 3)).show(ui, |ui| diagram(ui, text))
            }
            Block::Fenced { syntax, text } => {
                _ = theme::well().show(ui, |ui| code::excerpt(ui, *syntax, text, None))
            }
            Block::Include(include) => {
                let code = include.shown(self.workspace.api().dialect());
                theme::well().show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 4.0;
                    if prose::link(ui, file_name(&code.file)).clicked() {
                        self.workspace.show_line(&code.file, code.first_line);
                    }
                    code::excerpt(ui, code.syntax(), &code.text, Some(code.first_line));
                });
            }
            Block::Contrast(step) => self.contrast(ui, *step),
            Block::Picture { run, caption } => self.picture(ui, run, caption),
            Block::Diagnosis(run) => self.diagnosis(ui, run),
            Block::Image { caption, .. } => self.spans(ui, caption, theme::SMALL, theme::QUIET),
        }
    }

    fn blocks(&mut self, ui: &mut Ui, blocks: &[Block]) {
        blocks.iter().for_each(|block| self.block(ui, block));
    }

    fn spans(&mut self, ui: &mut Ui, spans: &[Span], font: FontId, color: Color32) {
        let Some((link, response)) = prose::linked(ui, spans, font, color) else { return };
        let words = match link {
            Link::Lesson { number, .. } => {
                return if response.clicked() {
                    self.workspace.go_to_lesson(*number)
                };
            }
            Link::Myth(id) => format!("glessons myths {id}"),
            Link::File { path: place, .. } | Link::Web(place) => place.clone(),
        };
        if response.on_hover_text_at_pointer(fill!(COPY, words = words).get(self.workspace.lang)).clicked() {
            self.workspace.work.toast.say(fill!(COPIED, words = words));
            ui.copy_text(words);
        }
    }

    fn list(&mut self, ui: &mut Ui, start: Option<u64>, items: &[Vec<Block>]) {
        ui.spacing_mut().item_spacing.y = 6.0;
        for (blocks, index) in items.iter().zip(0..) {
            let text = start.map_or("•".to_owned(), |start| format!("{}.", start + index));
            ui.horizontal_top(|ui| {
                ui.label(prose::job(&[Span { text, ..Span::default() }], theme::BODY, theme::ACCENT));
                ui.vertical(|ui| self.blocks(ui, blocks));
            });
        }
    }

    /// Cells wrap, but words do not: a table that cannot fit scrolls sideways.
    fn table(&mut self, ui: &mut Ui, table: &Table) {
        ui.spacing_mut().item_spacing = vec2(COLUMN_GAP, 3.0);
        let widths = column_widths(ui, table);
        ScrollArea::horizontal().id_salt(plain(&table.rows[0].concat())).auto_shrink([false, true]).show(
            ui,
            |ui| {
                for (index, row) in table.rows.iter().enumerate() {
                    let color = if index == 0 { theme::ACCENT } else { theme::TEXT };
                    let cells = ui.horizontal_top(|ui| {
                        for (cell, width) in row.iter().zip(&widths) {
                            ui.vertical(|ui| {
                                ui.set_width(*width);
                                self.spans(ui, cell, theme::SMALL, color);
                            });
                        }
                    });
                    let (_, rule) = ui.allocate_space(vec2(cells.response.rect.width(), 1.0));
                    ui.painter().rect_filled(rule, 0, theme::LINE);
                }
            },
        );
    }

    fn contrast(&mut self, ui: &mut Ui, step: StepId) {
        let [Some(webgl1), Some(gles3)] =
            Api::ALL.map(|api| step.plan_in(Some(api), self.workspace.lang).ok()?.shaders)
        else {
            return;
        };
        ui.spacing_mut().item_spacing.y = 6.0;
        for ([path, _], differences) in Contrast::of_programs(&webgl1, &gles3) {
            contrast::show(ui, file_name(path), &differences, self.workspace.lang);
        }
    }

    fn picture(&mut self, ui: &mut Ui, run: &Run, caption: &[Span]) {
        let (lang, (width, height)) = (self.workspace.lang, run.size.unwrap_or(run.step.step().size));
        let size = vec2(width as f32, height as f32);
        let size = size * (ui.available_width() / size.x).min(TALLEST_PICTURE / size.y);
        ui.spacing_mut().item_spacing.y = 4.0;
        let (rect, response) = ui.allocate_exact_size(size.floor(), Sense::click());
        ui.painter().rect_filled(rect, 0, theme::WELL);
        let figure = self.figures.get(run, self.workspace.api(), ui.is_rect_visible(rect));
        match figure {
            Some(Figure { texture: Some(texture), .. }) => {
                ui.painter().image(
                    texture.id(),
                    rect,
                    Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                    Color32::WHITE,
                );
            }
            Some(Figure { report: Some(_), .. }) => {
                _ = ui.place(rect, Label::new(RichText::new(NOTHING_DRAWN.get(lang)).weak()))
            }
            _ => {}
        }
        ui.painter().rect_stroke(rect, 0, (1.0, theme::LINE), egui::StrokeKind::Outside);
        match figure.and_then(|figure| figure.report.as_ref()) {
            Some(Ok(report)) => {
                report.remarks.iter().for_each(|remark| _ = prose::say(ui, remark.get(lang), theme::TEXT))
            }
            Some(Err(Error(fault))) => _ = prose::say(ui, fault.get(lang), theme::RED),
            None => {}
        }
        self.spans(ui, caption, theme::SMALL, theme::QUIET);
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(TRY.get(lang)).clicked() {
            self.workspace.try_out(run);
        }
    }

    fn diagnosis(&mut self, ui: &mut Ui, run: &Run) {
        let (lang, api) = (self.workspace.lang, self.workspace.api());
        theme::well().fill(theme::PANEL).stroke((1.0, theme::LINE)).inner_margin(10).show(ui, |ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing.y = 6.0;
            let heading = prose::link(ui, &format!("$ {}", run.command(api))).on_hover_text(TRY.get(lang));
            if self.workspace.is_puzzle(run.step) {
                if diagnosis::offer(ui, lang) {
                    self.workspace.show_diagnosis(run.step);
                }
                return if heading.clicked() {
                    self.workspace.try_out(run)
                };
            }
            let figure = self.figures.get(
                run,
                api,
                ui.cursor().top() < ui.clip_rect().bottom()
                    && heading.rect.bottom() > ui.clip_rect().top() - 40.0,
            );
            let jump = match figure.and_then(|figure| figure.report.as_ref()) {
                Some(Ok(report)) if report.diagnostics.is_empty() && report.info_logs.is_empty() => {
                    prose::say(ui, NO_FINDINGS.get(lang), theme::TEXT);
                    None
                }
                Some(Ok(report)) => diagnosis::show(ui, report, lang),
                Some(Err(Error(fault))) => {
                    prose::say(ui, fault.get(lang), theme::RED);
                    None
                }
                None => None,
            };
            if heading.clicked() || matches!(jump, Some(diagnosis::Jump::Line(_))) {
                self.workspace.try_out(run);
            }
            if let Some(jump) = jump {
                self.workspace.follow(jump);
            }
        });
    }
}

/// A diagram would not survive wrapping, so it shrinks to fit, and scrolls once it would be too small to read.
fn diagram(ui: &mut Ui, text: &str) {
    let job = |size| code::job(Syntax::Plain, text.trim_end(), FontId::monospace(size));
    let fits = |size: &f32| ui.painter().layout_job(job(*size)).size().x <= ui.available_width();
    let size = [theme::SMALL_CODE.size, 11.0, 10.0].into_iter().find(fits).unwrap_or(9.0);
    ScrollArea::horizontal()
        .id_salt(text)
        .auto_shrink([false, true])
        .content_margin(Margin::symmetric(0, 5))
        .show(ui, |ui| ui.add(Label::new(job(size)).extend()));
}

/// Each column gets room for its longest word, and a share of the rest by how much its cells would wrap.
fn column_widths(ui: &Ui, table: &Table) -> Vec<f32> {
    let width =
        |spans: &[Span]| ui.painter().layout_job(prose::job(spans, theme::SMALL, theme::TEXT)).size().x;
    let longest_word = |span: &Span| {
        let words = span.text.split(|c: char| c.is_whitespace() || !c.is_ascii());
        let text = words.max_by_key(|word| word.len()).unwrap_or_default().to_owned();
        width(&[Span { text, ..span.clone() }]) + COLUMN_GAP
    };
    let measure = |column: usize| {
        let cells = || table.rows.iter().map(move |row| &row[column]);
        let least = cells().flatten().map(longest_word).fold(3.0 * theme::SMALL.size, f32::max);
        (least, (cells().map(|cell| width(cell)).fold(least, f32::max) - least + 1.0).sqrt())
    };
    let columns: Vec<(f32, f32)> = (0..table.alignments.len()).map(measure).collect();
    let spare = ui.available_width() - columns.iter().map(|(least, _)| least + COLUMN_GAP).sum::<f32>();
    let unit = (spare + COLUMN_GAP).max(0.0) / columns.iter().map(|(_, weight)| weight).sum::<f32>();
    columns.iter().map(|(least, weight)| (least + unit * weight).floor()).collect()
}

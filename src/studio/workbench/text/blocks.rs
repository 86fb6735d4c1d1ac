//! Each kind of block in a lesson's text.

use egui::{Color32, CursorIcon, FontId, Label, Rect, RichText, ScrollArea, Sense, Ui, pos2, vec2};

use super::figures::{Figure, Figures};
use crate::course::StepId;
use crate::course::contrast::Contrast;
use crate::course::text::{Block, Link, Run, Span, Table, plain};
use crate::diagnostic::{Error, Text, fill};
use crate::gl::Api;
use crate::language::highlight::Syntax;
use crate::studio::theme;
use crate::studio::widgets::{code, contrast, diagnosis, file_name, prose};
use crate::studio::workbench::desk::Desk;

const TRY: Text = Text::new("Click to run this in the large picture", "点击后在大画面中运行");
const COPY: Text = Text::new("Click to copy: {words}", "点击复制：{words}");
const COPIED: Text = Text::new("Copied `{words}`", "已复制 `{words}`");
const NOTHING_DRAWN: Text = Text::new("Nothing is drawn", "没有画面");
const NO_FINDINGS: Text = Text::new("Nothing is reported.", "没有发现问题。");

const TALLEST_PICTURE: f32 = 210.0;

pub struct Writer<'a> {
    pub desk: &'a mut Desk,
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
            // A diagram would not survive wrapping.
            Block::Fenced { syntax: Syntax::Plain, text } => {
                let diagram =
                    Label::new(code::job(Syntax::Plain, text.trim_end(), theme::SMALL_CODE)).extend();
                theme::well().show(ui, |ui| {
                    ScrollArea::horizontal()
                        .id_salt(text)
                        .auto_shrink([false, true])
                        .show(ui, |ui| ui.add(diagram))
                });
            }
            Block::Fenced { syntax, text } => {
                _ = theme::well().show(ui, |ui| code::excerpt(ui, *syntax, text, None, 0..0))
            }
            Block::Include(include) => {
                let code = include.shown(self.desk.api().dialect());
                theme::well().show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 4.0;
                    if prose::link(ui, file_name(&code.file)).clicked() {
                        self.desk.show_line(&code.file, code.first_line);
                    }
                    code::excerpt(ui, code.syntax(), &code.text, Some(code.first_line), 0..0);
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
                    self.desk.go_to_lesson(*number)
                };
            }
            Link::Myth(id) => format!("glessons myths {id}"),
            Link::File { path: place, .. } | Link::Web(place) => place.clone(),
        };
        if response.on_hover_text_at_pointer(fill!(COPY, words = words).get(self.desk.lang)).clicked() {
            self.desk.notice = Some(fill!(COPIED, words = words));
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

    /// Each column is as wide as its longest cell deserves, and cells wrap.
    fn table(&mut self, ui: &mut Ui, table: &Table) {
        let longest =
            |column: usize| table.rows.iter().map(|row| plain(&row[column]).len()).max().unwrap_or(0);
        let weights: Vec<f32> =
            (0..table.alignments.len()).map(|column| (longest(column) as f32 + 2.0).powf(0.6)).collect();
        ui.spacing_mut().item_spacing = vec2(8.0, 3.0);
        let unit = (ui.available_width() - 8.0 * weights.len() as f32) / weights.iter().sum::<f32>();
        for (index, row) in table.rows.iter().enumerate() {
            ui.horizontal_top(|ui| {
                for (cell, weight) in row.iter().zip(&weights) {
                    ui.vertical(|ui| {
                        ui.set_width(unit * weight);
                        self.spans(
                            ui,
                            cell,
                            theme::SMALL,
                            if index == 0 { theme::ACCENT } else { theme::TEXT },
                        );
                    });
                }
            });
            ui.add(egui::Separator::default().spacing(1.0));
        }
    }

    fn contrast(&mut self, ui: &mut Ui, step: StepId) {
        let [Some(webgl1), Some(gles3)] = Api::ALL.map(|api| step.plan(Some(api)).ok()?.shaders) else {
            return;
        };
        ui.spacing_mut().item_spacing.y = 6.0;
        for ([path, _], differences) in Contrast::of_programs(&webgl1, &gles3) {
            contrast::show(ui, file_name(path), &differences, self.desk.lang);
        }
    }

    fn picture(&mut self, ui: &mut Ui, run: &Run, caption: &[Span]) {
        let (lang, (width, height)) = (self.desk.lang, run.size.unwrap_or(run.step.step().size));
        let size = vec2(width as f32, height as f32);
        let size = size * (ui.available_width() / size.x).min(TALLEST_PICTURE / size.y);
        ui.spacing_mut().item_spacing.y = 4.0;
        let (rect, response) = ui.allocate_exact_size(size.floor(), Sense::click());
        ui.painter().rect_filled(rect, 0, theme::WELL);
        let figure = self.figures.get(run, self.desk.api(), ui.is_rect_visible(rect));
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
            self.desk.try_out(run);
        }
    }

    fn diagnosis(&mut self, ui: &mut Ui, run: &Run) {
        let (lang, api) = (self.desk.lang, self.desk.api());
        theme::well().fill(theme::PANEL).stroke((1.0, theme::LINE)).inner_margin(10).show(ui, |ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing.y = 6.0;
            let heading = prose::link(ui, &format!("$ {}", run.command(api))).on_hover_text(TRY.get(lang));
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
                self.desk.try_out(run);
            }
            if let Some(jump) = jump {
                self.desk.follow(jump);
            }
        });
    }
}

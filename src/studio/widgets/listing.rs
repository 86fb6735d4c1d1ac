//! A whole file, highlighted and numbered, with notes beside its lines. It can be edited if its text can.

use std::ops::Range;

use egui::cache::{ComputerMut, FrameCache};
use egui::text::{CharIndex, LayoutJob, TextFormat};
use egui::text_edit::TextEditOutput;
use egui::{
    Align, Color32, Event, Frame, Id, Key, Margin, Rect, ScrollArea, Sense, Stroke, TextBuffer, TextEdit, Ui,
    pos2, vec2,
};

use unicode_width::UnicodeWidthStr;

use super::code::{self, ADVANCE};
use crate::language::highlight::{self, Class, Syntax};
use crate::studio::theme;

const GUTTER: i8 = 48;
/// Notes line up here, unless their line is longer.
const NOTE_COLUMN: f32 = 300.0;
const NOTE_GAP: f32 = 24.0;
const LONGEST_NOTE: usize = 160;

/// Something to say about one line.
pub struct Note {
    /// Counted from 1.
    pub line: u32,
    pub color: Color32,
    /// The first line stands beside the code, and all of it is shown to the pointer.
    pub words: String,
    /// The characters to underline, from 0. The line is then washed with the colour.
    pub columns: Option<Range<usize>>,
}

impl Note {
    fn beside(&self) -> String {
        self.words.chars().take_while(|c| *c != '\n').filter(|c| *c != '`').take(LONGEST_NOTE).collect()
    }
}

pub struct Listing<'a> {
    pub name: &'a str,
    pub syntax: Syntax,
    pub notes: &'a [Note],
    /// A line to scroll to.
    pub reveal: Option<u32>,
    pub takes_keyboard: bool,
}

#[derive(Default)]
struct Highlighter;

/// A text, and its lines that are twice as tall to have a note beneath them.
#[derive(Clone, Copy)]
struct Highlighted<'a>(Syntax, &'a str, &'a [u32]);

impl std::hash::Hash for Highlighted<'_> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        (self.0 as u8, self.1, self.2).hash(hasher);
    }
}

impl ComputerMut<Highlighted<'_>, LayoutJob> for Highlighter {
    fn compute(&mut self, Highlighted(syntax, text, tall): Highlighted) -> LayoutJob {
        let (mut job, mut line) = (LayoutJob::default(), 1);
        for token in highlight::tokens(syntax, text) {
            for piece in text[token.bytes].split_inclusive('\n') {
                // egui centres a glyph in its own height, so only the spaces are made tall.
                let is_tall = tall.contains(&line) && piece.trim().is_empty();
                let line_height = Some(theme::CODE_LINE * if is_tall { 2.0 } else { 1.0 });
                job.append(
                    piece,
                    0.0,
                    TextFormat { line_height, valign: Align::TOP, ..code::format(token.class, theme::CODE) },
                );
                line += u32::from(piece.ends_with('\n'));
            }
        }
        if text.is_empty() {
            job.append("", 0.0, code::format(Class::Plain, theme::CODE));
        }
        job
    }
}

impl Listing<'_> {
    /// Says whether the text was changed.
    pub fn show(&self, ui: &mut Ui, text: &mut dyn TextBuffer) -> bool {
        let room = ui.available_rect_before_wrap();
        ui.painter().rect_filled(room, 0, theme::WELL);
        let tall = self.crowded_lines(text.as_str(), room.width());
        let area = ScrollArea::both().id_salt(self.name).auto_shrink(false);
        let scrolled = area.show(ui, |ui| {
            let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
                let key = Highlighted(self.syntax, text.as_str(), &tall);
                let job = ui.memory_mut(|memory| {
                    memory.caches.cache::<FrameCache<LayoutJob, Highlighter>>().get(key).clone()
                });
                ui.painter().layout_job(job)
            };
            let id = Id::unique(("listing", self.name));
            if ui.memory(|memory| memory.has_focus(id)) {
                keep_indentation(ui, id, text.as_str());
            }
            let frame = Frame::new().inner_margin(Margin { left: GUTTER, right: 8, top: 6, bottom: 6 });
            let editor = TextEdit::multiline(text).id(id).code_editor().frame(frame).layouter(&mut layouter);
            let output = editor.desired_width(f32::INFINITY).min_size(room.size()).show(ui);
            if self.takes_keyboard {
                output.response.request_focus();
                ui.request_repaint();
            }
            self.number(ui, &output);
            self.annotate(ui, &output);
            if let Some(row) = self.reveal.and_then(|line| row(&output, line)) {
                let start = Rect::from_x_y_ranges(ui.min_rect().left()..=ui.min_rect().left(), row.y_range());
                ui.scroll_to_rect(start, Some(Align::Center));
            }
            // The text has grown shorter than the scroll's place, which egui mends only in the next pass.
            if output.response.rect.bottom() < room.bottom() - theme::CODE_LINE {
                ui.request_repaint();
            }
            output.response.changed()
        });
        scrolled.inner
    }

    /// The lines whose values would be out of sight beside them. A fault never moves the text being typed.
    fn crowded_lines(&self, text: &str, width: f32) -> Vec<u32> {
        let mut values =
            self.notes.iter().filter(|note| note.columns.as_ref().is_none_or(Range::is_empty)).peekable();
        let lines: Vec<&str> = values.peek().map(|_| text.lines().collect()).unwrap_or_default();
        let is_crowded = |note: &&Note| {
            let code = lines.get(note.line as usize - 1).map_or(0, |line| line.width()) as f32
                * theme::CODE.size
                * ADVANCE;
            let words = note.beside().width() as f32 * theme::SMALL_CODE.size * ADVANCE;
            f32::from(GUTTER) + (code + NOTE_GAP).max(NOTE_COLUMN) + words > width
        };
        values.filter(is_crowded).map(|note| note.line).collect()
    }

    fn number(&self, ui: &Ui, output: &TextEditOutput) {
        let line_at = |y: f32| {
            output.galley.rows.partition_point(|row| output.galley_pos.y + row.max_y() < y) as u32 + 1
        };
        for line in line_at(ui.clip_rect().top())..=line_at(ui.clip_rect().bottom()) {
            let Some(row) = row(output, line) else { return };
            let galley = words(ui, line.to_string(), theme::FAINT);
            ui.painter().galley(
                pos2(output.galley_pos.x - 14.0 - galley.size().x, row.top()),
                galley,
                theme::FAINT,
            );
        }
    }

    fn annotate(&self, ui: &mut Ui, output: &TextEditOutput) {
        let mut taken = Vec::new();
        for note in self.notes {
            let Some(row) =
                row(output, note.line).filter(|row| ui.clip_rect().y_range().intersects(row.y_range()))
            else {
                continue;
            };
            if let Some(columns) = note.columns.as_ref().filter(|columns| !columns.is_empty()) {
                let glyphs = &output.galley.rows[note.line as usize - 1];
                let [from, to] = [columns.start, columns.end]
                    .map(|column| row.left() + glyphs.x_offset(CharIndex(column)));
                ui.painter().hline(from..=to, row.bottom() - 1.0, Stroke::new(1.5, note.color));
            }
            if taken.contains(&note.line) {
                continue;
            }
            taken.push(note.line);
            if note.columns.is_some() {
                let across = Rect::from_x_y_ranges(ui.clip_rect().x_range(), row.y_range());
                ui.painter().rect_filled(across, 0, theme::tint(note.color));
            }
            let galley = words(ui, note.beside(), note.color);
            let corner = if row.height() > 1.5 * theme::CODE_LINE {
                let first_word = output.galley.rows[note.line as usize - 1]
                    .glyphs
                    .iter()
                    .find(|glyph| !glyph.chr.is_whitespace());
                row.left_top()
                    + vec2(first_word.map_or(0.0, |glyph| glyph.pos.x) + NOTE_GAP, theme::CODE_LINE - 2.0)
            } else {
                pos2((row.right() + NOTE_GAP).max(row.left() + NOTE_COLUMN), row.top())
            };
            let place = Rect::from_min_size(corner, galley.size() + vec2(8.0, 0.0));
            ui.painter().galley(place.min, galley, note.color);
            ui.expand_to_include_rect(place);
            ui.interact(place, Id::unique((self.name, note.line)), Sense::hover()).on_hover_text(&note.words);
        }
    }
}

/// Makes Enter start the new line as far in as the old one.
fn keep_indentation(ui: &Ui, editor: Id, text: &str) {
    let is_enter = |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if modifiers.is_none());
    let Some(enter) = ui.input(|input| input.events.iter().position(is_enter)) else { return };
    let Some(selection) = TextEdit::load_state(ui.ctx(), editor).and_then(|state| state.cursor.char_range())
    else {
        return;
    };
    let before: String = text.chars().take(selection.as_sorted_char_range().start.0).collect();
    let line = before.rsplit('\n').next().unwrap_or_default();
    let indentation = line.chars().take_while(|c| matches!(c, ' ' | '\t')).collect();
    ui.input_mut(|input| input.events.insert(enter + 1, Event::Text(indentation)));
}

fn words(ui: &Ui, words: String, color: Color32) -> std::sync::Arc<egui::Galley> {
    let format = TextFormat { color, ..code::format(Class::Plain, theme::SMALL_CODE) };
    ui.painter().layout_job(LayoutJob::single_section(words, format))
}

/// Where a line is on the screen. Lines never wrap, so each is one row.
fn row(output: &TextEditOutput, line: u32) -> Option<Rect> {
    let row = output.galley.rows.get((line as usize).checked_sub(1)?)?;
    Some(row.rect().translate(output.galley_pos.to_vec2()))
}

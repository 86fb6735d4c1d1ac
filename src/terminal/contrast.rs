//! Two texts side by side, their differences marked and numbered, with the reasons below.

use unicode_width::UnicodeWidthStr;

use super::layout::Layout;
use super::screen::Colors;
use super::styled::Styled;
use super::theme::{self, MARKED, NOTE, PLAIN, QUIET, STRONG};
use super::{code, prose};
use crate::course::contrast::{Contrast, Line, Piece, Row};
use crate::diagnostic::{Text, fill};
use crate::gl::Api;

/// Further apart than this, the eye cannot cross from one side to the other.
const WIDEST: usize = 180;
const FOLDED: Text = Text::new("{count} lines the same", "{count} 行相同");

/// Lays out contrasts one after another. A reason keeps its number, and is given once.
pub struct Columns {
    layout: Layout,
    notes: Vec<Text>,
    explained: usize,
}

impl Columns {
    pub fn new(layout: Layout) -> Self {
        Self { layout, notes: Vec::new(), explained: 0 }
    }

    /// With `fold`, long stretches that are the same on both sides are left out.
    pub fn lines(&mut self, contrast: &Contrast, files: [&str; 2], fold: bool) -> Vec<String> {
        let numbers: Vec<usize> = contrast.notes.iter().map(|note| self.number(note)).collect();
        let label = |row: &Row| {
            let numbers: Vec<String> = row.notes.iter().map(|note| numbers[*note].to_string()).collect();
            if numbers.is_empty() { String::new() } else { format!("[{}]", numbers.join(",")) }
        };
        let sides = contrast.rows.iter().flat_map(|row| row.sides.iter().flatten());
        let grid = Grid::new(
            self.layout.width().min(WIDEST),
            contrast.rows.iter().map(|row| label(row).len()).fold(1, usize::max),
            sides.filter_map(|line| line.number).max().unwrap_or(0),
        );
        let mut lines = grid.head(files);
        for stretch in contrast.rows.chunk_by(|a, b| a.differs() == b.differs()) {
            let hidden =
                if fold && !stretch[0].differs() && stretch.len() > 6 { 2..stretch.len() - 2 } else { 0..0 };
            for (index, row) in stretch.iter().enumerate() {
                if !hidden.contains(&index) {
                    lines.extend(grid.row(row, &label(row), self.layout.screen.colors));
                } else if index == hidden.start {
                    let words = format!("⋮ {}", fill!(FOLDED, count = hidden.len()).get(self.layout.lang));
                    let cell = Styled::new(&" ".repeat(grid.digits + 1), PLAIN).with(&words, QUIET);
                    lines.extend(grid.beside("", [0, 1].map(|_| cell.wrap(grid.side))));
                }
            }
        }
        lines.extend(self.new_reasons());
        lines
    }

    fn number(&mut self, note: &Text) -> usize {
        let known = self.notes.iter().position(|known| known == note);
        self.notes.extend(known.is_none().then(|| note.clone()));
        known.map_or(self.notes.len(), |index| index + 1)
    }

    fn new_reasons(&mut self) -> Vec<String> {
        let mut lines = Vec::from_iter((self.explained < self.notes.len()).then(String::new));
        for (note, number) in self.notes.iter().zip(1..).skip(self.explained) {
            let reason = prose::message(note.get(self.layout.lang), PLAIN, self.layout.screen.colors);
            let label = Styled::new(&format!("[{number}] "), NOTE);
            lines.extend(prose::labelled(&label, &reason, self.layout.prose_width()));
        }
        self.explained = self.notes.len();
        lines
    }
}

/// Widths: the reasons' numbers, then each side, which starts with its line numbers.
struct Grid {
    label: usize,
    side: usize,
    digits: usize,
}

impl Grid {
    fn new(width: usize, label: usize, last_line: u32) -> Self {
        let digits = last_line.to_string().len().max(2);
        Self { label, side: (width.saturating_sub(label + 3) / 2).max(digits + 5), digits }
    }

    fn head(&self, files: [&str; 2]) -> Vec<String> {
        let title = |side: usize| {
            Styled::new(api_title(Api::ALL[side]), STRONG).with("  ", PLAIN).with(files[side], QUIET)
        };
        let mut lines = self.beside("", [0, 1].map(|side| title(side).wrap(self.side)));
        let dashes = "─".repeat(self.side);
        lines.push(format!("{:1$} {QUIET}{dashes}┼─{dashes}{QUIET:#}", "", self.label));
        lines
    }

    fn row(&self, row: &Row, label: &str, colors: Colors) -> Vec<String> {
        let cell = |side: usize| row.sides[side].as_ref().map(|line| self.cell(line, side, colors));
        self.beside(label, [0, 1].map(|side| cell(side).unwrap_or_default()))
    }

    fn cell(&self, line: &Line, side: usize, colors: Colors) -> Vec<Styled> {
        let style = |piece: &Piece| {
            if piece.marked { MARKED[side] } else { theme::of_class(piece.class) }
        };
        let code: Styled = line.pieces.iter().map(|piece| (piece.text.as_str(), style(piece))).collect();
        let mut parts = Vec::new();
        for part in code::wrap(&code, self.side - self.digits - 1) {
            let carets = (colors == Colors::None).then(|| carets(&part)).flatten();
            parts.extend([Some(part), carets].into_iter().flatten());
        }
        let numbered = |(index, part): (usize, &Styled)| {
            let number =
                line.number.filter(|_| index == 0).map(|number| number.to_string()).unwrap_or_default();
            let gutter = format!("{number:>0$} ", self.digits);
            [(gutter.as_str(), QUIET)].into_iter().chain(part.runs()).collect()
        };
        parts.iter().enumerate().map(numbered).collect()
    }

    fn beside(&self, label: &str, [left, right]: [Vec<Styled>; 2]) -> Vec<String> {
        let line = |at: usize| {
            let label = Styled::new(&format!("{:1$} ", if at == 0 { label } else { "" }, self.label), NOTE);
            let left = left.get(at).cloned().unwrap_or_default().padded(self.side);
            let right = right.get(at).map(|right| format!(" {right}")).unwrap_or_default();
            format!("{label}{left}{QUIET}│{QUIET:#}{right}")
        };
        (0..left.len().max(right.len())).map(line).collect()
    }
}

/// Stands in for colour: `^` under each marked character.
fn carets(line: &Styled) -> Option<Styled> {
    let under =
        |(text, style): (&str, _)| if MARKED.contains(&style) { "^" } else { " " }.repeat(text.width());
    let carets: String = line.runs().map(under).collect();
    carets.contains('^').then(|| Styled::new(carets.trim_end(), PLAIN))
}

pub(super) fn api_title(api: Api) -> &'static str {
    match api {
        Api::WebGl1 => "WebGL1",
        Api::Gles3 => "GLES3",
    }
}

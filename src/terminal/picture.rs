//! Pictures drawn with characters: two pixels to a cell in colour, else a ramp from dark to light.

use std::fmt::Write;

use anstyle::{Ansi256Color, Color, RgbColor, Style};

use super::screen::{Colors, Screen};
use super::theme::QUIET;
use crate::picture::Picture;

const RAMP: &[u8] = b" .:-=+*#%@";

/// The picture as large as suits standard output, each line ended.
pub fn render(picture: &Picture) -> String {
    let screen = Screen::of_stdout();
    let lines = lines(picture, screen.columns.min(100), screen.rows - 4, screen.colors);
    lines.into_iter().map(|line| line + "\n").collect()
}

/// Lines of equal width that fit in `columns` by `rows` cells. They are framed, so that a black picture
/// is seen on a black terminal.
pub(super) fn lines(picture: &Picture, columns: usize, rows: usize, colors: Colors) -> Vec<String> {
    let (across, down) = fit(picture, columns.saturating_sub(2), rows.saturating_sub(2));
    let edge = "─".repeat(across);
    let mut lines = vec![format!("{QUIET}┌{edge}┐{QUIET:#}")];
    for row in 0..down {
        let mean = |row, down| (0..across).map(move |x| mean_color(picture, (x, across), (row, down)));
        let cells = match colors {
            Colors::None => mean(row, down).map(shade).collect(),
            _ => half_blocks(mean(row * 2, down * 2).zip(mean(row * 2 + 1, down * 2)), colors),
        };
        lines.push(format!("{QUIET}│{QUIET:#}{cells}{QUIET}│{QUIET:#}"));
    }
    lines.push(format!("{QUIET}└{edge}┘{QUIET:#}"));
    lines
}

/// The most cells that keep the picture's shape, a cell being twice as tall as it is wide.
fn fit(picture: &Picture, columns: usize, rows: usize) -> (usize, usize) {
    let (width, height) = (f64::from(picture.width()), f64::from(picture.height()) / 2.0);
    let scale = (columns as f64 / width).min(rows as f64 / height);
    let cells = |length: f64| ((length * scale).round() as usize).max(1);
    (cells(width), cells(height))
}

/// The mean of the pixels under one square of a grid. Each pair is an index, from the top left, and a count.
fn mean_color(picture: &Picture, column: (usize, usize), row: (usize, usize)) -> [u8; 3] {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let share = |(index, count): (usize, usize), length: usize| {
        let start = index * length / count;
        start..((index + 1) * length / count).max(start + 1)
    };
    let (xs, ys) = (share(column, width), share(row, height));
    let count = (xs.len() * ys.len()) as u64;
    let mut sum = [0u64; 3];
    for y in ys {
        for &[r, g, b, _] in &picture.pixels()[(height - 1 - y) * width..][xs.clone()] {
            sum = [sum[0] + r as u64, sum[1] + g as u64, sum[2] + b as u64];
        }
    }
    sum.map(|channel| ((channel + count / 2) / count) as u8)
}

fn shade([r, g, b]: [u8; 3]) -> char {
    let luma = (77 * usize::from(r) + 150 * usize::from(g) + 29 * usize::from(b)) / 256;
    // By luma alone, pure blue would vanish into a dark background.
    let brightness = (luma + usize::from(r.max(g).max(b))) / 2;
    char::from(RAMP[brightness * RAMP.len() / 256])
}

fn half_blocks(cells: impl Iterator<Item = ([u8; 3], [u8; 3])>, colors: Colors) -> String {
    let color = |[r, g, b]: [u8; 3]| match colors {
        Colors::True => Color::Rgb(RgbColor(r, g, b)),
        _ => Color::Ansi256(nearest_indexed([r, g, b])),
    };
    let (mut line, mut current) = (String::new(), Style::new());
    for (upper, lower) in cells {
        let style = color(upper).on(color(lower));
        if style != current {
            let _ = write!(line, "{style}");
            current = style;
        }
        line.push('▀');
    }
    format!("{line}{current:#}")
}

/// The closer of xterm's 6×6×6 cube and its 24 greys. The first 16 colours are the user's own.
fn nearest_indexed(rgb: [u8; 3]) -> Ansi256Color {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let cube = rgb.map(|value| (0..6).min_by_key(|&step| LEVELS[step].abs_diff(value)).unwrap_or(0));
    let mean = rgb.iter().map(|&value| u16::from(value)).sum::<u16>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    let error = |to: [u8; 3]| (0..3).map(|at| u32::from(rgb[at].abs_diff(to[at])).pow(2)).sum::<u32>();
    if error([8 + grey * 10; 3]) < error(cube.map(|step| LEVELS[step])) {
        Ansi256Color(232 + grey)
    } else {
        Ansi256Color((16 + cube[0] * 36 + cube[1] * 6 + cube[2]) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(picture: &Picture, columns: usize, rows: usize) -> Vec<String> {
        let lines = lines(picture, columns, rows, Colors::None);
        lines.iter().map(|line| anstream::adapter::strip_str(line).to_string()).collect()
    }

    #[test]
    fn the_top_of_the_picture_comes_first_and_its_shape_is_kept() {
        let corner = Picture::from_fn(40, 40, |x, y| [if x < 20 && y >= 20 { 255 } else { 0 }; 4]);
        assert_eq!(plain(&corner, 80, 4), ["┌────┐", "│@@  │", "│    │", "└────┘"]);
    }

    #[test]
    fn fine_stripes_are_averaged() {
        let stripes = Picture::from_fn(64, 64, |x, _| [if x % 2 == 0 { 200 } else { 0 }, 0, 50, 255]);
        let row = &lines(&stripes, 6, 40, Colors::True)[1];
        assert!(row.contains("38;2;100;0;50m") && row.contains("▀▀▀▀"), "{row:?}");
    }

    #[test]
    fn extreme_shapes_still_fit() {
        for (width, height) in [(1, 1), (4000, 1), (1, 4000)] {
            let lines = plain(&Picture::from_fn(width, height, |_, _| [255; 4]), 30, 10);
            assert!(lines.len() <= 10 && lines[1].contains('@') && lines[1].chars().count() <= 30);
        }
    }

    #[test]
    fn indexed_colours_are_xterms() {
        let indices = [[255, 0, 0], [0, 0, 0], [255, 135, 0], [128, 128, 128]].map(nearest_indexed);
        assert_eq!(indices.map(Ansi256Color::index), [196, 16, 208, 244]);
    }
}

//! Tables whose cells wrap.

use super::styled::Styled;
use super::theme::QUIET;
use crate::course::text::Alignment;

const GAP: &str = "  ";

/// The first row is the head.
pub fn lines(rows: &[Vec<Styled>], alignments: &[Alignment], width: usize) -> Vec<String> {
    let widths = column_widths(rows, alignments.len(), width);
    let wrap = |row: &Vec<Styled>| row.iter().zip(&widths).map(|(cell, width)| cell.wrap(*width)).collect();
    let rows: Vec<Vec<Vec<Styled>>> = rows.iter().map(wrap).collect();
    let rule = |dash: &str| {
        let dashes: Vec<String> = widths.iter().map(|width| dash.repeat(*width)).collect();
        format!("{QUIET}{}{QUIET:#}", dashes.join(GAP))
    };
    // Rows of several lines would run together.
    let ruled = rows.iter().skip(1).flatten().any(|cell| cell.len() > 1);
    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        match index {
            1 => lines.push(rule("━")),
            2.. if ruled => lines.push(rule("─")),
            _ => {}
        }
        for at in 0..row.iter().map(Vec::len).max().unwrap_or(0) {
            let cells = row.iter().zip(&widths).zip(alignments);
            let cells = cells.map(|((cell, width), alignment)| align(cell.get(at), *width, *alignment));
            lines.push(cells.collect::<Vec<_>>().join(GAP).trim_end().to_owned());
        }
    }
    lines
}

fn align(cell: Option<&Styled>, width: usize, alignment: Alignment) -> String {
    let cell = cell.cloned().unwrap_or_default();
    let spare = width.saturating_sub(cell.width());
    let before = match alignment {
        Alignment::Left => 0,
        Alignment::Center => spare / 2,
        Alignment::Right => spare,
    };
    format!("{:before$}{}", "", cell.padded(width - before))
}

/// Narrows the widest columns until the table fits, splitting a word only when nothing else will do.
fn column_widths(rows: &[Vec<Styled>], columns: usize, width: usize) -> Vec<usize> {
    let most = |measure: fn(&Styled) -> usize| -> Vec<usize> {
        (0..columns).map(|at| rows.iter().map(|row| measure(&row[at])).max().unwrap_or(0)).collect()
    };
    let longest_word =
        |cell: &Styled| cell.text().split(|c: char| !c.is_ascii_graphic()).map(str::len).fold(4, usize::max);
    let mut widths = most(Styled::width);
    let room = width.saturating_sub(GAP.len() * columns.saturating_sub(1));
    for least in [most(longest_word), vec![2; columns]] {
        while widths.iter().sum::<usize>() > room
            && let Some(widest) =
                (0..columns).filter(|&at| widths[at] > least[at]).max_by_key(|&at| widths[at])
        {
            widths[widest] -= 1;
        }
    }
    widths
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::theme::PLAIN;

    #[test]
    fn prose_wraps_before_a_name_is_split() {
        let rows = [["调用", "n", "why"], ["vertexAttribPointer", "12", "says how to read it"]];
        let rows = rows.map(|row| row.map(|cell| Styled::new(cell, PLAIN)).to_vec());
        let lines = lines(&rows, &[Alignment::Left, Alignment::Right, Alignment::Left], 36);
        assert_eq!(lines[0], "调用                  n  why");
        assert_eq!(lines[2..], ["vertexAttribPointer  12  says how to", "                         read it"]);
    }
}

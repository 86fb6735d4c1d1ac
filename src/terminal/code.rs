//! Highlighted code.

use super::styled::Styled;
use super::theme::{self, QUIET};
use crate::language::highlight::{self, Class, Syntax};

/// Code from a file, under that file's name and beside its line numbers. `number_of` gives the number in the
/// file of each line of `text`, counted from 1.
pub fn numbered(
    file: &str,
    number_of: impl Fn(u32) -> Option<u32>,
    syntax: Syntax,
    text: &str,
    width: usize,
) -> Vec<String> {
    let code = highlighted(syntax, text);
    let digits = (1..=code.len() as u32).filter_map(&number_of).fold(100, u32::max).to_string().len();
    // In a narrow column the file's own name says enough.
    let file = if digits + 3 + file.len() > width { file.rsplit('/').next().unwrap_or(file) } else { file };
    let title = Styled::new(&format!("{:digits$} ┌ {file}", ""), QUIET).wrap_hanging(width, digits + 3);
    let mut lines: Vec<String> = title.iter().map(Styled::to_string).collect();
    for (line, place) in code.iter().zip(1..) {
        let mut number = number_of(place).map(|number| number.to_string());
        for part in wrap(line, width.saturating_sub(digits + 3)) {
            let number = number.take().unwrap_or_default();
            lines.push(format!("{QUIET}{number:>digits$} │{QUIET:#} {part}").trim_end().to_owned());
        }
    }
    lines
}

/// Code written in the text. It has no gutter, so that it can be copied.
pub fn fenced(syntax: Syntax, text: &str, width: usize) -> Vec<String> {
    // Wrapping would break a command in two, or scramble a diagram.
    let width = if matches!(syntax, Syntax::Shell | Syntax::Plain) { usize::MAX } else { width };
    let lines = highlighted(syntax, text).into_iter().flat_map(|line| wrap(&line, width.saturating_sub(4)));
    lines.map(|line| format!("    {line}").trim_end().to_owned()).collect()
}

/// Wraps a line of code, keeping what runs over to the right of its indentation. A comment that does not
/// fit after its code starts a line of its own.
pub fn wrap(line: &Styled, width: usize) -> Vec<Styled> {
    let text = line.text().trim_start();
    let hang = (line.text().len() - text.len() + if text.starts_with("//") { 3 } else { 2 }).min(width / 3);
    let runs: Vec<_> = line.runs().collect();
    match runs.split_last() {
        Some((&(comment, style), code))
            if line.width() > width && style == theme::of_class(Class::Comment) && comment != text =>
        {
            let code = Styled::from_iter(code.iter().copied()).wrap_hanging(width, hang);
            let comment = Styled::default().padded(hang).with(comment, style);
            [code, comment.wrap_hanging(width, (hang + 3).min(width / 2))].concat()
        }
        _ => line.wrap_hanging(width, hang),
    }
}

fn highlighted(syntax: Syntax, text: &str) -> Vec<Styled> {
    let lines = highlight::lines(syntax, text).into_iter();
    lines.map(|line| line.into_iter().map(|(text, class)| (text, theme::of_class(class))).collect()).collect()
}

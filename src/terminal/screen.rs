//! What standard output can show.

use anstream::{AutoStream, ColorChoice};
use terminal_size::{Height, Width};

/// How many colours reach the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    None,
    /// The 256 of xterm.
    Indexed,
    True,
}

/// The size, in character cells, and the colours of standard output.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub columns: usize,
    pub rows: usize,
    pub colors: Colors,
}

impl Screen {
    /// `COLUMNS` overrides the width; a pipe counts as 80 by 40.
    pub fn of_stdout() -> Self {
        let size = terminal_size::terminal_size_of(std::io::stdout());
        let (Width(columns), Height(rows)) = size.unwrap_or((Width(80), Height(40)));
        let variable = |name| std::env::var(name).unwrap_or_default();
        let columns = variable("COLUMNS").parse().unwrap_or(columns);
        let colors = match (AutoStream::choice(&std::io::stdout()), variable("COLORTERM").as_str()) {
            (ColorChoice::Never, _) => Colors::None,
            (_, "truecolor" | "24bit") => Colors::True,
            _ => Colors::Indexed,
        };
        Self { columns: usize::from(columns).clamp(24, 400), rows: usize::from(rows).max(12), colors }
    }
}

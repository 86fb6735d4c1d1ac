//! Colours. They come from the terminal's own palette, to suit light and dark backgrounds alike.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

use crate::language::highlight::Class;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const QUIET: Style = Style::new().dimmed();
pub const HEADING: Style = AnsiColor::Blue.on_default().bold();
pub const CODE: Style = AnsiColor::Cyan.on_default();
pub const NOTE: Style = AnsiColor::Yellow.on_default().bold();
/// What only WebGL1 has, and what only GLES3 has.
pub const MARKED: [Style; 2] = [white_on(88), white_on(22)];

const fn white_on(background: u8) -> Style {
    Ansi256Color(231).on_default().bg_color(Some(Color::Ansi256(Ansi256Color(background))))
}

pub fn of_class(class: Class) -> Style {
    match class {
        Class::Plain => PLAIN,
        Class::Comment => QUIET.italic(),
        Class::Keyword => AnsiColor::Magenta.on_default(),
        Class::Type => AnsiColor::Cyan.on_default(),
        Class::Builtin => AnsiColor::Blue.on_default().bold(),
        Class::Function => AnsiColor::Blue.on_default(),
        Class::Constant => AnsiColor::Yellow.on_default(),
        Class::String => AnsiColor::Green.on_default(),
        Class::Directive => AnsiColor::Magenta.on_default().bold(),
    }
}

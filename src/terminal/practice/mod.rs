//! Exercises, verdicts and a class's marks.

mod marks;
mod view;

use anstyle::{AnsiColor, Style};

pub use marks::{render_checked, render_class, render_list, render_student};
pub use view::{Page, render_hint, render_view};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

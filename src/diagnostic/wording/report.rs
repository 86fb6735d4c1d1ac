//! The words around findings that the terminal, the window and the book share.

use crate::diagnostic::{Severity, Text};

pub const INFO_LOG: Text = Text::new("The driver's info log", "驱动的信息日志");
pub const NO_FINDINGS: Text = Text::new("Nothing is reported.", "没有发现问题。");

pub fn title(severity: Severity) -> Text {
    match severity {
        Severity::Error => Text::new("Error", "错误"),
        Severity::Warning => Text::new("Warning", "警告"),
        Severity::Note => Text::new("Note", "提示"),
    }
}

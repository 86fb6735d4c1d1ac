//! The fixed part of a finding, from which each diagnostic is made.

use super::{Diagnostic, Severity, Text};

/// A kind of finding. Several may share a code when one fault needs several wordings.
#[derive(Debug)]
pub struct Kind {
    pub code: &'static str,
    pub severity: Severity,
    pub lesson: Option<u8>,
    pub message: Text,
    pub help: Text,
}

impl Kind {
    /// Called through `fill!`.
    pub fn fill(&self, values: &[(&str, Text)]) -> Diagnostic {
        Diagnostic {
            severity: self.severity,
            code: self.code.into(),
            message: self.message.fill(values),
            help: self.help.fill(values),
            place: None,
            replacement: None,
            related: Vec::new(),
            evidence: Vec::new(),
            call: None,
            lesson: self.lesson,
        }
    }
}

/// Declares kinds, and lists them as `ALL` for the tests that keep the docs in step.
macro_rules! kinds {
    ($($name:ident: $severity:ident $code:literal $(lesson $lesson:literal)? {
        en: $message_en:literal => $help_en:literal,
        zh: $message_zh:literal => $help_zh:literal $(,)?
    })*) => {
        $(pub static $name: $crate::diagnostic::Kind = $crate::diagnostic::Kind {
            code: $code,
            severity: $crate::diagnostic::Severity::$severity,
            lesson: [$(Some($lesson),)? None][0],
            message: $crate::diagnostic::Text::new($message_en, $message_zh),
            help: $crate::diagnostic::Text::new($help_en, $help_zh),
        };)*

        #[cfg(test)]
        pub static ALL: &[&$crate::diagnostic::Kind] = &[$(&$name),*];
    };
}
pub(crate) use kinds;

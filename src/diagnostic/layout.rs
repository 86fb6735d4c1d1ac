//! What a finding shows under its cause, in order: once for the terminal, the window, the book and a page.

use super::{Diagnostic, Place, Text};

pub const SEEN: Text = Text::new("Seen", "依据");
pub const FIX: Text = Text::new("Fix", "建议");

pub enum Part<'a> {
    /// The line at fault, or with its role another that takes part.
    Line(&'a Place, Option<&'a Text>),
    Seen(&'a Text),
    Fix(&'a Text),
    Lesson(u8),
}

impl Diagnostic {
    pub(crate) fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        (self.place.iter().map(|place| Part::Line(place, None)))
            .chain(self.related.iter().map(|(place, role)| Part::Line(place, Some(role))))
            .chain(self.evidence.iter().map(Part::Seen))
            .chain([Part::Fix(&self.help)])
            .chain(self.lesson.map(Part::Lesson))
    }
}

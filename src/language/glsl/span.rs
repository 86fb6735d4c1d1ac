//! Stretches of shader text.

use std::ops::Range;

/// Bytes of `Source::text()`. Whatever comes from a macro has the span of the outermost invocation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The least span that covers both.
    pub fn to(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    pub fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    /// The empty span just before this one.
    pub fn before(self) -> Self {
        Self { end: self.start, ..self }
    }

    /// The empty span just after this one.
    pub fn after(self) -> Self {
        Self { start: self.end, ..self }
    }
}

/// One use of a macro, with its arguments.
#[derive(Clone, Copy, Debug)]
pub struct Expansion {
    pub span: Span,
    /// The name in its `#define`. A predefined macro has none.
    pub definition: Option<Span>,
}

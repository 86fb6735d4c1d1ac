//! Where a call was made, in any language.

use std::hash::{Hash, Hasher};
use std::panic::Location;
use std::sync::Arc;

use crate::diagnostic::Place;

#[derive(Clone, Debug)]
pub enum Site {
    Rust(&'static Location<'static>),
    /// A short stack, the learner's own line first. It is empty when the line is not known.
    Script(Arc<[Place]>),
}

impl Site {
    #[track_caller]
    #[inline]
    pub fn caller() -> Self {
        Self::Rust(Location::caller())
    }

    pub fn script(stack: Arc<[Place]>) -> Self {
        Self::Script(stack)
    }

    /// The line that made the call. For Rust, its text is filled in by whoever has the file.
    pub fn place(&self) -> Place {
        match self {
            Self::Script(stack) => stack.first().cloned().unwrap_or_default(),
            Self::Rust(location) => {
                let file = location.file().replace('\\', "/");
                // The lessons are reached from `src/`, and an installed crate has its whole path in front.
                let file = file.rsplit_once("src/../").map_or(&*file, |(_, inside)| inside).to_owned();
                Place { file, line: location.line(), column: location.column(), ..Place::default() }
            }
        }
    }

    fn position(&self) -> (u32, u32) {
        match self {
            Self::Rust(location) => (location.line(), location.column()),
            Self::Script(stack) => stack.first().map_or((0, 0), |place| (place.line, place.column)),
        }
    }
}

impl PartialEq for Site {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Rust(a), Self::Rust(b)) => std::ptr::eq(*a, *b) || a == b,
            (Self::Script(a), Self::Script(b)) => Arc::ptr_eq(a, b) || a == b,
            _ => false,
        }
    }
}

impl Eq for Site {}

impl Hash for Site {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.position().hash(hasher);
    }
}

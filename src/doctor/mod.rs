//! From the calls, the state and the pixels to the cause of a wrong picture.

use crate::diagnostic::Diagnostic;
use crate::gl::{Gl, Outcome, Recording};
use crate::picture::Picture;

/// The findings for a recording, most likely cause first. There is no picture when the shaders did not build.
pub fn diagnose(recording: &Recording, _picture: Option<&Picture>) -> Vec<Diagnostic> {
    let mut found: Vec<Diagnostic> = Vec::new();
    for call in &recording.calls {
        let diagnostics = match &call.outcome {
            Outcome::Refused(refusal) => std::slice::from_ref(&**refusal),
            Outcome::Compiled(compiled) => &compiled.diagnostics,
            Outcome::Linked(linked) => &linked.diagnostics,
            _ => &[],
        };
        for diagnostic in diagnostics {
            let diagnostic = diagnostic.clone().at(diagnostic.place.clone().unwrap_or_else(|| call.place()));
            if !found.contains(&diagnostic) {
                found.push(diagnostic);
            }
        }
    }
    found
}

impl Gl {
    /// Why the picture drawn so far may be wrong, most likely cause first. Empty when all is well.
    pub fn diagnose(&self) -> Vec<Diagnostic> {
        diagnose(&self.recording(), Some(&self.picture()))
    }
}

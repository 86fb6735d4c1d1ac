//! Keeps findings out of our own source, which makes the calls for a user's shader.

use super::case::Case;
use super::shader::Code;
use crate::diagnostic::{Diagnostic, Place};
use crate::language::Stage;

/// The lessons are not: they are there to be read.
fn is_ours(place: &Place) -> bool {
    let this_file = file!().replace('\\', "/");
    let source = this_file.strip_suffix("doctor/places.rs");
    source.is_some_and(|source| place.file.starts_with(source)) && place.file.ends_with(".rs")
}

/// Moves a finding to the next line that it names, or else to where the shader writes its colour.
pub fn leave_our_source(finding: &mut Diagnostic, case: &Case) {
    finding.related.retain(|(place, _)| !is_ours(place));
    if finding.place.as_ref().is_some_and(is_ours) {
        let in_shader = || case.kept.last()?.shader(Stage::Fragment)?.result();
        finding.place =
            if finding.related.is_empty() { in_shader() } else { Some(finding.related.remove(0).0) };
    }
}

//! From the calls, the state and the pixels to the cause of a wrong picture.
//!
//! One pass over the calls makes a [`Case`]. What did not build or was refused comes first, then the
//! [`rules`], which only read the case. [`experiments`] run when the picture looks wrong and no rule says why.

mod builds;
mod camera;
mod case;
#[cfg(feature = "app")]
mod changes;
mod divisions;
mod drawn;
mod experiments;
mod flow;
mod frames;
mod geometry;
mod inside;
mod log;
mod look;
mod loops;
mod mend;
mod names;
mod page;
mod places;
mod ranges;
mod refusals;
mod rules;
mod shader;
mod show;

use std::cell::Cell;
use std::path::Path;

use crate::diagnostic::wording::lint::{COLOR_NEVER_WRITTEN, NOT_ALWAYS_WRITTEN, VARYING_NEVER_WRITTEN};
use crate::diagnostic::{Diagnostic, Kind, Severity};
use crate::gl::{Gl, Recording};
use crate::language::with_room;
use crate::picture::Picture;
use case::Case;
#[cfg(feature = "app")]
pub use changes::Save;
use frames::Author;
pub use page::Page;

/// These lints leave a value undefined, which would explain whatever an experiment found.
const UNDEFINING: &[&Kind] = &[&COLOR_NEVER_WRITTEN, &VARYING_NEVER_WRITTEN, &NOT_ALWAYS_WRITTEN];

/// The findings for a recording, most likely cause first. There is no picture when the shaders did not build.
///
/// `known` holds what was found before anything was drawn, such as a texture that was not given.
pub fn diagnose(recording: &Recording, picture: Option<&Picture>, known: &[Diagnostic]) -> Vec<Diagnostic> {
    let author = if recording.limits.is_script { Author::Program } else { Author::Scene };
    with_room(|| findings(&Case::new(recording, picture, author), known))
}

/// [`diagnose`] for a picture that our driver does not reproduce, so that drawing again would prove nothing.
pub fn diagnose_without_drawing(recording: &Recording, picture: &Picture) -> Vec<Diagnostic> {
    let page =
        Page { is_reproduced: false, is_animating: true, shown_size: None, backdrop: [0; 3], element: None };
    diagnose_page(recording, Some(picture), &page)
}

/// [`diagnose`] for a canvas in a browser. The picture is the browser's where ours is unlike it.
pub fn diagnose_page(recording: &Recording, picture: Option<&Picture>, page: &Page) -> Vec<Diagnostic> {
    with_room(|| {
        let mut case = Case::new(recording, picture, Author::Program);
        (case.page, case.may_draw) = (Some(page), page.is_reproduced);
        findings(&case, &[])
    })
}

fn findings(case: &Case, known: &[Diagnostic]) -> Vec<Diagnostic> {
    let built = builds::findings(case);
    let mut found = refusals::causes(case, &built);
    let lints = built.into_iter().map(|(_, finding)| finding).filter(|finding| !finding.is_error());
    let lints =
        lints.filter(|lint| !lint.is(&COLOR_NEVER_WRITTEN) || !builds::is_colorless_on_purpose(case, lint));
    let lints: Vec<_> = lints.filter(|lint| found.iter().all(|error| error.code != lint.code)).collect();
    let has_picture = case.look.is_some();
    if let Some((_, note)) = case.unsupported {
        found.push(note.clone());
    } else if let Some(cut) = (has_picture && case.may_draw).then(|| loops::cut_short(case)).flatten() {
        found.extend(Some(cut).filter(|cut| !known.contains(cut)));
    } else if has_picture && (found.is_empty() || refusals::are_harmless(case)) {
        found.extend(examine(case, &lints, known));
        inside::revise(case, known, &mut found);
    }
    found = found.into_iter().map(|finding| rules::traced(case, finding)).collect();
    found.extend(lints);
    if found.iter().all(|finding| finding.severity == Severity::Note) {
        found.extend(rules::unused_uniforms(case));
    }
    found.retain(|finding| !finding.is_allowed_by_comment());
    found.iter_mut().for_each(|finding| places::leave_our_source(finding, case));
    found.sort_by_key(|finding| finding.severity);
    found
}

/// The loop that the driver ended early in the last frame, if it did.
pub fn loop_cut_short(recording: &Recording) -> Option<Diagnostic> {
    with_room(|| loops::cut_short(&Case::new(recording, None, Author::Scene)))
}

/// The causes that WebGL has no objection to.
fn examine(case: &Case, lints: &[Diagnostic], known: &[Diagnostic]) -> Vec<Diagnostic> {
    let (faults, suspicion) = rules::apply(case);
    let is_undefined = lints.iter().any(|lint| lint.severity == Severity::Warning && lint.is_any(UNDEFINING));
    if !faults.is_empty() || is_undefined || !case.may_draw {
        return faults;
    }
    let is_explained = lints.iter().chain(known).any(|lint| lint.severity == Severity::Warning);
    experiments::run(case, suspicion)
        .into_iter()
        .filter(|finding| !is_explained || finding.severity != Severity::Note)
        .collect()
}

impl Gl {
    /// Why the picture drawn so far may be wrong, most likely cause first. Empty when all is well.
    ///
    /// Call it after a frame's last draw. It changes neither the picture nor the trace. Lines of your program
    /// are quoted when its source is found from the current folder or one above it.
    pub fn diagnose(&self) -> Vec<Diagnostic> {
        thread_local! {
            /// Making room for a picture takes about as long as reading it.
            static SPARE: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
        }
        // The driver draws while the calls are gone through.
        self.start_drawing();
        let recording = &*self.recording();
        let case = Case::new(recording, None, Author::Program);
        let picture = self.picture_in(SPARE.take());
        let mut found = with_room(|| findings(&case.with_picture(&picture), &[]));
        SPARE.set(picture.into_rgba());
        let read = |file: &str| {
            let here = std::env::current_dir().ok()?;
            here.ancestors().find_map(|folder: &Path| std::fs::read_to_string(folder.join(file)).ok())
        };
        found.iter_mut().for_each(|finding| finding.quote(read));
        found.retain(|finding| !finding.is_allowed_by_comment());
        found
    }
}

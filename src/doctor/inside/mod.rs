//! Faults inside a fragment shader whose picture may well look right.
//!
//! Each family names the points that could be at fault. One instrumented copy of the shader is drawn over a
//! grid of pixels, now and at later moments, and each family then judges what happened at its points.

mod branches;
mod bytes;
mod copies;
mod inputs;
mod loops;
mod operations;
mod outline;
mod survey;

use std::time::{Duration, Instant};

use super::case::{Case, Drawn};
use crate::diagnostic::wording::doctor::COLOR_NOT_FINITE;
use crate::diagnostic::{Diagnostic, Error, Severity};
use crate::inspect::{self, Replay};
use crate::language::Stage;
use crate::language::instrument::Point;
use outline::Outline;
use survey::Survey;

const MOST_SHADERS: usize = 6;
const MOST_WARNINGS: usize = 3;
/// No further shader is begun after this.
const BUDGET: Duration = Duration::from_secs(3);

/// Adds what the shaders' runs show to `found`, unless the picture is explained already.
pub fn revise(case: &Case, known: &[Diagnostic], found: &mut Vec<Diagnostic>) {
    // A colour that is NaN is a symptom, and its cause may be on another line.
    let explains =
        |finding: &Diagnostic| finding.severity != Severity::Note && !finding.is(&COLOR_NOT_FINITE);
    if !case.may_draw || found.iter().any(explains) {
        return;
    }
    let mut ours = findings(case, known, !found.is_empty());
    let line = |finding: &Diagnostic| finding.place.as_ref().map(|place| (place.file.clone(), place.line));
    let mut taken: Vec<_> =
        found.iter().filter(|finding| finding.severity != Severity::Note).map(line).collect();
    ours.sort_by_key(|finding| finding.severity);
    ours.retain(|finding| {
        let is_new = !taken.contains(&line(finding)) && !finding.is_allowed_by_comment();
        taken.push(line(finding));
        is_new
    });
    let warnings = ours.iter().filter(|finding| finding.severity != Severity::Note).count();
    if warnings > 0 {
        ours.truncate(warnings.min(MOST_WARNINGS));
        *found = ours;
    } else if found.is_empty() {
        found.extend(ours.into_iter().next());
    }
}

fn findings(case: &Case, known: &[Diagnostic], looks_wrong: bool) -> Vec<Diagnostic> {
    // A missing image, or a simulation that has hardly begun, feeds a shader zeros that it never usually sees.
    let trusts_textures =
        known.iter().all(|finding| finding.call.is_none() && finding.severity == Severity::Note)
            && case.draws().all(|drawn| drawn.target().is_none());
    let mut draws: Vec<&Drawn> = Vec::new();
    for drawn in case.draws().rev().filter(|drawn| drawn.draw.count > 0) {
        let program = drawn.state.programs.current;
        if draws.len() < MOST_SHADERS && draws.iter().all(|later| later.state.programs.current != program) {
            draws.insert(0, drawn);
        }
    }
    let outline = |drawn| Outline::of(drawn, Drawn::shader(drawn, Stage::Fragment)?, trusts_textures);
    let outlines: Vec<Outline> = draws.into_iter().filter_map(outline).collect();
    let mut suspects: Vec<Suspects> = outlines.iter().map(Suspects::of).collect();
    suspects.retain(|suspects| !suspects.points().is_empty() || !suspects.colors.is_empty());
    if suspects.is_empty() {
        return Vec::new();
    }
    let started = Instant::now();
    let found = inspect::replay(case.recording, |replay| {
        let in_time = suspects.iter().take_while(|_| started.elapsed() < BUDGET);
        Ok(in_time.flat_map(|suspects| suspects.judge(replay, looks_wrong).unwrap_or_default()).collect())
    });
    found.unwrap_or_default()
}

/// What could be at fault in one shader, going by its text.
struct Suspects<'a> {
    outline: &'a Outline<'a>,
    copies: Vec<copies::Suspect<'a>>,
    loops: Vec<loops::Suspect<'a>>,
    operations: Vec<operations::Suspect<'a>>,
    branches: Vec<branches::Suspect<'a>>,
    colors: Vec<bytes::Suspect<'a>>,
}

impl<'a> Suspects<'a> {
    fn of(outline: &'a Outline<'a>) -> Self {
        Self {
            outline,
            copies: copies::suspects(outline),
            loops: loops::suspects(outline),
            operations: operations::suspects(outline),
            branches: branches::suspects(outline),
            colors: bytes::suspects(outline),
        }
    }

    fn points(&self) -> Vec<Point> {
        let statements = (self.copies.iter().map(|suspect| suspect.write))
            .chain(self.loops.iter().flat_map(loops::Suspect::statements))
            .chain(self.branches.iter().map(|suspect| suspect.statement));
        let operations = self.operations.iter().map(|suspect| Point::operation(suspect.operation));
        statements.map(Point::statement).chain(operations).collect()
    }

    /// Causes come before what may follow from them.
    fn judge(&self, replay: &mut Replay, looks_wrong: bool) -> Result<Vec<Diagnostic>, Error> {
        let outline = self.outline;
        let mut survey = Survey::take(replay, outline, self.points())?;
        let mut found: Vec<Diagnostic> =
            self.copies.iter().filter_map(|it| it.judge(outline, &survey)).collect();
        found.extend(self.colors.iter().find_map(|suspect| suspect.judge(outline, &survey)));
        let flow = |survey: &Survey| -> Vec<Diagnostic> {
            let loops = self.loops.iter().filter_map(|suspect| suspect.judge(outline, survey));
            loops.chain(self.branches.iter().filter_map(|suspect| suspect.judge(outline, survey))).collect()
        };
        // That something happens at no pixel cannot be told from a grid of them.
        if !flow(&survey).is_empty() && survey.widen(replay)? {
            found.extend(flow(&survey));
        }
        found.extend(operations::judge(&self.operations, outline, &survey, replay, looks_wrong)?);
        // A library does more than one shader needs, and is not the learner's to mend.
        if outline.code.source.has_libraries() && !looks_wrong {
            found.retain(|finding| !outline.is_elsewhere(finding.place.as_ref()));
        }
        Ok(found)
    }
}

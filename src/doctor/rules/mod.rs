//! The causes that the calls, the state and a look at the pixels give away. Each file is one family.
//!
//! To add one, write a function from the case to a finding and list it in the [`registry`].
//! A rule that gives a note is a suspicion: a sound program might do that too.

mod alpha;
mod arguments;
mod arrays;
mod attributes;
mod bindings;
mod blocks;
mod cameras;
mod clearing;
mod depth;
mod draws;
mod framebuffers;
mod indices;
mod layout;
mod left_over;
mod matrices;
mod order;
mod pixels;
mod registry;
mod rule;
mod shadows;
mod shapes;
mod sharing;
mod statements;
mod switches;
mod texels;
mod textures;
mod time;
mod uniforms;
mod viewport;

pub use arguments::traced;
pub use bindings::bind_call;
pub use uniforms::unused as unused_uniforms;

pub use rule::{Bearing, Suspicion};

use super::case::Case;
use crate::diagnostic::{Diagnostic, Kind, Severity};
use rule::Rule;

/// The faults, and the first suspicion.
pub fn apply(case: &Case) -> (Vec<Diagnostic>, Option<Suspicion>) {
    let mut suspicions = Vec::new();
    let mut first_fault = |rules: &[Rule]| {
        rules.iter().find_map(|rule| match rule.apply(case)? {
            finding if finding.severity == Severity::Note => {
                suspicions.push(Suspicion { finding, bearing: rule.bearing });
                None
            }
            fault => Some(fault),
        })
    };
    let mut faults = Vec::from_iter(first_fault(registry::ROUTING));
    if faults.is_empty() {
        faults.extend(registry::FAMILIES.iter().filter_map(|family| first_fault(family)));
    }
    if faults.is_empty() {
        faults.extend(first_fault(registry::LAST));
    }
    let is_blank = case.is_blank();
    let rank =
        |suspicion: &Suspicion| (is_blank && !suspicion.may_blank(), suspicion.bearing == Bearing::Faint);
    (faults, suspicions.into_iter().min_by_key(rank))
}

/// A legal but wrong call that led WebGL to refuse a later one. `is_refused_as` tells the refusal's kind.
pub fn behind_refusal(case: &Case, call: usize, is_refused_as: impl Fn(&Kind) -> bool) -> Option<Diagnostic> {
    let rows =
        registry::BEHIND_REFUSALS.iter().filter(|(kinds, _)| kinds.iter().any(|kind| is_refused_as(kind)));
    rows.flat_map(|(_, rules)| *rules).find_map(|rule| rule.apply_to_refusal(case, call))
}

/// The same finding, as no more than a suspicion.
fn suspicion(finding: Diagnostic) -> Diagnostic {
    finding.with_severity(Severity::Note)
}

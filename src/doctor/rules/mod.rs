//! The causes that the calls, the state and a look at the pixels give away. Each file is one family.
//!
//! To add one, write a function from the case to a finding and list it here, before whatever follows from it.
//! A rule that gives a note is a suspicion: a sound program might do that too.

mod attributes;
mod bindings;
mod blocks;
mod clearing;
mod draws;
mod framebuffers;
mod layout;
mod left_over;
mod matrices;
mod pixels;
mod repeats;
mod shapes;
mod statements;
mod switches;
mod textures;
mod time;
mod uniforms;
mod viewport;

pub use bindings::bind_call;
pub use uniforms::unused as unused_uniforms;

use super::case::{Case, Drawn};
use crate::diagnostic::{Diagnostic, Severity};

#[derive(Clone, Copy)]
enum Rule {
    Whole(fn(&Case) -> Option<Diagnostic>),
    /// Tried on each kept draw in turn.
    Draw(fn(&Case, &Drawn) -> Option<Diagnostic>),
}
use Rule::{Draw, Whole};

/// Faults in what goes where. Almost anything can follow from one, so it is reported alone.
const ROUTING: &[Rule] = &[
    Whole(bindings::overwritten),
    Whole(draws::none),
    Whole(draws::selected_not_drawn),
    Draw(attributes::empty_vertex_array),
    Draw(framebuffers::never_painted),
    Whole(framebuffers::off_canvas),
    Whole(left_over::routing),
    Whole(clearing::after_draw),
];

/// Each gives one finding at most: its rules go from cause to effect.
const FAMILIES: &[&[Rule]] = &[
    &[
        Draw(attributes::wrong_location),
        Draw(attributes::not_fed),
        Draw(bindings::bound_not_pointed),
        Whole(bindings::stale_buffer),
        Draw(bindings::never_filled),
        Draw(layout::no_divisor),
        Draw(layout::wrong_type),
        Draw(layout::floats_misread),
        Draw(layout::overlap),
        Draw(layout::short_stride),
        Draw(layout::index_type),
        Draw(layout::spare_data),
        Draw(layout::count),
        Draw(attributes::no_point_size),
        Draw(shapes::nowhere),
    ],
    &[
        Draw(uniforms::unset),
        Draw(uniforms::bad_value),
        Draw(uniforms::divided_by_zero),
        Draw(blocks::not_assigned),
        Draw(blocks::packed_tightly),
        Draw(matrices::transposed),
        Draw(time::frozen),
        Draw(time::too_large),
    ],
    &[Draw(textures::sampler_not_set), Draw(textures::displaced), Draw(textures::unreadable)],
    &[Draw(viewport::empty), Draw(viewport::mismatch), Whole(switches::color_masked)],
    &[
        Whole(switches::left_off),
        Draw(switches::no_blend_func),
        Draw(framebuffers::no_depth_buffer),
        Draw(clearing::depth),
        Draw(clearing::depth_between_draws),
        Whole(clearing::color_in_bytes),
    ],
];

/// Tried only when no family finds a fault.
const LAST: &[Rule] = &[
    Whole(bindings::null_vertex_arrays),
    Whole(left_over::inputs),
    Whole(pixels::one_quarter),
    Whole(pixels::too_dark),
    Draw(statements::image_not_written),
    Draw(statements::zero_divisor),
    Draw(statements::without_effect),
    Whole(draws::set_not_drawn),
    Whole(bindings::never_used),
    Whole(repeats::odd_turn),
    Whole(repeats::drawn_over),
    Whole(left_over::switches),
    Draw(shapes::unseen),
    Draw(shapes::partly_culled),
    Whole(clearing::color_unused),
    Whole(clearing::default_color),
    Draw(textures::half_set),
    Draw(uniforms::other_resolution),
];

impl Rule {
    fn apply(self, case: &Case) -> Option<Diagnostic> {
        match self {
            Whole(rule) => rule(case),
            Draw(rule) => {
                case.draws().filter_map(|drawn| rule(case, drawn)).min_by_key(|found| found.severity)
            }
        }
    }
}

/// The faults, and the first suspicion.
pub fn apply(case: &Case) -> (Vec<Diagnostic>, Option<Diagnostic>) {
    let mut suspicions = Vec::new();
    let mut first_fault = |rules: &[Rule]| {
        rules.iter().filter_map(|rule| rule.apply(case)).find_map(|found| match found.severity {
            Severity::Note => {
                suspicions.push(found);
                None
            }
            _ => Some(found),
        })
    };
    let mut faults = Vec::from_iter(first_fault(ROUTING));
    if faults.is_empty() {
        faults.extend(FAMILIES.iter().filter_map(|family| first_fault(family)));
    }
    if faults.is_empty() {
        faults.extend(first_fault(LAST));
    }
    // Data that no draw reaches is what most other suspicions lead to.
    (faults, suspicions.into_iter().min_by_key(|suspicion| suspicion.code == "vertices-not-drawn"))
}

/// A legal but wrong call that led WebGL to refuse a later one, with this code.
pub fn behind_refusal(case: &Case, call: usize, drawn: Option<&Drawn>, code: &str) -> Option<Diagnostic> {
    let rules: &[Rule] = match code {
        "buffer-too-small" | "attribute-has-no-pointer" | "attribute-has-no-buffer" | "nothing-bound"
            if drawn.is_some() =>
        {
            &[
                Whole(bindings::program_never_used),
                Draw(attributes::empty_vertex_array),
                Whole(bindings::vertex_array_never_used),
                Draw(attributes::wrong_location),
                Draw(bindings::bound_not_pointed),
                Whole(bindings::stale_buffer),
                Draw(layout::no_divisor),
                Draw(layout::overrun),
            ]
        }
        "block-has-no-buffer" | "block-buffer-too-small" => &[Draw(blocks::not_assigned)],
        "framebuffer-incomplete" => {
            return bindings::overwritten(case).or_else(|| framebuffers::no_storage(case, call));
        }
        "invalid-value" => return attributes::no_location(case, call),
        "feedback-loop" => &[Draw(textures::sampler_not_set), Draw(textures::displaced)],
        "buffer-has-no-data" | "buffer-too-small" | "texture-has-no-image" => &[],
        _ => return None,
    };
    let apply = |rule: &Rule| match rule {
        Whole(rule) => rule(case),
        Draw(rule) => rule(case, drawn?),
    };
    bindings::overwritten(case).or_else(|| rules.iter().find_map(apply))
}

/// The same finding, as no more than a suspicion.
fn suspicion(finding: Diagnostic) -> Diagnostic {
    Diagnostic { severity: Severity::Note, ..finding }
}

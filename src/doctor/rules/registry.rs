//! Every rule, in the order in which it is tried. A rule is listed before whatever follows from it.

use super::rule::Bearing::{Blanking, Faint, Unset};
use super::rule::Rule;
use super::*;
use crate::diagnostic::Kind;
use crate::diagnostic::wording::gl as refused;

/// Faults in what goes where. Almost anything can follow from one, so it is reported alone.
pub const ROUTING: &[Rule] = &[
    Rule::whole(arguments::spoiling),
    Rule::whole(arguments::clear_bits),
    Rule::whole(order::image_not_loaded),
    Rule::whole(order::resized_away),
    Rule::whole(order::drawn_before_load),
    Rule::whole(order::attribute_binding),
    Rule::whole(order::clear_value),
    Rule::whole(order::draw_setting),
    Rule::whole(bindings::overwritten),
    Rule::whole(draws::none),
    Rule::whole(draws::selected_not_drawn).noting(Blanking),
    Rule::draw(attributes::empty_vertex_array),
    Rule::draw(framebuffers::output_dropped),
    Rule::draw(framebuffers::never_painted),
    Rule::whole(framebuffers::off_canvas),
    Rule::whole(left_over::routing),
    Rule::whole(clearing::after_draw),
];

/// Each gives one finding at most.
pub const FAMILIES: &[&[Rule]] = &[VERTICES, UNIFORMS, TEXTURES, VIEWPORT, PIPELINE];

const VERTICES: &[Rule] = &[
    Rule::draw(attributes::wrong_location),
    Rule::draw(attributes::not_fed),
    Rule::draw(bindings::bound_not_pointed),
    Rule::draw(sharing::pointer),
    Rule::whole(bindings::stale_buffer),
    Rule::draw(bindings::never_filled),
    Rule::draw(arrays::wrong_class),
    Rule::draw(arrays::wrong_index_class),
    Rule::draw(layout::index_type),
    Rule::draw(arrays::not_finite),
    Rule::draw(arrays::nearly_empty),
    Rule::draw(indices::unused),
    Rule::draw(indices::replaced),
    Rule::draw(indices::miscounted),
    Rule::draw(indices::wrapped),
    Rule::whole(indices::patch_not_in_bytes),
    Rule::draw(layout::no_divisor),
    Rule::draw(layout::wrong_type),
    Rule::draw(layout::floats_misread),
    Rule::draw(layout::overlap),
    Rule::draw(layout::short_stride),
    Rule::draw(bindings::other_shape),
    Rule::draw(layout::spare_data).noting(Faint),
    Rule::draw(layout::indexed_size),
    Rule::draw(layout::count),
    Rule::draw(sharing::divisor),
    Rule::draw(shapes::crossed),
    Rule::draw(shapes::joined_up),
    Rule::draw(arrays::byte_colors),
    Rule::draw(attributes::no_point_size),
    Rule::draw(shapes::nowhere),
];

const UNIFORMS: &[Rule] = &[
    Rule::draw(uniforms::unset).noting(Unset),
    Rule::draw(uniforms::bad_value),
    Rule::draw(uniforms::divided_by_zero),
    Rule::draw(blocks::not_assigned),
    Rule::draw(blocks::packed_tightly),
    Rule::draw(matrices::transposed),
    Rule::draw(matrices::written_by_rows),
    Rule::draw(matrices::order),
    Rule::draw(matrices::backwards),
    Rule::draw(matrices::flattening),
    Rule::draw(cameras::field_of_view),
    Rule::draw(cameras::planes),
    Rule::draw(cameras::turn),
    Rule::draw(cameras::angle),
    Rule::draw(time::frozen),
    Rule::draw(time::too_large),
];

const TEXTURES: &[Rule] = &[
    Rule::draw(textures::sampler_not_set),
    Rule::draw(textures::displaced),
    Rule::draw(sharing::image),
    Rule::draw(sharing::samplers),
    Rule::draw(textures::unreadable),
    Rule::whole(sharing::texture),
    Rule::whole(order::pixel_store),
    Rule::draw(texels::contents),
    Rule::draw(texels::coordinates),
    Rule::draw(order::stale_mipmaps),
];

const VIEWPORT: &[Rule] = &[
    Rule::draw(viewport::empty),
    Rule::draw(viewport::mismatch),
    Rule::draw(cameras::aspect),
    Rule::whole(switches::color_masked),
    Rule::draw(switches::discarding),
];

const PIPELINE: &[Rule] = &[
    Rule::whole(switches::left_off),
    Rule::draw(switches::no_blend_func),
    Rule::draw(switches::no_scissor_box),
    Rule::draw(alpha::swapped_factors),
    Rule::draw(depth::no_buffer),
    Rule::draw(depth::no_stencil_buffer),
    Rule::whole(depth::clear_masked),
    Rule::draw(clearing::depth),
    Rule::draw(clearing::depth_between_draws),
    Rule::whole(clearing::color_in_bytes),
];

/// Tried only when no family finds a fault.
pub const LAST: &[Rule] = &[
    Rule::whole(left_over::inputs),
    Rule::whole(pixels::one_quarter),
    Rule::whole(pixels::too_dark),
    Rule::draw(statements::image_not_written),
    Rule::draw(statements::zero_divisor),
    Rule::draw(statements::without_effect).noting(Blanking),
    Rule::whole(draws::set_not_drawn).noting(Blanking),
    Rule::whole(bindings::never_used).noting(Blanking),
    Rule::whole(left_over::switches).noting(Blanking),
    Rule::draw(shapes::cut_by_depth),
    Rule::whole(depth::not_tested),
    Rule::draw(depth::not_written),
    Rule::whole(depth::inside_out),
    Rule::whole(alpha::writes_depth),
    Rule::draw(depth::tied),
    Rule::whole(shadows::acne),
    Rule::whole(alpha::ignored),
    Rule::draw(alpha::not_premultiplied),
    Rule::draw(alpha::premultiplied_twice),
    Rule::draw(texels::cannot_hold),
    Rule::whole(order::wiped),
    Rule::whole(alpha::against_page),
    Rule::whole(viewport::stretched),
    Rule::draw(switches::wide_lines),
    Rule::draw(shapes::unseen),
    Rule::draw(shapes::partly_culled),
    Rule::whole(clearing::color_unused),
    Rule::whole(clearing::default_color),
    Rule::draw(textures::half_set),
    Rule::draw(uniforms::other_resolution),
];

/// Refusals, with the rules for the legal but wrong calls that lead to them. Every row that fits is tried.
pub const BEHIND_REFUSALS: &[(&[&Kind], &[Rule])] = &[
    (
        &[&refused::INVALID_ENUM, &refused::INVALID_VALUE, &refused::FORMAT_MISMATCH],
        &[Rule::refusal(arguments::refused_for)],
    ),
    (
        &[
            &refused::SHORT_BUFFER,
            &refused::EMPTY_BUFFER,
            &refused::NO_IMAGE,
            &refused::INCOMPLETE_FRAMEBUFFER,
        ],
        &[Rule::whole(arguments::spoiling)],
    ),
    (
        &[&refused::NO_IMAGE, &refused::INVALID_VALUE, &refused::OUTSIDE_THE_IMAGE],
        &[Rule::whole(order::image_not_loaded)],
    ),
    (
        &[&refused::EMPTY_BUFFER, &refused::NO_POINTER, &refused::NOTHING_BOUND],
        &[Rule::draw(|case, _| order::drawn_before_load(case)), Rule::whole(order::attribute_binding)],
    ),
    (
        &[&refused::SHORT_BUFFER, &refused::EMPTY_BUFFER],
        &[
            Rule::whole(order::attribute_binding),
            Rule::whole(bindings::overwritten),
            Rule::draw(arrays::wrong_index_class),
            Rule::draw(arrays::wrong_class),
            Rule::draw(arrays::not_finite),
            Rule::draw(arrays::nearly_empty),
            Rule::draw(indices::unused),
            Rule::draw(indices::replaced),
            Rule::draw(indices::miscounted),
        ],
    ),
    (
        &[&refused::MISALIGNED],
        &[Rule::refusal(indices::pointer_not_in_bytes), Rule::draw(indices::miscounted)],
    ),
    (
        &[
            &refused::NO_IMAGE,
            &refused::NO_BLOCK_BUFFER,
            &refused::SHORT_BLOCK,
            &refused::INCOMPLETE_FRAMEBUFFER,
            &refused::FEEDBACK_LOOP,
        ],
        &[Rule::whole(bindings::overwritten)],
    ),
    (
        &[
            &refused::SHORT_BUFFER,
            &refused::NO_POINTER,
            &refused::NO_ATTRIBUTE_BUFFER,
            &refused::NOTHING_BOUND,
        ],
        &[
            Rule::draw(|case, _| bindings::overwritten(case)),
            Rule::draw(attributes::empty_vertex_array),
            Rule::draw(attributes::wrong_location),
            Rule::draw(attributes::stray_pointer),
            Rule::draw(bindings::bound_not_pointed),
            Rule::draw(sharing::pointer),
            Rule::draw(bindings::other_shape),
            Rule::draw(|case, _| bindings::stale_buffer(case)),
            Rule::draw(|case, _| bindings::vertex_array_never_used(case)),
            Rule::draw(layout::no_divisor),
            Rule::draw(layout::overrun),
            Rule::draw(|case, _| bindings::program_never_used(case)),
        ],
    ),
    (&[&refused::NO_BLOCK_BUFFER, &refused::SHORT_BLOCK], &[Rule::draw(blocks::not_assigned)]),
    (&[&refused::INCOMPLETE_FRAMEBUFFER], &[Rule::refusal(framebuffers::no_storage)]),
    (&[&refused::INVALID_VALUE], &[Rule::refusal(attributes::no_location)]),
    (&[&refused::FEEDBACK_LOOP], &[Rule::draw(textures::sampler_not_set), Rule::draw(textures::displaced)]),
];

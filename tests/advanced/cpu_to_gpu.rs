use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, Vec3, vec2, vec3};

use crate::support::*;

fn gradient(t: f32) -> Vec3 {
    vec3(1.0, 0.4, 0.2).lerp(vec3(0.2, 0.3, 1.0), t)
}

#[test]
fn the_loop_and_the_shader_draw_one_picture_and_are_timed() {
    let runs = ["19.1", "19.2"].map(sound);
    assert!(runs[0].0.difference(&runs[1].0).max_difference <= 1);
    for (picture, report) in runs {
        assert_looks(&picture, ALL, |pixel| gradient(pixel.x / CANVAS.x));
        assert!(number_after(remarks(&report)[0], "took ").is_finite());
    }
}

#[test]
fn the_square_is_moved_scaled_and_turned_on_a_page_whose_y_runs_down() {
    assert_draws("19.3 --time 0.3", BUT_EDGES, |pixel| {
        let page = on_page(pixel);
        let turned = rotated(page - vec2(310.0, 200.0), -FRAC_PI_4 - 0.3) + 50.0;
        let places = [turned, (page - vec2(20.0, 200.0)) / vec2(2.0, 0.75), page - vec2(150.0, 20.0), page];
        let local = places.into_iter().find(|local| is_within(*local, Vec2::splat(100.0)));
        local.map_or(NIGHT, |local| gradient(local.x / 100.0))
    });
}

#[test]
fn each_loop_charts_its_own_function() {
    assert_draws("19.4 --size 160x144", ALL, |pixel| {
        let (x, y) = (pixel.x as u32, pixel.y as u32);
        let n = x / 5 + 1;
        let charts = [(n.isqrt(), TEAL), (n.trailing_zeros(), GOLD), (n.count_ones(), CORAL)];
        let (height, color) = charts[y as usize / 48];
        if x % 5 < 4 && y % 48 < 8 * height { color } else { NIGHT }
    });
}

#[test]
fn a_branch_and_a_mix_draw_the_same_rings() {
    let runs = ["19.5", "19.6"].map(sound);
    assert_eq!(runs[0].0, runs[1].0);
    assert_looks(&runs[0].0, BUT_EDGES, |pixel| {
        let ripple = (60.0 * (from_top(pixel) - 0.5).length()).sin();
        if ripple < 0.3 { vec3(0.2, 0.3, 1.0) } else { vec3(1.0, 0.8, 0.3) }
    });
}

#[test]
fn the_four_debug_views_show_coordinates_value_case_and_checkpoint() {
    assert_draws("19.7", ALL, |pixel| {
        let grid = 2.0 * from_top(pixel);
        let t = 2.0 * grid.x.fract() - 0.5;
        let case = [Vec3::X, Vec3::Y, Vec3::Z][(t + 1.0) as usize];
        [[grid.extend(0.0), Vec3::splat(t)], [case, vec3(1.0, 0.0, 1.0)]][grid.y as usize][grid.x as usize]
    });
}

use std::f32::consts::TAU;

use glam::{Mat2, Vec2, Vec3, vec2, vec3};

use crate::common::glessons;
use crate::support::*;

/// A fan's colour at `p` from its middle, by the weights of the triangle that holds it.
fn fan(p: Vec2, notch: f32, is_flat: bool) -> Option<Vec3> {
    let first = (p.to_angle().rem_euclid(TAU) * 12.0 / TAU).floor();
    let [(a, a_color), (b, b_color)] = [first, first + 1.0].map(|index| {
        let (angle, radius) = (index * TAU / 12.0, if index % 2.0 == 0.0 { 0.85 } else { 0.85 * notch });
        (
            radius * Vec2::from_angle(angle),
            0.5 + 0.5 * (angle - vec3(0.0, 1.0, 2.0) * TAU / 3.0).map(f32::cos),
        )
    });
    let weights = Mat2::from_cols(a, b).inverse() * p;
    let blend = weights.x * a_color + weights.y * b_color + 1.0 - weights.element_sum();
    (weights.element_sum() < 1.0).then_some(if is_flat { b_color } else { blend })
}

#[test]
fn one_interleaved_buffer_feeds_both_fixed_locations() {
    assert_draws("18.1", BUT_EDGES, |pixel| fan(centered(pixel), 1.0, false).unwrap_or(NIGHT));
}

#[test]
fn each_vertex_array_keeps_its_shape_and_flat_takes_the_last_vertex() {
    for (step, is_flat) in [("18.2", false), ("18.3", true)] {
        assert_draws(&format!("{step} --size 240x120"), BUT_EDGES, |pixel| {
            let around = |x| (pixel - vec2(x, 60.0)) / 60.0;
            fan(around(60.0), 1.0, is_flat).or(fan(around(180.0), 0.5, is_flat)).unwrap_or(NIGHT)
        });
    }
}

#[test]
fn integer_operators_are_exact_to_the_last_bit() {
    assert_draws("18.4 --size 160x128", ALL, |pixel| {
        let (x, y) = (pixel.x as u32 % 80, pixel.y as u32 % 64);
        let once = (x + 65536 * y).wrapping_mul(0x9e37_79b1);
        let noise = (once ^ once >> 15).wrapping_mul(0x9e37_79b1) >> 26;
        let values = [[x * y % 64, noise], [(x ^ y) % 64, 63 * u32::from(x & y == 0)]];
        let value = values[pixel.y as usize / 64][pixel.x as usize / 80];
        vec3(0.1, 0.1, 0.4).lerp(vec3(1.0, 0.8, 0.3), value as f32 / 63.0)
    });
}

#[test]
fn only_lines_drawn_with_derivatives_keep_their_width() {
    let (picture, _) = sound("18.5 --size 640x480");
    // The ink in the line nearest the middle, in pixels, on a row that no cross line touches.
    let width = |depth: f32, side: f32| {
        let y = (240.0 * (2.2 - 8.0 / depth)) as u32;
        let middle = (320.0 + side * 240.0 / depth) as u32;
        (middle - 8..middle + 8).map(|x| (f32::from(picture.pixel(x, y)[0]) - 20.0) / 235.0).sum::<f32>()
    };
    assert!(width(4.0, -1.0) > 6.5 && width(10.0, -1.0) < 3.5);
    for depth in [4.0, 10.0] {
        assert!((1.4..2.1).contains(&width(depth, 1.0)), "{}", width(depth, 1.0));
    }
}

#[test]
fn the_while_loop_runs_as_long_as_euclid_needs() {
    fn turns(a: u32, b: u32) -> u32 {
        if b == 0 { 0 } else { 1 + turns(b, a % b) }
    }
    let colors = [vec3(0.03, 0.03, 0.15), vec3(0.3, 0.1, 0.5), vec3(0.95, 0.4, 0.35), vec3(1.0, 0.95, 0.6)];
    assert_draws("18.6", ALL, |pixel| {
        let [a, b] = pixel.to_array().map(|place| (2.5 * place) as u32 + 1);
        let turns = turns(a, b).min(9) as usize;
        colors[turns / 3].lerp(colors[turns.div_ceil(3)], (turns % 3) as f32 / 3.0)
    });
}

#[test]
fn webgl1_is_refused_with_the_api_to_use() {
    let output = glessons(&["run", "18.1", "--api", "webgl1", "--json"]);
    assert!(output.status == 2 && format!("{output:?}").contains("gles3"), "{output:?}");
}

//! Every kind of gradient against formulas that use no matrix.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::common::glessons;
use crate::support::*;

const SIZE: Vec2 = vec2(360.0, 260.0);
const PALETTE: [[f32; 3]; 8] = [
    [1.0, 0.95, 0.6],
    [1.0, 0.75, 0.3],
    [1.0, 0.45, 0.3],
    [0.9, 0.25, 0.5],
    [0.55, 0.2, 0.7],
    [0.2, 0.3, 0.8],
    [0.1, 0.6, 0.8],
    [0.2, 0.85, 0.7],
];

/// `None` within rounding of a hard edge, where either colour is right.
fn color_at(t: f32, positions: &[f32]) -> Option<Vec3> {
    let last = positions.len() - 1;
    let color = |index: usize| Vec3::from(PALETTE[index * 7 / last.max(1)]);
    let is_on_edge = positions.windows(2).any(|pair| pair[0] == pair[1] && (pair[0] - t).abs() < 1e-4);
    (!is_on_edge).then(|| match positions.iter().filter(|position| **position <= t).count() {
        0 => color(0),
        passed if passed > last => color(last),
        passed => {
            let (from, to) = (positions[passed - 1], positions[passed]);
            color(passed - 1).lerp(color(passed), (t - from) / (to - from))
        }
    })
}

/// `place` takes the rectangle's units to the gradient's, and `t` finds the position there.
fn check(step: &str, place: fn(Vec2) -> Vec2, t: fn(Vec2) -> f32) {
    let eight = [0_u8, 1, 2, 3, 4, 5, 6, 7].map(|index| f32::from(index) / 7.0);
    let cases: [(&str, &[f32], f32, f32); 4] = [
        ("", &eight, 1.0, 0.0),
        (" --set stops=0.4", &[0.4], 1.0, 0.0),
        (" --set stops=0.2,0.2,0.5,0.5,0.5,0.9,0.9", &[0.2, 0.2, 0.5, 0.5, 0.5, 0.9, 0.9], 1.0, 0.0),
        (" --set stops=1,0,0.3 --set scale=2.5 --set shift=-0.6", &[0.0, 0.3, 1.0], 2.5, -0.6),
    ];
    for (settings, positions, scale, shift) in cases {
        assert_draws(&format!("{step}{settings}"), ALL, |pixel| match on_page(pixel) - 20.0 {
            local if is_within(local, SIZE) => color_at(t(scale * place(local) + shift), positions),
            _ => Some(NIGHT),
        });
    }
}

fn unit(local: Vec2) -> Vec2 {
    local / SIZE
}

fn from_middle(local: Vec2) -> Vec2 {
    (local - SIZE / 2.0) / 180.0
}

#[test]
fn solid() {
    let orange = vec3(1.0, 0.5, 0.25);
    assert_draws("21.1", ALL, |pixel| if is_within(on_page(pixel) - 20.0, SIZE) { orange } else { NIGHT });
}

#[test]
fn horizontal() {
    check("21.2", unit, |p| p.x);
}

#[test]
fn vertical_starts_at_the_top() {
    check("21.3", unit, |p| p.y);
}

#[test]
fn angled_at_45_degrees_in_pixels() {
    check("21.4", |local| Vec2::splat((local.x + local.y) / 620.0), |p| p.x);
}

#[test]
fn radial() {
    check("21.5", from_middle, |p| p.x.hypot(p.y));
}

#[test]
fn mirror() {
    check("21.6", unit, |p| 2.0 * p.x.min(1.0 - p.x));
}

#[test]
fn diagonal() {
    check("21.7", unit, |p| p.x.midpoint(p.y));
}

#[test]
fn square() {
    check("21.8", from_middle, |p| p.abs().max_element());
}

#[test]
fn hyperbolic() {
    check("21.9", unit, |p| p.x * p.y);
}

#[test]
fn stops_that_the_block_cannot_hold_are_refused() {
    for stops in ["stops=0,1,2,3,4,5,6,7,8", "stops=0,1e99"] {
        let output = glessons(&["run", "21.2", "--size", "16x12", "--json", "--set", stops]);
        assert!(output.status != 0 && output.stdout.contains("from 1 to 8"), "{output:?}");
    }
}

use glam::{Vec2, Vec3, vec2, vec3};

use crate::support::*;

/// The last of the forty points that `shade` colours, given `gl_PointCoord` and the point's own colour.
fn spiral(pixel: Vec2, shade: impl Fn(Vec2, Vec3) -> Option<Vec3>) -> Vec3 {
    let point = |index: u8| {
        let along = f32::from(index) / 39.0;
        let middle = CANVAS / 2.0 + 51.0 * along * Vec2::from_angle(15.0 * along.sqrt());
        let coord = 0.5 + (pixel - middle) * vec2(1.0, -1.0) / (120.0 * (0.015 + 0.095 * along));
        let color = || 0.6 + 0.4 * (5.0 * along + vec3(2.0, 4.0, 0.0)).map(f32::cos);
        is_within(coord, Vec2::ONE).then(|| shade(coord, color()))?
    };
    (0..40).rev().find_map(point).unwrap_or(NIGHT)
}

fn lit(coord: Vec2, color: Vec3) -> Option<Vec3> {
    Some(color * (1.25 - 1.3 * coord.distance(vec2(0.35, 0.3))))
}

/// Drivers snap a point's middle and size to their own grids. The points cover a tenth of the picture.
const BUT_RIMS: f64 = 0.985;

#[test]
fn points_are_squares_of_their_own_size() {
    assert_draws("16.1", BUT_RIMS, |pixel| spiral(pixel, |_, color| Some(color)));
}

#[test]
fn point_coordinates_count_from_the_top_left() {
    assert_draws("16.2", BUT_RIMS, |pixel| spiral(pixel, lit));
}

#[test]
fn discarded_corners_leave_what_was_there() {
    let round = |coord: Vec2, color| lit(coord, color).filter(|_| coord.distance(Vec2::splat(0.5)) <= 0.5);
    assert_draws("16.3", BUT_RIMS, |pixel| spiral(pixel, round));
}

#[test]
fn the_near_wall_faces_us_and_culling_drops_only_the_far_one() {
    let (both, culled) = (sound("16.4").0, sound("16.5").0);
    let side = |[r, g, b, _]: [u8; 4]| {
        if r < 30 {
            "none"
        } else if g > b {
            "front"
        } else {
            "back"
        }
    };
    let mut upward: Vec<_> = (0..120).map(|y| side(both.pixel(80, y))).collect();
    upward.dedup();
    assert_eq!(upward, ["none", "front", "none", "back", "none"]);

    for (before, after) in both.pixels().iter().zip(culled.pixels()) {
        assert!(if side(*before) == "back" { is_near(*after, NIGHT) } else { before == after });
    }
}

#[test]
fn eight_varyings_arrive_and_no_limit_is_below_its_promise() {
    let (picture, report) = sound("16.6");
    assert_looks(&picture, ALL, |pixel| {
        let lower_edge = (pixel.y / 15.0).floor() / 4.0 - 1.0;
        let at = |x: f32| 0.55 + 0.45 * (2.0 * lower_edge + 0.8 * x + vec3(0.0, 2.0, 4.0)).map(f32::cos);
        at(-1.0).lerp(at(1.0), pixel.x / CANVAS.x)
    });
    assert_eq!(remarks(&report).len(), 8);
    for remark in remarks(&report) {
        assert!(
            number_after(remark, ": ") >= number_after(&remark.replace(')', ""), "promises "),
            "{remark}"
        );
    }
}

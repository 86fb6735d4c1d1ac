//! Each pixel is traced back to the tile or the cube, the opposite way to the lesson's matrices.

use glam::{Mat2, Quat, Vec2, Vec2Swizzles, Vec3, vec2, vec3};

use crate::common::share_within;
use crate::support::*;

/// The tile's colour at a place, given the arrows' neck, half width and slope, and each square's colour.
fn tile(p: Vec2, [neck, shaft, head]: [f32; 3], square: impl Fn(f32) -> Vec3) -> Option<Vec3> {
    let on_arrow = |p: Vec2| p.x > 0.0 && p.y.abs() < if p.x < neck { shaft } else { head * (1.0 - p.x) };
    (p.abs().max_element() < 1.0).then(|| match (on_arrow(p.yx()), on_arrow(p)) {
        (true, _) => vec3(0.1, 0.6, 0.3),
        (_, true) => vec3(0.9, 0.2, 0.2),
        _ => square((2.0 * p).floor().element_sum().rem_euclid(2.0)),
    })
}

fn white_tile(p: Vec2) -> Vec3 {
    tile(p, [0.75, 0.04, 0.5], |odd| Vec3::splat(0.82 + 0.12 * odd)).unwrap_or(NIGHT)
}

#[test]
fn the_arrows_land_on_the_columns() {
    for (line, x, y) in
        [("15.1", vec2(1.5, 0.4), vec2(-0.5, 1.2)), ("15.1 --set u_matrix=0,1,-1,0", Vec2::Y, -Vec2::X)]
    {
        let back = Mat2::from_cols(x, y).inverse();
        assert_draws(line, BUT_EDGES, |pixel| white_tile(back * (2.0 * centered(pixel))));
    }
}

#[test]
fn one_order_spins_in_place_and_the_other_orbits() {
    let (angle, shift) = (3.5, vec2(2.8, 0.0));
    assert_draws("15.2 --time 1.5", BUT_EDGES, |pixel| {
        let p = 4.0 * centered(pixel);
        let tinted = |p, tint: Vec3| tile(p, [0.6, 0.08, 0.7], |odd| tint * (0.88 + 0.12 * odd));
        let orbiting = tinted(rotated(p, -angle) - shift, vec3(0.5, 0.75, 1.0));
        let spinning = tinted(rotated(p - shift, -angle), vec3(1.0, 0.8, 0.3));
        orbiting.or(spinning).or(tinted(p, Vec3::splat(0.8))).unwrap_or(NIGHT)
    });
}

#[test]
fn the_floor_is_where_each_ray_meets_it() {
    assert_draws("15.3 --time 1", BUT_EDGES, |pixel| {
        let (eye, ray) = camera_ray(pixel);
        let hit = eye - ray * eye.y / ray.y;
        white_tile(rotated(vec2(hit.x, -hit.z), -0.9) / 1.7)
    });
}

#[test]
fn the_cube_shows_its_nearest_faces_from_every_side() {
    for time in [0.0, 5.5] {
        let back = Quat::from_rotation_y(0.6 - 0.5 * time);
        assert_draws(&format!("15.4 --time {time}"), BUT_EDGES, |pixel| {
            let (eye, ray) = camera_ray(pixel);
            let (eye, ray) = (back * eye, back * ray);
            let (low, high) = ((-1.0 - eye) / ray, (1.0 - eye) / ray);
            let (enters, leaves) = (low.min(high).max_element(), low.max(high).min_element());
            let hit = eye + enters * ray;
            let is_on_edge = hit.abs().cmpgt(Vec3::splat(0.93)).bitmask().count_ones() > 1;
            if enters > leaves { Some(NIGHT) } else { (!is_on_edge).then_some(0.5 * hit + 0.5) }
        });
    }
}

#[test]
fn without_the_depth_test_far_faces_show() {
    assert!(share_within(&run("15.4", false).0, &run("15.4 --skip enable", false).0, 2) < 0.85);
}

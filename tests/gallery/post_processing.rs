//! Each effect, worked out on the CPU from the texture that the first pass drew.

use std::sync::LazyLock;

use glam::{Vec2, Vec3, vec2, vec3};
use glessons::Picture;

use crate::{ROUNDING, assert_matches, bilinear, centers, color, gap, mean, run, smoothstep, texture_of};

const SIZE: Vec2 = vec2(200.0, 200.0);
const OPTIONS: &str = "--size 200x200 --time 1";

static SCENE: LazyLock<Picture> =
    LazyLock::new(|| texture_of(&format!("28.1 {OPTIONS}"), "28.1-render-to-texture.webgl1.frag"));

fn effect(step: &str) -> Picture {
    run(&format!("{step} {OPTIONS}"))
}

#[test]
fn the_texture_holds_the_knot_with_its_near_side_in_front() {
    let normals = effect("24.1");
    // Step 24.1 is multisampled, so the outlines differ.
    assert_matches(&SCENE, 6.0, 0.95, |at| {
        (gap(color(&normals, at), vec3(0.05, 0.06, 0.1)) <= ROUNDING).then_some(vec3(0.14, 0.5, 0.62))
    });
    // Paint has a channel of 0.67 or more, so only the unlit far side of the tube could be dark here.
    let faces_light = |at: &Vec2| (color(&normals, *at) * 2.0 - 1.0).dot(vec3(-0.45, 0.63, 0.63)) > 0.9;
    let is_bright = |at| f32::from(color(&SCENE, at).max_element() > 0.65);
    assert!(mean(centers(&normals).filter(faces_light).map(is_bright)) > 0.98);
}

#[test]
fn the_vignette_darkens_the_corners() {
    assert_matches(&effect("28.1"), ROUNDING, 1.0, |at| {
        Some(color(&SCENE, at) * (1.0 - 0.8 * smoothstep(0.25, 0.75, (at / SIZE - 0.5).length())))
    });
}

#[test]
fn each_tile_takes_the_colour_at_its_centre() {
    assert_matches(&effect("28.2"), ROUNDING, 1.0, |at| {
        let center = ((at / 5.0).floor() + 0.5) * 5.0;
        let local = (at - center) / 5.0;
        (local.abs().max_element() < 0.28).then(|| color(&SCENE, center) * (1.05 + 0.3 * local.y))
    });
}

#[test]
fn ink_lies_where_the_sobel_filter_finds_an_edge() {
    let (picture, ink) = (effect("28.3"), vec3(0.1, 0.08, 0.16));
    let strength = |at: Vec2| {
        let side = |way: Vec2| -> Vec3 {
            let taps = [(-1.0, 1.0), (0.0, 2.0), (1.0, 1.0)];
            taps.iter()
                .map(|(along, weight)| *weight * bilinear(&SCENE, at + way + *along * way.perp()))
                .sum()
        };
        vec2((side(Vec2::X) - side(-Vec2::X)).length(), (side(Vec2::Y) - side(-Vec2::Y)).length()).length()
    };
    assert_matches(&picture, ROUNDING, 1.0, |at| (strength(at) > 0.92).then_some(ink));
    assert!(
        centers(&picture).filter(|at| strength(*at) < 0.5).all(|at| gap(color(&picture, at), ink) > 60.0)
    );
}

#[test]
fn ripples_move_where_the_scene_is_read() {
    // On the knot's outline, the 8-bit weights of a driver's filter show.
    assert_matches(&effect("28.4"), ROUNDING + 1.0, 0.995, |at| {
        let offset = at / SIZE - vec2(0.56, 0.44);
        let radius = offset.length();
        let tilt = (55.0 * radius - 4.0).sin() * (-2.2 * radius).exp() * offset / (radius + 0.03);
        let facing = tilt.dot(vec2(-0.6, 0.8));
        Some(
            bilinear(&SCENE, at + 0.022 * SIZE * tilt) * (1.0 + 0.4 * facing)
                + 0.45 * smoothstep(0.1, 0.9, facing),
        )
    });
}

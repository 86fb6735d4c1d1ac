use glam::{Vec2, Vec3, vec2, vec3};

use super::*;
use crate::diagnostic::Lang;

fn paint(shader: impl Fn(Vec2) -> Vec3) -> Picture {
    Picture::from_fn(160, 120, |x, y| {
        let color = shader((vec2(x as f32, y as f32) + 0.5) / vec2(160.0, 120.0)).extend(1.0);
        color.to_array().map(|channel| (channel * 255.0).round() as u8)
    })
}

fn disc(uv: Vec2, radius: f32, blur: f32) -> Vec3 {
    vec3(1.0, 0.6, 0.2) * (0.5 + (radius - uv.distance(vec2(0.35, 0.575))) / blur).clamp(0.0, 1.0)
}

fn hard(uv: Vec2) -> Vec3 {
    disc(uv, 0.2, 1e-6)
}

fn waves(uv: Vec2) -> Vec3 {
    vec3((uv.x * 9.0).sin(), (uv.y * 7.0).cos(), (uv.x * uv.y * 5.0).sin()) * 0.5 + 0.5
}

#[track_caller]
fn assert_said(yours: impl Fn(Vec2) -> Vec3, target: impl Fn(Vec2) -> Vec3, code: &str, words: &str) {
    let (yours, target) = (paint(yours), paint(target));
    assert!(!matches(&yours, &target));
    let said = describe(&yours, &target, std::iter::empty());
    assert!(said.code == code && said.message.get(Lang::En).contains(words), "{said:?}");
}

#[test]
fn rounding_and_a_few_pixels_on_a_hard_edge_pass() {
    assert!(matches(&paint(|uv| waves(uv) + 0.004), &paint(waves)));
    let (yours, target) = (paint(|uv| disc(uv, 0.2002, 1e-6)), paint(hard));
    assert!(yours != target && matches(&yours, &target));
}

#[test]
fn one_wrong_pixel_or_a_slightly_wrong_radius_fails() {
    let target = paint(hard);
    let spotted =
        Picture::from_fn(160, 120, |x, y| if (x, y) == (9, 5) { [9, 0, 0, 255] } else { target.pixel(x, y) });
    assert_eq!(worst(&spotted, &target).map(|pixel| (pixel.x, pixel.y)), Some((9, 5)));
    assert_said(|uv| disc(uv, 0.202, 1e-6), hard, "edge-misplaced", "");
}

#[test]
fn changes_of_place_are_named_for_shapes_and_patterns_alike() {
    assert_said(|uv| waves(vec2(uv.x, 1.0 - uv.y)), waves, "flipped", "upside down");
    assert_said(|uv| waves(vec2(1.0 - uv.x, uv.y)), waves, "flipped", "left to right");
    assert_said(|uv| waves(vec2(uv.y, uv.x)), waves, "flipped", "x and y");
    for target in [hard, waves] {
        assert_said(|uv| target(uv - vec2(0.1, 0.0)), target, "shifted", "10% of the width to the right");
        assert_said(|uv| target(uv + vec2(0.0, 0.2)), target, "shifted", "20% of the height down");
        assert_said(|uv| target(uv * vec2(1.333, 1.0)), target, "stretched", "0.75 times as wide");
        assert_said(|uv| target((uv - 0.5) / 1.2 + 0.5), target, "wrong-scale", "too large");
    }
}

#[test]
fn changes_of_colour_and_edge_are_named() {
    assert_said(|uv| Vec3::from([2, 1, 0].map(|at| waves(uv)[at])), waves, "channels-swapped", "red, blue");
    assert_said(|uv| 1.0 - waves(uv), waves, "inverted", "");
    assert_said(|uv| hard(uv) * 0.9, hard, "too-dark", "");
    assert_said(|uv| waves(uv).with_y(0.3), waves, "channels-differ", "green");
    assert_said(|_| Vec3::ZERO, hard, "all-black", "");
    assert_said(hard, |uv| disc(uv, 0.2, 0.04), "edge-too-hard", "");
    assert_said(|uv| disc(uv, 0.2, 0.1), |uv| disc(uv, 0.2, 0.04), "edge-too-soft", "");
}

#[test]
fn what_has_no_simpler_cause_is_located() {
    let two = |uv| hard(uv) + hard(uv - 0.3);
    assert_said(two, hard, "part-extra", "");
    assert_said(hard, two, "part-missing", "");
    assert_said(|uv| waves(uv).powf(2.0), waves, "too-dark", "none is too bright");
    assert_said(|uv| waves(uv * uv), waves, "pixels-differ", "between");
    assert_said(|uv| disc(uv, 0.006, 1e-6), hard, "all-black", "but for 4");
}

#[test]
fn accounts_that_fit_alike_are_listed_and_another_picture_chooses() {
    let board =
        |cells: f32, first: f32| paint(|uv| Vec3::splat(((uv * cells).floor().element_sum() + first) % 2.0));
    let (yours, target, odd) = (board(8.0, 1.0), board(8.0, 0.0), board(5.0, 0.0));
    let alone = describe(&yours, &target, std::iter::empty());
    assert!(alone.code == "pixels-differ" && alone.evidence.len() >= 3, "{alone:?}");
    assert_eq!(describe(&yours, &target, [(board(5.0, 1.0), &odd)].into_iter()).code, "inverted");
    // A disc that is flipped has also just moved.
    assert_said(|uv| hard(vec2(1.0 - uv.x, uv.y)), hard, "pixels-differ", "");
}

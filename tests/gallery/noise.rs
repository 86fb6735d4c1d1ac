use glam::{Mat2, Vec2, Vec3, vec2, vec3};

use crate::{ROUNDING, assert_matches, centers, color, mean, run, smoothstep};

/// In integers, so a driver that rounded anywhere in the shader's hash would disagree.
fn hash(cell: Vec2) -> f32 {
    let scramble = |n: i64| {
        let n = (n * 1597 + 877) & 4095;
        (((n * n) >> 6) + n) & 4095
    };
    scramble(scramble(cell.x as i64) + cell.y as i64) as f32 / 4096.0
}

fn noise(p: Vec2) -> f32 {
    let t = p.fract_gl().map(|t| smoothstep(0.0, 1.0, t));
    let weight = |corner: Vec2| (1.0 - (corner - t).abs()).element_product();
    [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].iter().map(|c| weight(*c) * hash(p.floor() + *c)).sum()
}

fn octaves(p: Vec2, count: usize) -> f32 {
    let next = |p: &Vec2| Some(Mat2::from_cols_array(&[1.6, 1.2, -1.2, 1.6]) * *p + 7.0);
    std::iter::successors(Some(p), next).take(count).zip(1..).map(|(p, k)| noise(p) / 2_f32.powi(k)).sum()
}

fn palette(value: f32) -> Vec3 {
    let low = vec3(0.1, 0.08, 0.3).lerp(vec3(0.85, 0.25, 0.45), smoothstep(0.0, 0.6, value));
    low.lerp(vec3(1.0, 0.88, 0.55), smoothstep(0.45, 1.0, value))
}

#[test]
fn the_hash_is_exact() {
    assert_matches(&run("26.1 --size 480x48"), ROUNDING, 1.0, |at| Some(palette(hash((at / 4.0).floor()))));
}

#[test]
fn value_noise_blends_the_corners() {
    assert_matches(&run("26.2 --size 160x120"), ROUNDING, 1.0, |at| Some(palette(noise(at / 10.0))));
}

#[test]
fn clouds_are_six_octaves_even_after_ten_minutes() {
    assert_matches(&run("26.3 --size 120x90 --time 600"), ROUNDING, 1.0, |at| {
        let p = at / 90.0 * vec2(3.0, 4.5) + vec2(60.0, 0.0);
        let density = octaves(p, 6);
        let shade = smoothstep(-0.1, 0.15, octaves(p + vec2(-0.08, 0.16), 6) - density);
        let cloud = vec3(1.0, 0.98, 0.95).lerp(vec3(0.68, 0.73, 0.86), shade);
        let sky = vec3(0.55, 0.76, 0.95).lerp(vec3(0.13, 0.38, 0.8), at.y / 90.0);
        Some(sky.lerp(cloud, smoothstep(0.45, 0.66, density)))
    });
}

#[test]
fn the_terrain_has_sea_forest_and_snow_at_their_heights() {
    let picture = run("26.4 --size 120x90");
    let height = |at: Vec2| 2.6 * (octaves(at / 90.0 * 3.5 + vec2(20.0, 11.0), 7) - 0.49);
    let map: Vec<(f32, Vec3)> = centers(&picture).map(|at| (height(at), color(&picture, at))).collect();
    let share = |low: f32, high: f32, looks_right: fn(Vec3) -> bool| {
        mean(map.iter().filter(|(h, _)| (low..high).contains(h)).map(|(_, c)| f32::from(looks_right(*c))))
    };
    assert_eq!(share(-2.0, -0.1, |c| c.z > c.y && c.y > c.x), 1.0);
    assert_eq!(share(0.06, 0.32, |c| c.y > c.x && c.y > c.z), 1.0);
    assert_eq!(share(0.66, 2.0, |c| c.max_element() - c.min_element() < 0.05), 1.0);
}

#[test]
fn gold_veins_follow_the_warped_noise() {
    // The warp magnifies a driver's rounding eightfold, which shows on a vein's steep sides.
    assert_matches(&run("26.5 --size 160x120"), ROUNDING + 2.0, 1.0, |at| {
        let p = at / 120.0 * 1.5 + 40.0;
        let push = vec2(octaves(p, 4), octaves(p + vec2(31.0, 17.0), 4));
        let value = noise(vec2(0.6, 2.0) * p + vec2(3.0, 8.0) * push);
        ((value - 0.42).abs() < 0.005).then_some(vec3(1.0, 0.78, 0.35))
    });
}

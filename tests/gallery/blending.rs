use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};
use glessons::Picture;

use crate::{ROUNDING, assert_matches, centers, color, gap, mean, run, smoothstep};

#[test]
fn each_petal_is_laid_over_the_ones_before() {
    // Every layer rounds to 8 bits. On a petal's steep rim, where its corners snap to the pixel grid matters.
    assert_matches(&run("25.1 --size 160x120 --time 1"), ROUNDING + 1.0, 0.97, |at| {
        let over = |under: Vec3, petal: i32| {
            let angle = petal as f32 / 12.0 * TAU;
            let p = Vec2::from_angle(-angle - 0.1).rotate((at - vec2(80.0, 60.0)) / 60.0);
            let local = (p - vec2(0.46, 0.0)) / vec2(0.48, 0.24 + 0.05 * 1_f32.sin());
            let alpha = 0.5 * smoothstep(0.0, 0.03, 1.0 - local.x * local.x - local.y.abs());
            under.lerp(0.52 + 0.48 * (angle + vec3(0.0, 4.4, 2.6)).map(f32::cos), alpha)
        };
        Some((0..12).fold(vec3(0.98, 0.96, 0.92), over))
    });
}

#[test]
fn only_straight_alpha_leaves_a_dark_fringe() {
    let picture = run("25.2 --size 400x200");
    let half = |left: f32| centers(&picture).filter(move |at| (left..left + 200.0).contains(&at.x));
    // The whole blossom is redder than the sky, so nothing between the two may be less red.
    let darker_than_sky = |left| half(left).filter(|at| color(&picture, *at).x < 0.55 - 0.02).count();
    assert!(darker_than_sky(0.0) > 200);
    assert_eq!(darker_than_sky(200.0), 0);
    assert_matches(&picture, ROUNDING, 0.9, |at| {
        (at.x < 200.0).then(|| color(&picture, at + vec2(200.0, 0.0)))
    });
}

#[test]
fn added_light_is_never_less_than_the_last_star_alone() {
    let (added, replaced) = (run("25.3 --size 200x150"), run("25.3 --size 200x150 --skip enable"));
    let gains = || centers(&added).map(|at| color(&added, at) - color(&replaced, at));
    assert!(gains().all(|gain| gain.min_element() >= -ROUNDING / 255.0));
    assert!(color(&added, vec2(100.0, 75.0)).x > 0.95, "the crowded core fills up");
    assert!(gap(color(&added, Vec2::ZERO), vec3(0.01, 0.01, 0.04)) <= ROUNDING);
}

#[test]
fn multisampling_softens_triangles_but_not_an_if() {
    let ring = |picture: &Picture, from: f32, to: f32| -> Vec<Vec3> {
        let is_in = |at: &Vec2| (from..to).contains(&(at.distance(Vec2::splat(100.0)) / 100.0));
        centers(picture).filter(is_in).map(|at| color(picture, at)).collect()
    };
    let (jagged, smooth) = (run("25.4 --size 200x200"), run("25.5 --size 200x200"));
    // The rays' red is 1, and the sky's is 0.06.
    let mixed = |picture| mean(ring(picture, 0.4, 0.7).iter().map(|c| f32::from((0.1..0.95).contains(&c.x))));
    assert!(mixed(&jagged) == 0.0 && mixed(&smooth) > 0.1);
    // The disc's green is 0.15, and the ring's around it 0.9.
    let greens: Vec<f32> = ring(&smooth, 0.2, 0.28).iter().map(|c| c.y).collect();
    assert!(greens.iter().any(|green| *green < 0.2) && greens.iter().any(|green| *green > 0.85));
    assert!(greens.iter().all(|green| !(0.2..0.85).contains(green)));
}

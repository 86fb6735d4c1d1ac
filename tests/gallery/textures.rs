use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, FRAC_PI_4};

use glam::{Vec2, Vec3, vec2, vec3};
use glessons::Picture;

use crate::{ROUNDING, assert_matches, bilinear, centers, color, gap, mean, run};

/// On a canvas 100 high, a panel is 96 square with a margin of 2. This is a pixel's place in one, from 0 to 1.
fn in_panel(at: Vec2, panel: usize) -> Option<Vec2> {
    let place = (at - vec2(100.0 * panel as f32, 0.0) - 2.0) / 96.0;
    (place.min_element() > 0.0 && place.max_element() < 1.0).then_some(place)
}

/// The boat's texels, read from the centres of the blocks that `NEAREST` makes.
fn boat(filtering: &Picture) -> Picture {
    Picture::from_fn(16, 16, |x, y| filtering.pixel(5 + 6 * x, 5 + 6 * y))
}

#[test]
fn nearest_makes_blocks_and_linear_blends_them() {
    let picture = run("23.1 --size 200x100");
    let boat = boat(&picture);
    let (sea, sun) = ([24, 88, 146, 255], [255, 232, 140, 255]);
    assert_eq!((boat.pixel(0, 0), boat.pixel(12, 12)), (sea, sun), "the boat is upright and not mirrored");
    assert_matches(&picture, 0.0, 1.0, |at| Some(color(&boat, in_panel(at, 0)? * 16.0)));
    // Filters have weights of 8 bits, in each of two directions.
    assert_matches(&picture, ROUNDING + 1.0, 1.0, |at| Some(bilinear(&boat, in_panel(at, 1)? * 16.0)));
}

#[test]
fn each_wrap_mode_follows_its_formula() {
    let (boat, picture) = (boat(&run("23.1 --size 200x100")), run("23.2 --size 300x100"));
    let wraps: [fn(f32) -> f32; 3] =
        [|s| s.clamp(0.0, 0.999), |s| s.rem_euclid(1.0), |s| 1.0 - (s.rem_euclid(2.0) - 1.0).abs()];
    for (panel, wrap) in wraps.into_iter().enumerate() {
        assert_matches(&picture, 0.0, 1.0, |at| {
            Some(color(&boat, (in_panel(at, panel)? * 3.0 - 1.0).map(wrap) * 16.0))
        });
    }
}

#[test]
fn mipmaps_calm_the_distance_and_keep_its_average_colour() {
    let picture = run("23.3 --size 320x240");
    let far = |left: f32| {
        centers(&picture)
            .filter(move |at| (148.0..162.0).contains(&at.y) && (left..left + 150.0).contains(&at.x))
    };
    let roughness = |left| mean(far(left).map(|at| gap(color(&picture, at), color(&picture, at + Vec2::X))));
    assert!(roughness(0.0) > 5.0 * roughness(165.0), "{} against {}", roughness(0.0), roughness(165.0));

    // The left half is a random sample of 2,100 texels, so its mean wanders a little.
    let green = |left| mean(far(left).map(|at| color(&picture, at).y));
    assert!((green(0.0) - green(165.0)).abs() < 0.04);
}

fn is_black(picture: &Picture) -> bool {
    picture.pixels().iter().all(|pixel| *pixel == [0, 0, 0, 255])
}

#[test]
fn an_incomplete_texture_is_black_and_only_webgl1_minds_repeating() {
    assert!(is_black(&run("23.4 --size 60x40")));
    assert!(is_black(&run("23.5 --size 60x40 --skip texParameteri:2 --api webgl1")));
    assert!(!is_black(&run("23.5 --size 60x40 --skip texParameteri:2 --api gles3")));
}

#[test]
fn the_postcard_has_its_lake_below_its_sky() {
    let picture = run("23.5");
    let horizon = 150.0;
    for x in (0..600).step_by(7) {
        let above = color(&picture, vec2(x as f32, horizon + 20.5));
        let below = color(&picture, vec2(x as f32, horizon - 20.5));
        assert!(above.length() > 0.2 && gap(below, above * vec3(0.88, 0.76, 0.8)) <= 4.0, "column {x}");
    }
}

#[test]
fn the_faces_of_the_cube_map_meet_and_the_ball_reflects_them() {
    for corner in 0..4 {
        // Turn until an upright edge of the cube lies between columns 267 and 268, clear of the ball.
        let turn = FRAC_PI_4 + corner as f32 * FRAC_PI_2 - 0.5_f32.atan();
        let picture = run(&format!("23.6 --size 320x240 --time {}", turn / 0.15));
        let row = |x, y: u32| color(&picture, vec2(x, y as f32));
        let jump = mean((60..180).map(|y| gap(row(267.0, y), row(268.0, y))));
        assert!(jump < 4.0, "corner {corner} has a seam of {jump}");

        // Where the ball's surface slopes at 45 degrees, it shows the sky straight above.
        let zenith = color(&picture, vec2(160.0, 120.0) + 240.0 * vec2(-0.1, 0.04 + 0.3 * FRAC_1_SQRT_2));
        assert!(gap(zenith, Vec3::new(0.13, 0.13, 0.42) * (0.8 + 0.3 * FRAC_1_SQRT_2)) <= 4.0);
    }
}

//! Lessons 35 to 39, which draw more than once.

use glam::{Mat3, Vec2, Vec3, vec3};

use crate::common::{draw, glessons};
use crate::space::{BALL, NIGHT, eye, on_ball, on_ground, pixel_of, ray, shot};
use crate::{ROUNDING, assert_matches, centers, color, gap, mean, run};

#[test]
fn the_figure_is_solid_only_through_the_porthole() {
    let (figure, picture) = (shot("32.2"), shot("35.1"));
    let (middle, normal) = (vec3(0.0, 1.9, 1.4), Mat3::from_rotation_y(0.6) * Vec3::Z);
    let away = |at| (eye() + ray(at) * (middle - eye()).dot(normal) / ray(at).dot(normal)).distance(middle);
    let solid = |distances: std::ops::Range<f32>| {
        let seen = centers(&figure)
            .filter(|at| gap(color(&figure, *at), NIGHT) > 40.0 && distances.contains(&away(*at)));
        mean(seen.map(|at| f32::from(gap(color(&figure, at), color(&picture, at)) <= ROUNDING)))
    };
    assert!(solid(0.0..0.97) > 0.9 && solid(1.03..9.0) < 0.02, "{} {}", solid(0.0..0.97), solid(1.03..9.0));
}

#[test]
fn the_outline_hugs_the_figure_and_never_covers_it() {
    let (figure, picture) = (shot("32.2"), shot("35.2"));
    let is_figure = |at: Vec2| gap(color(&figure, at), NIGHT) > ROUNDING;
    let rim: Vec<Vec2> =
        centers(&picture).filter(|at| gap(color(&picture, *at), vec3(1.0, 0.85, 0.25)) <= 1.0).collect();
    let is_beside = |at: Vec2| (0..32).any(|turn| is_figure(at + 6.0 * Vec2::from_angle(0.2 * turn as f32)));
    assert!(rim.len() > 500 && rim.iter().all(|at| !is_figure(*at) && is_beside(*at)));
}

#[test]
fn the_reflection_ends_where_the_glass_does() {
    let (figure, picture) = (shot("32.2"), shot("35.3"));
    let is_off_glass = |at: Vec2| on_ground(at).length() > 2.4;
    assert_matches(&picture, 0.0, 1.0, |at| is_off_glass(at).then(|| color(&figure, at)));
    // A hip, mirrored in the ground.
    let [hip, bare] =
        [vec3(0.22, -1.05, 0.0), vec3(1.5, 0.0, -1.0)].map(|point| color(&picture, pixel_of(point)));
    assert!(gap(hip, bare) > 25.0, "{hip} {bare}");
}

/// What lesson 38 adds its light to.
const CLEARED: Vec3 = vec3(0.02, 0.02, 0.05);

fn to_sun() -> Vec3 {
    vec3((-0.9_f32).sin(), 1.0, 0.9_f32.cos()).normalize()
}

#[test]
fn the_map_holds_the_distance_from_the_sun() {
    let right = (-to_sun()).cross(Vec3::Y).normalize();
    let top = BALL.0 + BALL.1 * to_sun();
    let at = 300.0 + 75.0 * Vec2::new(top.dot(right), top.dot(right.cross(-to_sun())));
    let depth = (10.0 - top.dot(to_sun()) - 4.0) / 12.0;
    assert!(gap(color(&run("36.1"), at), Vec3::splat(1.4 * depth - 0.2)) <= ROUNDING);
}

#[test]
fn a_shadow_lies_where_the_ball_hides_the_sun_and_only_acne_shades_open_ground() {
    let paint = vec3(0.72, 0.68, 0.66);
    let (shade, sun) = (paint * vec3(0.3, 0.33, 0.55), paint * vec3(1.1, 0.9, 0.55) * to_sun().y);
    let is_open = |at: Vec2| at.y < 70.0 && at.x < 170.0 && on_ground(at).length() < 3.0;
    let partly_lit = |step| {
        let picture = shot(step);
        assert_matches(&picture, ROUNDING, 0.99, |at| is_open(at).then_some(shade + sun));
        let is_hidden = |at| (BALL.0 - on_ground(at)).reject_from(to_sun()).length() < 0.65;
        assert_matches(&picture, ROUNDING, 0.95, |at| {
            let is_seen = at.x < 170.0 && (BALL.0 - eye()).reject_from(ray(at)).length() > 0.8;
            (is_seen && is_hidden(at)).then_some(shade)
        });
        let edge = centers(&picture).map(|at| (color(&picture, at) - shade) / sun);
        edge.filter(|lit| (0.1..0.9).contains(&lit.x) && lit.max_element() - lit.min_element() < 0.02).count()
    };
    assert!(partly_lit("36.4") > partly_lit("36.3") + 100);
    let acne = shot("36.2");
    let shaded = mean(centers(&acne).filter(|at| is_open(*at)).map(|at| f32::from(color(&acne, at).x < 0.5)));
    assert!((0.2..0.8).contains(&shaded), "{shaded}");
}

#[test]
fn what_is_picked_is_what_has_the_id_under_the_pointer() {
    let (ids, plain) = (shot("37.1"), shot("37.2 --mouse 1,1"));
    for index in [0.0, 1.0] {
        let pointer = pixel_of(Mat3::from_rotation_y(0.524 * index + 0.524) * vec3(0.0, 0.9, 2.6));
        let pointer = centers(&ids)
            .filter(|at| gap(color(&ids, *at), NIGHT) > 10.0)
            .min_by_key(|at| at.distance(pointer) as u32);
        let (pointer, id) = (pointer.unwrap(), index + 3.0);
        assert!((color(&ids, pointer).x - id / 13.0).abs() < 0.01, "{}", color(&ids, pointer));
        let picked = shot(&format!("37.2 --mouse {},{}", pointer.x, pointer.y));
        let changed = centers(&ids).filter(|at| gap(color(&picked, *at), color(&plain, *at)) > 40.0);
        assert!(mean(changed.map(|at| f32::from(color(&ids, at) == color(&ids, pointer)))) > 0.85);
    }
}

#[test]
fn the_three_textures_hold_colours_normals_and_positions() {
    let picture = shot("38.1");
    assert_matches(&picture, 1.0, 1.0, |at| on_ball(at, BALL.0, BALL.1).map(|_| BALL.2 + CLEARED));
    assert_matches(&picture, ROUNDING, 0.99, |at| {
        (at.x > 350.0 && at.y < 100.0).then(|| 0.5 + on_ground(at) / 6.0 + CLEARED)
    });
    assert!(
        centers(&picture)
            .filter(|at| gap(color(&picture, *at), vec3(0.5, 1.0, 0.5) + CLEARED) <= 1.0)
            .count()
            > 5000
    );
}

#[test]
fn a_hundred_lamps_add_up_on_the_floor() {
    let lamp = |index: i32| {
        let (number, is_high) = (index as f32, index < 24 && index % 2 == 0);
        let height = if is_high { 3.0 - 0.08 * number } else { 0.45 + 0.15 * number.sin() };
        let (away, angle) = (0.45 * (number + 3.0).sqrt(), 2.4 * number);
        let tint = vec3(0.0, 2.1, 4.2).map(|phase| 0.55 + 0.45 * (0.7 * number + phase).cos());
        (vec3(away * angle.sin(), height, away * angle.cos()), tint)
    };
    // The rest are the bulbs themselves.
    assert_matches(&shot("38.2"), 4.0, 0.93, |at| {
        let light = (0..100).map(lamp).map(|(place, tint)| {
            let to_lamp = place - on_ground(at);
            tint * to_lamp.normalize().y * (1.0 - to_lamp.length() / 1.3).max(0.0).powi(2)
        });
        (at.y < 45.0 && at.x < 180.0).then(|| CLEARED + 2.4 * vec3(0.72, 0.68, 0.66) * light.sum::<Vec3>())
    });
}

#[test]
fn a_particle_falls_by_gravity_and_is_drawn_where_it_is() {
    let particle = |time| {
        let probed = glessons(&["probe", "39.1", "--vertex", "70", "--time", time, "--json"]).json();
        let numbers = |name: &str| {
            let inputs = probed["events"].as_array().unwrap_or_else(|| panic!("{probed:#}"));
            let values = &inputs.iter().find(|input| input["name"] == name).unwrap()["value"];
            Vec3::from_array([0, 1, 2].map(|index| values[index].as_f64().unwrap() as f32))
        };
        (numbers("a_place"), numbers("a_velocity"))
    };
    let ((before, was), (after, now)) = (particle("1"), particle("1.5"));
    assert!((was - now).abs_diff_eq(vec3(0.0, 2.25, 0.0), 1e-3), "{was} {now}");
    assert!((after - before).abs_diff_eq(0.25 * (was + now), 0.05), "{before} {after}");
    for step in ["39.1", "39.2"] {
        assert!(color(&shot(&format!("{step} --time 1.5")), pixel_of(after)).x > 0.15, "{step}");
    }
}

#[test]
fn the_fountain_is_the_same_however_a_time_is_reached() {
    assert_eq!(shot("39.2 --time 0.5"), shot("39.2 --time 3.5"));
    assert_ne!(shot("39.2 --time 0.5"), shot("39.2 --time 1"));
}

#[test]
fn each_classic_mistake_is_named_first() {
    let mistakes = [
        ("30.2 --skip bufferData", "buffer-has-no-data"),
        ("31.4", "bad-near-plane"),
        ("32.3 --skip useProgram:2", "uniform-of-other-program"),
        ("33.2 --skip texImage2D:1", "texture-has-no-image"),
        ("34.5 --skip uniformMatrix3fv", "uniform-never-set"),
        ("35.3 --skip enable:2", "not-enabled"),
        ("36.2", "shadow-acne"),
        ("37.2 --skip bindFramebuffer:3", "nothing-on-canvas"),
        ("38.1 --skip drawBuffers", "output-dropped"),
        ("39.1 --skip disable", "hidden-by-switch"),
        ("40.4", "color-not-finite"),
        ("41.2 --skip useProgram", "no-program"),
    ];
    for (words, code) in mistakes {
        let words: Vec<&str> = words.split(' ').chain(["--size", "400x300"]).collect();
        assert_eq!(draw(&words).1.json()["diagnostics"][0]["code"], code, "{words:?}");
    }
}

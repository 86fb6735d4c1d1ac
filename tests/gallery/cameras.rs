//! Lessons 30 to 33.

use glam::{Mat4, Vec2, Vec3, vec2, vec3};

use crate::space::{NIGHT, on_ground, pixel_of, shot};
use crate::{ROUNDING, assert_matches, centers, color, gap, mean, run, smoothstep};

fn is_drawn(picture: &glessons::Picture, at: Vec2) -> bool {
    gap(color(picture, at), NIGHT) > 10.0
}

#[test]
fn only_the_fan_fills_the_hexagon_and_only_the_loop_closes_it() {
    let picture = run("30.1");
    let drawn = |x: f32, y: f32| is_drawn(&picture, vec2(400.0, 200.0) + 200.0 * vec2(x, y));
    assert_eq!([-1.0, 0.0, 1.0].map(|x| drawn(x + 0.02, -0.47)), [false, false, true]);
    let closes = |x: f32| (-3..=3).any(|nudge| drawn(x + 0.3 + nudge as f32 / 200.0, 0.48 - 0.175));
    assert_eq!([-1.5, -0.5, 0.5, 1.5].map(closes), [false, false, false, true]);
}

#[test]
fn the_ribbon_follows_its_pen_at_any_time() {
    for time in [0.0, 2.5] {
        let picture = run(&format!("30.2 --size 400x400 --time {time}"));
        let pen = |t: f32| 0.55 * Vec2::from_angle(t) + 0.33 * Vec2::from_angle(-2.6 * t);
        assert!((400..599).all(|index| is_drawn(&picture, 200.0 + 200.0 * pen(time + 0.05 * index as f32))));
        assert!(mean(centers(&picture).map(|at| f32::from(is_drawn(&picture, at)))) < 0.25);
    }
}

#[test]
fn the_curve_is_bernsteins_polynomial() {
    let picture = run("30.3 --size 400x400");
    let [a, b, c, d] = [vec2(-0.9, -0.65), vec2(-0.6, 0.8), vec2(0.85, 0.65), vec2(0.55, -0.7)];
    for (t, u) in (1..50).map(|index| (index as f32 / 50.0, 1.0 - index as f32 / 50.0)) {
        let point = u * u * u * a + 3.0 * u * u * t * b + 3.0 * u * t * t * c + t * t * t * d;
        assert!(is_drawn(&picture, 200.0 + 200.0 * point), "{t}");
    }
}

/// The middle of each roof, in the order of the towers.
fn roofs() -> impl Iterator<Item = Vec3> {
    let height = |index: i32| 0.49 + 0.17 * (index * 7 % 10) as f32;
    (0..16).map(move |index| vec3((index % 4) as f32 - 1.5, height(index), (index / 4) as f32 - 1.5))
}

/// The share of the roofs that are white where they should be. Taller towers hide a few.
fn roofs_seen(picture: &glessons::Picture, pixel: impl Fn(Vec3) -> Vec2) -> f32 {
    mean(roofs().map(|roof| f32::from(color(picture, pixel(roof)).min_element() > 0.95)))
}

#[test]
fn the_matrices_built_by_hand_are_glams() {
    use glam::camera::rh::{proj::opengl, view::look_at_mat4};
    let placed = Mat4::from_translation(vec3(0.0, -0.3, -8.0))
        * Mat4::from_rotation_x(0.5)
        * Mat4::from_rotation_y(0.6);
    let lens = opengl::perspective(45_f32.to_radians(), 1.0, 4.0, 12.0);
    let eye = vec3(7.5 * (-0.9_f32).sin(), 2.6, 7.5 * 0.9_f32.cos());
    let cameras = [
        ("31.1", opengl::orthographic(-3.3, 3.3, -3.3, 3.3, 4.0, 12.0) * placed),
        ("31.2", lens * placed),
        ("31.3", lens * look_at_mat4(eye, vec3(0.0, 0.5, 0.0), Vec3::Y)),
    ];
    for (step, camera) in cameras {
        let picture = run(&format!("{step} --size 1600x800"));
        let seen = roofs_seen(&picture, |roof| 400.0 + 400.0 * camera.project_point3(roof).truncate());
        assert!(seen > 0.55, "{step}: {seen}");
    }
}

#[test]
fn a_near_plane_at_the_eye_spoils_what_the_orbit_shows() {
    let (spoilt, sound) = (shot("31.4"), shot("31.5"));
    assert!(roofs_seen(&sound, pixel_of) > 0.7);
    let differs =
        mean(centers(&sound).map(|at| f32::from(gap(color(&spoilt, at), color(&sound, at)) > 30.0)));
    assert!((0.02..0.2).contains(&differs), "{differs}");
}

#[test]
fn a_probed_vertex_lands_where_the_camera_puts_it() {
    let probed =
        crate::common::glessons(&["probe", "31.5", "--vertex", "648", "--size", "400x300", "--json"]).json();
    let numbers =
        |list: &serde_json::Value| Vec3::from_array([0, 1, 2].map(|at| list[at].as_f64().unwrap() as f32));
    let position = probed["values"].as_array().unwrap().iter().find(|value| value["name"] == "a_position");
    let (position, landed) = (numbers(&position.unwrap()["value"]), numbers(&probed["vertex"]["window"]));
    assert!(position.y > 1.0 && landed.truncate().distance(pixel_of(position)) < 0.01, "{position} {landed}");
}

#[test]
fn each_toy_is_where_its_own_matrix_puts_it() {
    let picture = shot("32.1");
    let near = |x: f32| {
        let around = centers(&picture).filter(|at| at.distance(pixel_of(vec3(x, 0.9, -0.6 * x))) < 35.0);
        around.map(|at| color(&picture, at) - NIGHT).sum::<Vec3>().normalize()
    };
    let (coral, gold, teal) = (near(-2.0), near(0.0), near(2.0));
    assert!(
        coral.x > 1.5 * coral.y && gold.y > 1.5 * gold.z && teal.z > 1.5 * teal.x,
        "{coral} {gold} {teal}"
    );
}

#[test]
fn a_shin_follows_its_thigh_and_its_body() {
    for time in [0.0, 0.9] {
        let (picture, stride) = (shot(&format!("32.2 --time {time}")), (4.0_f32 * time + 1.0).sin());
        let joint = |place: Vec3, angle: f32| Mat4::from_translation(place) * Mat4::from_rotation_x(angle);
        let shin = joint(vec3(0.0, 1.75, 0.0), 0.04 * stride)
            * joint(vec3(0.22, -0.45, 0.0), -0.15 + 0.6 * stride)
            * joint(vec3(0.0, -0.62, 0.0), 0.4 + 0.35 * stride);
        let shown = color(&picture, pixel_of(shin.transform_point3(vec3(0.0, -0.45, 0.0))));
        assert!(shown.x > 0.25 && shown.x > 1.6 * shown.y, "{time}: {shown}");
    }
}

#[test]
fn the_floor_is_drawn_by_its_own_program() {
    let (alone, picture) = (shot("32.2"), shot("32.3"));
    assert_matches(&picture, 0.0, 0.9, |at| is_drawn(&alone, at).then(|| color(&alone, at)));
    let brightness =
        |at| (color(&picture, at) - NIGHT).z / (1.0 - smoothstep(1.5, 4.9, on_ground(at).length()));
    let tiles = |sign: f32| {
        let is_tile = |ground: Vec3| {
            (2.0..3.0).contains(&ground.length())
                && sign * (3.5 * ground.x).sin() * (3.5 * ground.z).sin() > 0.2
        };
        mean(centers(&picture).filter(|at| at.y < 100.0 && is_tile(on_ground(*at))).map(brightness))
    };
    assert!((tiles(-1.0) / tiles(1.0) - 0.78).abs() < 0.04, "{} {}", tiles(-1.0), tiles(1.0));
}

#[test]
fn both_formats_give_one_balloon_and_a_flip_changes_only_its_own_half() {
    let (obj, gltf, flipped) = (shot("33.1"), shot("33.2"), shot("33.3"));
    let is_balloon = |picture, at| gap(color(picture, at), vec3(0.62, 0.8, 0.93)) > 10.0;
    assert!((0.1..0.4).contains(&mean(centers(&obj).map(|at| f32::from(is_balloon(&obj, at))))));
    assert!(mean(centers(&obj).map(|at| f32::from(is_balloon(&obj, at) == is_balloon(&gltf, at)))) > 0.97);
    assert_matches(&flipped, ROUNDING, 0.999, |at| (at.x < 198.0).then(|| color(&gltf, at)));
    let right = centers(&gltf).filter(|at| at.x > 202.0 && is_balloon(&gltf, *at));
    assert!(mean(right.map(|at| f32::from(gap(color(&gltf, at), color(&flipped, at)) > 30.0))) > 0.5);
}

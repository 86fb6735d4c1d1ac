use glam::{Vec2, Vec3, vec2, vec3};
use glessons::Picture;

use crate::{ROUNDING, assert_matches, centers, color, gap, mean, run};

const BACKGROUND: Vec3 = vec3(0.05, 0.06, 0.1);

/// The normal that step 24.1 shows at a pixel, unless that is background.
fn normal(normals: &Picture, at: Vec2) -> Option<Vec3> {
    let shown = color(normals, at);
    (gap(shown, BACKGROUND) > ROUNDING).then_some(shown * 2.0 - 1.0)
}

/// Multisampling mixes two surfaces in the pixels along the knot's outlines.
const AWAY_FROM_EDGES: f32 = 0.92;

#[test]
fn the_normals_have_length_one_and_point_out_of_the_knot() {
    let picture = run("24.1 --size 240x240 --time 2");
    let normals = || centers(&picture).filter_map(|at| normal(&picture, at));
    assert!(mean(normals().map(|n| f32::from((n.length() - 1.0).abs() < 0.02))) > AWAY_FROM_EDGES);
    assert!(mean(normals().map(|n| n.z)) > 0.5, "the side that we see faces us");

    // Just inside the knot's highest point the surface faces up, and just inside its rightmost, right.
    for way in [Vec2::Y, Vec2::X] {
        let on_knot = centers(&picture).filter(|at| normal(&picture, *at).is_some());
        let farthest = on_knot.max_by(|a, b| a.dot(way).total_cmp(&b.dot(way))).unwrap();
        assert!(normal(&picture, farthest - 3.0 * way).unwrap().truncate().dot(way) > 0.6);
    }
}

#[test]
fn diffuse_light_follows_the_cosine() {
    let (normals, picture) = (run("24.1 --size 240x240 --time 2"), run("24.2 --size 240x240 --time 2"));
    // The normals were themselves rounded to 8 bits.
    assert_matches(&picture, ROUNDING + 1.0, AWAY_FROM_EDGES, |at| {
        let cosine = normal(&normals, at)?.dot(vec3(-0.6, 0.7, 0.6).normalize()).max(0.0);
        Some(vec3(0.95, 0.58, 0.45) * (vec3(0.22, 0.22, 0.45) + vec3(0.9, 0.95, 0.7) * cosine))
    });
}

/// Phong's model on a perfectly round ball, for a pixel of a viewport 120 square.
fn true_ball(at: Vec2) -> Option<Vec3> {
    let ray = ((at / 60.0 - 1.0) * 16_f32.to_radians().tan()).extend(-1.0).normalize();
    let center = vec3(0.0, 0.0, -4.0);
    let miss = center.reject_from(ray).length();
    let normal = ray * (ray.dot(center) - (1.0 - miss * miss).sqrt()) - center;
    let to_light = vec3((-0.75_f32).sin(), 0.6, 0.8).normalize();
    let specular = (-to_light).reflect(normal).dot(-ray).max(0.0).powi(40);
    (miss < 0.9).then(|| vec3(0.1, 0.55, 0.75) * (0.2 + 0.9 * normal.dot(to_light).max(0.0)) + 0.9 * specular)
}

#[test]
fn lighting_each_fragment_keeps_the_highlight_that_vertices_smear() {
    let picture = run("24.3 --size 240x120");
    let worst = |left: f32| {
        let gaps = centers(&picture)
            .filter_map(|at| Some(gap(true_ball(at - vec2(left, 0.0))?, color(&picture, at))));
        gaps.fold(0.0, f32::max)
    };
    // The mesh has only 20 sides, so even its blended normals are a little off.
    assert!(worst(120.0) < 20.0 && worst(0.0) > 50.0, "{} and {}", worst(120.0), worst(0.0));
}

#[test]
fn each_lamp_tints_the_side_that_faces_it() {
    let (normals, picture) = (run("24.1 --size 240x240"), run("24.4 --size 240x240"));
    let facing = |way: Vec3| {
        let faces = |at: &Vec2| normal(&normals, *at).is_some_and(|normal| normal.dot(way.normalize()) > 0.9);
        let colors: Vec<Vec3> = centers(&picture).filter(faces).map(|at| color(&picture, at)).collect();
        colors.iter().sum::<Vec3>() / colors.len() as f32
    };
    let (warm, blue, pink) =
        (facing(vec3(-1.8, 2.2, 2.2)), facing(vec3(2.6, -0.6, 1.0)), facing(vec3(-1.0, -2.6, 0.6)));
    assert!(warm.element_sum() > blue.element_sum().max(pink.element_sum()), "{warm} {blue} {pink}");
    assert!(blue.z / blue.x > pink.z / pink.x, "{blue} {pink}");
    assert!(centers(&picture).any(|at| color(&picture, at).min_element() > 0.95), "a highlight is white");
}

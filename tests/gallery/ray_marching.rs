use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use crate::{ROUNDING, assert_matches, centers, color, gap, mean, run, smoothstep};

const EYE: Vec3 = vec3(0.0, 1.0, 5.0);
const BALL: Vec3 = Vec3::Y;

fn ray(at: Vec2) -> Vec3 {
    ((at - vec2(80.0, 60.0)) / 120.0).extend(-1.4).normalize()
}

#[test]
fn the_colour_counts_the_strides() {
    // A ray that ends a stride just at the limit may take one more or one fewer on a driver.
    assert_matches(&run("27.1 --size 160x120"), ROUNDING, 0.99, |at| {
        let stride = |far: &f32| {
            let p = EYE + ray(at) * *far;
            let room = (p.distance(BALL) - 1.0).min(p.y);
            (room >= 0.001 * far && *far <= 30.0).then_some(far + room)
        };
        let effort = std::iter::successors(Some(0.0), stride).skip(1).take(80).count() as f32 / 50.0;
        Some(vec3(1.9 * effort, 1.1 * effort * effort, 0.2 + 0.6 * effort * (1.0 - effort)))
    });
}

#[test]
fn the_ball_and_its_shadow_are_where_geometry_puts_them() {
    let (picture, to_sun) = (run("27.2 --size 160x120"), vec3(-0.7, 0.7, 0.45).normalize());
    let lit = |paint: Vec3, normal: Vec3, sun: f32| {
        (paint * (vec3(1.1, 0.95, 0.75) * sun + vec3(0.16, 0.24, 0.4) * (0.6 + 0.4 * normal.y)))
            .powf(1.0 / 2.2)
    };
    // Marching stops a little short of the surface, and takes its normal from differences.
    assert_matches(&picture, ROUNDING + 1.0, 1.0, |at| {
        let miss = (BALL - EYE).reject_from(ray(at)).length();
        let normal = EYE + ray(at) * (ray(at).dot(BALL - EYE) - (1.0 - miss * miss).sqrt()) - BALL;
        let sun = normal.dot(to_sun);
        (miss < 0.95 && !(-0.05..0.3).contains(&sun))
            .then(|| lit(vec3(0.85, 0.16, 0.08), normal, sun.max(0.0)))
    });
    // The ground is up to 6.5 away here, where there is a little haze.
    assert_matches(&picture, 12.0, 1.0, |at| {
        let ground = EYE - ray(at) / ray(at).y;
        let is_seen = ray(at).y < -0.155 && (BALL - EYE).reject_from(ray(at)).length() > 1.05;
        let is_shaded = (BALL - ground).reject_from(to_sun).length() < 0.9;
        (is_seen && is_shaded).then(|| lit(vec3(0.7, 0.48, 0.26), Vec3::Y, 0.0))
    });
}

#[test]
fn melting_builds_a_neck_between_two_balls_that_do_not_touch() {
    let picture = run("27.3 --size 320x240");
    let (eye, big, high) = (vec3(0.0, 2.1, 4.8), vec3(0.0, 1.15, 0.0), vec3(-0.85, 1.75, 0.5));
    let ray = |at: Vec2| {
        let level = ray(at / 2.0);
        level.with_yz(vec2(0.97, -0.243).rotate(level.yz()))
    };
    let clearance = |at, center: Vec3, radius| (center - eye).reject_from(ray(at)).length() - radius;
    let is_sky = |at: Vec2| {
        let sky = vec3(0.95, 0.66, 0.52).lerp(vec3(0.12, 0.25, 0.62), smoothstep(-0.03, 0.25, ray(at).y));
        gap(color(&picture, at), sky.powf(1.0 / 2.2)) <= ROUNDING
    };
    let above_horizon = || centers(&picture).filter(|at| ray(*at).y > 0.0);
    assert_eq!(
        mean(above_horizon().filter(|at| clearance(*at, high, 0.3) > 0.1).map(|at| is_sky(at).into())),
        1.0
    );

    // The glaze up there is yellow to red, with far less blue than the floor or the haze behind it.
    let is_glaze = |at: Vec2| color(&picture, at).z < 0.75 * color(&picture, at).x;
    assert_eq!(
        mean(centers(&picture).filter(|at| clearance(*at, high, 0.3) < -0.25).map(|at| is_glaze(at).into())),
        1.0
    );
    let between = |at: &Vec2| {
        [clearance(*at, big, 0.62), clearance(*at, high, 0.3)].iter().all(|c| (0.0..0.09).contains(c))
    };
    assert!(mean(centers(&picture).filter(between).map(|at| is_glaze(at).into())) > 0.4);
}

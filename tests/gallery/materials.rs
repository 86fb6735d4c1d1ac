//! Lessons 34 and 40.

use glam::{Mat3, Vec3, vec2, vec3};

use crate::space::{BALL, eye, on_ball, on_ground, pixel_of, ray, shot};
use crate::{assert_matches, centers, color, gap, mean};

/// A mesh's blended normals are a little off a true ball's.
const FACETS: f32 = 6.0;

fn blinn_phong(paint: Vec3, (point, normal): (Vec3, Vec3), to_light: Vec3) -> Vec3 {
    let to_light = to_light.normalize();
    let halfway = (to_light + (eye() - point).normalize()).normalize();
    (paint + 0.9 * normal.dot(halfway).max(0.0).powi(80)) * normal.dot(to_light).max(0.0)
}

#[test]
fn the_ball_is_lit_by_blinn_phong_and_then_fogged() {
    let (middle, radius, paint) = BALL;
    assert_matches(&shot("34.1"), FACETS, 0.97, |at| {
        let lit = |way| Some(blinn_phong(paint, on_ball(at, middle, radius)?, way));
        let (warm, cool) = (lit(vec3(-0.1, 0.6, 0.8))?, lit(vec3(0.9, 0.3, -0.5))?);
        Some(vec3(0.14, 0.14, 0.24) * paint + vec3(0.9, 0.78, 0.62) * warm + vec3(0.15, 0.25, 0.5) * cool)
    });
    assert_matches(&shot("34.5"), FACETS, 0.97, |at| {
        let hit = on_ball(at, middle, radius)?;
        let lit = blinn_phong(paint, hit, vec3(-0.5, 0.45, 0.7));
        let clear = (-0.2 * (hit.0.distance(eye()) - 7.0).max(0.0)).exp();
        Some(vec3(0.85, 0.72, 0.72).lerp(vec3(0.3, 0.28, 0.42) * paint + vec3(0.8, 0.68, 0.55) * lit, clear))
    });
}

#[test]
fn the_floor_is_dark_outside_the_three_cones() {
    let picture = shot("34.2");
    let degrees_off = |ground: Vec3| {
        let off = |angle: f32| {
            let lamp = vec3(3.0 * angle.sin(), 5.0, 3.0 * angle.cos());
            let aim = 1.1 * vec3((angle + 0.6).sin(), 0.0, (angle + 0.6).cos());
            (aim - lamp).angle_between(ground - lamp).to_degrees()
        };
        off(0.6).min(off(2.7)).min(off(4.8))
    };
    let lit = |degrees: std::ops::Range<f32>| {
        let floor =
            centers(&picture).filter(|at| at.y < 70.0 && degrees.contains(&degrees_off(on_ground(*at))));
        mean(floor.map(|at| f32::from(color(&picture, at).max_element() > 0.2)))
    };
    assert!(lit(17.0..20.0) > 0.95 && lit(23.5..40.0) < 0.02, "{} {}", lit(17.0..20.0), lit(23.5..40.0));
}

#[test]
fn only_the_normal_matrix_lights_a_squashed_ball_as_its_true_shape() {
    let picture = shot("34.3");
    let inverse = (Mat3::from_rotation_x(0.5) * Mat3::from_diagonal(vec3(1.4, 0.45, 1.4))).inverse();
    let error = |x: f32| {
        let gaps = centers(&picture).filter_map(|at| {
            let (from, way) = (inverse * (eye() - vec3(x, 0.9, -0.68 * x)), inverse * ray(at));
            let miss = from.reject_from(way);
            let unit = (miss.length() < 0.85)
                .then(|| miss - way.normalize() * (1.0 - miss.length_squared()).sqrt())?;
            let hit = (
                eye() + ray(at) * unit.distance(from) / way.length(),
                (inverse.transpose() * unit).normalize(),
            );
            Some(gap(0.2 * BALL.2 + blinn_phong(BALL.2, hit, vec3(-0.3, 0.9, 0.2)), color(&picture, at)))
        });
        mean(gaps)
    };
    assert!(error(1.45) < 3.0 && error(-1.45) > 30.0, "{} {}", error(1.45), error(-1.45));
}

#[test]
fn a_normal_map_roughens_a_flat_floor() {
    let roughness = |step| {
        let picture = shot(step);
        let floor = centers(&picture).filter(|at| at.y < 50.0 && at.x < 150.0);
        mean(floor.map(|at| gap(color(&picture, at), color(&picture, at + vec2(3.0, 0.0)))))
    };
    assert!(roughness("34.4") > 6.0 && roughness("34.1") < 2.0);
}

fn to_linear(color: Vec3) -> Vec3 {
    color.map(|value| if value < 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) })
}

fn to_screen(light: Vec3) -> Vec3 {
    light.map(|value| if value < 0.0031308 { value * 12.92 } else { 1.055 * value.powf(1.0 / 2.4) - 0.055 })
}

fn middle_of(column: f32, height: f32) -> Vec3 {
    Mat3::from_rotation_y(0.6) * vec3(1.65 * (column - 2.0), height, 0.0)
}

#[test]
fn light_is_summed_as_amounts_and_tone_mapped() {
    let (paint, sun) = (vec3(1.0, 0.86, 0.57), vec3(-0.3, 0.7, 0.6).normalize());
    let facing = |at, column| {
        Some(on_ball(at, middle_of(column, 1.8), 0.75)?.1.dot(sun)).filter(|cosine| *cosine > 0.1)
    };
    let dim = |cosine: f32| vec3(0.02, 0.025, 0.05) + vec3(1.0, 0.95, 0.85) * cosine;
    let bright = |cosine: f32| (vec3(0.05, 0.06, 0.12) + vec3(5.0, 4.7, 4.2) * cosine) * to_linear(paint);
    let (linear, mapped) = (shot("40.1"), shot("40.2"));
    assert_matches(&linear, FACETS, 0.97, |at| Some(paint * dim(facing(at, 1.0)?)));
    assert_matches(&linear, FACETS, 0.97, |at| Some(to_screen(to_linear(paint) * dim(facing(at, 3.0)?))));
    assert_matches(&mapped, FACETS, 0.97, |at| Some(to_screen(bright(facing(at, 1.0)?).min(Vec3::ONE))));
    assert_matches(&mapped, FACETS, 0.97, |at| Some(to_screen(1.0 - (-bright(facing(at, 3.0)?)).exp())));
}

#[test]
fn a_highlight_is_where_the_sun_is_mirrored_and_dims_as_the_paint_roughens() {
    let (picture, sun) = (shot("40.3"), vec3(-0.3, 0.7, 0.6).normalize());
    let highlight = |column| {
        let middle = middle_of(column, 0.0);
        let halfway = |point: Vec3| (sun + (eye() - point).normalize()).normalize();
        color(&picture, pixel_of(middle + 0.75 * halfway(middle + 0.75 * halfway(middle)))).y
    };
    let greens = [1.0, 2.0, 3.0, 4.0].map(highlight);
    assert!(greens[0] > 0.85 && greens.is_sorted_by(|a, b| a > b) && greens[3] < 0.5, "{greens:?}");
}

//! What each step should draw, worked out with no GL.

use std::f32::consts::TAU;

use glam::{Mat3, Vec2, Vec3, vec2, vec3};

/// A place on a canvas, in pixels from the bottom left, at a moment.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub at: Vec2,
    pub size: Vec2,
    pub time: f32,
}

const BLACK: Vec3 = Vec3::ZERO;
const DARK_GRAY: Vec3 = Vec3::splat(0.1);
const RED: Vec3 = Vec3::X;
const TRIANGLE: [Vec2; 3] = [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.0, 0.5)];

/// The colour of `step` at a point, before clamping.
pub fn color(step: &str, point: Point) -> Vec3 {
    let Point { at, size, time } = point;
    let Vec2 { x, y } = at / size;
    let clip = at / size * 2.0 - 1.0;
    // Distances in canvas heights from the middle, and from a point as far from the left as from the bottom.
    let centered = at.distance(size / 2.0) / size.y;
    let off_center = at.distance(Vec2::splat(size.y / 2.0)) / size.y;
    let stretched = (x - 0.5).hypot(y - 0.5);
    let line = |value: f32| 1.0 - ramp(0.005, 0.01, (y - 0.1 - 0.8 * value).abs());
    let graph = |value: f32| Vec3::splat(value).lerp(vec3(0.0, 0.8, 0.3), line(value));
    let on_gray = |paint: &dyn Fn(Vec3) -> Vec3| weights(clip, TRIANGLE).map_or(DARK_GRAY, paint);

    match step {
        "1.1" => vec3(1.0, 0.5, 0.2),
        "2.1" => vec3(at.x / 800.0, at.y / 600.0, 0.0),
        "2.2" => checker(at / 50.0),
        "3.1" => vec3(x, y, 1.0 - x),
        "3.2" => vec3(x, 0.0, 0.0),
        "3.3" => vec3(0.0, y, 0.0),
        "3.4" => vec3(x * y, y, 1.0 - x),
        "3.5" => vec3(x, 1.0 - y, 1.0 - x),
        "3.6" => vec3(x * y, 1.0 - y, 1.0 - x),
        "4.1" => Vec3::splat(1.0 - ramp(0.14, 0.15, stretched)),
        "4.2" => white_if(stretched < 0.15),
        "4.3" => Vec3::splat(1.0 - ramp(0.14, 0.15, centered)),
        "5.1" => (vec3(1.0, 0.8, 1.2) * time + vec3(x, y, x.hypot(y)) * TAU).map(wave),
        "6.1" => vec3(x, 0.0, 1.0 - x),
        "6.2" => vec3(wave(time), 0.0, x),
        "6.3" => vec3(wave(time), wave(time + x * TAU + TAU / 4.0), y),
        "7.1" | "7.6" => band(x, time),
        "7.2" => band(x, time + 2.0),
        "7.3" => graph(f32::from(x >= 0.5)),
        "7.4" => graph(ramp(0.2, 0.8, x)),
        "7.5" => {
            let blend = vec3(0.1 + 0.9 * x, 0.2 + 0.5 * x, 0.6 - 0.5 * x);
            Vec3::AXES.into_iter().fold(blend, |color, channel| color.lerp(channel, line(blend.dot(channel))))
        }
        "8.1" => white_if(off_center < 0.3),
        "8.2" => Vec3::splat(1.0 - ramp(0.29, 0.31, off_center)),
        "8.3" => white_if(stretched < 0.3),
        "8.4" => white_if(centered < 0.3),
        "8.5" => field(centered - 0.3),
        "9.1" | "13.1" => RED,
        "9.2" => vec3(x, y, 1.0),
        "9.3" => {
            let is_on_line = |t: f32| (0..10).any(|n| (t - 0.05 - 0.1 * n as f32).abs() < 0.002);
            white_if(is_on_line(x) || is_on_line(y)).max(DARK_GRAY)
        }
        "10.1" | "10.5" | "10.7" => on_gray(&|weights| weights),
        "10.2" => on_gray(&|weights| weights.with_z(0.0)),
        "10.3" => on_gray(&|weights| Vec3::splat(weights.z)),
        "10.4" => on_gray(&|_| clip.extend(0.0)),
        "10.6" => {
            let nearness = |x, y| (at.distance(vec2(x, y)) + 0.1).recip();
            on_gray(&|_| vec3(nearness(100.0, 300.0), nearness(500.0, 300.0), nearness(300.0, 100.0)))
        }
        "11.1" => weights(clip, TRIANGLE).unwrap_or(BLACK),
        "11.2" => vec3(x, y, 0.0),
        "11.3" => receding_floor(clip).or(flat_floor(clip)).map_or(BLACK, |uv| checker(uv * 8.0)),
        "12.1" => pulse(clip, time),
        "12.2" => pulse(Vec2::from_angle(-time).rotate(clip * size / size.y), time),
        "13.2" => on_gray(&|_| RED),
        "13.3" => Vec3::splat(x),
        "13.4" if clip.min_element() < 0.0 => BLACK,
        "13.4" => vec3(x, y, 1.0 - x),
        "13.8" => band(x, 0.0),
        // Without a window the clock starts on 1 January 2027.
        "13.10" => pulse(clip, 1_798_761_600_f64.sin().atan2(1_798_761_600_f64.cos()) as f32 + time),
        _ => panic!("step {step} has no expected colours"),
    }
}

fn white_if(condition: bool) -> Vec3 {
    Vec3::splat(condition.into())
}

fn wave(angle: f32) -> f32 {
    (angle.sin() + 1.0) / 2.0
}

/// GLSL's `smoothstep`, for `low < high`.
fn ramp(low: f32, high: f32, x: f32) -> f32 {
    let t = ((x - low) / (high - low)).clamp(0.0, 1.0);
    3.0 * t.powi(2) - 2.0 * t.powi(3)
}

fn checker(tile: Vec2) -> Vec3 {
    Vec3::splat(if tile.x as u32 % 2 == tile.y as u32 % 2 { 0.2 } else { 0.8 })
}

fn band(x: f32, time: f32) -> Vec3 {
    let gap = (x - 0.5 - 0.3 * time.sin()).abs();
    vec3(1.0, 0.85, 0.4).lerp(vec3(0.02, 0.03, 0.06), ramp(0.0, 0.05, gap))
}

fn field(distance: f32) -> Vec3 {
    let side = if distance < 0.0 { vec3(0.2, 0.5, 0.9) } else { vec3(0.9, 0.6, 0.2) };
    let rings = 0.8 + 0.2 * (distance * 20.0 * TAU).cos();
    Vec3::ONE.lerp(side * rings, ramp(0.002, 0.006, distance.abs()))
}

fn pulse(position: Vec2, time: f32) -> Vec3 {
    let blue = wave(time + 3.0 * position.length());
    weights(position, TRIANGLE).map_or(BLACK, |_| vec3(1.0 - 0.8 * blue, 0.2, 0.2 + 0.8 * blue))
}

/// The mixture of the corners that makes `point`, when it is inside them.
fn weights(point: Vec2, [a, b, c]: [Vec2; 3]) -> Option<Vec3> {
    let corners = Mat3::from_cols(a.extend(1.0), b.extend(1.0), c.extend(1.0));
    Some(corners.inverse() * point.extend(1.0)).filter(|weights| weights.min_element() >= 0.0)
}

/// Where a ray from the eye meets a flat floor that runs from distance 1 to distance 3.
fn receding_floor(clip: Vec2) -> Option<Vec2> {
    let horizon = 1.2;
    let distance = (horizon + 0.6) / (horizon - clip.y);
    let uv = vec2((clip.x + 0.5) * distance / 0.9 + 0.5, (distance - 1.0) / 2.0);
    Some(uv).filter(|uv| uv.min_element() >= 0.0 && uv.max_element() <= 1.0)
}

fn flat_floor(clip: Vec2) -> Option<Vec2> {
    let (near_right, far_left) = (vec2(0.95, -0.6), vec2(0.35, 0.6));
    let near = weights(clip, [vec2(0.05, -0.6), near_right, far_left]).map(|w| vec2(w.y, w.z));
    near.or(weights(clip, [vec2(0.65, 0.6), near_right, far_left]).map(|w| vec2(1.0 - w.z, 1.0 - w.y)))
}

//! The orbiting camera at its start, on the CPU: where a point lands, and what a pixel looks at.

use glam::{Vec2, Vec3, vec2, vec3};
use glessons::Picture;

pub const SIZE: Vec2 = vec2(400.0, 300.0);
pub const NIGHT: Vec3 = vec3(0.05, 0.06, 0.1);

pub fn shot(words: &str) -> Picture {
    crate::run(&format!("{words} --size 400x300"))
}

pub fn eye() -> Vec3 {
    let (yaw, pitch) = (0.6_f32, 0.4_f32);
    vec3(0.0, 0.9, 0.0) + 9.0 * vec3(pitch.cos() * yaw.sin(), pitch.sin(), pitch.cos() * yaw.cos())
}

/// Right, up and forward, and the distance in pixels from the eye to the picture.
fn axes() -> ([Vec3; 3], f32) {
    let forward = (vec3(0.0, 0.9, 0.0) - eye()).normalize();
    let right = forward.cross(Vec3::Y).normalize();
    ([right, right.cross(forward), forward], 0.5 * SIZE.y / 17.5_f32.to_radians().tan())
}

pub fn pixel_of(point: Vec3) -> Vec2 {
    let (axes, focus) = axes();
    let [x, y, depth] = axes.map(|axis| axis.dot(point - eye()));
    0.5 * SIZE + vec2(x, y) * focus / depth
}

pub fn ray(at: Vec2) -> Vec3 {
    let ([right, up, forward], focus) = axes();
    let from_middle = at - 0.5 * SIZE;
    (from_middle.x * right + from_middle.y * up + focus * forward).normalize()
}

pub fn on_ground(at: Vec2) -> Vec3 {
    eye() - ray(at) * eye().y / ray(at).y
}

/// The point of a ball that a pixel shows, and its normal, away from the ball's outline.
pub fn on_ball(at: Vec2, middle: Vec3, radius: f32) -> Option<(Vec3, Vec3)> {
    let (way, to_middle) = (ray(at), middle - eye());
    let miss = to_middle.reject_from(way).length();
    let point = eye() + way * (way.dot(to_middle) - (radius * radius - miss * miss).sqrt());
    (miss < 0.85 * radius).then(|| (point, (point - middle) / radius))
}

/// The still life's blue ball.
pub const BALL: (Vec3, f32, Vec3) = (vec3(-1.9, 0.75, 0.7), 0.75, vec3(0.2, 0.65, 0.8));

//! The image that the texture exercises read.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::picture::Picture;

pub const SAMPLER: &str = "u_tex0";
pub const FILE_NAME: &str = "landscape.png";

const SIDE: u32 = 64;

/// A sun, a tower and a hill. No two sides are alike, so any flip or turn shows.
pub fn landscape() -> Picture {
    Picture::from_fn(SIDE, SIDE, |x, y| {
        let [r, g, b] = color((vec2(x as f32, y as f32) + 0.5) / SIDE as f32).to_array();
        [r, g, b, 1.0].map(|channel| (channel * 255.0) as u8)
    })
}

fn color(point: Vec2) -> Vec3 {
    if point.y < 0.3 + 0.1 * (point.x * 5.0).sin() {
        vec3(0.1, 0.35, 0.15).lerp(vec3(0.4, 0.75, 0.2), point.y * 2.5)
    } else if (0.18..0.34).contains(&point.x) && point.y < 0.68 {
        if (point.y * 8.0).fract() < 0.5 { vec3(0.85, 0.2, 0.15) } else { vec3(0.95, 0.92, 0.85) }
    } else if point.distance(vec2(0.72, 0.74)) < 0.14 {
        vec3(1.0, 0.85, 0.25)
    } else {
        vec3(0.75, 0.85, 0.95).lerp(vec3(0.15, 0.35, 0.8), point.y)
    }
}

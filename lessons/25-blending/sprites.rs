//! The lesson's sprite and stars, made on the CPU.

use std::f32::consts::{PI, TAU};

use glam::{vec2, vec3};

pub const SIDE: i32 = 64;

/// A cherry blossom with straight alpha. As in many image files, the unseen texels are black.
pub fn blossom() -> Vec<[u8; 4]> {
    let texel = |index: i32| {
        let p = (vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5) / SIDE as f32 * 2.0 - 1.0;
        let (radius, angle) = (p.length(), p.x.atan2(p.y));
        let from_petal = (2.5 * angle).sin().abs(); // 0 along the middle of each of five petals
        let notch = 0.12 * (1.0 - 3.5 * from_petal).max(0.0);
        let rim = 0.36 + 0.56 * (2.5 * angle).cos().abs().sqrt() - notch;
        if radius > rim {
            return [0; 4];
        }
        let anther = vec2(radius - 0.27, radius * (7.5 * angle).sin() / 7.5).length();
        let petal = vec3(0.9, 0.2, 0.45).lerp(vec3(1.0, 0.9, 0.94), (radius * 1.7 - 0.1).clamp(0.0, 1.0));
        let gold = ((0.065 - anther).max(0.12 - radius) * 25.0).clamp(0.0, 1.0);
        let color = petal.lerp(vec3(1.0, 0.85, 0.3), gold);
        color.extend(1.0).to_array().map(|channel| (channel * 255.0).round() as u8)
    };
    (0..SIDE * SIDE).map(texel).collect()
}

/// Stars along two spiral arms. Each is x, y and z, then a size from 0 to 1.
pub fn stars(count: i32) -> Vec<[f32; 4]> {
    // A fixed sequence of numbers that look random, so that every run has the same sky.
    let mut state = 7_u32;
    let mut random = move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) as f32 / (1 << 24) as f32
    };
    let star = |index: i32| {
        let radius = random().powf(1.2);
        let angle = (index % 2) as f32 * PI + 8.0 * radius.sqrt();
        let (stray, bearing) = (0.05 * random() + 0.22 * random().powi(2), TAU * random());
        let x = 0.8 * radius * angle.cos() + stray * bearing.cos();
        let y = 0.8 * radius * angle.sin() + stray * bearing.sin();
        [x, y, (random() - random()) * 0.1 * (1.0 - radius).powi(3), random().powi(5)]
    };
    (0..count).map(star).collect()
}

//! The lesson's pictures, made on the CPU. A real program would decode image files into the same bytes.

use glam::{Vec2, Vec3, vec2, vec3};

#[rustfmt::skip]
const BOAT: [&str; 16] = [
    "................",
    ".......|RR......",
    ".......|....oo..",
    ",,,,,,W|,,,oooo,",
    ",,,,,WW|R,,oooo,",
    ",,,,,WW|RR,,oo,,",
    ";;;;WWW|RR;;;;;;",
    ";;;WWWW|RRR;;;;;",
    ";;;WWWW|RRRR;;;;",
    "::WWWWW|RRRRR:::",
    ":::::::|::::::::",
    "::||||||||||||::",
    "~~~||||||||||~~~",
    "~--~~~~~~~~~--~~",
    "=====~~~===~~===",
    "================",
];

/// 16 by 16 texels. The drawing's rows are reversed, so that the bottom one comes first.
pub fn boat() -> Vec<u8> {
    let color = |letter| match letter {
        '.' => [86, 78, 168, 255],
        ',' => [170, 100, 178, 255],
        ';' => [244, 132, 150, 255],
        ':' => [255, 184, 130, 255],
        'o' => [255, 232, 140, 255],
        'W' => [255, 250, 240, 255],
        'R' => [214, 40, 70, 255],
        '~' => [38, 140, 178, 255],
        '-' => [170, 226, 232, 255],
        '=' => [24, 88, 146, 255],
        _ => [58, 34, 56, 255],
    };
    BOAT.iter().rev().flat_map(|row| row.chars()).flat_map(color).collect()
}

/// Asks `color` about the centre of each texel, with both coordinates from 0 to 1.
pub fn paint(width: i32, height: i32, color: impl Fn(f32, f32) -> Vec3) -> Vec<u8> {
    let center = |index: i32, count: i32| (index as f32 + 0.5) / count as f32;
    let texels = (0..height).flat_map(|y| (0..width).map(move |x| (center(x, width), center(y, height))));
    texels.flat_map(|(s, t)| color(s, t).extend(1.0).to_array().map(|c| (c * 255.0 + 0.5) as u8)).collect()
}

/// From 0 at `low` to 1 at `high`, like GLSL's `smoothstep`.
fn ramp(low: f32, high: f32, x: f32) -> f32 {
    let t = ((x - low) / (high - low)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A glazed tile: an eight-pointed star, and a quarter of another in each corner.
pub fn tile(s: f32, t: f32) -> Vec3 {
    let (cream, navy) = (vec3(0.98, 0.94, 0.85), vec3(0.06, 0.14, 0.36));
    let (teal, gold) = (vec3(0.05, 0.6, 0.65), vec3(0.95, 0.62, 0.2));
    let star = |p: Vec2| p.max_element().min((p.x + p.y) * 0.5_f32.sqrt());
    let p = vec2(s - 0.5, t - 0.5).abs();
    let (middle, corner) = (star(p), star(0.5 - p));
    let layers = [
        (middle - 0.34, navy),
        (middle - 0.29, cream),
        (middle - 0.26, teal),
        (middle - 0.15, cream),
        (p.length() - 0.1, gold),
        (corner - 0.15, navy),
        (corner - 0.1, gold),
    ];
    layers.iter().fold(cream, |under, &(distance, color)| color.lerp(under, ramp(-0.004, 0.004, distance)))
}

/// The landscape, seen through a window that faces the sun.
pub fn postcard(s: f32, t: f32) -> Vec3 {
    landscape(vec3(1.2 * s - 0.35, 0.8 * t - 0.3, -1.0), 0.002)
}

/// The colour in any direction from the middle of a mountain lake. Edges are `blur` radians soft.
pub fn landscape(direction: Vec3, blur: f32) -> Vec3 {
    let direction = direction.normalize();
    let (bearing, height) = (direction.x.atan2(-direction.z), direction.y.abs());

    let from_sun = direction.with_y(height).distance(vec3(0.4, 0.19, -0.897));
    let low_sky = vec3(1.0, 0.72, 0.36).lerp(vec3(0.55, 0.85, 0.85), ramp(0.3, 2.0, from_sun));
    let mut color = low_sky
        .lerp(vec3(0.88, 0.38, 0.52), ramp(0.05, 0.42, height))
        .lerp(vec3(0.13, 0.13, 0.42), ramp(0.2, 0.9, height))
        .lerp(vec3(1.0, 0.85, 0.55), 0.7 * (-7.0 * from_sun).exp())
        .lerp(vec3(1.0, 0.98, 0.88), ramp(blur, -blur, from_sun - 0.07));

    // Streaks of cloud, lit from below.
    let streaks =
        (26.0 * height + 2.0 * (3.0 * bearing + 9.0 * height).sin() + 0.6 * (11.0 * bearing).sin()).sin();
    let cloud = ramp(0.2, 1.0, streaks * (5.0 * bearing - 7.0 * height).sin()) * ramp(0.15, 0.4, height);
    color = color.lerp(vec3(1.0, 0.72, 0.62), 0.6 * cloud * ramp(1.0, 0.7, height));

    // Three ranges, far to near. Whole numbers of peaks make each ridge meet itself behind the viewer.
    let ranges =
        [(0.24, vec3(0.66, 0.4, 0.58)), (0.15, vec3(0.38, 0.24, 0.48)), (0.07, vec3(0.13, 0.11, 0.3))];
    for (top, rock) in ranges.into_iter().filter(|(top, _)| height < top + blur) {
        let peaks = |count: f32| 1.0 - (0.5 * count * bearing + 31.0 * top * count).sin().abs();
        let ridge =
            top * (0.2 + 0.42 * peaks(7.0) + 0.26 * peaks(17.0) + 0.09 * peaks(43.0) + 0.03 * peaks(97.0));
        let misty = rock.lerp(low_sky, 0.3 * ramp(ridge, 0.0, height));
        color = color.lerp(misty, ramp(blur, -blur, height - ridge));
    }

    // Below the horizon, the lake mirrors it all, darker and bluer.
    let water = vec3(0.88, 0.76, 0.8).lerp(vec3(0.3, 0.55, 0.9), ramp(0.0, 0.8, height));
    color * Vec3::ONE.lerp(water, ramp(blur, -blur, direction.y))
}

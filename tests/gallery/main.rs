//! Lessons 23 to 29, against arithmetic done on the CPU and against what each picture must show.

#[path = "../common/mod.rs"]
mod common;

mod blending;
mod cameras;
mod every_step;
mod fluid;
mod lighting;
mod materials;
mod models;
mod noise;
mod passes;
mod post_processing;
mod ray_marching;
mod space;
mod textures;

use std::fs;

use glam::{Vec2, Vec3, vec2};
use glessons::Picture;

/// Drivers round a colour differently by 1, and `pow`, `sin` and filtering may add 1 more.
const ROUNDING: f32 = 2.0;

/// The picture that `glessons run` draws, given these words.
fn run(words: &str) -> Picture {
    common::picture(&words.split(' ').collect::<Vec<_>>())
}

/// The same, with the step's last fragment shader swapped for one that shows its texture as it is.
fn texture_of(words: &str, shader: &str) -> Picture {
    let folder = tempfile::tempdir().unwrap();
    let copy = "precision highp float; uniform sampler2D u_texture; uniform vec2 u_resolution;
        void main() { gl_FragColor = texture2D(u_texture, gl_FragCoord.xy / u_resolution); }";
    fs::write(folder.path().join(shader), copy).unwrap();
    common::picture(&words.split(' ').chain(["--edit", folder.path().to_str().unwrap()]).collect::<Vec<_>>())
}

/// A pixel's colour, from 0 to 1.
fn color(picture: &Picture, at: Vec2) -> Vec3 {
    let [red, green, blue, _] = picture.pixel(at.x as u32, at.y as u32).map(f32::from);
    Vec3::new(red, green, blue) / 255.0
}

/// The centre of every pixel, as `gl_FragCoord` has it.
fn centers(picture: &Picture) -> impl Iterator<Item = Vec2> + Clone + use<> {
    let (width, height) = (picture.width(), picture.height());
    (0..height).flat_map(move |y| (0..width).map(move |x| vec2(x as f32, y as f32) + 0.5))
}

/// The largest difference in any channel, from 0 to 255.
fn gap(a: Vec3, b: Vec3) -> f32 {
    (a.clamp(Vec3::ZERO, Vec3::ONE) - b.clamp(Vec3::ZERO, Vec3::ONE)).abs().max_element() * 255.0
}

/// Fails when there are no values, so that a test cannot pass by looking at nothing.
fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let values: Vec<f32> = values.into_iter().collect();
    assert!(!values.is_empty());
    values.iter().sum::<f32>() / values.len() as f32
}

/// At least `share` of the pixels for which `expected` has a colour are within `tolerance` of it.
#[track_caller]
fn assert_matches(picture: &Picture, tolerance: f32, share: f32, expected: impl Fn(Vec2) -> Option<Vec3>) {
    let gaps = centers(picture).filter_map(|at| Some(gap(expected(at)?, color(picture, at))));
    let matching = mean(gaps.map(|gap| f32::from(gap <= tolerance + 0.01)));
    assert!(matching >= share, "only {matching} of the pixels are within {tolerance}");
}

fn smoothstep(low: f32, high: f32, x: f32) -> f32 {
    let t = ((x - low) / (high - low)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A `LINEAR` read with `CLAMP_TO_EDGE`, at a place measured in texels.
fn bilinear(texels: &Picture, at: Vec2) -> Vec3 {
    let size = vec2(texels.width() as f32, texels.height() as f32);
    let (corner, t) = ((at - 0.5).floor(), (at - 0.5).fract_gl());
    let texel = |x, y| color(texels, (corner + vec2(x, y)).clamp(Vec2::ZERO, size - 1.0));
    texel(0.0, 0.0).lerp(texel(1.0, 0.0), t.x).lerp(texel(0.0, 1.0).lerp(texel(1.0, 1.0), t.x), t.y)
}

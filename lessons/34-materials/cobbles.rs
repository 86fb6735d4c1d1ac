//! A normal map, worked out from the heights of some cobblestones.

use glam::{Vec2, vec2, vec3};
use glow::{RGBA, TEXTURE_2D, UNSIGNED_BYTE};

use crate::gl::Gl;

const SIDE: i32 = 128;

/// Four rows of four stones, every other row shifted by half a stone.
fn height(at: Vec2) -> f32 {
    let shifted = 4.0 * at + vec2(0.5 * (4.0 * at.y).floor(), 0.0);
    let from_middle = (2.0 * shifted.fract_gl() - 1.0).powf(2.0);
    0.035 * (1.0 - from_middle.x * from_middle.x) * (1.0 - from_middle.y * from_middle.y)
}

/// A surface that rises to the right has a normal that leans to the left.
fn texel(at: Vec2) -> [u8; 4] {
    let slope = |way: Vec2| (height(at + 0.002 * way) - height(at - 0.002 * way)) / 0.004;
    let normal = vec3(-slope(Vec2::X), -slope(Vec2::Y), 1.0).normalize();
    (127.5 + 127.5 * normal).extend(255.0).to_array().map(|part| part.round() as u8)
}

pub fn upload(gl: &Gl) -> Result<(), String> {
    let place = |index: i32| (vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5) / SIDE as f32;
    let texels: Vec<u8> = (0..SIDE * SIDE).map(place).flat_map(texel).collect();
    gl.bind_texture(TEXTURE_2D, Some(gl.create_texture()?));
    let (level, border, texels) = (0, 0, glow::PixelUnpackData::Slice(Some(&texels)));
    gl.tex_image_2d(TEXTURE_2D, level, RGBA as i32, SIDE, SIDE, border, RGBA, UNSIGNED_BYTE, texels);
    gl.generate_mipmap(TEXTURE_2D);
    gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::LINEAR_MIPMAP_LINEAR as i32);
    Ok(())
}

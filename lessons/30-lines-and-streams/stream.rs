//! A buffer that is written again in every frame.

use bytemuck::cast_slice;
use glam::Vec2;

use super::{Vertex, set_up};
use crate::gl::Gl;
use crate::scene::{Frame, Scene, Shaders};

const POINTS: usize = 600;

/// Two vertices for each point of a line, one on either side. Drawn as a strip, they make a wide line.
pub fn widen(points: &[Vec2], half_width: impl Fn(f32) -> f32) -> Vec<Vertex> {
    let (mut strip, last) = (Vec::new(), points.len() - 1);
    for (index, point) in points.iter().enumerate() {
        let along = index as f32 / last as f32;
        let forward = points[(index + 1).min(last)] - points[index.saturating_sub(1)];
        let side = forward.perp().normalize_or_zero() * half_width(along);
        strip.extend([point + side, point - side].map(|edge| [edge.x, edge.y, along]));
    }
    strip
}

/// Where a pen has been lately. It sits on a small wheel that rides on a large one.
fn trail(time: f32) -> Vec<Vertex> {
    let pen = |t: f32| 0.55 * Vec2::from_angle(t) + 0.33 * Vec2::from_angle(-2.6 * t);
    let points: Vec<Vec2> = (0..POINTS).map(|index| pen(time + 0.05 * index as f32)).collect();
    widen(&points, |along| 0.03 * along * along + 0.002)
}

pub struct Ribbon;

impl Scene for Ribbon {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        set_up(gl, shaders, frame)?;

        // [room] Ask for the room once, with no data yet.
        let bytes = 2 * POINTS * size_of::<Vertex>();
        gl.buffer_data_size(glow::ARRAY_BUFFER, bytes as i32, glow::DYNAMIC_DRAW);
        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        let (strip, offset) = (trail(frame.time), 0);
        gl.buffer_sub_data_u8_slice(glow::ARRAY_BUFFER, offset, cast_slice(&strip));

        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.draw_arrays(glow::TRIANGLE_STRIP, 0, strip.len() as i32);
    }
}

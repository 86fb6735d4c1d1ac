//! Where the rectangles go: a sunflower's spiral, the same for all three ways.

use glam::{Mat3, Vec4, vec2};

use crate::lessons::cpu_to_gpu::page_to_clip;
use crate::lessons::gradients::PALETTE;
use crate::lessons::uniform_blocks::Uniforms;
use crate::scene::Frame;

/// At 512 bytes each, this many fill about 100 MB.
const MAX_COUNT: usize = 200_000;

/// The golden angle, as a share of a full turn. No two petals ever line up.
const TURN: f64 = 0.381_966_011_250_105;

/// A matrix and a colour for each rectangle. The more there are, the smaller they get.
pub fn petals(frame: &Frame) -> impl ExactSizeIterator<Item = Uniforms> {
    let count = frame.setting("count").map_or(1000, |count| (count as usize).clamp(1, MAX_COUNT));
    let size = (vec2(420.0, 170.0) / (count as f32).sqrt()).min(vec2(42.0, 17.0));
    let middle = page_to_clip(frame) * Mat3::from_translation(vec2(200.0, 150.0));

    (0..count).map(move |index| {
        let outward = ((index as f32 + 0.5) / count as f32).sqrt();
        let transform = middle
            * Mat3::from_angle((index as f64 * TURN).fract() as f32 * std::f32::consts::TAU)
            * Mat3::from_translation(vec2(135.0 * outward, 0.0))
            * Mat3::from_angle(0.6)
            * Mat3::from_scale(size);

        let stop = (7.0 * outward) as usize;
        let color = Vec4::from(PALETTE[stop]).lerp(PALETTE[stop + 1].into(), (7.0 * outward).fract());
        Uniforms { transform, color: color.to_array(), ..Uniforms::default() }
    })
}

//! The shader's `Uniforms` struct on the CPU's side: its values, their bytes, and a check of where they go.

use bytemuck::cast_slice;
use glam::Mat3;

use crate::gl::{Gl, Program};
use crate::scene::{Text, fill};

const MISPLACED: Text = Text::new(
    "`{name}` is packed at byte {packed_at}, but the shader reads it at {offset}",
    "`{name}` 被打包在第 {packed_at} 字节，着色器却从第 {offset} 字节读取它",
);

pub const MAX_STOPS: usize = 8;
pub const BLOCK_SIZE: usize = 384;

// [offsets] Where each member starts, in bytes.
const TRANSFORM: usize = 0; // three columns of 16
const COLOR: usize = 48;
const GRADIENT_TRANSFORM: usize = 64; // three columns of 16
const PAINT_TYPE: usize = 112;
const STOP_COUNT: usize = 116; // then 8 bytes of padding
const STOPS: usize = 128; // eight stops of 32
const STOP_SIZE: usize = 32;
const STOP_POSITION: usize = 16; // within a stop, after its colour
const COLUMN_SIZE: usize = 16;

// [values] The same members as in the shader, without the padding.
#[derive(Clone, Copy)]
pub struct Stop {
    pub color: [f32; 4],
    pub position: f32,
}

#[derive(Default)]
pub struct Uniforms {
    pub transform: Mat3,
    pub color: [f32; 4],
    pub gradient_transform: Mat3,
    pub paint_type: u32,
    pub stops: Vec<Stop>,
}

impl Uniforms {
    /// Puts each value at its offset. Every byte between them stays zero.
    pub fn pack(&self) -> [u8; BLOCK_SIZE] {
        let mut block = [0; BLOCK_SIZE];
        let mut put = |offset: usize, bytes: &[u8]| block[offset..][..bytes.len()].copy_from_slice(bytes);

        for (offset, matrix) in [(TRANSFORM, self.transform), (GRADIENT_TRANSFORM, self.gradient_transform)] {
            for (index, column) in matrix.to_cols_array_2d().iter().enumerate() {
                put(offset + index * COLUMN_SIZE, cast_slice(column));
            }
        }
        put(COLOR, cast_slice(&self.color));
        put(PAINT_TYPE, &self.paint_type.to_ne_bytes());
        put(STOP_COUNT, &(self.stops.len() as u32).to_ne_bytes());
        for (index, stop) in self.stops.iter().enumerate() {
            put(STOPS + index * STOP_SIZE, cast_slice(&stop.color));
            put(STOPS + index * STOP_SIZE + STOP_POSITION, &stop.position.to_ne_bytes());
        }
        block
    }
}

/// Asks the driver where each member is, and fails if `pack` puts one elsewhere.
pub fn check_offsets(gl: &Gl, program: Program) -> Result<Vec<(&'static str, i32)>, Text> {
    let members = [
        ("transform", TRANSFORM),
        ("color", COLOR),
        ("gradientTransform", GRADIENT_TRANSFORM),
        ("paintType", PAINT_TYPE),
        ("stopCount", STOP_COUNT),
        ("stops[0].color", STOPS),
        ("stops[0].position", STOPS + STOP_POSITION),
        ("stops[1].color", STOPS + STOP_SIZE),
    ];
    let mut reported = Vec::new();
    for (name, packed_at) in members {
        // A driver may leave out a member that the shader never reads.
        let [Some(index)] = gl.get_uniform_indices(program, &[&format!("u_uniforms.{name}")])[..] else {
            continue;
        };
        let [offset] = gl.get_active_uniforms_parameter(program, &[index], glow::UNIFORM_OFFSET)[..] else {
            continue;
        };
        if offset != packed_at as i32 {
            return Err(fill!(MISPLACED, name = name, packed_at = packed_at, offset = offset));
        }
        reported.push((name, offset));
    }
    Ok(reported)
}

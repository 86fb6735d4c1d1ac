//! WGSL's uniforms, which all live in blocks.

use glow::{DYNAMIC_DRAW, UNIFORM_BUFFER};

use super::conventions::{Input, is_transform};
use crate::diagnostic::{Text, fill};
use crate::gl::{Buffer, Gl, Program, Scalar};
use crate::language::wgsl::{self, Block, Member};
use crate::scene::Frame;

const UNSET: Text = Text::new(
    "Nothing sets these uniforms, so they are zero: {names}. Give them values with `--set NAME=…`.",
    "没有任何地方设置这些 uniform，所以它们是零：{names}。可以用 `--set 名字=…` 赋值。",
);
const WRONG_COUNT: Text = Text::new(
    "`{name}` holds {needed} numbers, and `--set` gives it {count}.",
    "`{name}` 有 {needed} 个数，而 `--set` 给了 {count} 个。",
);

pub struct Blocks(Vec<(Block, Buffer)>);

impl Blocks {
    /// Gives each block that the program reads a buffer.
    pub fn new(gl: &Gl, program: Program, blocks: &[Block]) -> Result<Self, String> {
        let mut bound = Vec::new();
        for block in blocks {
            let Some(index) = gl.get_uniform_block_index(program, &block.name) else { continue };
            let buffer = gl.create_buffer()?;
            gl.uniform_block_binding(program, index, index);
            gl.bind_buffer_base(UNIFORM_BUFFER, index, Some(buffer));
            gl.buffer_data_size(UNIFORM_BUFFER, block.size as i32, DYNAMIC_DRAW);
            bound.push((block.clone(), buffer));
        }
        Ok(Self(bound))
    }

    /// What may explain a wrong picture. GL cannot see it, since the buffers are filled either way.
    pub fn remarks(&self, frame: &Frame) -> Vec<Text> {
        let (mut remarks, mut unset) = (Vec::new(), Vec::new());
        for member in self.0.iter().flat_map(|(block, _)| &block.members) {
            let (name, needed, count) = (&member.name, member.offsets.len(), values(member, frame).len());
            if count == 0 && !name.starts_with('_') && !name.starts_with("pad") {
                unset.push(name);
            } else if count != needed && frame.setting(name).is_some() {
                remarks.push(fill!(WRONG_COUNT, name = name, needed = needed, count = count));
            }
        }
        if !unset.is_empty() {
            remarks.push(fill!(UNSET, names = Text::list(unset)));
        }
        remarks
    }

    pub fn update(&self, gl: &Gl, frame: &Frame) {
        for (block, buffer) in &self.0 {
            let mut words = vec![0; block.size as usize / 4];
            for member in &block.members {
                let scalar = match member.scalar {
                    wgsl::Scalar::Float => Scalar::Float,
                    wgsl::Scalar::Int => Scalar::Int,
                    wgsl::Scalar::Uint => Scalar::Uint,
                };
                for (offset, value) in member.offsets.iter().zip(values(member, frame)) {
                    words[*offset as usize / 4] = scalar.encode(value);
                }
            }
            gl.bind_buffer(UNIFORM_BUFFER, Some(*buffer));
            gl.buffer_sub_data_u8_slice(UNIFORM_BUFFER, 0, bytemuck::cast_slice(&words));
        }
    }
}

/// The user's own values, or else those that go with the name.
fn values(member: &Member, frame: &Frame) -> Vec<f64> {
    if let Some(setting) = frame.settings.iter().rfind(|setting| setting.name == member.name) {
        return setting.values.clone();
    }
    match (Input::named(&member.name, true), member.offsets.len()) {
        (Some(input), _) => input.values(frame, true).to_vec(),
        (None, cells @ (9 | 16)) if is_transform(&member.name) => {
            (0..cells).map(|cell| f64::from(cell.is_multiple_of(cells.isqrt() + 1))).collect()
        }
        _ => Vec::new(),
    }
}

//! Buffers, attributes and draws.

use super::{methods, questions};
use crate::gl::object::*;
use crate::gl::{Command, Draw, Gl, Scalar, Words};

fn floats(values: &[f32]) -> Words {
    Words::from_slice(bytemuck::cast_slice(values))
}

/// One draw for each start and count that both lists have.
fn draws(
    mode: u32,
    starts: &[i32],
    counts: &[i32],
    index_type: Option<u32>,
    instances: Option<&[i32]>,
) -> Vec<Draw> {
    let draw = |index: usize| {
        let instances = instances.map_or(Some(&1), |instances| instances.get(index)).copied()?;
        Some(Draw { mode, start: *starts.get(index)?, count: *counts.get(index)?, index_type, instances })
    };
    (0..).map_while(draw).collect()
}

methods! {
    "bufferData" buffer_data_u8_slice(target: u32, data: &[u8], usage: u32) => BufferData { target, data: data.into(), usage };
    "bufferSubData" buffer_sub_data_u8_slice(target: u32, offset: i32, data: &[u8]) => BufferSubData { target, offset, data: data.into() };

    "vertexAttrib1fv" vertex_attrib_1_f32_slice(index: u32, values: &[f32])
        => VertexAttribList { index, scalar: Scalar::Float, size: 1, words: floats(values) };
    "vertexAttrib2fv" vertex_attrib_2_f32_slice(index: u32, values: &[f32])
        => VertexAttribList { index, scalar: Scalar::Float, size: 2, words: floats(values) };
    "vertexAttrib3fv" vertex_attrib_3_f32_slice(index: u32, values: &[f32])
        => VertexAttribList { index, scalar: Scalar::Float, size: 3, words: floats(values) };
    "vertexAttrib4fv" vertex_attrib_4_f32_slice(index: u32, values: &[f32])
        => VertexAttribList { index, scalar: Scalar::Float, size: 4, words: floats(values) };
    "vertexAttribI4iv" vertex_attrib_4_i32_slice(index: u32, values: &[i32])
        => VertexAttribList { index, scalar: Scalar::Int, size: 4, words: Words::from_slice(bytemuck::cast_slice(values)) };
    "vertexAttribI4uiv" vertex_attrib_4_u32_slice(index: u32, values: &[u32])
        => VertexAttribList { index, scalar: Scalar::Uint, size: 4, words: Words::from_slice(values) };

    "multiDrawArraysWEBGL" multi_draw_arrays(mode: u32, firsts: &[i32], counts: &[i32])
        => MultiDraw { mode, index_type: None, is_instanced: false, draws: draws(mode, firsts, counts, None, None) };
    "multiDrawArraysInstancedWEBGL" multi_draw_arrays_instanced(mode: u32, firsts: &[i32], counts: &[i32], instances: &[i32])
        => MultiDraw { mode, index_type: None, is_instanced: true, draws: draws(mode, firsts, counts, None, Some(instances)) };
    "multiDrawElementsWEBGL" multi_draw_elements(mode: u32, counts: &[i32], index_type: u32, offsets: &[i32]) => MultiDraw {
        mode, index_type: Some(index_type), is_instanced: false, draws: draws(mode, offsets, counts, Some(index_type), None)
    };
    "multiDrawElementsInstancedWEBGL"
    multi_draw_elements_instanced(mode: u32, counts: &[i32], index_type: u32, offsets: &[i32], instances: &[i32]) => MultiDraw {
        mode, index_type: Some(index_type), is_instanced: true, draws: draws(mode, offsets, counts, Some(index_type), Some(instances))
    };
}

questions! {
    "getBufferParameter" get_buffer_parameter_i32(target: u32, parameter: u32) -> i32 => GetBufferParameter { target, parameter };
    "getVertexAttrib" get_vertex_attrib_buffer(index: u32) -> Option<Buffer>
        => GetVertexAttrib { index, parameter: glow::VERTEX_ATTRIB_ARRAY_BUFFER_BINDING };
    "getVertexAttribOffset" get_vertex_attrib_offset(index: u32, parameter: u32) -> i32 => GetVertexAttribOffset { index, parameter };
}

impl Gl {
    /// WebGL's `getBufferSubData`.
    #[track_caller]
    pub fn get_buffer_sub_data(&self, target: u32, offset: i32, out: &mut [u8]) {
        self.read_into(out, |room| Command::GetBufferSubData { target, offset, room });
    }

    /// WebGL's `getVertexAttrib`.
    #[track_caller]
    pub fn get_vertex_attrib_parameter_f32_slice(&self, index: u32, parameter: u32, out: &mut [f32]) {
        self.ask_into(Command::GetVertexAttrib { index, parameter }, out);
    }
}

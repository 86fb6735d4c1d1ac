//! Buffers, attributes and draws.

use super::calls;
use crate::gl::object::*;

calls! {
    "bindBuffer" bind_buffer(target: u32, buffer: Option<Buffer>) => BindBuffer { target, buffer: non_null(buffer) };
    "bindBufferBase" bind_buffer_base(target: u32, index: u32, buffer: Option<Buffer>)
        => BindBufferBase { target, index, buffer: non_null(buffer) };
    "bindBufferRange" bind_buffer_range(target: u32, index: u32, buffer: Option<Buffer>, offset: i32, size: i32)
        => BindBufferRange { target, index, buffer: non_null(buffer), offset, size };
    "bufferData" buffer_data_u8_slice(target: u32, data: &[u8], usage: u32)
        => BufferData { target, data: data.into(), usage };
    "bufferData" buffer_data_size(target: u32, size: i32, usage: u32) => BufferDataSize;
    "bufferSubData" buffer_sub_data_u8_slice(target: u32, offset: i32, data: &[u8])
        => BufferSubData { target, offset, data: data.into() };

    "bindVertexArray" bind_vertex_array(vertex_array: Option<VertexArray>)
        => BindVertexArray { vertex_array: non_null(vertex_array) };
    "enableVertexAttribArray" enable_vertex_attrib_array(index: u32) => EnableVertexAttribArray;
    "disableVertexAttribArray" disable_vertex_attrib_array(index: u32) => DisableVertexAttribArray;
    "vertexAttribPointer"
    vertex_attrib_pointer_f32(index: u32, size: i32, data_type: u32, normalized: bool, stride: i32, offset: i32)
        => VertexAttribPointer;
    "vertexAttribIPointer" vertex_attrib_pointer_i32(index: u32, size: i32, data_type: u32, stride: i32, offset: i32)
        => VertexAttribIPointer;
    "vertexAttribDivisor" vertex_attrib_divisor(index: u32, divisor: u32) => VertexAttribDivisor;
    "vertexAttrib4f" vertex_attrib_4_f32(index: u32, x: f32, y: f32, z: f32, w: f32) => VertexAttrib4f;

    "drawArrays" draw_arrays(mode: u32, first: i32, count: i32) => DrawArrays;
    "drawArraysInstanced" draw_arrays_instanced(mode: u32, first: i32, count: i32, instances: i32)
        => DrawArraysInstanced;
    "drawElements" draw_elements(mode: u32, count: i32, index_type: u32, offset: i32) => DrawElements;
    "drawElementsInstanced" draw_elements_instanced(mode: u32, count: i32, index_type: u32, offset: i32, instances: i32)
        => DrawElementsInstanced;
}

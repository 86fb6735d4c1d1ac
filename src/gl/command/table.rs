//! The table of calls: all of WebGL 1 and 2, and the extensions in `features`.
//!
//! An entry gives the call's role, name, variant, fields, the handle it makes, and what a context needs to have
//! it. A field with `= GROUP` is a constant that must be of that group, and one with `=> GROUP` is only printed
//! as one. `as HOW` names a method of `js::Arguments` that reads it. Every handle is checked to exist.
//! A name in braces is bound to JavaScript by hand, in `js::overloads`. The columns, all optional, are:
//!
//! | Column | Gives |
//! |---|---|
//! | `plain` | glow's method, which takes the same arguments. `Gl` gets that method, and the driver that call |
//! | `method` | The same, for `Gl`'s method alone. Methods with other arguments are in `api` |
//! | `with` | A value for the other columns |
//! | `rule` | Methods of `Rules` that may refuse it |
//! | `glow` | The call to glow, where its arguments differ |
//! | `driver` | A method of `Driver`, which comes before any call to glow and gets the state before the call |
//! | `state` | Its effect on `State` |
//! | `after` | A method of `Driver` that gets the state after the call |
//! | `answer` | A method of `Answers` |
//! | `writes`, `part` | The `Slot` that it writes, if not the setting of its own name, and which part of it |

use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::expand::calls;
use super::field::{Field, Made};
use super::parts::{Draw, Flaw, Held, Role};
use crate::gl::constants::*;
use crate::gl::data::{Data, Pixels, Room};
use crate::gl::features::*;
use crate::gl::object::*;
use crate::gl::uniform::{Scalar, Setter, Words};
use crate::gl::value::Value;
use crate::language::Source;

calls! { $
    // Objects and the context.
    Sets { object.kind.create_call() } Create() -> object: Object where object.kind.needs() => {
        rule[is_new(object)] driver[create(object, 0)] state[create(object)] writes[made(object)]
    }
    Sets { object.kind.delete_call() } Delete(object: Object) where object.kind.needs() => {
        rule[deletable(object)] driver[delete(object)] state[delete(object)] after[follow_deletion(*object)]
        writes[own(object, "delete")]
    }
    Asks { object.kind.is_call() } Is(object: Object) where object.kind.needs() => { answer[is(object)] }
    Sets "getExtension" GetExtension(name: Arc<str>) => {
        state[enable_extension(name)] answer[has_extension(name)] part[name]
    }
    Asks "getSupportedExtensions" GetSupportedExtensions() => { answer[extensions()] }
    Asks "getContextAttributes" GetContextAttributes() => { answer[context_attributes()] }
    Asks "isContextLost" IsContextLost() => { answer[always(false)] }
    Asks "getError" GetError() => { answer[error()] }
    Asks "getParameter" GetParameter(parameter: u32 => PARAMETERS) => {
        rule[parameter(parameter)] answer[parameter(parameter)]
    }
    Sets "finish" Finish() => { plain finish }
    Sets "flush" Flush() => { plain flush }
    Sets "hint" Hint(target: u32 = HINTS, mode: u32 = HINT_MODES) => {
        method hint state[pipeline.hints[usize::from(target != glow::GENERATE_MIPMAP_HINT)] = mode] part[target]
    }
    Sets { "resizeCanvas" } Resize(width: u32, height: u32) => {
        rule[canvas_size(width, height)] driver[resize(width, height)] state[resize(width, height)]
    }
    Sets { "restore" } Restore(held: Held, data: Data) => {
        rule[restorable(held, data)] driver[restore(held, data)] state[restore(held, data)] writes[held(held)]
        part["restore"]
    }
    Sets { call } Malformed(call: &'static str, flaw: Flaw) => { rule[malformed(flaw)] }

    // Shaders and programs.
    Sets "createShader" CreateShader(shader_type: u32 = SHADER_TYPES) -> shader: Shader => {
        rule[is_new(shader.into())] driver[create(shader.into(), shader_type)]
        state[programs.create_shader(shader, shader_type)] writes[made(shader)]
    }
    Sets "shaderSource" ShaderSource(shader: Shader, source: Arc<Source>) => {
        state[programs.set_source(shader, source)] writes[own(shader, "shaderSource")]
    }
    // The machine compiles and links, since the result is more than the driver's.
    Sets "compileShader" CompileShader(shader: Shader) => { method compile_shader writes[own(shader, "compileShader")] }
    Sets "linkProgram" LinkProgram(program: Program) => {
        method link_program rule[not_capturing(program)] writes[own(program, "linkProgram")]
    }
    Sets "attachShader" AttachShader(program: Program, shader: Shader) => {
        plain attach_shader rule[attachable(program, shader)] state[programs.attach(program, shader)]
        writes[own(program, "attachShader")] part[shader]
    }
    Sets "detachShader" DetachShader(program: Program, shader: Shader) => {
        plain detach_shader rule[attached(program, shader)] state[programs.detach(program, shader)]
        writes[own(program, "attachShader")] part[shader]
    }
    Sets "bindAttribLocation" BindAttribLocation(program: Program, index: u32, name: Arc<str>) => {
        rule[name(name), not_reserved(name), attribute_index(index)] state[programs.bind_attribute(program, index, name)]
        writes[own(program, "bindAttribLocation")] part[name]
    }
    Sets "validateProgram" ValidateProgram(program: Program) => {
        method validate_program state[programs.validate(program)] writes[own(program, "validateProgram")]
    }
    Sets "useProgram" UseProgram(program: Option<Program>) => {
        plain use_program rule[usable(program)] state[programs.use_program(program)]
    }
    Asks "getShaderParameter" GetShaderParameter(shader: Shader, parameter: u32 = SHADER_PARAMETERS) => {
        answer[shader_parameter(shader, parameter)]
    }
    Asks "getShaderInfoLog" GetShaderInfoLog(shader: Shader) => { answer[shader_log(shader)] }
    Asks "getShaderSource" GetShaderSource(shader: Shader) => { answer[shader_source(shader)] }
    Asks "getTranslatedShaderSource" GetTranslatedSource(shader: Shader) where DEBUG_SHADERS => {
        answer[translated_source(shader)]
    }
    Asks "getShaderPrecisionFormat" GetPrecisionFormat(shader_type: u32 = SHADER_TYPES, precision: u32 = PRECISIONS) => {
        answer[precision_format(shader_type, precision)]
    }
    Asks "getProgramParameter" GetProgramParameter(program: Program, parameter: u32 = PROGRAM_PARAMETERS) => {
        answer[program_parameter(program, parameter)]
    }
    Asks "getProgramInfoLog" GetProgramInfoLog(program: Program) => { answer[program_log(program)] }
    Asks "getAttachedShaders" GetAttachedShaders(program: Program) => { answer[attached_shaders(program)] }
    Asks "getActiveAttrib" GetActiveAttrib(program: Program, index: u32) => {
        rule[listed(program, index, |inputs| inputs.attribute_count())] answer[active_attribute(program, index)]
    }
    Asks "getAttribLocation" GetAttribLocation(program: Program, name: Arc<str>) => {
        rule[name(name), linked(program)] answer[attribute_location(program, name)]
        writes[own(program, "getAttribLocation")] part[name]
    }
    Asks "getFragDataLocation" GetFragDataLocation(program: Program, name: Arc<str>) where WEBGL2 => {
        rule[linked(program)] answer[output_location(program, name)]
    }

    // Uniforms.
    Asks "getActiveUniform" GetActiveUniform(program: Program, index: u32) => {
        rule[listed(program, index, |inputs| inputs.uniforms.len())] answer[active_uniform(program, index)]
    }
    Asks "getUniformLocation" GetUniformLocation(program: Program, name: Arc<str>) -> location: UniformLocation => {
        rule[name(name), linked(program)] driver[locate(location, program, name)]
        state[programs.locate(location, program, name)] answer[uniform_location(program, name)]
        writes[own(program, "getUniformLocation")] part[name]
    }
    Sets { setter.name() } Uniform(location: Option<UniformLocation>, setter: Setter, words: Words) where setter.needs() => {
        rule[uniform(location, setter, words)] driver[set_uniform(location, setter, words)]
        state[programs.set_uniform(location, setter, words)] writes[uniform(location)] part[location, words.len()]
    }
    Asks "getUniform" GetUniform(program: Program, location: UniformLocation) => {
        rule[located(program, location)] answer[uniform(location)]
    }
    Asks "getUniformIndices" GetUniformIndices(program: Program, names: Vec<String>) where WEBGL2 => {
        answer[uniform_indices(program, names)]
    }
    Asks "getActiveUniforms" GetActiveUniforms(program: Program, indices: Vec<u32>, parameter: u32 = MEMBER_PARAMETERS)
    where WEBGL2 => {
        rule[uniform_indices(program, indices)] answer[members(program, indices, parameter)]
    }
    Asks "getUniformBlockIndex" GetUniformBlockIndex(program: Program, name: Arc<str>) where WEBGL2 => {
        rule[name(name)] answer[block_index(program, name)]
    }
    Asks "getActiveUniformBlockName" GetBlockName(program: Program, index: u32) where WEBGL2 => {
        rule[block_index(program, index)] answer[block_name(program, index)]
    }
    Asks "getActiveUniformBlockParameter" GetBlockParameter(program: Program, index: u32, parameter: u32 = BLOCK_PARAMETERS)
    where WEBGL2 => {
        rule[block_index(program, index)] answer[block_parameter(program, index, parameter)]
    }
    Sets "uniformBlockBinding" UniformBlockBinding(program: Program, index: u32, binding: u32) where WEBGL2 => {
        method uniform_block_binding rule[block_index(program, index), binding_point(glow::UNIFORM_BUFFER, binding)]
        driver[bind_block(program, index, binding)] state[programs.bind_block(program, index, binding)]
        writes[at(Slot::BlockBinding(program, index))]
    }

    // Buffers.
    Sets "bindBuffer" BindBuffer(target: u32 = BUFFER_TARGETS, buffer: Option<Buffer>) => {
        method bind_buffer rule[bindable(buffer, target)] driver[bind_buffer(target, buffer)]
        state[vertices.bind(target, buffer)] writes[binding(target)]
    }
    Sets "bindBufferBase" BindBufferBase(target: u32 = INDEXED_TARGETS, index: u32, buffer: Option<Buffer>) where WEBGL2 => {
        method bind_buffer_base rule[range(target, index, buffer, None)]
        state[bind_range(target, index, buffer, None)] writes[range(target, index)]
    }
    Sets "bindBufferRange" BindBufferRange(
        target: u32 = INDEXED_TARGETS, index: u32, buffer: Option<Buffer>, offset: i32 as wide, size: i32 as wide
    ) where WEBGL2 => {
        method bind_buffer_range rule[range(target, index, buffer, Some((offset, size)))]
        state[bind_range(target, index, buffer, Some((offset, size)))] writes[range(target, index)]
    }
    Sets { "bufferData" } BufferData(target: u32 = BUFFER_TARGETS, data: Data, usage: u32 = USAGES) => {
        rule[storable(target, data.len() as i64)] driver[store(target, data, usage)]
        state[vertices.store(target, data.bytes.clone(), usage)] writes[buffer(target)]
    }
    Sets { "bufferData" } BufferDataSize(target: u32 = BUFFER_TARGETS, size: i32, usage: u32 = USAGES) => {
        method buffer_data_size rule[storable(target, size.into())] driver[store(target, &vec![0; size as usize], usage)]
        state[vertices.store(target, vec![0; size as usize].into(), usage)] writes[buffer(target)]
    }
    Sets "bufferSubData" BufferSubData(target: u32 = BUFFER_TARGETS, offset: i32 as wide, data: Data as sliced) => {
        rule[span(target, offset, data.len() as i64)] driver[patch(target, offset, data)]
        state[vertices.patch(target, offset, data)] writes[buffer_patch(target)]
    }
    Sets "copyBufferSubData" CopyBufferSubData(
        source: u32 = BUFFER_TARGETS, target: u32 = BUFFER_TARGETS, source_offset: i32 as wide, offset: i32 as wide,
        size: i32 as wide
    ) where WEBGL2 => {
        method copy_buffer_sub_data with[ends = [(source, source_offset), (target, offset)]]
        rule[copyable(ends, size)] driver[copy_buffer(ends, size)] state[vertices.copy(ends, size)]
        writes[buffer_patch(target)]
    }
    Asks "getBufferSubData" GetBufferSubData(target: u32 = BUFFER_TARGETS, offset: i32 as wide, room: Option<Room> as room)
    where WEBGL2 => {
        rule[span(target, offset, room.map_or(0, |room| room.length as i64))]
    }
    Asks "getBufferParameter" GetBufferParameter(target: u32 = BUFFER_TARGETS, parameter: u32 = BUFFER_PARAMETERS) => {
        rule[buffer(target)] answer[buffer_parameter(target, parameter)]
    }
    Asks "getIndexedParameter" GetIndexedParameter(parameter: u32 = INDEXED_PARAMETERS, index: u32) where WEBGL2 => {
        rule[binding_point(indexed_target(parameter), index)] answer[indexed_parameter(parameter, index)]
    }

    // Attributes.
    Sets "bindVertexArray" BindVertexArray(vertex_array: Option<VertexArray>) where WEBGL2 | VERTEX_ARRAYS => {
        method bind_vertex_array driver[bind_vertex_array(vertex_array)] state[vertices.bind_vertex_array(vertex_array)]
    }
    Sets "enableVertexAttribArray" EnableVertexAttribArray(index: u32) => {
        plain enable_vertex_attrib_array rule[attribute_index(index)] state[vertices.attribute(index).enabled = true]
        writes[in_vertex_array(Slot::Enabled, index)]
    }
    Sets "disableVertexAttribArray" DisableVertexAttribArray(index: u32) => {
        plain disable_vertex_attrib_array rule[attribute_index(index)] state[vertices.attribute(index).enabled = false]
        writes[in_vertex_array(Slot::Enabled, index)]
    }
    Sets "vertexAttribPointer" VertexAttribPointer(
        index: u32, size: i32, data_type: u32 = ATTRIBUTE_TYPES, normalized: bool, stride: i32, offset: i32 as wide
    ) => {
        plain vertex_attrib_pointer_f32 rule[pointer(index, size, data_type, stride, offset)]
        state[vertices.point(index, size, data_type, Some(normalized), [stride, offset])]
        writes[in_vertex_array(Slot::Pointer, index)]
    }
    Sets "vertexAttribIPointer" VertexAttribIPointer(
        index: u32, size: i32, data_type: u32 = INTEGER_TYPES, stride: i32, offset: i32 as wide
    ) where WEBGL2 => {
        plain vertex_attrib_pointer_i32 rule[pointer(index, size, data_type, stride, offset)]
        state[vertices.point(index, size, data_type, None, [stride, offset])] writes[in_vertex_array(Slot::Pointer, index)]
    }
    Sets "vertexAttribDivisor" VertexAttribDivisor(index: u32, divisor: u32) where WEBGL2 | INSTANCING => {
        plain vertex_attrib_divisor rule[attribute_index(index)] state[vertices.attribute(index).divisor = divisor]
        writes[in_vertex_array(Slot::Divisor, index)]
    }
    Sets "vertexAttrib1f" VertexAttrib1f(index: u32, x: f32) => {
        plain vertex_attrib_1_f32 rule[attribute_index(index)]
        state[vertices.set_constant(index, Scalar::Float, &[x])] part[index]
    }
    Sets "vertexAttrib2f" VertexAttrib2f(index: u32, x: f32, y: f32) => {
        plain vertex_attrib_2_f32 rule[attribute_index(index)]
        state[vertices.set_constant(index, Scalar::Float, &[x, y])] part[index]
    }
    Sets "vertexAttrib3f" VertexAttrib3f(index: u32, x: f32, y: f32, z: f32) => {
        plain vertex_attrib_3_f32 rule[attribute_index(index)]
        state[vertices.set_constant(index, Scalar::Float, &[x, y, z])] part[index]
    }
    Sets "vertexAttrib4f" VertexAttrib4f(index: u32, x: f32, y: f32, z: f32, w: f32) => {
        plain vertex_attrib_4_f32 rule[attribute_index(index)]
        state[vertices.set_constant(index, Scalar::Float, &[x, y, z, w])] part[index]
    }
    Sets "vertexAttribI4i" VertexAttribI4i(index: u32, x: i32, y: i32, z: i32, w: i32) where WEBGL2 => {
        plain vertex_attrib_4_i32 rule[attribute_index(index)]
        state[vertices.set_constant(index, Scalar::Int, &[x, y, z, w])] part[index]
    }
    Sets "vertexAttribI4ui" VertexAttribI4ui(index: u32, x: u32, y: u32, z: u32, w: u32) where WEBGL2 => {
        plain vertex_attrib_4_u32 rule[attribute_index(index)]
        state[vertices.set_constant(index, Scalar::Uint, &[x, y, z, w])] part[index]
    }
    Sets { scalar.attribute_list_call(*size) } VertexAttribList(index: u32, scalar: Scalar, size: u32, words: Words)
    where if *scalar == Scalar::Float { BOTH } else { WEBGL2 } => {
        rule[attribute_index(index), at_least(words.len(), size as usize)]
        state[vertices.set_constant(index, scalar, &words[..size as usize])] after[follow_constant(*index)] part[index]
    }
    Asks "getVertexAttrib" GetVertexAttrib(index: u32, parameter: u32 = ATTRIBUTE_PARAMETERS) => {
        rule[attribute_index(index)] answer[attribute_parameter(index, parameter)]
    }
    Asks "getVertexAttribOffset" GetVertexAttribOffset(index: u32, parameter: u32 = POINTER_PARAMETERS) => {
        rule[attribute_index(index)] answer[attribute_parameter(index, parameter)]
    }

    // Textures and samplers.
    Sets "activeTexture" ActiveTexture(unit: u32 => TEXTURE_UNITS) => {
        plain active_texture rule[texture_unit(unit)] state[images.active_unit = (unit - glow::TEXTURE0) as usize]
    }
    Sets "bindTexture" BindTexture(target: u32 = TEXTURE_TARGETS, texture: Option<Texture>) => {
        plain bind_texture rule[usable_as(texture, target)] state[images.bind(target, texture)] writes[unit(target)]
    }
    // The driver always gets tight rows, so it needs none of these settings.
    Sets "pixelStorei" PixelStore(parameter: u32 = PIXEL_STORES, value: i32) => {
        method pixel_store_i32 rule[pixel_store(parameter, value)] state[images.store(parameter, value)] part[parameter]
    }
    Sets "texImage2D" TexImage2D(
        target: u32 = IMAGE_TARGETS, level: i32, internal_format: u32 => ANY, width: i32, height: i32, border: i32,
        format: u32 => ANY, data_type: u32 => ANY, pixels: Pixels
    ) => {
        with[upload = Region::whole(target, level, [width, height, 1], internal_format, border).upload(format, data_type, pixels)]
        rule[upload(upload)] driver[upload(upload)] state[images.upload(upload)] writes[image(target, level)]
    }
    Sets "texImage3D" TexImage3D(
        target: u32 = LAYERED_TARGETS, level: i32, internal_format: u32 => ANY, width: i32, height: i32, depth: i32,
        border: i32, format: u32 => ANY, data_type: u32 => ANY, pixels: Pixels
    ) where WEBGL2 => {
        with[upload = Region::whole(target, level, [width, height, depth], internal_format, border).upload(format, data_type, pixels)]
        rule[upload(upload)] driver[upload(upload)] state[images.upload(upload)] writes[image(target, level)]
    }
    Sets "texSubImage2D" TexSubImage2D(
        target: u32 = IMAGE_TARGETS, level: i32, x: i32, y: i32, width: i32, height: i32,
        format: u32 => ANY, data_type: u32 => ANY, pixels: Pixels
    ) => {
        with[upload = Region::part(target, level, [x, y, 0], [width, height, 1]).upload(format, data_type, pixels)]
        rule[upload(upload)] driver[upload(upload)] writes[image_patch(target, level)] part[x, y, width, height]
    }
    Sets "texSubImage3D" TexSubImage3D(
        target: u32 = LAYERED_TARGETS, level: i32, x: i32, y: i32, z: i32, width: i32, height: i32, depth: i32,
        format: u32 => ANY, data_type: u32 => ANY, pixels: Pixels
    ) where WEBGL2 => {
        with[upload = Region::part(target, level, [x, y, z], [width, height, depth]).upload(format, data_type, pixels)]
        rule[upload(upload)] driver[upload(upload)] writes[image_patch(target, level)] part[x, y, z, width, height, depth]
    }
    Sets "texStorage2D" TexStorage2D(target: u32 = FLAT_TARGETS, levels: i32, internal_format: u32 => ANY, width: i32, height: i32)
    where WEBGL2 => {
        method tex_storage_2d with[region = Region::whole(target, 0, [width, height, 1], internal_format, 0)]
        rule[storage(region, levels)] state[images.fix_storage(region, levels)] after[fix_storage(*target)]
        writes[image(target, 0)]
    }
    Sets "texStorage3D" TexStorage3D(
        target: u32 = LAYERED_TARGETS, levels: i32, internal_format: u32 => ANY, width: i32, height: i32, depth: i32
    ) where WEBGL2 => {
        method tex_storage_3d with[region = Region::whole(target, 0, [width, height, depth], internal_format, 0)]
        rule[storage(region, levels)] state[images.fix_storage(region, levels)] after[fix_storage(*target)]
        writes[image(target, 0)]
    }
    Sets "copyTexImage2D" CopyTexImage2D(
        target: u32 = IMAGE_TARGETS, level: i32, internal_format: u32 => ANY, x: i32, y: i32, width: i32, height: i32,
        border: i32
    ) => {
        method copy_tex_image_2d with[region = Region::whole(target, level, [width, height, 1], internal_format, border)]
        rule[copy(region, [x, y])] driver[copy(region, [x, y])] state[images.copy(region)] writes[image(target, level)]
    }
    Sets "copyTexSubImage2D" CopyTexSubImage2D(
        target: u32 = IMAGE_TARGETS, level: i32, to_x: i32, to_y: i32, x: i32, y: i32, width: i32, height: i32
    ) => {
        method copy_tex_sub_image_2d with[region = Region::part(target, level, [to_x, to_y, 0], [width, height, 1])]
        rule[copy(region, [x, y])] driver[copy(region, [x, y])] writes[image_patch(target, level)]
    }
    Sets "copyTexSubImage3D" CopyTexSubImage3D(
        target: u32 = LAYERED_TARGETS, level: i32, to_x: i32, to_y: i32, to_z: i32, x: i32, y: i32, width: i32, height: i32
    ) where WEBGL2 => {
        method copy_tex_sub_image_3d with[region = Region::part(target, level, [to_x, to_y, to_z], [width, height, 1])]
        rule[copy(region, [x, y])] driver[copy(region, [x, y])] writes[image_patch(target, level)]
    }
    // The four `compressedTex…` calls. WebGL itself has no compressed format.
    Sets { call } Compressed(call: &'static str, format: u32) => { rule[compressed(format)] }
    Sets "generateMipmap" GenerateMipmap(target: u32 = TEXTURE_TARGETS) => {
        plain generate_mipmap rule[mipmaps(target)] state[images.generate_mipmaps(target)]
        writes[of_texture(target, "generateMipmap")]
    }
    Sets "texParameteri" TexParameter(target: u32 = TEXTURE_TARGETS, parameter: u32 => SAMPLER_PARAMETERS, value: i32) => {
        plain tex_parameter_i32 rule[texture_parameter(target, parameter, value.into())]
        state[images.set_parameter(target, parameter, value.into())] writes[parameter(target, parameter)]
    }
    Sets "texParameterf" TexParameterFloat(target: u32 = TEXTURE_TARGETS, parameter: u32 => SAMPLER_PARAMETERS, value: f32) => {
        plain tex_parameter_f32 rule[texture_parameter(target, parameter, value.into())]
        state[images.set_parameter(target, parameter, value.into())] writes[parameter(target, parameter)]
    }
    Asks "getTexParameter" GetTexParameter(target: u32 = TEXTURE_TARGETS, parameter: u32 => SAMPLER_PARAMETERS) => {
        rule[texture(target), among(parameter, &[&SAMPLER_PARAMETERS, &LEVEL_PARAMETERS, &STORAGE_PARAMETERS])]
        answer[texture_parameter(target, parameter)]
    }
    Sets "bindSampler" BindSampler(unit: u32, sampler: Option<Sampler>) where WEBGL2 => {
        plain bind_sampler rule[unit_number(unit.into())] state[images.unit_mut(unit as usize).sampler = sampler] part[unit]
    }
    Sets "samplerParameteri" SamplerParameter(sampler: Sampler, parameter: u32 = SAMPLER_PARAMETERS, value: i32) where WEBGL2 => {
        plain sampler_parameter_i32 rule[sampling(parameter, value.into())]
        state[images.set_sampler(sampler, parameter, value.into())] writes[own(sampler, "samplerParameter")] part[parameter]
    }
    Sets "samplerParameterf" SamplerParameterFloat(sampler: Sampler, parameter: u32 = SAMPLER_PARAMETERS, value: f32)
    where WEBGL2 => {
        plain sampler_parameter_f32 rule[sampling(parameter, value.into())]
        state[images.set_sampler(sampler, parameter, value.into())] writes[own(sampler, "samplerParameter")] part[parameter]
    }
    Asks "getSamplerParameter" GetSamplerParameter(sampler: Sampler, parameter: u32 = SAMPLER_PARAMETERS) where WEBGL2 => {
        answer[sampler_parameter(sampler, parameter)]
    }

    // Renderbuffers and framebuffers.
    Sets "bindRenderbuffer" BindRenderbuffer(target: u32 = RENDERBUFFER_TARGETS, renderbuffer: Option<Renderbuffer>) => {
        plain bind_renderbuffer state[images.bind_renderbuffer(renderbuffer)]
    }
    Sets "renderbufferStorage" RenderbufferStorage(
        target: u32 = RENDERBUFFER_TARGETS, internal_format: u32 => ANY, width: i32, height: i32
    ) => {
        method renderbuffer_storage rule[renderbuffer_storage(0, internal_format, [width, height])]
        driver[store_renderbuffer(0, internal_format, [width, height])]
        state[images.store_renderbuffer(0, internal_format, [width, height])] writes[renderbuffer()]
    }
    Sets "renderbufferStorageMultisample" RenderbufferStorageMultisample(
        target: u32 = RENDERBUFFER_TARGETS, samples: i32, internal_format: u32 => ANY, width: i32, height: i32
    ) where WEBGL2 => {
        method renderbuffer_storage_multisample rule[renderbuffer_storage(samples, internal_format, [width, height])]
        driver[store_renderbuffer(samples, internal_format, [width, height])]
        state[images.store_renderbuffer(samples, internal_format, [width, height])] writes[renderbuffer()]
    }
    Asks "getRenderbufferParameter" GetRenderbufferParameter(
        target: u32 = RENDERBUFFER_TARGETS, parameter: u32 = RENDERBUFFER_PARAMETERS
    ) => {
        rule[renderbuffer()] answer[renderbuffer_parameter(parameter)]
    }
    Asks "getInternalformatParameter" GetInternalFormatParameter(
        target: u32 = RENDERBUFFER_TARGETS, internal_format: u32 => ANY, parameter: u32 = FORMAT_PARAMETERS
    ) where WEBGL2 => {
        rule[has_sample_counts(internal_format)] answer[sample_counts(internal_format)]
    }
    Sets "bindFramebuffer" BindFramebuffer(target: u32 = FRAMEBUFFER_TARGETS, framebuffer: Option<Framebuffer>) => {
        method bind_framebuffer driver[bind_framebuffer(target, framebuffer)]
        state[images.bind_framebuffer(target, framebuffer)] part[target]
    }
    Sets "framebufferTexture2D" FramebufferTexture2D(
        target: u32 = FRAMEBUFFER_TARGETS, attachment: u32 = ATTACHMENTS, texture_target: u32 => IMAGE_TARGETS,
        texture: Option<Texture>, level: i32
    ) => {
        method framebuffer_texture_2d
        rule[attachment_point(target, attachment), flat_attachment(texture_target, texture, level)]
        state[attach_texture(target, attachment, texture, Some(texture_target), [level, 0])]
        after[follow_attachment(*target, *attachment)] writes[attachment(target, attachment)]
    }
    Sets "framebufferTextureLayer" FramebufferTextureLayer(
        target: u32 = FRAMEBUFFER_TARGETS, attachment: u32 = ATTACHMENTS, texture: Option<Texture>, level: i32, layer: i32
    ) where WEBGL2 => {
        method framebuffer_texture_layer rule[attachment_point(target, attachment), layer_attachment(texture, level, layer)]
        state[attach_texture(target, attachment, texture, None, [level, layer])]
        after[follow_attachment(*target, *attachment)] writes[attachment(target, attachment)]
    }
    Sets "framebufferRenderbuffer" FramebufferRenderbuffer(
        target: u32 = FRAMEBUFFER_TARGETS, attachment: u32 = ATTACHMENTS,
        renderbuffer_target: u32 = RENDERBUFFER_TARGETS, renderbuffer: Option<Renderbuffer>
    ) => {
        method framebuffer_renderbuffer rule[attachment_point(target, attachment), was_bound(renderbuffer)]
        state[attach(target, attachment, renderbuffer.map(Attachment::Renderbuffer))]
        after[follow_attachment(*target, *attachment)] writes[attachment(target, attachment)]
    }
    Asks "checkFramebufferStatus" CheckFramebufferStatus(target: u32 = FRAMEBUFFER_TARGETS) => {
        answer[framebuffer_status(target)]
    }
    Asks "getFramebufferAttachmentParameter" GetAttachmentParameter(
        target: u32 = FRAMEBUFFER_TARGETS, attachment: u32 => ATTACHMENTS, parameter: u32 => ATTACHMENT_PARAMETERS
    ) => {
        rule[attachment_parameter(target, attachment, parameter)] answer[attachment_parameter(target, attachment, parameter)]
    }
    Sets "drawBuffers" DrawBuffers(buffers: Vec<u32> => COLOR_BUFFERS) where WEBGL2 | DRAW_BUFFERS => {
        rule[draw_buffers(buffers)] driver[draw_buffers(buffers)] state[images.set_draw_buffers(buffers)]
        writes[of_framebuffer(glow::DRAW_FRAMEBUFFER, "drawBuffers")]
    }
    Sets "readBuffer" ReadBuffer(buffer: u32 = COLOR_BUFFERS) where WEBGL2 => {
        method read_buffer rule[read_buffer(buffer)] driver[read_buffer(buffer)] state[images.set_read_buffer(buffer)]
        writes[of_framebuffer(glow::READ_FRAMEBUFFER, "readBuffer")]
    }
    // WebGL lets these two leave the pixels as they are.
    Sets "invalidateFramebuffer" InvalidateFramebuffer(target: u32 = FRAMEBUFFER_TARGETS, attachments: Vec<u32> => ATTACHMENTS)
    where WEBGL2 => {
        rule[invalidated(target, attachments)]
    }
    Sets "invalidateSubFramebuffer" InvalidateSubFramebuffer(
        target: u32 = FRAMEBUFFER_TARGETS, attachments: Vec<u32> => ATTACHMENTS, x: i32, y: i32, width: i32, height: i32
    ) where WEBGL2 => {
        rule[size(width, height), invalidated(target, attachments)]
    }
    Paints "blitFramebuffer" BlitFramebuffer(
        x0: i32, y0: i32, x1: i32, y1: i32, to_x0: i32, to_y0: i32, to_x1: i32, to_y1: i32, mask: u32, filter: u32 = MAG_FILTERS
    ) where WEBGL2 => {
        method blit_framebuffer with[corners = [[x0, y0, x1, y1], [to_x0, to_y0, to_x1, to_y1]]]
        rule[blit(corners, mask, filter)] driver[blit(corners, mask, filter)]
    }
    Asks "readPixels" ReadPixels(
        x: i32, y: i32, width: i32, height: i32, format: u32 => ANY, data_type: u32 => ANY, room: Option<Room> as pixel_room
    ) => {
        rule[read_into(room, [width, height], format, data_type)]
    }
    Sets { "readPixels" } ReadPixelsToBuffer(
        x: i32, y: i32, width: i32, height: i32, format: u32 => ANY, data_type: u32 => ANY, offset: i32
    ) where WEBGL2 => {
        rule[read_into_buffer(offset, [width, height], format, data_type)]
        driver[read_into_buffer([x, y, width, height], (format, data_type), offset)]
        state[vertices.lose_track(glow::PIXEL_PACK_BUFFER)] writes[buffer_patch(glow::PIXEL_PACK_BUFFER)]
    }

    // The switches and settings between the shaders and the picture.
    Sets "viewport" Viewport(x: i32, y: i32, width: i32, height: i32) => {
        plain viewport rule[size(width, height)] state[pipeline.viewport = [x, y, width, height]]
    }
    Sets "scissor" Scissor(x: i32, y: i32, width: i32, height: i32) => {
        plain scissor rule[size(width, height)] state[pipeline.scissor = [x, y, width, height]]
    }
    Sets "enable" Enable(capability: u32 = CAPABILITIES) => {
        plain enable driver[supply_depth(matches!(capability, glow::DEPTH_TEST | glow::STENCIL_TEST))]
        state[pipeline.switch(capability, true)] writes[at(Slot::Switch(capability))]
    }
    Sets "disable" Disable(capability: u32 = CAPABILITIES) => {
        plain disable state[pipeline.switch(capability, false)] writes[at(Slot::Switch(capability))]
    }
    Asks "isEnabled" IsEnabled(capability: u32 = CAPABILITIES) => { answer[parameter(capability)] }
    Sets "clearColor" ClearColor(red: f32, green: f32, blue: f32, alpha: f32) => {
        plain clear_color state[pipeline.clear_color = [red, green, blue, alpha]]
    }
    Sets "clearDepth" ClearDepth(depth: f32) => {
        method clear_depth_f32 glow[clear_depth(f64::from(depth))] driver[supply_depth(depth < 1.0)]
        state[pipeline.clear_depth = depth]
    }
    Sets "clearStencil" ClearStencil(stencil: i32) => {
        plain clear_stencil driver[supply_depth(stencil != 0)] state[pipeline.clear_stencil = stencil]
    }
    Sets "colorMask" ColorMask(red: bool, green: bool, blue: bool, alpha: bool) => {
        plain color_mask state[pipeline.color_mask = [red, green, blue, alpha]]
    }
    Sets "depthMask" DepthMask(write: bool) => { plain depth_mask state[pipeline.depth_mask = write] }
    Sets "depthFunc" DepthFunc(comparison: u32 = COMPARISONS) => { plain depth_func state[pipeline.depth_func = comparison] }
    Sets "depthRange" DepthRange(near: f32, far: f32) => {
        method depth_range_f32 rule[depth_range(near, far)] glow[depth_range(f64::from(near), f64::from(far))]
        state[pipeline.depth_range = [near, far].map(|depth| depth.clamp(0.0, 1.0))]
    }
    Sets "cullFace" CullFace(face: u32 = FACES) => { plain cull_face state[pipeline.cull_face = face] }
    Sets "frontFace" FrontFace(winding: u32 = WINDINGS) => { plain front_face state[pipeline.front_face = winding] }
    // Browsers draw every line one pixel wide, so the driver is not told.
    Sets "lineWidth" LineWidth(width: f32) => { method line_width rule[line_width(width)] state[pipeline.line_width = width] }
    Sets "polygonOffset" PolygonOffset(factor: f32, units: f32) => {
        plain polygon_offset state[pipeline.polygon_offset = [factor, units]]
    }
    Sets "sampleCoverage" SampleCoverage(value: f32, invert: bool) => {
        plain sample_coverage state[pipeline.sample_coverage = (value.clamp(0.0, 1.0), invert)]
    }
    Sets "blendColor" BlendColor(red: f32, green: f32, blue: f32, alpha: f32) => {
        plain blend_color state[pipeline.blend_color = [red, green, blue, alpha]]
    }
    Sets "blendFunc" BlendFunc(source: u32 = SOURCE_FACTORS, destination: u32 = DESTINATION_FACTORS) => {
        plain blend_func rule[blend_factors(source, destination)]
        state[pipeline.blend_factors = [source, destination, source, destination]]
    }
    Sets "blendFuncSeparate" BlendFuncSeparate(
        source: u32 = SOURCE_FACTORS, destination: u32 = DESTINATION_FACTORS,
        source_alpha: u32 = SOURCE_FACTORS, destination_alpha: u32 = DESTINATION_FACTORS
    ) => {
        plain blend_func_separate rule[blend_factors(source, destination)]
        state[pipeline.blend_factors = [source, destination, source_alpha, destination_alpha]]
        writes[at(Slot::Setting("blendFunc"))]
    }
    Sets "blendEquation" BlendEquation(equation: u32 = BLEND_EQUATIONS) => {
        plain blend_equation state[pipeline.blend_equations = [equation; 2]]
    }
    Sets "blendEquationSeparate" BlendEquationSeparate(equation: u32 = BLEND_EQUATIONS, alpha_equation: u32 = BLEND_EQUATIONS) => {
        plain blend_equation_separate state[pipeline.blend_equations = [equation, alpha_equation]]
        writes[at(Slot::Setting("blendEquation"))]
    }
    Sets "stencilFunc" StencilFunc(comparison: u32 = COMPARISONS, reference: i32, mask: u32) => {
        plain stencil_func state[pipeline.set_stencil(glow::FRONT_AND_BACK, |face| face.test = (comparison, reference, mask))]
    }
    Sets "stencilFuncSeparate" StencilFuncSeparate(face: u32 = FACES, comparison: u32 = COMPARISONS, reference: i32, mask: u32) => {
        plain stencil_func_separate state[pipeline.set_stencil(face, |face| face.test = (comparison, reference, mask))] part[face]
    }
    Sets "stencilMask" StencilMask(mask: u32) => {
        plain stencil_mask state[pipeline.set_stencil(glow::FRONT_AND_BACK, |face| face.write_mask = mask)]
    }
    Sets "stencilMaskSeparate" StencilMaskSeparate(face: u32 = FACES, mask: u32) => {
        plain stencil_mask_separate state[pipeline.set_stencil(face, |face| face.write_mask = mask)] part[face]
    }
    Sets "stencilOp" StencilOp(fail: u32 = STENCIL_ACTIONS, depth_fail: u32 = STENCIL_ACTIONS, pass: u32 = STENCIL_ACTIONS) => {
        plain stencil_op state[pipeline.set_stencil(glow::FRONT_AND_BACK, |face| face.actions = [fail, depth_fail, pass])]
    }
    Sets "stencilOpSeparate" StencilOpSeparate(
        face: u32 = FACES, fail: u32 = STENCIL_ACTIONS, depth_fail: u32 = STENCIL_ACTIONS, pass: u32 = STENCIL_ACTIONS
    ) => {
        plain stencil_op_separate state[pipeline.set_stencil(face, |face| face.actions = [fail, depth_fail, pass])] part[face]
    }

    // Clearing.
    Paints "clear" Clear(mask: u32) => { plain clear rule[clear(mask)] }
    Paints "clearBufferfv" ClearBufferFloats(buffer: u32 = FLOAT_CLEARS, index: i32, values: Vec<f32> as list) where WEBGL2 => {
        rule[clear_buffer(buffer, index, Kind::Float, values.len())]
        driver[clear_buffer(buffer, index, Kind::Float, bytemuck::cast_slice(values))] part[buffer]
    }
    Paints "clearBufferiv" ClearBufferInts(buffer: u32 = INT_CLEARS, index: i32, values: Vec<i32> as list) where WEBGL2 => {
        rule[clear_buffer(buffer, index, Kind::Int, values.len())]
        driver[clear_buffer(buffer, index, Kind::Int, bytemuck::cast_slice(values))] part[buffer]
    }
    Paints "clearBufferuiv" ClearBufferUints(buffer: u32 = UINT_CLEARS, index: i32, values: Vec<u32> as list) where WEBGL2 => {
        rule[clear_buffer(buffer, index, Kind::Uint, values.len())] driver[clear_buffer(buffer, index, Kind::Uint, values)]
    }
    Paints "clearBufferfi" ClearBufferDepthStencil(buffer: u32 = JOINT_CLEARS, index: i32, depth: f32, stencil: i32)
    where WEBGL2 => {
        rule[clear_buffer(buffer, index, Kind::Float, 1)]
        driver[clear_buffer(buffer, index, Kind::Float, &[depth.to_bits(), stencil as u32])]
    }

    // Draws. The machine checks and makes them, since most of that work is shared from one to the next.
    Draws "drawArrays" DrawArrays(mode: u32 = MODES, first: i32, count: i32) => { method draw_arrays }
    Draws "drawElements" DrawElements(mode: u32 = MODES, count: i32, index_type: u32 = INDEX_TYPES, offset: i32 as wide) => {
        method draw_elements
    }
    Draws "drawArraysInstanced" DrawArraysInstanced(mode: u32 = MODES, first: i32, count: i32, instances: i32)
    where WEBGL2 | INSTANCING => {
        method draw_arrays_instanced rule[one_input_per_vertex(count, instances)]
    }
    Draws "drawElementsInstanced" DrawElementsInstanced(
        mode: u32 = MODES, count: i32, index_type: u32 = INDEX_TYPES, offset: i32 as wide, instances: i32
    ) where WEBGL2 | INSTANCING => {
        method draw_elements_instanced rule[one_input_per_vertex(count, instances)]
    }
    Draws "drawRangeElements" DrawRangeElements(
        mode: u32 = MODES, start: u32, end: u32, count: i32, index_type: u32 = INDEX_TYPES, offset: i32 as wide
    ) where WEBGL2 => {
        method draw_range_elements rule[within("end", end, start.into()..=u32::MAX.into())]
    }
    Draws { Draw::MULTI_CALLS[usize::from(*is_instanced)][usize::from(index_type.is_some())] }
    MultiDraw(mode: u32 = MODES, index_type: Option<u32>, is_instanced: bool, draws: Vec<Draw>) where MULTI_DRAW => {
        rule[index_type(index_type)]
    }

    // Transform feedback.
    Sets "transformFeedbackVaryings" TransformFeedbackVaryings(program: Program, names: Vec<String>, layout: u32 = FEEDBACK_LAYOUTS)
    where WEBGL2 => {
        rule[captured_names(names, layout)] state[programs.capture(program, names, layout)]
        writes[own(program, "transformFeedbackVaryings")]
    }
    Asks "getTransformFeedbackVarying" GetTransformFeedbackVarying(program: Program, index: u32) where WEBGL2 => {
        rule[linked(program), listed(program, index, |inputs| inputs.captured.len())] answer[captured(program, index)]
    }
    Sets "bindTransformFeedback" BindTransformFeedback(target: u32 = FEEDBACK_TARGETS, feedback: Option<TransformFeedback>)
    where WEBGL2 => {
        plain bind_transform_feedback rule[feedback_is(&[Capture::Off, Capture::Paused])] state[feedback.bind(feedback)]
    }
    Sets "beginTransformFeedback" BeginTransformFeedback(mode: u32 = FEEDBACK_MODES) where WEBGL2 => {
        method begin_transform_feedback rule[feedback_is(&[Capture::Off]), can_capture()] driver[begin_capture(mode)]
        state[begin_capture(mode)] writes[of_feedback("beginTransformFeedback")]
    }
    Sets "endTransformFeedback" EndTransformFeedback() where WEBGL2 => {
        plain end_transform_feedback rule[feedback_is(&[Capture::On, Capture::Paused])]
        state[feedback.bound_mut().capture = Capture::Off] after[release_captured()] writes[of_feedback("beginTransformFeedback")]
    }
    Sets "pauseTransformFeedback" PauseTransformFeedback() where WEBGL2 => {
        plain pause_transform_feedback rule[feedback_is(&[Capture::On])] state[feedback.pause(true)]
        writes[of_feedback("pauseTransformFeedback")]
    }
    Sets "resumeTransformFeedback" ResumeTransformFeedback() where WEBGL2 => {
        plain resume_transform_feedback rule[feedback_is(&[Capture::Paused]), same_program()] state[feedback.pause(false)]
        writes[of_feedback("pauseTransformFeedback")]
    }

    // Queries and fences. Every answer that we give waits for the GPU, so a fence needs nothing of the driver.
    Sets "beginQuery" BeginQuery(target: u32 = QUERY_TARGETS, query: Query) where WEBGL2 => {
        method begin_query rule[can_begin(target, query)] driver[begin_query(target, query)]
        state[queries.begin(target, query)] part[*target == glow::TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN]
    }
    Sets "endQuery" EndQuery(target: u32 = QUERY_TARGETS) where WEBGL2 => {
        method end_query rule[is_counting(target)] driver[end_query(target)] state[queries.end(target)]
        writes[at(Slot::Setting("beginQuery"))] part[*target == glow::TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN]
    }
    Asks "getQuery" GetQuery(target: u32 = QUERY_TARGETS, parameter: u32 = CURRENT_QUERIES) where WEBGL2 => {
        answer[current_query(target)]
    }
    Asks "getQueryParameter" GetQueryParameter(query: Query, parameter: u32 = QUERY_PARAMETERS) where WEBGL2 => {
        rule[has_counted(query)] answer[query_parameter(query, parameter)]
    }
    Sets "fenceSync" FenceSync(condition: u32 = FENCE_CONDITIONS, flags: u32) -> fence: Fence where WEBGL2 => {
        rule[within("flags", flags, 0..=0), is_new(fence.into())] state[create(fence.into())] writes[made(fence)]
    }
    Asks "clientWaitSync" ClientWaitSync(fence: Fence, flags: u32, timeout: i64) where WEBGL2 => {
        rule[client_wait(flags, timeout)] answer[wait(fence)]
    }
    Sets "waitSync" WaitSync(fence: Fence, flags: u32, timeout: i64) where WEBGL2 => {
        rule[within("flags", flags, 0..=0), within("timeout", timeout, -1..=-1)]
    }
    Asks "getSyncParameter" GetSyncParameter(fence: Fence, parameter: u32 = FENCE_PARAMETERS) where WEBGL2 => {
        answer[fence_parameter(fence, parameter)]
    }
}

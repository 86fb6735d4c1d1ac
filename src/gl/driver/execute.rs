//! Each command as the glow call that it stands for.

use bytemuck::cast_slice;
use glow::{
    HasContext, NativeBuffer, NativeFramebuffer, NativeProgram, NativeRenderbuffer, NativeShader,
    NativeTexture, NativeVertexArray, PixelUnpackData,
};

use super::Driver;
use crate::gl::pixels::image_size;
use crate::gl::state::Incomplete;
use crate::gl::{Api, Command, Draw, Form, Object, ObjectKind, Scalar, Setter, State};

/// The driver had no memory for an object or its data.
pub struct OutOfMemory;

impl Driver {
    /// `state` is the state before the command. Compiling, linking and questions have their own methods.
    #[inline]
    pub fn execute(&mut self, state: &State, command: &Command) -> Result<(), OutOfMemory> {
        if let Some(draw) = command.draw() {
            self.draw(state, draw);
            return Ok(());
        }
        match *command {
            Command::Uniform { location, setter, ref words } => {
                if let Some(location) = location.and_then(|location| self.locations.get(&location)) {
                    self.set_uniform(location, setter, words);
                }
            }
            Command::Create { object } => self.create(object, 0)?,
            Command::CreateShader { shader, shader_type } => self.create(shader.into(), shader_type)?,
            Command::Delete { object } if state.exists(object) => self.delete(state, object),
            Command::GetUniformLocation { location, program, ref name } => {
                let known =
                    state.programs.interface(program).and_then(|interface| interface.find_uniform(name));
                let native = known.and_then(|_| self.uniform_location(program, name));
                self.locations.extend(native.map(|native| (location, native)));
            }
            Command::BindBufferRange { index, buffer: Some(buffer), offset, size, .. } => {
                self.bind_range(
                    index,
                    buffer,
                    offset as usize,
                    size as usize,
                    state.vertices.data(buffer).len(),
                );
            }
            Command::Enable { capability: glow::DEPTH_TEST } | Command::ClearDepth { .. } => {
                self.supply_depth(state)?;
                self.set(command);
            }
            _ => match self.allocate(state, command) {
                Some(allocated) => allocated?,
                None => self.set(command),
            },
        }
        Ok(())
    }

    fn create(&mut self, object: Object, shader_type: u32) -> Result<(), OutOfMemory> {
        let gl = self.gl();
        // SAFETY: the rules keep vertex arrays from ES 2.
        let name = unsafe {
            match object.kind {
                ObjectKind::Buffer => gl.create_buffer().map(|native| native.0),
                ObjectKind::Shader => gl.create_shader(shader_type).map(|native| native.0),
                ObjectKind::Program => gl.create_program().map(|native| native.0),
                ObjectKind::Texture => gl.create_texture().map(|native| native.0),
                ObjectKind::Framebuffer => gl.create_framebuffer().map(|native| native.0),
                ObjectKind::Renderbuffer => gl.create_renderbuffer().map(|native| native.0),
                ObjectKind::VertexArray => gl.create_vertex_array().map(|native| native.0),
                ObjectKind::UniformLocation => unreachable!("locations are looked up, not created"),
            }
        };
        self.names.insert(object, name.map_err(|_| OutOfMemory)?);
        Ok(())
    }

    fn delete(&mut self, state: &State, object: Object) {
        let (gl, name) = (self.gl(), self.names[&object]);
        // SAFETY: the object exists. Where deleting it unbinds it, our stand-in for the default is bound again.
        unsafe {
            match object.kind {
                // These two can still be detached, so their names are kept.
                ObjectKind::Shader => return gl.delete_shader(NativeShader(name)),
                ObjectKind::Program => return gl.delete_program(NativeProgram(name)),
                ObjectKind::Buffer => gl.delete_buffer(NativeBuffer(name)),
                ObjectKind::Texture => gl.delete_texture(NativeTexture(name)),
                ObjectKind::Renderbuffer => gl.delete_renderbuffer(NativeRenderbuffer(name)),
                ObjectKind::Framebuffer => gl.delete_framebuffer(NativeFramebuffer(name)),
                ObjectKind::VertexArray => gl.delete_vertex_array(NativeVertexArray(name)),
                ObjectKind::UniformLocation => {}
            }
            if state.images.framebuffer.map(Object::from) == Some(object) {
                gl.bind_framebuffer(glow::FRAMEBUFFER, self.surface.drawn);
            } else if state.vertices.vertex_array.map(Object::from) == Some(object) {
                gl.bind_vertex_array(self.default_vertex_array);
            }
        }
        self.names.remove(&object);
    }

    /// The calls that ask for memory, which WebGL hands out zeroed. `None` for any other call.
    fn allocate(&self, state: &State, command: &Command) -> Option<Result<(), OutOfMemory>> {
        let gl = self.gl();
        // SAFETY: the rules have measured each slice, and the zeros are sized by the same formula.
        unsafe {
            match *command {
                Command::BufferData { target, ref data, usage } => self.store(state, target, data, usage),
                Command::BufferDataSize { target, size, usage } => {
                    self.store(state, target, &vec![0; size as usize], usage);
                }
                Command::TexImage2D {
                    target,
                    level,
                    internal_format,
                    width,
                    height,
                    format,
                    data_type,
                    ref pixels,
                    ..
                } => {
                    let size = image_size(width, height, format, data_type, state.images.unpack_alignment);
                    let zeros = if pixels.is_none() { vec![0; size] } else { Vec::new() };
                    let pixels = PixelUnpackData::Slice(Some(pixels.as_deref().unwrap_or(&zeros)));
                    let (internal_format, format) = self.stored_as(target, internal_format, format);
                    gl.tex_image_2d(
                        target,
                        level,
                        internal_format as i32,
                        width,
                        height,
                        0,
                        format,
                        data_type,
                        pixels,
                    );
                }
                Command::RenderbufferStorage { target, internal_format, width, height } => {
                    gl.renderbuffer_storage(target, internal_format, width, height);
                    let is_depth = matches!(
                        internal_format,
                        glow::DEPTH_COMPONENT16 | glow::DEPTH_COMPONENT24 | glow::DEPTH_COMPONENT32F
                    );
                    let point = if is_depth { glow::DEPTH_ATTACHMENT } else { glow::COLOR_ATTACHMENT0 };
                    let renderbuffer = self.optional(state.images.renderbuffer, NativeRenderbuffer);
                    let Ok(scratch) = gl.create_framebuffer() else { return Some(Err(OutOfMemory)) };
                    gl.bind_framebuffer(glow::FRAMEBUFFER, Some(scratch));
                    gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, point, target, renderbuffer);
                    self.wipe(Some(scratch), state);
                    gl.delete_framebuffer(scratch);
                }
                _ => return None,
            }
            let mut errors = std::iter::repeat_with(|| gl.get_error())
                .take(8)
                .take_while(|error| *error != glow::NO_ERROR);
            Some(if errors.any(|error| error == glow::OUT_OF_MEMORY) { Err(OutOfMemory) } else { Ok(()) })
        }
    }

    /// A core profile has no luminance or alpha images. It gets red and green, swizzled to read the same.
    fn stored_as(&self, image_target: u32, internal_format: u32, format: u32) -> (u32, u32) {
        use glow::{ALPHA, BLUE, GREEN, ONE, RED, ZERO};
        if !self.is_desktop() {
            return (internal_format, format);
        }
        let (formats, swizzle) = match format {
            glow::LUMINANCE => ((glow::R8, RED), [RED, RED, RED, ONE]),
            glow::LUMINANCE_ALPHA => ((glow::RG8, glow::RG), [RED, RED, RED, GREEN]),
            ALPHA => ((glow::R8, RED), [ZERO, ZERO, ZERO, RED]),
            _ => ((internal_format, format), [RED, GREEN, BLUE, ALPHA]),
        };
        let target = if image_target == glow::TEXTURE_2D { image_target } else { glow::TEXTURE_CUBE_MAP };
        // SAFETY: a texture is bound, and the parameter takes four numbers.
        unsafe {
            self.gl().tex_parameter_i32_slice(target, glow::TEXTURE_SWIZZLE_RGBA, cast_slice(&swizzle))
        };
        formats
    }

    #[inline]
    fn set_uniform(&self, location: &glow::UniformLocation, setter: Setter, words: &[u32]) {
        let (gl, at) = (self.gl(), Some(location));
        // SAFETY: glow takes the count from the slice's length.
        unsafe {
            match (setter.form, setter.scalar, setter.size) {
                (Form::Matrix { transpose }, _, 2) => {
                    gl.uniform_matrix_2_f32_slice(at, transpose, cast_slice(words))
                }
                (Form::Matrix { transpose }, _, 3) => {
                    gl.uniform_matrix_3_f32_slice(at, transpose, cast_slice(words))
                }
                (Form::Matrix { transpose }, _, _) => {
                    gl.uniform_matrix_4_f32_slice(at, transpose, cast_slice(words))
                }
                (_, Scalar::Float, 1) => gl.uniform_1_f32_slice(at, cast_slice(words)),
                (_, Scalar::Float, 2) => gl.uniform_2_f32_slice(at, cast_slice(words)),
                (_, Scalar::Float, 3) => gl.uniform_3_f32_slice(at, cast_slice(words)),
                (_, Scalar::Float, _) => gl.uniform_4_f32_slice(at, cast_slice(words)),
                (_, Scalar::Uint, 1) => gl.uniform_1_u32_slice(at, words),
                (_, Scalar::Uint, 2) => gl.uniform_2_u32_slice(at, words),
                (_, Scalar::Uint, 3) => gl.uniform_3_u32_slice(at, words),
                (_, Scalar::Uint, _) => gl.uniform_4_u32_slice(at, words),
                (_, _, 1) => gl.uniform_1_i32_slice(at, cast_slice(words)),
                (_, _, 2) => gl.uniform_2_i32_slice(at, cast_slice(words)),
                (_, _, 3) => gl.uniform_3_i32_slice(at, cast_slice(words)),
                (_, _, _) => gl.uniform_4_i32_slice(at, cast_slice(words)),
            }
        }
    }

    #[inline]
    fn draw(&self, state: &State, Draw { mode, start, count, index_type, instances }: Draw) {
        let gl = self.gl();
        self.hide_textures_that_webgl1_cannot_read(state, true);
        // SAFETY: the rules have checked every vertex, index and block that this reads.
        unsafe {
            match (index_type, instances) {
                (None, 1) => gl.draw_arrays(mode, start, count),
                (None, _) => gl.draw_arrays_instanced(mode, start, count, instances),
                (Some(index_type), 1) => gl.draw_elements(mode, count, index_type, start),
                (Some(index_type), _) => {
                    gl.draw_elements_instanced(mode, count, index_type, start, instances)
                }
            }
        }
        self.hide_textures_that_webgl1_cannot_read(state, false);
    }

    /// Drivers can repeat and mipmap any size. With the texture unbound they read black, as WebGL1 does.
    #[inline]
    fn hide_textures_that_webgl1_cannot_read(&self, state: &State, hide: bool) {
        if state.canvas.api != Api::WebGl1 || state.images.textures.is_empty() {
            return;
        }
        for sampled in state.sampled() {
            let texture = sampled.texture.and_then(|texture| state.images.textures.get(&texture));
            if texture.and_then(|texture| texture.incomplete(Api::WebGl1)) == Some(Incomplete::NotPowerOfTwo)
            {
                let gl = self.gl();
                // SAFETY: the unit is in range, and the active one is put back.
                unsafe {
                    gl.active_texture(glow::TEXTURE0 + sampled.unit as u32);
                    gl.bind_texture(
                        sampled.target,
                        self.optional(sampled.texture.filter(|_| !hide), NativeTexture),
                    );
                    gl.active_texture(glow::TEXTURE0 + state.images.active_unit as u32);
                }
            }
        }
    }

    /// The calls that only change a setting, or that need nothing more than passing on.
    fn set(&self, command: &Command) {
        use Command::*;
        let gl = self.gl();
        let program_of = |program| self.native(program, NativeProgram);
        let buffer_of = |buffer| self.optional(buffer, NativeBuffer);
        // SAFETY: see the module's note.
        unsafe {
            match *command {
                AttachShader { program, shader } => {
                    gl.attach_shader(program_of(program), self.native(shader, NativeShader))
                }
                DetachShader { program, shader } => {
                    gl.detach_shader(program_of(program), self.native(shader, NativeShader))
                }
                BindAttribLocation { program, index, ref name } => gl.bind_attrib_location(
                    program_of(program),
                    index,
                    &crate::language::rewrite::to_driver(name),
                ),
                UseProgram { program } => gl.use_program(program.map(program_of)),
                UniformBlockBinding { program, index, binding } => {
                    gl.uniform_block_binding(program_of(program), index, binding)
                }
                BindBuffer { target, buffer } => gl.bind_buffer(target, buffer_of(buffer)),
                BindBufferBase { target, index, buffer } => {
                    gl.bind_buffer_base(target, index, buffer_of(buffer))
                }
                BindBufferRange { target, index, buffer: None, .. } => {
                    gl.bind_buffer_base(target, index, None)
                }
                BufferSubData { target, offset, ref data } => {
                    gl.buffer_sub_data_u8_slice(target, offset, data)
                }
                BindVertexArray { vertex_array } => {
                    gl.bind_vertex_array(
                        self.optional(vertex_array, NativeVertexArray).or(self.default_vertex_array),
                    );
                }
                EnableVertexAttribArray { index } => gl.enable_vertex_attrib_array(index),
                DisableVertexAttribArray { index } => gl.disable_vertex_attrib_array(index),
                VertexAttribPointer { index, size, data_type, normalized, stride, offset } => {
                    gl.vertex_attrib_pointer_f32(index, size, data_type, normalized, stride, offset);
                }
                VertexAttribIPointer { index, size, data_type, stride, offset } => {
                    gl.vertex_attrib_pointer_i32(index, size, data_type, stride, offset);
                }
                VertexAttribDivisor { index, divisor } => gl.vertex_attrib_divisor(index, divisor),
                VertexAttrib4f { index, x, y, z, w } => gl.vertex_attrib_4_f32(index, x, y, z, w),
                ActiveTexture { unit } => gl.active_texture(unit),
                BindTexture { target, texture } => {
                    gl.bind_texture(target, self.optional(texture, NativeTexture))
                }
                PixelStore { parameter, value } => gl.pixel_store_i32(parameter, value),
                TexSubImage2D { target, level, x, y, width, height, format, data_type, ref pixels } => {
                    let (_, format) = self.stored_as(target, format, format);
                    let pixels = PixelUnpackData::Slice(pixels.as_deref());
                    gl.tex_sub_image_2d(target, level, x, y, width, height, format, data_type, pixels);
                }
                TexParameter { target, parameter, value } => {
                    gl.tex_parameter_i32(target, parameter, value as i32)
                }
                GenerateMipmap { target } => gl.generate_mipmap(target),
                BindFramebuffer { target, framebuffer } => {
                    gl.bind_framebuffer(
                        target,
                        self.optional(framebuffer, NativeFramebuffer).or(self.surface.drawn),
                    );
                }
                FramebufferTexture2D { target, attachment, texture_target, texture, level } => {
                    gl.framebuffer_texture_2d(
                        target,
                        attachment,
                        texture_target,
                        self.optional(texture, NativeTexture),
                        level,
                    );
                }
                BindRenderbuffer { target, renderbuffer } => {
                    gl.bind_renderbuffer(target, self.optional(renderbuffer, NativeRenderbuffer));
                }
                FramebufferRenderbuffer { target, attachment, renderbuffer_target, renderbuffer } => {
                    let renderbuffer = self.optional(renderbuffer, NativeRenderbuffer);
                    gl.framebuffer_renderbuffer(target, attachment, renderbuffer_target, renderbuffer);
                }
                Viewport { x, y, width, height } => gl.viewport(x, y, width, height),
                Scissor { x, y, width, height } => gl.scissor(x, y, width, height),
                Enable { capability } => gl.enable(capability),
                Disable { capability } => gl.disable(capability),
                ClearColor { red, green, blue, alpha } => gl.clear_color(red, green, blue, alpha),
                ClearDepth { depth } => gl.clear_depth(depth.into()),
                ColorMask { red, green, blue, alpha } => gl.color_mask(red, green, blue, alpha),
                DepthMask { write } => gl.depth_mask(write),
                DepthFunc { comparison } => gl.depth_func(comparison),
                CullFace { face } => gl.cull_face(face),
                FrontFace { winding } => gl.front_face(winding),
                BlendFunc { source, destination } => gl.blend_func(source, destination),
                BlendFuncSeparate { source, destination, source_alpha, destination_alpha } => {
                    gl.blend_func_separate(source, destination, source_alpha, destination_alpha);
                }
                BlendEquation { equation } => gl.blend_equation(equation),
                Clear { mask } => gl.clear(mask),
                Finish {} => gl.finish(),
                _ => {}
            }
        }
    }
}

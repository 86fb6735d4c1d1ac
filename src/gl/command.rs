//! Every call that `Gl` knows, as data, with WebGL's names and order of arguments.

use std::sync::Arc;

use super::Value;
use super::constants::*;
use super::object::*;
use super::uniform::{Setter, Words};
use crate::language::Source;

/// `field: u32 = GROUP` declares a constant, which is then checked against its group and printed by name.
macro_rules! commands {
    (@value $field:ident) => { Value::from($field.to_owned()) };
    (@value $field:ident $group:ident) => { Value::Constant(*$field, &$group) };
    (
        irregular { $($irregular:tt)* }
        $($name:literal $variant:ident { $($field:ident: $ty:ty $(= $group:ident)?),* })*
    ) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Command {
            $($irregular)*
            $($variant { $($field: $ty),* },)*
        }

        impl Command {
            fn regular_name(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $name,)*
                    _ => unreachable!("`name` covers the irregular commands"),
                }
            }

            fn regular_arguments(&self) -> Vec<Value> {
                match self {
                    $(Self::$variant { $($field),* } => vec![$(commands!(@value $field $($group)?)),*],)*
                    _ => Vec::new(),
                }
            }

            /// What the arguments are called. It is empty for a `uniform…`, create or delete call.
            pub fn argument_names(&self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant { .. } => &[$(stringify!($field)),*],)*
                    _ => &[],
                }
            }

            /// Visits each constant with its argument's name and its group.
            #[allow(unused_variables)]
            pub fn try_each_constant<E>(
                &self,
                mut visit: impl FnMut(&'static str, u32, &'static Group) -> Result<(), E>,
            ) -> Result<(), E> {
                match self {
                    $(Self::$variant { $($field),* } => { $($(visit(stringify!($field), *$field, &$group)?;)?)* })*
                    _ => {}
                }
                Ok(())
            }
        }
    };
}

commands! {
    irregular {
        /// Makes any object but a shader.
        Create { object: Object },
        Delete { object: Object },
        Uniform { location: Option<UniformLocation>, setter: Setter, words: Words },
    }
    "createShader" CreateShader { shader: Shader, shader_type: u32 = SHADER_TYPES }
    "shaderSource" ShaderSource { shader: Shader, source: Arc<Source> }
    "compileShader" CompileShader { shader: Shader }
    "getShaderParameter" GetShaderParameter { shader: Shader, parameter: u32 = STATUSES }
    "getShaderInfoLog" GetShaderInfoLog { shader: Shader }
    "attachShader" AttachShader { program: Program, shader: Shader }
    "detachShader" DetachShader { program: Program, shader: Shader }
    "bindAttribLocation" BindAttribLocation { program: Program, index: u32, name: Arc<str> }
    "linkProgram" LinkProgram { program: Program }
    "getProgramParameter" GetProgramParameter { program: Program, parameter: u32 = STATUSES }
    "getProgramInfoLog" GetProgramInfoLog { program: Program }
    "useProgram" UseProgram { program: Option<Program> }
    "getAttribLocation" GetAttribLocation { program: Program, name: Arc<str> }
    "getUniformLocation" GetUniformLocation { location: UniformLocation, program: Program, name: Arc<str> }
    "getUniformBlockIndex" GetUniformBlockIndex { program: Program, name: Arc<str> }
    "uniformBlockBinding" UniformBlockBinding { program: Program, index: u32, binding: u32 }
    "getActiveUniformBlockParameter" GetBlockParameter { program: Program, index: u32, parameter: u32 = BLOCK_PARAMETERS }
    "getUniformIndices" GetUniformIndices { program: Program, names: Vec<String> }
    "getActiveUniforms" GetActiveUniforms { program: Program, indices: Vec<u32>, parameter: u32 = MEMBER_PARAMETERS }

    "bindBuffer" BindBuffer { target: u32 = BUFFER_TARGETS, buffer: Option<Buffer> }
    "bindBufferBase" BindBufferBase { target: u32 = INDEXED_TARGETS, index: u32, buffer: Option<Buffer> }
    "bindBufferRange" BindBufferRange {
        target: u32 = INDEXED_TARGETS, index: u32, buffer: Option<Buffer>, offset: i32, size: i32
    }
    "bufferData" BufferData { target: u32 = BUFFER_TARGETS, data: Arc<[u8]>, usage: u32 = USAGES }
    "bufferData" BufferDataSize { target: u32 = BUFFER_TARGETS, size: i32, usage: u32 = USAGES }
    "bufferSubData" BufferSubData { target: u32 = BUFFER_TARGETS, offset: i32, data: Arc<[u8]> }
    "bindVertexArray" BindVertexArray { vertex_array: Option<VertexArray> }
    "enableVertexAttribArray" EnableVertexAttribArray { index: u32 }
    "disableVertexAttribArray" DisableVertexAttribArray { index: u32 }
    "vertexAttribPointer" VertexAttribPointer {
        index: u32, size: i32, data_type: u32 = ATTRIBUTE_TYPES, normalized: bool, stride: i32, offset: i32
    }
    "vertexAttribIPointer" VertexAttribIPointer {
        index: u32, size: i32, data_type: u32 = INTEGER_TYPES, stride: i32, offset: i32
    }
    "vertexAttribDivisor" VertexAttribDivisor { index: u32, divisor: u32 }
    "vertexAttrib4f" VertexAttrib4f { index: u32, x: f32, y: f32, z: f32, w: f32 }

    "activeTexture" ActiveTexture { unit: u32 = TEXTURE_UNITS }
    "bindTexture" BindTexture { target: u32 = TEXTURE_TARGETS, texture: Option<Texture> }
    "pixelStorei" PixelStore { parameter: u32 = PIXEL_STORES, value: i32 }
    "texImage2D" TexImage2D {
        target: u32 = IMAGE_TARGETS, level: i32, internal_format: u32 = INTERNAL_FORMATS, width: i32, height: i32,
        border: i32, format: u32 = FORMATS, data_type: u32 = PIXEL_TYPES, pixels: Option<Arc<[u8]>>
    }
    "texSubImage2D" TexSubImage2D {
        target: u32 = IMAGE_TARGETS, level: i32, x: i32, y: i32, width: i32, height: i32,
        format: u32 = FORMATS, data_type: u32 = PIXEL_TYPES, pixels: Option<Arc<[u8]>>
    }
    "texParameteri" TexParameter { target: u32 = TEXTURE_TARGETS, parameter: u32 = TEXTURE_PARAMETERS, value: u32 }
    "generateMipmap" GenerateMipmap { target: u32 = TEXTURE_TARGETS }

    "bindFramebuffer" BindFramebuffer { target: u32 = FRAMEBUFFER_TARGETS, framebuffer: Option<Framebuffer> }
    "framebufferTexture2D" FramebufferTexture2D {
        target: u32 = FRAMEBUFFER_TARGETS, attachment: u32 = ATTACHMENTS, texture_target: u32 = IMAGE_TARGETS,
        texture: Option<Texture>, level: i32
    }
    "bindRenderbuffer" BindRenderbuffer { target: u32 = RENDERBUFFER_TARGETS, renderbuffer: Option<Renderbuffer> }
    "renderbufferStorage" RenderbufferStorage {
        target: u32 = RENDERBUFFER_TARGETS, internal_format: u32 = RENDERBUFFER_FORMATS, width: i32, height: i32
    }
    "framebufferRenderbuffer" FramebufferRenderbuffer {
        target: u32 = FRAMEBUFFER_TARGETS, attachment: u32 = ATTACHMENTS,
        renderbuffer_target: u32 = RENDERBUFFER_TARGETS, renderbuffer: Option<Renderbuffer>
    }
    "checkFramebufferStatus" CheckFramebufferStatus { target: u32 = FRAMEBUFFER_TARGETS }

    "viewport" Viewport { x: i32, y: i32, width: i32, height: i32 }
    "scissor" Scissor { x: i32, y: i32, width: i32, height: i32 }
    "enable" Enable { capability: u32 = CAPABILITIES }
    "disable" Disable { capability: u32 = CAPABILITIES }
    "clearColor" ClearColor { red: f32, green: f32, blue: f32, alpha: f32 }
    "clearDepth" ClearDepth { depth: f32 }
    "colorMask" ColorMask { red: bool, green: bool, blue: bool, alpha: bool }
    "depthMask" DepthMask { write: bool }
    "depthFunc" DepthFunc { comparison: u32 = COMPARISONS }
    "cullFace" CullFace { face: u32 = FACES }
    "frontFace" FrontFace { winding: u32 = WINDINGS }
    "blendFunc" BlendFunc { source: u32 = BLEND_FACTORS, destination: u32 = BLEND_FACTORS }
    "blendFuncSeparate" BlendFuncSeparate {
        source: u32 = BLEND_FACTORS, destination: u32 = BLEND_FACTORS,
        source_alpha: u32 = BLEND_FACTORS, destination_alpha: u32 = BLEND_FACTORS
    }
    "blendEquation" BlendEquation { equation: u32 = BLEND_EQUATIONS }

    "clear" Clear { mask: u32 }
    "drawArrays" DrawArrays { mode: u32 = MODES, first: i32, count: i32 }
    "drawArraysInstanced" DrawArraysInstanced { mode: u32 = MODES, first: i32, count: i32, instances: i32 }
    "drawElements" DrawElements { mode: u32 = MODES, count: i32, index_type: u32 = INDEX_TYPES, offset: i32 }
    "drawElementsInstanced" DrawElementsInstanced {
        mode: u32 = MODES, count: i32, index_type: u32 = INDEX_TYPES, offset: i32, instances: i32
    }
    "readPixels" ReadPixels {
        x: i32, y: i32, width: i32, height: i32, format: u32 = FORMATS, data_type: u32 = PIXEL_TYPES, room: u32
    }
    "finish" Finish {}
    "getError" GetError {}
    "getParameter" GetLimit { parameter: u32 = LIMITS }
    "getParameter" GetRange { parameter: u32 = RANGES }
    "getShaderPrecisionFormat" GetPrecisionFormat { shader_type: u32 = SHADER_TYPES, precision: u32 = PRECISIONS }
}

/// What the four draw calls have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub mode: u32,
    /// The first vertex, or with indices the offset in bytes of the first index.
    pub start: i32,
    pub count: i32,
    pub index_type: Option<u32>,
    pub instances: i32,
}

impl Command {
    /// WebGL's spelling, such as `useProgram`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Create { object } => object.kind.create_call(),
            Self::Delete { object } => object.kind.delete_call(),
            Self::Uniform { setter, .. } => setter.name(),
            _ => self.regular_name(),
        }
    }

    /// The arguments as WebGL takes them.
    pub fn arguments(&self) -> Vec<Value> {
        let mut arguments = self.regular_arguments();
        match *self {
            Self::Delete { object } => arguments.push(object.into()),
            Self::Uniform { location, setter, ref words } => {
                arguments.push(location.into());
                arguments.extend(setter.arguments(words));
            }
            // The first field is the handle that the call returns.
            Self::CreateShader { .. } | Self::GetUniformLocation { .. } => _ = arguments.remove(0),
            Self::Clear { mask } => arguments[0] = Value::Bits(mask, &CLEAR_BITS),
            Self::TexParameter { parameter, value, .. } => {
                arguments[2] = Value::Constant(value, texture_parameter_values(parameter));
            }
            _ => {}
        }
        arguments
    }

    /// The handle that this call hands out.
    pub fn created(&self) -> Option<Object> {
        match *self {
            Self::Create { object } => Some(object),
            Self::CreateShader { shader, .. } => Some(shader.into()),
            _ => None,
        }
    }

    /// Whether it only asks a question.
    pub fn is_query(&self) -> bool {
        ["get", "check", "read"].iter().any(|verb| self.name().starts_with(verb))
    }

    #[inline]
    pub fn draw(&self) -> Option<Draw> {
        let (mode, start, count, index_type, instances) = match *self {
            Self::DrawArrays { mode, first, count } => (mode, first, count, None, 1),
            Self::DrawArraysInstanced { mode, first, count, instances } => {
                (mode, first, count, None, instances)
            }
            Self::DrawElements { mode, count, index_type, offset } => {
                (mode, offset, count, Some(index_type), 1)
            }
            Self::DrawElementsInstanced { mode, count, index_type, offset, instances } => {
                (mode, offset, count, Some(index_type), instances)
            }
            _ => return None,
        };
        Some(Draw { mode, start, count, index_type, instances })
    }
}

/// The values that one texture parameter takes.
pub fn texture_parameter_values(parameter: u32) -> &'static Group {
    match parameter {
        glow::TEXTURE_MIN_FILTER => &MIN_FILTERS,
        glow::TEXTURE_MAG_FILTER => &MAG_FILTERS,
        _ => &WRAPS,
    }
}

//! Shaders and programs.

use glow::{ActiveAttribute, ActiveTransformFeedback, ActiveUniform, ShaderPrecisionFormat};

use super::{Answer, methods, questions};
use crate::gl::object::*;
use crate::gl::{Command, Gl, Value};

methods! {
    "bindAttribLocation" bind_attrib_location(program: Program, index: u32, name: &str)
        => BindAttribLocation { program, index, name: name.into() };
    "transformFeedbackVaryings" transform_feedback_varyings(program: Program, names: &[&str], layout: u32)
        => TransformFeedbackVaryings { program, names: owned(names), layout };
}

fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| name.to_string()).collect()
}

questions! {
    "getShaderParameter" get_shader_compile_status(shader: Shader) -> bool
        => GetShaderParameter { shader, parameter: glow::COMPILE_STATUS };
    "getShaderParameter" get_shader_completion_status(shader: Shader) -> bool
        => GetShaderParameter { shader, parameter: glow::COMPLETION_STATUS };
    "getShaderParameter" get_shader_parameter_i32(shader: Shader, parameter: u32) -> i32 => GetShaderParameter { shader, parameter };
    "getShaderInfoLog" get_shader_info_log(shader: Shader) -> String => GetShaderInfoLog { shader };
    "getShaderSource" get_shader_source(shader: Shader) -> String => GetShaderSource { shader };
    "getShaderPrecisionFormat" get_shader_precision_format(shader_type: u32, precision: u32) -> Option<ShaderPrecisionFormat>
        => GetPrecisionFormat { shader_type, precision };

    "getProgramParameter" get_program_link_status(program: Program) -> bool
        => GetProgramParameter { program, parameter: glow::LINK_STATUS };
    "getProgramParameter" get_program_validate_status(program: Program) -> bool
        => GetProgramParameter { program, parameter: glow::VALIDATE_STATUS };
    "getProgramParameter" get_program_completion_status(program: Program) -> bool
        => GetProgramParameter { program, parameter: glow::COMPLETION_STATUS };
    "getProgramParameter" get_active_attributes(program: Program) -> u32
        => GetProgramParameter { program, parameter: glow::ACTIVE_ATTRIBUTES };
    "getProgramParameter" get_active_uniforms(program: Program) -> u32
        => GetProgramParameter { program, parameter: glow::ACTIVE_UNIFORMS };
    "getProgramParameter" get_program_parameter_i32(program: Program, parameter: u32) -> i32
        => GetProgramParameter { program, parameter };
    "getProgramInfoLog" get_program_info_log(program: Program) -> String => GetProgramInfoLog { program };
    "getAttachedShaders" get_attached_shaders(program: Program) -> Vec<Shader> => GetAttachedShaders { program };

    "getActiveAttrib" get_active_attribute(program: Program, index: u32) -> Option<ActiveAttribute> => GetActiveAttrib { program, index };
    "getActiveUniform" get_active_uniform(program: Program, index: u32) -> Option<ActiveUniform> => GetActiveUniform { program, index };
    "getTransformFeedbackVarying" get_transform_feedback_varying(program: Program, index: u32) -> Option<ActiveTransformFeedback>
        => GetTransformFeedbackVarying { program, index };
    "getAttribLocation" get_attrib_location(program: Program, name: &str) -> Option<u32> => GetAttribLocation { program, name: name.into() };
    "getUniformLocation" get_uniform_location(program: Program, name: &str) -> Option<UniformLocation>
        => GetUniformLocation { location: UniformLocation(0), program, name: name.into() };

    "getUniformBlockIndex" get_uniform_block_index(program: Program, name: &str) -> Option<u32>
        => GetUniformBlockIndex { program, name: name.into() };
    "getActiveUniformBlockName" get_active_uniform_block_name(program: Program, index: u32) -> String => GetBlockName { program, index };
    "getActiveUniformBlockParameter" get_active_uniform_block_parameter_i32(program: Program, index: u32, parameter: u32) -> i32
        => GetBlockParameter { program, index, parameter };
    "getActiveUniforms" get_active_uniforms_parameter(program: Program, uniforms: &[u32], parameter: u32) -> Vec<i32>
        => GetActiveUniforms { program, indices: uniforms.to_vec(), parameter };
}

macro_rules! records {
    ($($record:ident { $($field:ident),* })*) => {$(
        impl Answer for Option<$record> {
            fn of(value: Value) -> Self {
                let mut parts = Vec::<Value>::of(value).into_iter();
                Some($record { $($field: Answer::of(parts.next()?)),* })
            }
        }
    )*};
}

records! {
    ActiveAttribute { name, size, atype }
    ActiveUniform { name, size, utype }
    ActiveTransformFeedback { name, size, tftype }
    ShaderPrecisionFormat { range_min, range_max, precision }
}

impl Gl {
    /// WebGL's `createShader`.
    #[track_caller]
    pub fn create_shader(&self, shader_type: u32) -> Result<Shader, String> {
        self.create(Command::CreateShader { shader: Shader(0), shader_type })
    }

    /// WebGL's `shaderSource`.
    #[track_caller]
    pub fn shader_source(&self, shader: Shader, source: &str) {
        let source = self.0.borrow().source(shader.into(), source);
        self.submit(Command::ShaderSource { shader, source });
    }

    /// WebGL's `getFragDataLocation`: -1 for a name that is no output.
    #[track_caller]
    pub fn get_frag_data_location(&self, program: Program, name: &str) -> i32 {
        self.ask::<Option<u32>>(Command::GetFragDataLocation { program, name: name.into() })
            .map_or(-1, u32::cast_signed)
    }

    /// WebGL's `getActiveUniformBlockParameter`, for the indices of a block's members.
    #[track_caller]
    pub fn get_active_uniform_block_parameter_i32_slice(
        &self,
        program: Program,
        index: u32,
        parameter: u32,
        out: &mut [i32],
    ) {
        self.ask_into(Command::GetBlockParameter { program, index, parameter }, out);
    }

    /// WebGL's `getUniformIndices`.
    #[track_caller]
    pub fn get_uniform_indices(&self, program: Program, names: &[&str]) -> Vec<Option<u32>> {
        let mut indices: Vec<_> = self.ask(Command::GetUniformIndices { program, names: owned(names) });
        indices.resize(names.len(), None);
        indices
    }
}

//! Shaders and programs.

use std::panic::Location;
use std::sync::Arc;

use super::calls;
use crate::diagnostic::{Diagnostic, Lang};
use crate::gl::object::*;
use crate::gl::{Command, Gl, Interface, Value};
use crate::language::Source;

calls! {
    "compileShader" compile_shader(shader: Shader) => CompileShader;
    "attachShader" attach_shader(program: Program, shader: Shader) => AttachShader;
    "detachShader" detach_shader(program: Program, shader: Shader) => DetachShader;
    "bindAttribLocation" bind_attrib_location(program: Program, index: u32, name: &str)
        => BindAttribLocation { program, index, name: name.into() };
    "linkProgram" link_program(program: Program) => LinkProgram;
    "useProgram" use_program(program: Option<Program>) => UseProgram { program: non_null(program) };
    "uniformBlockBinding" uniform_block_binding(program: Program, index: u32, binding: u32) => UniformBlockBinding;
}

impl Gl {
    /// WebGL's `createShader`.
    #[track_caller]
    pub fn create_shader(&self, shader_type: u32) -> Result<Shader, String> {
        Ok(Shader(
            self.create(ObjectKind::Shader, |id| Command::CreateShader { shader: Shader(id), shader_type }),
        ))
    }

    /// WebGL's `shaderSource`.
    #[track_caller]
    pub fn shader_source(&self, shader: Shader, source: &str) {
        let machine = self.0.borrow();
        let named = || machine.sources.iter().rev();
        // Two files may hold the same text, so first look for this very string.
        let named = named()
            .find(|named| std::ptr::eq(named.text(), source))
            .or_else(|| named().find(|named| named.text() == source));
        let source =
            named.cloned().unwrap_or_else(|| Arc::new(Source::new(Object::from(shader).to_string(), source)));
        drop(machine);
        self.submit(Command::ShaderSource { shader, source });
    }

    /// WebGL's `getShaderParameter` with `COMPILE_STATUS`: a browser's verdict, whatever the driver's.
    #[track_caller]
    pub fn get_shader_compile_status(&self, shader: Shader) -> bool {
        self.ask(Command::GetShaderParameter { shader, parameter: glow::COMPILE_STATUS }, |machine| {
            let compiled = machine.state.programs.shaders[&shader].compiled.as_ref();
            machine.is_rehearsal || compiled.is_some_and(|compiled| compiled.succeeded)
        })
    }

    /// WebGL's `getShaderInfoLog`.
    #[track_caller]
    pub fn get_shader_info_log(&self, shader: Shader) -> String {
        self.ask(Command::GetShaderInfoLog { shader }, |machine| {
            let compiled = machine.state.programs.shaders[&shader].compiled.as_ref();
            compiled.map(|compiled| info_log(&compiled.log, &compiled.diagnostics)).unwrap_or_default()
        })
    }

    /// WebGL's `getProgramParameter` with `LINK_STATUS`: a browser's verdict, whatever the driver's.
    #[track_caller]
    pub fn get_program_link_status(&self, program: Program) -> bool {
        let command = Command::GetProgramParameter { program, parameter: glow::LINK_STATUS };
        self.ask(command, |machine| {
            machine.is_rehearsal || machine.state.programs.interface(program).is_some()
        })
    }

    /// WebGL's `getProgramInfoLog`.
    #[track_caller]
    pub fn get_program_info_log(&self, program: Program) -> String {
        self.ask(Command::GetProgramInfoLog { program }, |machine| {
            let linked = machine.state.programs.programs[&program].linked.as_ref();
            linked.map(|linked| info_log(&linked.log, &linked.diagnostics)).unwrap_or_default()
        })
    }

    /// WebGL's `getAttribLocation`. `None` when the name is unknown, or the driver dropped it as unused.
    #[track_caller]
    pub fn get_attrib_location(&self, program: Program, name: &str) -> Option<u32> {
        self.ask(Command::GetAttribLocation { program, name: name.into() }, |machine| {
            let Some(interface) = machine.state.programs.interface(program) else {
                // Any number will do that no other attribute has been given.
                return machine.is_rehearsal.then_some(machine.recording.calls.len() as u32);
            };
            interface.attributes.iter().find(|input| input.name == name).map(|input| input.location)
        })
    }

    /// WebGL's `getUniformLocation`. `None` when the name is unknown, or the driver dropped it as unused.
    #[track_caller]
    pub fn get_uniform_location(&self, program: Program, name: &str) -> Option<UniformLocation> {
        self.0.borrow_mut().uniform_location(program, name, Location::caller())
    }

    /// WebGL's `getUniformBlockIndex`.
    #[track_caller]
    pub fn get_uniform_block_index(&self, program: Program, name: &str) -> Option<u32> {
        self.look_up(Command::GetUniformBlockIndex { program, name: name.into() }, program, |interface| {
            interface.blocks.iter().position(|block| block.name == name).map(|index| index as u32)
        })
    }

    /// WebGL's `getActiveUniformBlockParameter`, for `UNIFORM_BLOCK_DATA_SIZE`.
    #[track_caller]
    pub fn get_active_uniform_block_parameter_i32(
        &self,
        program: Program,
        index: u32,
        parameter: u32,
    ) -> i32 {
        let command = Command::GetBlockParameter { program, index, parameter };
        self.look_up(command, program, |interface| interface.blocks[index as usize].size as i32)
    }

    /// WebGL's `getUniformIndices`.
    #[track_caller]
    pub fn get_uniform_indices(&self, program: Program, names: &[&str]) -> Vec<Option<u32>> {
        let command = Command::GetUniformIndices {
            program,
            names: names.iter().map(|name| name.to_string()).collect(),
        };
        let mut indices: Vec<_> = self.look_up(command, program, |interface| {
            names.iter().map(|name| interface.find_uniform(name).map(|(index, _)| index as u32)).collect()
        });
        indices.resize(names.len(), None);
        indices
    }

    /// WebGL's `getActiveUniforms`, for a block member's offset and strides. -1 outside a block.
    #[track_caller]
    pub fn get_active_uniforms_parameter(
        &self,
        program: Program,
        uniforms: &[u32],
        parameter: u32,
    ) -> Vec<i32> {
        let command = Command::GetActiveUniforms { program, indices: uniforms.to_vec(), parameter };
        self.look_up(command, program, |interface| {
            let answer = |index: &u32| match (interface.uniforms[*index as usize].member, parameter) {
                (None, _) => -1,
                (Some(member), glow::UNIFORM_OFFSET) => member.offset,
                (Some(member), glow::UNIFORM_ARRAY_STRIDE) => member.array_stride,
                (Some(member), _) => member.matrix_stride,
            };
            uniforms.iter().map(answer).collect()
        })
    }

    #[track_caller]
    fn look_up<T: Clone + Default + Into<Value>>(
        &self,
        command: Command,
        program: Program,
        answer: impl FnOnce(&Interface) -> T,
    ) -> T {
        self.ask(command, |machine| machine.state.programs.interface(program).map(answer).unwrap_or_default())
    }
}

/// The driver's log. Where the driver saw nothing wrong, our own errors stand in, in a browser's format.
fn info_log(driver_log: &str, diagnostics: &[Diagnostic]) -> String {
    if !driver_log.is_empty() {
        return driver_log.to_owned();
    }
    let line = |error: &Diagnostic| {
        format!(
            "ERROR: 0:{}: {}\n",
            error.place.as_ref().map_or(0, |place| place.line),
            error.message.get(Lang::En)
        )
    };
    diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).map(line).collect()
}

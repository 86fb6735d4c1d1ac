//! Compiles and links on the driver, and asks it which inputs it kept.

use glow::HasContext;

use super::Driver;
use crate::gl::{ActiveAttribute, ActiveBlock, ActiveUniform, BlockMember, Interface, Program, Shader, Type};
use crate::language::rewrite::{DRAW_ID, from_driver, to_driver};

impl Driver {
    /// Whether the text compiled, and the info log.
    pub fn compile(&self, shader: Shader, text: &str) -> (bool, String) {
        let (gl, shader) = (self.gl(), self.native(shader, glow::NativeShader));
        // SAFETY: the shader exists, and glow passes the text's length.
        unsafe {
            gl.shader_source(shader, text);
            gl.compile_shader(shader);
            (gl.get_shader_compile_status(shader), gl.get_shader_info_log(shader))
        }
    }

    /// Whether it ends loops after [`crate::language::turns::LLVMPIPE_TURNS`].
    pub fn cuts_loops(&self) -> bool {
        self.info().renderer.contains("llvmpipe")
    }

    /// The inputs if the program linked, and the info log.
    pub fn link(&self, program: Program) -> (Option<Interface>, String) {
        let (gl, program) = (self.gl(), self.native(program, glow::NativeProgram));
        // SAFETY: the program exists.
        unsafe {
            gl.link_program(program);
            (
                gl.get_program_link_status(program).then(|| self.interface(program)),
                from_driver(&gl.get_program_info_log(program)),
            )
        }
    }

    /// `name` must be one that [`Interface::find_uniform`] knows.
    pub(super) fn uniform_location(&self, program: Program, name: &str) -> Option<glow::UniformLocation> {
        let (gl, program) = (self.gl(), self.native(program, glow::NativeProgram));
        // SAFETY: the name came from the driver, so it holds no NUL.
        unsafe { gl.get_uniform_location(program, &to_driver(name)) }
    }

    fn interface(&self, program: glow::Program) -> Interface {
        let gl = self.gl();
        // SAFETY: the program is linked, and each index is below the count that the driver gave.
        unsafe {
            let attributes = (0..gl.get_active_attributes(program)).filter_map(|index| {
                let active = gl.get_active_attribute(program, index)?;
                // Built-in inputs such as `gl_VertexID` are listed too, with no location.
                let location = gl.get_attrib_location(program, &active.name)?;
                Some(ActiveAttribute {
                    name: from_driver(&active.name),
                    ty: Type::from_gl(active.atype),
                    location,
                })
            });
            let block_count = if self.has_es3() {
                gl.get_program_parameter_i32(program, glow::ACTIVE_UNIFORM_BLOCKS)
            } else {
                0
            };
            let blocks = (0..block_count as u32).map(|index| ActiveBlock {
                name: from_driver(&gl.get_active_uniform_block_name(program, index)),
                size: gl.get_active_uniform_block_parameter_i32(program, index, glow::UNIFORM_BLOCK_DATA_SIZE)
                    as usize,
            });
            let member = |index| {
                let ask = |parameter| gl.get_active_uniforms_parameter(program, &[index], parameter)[0];
                Some(BlockMember {
                    block: ask(glow::UNIFORM_BLOCK_INDEX).try_into().ok()?,
                    offset: ask(glow::UNIFORM_OFFSET),
                    array_stride: ask(glow::UNIFORM_ARRAY_STRIDE),
                    matrix_stride: ask(glow::UNIFORM_MATRIX_STRIDE),
                })
            };
            let uniforms = (0..gl.get_active_uniforms(program)).filter_map(|index| {
                let active = gl.get_active_uniform(program, index).filter(|active| active.name != DRAW_ID)?;
                let array = active.name.strip_suffix("[0]");
                Some(ActiveUniform {
                    name: from_driver(array.unwrap_or(&active.name)),
                    ty: Type::from_gl(active.utype),
                    array_length: array.map(|_| active.size as u32),
                    member: if block_count > 0 { member(index) } else { None },
                })
            });
            Interface {
                attributes: attributes.collect(),
                uniforms: uniforms.collect(),
                blocks: blocks.collect(),
            }
        }
    }
}

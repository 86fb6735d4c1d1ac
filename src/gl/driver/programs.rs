//! Compiles and links on the driver, and asks it which inputs it kept.

use glow::*;

use super::Driver;
use crate::gl::declared::Locations;
use crate::gl::interface::Captured;
use crate::gl::{ActiveAttribute, ActiveBlock, ActiveUniform, BlockMember, Interface, Program, Shader, Type};
use crate::language::rewrite::{DRAW_ID, from_driver, to_driver};

impl Driver {
    /// Whether the text compiled, and the info log.
    pub fn compile(&self, shader: Shader, text: &str) -> (bool, String) {
        let (gl, shader) = (self.gl(), self.native(shader, NativeShader));
        // SAFETY: the shader exists, and glow passes the text's length.
        unsafe {
            gl.shader_source(shader, text);
            gl.compile_shader(shader);
            (gl.get_shader_compile_status(shader), gl.get_shader_info_log(shader))
        }
    }

    /// That one ends loops after [`crate::language::turns::LLVMPIPE_TURNS`].
    pub fn is_llvmpipe(&self) -> bool {
        self.info().renderer.contains("llvmpipe")
    }

    /// The inputs if the program linked, and the info log.
    pub fn link(
        &self,
        program: Program,
        locations: &Locations,
        captures: Option<&(Vec<String>, u32)>,
    ) -> (Option<Interface>, String) {
        let (gl, program) = (self.gl(), self.native(program, NativeProgram));
        // SAFETY: the program exists, and no name holds a NUL.
        unsafe {
            locations
                .iter()
                .for_each(|(name, location)| gl.bind_attrib_location(program, *location, &to_driver(name)));
            if let Some((names, layout)) = captures {
                let names: Vec<String> =
                    names.iter().map(|name| to_driver(&name.escape_default().to_string())).collect();
                gl.transform_feedback_varyings(
                    program,
                    &names.iter().map(String::as_str).collect::<Vec<_>>(),
                    *layout,
                );
            }
            gl.link_program(program);
            let interface = gl.get_program_link_status(program).then(|| Interface {
                attributes: self.attributes(program),
                uniforms: self.uniforms(program),
                blocks: self.blocks(program),
                captured: self.captured(program, captures.map_or(&[], |(names, _)| names)),
                captures_separately: captures.is_some_and(|(_, layout)| *layout == SEPARATE_ATTRIBS),
                ..Interface::default()
            });
            (interface, from_driver(&gl.get_program_info_log(program)))
        }
    }

    /// For a program that has been linked while in use, since [`Self::cover`] may have put it aside.
    pub fn use_again(&self, program: Program) {
        // SAFETY: the program exists.
        unsafe { self.gl().use_program(Some(self.native(program, NativeProgram))) }
    }

    fn attributes(&self, program: NativeProgram) -> Vec<ActiveAttribute> {
        let gl = self.gl();
        // SAFETY: the program is linked, and each index is below the count that the driver gave.
        let attribute = |index| unsafe {
            let active = gl.get_active_attribute(program, index)?;
            // Built-in inputs such as `gl_VertexID` are listed too, with no location.
            let location = gl.get_attrib_location(program, &active.name)?;
            Some(ActiveAttribute {
                name: from_driver(&active.name),
                ty: Type::from_gl(active.atype)?,
                location,
                is_dropped: false,
            })
        };
        // SAFETY: as above.
        (0..unsafe { gl.get_active_attributes(program) }).filter_map(attribute).collect()
    }

    fn uniforms(&self, program: NativeProgram) -> Vec<ActiveUniform> {
        let gl = self.gl();
        // SAFETY: as for the attributes. Only ES 3 is asked about blocks.
        unsafe {
            let member = |index| {
                let ask = |parameter| gl.get_active_uniforms_parameter(program, &[index], parameter)[0];
                Some(BlockMember {
                    block: ask(UNIFORM_BLOCK_INDEX).try_into().ok()?,
                    offset: ask(UNIFORM_OFFSET),
                    array_stride: ask(UNIFORM_ARRAY_STRIDE),
                    matrix_stride: ask(UNIFORM_MATRIX_STRIDE),
                    is_row_major: ask(UNIFORM_IS_ROW_MAJOR) != 0,
                })
            };
            let uniform = |index| {
                let active = gl
                    .get_active_uniform(program, index)
                    .filter(|active| active.name != DRAW_ID && !active.name.starts_with("gl_"))?;
                let array = active.name.strip_suffix("[0]");
                Some(ActiveUniform {
                    name: from_driver(array.unwrap_or(&active.name)),
                    ty: Type::from_gl(active.utype)?,
                    array_length: array.map(|_| active.size as u32),
                    member: if self.has_es3() { member(index) } else { None },
                    is_dropped: false,
                })
            };
            (0..gl.get_active_uniforms(program)).filter_map(uniform).collect()
        }
    }

    fn blocks(&self, program: NativeProgram) -> Vec<ActiveBlock> {
        let gl = self.gl();
        // SAFETY: as for the uniforms.
        unsafe {
            let count =
                if self.has_es3() { gl.get_program_parameter_i32(program, ACTIVE_UNIFORM_BLOCKS) } else { 0 };
            let block = |index| {
                let ask = |parameter| gl.get_active_uniform_block_parameter_i32(program, index, parameter);
                ActiveBlock {
                    name: from_driver(&gl.get_active_uniform_block_name(program, index)),
                    size: ask(UNIFORM_BLOCK_DATA_SIZE) as usize,
                    is_read: [
                        UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER,
                        UNIFORM_BLOCK_REFERENCED_BY_FRAGMENT_SHADER,
                    ]
                    .map(|stage| ask(stage) != 0),
                    driver_index: index,
                }
            };
            (0..count as u32).map(block).collect()
        }
    }

    fn captured(&self, program: NativeProgram, names: &[String]) -> Vec<Captured> {
        let captured = |(name, index): (&String, u32)| {
            // SAFETY: the program linked with these names.
            let active = unsafe { self.gl().get_transform_feedback_varying(program, index)? };
            Some(Captured {
                name: name.clone(),
                ty: Type::from_gl(active.tftype)?,
                length: active.size.max(1) as u32,
            })
        };
        names.iter().zip(0..).filter_map(captured).collect()
    }
}

//! Questions about shaders, programs and uniforms.

use glow::*;

use super::Answers;
use crate::diagnostic::{Diagnostic, Lang};
use crate::gl::interface::subscripted;
use crate::gl::{Interface, Program, Scalar, Shader, Type, UniformLocation, Value, ViewKind, stage_name};
use crate::language::Stage;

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

fn active_info(name: String, ty: Type, size: u32) -> Value {
    Value::Record(vec![("name", name.into()), ("size", size.into()), ("type", Value::constant(ty.constant))])
}

impl Answers<'_> {
    fn interface(&self, program: Program) -> Option<&Interface> {
        self.state.programs.interface(program)
    }

    /// A browser's verdict, whatever the driver's.
    pub(super) fn shader_parameter(&self, shader: Shader, parameter: u32) -> Value {
        let held = &self.state.programs.shaders[&shader];
        match parameter {
            COMPILE_STATUS => (self.dry_run_calls.is_some()
                || held.compiled.as_ref().is_some_and(|compiled| compiled.succeeded))
            .into(),
            DELETE_STATUS => (!self.state.exists(shader.into())).into(),
            SHADER_TYPE => {
                Value::constant(if held.stage == Stage::Vertex { VERTEX_SHADER } else { FRAGMENT_SHADER })
            }
            _ => true.into(),
        }
    }

    pub(super) fn shader_log(&self, shader: Shader) -> String {
        let compiled = self.state.programs.shaders[&shader].compiled.as_ref();
        compiled.map(|compiled| info_log(&compiled.log, &compiled.diagnostics)).unwrap_or_default()
    }

    pub(super) fn shader_source(&self, shader: Shader) -> &str {
        self.state.programs.shaders[&shader].source.as_ref().map_or("", |source| source.text())
    }

    pub(super) fn translated_source(&self, shader: Shader) -> &str {
        self.state.programs.shaders[&shader].compiled.as_ref().map_or("", |compiled| &compiled.translated)
    }

    pub(super) fn precision_format(&self, shader_type: u32, precision: u32) -> Option<Value> {
        let format = self.driver.precision_format(shader_type, precision)?;
        let parts =
            [("rangeMin", format.range_min), ("rangeMax", format.range_max), ("precision", format.precision)];
        Some(Value::Record(parts.map(|(name, value)| (name, value.into())).into()))
    }

    pub(super) fn program_parameter(&self, program: Program, parameter: u32) -> Value {
        let (held, inputs) = (&self.state.programs.programs[&program], self.interface(program));
        let count = |list: fn(&Interface) -> usize| inputs.map_or(0, list).into();
        match parameter {
            LINK_STATUS => (self.dry_run_calls.is_some() || inputs.is_some()).into(),
            DELETE_STATUS => (!self.state.exists(program.into())).into(),
            VALIDATE_STATUS => held.is_validated.into(),
            ATTACHED_SHADERS => held.attached.len().into(),
            ACTIVE_ATTRIBUTES => count(Interface::attribute_count),
            ACTIVE_UNIFORMS => count(|inputs| inputs.uniforms.len()),
            ACTIVE_UNIFORM_BLOCKS => count(|inputs| inputs.blocks.len()),
            TRANSFORM_FEEDBACK_VARYINGS => count(|inputs| inputs.captured.len()),
            TRANSFORM_FEEDBACK_BUFFER_MODE => {
                let is_separate = inputs.is_some_and(|inputs| inputs.captures_separately);
                Value::constant(if is_separate { SEPARATE_ATTRIBS } else { INTERLEAVED_ATTRIBS })
            }
            _ => true.into(),
        }
    }

    pub(super) fn program_log(&self, program: Program) -> String {
        let Some(linked) = &self.state.programs.programs[&program].linked else { return String::new() };
        let failed = linked.shaders.iter().filter(|shader| !shader.succeeded);
        let failed =
            failed.map(|shader| format!("The {} did not compile.\n", stage_name(shader.stage).get(Lang::En)));
        failed.chain([info_log(&linked.log, &linked.diagnostics)]).collect()
    }

    /// The vertex shader first.
    pub(super) fn attached_shaders(&self, program: Program) -> Vec<Shader> {
        let programs = &self.state.programs;
        let mut attached = programs.programs[&program].attached.clone();
        attached.sort_by_key(|shader| programs.shaders[shader].stage != Stage::Vertex);
        attached
    }

    pub(super) fn active_attribute(&self, program: Program, index: u32) -> Option<Value> {
        let inputs = self.interface(program)?;
        let own = inputs.attributes.iter().map(|input| (&input.name, input.ty));
        let (name, ty) =
            own.chain(inputs.built_in.iter().map(|(name, ty)| (name, *ty))).nth(index as usize)?;
        Some(active_info(name.clone(), ty, 1))
    }

    pub(super) fn attribute_location(&self, program: Program, name: &str) -> Option<u32> {
        let Some(inputs) = self.interface(program) else {
            // Any number will do that no other attribute has been given.
            return self.dry_run_calls.map(|count| count as u32 + 1);
        };
        inputs.attributes.iter().find(|input| input.name == name).map(|input| input.location)
    }

    pub(super) fn output_location(&self, program: Program, name: &str) -> Option<u32> {
        let (name, element) = subscripted(name).filter(|_| !name.starts_with("gl_"))?;
        let output = self.interface(program)?.outputs.iter().find(|output| output.name == name)?;
        output.locations.clone().nth(element.unwrap_or(0) as usize)
    }

    pub(super) fn captured(&self, program: Program, index: u32) -> Option<Value> {
        let output = &self.interface(program)?.captured[index as usize];
        Some(active_info(output.name.clone(), output.ty, output.length))
    }

    pub(super) fn active_uniform(&self, program: Program, index: u32) -> Option<Value> {
        let uniform = &self.interface(program)?.uniforms[index as usize];
        let name = format!("{}{}", uniform.name, if uniform.array_length.is_some() { "[0]" } else { "" });
        Some(active_info(name, uniform.ty, uniform.array_length.unwrap_or(1)))
    }

    pub(super) fn uniform_location(&self, program: Program, name: &str) -> Option<UniformLocation> {
        self.state.programs.programs[&program].locations.get(name).copied()
    }

    pub(super) fn uniform(&self, location: UniformLocation) -> Value {
        let programs = &self.state.programs;
        let located = &programs.locations[&location];
        let (ty, stored) = (located.uniform().ty, &programs.programs[&located.program].values[located.index]);
        let first = located.element as usize * ty.components();
        let words: Vec<u32> =
            (first..first + ty.components()).map(|at| stored.as_ref().map_or(0, |words| words[at])).collect();
        match (ty.scalar, &words[..]) {
            (Scalar::Bool, [word]) => (*word != 0).into(),
            (Scalar::Bool, _) => words.iter().map(|word| *word != 0).collect::<Vec<_>>().into(),
            (Scalar::Float, [word]) => f32::from_bits(*word).into(),
            (scalar, [word]) => (scalar.decode(*word) as i64).into(),
            (scalar, _) => Value::array(scalar.view(), &words),
        }
    }

    pub(super) fn uniform_indices(&self, program: Program, names: &[String]) -> Vec<Option<usize>> {
        let index =
            |name: &String| self.interface(program)?.find_uniform(name).filter(|(_, element)| *element == 0);
        names.iter().map(|name| index(name).map(|(index, _)| index)).collect()
    }

    pub(super) fn members(&self, program: Program, indices: &[u32], parameter: u32) -> Vec<Value> {
        let uniforms = self.interface(program).map_or(&[][..], |inputs| &inputs.uniforms);
        let answer = |index: &u32| {
            let uniform = &uniforms[*index as usize];
            match (parameter, uniform.member) {
                (UNIFORM_TYPE, _) => Value::constant(uniform.ty.constant),
                (UNIFORM_SIZE, _) => uniform.array_length.unwrap_or(1).into(),
                (UNIFORM_IS_ROW_MAJOR, member) => member.is_some_and(|member| member.is_row_major).into(),
                (_, None) => (-1).into(),
                (UNIFORM_BLOCK_INDEX, Some(member)) => member.block.into(),
                (UNIFORM_OFFSET, Some(member)) => member.offset.into(),
                (UNIFORM_ARRAY_STRIDE, Some(member)) => member.array_stride.into(),
                (_, Some(member)) => member.matrix_stride.into(),
            }
        };
        indices.iter().map(answer).collect()
    }

    pub(super) fn block_index(&self, program: Program, name: &str) -> Option<usize> {
        let blocks = &self.interface(program)?.blocks;
        blocks.iter().position(|block| block.name == name || block.name.strip_suffix("[0]") == Some(name))
    }

    pub(super) fn block_name(&self, program: Program, index: u32) -> Option<&str> {
        Some(&self.interface(program)?.blocks[index as usize].name)
    }

    pub(super) fn block_parameter(&self, program: Program, index: u32, parameter: u32) -> Option<Value> {
        let inputs = self.interface(program)?;
        let block = &inputs.blocks[index as usize];
        // The elements of an array of blocks share the members of the first.
        let base = |at: u32| subscripted(&inputs.blocks[at as usize].name).map(|(base, _)| base);
        let members = inputs.uniforms.iter().zip(0u32..);
        let members = members
            .filter(|(uniform, _)| uniform.member.is_some_and(|member| base(member.block) == base(index)));
        let members: Vec<u32> = members.map(|(_, at)| at).collect();
        Some(match parameter {
            UNIFORM_BLOCK_BINDING => {
                self.state.programs.programs[&program].block_bindings[index as usize].into()
            }
            UNIFORM_BLOCK_DATA_SIZE => block.size.into(),
            UNIFORM_BLOCK_ACTIVE_UNIFORMS => members.len().into(),
            UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES => Value::array(ViewKind::Uint32, &members),
            UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER => block.is_read[0].into(),
            _ => block.is_read[1].into(),
        })
    }
}

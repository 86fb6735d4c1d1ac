//! One of a user's programs, and the uniforms that we keep up to date in it.

use std::sync::Arc;

use glow::{FRAGMENT_SHADER, VERTEX_SHADER};

use super::Inputs;
use super::conventions::{Input, transform};
use super::geometry::{self, Column};
use crate::gl::{self, ActiveUniform, Command, Gl, Linked, Site, UniformLocation};
use crate::scene::{Frame, Shaders};

pub struct Program {
    pub handle: gl::Program,
    pub linked: Arc<Linked>,
    /// Each with its index among the active uniforms.
    inputs: Vec<(usize, Option<UniformLocation>, Input)>,
    /// Each with its location.
    attributes: Vec<(Column, u32)>,
    vertex_count: i32,
    is_wgsl: bool,
}

impl Program {
    /// Builds it, and leaves it in use.
    pub fn new(gl: &Gl, shaders: &Shaders, inputs: &Inputs) -> Result<Self, String> {
        let is_wgsl = inputs.wgsl_blocks.is_some();
        let handle = gl.create_program()?;
        let mut logs = Vec::new();
        for (stage, source) in [(VERTEX_SHADER, &shaders.vertex), (FRAGMENT_SHADER, &shaders.fragment)] {
            let shader = gl.create_shader(stage)?;
            gl.shader_source(shader, source.text());
            gl.compile_shader(shader);
            if !gl.get_shader_compile_status(shader) {
                logs.push(gl.get_shader_info_log(shader));
            }
            gl.attach_shader(handle, shader);
        }
        if !logs.is_empty() {
            return Err(logs.concat());
        }
        gl.link_program(handle);
        let linked = gl.state().programs.programs.get(&handle).and_then(|program| program.linked.clone());
        let linked = linked.filter(|_| gl.get_program_link_status(handle));
        let linked = linked.ok_or_else(|| gl.get_program_info_log(handle))?;
        gl.use_program(Some(handle));

        let vertex_count = geometry::vertex_count(&shaders.vertex, !linked.interface.attributes.is_empty());
        let all = &linked.interface.attributes;
        let fed = |input| Some((Column::of(input, all)?, gl.get_attrib_location(handle, &input.name)?));
        let attributes = all.iter().filter_map(fed).collect();
        let mut program =
            Self { handle, linked: linked.clone(), inputs: Vec::new(), attributes, vertex_count, is_wgsl };
        for (index, uniform) in linked.interface.uniforms.iter().enumerate() {
            let side = usize::from(uniform.ty.columns);
            if uniform.member.is_some() || uniform.is_sampler() {
            } else if let Some(values) = inputs.tool().constant(&uniform.name) {
                program.set_once(gl, uniform, |_, component| values.get(component).copied().unwrap_or(1.0));
            } else if let Some(matrix) = transform(&uniform.name, inputs.quad()).filter(|_| side > 1) {
                let rows = uniform.ty.components() / side;
                program.set_once(gl, uniform, |_, cell| matrix[cell / rows][cell % rows]);
            } else if let Some(input) = Input::named(&uniform.name, is_wgsl).filter(|_| side == 1) {
                program.inputs.push((index, gl.get_uniform_location(handle, &uniform.name), input));
            }
        }
        Ok(program)
    }

    /// Sets a uniform of the program in use, from the value of each component of each element.
    pub fn set_once(&self, gl: &Gl, uniform: &ActiveUniform, value: impl Fn(usize, usize) -> f64) {
        set(gl, gl.get_uniform_location(self.handle, &uniform.name), uniform, value);
    }

    /// Points each attribute that we have data for at the quad.
    pub fn feed_attributes(&self, gl: &Gl) {
        self.attributes.iter().for_each(|(column, location)| column.feed(gl, *location));
    }

    pub fn draw(&self, gl: &Gl, frame: &Frame) {
        for (index, location, input) in &self.inputs {
            let values = input.values(frame, self.is_wgsl);
            set(gl, *location, &self.linked.interface.uniforms[*index], |_, component| values[component]);
        }
        geometry::draw(gl, self.vertex_count, frame);
    }
}

/// Makes whichever `uniform…` call the declared type needs.
#[track_caller]
fn set(
    gl: &Gl,
    location: Option<UniformLocation>,
    uniform: &ActiveUniform,
    value: impl Fn(usize, usize) -> f64,
) {
    let setter = uniform.ty.setter();
    let setter = if uniform.array_length.is_some() { setter.for_slice() } else { setter };
    let each = uniform.ty.components();
    let words =
        (0..uniform.word_count()).map(|index| uniform.ty.scalar.encode(value(index / each, index % each)));
    gl.submit_at(Command::Uniform { location, setter, words: words.collect() }, Site::caller());
}

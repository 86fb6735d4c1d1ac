//! Draws a user's shader: its passes, if it has any, and then the picture.

use glow::{FRAMEBUFFER, TEXTURE_2D, TEXTURE_CUBE_MAP, TEXTURE0};

use super::blocks::Blocks;
use super::conventions::{is_buffer_of, is_previous_frame};
use super::keyboard::Keyboard;
use super::program::Program;
use super::project::Origin;
use super::targets::{Extent, Holds, Target};
use super::{Inputs, geometry, images, port};
use crate::gl::{Gl, Scalar, Texture};
use crate::language::files::FACE_UNIFORM;
use crate::language::files::project::{Filter, Sampling};
use crate::picture::Picture;
use crate::scene::{Frame, Scene, Shaders, Text};

pub struct Sandbox {
    /// The passes, then the main program, each with its samplers by texture unit.
    programs: Vec<(Program, Vec<Sampler>)>,
    /// What the program of the same index draws into. The main one has one only if its picture is read.
    targets: Vec<Target>,
    keyboard: Option<Keyboard>,
    blends: bool,
    blocks: Blocks,
    remarks: Vec<Text>,
    renamed: Vec<String>,
}

#[derive(Clone)]
struct Sampler {
    name: String,
    reads: Reads,
    size: [f64; 2],
}

#[derive(Clone, Copy)]
enum Reads {
    /// With `TEXTURE_2D` or `TEXTURE_CUBE_MAP`.
    Texture(u32, Texture),
    /// The readers of one target may each sample it in their own way.
    Target(usize, Option<Sampling>),
    /// A kind of texture that we cannot supply. It still needs a unit of its own.
    Nothing,
}

/// What is at hand while the scene is set up.
struct Setup<'a> {
    gl: &'a Gl,
    shaders: &'a Shaders,
    frame: &'a Frame,
    inputs: &'a Inputs,
}

impl Sandbox {
    pub(super) fn new(gl: &Gl, shaders: &Shaders, frame: &Frame, inputs: &Inputs) -> Result<Self, String> {
        let (setup, is_wgsl) = (Setup { gl, shaders, frame, inputs }, inputs.wgsl_blocks.is_some());
        let main = Program::new(gl, shaders, inputs)?;
        let passes = shaders.passes.iter().map(|(_, pass)| Program::new(gl, pass, inputs));
        let mut programs: Vec<Program> = passes.collect::<Result<_, _>>()?;
        let target = |(index, program): (usize, &Program)| {
            let mut uniforms = program.linked.interface.uniforms.iter();
            let feeds_back =
                uniforms.any(|it| it.is_sampler() && setup.drawn_by(index, &it.name) == Some(index));
            Target::new(gl, frame, inputs.targets[index], feeds_back)
        };
        let mut sandbox = Self {
            targets: programs.iter().enumerate().map(target).collect::<Result<_, _>>()?,
            programs: Vec::new(),
            keyboard: None,
            blends: inputs.tool().blends,
            remarks: Vec::new(),
            renamed: inputs.renamed.clone(),
            blocks: Blocks::new(gl, main.handle, inputs.wgsl_blocks.as_deref().unwrap_or_default())?,
        };
        programs.push(main);
        if programs.iter().any(|program| !program.linked.interface.attributes.is_empty()) {
            geometry::upload_quad(gl, inputs.quad(), is_wgsl)?;
        }
        for (index, program) in programs.into_iter().enumerate() {
            let mut samplers = Vec::new();
            for uniform in &program.linked.interface.uniforms {
                let Scalar::Sampler(kind) = uniform.ty.scalar else { continue };
                let (reads, size) = sandbox.source_of(&setup, index, &uniform.name, kind)?;
                samplers.push(Sampler { name: uniform.name.clone(), reads, size });
            }
            describe_textures(gl, &program, &samplers, inputs);
            sandbox.programs.push((program, samplers));
        }
        Ok(sandbox)
    }

    fn source_of(
        &mut self,
        setup: &Setup,
        program: usize,
        name: &str,
        kind: u32,
    ) -> Result<(Reads, [f64; 2]), String> {
        let Setup { gl, frame, inputs, .. } = *setup;
        let wire = inputs.wire(program, name);
        if let Some(index) = setup.drawn_by(program, name) {
            if index == self.targets.len() {
                let own =
                    inputs.targets.get(index).copied().unwrap_or((Holds::picture_for(name), Extent::WHOLE));
                self.targets.push(Target::new(gl, frame, own, true)?);
            }
            let Frame { width, height, .. } = self.targets[index].extent.of(frame);
            if self.targets[index].kind == kind {
                return Ok((
                    Reads::Target(index, wire.map(|wire| wire.sampling)),
                    [width.into(), height.into()],
                ));
            }
        }
        let image = match wire.map(|wire| &wire.from) {
            Some(Origin::Keyboard) if kind == TEXTURE_2D => {
                let keyboard = self.keyboard.take().map_or_else(|| Keyboard::new(gl), Ok)?;
                gl.bind_texture(kind, Some(keyboard.texture));
                wire.inspect(|wire| {
                    images::sample(gl, kind, Sampling { filter: Filter::Nearest, ..wire.sampling })
                });
                return Ok((Reads::Texture(kind, self.keyboard.insert(keyboard).texture), Keyboard::SIZE));
            }
            Some(Origin::Picture(picture)) => Some(&**picture),
            _ => inputs.image(name),
        };
        let mut earlier = self.programs.iter().flat_map(|(_, samplers)| samplers);
        if let Some(shared) = earlier.find(|known| known.name == name && inputs.wires.is_empty()) {
            return Ok((shared.reads, shared.size));
        }
        let black = Picture::new(1, 1, vec![0, 0, 0, 255]);
        let picture = image.unwrap_or(&black);
        let sampling = wire.map_or_else(|| images::usual(gl, name, picture, inputs), |wire| wire.sampling);
        let reads = match kind {
            TEXTURE_2D => Reads::Texture(kind, images::upload(gl, picture, sampling)?),
            TEXTURE_CUBE_MAP => Reads::Texture(kind, images::upload_cube(gl, picture)?),
            _ => Reads::Nothing,
        };
        // Shaders test for a size of zero to see that there is no image.
        Ok((reads, image.map_or([0.0; 2], size_of)))
    }

    fn draw_with(&self, gl: &Gl, index: usize, frame: &Frame) {
        let (program, samplers) = &self.programs[index];
        gl.use_program(Some(program.handle));
        program.feed_attributes(gl);
        for (sampler, unit) in samplers.iter().zip(TEXTURE0..) {
            let (kind, texture, sampling) = match sampler.reads {
                Reads::Texture(kind, texture) => (kind, texture, None),
                Reads::Target(index, sampling) => {
                    (self.targets[index].kind, self.targets[index].latest(), sampling)
                }
                Reads::Nothing => continue,
            };
            gl.active_texture(unit);
            gl.bind_texture(kind, Some(texture));
            sampling.inspect(|sampling| images::sample(gl, kind, *sampling));
        }
        program.draw(gl, frame);
    }

    fn draw_into_target(&self, gl: &Gl, index: usize, frame: &Frame) {
        let (target, program) = (&self.targets[index], &self.programs[index].0);
        let sized = target.extent.of(frame);
        if target.extent != Extent::WHOLE {
            gl.viewport(0, 0, sized.width, sized.height);
        }
        let face_uniform =
            program.linked.interface.uniforms.iter().find(|uniform| uniform.name == FACE_UNIFORM);
        for (face, framebuffer) in target.faces().iter().enumerate() {
            gl.bind_framebuffer(FRAMEBUFFER, Some(*framebuffer));
            if let Some(uniform) = face_uniform {
                gl.use_program(Some(program.handle));
                program.set_once(gl, uniform, |_, _| face as f64);
            }
            self.draw_with(gl, index, &sized);
        }
        if target.extent != Extent::WHOLE {
            gl.viewport(0, 0, frame.width, frame.height);
        }
    }
}

impl Setup<'_> {
    /// The program whose drawing a sampler of this program reads, if it reads one.
    fn drawn_by(&self, program: usize, sampler: &str) -> Option<usize> {
        let passes = &self.shaders.passes;
        match self.inputs.wire(program, sampler).map(|wire| &wire.from) {
            Some(Origin::Program(index)) => Some(*index),
            Some(_) => None,
            None if self.inputs.image(sampler).is_some() => None,
            None => {
                let pass = passes.iter().position(|(pass, _)| is_buffer_of(sampler, pass));
                pass.or(is_previous_frame(sampler).then_some(passes.len()))
            }
        }
    }
}

fn size_of(image: &Picture) -> [f64; 2] {
    [image.width().into(), image.height().into()]
}

/// Sets each sampler to its unit, and `u_tex0Resolution` and its kin to their textures' sizes.
fn describe_textures(gl: &Gl, program: &Program, samplers: &[Sampler], inputs: &Inputs) {
    let size = |sampler: &str| {
        let read = samplers.iter().find(|known| known.name == sampler).map(|known| known.size);
        // A shader may ask for the size of an image that it never samples.
        let [width, height] = read.or(inputs.image(sampler).map(size_of))?;
        Some([width, height, 1.0, 1.0])
    };
    gl.use_program(Some(program.handle));
    for uniform in program.linked.interface.uniforms.iter().filter(|uniform| uniform.ty.columns == 1) {
        if let Some(unit) = samplers.iter().position(|sampler| sampler.name == uniform.name) {
            program.set_once(gl, uniform, |_, _| unit as f64);
        } else if uniform.name == "iChannelResolution" {
            let of_channel = |channel| size(&format!("iChannel{channel}")).unwrap_or([0.0; 4]);
            program.set_once(gl, uniform, |channel, component| of_channel(channel)[component]);
        } else if let Some(size) = uniform
            .name
            .strip_suffix("Resolution")
            .and_then(|sampler| size(sampler).or_else(|| size(&port::new_name(sampler))))
        {
            program.set_once(gl, uniform, |_, component| size[component]);
        }
    }
}

#[allow(refining_impl_trait)]
impl Scene for Sandbox {
    /// With no images or passes, for GLSL.
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        Self::new(gl, &Shaders { passes: Vec::new(), ..shaders.clone() }, frame, &Inputs::default())
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        if !self.renamed.is_empty() {
            let mut settings = frame.settings.clone();
            let moved = settings.iter_mut().filter(|setting| self.renamed.contains(&setting.name));
            moved.for_each(|setting| setting.name = port::new_name(&setting.name));
            gl.set_uniforms(settings);
        }
        self.blocks.update(gl, frame);
        self.remarks = self.blocks.remarks(frame);
        self.keyboard.iter_mut().for_each(|keyboard| keyboard.update(gl, frame));
        let main = self.programs.len() - 1;
        for index in 0..main {
            self.draw_into_target(gl, index, frame);
            self.targets[index].swap();
        }
        // The picture is drawn once to be kept and once to be shown, so the last draw is the user's own.
        if self.targets.len() > main {
            self.draw_into_target(gl, main, frame);
        }
        if !self.targets.is_empty() {
            gl.bind_framebuffer(FRAMEBUFFER, None);
        }
        if self.blends {
            gl.enable(glow::BLEND);
            gl.blend_func_separate(glow::SRC_ALPHA, glow::ZERO, glow::ONE, glow::ZERO);
        }
        self.draw_with(gl, main, frame);
        if self.blends {
            gl.disable(glow::BLEND);
        }
        self.targets[main..].iter_mut().for_each(Target::swap);
    }

    fn remarks(&self) -> Vec<Text> {
        self.remarks.clone()
    }
}

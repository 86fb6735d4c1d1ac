//! Draws a user's shader: its buffer passes, if it has any, and then the picture.

use glow::{FRAMEBUFFER, TEXTURE_2D, TEXTURE_CUBE_MAP, TEXTURE0};

use super::blocks::Blocks;
use super::program::Program;
use super::targets::{Holds, Target, is_buffer_of, is_previous_frame};
use super::{Inputs, geometry, images, port};
use crate::gl::{Gl, Scalar, Texture};
use crate::picture::Picture;
use crate::scene::{Frame, Scene, Shaders, Text};

pub struct Sandbox {
    main: Program,
    /// glslViewer's buffer passes. Each draws into the target of the same index.
    passes: Vec<Program>,
    /// One more than there are passes when the shader reads its own previous frame.
    targets: Vec<Target>,
    /// Each sampler, by texture unit.
    samplers: Vec<Sampler>,
    blocks: Blocks,
    remarks: Vec<Text>,
    renamed: Vec<String>,
}

struct Sampler {
    name: String,
    reads: Reads,
    size: [f64; 2],
}

enum Reads {
    Image(Texture),
    Cube(Texture),
    Target(usize),
    /// A kind of texture that we cannot supply. It still needs a unit of its own.
    Nothing,
}

impl Sandbox {
    pub(super) fn new(gl: &Gl, shaders: &Shaders, frame: &Frame, inputs: &Inputs) -> Result<Self, String> {
        let is_wgsl = inputs.wgsl_blocks.is_some();
        let main = Program::new(gl, shaders, is_wgsl)?;
        let passes = shaders.passes.iter().map(|(_, pass)| Program::new(gl, pass, is_wgsl));
        let passes: Vec<Program> = passes.collect::<Result<_, _>>()?;
        let target = |((name, _), pass): (&(String, Shaders), &Program)| {
            let feeds_back =
                pass.linked.interface.uniforms.iter().any(|uniform| is_buffer_of(&uniform.name, name));
            Target::new(gl, frame, Holds::Floats, feeds_back)
        };
        let mut sandbox = Self {
            targets: shaders.passes.iter().zip(&passes).map(target).collect::<Result<_, _>>()?,
            passes,
            samplers: Vec::new(),
            remarks: Vec::new(),
            renamed: inputs.renamed.clone(),
            blocks: Blocks::new(gl, main.handle, inputs.wgsl_blocks.as_deref().unwrap_or_default())?,
            main,
        };
        if sandbox.programs().any(|program| !program.linked.interface.attributes.is_empty()) {
            geometry::upload_quad(gl, is_wgsl)?;
        }
        let programs: Vec<_> = sandbox.programs().map(|program| program.linked.clone()).collect();
        for uniform in programs.iter().flat_map(|linked| &linked.interface.uniforms) {
            if uniform.is_sampler() && sandbox.samplers.iter().all(|known| known.name != uniform.name) {
                let (reads, size) = match uniform.ty.scalar {
                    Scalar::Sampler(target @ (TEXTURE_2D | TEXTURE_CUBE_MAP)) => {
                        sandbox.source_of(gl, &uniform.name, target, shaders, frame, inputs)?
                    }
                    _ => (Reads::Nothing, [0.0; 2]),
                };
                sandbox.samplers.push(Sampler { name: uniform.name.clone(), reads, size });
            }
        }
        sandbox.programs().for_each(|program| sandbox.describe_textures(gl, program, inputs));
        Ok(sandbox)
    }

    fn programs(&self) -> impl Iterator<Item = &Program> {
        self.passes.iter().chain([&self.main])
    }

    fn source_of(
        &mut self,
        gl: &Gl,
        sampler: &str,
        target: u32,
        shaders: &Shaders,
        frame: &Frame,
        inputs: &Inputs,
    ) -> Result<(Reads, [f64; 2]), String> {
        let image = inputs.images.iter().find(|(name, _)| name == sampler).map(|(_, picture)| &**picture);
        if image.is_none() && target == TEXTURE_2D && is_previous_frame(sampler) {
            let pass = shaders.passes.iter().position(|(pass, _)| is_buffer_of(sampler, pass));
            let index = pass.unwrap_or(self.passes.len());
            if index == self.targets.len() {
                self.targets.push(Target::new(gl, frame, Holds::picture_for(sampler), true)?);
            }
            return Ok((Reads::Target(index), [frame.width.into(), frame.height.into()]));
        }
        let black = Picture::new(1, 1, vec![0, 0, 0, 255]);
        let picture = image.unwrap_or(&black);
        let reads = match target {
            TEXTURE_2D => Reads::Image(images::upload(gl, sampler, picture, inputs.wgsl_blocks.is_some())?),
            _ => Reads::Cube(images::upload_cube(gl, picture)?),
        };
        // Shaders test for a size of zero to see that there is no image.
        Ok((reads, image.map_or([0.0; 2], |image| [image.width().into(), image.height().into()])))
    }

    /// Sets each sampler to its unit, and `u_tex0Resolution` and its kin to their textures' sizes.
    fn describe_textures(&self, gl: &Gl, program: &Program, inputs: &Inputs) {
        let size = |sampler: &str| {
            let read = self.samplers.iter().find(|known| known.name == sampler).map(|known| known.size);
            // A shader may ask for the size of an image that it never samples.
            let given = inputs.images.iter().find(|(name, _)| name == sampler);
            let [width, height] =
                read.or(given.map(|(_, image)| [image.width().into(), image.height().into()]))?;
            Some([width, height, 1.0, 1.0])
        };
        gl.use_program(Some(program.handle));
        for uniform in program.linked.interface.uniforms.iter().filter(|uniform| uniform.ty.columns == 1) {
            if let Some(unit) = self.samplers.iter().position(|sampler| sampler.name == uniform.name) {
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

    fn draw_with(&self, gl: &Gl, program: &Program, frame: &Frame) {
        gl.use_program(Some(program.handle));
        program.feed_attributes(gl);
        for (sampler, unit) in self.samplers.iter().zip(TEXTURE0..) {
            let (target, texture) = match sampler.reads {
                Reads::Image(texture) => (TEXTURE_2D, texture),
                Reads::Cube(texture) => (TEXTURE_CUBE_MAP, texture),
                Reads::Target(index) => (TEXTURE_2D, self.targets[index].latest()),
                Reads::Nothing => continue,
            };
            gl.active_texture(unit);
            gl.bind_texture(target, Some(texture));
        }
        program.draw(gl, frame);
    }
}

#[allow(refining_impl_trait)]
impl Scene for Sandbox {
    /// With no images, for GLSL.
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        Self::new(gl, shaders, frame, &Inputs::default())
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
        for index in 0..self.passes.len() {
            self.targets[index].bind(gl);
            self.draw_with(gl, &self.passes[index], frame);
            self.targets[index].swap();
        }
        // The picture is drawn once to be kept and once to be shown, so the last draw is the user's own.
        let kept = self.passes.len();
        if let Some(target) = self.targets.get(kept) {
            target.bind(gl);
            self.draw_with(gl, &self.main, frame);
        }
        if !self.targets.is_empty() {
            gl.bind_framebuffer(FRAMEBUFFER, None);
        }
        self.draw_with(gl, &self.main, frame);
        self.targets[kept..].iter_mut().for_each(Target::swap);
    }

    fn remarks(&self) -> Vec<Text> {
        self.remarks.clone()
    }
}

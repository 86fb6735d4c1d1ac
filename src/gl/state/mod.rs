//! A mirror of GL's state, worked out from the calls alone.

mod images;
mod pipeline;
mod programs;
mod vertices;

pub use images::{Attachment, Image, Images, Incomplete, TextureState};
pub use pipeline::Pipeline;
pub use programs::{ProgramState, Programs};
pub use vertices::{Attribute, Pointer, Vertices};

use super::{Call, Canvas, Limits, Object, ObjectKind, Outcome, Scalar, Texture};

#[derive(Clone, Debug)]
pub struct State {
    pub canvas: Canvas,
    pub limits: Limits,
    pub programs: Programs,
    pub vertices: Vertices,
    pub images: Images,
    pub pipeline: Pipeline,
}

/// One sampler of the program in use, and what it reads.
#[derive(Clone, Copy, Debug)]
pub struct Sampled<'a> {
    pub uniform: &'a str,
    pub unit: usize,
    pub target: u32,
    pub texture: Option<Texture>,
}

impl State {
    pub fn new(canvas: Canvas, limits: Limits) -> Self {
        let pipeline = Pipeline::new(canvas.width as i32, canvas.height as i32);
        let (programs, vertices, images) = Default::default();
        Self { canvas, limits, programs, vertices, images, pipeline }
    }

    /// Follows one call. A refused call changes nothing.
    #[inline]
    pub fn apply(&mut self, call: &Call) {
        if !matches!(call.outcome, Outcome::Refused(_)) {
            self.programs.apply(call);
            self.vertices.apply(&call.command);
            self.images.apply(&call.command);
            self.pipeline.apply(&call.command);
        }
    }

    /// Whether the object has been made and not deleted.
    pub fn exists(&self, object: Object) -> bool {
        match object.kind {
            ObjectKind::Shader | ObjectKind::Program | ObjectKind::UniformLocation => {
                self.programs.holds(object)
            }
            ObjectKind::Buffer | ObjectKind::VertexArray => self.vertices.holds(object),
            ObjectKind::Texture | ObjectKind::Framebuffer | ObjectKind::Renderbuffer => {
                self.images.holds(object)
            }
        }
    }

    /// What each sampler of the program in use reads.
    pub fn sampled(&self) -> impl Iterator<Item = Sampled<'_>> {
        self.programs.in_use().into_iter().flat_map(|program| program.samplers()).flat_map(
            move |(uniform, units)| {
                let Scalar::Sampler(target) = uniform.ty.scalar else { unreachable!("these are samplers") };
                units.iter().map(move |&unit| {
                    let unit = unit as usize;
                    Sampled { uniform: &uniform.name, unit, target, texture: self.images.bound(unit, target) }
                })
            },
        )
    }

    /// The size of what is being drawn into.
    pub fn target_size(&self) -> (i32, i32) {
        let attached = self.images.bound_framebuffer().and_then(|framebuffer| framebuffer.color);
        let image = attached.and_then(|attachment| self.images.image(attachment));
        image.map_or((self.canvas.width as i32, self.canvas.height as i32), |image| {
            (image.width, image.height)
        })
    }
}

//! The lives of objects. A deleted one lives on while something that was not bound at the time holds it.

use rustc_hash::FxHashSet;

use super::State;
use crate::gl::object::*;

/// Where an object is in its life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Life {
    /// Created, and never bound.
    #[default]
    New,
    Bound,
    Deleted,
}

impl State {
    fn life(&self, Object { kind, id }: Object) -> Option<Life> {
        let Self { programs, vertices, images, feedback, queries, .. } = self;
        match kind {
            ObjectKind::Buffer => Some(vertices.buffers.get(&Buffer(id))?.life),
            ObjectKind::Shader => Some(programs.shaders.get(&Shader(id))?.life),
            ObjectKind::Program => Some(programs.programs.get(&Program(id))?.life),
            ObjectKind::Texture => Some(images.textures.get(&Texture(id))?.life),
            ObjectKind::Framebuffer => Some(images.framebuffers.get(&Framebuffer(id))?.life),
            ObjectKind::Renderbuffer => Some(images.renderbuffers.get(&Renderbuffer(id))?.life),
            ObjectKind::VertexArray => Some(vertices.layout_of(VertexArray(id))?.life),
            ObjectKind::UniformLocation => {
                programs.locations.get(&UniformLocation(id)).and(Some(Life::Bound))
            }
            ObjectKind::Sampler => images.samplers.get(&Sampler(id)).and(Some(Life::Bound)),
            ObjectKind::Query => Some(queries.targets.get(&Query(id))?.map_or(Life::New, |_| Life::Bound)),
            ObjectKind::TransformFeedback => Some(feedback.objects.get(&TransformFeedback(id))?.life),
            ObjectKind::Fence => queries.fences.get(&Fence(id)).and(Some(Life::Bound)),
        }
    }

    /// Whether the object has been made and not deleted.
    #[inline]
    pub fn exists(&self, object: Object) -> bool {
        self.life(object).is_some_and(|life| life != Life::Deleted)
    }

    /// Whether it exists, or has been deleted and may still be in use.
    pub fn holds(&self, object: Object) -> bool {
        self.life(object).is_some()
    }

    /// Most objects count as such only from their first binding.
    pub fn was_bound(&self, object: Object) -> bool {
        self.life(object) == Some(Life::Bound)
    }

    pub(super) fn create(&mut self, Object { kind, id }: Object) {
        let Self { programs, vertices, images, feedback, queries, .. } = self;
        match kind {
            ObjectKind::Buffer => _ = vertices.buffers.insert(Buffer(id), Default::default()),
            ObjectKind::Program => programs.create(Program(id)),
            ObjectKind::Texture => _ = images.textures.insert(Texture(id), Default::default()),
            ObjectKind::Framebuffer => _ = images.framebuffers.insert(Framebuffer(id), Default::default()),
            ObjectKind::Renderbuffer => _ = images.renderbuffers.insert(Renderbuffer(id), Default::default()),
            ObjectKind::VertexArray => _ = vertices.unbound.insert(Some(VertexArray(id)), Default::default()),
            ObjectKind::Sampler => _ = images.samplers.insert(Sampler(id), Default::default()),
            ObjectKind::Query => _ = queries.targets.insert(Query(id), None),
            ObjectKind::TransformFeedback => {
                _ = feedback.objects.insert(TransformFeedback(id), Default::default())
            }
            ObjectKind::Fence => _ = queries.fences.insert(Fence(id)),
            ObjectKind::Shader | ObjectKind::UniformLocation => {}
        }
    }

    pub(super) fn delete(&mut self, object @ Object { kind, id }: Object) {
        if !self.exists(object) {
            return;
        }
        let Self { programs, vertices, images, feedback, queries, .. } = self;
        match kind {
            ObjectKind::Buffer => {
                vertices.delete_buffer(Buffer(id));
                feedback
                    .bound_mut()
                    .ranges
                    .iter_mut()
                    .for_each(|range| _ = range.take_if(|range| range.buffer.0 == id));
            }
            ObjectKind::Shader => programs.delete_shader(Shader(id)),
            ObjectKind::Program => programs.delete(Program(id)),
            ObjectKind::Texture | ObjectKind::Renderbuffer => images.delete_image(object),
            ObjectKind::Framebuffer => images.delete_framebuffer(Framebuffer(id)),
            ObjectKind::VertexArray => vertices.delete_vertex_array(VertexArray(id)),
            ObjectKind::Sampler => images.delete_sampler(Sampler(id)),
            ObjectKind::Query => queries.delete(Query(id)),
            ObjectKind::TransformFeedback => feedback.delete(TransformFeedback(id)),
            ObjectKind::Fence => _ = queries.fences.remove(&Fence(id)),
            ObjectKind::UniformLocation => {}
        }
        if matches!(kind, ObjectKind::Buffer | ObjectKind::Texture | ObjectKind::Renderbuffer) {
            self.deleted.0.push(object);
        }
        // Looking through every holder at each deletion would take quadratic time.
        let holders =
            self.vertices.unbound.len() + self.images.framebuffers.len() + self.feedback.objects.len();
        if self.deleted.0.len() > 2 * self.deleted.1 + holders / 16 {
            self.free_unheld();
        }
    }

    fn free_unheld(&mut self) {
        let Self { vertices, images, feedback, deleted: (deleted, held_before), .. } = self;
        let layouts = vertices.unbound.values().chain([&vertices.layout]);
        let buffers = layouts.flat_map(|layout| layout.buffers());
        let buffers = buffers.chain(feedback.all().flat_map(|feedback| feedback.buffers()));
        let attached = images.framebuffers.values().flat_map(|framebuffer| framebuffer.attachments());
        let held: FxHashSet<Object> = buffers
            .map(Object::from)
            .chain(attached.filter_map(|(_, attachment)| attachment.object()))
            .collect();
        for Object { kind, id } in deleted.extract_if(.., |object| !held.contains(object)) {
            match kind {
                ObjectKind::Buffer => _ = vertices.buffers.remove(&Buffer(id)),
                ObjectKind::Texture => _ = images.textures.remove(&Texture(id)),
                _ => _ = images.renderbuffers.remove(&Renderbuffer(id)),
            }
        }
        *held_before = deleted.len();
    }
}

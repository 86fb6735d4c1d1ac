//! Creating and deleting.

use glow::*;

use super::{Driver, OutOfMemory};
use crate::gl::features::WEBGL1;
use crate::gl::{Object, ObjectKind, State};

impl Driver {
    pub(super) fn create(&mut self, _: &State, object: Object, shader_type: u32) -> Result<(), OutOfMemory> {
        let gl = self.gl();
        // SAFETY: the rules keep from ES 2 the kinds that it lacks.
        let name = unsafe {
            match object.kind {
                ObjectKind::Buffer => gl.create_buffer().map(|native| native.0),
                ObjectKind::Shader => gl.create_shader(shader_type).map(|native| native.0),
                ObjectKind::Program => gl.create_program().map(|native| native.0),
                ObjectKind::Texture => gl.create_texture().map(|native| native.0),
                ObjectKind::Framebuffer => gl.create_framebuffer().map(|native| native.0),
                ObjectKind::Renderbuffer => gl.create_renderbuffer().map(|native| native.0),
                ObjectKind::VertexArray => gl.create_vertex_array().map(|native| native.0),
                ObjectKind::Sampler => gl.create_sampler().map(|native| native.0),
                ObjectKind::Query => gl.create_query().map(|native| native.0),
                ObjectKind::TransformFeedback => gl.create_transform_feedback().map(|native| native.0),
                ObjectKind::UniformLocation | ObjectKind::Fence => return Ok(()),
            }
        };
        self.names.insert(object, name.map_err(|_| OutOfMemory)?);
        Ok(())
    }

    pub(super) fn delete(&mut self, state: &State, object: Object) {
        if !state.exists(object) {
            return;
        }
        if matches!(object.kind, ObjectKind::Shader | ObjectKind::Program) {
            return self.deleted.push(object);
        }
        if let Some(target) = object.handle().and_then(|query| state.queries.counts_on(query)) {
            self.end_query(state, target);
        }
        object.handle().into_iter().for_each(|buffer| self.release_ranges(buffer));
        object.handle().into_iter().for_each(|texture| _ = self.swizzled.remove(&texture));
        self.destroy(object);
    }

    fn destroy(&mut self, object: Object) {
        let Some(name) = self.names.remove(&object) else { return };
        let gl = self.gl();
        // SAFETY: the object exists.
        unsafe {
            match object.kind {
                ObjectKind::Buffer => gl.delete_buffer(NativeBuffer(name)),
                ObjectKind::Shader => gl.delete_shader(NativeShader(name)),
                ObjectKind::Program => gl.delete_program(NativeProgram(name)),
                ObjectKind::Texture => gl.delete_texture(NativeTexture(name)),
                ObjectKind::Renderbuffer => gl.delete_renderbuffer(NativeRenderbuffer(name)),
                ObjectKind::Framebuffer => gl.delete_framebuffer(NativeFramebuffer(name)),
                ObjectKind::VertexArray => gl.delete_vertex_array(NativeVertexArray(name)),
                ObjectKind::Sampler => gl.delete_sampler(NativeSampler(name)),
                ObjectKind::Query => gl.delete_query(NativeQuery(name)),
                ObjectKind::TransformFeedback => gl.delete_transform_feedback(NativeTransformFeedback(name)),
                ObjectKind::UniformLocation | ObjectKind::Fence => {}
            }
        }
    }

    /// Where a deletion unbinds its object, our stand-in for the default is bound again.
    pub(super) fn follow_deletion(&mut self, state: &State, object: Object) {
        match object.kind {
            ObjectKind::Framebuffer => self.bind_own_framebuffers(state),
            ObjectKind::VertexArray => self.bind_vertex_array(state, state.vertices.vertex_array),
            ObjectKind::Texture | ObjectKind::Renderbuffer if state.has(WEBGL1) => {
                self.follow_attachment(state, FRAMEBUFFER, DEPTH_STENCIL_ATTACHMENT);
            }
            // A program that marks no frames has them freed here, less and less often while they stay in use.
            ObjectKind::Shader | ObjectKind::Program if self.deleted.len().is_power_of_two() => {
                self.free(state)
            }
            _ => {}
        }
    }

    /// Lets go of the shaders, programs and locations that the mirror has.
    pub fn free(&mut self, state: &State) {
        let freed: Vec<Object> = self.deleted.extract_if(.., |object| !state.holds(*object)).collect();
        freed.into_iter().for_each(|object| self.destroy(object));
        if self.locations.len() > 2 * state.programs.locations.len() {
            self.locations.retain(|location, _| state.programs.locations.contains_key(location));
        }
    }
}

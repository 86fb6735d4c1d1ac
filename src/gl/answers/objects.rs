//! Questions about buffers, attributes, textures, framebuffers, queries and fences.

use glow::*;

use super::Answers;
use crate::gl::constants::{COMPARE_MODES, FRAMEBUFFER_STATUSES, indexed_target};
use crate::gl::features::WEBGL1;
use crate::gl::formats::{Format, Kind};
use crate::gl::state::{Attachment, Sampling};
use crate::gl::{Fence, Object, ObjectKind, Query, Sampler, Value, ViewKind};

fn sampling_parameter(sampling: &Sampling, parameter: u32) -> Value {
    match parameter {
        TEXTURE_MIN_FILTER => Value::constant(sampling.min_filter),
        TEXTURE_MAG_FILTER => Value::constant(sampling.mag_filter),
        TEXTURE_WRAP_S => Value::constant(sampling.wrap[0]),
        TEXTURE_WRAP_T => Value::constant(sampling.wrap[1]),
        TEXTURE_WRAP_R => Value::constant(sampling.wrap[2]),
        TEXTURE_MIN_LOD => sampling.lod[0].into(),
        TEXTURE_MAX_LOD => sampling.lod[1].into(),
        TEXTURE_COMPARE_MODE => Value::Constant(sampling.compare_mode, &COMPARE_MODES),
        TEXTURE_COMPARE_FUNC => Value::constant(sampling.compare_func),
        _ => sampling.anisotropy.into(),
    }
}

impl Answers<'_> {
    pub(super) fn is(&self, object: Object) -> bool {
        match object.kind {
            ObjectKind::Shader | ObjectKind::Program => self.state.holds(object),
            _ => self.state.was_bound(object),
        }
    }

    pub(super) fn buffer_parameter(&self, target: u32, parameter: u32) -> Option<Value> {
        let buffer = self.state.vertices.bound(target)?;
        Some(match parameter {
            BUFFER_SIZE => self.state.vertices.data(buffer).len().into(),
            _ => Value::constant(self.state.vertices.buffers[&buffer].usage.unwrap_or(STATIC_DRAW)),
        })
    }

    pub(super) fn indexed_parameter(&self, parameter: u32, index: u32) -> Value {
        let range = self.state.range(indexed_target(parameter), index);
        match parameter {
            UNIFORM_BUFFER_START | TRANSFORM_FEEDBACK_BUFFER_START => {
                range.map_or(0, |range| range.offset).into()
            }
            UNIFORM_BUFFER_SIZE | TRANSFORM_FEEDBACK_BUFFER_SIZE => {
                range.and_then(|range| range.size).unwrap_or(0).into()
            }
            _ => range.map(|range| range.buffer).into(),
        }
    }

    pub(super) fn attribute_parameter(&self, index: u32, parameter: u32) -> Value {
        let vertices = &self.state.vertices;
        let (attribute, constant) =
            (vertices.layout.attributes[index as usize], vertices.constants[index as usize]);
        let (pointer, constant) = (attribute.pointer, constant.unwrap_or_default());
        match parameter {
            VERTEX_ATTRIB_ARRAY_ENABLED => attribute.enabled.into(),
            VERTEX_ATTRIB_ARRAY_DIVISOR => attribute.divisor.into(),
            VERTEX_ATTRIB_ARRAY_BUFFER_BINDING => pointer.and_then(|pointer| pointer.buffer).into(),
            VERTEX_ATTRIB_ARRAY_SIZE => pointer.map_or(4, |pointer| pointer.size).into(),
            VERTEX_ATTRIB_ARRAY_STRIDE => pointer.map_or(0, |pointer| pointer.given_stride).into(),
            VERTEX_ATTRIB_ARRAY_POINTER => pointer.map_or(0, |pointer| pointer.offset).into(),
            VERTEX_ATTRIB_ARRAY_TYPE => Value::constant(pointer.map_or(FLOAT, |pointer| pointer.data_type)),
            VERTEX_ATTRIB_ARRAY_NORMALIZED => pointer.is_some_and(|pointer| pointer.normalized).into(),
            VERTEX_ATTRIB_ARRAY_INTEGER => pointer.is_some_and(|pointer| pointer.integer).into(),
            _ => Value::array(constant.scalar.view(), &constant.words),
        }
    }

    pub(super) fn texture_parameter(&self, target: u32, parameter: u32) -> Option<Value> {
        let texture = self.state.images.active_texture(target)?;
        Some(match parameter {
            TEXTURE_BASE_LEVEL => texture.base_level.into(),
            TEXTURE_MAX_LEVEL => texture.max_level.into(),
            TEXTURE_IMMUTABLE_FORMAT => texture.fixed_levels.is_some().into(),
            TEXTURE_IMMUTABLE_LEVELS => texture.fixed_levels.unwrap_or(0).into(),
            _ => sampling_parameter(&texture.sampling, parameter),
        })
    }

    pub(super) fn sampler_parameter(&self, sampler: Sampler, parameter: u32) -> Value {
        sampling_parameter(&self.state.images.samplers[&sampler], parameter)
    }

    pub(super) fn renderbuffer_parameter(&self, parameter: u32) -> Option<Value> {
        let image = self.state.images.renderbuffers[&self.state.images.renderbuffer?].image;
        Some(match (parameter, image) {
            (RENDERBUFFER_INTERNAL_FORMAT, _) => {
                Value::constant(image.map_or(RGBA4, |image| image.format.internal))
            }
            (_, None) => 0.into(),
            (RENDERBUFFER_WIDTH, Some(image)) => image.width.into(),
            (RENDERBUFFER_HEIGHT, Some(image)) => image.height.into(),
            (RENDERBUFFER_SAMPLES, Some(image)) => image.samples.into(),
            (_, Some(image)) => image.format.bits[(parameter - RENDERBUFFER_RED_SIZE) as usize].into(),
        })
    }

    pub(super) fn sample_counts(&self, internal: u32) -> Value {
        let is_possible = |format: &Format| {
            format.is_sized() && (format.shader_kind() == Kind::Float || !format.is_color())
        };
        let most = Format::sized(internal)
            .filter(|format| is_possible(format))
            .map_or(0, |_| self.state.limits.samples);
        Value::array(
            ViewKind::Int32,
            &[16, 8, 4].into_iter().filter(|count| *count <= most).collect::<Vec<_>>(),
        )
    }

    pub(super) fn framebuffer_status(&self, target: u32) -> Value {
        let framebuffer = self.state.images.framebuffer_at(target);
        let status = match self.state.framebuffer_status(framebuffer).0 {
            FRAMEBUFFER_COMPLETE => self.driver.framebuffer_status(framebuffer, target),
            status => status,
        };
        Value::Constant(status, &FRAMEBUFFER_STATUSES)
    }

    pub(super) fn attachment_parameter(&self, target: u32, point: u32, parameter: u32) -> Value {
        let images = &self.state.images;
        let held = images.frame(images.framebuffer_at(target));
        let attachment = if point == DEPTH_STENCIL_ATTACHMENT && !self.state.has(WEBGL1) {
            held.depth()
        } else {
            held.at(point)
        };
        let format = attachment.and_then(|attachment| images.image(attachment)).map(|image| image.format);
        let (face, level, layer) = match attachment {
            Some(Attachment::Texture { target, level, layer, .. }) => (target, level, layer),
            _ => (NONE, 0, 0),
        };
        match parameter {
            FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE => Value::constant(match attachment {
                None => NONE,
                Some(Attachment::Texture { .. }) => TEXTURE,
                Some(Attachment::Renderbuffer(_)) => RENDERBUFFER,
                Some(Attachment::CanvasColor | Attachment::CanvasDepth) => FRAMEBUFFER_DEFAULT,
            }),
            FRAMEBUFFER_ATTACHMENT_OBJECT_NAME => attachment.and_then(Attachment::object).into(),
            FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL => level.into(),
            FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER => layer.into(),
            FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE => {
                Value::constant(if crate::gl::state::faces(TEXTURE_CUBE_MAP).contains(&face) {
                    face
                } else {
                    NONE
                })
            }
            FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING => {
                Value::constant(if format.is_some_and(Format::is_srgb) { SRGB } else { LINEAR })
            }
            FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE => {
                Value::constant(format.map_or(NONE, |format| match format.kind {
                    Kind::Unit => UNSIGNED_NORMALIZED,
                    Kind::Signed => SIGNED_NORMALIZED,
                    Kind::Float => FLOAT,
                    Kind::Int => INT,
                    Kind::Uint => UNSIGNED_INT,
                }))
            }
            _ => {
                let channel = (parameter - FRAMEBUFFER_ATTACHMENT_RED_SIZE) as usize;
                // The canvas's depth and stencil share an image, but each tells only of itself.
                let is_other = [(DEPTH, 5), (STENCIL, 4)].contains(&(point, channel));
                format.filter(|_| !is_other).map_or(0, |format| format.bits[channel]).into()
            }
        }
    }

    pub(super) fn current_query(&self, target: u32) -> Option<Query> {
        self.state.queries.current(target)
    }

    pub(super) fn query_parameter(&self, query: Query, parameter: u32) -> Value {
        let is_available = !self.unsettled.contains(&query.into());
        match parameter {
            QUERY_RESULT_AVAILABLE => is_available.into(),
            _ => if is_available { self.driver.query_result(query) } else { 0 }.into(),
        }
    }

    pub(super) fn wait(&self, fence: Fence) -> Value {
        if self.unsettled.contains(&fence.into()) {
            return Value::constant(TIMEOUT_EXPIRED);
        }
        self.driver.finish();
        Value::constant(ALREADY_SIGNALED)
    }

    pub(super) fn fence_parameter(&self, fence: Fence, parameter: u32) -> Value {
        match parameter {
            OBJECT_TYPE => Value::constant(SYNC_FENCE),
            SYNC_STATUS => {
                Value::constant(if self.unsettled.contains(&fence.into()) { UNSIGNALED } else { SIGNALED })
            }
            SYNC_CONDITION => Value::constant(SYNC_GPU_COMMANDS_COMPLETE),
            _ => 0.into(),
        }
    }
}

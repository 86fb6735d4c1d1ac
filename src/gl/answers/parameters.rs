//! `getParameter`.

use glow::*;

use super::Answers;
use crate::gl::constants::webgl::*;
use crate::gl::constants::{self, CAPABILITIES, Group};
use crate::gl::features::{NEITHER, WEBGL1};
use crate::gl::state::Capture;
use crate::gl::{Value, ViewKind};

fn floats(numbers: &[f32]) -> Value {
    Value::array(ViewKind::Float32, numbers)
}

fn of(group: &'static Group, value: u32) -> Value {
    Value::Constant(value, group)
}

impl Answers<'_> {
    pub(super) fn parameter(&self, parameter: u32) -> Value {
        (self.setting(parameter))
            .or_else(|| self.stencil(parameter))
            .or_else(|| self.binding(parameter))
            .or_else(|| self.of_framebuffer(parameter))
            .or_else(|| self.pixel_store(parameter))
            .unwrap_or_else(|| self.of_device(parameter))
    }

    fn setting(&self, parameter: u32) -> Option<Value> {
        let pipeline = &self.state.pipeline;
        let factor = |index: usize| of(&constants::SOURCE_FACTORS, pipeline.blend_factors[index]);
        Some(match parameter {
            _ if CAPABILITIES.needs(parameter) != NEITHER => pipeline.is_enabled(parameter).into(),
            VIEWPORT => Value::array(ViewKind::Int32, &pipeline.viewport),
            SCISSOR_BOX => Value::array(ViewKind::Int32, &pipeline.scissor),
            COLOR_CLEAR_VALUE => floats(&pipeline.clear_color),
            DEPTH_CLEAR_VALUE => pipeline.clear_depth.clamp(0.0, 1.0).into(),
            STENCIL_CLEAR_VALUE => pipeline.clear_stencil.into(),
            COLOR_WRITEMASK => pipeline.color_mask.to_vec().into(),
            DEPTH_WRITEMASK => pipeline.depth_mask.into(),
            DEPTH_FUNC => Value::constant(pipeline.depth_func),
            DEPTH_RANGE => floats(&pipeline.depth_range),
            CULL_FACE_MODE => Value::constant(pipeline.cull_face),
            FRONT_FACE => Value::constant(pipeline.front_face),
            LINE_WIDTH => pipeline.line_width.into(),
            POLYGON_OFFSET_FACTOR => pipeline.polygon_offset[0].into(),
            POLYGON_OFFSET_UNITS => pipeline.polygon_offset[1].into(),
            SAMPLE_COVERAGE_VALUE => pipeline.sample_coverage.0.into(),
            SAMPLE_COVERAGE_INVERT => pipeline.sample_coverage.1.into(),
            BLEND_COLOR => floats(&pipeline.blend_color),
            BLEND_SRC_RGB => factor(0),
            BLEND_DST_RGB => factor(1),
            BLEND_SRC_ALPHA => factor(2),
            BLEND_DST_ALPHA => factor(3),
            BLEND_EQUATION_RGB => Value::constant(pipeline.blend_equations[0]),
            BLEND_EQUATION_ALPHA => Value::constant(pipeline.blend_equations[1]),
            GENERATE_MIPMAP_HINT => Value::constant(pipeline.hints[0]),
            FRAGMENT_SHADER_DERIVATIVE_HINT => Value::constant(pipeline.hints[1]),
            _ => return None,
        })
    }

    fn stencil(&self, parameter: u32) -> Option<Value> {
        const NAMES: [[u32; 7]; 2] = [
            [
                STENCIL_FUNC,
                STENCIL_REF,
                STENCIL_VALUE_MASK,
                STENCIL_WRITEMASK,
                STENCIL_FAIL,
                STENCIL_PASS_DEPTH_FAIL,
                STENCIL_PASS_DEPTH_PASS,
            ],
            [
                STENCIL_BACK_FUNC,
                STENCIL_BACK_REF,
                STENCIL_BACK_VALUE_MASK,
                STENCIL_BACK_WRITEMASK,
                STENCIL_BACK_FAIL,
                STENCIL_BACK_PASS_DEPTH_FAIL,
                STENCIL_BACK_PASS_DEPTH_PASS,
            ],
        ];
        NAMES.iter().zip(self.state.pipeline.stencil).find_map(|(names, face)| {
            Some(match names.iter().position(|name| *name == parameter)? {
                0 => Value::constant(face.test.0),
                1 => face.test.1.into(),
                2 => face.test.2.into(),
                3 => face.write_mask.into(),
                action => of(&constants::STENCIL_ACTIONS, face.actions[action - 4]),
            })
        })
    }

    fn binding(&self, parameter: u32) -> Option<Value> {
        let (vertices, images, feedback) = (&self.state.vertices, &self.state.images, &self.state.feedback);
        Some(match parameter {
            CURRENT_PROGRAM => self.state.programs.current.into(),
            VERTEX_ARRAY_BINDING => vertices.vertex_array.into(),
            ARRAY_BUFFER_BINDING => vertices.bound(ARRAY_BUFFER).into(),
            ELEMENT_ARRAY_BUFFER_BINDING => vertices.bound(ELEMENT_ARRAY_BUFFER).into(),
            UNIFORM_BUFFER_BINDING => vertices.bound(UNIFORM_BUFFER).into(),
            COPY_READ_BUFFER_BINDING | COPY_WRITE_BUFFER_BINDING => vertices.bound(parameter).into(),
            PIXEL_PACK_BUFFER_BINDING => vertices.bound(PIXEL_PACK_BUFFER).into(),
            PIXEL_UNPACK_BUFFER_BINDING => vertices.bound(PIXEL_UNPACK_BUFFER).into(),
            TRANSFORM_FEEDBACK_BUFFER_BINDING => vertices.bound(TRANSFORM_FEEDBACK_BUFFER).into(),
            TRANSFORM_FEEDBACK_BINDING => feedback.current.into(),
            TRANSFORM_FEEDBACK_ACTIVE => (feedback.bound().capture != Capture::Off).into(),
            TRANSFORM_FEEDBACK_PAUSED => (feedback.bound().capture == Capture::Paused).into(),
            ACTIVE_TEXTURE => Value::constant(TEXTURE0 + images.active_unit as u32),
            TEXTURE_BINDING_2D => images.active(TEXTURE_2D).into(),
            TEXTURE_BINDING_CUBE_MAP => images.active(TEXTURE_CUBE_MAP).into(),
            TEXTURE_BINDING_3D => images.active(TEXTURE_3D).into(),
            TEXTURE_BINDING_2D_ARRAY => images.active(TEXTURE_2D_ARRAY).into(),
            SAMPLER_BINDING => images.unit(images.active_unit).sampler.into(),
            RENDERBUFFER_BINDING => images.renderbuffer.into(),
            FRAMEBUFFER_BINDING => images.framebuffer.into(),
            READ_FRAMEBUFFER_BINDING => images.read_framebuffer.into(),
            _ => return None,
        })
    }

    fn of_framebuffer(&self, parameter: u32) -> Option<Value> {
        let images = &self.state.images;
        let drawn = images.frame(images.framebuffer);
        let bits = |attachment: Option<_>, channel: u32| {
            attachment
                .and_then(|attachment| images.image(attachment))
                .map_or(0, |image| image.format.bits[channel as usize])
        };
        let buffer = |framebuffer: Option<_>, index: Option<usize>| {
            let own =
                index.map_or(NONE, |index| framebuffer.map_or(BACK, |_| COLOR_ATTACHMENT0 + index as u32));
            of(&constants::COLOR_BUFFERS, own)
        };
        let read_as = || images.read_color().map(|image| image.format.also_read_as(self.state.features));
        let is_complete = || self.state.framebuffer_status(images.framebuffer).0 == FRAMEBUFFER_COMPLETE;
        let samples = || if is_complete() { images.samples(images.framebuffer) } else { 0 };
        Some(match parameter {
            RED_BITS..=ALPHA_BITS => {
                bits(drawn.colors.iter().find_map(|color| *color), parameter - RED_BITS).into()
            }
            DEPTH_BITS => bits(drawn.depth(), 4).into(),
            STENCIL_BITS => bits(drawn.stencil(), 5).into(),
            SAMPLES => samples().into(),
            SAMPLE_BUFFERS => samples().min(1).into(),
            READ_BUFFER => buffer(images.read_framebuffer, images.frame(images.read_framebuffer).reads),
            DRAW_BUFFER0..=DRAW_BUFFER7 => buffer(
                images.framebuffer,
                Some((parameter - DRAW_BUFFER0) as usize).filter(|index| drawn.draws[*index]),
            ),
            IMPLEMENTATION_COLOR_READ_FORMAT => Value::constant(read_as()?.0),
            IMPLEMENTATION_COLOR_READ_TYPE => Value::constant(read_as()?.1),
            _ => return None,
        })
    }

    fn pixel_store(&self, parameter: u32) -> Option<Value> {
        let (pack, unpack) = (self.state.images.pack, self.state.images.unpack);
        Some(match parameter {
            PACK_ALIGNMENT => pack.alignment.into(),
            PACK_ROW_LENGTH => pack.row_length.into(),
            PACK_SKIP_PIXELS => pack.skip[0].into(),
            PACK_SKIP_ROWS => pack.skip[1].into(),
            UNPACK_ALIGNMENT => unpack.alignment.into(),
            UNPACK_ROW_LENGTH => unpack.row_length.into(),
            UNPACK_IMAGE_HEIGHT => unpack.image_height.into(),
            UNPACK_SKIP_PIXELS => unpack.skip[0].into(),
            UNPACK_SKIP_ROWS => unpack.skip[1].into(),
            UNPACK_SKIP_IMAGES => unpack.skip[2].into(),
            UNPACK_FLIP_Y_WEBGL => unpack.flip.into(),
            UNPACK_PREMULTIPLY_ALPHA_WEBGL => unpack.premultiply.into(),
            UNPACK_COLORSPACE_CONVERSION_WEBGL => of(&constants::COLOR_SPACES, self.state.images.color_space),
            _ => return None,
        })
    }

    /// Where `Gl` keeps a stricter limit than the driver's, it gives that.
    fn of_device(&self, parameter: u32) -> Value {
        let (driver, limits, is_webgl1) = (self.driver, self.state.limits, self.state.has(WEBGL1));
        match parameter {
            VENDOR | RENDERER => env!("CARGO_PKG_NAME").into(),
            UNMASKED_VENDOR_WEBGL => driver.info().vendor.into(),
            UNMASKED_RENDERER_WEBGL => driver.info().renderer.into(),
            VERSION => if is_webgl1 { "WebGL 1.0" } else { "WebGL 2.0" }.into(),
            SHADING_LANGUAGE_VERSION => {
                if is_webgl1 { "WebGL GLSL ES 1.0" } else { "WebGL GLSL ES 3.00" }.into()
            }
            COMPRESSED_TEXTURE_FORMATS => Value::array::<u32>(ViewKind::Uint32, &[]),
            ALIASED_POINT_SIZE_RANGE => floats(&driver.range(parameter)),
            ALIASED_LINE_WIDTH_RANGE => floats(&[1.0; 2]),
            MAX_VIEWPORT_DIMS => Value::array(ViewKind::Int32, &[limits.renderbuffer_side; 2]),
            MAX_CLIENT_WAIT_TIMEOUT_WEBGL => limits.longest_wait().into(),
            MAX_SERVER_WAIT_TIMEOUT => 0.into(),
            _ => limits.get(parameter).map_or_else(|| driver.limit(parameter), i64::from).into(),
        }
    }
}

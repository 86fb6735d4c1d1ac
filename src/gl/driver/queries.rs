//! Questions that only the driver can answer.

use glow::*;

use super::Driver;
use crate::gl::{Command, State};

/// What a bug report needs to know about the driver.
#[derive(Clone, Debug)]
pub struct DriverInfo {
    pub vendor: String,
    pub renderer: String,
    pub version: String,
    pub shading_language: String,
    /// The driver's own, which may be below the one that `Gl` keeps. ES 2 has none.
    pub uniform_buffer_alignment: Option<i32>,
}

impl Driver {
    pub fn info(&self) -> DriverInfo {
        // SAFETY: every version of GL has these four strings.
        let string = |name| unsafe { self.gl().get_parameter_string(name) };
        DriverInfo {
            vendor: string(VENDOR),
            renderer: string(RENDERER),
            version: string(VERSION),
            shading_language: string(SHADING_LANGUAGE_VERSION),
            uniform_buffer_alignment: self.has_es3().then(|| self.integer(UNIFORM_BUFFER_OFFSET_ALIGNMENT)),
        }
    }

    /// A parameter that is one number.
    pub fn integer(&self, parameter: u32) -> i32 {
        // SAFETY: callers pass only parameters with a single value.
        unsafe { self.gl().get_parameter_i32(parameter) }
    }

    /// A parameter that is two numbers.
    pub fn range(&self, parameter: u32) -> [f32; 2] {
        let mut range = [0.0; 2];
        // A core profile has this only under its newer name.
        let renamed = self.is_desktop() && parameter == ALIASED_POINT_SIZE_RANGE;
        // SAFETY: callers pass only parameters with two values.
        unsafe {
            self.gl().get_parameter_f32_slice(if renamed { POINT_SIZE_RANGE } else { parameter }, &mut range)
        };
        range
    }

    pub fn precision_format(&self, shader_type: u32, precision: u32) -> Option<ShaderPrecisionFormat> {
        // SAFETY: ES 2 and GL 4.1 both have this call.
        unsafe { self.gl().get_shader_precision_format(shader_type, precision) }
    }

    /// The bound framebuffer's status, by WebGL's rules as well as the driver's.
    pub fn framebuffer_status(&self, state: &State) -> u32 {
        let Some(framebuffer) = state.images.bound_framebuffer() else { return FRAMEBUFFER_COMPLETE };
        let size = |attachment| state.images.image(attachment).map(|image| (image.width, image.height));
        match (framebuffer.color.map(size), framebuffer.depth.map(size)) {
            (Some(None), _) | (_, Some(None)) => FRAMEBUFFER_INCOMPLETE_ATTACHMENT,
            (Some(color), Some(depth)) if color != depth => FRAMEBUFFER_INCOMPLETE_DIMENSIONS,
            // SAFETY: it only reads state.
            _ => unsafe { self.gl().check_framebuffer_status(FRAMEBUFFER) },
        }
    }

    /// Carries out a `ReadPixels` that the rules have passed for a slice of this length.
    pub fn read_pixels(&self, state: &State, command: &Command, pixels: &mut [u8]) {
        let &Command::ReadPixels { x, y, width, height, format, data_type, room } = command else { return };
        assert!(room as usize <= pixels.len());
        // SAFETY: the rules have checked that `room` bytes hold the rectangle.
        self.aside(state, |gl| unsafe {
            if state.images.framebuffer.is_none() {
                self.bind_resolved_canvas(state.canvas);
            }
            gl.read_pixels(x, y, width, height, format, data_type, PixelPackData::Slice(Some(pixels)));
        });
    }
}

//! Questions that only the driver can answer.

use glow::*;

use super::Driver;
use crate::gl::{Framebuffer, Query, State};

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

    /// One of [`crate::gl::constants::LIMITS`], which may not fit in 32 bits.
    pub fn limit(&self, parameter: u32) -> i64 {
        // SAFETY: each has a single value, and only ES 3 has those that are asked for as 64 bits.
        unsafe {
            match parameter {
                MAX_ELEMENT_INDEX if self.is_desktop() => u32::MAX.into(),
                MAX_VARYING_COMPONENTS => 4 * self.limit(MAX_VARYING_VECTORS),
                MAX_ELEMENT_INDEX
                | MAX_UNIFORM_BLOCK_SIZE
                | MAX_COMBINED_VERTEX_UNIFORM_COMPONENTS
                | MAX_COMBINED_FRAGMENT_UNIFORM_COMPONENTS => self.gl().get_parameter_i64(parameter),
                _ => self.integer(parameter).into(),
            }
        }
    }

    /// Whether the driver can use a bound framebuffer that WebGL's rules allow.
    pub fn framebuffer_status(&self, framebuffer: Option<Framebuffer>, target: u32) -> u32 {
        // SAFETY: it only reads state.
        let is_usable = framebuffer.is_none()
            || unsafe { self.gl().check_framebuffer_status(target) } == FRAMEBUFFER_COMPLETE;
        if is_usable { FRAMEBUFFER_COMPLETE } else { FRAMEBUFFER_UNSUPPORTED }
    }

    pub(super) fn begin_query(&self, _: &State, target: u32, query: Query) {
        // SAFETY: the query exists.
        unsafe { self.gl().begin_query(exact(target), self.native(query, NativeQuery)) }
    }

    pub(super) fn end_query(&self, _: &State, target: u32) {
        // SAFETY: only a constant is passed.
        unsafe { self.gl().end_query(exact(target)) }
    }

    /// It waits for the GPU.
    pub fn query_result(&self, query: Query) -> u32 {
        // SAFETY: the query has ended.
        unsafe { self.gl().get_query_parameter_u32(self.native(query, NativeQuery), QUERY_RESULT) }
    }

    pub fn flush(&self) {
        // SAFETY: it takes no argument.
        unsafe { self.gl().flush() }
    }

    pub fn finish(&self) {
        // SAFETY: it takes no argument.
        unsafe { self.gl().finish() }
    }
}

/// GL 4.1 has only the exact count, which is a right answer to both.
fn exact(target: u32) -> u32 {
    if target == ANY_SAMPLES_PASSED_CONSERVATIVE { ANY_SAMPLES_PASSED } else { target }
}

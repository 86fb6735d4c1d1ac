//! The rules for the settings of the context.

use glow::{CONSTANT_ALPHA, CONSTANT_COLOR, ONE_MINUS_CONSTANT_ALPHA, ONE_MINUS_CONSTANT_COLOR};

use super::{Rules, Verdict};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::*;
use crate::gl::constants::webgl::*;
use crate::gl::constants::{CAPABILITIES, COLOR_SPACES, HINTS, LIMITS, PARAMETERS, PIXEL_STORES};

impl Rules<'_> {
    pub(super) fn parameter(&self, parameter: u32) -> Verdict {
        self.among(parameter, &[&PARAMETERS, &LIMITS, &CAPABILITIES, &PIXEL_STORES, &HINTS])?;
        match parameter {
            glow::IMPLEMENTATION_COLOR_READ_FORMAT | glow::IMPLEMENTATION_COLOR_READ_TYPE => {
                Self::reported_as(
                    glow::INVALID_OPERATION,
                    self.complete(self.state.images.read_framebuffer),
                )?;
                self.read_color().map(drop)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn canvas_size(&self, width: u32, height: u32) -> Verdict {
        let side = self.state.limits.renderbuffer_side.into();
        self.within("width", width, 1..=side)?;
        self.within("height", height, 1..=side)?;
        self.affordable(4 * width as usize * height as usize)
    }

    pub(super) fn pixel_store(&self, parameter: u32, value: i32) -> Verdict {
        match (parameter, value) {
            (UNPACK_FLIP_Y_WEBGL | UNPACK_PREMULTIPLY_ALPHA_WEBGL, _) => Ok(()),
            (UNPACK_COLORSPACE_CONVERSION_WEBGL, _) => {
                Self::reported_as(glow::INVALID_VALUE, self.constant("value", value as u32, &COLOR_SPACES))
            }
            (glow::PACK_ALIGNMENT | glow::UNPACK_ALIGNMENT, 1 | 2 | 4 | 8) => Ok(()),
            (glow::PACK_ALIGNMENT | glow::UNPACK_ALIGNMENT, _) => {
                self.wrong_value(fill!(BAD_ALIGNMENT, value = value))
            }
            _ => self.not_negative("value", value),
        }
    }

    pub(super) fn depth_range(&self, near: f32, far: f32) -> Verdict {
        if near > far { self.wrong(fill!(REVERSED_DEPTH_RANGE, near = near, far = far)) } else { Ok(()) }
    }

    pub(super) fn line_width(&self, width: f32) -> Verdict {
        if width > 0.0 { Ok(()) } else { self.wrong_value(fill!(BAD_LINE_WIDTH, width = width)) }
    }

    pub(super) fn blend_factors(&self, source: u32, destination: u32) -> Verdict {
        let uses = |constants: [u32; 2]| constants.contains(&source) || constants.contains(&destination);
        if uses([CONSTANT_COLOR, ONE_MINUS_CONSTANT_COLOR])
            && uses([CONSTANT_ALPHA, ONE_MINUS_CONSTANT_ALPHA])
        {
            return self.wrong(fill!(MIXED_CONSTANT_FACTORS));
        }
        Ok(())
    }
}

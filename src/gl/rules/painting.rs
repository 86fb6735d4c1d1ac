//! The rules for clears and blits.

use glow::{COLOR_BUFFER_BIT, DEPTH_BUFFER_BIT, STENCIL_BUFFER_BIT};

use super::{Rules, Verdict, named, refuse};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::*;
use crate::gl::constants::CLEAR_BITS;
use crate::gl::formats::Kind;
use crate::gl::state::{Attachment, FramebufferState};

impl Rules<'_> {
    fn bits(&self, mask: u32) -> Verdict {
        let unknown = mask & !(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT);
        if unknown == 0 {
            return Ok(());
        }
        Self::reported_as(
            glow::INVALID_VALUE,
            self.constant("mask", 1 << unknown.trailing_zeros(), &CLEAR_BITS),
        )
    }

    pub(super) fn clear(&self, mask: u32) -> Verdict {
        let images = &self.state.images;
        self.bits(mask)?;
        self.complete(images.framebuffer)?;
        let mut drawn = images.frame(images.framebuffer).drawn().filter(|_| mask & COLOR_BUFFER_BIT != 0);
        drawn.try_for_each(|(_, attachment)| self.clearable(attachment, Kind::Float))
    }

    fn clearable(&self, attachment: Attachment, given: Kind) -> Verdict {
        let Some(format) = self.state.images.image(attachment).map(|image| image.format) else {
            return Ok(());
        };
        let right = match format.shader_kind() {
            kind if kind == given => return Ok(()),
            Kind::Int => "clearBufferiv",
            Kind::Uint => "clearBufferuiv",
            Kind::Unit | Kind::Signed | Kind::Float => "clearBufferfv",
        };
        refuse(fill!(WRONG_CLEAR, call = self.call(), internal = named(format.stored), right = right), right)
    }

    pub(super) fn clear_buffer(&self, buffer: u32, index: i32, kind: Kind, count: usize) -> Verdict {
        let (images, is_color) = (&self.state.images, buffer == glow::COLOR);
        self.at_least(count, if is_color { 4 } else { 1 })?;
        self.below("index", index, if is_color { self.state.limits.draw_buffers as usize } else { 1 })?;
        let mut drawn = images.frame(images.framebuffer).drawn();
        if let Some((_, attachment)) = drawn.find(|(at, _)| is_color && *at == index as usize) {
            self.clearable(attachment, kind)?;
        }
        self.complete(images.framebuffer)
    }

    pub(super) fn blit(&self, corners: [[i32; 4]; 2], mask: u32, filter: u32) -> Verdict {
        let images = &self.state.images;
        self.bits(mask)?;
        for [x0, y0, x1, y1] in corners {
            self.not_negative("width", x0.abs_diff(x1))?;
            self.not_negative("height", y0.abs_diff(y1))?;
        }
        let is_linear = filter == glow::LINEAR;
        if is_linear && mask & !COLOR_BUFFER_BIT != 0 {
            return self.wrong(fill!(BLIT_FILTER));
        }
        self.complete(images.read_framebuffer)?;
        self.complete(images.framebuffer)?;
        if images.read_framebuffer == images.framebuffer {
            return refuse(fill!(COPY_ONTO_ITSELF, call = self.call()), "bindFramebuffer");
        }
        if images.samples(images.framebuffer) > 0 {
            return self.wrong(fill!(BLIT_INTO_SAMPLES));
        }
        let (source, target) = (images.frame(images.read_framebuffer), images.frame(images.framebuffer));
        let colors = target.drawn().map(|(_, drawn)| (COLOR_BUFFER_BIT, source.read(), drawn));
        let others = [
            (DEPTH_BUFFER_BIT, FramebufferState::depth as fn(&_) -> _),
            (STENCIL_BUFFER_BIT, FramebufferState::stencil),
        ];
        let others = others.into_iter().filter_map(|(bit, plane)| Some((bit, plane(source), plane(target)?)));
        for (bit, read, written) in colors.chain(others).filter(|(bit, ..)| mask & bit != 0) {
            let Some((from, to)) = read.and_then(|read| images.image(read)).zip(images.image(written)) else {
                return refuse(fill!(NOTHING_TO_READ, call = self.call()), "readBuffer");
            };
            let must_match = bit != COLOR_BUFFER_BIT || from.samples > 0;
            if from.format.shader_kind() != to.format.shader_kind()
                || (must_match && from.format.stored != to.format.stored)
            {
                let (source, target) = (named(from.format.stored), named(to.format.stored));
                return self.wrong(fill!(CANNOT_COPY, call = self.call(), source = source, target = target));
            } else if is_linear && from.format.shader_kind() != Kind::Float {
                return self.wrong(fill!(BLIT_FILTER));
            } else if from.samples > 0 && corners[0] != corners[1] {
                return self.wrong(fill!(BLIT_MOVES_SAMPLES));
            } else if read == Some(written) {
                return self.wrong(fill!(COPY_ONTO_ITSELF, call = self.call()));
            }
        }
        Ok(())
    }
}

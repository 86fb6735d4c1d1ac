//! The rules for renderbuffers, and for what is attached to a framebuffer.

use std::slice::from_ref;

use glow::{BACK, COLOR_ATTACHMENT0, DEPTH_STENCIL_ATTACHMENT, NONE};

use super::{Rules, Verdict, named, refuse};
use crate::diagnostic::wording::gl::*;
use crate::diagnostic::{Text, fill};
use crate::gl::command::{Field, Region};
use crate::gl::constants::*;
use crate::gl::features::{MIPMAP_TARGETS, NEITHER, WEBGL2};
use crate::gl::formats::{Format, Kind};
use crate::gl::state::{Attachment, Image};
use crate::gl::{Framebuffer, Object, Renderbuffer, Texture, Value};

const AT_FAULT: Text = Text::new("the attachment at {point} is the cause", "原因在 {point} 上的附件");

impl Rules<'_> {
    pub(super) fn renderbuffer(&self) -> Verdict<Renderbuffer> {
        self.bound(self.state.images.renderbuffer, glow::RENDERBUFFER, "bindRenderbuffer")
    }

    pub(super) fn renderbuffer_storage(
        &self,
        samples: i32,
        internal: u32,
        [width, height]: [i32; 2],
    ) -> Verdict {
        self.renderbuffer()?;
        self.size(width, height)?;
        self.not_negative("samples", samples)?;
        self.of_formats("internal_format", internal, |row| (row.renderbuffer, from_ref(&row.internal)))?;
        self.fits(Region::whole(glow::RENDERBUFFER, 0, [width, height, 1], internal, 0))?;
        let Some(format) = Format::sized(internal) else { return Ok(()) };
        let is_integer = format.is_color() && format.shader_kind() != Kind::Float;
        let most = if is_integer || !format.is_sized() { 0 } else { self.state.limits.samples };
        Self::reported_as(glow::INVALID_OPERATION, self.within("samples", samples, 0..=most.into()))?;
        let bytes = format.bits.iter().map(|bits| usize::from(*bits)).sum::<usize>().div_ceil(8);
        self.affordable(width as usize * height as usize * bytes * samples.max(1) as usize)
    }

    pub(super) fn has_sample_counts(&self, internal: u32) -> Verdict {
        self.of_formats("internal_format", internal, |row| {
            (
                if row.is_sized() { row.renderbuffer } else { row.texture & row.drawable },
                from_ref(&row.internal),
            )
        })
    }

    pub(super) fn attachment_point(&self, target: u32, point: u32) -> Verdict {
        if (COLOR_ATTACHMENT0..glow::DEPTH_ATTACHMENT).contains(&point) {
            let count = self.state.limits.draw_buffers as usize;
            Self::reported_as(
                glow::INVALID_ENUM,
                self.below("attachment", point - COLOR_ATTACHMENT0, count),
            )?;
        }
        self.bound(self.state.images.framebuffer_at(target), target, "bindFramebuffer").map(drop)
    }

    /// GL makes an object at its first binding, and cannot attach it before.
    pub(super) fn was_bound(&self, handle: impl Field) -> Verdict {
        let Some(object) = handle.object().filter(|object| !self.state.was_bound(*object)) else {
            return Ok(());
        };
        let bind = if object.handle::<Texture>().is_some() { "bindTexture" } else { "bindRenderbuffer" };
        refuse(fill!(NEVER_BOUND, call = self.call(), object = object, bind = bind), bind)
    }

    pub(super) fn flat_attachment(&self, face: u32, texture: Option<Texture>, level: i32) -> Verdict {
        if texture.is_none() {
            return Ok(());
        }
        if !self.state.has(WEBGL2 | MIPMAP_TARGETS) {
            self.within("level", level, 0..=0)?;
        }
        self.constant("texture_target", face, &IMAGE_TARGETS)?;
        self.level(face, level)?;
        self.was_bound(texture)?;
        self.usable_as(texture, if face == glow::TEXTURE_2D { face } else { glow::TEXTURE_CUBE_MAP })
    }

    pub(super) fn layer_attachment(&self, texture: Option<Texture>, level: i32, layer: i32) -> Verdict {
        let Some(held) = texture.map(|texture| &self.state.images.textures[&texture]) else { return Ok(()) };
        self.was_bound(texture)?;
        let (limits, is_volume) = (self.state.limits, held.target == Some(glow::TEXTURE_3D));
        let target = if is_volume { glow::TEXTURE_3D } else { glow::TEXTURE_2D_ARRAY };
        self.usable_as(texture, target)?;
        self.level(target, level)?;
        self.below("layer", layer, if is_volume { limits.volume_side } else { limits.layers } as usize)
    }

    pub(super) fn attachment_parameter(&self, target: u32, point: u32, parameter: u32) -> Verdict {
        use glow::{FRAMEBUFFER_ATTACHMENT_OBJECT_NAME as NAME, FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE as TYPE};
        let framebuffer = self.state.images.framebuffer_at(target);
        let held = self.state.images.frame(framebuffer);
        if framebuffer.is_none() && !self.is_webgl1() {
            self.constant("attachment", point, &CANVAS_ATTACHMENTS)?;
        } else {
            self.constant("attachment", point, &ATTACHMENTS)?;
            self.attachment_point(target, point)?;
        }
        let is_joint = point == DEPTH_STENCIL_ATTACHMENT && !self.is_webgl1();
        let meaningless = |error| {
            self.fail(error, fill!(NO_SUCH_PROPERTY, parameter = named(parameter), point = named(point)))
        };
        let whole = |attachment| match attachment {
            Some(Attachment::Texture { texture, .. }) => Ok(texture),
            other => Err(other),
        };
        if is_joint && whole(held.depth()) != whole(held.stencil()) {
            return meaningless(glow::INVALID_OPERATION);
        }
        let is_of_textures = matches!(
            parameter,
            glow::FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL
                | glow::FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE
                | glow::FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER
        );
        match if is_joint { held.depth() } else { held.at(point) } {
            _ if parameter == TYPE => return Ok(()),
            None if self.is_webgl1() => return meaningless(glow::INVALID_ENUM),
            None if parameter == NAME && framebuffer.is_some() => return Ok(()),
            None => return meaningless(glow::INVALID_OPERATION),
            Some(Attachment::Texture { .. }) => {}
            Some(_) if is_of_textures || (parameter == NAME && framebuffer.is_none()) => {
                return meaningless(glow::INVALID_ENUM);
            }
            Some(_) => {}
        }
        self.constant("parameter", parameter, &ATTACHMENT_PARAMETERS)?;
        if point == DEPTH_STENCIL_ATTACHMENT && parameter == glow::FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE {
            return meaningless(glow::INVALID_OPERATION);
        }
        Ok(())
    }

    pub(super) fn draw_buffers(&self, buffers: &[u32]) -> Verdict {
        let is_canvas = self.state.images.framebuffer.is_none();
        for buffer in buffers {
            self.constant("buffers", *buffer, &COLOR_BUFFERS)?;
        }
        if !is_canvas {
            self.within("buffers.length", buffers.len() as i64, 0..=self.state.limits.draw_buffers.into())?;
        }
        let own = |index: usize| if is_canvas { BACK } else { COLOR_ATTACHMENT0 + index as u32 };
        let is_in_order =
            buffers.iter().enumerate().all(|(index, buffer)| [NONE, own(index)].contains(buffer));
        if !is_in_order || (is_canvas && buffers.len() != 1) {
            return self.wrong(fill!(WRONG_DRAW_BUFFERS));
        }
        Ok(())
    }

    pub(super) fn read_buffer(&self, buffer: u32) -> Verdict {
        let allowed = match self.state.images.read_framebuffer {
            None => BACK..BACK + 1,
            Some(_) => COLOR_ATTACHMENT0..COLOR_ATTACHMENT0 + self.state.limits.draw_buffers,
        };
        if buffer == NONE || allowed.contains(&buffer) {
            return Ok(());
        }
        self.wrong(fill!(WRONG_READ_BUFFER, buffer = named(buffer)))
    }

    pub(super) fn invalidated(&self, target: u32, points: &[u32]) -> Verdict {
        points.iter().try_for_each(|&point| match self.state.images.framebuffer_at(target) {
            None => self.constant("attachments", point, &CANVAS_PLANES),
            Some(_) if point > BACK && COLOR_BUFFERS.needs(point) != NEITHER => {
                Self::reported_as(glow::INVALID_OPERATION, self.attachment_point(target, point))
            }
            Some(_) => self.constant("attachments", point, &ATTACHMENTS),
        })
    }

    pub fn complete(&self, framebuffer: Option<Framebuffer>) -> Verdict {
        self.has_status(framebuffer, self.state.framebuffer_status(framebuffer))
    }

    pub fn has_status(
        &self,
        framebuffer: Option<Framebuffer>,
        (status, point): (u32, Option<u32>),
    ) -> Verdict {
        let Some(framebuffer) = framebuffer.filter(|_| status != glow::FRAMEBUFFER_COMPLETE) else {
            return Ok(());
        };
        let (framebuffer, status) =
            (Object::from(framebuffer), Value::Constant(status, &FRAMEBUFFER_STATUSES));
        let mut found =
            fill!(INCOMPLETE_FRAMEBUFFER, call = self.call(), framebuffer = framebuffer, status = status);
        found.evidence.extend(point.map(|point| fill!(AT_FAULT, point = named(point))));
        Self::reported_as(glow::INVALID_FRAMEBUFFER_OPERATION, refuse(found, "framebufferTexture2D"))
    }

    pub(super) fn read_color(&self) -> Verdict<Image> {
        let nothing = || refuse(fill!(NOTHING_TO_READ, call = self.call()), "readBuffer");
        self.state.images.read_color().map_or_else(nothing, Ok)
    }

    /// The image that pixels are about to be read from.
    pub(super) fn readable(&self) -> Verdict<Image> {
        let framebuffer = self.state.images.read_framebuffer;
        self.complete(framebuffer)?;
        let image = self.read_color()?;
        if framebuffer.is_some() && image.samples > 0 {
            return refuse(fill!(MULTISAMPLED_READ, call = self.call()), "blitFramebuffer");
        }
        Ok(image)
    }
}

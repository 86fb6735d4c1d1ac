//! Framebuffers, the canvas among them: what is attached, and whether it can be drawn into.

use glow::{
    COLOR_ATTACHMENT0, DEPTH_ATTACHMENT, DEPTH_STENCIL_ATTACHMENT, FRAMEBUFFER_COMPLETE,
    FRAMEBUFFER_INCOMPLETE_ATTACHMENT, FRAMEBUFFER_INCOMPLETE_DIMENSIONS,
    FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT, FRAMEBUFFER_INCOMPLETE_MULTISAMPLE, FRAMEBUFFER_UNSUPPORTED,
    STENCIL_ATTACHMENT,
};

use super::objects::Life;
use super::{Image, State};
use crate::gl::features::WEBGL1;
use crate::gl::{Canvas, Framebuffer, Limits, Object, Renderbuffer, Texture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attachment {
    /// `target` is the texture's own, or a cube face.
    Texture {
        texture: Texture,
        target: u32,
        level: i32,
        layer: i32,
    },
    Renderbuffer(Renderbuffer),
    CanvasColor,
    CanvasDepth,
}

#[derive(Clone, Debug)]
pub struct FramebufferState {
    pub colors: [Option<Attachment>; Limits::MAX_DRAW_BUFFERS],
    /// For depth, for stencil, and WebGL1's third point for both.
    others: [Option<Attachment>; 3],
    /// Which of `colors` a draw writes.
    pub draws: [bool; Limits::MAX_DRAW_BUFFERS],
    pub reads: Option<usize>,
    pub(super) life: Life,
}

const OTHER_POINTS: [u32; 3] = [DEPTH_ATTACHMENT, STENCIL_ATTACHMENT, DEPTH_STENCIL_ATTACHMENT];

impl Attachment {
    pub fn object(self) -> Option<Object> {
        match self {
            Self::Texture { texture, .. } => Some(texture.into()),
            Self::Renderbuffer(renderbuffer) => Some(renderbuffer.into()),
            Self::CanvasColor | Self::CanvasDepth => None,
        }
    }
}

impl Default for FramebufferState {
    fn default() -> Self {
        let draws = std::array::from_fn(|index| index == 0);
        Self { colors: [None; _], others: [None; _], draws, reads: Some(0), life: Life::New }
    }
}

impl FramebufferState {
    pub(super) fn of_canvas(canvas: Canvas) -> Self {
        let others = [canvas.depth, canvas.stencil, false].map(|has| has.then_some(Attachment::CanvasDepth));
        let colors = std::array::from_fn(|index| (index == 0).then_some(Attachment::CanvasColor));
        Self { colors, others, ..Self::default() }
    }

    pub fn depth(&self) -> Option<Attachment> {
        self.others[2].or(self.others[0])
    }

    pub fn stencil(&self) -> Option<Attachment> {
        self.others[2].or(self.others[1])
    }

    /// What is attached at a point, under either its framebuffer's or the canvas's name.
    pub fn at(&self, point: u32) -> Option<Attachment> {
        match point {
            glow::BACK => self.colors[0],
            DEPTH_ATTACHMENT | glow::DEPTH => self.others[0],
            STENCIL_ATTACHMENT | glow::STENCIL => self.others[1],
            DEPTH_STENCIL_ATTACHMENT => self.others[2],
            _ => self.colors[(point - COLOR_ATTACHMENT0) as usize],
        }
    }

    /// Each with its point, colour first.
    pub fn attachments(&self) -> impl Iterator<Item = (u32, Attachment)> + Clone {
        let all = (COLOR_ATTACHMENT0..).zip(self.colors).chain(OTHER_POINTS.into_iter().zip(self.others));
        all.filter_map(|(point, attachment)| Some((point, attachment?)))
    }

    /// The colour attachments that a draw writes, each with its number.
    pub fn drawn(&self) -> impl Iterator<Item = (usize, Attachment)> + Clone {
        (0..self.colors.len())
            .filter_map(|index| Some((index, self.colors[index].filter(|_| self.draws[index])?)))
    }

    pub fn read(&self) -> Option<Attachment> {
        self.colors[self.reads?]
    }

    pub(super) fn detach(&mut self, object: Object) {
        for point in self.colors.iter_mut().chain(&mut self.others) {
            point.take_if(|attachment| attachment.object() == Some(object));
        }
    }
}

impl State {
    pub(super) fn attach(&mut self, target: u32, point: u32, attachment: Option<Attachment>) -> Option<()> {
        let is_webgl1 = self.has(WEBGL1);
        let framebuffer = self.images.framebuffers.get_mut(&self.images.framebuffer_at(target)?)?;
        match OTHER_POINTS.iter().position(|other| *other == point) {
            Some(2) if !is_webgl1 => framebuffer.others[..2].fill(attachment),
            Some(index) => framebuffer.others[index] = attachment,
            None => framebuffer.colors[(point - COLOR_ATTACHMENT0) as usize] = attachment,
        }
        Some(())
    }

    /// With no `face`, a layer of the texture is attached.
    pub(super) fn attach_texture(
        &mut self,
        target: u32,
        point: u32,
        texture: Option<Texture>,
        face: Option<u32>,
        [level, layer]: [i32; 2],
    ) {
        let attachment = texture.and_then(|texture| {
            let target = face.or(self.images.textures.get(&texture)?.target)?;
            Some(Attachment::Texture { texture, target, level, layer })
        });
        self.attach(target, point, attachment);
    }

    /// What `checkFramebufferStatus` says by WebGL's rules, with the point at fault if one is.
    pub fn framebuffer_status(&self, framebuffer: Option<Framebuffer>) -> (u32, Option<u32>) {
        let Some(held) = framebuffer.and_then(|framebuffer| self.images.framebuffers.get(&framebuffer))
        else {
            return (FRAMEBUFFER_COMPLETE, None);
        };
        if self.has(WEBGL1) && held.others.iter().flatten().count() > 1 {
            return (FRAMEBUFFER_UNSUPPORTED, None);
        }
        let mut first: Option<Image> = None;
        let mut sizes_differ = None;
        for (point, attachment) in held.attachments() {
            let Some(image) =
                self.images.image(attachment).filter(|image| self.suits(attachment, *image, point))
            else {
                return (FRAMEBUFFER_INCOMPLETE_ATTACHMENT, Some(point));
            };
            let first = first.get_or_insert(image);
            if first.samples != image.samples {
                return (FRAMEBUFFER_INCOMPLETE_MULTISAMPLE, Some(point));
            }
            if image.format.is_color()
                && held.colors.iter().filter(|other| **other == Some(attachment)).count() > 1
            {
                return (FRAMEBUFFER_UNSUPPORTED, Some(point));
            }
            sizes_differ = sizes_differ.or((first.size()[..2] != image.size()[..2]).then_some(point));
        }
        match (first, held.depth().zip(held.stencil())) {
            (None, _) => (FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT, None),
            (_, Some((depth, stencil))) if depth != stencil => {
                (FRAMEBUFFER_UNSUPPORTED, Some(STENCIL_ATTACHMENT))
            }
            _ if sizes_differ.is_some() => (FRAMEBUFFER_INCOMPLETE_DIMENSIONS, sizes_differ),
            _ => (FRAMEBUFFER_COMPLETE, None),
        }
    }

    fn suits(&self, attachment: Attachment, image: Image, point: u32) -> bool {
        let (depth, stencil) = (image.format.has_depth(), image.format.has_stencil());
        let fits_point = match point {
            DEPTH_ATTACHMENT => depth && !(stencil && self.has(WEBGL1)),
            STENCIL_ATTACHMENT => stencil && !(depth && self.has(WEBGL1)),
            DEPTH_STENCIL_ATTACHMENT => depth && stencil,
            _ => image.format.is_color(),
        };
        let is_whole = match attachment {
            Attachment::Texture { texture, target, level, layer } => {
                let texture = &self.images.textures[&texture];
                let has_level = texture.fixed_levels.is_some()
                    || level == texture.first_level()
                    || (texture.has_mipmaps() && texture.pyramid().any(|(read, _)| read == level));
                layer < image.depth && has_level && (Some(target) == texture.target || texture.base().is_ok())
            }
            Attachment::Renderbuffer(_) | Attachment::CanvasColor | Attachment::CanvasDepth => true,
        };
        fits_point && is_whole && image.pixels() > 0 && self.has(image.format.drawable)
    }
}

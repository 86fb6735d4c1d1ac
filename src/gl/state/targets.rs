//! What draws and reads go to, and whether it is complete.

use glow::{COLOR_ATTACHMENT0, READ_FRAMEBUFFER};

use super::framebuffers::{Attachment, FramebufferState};
use super::objects::Life;
use super::{Image, Images};
use crate::gl::formats::Format;
use crate::gl::{Canvas, Framebuffer, Limits};

impl Images {
    pub(super) fn set_canvas(&mut self, canvas: Canvas, limits: Limits) {
        // A browser's depth buffer always has room for stencil, which matters to a blit.
        let depth =
            if canvas.stencil || limits.is_script { glow::DEPTH24_STENCIL8 } else { glow::DEPTH_COMPONENT24 };
        let samples = if canvas.antialias { limits.samples.min(4) as i32 } else { 0 };
        let size = [canvas.width as i32, canvas.height as i32, 1];
        self.canvas_images = [if canvas.alpha { glow::RGBA8 } else { glow::RGB8 }, depth]
            .map(|format| Some(Image { samples, ..Image::new(size, Format::sized(format)?) }));
    }

    #[inline]
    pub fn frame(&self, framebuffer: Option<Framebuffer>) -> &FramebufferState {
        framebuffer.and_then(|framebuffer| self.framebuffers.get(&framebuffer)).unwrap_or(&self.canvas)
    }

    pub(super) fn frame_mut(&mut self, framebuffer: Option<Framebuffer>) -> &mut FramebufferState {
        framebuffer
            .and_then(|framebuffer| self.framebuffers.get_mut(&framebuffer))
            .unwrap_or(&mut self.canvas)
    }

    pub fn framebuffer_at(&self, target: u32) -> Option<Framebuffer> {
        if target == READ_FRAMEBUFFER { self.read_framebuffer } else { self.framebuffer }
    }

    /// The one drawn into, unless that is the canvas.
    pub fn bound_framebuffer(&self) -> Option<&FramebufferState> {
        self.framebuffers.get(&self.framebuffer?)
    }

    pub fn image(&self, attachment: Attachment) -> Option<Image> {
        match attachment {
            Attachment::Texture { texture, target, level, .. } => {
                self.textures.get(&texture)?.images.get(&(target, level)).copied()
            }
            Attachment::Renderbuffer(renderbuffer) => self.renderbuffers.get(&renderbuffer)?.image,
            Attachment::CanvasColor => self.canvas_images[0],
            Attachment::CanvasDepth => self.canvas_images[1],
        }
    }

    /// The image that `readPixels` reads.
    pub fn read_color(&self) -> Option<Image> {
        self.image(self.frame(self.read_framebuffer).read()?)
    }

    pub fn samples(&self, framebuffer: Option<Framebuffer>) -> i32 {
        let first = self.frame(framebuffer).attachments().find_map(|(_, attachment)| self.image(attachment));
        first.map_or(0, |image| image.samples)
    }

    pub(super) fn bind_framebuffer(&mut self, target: u32, framebuffer: Option<Framebuffer>) {
        if target != READ_FRAMEBUFFER {
            self.framebuffer = framebuffer;
        }
        if target != glow::DRAW_FRAMEBUFFER {
            self.read_framebuffer = framebuffer;
        }
        self.frame_mut(framebuffer).life = Life::Bound;
    }

    pub(super) fn set_draw_buffers(&mut self, buffers: &[u32]) {
        self.frame_mut(self.framebuffer).draws =
            std::array::from_fn(|index| buffers.get(index).is_some_and(|buffer| *buffer != glow::NONE));
    }

    pub(super) fn set_read_buffer(&mut self, buffer: u32) {
        self.frame_mut(self.read_framebuffer).reads =
            (buffer != glow::NONE).then(|| buffer.saturating_sub(COLOR_ATTACHMENT0) as usize);
    }

    pub(super) fn delete_framebuffer(&mut self, framebuffer: Framebuffer) {
        self.framebuffers.remove(&framebuffer);
        self.framebuffer.take_if(|bound| *bound == framebuffer);
        self.read_framebuffer.take_if(|bound| *bound == framebuffer);
    }
}

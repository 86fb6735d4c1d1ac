//! The framebuffer that stands in for a page's canvas.

use glow::*;

use super::Driver;
use super::execute::OutOfMemory;
use crate::diagnostic::{Error, Text, fill};
use crate::gl::{Canvas, State};
use crate::picture::Picture;

const NO_CANVAS: Text = Text::new(
    "the driver cannot make a {width}x{height} picture; try a smaller --size",
    "驱动无法创建 {width}x{height} 的画面，请减小 --size",
);

/// Both framebuffers are `None` on a caller's own context, whose real default framebuffer is used.
#[derive(Clone, Copy, Default)]
pub struct Surface {
    pub drawn: Option<Framebuffer>,
    /// The same as `drawn`, unless that is multisampled.
    resolved: Option<Framebuffer>,
    samples: i32,
    /// Most scenes never use depth, so they are spared its memory and its clearing.
    awaits_depth: bool,
}

impl Driver {
    pub(super) fn create_surface(&self, canvas: Canvas) -> Result<Surface, Error> {
        let (gl, width, height) = (self.gl(), canvas.width as i32, canvas.height as i32);
        let samples = if canvas.antialias && self.has_es3() { self.integer(MAX_SAMPLES).min(4) } else { 0 };
        // SAFETY: the context is fresh, no pixels are passed, and the bindings end as they began.
        let create = || unsafe {
            // ES 2 can draw 8-bit colour only into a texture.
            let texture = Some(gl.create_texture().ok()?);
            let format = if self.has_es3() { RGBA8 } else { RGBA };
            gl.bind_texture(TEXTURE_2D, texture);
            gl.tex_image_2d(
                TEXTURE_2D,
                0,
                format as i32,
                width,
                height,
                0,
                RGBA,
                UNSIGNED_BYTE,
                PixelUnpackData::Slice(None),
            );
            gl.bind_texture(TEXTURE_2D, None);
            let resolved = Some(gl.create_framebuffer().ok()?);
            gl.bind_framebuffer(FRAMEBUFFER, resolved);
            gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, texture, 0);
            let mut drawn = resolved;
            if samples > 0 {
                drawn = Some(gl.create_framebuffer().ok()?);
                gl.bind_framebuffer(FRAMEBUFFER, drawn);
                self.attach(canvas, samples, COLOR_ATTACHMENT0, RGBA8)?;
            }
            // A context with no surface starts with an empty viewport and scissor box.
            gl.viewport(0, 0, width, height);
            gl.scissor(0, 0, width, height);
            gl.clear(COLOR_BUFFER_BIT);
            let complete = gl.check_framebuffer_status(FRAMEBUFFER) == FRAMEBUFFER_COMPLETE;
            let surface = Surface { drawn, resolved, samples, awaits_depth: true };
            (complete && gl.get_error() == NO_ERROR).then_some(surface)
        };
        create().ok_or_else(|| Error(fill!(NO_CANVAS, width = width, height = height)))
    }

    /// Gives the bound framebuffer a renderbuffer of the canvas's size, and leaves none bound.
    fn attach(&self, canvas: Canvas, samples: i32, point: u32, format: u32) -> Option<()> {
        let (gl, width, height) = (self.gl(), canvas.width as i32, canvas.height as i32);
        // SAFETY: no pixels are passed, and only ES 3 is given samples.
        unsafe {
            let renderbuffer = Some(gl.create_renderbuffer().ok()?);
            gl.bind_renderbuffer(RENDERBUFFER, renderbuffer);
            match samples {
                0 => gl.renderbuffer_storage(RENDERBUFFER, format, width, height),
                _ => gl.renderbuffer_storage_multisample(RENDERBUFFER, samples, format, width, height),
            }
            gl.bind_renderbuffer(RENDERBUFFER, None);
            gl.framebuffer_renderbuffer(FRAMEBUFFER, point, RENDERBUFFER, renderbuffer);
            (gl.check_framebuffer_status(FRAMEBUFFER) == FRAMEBUFFER_COMPLETE).then_some(())
        }
    }

    /// Call it before the depth test is enabled or the clear depth set: until then depth can only be 1.
    pub(super) fn supply_depth(&mut self, state: &State) -> Result<(), OutOfMemory> {
        if !std::mem::take(&mut self.surface.awaits_depth) {
            return Ok(());
        }
        let format = if self.has_es3() { DEPTH_COMPONENT24 } else { DEPTH_COMPONENT16 };
        let mut attached = None;
        // SAFETY: the binding and the mask are put back from the mirror.
        self.aside(state, |gl| unsafe {
            gl.bind_framebuffer(FRAMEBUFFER, self.surface.drawn);
            attached = self.attach(state.canvas, self.surface.samples, DEPTH_ATTACHMENT, format);
            gl.bind_renderbuffer(RENDERBUFFER, self.optional(state.images.renderbuffer, NativeRenderbuffer));
            gl.depth_mask(true);
            gl.clear(DEPTH_BUFFER_BIT);
            gl.depth_mask(state.pipeline.depth_mask);
        });
        attached.ok_or(OutOfMemory)
    }

    /// Clears the canvas to transparent black and the far depth, as a browser does between frames.
    pub fn wipe_canvas(&self, state: &State) {
        self.wipe(self.surface.drawn, state);
    }

    pub(super) fn wipe(&self, framebuffer: Option<Framebuffer>, state: &State) {
        let pipeline = &state.pipeline;
        // SAFETY: only settings change, and each is put back from the mirror.
        self.aside(state, |gl| unsafe {
            let set = |[red, green, blue, alpha]: [f32; 4], depth: f32, mask: [bool; 4], depth_mask| {
                gl.clear_color(red, green, blue, alpha);
                gl.clear_depth(depth.into());
                gl.color_mask(mask[0], mask[1], mask[2], mask[3]);
                gl.depth_mask(depth_mask);
            };
            gl.bind_framebuffer(FRAMEBUFFER, framebuffer);
            set([0.0; 4], 1.0, [true; 4], true);
            gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
            set(pipeline.clear_color, pipeline.clear_depth, pipeline.color_mask, pipeline.depth_mask);
        });
    }

    /// The canvas as it stands.
    pub fn picture(&self, state: &State) -> Picture {
        let Canvas { width, height, .. } = state.canvas;
        let mut rgba = vec![0; width as usize * height as usize * 4];
        // SAFETY: rows of RGBA bytes need no padding at this alignment, so `rgba` holds them exactly.
        self.aside(state, |gl| unsafe {
            self.bind_resolved_canvas(state.canvas);
            gl.pixel_store_i32(PACK_ALIGNMENT, 4);
            gl.read_pixels(
                0,
                0,
                width as i32,
                height as i32,
                RGBA,
                UNSIGNED_BYTE,
                PixelPackData::Slice(Some(&mut rgba)),
            );
            gl.pixel_store_i32(PACK_ALIGNMENT, state.images.pack_alignment as i32);
        });
        Picture::new(width, height, rgba)
    }

    /// Call it inside [`Self::aside`].
    pub(super) fn bind_resolved_canvas(&self, canvas: Canvas) {
        let (gl, Surface { drawn, resolved, .. }) = (self.gl(), self.surface);
        let (width, height) = (canvas.width as i32, canvas.height as i32);
        // SAFETY: two framebuffers exist only where the driver has ES 3.
        unsafe {
            gl.bind_framebuffer(FRAMEBUFFER, resolved);
            if drawn != resolved {
                gl.bind_framebuffer(READ_FRAMEBUFFER, drawn);
                gl.blit_framebuffer(0, 0, width, height, 0, 0, width, height, COLOR_BUFFER_BIT, NEAREST);
                gl.bind_framebuffer(FRAMEBUFFER, resolved);
            }
        }
    }

    /// Does work of our own on whole framebuffers, then restores the program's switches and binding.
    pub(super) fn aside(&self, state: &State, work: impl FnOnce(&Context)) {
        let gl = self.gl();
        let in_the_way = || {
            [SCISSOR_TEST, RASTERIZER_DISCARD].into_iter().filter(|switch| state.pipeline.is_enabled(*switch))
        };
        // SAFETY: these are switches and a framebuffer that the program itself has used.
        unsafe {
            in_the_way().for_each(|switch| gl.disable(switch));
            work(gl);
            in_the_way().for_each(|switch| gl.enable(switch));
            gl.bind_framebuffer(
                FRAMEBUFFER,
                self.optional(state.images.framebuffer, NativeFramebuffer).or(self.surface.drawn),
            );
        }
    }
}

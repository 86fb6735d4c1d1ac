//! The framebuffer that stands in for a page's canvas.

use std::borrow::Cow;

use glow::*;

use super::cover::Cover;
use super::{Driver, OutOfMemory};
use crate::diagnostic::{Error, Text, fill};
use crate::gl::formats::Format;
use crate::gl::state::{Attachment, Image};
use crate::gl::{Canvas, State, texels};

const NO_CANVAS: Text = Text::new(
    "the driver cannot make a {width}x{height} picture; try a smaller --size",
    "驱动无法创建 {width}x{height} 的画面，请减小 --size",
);

/// All are `None` on a caller's own context, whose real default framebuffer is used.
#[derive(Clone, Copy, Default)]
pub struct Surface {
    pub drawn: Option<Framebuffer>,
    /// The same as `drawn`, unless that is multisampled.
    resolved: Option<Framebuffer>,
    /// ES 2 can draw 8-bit colour only into a texture.
    color: Option<Texture>,
    /// A multisampled canvas has this, unless [`Driver::samples`] stands in for it.
    samples: Option<Renderbuffer>,
    /// Most scenes never use depth or stencil, so they are spared its memory and its clearing until they do.
    depth: Option<Renderbuffer>,
}

impl Driver {
    pub(super) fn create_surface(&mut self, state: &State) -> Result<(), Error> {
        let (gl, Canvas { width, height, .. }) = (self.gl(), state.canvas);
        // SAFETY: the context is fresh.
        let create = || unsafe {
            let (resolved, color) = (gl.create_framebuffer().ok()?, gl.create_texture().ok()?);
            let is_multisampled = state.images.samples(None) > 0;
            let drawn = if is_multisampled { gl.create_framebuffer().ok()? } else { resolved };
            let has_renderbuffer = is_multisampled && !self.resolves_slowly();
            let samples = if has_renderbuffer { Some(gl.create_renderbuffer().ok()?) } else { None };
            // A context with no surface starts with an empty viewport and scissor box.
            gl.viewport(0, 0, width as i32, height as i32);
            gl.scissor(0, 0, width as i32, height as i32);
            Some(Surface {
                drawn: Some(drawn),
                resolved: Some(resolved),
                color: Some(color),
                samples,
                depth: None,
            })
        };
        let created = create().map(|surface| self.surface = surface);
        let sized = created.and_then(|()| self.resize(state, width, height).ok());
        sized.ok_or_else(|| Error(fill!(NO_CANVAS, width = width, height = height)))
    }

    /// Gives the canvas new, wiped images.
    pub(super) fn resize(&self, state: &State, width: u32, height: u32) -> Result<(), OutOfMemory> {
        let (Surface { drawn: drawn @ Some(_), resolved, color, samples, .. }, size) =
            (self.surface, [width as i32, height as i32])
        else {
            return Ok(());
        };
        let format = if state.canvas.alpha { RGBA } else { RGB };
        let image = self.canvas_image(state, Attachment::CanvasColor, size);
        let internal = if self.has_es3() { image.format.stored } else { format };
        // SAFETY: no pixels are passed, and the bindings end as they began.
        self.privately(state, |gl| unsafe {
            self.with_texture(state, TEXTURE_2D, color, || {
                gl.tex_image_2d(
                    TEXTURE_2D,
                    0,
                    internal as i32,
                    size[0],
                    size[1],
                    0,
                    format,
                    UNSIGNED_BYTE,
                    PixelUnpackData::Slice(None),
                );
                gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST as i32);
            });
            gl.bind_framebuffer(FRAMEBUFFER, resolved);
            gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, color, 0);
            self.attach_to_canvas(state, samples, image, &[COLOR_ATTACHMENT0]);
            if drawn != resolved && samples.is_none() {
                self.attach_sample_texture(image)?;
            }
            self.attach_depth(state, size)
        })?;
        self.wipe_canvas(state);
        Ok(())
    }

    /// llvmpipe compiles a blit's shader afresh in each context, which takes longer than a small run does. It
    /// keeps a shader of ours on disk, and ES 3.1 lets one read samples.
    fn resolves_slowly(&self) -> bool {
        let version = self.glow.version();
        version.is_embedded && (version.major, version.minor) >= (3, 1) && self.is_llvmpipe()
    }

    /// Call it with the canvas bound. Such a texture cannot be given another size, so it is made anew.
    fn attach_sample_texture(
        &self,
        Image { width, height, samples, format, .. }: Image,
    ) -> Result<(), OutOfMemory> {
        let (gl, target) = (self.gl(), TEXTURE_2D_MULTISAMPLE);
        // SAFETY: the textures are ours, and WebGL has no such target, so no binding of the program's is lost.
        unsafe {
            let texture = gl.create_texture().map_err(|_| OutOfMemory)?;
            gl.bind_texture(target, Some(texture));
            gl.tex_storage_2d_multisample(target, samples, format.stored, width, height, true);
            gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, target, Some(texture), 0);
            self.samples.replace(Some(texture)).inspect(|old| gl.delete_texture(*old));
        }
        Ok(())
    }

    fn canvas_image(&self, state: &State, plane: Attachment, [width, height]: [i32; 2]) -> Image {
        let image = state.images.image(plane).expect("the mirror always has the canvas's images");
        let shallow = Format::sized(DEPTH_COMPONENT16)
            .filter(|_| !self.has_es3() && !state.canvas.stencil && image.format.has_depth());
        Image { width, height, format: shallow.unwrap_or(image.format), ..image }
    }

    /// Call it inside [`Self::privately`].
    fn attach_to_canvas(
        &self,
        state: &State,
        renderbuffer: Option<Renderbuffer>,
        image: Image,
        points: &[u32],
    ) {
        let gl = self.gl();
        // SAFETY: the renderbuffer is ours, and the program's own is bound again.
        unsafe {
            gl.bind_framebuffer(FRAMEBUFFER, self.surface.drawn);
            if renderbuffer.is_some() {
                gl.bind_renderbuffer(RENDERBUFFER, renderbuffer);
                self.allocate_renderbuffer(image);
                gl.bind_renderbuffer(
                    RENDERBUFFER,
                    self.optional(state.images.renderbuffer, NativeRenderbuffer),
                );
                points.iter().for_each(|point| {
                    gl.framebuffer_renderbuffer(FRAMEBUFFER, *point, RENDERBUFFER, renderbuffer)
                });
            }
        }
    }

    /// Call it inside [`Self::privately`]. It fails unless the canvas is then complete.
    fn attach_depth(&self, state: &State, size: [i32; 2]) -> Result<(), OutOfMemory> {
        let points = [(DEPTH_ATTACHMENT, state.canvas.depth), (STENCIL_ATTACHMENT, state.canvas.stencil)];
        let points: Vec<u32> = points.into_iter().filter_map(|(point, has)| has.then_some(point)).collect();
        self.attach_to_canvas(
            state,
            self.surface.depth,
            self.canvas_image(state, Attachment::CanvasDepth, size),
            &points,
        );
        self.had_memory()?;
        // SAFETY: it only reads state.
        if unsafe { self.gl().check_framebuffer_status(FRAMEBUFFER) } == FRAMEBUFFER_COMPLETE {
            Ok(())
        } else {
            Err(OutOfMemory)
        }
    }

    /// Until it `is_needed`, depth can only be 1 and stencil 0.
    #[inline]
    pub(super) fn supply_depth(&mut self, state: &State, is_needed: bool) -> Result<(), OutOfMemory> {
        let Canvas { width, height, depth, stencil, .. } = state.canvas;
        if !is_needed || self.surface.depth.is_some() || self.surface.drawn.is_none() || !(depth || stencil) {
            return Ok(());
        }
        // SAFETY: it only makes an object.
        self.surface.depth = Some(unsafe { self.gl().create_renderbuffer() }.map_err(|_| OutOfMemory)?);
        self.privately(state, |gl| {
            self.attach_depth(state, [width as i32, height as i32])?;
            // SAFETY: the canvas is bound.
            self.with_first_clear_values(state, || unsafe {
                gl.clear(DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT)
            });
            Ok(())
        })
    }

    /// Clears the canvas to transparent black and the far depth, as a browser does between frames.
    pub fn wipe_canvas(&self, state: &State) {
        // SAFETY: the canvas is bound.
        self.painting_canvas(state, |gl| unsafe {
            gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT)
        });
    }

    /// Does work that reaches all of the canvas, whatever the program has masked.
    fn painting_canvas(&self, state: &State, work: impl FnOnce(&Context)) {
        let is_turned_off = !state.images.frame(None).draws[0] && self.surface.drawn.is_some();
        // SAFETY: only ES 3 can have had its draw buffer turned off.
        self.privately(state, |gl| unsafe {
            gl.bind_framebuffer(FRAMEBUFFER, self.surface.drawn);
            is_turned_off.then(|| gl.draw_buffers(&[COLOR_ATTACHMENT0]));
            self.with_first_clear_values(state, || work(gl));
            is_turned_off.then(|| gl.draw_buffers(&[NONE]));
        });
    }

    /// Call it inside [`Self::privately`].
    pub(super) fn bind_resolved_canvas(&self, state: &State) {
        let (gl, Surface { drawn, resolved, .. }) = (self.gl(), self.surface);
        let (width, height) = (state.canvas.width as i32, state.canvas.height as i32);
        // SAFETY: two framebuffers exist only where the driver has ES 3.
        unsafe {
            gl.bind_framebuffer(FRAMEBUFFER, resolved);
            let is_counting = state.queries.occupant(ANY_SAMPLES_PASSED).is_some();
            let by_shader = self.samples.get().filter(|_| !is_counting).and_then(|samples| {
                gl.bind_texture(TEXTURE_2D_MULTISAMPLE, Some(samples));
                self.with_first_clear_values(state, || self.cover(state, Cover::Average))
            });
            if drawn != resolved && by_shader.is_none() {
                gl.bind_framebuffer(READ_FRAMEBUFFER, drawn);
                gl.blit_framebuffer(0, 0, width, height, 0, 0, width, height, COLOR_BUFFER_BIT, NEAREST);
                gl.bind_framebuffer(FRAMEBUFFER, resolved);
            }
        }
    }

    /// `rgba` must be as large as the canvas.
    pub(super) fn restore_canvas(&self, state: &State, rgba: Cow<[u8]>) {
        let (Canvas { width, height, alpha, .. }, Some(_)) = (state.canvas, self.surface.color) else {
            return;
        };
        let format = if alpha { RGBA } else { RGB };
        let pixels = texels::convert(rgba, (RGBA, UNSIGNED_BYTE), (format, UNSIGNED_BYTE), false);
        // SAFETY: the rules have measured the pixels.
        self.with_texture(state, TEXTURE_2D, self.surface.color, || unsafe {
            let pixels = PixelUnpackData::Slice(Some(&pixels));
            self.gl().tex_sub_image_2d(
                TEXTURE_2D,
                0,
                0,
                0,
                width as i32,
                height as i32,
                format,
                UNSIGNED_BYTE,
                pixels,
            );
            // Only a draw can fill a multisampled image.
            if self.surface.drawn != self.surface.resolved {
                self.painting_canvas(state, |_| _ = self.cover(state, Cover::Copy));
            }
        });
    }
}

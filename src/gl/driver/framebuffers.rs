//! Framebuffers and renderbuffers, and the clears and blits that work on them.

use glow::*;

use super::{Driver, OutOfMemory};
use crate::gl::features::WEBGL1;
use crate::gl::formats::{Format, Kind};
use crate::gl::state::{Attachment, Image, Pipeline};
use crate::gl::{Framebuffer, State};

/// Drivers clip a blit with sums that overflow this far out.
const FARTHEST_CORNER: u32 = 1 << 24;

impl Driver {
    pub(super) fn bind_framebuffer(&self, _: &State, target: u32, framebuffer: Option<Framebuffer>) {
        let (gl, native) = (self.gl(), self.optional(framebuffer, NativeFramebuffer).or(self.surface.drawn));
        // SAFETY: see the module's note.
        unsafe {
            gl.bind_framebuffer(target, native);
            // ES always encodes for an sRGB image. A window's own pixels are left as they are.
            if self.is_desktop() && target != READ_FRAMEBUFFER {
                if native.is_some() { gl.enable(FRAMEBUFFER_SRGB) } else { gl.disable(FRAMEBUFFER_SRGB) }
            }
        }
    }

    pub(super) fn bind_own_framebuffers(&self, state: &State) {
        let images = &state.images;
        self.bind_framebuffer(state, FRAMEBUFFER, images.framebuffer);
        if images.read_framebuffer != images.framebuffer {
            self.bind_framebuffer(state, READ_FRAMEBUFFER, images.read_framebuffer);
        }
    }

    /// Does work of our own on whole framebuffers, then restores the program's switches and bindings.
    pub(super) fn privately<T>(&self, state: &State, work: impl FnOnce(&Context) -> T) -> T {
        let gl = self.gl();
        let in_the_way = || {
            [SCISSOR_TEST, RASTERIZER_DISCARD].into_iter().filter(|switch| state.pipeline.is_enabled(*switch))
        };
        // SAFETY: these are switches that the program itself has used.
        unsafe {
            in_the_way().for_each(|switch| gl.disable(switch));
            let done = work(gl);
            in_the_way().for_each(|switch| gl.enable(switch));
            self.bind_own_framebuffers(state);
            done
        }
    }

    /// Does work that reads the program's read framebuffer. A multisampled canvas is resolved for it.
    pub(super) fn reading<T>(&self, state: &State, work: impl FnOnce(&Context) -> T) -> T {
        if state.images.read_framebuffer.is_some() || state.images.samples(None) == 0 {
            return work(self.gl());
        }
        self.privately(state, |gl| {
            self.bind_resolved_canvas(state);
            work(gl)
        })
    }

    pub(super) fn with_scratch_framebuffer(
        &self,
        state: &State,
        work: impl FnOnce(&Context) -> Option<()>,
    ) -> Option<()> {
        // SAFETY: the framebuffer is ours.
        self.privately(state, |gl| unsafe {
            let scratch = gl.create_framebuffer().ok()?;
            gl.bind_framebuffer(FRAMEBUFFER, Some(scratch));
            let done = work(gl);
            gl.delete_framebuffer(scratch);
            done
        })
    }

    fn attach(&self, target: u32, point: u32, attachment: Option<Attachment>) {
        let gl = self.gl();
        // SAFETY: a framebuffer of the program's, or a scratch one, is bound.
        unsafe {
            match attachment {
                Some(Attachment::Texture { texture, target: face, level, layer }) => {
                    let texture = self.optional(Some(texture), NativeTexture);
                    match face {
                        TEXTURE_3D | TEXTURE_2D_ARRAY => {
                            gl.framebuffer_texture_layer(target, point, texture, level, layer)
                        }
                        _ => gl.framebuffer_texture_2d(target, point, face, texture, level),
                    }
                }
                other => {
                    let renderbuffer = self.optional(other.and_then(Attachment::object), NativeRenderbuffer);
                    gl.framebuffer_renderbuffer(target, point, RENDERBUFFER, renderbuffer);
                }
            }
        }
    }

    /// Attaches an image to a scratch framebuffer, wherever its format goes.
    pub(super) fn attach_by_format(&self, format: &Format, attachment: Attachment) {
        let points = [
            (COLOR_ATTACHMENT0, format.is_color()),
            (DEPTH_ATTACHMENT, format.has_depth()),
            (STENCIL_ATTACHMENT, format.has_stencil()),
        ];
        points
            .into_iter()
            .filter(|(_, goes)| *goes)
            .for_each(|(point, _)| self.attach(FRAMEBUFFER, point, Some(attachment)));
    }

    /// WebGL1 has three points for depth and stencil where the driver has two, so both are set afresh.
    pub(super) fn follow_attachment(&self, state: &State, target: u32, point: u32) {
        let Some(held) = state.images.framebuffer_at(target).map(|own| state.images.frame(Some(own))) else {
            return;
        };
        if point < DEPTH_ATTACHMENT && point != DEPTH_STENCIL_ATTACHMENT {
            return self.attach(target, point, held.at(point));
        }
        for (own, attachment) in [(DEPTH_ATTACHMENT, held.depth()), (STENCIL_ATTACHMENT, held.stencil())] {
            let is_alive = attachment.and_then(Attachment::object).is_none_or(|object| state.exists(object));
            if is_alive && (state.has(WEBGL1) || [own, DEPTH_STENCIL_ATTACHMENT].contains(&point)) {
                self.attach(target, own, attachment);
            }
        }
    }

    pub(super) fn store_renderbuffer(
        &self,
        state: &State,
        samples: i32,
        internal: u32,
        [width, height]: [i32; 2],
    ) -> Result<(), OutOfMemory> {
        let Some((format, renderbuffer)) = Format::sized(internal).zip(state.images.renderbuffer) else {
            return Ok(());
        };
        self.allocate_renderbuffer(Image::new([width, height, 1], format).with_samples(samples));
        // SAFETY: four numbers are passed where four are read.
        let cleared = self.with_scratch_framebuffer(state, |gl| unsafe {
            self.attach_by_format(format, Attachment::Renderbuffer(renderbuffer));
            self.with_first_clear_values(state, || match format.shader_kind() {
                Kind::Int => gl.clear_buffer_i32_slice(COLOR, 0, &[0; 4]),
                Kind::Uint if format.is_color() => gl.clear_buffer_u32_slice(COLOR, 0, &[0; 4]),
                _ => gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT),
            });
            Some(())
        });
        cleared.ok_or(OutOfMemory).and(self.had_memory())
    }

    /// For the bound renderbuffer.
    pub(super) fn allocate_renderbuffer(&self, Image { width, height, samples, format, .. }: Image) {
        // SAFETY: no pixels are passed, and only ES 3 is given samples.
        unsafe {
            match samples {
                0 => self.gl().renderbuffer_storage(RENDERBUFFER, format.stored, width, height),
                _ => self.gl().renderbuffer_storage_multisample(
                    RENDERBUFFER,
                    samples,
                    format.stored,
                    width,
                    height,
                ),
            }
        }
    }

    /// Does work with the clear values and write masks of a fresh context.
    pub(super) fn with_first_clear_values<T>(&self, state: &State, work: impl FnOnce() -> T) -> T {
        let gl = self.gl();
        // SAFETY: only settings change, and each is put back from the mirror.
        let set = |pipeline: &Pipeline| unsafe {
            let ([red, green, blue, alpha], mask) = (pipeline.clear_color, pipeline.color_mask);
            gl.clear_color(red, green, blue, alpha);
            gl.clear_depth(pipeline.clear_depth.into());
            gl.clear_stencil(pipeline.clear_stencil);
            gl.color_mask(mask[0], mask[1], mask[2], mask[3]);
            gl.depth_mask(pipeline.depth_mask);
            gl.stencil_mask_separate(FRONT, pipeline.stencil[0].write_mask);
        };
        set(&Pipeline::new(0, 0));
        let done = work();
        set(&state.pipeline);
        done
    }

    pub(super) fn draw_buffers(&self, state: &State, buffers: &[u32]) {
        let is_stand_in = state.images.framebuffer.is_none() && self.surface.drawn.is_some();
        let own = |buffer: &u32| if *buffer == BACK && is_stand_in { COLOR_ATTACHMENT0 } else { *buffer };
        // SAFETY: glow takes the count from the slice.
        unsafe {
            match buffers {
                // Desktop GL takes `BACK` only here.
                [buffer] if self.is_desktop() => self.gl().draw_buffer(own(buffer)),
                _ => self.gl().draw_buffers(&buffers.iter().map(own).collect::<Vec<_>>()),
            }
        }
    }

    /// The canvas is always left readable, since we read it ourselves.
    pub(super) fn read_buffer(&self, state: &State, buffer: u32) {
        if state.images.read_framebuffer.is_some() {
            // SAFETY: only a constant is passed.
            unsafe { self.gl().read_buffer(buffer) }
        }
    }

    /// `words` holds four numbers for a colour, one for depth or stencil, and two for both.
    pub(super) fn clear_buffer(
        &mut self,
        state: &State,
        buffer: u32,
        index: i32,
        kind: Kind,
        words: &[u32],
    ) -> Result<(), OutOfMemory> {
        self.supply_depth(state, buffer != COLOR)?;
        let (gl, index) = (self.gl(), index as u32);
        let four: [u32; 4] = std::array::from_fn(|at| words.get(at).copied().unwrap_or(0));
        // SAFETY: none of these reads more than four numbers.
        unsafe {
            match kind {
                _ if buffer == DEPTH_STENCIL => {
                    gl.clear_buffer_depth_stencil(buffer, index, f32::from_bits(four[0]), four[1] as i32)
                }
                Kind::Int => gl.clear_buffer_i32_slice(buffer, index, bytemuck::cast_slice(&four)),
                Kind::Uint => gl.clear_buffer_u32_slice(buffer, index, &four),
                Kind::Unit | Kind::Signed | Kind::Float => {
                    gl.clear_buffer_f32_slice(buffer, index, bytemuck::cast_slice(&four))
                }
            }
        }
        Ok(())
    }

    pub(super) fn blit(
        &mut self,
        state: &State,
        corners: [[i32; 4]; 2],
        mask: u32,
        filter: u32,
    ) -> Result<(), OutOfMemory> {
        self.supply_depth(state, mask & !COLOR_BUFFER_BIT != 0)?;
        let [[x0, y0, x1, y1], [to_x0, to_y0, to_x1, to_y1]] = corners;
        if corners.as_flattened().iter().all(|corner| corner.unsigned_abs() <= FARTHEST_CORNER) {
            // SAFETY: the driver clips both rectangles.
            unsafe { self.gl().blit_framebuffer(x0, y0, x1, y1, to_x0, to_y0, to_x1, to_y1, mask, filter) }
        }
        Ok(())
    }
}

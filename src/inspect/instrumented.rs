//! Makes one of the program's draws with an instrumented program, into a target that keeps every bit.

use std::rc::Rc;

use glow::*;

use super::Replay;
use super::replay::Target;
use super::variant::{Purpose, Variant};
use crate::diagnostic::{Error, Text, fill};
use crate::gl::state::Images;
use crate::gl::{Command, Draw};
use crate::language::instrument::SPREAD;

const NOT_A_DRAW: Text =
    Text::new("this draw was refused, so no shader ran", "这次绘制被拒绝了，所以没有运行任何着色器");
const NO_ROOM: Text = Text::new(
    "the driver has no room to keep the exact values of {width}x{height} pixels; try a smaller --size",
    "驱动没有足够的空间保存 {width}x{height} 个像素的精确数值，请减小 --size",
);

/// The side of the square that a spread trace draws.
pub const SPREAD_SIDE: i32 = 2 * SPREAD as i32;

/// The switches that an experiment may change.
const SWITCHES: [u32; 5] = [BLEND, CULL_FACE, DEPTH_TEST, SCISSOR_TEST, RASTERIZER_DISCARD];

/// The state of a draw, turned to the target. Dropping it puts the program's own back.
pub struct InstrumentedDraw<'a> {
    replay: &'a Replay<'a>,
    pub variant: Rc<Variant>,
    command: &'a Command,
}

impl Replay<'_> {
    /// Goes to just before a draw that was carried out.
    pub(super) fn seek_draw(&mut self, index: usize) -> Result<Draw, Error> {
        let call = self.recording.calls.get(index).filter(|call| call.refusal().is_none());
        let draw = call.and_then(|call| call.command.draw()).ok_or(NOT_A_DRAW)?;
        self.seek(index)?;
        Ok(draw)
    }

    /// Makes the target at least this size, with zeros for colour and the far depth.
    pub(super) fn reset_target(&mut self, width: i32, height: i32) -> Result<(), Error> {
        let (gl, width, height) = (&self.gl, width.max(SPREAD_SIDE), height.max(SPREAD_SIDE));
        let create = || {
            let (framebuffer, color) = (gl.create_framebuffer().ok()?, gl.create_texture().ok()?);
            Some(Target { framebuffer, color, depth: gl.create_renderbuffer().ok()? })
        };
        let no_room = || fill!(NO_ROOM, width = width, height = height);
        let target = self.target.or_else(create).ok_or_else(no_room)?;
        self.target = Some(target);
        let status = gl.with_es3(|| {
            self.with_target_texture(|| {
                let zeros = PixelUnpackData::Slice(None);
                gl.tex_image_2d(
                    TEXTURE_2D,
                    0,
                    RGBA32UI as i32,
                    width,
                    height,
                    0,
                    RGBA_INTEGER,
                    UNSIGNED_INT,
                    zeros,
                );
            });
            gl.bind_renderbuffer(RENDERBUFFER, Some(target.depth));
            gl.renderbuffer_storage(RENDERBUFFER, DEPTH_COMPONENT24, width, height);
            gl.bind_renderbuffer(RENDERBUFFER, self.state.images.renderbuffer);
            self.in_target(|| {
                gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, Some(target.color), 0);
                gl.framebuffer_renderbuffer(FRAMEBUFFER, DEPTH_ATTACHMENT, RENDERBUFFER, Some(target.depth));
                gl.check_framebuffer_status(FRAMEBUFFER)
            })
        });
        if status == FRAMEBUFFER_COMPLETE { Ok(()) } else { Err(no_room().into()) }
    }

    fn with_target_texture(&self, work: impl FnOnce()) {
        self.gl.bind_texture(TEXTURE_2D, self.target.map(|target| target.color));
        work();
        self.gl.bind_texture(TEXTURE_2D, self.state.images.bound(self.state.images.active_unit, TEXTURE_2D));
    }

    pub(super) fn in_target<T>(&self, work: impl FnOnce() -> T) -> T {
        self.gl.bind_framebuffer(FRAMEBUFFER, self.target.map(|target| target.framebuffer));
        let done = work();
        self.bind_framebuffers(&self.state.images);
        done
    }

    fn bind_framebuffers(&self, images: &Images) {
        self.gl.bind_framebuffer(FRAMEBUFFER, images.framebuffer);
        if images.read_framebuffer != images.framebuffer {
            self.gl.bind_framebuffer(READ_FRAMEBUFFER, images.read_framebuffer);
        }
    }

    /// Sets a rectangle of the target back to zeros. `clear` is not defined on integers.
    pub(super) fn erase(&self, [x, y, width, height]: [i32; 4]) {
        let zeros = vec![0; width as usize * height as usize * size_of::<[u32; 4]>()];
        let zeros = PixelUnpackData::Slice(Some(&zeros));
        self.gl.with_es3(|| {
            self.with_target_texture(|| {
                self.gl.tex_sub_image_2d(
                    TEXTURE_2D,
                    0,
                    x,
                    y,
                    width,
                    height,
                    RGBA_INTEGER,
                    UNSIGNED_INT,
                    zeros,
                );
            });
        });
    }

    /// A rectangle of the target, the bottom row first.
    pub(super) fn read(&self, [x, y, width, height]: [i32; 4]) -> Vec<[u32; 4]> {
        let mut words = vec![[0; 4]; width as usize * height as usize];
        let room = PixelPackData::Slice(Some(bytemuck::cast_slice_mut(&mut words)));
        let bound = self.gl.state().images.read_framebuffer;
        let target = self.target.map(|target| target.framebuffer);
        // A probe reads a thousand times, and each binding has the next draw checked afresh.
        let bind =
            |framebuffer| (bound != target).then(|| self.gl.bind_framebuffer(READ_FRAMEBUFFER, framebuffer));
        self.gl.with_es3(|| {
            bind(target);
            self.gl.read_pixels(x, y, width, height, RGBA_INTEGER, UNSIGNED_INT, room);
            bind(bound);
        });
        words
    }

    /// The replay must be just before this draw, and have a target.
    pub(super) fn instrumented(
        &mut self,
        draw: usize,
        purpose: Purpose,
    ) -> Result<InstrumentedDraw<'_>, Error> {
        let variant = self.variant(purpose)?;
        if self.state.feedback.is_on() {
            self.gl.pause_transform_feedback();
        }
        self.use_variant(&variant);
        self.gl.bind_framebuffer(FRAMEBUFFER, self.target.map(|target| target.framebuffer));
        self.gl.disable(BLEND);
        self.gl.color_mask(true, true, true, true);
        Ok(InstrumentedDraw { replay: self, variant, command: &self.recording.calls[draw].command })
    }
}

impl<'a> std::ops::Deref for InstrumentedDraw<'a> {
    type Target = Replay<'a>;

    fn deref(&self) -> &Replay<'a> {
        self.replay
    }
}

impl InstrumentedDraw<'_> {
    /// Sets the instrumented shader's own uniform.
    pub fn ask(&self, [a, b, c, d]: [u32; 4]) {
        self.gl.with_es3(|| self.gl.uniform_4_u32(self.variant.ask.as_ref(), a, b, c, d));
    }

    /// Under the recording's own rules, so that WebGL1's unreadable textures stay black.
    pub fn draw(&self) {
        self.submit(self.command.clone());
    }

    /// Readies a square of the target for points that stand for vertices.
    pub fn pass_every_point(&self, side: i32) {
        self.gl.viewport(0, 0, side, side);
        for capability in [CULL_FACE, DEPTH_TEST, SCISSOR_TEST, RASTERIZER_DISCARD] {
            self.switch(capability, false);
        }
    }

    /// Keeps draws within a rectangle, as well as within the program's own scissor box.
    pub fn confine(&self, rectangle: [i32; 4]) {
        let [x, y, width, height] = self.scissored(rectangle);
        self.gl.enable(SCISSOR_TEST);
        self.gl.scissor(x, y, width, height);
    }

    /// Readies the depth test to settle the draw's own overlaps, whatever was drawn before it.
    pub fn isolate_depth(&self) {
        let pipeline = &self.state.pipeline;
        let farthest = match pipeline.depth_func {
            _ if !pipeline.is_enabled(DEPTH_TEST) || !pipeline.depth_mask => None,
            LESS | LEQUAL => Some(1.0),
            GREATER | GEQUAL => Some(0.0),
            _ => None,
        };
        self.switch(DEPTH_TEST, farthest.is_some());
        if let Some(depth) = farthest {
            self.gl.clear_depth_f32(depth);
            self.gl.clear(DEPTH_BUFFER_BIT);
        }
    }
}

impl Drop for InstrumentedDraw<'_> {
    fn drop(&mut self) {
        let Replay { gl, state, .. } = self.replay;
        gl.use_program(state.programs.current);
        if state.feedback.is_on() {
            gl.resume_transform_feedback();
        }
        self.bind_framebuffers(&state.images);
        SWITCHES.into_iter().for_each(|capability| self.switch_back(capability));
        let [red, green, blue, alpha] = state.pipeline.color_mask;
        gl.color_mask(red, green, blue, alpha);
        gl.clear_depth_f32(state.pipeline.clear_depth);
        let [x, y, width, height] = state.pipeline.viewport;
        gl.viewport(x, y, width, height);
        let [x, y, width, height] = state.pipeline.scissor;
        gl.scissor(x, y, width, height);
    }
}

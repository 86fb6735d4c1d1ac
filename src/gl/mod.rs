//! [`Gl`]: glow's calls made safe by keeping WebGL's rules, and recorded.

mod api;
mod build;
mod command;
mod compiler;
pub(crate) mod constants;
mod driver;
pub(crate) mod info_log;
mod limits;
mod machine;
mod object;
mod options;
pub(crate) mod pixels;
mod recording;
mod rules;
mod setting;
mod skip;
pub(crate) mod state;
mod uniform;
mod value;

use std::cell::{Ref, RefCell};
use std::sync::Arc;

pub(crate) use build::{
    ActiveAttribute, ActiveBlock, ActiveUniform, BlockMember, Compiled, Interface, Linked,
};
pub(crate) use command::{Command, Draw};
pub(crate) use compiler::stage_name;
pub(crate) use driver::DriverInfo;
pub(crate) use limits::Limits;
pub use object::{Buffer, Framebuffer, Program, Renderbuffer, Shader, Texture, UniformLocation, VertexArray};
pub(crate) use object::{Object, ObjectKind};
pub use options::{Api, Canvas, Precision};
pub(crate) use recording::{Call, Outcome, Recording};
pub(crate) use setting::Setting;
pub(crate) use skip::Skip;
pub(crate) use state::State;
pub(crate) use uniform::{Form, Scalar, Setter, Type, Words};
pub(crate) use value::Value;

use crate::diagnostic::Error;
use crate::language::Source;
use crate::picture::Picture;
use driver::Driver;
use machine::{Machine, Origin};
use skip::Skipper;

/// OpenGL ES with glow's method names and arguments, and no `unsafe`.
///
/// It refuses what WebGL refuses, so no mistake can crash the driver, and it records each call with its line.
pub struct Gl(RefCell<Machine>);

impl Gl {
    /// Starts a fresh context that needs no window or display.
    pub fn headless(canvas: Canvas) -> Result<Self, Error> {
        Self::start(canvas, if canvas.api == Api::WebGl1 { 2 } else { 3 })
    }

    fn start(canvas: Canvas, es_version: u8) -> Result<Self, Error> {
        Ok(Self(RefCell::new(Machine::new(Driver::headless(canvas, es_version)?, canvas))))
    }

    /// Draws on a context of your own, whose default framebuffer `canvas` describes.
    ///
    /// # Safety
    /// The context must be in its initial state, offer `canvas.api`, be current on this thread at every
    /// call, and get no GL call except through the value returned.
    #[allow(unsafe_code)]
    pub unsafe fn on_context(context: Arc<glow::Context>, canvas: Canvas) -> Self {
        // SAFETY: the caller keeps the context current.
        let driver = unsafe { Driver::borrowed(context, canvas.api) };
        Self(RefCell::new(Machine::new(driver, canvas)))
    }

    /// Whose rules apply.
    pub fn api(&self) -> Api {
        self.0.borrow().state.canvas.api
    }

    /// Marks the start of a frame, and wipes the canvas as a browser does.
    ///
    /// Old frames are dropped from the record here, so a program that runs for long must call it.
    pub fn begin_frame(&self) {
        let Machine { driver, state, recording, skipper, .. } = &mut *self.0.borrow_mut();
        // What the set-up drew belongs to the first frame.
        if !recording.frame_starts.is_empty() && !state.canvas.preserve_drawing_buffer {
            driver.wipe_canvas(state);
        }
        recording.begin_frame();
        skipper.begin_frame();
    }

    /// What the canvas holds now. Reading it is not recorded.
    pub fn picture(&self) -> Picture {
        let machine = self.0.borrow();
        machine.driver.picture(&machine.state)
    }

    /// Names the file that a shader's text comes from, for diagnostics. Call it before `shader_source`.
    pub fn name_source(&self, source: impl Into<Arc<Source>>) {
        self.0.borrow_mut().sources.push(source.into());
    }

    pub(crate) fn recording(&self) -> Ref<'_, Recording> {
        Ref::map(self.0.borrow(), |machine| &machine.recording)
    }

    pub(crate) fn state(&self) -> Ref<'_, State> {
        Ref::map(self.0.borrow(), |machine| &machine.state)
    }

    pub(crate) fn driver_info(&self) -> DriverInfo {
        self.0.borrow().driver.info()
    }

    /// From now on calls are made for the record, and nothing is drawn. Every build is said to succeed and
    /// every uniform to exist, so that the record also holds the calls that a mended shader would need.
    pub(crate) fn rehearse(&self) {
        self.0.borrow_mut().is_rehearsal = true;
    }

    pub(crate) fn leave_out(&self, skips: &[Skip]) {
        self.0.borrow_mut().skipper = Skipper::new(skips.to_vec());
    }

    /// The calls of the set-up and of the last frame, with `true` beside those that were left out.
    pub(crate) fn attempted_calls(&self) -> [Vec<(Call, bool)>; 2] {
        let Machine { recording, skipper, .. } = &*self.0.borrow();
        let merge = |range: std::ops::Range<usize>, left_out: &[(usize, Call)]| {
            let left_out = left_out.iter().map(|(position, call)| (*position, call, true));
            let made =
                recording.calls[range].iter().enumerate().map(|(position, call)| (position, call, false));
            let mut calls: Vec<_> = left_out.chain(made).collect();
            calls.sort_by_key(|(position, ..)| *position);
            calls.into_iter().map(|(_, call, skipped)| (call.clone(), skipped)).collect()
        };
        [
            merge(recording.setup(), &skipper.left_out_of_setup),
            merge(recording.frame(0).unwrap_or_default(), &skipper.left_out_of_frame),
        ]
    }

    pub(crate) fn set_uniforms(&self, settings: Vec<Setting>) {
        self.0.borrow_mut().settings = settings;
    }

    /// An ES 3 context for a replay. Objects made through its methods never clash with replayed ones.
    pub(crate) fn for_replay(canvas: Canvas) -> Result<Self, Error> {
        let gl = Self::start(canvas, 3)?;
        gl.0.borrow_mut().reserve_ids(u32::MAX / 2);
        Ok(gl)
    }

    /// Does a replay's own work under ES 3's rules, whatever the recording's API.
    pub(crate) fn with_es3<T>(&self, work: impl FnOnce() -> T) -> T {
        let api = std::mem::replace(&mut self.0.borrow_mut().state.canvas.api, Api::Gles3);
        let done = work();
        self.0.borrow_mut().state.canvas.api = api;
        done
    }

    /// Makes a call given as data, and says whether it was carried out.
    #[inline]
    pub(crate) fn submit_at(&self, command: Command, origin: Origin) -> bool {
        self.0.borrow_mut().submit(command, origin)
    }
}

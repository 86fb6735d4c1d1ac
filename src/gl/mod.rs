//! [`Gl`]: glow's calls made safe by keeping WebGL's rules, and recorded.

mod answers;
mod api;
mod build;
mod call;
pub(crate) mod command;
mod compiler;
pub(crate) mod constants;
mod data;
mod declared;
mod driver;
pub(crate) mod features;
pub(crate) mod formats;
mod history;
pub(crate) mod info_log;
mod interface;
pub(crate) mod js;
mod limits;
mod machine;
mod object;
mod options;
pub(crate) mod pixels;
mod recording;
mod replays;
mod rules;
mod setting;
mod site;
mod skip;
mod slot;
pub(crate) mod state;
mod texels;
mod trace;
mod uniform;
mod value;

use std::cell::{Ref, RefCell};
use std::sync::Arc;

pub(crate) use build::{Compiled, Linked};
pub(crate) use command::{Command, Draw};
pub(crate) use compiler::stage_name;
pub use constants::webgl;
pub(crate) use data::{Data, Pixels, ViewKind};
pub(crate) use driver::DriverInfo;
pub(crate) use interface::{ActiveAttribute, ActiveBlock, ActiveUniform, BlockMember, Interface, Numbering};
pub(crate) use limits::Limits;
pub use object::{
    Buffer, Fence, Framebuffer, Program, Query, Renderbuffer, Sampler, Shader, Texture, TransformFeedback,
    UniformLocation, VertexArray,
};
pub(crate) use object::{Object, ObjectKind};
pub use options::{Api, Canvas, Precision};
pub(crate) use recording::Recording;
pub(crate) use setting::Setting;
pub(crate) use site::Site;
pub(crate) use skip::Skip;
pub(crate) use slot::Slot;
pub(crate) use state::State;
pub use trace::TracedCall;
pub(crate) use uniform::{Form, Scalar, Setter, Type, Words};
pub(crate) use value::Value;

use crate::diagnostic::Error;
use crate::language::Source;
use crate::picture::Picture;
pub(crate) use call::{Call, Outcome};
use driver::Driver;
use machine::Machine;
use skip::Skipper;

/// OpenGL ES with glow's method names and arguments, and no `unsafe`.
///
/// It refuses what WebGL refuses, so no mistake can crash the driver, and it records each call with its line.
pub struct Gl(RefCell<Machine>);

impl Gl {
    /// Starts a fresh context that needs no window or display.
    pub fn headless(canvas: Canvas) -> Result<Self, Error> {
        Self::with_limits(canvas, &[], false)
    }

    /// A context for JavaScript, which must ask for its extensions. `limits` are a page's browser's.
    pub(crate) fn for_script(canvas: Canvas, limits: &[(u32, i64)]) -> Result<Self, Error> {
        Self::with_limits(canvas, limits, true)
    }

    pub(crate) fn with_limits(canvas: Canvas, limits: &[(u32, i64)], is_script: bool) -> Result<Self, Error> {
        Self::start(canvas, canvas.api.es_version(), limits, is_script)
    }

    fn start(canvas: Canvas, es_version: u8, limits: &[(u32, i64)], is_script: bool) -> Result<Self, Error> {
        let mut driver = Driver::headless(es_version)?;
        let limits = driver.limits(limits, is_script);
        driver.open_canvas(canvas, limits)?;
        Ok(Self(RefCell::new(Machine::new(driver, canvas, limits))))
    }

    /// Draws on a context of your own, whose default framebuffer `canvas` describes.
    ///
    /// # Safety
    /// The context must be in its initial state, offer `canvas.api`, be current on this thread at every
    /// call, and get no GL call except through the value returned.
    #[allow(unsafe_code)]
    pub unsafe fn on_context(context: Arc<glow::Context>, canvas: Canvas) -> Self {
        // SAFETY: the caller keeps the context current.
        let driver = unsafe { Driver::borrowed(context) };
        let limits = driver.limits(&[], false);
        Self(RefCell::new(Machine::new(driver, canvas, limits)))
    }

    /// Whose rules apply.
    pub fn api(&self) -> Api {
        self.0.borrow().state.canvas.api
    }

    /// Marks the start of a frame, and wipes the canvas as a browser does.
    pub fn begin_frame(&self) {
        let mut machine = self.0.borrow_mut();
        let wipes = machine.recording.wipes_at(machine.recording.frame_starts.len());
        machine.begin_frame(wipes);
    }

    /// What the canvas holds now. Reading it is not recorded.
    pub fn picture(&self) -> Picture {
        self.picture_in(Vec::new())
    }

    /// [`Self::picture`], in the room of an earlier one.
    pub(crate) fn picture_in(&self, room: Vec<u8>) -> Picture {
        let machine = self.0.borrow();
        machine.driver.picture(&machine.state, room)
    }

    /// Has the driver begin on what it has queued.
    pub(crate) fn start_drawing(&self) {
        self.0.borrow().driver.flush();
    }

    /// Returns once the driver has done all that it was asked.
    pub(crate) fn wait(&self) {
        self.0.borrow().driver.finish();
    }

    /// Names the file that a shader's text comes from, for diagnostics. Call it before `shader_source`.
    pub fn name_source(&self, source: impl Into<Arc<Source>>) {
        self.0.borrow_mut().name_source(source.into());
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
    pub(crate) fn stop_drawing(&self) {
        self.0.borrow_mut().is_dry_run = true;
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

    /// Wherever the program gives the first shader's text, it gets the second.
    pub(crate) fn swap_shader(&self, swap: Option<[Arc<Source>; 2]>) {
        self.0.borrow_mut().swap = swap;
    }

    pub(crate) fn set_uniforms(&self, settings: Vec<Setting>) {
        self.0.borrow_mut().settings = settings;
    }

    /// Makes a call given as data, and says whether it was carried out.
    #[inline(always)]
    pub(crate) fn submit_at(&self, command: Command, site: Site) -> bool {
        self.0.borrow_mut().submit(Call::new(command, site))
    }
}

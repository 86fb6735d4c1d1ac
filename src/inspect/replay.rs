//! Makes a recording's calls again, in a context of its own.

use super::variant::Variants;
use crate::context;
use crate::diagnostic::{Error, Text, fill};
use crate::gl::{
    Call, Command, Framebuffer, Gl, ObjectKind, Outcome, Recording, Renderbuffer, Setting, Site, State,
    Texture,
};
use crate::picture::Picture;

const NO_ES3: Text = Text::new(
    "looking inside a draw needs OpenGL ES 3: {cause}",
    "查看绘制的内部过程需要 OpenGL ES 3：{cause}",
);

/// A change made to the calls as they are replayed. Calls are named by their index in the recording.
#[derive(Clone, Debug)]
pub enum Alteration {
    /// Turns a switch such as `CULL_FACE` off for one draw, or with `None` for all of them.
    Disable { draw: Option<usize>, capability: u32 },
    /// Turns a switch on, likewise.
    Enable { draw: Option<usize>, capability: u32 },
    /// Gives a uniform this value at every draw.
    Set(Setting),
}

/// A recording being played. Going forwards is cheap; going back starts a new context.
pub type Replay<'a> = Progress<&'a Recording>;

/// A replay put aside, so that the next look at the same recording finds its shaders built.
pub type Parked = Progress<()>;

pub struct Progress<R> {
    pub(super) recording: R,
    pub(super) gl: Gl,
    /// The recorded program's state before the next call.
    pub(super) state: State,
    pub(super) variants: Variants,
    pub(super) target: Option<Target>,
    next_call: usize,
    next_frame: usize,
    /// Whether the canvas lacks draws that were passed over.
    unpainted: bool,
    altered: bool,
    /// Whether some call copies the canvas's pixels, so that no draw to it can be passed over.
    copies_canvas: bool,
}

/// Does `work` in a context of its own. A library user's context stays current.
pub fn replay<T: Send>(
    recording: &Recording,
    work: impl FnOnce(&mut Replay) -> Result<T, Error> + Send,
) -> Result<T, Error> {
    context::sparing_the_current(|| work(&mut Replay::start(recording)?))
        .map_err(|cause| fill!(NO_ES3, cause = cause))?
}

/// [`replay`] on this thread, going on from `parked` and leaving it there. That must be of this very recording.
pub fn replay_on<T>(
    parked: &mut Option<Parked>,
    recording: &Recording,
    work: impl FnOnce(&mut Replay) -> Result<T, Error>,
) -> Result<T, Error> {
    context::with_stack(|| {
        let mut replay =
            parked.take().map_or_else(|| Replay::start(recording), |parked| Ok(parked.of(recording)))?;
        let done = work(&mut replay)?;
        *parked = Some(replay.of(()));
        Ok(done)
    })
}

impl<R> Progress<R> {
    fn of<Other>(self, recording: Other) -> Progress<Other> {
        let Self {
            gl,
            state,
            variants,
            target,
            next_call,
            next_frame,
            unpainted,
            altered,
            copies_canvas,
            ..
        } = self;
        Progress {
            recording,
            gl,
            state,
            variants,
            target,
            next_call,
            next_frame,
            unpainted,
            altered,
            copies_canvas,
        }
    }
}

impl<'a> Replay<'a> {
    fn start(recording: &'a Recording) -> Result<Self, Error> {
        let gl = Gl::for_replay(recording).map_err(|Error(cause)| fill!(NO_ES3, cause = cause))?;
        let state = recording.state_before(0);
        Ok(Self {
            recording,
            gl,
            state,
            variants: Variants::default(),
            target: None,
            next_call: 0,
            next_frame: 0,
            unpainted: false,
            altered: false,
            copies_canvas: recording.calls.iter().any(|call| copies_pixels(&call.command)),
        })
    }

    /// The canvas just before the call with this index. `calls.len()` gives the finished picture.
    pub fn picture_before(&mut self, call: usize) -> Result<Picture, Error> {
        self.play(call, true, &[])?;
        Ok(self.gl.picture())
    }

    /// The finished picture, had the program been altered so.
    pub fn picture_with(&mut self, alterations: &[Alteration]) -> Result<Picture, Error> {
        self.play(self.recording.calls.len(), true, alterations)?;
        Ok(self.gl.picture())
    }

    /// Goes to just before a call, passing over the draws to the canvas.
    pub(super) fn seek(&mut self, call: usize) -> Result<(), Error> {
        self.play(call, false, &[])
    }

    fn play(&mut self, end: usize, paint: bool, alterations: &[Alteration]) -> Result<(), Error> {
        let altering = !alterations.is_empty();
        if end < self.next_call
            || self.altered
            || (paint && self.unpainted)
            || (altering && self.next_call > 0)
        {
            *self = Self { variants: self.variants.without_programs(), ..Self::start(self.recording)? };
        }
        let settings = alterations.iter().filter_map(|alteration| match alteration {
            Alteration::Set(setting) => Some(setting.clone()),
            _ => None,
        });
        self.gl.set_uniforms(settings.collect());
        self.altered = altering;
        let recording = self.recording;
        let end = end.min(recording.calls.len());
        let visible_from = last_wipe(recording, end);
        for index in self.next_call..end {
            self.begin_frames(index);
            let call = &recording.calls[index];
            // A draw whose outputs are captured matters whether or not it shows.
            let paints = call.command.draw().is_some()
                && self.state.images.framebuffer.is_none()
                && !self.state.feedback.is_on();
            if paints && !(paint && index >= visible_from) && !self.copies_canvas {
                self.unpainted |= !paint;
            } else {
                self.alter(index, call, alterations);
            }
            self.state.apply(call);
        }
        self.begin_frames(end);
        self.next_call = end;
        Ok(())
    }

    fn begin_frames(&mut self, call: usize) {
        while self.recording.frame_starts.get(self.next_frame).is_some_and(|start| *start <= call) {
            self.gl.replay_frame_start(self.recording, self.next_frame);
            self.next_frame += 1;
        }
    }

    fn alter(&self, index: usize, call: &Call, alterations: &[Alteration]) {
        let mut switched = Vec::new();
        for alteration in alterations {
            if let &(Alteration::Disable { draw, capability } | Alteration::Enable { draw, capability }) =
                alteration
                && call.command.draw().is_some()
                && draw.is_none_or(|draw| draw == index)
            {
                self.switch(capability, matches!(alteration, Alteration::Enable { .. }));
                switched.push(capability);
            }
        }
        self.repeat(call);
        switched.into_iter().for_each(|capability| self.switch_back(capability));
    }

    pub(super) fn switch(&self, capability: u32, on: bool) {
        if on { self.gl.enable(capability) } else { self.gl.disable(capability) }
    }

    pub(super) fn switch_back(&self, capability: u32) {
        self.switch(capability, self.state.pipeline.is_enabled(capability));
    }

    fn repeat(&self, call: &Call) {
        let is_needed = match (&call.command, &call.outcome) {
            (_, Outcome::Refused(_)) => false,
            // A deleted program lives only while it is in use, and experiments use others.
            (Command::Delete { object }, _) => object.kind != ObjectKind::Program,
            (_, Outcome::Linked(linked)) => {
                self.gl.link_like(linked.interface.numbering());
                true
            }
            (command, _) => !command.is_query() || command.made().is_some(),
        };
        if is_needed {
            self.submit(call.command.clone());
        }
    }

    pub(super) fn submit(&self, command: Command) -> bool {
        self.gl.submit_at(command, Site::caller())
    }
}

/// The first call whose marks can still be on the canvas when the call `end` comes.
pub(super) fn last_wipe(recording: &Recording, end: usize) -> usize {
    let wipes = recording.frame_starts.iter().enumerate().filter(|(frame, _)| recording.wipes_at(*frame));
    let wiped = wipes.map(|(_, start)| *start).rfind(|start| *start <= end).unwrap_or(0);
    (wiped..end)
        .rfind(|call| matches!(recording.calls[*call].command, Command::Resize { .. }))
        .unwrap_or(wiped)
}

fn copies_pixels(command: &Command) -> bool {
    use Command::*;
    matches!(
        command,
        CopyTexImage2D { .. }
            | CopyTexSubImage2D { .. }
            | CopyTexSubImage3D { .. }
            | BlitFramebuffer { .. }
            | ReadPixelsToBuffer { .. }
    )
}

/// An `RGBA32UI` image with a depth buffer.
#[derive(Clone, Copy)]
pub struct Target {
    pub framebuffer: Framebuffer,
    pub color: Texture,
    pub depth: Renderbuffer,
}

//! What one pass over the calls finds out, for the rules to ask about.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

use rustc_hash::FxHashMap;

pub use super::drawn::{BufferInput, Drawn};
use super::frames::{Author, Frames};
use super::log::{self, Log, Slot};
use super::look::Look;
use super::page::Page;
use crate::diagnostic::wording::gl::UNSUPPORTED;
use crate::diagnostic::{Diagnostic, Place};
use crate::gl::{
    Buffer, Call, Command, Data, Draw, Framebuffer, Object, ObjectKind, Program, Recording, Scalar, Site,
    State, Value,
};
use crate::picture::Picture;

/// Of the draws that one line makes with one program and target, so many keep their state.
const KEPT_PER_LINE: usize = 4;
const KEPT_PER_FRAME: usize = 48;

pub struct Case<'a> {
    pub recording: &'a Recording,
    pub calls: &'a [Call],
    /// As in [`Frames`].
    pub first_frame: Range<usize>,
    pub frame: Range<usize>,

    pub shown: Range<usize>,
    pub log: Log,
    /// Every draw call, refused or not.
    pub draw_calls: Vec<usize>,
    /// A bounded sample of the first frame's draws and of those shown, and the first to be refused.
    pub kept: Vec<Drawn>,
    /// The calls that WebGL objects to.
    pub refused: Vec<usize>,
    /// The first call that a browser may allow and we lack. Nothing can be concluded from what follows it.
    pub unsupported: Option<(usize, &'a Diagnostic)>,
    /// Each object with the call that made it.
    pub made: Vec<(Object, usize)>,
    pub end: State,
    pub look: Option<Look<'a>>,
    /// Whether drawing the calls again gives the same picture, so that an experiment proves something.
    pub may_draw: bool,
    pub page: Option<&'a Page>,
    /// The calls that a script passed something odd, each with what it wrote.
    pub odd: Vec<(usize, Option<Slot>)>,
    /// The colour that the canvas was last cleared to.
    background: [f32; 4],
    tries: AtomicU32,
}

type Line<'a> = (&'a Site, Option<Program>, Option<Framebuffer>);

/// Which of a frame's draws keep their state.
struct Sample<'a> {
    per_line: FxHashMap<Line<'a>, usize>,
    /// The latest line to have had its share. In a loop the next draw is most likely there too.
    full: Option<Line<'a>>,
    room: usize,
}

impl<'a> Sample<'a> {
    fn new() -> Self {
        Self { per_line: FxHashMap::default(), full: None, room: KEPT_PER_FRAME }
    }

    #[inline]
    fn admits(&mut self, line: Line<'a>) -> bool {
        if self.room == 0 || self.full == Some(line) {
            return false;
        }
        let seen = self.per_line.entry(line).or_default();
        *seen += 1;
        self.full = (*seen > KEPT_PER_LINE).then_some(line);
        self.full.is_none()
    }
}

impl<'a> Case<'a> {
    pub fn new(recording: &'a Recording, picture: Option<&'a Picture>, author: Author) -> Self {
        let Frames { first: first_frame, last: frame, shown } = Frames::of(recording, author);
        let mut case = Self {
            recording,
            calls: &recording.calls,
            first_frame,
            frame,
            shown,
            log: Log::default(),
            draw_calls: Vec::new(),
            kept: Vec::new(),
            refused: Vec::new(),
            unsupported: None,
            made: Vec::new(),
            end: recording.state_before(0),
            look: None,
            may_draw: true,
            page: None,
            odd: Vec::new(),
            background: [0.0; 4],
            tries: AtomicU32::new(0),
        };
        case.follow_calls();
        match picture {
            Some(picture) => case.with_picture(picture),
            None => case,
        }
    }

    pub fn with_picture(self, picture: &'a Picture) -> Self {
        Self { look: Some(Look::new(picture, self.background)), ..self }
    }

    fn follow_calls(&mut self) {
        let mut sample = Sample::new();
        // Whether more than a uniform's floats has been set since the last draw.
        let mut has_changed = true;
        for (index, call) in self.calls.iter().enumerate() {
            if index == self.frame.start {
                (sample, has_changed) = (Sample::new(), true);
            }
            let is_error = call.fault().is_some_and(Diagnostic::is_error);
            if call.passed.as_ref().is_some_and(|passed| !passed.odd.is_empty()) && call.refusal().is_none() {
                self.odd.push((index, Slot::written(&call.command, &self.end)));
            }
            match (&call.command, call.refusal()) {
                (command @ &Command::Uniform { location, setter, .. }, None) => {
                    // `uniform1i` may turn a sampler to another texture.
                    has_changed |= setter.scalar != Scalar::Float;
                    location.inspect(|location| self.log.write_uniform(index, *location, command, &self.end));
                }
                (command, _) if let Some(draw) = command.draw() => {
                    if std::mem::take(&mut has_changed) {
                        self.log.draw(index, draw.index_type.is_some(), &self.end);
                    }
                    self.follow_draw(index, draw, is_error && self.refused.is_empty(), &mut sample);
                }
                (command, None) => {
                    has_changed = true;
                    self.follow_setting(index, command);
                }
                (_, Some(_)) => {}
            }
            if is_error {
                self.refused.push(index);
            }
            if let Some(refusal) = call.refusal().filter(|refusal| refusal.is(&UNSUPPORTED)) {
                self.unsupported.get_or_insert((index, refusal));
            }
            self.end.apply(call);
        }
    }

    #[inline]
    fn follow_draw(&mut self, index: usize, draw: Draw, is_first_error: bool, sample: &mut Sample<'a>) {
        let state = &self.end;
        self.draw_calls.push(index);
        let line = (&self.calls[index].site, state.programs.current, state.images.framebuffer);
        let is_wanted =
            sample.admits(line) && (self.first_frame.contains(&index) || self.shown.contains(&index));
        if is_wanted || is_first_error {
            sample.room = sample.room.saturating_sub(1);
            self.kept.push(Drawn { index, draw, state: state.clone() });
        }
    }

    fn follow_setting(&mut self, index: usize, command: &Command) {
        let state = &self.end;
        self.log.write(index, command, state);
        self.made.extend(command.created().map(|object| (object, index)));
        if matches!(command, Command::Clear { mask } if mask & glow::COLOR_BUFFER_BIT != 0)
            && state.images.framebuffer.is_none()
        {
            self.background = state.pipeline.clear_color;
        }
    }

    /// Whether the program is known to make its frame again and again.
    pub fn repeats(&self) -> bool {
        !self.first_frame.is_empty()
    }

    pub fn is_script(&self) -> bool {
        self.recording.limits.is_script
    }

    /// Whether the rule at work may draw once more.
    pub fn spend_a_try(&self) -> bool {
        self.may_draw && self.tries.fetch_add(1, Ordering::Relaxed) < MOST_TRIES
    }

    pub fn is_out_of_tries(&self) -> bool {
        self.tries.load(Ordering::Relaxed) >= MOST_TRIES
    }

    pub fn renew_tries(&self) {
        self.tries.store(0, Ordering::Relaxed);
    }

    /// Whether a later frame may yet put right what the last one lacks.
    pub fn may_go_on(&self) -> bool {
        self.page.map_or(self.repeats(), |page| page.is_animating)
    }

    /// Whether what this call wrote still stands at a shown draw, at the first refusal or at the end.
    pub fn is_in_force(&self, call: usize, slot: Slot) -> bool {
        let moments = self.draws().map(|drawn| drawn.index).chain(self.refused.first().copied());
        moments.chain([self.calls.len()]).any(|moment| self.log.last_before(slot, moment) == Some(call))
    }

    /// The call that last gave an object its contents before a draw.
    pub fn filling(&self, object: impl Into<Object>, drawn: &Drawn) -> Option<usize> {
        self.log.last_before(Slot::Filled(object.into()), drawn.index)
    }

    /// The array that a buffer's bytes came from.
    pub fn array_in(&self, buffer: Buffer, drawn: &Drawn) -> Option<(usize, &'a Data)> {
        let filled = self.filling(buffer, drawn).filter(|_| !self.log.has(Slot::Patched(buffer.into())))?;
        let Command::BufferData { data, .. } = self.command(filled) else { return None };
        Some((filled, data))
    }

    /// Whether the draw may read what passes build up over frames, so that a first frame tells little.
    pub fn builds_on_passes(&self, drawn: &Drawn) -> bool {
        drawn.state.sampled().next().is_some() && self.draws().any(|pass| pass.target().is_some())
    }

    pub fn canvas_draws(&self) -> impl DoubleEndedIterator<Item = &Drawn> + Clone {
        self.draws().filter(|drawn| drawn.target().is_none() && !drawn.is_for_feedback())
    }

    pub fn is_blank(&self) -> bool {
        self.look.as_ref().is_some_and(Look::is_blank)
    }

    /// Whether it shows so little that two faults may each hide the other's mend.
    pub fn is_dark(&self) -> bool {
        self.is_blank()
            || self.look.as_ref().is_some_and(|look| look.share_of_drawn(super::look::is_black) > 0.9)
    }

    pub fn ever_enables(&self, capability: u32) -> bool {
        let calls = self.log.all(Slot::Switch(capability));
        calls.iter().any(|call| matches!(self.command(*call), Command::Enable { .. }))
    }

    /// The kept draws that made the picture.
    pub fn draws(&self) -> impl DoubleEndedIterator<Item = &Drawn> + Clone {
        self.kept.iter().filter(|drawn| self.shown.contains(&drawn.index))
    }

    /// Whether [`Self::draws`] leaves none out.
    pub fn keeps_every_draw(&self) -> bool {
        self.draws().count() == self.draws_in(self.shown.clone()).len()
    }

    /// Whether each draw that is left out is the same call as one that is kept, as in a list of like objects.
    pub fn keeps_every_kind_of_draw(&self) -> bool {
        let is_kept =
            |call: &usize| self.draws().any(|drawn| self.command(drawn.index) == self.command(*call));
        self.draws_in(self.shown.clone()).iter().all(is_kept)
    }

    pub fn draws_in(&self, calls: Range<usize>) -> &[usize] {
        log::within(&self.draw_calls, calls)
    }

    pub fn command(&self, call: usize) -> &'a Command {
        &self.calls[call].command
    }

    pub fn name(&self, call: usize) -> &'static str {
        self.command(call).name()
    }

    pub fn place(&self, call: usize) -> Place {
        self.calls[call].place()
    }

    /// The line that last wrote a slot before a draw, or else the draw's own.
    pub fn place_of(&self, slot: Slot, drawn: &Drawn) -> Place {
        self.place(self.log.last_before(slot, drawn.index).unwrap_or(drawn.index))
    }

    /// The objects of one kind that still exist, each with the call that made it.
    pub fn objects(&self, kind: ObjectKind) -> impl Iterator<Item = (Object, usize)> {
        self.made.iter().copied().filter(move |(object, _)| object.kind == kind && self.end.exists(*object))
    }

    pub fn is_read(&self, object: impl Into<Object>) -> bool {
        let object = object.into();
        self.log.has(Slot::Read(object)) || self.recording.used_earlier.contains(&object)
    }

    /// The calls of this name, such as `getUniformLocation`, that found nothing, with what they asked for.
    pub fn failed_lookups(&self, name: &'static str) -> impl Iterator<Item = (usize, Program, &'a str)> {
        self.log.all(Slot::Setting(name)).iter().filter_map(|&call| match self.command(call) {
            Command::GetUniformLocation { program, name, .. }
            | Command::GetAttribLocation { program, name } => {
                (self.calls[call].result() == Some(Value::Null)).then_some((call, *program, &**name))
            }
            _ => None,
        })
    }

    /// Whether the program next reads back just the draw's viewport, so that it is a result and not a picture.
    pub fn is_measurement(&self, drawn: &Drawn) -> bool {
        let read = self.log.within(Slot::Setting("readPixels"), drawn.index..self.calls.len()).first();
        let is_part = drawn.state.pipeline.viewport[2..] != <[i32; 2]>::from(drawn.state.target_size());
        is_part
            && read.is_some_and(|read| match *self.command(*read) {
                Command::ReadPixels { x, y, width, height, .. }
                | Command::ReadPixelsToBuffer { x, y, width, height, .. } => {
                    [x, y, width, height] == drawn.state.pipeline.viewport
                }
                _ => false,
            })
    }

    /// Whether the program waited for the GPU or read pixels in this stretch, as one that measures does.
    pub fn measures_in(&self, calls: Range<usize>) -> bool {
        ["finish", "readPixels"]
            .iter()
            .any(|name| !self.log.within(Slot::Setting(name), calls.clone()).is_empty())
    }
}

/// For each rule. One costs a context, the shaders' builds and a frame.
pub const MOST_TRIES: u32 = 4;

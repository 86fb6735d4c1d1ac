//! The one road that every call takes: skipped, refused, or carried out; then recorded.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::answers::Answers;
use super::command::Role;
use super::driver::Driver;
use super::history::History;
use super::rules::{IndexCache, Refusal, Rules, Verdict};
use super::skip::Skipper;
use super::{
    Call, Canvas, Command, Draw, Limits, Numbering, Object, ObjectKind, Outcome, Recording, Scalar, Setting,
    Site, State, Value, compiler,
};
use crate::diagnostic::wording::gl::READ_PAST_THE_END;
use crate::language::Source;

/// How many of the latest named shader files are remembered.
const MOST_SOURCES: usize = 256;

pub struct Machine {
    pub driver: Driver,
    pub state: State,
    pub recording: Recording,
    /// `None` in a replay, which records nothing.
    pub history: Option<History>,
    pub skipper: Skipper,
    pub settings: Vec<Setting>,
    /// A shader's text, and the shader to take in its place.
    pub swap: Option<[Arc<Source>; 2]>,
    /// Shader files, so that text handed to `shader_source` can be traced back to them.
    sources: VecDeque<Arc<Source>>,
    /// For the next link.
    pub numbering: Numbering,
    /// See [`super::Gl::stop_drawing`].
    pub is_dry_run: bool,
    /// Present once the state has passed the rules for drawing, and the driver been readied, until it changes.
    pub ready: Option<Ready>,
    /// What `get_error` will report, each error once.
    errors: VecDeque<u32>,
    /// A script's queries and fences of this frame, whose results WebGL holds back until a later one.
    pub unsettled: FxHashSet<Object>,
    index_cache: IndexCache,
    last_ids: [u32; ObjectKind::ALL.len()],
}

/// The last vertex and the instances of a draw that lay within its buffers, as any smaller one then does.
#[derive(Clone, Copy, Default)]
pub struct Ready {
    last_vertex: Option<usize>,
    instances: i32,
}

impl Machine {
    pub fn new(mut driver: Driver, canvas: Canvas, limits: Limits) -> Self {
        let state = State::new(canvas, limits);
        driver.start(&state);
        let (skipper, settings, sources, numbering, errors, unsettled, index_cache) = Default::default();
        Self {
            driver,
            state,
            recording: Recording::new(canvas, limits),
            history: Some(History::default()),
            skipper,
            settings,
            swap: None,
            sources,
            numbering,
            is_dry_run: false,
            ready: None,
            errors,
            unsettled,
            index_cache,
            last_ids: [0; _],
        }
    }

    /// Numbers new objects from above `id`.
    pub fn reserve_ids(&mut self, id: u32) {
        self.last_ids = self.last_ids.map(|last| last.max(id));
    }

    pub fn name_source(&mut self, source: Arc<Source>) {
        self.sources.truncate(MOST_SOURCES - 1);
        self.sources.push_front(source);
    }

    /// The file that holds a shader's text, or else the text under the shader's own name.
    pub fn source(&self, shader: Object, text: &str) -> Arc<Source> {
        let unnamed = Source::new(shader.to_string(), text);
        // Two files may hold the same text, so first look for this very string.
        let named = (self.sources.iter().find(|named| std::ptr::eq(named.text(), text)))
            .or_else(|| self.sources.iter().find(|named| named.text() == unnamed.text()));
        named.cloned().unwrap_or_else(|| Arc::new(unnamed))
    }

    pub fn begin_frame(&mut self, wipes: bool) {
        let Self { driver, state, recording, .. } = self;
        if let Some(history) = &mut self.history {
            history.end_frame(recording, driver, state);
            recording.frame_starts.push(recording.calls.len());
        }
        if wipes {
            driver.wipe_canvas(state);
        }
        driver.free(state);
        self.skipper.begin_frame();
        self.unsettled.clear();
    }

    /// Numbers the handle that the call makes, if it makes one, and submits it. Gives what the program gets.
    pub fn ask(&mut self, mut call: Call) -> Option<Value> {
        let made = call.command.made().map(|Object { kind, .. }| {
            // Asking again gives the same handle, so a program that asks every frame does not grow.
            let known = match &call.command {
                Command::GetUniformLocation { program, name, .. } => {
                    self.state.programs.programs.get(program).and_then(|program| program.locations.get(name))
                }
                _ => None,
            };
            let last = &mut self.last_ids[kind as usize];
            *last = last.wrapping_add(u32::from(known.is_none()));
            Object { kind, id: known.map_or(*last, |location| location.0) }
        });
        made.inspect(|made| call.command.set_made(made.id));
        self.admit(&mut call).then_some(())?;
        let answer = self.settle(&mut call).then(|| match &call.outcome {
            Outcome::Answered(answer) => (**answer).clone(),
            _ => Value::Null,
        });
        self.record(call);
        match made {
            Some(made) if made.kind != ObjectKind::UniformLocation => answer.and(Some(made.into())),
            Some(location) if self.is_dry_run => Some(location.into()),
            _ => answer,
        }
    }

    /// Whether the call was carried out.
    pub fn submit(&mut self, mut call: Call) -> bool {
        self.admit(&mut call) && {
            let is_done = self.settle(&mut call);
            self.record(call);
            is_done
        }
    }

    #[inline]
    fn admit(&mut self, call: &mut Call) -> bool {
        (self.skipper.is_idle() && self.swap.is_none() && self.settings.is_empty())
            || self.apply_options(call)
    }

    /// Does what the user has asked for, and says whether the call is still to be made.
    fn apply_options(&mut self, call: &mut Call) -> bool {
        let position = self.recording.calls.len() - self.recording.frame_starts.last().unwrap_or(&0);
        if !self.skipper.is_idle() && self.skipper.takes(call, position) {
            return false;
        }
        if let (Some([old, new]), Command::ShaderSource { source, .. }) = (&self.swap, &mut call.command)
            && source.text() == old.text()
        {
            *source = new.clone();
        }
        if call.command.role() == Role::Draws {
            self.apply_settings(&call.site);
        }
        true
    }

    /// Gives the call its outcome, and says whether it was carried out.
    fn settle(&mut self, call: &mut Call) -> bool {
        if !(self.is_dry_run && is_only_recorded(&call.command)) {
            if let Err(refusal) = self.carry_out(call) {
                call.outcome = self.refuse(*refusal, call);
                return false;
            }
            self.state.apply(call);
            self.follow(&call.command);
        }
        let answer = Answers {
            state: &self.state,
            driver: &self.driver,
            errors: &mut self.errors,
            unsettled: &self.unsettled,
            dry_run_calls: self.is_dry_run.then_some(self.recording.calls.len()),
        }
        .to(&call.command);
        if let Some(answer) = answer {
            call.outcome = Outcome::Answered(Box::new(answer));
        }
        true
    }

    #[inline]
    pub fn record(&mut self, call: Call) {
        if let Some(history) = &mut self.history {
            let weight = call.command.weight();
            self.recording.calls.push(call);
            history.note(weight, &mut self.recording, &self.driver, &self.state);
        }
    }

    #[cold]
    fn refuse(&mut self, Refusal { error, diagnostic }: Refusal, call: &Call) -> Outcome {
        if error != glow::NO_ERROR && !self.errors.contains(&error) {
            self.errors.push_back(error);
        }
        Outcome::Refused(diagnostic.at(call.place()).into())
    }

    #[inline]
    fn carry_out(&mut self, call: &mut Call) -> Verdict {
        let Self { driver, state, .. } = self;
        let rules = Rules { state, command: &call.command };
        rules.check()?;
        call.outcome = match call.command {
            Command::CompileShader { shader } => {
                Outcome::Compiled(compiler::compile(driver, state, shader).into())
            }
            Command::LinkProgram { program } => {
                let numbering = std::mem::take(&mut self.numbering);
                Outcome::Linked(compiler::link(driver, state, program, numbering).into())
            }
            Command::MultiDraw { ref draws, .. } => self.draw(call, draws)?,
            ref command => match command.draw() {
                Some(draw) => self.draw(call, &[draw])?,
                None => return driver.execute(state, command).or_else(|_| rules.out_of_memory()),
            },
        };
        Ok(())
    }

    #[inline]
    fn draw(&mut self, call: &Call, draws: &[Draw]) -> Verdict<Outcome> {
        let Self { driver, state, index_cache, .. } = self;
        let rules = Rules { state, command: &call.command };
        draws.iter().try_for_each(|draw| rules.draw_arguments(*draw))?;
        if self.ready.is_none() {
            rules.ready_to_draw()?;
            let framebuffer = state.images.framebuffer;
            rules
                .has_status(framebuffer, (driver.framebuffer_status(framebuffer, glow::FRAMEBUFFER), None))?;
            driver.prepare_to_draw(state);
        }
        let ready = self.ready.get_or_insert_default();
        let mut outcome = Outcome::Done;
        let mut reaches = smallvec::SmallVec::<[_; 1]>::new();
        for &draw in draws {
            let reach = rules.reach(draw, index_cache)?;
            reaches.push(reach);
            if reach.last_vertex <= ready.last_vertex && draw.instances <= ready.instances {
                continue;
            }
            match rules.in_range(draw, reach) {
                Ok(()) => *ready = Ready { last_vertex: reach.last_vertex, instances: draw.instances },
                Err(overrun) if state.limits.is_script => {
                    let found = overrun.diagnostic.at(call.place()).with_evidence(READ_PAST_THE_END);
                    outcome = Outcome::Overran(found.into());
                }
                Err(refusal) => return Err(refusal),
            }
        }
        driver.draw_all(state, draws, &reaches, matches!(outcome, Outcome::Overran(_)));
        Ok(outcome)
    }

    /// What follows from a call once the mirror has it.
    #[inline]
    fn follow(&mut self, command: &Command) {
        match *command {
            // Only an integer can turn a sampler to another texture.
            Command::Uniform { setter, .. } if setter.scalar != Scalar::Int => return,
            _ if command.role() != Role::Sets => return,
            Command::Resize { .. } => self.recording.canvas = self.state.canvas,
            Command::BeginQuery { query, .. } if self.state.limits.is_script => {
                _ = self.unsettled.insert(query.into())
            }
            Command::FenceSync { fence, .. } if self.state.limits.is_script => {
                _ = self.unsettled.insert(fence.into())
            }
            Command::Delete { object } => _ = self.unsettled.remove(&object),
            _ => {}
        }
        self.ready = None;
        self.driver.follow(&self.state, command);
    }

    /// Sets the user's values just before a draw, as calls that the trace shows.
    fn apply_settings(&mut self, site: &Site) {
        let Some(program) = self.state.programs.current else { return };
        for setting in self.settings.clone() {
            let held = &self.state.programs.programs[&program];
            let uniform = held
                .interface()
                .and_then(|inputs| Some(&inputs.uniforms[inputs.find_uniform(&setting.name)?.0]));
            let Some((setter, words)) = uniform.and_then(|uniform| setting.encode(uniform)) else { continue };
            let location = held.locations.get(&*setting.name).copied().or_else(|| {
                let (location, name) = (super::UniformLocation(0), setting.name.as_str().into());
                self.ask(Call::new(Command::GetUniformLocation { location, program, name }, site.clone()))?
                    .handle()
            });
            let mut call = Call::new(Command::Uniform { location, setter, words }, site.clone());
            self.settle(&mut call);
            self.record(call);
        }
    }
}

/// What a dry run neither checks nor carries out: the calls that only change pixels, and the one question
/// that it must answer even about a program that did not link.
fn is_only_recorded(command: &Command) -> bool {
    use Command::*;
    matches!(command.role(), Role::Draws | Role::Paints)
        || matches!(command, Uniform { .. } | BufferSubData { .. } | Finish {} | GetAttribLocation { .. })
}

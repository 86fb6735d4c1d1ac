//! The one road that every call takes: skipped, refused, or carried out; then recorded.

use std::panic::Location;
use std::sync::Arc;

use super::constants::FRAMEBUFFER_STATUSES;
use super::driver::Driver;
use super::rules::{self, Verdict};
use super::skip::Skipper;
use super::{
    Call, Canvas, Command, Object, ObjectKind, Outcome, Program, Recording, Setting, State, UniformLocation,
    Value, compiler,
};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::{INCOMPLETE_FRAMEBUFFER, OUT_OF_MEMORY};
use crate::language::Source;

pub type Origin = &'static Location<'static>;

pub struct Machine {
    pub driver: Driver,
    pub state: State,
    pub recording: Recording,
    pub skipper: Skipper,
    pub settings: Vec<Setting>,
    /// Shader files, so that text handed to `shader_source` can be traced back to them.
    pub sources: Vec<Arc<Source>>,
    /// What `get_error` will report.
    pub error: Option<u32>,
    /// See [`super::Gl::rehearse`].
    pub is_rehearsal: bool,
    last_ids: [u32; ObjectKind::COUNT],
}

impl Machine {
    pub fn new(driver: Driver, canvas: Canvas) -> Self {
        let limits = driver.limits();
        Self {
            driver,
            state: State::new(canvas, limits),
            recording: Recording { canvas, limits, calls: Vec::new(), frame_starts: Vec::new() },
            skipper: Skipper::default(),
            settings: Vec::new(),
            sources: Vec::new(),
            error: None,
            is_rehearsal: false,
            last_ids: [0; _],
        }
    }

    pub fn next_id(&mut self, kind: ObjectKind) -> u32 {
        self.last_ids[kind as usize] += 1;
        self.last_ids[kind as usize]
    }

    /// Numbers new objects from above `id`.
    pub fn reserve_ids(&mut self, id: u32) {
        self.last_ids = self.last_ids.map(|last| last.max(id));
    }

    /// Whether the command was carried out.
    #[inline]
    pub fn submit(&mut self, command: Command, location: Origin) -> bool {
        let position = self.recording.calls.len() - self.recording.frame_starts.last().unwrap_or(&0);
        let Some(call) = self.skipper.filter(Call { command, location, outcome: Outcome::Done }, position)
        else {
            return false;
        };
        if !self.settings.is_empty() && call.command.draw().is_some() {
            self.apply_settings(location);
        }
        self.perform(call)
    }

    /// Submits a question, and records its answer unless it is refused.
    pub fn ask<T: Clone + Into<Value>>(
        &mut self,
        command: Command,
        location: Origin,
        answer: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        let answer = self.submit(command, location).then(|| answer(self))?;
        self.recording.calls.last_mut()?.outcome = Outcome::Answered(Box::new(answer.clone().into()));
        Some(answer)
    }

    pub fn uniform_location(
        &mut self,
        program: Program,
        name: &str,
        origin: Origin,
    ) -> Option<UniformLocation> {
        // Asking again gives the same handle, so a program that asks every frame does not grow.
        let location = self.known_location(program, name);
        let location = location.unwrap_or_else(|| UniformLocation(self.next_id(ObjectKind::UniformLocation)));
        let command = Command::GetUniformLocation { location, program, name: name.into() };
        let unused = self.is_rehearsal.then_some(location);
        self.ask(command, origin, |machine| machine.known_location(program, name)).flatten().or(unused)
    }

    fn known_location(&self, program: Program, name: &str) -> Option<UniformLocation> {
        self.state.programs.programs.get(&program)?.locations.get(name).copied()
    }

    #[inline]
    fn perform(&mut self, mut call: Call) -> bool {
        if self.is_rehearsal && is_only_recorded(&call.command) {
            self.recording.calls.push(call);
            return true;
        }
        let outcome = self.carry_out(&call);
        let carried_out = outcome.is_ok();
        call.outcome = outcome.unwrap_or_else(|mut refusal| {
            self.error.get_or_insert(rules::error_code(&refusal));
            refusal.place = Some(call.place());
            Outcome::Refused(refusal)
        });
        self.state.apply(&call);
        self.recording.calls.push(call);
        carried_out
    }

    #[inline]
    fn carry_out(&mut self, call: &Call) -> Verdict<Outcome> {
        let Self { driver, state, .. } = self;
        rules::check(state, &call.command)?;
        let name = || call.command.name();
        let touches_pixels = || {
            call.command.draw().is_some()
                || matches!(call.command, Command::Clear { .. } | Command::ReadPixels { .. })
        };
        if let Some(framebuffer) = state.images.framebuffer.filter(|_| touches_pixels()) {
            let status = driver.framebuffer_status(state);
            if status != glow::FRAMEBUFFER_COMPLETE {
                let (framebuffer, status) =
                    (Object::from(framebuffer), Value::Constant(status, &FRAMEBUFFER_STATUSES));
                let incomplete =
                    fill!(INCOMPLETE_FRAMEBUFFER, call = name(), framebuffer = framebuffer, status = status);
                return Err(incomplete.with_call("framebufferTexture2D").into());
            }
        }
        Ok(match call.command {
            Command::CompileShader { shader } => {
                Outcome::Compiled(compiler::compile(driver, state, shader).into())
            }
            Command::LinkProgram { program } => {
                Outcome::Linked(compiler::link(driver, state, program).into())
            }
            ref command => {
                driver
                    .execute(state, command)
                    .map_err(|_| fill!(OUT_OF_MEMORY, call = name()).with_call(name()))?;
                Outcome::Done
            }
        })
    }

    /// Sets the user's values just before a draw, as calls that the trace shows.
    fn apply_settings(&mut self, origin: Origin) {
        let Some(program) = self.state.programs.current else { return };
        for setting in self.settings.clone() {
            let uniform =
                self.state.programs.interface(program).and_then(|interface| {
                    Some(&interface.uniforms[interface.find_uniform(&setting.name)?.0])
                });
            if let Some((setter, words)) = uniform.and_then(|uniform| setting.encode(uniform)) {
                let known = self.known_location(program, &setting.name);
                let location = known.or_else(|| self.uniform_location(program, &setting.name, origin));
                let command = Command::Uniform { location, setter, words };
                self.perform(Call { command, location: origin, outcome: Outcome::Done });
            }
        }
    }
}

/// What a rehearsal neither checks nor carries out: the calls that only change pixels, and the one question
/// that it must answer even about a program that did not link.
fn is_only_recorded(command: &Command) -> bool {
    use Command::*;
    command.draw().is_some()
        || matches!(
            command,
            Uniform { .. } | BufferSubData { .. } | Clear { .. } | Finish {} | GetAttribLocation { .. }
        )
}

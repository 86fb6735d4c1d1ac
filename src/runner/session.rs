//! A program that has been set up in a context of its own.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Interpreter, Plan, Playback, Played, Program, Report, ScriptOptions, lookup, report};
use crate::diagnostic::wording::gl::SETUP_FAILED;
use crate::diagnostic::{Diagnostic, Error, Severity, Text, fill, nearest};
use crate::doctor;
use crate::gl::{Canvas, Gl, Outcome, Setting};
use crate::inspect::Parked;
use crate::language::{HEIGHT_UNIFORM, Source};
use crate::picture::{Alpha, Picture};
use crate::scene::{Frame, Shaders, Started};

const NO_SUCH_CALL: Text = Text::new(
    "cannot skip `{name}`: there is no such call here; choose from {calls}",
    "无法跳过 `{name}`：这里没有这个调用；可选的有 {calls}",
);
const MISSPELT_CALL: Text =
    Text::new("cannot skip `{name}`: did you mean `{near}`?", "无法跳过 `{name}`：你是想写 `{near}` 吗？");
const TOO_FEW_CALLS: Text = Text::new(
    "cannot skip `{name}:{occurrence}`: the last use of `{name}` here is number {count}",
    "无法跳过 `{name}:{occurrence}`：这里的 `{name}` 只调用了 {count} 次",
);

pub struct Session {
    pub(super) plan: Plan,
    gl: Rc<Gl>,
    running: Running,
    pub(super) last_frame: Frame,
    pub(super) past: Past,
    /// The replay that last looked inside this frame.
    pub(super) parked: RefCell<Option<Parked>>,
}

/// A [`Program`] that has been started.
enum Running {
    Scene(Started),
    Playback(Box<dyn Playback>),
    Script(Box<dyn Interpreter>),
    /// A page that never asked for a context.
    Nothing,
}

/// What has been drawn, as far as it could be drawn again.
#[derive(Clone)]
pub(super) enum Past {
    Nothing,
    /// This frame, and so many after it at this rate.
    Steady(Frame, u32, f64),
    Uneven,
}

impl Session {
    /// The size is fixed from here on. After a resize, start another.
    pub fn start(plan: &Plan, frame: &Frame) -> Result<Self, Error> {
        Self::start_with(plan, frame, |_| {})
    }

    /// `prepare` gets a scene's context before the scene does.
    pub(super) fn start_with(plan: &Plan, frame: &Frame, prepare: fn(&Gl)) -> Result<Self, Error> {
        let (precision, skips, values) = (plan.precision, plan.skips.clone(), settings(plan, frame));
        let swap = plan.swap.clone();
        let with_options = move |gl: Gl| {
            gl.swap_shader(swap.clone());
            gl.leave_out(&skips);
            gl.set_uniforms(values.clone());
            gl
        };
        let size = Canvas::new(plan.api, frame.width as u32, frame.height as u32);
        let canvas = Canvas { precision, antialias: plan.antialias, stencil: plan.stencil, ..size };
        let (gl, running) = match &plan.program {
            Program::Scene(start) => {
                let gl = with_options(Gl::headless(canvas)?);
                prepare(&gl);
                let scene = plan.shaders.as_ref().ok_or_else(Text::default).and_then(|shaders| {
                    shaders.sources().for_each(|(_, source)| gl.name_source(source.clone()));
                    start(&gl, shaders, frame)
                });
                (gl.into(), Running::Scene(scene))
            }
            Program::Played(Played { context: Some((canvas, limits)), is_script, start, .. }) => {
                let gl = Gl::with_limits(Canvas { precision, ..*canvas }, limits, *is_script)?;
                (with_options(gl).into(), Running::Playback(start()))
            }
            Program::Played(_) => (Gl::headless(canvas)?.into(), Running::Nothing),
            Program::Script(scripted) => {
                let open = Box::new(move |canvas| {
                    Gl::for_script(Canvas { precision, ..canvas }, &[]).map(&with_options)
                });
                let script = scripted(
                    frame,
                    ScriptOptions { open, drops_frames: plan.drops_frames, keeps_files: false },
                )?;
                // Until it asks for a context, an empty one stands in.
                let empty = || Gl::for_script(Canvas::new(plan.api, 1, 1), &[]).map(Rc::new);
                (script.gl().map_or_else(empty, Ok)?, Running::Script(script))
            }
        };
        Ok(Self {
            plan: plan.clone(),
            gl,
            running,
            last_frame: frame.clone(),
            past: Past::Nothing,
            parked: RefCell::default(),
        })
    }

    /// Whether the program was set up, with shaders that build.
    pub fn is_running(&self) -> bool {
        match &self.running {
            Running::Scene(scene) => scene.is_ok(),
            Running::Playback(_) => self.gl.recording().builds(),
            Running::Script(script) => script.has_picture(),
            Running::Nothing => false,
        }
    }

    fn script(&self) -> Option<&dyn Interpreter> {
        if let Running::Script(script) = &self.running { Some(&**script) } else { None }
    }

    pub fn draw(&mut self, frame: &Frame) {
        self.draw_with(frame, &|| {});
    }

    /// A page may go through many frames to reach this one, and `on_progress` is called in each.
    pub fn draw_with(&mut self, frame: &Frame, on_progress: &dyn Fn()) {
        self.parked.take();
        self.past = if matches!(self.past, Past::Nothing) {
            Past::Steady(frame.clone(), 0, 1.0)
        } else {
            Past::Uneven
        };
        if self.script().is_some_and(|script| !script.can_reach(frame))
            && let Ok(again) = Self::start(&self.plan, frame)
        {
            *self = again;
        }
        match &mut self.running {
            Running::Scene(Ok(scene)) => {
                self.gl.begin_frame();
                self.gl.set_uniforms(settings(&self.plan, frame));
                scene.draw(&self.gl, frame);
                self.last_frame.clone_from(frame);
            }
            Running::Playback(playback) => {
                let is_exact = self.plan.skips.is_empty()
                    && frame.settings.is_empty()
                    && self.plan.precision == Default::default();
                playback.advance(&self.gl, !is_exact, on_progress);
            }
            Running::Script(script) => {
                self.gl.set_uniforms(settings(&self.plan, frame));
                script.reach(frame, on_progress);
                self.gl = script.gl().unwrap_or_else(|| self.gl.clone());
                self.last_frame.clone_from(frame);
            }
            Running::Scene(Err(_)) | Running::Nothing => {}
        }
    }

    /// Draws the `first` frame and so many `more`, as an animation would.
    pub fn run_up(&mut self, first: &Frame, more: u32, fps: f64, on_progress: &dyn Fn()) {
        self.draw_with(first, on_progress);
        for index in 1..=more {
            if !self.is_running() {
                break;
            }
            // The driver would otherwise queue them all, and the wait would count as one frame's.
            self.gl.wait();
            on_progress();
            self.draw_with(&first.later(index, fps), on_progress);
        }
        self.past = Past::Steady(first.clone(), more, fps);
    }

    /// For a frame that is saved but not diagnosed: the report will say if the driver cut its loops short.
    pub fn check_loops(&mut self) {
        let state = self.gl.state();
        let is_at_risk = state
            .programs
            .shaders
            .values()
            .flat_map(|shader| &shader.compiled)
            .any(|shader| shader.may_be_cut);
        drop(state);
        if is_at_risk
            && self.browser_picture().is_none()
            && !self.plan.findings.iter().any(Diagnostic::is_error)
        {
            self.plan.findings.extend(doctor::loop_cut_short(&self.gl.recording()));
        }
    }

    /// The last frame drawn. `None` when the shaders do not build.
    pub fn picture(&self) -> Option<Picture> {
        self.is_running().then(|| self.browser_picture().cloned().unwrap_or_else(|| self.gl.picture()))
    }

    /// What a browser drew for a page, when our replay drew something else.
    pub fn browser_picture(&self) -> Option<&Picture> {
        if let Running::Playback(playback) = &self.running { playback.browser_picture() } else { None }
    }

    /// A picture of the canvas as it is to be seen or saved. A page's lies over what is behind it.
    pub fn present<'a>(&self, picture: &'a Picture, alpha: Alpha) -> Cow<'a, Picture> {
        let is_opaque = || picture.pixels().iter().fold(255, |all, pixel| all & pixel[3]) == 255;
        match &self.running {
            Running::Script(script) if !is_opaque() => Cow::Owned(script.present(picture, alpha)),
            Running::Playback(playback) => Cow::Owned(playback.present(&self.gl, picture, alpha)),
            _ => Cow::Borrowed(picture),
        }
    }

    /// What a script has read from the disk, which its plan may not have foreseen.
    pub fn files_read(&self) -> Vec<PathBuf> {
        self.script().into_iter().flat_map(|script| script.files()).collect()
    }

    /// Whether a script's timer may yet change the picture.
    pub fn is_waiting(&self) -> bool {
        self.script().is_some_and(|script| script.is_waiting())
    }

    /// The files that its calls and shaders are written in.
    pub fn files(&self) -> Vec<Arc<Source>> {
        if let Some(script) = self.script() {
            return script.texts();
        }
        if let Some(played) = self.plan.program.played() {
            return played.texts.clone();
        }
        let recording = self.gl.recording();
        let sites: FxHashSet<_> = recording.calls.iter().map(|call| &call.site).collect();
        let names: BTreeSet<String> = sites.into_iter().map(|site| site.place().file).collect();
        let rust =
            names.iter().filter_map(|name| Some(Arc::new(Source::new(name, (self.plan.rust_source)(name)?))));
        let shaders = self.plan.shaders.iter().flat_map(Shaders::sources).map(|(_, source)| source.clone());
        rust.chain(shaders).collect()
    }

    /// The context, with its trace, recording and state.
    pub fn gl(&self) -> &Gl {
        &self.gl
    }

    /// What the scene has measured or asked the driver.
    pub fn remarks(&self) -> Vec<Text> {
        match &self.running {
            Running::Scene(Ok(scene)) => scene.remarks(),
            Running::Playback(playback) => playback.remarks(),
            Running::Script(script) => script.remarks(),
            Running::Scene(Err(_)) | Running::Nothing => Vec::new(),
        }
    }

    /// Diagnoses the last frame, whose picture this is.
    pub fn report(&self, picture: Option<&Picture>) -> Report {
        let (recording, state) = (self.gl.recording(), self.gl.state());
        let mut diagnostics = self.plan.findings.clone();
        diagnostics.extend(match &self.running {
            Running::Scene(_) => doctor::diagnose(&recording, picture, &self.plan.findings),
            Running::Playback(playback) => playback.diagnose(&self.gl),
            Running::Script(script) => script.diagnose(picture),
            Running::Nothing => Vec::new(),
        });
        match &self.running {
            _ if self.is_running() => diagnostics.extend(report::check_settings(
                &state,
                &self.last_frame.settings,
                &self.plan.settings,
            )),
            Running::Scene(Err(words)) if !diagnostics.iter().any(Diagnostic::is_error) => {
                let cause =
                    self.plan.shaders.as_ref().and_then(|shaders| lookup::failed(&recording, shaders));
                diagnostics.insert(0, cause.unwrap_or_else(|| fill!(SETUP_FAILED, words = words)));
            }
            _ => {}
        }
        diagnostics.iter_mut().for_each(|diagnostic| diagnostic.quote(self.plan.rust_source));
        diagnostics.retain(|diagnostic| !diagnostic.is_allowed(&self.plan.allowed));
        diagnostics.sort_by_key(|diagnostic| diagnostic.severity == Severity::Note);
        let logs = recording.calls.iter().filter_map(|call| match &call.outcome {
            Outcome::Compiled(compiled) => Some((Some(compiled.source.path()), &compiled.log)),
            Outcome::Linked(linked) => Some((None, &linked.log)),
            _ => None,
        });
        Report {
            diagnostics,
            info_logs: logs.filter_map(|(file, log)| report::info_log(file, log)).collect(),
            remarks: self.remarks(),
            uniforms: report::uniform_values(&state),
        }
    }

    /// After a frame, fails when a call that was to be left out was never made.
    pub fn check_skips(&self) -> Result<(), Error> {
        if self.plan.skips.is_empty() || !self.is_running() {
            return Ok(());
        }
        let mut calls = self.gl.trace();
        calls.retain(|call| call.skippable);
        let unmatched = self
            .plan
            .skips
            .iter()
            .find(|skip| !calls.iter().any(|call| skip.matches(&call.name, call.occurrence)));
        let Some(skip) = unmatched else { return Ok(()) };
        let names = || calls.iter().filter(|call| call.occurrence == 1).map(|call| call.name.as_str());
        let last = calls.iter().rfind(|call| call.name.eq_ignore_ascii_case(&skip.name));
        Err(Error(match (last.zip(skip.occurrence), nearest(&skip.name, names())) {
            (Some((last, occurrence)), _) => {
                fill!(TOO_FEW_CALLS, name = last.name, occurrence = occurrence, count = last.occurrence)
            }
            (None, Some(near)) => fill!(MISSPELT_CALL, name = skip.name, near = near),
            (None, None) => fill!(NO_SUCH_CALL, name = skip.name, calls = Text::list(names())),
        }))
    }
}

/// The user's values, and the height that translated WGSL needs to count `position` from the top.
fn settings(plan: &Plan, frame: &Frame) -> Vec<Setting> {
    let needs_height =
        |shaders: &Shaders| shaders.wgsl.is_some() && shaders.fragment.text().contains(HEIGHT_UNIFORM);
    let height = || Setting { name: HEIGHT_UNIFORM.into(), values: vec![frame.height.into()] };
    frame
        .settings
        .iter()
        .cloned()
        .chain(plan.shaders.as_ref().is_some_and(needs_height).then(height))
        .collect()
}

//! A script as something that the runner can draw: it moves the clock, and passes on what the user does.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::Program;
use super::engine::Engine;
use super::host::Host;
use crate::diagnostic::{Diagnostic, Error, Text, fill};
use crate::doctor;
use crate::gl::Gl;
use crate::language::Source;
use crate::picture::{Alpha, Picture};
use crate::runner::{Bundle, Interpreter, ScriptOptions};
use crate::scene::Frame;

/// In milliseconds.
const FRAME: f64 = 1000.0 / 60.0;
/// A script that has drawn nothing by the moment asked for is given this much more of its clock.
const OVERTIME: f64 = 5000.0;
/// What an empty page has behind its canvas.
const BACKDROP: [u8; 3] = [255; 3];

const NO_ENGINE: Text =
    Text::new("cannot start the JavaScript engine: {cause}", "无法启动 JavaScript 引擎：{cause}");
const LATE: Text = Text::new(
    "Nothing was drawn by the time asked for, so the script ran on to {seconds} s.",
    "到指定的时刻还没有画出任何内容，所以脚本继续运行到了 {seconds} 秒。",
);

pub struct Running {
    engine: Engine,
    host: Rc<Host>,
    /// The frame that it was last brought to, or that it was set up for.
    reached: Frame,
    /// The script's clock, in milliseconds. `None` before its first frame.
    now: Option<f64>,
    late: Option<f64>,
}

impl Running {
    /// Runs the top level, and whatever follows from the files that it loads.
    pub fn start(
        program: Arc<Program>,
        frame: &Frame,
        options: Rc<ScriptOptions>,
        skips_frames: bool,
    ) -> Result<Self, Error> {
        let host = Rc::new(Host::new(program, options));
        host.drawing.borrow_mut().skips_frames = skips_frames;
        host.restart_timeout();
        let engine = Engine::new(&host, (frame.width, frame.height), frame.started)
            .map_err(|cause| fill!(NO_ENGINE, cause = cause))?;
        engine.run_main();
        engine.run("loaded", ());
        if let Some(error) = host.failure.take() {
            return Err(error);
        }
        let reached = Frame { mouse: [0.0; 2], pressed_at: None, keys: Vec::new(), ..frame.clone() };
        Ok(Self { engine, host, reached, now: None, late: None })
    }

    fn tick(&mut self, time: f64, on_progress: &dyn Fn()) {
        on_progress();
        self.host.restart_timeout();
        self.engine.run("tick", (time, self.host.options.drops_frames));
        self.now = Some(time);
    }

    fn run_to(&mut self, frame: &Frame, on_progress: &dyn Fn()) {
        // Its decimal spelling, so that 0.1 s is 100 ms.
        let time = (frame.time.to_string().parse::<f64>().unwrap_or_default() * 1000.0).max(0.0);
        let (is_first, drops_frames) = (self.now.is_none(), self.host.options.drops_frames);
        self.pass_on_input(frame);
        if is_first && (time == 0.0 || !drops_frames) || drops_frames && self.now == Some(time) {
            self.tick(time.min(self.now.unwrap_or(0.0)), on_progress);
        }
        let from = self.now.unwrap_or(0.0);
        let count = if drops_frames { 1 } else { (((time - from) / FRAME - 1e-3).ceil() as u64).max(1) };
        for index in (1..=count).take_while(|_| time > from) {
            let is_last = index == count || !self.is_moving();
            self.tick(
                if is_last { time } else { from + (time - from) * index as f64 / count as f64 },
                on_progress,
            );
            if is_last {
                break;
            }
        }
        let is_waiting = |host: &Host| {
            let drawing = host.drawing.borrow();
            !drawing.has_drawn && !drawing.has_just_painted()
        };
        let mut later = time;
        while is_first && later < time + OVERTIME && is_waiting(&self.host) && self.is_moving() {
            later += FRAME;
            self.tick(later, on_progress);
            self.late = (!is_waiting(&self.host)).then_some(later);
        }
        self.reached.clone_from(frame);
    }

    fn is_moving(&self) -> bool {
        !self.host.has_stopped() && self.engine.ask("isMoving")
    }

    fn pass_on_input(&self, frame: &Frame) {
        let (engine, before) = (&self.engine, &self.reached);
        self.host.restart_timeout();
        if (frame.width, frame.height) != (before.width, before.height) {
            engine.run("resized", (frame.width, frame.height));
        }
        if (frame.mouse, frame.pressed_at.is_some()) != (before.mouse, before.pressed_at.is_some()) {
            engine.run("pointed", (frame.mouse[0], frame.mouse[1], frame.pressed_at.is_some()));
        }
        for (now, then, is_down) in [(frame, before, true), (before, frame, false)] {
            for key in now.keys.iter().filter(|key| !then.keys.contains(key)) {
                engine.run("keyed", (key.clone(), is_down));
            }
        }
    }
}

impl Interpreter for Running {
    fn gl(&self) -> Option<Rc<Gl>> {
        self.host.drawing.borrow().gl.clone()
    }

    fn can_reach(&self, frame: &Frame) -> bool {
        let before = &self.reached;
        (frame.time >= before.time && frame.started == before.started)
            && ((frame.width, frame.height) == (before.width, before.height)
                || self.engine.ask("followsWindow"))
            && (frame.settings == before.settings || self.is_moving())
    }

    fn reach(&mut self, frame: &Frame, on_progress: &dyn Fn()) {
        self.run_to(frame, on_progress);
        // A browser would still show the picture before.
        let Host { program, options, drawing, .. } = &*self.host;
        let is_wiped = drawing.borrow().is_wiped_in_vain;
        if is_wiped
            && !self.host.has_stopped()
            && let Ok(again) = Self::start(program.clone(), frame, options.clone(), true)
        {
            *self = again;
            self.run_to(frame, on_progress);
        }
    }

    fn has_picture(&self) -> bool {
        let drawing = self.host.drawing.borrow();
        drawing.gl.as_ref().is_some_and(|gl| gl.recording().builds())
            && (drawing.has_painted || !self.host.findings.borrow().has_failed())
    }

    fn is_waiting(&self) -> bool {
        !self.host.has_stopped() && self.engine.ask("hasTimers")
    }

    fn texts(&self) -> Vec<Arc<Source>> {
        self.host.findings.borrow().texts()
    }

    fn bundle(&self) -> Bundle {
        self.host.bundle.take()
    }

    fn files(&self) -> Vec<PathBuf> {
        self.host.findings.borrow().on_disk.clone()
    }

    fn present(&self, picture: &Picture, alpha: Alpha) -> Picture {
        picture.on_page(BACKDROP, alpha, self.gl().is_none_or(|gl| gl.state().canvas.premultiplied_alpha))
    }

    fn diagnose(&self, picture: Option<&Picture>) -> Vec<Diagnostic> {
        // What a stopped script left half done says nothing, and may be too much to replay.
        let found = self.gl().map(|gl| match self.host.has_stopped() {
            true => Vec::new(),
            false => doctor::diagnose(&gl.recording(), picture, &[]),
        });
        self.host.findings.borrow().around(found)
    }

    fn remarks(&self) -> Vec<Text> {
        let late = self.late.map(|time| fill!(LATE, seconds = format!("{:.2}", time / 1000.0)));
        self.host.findings.borrow().console.iter().cloned().chain(late).collect()
    }
}

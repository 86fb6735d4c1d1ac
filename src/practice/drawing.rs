//! Draws an answer or a solution in one trial after another.

use std::sync::Arc;
use std::time::Duration;

use super::exercise::Form;
use super::{Exercise, image};
use crate::diagnostic::wording::practice::CANVAS_RESIZED;
use crate::diagnostic::{Error, fill};
use crate::gl::Canvas;
use crate::language::Source;
use crate::picture::{Alpha, Picture};
use crate::runner::{Plan, Report, ScriptOptions, Scripted, Session};
use crate::scene::Frame;
use crate::script::{File, Program};
use crate::{runner, sandbox};

/// The program that a shader makes with what the exercise gives it.
pub fn shader_plan(exercise: &Exercise, answer: Source) -> Result<Plan, Error> {
    let (main, vertex) = match exercise.given_source() {
        Some(given) if exercise.form == Form::Vertex => (given, Some(answer)),
        given => (answer, given),
    };
    let images = exercise.has_image.then(|| (image::SAMPLER.to_owned(), Arc::new(image::landscape())));
    sandbox::plan_with_images(main, vertex, images.into_iter().collect())
}

/// It has no folder, so the landscape is all that it can read.
pub fn script_plan(exercise: &Exercise, answer: Source, timeout: Duration) -> Plan {
    let landscape = || File::Bytes(image::landscape().to_png(Alpha::Opaque).into());
    let provided = Vec::from_iter(exercise.has_image.then(|| (image::FILE_NAME.to_owned(), landscape())));
    let mut plan = Program { provided, timeout, ..Program::new(answer) }.plan();
    if let runner::Program::Script(scripted) = &mut plan.program {
        *scripted = without_antialiasing(scripted.clone());
    }
    plan
}

/// How edges are smoothed is up to the driver, and no part of an answer.
fn without_antialiasing(scripted: Scripted) -> Scripted {
    Arc::new(move |frame: &Frame, options: ScriptOptions| {
        let ScriptOptions { open, drops_frames, keeps_files } = options;
        let open = Box::new(move |canvas: Canvas| open(Canvas { antialias: false, ..canvas }));
        scripted(frame, ScriptOptions { open, drops_frames, keeps_files })
    })
}

/// A running program. A shader keeps one context and one compile for every size; a script starts again.
pub struct AnswerSession {
    pub plan: Plan,
    pub session: Session,
    size: (i32, i32),
}

impl AnswerSession {
    /// For a shader, no later frame may be larger than this one.
    pub fn start(plan: Plan, frame: &Frame) -> Result<Self, Error> {
        Ok(Self { session: Session::start(&plan, frame)?, plan, size: (frame.width, frame.height) })
    }

    /// `None` when there is no picture of that size, and then the report says why.
    pub fn draw(&mut self, frame: &Frame) -> Option<Picture> {
        match self.plan.program.is_script() {
            true => self.draw_script(frame),
            false => self.draw_shader(frame),
        }
    }

    fn draw_script(&mut self, frame: &Frame) -> Option<Picture> {
        if self.size != (frame.width, frame.height) {
            *self = Self::start(self.plan.clone(), frame).ok()?;
        }
        self.session.draw(frame);
        self.session.picture().filter(|_| self.canvas_size() == self.size)
    }

    /// Draws in the bottom left corner of the canvas, and cuts that out.
    fn draw_shader(&mut self, frame: &Frame) -> Option<Picture> {
        let session = &mut self.session;
        if session.gl().recording().frame(0).is_some() {
            session.gl().viewport(0, 0, frame.width, frame.height);
        }
        session.draw(frame);
        let (canvas, width, height) = (session.picture()?, frame.width as u32, frame.height as u32);
        let rows = canvas.rgba().chunks(canvas.width() as usize * 4).take(height as usize);
        let rows: Vec<&[u8]> = rows.map(|row| &row[..width as usize * 4]).collect();
        Some(Picture::new(width, height, rows.concat()))
    }

    fn canvas_size(&self) -> (i32, i32) {
        let canvas = self.session.gl().recording().canvas;
        (canvas.width as i32, canvas.height as i32)
    }

    /// Diagnoses the last frame, whose picture this is.
    pub fn report(&self, picture: Option<&Picture>) -> Report {
        let mut report = self.session.report(picture);
        if self.plan.program.is_script() && self.session.is_running() && self.canvas_size() != self.size {
            let [found, given] = [self.canvas_size(), self.size].map(|(x, y)| format!("{x}x{y}"));
            report.diagnostics.insert(0, fill!(CANVAS_RESIZED, found = found, given = given));
        }
        report
    }
}

/// Draws one frame on a canvas of its own.
pub fn draw_alone(plan: &Plan, frame: &Frame) -> Option<Picture> {
    AnswerSession::start(plan.clone(), frame).ok()?.draw(frame)
}

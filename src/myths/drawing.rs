//! One run of a test: a lesson's step, perhaps with other shaders or options.

use std::sync::Arc;

use crate::course::{StepId, files};
use crate::diagnostic::Error;
use crate::gl::{Api, Gl, Precision};
use crate::language::Source;
use crate::runner::{Plan, Program, Session};
use crate::scene::{Frame, Shaders, Started};

#[derive(Clone, Copy)]
pub struct Drawing {
    pub step: &'static str,
    pub api: Api,
    /// These replace the step's own.
    pub vertex: Option<&'static str>,
    pub fragment: Option<&'static str>,
    pub start: Option<fn(&Gl, &Shaders, &Frame) -> Started>,
    pub skip: Option<&'static str>,
    pub antialias: bool,
    pub size: (u32, u32),
    pub time: f32,
    pub precision: Precision,
}

pub const fn step(step: &'static str) -> Drawing {
    Drawing {
        step,
        api: Api::WebGl1,
        vertex: None,
        fragment: None,
        start: None,
        skip: None,
        antialias: false,
        size: (400, 300),
        time: 0.0,
        precision: Precision::Browser,
    }
}

/// A fragment shader over the whole canvas, with `u_resolution` and `u_time`.
pub const fn fragment(text: &'static str) -> Drawing {
    Drawing { fragment: Some(text), ..step("6.3") }
}

/// Both shaders, on the triangle that has `a_position` and `a_color`.
pub const fn triangle(vertex: &'static str, fragment: &'static str) -> Drawing {
    Drawing { vertex: Some(vertex), fragment: Some(fragment), ..step("10.1") }
}

impl Drawing {
    pub const fn in_gles3(self) -> Self {
        Self { api: Api::Gles3, ..self }
    }

    /// With the driver's own `mediump`, and its own unset variables.
    pub const fn left_to_the_driver(self) -> Self {
        Self { precision: Precision::Driver, ..self }
    }

    pub fn draw(&self) -> Result<(Session, Frame), Error> {
        let load = |path: &str| {
            let replaced = if path.ends_with(".vert") { self.vertex } else { self.fragment };
            Ok(Source::new(path, replaced.or(files::text(path)).unwrap_or_default()))
        };
        let mut plan = Plan {
            precision: self.precision,
            antialias: self.antialias,
            skips: self.skip.iter().filter_map(|skip| skip.parse().ok()).collect(),
            ..StepId::find(self.step)?.plan_with(Some(self.api), load)?
        };
        if let Some(start) = self.start {
            plan.program = Program::Scene(Arc::new(start));
        }
        let frame = Frame { time: self.time, ..Frame::new(self.size.0, self.size.1) };
        let mut session = Session::start(&plan, &frame)?;
        session.draw(&frame);
        session.check_skips()?;
        Ok((session, frame))
    }
}

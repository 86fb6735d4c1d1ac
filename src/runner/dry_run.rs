//! Runs a scene without drawing, with real inputs and with marked ones, to write it as JavaScript.

use super::{Plan, Session};
use crate::diagnostic::{Error, Text};
use crate::gl::Gl;
use crate::javascript::{Live, Marks, Motion, Outline, SceneCalls, Script};
use crate::scene::Frame;

const NO_SHADERS: Text = Text::new("the shaders could not be loaded", "无法加载着色器");

impl Plan {
    /// The scene as JavaScript, right at every size that it can be made right at. `frame` gives the size to
    /// record at and the `--set` values. Nothing is drawn, so no shader can make it hang.
    pub fn script(&self, frame: &Frame) -> Result<Script, Error> {
        self.transcribe(frame, false)
    }

    /// [`Self::script`], for a canvas that will have exactly the frame's size.
    pub fn script_at_one_size(&self, frame: &Frame) -> Result<Script, Error> {
        self.transcribe(frame, true)
    }

    fn transcribe(&self, frame: &Frame, is_one_size: bool) -> Result<Script, Error> {
        let shaders = self.shaders.as_ref().ok_or(NO_SHADERS)?;
        let size = (frame.width as u32, frame.height as u32);
        let real = Frame { settings: frame.settings.clone(), ..Frame::new(size.0, size.1) };
        let at = |time| Frame { time, ..real.clone() };
        let resized = |width, height| Frame { width, height, ..real.clone() };

        let mut scene = DryRun::start(self, &real)?;
        scene.settle(&real);
        let mut outline = Outline::new(&scene.0.gl().recording());
        outline.work_out(&self.arithmetic, &frame.settings);
        match self.motion {
            Motion::Ticks(ticks) => {
                let frames = [1.0, 2.0, 0.0].map(|tick| scene.frame(&at(tick / ticks.per_second)));
                outline.find_simulation(ticks, frames);
            }
            _ => outline.find_swaps(&scene.frame(&real)),
        }

        let marked = real.marked();
        let marks = Marks(Live::ALL.iter().map(|&live| (live, [real.get(live), marked.get(live)])).collect());
        let mut other = DryRun::start(self, &marked)?;
        let is_derived = outline.find_marks(&other.calls_at(&marked), &marks);
        if is_one_size {
            outline.fix_size(size);
        } else if is_derived && outline.differs_from(&other.calls_at(&resized(marked.width, marked.height))) {
            let halved = resized((real.width + 1) / 2, (real.height + 1) / 2);
            outline.find_shape(size, &DryRun::start(self, &halved)?.calls_at(&halved));
        }

        let passes: Vec<_> =
            shaders.passes.iter().map(|(name, pass)| (name.as_str(), &pass.fragment)).collect();
        let canvas = scene.0.gl().recording().canvas;
        Ok(outline.write(canvas, &passes, &self.images))
    }
}

struct DryRun(Session);

impl DryRun {
    fn start(plan: &Plan, frame: &Frame) -> Result<Self, Error> {
        Session::start_with(plan, frame, Gl::stop_drawing).map(Self)
    }

    /// Draws a frame in which no tick of a simulation is due.
    fn settle(&mut self, frame: &Frame) {
        if matches!(self.0.plan.motion, Motion::Ticks(_)) {
            self.0.draw(frame);
        }
        self.0.draw(frame);
    }

    fn calls_at(&mut self, frame: &Frame) -> SceneCalls {
        self.settle(frame);
        SceneCalls::of(&self.0.gl().recording())
    }

    fn frame(&mut self, frame: &Frame) -> SceneCalls {
        self.0.draw(frame);
        SceneCalls::of_frame(&self.0.gl().recording())
    }
}

//! Draws a watching shader over a grid of the picture's pixels.

use glow::SCISSOR_TEST;

use super::Replay;
use super::variant::Purpose;
use crate::diagnostic::Error;
use crate::gl::Setting;
use crate::language::instrument::{Mode, Page, Watch, interface_name};

/// Where and when a draw is sampled.
#[derive(Clone, Copy)]
pub struct Sampling<'a> {
    pub draw: usize,
    /// A sample is the middle pixel of a square with this side, which is odd.
    pub step: i32,
    /// In place of the values that the uniforms had.
    pub settings: &'a [Setting],
}

/// A point whose operands are replaced wherever they are at fault.
#[derive(Clone, Copy)]
pub enum Mend {
    None,
    Nearest(usize),
    Different(usize),
}

impl Replay<'_> {
    /// The words of each page at each sample, the bottom row first. They are zeros where nothing is drawn.
    pub fn watch(
        &mut self,
        Sampling { draw, step, settings }: Sampling,
        watch: &Watch,
        asked: &[(Page, Mend)],
    ) -> Result<Vec<Vec<[u32; 4]>>, Error> {
        self.seek_draw(draw)?;
        let shrunk =
            |rectangle: [i32; 4]| rectangle.map(|side| side.saturating_add(step / 2).div_euclid(step));
        let (width, height) = self.state.target_size();
        let area = shrunk([0, 0, width.max(step), height.max(step)]);
        self.reset_target(area[2], area[3])?;
        let instrumented = self.instrumented(draw, Purpose::Fragment(Mode::Watch(watch.clone())))?;
        let (gl, pipeline) = (&instrumented.gl, &instrumented.state.pipeline);
        let rename = |setting: &Setting| Setting { name: interface_name(&setting.name), ..setting.clone() };
        gl.set_uniforms(settings.iter().map(rename).collect());
        let [x, y, width, height] = shrunk(pipeline.viewport);
        gl.viewport(x, y, width, height);
        if pipeline.is_enabled(SCISSOR_TEST) {
            let [x, y, width, height] = shrunk(pipeline.scissor);
            gl.scissor(x, y, width, height);
        }
        let read = |&(page, mend): &(Page, Mend)| {
            let (point, way) = match mend {
                Mend::None => (0, 0),
                Mend::Nearest(point) => (point + 1, 0),
                Mend::Different(point) => (point + 1, 1),
            };
            instrumented.erase(area);
            instrumented.ask([page.number(), point as u32, step as u32, way]);
            instrumented.isolate_depth();
            instrumented.draw();
            instrumented.read(area)
        };
        Ok(asked.iter().map(read).collect())
    }
}

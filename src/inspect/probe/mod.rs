//! Everything that a fragment shader computes at one pixel.

mod describe;
mod landing;
mod model;
mod survey;
mod tracer;
mod vertex;
mod walk;

pub use model::{Entry, Event, Fate, Mark, Probe, Query, Value, Visit};
pub use vertex::Which;

use super::variant::Purpose;
use super::{Replay, strokes};
use crate::diagnostic::{Error, Text, fill};
use crate::language::Stage;
pub use crate::language::instrument::Role;
use crate::language::instrument::{Mode, Part};
pub use landing::Landing;
use tracer::Tracer;

const OUTSIDE: Text = Text::new(
    "pixel {x},{y} is outside the picture: it runs from 0,0 at the bottom left to {right},{top}",
    "像素 {x},{y} 在画面之外：坐标范围是从左下角的 0,0 到 {right},{top}",
);

impl Query {
    /// Fails when the pixel is not in a picture of this size.
    pub fn check(x: i64, y: i64, (width, height): (i32, i32)) -> Result<Self, Error> {
        if (0..width.into()).contains(&x) && (0..height.into()).contains(&y) {
            return Ok(Self::at(x as u32, y as u32));
        }
        Err(fill!(OUTSIDE, x = x, y = y, right = width - 1, top = height - 1).into())
    }

    fn area(&self) -> [i32; 4] {
        [self.x as i32, self.y as i32, 1, 1]
    }
}

impl Replay<'_> {
    /// The run of the fragment shader that decided a pixel. Its `color` is the output, rounded to bytes.
    pub fn probe(&mut self, query: &Query) -> Result<Probe, Error> {
        let (recording, draws) = (self.recording, strokes::draws(self.recording));
        let state = query.draw.map_or_else(|| recording.state_before(0), |draw| recording.state_before(draw));
        Query::check(query.x.into(), query.y.into(), state.target_size())?;
        let mut probe = Probe { x: query.x, y: query.y, draw_count: draws.len() as u32, ..Probe::default() };
        let (mut arrivals, depth) = self.survey(query)?;
        let Some(chosen) = survey::deciding(&arrivals) else { return Ok(probe) };
        let (draw, surveyed) = arrivals.remove(chosen);

        let pipeline = &self.state.pipeline;
        probe.mixed = pipeline.is_enabled(glow::BLEND)
            || pipeline.color_mask != [true; 4]
            || recording.canvas.antialias;
        probe.offscreen = self.state.images.framebuffer.is_some();
        let source = self.shader(Stage::Fragment)?.source.clone();
        let instrumented = self.instrumented(draw, Purpose::Fragment(Mode::Trace))?;
        let Some((tracer, fate)) = Tracer::find(&instrumented, query.area(), depth) else { return Ok(probe) };
        probe.fate = if surveyed == Fate::Drawn { fate } else { surveyed };
        probe.entries = walk::walk(
            &|event, limit, part| tracer.ask(event, limit, part),
            &instrumented.variant.sites,
            &source,
            query.every_turn,
        );
        probe.output = (fate != Fate::Discarded).then(|| tracer.ask(0, 0, Part::Color).map(f32::from_bits));
        probe.color = probe.output.map_or([0; 4], to_bytes);

        let visit = |(index, fate): (usize, Fate)| {
            let number = draws.partition_point(|draw| *draw <= index) as u32;
            Visit { number, place: recording.calls[index].place(), fate }
        };
        probe.draw = Some(visit((draw, probe.fate)));
        probe.others = arrivals.into_iter().map(visit).collect();
        Ok(probe)
    }
}

/// A colour as an 8-bit canvas stores it.
pub fn to_bytes(color: [f32; 4]) -> [u8; 4] {
    color.map(|channel| (channel * 255.0).round() as u8)
}

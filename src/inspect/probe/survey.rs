//! Finds which draws land on a pixel, and which of them decides it.

use glow::DEPTH_TEST;

use super::tracer::Depth;
use super::{Fate, Query};
use crate::diagnostic::Error;
use crate::inspect::Replay;
use crate::inspect::strokes::{self, Stroke};

/// A draw's index, and what became of its fragment.
pub type Arrival = (usize, Fate);

/// The last that was drawn, or else the last of all.
pub fn deciding(arrivals: &[Arrival]) -> Option<usize> {
    arrivals.iter().rposition(|(_, fate)| *fate == Fate::Drawn).or(arrivals.len().checked_sub(1))
}

impl Replay<'_> {
    /// Leaves the replay before the deciding draw, with a target that suits the depth test returned.
    pub(super) fn survey(&mut self, query: &Query) -> Result<(Vec<Arrival>, Depth), Error> {
        let (area, strokes) = (query.area(), strokes::on_canvas(self.recording));
        let is_draw = |index: &&usize| self.recording.calls[**index].command.draw().is_some();
        let first_draw = strokes.iter().find(is_draw).copied();
        let lone = query.draw.or(first_draw.filter(|first| strokes.last() == Some(first)));
        if let Some(draw) = lone {
            self.seek_draw(draw)?;
            // With nothing else to decide the pixel, the trace itself tells its fate, which saves a compile.
            if query.draw.is_some() || (self.writes_color() && !self.state.pipeline.is_enabled(DEPTH_TEST)) {
                self.reset_target(area[0] + 1, area[1] + 1)?;
                return Ok((vec![(draw, Fate::Drawn)], Depth::Isolated));
            }
        }
        let arrivals = self.arrivals(&strokes, area)?;
        let Some((draw, fate)) = deciding(&arrivals).map(|at| arrivals[at]) else {
            return Ok((arrivals, Depth::Off));
        };
        let pipeline = self.recording.state_before(draw).pipeline;
        let only_reads_depth = !pipeline.depth_mask || pipeline.depth_func == glow::EQUAL;
        let inherits = pipeline.is_enabled(DEPTH_TEST) && only_reads_depth && fate == Fate::Drawn;
        if strokes.last() != Some(&draw) {
            let earlier = if inherits { &strokes[..strokes.partition_point(|at| *at < draw)] } else { &[] };
            self.arrivals(earlier, area)?;
            self.seek(draw)?;
        }
        Ok((arrivals, if inherits { Depth::Inherited } else { Depth::Isolated }))
    }

    fn arrivals(&mut self, strokes: &[usize], area: [i32; 4]) -> Result<Vec<Arrival>, Error> {
        let mut arrivals: Vec<Arrival> = Vec::new();
        self.sweep(strokes, area, |replay, stroke| {
            match stroke {
                Stroke::Draw(draw) => arrivals.extend(replay.fate(draw, area)?.map(|fate| (draw, fate))),
                Stroke::Clear(_) => {
                    let drawn = arrivals.iter_mut().filter(|(_, fate)| *fate == Fate::Drawn);
                    drawn.for_each(|(_, fate)| *fate = Fate::Cleared);
                }
            }
            Ok(())
        })?;
        Ok(arrivals)
    }

    /// Makes the draw, so that the target's depth follows the canvas's.
    fn fate(&mut self, draw: usize, area: [i32; 4]) -> Result<Option<Fate>, Error> {
        let instrumented = self.instrumented(draw, self.same_coverage()?)?;
        instrumented.confine(area);
        let lands = |with_discarded: bool, depth_test: bool| {
            instrumented.erase(area);
            instrumented.ask([0, 0, 0, with_discarded.into()]);
            instrumented.switch(DEPTH_TEST, depth_test);
            instrumented.draw();
            instrumented.read(area)[0][0] != 0
        };
        Ok(lands(true, false).then(|| match () {
            () if !lands(false, false) => Fate::Discarded,
            () if instrumented.state.pipeline.is_enabled(DEPTH_TEST) && !lands(false, true) => Fate::Hidden,
            () if !instrumented.writes_color() => Fate::Masked,
            () => Fate::Drawn,
        }))
    }
}

//! Looks inside the last frame of a session.

use std::sync::Arc;

use super::session::Past;
use super::{Plan, Report, Session};
use crate::context;
use crate::diagnostic::{Error, Text, fill};
use crate::gl::{Compiled, Recording};
use crate::inspect::{self, Parked, Probe, Query, Replay, Shown, Which};
use crate::language::Source;
use crate::language::instrument::keep_inputs;
use crate::picture::Picture;

const NO_PASSES: Text = Text::new(
    "this has no named passes; choose a draw with `--draw N`",
    "这里没有带名字的渲染遍；请用 `--draw N` 选择一次绘制",
);
const NO_SUCH_PASS: Text = Text::new(
    "this frame draws no pass `{name}`; its passes are {known}",
    "这一帧没有绘制 `{name}` 这一遍；它有这几遍：{known}",
);

impl Session {
    /// What the fragment shader computed at a pixel of `picture`, the last frame.
    ///
    /// Here `query.draw` is a draw's number in the frame, from 1.
    pub fn probe(&self, query: &Query, picture: &Picture) -> Result<Probe, Error> {
        let probe = self.inspect(query.draw, |replay, draw| replay.probe(&Query { draw, ..*query }))?;
        Ok(with_color(probe, picture))
    }

    /// The last frame's picture and report, and what [`Self::probe`] gives. Each waits for the driver to
    /// compile, so they do that at once.
    pub fn report_and_probe(&self, query: &Query) -> (Option<Picture>, Report, Result<Probe, Error>) {
        let look = |replay: &mut Replay, draw| replay.probe(&Query { draw, ..*query });
        let recording = &*self.gl().recording();
        let (looked, (picture, report)) = context::alongside(
            || look_in(recording, &mut None, query.draw, None, look),
            || {
                let picture = self.picture();
                let report = self.report(picture.as_ref());
                (picture, report)
            },
        );
        let probe = looked.and_then(|looked| self.unless_starved(looked, query.draw, look));
        let probe = probe.map(|probe| picture.iter().fold(probe, with_color));
        (picture, report, probe)
    }

    /// What the vertex shader computed for one vertex of the frame's draw with this number, or of its last.
    pub fn probe_vertex(
        &self,
        which: Which,
        number: Option<usize>,
        every_turn: bool,
    ) -> Result<Probe, Error> {
        self.inspect(number, |replay, draw| replay.probe_vertex(draw, which, every_turn))
    }

    /// A variable of the fragment shader over the whole of the last frame, or of its draw with this number.
    pub fn show(&self, name: &str, number: Option<usize>) -> Result<Shown, Error> {
        self.inspect(number, |replay, draw| replay.show(name, draw))
    }

    /// The number of the frame's last draw with this pass's shaders.
    pub fn draw_of_pass(&self, name: &str) -> Result<usize, Error> {
        let passes = self.plan.shaders.as_ref().map_or(&[][..], |shaders| &shaders.passes);
        let letters = |name: &str| name.to_ascii_lowercase().replace([' ', '-', '_'], "");
        let pass = passes.iter().find(|(known, _)| letters(known) == letters(name));
        let number =
            pass.and_then(|(_, pass)| inspect::last_draw_with(&self.gl().recording(), &pass.fragment));
        number.ok_or_else(|| match passes {
            [] => Error(NO_PASSES),
            _ => fill!(NO_SUCH_PASS, name = name, known = Text::list(passes.iter().map(|(name, _)| name)))
                .into(),
        })
    }

    fn inspect<T>(&self, number: Option<usize>, look: impl Look<T>) -> Result<T, Error> {
        let looked = look_in(&self.gl().recording(), &mut self.parked.borrow_mut(), number, None, look)?;
        self.unless_starved(looked, number, look)
    }

    /// A driver drops inputs that do not reach the colour, and the program then cannot set them. When `look`
    /// turns out to read one, the program is run again with a shader that keeps them.
    fn unless_starved<T>(
        &self,
        (found, starved): Looked<T>,
        number: Option<usize>,
        look: impl Look<T>,
    ) -> Result<T, Error> {
        let Some(original) = starved else { return Ok(found) };
        let Some(kept) = keep_inputs(&original.source, &original.analysis).map(Arc::new) else {
            return Ok(found);
        };
        let (first, more, fps) = match &self.past {
            // A page has run, and was given no location to set.
            _ if self.plan.program.played().is_some() => return Ok(found),
            Past::Steady(first, more, fps) => (first, *more, *fps),
            // A scene that draws into framebuffers, or is steered, may be what its past has made it.
            _ if self.plan.takes_keys || !self.gl().state().images.framebuffers.is_empty() => {
                return Ok(found);
            }
            _ => (&self.last_frame, 0, 1.0),
        };
        let swap = Some([original.source.clone(), kept.clone()]);
        let mut again = Session::start(&Plan { swap, ..self.plan.clone() }, first)?;
        again.run_up(first, more, fps, &|| {});
        if !again.is_running() {
            return Ok(found);
        }
        Ok(look_in(&again.gl().recording(), &mut None, number, Some((kept, original)), look)?.0)
    }
}

/// What is done in a replay, given the index of the draw that was chosen.
trait Look<T>: Copy + Fn(&mut Replay, Option<usize>) -> Result<T, Error> {}

impl<T, F: Copy + Fn(&mut Replay, Option<usize>) -> Result<T, Error>> Look<T> for F {}

/// What was found, and the shader that lacked an input, if one did.
type Looked<T> = (T, Option<Arc<Compiled>>);

fn look_in<T>(
    recording: &Recording,
    parked: &mut Option<Parked>,
    number: Option<usize>,
    stand_in: Option<(Arc<Source>, Arc<Compiled>)>,
    look: impl Look<T>,
) -> Result<Looked<T>, Error> {
    let draw = number.map(|number| inspect::nth_draw(recording, number)).transpose()?;
    inspect::replay_on(parked, recording, |replay| {
        if let Some((kept, original)) = stand_in {
            replay.stand_in(kept, original);
        }
        Ok((look(replay, draw)?, replay.starved_shader()))
    })
}

fn with_color(mut probe: Probe, picture: &Picture) -> Probe {
    if !probe.offscreen && probe.x < picture.width() && probe.y < picture.height() {
        probe.color = picture.pixel(probe.x, probe.y);
    }
    probe
}

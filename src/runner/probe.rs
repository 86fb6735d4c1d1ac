//! Looks inside the last frame of a session.

use std::sync::Arc;

use super::session::Past;
use super::{Plan, Session};
use crate::diagnostic::{Error, Text, fill};
use crate::inspect::{self, Probe, Query, Replay, Shown, Which};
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
        let mut probe = self.inspect(query.draw, |replay, draw| replay.probe(&Query { draw, ..*query }))?;
        if !probe.offscreen && query.x < picture.width() && query.y < picture.height() {
            probe.color = picture.pixel(query.x, query.y);
        }
        Ok(probe)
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

    /// A driver drops inputs that do not reach the colour, and the program then cannot set them. When `look`
    /// turns out to read one, the program is run again with a shader that keeps them.
    fn inspect<T>(
        &self,
        number: Option<usize>,
        look: impl Fn(&mut Replay, Option<usize>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let look_in = |session: &Session, stand_in: Option<_>| {
            let recording = session.gl().recording();
            let draw = number.map(|number| inspect::nth_draw(&recording, number)).transpose()?;
            inspect::replay_on(&mut session.parked.borrow_mut(), &recording, |replay| {
                if let Some((kept, original)) = stand_in {
                    replay.stand_in(kept, original);
                }
                Ok((look(replay, draw)?, replay.starved_shader()))
            })
        };
        let (found, starved) = look_in(self, None)?;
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
        Ok(if again.is_running() { look_in(&again, Some((kept, original)))?.0 } else { found })
    }
}
